"""Words as a value of a slot's type. Each reader takes the whole text or gives None."""

import re
from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import Any

from analytics.actions import schemas
from analytics.actions.fields import Field
from analytics.actions.reading import vocabulary as words
from knowledge.language.dates import time_phrases
from knowledge.language.numbers import read_number, read_numbers
from knowledge.language.periods import length
from knowledge.language.tokens import clean, tokenize, value_key
from knowledge.language.word_files import COMMON

_QUOTED = re.compile(r"\"([^\"]*)\"|“([^”]*)”|「([^」]*)」|'([^']*)'")
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9][\w./#-]*", re.ASCII)
_LIST_BREAK = re.compile(r"\s*(?:[,，、]\s*(?:and\b)?|\band\b|和|与|以?及)\s*")


def unquoted(text: str) -> str | None:
    found = _QUOTED.fullmatch(text)
    return found[found.lastindex or 0] if found else None


def read(field: Field, text: str, known: Mapping[str, Any], today: date, *, is_named: bool) -> Any:
    """If the slot was not named, only a value that says by itself whose it is."""
    if not field.is_list:
        return _one(field, text, known, today, is_named)
    whole = known.get(value_key(text))
    items = [whole] if whole else [_one(field, part, known, today, is_named) for part in split_list(text)]
    return None if None in items or not items else list(dict.fromkeys(items))


def split_list(text: str) -> list[str]:
    return list(filter(None, _LIST_BREAK.split(text)))


def _one(field: Field, text: str, known: Mapping[str, Any], today: date, is_named: bool) -> Any:
    text = clean(text)
    if field.is_number and (is_named or _has_unit_of(field, text)):
        return number(field, text)
    if (listed := _listed(text, known)) is not None and (is_named or not text.isdigit()):
        return listed
    if field.type == "date":
        return day(text, today)
    if field.type == "boolean" and is_named:
        return next((kind == "true" for kind in ("false", "true") if words.pattern(kind).fullmatch(text)), None)
    if not field.takes_text:
        return None
    if pattern := field.item.get("pattern"):
        # A pattern that takes any words says nothing about whose these are.
        fits = (each for each in (text, text.upper()) if _CODE.fullmatch(each) and schemas.matches(pattern, each))
        if code := next(fits, None):
            return code
    return text if is_named and _CODE.fullmatch(text) else None


def _listed(text: str, known: Mapping[str, Any]) -> Any:
    """Looking up ignores marks, so "B+" must not be read as a listed "B"."""
    value = known.get(value_key(text))
    return value if set(re.findall(r"[^\w\s'\"“”-]", text)) <= set(str(value)) else None


def number(field: Field, text: str) -> int | float | None:
    text = clean(text).casefold()
    for unit in sorted(_units_of(field) or _any_unit(), key=len, reverse=True):
        if text.endswith(unit) or text.startswith(unit):
            text = text.removesuffix(unit).removeprefix(unit).strip()
            break
    else:
        text = text if field.hints.units else words.bare(text, "counters")
    amount = read_number(text)
    if amount is None:
        return None
    return int(amount) if amount == int(amount) else float(amount)


def count_in(text: str) -> int | None:
    return next((int(found.value) for found in read_numbers(text) if found.kind == "NUMBER"), None) or None


def _any_unit() -> set[str]:
    return set(words.table("currencies"))


def _units_of(field: Field) -> set[str]:
    """Every word for the slot's units. In a slot counted in 万元, "5 万" is 5."""
    own, currencies = {unit.casefold() for unit in field.hints.units if unit}, words.table("currencies")
    scales = {unit[0] for unit in own if _is_magnitude(unit[0]) and unit[1:] in currencies}
    meant = {currencies[unit] for unit in own if unit in currencies}
    return own | scales | {word for word, currency in currencies.items() if currency in meant}


def _is_magnitude(word: str) -> bool:
    return any(kind == "MAGNITUDE" for kind, _value in COMMON.meanings((word,)))


def _has_unit_of(field: Field, text: str) -> bool:
    if not field.hints.units and field.type == "integer":
        return words.has("counters", re.sub(r"\d", " ", text))
    text = text.casefold()
    return any(text.endswith(unit) or text.startswith(unit) for unit in _units_of(field) or _any_unit())


def day(text: str, today: date) -> str | None:
    """A weekday alone, or a date with no year, is the next one. 03/04/27 has two readings, and gets none."""
    now, ahead = datetime.combine(today, time()), words.pattern("ahead").search(text)
    tokens = tokenize(words.cut(ahead) if ahead else text)
    said = {each.kind: each.value for each in time_phrases(tokens, now) if (each.start, each.end) == (0, len(tokens))}
    if ahead and "LENGTH" in said:
        return (today + length(*said["LENGTH"])).isoformat()
    if "WEEKDAY" in said:
        return (today + timedelta((int(said["WEEKDAY"]) - today.isoweekday()) % 7 or 7)).isoformat()
    period = said.get("PERIOD")
    if period is None or period.unit != "day":
        return None
    this_year, next_year = (period.in_year(today.year + later).start.at(now).date() for later in (0, 1))
    return (this_year if this_year >= today else next_year).isoformat()
