"""Runs a recipe on the newest data, under the reader's policy. Each step is checked and run as a turn would be."""

import base64
import secrets
import time
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics import analysis as analyses
from analytics.conversation import answers
from analytics.conversation.analyses import analyse
from analytics.conversation.outcome import Outcome
from analytics.conversation.sessions import pinned_session
from analytics.conversation.workspace import Workspace, workspace_at
from analytics.engines import EngineError
from analytics.plan import PlanError, from_document
from analytics.reports.alerts import crossings
from analytics.reports.boards import EVERYTHING, Alert, Selection
from analytics.reports.models import Analysis
from analytics.reports.parameters import bound_steps
from analytics.reports.recipes import Recipe, Step, Values, heading
from analytics.reports.results import RunRecord, StepResult
from analytics.reports.selecting import narrowed
from analytics.results.provenance import Provenance
from analytics.sql import Refusal
from knowledge.dictionary import Condition
from portal.catalog.models import DataSource
from portal.errors import PortalError
from portal.tenancy.models import Membership
from sessions_store.memory import Lock, State
from sessions_store.messages import Notice
from sessions_store.models import Session
from sessions_store.results import RESULT_PREFIX, Lineage, ResultInfo

MAX_SECONDS = 300
MAX_BYTES = 256 * 2**20


class RunResults(dict[str, ResultInfo]):
    """A run's results so far. It stands where a session has its own."""

    def __init__(self) -> None:
        self.rows: dict[str, bytes] = {}

    def ipc(self, name: str) -> bytes:
        return self.rows[name]


@dataclass(frozen=True)
class _RunWorkspace(Workspace):
    stored: RunResults = field(default_factory=RunResults)
    deadline: float = field(default_factory=lambda: time.monotonic() + MAX_SECONDS)

    @property
    def results(self) -> RunResults:  # type: ignore[override]
        return self.stored

    def is_cancelled(self) -> bool:
        return time.monotonic() > self.deadline


@dataclass(frozen=True)
class Execution:
    record: RunRecord
    rows: dict[str, bytes]
    context: Session  # Never saved. It holds the data version, knowledge version and as-of time.


def workspace_on(member: Membership, source: DataSource, as_of: datetime | None = None) -> Workspace:
    """The newest data as the member sees it, with no session behind it."""
    return workspace_at(member, pinned_session(member, source, as_of), State())


def execute(
    member: Membership,
    analysis: Analysis,
    values: Values,
    as_of: datetime | None = None,
    selection: Selection = EVERYTHING,
    alert: Alert | None = None,
) -> Execution:
    """Takes the analysis as the member sees it. A step that fails does not stop those that do not need it."""
    recipe, workspace = analysis.recipe, workspace_on(member, analysis.source, as_of)
    runner = _Runner(_RunWorkspace(**vars(workspace)), analysis, selection, alert)
    steps = tuple(runner.run(at, step.without_figures()) for at, step in enumerate(bound_steps(recipe, values), 1))
    provenance = Provenance.of(runner.lineages, runner.workspace.dictionary)
    record = RunRecord(steps, values, _first_fault(steps), provenance, selection, language=get_language() or "")
    try:
        if alert and alert.step in runner.workspace.stored:
            record = replace(record, crossings=crossings(alert, runner.workspace))
    except PortalError as error:
        record = replace(record, message=error.message)
    return Execution(record, runner.workspace.stored.rows, workspace.session)


