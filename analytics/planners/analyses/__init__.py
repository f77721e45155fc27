"""Reads a question that asks for an analysis. It knows the cue words, and the built-in planner reads the rest."""

from collections.abc import Callable

from analytics import analysis
from analytics.plan import PlanError
from analytics.planners.analyses import comparing, describing
from analytics.planners.analyses.cues import Cue, NotRead, Reader, cue_in
from analytics.planners.builtin import Context, Declined

__all__ = ["cue_in", "read"]

READERS: dict[str, Callable[[Cue, Reader], analysis.Request | None]] = {
    "drivers": comparing.drivers,
    "relation": comparing.relation,
    "significance": comparing.significance,
    "distribution": describing.distribution,
    "onset": describing.onset,
    "outliers": describing.outliers,
    "cohorts": describing.cohorts,
    "new_and_returning": describing.new_and_returning,
    "status": describing.status,
    "profile": describing.profile,
}


def read(cue: Cue, context: Context) -> tuple[analysis.Request, bool] | Declined | None:
    """The request, and whether it follows the last answer.

    None if the words turn out to ask an ordinary question, as "the distribution of orders by region" does.
    """
    reader = Reader(context)
    try:
        request = READERS[cue.kind](cue, reader)
    except (NotRead, PlanError) as fault:
        return Declined(fault.message)
    return (request, reader.follows) if request else None
