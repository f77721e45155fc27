"""The literal values of a query, and the tests in which they stand."""

from dataclasses import dataclass

from sqlglot import exp

from analytics.sql.syntax import function_name

SIGNS: dict[type[exp.Expr], str] = {
    exp.EQ: "=",
    exp.NEQ: "≠",
    exp.GT: ">",
    exp.GTE: "≥",
    exp.LT: "<",
    exp.LTE: "≤",
    exp.Like: "LIKE",
    exp.ILike: "LIKE",
}
MIRRORED = {">": "<", "<": ">", "≥": "≤", "≤": "≥"}


@dataclass(frozen=True)
class Test:
    """A comparison of something with one literal, or with a list of them."""

    node: exp.Expr
    subject: exp.Expr
    sign: str
    literals: tuple[exp.Expr, ...]

    @property
    def values(self) -> tuple[str, ...]:
        return tuple(map(value_of, self.literals))

    @property
    def is_text(self) -> bool:
        return self.literals[0].is_string

    @property
    def column(self) -> str:
        column = self.subject.find(exp.Column)
        return column.name if column else ""


def value_of(literal: exp.Expr) -> str:
    return f"-{literal.this.name}" if isinstance(literal, exp.Neg) else literal.name


def values_in(tree: exp.Expr) -> list[exp.Literal]:
    """The literals that could be data."""
    return [node for node in tree.find_all(exp.Literal) if not node.find_ancestor(exp.Interval, exp.DataType)]


def tests_of(tree: exp.Expr) -> list[Test]:
    return [test for node in tree.walk(bfs=False) for test in _tests_at(node)]


def join_alternatives(tree: exp.Expr) -> None:
    """Writes `x = 1 OR x = 2` as `x IN (1, 2)`, so that the values are seen as one list."""
    for node in [node for node in tree.find_all(exp.Or) if not isinstance(node.parent, exp.Or)]:
        parts = list(node.flatten())
        tests = [test for part in parts for test in _tests_at(part) if test.sign == "="]
        if len(tests) == len(parts) and all(test.subject == tests[0].subject for test in tests):
            node.replace(exp.In(this=tests[0].subject, expressions=[operand_of(test.literals[0]) for test in tests]))


def _tests_at(node: exp.Expr) -> list[Test]:
    if isinstance(node, exp.In):
        return _test(node, node.this, "IN", *node.expressions)
    if isinstance(node, exp.Between):
        return _test(node, node.this, "≥", node.args["low"]) + _test(node, node.this, "≤", node.args["high"])
    if sign := SIGNS.get(type(node)):
        left, right = node.this, node.expression
        return _test(node, left, sign, right) or _test(node, right, MIRRORED.get(sign, sign), left)
    return []


def _test(node: exp.Expr, subject: exp.Expr, sign: str, *operands: exp.Expr) -> list[Test]:
    literals = tuple(filter(None, map(_literal_in, operands)))
    is_uniform = len(literals) == len(operands) and len({literal.is_string for literal in literals}) == 1
    return [Test(node, subject, sign, literals)] if is_uniform and not _literal_in(subject) else []


def _literal_in(operand: exp.Expr) -> exp.Expr | None:
    while isinstance(operand, exp.Paren | exp.Cast) or function_name(operand) in ("lower", "upper"):
        operand = operand.expressions[0] if function_name(operand) else operand.this
    return operand if isinstance(operand, exp.Literal) or operand.is_number else None


def operand_of(literal: exp.Expr) -> exp.Expr:
    """The whole side of its test, with any cast around the literal."""
    while literal.parent and not isinstance(literal.parent, exp.Predicate):
        literal = literal.parent
    return literal