class _Runner:
    def __init__(self, workspace: _RunWorkspace, analysis: Analysis, selection: Selection, alert: Alert | None) -> None:
        self.workspace, self.analysis, self.selection = workspace, analysis, selection
        self.watched = alert and alert.step
        self.recipe: Recipe = analysis.recipe
        self.lineages: list[Lineage] = []  # Of steps that failed too, since an engine's message can quote a value.
        if any(step.quotes_data for step in self.recipe.steps):
            self.lineages += self.recipe.provenance.lineages

    def run(self, number: int, step: Step) -> StepResult:
        try:
            self._require_ready(step)
            return self._copy(number, step) if step.shared else self._query(number, step)
        except (Refusal, EngineError, PlanError) as fault:
            return StepResult(number, step, error=Notice(fault.code, fault.message))

    def _require_ready(self, step: Step) -> None:
        if step.is_withheld:
            raise Refusal("policy", _("It is withheld: it quotes data that your access does not cover."))
        for number, earlier in enumerate(self.recipe.steps, 1):
            if earlier.name in step.needs and earlier.name not in self.workspace.stored:
                raise Refusal("skipped", _("It needs the result of step %(number)s.") % {"number": number})
        if self.workspace.is_cancelled() or sum(map(len, self.workspace.stored.rows.values())) > MAX_BYTES:
            message = _("A run has %(seconds)s seconds and %(size)s MB for all of its steps, and these are used up.")
            raise Refusal("too_large", message % {"seconds": MAX_SECONDS, "size": MAX_BYTES // 2**20})

    def _copy(self, number: int, step: Step) -> StepResult:
        assert step.shared
        self._keep(step.shared, base64.b64decode(self.analysis.shared_rows[step.name]))
        message = _("These rows are a fixed copy. %(citation)s") % {"citation": step.shared.citation}
        return StepResult(number, step, step.shared, notices=(Notice("shared_result", message),))

    def _query(self, number: int, step: Step) -> StepResult:
        locks = locks_of(step.locks)
        workspace = replace(self.workspace.remembering(locks=locks), upheld=tuple(lock.id for lock in locks))
        workspace.session.result_count = int(step.name.removeprefix(RESULT_PREFIX)) - 1  # Its result keeps its name.
        # An alert would take the periods outside the chosen one for periods with no rows.
        selection = replace(self.selection, period="") if step.name == self.watched else self.selection
        step, unapplied = narrowed(step, selection, replace(workspace.plan_context, definitions=step.rules))
        outcome = self._analyse(step, workspace) if step.analysis else self._answer(step, workspace)
        assert outcome.result
        for lock in set(step.locks) - set(outcome.lineage.locks):
            raise Refusal("bad_lock", _("The lock %(lock)s no longer reaches its tables.") % {"lock": lock.sql})
        self._keep(outcome.result, outcome.ipc)
        notices = (*unapplied, *(notice for notice in outcome.notices if notice.code != "as_of"), *self._about(step))
        step = replace(step, sql=outcome.result.sql)
        return StepResult(number, step, outcome.result, None, notices, outcome.used, outcome.headline)

    def _answer(self, step: Step, workspace: Workspace) -> Outcome:
        proposal = _proposal(step, workspace)
        query = answers.check(workspace, proposal)
        self.lineages.append(query.lineage)
        return answers.run(workspace, proposal, query)

    def _analyse(self, step: Step, workspace: Workspace) -> Outcome:
        request = analyses.from_json(step.analysis)
        outcome = analyse(workspace.remembering(definitions=step.rules), request, step.question, answers.TYPED)
        self.lineages.append(outcome.lineage)
        if not outcome.result:
            raise Refusal("unanswerable", outcome.message)
        return outcome

    def _keep(self, result: ResultInfo, ipc: bytes) -> None:
        self.workspace.stored[result.name], self.workspace.stored.rows[result.name] = result, ipc

    def _about(self, step: Step) -> Iterator[Notice]:
        if step.caveat:
            yield Notice(step.caveat.value, step.caveat.message)
        for rule in step.rules:
            today = self.workspace.dictionary.rule(rule.name)
            if rule not in self.recipe.definitions and (today is None or today.sql != rule.sql):
                message = _("The rule %(rule)s has changed or gone. This step still uses: %(sql)s")
                yield Notice("rule_changed", message % {"rule": rule.name, "sql": rule.sql})


def _proposal(step: Step, workspace: Workspace) -> answers.Proposal:
    """A plan is compiled for the day of the run, with its rules as they were. Nobody is there to be asked back."""
    if not step.is_planned:
        rules = tuple(rule.name for rule in step.rules)
        return answers.Proposal(step.sql, answers.TYPED, step.question, plan=step.plan, rules=rules)
    context = replace(workspace.plan_context, definitions=step.rules)
    return answers.Proposal.compiled(from_document(step.plan), context, answers.TYPED, step.question)


def locks_of(conditions: tuple[Condition, ...]) -> tuple[Lock, ...]:
    return tuple(Lock(secrets.token_hex(4), condition) for condition in conditions)


def _first_fault(steps: tuple[StepResult, ...]) -> str:
    for each in steps:
        if each.error:
            title = heading(each.number, each.step.question, each.step.label)
            message = _("Step %(number)s, “%(title)s”, does not run. %(reason)s")
            return message % {"number": each.number, "title": title, "reason": each.error.message}
    return ""
