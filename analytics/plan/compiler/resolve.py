"""Checks a whole plan against a source, and finds a problem for each part that has one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from typing import Any

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.compiler.measures import refuse_double_counts, refuse_idle_shifts, root_of
from analytics.plan.compiler.parts import Parts, Resolution, require, require_count, without_repeats
from analytics.plan.compiler.resolved import Field, Measure, Position, Query, Resolved, Type, is_part, places, type_of
from analytics.plan.compiler.terms import Terms
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.document import check_size
from analytics.plan.edits import SLOTS, Slot, items
from analytics.plan.joins import Joins
from analytics.plan.naming import names

LONGEST_NAME_BYTES = 63


class Problems(PlanError):
    """All that was found. To a caller that wants just one, it is the first."""

    def __init__(self, found: list[PlanError]) -> None:
        super().__init__(found[0].code, found[0].message, found[0].part, found[0].path)
        self.found = found


def resolve(plan: a.Plan, context: PlanContext, keeps_clock: bool = False) -> tuple[Query, tuple[str, ...]]:
    """The query, and the rules that it uses. Raises `PlanError`."""
    check_size(plan)
    shared = Resolution(Terms(context), keeps_clock, _inner)
    return Resolver(plan, shared).query(), tuple(shared.rules)


def _inner(plan: a.Plan, shared: Resolution) -> Query:
    return Resolver(plan, shared).query()


class Resolver:
    def __init__(self, plan: a.Plan, shared: Resolution) -> None:
        self.plan = plan
        self.parts = Parts(plan, shared)
        self.problems: list[PlanError] = []

    def query(self) -> Query:
        plan, parts = self.plan, self.parts
        [parts.source] = self._each("source", parts.rows_from) or [None]
        self._stop_at_problems()
        parts.groups = self._each("by", parts.group)
        where = self._each("where", parts.row_test)
        parts.is_per_row = not plan.by
        show = self._each("show", lambda item: parts.value(a.bare(item)))
        having, order = self._each("having", parts.test), self._each("order", parts.sort)
        [limit] = self._each("limit", self._limit) or [None]
        self._stop_at_problems()
        casts = tuple(item.cast if isinstance(item, a.Named) else None for item in (*plan.by, *plan.show))
        query = Query(parts.source, where, parts.groups, show, having, order, limit, names=names(plan), casts=casts)
        with self._blaming(plan, "show"):
            self._check_names(query.names)
        with self._blaming(plan, "by"):
            query = replace(query, filled=self._filled())
        self._stop_at_problems()
        self._check_fit(query)
        self._stop_at_problems()
        return self._ordered(query)

    def _located(self, slot: Slot) -> Iterator[tuple[Any, str]]:
        is_single = slot in ("source", "limit")
        return ((item, slot if is_single else f"{slot}[{at}]") for at, item in enumerate(items(self.plan, slot)))

    def _each(self, slot: Slot, read: Callable[[Any], Resolved]) -> tuple[Resolved, ...]:
        found = []
        for item, path in self._located(slot):
            with self._blaming(item, path):
                found.append(read(item))
        return tuple(found)

    @contextmanager
    def _blaming(self, part: a.Node, path: str) -> Iterator[None]:
        try:
            yield
        except PlanError as problem:
            problem.part, problem.path = problem.part or part, path
            self.problems.append(problem)

    def _stop_at_problems(self) -> None:
        if self.problems:
            raise Problems(self.problems)

    def _limit(self, limit: a.Limit) -> a.Limit:
        require_count(limit.skip + 1)
        require_count(limit.skip if limit.count is None else limit.count)
        is_plain = limit.count is not None and not (limit.ties or limit.skip)
        require(is_plain or self.plan.order or self.plan.by, _("This limit needs an order."))
        return replace(limit, within=tuple(map(self.parts.value, limit.within)))

    def _filled(self) -> a.Bucket | None:
        asked = zip(self.plan.groups, self.parts.groups, strict=True)
        filled = [group for item, group in asked if isinstance(item, a.Bucket) and item.fill]
        require(len(filled) <= 1 and not any(map(is_part, filled)), _("Only one time axis can be filled."))
        return filled[0] if filled else None

    def _check_names(self, listed: tuple[str, ...]) -> None:
        require(listed, _("The plan shows nothing."))
        require(len(set(map(str.casefold, listed))) == len(listed), _("Two columns have one name."))
        given = (item.name for item in (*self.plan.by, *self.plan.show) if isinstance(item, a.Named))
        fit = all(0 < len(name.encode()) <= LONGEST_NAME_BYTES for name in given)
        require(fit, _("A column's name must have from 1 to %(most)s bytes.") % {"most": LONGEST_NAME_BYTES})

    def _check_fit(self, query: Query) -> None:
        """Each part was sound alone. It must also go with the rows and the groups of the others."""
        joins, roots = self.parts.joins, {measure.root for measure in query.measures}
        is_summary = bool(roots or query.by)
        with self._blaming(self.plan, "by" if query.by else "show"):
            roots = roots or {root_of(query, joins)}
        for slot in SLOTS[1:]:
            for part, (written, path) in zip(items(query, slot), self._located(slot), strict=True):
                with self._blaming(written, path):
                    if slot in ("where", "by") or not is_summary:
                        _require_reach(part, roots, joins, to_children=slot == "where")
                    else:
                        _require_grouped(part, query.groups)
                        refuse_double_counts(part, query.groups, self.parts.terms)
                        refuse_idle_shifts(part, query)

    def _ordered(self, query: Query) -> Query:
        """Groups break ties, and so do a list's columns if it is cut short, so that it has the same rows each time."""
        limit, asked = query.limit, query.order
        sortable = [value for value in query.show if type_of(value) != Type.UNKNOWN and places(value)]
        listed = (sortable if limit else sortable[:1]) if asked and not query.measures else []
        complete = without_repeats([*asked, *self._in_order(query.groups or listed)])
        query = replace(query, order=without_repeats([*self._in_order(limit.within if limit else ()), *complete]))
        if limit and limit.ties:
            rank: Any = "dense_rank" if limit.skip else "rank"
            return replace(query, position=Position(rank, None, asked or complete, limit.within))
        if limit and (limit.within or limit.count is None):
            return replace(query, position=Position("row_number", None, complete, limit.within))
        return query

    def _in_order(self, values: Sequence[Resolved]) -> list[a.Sort]:
        return [a.Sort(key) for value in values for key in (self.parts.in_own_order(value), value)]


def _require_reach(node: Resolved, roots: set[str], joins: Joins, to_children: bool) -> None:
    for root, place in product(roots, places(node)):
        is_child = not joins.reaches(root, [place]) and joins.anchors(root, [place])
        if not (to_children and is_child):
            joins.path(root, place)


def _require_grouped(node: Resolved, groups: Sequence[Resolved]) -> None:
    if node in groups or isinstance(node, Measure | a.Plan):
        return
    if isinstance(node, Field):
        message = _("%(name)s has many values in a group. Group by it, or take a measure of it.")
        raise PlanError("not_grouped", message % {"name": node.name})
    for child in a.children(node):
        _require_grouped(child, groups)
