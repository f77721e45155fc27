"""Runs a rule or row filter on no data, for the faults that only an engine finds, such as the sum of a text."""

from dataclasses import replace

from django.utils import timezone

from analytics import engines, sql
from analytics.engines.binding import engine_for
from analytics.sql.conditions import bind_expression
from analytics.sql.syntax import quoted, render
from knowledge.dictionary import Dictionary, Rule, RuleKind
from knowledge.versions import ready_version_id
from portal.catalog.models import DataSource

LIMITS = engines.Limits(timeout_seconds=5)


def try_rule(source: DataSource, dictionary: Dictionary, rule: Rule) -> None:
    if rule.kind == RuleKind.EXAMPLE:
        if "pivot" not in rule.sql.lower():  # With no rows, it would lack the columns that values give it.
            _try_query(source, dictionary, rule.sql)
    elif rule.sql:
        try_expression(source, dictionary, rule.table, rule.sql)


def try_expression(source: DataSource, dictionary: Dictionary, table: str, text: str) -> None:
    """On one blank row, since a constant such as the date '2026-13-01' is converted only when a row arrives."""
    bound = bind_expression(table, text, sql.Scope(dictionary, timezone.localtime()))
    expression, name = render(bound.expression, dictionary.dialect), quoted(bound.table, dictionary.dialect)
    blank_row = f"SELECT unnest([first(COLUMNS(*))]) FROM {name}"  # In a list, the optimiser cannot see the blanks.
    _try_query(source, dictionary, f"SELECT {expression} FROM ({blank_row}) AS {name}")


def _try_query(source: DataSource, dictionary: Dictionary, text: str) -> None:
    if source.mode == DataSource.Mode.LIVE:
        return  # Saving must not depend on another server.
    query = sql.check(text, sql.Scope(dictionary, timezone.localtime()))
    views = tuple(replace(view, rows=replace(view.rows, tests=("false",))) for view in query.views)
    no_results: dict[str, bytes] = {}
    try:
        engine = engine_for(source, ready_version_id(source))
        engine.run(replace(query, views=views), no_results.__getitem__, tenant_id=source.tenant_id, limits=LIMITS)
    except engines.EngineError as error:
        if error.repairable:  # A limit or an outage says nothing about the SQL.
            raise sql.Refusal("bad_rule", error.message) from None
