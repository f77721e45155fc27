"""What is known about one source at one data version and one knowledge version.

A fact that is not `confirmed` is a guess made on import. Guesses are used like any other fact, and shown as guesses.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Any, Self, cast

from knowledge.language.periods import Calendar, length


class Role(StrEnum):
    """What a column is for, which decides what may be done with it."""

    AMOUNT = "amount"  # Adds up: sales, quantity.
    RATE = "rate"  # Is averaged, never added: a price, a percentage, a score, a temperature.
    BALANCE = "balance"  # Adds up across things, but not across time: stock, an account's balance.
    ORDINAL = "ordinal"  # Groups and sorts, and can be averaged: a level, a floor, an hour of the day.
    IDENTIFIER = "identifier"  # A label, even if written in digits: a key, a flight number, a postcode.
    TIME = "time"  # A date, or a part of one.
    FLAG = "flag"  # Yes or no.
    CATEGORY = "category"  # Text to group by.
    TEXT = "text"  # Names and free text.


QUANTITIES = (Role.AMOUNT, Role.RATE, Role.BALANCE)


class UnitKind(StrEnum):
    CURRENCY = "currency"
    PERCENT = "percent"
    DURATION = "duration"
    OTHER = "other"


@dataclass(frozen=True)
class Unit:
    """A stored number times `scale` is in `symbol`: cents have 0.01, and a percentage stored as 0.2 has 100."""

    kind: UnitKind
    symbol: str = ""  # "$", "CNY", "%", "kg"; "second", "minute", "hour" or "day". Empty where it is not known.
    scale: float = 1
    confirmed: bool = False


@dataclass(frozen=True)
class Flag:
    """What a column says of a row by being filled, or by holding a yes: no Paid Date is "unpaid"."""

    words: tuple[str, ...] = ()  # For the rows of which it is true: "paid", "已付款".
    opposites: tuple[str, ...] = ()  # For the others: "unpaid", "未付款".
    yes: tuple[str, ...] = ()  # The values that mean yes, as text. Empty: any value does, and a blank means no.
    no: tuple[str, ...] = ()
    confirmed: bool = False


@dataclass(frozen=True)
class Direction:
    """The column that says whether an amount came in or went out. Rows with any other value are neither."""

    column: str
    inflow: tuple[str, ...]
    outflow: tuple[str, ...]
    confirmed: bool = False


@dataclass(frozen=True)
class ColumnCard:
    name: str
    type: str  # DuckDB's name for it, whatever the engine.
    description: str = ""
    synonyms: tuple[str, ...] = ()
    labels: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # A value to the words for it.
    masked: bool = False
    null_share: float | None = None
    distinct_count: int | None = None
    unique: bool = False  # No value occurs twice.
    minimum: str | None = None
    maximum: str | None = None
    values: tuple[str, ...] = ()  # As text, most common first.
    values_complete: bool = False  # `values` holds every value of the column.
    ignores_case: bool = False  # On its server, and so in an extract too.
    role: Role | None = None  # None where nothing was worked out: go by `TableCard.role_of`.
    role_confirmed: bool = False
    unit: Unit | None = None
    flag: Flag | None = None
    direction: Direction | None = None
    order: tuple[str, ...] = ()  # The values from first to last, where that is not their alphabet: low, medium, high.
    order_confirmed: bool = False
    is_enum: bool = False  # On its server, so that SQL too compares and sorts it by `order`.
    sql: str = ""  # What computes it from the stored columns of its row, if it is not stored itself.
    inputs: tuple[str, ...] = ()  # Those columns.

    @property
    def is_text(self) -> bool:
        return self.type == "VARCHAR"

    @property
    def is_whole(self) -> bool:
        return self.type.endswith(("INT", "INTEGER"))

    @property
    def is_number(self) -> bool:
        return self.is_whole or (self.type.startswith(("DOUBLE", "FLOAT", "DECIMAL")) and not self.type.endswith("]"))

    @property
    def is_moment(self) -> bool:
        return self.type.startswith(("DATE", "TIMESTAMP")) and not self.type.endswith("]")

    def unmeasured(self) -> Self:
        """Without anything that tells of the rows, for a member who may not see them all."""
        is_written = self.order_confirmed and not self.masked
        measured = replace(self, null_share=None, distinct_count=None, minimum=None, maximum=None)
        return replace(measured, values=(), values_complete=False, order=self.order if is_written else ())


@dataclass(frozen=True)
class Thing:
    """Something that a table's rows tell of, and that can be counted: the order lines, their orders, the customers."""

    name: str  # A singular noun: "order".
    key: tuple[str, ...] = ()  # Count these, distinct. Empty only for the row of a table with no key.
    name_column: str | None = None  # What people call one by. Two may share a name, so group by the key too.
    attributes: tuple[str, ...] = ()  # The other columns that have one value for each, the name among them.
    count: int | None = None
    synonyms: tuple[str, ...] = ()
    is_row: bool = False  # Each row is one.
    confirmed: bool = False

    @property
    def nouns(self) -> tuple[str, ...]:
        return (self.name, *self.synonyms)


