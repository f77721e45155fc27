"""A plan as JSON: each node is tagged with its `kind`, and whatever has its default is left out."""

from dataclasses import MISSING, fields, is_dataclass
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _
from pydantic import TypeAdapter, ValidationError

from analytics.plan.algebra import Node, Plan
from analytics.plan.context import PlanError
from analytics.sql.tokens import UNWRITABLE
from portal.documents import from_plain

FORMAT = 2
MOST_PARTS = 400
DEEPEST = 24
MOST_VALUES = 5000
MOST_CHARACTERS = 80_000


def to_document(plan: Plan) -> dict[str, Any]:
    return {"format": FORMAT, **{name: part for name, part in to_json(plan).items() if name != "kind"}}


def to_json(value: Any) -> Any:
    """Any part of a plan."""
    if isinstance(value, tuple):
        return [to_json(item) for item in value]
    if not is_dataclass(value):
        return value.isoformat() if isinstance(value, datetime) else value
    tag = {"kind": kind} if (kind := getattr(value, "kind", None)) else {}
    given = (
        field.name for field in fields(value) if field.default is MISSING or getattr(value, field.name) != field.default
    )
    return tag | {name: to_json(getattr(value, name)) for name in given}


def from_document(document: object) -> Plan:
    """Raises `PlanError` for anything that is not a plan within the limits. `format` may be left out."""
    if not isinstance(document, dict) or document.get("format", FORMAT) != FORMAT:
        raise PlanError("malformed_plan", _('A plan is a JSON object with "format": %(format)s.') % {"format": FORMAT})
    check_size(document)
    try:
        return from_plain(Plan, {name: part for name, part in document.items() if name != "format"})
    except ValidationError as error:
        fault = error.errors()[0]
        path = _path(document, fault["loc"])
        message = _("The plan cannot be read at %(path)s: %(fault)s.") % {"path": path, "fault": fault["msg"][:300]}
        raise PlanError("malformed_plan", message, path=path) from None


def plan_schemas(prefix: str) -> dict[str, dict[str, Any]]:
    """JSON Schemas by name: "Plan", and each kind of node. They refer to one another under `prefix`."""
    nodes = TypeAdapter(Plan).json_schema(ref_template=prefix + "Plan{model}")["$defs"]
    whole = nodes["Plan"] | {"properties": {"format": {"const": FORMAT}, **nodes["Plan"]["properties"]}}
    for schema in nodes.values():
        if "kind" in schema.get("properties", ()):
            schema["required"] = ["kind", *schema.get("required", ())]
    return {"Plan": whole} | {f"Plan{name}": schema for name, schema in nodes.items()}


def check_size(plan: Plan | dict[str, Any]) -> None:
    """Stops at the first limit that is passed, so that a huge plan costs no more than a large one."""
    parts = values = characters = 0
    waiting: list[tuple[Any, int]] = [(plan, 1)]
    while waiting:
        value, depth = waiting.pop()
        is_part = not isinstance(value, list | tuple)
        inside = (value if isinstance(value, dict) else vars(value)).values() if is_part else value
        parts, values = parts + is_part, values + (0 if is_part else len(inside))
        if depth > DEEPEST + (not is_part):
            raise PlanError("plan_too_deep", _("A plan may nest at most %(most)s parts deep.") % {"most": DEEPEST})
        if parts > MOST_PARTS or values > MOST_VALUES or len(inside) > MOST_VALUES:
            raise too_large()
        texts = [item for item in inside if isinstance(item, str)]
        characters += sum(map(len, texts))
        if characters > MOST_CHARACTERS:
            raise too_large()
        if any(map(UNWRITABLE.search, texts)):
            raise PlanError("malformed_plan", _("The plan holds a character that is not text."))
        waiting += [(item, depth + is_part) for item in inside if isinstance(item, Node | dict | list | tuple)]


def too_large() -> PlanError:
    message = _("A plan may have at most %(parts)s parts, %(values)s listed values and %(characters)s characters.")
    limits = {"parts": MOST_PARTS, "values": MOST_VALUES, "characters": MOST_CHARACTERS}
    return PlanError("plan_too_large", message % limits)


def _path(document: Any, location: tuple[int | str, ...]) -> str:
    """The place as the sender wrote it, without the names of the types that were tried there."""
    path = "plan"
    for step in location:
        if isinstance(document, list) and isinstance(step, int):
            path, document = f"{path}[{step}]", document[step]
        elif isinstance(document, dict) and step != document.get("kind"):
            path, document = f"{path}.{str(step)[:40]}", document.get(step)
    return path
