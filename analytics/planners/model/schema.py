"""What a source means, as prompt text. The dictionary is the member's own, so it holds only what they may see."""

import calendar
from collections.abc import Collection, Iterator

from cachetools.func import lru_cache

from analytics.plan.reading.labels import own_half
from analytics.planners.model.budget import cost
from analytics.sql.syntax import identifier
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Role, TableCard, TimeForm, UnitKind
from knowledge.language.tokens import clip
from knowledge.time_sql import time_sql

VALUES_LISTED = 30
LISTED_CHARACTERS = 600
EXAMPLES = 3
VALUE_CHARACTERS = 60
GIST_CHARACTERS = 70
ROLES = {Role.RATE: "not additive", Role.BALANCE: "a level, not additive over time"}


@lru_cache(maxsize=128)
def whole_source(dictionary: Dictionary, max_tokens: int, with_values: bool) -> str:
    """Empty if the source is too large, and its tables must be picked for each question."""
    texts, tokens = [], 0
    for table in dictionary.tables:
        texts.append(in_full(dictionary, table.name, with_values))
        tokens += cost(texts[-1])
        if tokens > max_tokens:
            return ""
    return "\n".join(texts)


@lru_cache(maxsize=4096)
def in_full(dictionary: Dictionary, name: str, with_values: bool) -> str:
    table = dictionary.table(name)
    assert table
    return in_part(dictionary, table, {column.name for column in table.columns}, with_values=with_values)


def in_part(
    dictionary: Dictionary, table: TableCard, detailed: Collection[str], *, with_values: bool, others: int | None = None
) -> str:
    """A line for each `detailed` column, and then the names and types of so many `others`."""
    about = " ".join(_table_facts(dictionary, table, with_values))
    lines = [quoted(table.name, dictionary) + (f" -- {about}" if about else "")]
    for column in (column for column in table.columns if column.name in detailed):
        facts = "; ".join(filter(None, _column_facts(dictionary, table, column, with_values)))
        lines.append(f" {_typed(column, dictionary)}" + (f": {facts}" if facts else ""))
    rest = [column for column in table.columns if column.name not in detailed]
    listed = [_typed(column, dictionary) for column in rest[:others]]
    if left_out := len(rest) - len(listed):
        listed.append(f"and {left_out} more columns")
    return "\n".join([*lines, f" {', '.join(listed)}"] if listed else lines)


@lru_cache(maxsize=4096)
def mentions_of(dictionary: Dictionary, name: str) -> tuple[str, str, str]:
    """A table that is not in play: with its columns, with its description, and by name alone."""
    table, shown = dictionary.table(name), quoted(name, dictionary)
    assert table
    gist = f" -- {clip(_about(table), GIST_CHARACTERS)}" if table.description else ""
    return f"{shown}({', '.join(quoted(each.name, dictionary) for each in table.columns)}){gist}", shown + gist, shown


def conventions(dictionary: Dictionary) -> str:
    weeks, year = dictionary.calendar.week_start, dictionary.calendar.fiscal_start
    facts = [
        f"Weeks start on {calendar.day_name[weeks]}.",
        f"The fiscal year starts in {calendar.month_name[year]}." if year != 1 else "",
        'Keep ties for "the most"; "top 5" is five rows, with ties settled by the key.',
        "A percentage runs from 0 to 100. Round only as a rule does. Divide by NULLIF(x, 0).",
        "Whole numbers divide without remainder: multiply by 1.0."
        if dictionary.dialect in ("postgres", "trino")
        else "",
    ]
    return " ".join(filter(None, facts))


def lists_every_value(column: ColumnCard) -> bool:
    is_short = len(column.values) <= VALUES_LISTED and sum(map(len, column.values)) <= LISTED_CHARACTERS
    return column.values_complete and is_short and all(len(value) <= VALUE_CHARACTERS for value in column.values)


def quoted(name: str, dictionary: Dictionary) -> str:
    return identifier(name, dictionary.dialect).sql(dictionary.dialect)


def literal(value: str) -> str:
    """On one line, so that no value can pass for a part of the prompt."""
    return "'" + clip(value, VALUE_CHARACTERS).replace("'", "''").replace("\n", "\\n").replace("\r", "\\r") + "'"


def _about(card: TableCard | ColumnCard) -> str:
    """Of two languages the prompt's own, whoever asks, so that its start stays the same."""
    return own_half(card.description, "en")


