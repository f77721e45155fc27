"""A result as people read it: its columns, tables, charts and exports, and who may see it."""
