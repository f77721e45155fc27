"""A member's row filters and a session's locks, bound to the cards and followed down relationships."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.conditions import bind_condition, make_runnable
from analytics.sql.frames import field_of
from analytics.sql.interface import AmbiguousLock, Refusal, Scope
from analytics.sql.reach import Link, Links, links_of, links_under
from analytics.sql.syntax import render
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef
from sessions_store.results import ResultInfo

MASK = "***"


@dataclass(frozen=True)
class Route:
    """How a condition reaches a table: by tests on it, or through its parents."""

    table: str
    tests: tuple[str, ...] = ()
    parents: tuple[tuple[Link, "Route"], ...] = ()

    def walk(self) -> Iterator["Route"]:
        yield self
        for _link, parent in self.parents:
            yield from parent.walk()


class Restriction:
    """One row filter or lock."""

    def __init__(self, condition: Condition, scope: Scope, links: Links, masks: frozenset[ColumnRef]) -> None:
        self.condition = condition
        self.links = links
        self.dialect = scope.dictionary.dialect
        bound = bind_condition(condition, scope)
        self.reads_clock = make_runnable(bound, scope)
        self.read = bound.resolver.columns.read | bound.resolver.columns.counted
        self.results: dict[str, ResultInfo] = bound.resolver.mentions.results
        for column in list(bound.select.find_all(exp.Column)):
            if (field := field_of(column)) and field.inputs & masks:
                column.replace(masked(column.copy(), field.type))
        self.table, self.test = bound.table, bound.expression
        self.anchors = links.anchors(self.table, self.test, self.dialect)
        self.reached = links.below(self.anchors)

    def route(self, table: str, seen: frozenset[str] = frozenset()) -> Route | None:
        if table in self.anchors:
            return Route(table, tuple(render(test, self.dialect) for test in self.anchors[table]))
        seen |= {table}
        links = [k for k in self.links.up.get(table, ()) if k.parent in self.reached and k.parent not in seen]
        links = [link for link in links if link.name in self.condition.via] or links
        parents = tuple((link, route) for link in links if (route := self.route(link.parent, seen)))
        return self._choose(Route(table, parents=parents)) if parents else None

    def _choose(self, route: Route) -> Route:
        return route  # A row filter holds along every path.


class Lock(Restriction):
    def _choose(self, route: Route) -> Route:
        sure = tuple((link, parent) for link, parent in route.parents if link.confirmed)
        route = replace(route, parents=sure or route.parents)
        if len(route.parents) == 1:
            return route
        lock = self.condition
        names = [link.name for link, _parent in route.parents]
        message = _("The lock %(lock)s can reach %(table)s in more than one way: %(paths)s. Which is meant?")
        raise AmbiguousLock(
            message % {"lock": lock.sql, "table": route.table, "paths": ", ".join(names)},
            lock,
            tuple(replace(lock, via=(*lock.via, name)) for name in names),
        )


def row_filters_of(scope: Scope) -> list[Restriction]:
    dictionary, policy = scope.dictionary, scope.policy
    if not policy.row_filters:
        return []
    links = links_under(dictionary, policy)
    try:
        return [
            Restriction(condition, replace(scope, results={}), links, frozenset())
            for condition in policy.row_filters
            # A table that came after the pinned version matters only if something here refers to it.
            if dictionary.table(condition.table) or condition.table in links.down
        ]
    except Refusal:
        # Its text is the admin's, and may name values that this member must not see.
        message = _(
            "Your access to this source is limited by a row filter that does not fit this version of the "
            "data. Start a new session, or ask an admin to update the filter."
        )
        raise Refusal("policy", message) from None


def locks_of(scope: Scope, masks: frozenset[ColumnRef]) -> list[Lock]:
    locks = []
    for condition in scope.locks:
        try:
            locks.append(Lock(condition, scope, links_of(scope.dictionary), masks))
        except Refusal as fault:
            message = _("The lock %(lock)s cannot be applied, so nothing ran. Lift it to go on. %(reason)s")
            raise Refusal("bad_lock", message % {"lock": condition.sql, "reason": fault.message}) from None
    return locks


def masked(column: exp.Expr, type_name: str) -> exp.Expr:
    return exp.Literal.string(MASK) if type_name.startswith("VARCHAR") else blank(column)


def blank(column: exp.Expr) -> exp.Expr:
    """NULL of the column's own type, whatever the engine calls that type."""
    return exp.Case(ifs=[exp.If(this=exp.false(), true=column)])
