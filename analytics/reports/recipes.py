"""An analysis as it can be run again, on other data and on another day."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from django.utils.translation import gettext as _

from analytics.results.provenance import Provenance
from knowledge.dictionary import Condition, Rule
from portal.documents import Document
from sessions_store.results import ResultInfo

Values = dict[str, tuple[str, ...]]  # By parameter.


class ValueType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    COUNT = "count"
    DATE = "date"
    TIMESTAMP = "timestamp"


@dataclass(frozen=True)
class Parameter:
    name: str
    label: str  # The test that it is part of, such as "amount >".
    type: ValueType
    default: tuple[str, ...]  # One value, unless `many`.
    many: bool = False

    def stands_for(self, bare: "Parameter") -> bool:
        """`bare` has no label yet, and no number in its name."""
        is_named_so = re.fullmatch(rf"{re.escape(bare.name)}(_\d+)?", self.name)
        return bool(is_named_so) and replace(self, name=bare.name, label="") == bare


class Caveat(StrEnum):
    """Why a step does not wholly follow new data."""

    PICKED_VALUES = "picked_values"
    AS_WRITTEN = "as_written"

    @property
    def message(self) -> str:
        if self is Caveat.PICKED_VALUES:
            return _("This step uses values that were picked from an earlier answer. They do not follow new data.")
        return _("This step runs just as it was written: its dates and values are fixed.")


@dataclass(frozen=True)
class Figure:
    name: str
    value: str


@dataclass(frozen=True)
class Step:
    name: str  # Of its result, by which later steps read it.
    question: str  # Empty for typed SQL.
    sql: str  # Here and in `locks`, a call of parameter('name') stands for that parameter's value.
    planner: str = ""
    locks: tuple[Condition, ...] = ()
    needs: tuple[str, ...] = ()
    parameters: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()  # As they were defined then.
    label: str = ""
    chart: str = ""
    plan: dict[str, Any] | None = None  # If it `is_planned`, this is what runs, and `sql` is how it once did.
    analysis: dict[str, Any] | None = None  # The request, if an analysis chose the query. It then chooses again.
    caveat: Caveat | None = None
    shared: ResultInfo | None = None  # A teammate's result, which is copied and not computed.
    row_count: int = 0
    figures: tuple[Figure, ...] = ()  # From the session's own answer.

    quotes_data: bool = False  # It holds values of the data that the analyst did not type.
    is_sent: bool = False  # Its question is the reading of a plan, whose values may have been clicked.

    @property
    def own_words(self) -> str:
        """Its question, if every reader may see that."""
        return "" if self.is_sent and self.quotes_data else self.question

    def without_figures(self) -> Self:
        return replace(self, figures=(), row_count=0)

    @property
    def is_planned(self) -> bool:
        """Beside a plan of format 1, the SQL is what runs: that plan is true only for the parameters' defaults."""
        return bool(self.plan and self.plan.get("format") != 1 and not self.shared)

    @property
    def is_withheld(self) -> bool:
        return not (self.sql or self.analysis)


@dataclass(frozen=True)
class Recipe(Document):
    steps: tuple[Step, ...]
    parameters: tuple[Parameter, ...] = ()
    locks: tuple[Condition, ...] = ()  # Those that the session ended with.
    lock_parameters: tuple[str, ...] = ()
    definitions: tuple[Rule, ...] = ()
    scope_quotes_data: bool = False  # Those locks or definitions hold values that the analyst did not type.
    summary: str = ""  # A model's wording of the figures.
    dialect: str = "duckdb"
    provenance: Provenance = Provenance()  # Of the figures, and of any values that a step quotes.
    format: int = 1

    def withheld(self) -> Self:
        """For a reader who may not see the session's own answers: the analyst's words, and nothing from the data."""
        steps = tuple(
            Step(step.name, step.own_words, "", label=step.label) if step.quotes_data else step.without_figures()
            for step in self.steps
        )
        seen = replace(self, locks=(), lock_parameters=(), definitions=()) if self.scope_quotes_data else self
        used = {name for step in steps for name in step.parameters}.union(seen.lock_parameters)
        parameters = tuple(each for each in self.parameters if each.name in used)
        return replace(seen, steps=steps, parameters=parameters, summary="")


def heading(number: int, question: str, label: str = "") -> str:
    return label or question or _("Query %(number)s") % {"number": number}


def parameter_name(words: str) -> str:
    """The same for a plan, a query and a lock, so that one parameter serves them all."""
    return re.sub(r"\W+", "_", words).lower()


def leading_to(steps: Sequence[Step], names: Iterable[str]) -> tuple[Step, ...]:
    """The steps with these names, and all that they need."""
    wanted = set(names)
    for step in reversed(steps):
        if step.name in wanted:
            wanted.update(step.needs)
    return tuple(step for step in steps if step.name in wanted)
