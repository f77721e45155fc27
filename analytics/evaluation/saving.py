"""Turns a session's current branch into a chain, whose known answers are the ones that the session gave."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import Any

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from analytics.conversation import history
from analytics.conversation.clarifications import chosen_in
from analytics.conversation.commit import DECISIONS
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.engines.rows import json_rows
from analytics.evaluation.chains import Chain, ChainTurn, as_lines
from analytics.evaluation.expectations import MAX_ROWS
from analytics.planners.builtin import language_of
from portal.errors import Conflict, Forbidden
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.memory import Lock, Pending, WorkingMemory
from sessions_store.messages import UserQuery
from sessions_store.models import Session, Turn
from sessions_store.results import RESULT_PREFIX, ResultInfo

MEDIA_TYPE = "application/jsonl"
_RESULT_NAME = re.compile(rf"\b{RESULT_PREFIX}(\d{{1,9}})\b", re.IGNORECASE)


def chain_of(member: Membership, session: Session) -> Chain:
    require_role(member, Role.ANALYST)
    workspace = open_workspace(member, session)
    if len(history.visible_results(workspace)) < len(workspace.results):
        raise Forbidden("policy", history.withheld_message())
    steps = tuple(_steps(workspace))
    scored = [step for step in steps if step.is_scored]
    if not scored:
        message = _("This session has no answer to a question yet, so there is nothing to save as a chain.")
        raise Conflict("nothing_to_save", message)
    audit(member, "session.saved_as_chain", session)
    name, language = f"session-{session.id.hex[:8]}", language_of(scored[0].question)
    return Chain(id=name, category="saved", language=language, as_of=session.local_as_of, turns=steps)


def download_chain(member: Membership, session: Session) -> HttpResponse:
    chain = chain_of(member, session)
    disposition = str(content_disposition_header(True, f"{chain.id}.jsonl"))
    return HttpResponse(as_lines([chain]), MEDIA_TYPE, headers={"Content-Disposition": disposition})


def _steps(workspace: Workspace) -> Iterator[ChainTurn]:
    """A question and the replies to what was asked back make one step. Turns that led nowhere are left out."""
    said: list[UserQuery] = []
    held: tuple[Lock, ...] = ()  # When the question was asked.
    replayed: tuple[Lock, ...] = ()  # What the steps so far bring about. Anything else was set by hand.
    for turn, before, after in _turns_with_memory(workspace):
        result = workspace.results[turn.record.result.name] if turn.record.result else None
        if not (said and _is_reply(turn.record.query, before.pending, result or after.pending)):
            said, held = [], before.locks
        said.append(turn.record.query)
        if result or any(action.kind in DECISIONS for action in turn.record.actions):
            padlock = tuple(replace(lock.condition, sql=_renumbered(lock.condition.sql, workspace)) for lock in held)
            yield ChainTurn(
                question=_renumbered(said[0].text, workspace),
                typed=said[0].is_sql,
                replies=tuple(reply.text for reply in said[1:]),
                padlock=None if held == replayed else padlock,
                **_known_answer(workspace, result, after) if result and not said[0].is_sql else {},
            )
            said, replayed = [], after.locks


def _turns_with_memory(workspace: Workspace) -> Iterator[tuple[Turn, WorkingMemory, WorkingMemory]]:
    checkpoints = workspace.session.checkpoints.filter(version__in=workspace.state.steps).order_by("version")
    changes = {after.version: (before.state.memory, after.state.memory) for before, after in pairwise(checkpoints)}
    for turn in history.branch(workspace):
        if turn.step in changes and turn.status not in (Turn.Status.REFUSED, Turn.Status.FAILED):
            yield turn, *changes[turn.step]


def _is_reply(query: UserQuery, pending: Pending | None, came_to: ResultInfo | Pending | None) -> bool:
    if pending is None or query.is_sql:
        return False
    resumed = came_to.question if came_to else query.text
    return bool(chosen_in(pending, query.text)) or (resumed != query.text and resumed.startswith(pending.question))


def _known_answer(workspace: Workspace, result: ResultInfo, memory: WorkingMemory) -> dict[str, Any]:
    if not result.complete or result.row_count > MAX_ROWS:
        return {}
    applied = (lock.condition for lock in memory.locks if lock.condition in result.lineage.locks)
    stands_alone = not result.lineage.results and not result.lineage.locks and not result.citation
    return {
        "rows": json_rows(history.read_result(workspace, result.name)[1].slice()),
        "sql": result.sql if stands_alone else None,
        "follows": len(memory.thread) > 1 or bool(result.lineage.results),
        "constraints": tuple(condition for condition in applied if not _RESULT_NAME.search(condition.sql)),
    }


def _renumbered(text: str, workspace: Workspace) -> str:
    """Undo leaves gaps among the results' numbers, which a replay does not have."""
    positions = {number: at for at, number in enumerate(workspace.state.results, 1)}
    return _RESULT_NAME.sub(lambda name: f"{RESULT_PREFIX}{positions.get(int(name[1]), name[1])}", text)
