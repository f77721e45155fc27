"""Asks an OpenAI-compatible model for SQL. Nothing that must hold depends on what it replies."""
