"""JSON Schemas that admins write, made safe to evaluate: nothing is fetched, and the cost has a bound."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import re2
from django.utils.translation import gettext as _
from jsonschema import Draft202012Validator, FormatChecker, SchemaError, ValidationError, validators

from portal.errors import PortalError

Schema = dict[str, Any]

MAX_BYTES = 64_000  # Of a schema, and of an action's slots.
MAX_DEPTH = 12
MAX_SUBSCHEMAS = 300
MAX_VALUES = 1_000
MAX_SLOTS = 50

_HOLDS_ONE = ("items", "contains", "additionalProperties", "propertyNames", "not", "if", "then", "else")
_HOLDS_LIST = ("allOf", "anyOf", "oneOf", "prefixItems")
_HOLDS_MAP = ("properties", "dependentSchemas")
# These would run Python's backtracking patterns, repeat work without bound, or be ignored without a word.
_UNSUPPORTED = ("patternProperties", "unevaluatedProperties", "unevaluatedItems", "$dynamicRef", "dependencies")
# A nested "$schema" would switch to a validator without our keywords.
_DROPPED = ("$schema", "$id", "$defs", "definitions", "$ref")


def invalid_schema(reason: str) -> PortalError:
    return PortalError("invalid_schema", _("The schema cannot be used: %(reason)s") % {"reason": reason})


def expanded(schema: Any) -> Schema:
    """The schema with each local reference written out. Raises PortalError if it is invalid or too costly."""
    require_small(schema, max_values=10 * MAX_VALUES)
    if not isinstance(schema, dict):
        raise invalid_schema(_("it must be a JSON object."))
    _require_valid(schema)
    whole = _Expander(schema).expand(schema)
    _require_valid(whole)
    if whole.get("type", "object") != "object" or len(slot_names(whole)) > MAX_SLOTS:
        raise invalid_schema(_("it must describe an object of up to %(count)s properties.") % {"count": MAX_SLOTS})
    return whole


def slot_names(schema: Schema) -> list[str]:
    return list(dict.fromkeys([*schema.get("properties", ()), *schema.get("required", ())]))


def require_small(document: Any, max_values: int = MAX_VALUES) -> None:
    level, count = [document], 0
    for _depth in range(2 * MAX_DEPTH):
        nested = (each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list))
        level = [inner for values in nested for inner in values]
        count += len(level)
    try:
        fits = not level and count <= max_values and len(as_json(document)) <= MAX_BYTES
    except ValueError as error:
        raise PortalError("invalid_json", _("That holds a number or character that JSON cannot carry.")) from error
    if not fits:
        message = _("That is over the limit of %(bytes)s bytes, %(values)s values or %(depth)s levels.")
        raise PortalError("too_large", message % {"bytes": MAX_BYTES, "values": max_values, "depth": 2 * MAX_DEPTH})


def as_json(document: Any) -> bytes:
    return json.dumps(document, ensure_ascii=False, allow_nan=False).encode()


def faults(schema: Schema | bool, value: Any) -> Iterator[ValidationError]:
    return _Validator(schema, format_checker=_FORMATS).iter_errors(value)


def same(one: Any, other: Any) -> bool:
    """Equal as JSON, where 1 is 1.0 but is not true."""
    return not any(faults({"const": one}, other))


def matches(pattern: str, text: str) -> bool:
    return bool(_compiled(pattern).search(text))


class _Expander:
    def __init__(self, root: Schema) -> None:
        self.root, self.count, self.size = root, 0, 0

    def expand(self, schema: Any, depth: int = 0) -> Any:
        self.count += 1
        if self.count > MAX_SUBSCHEMAS or depth > MAX_DEPTH or self.size > MAX_BYTES:
            message = _("it refers to itself, or has over %(count)s parts or %(depth)s levels.")
            raise invalid_schema(message % {"count": MAX_SUBSCHEMAS, "depth": MAX_DEPTH})
        if not isinstance(schema, dict):
            return schema
        own = {key: self._keyword(key, value, depth + 1) for key, value in schema.items() if key not in _DROPPED}
        if "$ref" not in schema:
            return own
        target = self.expand(self._target(schema["$ref"]), depth + 1)
        # Merged, so that the slot's type and values can be read off it; repeated, so that both sets of rules hold.
        return {**target, **own, "allOf": [target, own]} if own else target

    def _keyword(self, key: str, value: Any, depth: int) -> Any:
        if key in _UNSUPPORTED:
            raise invalid_schema(_("%(keyword)s is not supported.") % {"keyword": key})
        if key in _HOLDS_ONE:
            return self.expand(value, depth)
        if key in _HOLDS_LIST:
            return [self.expand(each, depth) for each in value]
        if key in _HOLDS_MAP:
            return {name: self.expand(each, depth) for name, each in value.items()}
        if key == "pattern":
            _compiled(value)
        self.size += len(as_json(value))
        return value

    def _target(self, reference: str) -> Schema:
        found = re.fullmatch(r"#/(\$defs|definitions)/([^/]+)", unquote(reference))
        target = self.root.get(found[1], {}).get(found[2]) if found else None
        if not isinstance(target, dict):
            raise invalid_schema(_("a $ref must name one of its own $defs, unlike %(ref)s.") % {"ref": reference[:200]})
        return target


def _require_valid(schema: Schema) -> None:
    try:
        Draft202012Validator.check_schema(schema, format_checker=None)
    except SchemaError as error:
        raise invalid_schema(f"{error.json_path}: {error.message[:200]}") from error


@lru_cache(maxsize=1024)
def _compiled(pattern: str) -> Any:
    """RE2 takes time in proportion to the text, whatever the pattern."""
    options = re2.Options()
    options.log_errors, options.max_mem = False, 1 << 20
    try:
        return re2.compile(re.sub(r"\\u([0-9a-fA-F]{4})", r"\\x{\1}", pattern), options)
    except re2.error as error:
        message = _("the pattern %(pattern)s is not valid RE2, which has no look-around or back-references.")
        raise invalid_schema(message % {"pattern": pattern[:200]}) from error


def _pattern(validator: Any, pattern: str, value: Any, schema: Schema) -> Iterator[ValidationError]:
    if isinstance(value, str) and not matches(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _multiple_of(validator: Any, step: float, value: Any, schema: Schema) -> Iterator[ValidationError]:
    """In decimal, since as a double 19.99 is no multiple of 0.01."""
    if validator.is_type(value, "number") and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError(f"{value!r} is not a multiple of {step}")


_Validator = validators.extend(Draft202012Validator, {"pattern": _pattern, "multipleOf": _multiple_of})
_FORMATS = FormatChecker(["date", "email", "ipv4", "ipv6", "uuid"])
