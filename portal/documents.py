"""Frozen values to and from the JSON in which they are stored."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, TypeVar

from django.utils.translation import gettext as _
from pydantic import ConfigDict, TypeAdapter, model_validator

from portal.errors import Conflict

T = TypeVar("T")
Upgrade = Callable[[dict[str, Any]], dict[str, Any]]


class Document:
    """A stored dataclass, whose `format` field defaults to the format that this release writes.

    An earlier format is upgraded as it is read, since most documents are encrypted and never rewritten.
    A later format, or a field that is not known, is an error: to read around it would change what was stored.
    """

    __pydantic_config__ = ConfigDict(extra="forbid")
    upgrades: ClassVar[Mapping[int, Upgrade]] = {}  # A format, to what turns its JSON into the next one's.
    format: int

    @model_validator(mode="before")
    @classmethod
    def _in_current_format(cls, stored: Any) -> Any:
        return upgraded(stored, cls.format, cls.upgrades) if isinstance(stored, dict) else stored


def upgraded(stored: dict[str, Any], current: int, upgrades: Mapping[int, Upgrade]) -> dict[str, Any]:
    """A document that names no format is taken to be in the current one."""
    while (found := stored.get("format", current)) != current:
        if not isinstance(found, int) or found not in upgrades:
            message = _("This was stored in format %(found)s, which this release cannot read. Upgrade the portal.")
            raise Conflict("unknown_format", message % {"found": found})
        stored = upgrades[found](stored) | {"format": found + 1}
    return stored


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def to_json(value: object) -> bytes:
    kind: Any = type(value)
    return _adapter(kind).dump_json(value)


def from_json(kind: type[T], text: bytes | str) -> T:
    key: Any = kind
    return _adapter(key).validate_json(text)


def to_plain(value: object) -> Any:
    """The value as dicts, lists, strings and numbers."""
    kind: Any = type(value)
    return _adapter(kind).dump_python(value, mode="json")


def from_plain(kind: type[T], data: object) -> T:
    key: Any = kind
    return _adapter(key).validate_python(data)
