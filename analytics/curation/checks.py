"""Whether rules and row filters work: when they are saved, and again on the source's newest data."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from django.utils import timezone
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics import engines, sql
from analytics.engines.binding import engine_for
from analytics.sql.conditions import bind_expression
from analytics.sql.syntax import quoted, render
from knowledge.curated import Curated
from knowledge.dictionary import Dictionary, Rule, RuleKind
from knowledge.masking import suspected_renames
from knowledge.policy import ColumnRef
from knowledge.versions import current_dictionary, load_curated, ready_version_id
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
    """Runs it on no data, for the faults that only an engine finds, such as the sum of a text."""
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


@dataclass(frozen=True)
class Problem:
    message: str
    rule: str = ""  # The rule to mend, or
    mask: ColumnRef | None = None  # the column to rule on.


def problems_of(source: DataSource) -> tuple[Problem, ...]:
    return _problems(load_curated(source.id, source.knowledge_version), current_dictionary(source), get_language())


@lru_cache(maxsize=32)
def _problems(curated: Curated, dictionary: Dictionary, _language: str) -> tuple[Problem, ...]:
    broken = (problem for rule in curated.rules.values() if (problem := _broken(rule, dictionary)))
    return (*_lost_masks(curated, dictionary), *broken)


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
