"""Guesses what each column is for, from its name and its values: its role, its unit, and what its values say."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations

from analytics.sources.meaning.vocabulary import WORDS, Name, name_of, noun_of_table, value_words, written
from knowledge.dictionary import ColumnCard, Direction, Flag, Role, TableCard, Unit, UnitKind
from knowledge.language.tokens import clean

Sample = Mapping[str, Sequence[float | None]]  # The first rows of the columns of numbers.

MOST_STEPS = 40
MOST_NUMBERED = 15
MOST_COMPARED = 12
FEWEST_ROWS_AS_PROOF = 8
LONG_LABEL_DIGITS = 9
_ROLES = {
    "amount": Role.AMOUNT,
    "rate": Role.RATE,
    "balance": Role.BALANCE,
    "ordinal": Role.ORDINAL,
    "label": Role.IDENTIFIER,
    "kind": Role.IDENTIFIER,
    "rate_or_amount": Role.AMOUNT,
}
_NUMBERED_CODE = re.compile(r"[-#A-Za-z_]*[0-9][-\w]*", re.ASCII)
_CODE = re.compile(rf"[A-Z0-9][-A-Z0-9_./#]{{1,39}}|{_NUMBERED_CODE.pattern}", re.ASCII)
_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_SIGNS = {sign: Unit(UnitKind.CURRENCY, sign) for sign in "$€£¥₹"} | {"%": Unit(UnitKind.PERCENT, "%")}


def with_roles(card: TableCard, sample: Sample, declared: Mapping[str, Unit]) -> TableCard:
    """`card` already has its times. `declared` holds the units that the file itself gave."""
    measured = _roles_by_arithmetic(sample)
    # In a table of scores or of balances, that is what the other numbers are.
    usual = _ROLES[name_of(noun_of_table(card.name)).head("amount", "rate", "balance") or "amount"]
    columns = []
    for column in card.columns:
        unit = declared.get(column.name)
        flag = None if unit else _flag(card, column)
        role = _role(card, column, flag, unit, sample.get(column.name, ()))
        if role is None:
            role = measured.get(column.name, usual)
        if unit is None and role in (Role.AMOUNT, Role.RATE, Role.BALANCE):
            unit = _unit(card, column, role)
        order = _order(column) if role in (Role.CATEGORY, Role.TIME) and column.is_text else ()
        columns.append(replace(column, role=role, unit=unit, flag=flag, order=order))
    direction = next(filter(None, map(_direction, columns)), None)
    return replace(card, columns=tuple(replace(c, direction=direction) if _has_a_way(c) else c for c in columns))


def currency_column(card: TableCard) -> ColumnCard | None:
    return next((column for column in card.columns if column.is_text and name_of(column.name).has("currency")), None)


def _role(
    card: TableCard, column: ColumnCard, flag: Flag | None, unit: Unit | None, numbers: Sequence[float | None]
) -> Role | None:
    """None for a number of which neither the name nor its own values tell."""
    name = name_of(column.name)
    if card.time_with(column.name) or column.type.startswith("TIME"):
        return Role.TIME
    if flag:
        return Role.FLAG
    if column.type == "UUID" or card.primary_key == (column.name,):
        return Role.IDENTIFIER
    if column.is_number:
        return _role_by_name(card, column, unit, numbers) or _role_by_values(card, column, numbers)
    if column.is_text:
        return _role_of_text(card, column, name)
    return Role.AMOUNT if column.type == "INTERVAL" else Role.TEXT


def _role_of_text(card: TableCard, column: ColumnCard, name: Name) -> Role:
    if name.ends("id", "number", "label") and not name.ends("kind"):
        return Role.IDENTIFIER
    distinct, rows = column.distinct_count or 0, card.row_count or 0
    is_varied = distinct > MOST_STEPS or (column.unique and column is card.columns[0])
    # Names may be in capitals too, but hold no digits.
    code = _NUMBERED_CODE if name.has("name", "common") else _CODE
    if (is_varied or name.is_only("document")) and column.values and all(map(code.fullmatch, column.values)):
        return Role.IDENTIFIER
    is_own = distinct > MOST_STEPS and distinct * 2 > rows
    return Role.TEXT if is_own or (name.ends("name", "free_text") and distinct > MOST_STEPS) else Role.CATEGORY


def _role_by_name(
    card: TableCard, column: ColumnCard, unit: Unit | None, numbers: Sequence[float | None]
) -> Role | None:
    name = name_of(column.name)
    is_whole = column.is_whole or all(number.is_integer() for number in numbers if number is not None)
    if (unit and unit.kind is UnitKind.PERCENT) or "%" in name.text:
        return Role.RATE
    if not unit and is_whole and name.ends("id", "number") and not name.has("totalled"):
        return Role.ORDINAL if name.ends("ordinal") or name.has("month") else Role.IDENTIFIER
    if _is_average_or_ratio(name) or (name.is_only("quoted") and not is_whole):
        return Role.RATE
    if name.starts("counted") and len(name.words) > 1:
        return Role.AMOUNT
    if is_whole and not unit and _is_place_in_time(column, name, numbers):
        return Role.ORDINAL
    head = name.head(*_ROLES)
    if head == "rate_or_amount" and _is_fraction(column):
        return Role.RATE
    if head == "rate" and name.has("totalled") and name.ends("money") and not name.has("percent"):
        return Role.AMOUNT
    if head == "amount":
        return _role_of_amount(name)
    if head in ("ordinal", "label", "kind") and (unit or not is_whole or name.unit):
        return None
    if head is None and is_whole and not unit and _names_a_thing(card, name):
        return Role.IDENTIFIER
    return _ROLES[head] if head else None


def _is_average_or_ratio(name: Name) -> bool:
    """The name wait_min gives a unit, where min_wait and temp_min give the least. Profit/Loss is no ratio."""
    is_in_minutes = name.words[-1:] == ("min",) and name.has("lasting") and not name.starts("averaged")
    return (name.has("averaged") and not is_in_minutes) or ("/" in name.text and not name.has("two_sided"))


def _role_of_amount(name: Name) -> Role:
    """The last word may only say that it is a number: stock quantity is a balance, and age in days an age."""
    if name.has("running") or (name.has("balance") and not name.has("money", "start", "end")):
        return Role.BALANCE
    return Role.RATE if name.starts("rate_first") and not name.has("totalled") else Role.AMOUNT


def _names_a_thing(card: TableCard, name: Name) -> bool:
    """A number called "store" or "invoice" says which. Called "stores", it says how many."""
    is_singular = written(name.words) == name.text.lower()
    return is_singular and (name.is_only("entity", "document") or written(name.words) == noun_of_table(card.name))


def _is_place_in_time(column: ColumnCard, name: Name, numbers: Sequence[float | None]) -> bool:
    """An hour of the day, a day of the month, or a clock's time written as 1430."""
    low, high = _ends(column)
    if name.is_only("hour", "day", "minute", "year") and written(name.words) == name.text.lower():
        return low >= 0 and high <= 60
    filled = [number for number in numbers if number is not None]
    is_clock = name.ends("moment") and 959 < high <= 2400 and len(set(filled)) >= FEWEST_ROWS_AS_PROOF
    return is_clock and low >= 0 and all(number % 100 < 60 for number in filled)


