"""Resolves a query's tables and columns against the cards, and traces where each output comes from."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql import stars
from analytics.sql.columns import ColumnBinder, spreads
from analytics.sql.frames import Field, Frame, Relation, field_of, inputs_of
from analytics.sql.interface import Refusal, Scope
from analytics.sql.mentions import Mentions
from analytics.sql.syntax import function_name
from analytics.sql.tokens import MAX_SOURCES, too_large
from knowledge.policy import ColumnRef

# What each kind of node resolves by itself. Anything else in it is an expression over its rows.
STRUCTURE = {"this", "expression", "expressions", "with_", "from_", "joins", "alias", "pivots"}
MAX_COLUMNS = 5_000


@dataclass(frozen=True)
class Cte:
    name: str
    relation: Relation
    body: exp.Expr


Ctes = Mapping[str, Cte]


class Resolver:
    """One pass over one tree. A column that `*` merely passes along is not read until something uses it."""

    def __init__(self, scope: Scope) -> None:
        self.dialect = scope.dictionary.dialect
        self.mentions = Mentions(scope)
        self.columns = ColumnBinder(self.dialect)
        self.cte_bodies: dict[int, exp.Expr] = {}  # By the id of the node that names the CTE.
        self.cte_names: list[str] = []
        self.join_keys: list[Field] = []  # Of USING and NATURAL.

    def resolve(self, tree: exp.Expr) -> Relation:
        output = self._query(tree, None, {})
        self.columns.use(output.fields)
        return output

    def _bind(self, node: exp.Expr, frame: Frame, ctes: Ctes) -> frozenset[ColumnRef]:
        return self.columns.bind(node, frame, lambda query: self._query(query, frame, ctes).fields)

    def _bind_clauses(self, node: exp.Expr, frame: Frame, ctes: Ctes) -> None:
        for child in list(node.iter_expressions()):
            if child.arg_key not in STRUCTURE:
                self._bind(child, frame, ctes)

    def _query(self, node: exp.Expr, outer: Frame | None, ctes: Ctes) -> Relation:
        ctes = self._with(node, outer, ctes)
        if isinstance(node, exp.Select):
            return self._select(node, outer, ctes)
        if isinstance(node, exp.SetOperation):
            return self._combine(node, self._query(node.this, outer, ctes), outer, ctes)
        if isinstance(node, exp.Subquery):
            return self._ordered(node, self._query(node.this, outer, ctes), outer, ctes)
        if isinstance(node, exp.Values):
            return self._values(node, Frame(outer), ctes)
        if isinstance(node, exp.Pivot | exp.Table):
            frame = Frame(outer)
            self._source(node.this if isinstance(node, exp.Pivot) else node, frame, ctes)
            rows = frame.rows()
            return self._pivot(node, rows, outer, ctes) if isinstance(node, exp.Pivot) else rows
        raise Refusal("not_a_query", _("Only a SELECT query can run here."))

    def _with(self, node: exp.Expr, outer: Frame | None, ctes: Ctes) -> Ctes:
        clause = node.args.get("with_")
        for cte in clause.expressions if clause else ():
            name, body, key = f"_cte_{len(self.cte_names) + 1}", cte.this.unnest(), cte.alias.casefold()
            self.cte_names.append(name)
            self.mentions.renames.append((cte.args["alias"], name))
            if clause and clause.recursive and isinstance(body, exp.Union):
                inner = self._with(body, outer, ctes)
                seed = self._query(body.this, outer, inner)
                own = Cte(name, self._blurred(self._renamed(seed, cte)), body.this)
                relation = self._combine(body, seed, outer, {**inner, key: own})
                relation = self._blurred(relation)
            else:
                relation = self._query(cte.this, outer, ctes)
            ctes = {**ctes, key: Cte(name, self._renamed(relation, cte), body)}
        return ctes

    def _blurred(self, relation: Relation) -> Relation:
        """The relation as if each of its columns were computed from all of them."""
        inputs = self.columns.use(relation.fields)
        return replace(relation, fields=tuple(Field(column.name, inputs) for column in relation.fields))

    def _select(self, node: exp.Select, outer: Frame | None, ctes: Ctes) -> Relation:
        frame = Frame(outer, select=node)
        if source := node.args.get("from_"):
            self._source(source.this, frame, ctes)
        self._joins(node, frame, ctes)
        fields: list[Field] = []
        unnamed = False
        for item in node.expressions:
            part = self._output(item, frame, ctes)
            fields += part.fields
            unnamed |= part.open
            if len(fields) > MAX_COLUMNS:
                raise too_large(_("columns"), MAX_COLUMNS)
        self._bind_clauses(node, frame, ctes)
        if unnamed or _compares_whole_rows(node):
            self.columns.use(fields)
        return Relation(tuple(fields), open=unnamed)

    def _output(self, item: exp.Expr, frame: Frame, ctes: Ctes) -> Relation:
        if stars.is_star(item):
            return stars.expand(item, frame, lambda value: self._bind(value, frame, ctes))
        inputs = self._bind(item.unalias(), frame, ctes)
        value = item.unalias().unnest()
        source = field_of(value)
        column = source or Field(value.name if isinstance(value, exp.Column) else "", inputs, formula=value)
        if isinstance(item, exp.Alias):
            column = replace(column, name=self._spelling(item.args["alias"]))
            frame.aliases[item.alias.casefold()] = column
        elif self.dialect == "postgres" and not column.name:
            column = replace(column, name=_postgres_label(value))
            frame.aliases.setdefault(column.name.casefold(), column)
        return Relation((replace(column, inputs=inputs),), open=spreads(value) and self.dialect == "duckdb")

    def _combine(self, node: exp.Expr, left: Relation, outer: Frame | None, ctes: Ctes) -> Relation:
        right = self._query(node.expression, outer, ctes)
        if node.args.get("by_name") or left.open or right.open or len(left.fields) != len(right.fields):
            extra = [column for column in right.fields if not left.named(column.name)]
            inputs = self.columns.use(left.fields + right.fields)
            fields = tuple(Field(column.name, inputs) for column in (*left.fields, *extra))
        else:
            fields = tuple(
                Field(a.name, a.inputs | b.inputs, a.origin if a.origin == b.origin else None)
                for a, b in zip(left.fields, right.fields, strict=True)
            )
        if node.args.get("distinct") or not isinstance(node, exp.Union):
            self.columns.use(fields)
        return self._ordered(node, Relation(fields, open=left.open or right.open), outer, ctes)

    def _ordered(self, node: exp.Expr, rows: Relation, outer: Frame | None, ctes: Ctes) -> Relation:
        """Resolve an ORDER BY or LIMIT that follows a bracket or a set operation."""
        if node.args.get("order"):
            self.columns.use(rows.fields)
        self._bind_clauses(node, Frame(outer, [replace(rows, open=True)]), ctes)
        return rows

    def _values(self, node: exp.Values, frame: Frame, ctes: Ctes) -> Relation:
        inputs = frozenset().union(*(self._bind(row, frame, ctes) for row in node.expressions))
        self._bind_clauses(node, frame, ctes)
        width = len(node.expressions[0].expressions)
        pattern, first = {"postgres": ("column{}", 1), "mysql": ("column_{}", 0)}.get(self.dialect, ("col{}", 0))
        return Relation(tuple(Field(pattern.format(first + n), inputs) for n in range(width)))

    def _pivot(self, node: exp.Expr, rows: Relation, outer: Frame | None, ctes: Ctes) -> Relation:
        frame = Frame(outer, [rows], list(rows.fields))
        # Without GROUP BY, a pivot groups by every column that it does not name.
        inputs = set() if node.args.get("group") else set(self.columns.use(rows.fields))
        for child in list(node.iter_expressions()):
            if child.arg_key not in ("this", "with_", "alias", "columns", "into"):
                frame.aliases = {name.name.casefold(): Field(name.name) for name in _pivot_labels(child)}
                inputs |= self._bind(child, frame, ctes)
        return Relation((Field("", frozenset(inputs)),), node.alias or rows.alias, open=True)

    def _source(self, node: exp.Expr, frame: Frame, ctes: Ctes) -> None:
        """Add one item of a FROM clause, with any joins inside it, to the frame."""
        if isinstance(node, exp.Subquery) and _is_bracketed_join(node):
            self._source(node.this, frame, ctes)
        else:
            relation = self._renamed(self._rows(node, frame, ctes), node)
            for pivot in node.args.get("pivots") or ():
                relation = self._pivot(pivot, relation, frame, ctes)
            frame.relations.append(relation)
            frame.star += relation.fields
            if len(frame.relations) > MAX_SOURCES:
                raise too_large(_("tables and subqueries"), MAX_SOURCES)
        self._joins(node, frame, ctes)

    def _rows(self, node: exp.Expr, frame: Frame, ctes: Ctes) -> Relation:
        inner = node.this if isinstance(node, exp.Table | exp.Lateral) else node
        if isinstance(inner, exp.Anonymous | exp.Unnest):
            return self._generated(node, inner, frame, ctes)
        if not isinstance(node, exp.Table):
            if isinstance(inner, exp.Subquery) and isinstance(inner.this, exp.Table):
                inside = Frame(frame)
                self._source(inner.this, inside, ctes)
                return inside.rows()
            return replace(self._query(inner, frame, ctes), alias=inner.alias)
        if sample := node.args.get("sample"):
            self._bind(sample, Frame(), ctes)
        if not node.db and (cte := ctes.get(node.name.casefold())):
            self.mentions.renames.append((node, cte.name))
            self.cte_bodies[id(node)] = cte.body
            return replace(cte.relation, alias=node.name)
        return replace(self.mentions.scan(node), alias=node.name)

    def _generated(self, node: exp.Expr, call: exp.Expr, frame: Frame, ctes: Ctes) -> Relation:
        inputs = frozenset().union(*(self._bind(argument, frame, ctes) for argument in call.expressions))
        name = function_name(call) or "unnest"
        alias = node.args.get("alias") or call.args.get("alias")
        names = [self._spelling(column) for column in alias.columns] if alias else []
        declared = bool(names)
        names = names or [self._spelling(alias.this) if alias else name]
        if isinstance(position := call.args.get("offset"), exp.Identifier):
            names.append(self._spelling(position))
        return Relation(tuple(Field(n, inputs) for n in names), alias.name if alias else name, not declared)

    def _joins(self, node: exp.Expr, frame: Frame, ctes: Ctes) -> None:
        for join in node.args.get("joins") or ():
            left, frame.star = frame.rows(), []
            self._source(join.this, frame, ctes)
            right = frame.rows()
            keys = stars.shared_keys(join, left, right)
            self.join_keys += keys
            join.meta["keys"] = keys
            self.columns.use(keys)
            frame.star = stars.joined(join, left, right, keys, self.dialect)
            if test := join.args.get("on"):
                self._bind(test, frame, ctes)
            for pivot in join.args.get("pivots") or ():
                rows = self._pivot(pivot, frame.rows(), frame.outer, ctes)
                frame.relations, frame.star = [rows], list(rows.fields)

    def _renamed(self, relation: Relation, node: exp.Expr) -> Relation:
        alias = node.args.get("alias")
        if not alias:
            return relation
        names = [self._spelling(column) for column in alias.columns]
        if not names:
            return replace(relation, alias=alias.name)
        self.columns.use(relation.fields)  # Engines do not all order the columns of a join alike.
        spare = Field("", inputs_of(relation.fields))
        known = () if relation.open else relation.fields
        fields = [replace(known[n] if n < len(known) else spare, name=name) for n, name in enumerate(names)]
        return Relation((*fields, *relation.fields[len(names) :]), alias.name, relation.open)

    def _spelling(self, name: exp.Expr) -> str:
        return name.name.lower() if self.dialect == "postgres" and not name.args.get("quoted") else name.name


def _postgres_label(value: exp.Expr) -> str:
    while isinstance(value, exp.Cast | exp.Filter | exp.Window | exp.WithinGroup):
        value = value.this
    if isinstance(value, exp.Column):
        return value.name
    return value.key if isinstance(value, exp.Max | exp.Min) else function_name(value)


def _is_bracketed_join(node: exp.Subquery) -> bool:
    inner = node.this
    if node.alias or node.args.get("pivots"):
        return False
    return isinstance(inner, exp.Table) or (isinstance(inner, exp.Subquery) and bool(inner.args.get("joins")))


def _compares_whole_rows(select: exp.Select) -> bool:
    """True where outputs may be used without being named: by DISTINCT, by position or by ALL."""
    order = select.args.get("order")
    unnamed_order = order and not all(isinstance(key.this, exp.Column) for key in order.expressions)
    return bool(select.args.get("distinct") or select.args.get("group") or unnamed_order)


def _pivot_labels(clause: exp.Expr) -> list[exp.Expr]:
    """The bare words in FOR … IN (…), which name the new columns."""
    return list(clause.find_all(exp.Column)) if clause.arg_key == "fields" or isinstance(clause, exp.In) else []
