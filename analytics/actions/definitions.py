"""Action types as turns use them. They are cached under the tenant's stamp, so a turn needs no query for them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Self
from uuid import UUID

from django.utils.translation import gettext as _

from analytics.actions import schemas
from analytics.actions.checks import Check, read_checks
from analytics.actions.fields import Field, Hints
from analytics.actions.models import ActionType
from analytics.actions.names import translated
from portal.errors import PortalError
from portal.tenancy.models import Tenant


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