class Grain(StrEnum):
    """From coarse to fine."""

    YEAR = "year"
    QUARTER = "quarter"
    MONTH = "month"
    DAY = "day"
    HOUR = "hour"
    MINUTE = "minute"
    SECOND = "second"


class TimeForm(StrEnum):
    NATIVE = "native"  # A DATE or TIMESTAMP.
    PARTS = "parts"  # A column each for the year, the month or quarter, the day and so on.
    DIGITS = "digits"  # 2026, 202605 or 20260501.
    YEAR_FIRST = "year_first"  # Text: 2026-05, 2026年5月, 2026 Q2, 2026-05-01 09:30.
    YEAR_LAST = "year_last"  # Text: 05/2026, May 2026, Q2 2026.
    EPOCH_SECONDS = "epoch_seconds"
    EPOCH_MILLISECONDS = "epoch_milliseconds"


@dataclass(frozen=True)
class TimeField:
    """A time, however it is stored. `knowledge.time_sql` writes it as a date or timestamp."""

    name: str  # Its column's name, if it has just one.
    columns: tuple[str, ...]  # Coarsest first.
    form: TimeForm = TimeForm.NATIVE
    grain: Grain = Grain.DAY  # The finest that it tells apart.
    first: str | None = None  # ISO 8601: the start of the first and of the last period that has rows.
    last: str | None = None
    month_names: tuple[str, ...] = ()  # Where months are spelled out, what marks each of the twelve, in lower case.
    confirmed: bool = False

    def resolves(self, grain: str) -> bool:
        """Whether it can be cut into years, weeks, hours and so on."""
        grains = list(Grain)
        return grains.index(Grain.DAY if grain == "week" else Grain(grain)) <= grains.index(self.grain)

    @property
    def span(self) -> tuple[datetime, datetime] | None:
        """From the first row to the end of the last row's day, month or year, or to its moment. None if not known."""
        if not (self.first and self.last):
            return None
        first, last = (datetime.fromisoformat(each).replace(tzinfo=None) for each in (self.first, self.last))
        return first, last if self.resolves(Grain.MINUTE) else last + length(1, cast(Any, self.grain))


@dataclass(frozen=True)
class Duration:
    """The time between two of a table's time fields. A stored duration is a number whose unit is of that kind."""

    name: str
    start: str
    end: str
    unit: str = "day"  # In which it reads best: "second", "minute", "hour" or "day".
    synonyms: tuple[str, ...] = ()
    confirmed: bool = False


@dataclass(frozen=True)
class TableCard:
    name: str
    columns: tuple[ColumnCard, ...]
    row_count: int | None = None
    description: str = ""
    synonyms: tuple[str, ...] = ()
    primary_key: tuple[str, ...] = ()
    time_column: str | None = None  # The name of the time field that dates a row. It need not be a column: see `time`.
    time_column_confirmed: bool = False  # Set by a person, and not guessed on import.
    name_column: str | None = None  # What people call a row by.
    checks: tuple[str, ...] = ()  # Quality problems found on import.
    row_security: bool = False  # Its server's own policies may hide rows from the portal.
    things: tuple[Thing, ...] = ()
    times: tuple[TimeField, ...] = ()  # Go by `time_fields`, which adds any date column that is not here.
    durations: tuple[Duration, ...] = ()

    def column(self, name: str) -> ColumnCard | None:
        return self._columns_by_name.get(name.casefold())

    def role_of(self, name: str) -> Role:
        """The column's role or, where none was worked out, the one that its type suggests."""
        column = self._columns_by_name[name.casefold()]
        if column.role:
            return column.role
        if column.name in self.primary_key:
            return Role.IDENTIFIER
        if column.is_moment:
            return Role.TIME
        if column.is_number:
            return Role.AMOUNT
        return Role.FLAG if column.type == "BOOLEAN" else Role.CATEGORY

    @cached_property
    def row(self) -> Thing:
        """What one row is."""
        plain = Thing(self.name, self.primary_key, self.name_column, count=self.row_count, is_row=True)
        return next((thing for thing in self.things if thing.is_row), plain)

    def thing(self, noun: str) -> Thing | None:
        return next((each for each in self.things if noun.casefold() in map(str.casefold, each.nouns)), None)

    def thing_known_by(self, column: str) -> Thing | None:
        """The thing whose key or name this column is."""
        return next((each for each in self.things if each.key == (column,) or each.name_column == column), None)

    def repeated_for(self, column: str) -> Thing | None:
        """The thing that the column describes, if that has several rows. Add or average it once for each key."""
        owners = [each for each in self.things if not each.is_row and column in each.attributes]
        return min(owners, key=lambda each: len(each.attributes), default=None)

    @cached_property
    def time_fields(self) -> tuple[TimeField, ...]:
        known = {name for each in self.times for name in each.columns}
        dates = [column for column in self.columns if column.is_moment and column.name not in known]
        return (*self.times, *map(native_time, dates))

    def time(self, name: str | None = None) -> TimeField | None:
        """The time field of that name or, with none given, the one that dates a row."""
        wanted = (name or self.time_column or "").casefold()
        return next((each for each in self.time_fields if each.name.casefold() == wanted), None)

    def time_with(self, column: str) -> TimeField | None:
        """The time field that the column is, or is a part of."""
        return next((each for each in self.time_fields if column in each.columns), None)

    def unmeasured(self, names: Collection[str] | None = None) -> Self:
        """Without anything that tells of the values in these columns or, with none given, of any row."""
        hidden = {column.name for column in self.columns} if names is None else set(names)
        columns = tuple(column.unmeasured() if column.name in hidden else column for column in self.columns)
        things = tuple(replace(t, count=None) if names is None or hidden & set(t.key) else t for t in self.things)
        times = tuple(replace(t, first=None, last=None) if hidden & set(t.columns) else t for t in self.times)
        table = replace(self, columns=columns, things=things, times=times)
        return replace(table, row_count=None, checks=()) if names is None else table

    @cached_property
    def _columns_by_name(self) -> dict[str, ColumnCard]:
        return {column.name.casefold(): column for column in self.columns}


