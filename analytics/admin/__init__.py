"""The Django admin, with a module for each feature. Importing one registers its models."""

from analytics.admin import actions, findings, knowledge, reports, sessions, sources  # noqa: F401
