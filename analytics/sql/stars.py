"""What `*` stands for, after joins have merged their keys and with EXCLUDE, REPLACE and RENAME."""

from collections.abc import Callable
from dataclasses import replace

from sqlglot import exp

from analytics.sql.frames import Field, Frame, Relation, inputs_of, unknown_column, unknown_table
from knowledge.policy import ColumnRef


def is_star(item: exp.Expr) -> bool:
    return isinstance(item, exp.Star | exp.Column) and item.is_star


def expand(item: exp.Expr, frame: Frame, bind: Callable[[exp.Expr], frozenset[ColumnRef]]) -> Relation:
    star, rows = (item.this, _qualified(item, frame)) if isinstance(item, exp.Column) else (item, frame.rows())
    fields = list(rows.fields)
    for column in star.args.get("except_") or ():
        owners = frame.relations_called(column.text("table")) if column.text("table") else []
        gone = (owners or [rows])[0].named(column.name)
        if not gone and not rows.open:
            raise unknown_column(column.name, owners or [rows])
        fields = [kept for kept in fields if kept not in gone]
    for change in star.args.get("replace") or ():
        new = Field(change.alias, bind(change.unalias()))
        fields = [new if old in rows.named(change.alias) else old for old in fields] + [new] * rows.open
    for change in star.args.get("rename") or ():
        old = rows.named(change.this.name)
        fields = [replace(column, name=change.alias) if column in old else column for column in fields]
    return Relation(tuple(fields), open=rows.open or bool(star.args.get("ilike")))


def _qualified(item: exp.Column, frame: Frame) -> Relation:
    if relations := frame.relations_called(item.table):
        return relations[0]
    if structs := frame.candidates(item.parts[0].name):
        return Relation((Field("", inputs_of(structs)),), open=True)
    raise unknown_table(item.table, [relation.alias for relation in frame.relations])


def shared_keys(join: exp.Join, left: Relation, right: Relation) -> list[Field]:
    """The columns, of both sides, that USING or NATURAL matches."""
    names = [key.name for key in join.args.get("using") or ()]
    if join.method == "NATURAL":
        if left.open or right.open:
            return [*left.fields, *right.fields]
        names = [column.name for column in left.fields if right.named(column.name)]
    for name in names:
        for side in (left, right):
            if not side.named(name) and not side.open:
                raise unknown_column(name, [side])
    return [column for name in names for side in (left, right) for column in side.named(name)]


def joined(join: exp.Join, left: Relation, right: Relation, keys: list[Field], dialect: str) -> list[Field]:
    if join.kind in ("SEMI", "ANTI"):
        return list(left.fields)
    fields = [*left.fields, *(column for column in right.fields if column not in keys)]
    # Standard SQL puts the keys first; DuckDB leaves them in place.
    return fields if dialect == "duckdb" else sorted(fields, key=lambda column: column not in keys)
