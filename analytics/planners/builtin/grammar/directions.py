"""Which of two references to a table is meant: "from Paris", "by origin city"."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.plans import Among, Field
from analytics.planners.builtin.role_tables import Role
from analytics.planners.builtin.symbols import Symbol

rules = Rules()


def _field(symbol: Symbol) -> Field | None:
    if symbol.kind == "FILTER":
        return symbol.value.field if isinstance(symbol.value, Among) else None
    return symbol.value


def _in_role(symbol: Symbol, role: Role, field: Field) -> Symbol:
    moved = replace(field, table=role.card.name)
    return replace(symbol, value=replace(symbol.value, field=moved) if symbol.kind == "FILTER" else moved)


def _reference(role: Role) -> Field:
    return Field(role.link.table, role.link.column)


@rules.on("COLUMN (COLUMN|FILTER|TABLE)", "FILTER COLUMN")
def role_named(span: Span) -> Rewritten:
    schema = span.situation.schema
    name, other = span if span[0].kind == "COLUMN" else span[::-1]
    field = _field(other)
    role = next((role for role in schema.roles.values() if name.value == _reference(role)), None)
    if role is None or field is None or field.table != role.table:
        return None
    if role.table == role.link.table and (other.kind != "FILTER" or span[1].follows("OF", "POSSESSIVE")):
        return None  # In "the manager of Ada", Ada is not the manager.
    return replace(_in_role(other, role, field), lead=span[0].lead)


@rules.on("TO? FILTER")
def role_by_direction(span: Span) -> Rewritten:
    """Without a direction, a value takes the role that the last answer gave its table."""
    schema, value, field = span.situation.schema, span[-1], _field(span[-1])
    roles = [role for role in schema.roles.values() if field and role.table == field.table != role.link.table]
    trait = "destination" if span.has("TO") or value.follows("ARRIVES") else "origin" if value.follows("FROM") else None
    if trait:
        roles = [role for role in roles if schema.has_trait(_reference(role), trait)]
    else:
        roles = [role for role in roles if role.card.name in span.situation.previous.tables]
    if field is None or len(roles) != 1:
        return None
    return _in_role(value, roles[0], field).led_by(*["IN"] * span.has("TO"))
