"""Checks and runs a query from any origin, and turns its rows into the next result."""

from dataclasses import dataclass, replace
from typing import Any, Self

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import drift, locks, names, notices, stale_columns
from analytics.conversation.headlines import headline_of
from analytics.conversation.intents import LiftScope, read_command
from analytics.conversation.outcome import Outcome, ask_back, clarify
from analytics.conversation.visibility import quotes_data
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError, Output
from analytics.engines.rows import json_rows, read_ipc
from analytics.plan import (
    PlanContext,
    PlanError,
    compile_plan,
    describe_part,
    notes_on,
    plan_of,
    sentence_of,
    to_document,
    validate,
)
from analytics.plan.algebra import Plan, Sql, reads_clock
from analytics.plan.reading.labels import Labels
from analytics.planners.builtin.values import Planned
from analytics.results.headlines import so_many_rows
from analytics.sql.interface import AmbiguousLock, CheckedQuery, Refusal
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef
from sessions_store.memory import State
from sessions_store.messages import Notice, Used
from sessions_store.models import Planner, Turn
from sessions_store.results import Lineage, ResultInfo

SAMPLE_ROWS = 20
SAMPLE_CELL_CHARACTERS = 200
THREAD_QUESTIONS = 3
TYPED = "sql"  # The "planner" of SQL that the analyst typed.
SENT = "plan"  # That of a plan which a client or the page's editor sent.


@dataclass(frozen=True)
class Proposal:
    """A query that nothing has checked yet."""

    sql: str
    planner: str
    question: str = ""
    reading: str = ""
    plan: dict[str, Any] | None = None
    rules: tuple[str, ...] = ()
    follows: bool = False

    @property
    def sent_plan(self) -> dict[str, Any] | None:
        return self.plan if self.planner == SENT else None

    @classmethod
    def of_plan(cls, question: str, planned: Planned) -> Self:
        follows = planned.follows is not None
        return cls(planned.sql, Planner.BUILTIN, question, planned.reading, planned.plan, planned.rules, follows)

    @classmethod
    def compiled(cls, plan: Plan, context: PlanContext, planner: str, question: str = "") -> Self:
        """Raises PlanError. With no question, the plan's reading stands for one."""
        compiled, reading = compile_plan(plan, context), sentence_of(plan, context)
        return cls(compiled.sql, planner, question or reading, reading, to_document(plan), compiled.rules)

    @classmethod
    def repeating(cls, result: ResultInfo) -> Self:
        if result.is_sent:
            return cls(result.sql, SENT, result.question, result.question, result.plan, result.rules, follows=True)
        planner = Planner.BUILTIN if result.plan else Planner.MODEL if result.question else TYPED
        return cls(result.sql, planner, result.question, "", result.plan, result.rules, follows=True)


def answer(workspace: Workspace, proposal: Proposal) -> Outcome:
    query = None
    try:
        query = check(workspace, proposal)
        return run(workspace, proposal, query)
    except (Refusal, EngineError) as fault:
        return fault_outcome(workspace, proposal, query, fault)


def answer_plan(workspace: Workspace, plan: Plan) -> Outcome:
    """A plan that was sent. If it has problems, the turn is refused, with a notice for each."""
    context = workspace.plan_context
    try:
        return answer(workspace, Proposal.compiled(plan, context, SENT))
    except PlanError:
        found = tuple(Notice(problem.code, problem.located) for problem in validate(plan, context))
        return Outcome(Turn.Status.REFUSED, " ".join(each.message for each in found), planner=SENT, notices=found)


def check(workspace: Workspace, proposal: Proposal) -> CheckedQuery:
    text = proposal.sql if proposal.planner == TYPED else stale_columns.as_chosen(workspace, proposal.sql)
    query = sql.check(text, workspace.scope)
    if proposal.planner != TYPED:  # Typed SQL gets what it says, with a notice.
        sql.require_no_computing_on_masks(query)
    if proposal.planner == Planner.MODEL and quotes_data(text, proposal.question, workspace.dictionary):
        return replace(query, lineage=replace(query.lineage, quotes=True))
    return query


def run(workspace: Workspace, proposal: Proposal, query: CheckedQuery) -> Outcome:
    """Raises EngineError. The outcome is an answer, unless the query raises a doubt to settle first."""
    passed_over = _names_passed_over(workspace, proposal, query)
    if passed_over and proposal.planner == Planner.BUILTIN:
        message = _("It is not clear how %(names)s fits this question. Say which of its things you mean.")
        return replace(clarify(workspace, message % {"names": passed_over}), planner=proposal.planner)
    is_read_from_words = proposal.planner in (Planner.BUILTIN, Planner.MODEL)
    doubt = (
        locks.ask_about_query(workspace, proposal.question, query, proposal.reading)
        or (is_read_from_words and locks.ask_about_results(workspace, proposal.question, query))
        or (proposal.planner != TYPED and stale_columns.ask_if_they_differ(workspace, proposal.question, query))
    )
    if doubt:
        return replace(doubt, planner=proposal.planner, sql=proposal.sql).holding(plan=proposal.sent_plan)
    # The plan is lifted while the query runs, and is found ready if the columns turn out as the check expects.
    expected = ResultInfo("", "", proposal.sql, query.outputs, 0)
    output = workspace.run(query, lambda: proposal.plan or plan_of(expected, workspace.plan_context))
    result = _describe(workspace, proposal, query, output)
    carried, dropped = carried_on(workspace, proposal, query)
    plan = plan_of(result, workspace.plan_context)
    reading, told = _reading_and_notices(workspace, proposal, query, result, plan)
    if passed_over:
        told.append(Notice("result_not_used", _("This answer does not use %(names)s.") % {"names": passed_over}))
    asked = () if result.is_sent else (proposal.question,)  # The thread holds only the analyst's own words.
    thread = (*(workspace.memory.thread if proposal.follows else ()), *asked)[-THREAD_QUESTIONS:]
    return Outcome(
        status=Turn.Status.ANSWERED,
        message=reading or row_count_message(result),
        headline=headline_of(workspace, result, output.ipc, plan),
        state=with_answer(workspace.state, result, carried, thread).remembering(dropped=dropped),
        planner=proposal.planner,
        sql=query.sql,
        result=result,
        ipc=output.ipc,
        lineage=query.lineage,
        notices=(*output.notices, *told),
        used=Used(
            locks=tuple(str(lock) for lock in workspace.memory.locks if lock.condition in query.lineage.locks),
            filters=tuple(condition.sql for condition in query.filters),
            results=query.lineage.results,
            rules=proposal.rules,
        ),
    )


