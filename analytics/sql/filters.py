"""A query's own row conditions, which follow-ups carry."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, permutations

from sqlglot import exp

from analytics.sql.columns import origins
from analytics.sql.conditions import condition_columns
from analytics.sql.frames import field_of
from analytics.sql.guard import is_aggregate
from analytics.sql.interface import CheckedQuery
from analytics.sql.names import Resolver
from analytics.sql.reach import column_ref, links_of
from analytics.sql.syntax import conjuncts, identifier, own_columns, own_nodes, parse_expression, render, sources_of
from knowledge.dictionary import Condition
from knowledge.policy import ColumnRef
from sessions_store.results import ResultInfo


def row_filters(tree: exp.Expr, resolver: Resolver) -> tuple[Condition, ...]:
    """The conditions that all of the query's rows from a table meet, themselves or through the rows they refer to."""
    return _row_filters(tree, resolver, set())


def _row_filters(query: exp.Expr, resolver: Resolver, seen: set[int]) -> tuple[Condition, ...]:
    spine = list(_spine(query, resolver.cte_bodies, seen))
    by_scan: dict[int, list[Condition]] = defaultdict(list)
    for test in (test for select in spine if isinstance(select, exp.Select) for test in _tests(select)):
        own = _as_condition(test, resolver.dialect)
        for scan, condition in [own] if own else _on_parents(test, resolver, seen):
            by_scan[id(scan)].append(condition)
    scans = [(node.meta["table"], by_scan[id(node)]) for node in spine if "table" in node.meta]

    def holds_throughout(condition: Condition) -> bool:
        """A query that compares night with day reads the table twice, and is filtered to neither."""
        filtered = {table for table, met in scans if condition in met}
        return all(condition in met for table, met in scans if table in filtered)

    return tuple(filter(holds_throughout, dict.fromkeys(chain.from_iterable(by_scan.values()))))


def _on_parents(test: exp.Expr, resolver: Resolver, seen: set[int]) -> Iterator[tuple[exp.Table, Condition]]:
    """`customer_id IN (SELECT id FROM customers WHERE …)` filters orders as a join would, and so do = and EXISTS."""
    select = next((part.unnest() for part in test.iter_expressions() if isinstance(part, exp.Query)), None)
    if not (isinstance(select, exp.Select) and isinstance(test, exp.In | exp.EQ | exp.Exists)):
        return
    pairs: list[tuple[exp.Expr, exp.Expr]]
    if isinstance(test, exp.Exists):
        equal = (each.iter_expressions() for each in _tests(select) if isinstance(each, exp.EQ))
        pairs = [(outer, inner) for sides in equal for outer, inner in permutations(sides) if "owner" in outer.meta]
    else:
        pairs = [(outer, select.expressions[0].unalias()) for outer in test.iter_expressions()]
    links = links_of(resolver.mentions.scope.dictionary)
    for own, key in (map(field_of, pair) for pair in pairs):
        if own and own.origin and own.scan and key and key.origin and key.origin in links.ancestry(own.origin)[1:]:
            inside = _row_filters(select, resolver, seen)
            yield from ((own.scan, each) for each in inside if key.origin.table in links.below([each.table]))


def tested_columns(tree: exp.Expr) -> tuple[ColumnRef, ...]:
    tested: set[ColumnRef] = set()
    for test in tree.find_all(exp.Predicate, exp.RegexpLike, exp.Where):
        for part in conjuncts(test.this) if isinstance(test, exp.Where) else [test]:
            columns = own_columns(part)
            scans = {id(field.scan) for field in map(field_of, columns) if field}
            if len(scans) == 1 and not any(map(is_aggregate, own_nodes(part))):
                tested = tested.union(*map(origins, columns))
    return tuple(sorted(tested))


def dropped_filters(carried: Sequence[Condition], query: CheckedQuery) -> tuple[Condition, ...]:
    """Those that the query neither keeps, replaces, nor inherits from a lock or a result that it reads."""
    dictionary = query.scope.dictionary
    links = links_of(dictionary)

    def keys(condition: Condition) -> set[ColumnRef]:
        names = condition_columns(condition, dictionary.dialect)
        return {links.ancestry(column_ref(dictionary, condition.table, name))[-1] for name in names}

    def results_named(condition: Condition) -> set[str]:
        tables = parse_expression(condition.sql, dictionary.dialect).find_all(exp.Table)
        return {table.name.lower() for table in tables}

    covered = {links.ancestry(column)[-1] for column in query.tested}.union(*map(keys, query.lineage.locks))
    missing = [condition for condition in carried if not keys(condition) & covered]
    for result in _ancestors(query) if missing else ():
        inherited = set().union(*map(keys, result.filters))
        missing = [c for c in missing if not keys(c) & inherited and result.name not in results_named(c)]
        if not missing:
            break
    return tuple(missing)


def _ancestors(query: CheckedQuery) -> Iterator[ResultInfo]:
    names = list(query.lineage.results)
    for name in names:
        if result := query.scope.results.get(name):
            yield result
            names += [earlier for earlier in result.lineage.results if earlier not in names]


def _spine(node: exp.Expr, cte_bodies: Mapping[int, exp.Expr], seen: set[int]) -> Iterator[exp.Expr]:
    """The selects and tables whose rows flow into the output, and not merely into a test."""
    if id(node) in seen:
        return
    seen.add(id(node))
    yield node
    for source in sources_of(node, cte_bodies, filtering=False):
        yield from _spine(source, cte_bodies, seen)


def _tests(select: exp.Select) -> Iterator[exp.Expr]:
    for join in select.args.get("joins") or ():
        if join.args.get("on") and not join.side and join.kind != "ANTI":
            yield from conjuncts(join.args["on"])
    if where := select.args.get("where"):
        yield from conjuncts(where.this)


def _as_condition(test: exp.Expr, dialect: str) -> tuple[exp.Table, Condition] | None:
    """The test over one table's unqualified columns, if it can stand alone, with the scan that it filters."""
    fields = [field_of(column) for column in own_columns(test)]
    first = fields[0] if fields else None
    if not first or not first.origin or not first.scan:
        return None
    table = first.origin.table
    if not all(f and f.origin and f.origin.table == table and f.scan is first.scan for f in fields):
        return None
    inner = list(test.find_all(exp.Table))
    if not all("result" in scan.meta for scan in inner):
        return None
    scans = {id(first.scan), *map(id, inner)}
    nested = [field_of(column) for query in test.find_all(exp.Select) for column in query.find_all(exp.Column)]
    if any(f and f.scan and (f.scan is first.scan or id(f.scan) not in scans) for f in nested):
        return None
    copy = test.copy()
    for column, field in zip(own_columns(copy), fields, strict=True):
        if field and field.origin:
            column.set("this", identifier(field.origin.column, dialect))
            column.set("table", None)
    return first.scan, Condition(table, render(copy, dialect, copy=False))
