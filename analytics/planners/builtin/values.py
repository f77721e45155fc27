"""What the built-in planner is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from analytics.plan.algebra import Expr, Filter
from knowledge.dictionary import Condition, Dictionary, Rule
from knowledge.language.periods import Period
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
class Offer:
    """One reading of a question that was not answered."""

    label: str  # What sets it apart from the others.
    planned: Planned
    lessons: tuple[Rule, ...] = ()  # What choosing it says of the question's words.


@dataclass(frozen=True)
class Declined:
    message: str  # In the asker's language.
    unplaced: tuple[str, ...] = ()
    suggestions: tuple[str, ...] = ()  # Whole questions that the planner does answer.
    offers: tuple[Offer, ...] = ()


@dataclass(frozen=True)
class ScopeReading:
    """Words such as "station A01" as conditions that can be locked."""

    conditions: tuple[Condition, ...]
    reading: str
    needs_confirmation: bool = False  # A code's prefix was widened to its family.


@dataclass(frozen=True)
class Subject:
    """What an analysis is to be about: the rest of a sentence such as "why did sales drop in March"."""

    measures: tuple[Expr, ...]  # Those that were said, or else the last answer's.
    columns: tuple[Expr, ...]  # The columns and time buckets that were named, in order.
    where: tuple[Filter, ...]  # Said and carried over, but for periods.
    segments: tuple[Filter, ...]  # Said in this sentence. Two values of one column are two.
    time: Expr | None
    periods: tuple[Period, ...]  # Those that were said, or else carried over.
    direction: str = ""  # ">" for a rise, "<" for a fall.
    follows: str | None = None
