"""What the loop needs of a session, and the ways in which it can end."""

from dataclasses import dataclass
from typing import Any, Protocol

from analytics.sql.interface import CheckedQuery
from knowledge.dictionary import Condition, Rule
from portal.errors import PortalError
from sessions_store.messages import Notice
from sessions_store.results import ResultInfo


class Workbench(Protocol):
    """Everything here happens under the member's policy and the session's locks."""

    def check(self, sql: str) -> CheckedQuery:
        """Raises Refusal."""

    def names_passed_over(self, query: CheckedQuery) -> list[str]:
        """The results' names in the question that neither the query nor a step has used."""

    def results_out_of_scope(self, query: CheckedQuery) -> list[ResultInfo]:
        """Those that it reads unasked, though they were made under other locks. Such a query is never run."""

    def look(self, query: CheckedQuery) -> ResultInfo:
        """Runs it for its first rows, and stores nothing. Raises EngineError."""

    def run(self, query: CheckedQuery, *, follows: bool, rules: tuple[str, ...]) -> ResultInfo | None:
        """Runs it as the turn's answer, unless another follows. None if the analyst must first settle a doubt."""

    def analyse(self, request: dict[str, Any], *, follows: bool) -> tuple[ResultInfo, str]:
        """As `run`, for an analysis. Gives its verdict too, or raises a Refusal that says why there is none."""

    def keep(self, title: str, notices: tuple[Notice, ...]) -> None:
        """Makes what was last run a step, which is stored and which later queries can read."""

    def read(self, name: str, limit: int) -> tuple[ResultInfo, list[list[Any]]] | None:
        """A step or an earlier result, if the member may see it."""


@dataclass(frozen=True)
class Answered:
    notices: tuple[Notice, ...] = ()
    prose: str = ""
    by_last_step: bool = False  # Otherwise by what was last run.


@dataclass(frozen=True)
class AskedBack:
    question: str = ""  # Empty if the model is only unsure of its guess.
    choices: tuple[str, ...] = ()
    guess: str = ""


@dataclass(frozen=True)
class Proposed:
    """A change to the session, which only the analyst can make."""

    locks: tuple[Condition, ...] = ()
    lifts: tuple[Condition, ...] = ()
    definition: Rule | None = None
    resumes: bool = False  # The message also asked a question.


@dataclass(frozen=True)
class Stopped:
    fault: PortalError
    sql: str = ""
    query: CheckedQuery | None = None


Ending = Answered | AskedBack | Proposed | Stopped
