"""Binds the column names in an expression, and records each source column that it may read."""

from collections.abc import Callable, Iterable

from sqlglot import exp

from analytics.sql.frames import Field, Frame, field_of, inputs_of, unknown_column
from analytics.sql.functions import BARE_CALLS
from analytics.sql.syntax import function_name, own_nodes
from knowledge.policy import ColumnRef

QUERIES = (exp.Select, exp.SetOperation, exp.Subquery, exp.Values, exp.Pivot)


class ColumnBinder:
    """Errs towards "read": a policy may then withhold too much, but never too little."""

    def __init__(self, dialect: str) -> None:
        self.dialect = dialect
        self.read: set[ColumnRef] = set()
        self.counted: set[ColumnRef] = set()

    def use(self, fields: Iterable[Field]) -> frozenset[ColumnRef]:
        inputs = inputs_of(fields)
        self.read |= inputs
        return inputs

    def bind(
        self, root: exp.Expr, frame: Frame, subquery: Callable[[exp.Expr], Iterable[Field]]
    ) -> frozenset[ColumnRef]:
        """Bind every name in `root`, and return the columns that feed its value."""
        inputs: set[ColumnRef] = set()
        for node in root.walk(prune=lambda node: isinstance(node, (exp.Column, *QUERIES))):
            if isinstance(node, QUERIES):
                fields = subquery(node)
                if not isinstance(node.parent, exp.Exists):
                    inputs |= self.use(fields)
            elif isinstance(node, exp.Column):
                inputs |= self._column(node, frame)
            elif isinstance(node, exp.Identifier | exp.Var):
                # A lambda's parameter, a struct's key or a unit, unless the engine reads it otherwise.
                inputs |= self.use(frame.candidates(node.name) or self._whole_row(node.name, frame))
            elif spans_columns(node) or isinstance(node, exp.PositionalColumn):
                inputs |= self.use(column for relation in frame.relations for column in relation.fields)
        return frozenset(inputs)

    def _column(self, node: exp.Column, frame: Frame) -> frozenset[ColumnRef]:
        if _is_local_variable(node):
            return self.use(frame.candidates(node.parts[0].name))
        if node.is_star:
            return self.use(self._whole_row(node.table, frame) or frame.candidates(node.table))
        fields, exact = self._look_up(node, frame)
        if frame.outer and fields and (holder := frame.holder(fields[-1])) and holder is not frame:
            node.meta["owner"] = id(holder.select)  # It belongs to a query around this one.
        if not exact:
            return self.use(fields)
        # Two columns of one table may differ only in case.
        spelled = node.name.lower() if self.dialect == "postgres" and not node.this.quoted else node.name
        field = next((f for f in fields if f.name == spelled and f.scan is fields[0].scan), fields[0])
        node.meta["field"] = field
        if self.dialect == "postgres":
            # Quoted, it matches whatever its case, and `t.name` cannot turn out to be the call `name(t)`.
            node.set("this", exp.Identifier(this=field.name, quoted=True))
        # A computed field has further inputs, whose values decide whether it is blank.
        if len(fields) == 1 and field.origin and len(field.inputs) == 1 and _is_only_counted(node):
            self.counted |= fields[0].inputs
            return frozenset()  # A count holds none of the values.
        return self.use(fields)

    def _look_up(self, node: exp.Column, frame: Frame) -> tuple[list[Field], bool]:
        """The fields that the name may read, and whether it stands for the first of them as it is."""
        names = [part.name for part in node.parts]
        if len(names) == 3 and not frame.relations_called(names[0]) and frame.relations_called(names[1]):
            node.set("db", None)  # A schema, which views do not have.
            names = names[1:]
        first, *rest = names
        relations = frame.relations_called(first)
        if rest and (fields := next(filter(None, (r.named(rest[0]) for r in relations)), None)):
            self._require_struct_access(len(rest) == 1, node, frame)
            return fields, len(rest) == 1
        if not rest and isinstance(node.parent, exp.Ordered) and first.casefold() in frame.aliases:
            return [frame.aliases[first.casefold()], *frame.candidates(first)], True
        if fields := frame.candidates(first):
            self._require_struct_access(not rest, node, frame)
            return fields, not rest
        if relations and not rest:
            return self._whole_row(first, frame), False
        unnamed = [r for outer in frame.outwards() for r in outer.relations if r.open]
        if unnamed and self.dialect != "postgres" and names[-1].lower() not in BARE_CALLS:
            return [column for relation in unnamed for column in relation.fields], False
        around = relations or [r for outer in frame.outwards() for r in outer.relations]
        raise unknown_column(".".join(names), around)

    def _require_struct_access(self, plain: bool, node: exp.Column, frame: Frame) -> None:
        if not plain and self.dialect not in ("duckdb", "trino"):
            raise unknown_column(".".join(part.name for part in node.parts), frame.relations)

    def _whole_row(self, alias: str, frame: Frame) -> list[Field]:
        return [column for relation in frame.relations_called(alias) for column in relation.fields]


def spans_columns(node: exp.Expr) -> bool:
    """True of COLUMNS(…), and of a star other than that of COUNT(*)."""
    if isinstance(node, exp.Star):
        return node.parent is None or function_name(node.parent) != "count" or any(node.args.values())
    return function_name(node) == "columns"


def spreads(output: exp.Expr) -> bool:
    """True of an output that may become several columns."""
    return any(spans_columns(node) or function_name(node) == "unnest" for node in own_nodes(output))


def origins(node: exp.Expr) -> set[ColumnRef]:
    """The source columns that a resolved expression names."""
    fields = map(field_of, node.find_all(exp.Column))
    return {column.origin for column in fields if column and column.origin}


def _is_only_counted(node: exp.Column) -> bool:
    call = node.parent.parent if isinstance(node.parent, exp.Distinct) else node.parent
    return call is not None and function_name(call) == "count"


def _is_local_variable(node: exp.Column) -> bool:
    name = node.parts[0].name.casefold()
    binder = node.find_ancestor(exp.Lambda, exp.Comprehension)
    while binder:
        if isinstance(binder, exp.Lambda):
            variables = binder.expressions
        else:
            variables = [binder.expression, binder.args.get("position")]
        if name not in BARE_CALLS and any(v and v.name.casefold() == name for v in variables):
            return True
        binder = binder.find_ancestor(exp.Lambda, exp.Comprehension)
    return False
