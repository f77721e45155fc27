"""Whether rules, computed fields and row filters work: when they are saved, and again on the source's newest data."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import sqlglot
from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from sqlglot.errors import SqlglotError

from analytics import engines, sql
from analytics.engines.binding import engine_for
from analytics.engines.duck import DuckDBEngine
from analytics.plan import PlanContext, compile_plan
from analytics.plan.algebra import Metric, Plan
from analytics.sql.conditions import bind_expression, computed_sql, other_tables
from analytics.sql.syntax import quoted, render
from knowledge.computed import MAX_FIELDS, computed_column, field_fault, formulas_of, with_computed
from knowledge.curated import Curated, CuratedCard, computed_fields
from knowledge.dictionary import ColumnCard, Dictionary, Rule, RuleKind, TableCard
from knowledge.edits import ColumnEdit, KnowledgeEdit, TableEdit, find_column, find_table, invalid
from knowledge.masking import suspected_renames
from knowledge.policy import ColumnRef
from knowledge.versions import current_dictionary, load_curated, ready_version_id
from portal.catalog.models import DataSource
from portal.errors import PortalError

STATED_TYPES = ("BIGINT", "DOUBLE", "VARCHAR", "BOOLEAN", "DATE", "TIMESTAMP")
LIMITS = engines.Limits(timeout_seconds=5)
_NO_RESULTS = dict[str, bytes]().__getitem__  # These queries read no session's results.


def try_rule(source: DataSource, dictionary: Dictionary, rule: Rule) -> None:
    if rule.kind == RuleKind.EXAMPLE:
        if "pivot" not in rule.sql.lower():  # With no rows, it would lack the columns that values give it.
            _try_query(source, dictionary, rule.sql)
    elif other_tables(rule, dictionary):
        _try_across_tables(source, dictionary, rule)
    elif rule.sql:
        try_expression(source, dictionary, rule.table, rule.sql)


def _try_across_tables(source: DataSource, dictionary: Dictionary, rule: Rule) -> None:
    """The compiler finds the links, and refuses tables that none joins."""
    context = PlanContext(replace(dictionary, rules=(rule,)), timezone.localtime())
    _try_query(source, dictionary, compile_plan(Plan(show=(Metric(rule.name),)), context).sql)


def try_expression(source: DataSource, dictionary: Dictionary, table: str, text: str) -> None:
    """On one blank row, since a constant such as the date '2026-13-01' is converted only when a row arrives."""
    bound = bind_expression(table, text, sql.Scope(dictionary, timezone.localtime()))
    expression, name = render(bound.expression, dictionary.dialect), quoted(bound.table, dictionary.dialect)
    # Going through a list hides the blanks from the optimiser, which would otherwise skip the expression.
    blank_row = f"SELECT unnest([first(COLUMNS(*))]) FROM {name}"
    _try_query(source, dictionary, f"SELECT {expression} FROM ({blank_row}) AS {name}")


def _try_query(source: DataSource, dictionary: Dictionary, text: str) -> None:
    """Runs it on no data, for the faults that only an engine finds, such as the sum of a text."""
    if source.mode == DataSource.Mode.LIVE:
        return  # Saving must not depend on another server.
    query = sql.check(text, sql.Scope(dictionary, timezone.localtime()))
    views = tuple(replace(view, rows=replace(view.rows, tests=("false",))) for view in query.views)
    try:
        engine = engine_for(source, ready_version_id(source))
        engine.run(replace(query, views=views), _NO_RESULTS, tenant_id=source.tenant_id, limits=LIMITS)
    except engines.EngineError as error:
        if error.repairable:  # A limit or an outage says nothing about the SQL.
            raise sql.Refusal("bad_rule", error.message) from None


def with_types(source: DataSource, change: KnowledgeEdit, before: Curated, imported: Dictionary) -> KnowledgeEdit:
    """Checks the computed fields that the edit changes, directly or through another, and gives each its type."""
    tables = dict(change.tables)
    for name, edit in change.tables.items():
        if any(column.sql is not None for column in edit.columns.values()):
            old = before.cards.get(name.casefold(), CuratedCard()).edit
            tables[name] = _with_types(source, imported, find_table(imported, name), old, edit)
    return change.updated(tables=tables)


def _with_types(
    source: DataSource, imported: Dictionary, table: TableCard, old: TableEdit, edit: TableEdit
) -> TableEdit:
    fields, columns = computed_fields(old, edit), dict(edit.columns)
    if len(fields) > MAX_FIELDS:
        raise invalid(_("A table can have at most %(count)d computed fields.") % {"count": MAX_FIELDS})
    given = {name.casefold(): name for name in columns}
    worked = {c.name: c.sql for c in with_computed(table, old.columns, imported.dialect).columns if c.sql}
    for name, field in fields.items():
        if name not in worked and name.casefold() not in given:
            continue  # The data broke it, and this edit need not mend it.
        try:
            column = computed_column(table, name, formulas_of(fields), imported.dialect)
            if column.sql != worked.get(name):
                key, kind = given.get(name.casefold(), name), type_of_field(source, imported, table, column, field.type)
                columns[key] = columns.get(key, ColumnEdit()).updated(type=kind)
        except PortalError as error:
            raise field_fault(table.name, name, error) from error
    return edit.updated(columns=columns)


def type_of_field(
    source: DataSource, imported: Dictionary, table: TableCard, field: ColumnCard, stated: str | None = None
) -> str:
    """DuckDB works it out on one blank row. The stated type serves for SQL that only a live source's server knows."""
    text = computed_sql(imported, table.name, field.sql)
    blanks = (f"NULL::{find_column(table, name).type} AS {quoted(name, 'duckdb')}" for name in field.inputs)
    try:
        if imported.dialect != "duckdb":
            [text] = sqlglot.transpile(text, read=imported.dialect, write="duckdb")
        scope = sql.Scope(Dictionary(()), timezone.localtime())
        query = sql.check(f"SELECT {text} FROM (SELECT {', '.join(blanks) or 1})", scope)
        output = DuckDBEngine({}).run(query, _NO_RESULTS, tenant_id=source.tenant_id, limits=LIMITS)
    except (SqlglotError, sql.Refusal, engines.EngineError) as error:
        if imported.dialect == "duckdb":
            raise invalid(str(error)) from None
        if stated not in STATED_TYPES:
            message = _("Its type could not be worked out. Give “type”, one of: %(types)s.")
            raise invalid(message % {"types": ", ".join(STATED_TYPES)}) from None
        return stated
    return output.columns[0].type