def _typed(column: ColumnCard, dictionary: Dictionary) -> str:
    return f"{quoted(column.name, dictionary)} {column.type}"


def _table_facts(dictionary: Dictionary, table: TableCard, with_values: bool) -> Iterator[str]:
    if table.description:
        yield _about(table)
    if table.row_count is not None:
        yield f"{table.row_count} rows."
    for thing in table.things:
        if thing.key and thing.attributes and not thing.is_row:
            named = f", called by {thing.name_column}" if thing.name_column else ""
            yield f"One {thing.name} has several rows: its key is {'+'.join(thing.key)}{named}."
    if table.time_column:
        yield f"Dated by {table.time_column}."
    for time in (time for time in table.times if time.form is not TimeForm.NATIVE):
        span = f", from {time.first[:10]} to {time.last[:10]}" if with_values and time.first and time.last else ""
        yield f"As a date, {time.name} is {time_sql(table, time, dictionary.dialect)}{span}."
    for duration in (each for each in table.durations if each.start not in each.name):
        yield f"{duration.name} runs from {duration.start} to {duration.end}."


def _column_facts(dictionary: Dictionary, table: TableCard, column: ColumnCard, with_values: bool) -> Iterator[str]:
    yield _about(column)
    yield f"computed as {' '.join(column.sql.split())}; use it by name" if column.sql else ""
    if column.masked:
        yield "masked, so it cannot be used"
        return
    yield "the key" if table.primary_key == (column.name,) else ""
    yield from (_link(link) for link in dictionary.links_from(table.name) if link.column == column.name)
    if column.is_number:
        yield from _number_facts(table, column)
    if column.flag and not column.flag.yes and column.flag.opposites:
        yield f"NULL means {column.flag.opposites[0]}"
    elif column.null_share:
        yield "may be NULL"
    if with_values:
        yield from _value_facts(table, column)


def _link(link: Relationship) -> str:
    facts = [
        *(f"with {own} = {parent}" for own, parent in link.also),
        "" if link.confirmed else "guessed",
        "some rows have no match" if link.match_share is not None and not link.matches_all else "",
        "" if link.parent_unique else "which repeats there",
    ]
    return ", ".join(filter(None, [f"-> {link.parent_table}.{link.parent_column}", *facts]))


def _number_facts(table: TableCard, column: ColumnCard) -> Iterator[str]:
    role = table.role_of(column.name)
    yield ROLES.get(role, "")
    if unit := column.unit:
        symbol = unit.symbol or ("money" if unit.kind is UnitKind.CURRENCY else unit.kind)
        symbol += "s" if unit.symbol and unit.kind is UnitKind.DURATION else ""
        yield f"in {symbol}" if unit.scale == 1 else f"times {unit.scale:g} gives {symbol}"
    if role is Role.AMOUNT and (thing := table.repeated_for(column.name)):
        yield f"repeated on each row of its {thing.name}, so add it once for each"


def _value_facts(table: TableCard, column: ColumnCard) -> Iterator[str]:
    def labelled(value: str) -> str:
        labels = [label for label in column.labels.get(value, ()) if value not in label.split()][:2]
        return (literal(value) if column.is_text else value) + (f" ({', '.join(labels)})" if labels else "")

    if direction := column.direction:
        inflow, outflow = (", ".join(map(literal, values)) for values in (direction.inflow, direction.outflow))
        yield f"comes in where {direction.column} is {inflow}, goes out where it is {outflow}"
    if column.is_text and column.values and lists_every_value(column):
        ordered = [value for value in column.order if value in column.values]
        yield ("in order " if ordered else "one of ") + ", ".join(
            map(labelled, dict.fromkeys([*ordered, *column.values]))
        )
    elif shown := dict.fromkeys([*list(column.labels)[:VALUES_LISTED], *column.values[: EXAMPLES * column.is_text]]):
        yield f"such as {', '.join(map(labelled, shown))}"
    if not column.is_text and column.minimum and column.maximum and table.primary_key != (column.name,):
        yield f"{_bound(column, column.minimum)} to {_bound(column, column.maximum)}"


def _bound(column: ColumnCard, value: str) -> str:
    return value[:10] if column.is_moment else f"{float(value):.6g}" if column.type in ("DOUBLE", "FLOAT") else value
