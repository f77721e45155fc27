"""SQL that a rule or a plan holds as text, taken apart into its columns, its aggregates and the text between."""

from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.plan.context import PlanError
from analytics.sql import Refusal
from analytics.sql.guard import guard, is_aggregate
from analytics.sql.portable import as_rule
from analytics.sql.syntax import function_name, own_nodes, parse_expression, render

_PLAIN_AGGREGATES = ("count", "sum", "avg", "min", "max")
_GAP = "\0"


@dataclass(frozen=True)
class Name:
    """A column's or, outside any aggregate, another metric's."""

    name: str
    table: str


@dataclass(frozen=True)
class Fragment:
    """Between each two pieces of text stands a name or an aggregate."""

    pieces: tuple[str, ...]
    parts: tuple["Name | AggregateCall", ...]
    is_loose: bool = False  # It needs brackets to be part of something larger.

    @property
    def is_one_part(self) -> bool:
        return self.pieces == ("", "")


@dataclass(frozen=True)
class AggregateCall:
    function: str  # One that plans have, or "own", and then `of` is the whole call.
    of: Fragment | None
    test: Fragment | None = None  # From FILTER (WHERE …).


@lru_cache(maxsize=4096)
def fragment(sql: str, dialect: str) -> Fragment:
    try:
        if _GAP in sql:
            raise Refusal("syntax", _("The SQL could not be read. Check its syntax."))
        tree = parse_expression(sql, dialect)
        guard(tree, dialect)
        if any(isinstance(node, exp.Window) for node in own_nodes(tree)):
            raise Refusal("not_allowed", _("SQL within a plan cannot hold a window function. Use a window node."))
        return _split(as_rule(tree, dialect), dialect)
    except Refusal as refusal:
        raise PlanError("bad_sql", refusal.message) from None


def _split(tree: exp.Expr, dialect: str, whole_call: bool = False) -> Fragment:
    holder = exp.Paren(this=tree.unnest().copy() if isinstance(tree, exp.Paren) else tree.copy())

    def is_part(node: exp.Expr) -> bool:
        summarises = is_aggregate(node) or isinstance(node, exp.Filter | exp.WithinGroup)
        return isinstance(node, exp.Column) or (summarises and not whole_call)

    is_loose = isinstance(holder.this, exp.Binary | exp.Predicate | exp.Unary)
    parts: list[Name | AggregateCall] = []
    nodes = holder.walk(prune=lambda node: is_part(node) or isinstance(node, exp.Query))
    for node in list(filter(is_part, nodes)):
        node.replace(exp.Var(this=f"{_GAP}{len(parts)}{_GAP}"))
        parts.append(Name(node.name, node.table) if isinstance(node, exp.Column) else _call(node, dialect))
    texts = render(holder.this, dialect, copy=False).split(_GAP)
    return Fragment(tuple(texts[::2]), tuple(parts[int(number)] for number in texts[1::2]), is_loose)


def _call(node: exp.Expr, dialect: str) -> AggregateCall:
    call = node.this if isinstance(node, exp.Filter) else node
    function = function_name(call) or call.key
    arguments = call.expressions if isinstance(call, exp.Anonymous) else [call.this, *call.expressions]
    if function == "count" and len(arguments) == 1 and isinstance(arguments[0], exp.Distinct):
        function, arguments = "distinct", arguments[0].expressions
    is_plain = len(arguments) == 1 and not isinstance(arguments[0], exp.Distinct | exp.Order)
    if function not in (*_PLAIN_AGGREGATES, "distinct") or not is_plain:
        return AggregateCall("own", _split(node, dialect, whole_call=True))
    test = _split(node.expression.this, dialect) if isinstance(node, exp.Filter) else None
    return AggregateCall(function, None if arguments[0].is_star else _split(arguments[0], dialect), test)
