"""Frozen values to and from the JSON in which they are stored."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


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
