"""Computed fields. Each is a column on its table's card, and the views of a query supply its values."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace

import sqlglot
from django.utils.translation import gettext as _
from sqlglot import exp
from sqlglot.errors import SqlglotError

from knowledge.dictionary import ColumnCard, Role, TableCard
from knowledge.edits import ColumnEdit, find_column, invalid
from portal.errors import PortalError

MAX_FIELDS = 200  # In one table.
DEEPEST_FIELD = 6
LONGEST_FIELD = 20_000  # Characters, with the fields that it names spelled out.
_KEEPS_UNIT = (exp.Add, exp.Sub, exp.Neg, exp.Paren, exp.Coalesce, exp.Column, exp.Identifier, exp.Literal)


def formulas_of(edits: Mapping[str, ColumnEdit]) -> dict[str, str]:
    """The SQL of each computed field, by its name, case-folded."""
    return {name.casefold(): edit.sql for name, edit in edits.items() if edit.sql}


def with_computed(table: TableCard, edits: Mapping[str, ColumnEdit], dialect: str) -> TableCard:
    """A field that no longer fits the data is left out."""
    formulas, fields = formulas_of(edits), []
    for name, edit in edits.items():
        if edit.sql:
            with suppress(PortalError):
                fields.append(replace(computed_column(table, name, formulas, dialect), type=edit.type or ""))
    return replace(table, columns=(*table.columns, *fields)) if fields else table


def computed_column(table: TableCard, name: str, formulas: Mapping[str, str], dialect: str) -> ColumnCard:
    """The field's card, with no type yet. `table` has only its stored columns."""
    if table.column(name):
        raise invalid(_("The table already has a column of that name."))
    sql = _spelled_out(table, (name.casefold(),), formulas, dialect)
    inputs = dict.fromkeys(find_column(table, column.name).name for column in _parse(sql, dialect).find_all(exp.Column))
    return ColumnCard(name, "", sql=sql, inputs=tuple(inputs))


def field_fault(table: str, name: str, error: PortalError) -> PortalError:
    return invalid(_("Computed field %(name)s: %(fault)s") % {"name": f"{table}.{name}", "fault": error.message})


def _spelled_out(table: TableCard, within: tuple[str, ...], formulas: Mapping[str, str], dialect: str) -> str:
    """The last of `within`, with the SQL of other fields in place of their names."""
    sql = formulas[within[-1]]
    named = [column for column in _parse(sql, dialect).find_all(exp.Column) if column.name.casefold() in formulas]
    for column in sorted(named, key=lambda column: -column.this.meta["start"]):
        name = column.name.casefold()
        if table.column(name):
            continue
        if name in within or len(within) > DEEPEST_FIELD or len(sql) > LONGEST_FIELD:
            raise invalid(_("It is made of itself, or of too many other fields."))
        inner = _spelled_out(table, (*within, name), formulas, dialect)
        sql = f"{sql[: column.parts[0].meta['start']]}({inner}\n){sql[column.this.meta['end'] + 1 :]}"
    return sql


def _parse(sql: str, dialect: str) -> exp.Expr:
    try:
        return sqlglot.parse_one(sql, dialect=dialect)
    except (SqlglotError, RecursionError):
        raise invalid(_("The SQL could not be read. Check its syntax.")) from None


def with_inherited_meaning(table: TableCard, dialect: str) -> TableCard:
    """A field takes its role, its unit and the thing that it describes from the columns that it is made of."""
    fields = [column for column in table.columns if column.sql]
    if not fields:
        return table
    things = []
    for thing in table.things:
        own = {*thing.key, *thing.attributes}
        also = [field.name for field in fields if field.inputs and own.issuperset(field.inputs) and not thing.is_row]
        things.append(replace(thing, attributes=tuple(dict.fromkeys((*thing.attributes, *also)))))
    columns = tuple(_measure(table, c, dialect) if c.sql and c.is_number else c for c in table.columns)
    return replace(table, columns=columns, things=tuple(things))


def _measure(table: TableCard, field: ColumnCard, dialect: str) -> ColumnCard:
    tree = _parse(field.sql, dialect)
    units = {find_column(table, name).unit for name in field.inputs}
    keeps_unit = len(units) == 1 and all(isinstance(node, _KEEPS_UNIT) for node in tree.walk())
    unit = field.unit or (units.pop() if keeps_unit else None)
    return replace(field, role=field.role or _role(table, tree), unit=unit)


def _role(table: TableCard, tree: exp.Expr) -> Role:
    def roles_in(part: exp.Expr) -> set[Role]:
        """Of the columns that give it its value, and not those that a CASE only tests."""
        nodes = part.walk(prune=lambda node: isinstance(node, exp.Predicate))
        return {table.role_of(node.name) for node in nodes if isinstance(node, exp.Column)}

    roles = roles_in(tree)
    divisors = (node.expression for node in tree.find_all(exp.Div))
    if any(roles_in(divisor) & {Role.AMOUNT, Role.BALANCE} for divisor in divisors):
        return Role.RATE
    if measured := next((role for role in (Role.BALANCE, Role.AMOUNT, Role.RATE) if role in roles), None):
        return measured
    return Role.ORDINAL if roles and not tree.find(exp.Sub, exp.DateDiff) else Role.AMOUNT
