"""A change to a source's knowledge, in the shape of the knowledge file. Files, forms and the API all make one."""

from collections.abc import Mapping
from typing import Annotated, Any, Self

from django.utils.translation import gettext as _
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from knowledge.dictionary import RuleKind, StoredAs
from portal.errors import PortalError, did_you_mean

FAULTS_SHOWN = 5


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


class ColumnEdit(Entry):
    description: Prose | None = None
    synonyms: Names | None = None
    values: dict[Name, Names] = {}
    mask: bool | None = None


class TableEdit(Entry):
    description: Prose | None = None
    synonyms: Names | None = None
    time_column: Word | None = None  # Empty: the table has none.
    name_column: Word | None = None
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


class KnowledgeEdit(Entry):
    tables: dict[Name, TableEdit] = {}
    relationships: tuple[LinkEdit, ...] = ()
    rules: tuple[RuleEdit, ...] = ()


def read_edit(data: object) -> KnowledgeEdit:
    try:
        return KnowledgeEdit.model_validate(data)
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
