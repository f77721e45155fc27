"""A whole run: every chain under every strategy, on one version of the data and the rules."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, time
from pathlib import Path
from typing import Any

from django.db import transaction

from analytics.conversation.replay import data_end
from analytics.conversation.sessions import change_session, delete_session, start_session
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.evaluation.chains import Chain, Suite
from analytics.evaluation.context import RunContext, context_of
from analytics.evaluation.expectations import Expectation, as_of_for, expectations_of
from analytics.evaluation.journal import Journal
from analytics.evaluation.marks import ChainMark
from analytics.evaluation.playing import Player
from analytics.evaluation.report import EvaluationReport, report_of
from analytics.evaluation.strategies import Strategy, Switches, memory_for
from analytics.llm.client import current_endpoint
from portal.catalog.access import visible_sources
from portal.catalog.models import DataSource, DataVersion
from portal.errors import Forbidden, PortalError
from portal.tenancy.members import active_members
from portal.tenancy.models import Membership
from portal.tenancy.scope import tenant_scope
from sessions_store.lease import SessionBusy
from sessions_store.models import Budget, Planner, Session

Progress = Callable[[ChainMark, int], None]  # A chain that has finished, and how many are left.


@dataclass(frozen=True)
class Setup:
    planner: str = Planner.AUTO
    strategies: tuple[Strategy, ...] = (Strategy.STATEFUL,)
    switches: Switches = Switches()
    budget: int = Budget.DEFAULT
    as_of: datetime | None = None  # By default the start of today, or the end of the data if that is earlier.

    @property
    def has_baseline(self) -> bool:
        return any(strategy is not Strategy.STATEFUL for strategy in self.strategies)


def evaluate(
    member: Membership,
    source: DataSource,
    suite: Suite,
    setup: Setup,
    folder: Path | None = None,
    progress: Progress | None = None,
    checking: Callable[[Sequence[Chain]], Iterable[Chain]] = iter,
) -> EvaluationReport:
    """Progress is kept in `folder`, and a run that was begun there goes on. `checking` can watch the first pass."""
    journal = Journal(folder)
    rounds = [(chain, strategy) for chain in suite.chains for strategy in setup.strategies]
    left = [(chain, strategy) for chain, strategy in rounds if (chain.id, strategy) not in journal.marks]
    with tenant_scope(member.tenant_id), _anchor(member, source, setup, journal.context) as anchor:
        context = context_of(anchor, suite, setup.switches)
        journal.require(context)
        unplayed = list({chain.id: chain for chain, _strategy in left}.values())
        expectations = {chain.id: expectations_of(chain, suite, anchor) for chain in checking(unplayed)}
        journal.begin(context)
        for done, (chain, strategy) in enumerate(left, 1):
            with _like(anchor.session, setup) as workspace:
                journal.require(context_of(workspace, suite, setup.switches))  # Policy and model are never pinned.
                mark = _play(workspace, chain, expectations[chain.id], strategy, setup.switches)
            journal.add(mark)
            if progress:
                progress(mark, len(left) - done)
    return report_of(suite, context, [journal.marks[chain.id, strategy] for chain, strategy in rounds])


def _play(
    workspace: Workspace, chain: Chain, expectations: Sequence[Expectation], strategy: Strategy, switches: Switches
) -> ChainMark:
    member, session = workspace.member, workspace.session
    change_session(member, session, as_of=as_of_for(chain.as_of, session))
    turns = Player(member, session, memory_for(strategy, switches)).play(chain.turns, expectations)
    return ChainMark(chain.id, chain.category, chain.language, strategy, turns)


@contextmanager
def _anchor(member: Membership, source: DataSource, setup: Setup, begun: RunContext | None) -> Iterator[Workspace]:
    """A session that asks nothing. It holds the run's versions in place, and lends its scope to reference queries."""
    _require_usable(setup)
    with _hidden_session(member, source, setup) as session:
        ready = source.versions.filter(status=DataVersion.Status.READY)
        if begun and (version := ready.filter(number=begun.data_version).first()):
            knowledge_version = min(begun.knowledge_version, session.knowledge_version)
            change_session(session.owner, session, data_version=version, knowledge_version=knowledge_version)
        today = datetime.combine(session.local_as_of, time(), session.local_as_of.tzinfo)
        usual = min(data_end(open_workspace(session.owner, session)) or today, today)
        as_of = setup.as_of or (datetime.fromisoformat(begun.as_of) if begun else usual)
        change_session(session.owner, session, as_of=as_of_for(as_of, session))
        yield open_workspace(session.owner, session)


@contextmanager
def _like(anchor: Session, setup: Setup) -> Iterator[Workspace]:
    pins = {name: getattr(anchor, name) for name in ("data_version", "knowledge_version", "as_of", "time_zone")}
    with _hidden_session(anchor.owner, anchor.source, setup, **pins) as session:
        yield open_workspace(session.owner, session)


@contextmanager
def _hidden_session(member: Membership, source: DataSource, setup: Setup, **pins: Any) -> Iterator[Session]:
    # Read again each time, since access can be taken away in the course of a long run.
    owner = active_members().filter(id=member.id).first()
    visible = owner and visible_sources(owner).filter(id=source.id).first()
    if not owner or not visible:
        raise Forbidden("no_access", "That member has no access to this source.")
    with transaction.atomic():
        session = start_session(owner, visible, setup.planner, setup.budget)
        change_session(owner, session, is_evaluation=True, as_of_given=True, **pins)
    try:
        yield session
    finally:
        with suppress(SessionBusy):  # Interrupted while taking its lease. It then expires like any other.
            delete_session(owner, session)


def _require_usable(setup: Setup) -> None:
    if setup.has_baseline and setup.planner != Planner.MODEL:
        raise PortalError("needs_model", "The baselines are ways of prompting a model, so they need --planner model.")
    if setup.switches != Switches() and setup.planner == Planner.BUILTIN:
        raise PortalError("needs_model", "--without changes a model's prompt, and the built-in planner has none.")
    if (setup.planner == Planner.MODEL or setup.switches != Switches()) and not current_endpoint():
        raise PortalError("no_model", "No model is set up. Set PORTAL_MODEL, or the team's own model under Team.")
