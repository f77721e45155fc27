"""Action types as an admin writes them, with their checks, and as turns use them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, Self
from uuid import UUID

import sqlglot
from django.utils.translation import gettext as _
from pydantic import ConfigDict, with_config
from sqlglot import exp

from analytics.actions import schemas
from analytics.actions.fields import Field, Hints, translated
from analytics.actions.models import ActionType
from analytics.actions.schemas import require_small
from portal.documents import from_plain
from portal.errors import PortalError
from portal.tenancy.models import Tenant

MAX_CHECKS = 10
_no_other_keys = with_config(ConfigDict(extra="forbid"))


@_no_other_keys
@dataclass(frozen=True)
class Exists:
    """Each of the slot's values is in this column of the source."""

    slot: str
    table: str
    column: str


@_no_other_keys
@dataclass(frozen=True)
class Query:
    sql: str  # With :name for a slot's value.
    message: str
    expect: Literal["rows", "no_rows"] = "rows"


@_no_other_keys
@dataclass(frozen=True)
class Call:
    url: str


Check = Exists | Query | Call


def read_checks(written: Any, slots: Collection[str]) -> tuple[Check, ...]:
    require_small(written)
    try:
        checks = from_plain(tuple[Check, ...], written)
    except ValueError as error:
        message = _("Checks are a list. Each has slot, table and column; or sql, message and expect; or url.")
        raise PortalError("invalid_check", message) from error
    if len(checks) > MAX_CHECKS:
        raise PortalError("invalid_check", _("A type has at most %(count)s checks.") % {"count": MAX_CHECKS})
    for check in checks:
        if unknown := slots_read(check).difference(slots):
            raise PortalError("invalid_check", _("A check names %(name)s, which is no slot.") % {"name": min(unknown)})
    return checks


def slots_read(check: Check) -> set[str]:
    match check:
        case Exists():
            return {check.slot}
        case Query():
            return {each.name for each in _parsed(check.sql).find_all(exp.Placeholder)}
    return set()


def bound_sql(check: Query, values: Mapping[str, Any], dialect: str) -> str:
    """Values enter as literals of the tree, never as text. A list fills an IN (…)."""
    tree = _parsed(check.sql, dialect)
    for placeholder in list(tree.find_all(exp.Placeholder)):
        value = values[placeholder.name]
        if isinstance(value, list) and placeholder.arg_key == "expressions":
            placeholder.replace([exp.convert(each) for each in value or [None]])
        else:
            placeholder.replace(exp.convert(value))
    return tree.sql(dialect)


def _parsed(sql: str, dialect: str = "duckdb") -> exp.Query:
    try:
        tree = sqlglot.parse_one(sql, dialect=dialect)
    except (sqlglot.errors.SqlglotError, RecursionError):
        tree = None
    if not isinstance(tree, exp.Query):
        raise PortalError("invalid_check", _("A check's sql must be one SELECT: %(sql)s") % {"sql": sql[:200]})
    return tree


@dataclass(frozen=True, eq=False)
class Definition:
    type: ActionType
    schema: schemas.Schema
    fields: Mapping[str, Field]
    names: tuple[str, ...]
    checks: tuple[Check, ...]

    @classmethod
    def of(cls, action_type: ActionType) -> Self:
        """Raises PortalError, naming the fault."""
        schema = schemas.expanded(action_type.schema)
        properties = schema.get("properties", {})
        fields = {name: Field.of(name, properties.get(name, True)) for name in schemas.slot_names(schema)}
        names = translated((action_type.name, schema.get("title") or action_type.name, *Hints.of(schema).synonyms))
        return cls(action_type, schema, fields, names, read_checks(action_type.checks, fields))

    def field(self, name: str) -> Field:
        if name not in self.fields:
            message = _("There is no slot called %(name)s. The slots are: %(names)s.")
            raise PortalError("unknown_slot", message % {"name": name[:100], "names": ", ".join(self.fields)})
        return self.fields[name]

    def title_of(self, name: str) -> str:
        return self.fields[name].title if name in self.fields else name

    def review(self, values: Mapping[str, Any]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The slots that are missing, and what else the schema holds against these values."""
        missing: list[str] = []
        problems: list[str] = []
        for error in schemas.faults(self.schema, dict(values)):
            if error.validator == "required" and not error.path:
                missing += [name for name in error.validator_value if name not in values]
            elif error.path:
                name = str(error.path[0])
                fault = self.fields[name].fault(values[name]) if name in self.fields else ""
                problems.append(fault or f"{self.title_of(name)}: {error.message[:300]}.")
            else:
                problems.append(f"{error.message[:300]}.")
        return tuple(dict.fromkeys(missing)), tuple(dict.fromkeys(problems))


def definitions_for(tenant: Tenant, source_id: UUID) -> dict[str, Definition]:
    """They are cached under the tenant's stamp, so a turn needs no query for them."""
    if tenant.actions_stamp is None:
        return {}
    enabled = _enabled(tenant.id, tenant.actions_stamp)
    return {each.type.name: each for each in enabled if each.type.source_id in (None, source_id)}


def definition_named(tenant: Tenant, source_id: UUID, name: str) -> Definition:
    definitions = definitions_for(tenant, source_id)
    if name not in definitions:
        message = _("This source has no action type called %(name)s, or it is switched off.")
        raise PortalError("unknown_action_type", message % {"name": name})
    return definitions[name]


@lru_cache(maxsize=256)
def _enabled(tenant_id: UUID, stamp: UUID) -> tuple[Definition, ...]:
    return tuple(map(Definition.of, ActionType.objects.filter(tenant_id=tenant_id, enabled=True).order_by("name")))
