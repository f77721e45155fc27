"""Conditions on one table's rows, as locks, row filters and rules hold them."""

from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.clock import clock_readers, freeze_clock
from analytics.sql.columns import spreads
from analytics.sql.frames import field_of, unknown_table
from analytics.sql.guard import guard, is_aggregate
from analytics.sql.interface import Refusal, Scope
from analytics.sql.names import Resolver
from analytics.sql.portable import as_rule, follow_value_order, type_dates
from analytics.sql.syntax import function_name, identifier, own_columns, own_nodes, parse_expression, render
from knowledge.dictionary import Condition, Dictionary, Rule, RuleKind

UNSTEADY = {"gen_random_uuid", "rand", "random", "uuid"}
NEVER_TRUE_OR_FALSE = (exp.Add, exp.Sub, exp.Mul, exp.Div, exp.Mod, exp.Neg, exp.DPipe, exp.Literal)


@dataclass(frozen=True)
class BoundExpression:
    """An expression over one table, with its names resolved."""

    table: str
    select: exp.Select  # SELECT <expression> FROM <table>
    resolver: Resolver

    @property
    def expression(self) -> exp.Expr:
        return self.select.expressions[0]


def bind_expression(table: str, text: str, scope: Scope) -> BoundExpression:
    dictionary = scope.dictionary
    card = dictionary.table(table)
    if not card:
        raise unknown_table(table, [known.name for known in dictionary.tables])
    expression = parse_expression(text, dictionary.dialect)
    guard(expression, dictionary.dialect)
    source = exp.Table(this=exp.Identifier(this=card.name, quoted=True))
    select = exp.Select(expressions=[expression], from_=exp.From(this=source))
    resolver = Resolver(scope)
    resolver.resolve(select)
    for column in list(select.find_all(exp.Column)):
        if (field := field_of(column)) and field.scan is source:
            column.set("this", identifier(field.name, dictionary.dialect))
            if column.parent_select is select:
                column.set("table", None)
    return BoundExpression(card.name, select, resolver)


def bind_rule(rule: Rule, text: str, scope: Scope) -> BoundExpression:
    """A metric may also read other tables. Their join here serves only to look up its names."""
    others = other_tables(rule, scope.dictionary)
    if not others:
        return bind_expression(rule.table, text, scope)
    expression = parse_expression(text, scope.dictionary.dialect)
    guard(expression, scope.dictionary.dialect)
    for column in own_columns(expression):
        column.set("table", exp.Identifier(this=column.table or rule.table, quoted=True))
    first, *rest = (exp.Table(this=exp.Identifier(this=name, quoted=True)) for name in (rule.table, *others))
    joins = [exp.Join(this=table, kind="CROSS") for table in rest]
    select = exp.Select(expressions=[expression], from_=exp.From(this=first), joins=joins)
    resolver = Resolver(scope)
    resolver.resolve(select)
    return BoundExpression(rule.table, select, resolver)


@lru_cache(maxsize=2048)
def other_tables(rule: Rule, dictionary: Dictionary) -> tuple[str, ...]:
    """Those that a metric names besides its own."""
    if rule.kind is not RuleKind.METRIC or "." not in rule.sql:
        return ()
    cards = (dictionary.table(column.table) for column in own_columns(parse_expression(rule.sql, dictionary.dialect)))
    return tuple(dict.fromkeys(card.name for card in cards if card and card is not dictionary.table(rule.table)))


def bind_condition(condition: Condition, scope: Scope) -> BoundExpression:
    """A condition that can stand in a view. Its subqueries may read earlier results and nothing else."""
    bound = bind_expression(condition.table, condition.sql, scope)
    require_row_test(bound)
    scans = [table for table in bound.expression.find_all(exp.Table) if "table" in table.meta]
    fields = [(field_of(column), column.parent_select) for column in bound.expression.find_all(exp.Column)]
    correlated = any(f and f.scan and "table" in f.scan.meta and s is not bound.select for f, s in fields)
    if scans or correlated or bound.resolver.cte_names:
        message = _(
            "A lock or row filter tests the columns of its own table, and reaches others through their "
            "relationships. Its subqueries may read only earlier results."
        )
        raise Refusal("bad_condition", message)
    if any(function_name(node) in UNSTEADY for node in bound.expression.walk()):
        raise Refusal("bad_condition", _("A condition cannot depend on chance."))
    return bound


def require_row_test(bound: BoundExpression) -> None:
    if any(is_aggregate(node) or isinstance(node, exp.Window | exp.Star) for node in own_nodes(bound.expression)):
        raise Refusal("bad_condition", _("A condition tests one row at a time, so it cannot hold an aggregate."))
    test = bound.expression.unnest()
    field = field_of(test)
    if isinstance(test, NEVER_TRUE_OR_FALSE) or (field and field.type != "BOOLEAN"):
        raise Refusal("bad_condition", _("A condition must be true or false for a row, such as amount > 100."))


def check_condition(condition: Condition, scope: Scope) -> Condition:
    """The condition with its names spelled as on the card, or a Refusal that names its fault."""
    bound = bind_condition(condition, scope)
    return Condition(bound.table, render(bound.expression, scope.dictionary.dialect), condition.via)


def frozen_condition(condition: Condition, scope: Scope) -> BoundExpression:
    bound = bind_condition(condition, scope)
    make_runnable(bound, scope)
    return bound


def make_runnable(bound: BoundExpression, scope: Scope) -> bool:
    """Gives a condition its one meaning, whatever the engine and the hour. Says whether it read the clock."""
    as_rule(bound.select, scope.dictionary.dialect)
    type_dates(bound.select, scope.dictionary.dialect)
    follow_value_order(bound.select, scope.dictionary)
    return freeze_clock(bound.select, scope.as_of, scope.dictionary.dialect)


@lru_cache(maxsize=1024)
def computed_sql(dictionary: Dictionary, table: str, text: str) -> str:
    """A computed field as a view runs it, or a Refusal that names its fault."""
    scope = Scope(dictionary, datetime.now(UTC))
    bound = bind_expression(table, text, scope)
    for node in bound.expression.walk():
        if is_aggregate(node) or isinstance(node, exp.Window | exp.Query) or spreads(node):
            raise Refusal("bad_rule", _("A computed field has one value for a row, made from that row alone."))
    is_random = any(function_name(node) in UNSTEADY for node in bound.expression.walk())
    if is_random or clock_readers(bound.select, dictionary.dialect):
        raise Refusal("bad_rule", _("A computed field cannot depend on the clock or on chance."))
    make_runnable(bound, scope)
    return render(bound.expression, dictionary.dialect)


def require_stored_columns(condition: Condition, dictionary: Dictionary) -> None:
    """Sessions pin what a computed field means, and a policy is never pinned."""
    card = dictionary.table(condition.table)
    for name in condition_columns(condition, dictionary.dialect):
        if card and (column := card.column(name)) and column.sql:
            message = _("A policy cannot test the computed field %(name)s. Test the columns that it is made of.")
            raise Refusal("bad_condition", message % {"name": column.name})


@lru_cache(maxsize=1024)
def condition_columns(condition: Condition, dialect: str) -> frozenset[str]:
    """The columns of its table that a condition names, as it spells them."""
    return frozenset(column.name for column in own_columns(parse_expression(condition.sql, dialect)))