def _role_by_values(card: TableCard, column: ColumnCard, numbers: Sequence[float | None]) -> Role | None:
    low, high = _ends(column)
    distinct = column.distinct_count or 0
    if name_of(column.name).unit or distinct < 2:
        return None
    if not column.is_whole:
        return Role.RATE if low >= 0 and high <= 1 and distinct > 2 else None
    is_serial = column.unique and column is card.columns[0] and high - low + 1 == distinct > 2
    is_long = len(str(int(low))) == len(str(int(high))) >= LONG_LABEL_DIGITS and distinct >= FEWEST_ROWS_AS_PROOF
    is_round = all(number % 100 == 0 for number in numbers if number is not None)
    return Role.IDENTIFIER if is_serial or (is_long and not is_round and high < 2 * low) else None


def _roles_by_arithmetic(sample: Sample) -> dict[str, Role]:
    """A running balance moves by another column. A price times a whole quantity gives a third."""
    full = {name: [n or 0.0 for n in numbers] for name, numbers in sample.items() if len(set(numbers)) > 2}
    columns = dict(list(full.items())[:MOST_COMPARED])
    if len(next(iter(columns.values()), ())) < FEWEST_ROWS_AS_PROOF:
        return {}
    roles = {}
    for (name, numbers), (_other, moves) in permutations(columns.items(), 2):
        for by in (moves[1:], moves):  # Oldest first, or newest first.
            if all(_is_close(abs(b - a), abs(move)) for a, b, move in zip(numbers, numbers[1:], by, strict=False)):
                roles[name] = Role.BALANCE
    for first, second in combinations(columns, 2):
        products = [a * b for a, b in zip(columns[first], columns[second], strict=True)]
        others = (numbers for name, numbers in columns.items() if name not in (first, second))
        if any(products) and any(all(map(_is_close, products, numbers)) for numbers in others):
            price = max(
                first, second, key=lambda name: (not all(n.is_integer() for n in columns[name]), max(columns[name]))
            )
            roles[price] = Role.RATE
    return roles


