"""Checks a rule's SQL when it is saved, and whether a query computes the rule as it is defined."""

from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache, lru_cache

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.checker import check
from analytics.sql.conditions import (
    bind_condition,
    bind_expression,
    bind_rule,
    condition_columns,
    other_tables,
    require_row_test,
    require_stored_columns,
)
from analytics.sql.frames import Field, Relation, unknown_column, unknown_table
from analytics.sql.guard import is_aggregate
from analytics.sql.interface import CheckedQuery, Refusal, Scope
from analytics.sql.reach import column_ref, links_of
from analytics.sql.shapes import Shapes
from analytics.sql.syntax import quoted, render
from knowledge.conflicts import DEFINING_KINDS
from knowledge.dictionary import Condition, Dictionary, Rule, RuleKind
from sessions_store.results import RESULT_PREFIX


def check_rule(rule: Rule, dictionary: Dictionary) -> None:
    scope = Scope(dictionary, datetime.now(UTC))
    if rule.kind == RuleKind.NOTE:
        if rule.table and not dictionary.table(rule.table):
            raise unknown_table(rule.table, [card.name for card in dictionary.tables])
    elif not rule.sql.strip():
        raise Refusal("bad_rule", _("A rule of kind %(kind)s needs SQL.") % {"kind": rule.kind})
    elif rule.kind == RuleKind.EXAMPLE:
        check(rule.sql, scope)
    elif not rule.table:
        raise Refusal("bad_rule", _("A rule of kind %(kind)s needs a table.") % {"kind": rule.kind})
    elif rule.kind == RuleKind.METRIC:
        _require_aggregate(bind_rule(rule, rule.sql, scope).expression)
    elif rule.kind == RuleKind.CONDITION:
        require_row_test(bind_expression(rule.table, rule.sql, scope))
        _require_columns(rule, [rule.stored_as.column] if rule.stored_as else [], dictionary)
    else:
        test = bind_condition(Condition(rule.table, rule.sql), scope).expression
        require_stored_columns(Condition(rule.table, rule.sql), dictionary)
        if not rule.protects or not test.find(exp.Column):
            message = _("An aggregate-only rule must test a column, and list the columns that it protects.")
            raise Refusal("bad_rule", message)
        _require_columns(rule, list(rule.protects), dictionary)


def _require_aggregate(metric: exp.Expr) -> None:
    def summarises(node: exp.Expr) -> bool:
        return is_aggregate(node) or isinstance(node, exp.Filter | exp.WithinGroup)

    nodes = list(metric.walk(prune=lambda node: summarises(node) or isinstance(node, exp.Query)))
    if not any(map(summarises, nodes)):
        raise Refusal("bad_rule", _("A metric must be an aggregate, such as SUM(amount)."))
    if loose := next((node for node in nodes if isinstance(node, exp.Column)), None):
        message = _("In a metric, the column %(name)s must stand inside an aggregate.")
        raise Refusal("bad_rule", message % {"name": loose.name})


def _require_columns(rule: Rule, names: list[str], dictionary: Dictionary) -> None:
    card = dictionary.table(rule.table)
    for name in names:
        if card and not card.column(name):
            raise unknown_column(name, [Relation(tuple(Field(column.name) for column in card.columns))])


def followed_rules(query: CheckedQuery, rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """The metrics and conditions that the query computes as defined, or takes from a result that did."""
    scope = query.scope
    inherited = {name for result in query.lineage.results for name in scope.results[result].rules}
    links = links_of(scope.dictionary)
    shapes = Shapes(links)
    read = {links.ancestry(column)[-1] for column in query.lineage.columns}

    def reads_columns_of(rule: Rule, text: str) -> bool:
        """Most recalled rules fail this cheap test, which spares parsing the query again."""
        if other_tables(rule, scope.dictionary):
            return True
        names = condition_columns(Condition(rule.table, text), scope.dictionary.dialect)
        return all(links.ancestry(column_ref(scope.dictionary, rule.table, name))[-1] in read for name in names)

    @cache
    def present() -> set[int]:
        locks = [bind_condition(lock, scope).expression for lock in query.lineage.locks if lock in scope.locks]
        return set().union(*map(shapes.within, (query.written(), *locks)))

    def is_computed(rule: Rule) -> bool:
        try:
            spellings = (text for text in _spellings(rule, scope.dictionary.dialect) if reads_columns_of(rule, text))
            definitions = (_definition(rule, text, scope) for text in spellings)
            return any(shapes.parts(definition) <= present() for definition in definitions)
        except (Refusal, RecursionError):
            return False  # The rule names a column that this version lacks, or the query is beyond comparing.

    defining = (rule for rule in rules if rule.kind in DEFINING_KINDS)
    return tuple(rule for rule in defining if rule.name in inherited or is_computed(rule))


def _definition(rule: Rule, text: str, scope: Scope) -> exp.Expr:
    if RESULT_PREFIX in text.casefold():
        return bind_rule(rule, text, scope).expression
    return _shared_definition(rule, text, scope.dictionary)


@lru_cache(maxsize=2048)
def _shared_definition(rule: Rule, text: str, dictionary: Dictionary) -> exp.Expr:
    return bind_rule(rule, text, Scope(dictionary, datetime.now(UTC))).expression


def _spellings(rule: Rule, dialect: str) -> list[str]:
    if not rule.stored_as:
        return [rule.sql]
    value = render(exp.Literal.string(rule.stored_as.value), dialect)
    return [rule.sql, f"{quoted(rule.stored_as.column, dialect)} = {value}"]
