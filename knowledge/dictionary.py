"""What is known about one source at one data version and one knowledge version."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property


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


@dataclass(frozen=True)
class TableCard:
    name: str
    columns: tuple[ColumnCard, ...]
    row_count: int | None = None
    description: str = ""
    synonyms: tuple[str, ...] = ()
    primary_key: tuple[str, ...] = ()
    time_column: str | None = None
    time_column_confirmed: bool = False  # Set by a person, and not guessed on import.
    name_column: str | None = None  # What people call a row by.
    checks: tuple[str, ...] = ()  # Quality problems found on import.

    def column(self, name: str) -> ColumnCard | None:
        return self._columns_by_name.get(name.casefold())

    @cached_property
    def _columns_by_name(self) -> dict[str, ColumnCard]:
        return {column.name.casefold(): column for column in self.columns}


@dataclass(frozen=True)
class Relationship:
    """Many rows of `table` refer to one row of `parent_table`."""

    table: str
    column: str
    parent_table: str
    parent_column: str
    confirmed: bool = True  # Declared by the source or a person, not merely suggested.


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

    def table(self, name: str) -> TableCard | None:
        return self._tables_by_name.get(name.casefold())

    def rule(self, name: str) -> Rule | None:
        return self._rules_by_name.get(name)

    @cached_property
    def _tables_by_name(self) -> dict[str, TableCard]:
        return {table.name.casefold(): table for table in self.tables}

    @cached_property
    def _rules_by_name(self) -> dict[str, Rule]:
        return {rule.name: rule for rule in self.rules}