def _is_close(one: float, other: float) -> bool:
    return math.isclose(one, other, rel_tol=1e-4, abs_tol=0.011)


def _is_fraction(column: ColumnCard) -> bool:
    low, high = _ends(column)
    return low >= -1 and 0 < high <= 1 and not column.is_whole


def _few_values(column: ColumnCard) -> tuple[str, ...]:
    return column.values if column.values_complete and len(column.values) <= MOST_STEPS else ()


def _ends(column: ColumnCard) -> tuple[float, float]:
    return float(column.minimum or 0), float(column.maximum or 0)


def _unit(card: TableCard, column: ColumnCard, role: Role) -> Unit | None:
    name = name_of(column.name)
    if sign := next((unit for sign, unit in _SIGNS.items() if sign in name.text), None):
        return sign
    if role is Role.RATE and (percent := _percent(column, name)):
        return percent
    if (unit := name.unit) and _is_its_unit(name, unit):
        return unit
    head = name.head("money", "maybe_money", "rate_or_amount", "amount", "rate", "lasting")
    is_fractional = column.is_number and not column.is_whole
    if name.ends("money") or (is_fractional and (name.has("money") or name.ends("maybe_money", "rate_or_amount"))):
        currency = currency_column(card)
        return Unit(
            UnitKind.CURRENCY,
            currency.values[0] if currency and currency.distinct_count == 1 and currency.values else "",
        )
    return Unit(UnitKind.DURATION) if head and name.ends("lasting") else None


def _is_its_unit(name: Name, unit: Unit) -> bool:
    """Sales per day are not in days, nor is temp_min in minutes."""
    if unit.kind is not UnitKind.DURATION or name.aside:
        return True
    return "per" not in name.words and (name.words[-1] != "min" or name.has("lasting"))


def _percent(column: ColumnCard, name: Name) -> Unit | None:
    if name.has("not_fraction") or not name.has("percent", "fraction", "rate_or_amount"):
        return None
    if _is_fraction(column):
        return Unit(UnitKind.PERCENT, "%", 100)
    is_percent = name.has("percent") or (
        name.has("rate_or_amount") and name.has("fraction") and _ends(column)[1] <= 100
    )
    return Unit(UnitKind.PERCENT, "%") if is_percent else None


def _flag(card: TableCard, column: ColumnCard) -> Flag | None:
    name = name_of(column.name)
    if card.time_with(column.name):
        return _flag_of_blank(name) if column.null_share and card.time(column.name) else None
    values = ("true", "false") if column.type == "BOOLEAN" else _few_values(column)
    yes, no = (tuple(v for v in values if v.lower() in value_words(kind)) for kind in ("affirming", "denying"))
    if not values or len(yes) + len(no) < len(values) or not _can_be_flag(column, name, yes, no):
        return None
    said = written(name.without("flag"))
    is_event = said.endswith(("ed", "paid")) or said in WORDS.table("events")
    words = name.say("happened", said) if is_event else (said,)
    opposites = name.say("not_happened" if is_event else "is_not", said)
    # The missing answer is named too, since the data may gain it.
    return Flag(words if said else (), opposites if said else (), yes or _counterpart(no[0]), no)


