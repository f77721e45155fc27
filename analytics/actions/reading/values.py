"""Words as a value of a slot's type. Each reader takes the whole text or gives None."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache
from typing import Any

from dateutil import parser

from analytics.actions import schemas
from analytics.actions.fields import Field
from analytics.actions.reading import vocabulary as words
from knowledge.language.tokens import clean, value_key

_QUOTED = re.compile(r"\"([^\"]*)\"|“([^”]*)”|「([^」]*)」|'([^']*)'")
_CODE = re.compile(r"(?=.*\d)[A-Za-z0-9][\w./#-]*", re.ASCII)
_LIST_BREAK = re.compile(r"\s*(?:[,，、]\s*(?:and\b)?|\band\b|和|与|以?及)\s*")
_DIGITS = r"-?(?:\d{1,3}(?:,\d{3}){1,5}|\d{1,18})(?:\.\d{1,9})?"
_HAN_NUMBER = re.compile(r"[\d.零〇一二两三四五六七八九十百千万亿点]{1,24}")
_DATE = re.compile(r"(?:(\d{4})[-/.年])?(\d\d?)(?(1)[-/.月]|月)(\d\d?)[日号]?")
_DATE_WITH_MONTH_NAME = re.compile(
    r"(?:[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)? [a-z]{3,9})(,? \d{4})?"
)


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
    amount = _amount(text)
    if amount is None:
        return None
    return int(amount) if amount == int(amount) else float(amount)


def count_in(text: str) -> int | None:
    found = words.pattern("count").search(text)
    amount = found and _amount(found[0].casefold())
    return int(amount) if amount else None


def _amount(text: str) -> Decimal | None:
    found = _number_pattern().fullmatch(text)
    if found:
        digits = words.table("numerals").get(found[1]) or found[1].replace(",", "")
        return Decimal(digits) * words.table("magnitudes").get(found[2], 1)
    if _HAN_NUMBER.fullmatch(text := text.replace(" ", "")):
        import cn2an  # Slow to load, and few messages need it.

        with suppress(ValueError, LookupError):
            return Decimal(str(cn2an.cn2an(text, "smart")))
    return None


@cache
def _number_pattern() -> re.Pattern[str]:
    return re.compile(f"({_DIGITS}|{'|'.join(words.table('numerals'))}) ?({'|'.join(words.table('magnitudes'))})?")


def _any_unit() -> set[str]:
    return set(words.table("currencies"))


def _units_of(field: Field) -> set[str]:
    """Every word for the slot's units. In a slot counted in 万元, "5 万" is 5."""
    own, currencies = {unit.casefold() for unit in field.hints.units if unit}, words.table("currencies")
    scales = {unit[0] for unit in own if unit[0] in words.table("magnitudes") and unit[1:] in currencies}
    meant = {currencies[unit] for unit in own if unit in currencies}
    return own | scales | {word for word, currency in currencies.items() if currency in meant}


def _has_unit_of(field: Field, text: str) -> bool:
    if not field.hints.units and field.type == "integer":
        return words.has("counters", re.sub(r"\d", " ", text))
    text = text.casefold()
    return any(text.endswith(unit) or text.startswith(unit) for unit in _units_of(field) or _any_unit())


def day(text: str, today: date) -> str | None:
    """A date with no year is the next one. One such as 03/04/27 has two readings, and gets none."""
    text = text.casefold()
    if text in words.table("days"):
        return (today + timedelta(words.table("days")[text])).isoformat()
    if ahead := _days_ahead(text, today):
        return (today + timedelta(ahead)).isoformat()
    with suppress(ValueError):
        if found := _DATE.fullmatch(text.replace(" ", "")):
            read = date(int(found[1] or today.year), int(found[2]), int(found[3]))
        elif (found := _DATE_WITH_MONTH_NAME.fullmatch(text)) and any(
            map(parser.parserinfo().month, re.split(r"\W", text))
        ):
            read = parser.parse(text, default=datetime(today.year, 1, 1)).date()
        else:
            return None
        return (read if found[1] or read >= today else read.replace(year=today.year + 1)).isoformat()
    return None


def _days_ahead(text: str, today: date) -> int | None:
    """A weekday alone is the coming one. With "next" it is in the next week, which starts on Monday."""
    for kind, length in (("in_days", 1), ("in_weeks", 7)):
        if found := words.pattern(kind).fullmatch(text):
            return length * (count_in(found[0]) or 0)
    found = words.pattern("weekday").fullmatch(text)
    weekday = found and words.table("weekdays").get(found[found.lastindex or 0])
    if not weekday:
        return None
    ahead = weekday - today.isoweekday()
    return ahead + 7 if words.has("next_week", text) else ahead % 7 or 7
