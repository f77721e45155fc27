"""The allow-list: a tree passes only if every node, function and type in it is known to do nothing but read."""

import re

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql import functions
from analytics.sql.interface import Refusal
from analytics.sql.syntax import function_name, own_nodes


def node_types(names: str) -> tuple[type[exp.Expr], ...]:
    return tuple(getattr(exp, name) for name in names.split())


CLAUSES = node_types("""
    Alias CTE Cube Distinct Except Fetch Filter From Group GroupingSets Having IgnoreNulls Intersect Join
    Lateral Limit LimitOptions Offset Order Ordered Pivot PivotAlias Qualify RespectNulls Rollup Select
    Subquery Table TableAlias TableSample Union Unnest UnpivotColumns Values Where Window WindowSpec With
    WithinGroup
""")
VALUES = node_types("""
    Array BitString Boolean Bracket ByteString Column ColumnDef Comprehension DataType DataTypeParam Dot
    HexString Identifier Interval IntervalSpan JSONKeyValue JSONPath JSONPathKey JSONPathRoot
    JSONPathSubscript JSONPathWildcard Kwarg Lambda Literal Map National Null Paren PositionalColumn
    PropertyEQ RawString Slice Star Struct ToMap Tuple Var
""")
OPERATORS = node_types("""
    Add All And Any ArrayContainedBy ArrayContainsAll ArrayOverlaps AtTimeZone Between BitwiseAnd
    BitwiseLeftShift BitwiseNot BitwiseOr BitwiseRightShift BitwiseXor Case Collate Div DPipe EQ Escape Exists
    Glob GT GTE If ILike In IntDiv Is JSONBContainsTopKey JSONBExtract JSONBExtractScalar JSONExtract
    JSONExtractScalar Like LT LTE Mod Mul Neg NEQ Not NullSafeEQ NullSafeNEQ Or Overlaps Pow RegexpFullMatch
    RegexpILike RegexpLike SimilarTo Sqrt StartsWith Sub Xor
""")
# Calls with a syntax of their own have a node type; all others are Anonymous, and are checked by name.
AGGREGATE_CALLS = node_types("""
    ApproxQuantile ArgMax ArgMin GroupConcat JSONArrayAgg Max Min PercentileCont PercentileDisc Quantile
""")
CALLS = node_types("""
    Abs Anonymous Cast Ceil Chr Concat CurrentDate CurrentTime CurrentTimestamp Extract FirstValue Floor Initcap
    JSONObject Lag LastValue Lead Localtime Localtimestamp Normalize NthValue Overlay StrPosition Substring
    Trim TryCast
""")
ALLOWED_NODES = frozenset(CLAUSES + VALUES + OPERATORS + AGGREGATE_CALLS + CALLS)

TABLE_PARTS = {"this", "db", "catalog", "alias", "joins", "pivots", "sample", "ordinality"}
WORDS = re.compile(r"[\w ]+")


def guard(tree: exp.Expr, dialect: str) -> None:
    for node in tree.walk():
        if not _allowed(node, dialect):
            raise Refusal("not_allowed", _reason(node, dialect))


def is_aggregate(node: exp.Expr) -> bool:
    return isinstance(node, AGGREGATE_CALLS) or function_name(node) in functions.AGGREGATES


def group_aggregates(select: exp.Select) -> list[exp.Expr]:
    """The aggregates that sum up this SELECT's groups: not those of its subqueries, or of a window."""
    nodes = (node for clause in select.iter_expressions() for node in own_nodes(clause))
    return [node for node in nodes if is_aggregate(node) and not _is_windowed(node)]


def _is_windowed(call: exp.Expr) -> bool:
    while call.arg_key == "this" and isinstance(call.parent, exp.Filter | exp.IgnoreNulls | exp.RespectNulls):
        call = call.parent
    return call.arg_key == "this" and isinstance(call.parent, exp.Window)


def _allowed(node: exp.Expr, dialect: str) -> bool:
    if type(node) not in ALLOWED_NODES:
        return False
    if isinstance(node, exp.Anonymous):
        after_from = isinstance(node.parent, exp.Table | exp.Lateral) and node.arg_key == "this"
        return function_name(node) in (functions.ROW_MAKERS if after_from else functions.ALLOWED)
    if isinstance(node, exp.Table):
        parts = {key for key, value in node.args.items() if value}
        named = isinstance(node.this, exp.Identifier)
        return parts <= TABLE_PARTS and (named or (isinstance(node.this, exp.Anonymous) and not node.db))
    if isinstance(node, exp.Dot):
        # Elsewhere, `(x).f` and `schema.f(x)` call functions that are not on the list.
        return dialect in ("duckdb", "trino") and isinstance(node.expression, exp.Identifier | exp.Star)
    if isinstance(node, exp.DataType):
        return node.this != exp.DataType.Type.USERDEFINED
    if isinstance(node, exp.Var):
        return bool(WORDS.fullmatch(node.name))  # It is written out without quotes.
    return True


def _reason(node: exp.Expr, dialect: str) -> str:
    if isinstance(node, exp.Anonymous):
        message = _("The function %(name)s is not available here. Queries can only read this source's tables.")
        return message % {"name": node.name[:80]}
    words = node.sql(dialect, comments=False)[:80] or node.key
    return _("“%(sql)s” is not allowed. Queries can only read this source's tables.") % {"sql": words}
