"""A report's shared filters and period: which can be chosen, and the edits that they make to each step's plan."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.engines.rows import json_rows, read_ipc
from analytics.plan import PlanContext, PlanError, compile_plan, from_document, from_sql, to_document, validate
from analytics.plan import algebra as a
from analytics.plan.document import to_json
from analytics.plan.joins import joins_of
from analytics.plan.reading.labels import Labels
from analytics.reports.boards import EVERYTHING, Choice, Selection
from analytics.reports.models import Report
from analytics.reports.parameters import MAX_CHARACTERS, MAX_VALUES
from analytics.reports.recipes import Parameter, Step, ValueType, parameter_name
from analytics.sql.tokens import UNWRITABLE
from knowledge.dictionary import Dictionary, Role
from knowledge.language.dates import read_periods
from knowledge.language.periods import Period
from knowledge.language.tokens import clean
from knowledge.policy import ColumnRef
from portal.errors import PortalError, did_you_mean
from sessions_store.messages import Notice

MAX_FILTERS = 8
SUGGESTED_FILTERS = 4
MAX_OFFERED = 200
MAX_PERIOD_CHARACTERS = 100


# What can be chosen


def key_of(column: ColumnRef) -> str:
    return f"{column.table}.{column.column}"


def label_of(column: ColumnRef, context: PlanContext) -> str:
    return capfirst(Labels(context).column(a.Column(column.table, column.column)))


def filterable(dictionary: Dictionary) -> dict[str, ColumnRef]:
    """The columns that name things or kinds, by their keys."""
    columns = (
        ColumnRef(table.name, card.name)
        for table in dictionary.tables
        for card in table.columns
        if not card.masked and (card.is_text or table.role_of(card.name) in (Role.CATEGORY, Role.ORDINAL))
    )
    return {key_of(column): column for column in columns}


def filter_columns(report: Report, dictionary: Dictionary) -> list[ColumnRef]:
    """Those that the owner chose, or else the first that the tiles are grouped by."""
    wanted = report.board.filters
    if wanted is None:
        plans = (from_document(step.plan) for step in report.recipe.steps if step.is_planned)
        groups = (group for plan in plans for group in plan.groups if isinstance(group, a.Column) and not group.via)
        wanted = tuple(dict.fromkeys(ColumnRef(each.table, each.name) for each in groups))[:SUGGESTED_FILTERS]
    known, saved = filterable(dictionary), (choice.column for choice in report.board.selection.filters)
    return [column for column in dict.fromkeys((*wanted, *saved)) if key_of(column) in known]


def checked_columns(keys: Sequence[str], dictionary: Dictionary) -> tuple[ColumnRef, ...]:
    known = filterable(dictionary)
    if len(keys) > MAX_FILTERS:
        raise PortalError("invalid_filter", _("A report has at most %(count)s filters.") % {"count": MAX_FILTERS})
    for key in set(keys) - known.keys():
        message = _("There is no column “%(name)s” to filter by.") % {"name": key[:100]}
        raise PortalError("invalid_filter", message + did_you_mean(key, known))
    return tuple(known[key] for key in dict.fromkeys(keys))


def changed_selection(
    selection: Selection, context: PlanContext, filters: Mapping[str, Sequence[str]] | None, period: str | None
) -> Selection:
    """What is None stays as it is."""
    if period is not None:
        selection = replace(selection, period=period.strip())
        read_period(selection.period, context.now)
    if filters is None:
        return selection
    values = [value for listed in filters.values() for value in listed]
    if len(values) > MAX_VALUES or any(len(value) > MAX_CHARACTERS or UNWRITABLE.search(value) for value in values):
        message = _("Filters take up to %(count)s values, each of up to %(length)s characters of text.")
        raise PortalError("invalid_filter", message % {"count": MAX_VALUES, "length": MAX_CHARACTERS})
    columns = checked_columns(sorted(key for key in filters if filters[key]), context.dictionary)
    return replace(selection, filters=tuple(Choice(each, tuple(sorted(filters[key_of(each)]))) for each in columns))


def read_period(text: str, now: datetime) -> Period | None:
    """None for no text. The words must be one period and nothing else."""
    if not text:
        return None
    said = clean(text[: MAX_PERIOD_CHARACTERS + 1])
    match read_periods(said, now):
        case [(period, start, end)] if len(text) <= MAX_PERIOD_CHARACTERS and not (said[:start] + said[end:]).strip():
            return period.placed(now)
    message = _("“%(text)s” is not a period. Try “last 30 days”, “March 2026” or “2026-01-01 to 2026-01-15”.")
    raise PortalError("invalid_period", message % {"text": text[:MAX_PERIOD_CHARACTERS]})


def column_of(parameter: Parameter, report_tables: Sequence[str], dictionary: Dictionary) -> ColumnRef | None:
    """The column after which a parameter is named, whose values it can offer."""
    names = (parameter.name, re.sub(r"_\d+$", "", parameter.name)) if parameter.type is ValueType.TEXT else ()
    columns = [column for column in filterable(dictionary).values() if column.table in report_tables]
    named = (column for name in names for column in columns if parameter_name(column.column) == name)
    return next(named, None)


def offered_values(workspace: Workspace, column: ColumnRef) -> dict[str, str]:
    """The commonest values that this member can see, each with the word for it."""
    labels, node = Labels(workspace.plan_context), a.Column(column.table, column.column)
    card = labels.card(node)
    values = card.values if card.values_complete else _commonest(workspace, node)
    return {value: labels.value(value, node) for value in card.order or sorted(values) if value in values}


def _commonest(workspace: Workspace, column: a.Column) -> tuple[str, ...]:
    count = a.count_rows(column.table)
    plan = a.Plan(by=(column,), show=(count,), order=(a.Sort(count, descending=True),), limit=a.Limit(MAX_OFFERED))
    try:
        output = workspace.run(sql.check(compile_plan(plan, workspace.plan_context).sql, workspace.scope))
    except (PlanError, sql.Refusal, EngineError):
        return ()
    return tuple(str(value) for value, _count in json_rows(read_ipc(output.ipc)) if value is not None)


# What a choice does to a step


def narrowed(step: Step, selection: Selection, context: PlanContext) -> tuple[Step, list[Notice]]:
    """Filters add to the step's own conditions, and the period takes the place of its own.

    Whatever cannot be applied is named in a notice, so that no tile seems to be narrowed when it is not.
    """
    if selection == EVERYTHING:
        return step, []
    first = _plan_to_edit(step, context)
    plan, applied, left_out = first, [], []
    for choice in selection.filters:
        test = a.Among(a.Column(choice.column.table, choice.column.column), choice.values)
        if plan and (edited := _valid(_with_filter(plan, test, context), context)):
            plan = edited
            applied.append(test)
        else:
            left_out.append(label_of(choice.column, context))
    if period := read_period(selection.period, context.now):
        edited = _valid(_with_period(plan, period, context), context) if plan and not step.analysis else None
        plan = edited or plan
        left_out += [] if edited else [selection.period]
    message = _("Not narrowed by: %(parts)s.") % {"parts": ", ".join(left_out)}
    notices = [Notice("not_narrowed", message)] if left_out else []
    if step.analysis:
        own = step.analysis.get("where") or []
        where = [*([own] if isinstance(own, str) else own), *map(to_json, applied)]
        return replace(step, analysis=step.analysis | {"where": where}), notices
    return (replace(step, plan=to_document(plan)) if plan and plan != first else step), notices


def _plan_to_edit(step: Step, context: PlanContext) -> a.Plan | None:
    """For an analysis it is a count of its rows, which tells what a filter can reach."""
    if step.analysis:
        return a.Plan(show=(a.count_rows(step.analysis.get("table") or context.dictionary.tables[0].name),))
    return from_document(step.plan) if step.is_planned else from_sql(step.sql, context)


def _valid(plan: a.Plan | None, context: PlanContext) -> a.Plan | None:
    return plan if plan and not validate(plan, context) else None


def _with_filter(plan: a.Plan, test: a.Among, context: PlanContext) -> a.Plan | None:
    """None where the rows come from a step that the filter did not reach."""
    if isinstance(plan.source, a.Result):
        return plan if _is_narrowed(plan.source, test, context) else None
    if isinstance(plan.source, a.Plan):
        inner = _with_filter(plan.source, test, context)
        return inner and replace(plan, source=inner)
    return replace(plan, where=(*plan.where, test))


def _with_period(plan: a.Plan, period: Period, context: PlanContext) -> a.Plan | None:
    """None if the plan has no time, or sets periods against each other."""
    if isinstance(plan.source, a.Result):
        earlier = _plan_read(plan.source, context)
        return plan if earlier and any(test.periods == (period,) for test in a.find(earlier, a.During)) else None
    if isinstance(plan.source, a.Plan):
        inner = _with_period(plan.source, period, context)
        return inner and replace(plan, source=inner)
    time = next(_times_of(plan, context), None)
    if time is None:
        return None
    rest = replace(plan, where=tuple(test for test in plan.where if not _is_period_of(test, time)))
    tests = (node for node in a.walk(rest) if isinstance(node, a.During | a.Compare | a.Between))
    if any(time in a.children(test) for test in tests):
        return None
    return replace(rest, where=(*rest.where, a.During(time, (period,))))


def _is_period_of(test: a.Filter, time: a.Expr) -> bool:
    match test:
        case a.During(of, (_,)) | a.Between(of, a.Value(), a.Value()) | a.Compare(of, _, a.Value()):
            return of == time
    return False


def _times_of(plan: a.Plan, context: PlanContext) -> Iterator[a.Expr]:
    """The time that the plan itself uses, and then that of its rows or of what they belong to."""
    yield from (test.of for test in plan.where if isinstance(test, a.During))
    yield from (group.of for group in plan.groups if isinstance(group, a.Bucket))
    nodes = (node for value in (*plan.show, *plan.by) for node in a.walk(value))
    named = (context.rule(node.name) if isinstance(node, a.Metric) else node for node in nodes)
    listed = plan.source.name if isinstance(plan.source, a.Table) else None
    table = next(filter(None, (getattr(each, "table", None) for each in named)), listed)
    for name in joins_of(context.dictionary).above(table) if table else ():
        if time := Labels(context).table(name).time():
            yield a.Column(name, time.name)


def _is_narrowed(result: a.Result, test: a.Among, context: PlanContext) -> bool:
    earlier = _plan_read(result, context)
    return earlier is not None and test in a.find(earlier, a.Among)


def _plan_read(result: a.Result, context: PlanContext) -> a.Plan | None:
    """The plan of the step whose rows are read, which this run has already narrowed if it could."""
    stored = context.results[result.name].plan if result.name in context.results else None
    plan = from_document(stored) if stored and stored.get("format") != 1 else None
    return _plan_read(plan.source, context) if plan and isinstance(plan.source, a.Result) else plan
