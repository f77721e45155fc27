"""Checks a rule's SQL when it is saved, and whether a query computes the rule as it is defined."""

from collections.abc import Hashable
from datetime import UTC, datetime
from decimal import Decimal

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.checker import check
from analytics.sql.conditions import bind_condition, bind_expression, require_row_test
from analytics.sql.frames import Field, Relation, field_of, unknown_column, unknown_table
from analytics.sql.guard import is_aggregate
from analytics.sql.names import Resolver
from analytics.sql.reach import Links, links_of
from analytics.sql.syntax import conjuncts, function_name, parse_query, quoted, render
from analytics.sql.values import CheckedQuery, Refusal, Scope
from knowledge.dictionary import Condition, Dictionary, Rule, RuleKind

MIRRORED = {exp.LT: "gt", exp.LTE: "gte"}
UNORDERED = (exp.And, exp.Or, exp.Add, exp.EQ, exp.NEQ)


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
        _require_aggregate(bind_expression(rule.table, rule.sql, scope).expression)
    elif rule.kind == RuleKind.CONDITION:
        require_row_test(bind_expression(rule.table, rule.sql, scope))
        _require_columns(rule, [rule.stored_as.column] if rule.stored_as else [], dictionary)
    else:
        test = bind_condition(Condition(rule.table, rule.sql), scope).expression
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


def follows_rule(query: CheckedQuery, rule: Rule) -> bool:
    """True if the query computes the metric or condition as defined, or reads a result that did."""
    if rule.kind not in (RuleKind.METRIC, RuleKind.CONDITION):
        return True
    scope = query.scope
    if any(rule.name in scope.results[name].rules for name in query.lineage.results):
        return True
    tree = parse_query(query.sql, scope.dictionary.dialect)
    Resolver(scope).resolve(tree)
    locks = [bind_condition(lock, scope).expression for lock in query.lineage.locks if lock in scope.locks]
    shapes = _Shapes(links_of(scope.dictionary))
    present = {shapes.of(node) for root in (tree, *locks) for node in root.find_all(exp.Condition, exp.Filter)}
    for text in _spellings(rule, scope.dictionary.dialect):
        definition = bind_expression(rule.table, text, scope).expression
        if all(shapes.of(part) in present for part in conjuncts(definition)):
            return True
    return False


def _spellings(rule: Rule, dialect: str) -> list[str]:
    if not rule.stored_as:
        return [rule.sql]
    value = render(exp.Literal.string(rule.stored_as.value), dialect)
    return [rule.sql, f"{quoted(rule.stored_as.column, dialect)} = {value}"]


class _Shapes:
    """Equal for expressions that differ only in aliases, brackets, order of operands or guards against zero."""

    def __init__(self, links: Links) -> None:
        self.links = links
        self.numbers: dict[Hashable, int] = {}
        self.known: dict[int, tuple[exp.Expr, int]] = {}

    def of(self, node: exp.Expr) -> int:
        if id(node) not in self.known:
            shape = self._shape(self._essence(node))
            self.known[id(node)] = node, self.numbers.setdefault(shape, len(self.numbers))
        return self.known[id(node)][1]

    def _essence(self, node: exp.Expr) -> exp.Expr:
        field = field_of(node)
        if field and field.formula:
            return self._essence(field.formula)
        widens = isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.REAL_TYPES)
        if widens or isinstance(node, exp.Paren | exp.Filter):
            return self._essence(node.this)
        if function_name(node) == "nullif" and node.expressions and node.expressions[-1].name == "0":
            return self._essence(node.expressions[0])
        return node

    def _shape(self, node: exp.Expr) -> Hashable:
        if (field := field_of(node)) and field.origin:
            return self.links.ancestry(field.origin)[-1]
        if isinstance(node, exp.Literal):
            return node.name if node.is_string else Decimal(node.name.replace("_", ""))
        if isinstance(node, exp.Mul | exp.Div):
            return "product", *sorted(self._factors(node, 1))
        if isinstance(node, UNORDERED):
            return node.key, *sorted(map(self.of, node.flatten()))
        if type(node) in MIRRORED:
            return MIRRORED[type(node)], "", self.of(node.expression), self.of(node.this)
        if isinstance(node, exp.In):
            return "in", self.of(node.this), frozenset(map(self.of, node.iter_expressions()))
        own = node.this if isinstance(node.this, str) else node.this if isinstance(node, exp.Boolean) else ""
        negated = ("not",) if node.args.get("negate") else ()
        return node.key, str(own).lower(), *map(self.of, node.iter_expressions()), *negated

    def _factors(self, node: exp.Expr, power: int) -> list[tuple[int, int]]:
        node = self._essence(node)
        if isinstance(node, exp.Mul | exp.Div):
            right = -power if isinstance(node, exp.Div) else power
            return self._factors(node.this, power) + self._factors(node.expression, right)
        return [] if node.is_number and node.to_py() == 1 else [(power, self.of(node))]
