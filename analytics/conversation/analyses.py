"""Runs an analysis as a turn: each of its queries passes the usual check, and its last one is the stored result."""

from collections import ChainMap
from collections.abc import Iterable
from dataclasses import replace

import pyarrow as pa
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from analytics import analysis, sql
from analytics.analysis import Conclusion, Request, Unanswerable
from analytics.conversation import answers, locks, notices
from analytics.conversation.answers import Proposal
from analytics.conversation.intents import change_of_topic
from analytics.conversation.outcome import Outcome, clarify
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError, Output
from analytics.engines.interface import was_cancelled
from analytics.engines.rows import read_ipc
from analytics.plan import PlanError, compile_plan, from_document
from analytics.plan.algebra import Plan
from analytics.plan.reading.wording import sentences
from analytics.planners import analyses as cues
from analytics.planners import builtin
from analytics.planners.analyses.cues import as_asked
from analytics.planners.builtin import Declined
from analytics.sql.interface import CheckedQuery, Refusal
from portal.catalog.models import DataSource
from sessions_store.messages import Notice
from sessions_store.models import Planner, Turn
from sessions_store.results import Lineage

ANALYSIS = "analysis"  # The "planner" of an analysis that was sent.
PASSED_ON = ("rows_withheld", "lock_kept")  # What any of its queries notices holds for the whole analysis.


class AskedBack(Exception):
    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Queries:
    """The analysis's runner."""

    def __init__(self, workspace: Workspace, planner: str, question: str) -> None:
        self.workspace, self.planner, self.question = workspace, planner, question
        self.context = workspace.plan_context
        self.sees_cards = not workspace.locks and workspace.session.source.mode != DataSource.Mode.LIVE
        self.checked: list[CheckedQuery] = []
        self.fetched: list[tuple[CheckedQuery, Output]] = []
        self.proposal = Proposal("", planner, question)

    def rows(self, plan: Plan) -> pa.Table:
        workspace = self.workspace
        if workspace.is_cancelled():
            raise was_cancelled()
        self.proposal = replace(self.proposal, sql=compile_plan(plan, self.context).sql)
        query = answers.check(workspace, self.proposal)
        sql.require_no_computing_on_masks(query)
        self.checked.append(query)
        if doubt := locks.ask_about_query(workspace, self.question, query, ""):
            raise AskedBack(doubt)
        self._report()
        output = workspace.run(query)
        self.fetched.append((query, output))
        if not output.complete:
            raise Unanswerable(_("There are too many groups to analyse. Name fewer columns, or narrow the rows."))
        return read_ipc(output.ipc)

    def _report(self) -> None:
        """A model's loop reports its own steps."""
        if self.workspace.lease and self.planner != Planner.MODEL:
            self.workspace.lease.report([_("Analysing: query %(number)s") % {"number": len(self.checked)}])


def analyse(
    workspace: Workspace, request: Request, question: str = "", planner: str = ANALYSIS, follows: bool = False
) -> Outcome:
    queries = Queries(workspace, planner, question)
    checked = queries.checked
    try:
        conclusion = analysis.conclude(request, queries)
        reading = _paragraph([conclusion.reading, conclusion.scope])
        proposal = Proposal.compiled(conclusion.plan, queries.context, planner, question or reading)
        knowing = replace(workspace, fetched=tuple(queries.fetched))  # Its table may be one that it has read.
        outcome = answers.answer(knowing, replace(proposal, reading=reading, follows=follows))
        outcome = _carrying_what_was_asked(workspace, _concluded(workspace, outcome, request, conclusion, checked))
    except AskedBack as asked:
        outcome = asked.outcome
    except Unanswerable as limit:
        outcome = clarify(
            workspace, _paragraph([limit.message, _locks_in_force(workspace, checked), _left_out(checked)])
        )
    except PlanError as problem:
        outcome = Outcome(Turn.Status.REFUSED, problem.message)
    except (Refusal, EngineError) as fault:
        outcome = answers.fault_outcome(workspace, queries.proposal, None, fault)
    if outcome.result:
        return outcome
    lineage = _merged(outcome.lineage, checked)
    return replace(outcome, planner=planner, lineage=lineage).holding(analysis=analysis.to_json(request))


