"""Whose rows a measure runs over, so that no row is counted twice, and what it means to move one in time."""

from collections.abc import Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.compiler.resolved import (
    Field,
    Measure,
    Moved,
    Query,
    Resolved,
    Shift,
    Total,
    has,
    is_part,
    outside,
    places,
)
from analytics.plan.compiler.terms import Terms
from analytics.plan.context import PlanError
from analytics.plan.joins import Joins, Path, Place, key_repeats, no_table
from knowledge.dictionary import Thing

_UNMOVED_BY_REPEATS = ("min", "max", "distinct")
_FINER_THAN_WEEKS = ("minute", "hour", "day")


def measure_of(
    function: str,
    of: Resolved | None,
    where: tuple[Resolved, ...],
    owner: Place | None,
    read: list[Place],
    groups: Sequence[Resolved],
    terms: Terms,
) -> Measure:
    """`owner` is the table whose rows are meant, if that was said, and `read` holds the places of the values."""
    joins = terms.joins
    thing = None if owner else _thing_described(of, terms)
    owner = owner or (read[0] if len(read) == 1 else Place(joins.root(read)))
    root = joins.root([owner, *read, *places(*groups)])
    path = joins.path(root, owner)
    for place in read:
        joins.path(owner.start, place)
    if repeated := next((link for link in path if key_repeats(link, terms.dictionary)), None):
        message = _("Several rows of %(table)s have the same %(key)s, so they cannot be split by another table's rows.")
        raise PlanError("repeated_key", message % {"table": repeated.parent_table, "key": repeated.parent_column})
    key = thing.key if thing else path[-1].parent_columns if path else ()
    once = tuple(terms.column(owner, name) for name in key)
    if of is None and len(once) == 1:
        return Measure("distinct", once[0], root, where)
    if path and not read:  # A row that finds no parent is not one of the parent's.
        where = (*where, a.Not(a.Blank(once[0])))
    return Measure(function, of, root, where, () if function in _UNMOVED_BY_REPEATS else once)


def root_of(query: Query, joins: Joins) -> str:
    """The table whose rows a plan without measures reads."""
    own = [Place(query.source.name if isinstance(query.source, a.Table) else "")] if query.source else []
    if own and not query.by:
        return own[0].table
    if read := [*own, *(places(*query.parts) or places(*query.where))]:
        return joins.root(read)
    raise no_table()


def _thing_described(value: Resolved | None, terms: Terms) -> Thing | None:
    """The thing that has one of this value for all its rows, as an order has one freight for all its lines."""
    fields = [node for node in outside(value) if isinstance(node, Field)] if value else []
    card = terms.dictionary.table(fields[0].place.table) if len(places(*fields)) == 1 else None
    things = filter(None, (card.repeated_for(field.name) for field in fields)) if card else ()
    return next((thing for thing in things if all(field.name in thing.attributes for field in fields)), None)


def refuse_double_counts(node: Resolved, groups: Sequence[Resolved], terms: Terms) -> None:
    """A total may not stand in several groups. As a divisor it may, since rates are not added up."""
    if isinstance(node, a.Arithmetic) and node.operator == "/":
        refuse_double_counts(node.left, groups, terms)
        return
    if isinstance(node, Measure) and node.function == "sum" and node.once:
        fields = (field for group in groups for field in outside(group) if isinstance(field, Field))
        if finer := next((field for field in fields if not _is_determined(field, node, terms)), None):
            summed = next((part.name for part in outside(node) if isinstance(part, Field)), "")
            message = _("Split by %(group)s, the same %(summed)s would be counted more than once.")
            raise PlanError("double_count", message % {"summed": summed, "group": finer.name})
    for child in () if isinstance(node, Measure | a.Plan) else a.children(node):
        refuse_double_counts(child, groups, terms)


def _is_determined(field: Field, measure: Measure, terms: Terms) -> bool:
    """Whether the column has one value for each of the things that the measure takes once."""
    owner, key = measure.once[0].place, tuple(part.name for part in measure.once)
    to_owner, to_field = (terms.joins.path(measure.root, place) for place in (owner, field.place))
    if to_field[: len(to_owner)] != to_owner and _is_one_to_one(to_owner, key, terms):
        return True
    if to_field[: len(to_owner)] != to_owner:
        return to_field == to_owner[:-1] and field.name in to_owner[-1].columns
    thing = next((each for each in terms.table(owner.table).things if each.key == key and not each.is_row), None)
    onward = to_field[len(to_owner) :]
    return thing is None or {*(onward[0].columns if onward else [field.name])} <= {*thing.key, *thing.attributes}


def _is_one_to_one(path: Path, key: tuple[str, ...], terms: Terms) -> bool:
    """Whether at most one row refers to each of the things that have this key."""
    columns = (terms.table(link.table).column(link.column) for link in path)
    return key == path[-1].parent_columns and all(column and column.unique for column in columns)


def shifted(node: Resolved, shift: Shift) -> Resolved:
    """The measure, with each aggregate in it taken so much earlier."""
    if not any(isinstance(part, Measure | Total) for part in outside(node)):
        raise PlanError("incomplete_part", _("A measure is needed here."))

    def earlier(part: Resolved) -> Resolved:
        if isinstance(part, Measure):
            return replace(part, shifts=(*part.shifts, shift))
        if isinstance(part, Total):
            return replace(part, plan=replace(part.plan, show=tuple(map(earlier, part.plan.show))))
        return part if isinstance(part, a.Plan) else a.map_children(part, earlier)

    return earlier(node)


def moved(node: Resolved, shift: Shift) -> Resolved:
    """A condition or a group, as it applies to the rows of the earlier time."""
    if isinstance(node, a.During) and node.of == shift.time:
        return replace(node, periods=tuple(period.earlier(shift.count, shift.unit) for period in node.periods))
    if node == shift.time:
        return Moved(node, shift.count, shift.unit)
    if isinstance(node, a.Plan) or (isinstance(node, a.Bucket) and is_part(node)):
        return node
    if isinstance(node, Field) and node in outside(shift.time) and not has(shift.time, a.Lookup):
        message = _("To compare with an earlier time, test and group %(name)s as a time, by periods and buckets.")
        raise PlanError("nothing_to_shift", message % {"name": node.name})
    return a.map_children(node, lambda child: moved(child, shift))


def refuse_idle_shifts(node: Resolved, query: Query) -> None:
    """A shift that moves no period and no bucket would give the present value as the earlier one."""
    for measure in (part for part in outside(node) if isinstance(part, Measure)):
        timed = (*query.where, *query.by, *measure.where)
        if any([moved(part, shift) for part in timed] == list(timed) for shift in measure.shifts):
            message = _("To compare with an earlier time, the plan needs a period or a bucket of that time.")
            raise PlanError("nothing_to_shift", message)


def is_along_time(measure: Measure, groups: Sequence[Resolved]) -> bool:
    """Whether each group is compared with an earlier one, and not just the plan's period with an earlier period."""
    return any(moved(group, shift) != group for shift in measure.shifts for group in groups)


def has_its_day(shift: Shift, groups: Sequence[Resolved]) -> list[Resolved]:
    """Day by day, 31 January has no day a month later, and must not be added to 28 February."""
    by_day = any(g == shift.time or (isinstance(g, a.Bucket) and g.grain in _FINER_THAN_WEEKS) for g in groups)
    if not by_day or shift.unit in (*_FINER_THAN_WEEKS, "week"):
        return []
    later: Resolved = Moved(shift.time, shift.count, shift.unit)
    return [a.Compare(a.Bucket(later, "day_of_month"), "=", a.Bucket(shift.time, "day_of_month"))]
