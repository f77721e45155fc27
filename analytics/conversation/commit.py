"""Writes a turn, its result and its checkpoint in one transaction."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from django.db import transaction
from django.utils.translation import gettext as _

from analytics.conversation.outcome import Outcome
from analytics.conversation.sessions import context_changes
from analytics.conversation.summary import with_exchange
from analytics.conversation.visibility import is_sent, stamped
from analytics.conversation.workspace import Workspace
from knowledge.language.tokens import clip
from knowledge.warmup import note_topics
from portal.queries import insert
from portal.tenancy.audit import audit
from sessions_store.checkpoints import Writer, writing
from sessions_store.lease import Lease
from sessions_store.memory import Exchange
from sessions_store.messages import GeneratedSql, Notice, QueryResult, TurnRecord, UserQuery
from sessions_store.models import Checkpoint, Result, Session, Turn
from sessions_store.session_results import cache_result
from sessions_store.timeline import step_back

LABEL_CHARACTERS = 200
TITLE_CHARACTERS = 80
STEP_CHARACTERS = 30
UNTITLED_TURNS = 3  # The first answered question says more than a greeting or a lock before it.
DECISIONS = ("lock_added", "lock_lifted", "filter_removed", "term_defined", "reading_chosen", "result_named")


def commit(
    lease: Lease,
    workspace: Workspace,
    query: UserQuery,
    outcome: Outcome,
    idempotency_digest: str,
    earlier: Sequence[tuple[UserQuery, Outcome]] = (),
) -> Turn:
    """`earlier` are the turns that copied in the findings which this one names."""
    session = lease.session
    if workspace.has_withheld_scope:
        message = _("Some of this session's locks or definitions no longer apply: your access does not cover them.")
        outcome = outcome.noting(Notice("scope_withheld", message))
    with writing(lease) as writer:
        for asked, copied in earlier:
            _add_turn(writer, workspace, asked, copied, "")
        turn = _add_turn(writer, workspace, query, outcome, idempotency_digest)
        # Last, because other turns of the tenant wait for these rows.
        if outcome.result and not session.is_evaluation:
            note_topics(session.source, outcome.lineage.tables, outcome.used.rules)
    return turn


def _add_turn(
    writer: Writer, workspace: Workspace, query: UserQuery, outcome: Outcome, idempotency_digest: str
) -> Turn:
    session = writer.session
    session.turn_count += 1
    step = _advance(writer, workspace, query, outcome)
    turn = Turn(
        session=session,
        number=session.turn_count,
        version=session.version,
        step=step,
        status=outcome.status,
        planner=outcome.planner,
        idempotency_digest=idempotency_digest,
        record=_record(workspace, query, outcome),
        prompt=outcome.prompt,
    )
    insert(turn)
    for result, ipc in (*outcome.step_results, (outcome.result, outcome.ipc)) if outcome.result else ():
        session.result_count += 1
        stored = insert(Result(session=session, number=result.number, info=result, ipc=ipc))
        transaction.on_commit(partial(cache_result, stored))
    is_due = not session.title and (outcome.result or session.turn_count >= UNTITLED_TURNS)
    if is_due and _has_own_words(workspace, query):
        asked = (outcome.result and outcome.result.question) or _own_words(workspace, query)
        session.title = clip(" ".join(asked.split()), TITLE_CHARACTERS)
        Session.objects.filter(tenant_id=session.tenant_id, id=session.id).update(title=session.title)
    writer.log_drift(outcome.actions)
    audit(workspace.member, "session.turn", session, turn=turn.number, status=turn.status, planner=turn.planner)
    for effect in outcome.effects:
        effect()
    return turn


def _advance(writer: Writer, workspace: Workspace, query: UserQuery, outcome: Outcome) -> int | None:
    """Move the session on, and return the step to which the turn belongs."""
    if outcome.undoes:
        step_back(writer, outcome.undoes)
        return None
    head = writer.head or workspace.state
    if outcome.state is None:
        return head.steps[-1]
    state = (
        replace(outcome.state, steps=head.steps, recent=head.recent, summary=head.summary)
        if writer.head
        else outcome.state
    )
    exchange = Exchange(
        turn=writer.session.turn_count,
        question=outcome.result.question if outcome.result else query.text,
        result=outcome.result.name if outcome.result else None,
        note=_decisions(outcome),
    )
    said = _own_words(workspace, query)
    typed = said if _has_own_words(workspace, query) else ""
    state = stamped(state, workspace.state, workspace.policy, workspace.dictionary, typed)
    writer.add_step(with_exchange(state, exchange), Checkpoint.Kind.TURN, clip(said, LABEL_CHARACTERS))
    return writer.session.version


def _own_words(workspace: Workspace, query: UserQuery) -> str:
    """A choice that was clicked can quote the data, so the question that it settles stands for it."""
    pending = workspace.memory.pending
    return (pending.question if pending and _is_choice(workspace, query) else "") or query.text


def _has_own_words(workspace: Workspace, query: UserQuery) -> bool:
    pending = workspace.memory.pending
    return not is_sent(pending if pending and _is_choice(workspace, query) else query)


def _is_choice(workspace: Workspace, query: UserQuery) -> bool:
    pending = workspace.memory.pending
    return pending is not None and any(choice.label == query.text for choice in pending.choices)


def _decisions(outcome: Outcome) -> str:
    """What later prompts are told of this turn besides its result. It must hold no figure from the data."""
    pending = outcome.state and outcome.state.memory.pending
    if pending and outcome.usage.model_calls and not outcome.lineage.tables:
        return f"Asked back: {pending.message}"
    decided = [action.text for action in outcome.actions if action.kind in DECISIONS]
    return " ".join(
        [*decided, *(f"{step.result}: {clip(step.title, STEP_CHARACTERS)}." for step in outcome.steps[:-1])]
    )


def _record(workspace: Workspace, query: UserQuery, outcome: Outcome) -> TurnRecord:
    is_choice = _is_choice(workspace, query)
    lineage = outcome.lineage if outcome.lineage.tables else replace(outcome.lineage, policy=workspace.policy)
    quotes = lineage.quotes or bool(outcome.actions) or is_choice
    return TurnRecord(
        query=query,
        message=outcome.message,
        sql=GeneratedSql(outcome.sql) if outcome.sql else None,
        result=QueryResult(outcome.result.name, outcome.result.row_count) if outcome.result else None,
        actions=outcome.actions,
        notices=outcome.notices,
        choices=outcome.choices,
        used=outcome.used,
        usage=outcome.usage,
        lineage=replace(lineage, quotes=quotes),
        headline=outcome.headline,
        analysis=outcome.analysis,
        steps=outcome.steps,
        is_choice=is_choice,
        context_changes=context_changes(workspace.session, outcome.model),
    )
