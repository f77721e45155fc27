"""Turns a session's branch into a recipe. It needs no model, and runs no query.

A step that has a plan keeps it. Raw SQL is rewritten, so that its dates and copied values hold on another day.
"""

from analytics.reports.parameterise.steps import distil

__all__ = ["distil"]