@dataclass(frozen=True)
class Problem:
    message: str
    rule: str = ""  # The rule to mend, or
    field: ColumnRef | None = None  # the computed field to mend, or
    mask: ColumnRef | None = None  # the column to rule on.


def problems_of(source: DataSource) -> tuple[Problem, ...]:
    return _problems(load_curated(source.id, source.knowledge_version), current_dictionary(source), get_language())


@lru_cache(maxsize=32)
def _problems(curated: Curated, dictionary: Dictionary, _language: str) -> tuple[Problem, ...]:
    broken = (problem for rule in curated.rules.values() if (problem := _broken(rule, dictionary)))
    return (*_lost_masks(curated, dictionary), *_lost_fields(curated, dictionary), *broken)


def _lost_fields(curated: Curated, dictionary: Dictionary) -> Iterator[Problem]:
    for table in dictionary.tables:
        for name, edit in curated.cards.get(table.name.casefold(), CuratedCard()).edit.columns.items():
            if edit.sql and not ((column := table.column(name)) and column.sql):
                message = _("The computed field %(name)s no longer fits the data, and is not in use.")
                yield Problem(message % {"name": f"{table.name}.{name}"}, field=ColumnRef(table.name, name))


def _lost_masks(curated: Curated, dictionary: Dictionary) -> Iterator[Problem]:
    for column, lost in suspected_renames(curated, dictionary, dictionary).items():
        message = _(
            "The masked column %(lost)s has left the data. %(column)s is masked in case it is the same, renamed."
        )
        yield Problem(message % {"lost": lost, "column": f"{column.table}.{column.column}"}, mask=column)


def _broken(rule: Rule, dictionary: Dictionary) -> Problem | None:
    try:
        sql.check_rule(dictionary.rule(rule.name) or rule, dictionary)
    except sql.Refusal as refusal:
        message = _("The rule %(rule)s no longer fits the data. %(fault)s") % {"rule": rule.name, "fault": refusal}
        if rule.kind is RuleKind.AGGREGATE_ONLY:
            message += " " + _("What it guards is masked until you mend or remove it.")
        return Problem(message, rule=rule.name)
    return None
