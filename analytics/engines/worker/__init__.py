"""The confined process in which DuckDB runs queries. Nothing in this package may import Django."""
