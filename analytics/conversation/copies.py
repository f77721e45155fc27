"""Rows from outside a session, such as a teammate's, as the session's next result."""

from dataclasses import replace

from analytics import sql
from analytics.conversation.answers import row_count_message
from analytics.conversation.history import withheld_message
from analytics.conversation.outcome import Outcome
from analytics.conversation.workspace import Workspace
from sessions_store.models import Turn
from sessions_store.results import ResultInfo

SHARED = "shared"  # The "planner" of a copied result.


def copied_answer(workspace: Workspace, original: ResultInfo, ipc: bytes, label: str = "") -> Outcome:
    """The thread of questions goes on as it was: the copy is there to be named."""
    if sql.is_withheld(original.lineage, workspace.policy):
        return Outcome(Turn.Status.REFUSED, withheld_message())
    name = workspace.next_result_name
    # Its own SQL and plan name the results of another session.
    lineage = replace(original.lineage, results=())
    result = replace(original, name=name, sql=f"SELECT * FROM {name}", lineage=lineage, filters=(), plan=None)
    state = workspace.state.remembering(labels={**workspace.memory.labels, **({label: name} if label else {})})
    return Outcome(
        Turn.Status.ANSWERED,
        f"{row_count_message(result)} {result.citation}",
        replace(state, results=(*state.results, result.number)),
        planner=SHARED,
        sql=result.sql,
        result=result,
        ipc=ipc,
        lineage=lineage,
    )
