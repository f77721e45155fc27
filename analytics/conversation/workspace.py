"""Everything that a turn reads: the session's pinned context, its state, and the member's policy of today."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from django.utils.translation import gettext as _

from analytics.conversation.visibility import VisibleResults, visible_state
from analytics.engines import Engine, Output
from analytics.engines.binding import engine_for, watermarks_of
from analytics.engines.interface import nothing
from analytics.engines.value_search import ValueSearch
from analytics.plan import PlanContext, describe_condition, title_of
from analytics.planners.analyses.cues import as_asked
from analytics.planners.builtin.values import Context
from analytics.planners.model.prompt import Prompter
from analytics.sql.interface import CheckedQuery, Scope
from knowledge.dictionary import Condition, Dictionary
from knowledge.permissions import policy_for
from knowledge.policy import Policy
from knowledge.values import ValueFinder
from knowledge.versions import load_dictionary
from knowledge.visibility import visible_dictionary
from portal.connections import release_connection
from portal.tenancy.models import Membership
from sessions_store.checkpoints import head_state
from sessions_store.lease import Lease
from sessions_store.memory import Pending, PendingKind, State, WorkingMemory
from sessions_store.models import Session
from sessions_store.results import RESULT_PREFIX, ResultInfo
from sessions_store.session_results import SessionResults


@dataclass(frozen=True)
class Workspace:
    member: Membership
    session: Session
    state: State
    dictionary: Dictionary  # As this member may see it.
    policy: Policy
    lease: Lease | None = None
    set_aside: tuple[str, ...] = ()  # Locks that do not apply to this one question.
    instead: tuple[Condition, ...] = ()  # What applies in their place.
    upheld: tuple[str, ...] = ()  # Locks that the analyst chose to keep, although this question contradicts them.
    findings: tuple[str, ...] = ()  # What the team has shared about this question.
    unsaved: tuple[tuple[ResultInfo, bytes], ...] = ()  # Results that this turn has copied in, and will commit.
    has_withheld_scope: bool = False  # Locks or definitions are left out, as they quote what this member may not see.
    asked: Pending | None = None  # The model's question back, which this turn's message may be the reply to.
    prompter: Prompter = Prompter()
    fetched: tuple[tuple[CheckedQuery, Output], ...] = ()  # Earlier in this turn, and about to be asked for again.

    @property
    def memory(self) -> WorkingMemory:
        return self.state.memory

    @cached_property
    def results(self) -> SessionResults:
        results = VisibleResults(self.session, self.state.results, self.unsaved)
        results.policy = self.policy
        return results

    @property
    def next_result_name(self) -> str:
        return f"{RESULT_PREFIX}{self.session.result_count + len(self.unsaved) + 1}"

    @property
    def locks(self) -> tuple[Condition, ...]:
        return (*(lock.condition for lock in self.memory.locks if lock.id not in self.set_aside), *self.instead)

    @property
    def scope(self) -> Scope:
        watermarks = watermarks_of(self.session.data_version_id)
        return Scope(self.dictionary, self.session.local_as_of, self.policy, self.locks, self.results, watermarks)

    @property
    def context(self) -> Context:
        memory = self.memory
        as_of = self.session.local_as_of
        context = Context(
            self.dictionary,
            as_of,
            self.results,
            memory.focus,
            memory.labels,
            memory.definitions,
            self.locks,
            memory.dropped,
            find_values=self.find_values,
        )
        return as_asked(context)

    @property
    def plan_context(self) -> PlanContext:
        memory = self.memory
        return PlanContext(self.dictionary, self.session.local_as_of, self.results, memory.definitions, memory.labels)

    @property
    def engine(self) -> Engine:
        return engine_for(self.session.source, self.session.data_version_id)

    @property
    def find_values(self) -> ValueFinder:
        return ValueSearch(self.scope, self.engine, self.session.tenant_id, self.is_cancelled)

    def in_words(self, conditions: Iterable[Condition], *, exactly: bool = False) -> str:
        return "; ".join(describe_condition(each, self.plan_context, exactly=exactly) for each in conditions)

    def quoted(self, result: str) -> str:
        """What a sentence calls a result."""
        return _("“%(text)s”") % {"text": title_of(result, self.plan_context)}

    def run(self, query: CheckedQuery, meanwhile: Callable[[], object] = nothing) -> Output:
        def load_result(name: str) -> bytes:
            ipc = self.results.ipc(name)
            release_connection()
            return ipc

        def work_ahead() -> None:
            meanwhile()
            release_connection()

        for earlier, output in self.fetched:
            if (earlier.runnable, earlier.views) == (query.runnable, query.views):
                return output
        engine, tenant_id = self.engine, self.session.tenant_id
        release_connection()
        return engine.run(query, load_result, tenant_id=tenant_id, cancelled=self.is_cancelled, meanwhile=work_ahead)

    def is_cancelled(self) -> bool:
        return self.lease is not None and self.lease.cancelled.is_set()

    def remembering(self, **slots: Any) -> Self:
        return replace(self, state=self.state.remembering(**slots))


def open_workspace(member: Membership, session: Session, lease: Lease | None = None) -> Workspace:
    return workspace_at(member, session, head_state(session), lease)


def workspace_at(member: Membership, session: Session, state: State, lease: Lease | None = None) -> Workspace:
    pinned = load_dictionary(session.data_version_id, session.knowledge_version)
    policy = policy_for(member, session.source, pinned)
    seen = visible_state(session, state, policy)
    is_cut = (seen.memory.locks, seen.memory.definitions) != (state.memory.locks, state.memory.definitions)
    pending, dictionary = seen.memory.pending, visible_dictionary(pinned, policy)
    asked = pending if pending and pending.kind is PendingKind.MODEL_QUESTION else None
    return Workspace(member, session, seen, dictionary, policy, lease, has_withheld_scope=is_cut, asked=asked)
