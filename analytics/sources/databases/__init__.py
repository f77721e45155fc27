"""Sources that read a database: as an extract of its tables, or live."""