def analysis_asked(workspace: Workspace, question: str, has_model: bool) -> Outcome | None:
    """None if the question asks for none. A connected model reads all but a bare "why?" and the like."""
    fresh = change_of_topic(question)
    cue = cues.cue_in(question[fresh or 0 :])
    if cue is None or (has_model and cue.words):
        return None
    asked = cues.read(cue, replace(workspace.context, focus=None) if fresh else workspace.context)
    if isinstance(asked, Declined):
        return None if has_model else replace(clarify(workspace, asked.message), planner=Planner.BUILTIN)
    if asked is None:
        return None
    request, follows = asked
    outcome = analyse(workspace, request, question, Planner.BUILTIN, follows)
    if outcome.result and request.kind == "profile":
        return replace(outcome, choices=tuple(builtin.starters(workspace.context, builtin.language_of(question))))
    return outcome


def _concluded(
    workspace: Workspace, outcome: Outcome, request: Request, conclusion: Conclusion, checked: list[CheckedQuery]
) -> Outcome:
    if not outcome.result:
        return outcome
    lineage = _merged(outcome.lineage, checked)  # The other queries chose what the result holds.
    result = replace(outcome.result, lineage=lineage, analysis=analysis.to_json(request), figure=conclusion.figure)
    told = (notice for query in checked for notice in notices.about(workspace, query, result, dates_stated=True))
    method = [Notice("method", conclusion.method)] if conclusion.method else []
    passed_on = (notice for notice in told if notice.code in PASSED_ON)
    return replace(
        outcome,
        result=result,
        lineage=lineage,
        headline=_paragraph([*conclusion.sentences, _left_out(checked)]),
        analysis={"kind": request.kind, **conclusion.facts},
        notices=tuple(dict.fromkeys((*outcome.notices, *passed_on, *method))),
    )


def _carrying_what_was_asked(workspace: Workspace, outcome: Outcome) -> Outcome:
    """The segments that an analysis picked, and the period that it compared with, are no filters of the analyst's."""
    result, state = outcome.result, outcome.state
    if not (result and state):
        return outcome
    results = ChainMap({result.name: result}, workspace.results)  # type: ignore[arg-type]
    asked = as_asked(replace(workspace.context, results=results, focus=result.name)).results[result.name]
    if asked is result or not asked.plan:
        return outcome
    plan = replace(from_document(asked.plan), by=())
    proposal = Proposal.compiled(plan, workspace.plan_context, outcome.planner)
    carried, dropped = answers.carried_on(workspace, proposal, answers.check(workspace, proposal))
    return replace(outcome, state=state.remembering(carried=carried, dropped=dropped))


def _merged(own: Lineage, checked: list[CheckedQuery]) -> Lineage:
    lineages = [each for each in (own, *(query.lineage for query in checked)) if each.tables]
    if not lineages:
        return own
    columns = {column for each in lineages for column in each.columns}
    valued = {column for each in lineages for column in each.columns if column not in each.counted}
    return replace(
        lineages[0],
        tables=tuple(sorted({table for each in lineages for table in each.tables})),
        columns=tuple(sorted(columns)),
        counted=tuple(sorted(columns - valued)),
        locks=tuple(dict.fromkeys(lock for each in lineages for lock in each.locks)),
    )


def _locks_in_force(workspace: Workspace, checked: list[CheckedQuery]) -> str:
    applied = {condition for query in checked for condition in query.lineage.locks}
    held = "; ".join(str(lock) for lock in workspace.memory.locks if lock.condition in applied)
    return _("This session is locked to %(held)s.") % {"held": held} if held else ""


def _left_out(checked: list[CheckedQuery]) -> str:
    """A verdict is quoted without its notices, so it says this itself."""
    is_partial = any(query.rows_withheld for query in checked)
    return _("Rows that may be shown in totals only are not part of this.") if is_partial else ""


def _paragraph(texts: Iterable[str]) -> str:
    return sentences(*map(capfirst, texts))
