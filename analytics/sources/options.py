"""What a user can say about an import, and the questions that an import asks when it must not guess."""

import codecs
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, Self
from zoneinfo import available_timezones

from django.utils.translation import gettext as _
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from portal.errors import PortalError

Reading = Literal[
    "text",
    "decimal_point",
    "decimal_comma",
    "day_first",
    "month_first",
    "year_first",
    "serial_date",
    "time",
    "duration",
    "minutes_seconds",
]
Fate = Literal["keep", "set_aside"]
Access = Literal["open", "masked"]
_zones = cache(available_timezones)


class TableOptions(BaseModel):
    """Every field may be left out: the import then works it out, or asks."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    encoding: str | None = None
    delimiter: str | None = Field(default=None, pattern=r"^[\t !#-~]$")
    header_row: int | None = Field(default=None, ge=0, le=1000)  # Counted from 1; 0 for no header.
    header_rows: int | None = Field(default=None, ge=1, le=10)  # How many rows the names take up.
    date_order: Literal["day_first", "month_first", "year_first"] | None = None
    decimal: Literal["decimal_point", "decimal_comma"] | None = None
    columns: dict[str, Reading] = {}
    misfits: dict[str, Literal["set_aside"]] = {}  # Columns in which a value that does not fit costs its row.
    centuries: dict[str, Literal["past", "future"]] = {}  # Where a column's two-digit years lie.
    bare_percent: dict[str, Literal["fraction", "percent"]] = {}  # Whether 20% is 0.2 or 20 where it has no sign.
    time_zone: str | None = None  # Of times that state none, beside others that do.
    footer: Fate | None = None
    totals: dict[int, Fate] = {}  # A row that may be a total, which stands for those like it.
    groups: Literal["fill", "keep"] | None = None
    layout: Literal["long", "wide"] | None = None
    year: int | None = Field(default=None, ge=1900, le=2200)  # Of the months that head columns.
    long_rows: Literal["set_aside"] | None = None
    skip: bool = False  # For a sheet.
    action: Literal["replace", "append", "add", "ask"] | None = None
    into: str | None = Field(default=None, min_length=1, max_length=200)
    duplicates: Literal["keep_new", "keep_old", "keep_both"] | None = None
    rename: dict[str, Annotated[str, Field(min_length=1, max_length=200)]] = {}
    # On a source with masks, row filters or aggregate-only rules: all that is new, or single columns.
    new_data: Access | None = None
    new_columns: dict[str, Access] = {}

    @field_validator("encoding")
    @classmethod
    def _is_text_encoding(cls, name: str | None) -> str | None:
        try:
            "a".encode(name or "utf-8")
        except LookupError:
            raise ValueError(_("no encoding has this name")) from None
        return name and codecs.lookup(name).name

    @field_validator("time_zone")
    @classmethod
    def _is_zone(cls, name: str | None) -> str | None:
        if name is not None and name not in _zones():
            raise ValueError(_("no time zone has this name"))
        return name

    def with_readings(self, readings: Mapping[str, str]) -> Self:
        """The user's own readings come first."""
        return self.model_copy(update={"columns": {**readings, **self.columns}})


class Options(TableOptions):
    """Options for every table of an upload, and exceptions by the name that a table has in it."""

    tables: dict[str, TableOptions] = {}
    remove: list[str] = []  # Tables to leave out of the new version.

    def for_table(self, name: str) -> TableOptions:
        shared = self.model_dump(exclude_defaults=True, exclude={"tables", "remove"})
        own = self.tables[name].model_dump(exclude_defaults=True) if name in self.tables else {}
        return TableOptions(**merge(shared, own))


def parse_options(given: object) -> Options:
    try:
        return Options.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        details = {"name": ".".join(["options", *map(str, fault["loc"])]), "reason": fault["msg"]}
        raise PortalError("invalid_options", _("%(name)s is not valid: %(reason)s.") % details) from None


def merge(earlier: Mapping[str, Any], later: Mapping[str, Any]) -> dict[str, Any]:
    """As in a JSON merge patch, null takes an option back."""
    merged = {**earlier, **later}
    for key, value in later.items():
        if isinstance(value, Mapping):
            merged[key] = merge(earlier[key] if isinstance(earlier.get(key), Mapping) else {}, value)
    return {key: value for key, value in merged.items() if value is not None and value != {}}


@dataclass(frozen=True)
class Choice:
    label: str
    options: dict[str, Any]  # Sent back as they are, these settle the question.


@dataclass(frozen=True)
class Question:
    table: str
    message: str
    choices: tuple[Choice, ...]
    column: str | None = None
    optional: bool = False  # The import went ahead without an answer.


def choice(label: str, table: str, **options: Any) -> Choice:
    return Choice(label, {"tables": {table: options}})


class Ambiguous(PortalError):
    """The data can be read in more than one way."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__("ambiguous", " ".join(question.message for question in questions))
        self.questions = tuple(questions)
