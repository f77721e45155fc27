"""Analyses: a few aggregate queries, statistics on their small results, and a verdict in words.

`requests` says what can be asked. `study` and `measures` are what every kind works with, and each kind has a module.
"""

from dataclasses import replace
from importlib import import_module

from analytics.analysis.requests import Request, Scoped, from_json, to_json
from analytics.analysis.study import Conclusion, Runner, Study, Unanswerable

__all__ = ["Conclusion", "Request", "Runner", "Scoped", "Unanswerable", "conclude", "from_json", "to_json"]


def conclude(request: Request, runner: Runner) -> Conclusion:
    """Raises `Unanswerable`, a `PlanError`, or whatever the runner raises."""
    kind = import_module(f"{__name__}.{request.kind}")  # SciPy is loaded only once an analysis is asked for.
    study = Study(runner, request.table, request.where)
    scope = study.scope_sentence()
    conclusion: Conclusion = kind.conclude(request, study)
    return replace(conclusion, scope=scope)
