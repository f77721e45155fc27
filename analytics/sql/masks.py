"""What a query does with masked columns, beyond showing them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.frames import Field, field_of
from analytics.sql.guard import is_aggregate
from analytics.sql.interface import CheckedQuery, Refusal
from analytics.sql.names import Resolver
from knowledge.policy import ColumnRef

TESTS = (exp.Predicate, exp.RegexpLike, exp.Where, exp.Case, exp.Window, exp.WithinGroup)


def refuse_joins_on_masks(tree: exp.Expr, resolver: Resolver, masks: frozenset[ColumnRef]) -> None:
    """All masked values look alike, so such a join would pair every row with every other, or with none."""
    keys = list(resolver.join_keys)
    for test in tree.find_all(exp.EQ) if masks else ():
        left, right = field_of(test.this), field_of(test.expression)
        keys += [left, right] if left and right else []
    for key in keys:
        if key.origin in masks:
            message = _("The column %(name)s is masked for you, so rows cannot be matched on it.")
            raise Refusal("policy", message % {"name": key.name})


def masks_computed_on(tree: exp.Expr, resolver: Resolver, masks: frozenset[ColumnRef]) -> set[ColumnRef]:
    """The masked columns that it tests, adds up, ranks by or groups by. Such an answer only looks like one."""
    if not masks:
        return set()

    def masked(field: Field | None) -> set[ColumnRef]:
        return resolver.mentions.sources(field.inputs if field else ()) & masks

    def masked_in(node: exp.Expr) -> set[ColumnRef]:
        return set().union(*(masked(field_of(column)) for column in node.find_all(exp.Column)))

    found = set().union(*(masked(field_of(c)) for c in tree.find_all(exp.Column) if _is_computed_on(c)))
    for select in tree.find_all(exp.Select):
        found = found.union(*map(masked_in, _first_sort_key(select)))
        keys = [masked_in(output) for output in _grouped_outputs(select)]
        found = found.union(*keys) if all(keys) else found
    return found


def require_no_computing_on_masks(query: CheckedQuery) -> None:
    if query.masks_computed_on:
        message = _("%(names)s is masked for you, so it cannot be tested, added up, ranked or grouped by.")
        raise Refusal("masked", message % {"names": ", ".join(query.masks_computed_on)})


def _is_computed_on(column: exp.Column) -> bool:
    field, node = field_of(column), column.parent
    while node and not isinstance(node, exp.Query):
        # A masked number is blank, which a formula can turn into a plausible 0.
        is_formula = isinstance(node, exp.Func | exp.Binary) and field and not field.type.startswith("VARCHAR")
        if isinstance(node, TESTS) or is_aggregate(node) or is_formula:
            return True
        node = node.parent
    return False


def _first_sort_key(select: exp.Select) -> Iterator[exp.Expr]:
    """Later keys only break ties."""
    if order := select.args.get("order"):
        key = order.expressions[0].this
        yield from select.expressions[int(key.name) - 1 :][:1] if key.is_int else [key]


def _grouped_outputs(select: exp.Select) -> list[exp.Expr]:
    """Beside another key, such as its id, a masked name does no harm."""
    group = select.args.get("group")
    if not group:
        return []
    outputs = [output for output in select.expressions if not any(map(is_aggregate, output.walk()))]
    return [*outputs, *(key for key in group.expressions if not key.is_int)]
