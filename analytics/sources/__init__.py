"""Turns files and database extracts into immutable, profiled versions of a source."""
