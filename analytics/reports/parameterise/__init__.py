"""Turns a session's branch into a recipe. It needs no model, and runs no query."""

from analytics.reports.parameterise.steps import distil

__all__ = ["distil"]
