"""Numbers resolved expressions, so that two ways of writing one formula get the same number."""

from collections import Counter
from collections.abc import Hashable
from decimal import Decimal

from sqlglot import exp

from analytics.sql.frames import field_of
from analytics.sql.reach import Links
from analytics.sql.syntax import function_name

MIRRORED: dict[type[exp.Expr], str] = {exp.LT: "gt", exp.LTE: "gte"}
UNORDERED = (exp.And, exp.Or, exp.Add, exp.EQ, exp.NEQ)


class Shapes:
    """Aliases, brackets, the order of operands, casts to fractions and guards against zero do not count."""

    def __init__(self, links: Links) -> None:
        self._links = links
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[int, tuple[exp.Expr, int]] = {}  # Holding the node keeps its id from reuse.
        self._products: dict[int, Counter[int]] = {}

    def of(self, node: exp.Expr) -> int:
        node = _essence(node)
        if id(node) not in self._known:
            self._known[id(node)] = node, self._number(self._shape(node))
        return self._known[id(node)][1]

    def within(self, root: exp.Expr) -> set[int]:
        """The numbers of all the expressions in a tree, the two ends of each BETWEEN among them."""
        found = {self.of(node) for node in root.find_all(exp.Condition, exp.Filter)}
        return found.union(*map(self.parts, root.find_all(exp.Between)))

    def parts(self, node: exp.Expr) -> set[int]:
        """The numbers of the tests that must all hold."""
        node = _essence(node)
        if isinstance(node, exp.And):
            return set().union(*map(self.parts, node.flatten()))
        if isinstance(node, exp.Between):
            low, value, high = (self.of(node.args[key]) for key in ("low", "this", "high"))
            return {self._number(("gte", "", value, low)), self._number(("gte", "", high, value))}
        return {self.of(node)}

    def _number(self, shape: Hashable) -> int:
        return self._numbers.setdefault(shape, len(self._numbers))

    def _shape(self, node: exp.Expr) -> Hashable:
        if (field := field_of(node)) and field.origin:
            return self._links.ancestry(field.origin)[-1]
        if node.is_number:
            return "number", Decimal(node.to_py())
        if isinstance(node, exp.Mul | exp.Div):
            return frozenset(power for power in self._powers(node).items() if power[1])
        if isinstance(node, UNORDERED):
            return node.key, *sorted(map(self.of, node.flatten()))
        if type(node) in MIRRORED:
            return MIRRORED[type(node)], "", self.of(node.expression), self.of(node.this)
        if isinstance(node, exp.In):
            return "in", self.of(node.this), frozenset(map(self.of, node.iter_expressions()))
        own = "" if node.this is None or isinstance(node.this, exp.Expr) else str(node.this)
        key = f"not {node.key}" if node.args.get("negate") else node.key
        return key, own if node.is_string else own.lower(), *map(self.of, node.iter_expressions())

    def _powers(self, node: exp.Expr) -> Counter[int]:
        """A product's factors, each with its exponent."""
        node = _essence(node)
        if not isinstance(node, exp.Mul | exp.Div):
            return Counter() if node.is_number and node.to_py() == 1 else Counter([self.of(node)])
        if id(node) not in self._products:
            powers = Counter(self._powers(node.this))
            (powers.subtract if isinstance(node, exp.Div) else powers.update)(self._powers(node.expression))
            self._products[id(node)] = powers
        return self._products[id(node)]


def _essence(node: exp.Expr) -> exp.Expr:
    while True:
        field = field_of(node)
        to_fraction = isinstance(node, exp.Cast) and node.to.is_type(*exp.DataType.REAL_TYPES)
        if field and field.formula:
            node = field.formula
        elif to_fraction or isinstance(node, exp.Paren | exp.Filter):
            node = node.this
        elif function_name(node) == "nullif" and [value.name for value in node.expressions[1:]] == ["0"]:
            node = node.expressions[0]
        else:
            return node