def _can_be_flag(column: ColumnCard, name: Name, yes: tuple[str, ...], no: tuple[str, ...]) -> bool:
    """Ones and zeros may be a count or a code, and a lone F or T an initial."""
    if name.starts("flag") or name.ends("flag") or column.type == "BOOLEAN":
        return True
    if column.is_number or "".join((*yes, *no)).isdecimal():
        is_measure = name.ends(*_ROLES, "id", "number") and not name.event
        is_plural = name.text.lower().endswith("s") and written(name.words) != name.text.lower().replace("_", " ")
        return bool(yes and no) and not (is_measure or is_plural or name.starts("counted"))
    return bool(yes and no) or (bool(yes) and yes[0].lower() != "t")


def _counterpart(no: str) -> tuple[str, ...]:
    for language in WORDS.languages.values():
        affirming, denying = (language["values"][kind].split(" | ") for kind in ("affirming", "denying"))
        for yes, listed in zip(affirming, denying, strict=False):
            if listed == no.lower():
                return (yes.upper() if no.isupper() else yes.title() if no.istitle() else yes,)
    return ()


def _flag_of_blank(name: Name) -> Flag | None:
    if not (event := name.event):
        return None
    still = name.say("still_open") if event in WORDS.listed("closing") else ()
    return Flag(name.say("happened", event), (*name.say("not_happened", event), *still))


def _direction(column: ColumnCard) -> Direction | None:
    """Beside Deposit and Withdrawal, a Fee would go out too, so every value must be known. Expense says it all."""
    values = _few_values(column)
    inflow, outflow, neither, whole = (
        tuple(value for value in values if value.lower() in value_words(kind))
        for kind in ("inflow", "outflow", "neither", "whole_side")
    )
    if not (inflow and outflow) or name_of(column.name).has("instrument"):
        return None
    is_clear = len(inflow + outflow + neither) == len(values) or whole == tuple(
        v for v in values if v in inflow + outflow
    )
    return Direction(column.name, inflow, outflow) if is_clear else None


def _has_a_way(column: ColumnCard) -> bool:
    """An amount with a sign says its own direction, and a fee or a duration has none."""
    is_moved = name_of(column.name).has("maybe_money", "moved")
    return column.role is Role.AMOUNT and is_moved and _ends(column)[0] >= 0


def _order(column: ColumnCard) -> tuple[str, ...]:
    values = _few_values(column) if len(column.values) > 1 else ()
    for scale in _scales() if values else ():
        if all(value.lower() in scale for value in values):
            return tuple(sorted(values, key=lambda value: scale[value.lower()]))
    is_named = name_of(column.name).ends("name", "entity")
    return _numbered(values) if column.role is not Role.TIME and values and not is_named else ()


def _numbered(values: Sequence[str]) -> tuple[str, ...]:
    """Ranges such as "5-9", "10-19" and "20+", or the same words around each number: "Level 2", "Level 10"."""
    numbers = {value: [float(n.replace(",", "")) for n in _NUMBER.findall(clean(value))] for value in values}
    shapes = {_NUMBER.sub("0", value) for value in values}
    are_steps = len(shapes) == 1 and len(values) <= MOST_NUMBERED and not all(map(_CODE.fullmatch, values))
    are_ranges = 2 * sum(len(found) == 2 for found in numbers.values()) >= len(values) and len(shapes) <= 3
    if not all(0 < len(found) <= 2 for found in numbers.values()) or not (are_steps or are_ranges):
        return ()
    # "Under 18" comes before "18-25", and "65+" after "55-65".
    ordered = tuple(sorted(values, key=numbers.__getitem__))
    return ordered if list(ordered) != sorted(values) else ()


@cache
def _scales() -> list[dict[str, int]]:
    scales = [scale.split(" | ") for language in WORDS.languages.values() for scale in language["scales"]]
    return [{word: at for at, step in enumerate(scale) for word in step.split("/")} for scale in scales]
