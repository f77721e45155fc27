"""A change to a source's knowledge, in the shape of the knowledge file. Files, forms and the API all make one."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Annotated, Any, Literal, Self, TypeVar, get_args

from django.utils.translation import gettext as _
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from knowledge.dictionary import ColumnCard, Dictionary, Grain, Role, RuleKind, StoredAs, TableCard, TimeForm, UnitKind
from knowledge.language.periods import Calendar
from portal.errors import PortalError, did_you_mean

FAULTS_SHOWN = 5
Shape = TypeVar("Shape", bound=BaseModel)
Weekday = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS = get_args(Weekday)


def _text(max_length: int, min_length: int = 0) -> StringConstraints:
    return StringConstraints(strip_whitespace=True, min_length=min_length, max_length=max_length, pattern=r"^[^\x00]*$")


Name = Annotated[str, _text(200, min_length=1)]
Word = Annotated[str, _text(200)]
Prose = Annotated[str, _text(2000)]
Sql = Annotated[str, _text(10_000)]
Names = Annotated[
    tuple[Name, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given), Field(max_length=100)
]


class Entry(BaseModel):
    """A key that is left out, or left empty, keeps what it had."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return {} if given is None else given
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for key in given:
            if key not in known:
                message = _("“%(key)s” is not a key here. The keys are: %(known)s.")
                raise ValueError(message % {"key": key, "known": ", ".join(known)} + did_you_mean(str(key), known))
        return {key: value for key, value in given.items() if value is not None}

    def given(self, *leave_out: str) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None and name not in leave_out}

    def updated(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class FactEdit(Entry):
    """Confirms something that a table means, with any corrections. `remove` denies it."""

    remove: bool = False


class UnitEdit(FactEdit):
    kind: UnitKind | None = None
    symbol: Annotated[str, _text(20)] | None = None
    scale: Annotated[float, Field(gt=0, allow_inf_nan=False)] | None = None


class FlagEdit(FactEdit):
    words: Names | None = None
    opposites: Names | None = None
    yes: Names | None = None
    no: Names | None = None


class DirectionEdit(FactEdit):
    column: Name | None = None
    inflow: Names | None = None
    outflow: Names | None = None


class RowEdit(Entry):
    name: Name | None = None
    synonyms: Names | None = None


class ThingEdit(FactEdit):
    key: Names | None = None
    name_column: Word | None = None
    attributes: Names | None = None
    synonyms: Names | None = None


class TimeEdit(FactEdit):
    columns: Names | None = None
    form: TimeForm | None = None
    grain: Grain | None = None
    month_names: (
        Annotated[tuple[Annotated[str, Field(pattern=r"^[^\W\d_]{1,20}$")], ...], Field(max_length=12)] | None
    ) = None


class DurationEdit(FactEdit):
    start: Name | None = None
    end: Name | None = None
    unit: Literal["second", "minute", "hour", "day"] | None = None
    synonyms: Names | None = None


class ColumnEdit(Entry):
    sql: Sql | None = None  # Makes it a computed field. Empty: removes that field.
    type: Annotated[str, _text(100)] | None = None  # A computed field's, which saving works out where it can.
    description: Prose | None = None
    synonyms: Names | None = None
    values: dict[Name, Names] = {}
    mask: bool | None = None
    role: Role | None = None
    unit: UnitEdit | None = None
    flag: FlagEdit | None = None
    direction: DirectionEdit | None = None
    order: Names | None = None


class TableEdit(Entry):
    description: Prose | None = None
    synonyms: Names | None = None
    primary_key: Names | None = None
    time_column: Word | None = None  # Empty: the table has none.
    name_column: Word | None = None
    row: RowEdit | None = None
    things: Annotated[dict[Name, ThingEdit], Field(max_length=100)] = {}
    times: Annotated[dict[Name, TimeEdit], Field(max_length=100)] = {}
    durations: Annotated[dict[Name, DurationEdit], Field(max_length=100)] = {}
    columns: dict[Name, ColumnEdit] = {}


class LinkEdit(Entry):
    many: Prose = Field(alias="from")
    one: Prose = Field(alias="to")
    remove: bool = False


class StoredAsEdit(Entry):
    column: Word = ""  # Empty: no column records the condition.
    value: Word = ""

    def frozen(self) -> StoredAs | None:
        return StoredAs(self.column, self.value) if self.column or self.value else None


class RuleEdit(Entry):
    name: Name | None = None
    kind: RuleKind | None = None
    text: Prose | None = None
    synonyms: Names | None = None
    table: Word | None = None
    sql: Sql | None = None
    unit: Word | None = None
    protects: Names | None = None
    stored_as: StoredAsEdit | None = None
    remove: bool = False


class CalendarEdit(Entry):
    week_start: Weekday | None = None
    fiscal_year_start: Annotated[int, Field(ge=1, le=12)] | None = None  # The month.

    @classmethod
    def of(cls, calendar: Calendar) -> Self:
        return cls(week_start=WEEKDAYS[calendar.week_start], fiscal_year_start=calendar.fiscal_start)

    def over(self, calendar: Calendar) -> Calendar:
        week_start = WEEKDAYS.index(self.week_start) if self.week_start else calendar.week_start
        return Calendar(week_start, self.fiscal_year_start or calendar.fiscal_start)


class KnowledgeEdit(Entry):
    calendar: CalendarEdit | None = None
    tables: dict[Name, TableEdit] = {}
    relationships: tuple[LinkEdit, ...] = ()
    rules: tuple[RuleEdit, ...] = ()


def read_edit(data: object) -> KnowledgeEdit:
    return validated(KnowledgeEdit, data)


def validated(shape: type[Shape], data: object) -> Shape:
    try:
        return shape.model_validate(data)
    except ValidationError as error:
        faults = error.errors(include_url=False, include_input=False)[:FAULTS_SHOWN]
        raise invalid(" ".join(_explain(fault, data) for fault in faults)) from error


def invalid(message: str) -> PortalError:
    return PortalError("invalid_knowledge", message)


def _explain(fault: Any, data: Any) -> str:
    plainer = {
        "model_type": _("Expected keys with values."),
        "dict_type": _("Expected keys with values."),
        "tuple_type": _("Expected a list."),
        "string_type": _("Expected text."),
        "string_too_short": _("This cannot be empty."),
        "string_pattern_mismatch": _("Text cannot hold a NUL character."),
        "bool_parsing": _("Expected true or false."),
    }
    reason = plainer.get(fault["type"]) or fault["msg"].removeprefix("Value error, ")
    reason += "" if reason.endswith((".", "?", "。", "？")) else "."
    return f"{_place(fault['loc'], data)}: {reason}" if fault["loc"] else reason


def _place(steps: tuple[str | int, ...], data: Any) -> str:
    """A path that people can find: list items go by their name, or count from one."""
    names = []
    for step in steps:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list | tuple) else None
            names.append(str((isinstance(data, Mapping) and data.get("name")) or step + 1))
        else:
            data = data.get(step) if isinstance(data, Mapping) else None
            names.append(step)
    return ".".join(name[:60] for name in names)


