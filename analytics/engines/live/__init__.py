"""Queries that run on the tenant's own PostgreSQL, MySQL or Trino server."""