def _reading_and_notices(
    workspace: Workspace, proposal: Proposal, query: CheckedQuery, result: ResultInfo, plan: Plan | None
) -> tuple[str, list[Notice]]:
    """A query that others wrote is read out too, if it has a plan. Typed SQL speaks for itself."""
    context = workspace.plan_context
    if plan is None or (proposal.planner == TYPED and not result.plan):
        reading = proposal.reading or ("" if proposal.planner == TYPED else _outline(workspace, query, result))
        return reading, list(notices.about(workspace, query, result, dates_stated=bool(proposal.reading)))
    query = replace(query, reads_clock=query.reads_clock or reads_clock(plan))
    told = [Notice("counting", note) for note in notes_on(plan, context) if result.plan]
    reading = proposal.reading or sentence_of(plan, context)
    return reading, [*told, *notices.about(workspace, query, result, dates_stated=True)]


def _outline(workspace: Workspace, query: CheckedQuery, result: ResultInfo) -> str:
    """What can be said for certain of a query that no plan expresses: its columns, tables and conditions."""
    context = workspace.plan_context
    tables = [Labels(context).rows(table) for table in query.lineage.tables]
    names = {"columns": ", ".join(column.name for column in result.columns), "tables": ", ".join(tables)}
    tests = ", ".join(describe_part(Sql(each.table, each.sql), context) for each in query.filters)
    if tests:
        return _("Computed by SQL from %(tables)s, for %(conditions)s: %(columns)s.") % (names | {"conditions": tests})
    return _("Computed by SQL from %(tables)s: %(columns)s.") % names if tables else ""


def _names_passed_over(workspace: Workspace, proposal: Proposal, query: CheckedQuery) -> str:
    unused = proposal.planner != SENT and names.names_passed_over(workspace, proposal.question, query)
    if not unused or isinstance(read_command(proposal.question), LiftScope):  # "Drop the watch list filter."
        return ""
    return ", ".join(f"“{name}”" for name in unused)


def carried_on(
    workspace: Workspace, proposal: Proposal, query: CheckedQuery
) -> tuple[tuple[Condition, ...], tuple[ColumnRef, ...]]:
    """The filters that follow-ups carry, and the columns on which the query has others, which they do not."""
    dialect, overruled = workspace.dictionary.dialect, locks.overruled_filters(workspace, query)
    applied = drift.carried_after(workspace.memory.carried if proposal.follows else (), query)
    carried = drift.on_other_columns(applied, overruled, dialect)
    dropped = drift.columns_of((*query.filters, *overruled), dialect) - drift.columns_of(carried, dialect)
    return carried, tuple(sorted(dropped))


def with_answer(state: State, result: ResultInfo, carried: tuple[Condition, ...], thread: tuple[str, ...]) -> State:
    state = state.remembering(focus=result.name, carried=carried, dropped=(), thread=thread, rules=result.rules)
    return replace(state, results=(*state.results, result.number))


def row_count_message(result: ResultInfo) -> str:
    return _("%(rows)s.") % {"rows": so_many_rows(result.row_count)}


def fault_outcome(
    workspace: Workspace, proposal: Proposal, query: CheckedQuery | None, fault: Refusal | EngineError
) -> Outcome:
    if isinstance(fault, AmbiguousLock) and (asked := locks.ask_which_path(workspace, fault)):
        return ask_back(
            workspace, replace(asked, question=proposal.question, sql=proposal.sql, plan=proposal.sent_plan)
        )
    status = Turn.Status.REFUSED if isinstance(fault, Refusal) else Turn.Status.FAILED
    lineage = query.lineage if query else Lineage()  # An engine's message can quote a value.
    return Outcome(status, fault.message, planner=proposal.planner, sql=proposal.sql, lineage=lineage)


def _describe(workspace: Workspace, proposal: Proposal, query: CheckedQuery, output: Output) -> ResultInfo:
    sample = json_rows(read_ipc(output.ipc, SAMPLE_ROWS))
    return ResultInfo(
        name=workspace.next_result_name,
        question=proposal.question,
        sql=proposal.sql,
        columns=output.columns,
        row_count=output.row_count,
        complete=output.complete,
        lineage=query.lineage,
        filters=query.filters,
        rules=proposal.rules,
        plan=proposal.plan,
        sample=tuple(tuple(map(_short, row)) for row in sample),
        summary=output.summary,
        is_sent=bool(proposal.reading) and proposal.question == proposal.reading,
    )


def _short(value: Any) -> Any:
    is_long = isinstance(value, str | list | dict) and len(str(value)) > SAMPLE_CELL_CHARACTERS
    return str(value)[:SAMPLE_CELL_CHARACTERS] + "…" if is_long else value