def native_time(column: ColumnCard) -> TimeField:
    grain = Grain.DAY if column.type == "DATE" else Grain.SECOND
    return TimeField(column.name, (column.name,), TimeForm.NATIVE, grain, column.minimum, column.maximum)


@dataclass(frozen=True)
class Relationship:
    """Many rows of `table` refer to one row of `parent_table`. Join on all of `pairs`."""

    table: str
    column: str
    parent_table: str
    parent_column: str
    confirmed: bool = True  # Declared by the source or a person, not merely suggested.
    also: tuple[tuple[str, str], ...] = ()  # For a key of several columns, the further (column, parent column) pairs.
    # Of all the table's rows, those with a blank key too, the share that finds a parent. None: not known.
    match_share: float | None = field(default=None, compare=False)
    parent_unique: bool = field(default=True, compare=False)  # If not, a join repeats rows.

    @classmethod
    def on(cls, table: str, parent_table: str, pairs: Iterable[tuple[str, str]], *, confirmed: bool = True) -> Self:
        (column, parent_column), *also = pairs
        return cls(table, column, parent_table, parent_column, confirmed, tuple(also))

    @property
    def pairs(self) -> tuple[tuple[str, str], ...]:
        return ((self.column, self.parent_column), *self.also)

    @property
    def columns(self) -> tuple[str, ...]:
        return tuple(own for own, _parent in self.pairs)

    @property
    def parent_columns(self) -> tuple[str, ...]:
        return tuple(parent for _own, parent in self.pairs)

    @property
    def many(self) -> str:
        """As the knowledge file writes it: `table.column`, or `table.one+other`."""
        return f"{self.table}.{'+'.join(self.columns)}"

    @property
    def one(self) -> str:
        return f"{self.parent_table}.{'+'.join(self.parent_columns)}"

    @property
    def matches_all(self) -> bool:
        """Whether an inner join is known to lose no row."""
        return self.match_share == 1


class RuleKind(StrEnum):
    METRIC = "metric"
    CONDITION = "condition"
    NOTE = "note"
    EXAMPLE = "example"
    AGGREGATE_ONLY = "aggregate_only"


@dataclass(frozen=True)
class StoredAs:
    """The column value that records a condition, such as status = 'late'."""

    column: str
    value: str


@dataclass(frozen=True)
class Rule:
    name: str
    kind: RuleKind
    text: str = ""
    synonyms: tuple[str, ...] = ()
    table: str = ""
    sql: str = ""
    unit: str = ""
    protects: tuple[str, ...] = ()
    stored_as: StoredAs | None = None


@dataclass(frozen=True)
class Condition:
    """A test of one table's rows, over its unqualified columns, in the source's dialect."""

    table: str
    sql: str
    via: tuple[str, ...] = ()  # Where a lock can reach a table by two paths, the "table.column" chosen.


@dataclass(frozen=True, eq=False)
class Dictionary:
    """Hashed by identity: turns share one instance, so indexes over it can be cached on it."""

    tables: tuple[TableCard, ...]
    relationships: tuple[Relationship, ...] = ()
    rules: tuple[Rule, ...] = ()
    dialect: str = "duckdb"  # sqlglot's name for it.
    calendar: Calendar = Calendar()

    def table(self, name: str) -> TableCard | None:
        return self._tables_by_name.get(name.casefold())

    def rule(self, name: str) -> Rule | None:
        return self._rules_by_name.get(name)

    def links_from(self, table: str) -> list[Relationship]:
        """To the tables that it refers to."""
        return [link for link in self.relationships if link.table.casefold() == table.casefold()]

    def links_to(self, table: str) -> list[Relationship]:
        """From the tables that refer to it."""
        return [link for link in self.relationships if link.parent_table.casefold() == table.casefold()]

    @cached_property
    def _tables_by_name(self) -> dict[str, TableCard]:
        return {table.name.casefold(): table for table in self.tables}

    @cached_property
    def _rules_by_name(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in self.rules}
