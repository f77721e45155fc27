"""Chains of questions with their known answers, and the JSON Lines files that hold them."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, model_validator

from analytics.conversation.sessions import AS_OF_YEARS
from analytics.turns import MAX_QUESTION_CHARACTERS, MAX_SQL_CHARACTERS
from knowledge.dictionary import Condition
from portal.errors import PortalError

MAX_FILE_BYTES = 200 * 2**20

# Labels are printed to terminals, so they hold no control characters.
Label = Annotated[str, StringConstraints(pattern=r"^\P{Cc}+$", max_length=100)]
Message = Annotated[str, StringConstraints(pattern=r"\S", max_length=MAX_QUESTION_CHARACTERS)]
Rows = list[list[Any]]


class ChainTurn(BaseModel):
    # A misspelt "rows" would otherwise leave a turn unscored without a word.
    model_config = ConfigDict(frozen=True, extra="forbid")

    question: Annotated[str, StringConstraints(pattern=r"\S", max_length=MAX_SQL_CHARACTERS)]
    typed: bool = False  # The question is SQL.
    level: Label | None = None
    sql: str | None = None
    rows: Rows | None = None
    mentions: tuple[Message | float, ...] = ()  # The words and figures that its written answer must state.
    follows: bool = True  # It builds on the answer before it, if there is one.
    rules: tuple[str, ...] | None = None  # Those that it must compute as defined; by default, those that it names.
    constraints: tuple[Condition, ...] = ()  # Standing conditions that its answer must meet.
    replies: tuple[Message, ...] = ()  # What the analyst says, in order, if asked back.
    padlock: tuple[Condition, ...] | None = None  # Set by hand before it is asked, in place of all locks.

    @property
    def is_scored(self) -> bool:
        return self.rows is not None or self.sql is not None or bool(self.mentions)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not self.typed and len(self.question) > MAX_QUESTION_CHARACTERS:
            raise ValueError(f"a question has at most {MAX_QUESTION_CHARACTERS} characters")
        if self.rows and (not self.rows[0] or any(len(row) != len(self.rows[0]) for row in self.rows)):
            raise ValueError("all rows must have the same number of values, and at least one")
        return self


class Chain(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: Label
    category: Label = "uncategorised"
    language: Label = "unstated"
    generated: bool = False
    as_of: datetime | None = None  # Without a zone, the tenant's local time.
    turns: tuple[ChainTurn, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if not any(step.is_scored for step in self.turns):
            raise ValueError("no turn has rows or sql, so nothing could be scored")
        if self.as_of and self.as_of.year not in AS_OF_YEARS:
            raise ValueError("as_of must lie between the years 1900 and 2199")
        return self


@dataclass(frozen=True)
class Suite:
    name: str
    chains: tuple[Chain, ...]
    lines: Mapping[str, int] = field(default_factory=dict)  # A chain's id, to where it stands in the file.

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(as_lines(self.chains).encode()).hexdigest()[:12]

    def place_of(self, chain: Chain) -> str:
        return f"{self.name}, line {self.lines[chain.id]}" if self.lines else f"{self.name}, chain {chain.id}"


def as_lines(chains: Iterable[Chain]) -> str:
    return "".join(f"{chain.model_dump_json(exclude_defaults=True)}\n" for chain in chains)


def read_suite(path: Path) -> Suite:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise PortalError("bad_chains", f"{path.name} is over the limit of {MAX_FILE_BYTES // 2**20} MB.")
    chains: list[Chain] = []
    lines: dict[str, int] = {}
    for number, line in enumerate(path.read_bytes().removeprefix(b"\xef\xbb\xbf").split(b"\n"), 1):
        if line.strip():
            place = f"{path.name}, line {number}"
            chains.append(_read_chain(line, place))
            if (first := lines.setdefault(chains[-1].id, number)) != number:
                raise PortalError("bad_chains", f"{place}: the id {chains[-1].id!r} is already used on line {first}.")
    if not chains:
        raise PortalError("bad_chains", f"{path.name} holds no chains.")
    return Suite(path.name, tuple(chains), lines)


def _read_chain(line: bytes, place: str) -> Chain:
    try:
        return Chain.model_validate_json(line)
    except ValidationError as error:
        fault = error.errors()[0]
    match fault["loc"]:
        case ("turns", int(index), *within):
            where = [f"turn {index + 1}", *map(str, within[:1])]
        case other:
            where = list(map(str, other[:1]))
    reasons = {
        "json_invalid": "not valid JSON in UTF-8. Each chain must stand whole on one line",
        "extra_forbidden": "there is no such field",
        "string_pattern_mismatch": "it is blank, or holds a control character",
    }
    reason = reasons.get(fault["type"], fault["msg"].removeprefix("Value error, "))
    raise PortalError("bad_chains", f"{', '.join([place, *where])}: {reason}.")
