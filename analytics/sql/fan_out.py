"""Finds the sums, averages and counts that a join makes take some rows more than once."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.frames import Field, field_of
from analytics.sql.guard import group_aggregates
from analytics.sql.interface import Multiplied, Scope
from analytics.sql.names import Resolver
from analytics.sql.syntax import conjuncts, function_name, own_columns, render, sources_of
from knowledge.dictionary import TableCard

UNCHANGED_BY_REPEATS = {"any_value", "arbitrary", "approx_count_distinct", "approx_distinct", "bool_and", "bool_or"}


@dataclass(eq=False)
class Source:
    """A table, a stored result or a grouped subquery in a join."""

    name: str
    keys: list[set[Hashable]] | None  # The sets of columns that tell its rows apart. None: they are not known.
    spelling: dict[Hashable, str] = field(default_factory=dict)
    any_pair: bool = False  # Only single columns were measured, so any two may be a key.


Member = tuple[Source, Hashable]  # One column of one source.


def multiplied_aggregates(tree: exp.Expr, resolver: Resolver, scope: Scope) -> tuple[Multiplied, ...]:
    """Of a resolved query. Where the cards and the query leave it open, nothing is reported."""
    if not tree.find(exp.Join):
        return ()
    found: list[Multiplied] = []
    for select in tree.find_all(exp.Select):
        if calls := list(filter(_counts_repeats, group_aggregates(select))):
            joined = Joined(select, resolver, scope)
            found += filter(None, map(joined.multiplied, calls)) if joined.is_clear else ()
    return tuple(dict.fromkeys(found))


def describe_multiplied(found: Multiplied) -> str:
    words = {"aggregate": found.aggregate, "table": found.table, "other": found.other}
    if not found.columns:
        return _("%(aggregate)s takes each row of %(table)s once for every row of %(other)s.") % words
    message = _(
        "%(aggregate)s can take a row of %(table)s more than once, "
        "because several rows of %(other)s can have the same %(columns)s."
    )
    return message % (words | {"columns": ", ".join(found.columns)})


class Joined:
    """The sources of one SELECT, seen through subqueries that do not group, and what its tests equate."""

    def __init__(self, select: exp.Select, resolver: Resolver, scope: Scope) -> None:
        self.resolver, self.scope = resolver, scope
        self.sources: list[Source] = []
        self.owners: dict[int, Source] = {}  # By the id of each node that is, or is inside, a source.
        self.equal: list[tuple[Member, set[Member]]] = []  # A column, and those whose values fix it.
        self.ranged: set[Source] = set()  # Joined by a test other than equality.
        self.is_clear = True
        self._tests: list[exp.Expr] = []
        self._shared: list[Field] = []
        self._add(select, is_top=True)
        for test in self._tests:
            self._read_test(test)
        for left in self._shared:
            namesakes = [right for right in self._shared if right.name.casefold() == left.name.casefold()]
            for right in namesakes:
                self._equate(self._member(left), [self._member(right)])
        self.grouped = {member for key in _group_keys(select) if (member := self._member(field_of(key)))}

    def multiplied(self, call: exp.Expr) -> Multiplied | None:
        read = {member[0] for column in own_columns(call) for member in self._members(column)}
        # COUNT(*) counts the rows of the finest source, if there is one.
        starts = [read] if read else [{source} for source in self.sources]
        loose = [[source for source in self.sources if source not in self._fixed_by(start)] for start in starts]
        if not loose or not all(loose):
            return None
        start, others = min(zip(starts, loose, strict=True), key=lambda each: len(each[1]))
        fixed = self._fixed_by(start)
        on = {other: self._known_columns(other, fixed) - self._known_columns(other, set()) for other in others}
        other = max(others, key=lambda each: bool(on[each]))
        table = next(source for source in self.sources if source in start)
        columns = tuple(sorted(other.spelling.get(column, str(column)) for column in on[other]))
        return Multiplied(render(call, self.resolver.dialect), table.name, other.name, columns)

    def _fixed_by(self, start: set[Source]) -> set[Source]:
        """The sources that have at most one row for each row of these."""
        fixed = start | {source for source in self.sources if source.keys is None} | self.ranged
        while more := {source for source in self.sources if source not in fixed and self._is_fixed(source, fixed)}:
            fixed |= more
        return fixed

    def _is_fixed(self, source: Source, fixed: set[Source]) -> bool:
        known = self._known_columns(source, fixed)
        return any(key <= known for key in source.keys or ()) or (source.any_pair and len(known) > 1)

    def _known_columns(self, source: Source, fixed: set[Source]) -> set[Hashable]:
        known = set(self.grouped)

        def are_known(members: set[Member]) -> bool:
            return all(member in known or member[0] in fixed for member in members)

        while more := {member for member, given in self.equal if member not in known and are_known(given)}:
            known |= more
        return {column for owner, column in known if owner is source}

    def _add(self, node: exp.Expr, is_top: bool = False) -> None:
        if id(node) in self.owners:  # A CTE that is read twice has one set of columns for both readings.
            self.is_clear = False
        elif source := None if is_top else self._source(node):
            self.sources.append(source)
            inside = [node] if isinstance(node, exp.Table) else self._inside(node)
            self.owners |= {id(each): source for each in inside}
            for join in node.args.get("joins") or () if isinstance(node, exp.Table) else ():
                self._add(join.this)
        else:
            for inner in sources_of(node, self.resolver.cte_bodies, filtering=False):
                self._add(inner)
            self._tests += conjuncts(node.args["where"].this) if node.args.get("where") else ()
        if is_top or isinstance(node, exp.Table) or id(node) not in self.owners:
            for join in node.args.get("joins") or ():
                self._tests += conjuncts(join.args["on"]) if join.args.get("on") else ()
                self._shared += join.meta.get("keys", ())
                self.is_clear &= join.method not in ("ASOF", "POSITIONAL")

    def _inside(self, node: exp.Expr) -> Iterator[exp.Expr]:
        pending, seen = [node], {id(node)}
        while pending:
            for each in pending.pop().walk():
                yield each
                if (body := self.resolver.cte_bodies.get(id(each))) and id(body) not in seen:
                    seen.add(id(body))
                    pending.append(body)

    def _source(self, node: exp.Expr) -> Source | None:
        """None for a subquery or CTE that only passes on the rows of its own sources."""
        if card := self.scope.dictionary.table(node.meta.get("table", "")):
            keys = _table_keys(card)
            return Source(card.name, keys, any_pair=not keys)
        if name := node.meta.get("result"):
            return self._result(name)
        if isinstance(node, exp.Select):
            return self._subquery(node)
        passes_on = isinstance(node, exp.Subquery) or id(node) in self.resolver.cte_bodies
        return None if passes_on and not node.args.get("pivots") else Source(node.alias, None)

    def _result(self, name: str) -> Source:
        """Its first rows show which columns repeat. Any other set of columns may be a key."""
        result = self.scope.results[name]
        names = [column.name for column in result.columns]
        repeats = [len({repr(row[at]) for row in result.sample}) < len(result.sample) for at in range(len(names))]
        keys: list[set[Hashable]] = [{column} for column, repeated in zip(names, repeats, strict=True) if not repeated]
        return Source(name, [set()] if result.row_count <= 1 else keys, any_pair=True)

    def _subquery(self, select: exp.Select) -> Source | None:
        name = select.parent.alias if select.parent else ""
        if any(select.args.get(clause) for clause in ("limit", "qualify", "distinct")) or select.find(exp.Window):
            return Source(name, None)
        if not select.args.get("group") and not group_aggregates(select):
            return None
        keys = {_identity(field_of(key)) or id(key): key.name for key in _group_keys(select)}
        is_plain = all(map(field_of, _group_keys(select))) and not (select.args.get("group") and not keys)
        return Source(name, [set(keys)] if is_plain else None, keys)

    def _member(self, column: Field | None) -> Member | None:
        source = column and self.owners.get(id(column.scan or column.formula))
        return (source, _identity(column)) if source else None

    def _members(self, node: exp.Expr) -> Iterator[Member]:
        column = field_of(node)
        if member := self._member(column):
            yield member
        elif column and column.formula:
            for inner in own_columns(column.formula):
                yield from self._members(inner)

    def _read_test(self, test: exp.Expr) -> None:
        if isinstance(test, exp.EQ | exp.NullSafeEQ):
            left, right = ([m for c in own_columns(side) for m in self._members(c)] for side in test.iter_expressions())
            for own, other in ((left, right), (right, left)):
                self._equate(own[0] if len(own) == 1 else None, list(other))
            if len(left) <= 1 and len(right) <= 1:
                return
        sources = {member[0] for column in own_columns(test) for member in self._members(column)}
        equated = {member[0] for member, given in self.equal if given}
        if len(sources) > 1 and not sources <= equated:
            self.ranged |= sources

    def _equate(self, member: Member | None, given: list[Member | None]) -> None:
        if member and member not in given:
            self.equal.append((member, set(filter(None, given))))


def _identity(column: Field | None) -> Hashable:
    """The same for a column under any alias."""
    if column is None:
        return None
    return next(iter(column.inputs)).column if column.scan and column.inputs else id(column.formula)


def _table_keys(card: TableCard) -> list[set[Hashable]]:
    keys: list[set[Hashable]] = [{column.name} for column in card.columns if column.unique]
    only = card.column(card.primary_key[0]) if len(card.primary_key) == 1 else None
    if card.primary_key and not (only and only.distinct_count and not only.unique):
        keys.append(set(card.primary_key))
    if card.row_count is not None and card.row_count <= 1:
        keys.append(set())
    return keys


def _group_keys(select: exp.Select) -> list[exp.Expr]:
    group = select.args.get("group")
    outputs = [output.unalias() for output in select.expressions]
    if group and group.args.get("all"):
        return [output for output in outputs if field_of(output)]
    keys = group.expressions if group else []
    return [outputs[int(key.name) - 1] if key.is_int and 0 < int(key.name) <= len(outputs) else key for key in keys]


def _counts_repeats(call: exp.Expr) -> bool:
    if isinstance(call, exp.Min | exp.Max | exp.ArgMin | exp.ArgMax) or call.find(exp.Distinct):
        return False
    return function_name(call) not in UNCHANGED_BY_REPEATS | {"min", "max", "first", "last"}
