"""Stored turns and results, as far as the reader's policy of today lets them be seen."""

import copy

import pyarrow as pa
from django.http import Http404
from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation.workspace import Workspace
from analytics.engines.rows import read_ipc
from portal.errors import Forbidden
from sessions_store.checkpoints import branch_turns
from sessions_store.messages import Notice, TurnRecord
from sessions_store.models import Turn
from sessions_store.results import Lineage, ResultInfo


def branch(workspace: Workspace) -> list[Turn]:
    return [as_seen(workspace, turn) for turn in branch_turns(workspace.session, workspace.state)]


def as_seen(workspace: Workspace, turn: Turn) -> Turn:
    record = turn.record
    # A prompt or a question back can quote any card or earlier result, so any stricter policy withholds those.
    is_stricter = not _allows_all_of(workspace, record)
    hides_answer = _is_withheld(workspace, record.lineage) or (is_stricter and turn.status == Turn.Status.CLARIFY)
    if not hides_answer and not is_stricter:
        return turn
    seen = copy.copy(turn)
    seen.prompt = ""
    if hides_answer:
        seen.status, message = Turn.Status.REFUSED, withheld_message()
        notices = (Notice("rows_withheld", message),)
        seen.record = TurnRecord(record.query, message, notices=notices, usage=record.usage)
    return seen


def read_result(workspace: Workspace, name: str) -> tuple[ResultInfo, pa.Table]:
    if name not in workspace.shelf:
        raise Http404
    result = workspace.shelf[name]
    if _is_withheld(workspace, result.lineage):
        raise Forbidden("policy", withheld_message())
    return result, read_ipc(workspace.shelf.ipc(name))


def visible_results(workspace: Workspace) -> list[ResultInfo]:
    return [result for result in workspace.shelf.all() if not _is_withheld(workspace, result.lineage)]


def pending_message(workspace: Workspace) -> str | None:
    """It is withheld along with the turn that asked it."""
    pending = workspace.memory.pending
    if pending is None:
        return None
    latest_first = branch_turns(workspace.session, workspace.state).reverse()
    asked = next((turn for turn in latest_first if pending.message in turn.record.message), None)
    return pending.message if asked and as_seen(workspace, asked).record is asked.record else withheld_message()


def _is_withheld(workspace: Workspace, lineage: Lineage) -> bool:
    return sql.is_withheld(lineage, workspace.policy)


def _allows_all_of(workspace: Workspace, record: TurnRecord) -> bool:
    then, now = record.lineage.policy, workspace.policy
    pairs = ((now.row_filters, then.row_filters), (now.masks, then.masks), (now.aggregate_only, then.aggregate_only))
    return all(limit in before for today, before in pairs for limit in today)


def withheld_message() -> str:
    return _("This answer is withheld: it used data that your access does not cover. Ask again to see what you may.")