def find_table(dictionary: Dictionary, name: str) -> TableCard:
    if table := dictionary.table(name):
        return table
    hint = did_you_mean(name, [table.name for table in dictionary.tables])
    raise invalid(_("The source has no table “%(name)s”.") % {"name": name} + hint)


def find_column(table: TableCard, name: str) -> ColumnCard:
    if column := table.column(name):
        return column
    hint = did_you_mean(name, [column.name for column in table.columns])
    raise invalid(_("The table %(table)s has no column “%(name)s”.") % {"table": table.name, "name": name} + hint)


def find_key(dictionary: Dictionary, path: str) -> tuple[TableCard, list[ColumnCard]]:
    """`table.column`, or `table.one+other` for a key of several columns."""
    with suppress(PortalError):
        table, column = find_path(dictionary, path)
        return table, [column]
    start = max((len(table) for table, _rest in _splits(path) if dictionary.table(table)), default=len(path))
    first, *others = path[start:].split("+")
    table, column = find_path(dictionary, path[:start] + first)
    return table, [column, *(find_column(table, name.strip()) for name in others)]


def find_path(dictionary: Dictionary, path: str) -> tuple[TableCard, ColumnCard]:
    """`table.column`, where either name may itself hold dots."""
    splits = list(_splits(path))
    if not splits:
        raise invalid(_("Write “%(path)s” as table.column.") % {"path": path})
    known = [(table, column) for table, column in splits if dictionary.table(table)]
    table_name, column_name = (known or splits)[-1]
    table = find_table(dictionary, table_name)
    return table, find_column(table, column_name)


def _splits(path: str) -> Iterator[tuple[str, str]]:
    return ((path[:at], path[at + 1 :]) for at, character in enumerate(path) if character == ".")
