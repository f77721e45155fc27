"""What the built-in planner is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from knowledge.dictionary import Condition, Dictionary, Rule
from knowledge.policy import ColumnRef
from knowledge.values import ValueFinder
from sessions_store.results import ResultInfo


@dataclass(frozen=True)
class Context:
    dictionary: Dictionary
    as_of: datetime  # In the session's time zone.
    # Oldest first. Loaded on access, so look names up and never iterate over the values.
    results: Mapping[str, ResultInfo] = field(default_factory=dict)
    focus: str | None = None  # The result that a follow-up continues.
    labels: Mapping[str, str] = field(default_factory=dict)  # A name that the analyst gave, to its result.
    definitions: tuple[Rule, ...] = ()  # The session's own terms and choices; they outrank the dictionary.
    locks: tuple[Condition, ...] = ()  # The engine applies them; a plan never repeats them.
    dropped: tuple[ColumnRef, ...] = ()  # A follow-up does not inherit the filters of the focus on these columns.
    find_values: ValueFinder | None = None  # With none, only the cards' values are known.


@dataclass(frozen=True)
class Planned:
    sql: str  # Relative dates read the SQL clock, so a replay at a later as-of time moves with it.
    plan: dict[str, Any]  # Comes back as `ResultInfo.plan`.
    reading: str  # In plain words, in the asker's language.
    follows: str | None = None  # The result whose thread this continues; None for a fresh question.
    rules: tuple[str, ...] = ()


@dataclass(frozen=True)
class Declined:
    message: str  # In the asker's language.
    unplaced: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()  # Whole questions that the planner does answer.
    undefined_term: str | None = None  # An unknown condition word; defining it makes the question answerable.
    candidate_rules: tuple[str, ...] = ()  # Rules that `undefined_term` may mean.


@dataclass(frozen=True)
class ScopeReading:
    """Words such as "station A01" as conditions that can be locked."""

    conditions: tuple[Condition, ...]
    reading: str
    needs_confirmation: bool = False  # A code's prefix was widened to its family.
