"""Gathers all that shapes a query's rows: what it names, what filters that, and what made its results."""

from collections.abc import Mapping, Sequence

from analytics.sql.frames import Relation
from analytics.sql.interface import Scope
from analytics.sql.mentions import Mentions
from analytics.sql.names import Resolver
from analytics.sql.restrictions import Restriction
from knowledge.policy import ColumnRef
from sessions_store.results import Lineage, ResultColumn, ResultInfo


def trace(
    scope: Scope,
    resolver: Resolver,
    row_filters: Sequence[Restriction],
    locks: Sequence[Restriction],
    results: Mapping[str, ResultInfo],
) -> Lineage:
    """`locks` are those that reach a table of the query; `results` are those that it or they name."""
    tables = set(resolver.mentions.tables)
    read, counted = set(resolver.columns.read), set(resolver.columns.counted)
    # Row filters come second, as they also apply to the parents that locks bring in.
    for restrictions in (locks, row_filters):
        for restriction, table in [(r, table) for r in restrictions for table in tables]:
            route = restriction.route(table)
            for step in route.walk() if route else ():
                tables.add(step.table)
                read |= restriction.read
                for link, _parent in step.parents:
                    read |= {ColumnRef(link.table, name) for name in link.columns}
                    read |= {ColumnRef(link.parent, name) for name in link.parent_columns}
    read = {column for column in read if column.table not in results}
    counted = {column for column in counted if column.table not in results}
    applied = [lock.condition for lock in locks]
    for result in results.values():
        earlier = result.lineage
        tables |= set(earlier.tables)
        read |= set(earlier.columns) - set(earlier.counted)
        counted |= set(earlier.counted)
        applied += earlier.locks
    return Lineage(
        tables=tuple(sorted(tables)),
        columns=tuple(sorted(read | counted)),
        counted=tuple(sorted(counted - read)),
        results=tuple(resolver.mentions.results),
        locks=tuple(dict.fromkeys(applied)),
        policy=scope.policy,
        dialect=scope.dictionary.dialect,
        quotes=any(result.lineage.quotes for result in results.values()),
    )


def outputs(relation: Relation, mentions: Mentions) -> tuple[ResultColumn, ...]:
    """Empty where only the engine can tell which columns there are."""
    fields = () if relation.open else relation.fields
    return tuple(ResultColumn(f.name, "", f.origin, tuple(sorted(mentions.sources(f.inputs)))) for f in fields)
