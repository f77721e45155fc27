"""The plan of a query that a model or an analyst wrote, where there is one that means exactly the same."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sqlglot import exp

from analytics.plan import algebra as a
from analytics.plan.compiler import validate
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.joins import Path, Place, joins_of, key_repeats, link_name
from analytics.plan.lifting.values import Inexact, Scope, Values, require
from analytics.plan.naming import names
from analytics.sql import Refusal
from analytics.sql.syntax import conjuncts, own_columns, parse_expression, shared_query
from knowledge.dictionary import Relationship

_CLAUSES = {"expressions", "from_", "joins", "where", "group", "having", "qualify", "order", "limit", "offset"}
_REJECTS_BLANKS = (a.Compare, a.Between, a.Among, a.Contains, a.During, a.In)

# The trees are shared, and never changed.
_expression = lru_cache(maxsize=1024)(parse_expression)


def from_sql(sql: str, context: PlanContext, column_names: Sequence[str] = ()) -> a.Plan | None:
    """`column_names` are those that the engine gave its rows. Where it divides by zero, the plan has a blank."""
    try:
        plan = Select(shared_query(sql, context.dictionary.dialect), context, {}).plan(column_names)
    except (Inexact, Refusal, PlanError, RecursionError):
        return None
    return None if validate(plan, context) else plan


def lift_fragment(node: a.Sql, context: PlanContext, is_test: bool) -> Any:
    """The value or the condition that the text stands for, if other nodes can say it. It is for wording only."""
    try:
        card = context.dictionary.table(node.table)
        values = Values(Scope({node.table.casefold(): Place(card.name if card else "")}), context, _no_subquery)
        values.is_strict = False
        tree = _expression(node.sql, context.dictionary.dialect)
        lifted = values.test(tree) if is_test else values.value(tree)
    except (Inexact, Refusal, RecursionError):
        return None
    return None if any(a.find(lifted, a.Sql)) else lifted


def columns_named(node: a.Sql, context: PlanContext) -> list[a.Column]:
    try:
        columns = own_columns(_expression(node.sql, context.dictionary.dialect))
    except Refusal:
        return []
    return list(dict.fromkeys(a.Column(node.table, column.name) for column in columns))


def _no_subquery(query: exp.Expr) -> a.Plan:
    raise Inexact


class Select:
    def __init__(self, tree: exp.Expr, context: PlanContext, ctes: dict[str, Callable[[], a.Plan]]) -> None:
        self.tree, self.context, self.ctes = tree.unnest(), context, dict(ctes)
        self.source: a.Source
        self.matched: list[a.Column] = []  # The keys of the parents that an inner join demands.
        require(isinstance(self.tree, exp.Select) and tree.args.get("order") in (None, self.tree.args.get("order")))
        require({name for name, part in self.tree.args.items() if part} <= {*_CLAUSES, "with_", "distinct"})
        for cte in self.tree.args["with_"].expressions if self.tree.args.get("with_") else ():
            require(not (cte.alias_column_names or self.tree.args["with_"].recursive))
            self.ctes[cte.alias.casefold()] = Select(cte.this, context, self.ctes).plan
        self.values = Values(self._scope(), context, lambda query: Select(query, context, self.ctes).plan())

    # What it reads

    def _scope(self) -> Scope:
        require(self.tree.args.get("from_"))
        first, joins = self.tree.args["from_"].this, self.tree.args.get("joins") or []
        alias = first.alias_or_name.casefold()
        require(not first.alias_column_names and {k for k, v in first.args.items() if v} <= {"this", "alias"})
        if isinstance(first, exp.Subquery) or first.name.casefold() in self.ctes:
            inner = self.ctes.get(first.name.casefold()) if isinstance(first, exp.Table) else None
            self.source = inner() if inner else Select(first.this, self.context, self.ctes).plan()
            require(not joins)
            return Scope({alias: Place("")}, names(self.source))
        if not self.context.dictionary.table(first.name) and (result := self.context.results.get(first.name.lower())):
            require(not joins)
            self.source = a.Result(result.name)
            return Scope({alias: Place("")}, tuple(column.name for column in result.columns))
        return self._joined(first, joins)

    def _joined(self, first: exp.Expr, joins: list[exp.Join]) -> Scope:
        """Joins must follow links, all leading away from one table, so that there is one row for each of its rows."""
        tables = {first.alias_or_name.casefold(): self._table(first)}
        parents: dict[str, tuple[str, Relationship, bool]] = {}
        for join in joins:
            alias, is_outer = join.this.alias_or_name.casefold(), join.side == "LEFT"
            require(alias not in tables and join.side in ("", "LEFT") and join.kind in ("", "INNER", "OUTER"))
            require(not join.method)
            tables[alias] = self._table(join.this)
            child, parent, link = self._link(join, alias, tables)
            require(parent not in parents and not key_repeats(link, self.context.dictionary))
            require(parent == alias or not is_outer)
            parents[parent] = (child, link, is_outer)
        [root] = tables.keys() - parents.keys()
        self.source = a.Table(tables[root])
        places = {alias: self._place(alias, tables, parents) for alias in tables}
        for alias, (child, link, is_outer) in parents.items():
            if not is_outer and not (link.matches_all and child == root):
                self.matched.append(
                    a.Column(link.parent_table, link.parent_column, tuple(map(link_name, places[alias].via)))
                )
        return Scope(
            {root: places[root]} | places, shared={c.name.casefold() for j in joins for c in j.args.get("using") or ()}
        )

    def _table(self, node: exp.Expr) -> str:
        is_plain = isinstance(node, exp.Table) and {key for key, part in node.args.items() if part} <= {"this", "alias"}
        card = self.context.dictionary.table(node.name)
        if not card or not is_plain or node.alias_column_names or node.name.casefold() in self.ctes:
            raise Inexact
        return card.name

    def _link(self, join: exp.Join, alias: str, tables: dict[str, str]) -> tuple[str, str, Relationship]:
        scope = Scope({name: Place(table) for name, table in tables.items()})
        earlier = Scope({name: place for name, place in scope.places.items() if name != alias})
        dictionary, pairs = self.context.dictionary, set()
        for name in (column.name for column in join.args.get("using") or ()):
            pairs.add(frozenset({(earlier.owner("", name, dictionary), name.casefold()), (alias, name.casefold())}))
        for test in conjuncts(join.args["on"]) if join.args.get("on") else ():
            sides = [test.this, test.expression] if isinstance(test, exp.EQ) else []
            require(sides and all(isinstance(side, exp.Column) for side in sides))
            pairs.add(
                frozenset((scope.owner(side.table, side.name, dictionary), side.name.casefold()) for side in sides)
            )
        for other in earlier.places:
            for child, parent in ((other, alias), (alias, other)):
                for link in dictionary.links_from(tables[child]):
                    keys = {frozenset({(child, own.casefold()), (parent, key.casefold())}) for own, key in link.pairs}
                    if link.parent_table == tables[parent] and keys == pairs:
                        return child, parent, link
        raise Inexact

    def _place(self, alias: str, tables: dict[str, str], parents: dict[str, tuple[str, Relationship, bool]]) -> Place:
        """It names the links only where the compiler would not take them anyway."""
        table = tables[alias]
        path: Path = ()
        while alias in parents:
            alias, link, _is_outer = parents[alias]
            path = (link, *path)
        joins = joins_of(self.context.dictionary)
        if joins.above(tables[alias]).get(table) == [path]:
            return Place(table)
        require(all(joins.named[link_name(link).casefold()] == link for link in path))
        return Place(table, path)

    # What it does with the rows

    def plan(self, column_names: Sequence[str] = ()) -> a.Plan:
        tree, values = self.tree, self.values
        outputs = [output for item in tree.expressions for output in self._outputs(item)]
        require(len(column_names) in (0, len(outputs)))
        for number, name in enumerate(column_names):
            outputs[number] = replace(outputs[number], name=name)
        self.outputs = outputs
        values.aliases = {output.name.casefold(): output.of for output in outputs}
        where = self._where()
        having, qualify = (values.tests(tree.args[c].this) if tree.args.get(c) else () for c in ("having", "qualify"))
        order = tuple(map(self._sort, tree.args["order"].expressions)) if tree.args.get("order") else ()
        plan = a.Plan(self.source, where, (), tuple(outputs), (*having, *qualify), order, self._limit())
        has_windows = any(
            isinstance(n, a.Window) for part in (*outputs, *qualify, *order) for n in a.walk(part, a.Plan)
        )
        require(not (has_windows and (having or tree.args.get("distinct"))))  # SQL's windows come after HAVING.
        groups = self._groups(outputs)
        require(not groups or order or not plan.limit)
        return _tidy(self._grouped(plan, groups) if groups else plan)

    def _outputs(self, item: exp.Expr) -> list[a.Named]:
        if item.is_star:
            star = item if isinstance(item, exp.Star) else item.this
            require(len(self.values.scope.places) == 1 and not any(star.args.values()))
            return [a.Named(column.name, column) for column in self.values.scope.all_columns(self.context.dictionary)]
        value = self.values.value(item.unalias())
        name = item.alias or (value.name if isinstance(value, a.Column | a.Output) else "")
        is_wordy = item.alias and any(isinstance(node, a.Sql | a.Case) for node in a.walk(value))
        return [a.Named(name, value, name.replace("_", " ") if is_wordy else "", self.values.cast_of(item.unalias()))]

    def _where(self) -> tuple[a.Filter, ...]:
        where = self.values.tests(self.tree.args["where"].this) if self.tree.args.get("where") else ()
        tested = {
            (node.table, node.via)
            for test in where
            if isinstance(test, _REJECTS_BLANKS)
            for node in a.children(test)
            if isinstance(node, a.Column)
        }
        return (*where, *(a.Not(a.Blank(key)) for key in self.matched if (key.table, key.via) not in tested))

    def _named_output(self, node: exp.Expr) -> a.Expr | None:
        if node.is_int:
            require(0 < node.to_py() <= len(self.outputs))
            return self.outputs[node.to_py() - 1].of
        return None

    def _sort(self, key: exp.Ordered) -> a.Sort:
        is_alias = isinstance(key.this, exp.Column) and not key.this.table
        by = self._named_output(key.this) or (is_alias and self.values.aliases.get(key.this.name.casefold()))
        return self.values.sort(key, by or self.values.value(key.this))

    def _limit(self) -> a.Limit | None:
        limit, offset = (self.tree.args.get(clause) for clause in ("limit", "offset"))
        if not (limit or offset):
            return None
        require(isinstance(limit, exp.Limit) and not limit.args.get("limit_options"))
        require(all(clause.expression.is_int for clause in (limit, offset) if clause))
        return a.Limit(limit.expression.to_py(), skip=offset.expression.to_py() if offset else 0)  # type: ignore[union-attr]

    def _groups(self, outputs: list[a.Named]) -> list[a.Expr]:
        group, distinct = self.tree.args.get("group"), self.tree.args.get("distinct")
        plain = [output.of for output in outputs if not self.values.summarises(output.of)]
        if distinct:
            require(not (group or distinct.args.get("on")) and len(plain) == len(outputs))
            return plain
        if not group:
            return []
        require({key for key, part in group.args.items() if part} in ({"expressions"}, {"all"}))
        named = [self._named_output(key) or self.values.value(key) for key in group.expressions]
        return list(dict.fromkeys(named or plain))

    def _grouped(self, plan: a.Plan, groups: list[a.Expr]) -> a.Plan:
        """A plan's groups are its first columns. Where the query's are not, another plan picks from them."""
        if set(plan.columns[: len(groups)]) == set(groups):
            return replace(plan, by=plan.show[: len(groups)], show=plan.show[len(groups) :])
        needed = dict.fromkeys((*plan.columns, *(sort.by for sort in plan.order)))
        inner = replace(plan, by=tuple(groups), show=tuple(value for value in needed if value not in groups))
        output = dict(zip(inner.columns, map(a.Output, names(inner)), strict=True))
        return a.Plan(
            _tidy(replace(inner, order=(), limit=None)),
            show=tuple(replace(named, of=output[named.of]) for named in self.outputs),
            order=tuple(replace(sort, by=output[sort.by]) for sort in plan.order),
            limit=plan.limit,
        )


def _tidy(plan: a.Plan) -> a.Plan:
    """Without the names, and the source, that go without saying."""

    def plain(item: a.Item) -> a.Item:
        if not isinstance(item, a.Named):
            return item
        [usual] = names(a.Plan(show=(item.of,)))
        if item.label or item.cast:
            return replace(item, name=item.name or usual)
        return item.of if item.name in ("", usual) else item

    measured = any(isinstance(node, a.Aggregate) for value in plan.columns for node in a.walk(value, a.Plan))
    source = None if measured and isinstance(plan.source, a.Table) else plan.source
    return replace(plan, source=source, by=tuple(map(plain, plan.by)), show=tuple(map(plain, plan.show)))
