"""Stored turns and results, as far as the reader's policy of today lets them be seen."""

import copy
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from django.http import Http404, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation.visibility import derived_conditions, is_sent
from analytics.conversation.workspace import Workspace, workspace_at
from analytics.results.columns import Labelled, labelled
from analytics.results.exports import Sheet, export_tables
from knowledge.policy import Policy
from portal.errors import Conflict, Forbidden
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership
from sessions_store.checkpoints import branch_turns, head_state
from sessions_store.memory import Lock
from sessions_store.messages import Notice, TurnRecord, UserQuery
from sessions_store.models import Checkpoint, DriftEvent, Session, Turn
from sessions_store.results import Lineage, ResultInfo
from sessions_store.rows import StoredRows

Logged = TypeVar("Logged", Checkpoint, DriftEvent)


def branch(workspace: Workspace) -> list[Turn]:
    return [as_seen(workspace, turn) for turn in branch_turns(workspace.session, workspace.state)]


def as_seen(workspace: Workspace, turn: Turn) -> Turn:
    record = turn.record
    if not _is_withheld(workspace, replace(record.lineage, quotes=True)):
        return turn
    seen = copy.copy(turn)
    seen.prompt = ""
    # Only an answer is confined to what its query read. Any other message can quote a card or an earlier result.
    if not (record.result and record.lineage.tables) or _is_withheld(workspace, record.lineage):
        seen.status, message = Turn.Status.REFUSED, withheld_message()
        seen.record = TurnRecord(
            _as_typed(record), message, notices=(Notice("rows_withheld", message),), usage=record.usage
        )
    return seen


def _as_typed(record: TurnRecord) -> UserQuery:
    """What was clicked can quote the data."""
    return UserQuery(_("(A choice was made.)")) if record.is_choice or is_sent(record.query) else record.query


def read_result(workspace: Workspace, name: str) -> tuple[ResultInfo, StoredRows]:
    if name not in workspace.results:
        raise Http404
    result = workspace.results[name]
    if _is_withheld(workspace, result.lineage):
        raise Forbidden("policy", withheld_message())
    return result, workspace.results.rows(name)


def read_labelled(workspace: Workspace, name: str, sort: int = 0) -> Labelled:
    return labelled(*read_result(workspace, name), workspace.plan_context, sort)


def export_result(workspace: Workspace, name: str, file_format: str) -> HttpResponseBase:
    """For programs, with the stored names and values."""
    result, rows = read_result(workspace, name)
    return export_sheet(workspace, result, Sheet(rows), name, file_format)


def export_sheet(
    workspace: Workspace, result: ResultInfo, sheet: Sheet, title: str, file_format: str
) -> HttpResponseBase:
    if not result.complete:
        message = _("Only a preview of this result is stored, so it cannot be exported. Narrow or aggregate it.")
        raise Conflict("result_too_large", message)
    response = export_tables({title: sheet}, title, file_format)
    audit(workspace.member, "result.exported", workspace.session, result=result.name, format=file_format)
    return response


def visible_results(workspace: Workspace) -> list[ResultInfo]:
    return [result for result in workspace.results.all() if not _is_withheld(workspace, result.lineage)]


def pending_message(workspace: Workspace) -> str | None:
    if pending := workspace.memory.pending:
        return pending.message
    return withheld_message() if head_state(workspace.session).memory.pending else None


def visible_locks(member: Membership, session: Session) -> tuple[Lock, ...]:
    state = head_state(session)
    try:
        return (workspace_at(member, session, state).memory if derived_conditions(state) else state.memory).locks
    except Forbidden:
        return ()


def logged(workspace: Workspace, events: Sequence[Logged]) -> Sequence[Logged]:
    """Steps of the timeline, or the drift log. Their texts can repeat any turn, so one withheld turn blanks them."""
    if not sees_every_turn(workspace):
        turns = workspace.session.turns.values_list("step", "record")
        clicked = {step for step, record in turns if _as_typed(record) != record.query}
        for event in events:
            if isinstance(event, DriftEvent):
                event.text = _("(Withheld.)")
            elif event.kind != Checkpoint.Kind.TURN or event.version in clicked:  # A turn's label is its question.
                event.label = ""
    return events


def sees_every_turn(workspace: Workspace) -> bool:
    records = workspace.session.turns.values_list("record", flat=True) if workspace.policy != Policy() else ()
    return not any(_is_withheld(workspace, replace(record.lineage, quotes=True)) for record in records)


def _is_withheld(workspace: Workspace, lineage: Lineage) -> bool:
    return sql.is_withheld(lineage, workspace.policy)


def withheld_message() -> str:
    return _("This answer is withheld: it used data that your access does not cover. Ask again to see what you may.")


def turn_at(workspace: Workspace, number: int) -> Turn:
    turn = get_object_or_404(branch_turns(workspace.session, workspace.state), number=number)
    return as_seen(workspace, turn)
