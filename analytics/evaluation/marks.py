"""How each turn and chain of a run went."""

from dataclasses import dataclass
from enum import StrEnum

from analytics.evaluation.chains import Rows
from analytics.evaluation.strategies import Strategy
from sessions_store.messages import Usage


class Verdict(StrEnum):
    RIGHT = "right"
    OFFERED = "offered"  # Asked back, and one of the first choices gave the right answer.
    WRONG = "wrong"  # Answered, with other rows.
    DECLINED = "declined"  # Asked back, or said that it did not understand.
    FAILED = "failed"  # Its SQL was refused or did not run, or the model gave none.
    DERAILED = "derailed"  # Not right, after a miss on which it depends.
    UNSCORED = "unscored"


@dataclass(frozen=True)
class Kept:
    """Whether a turn held on to each thing. None where there was nothing to hold on to."""

    continuity: bool | None = None
    definitions: bool | None = None
    constraints: bool | None = None


@dataclass(frozen=True)
class TurnMark:
    number: int
    question: str
    level: str | None
    verdict: Verdict
    kept: Kept
    message: str
    sql: str
    messages_sent: int  # The question, and any replies.
    usage: Usage
    milliseconds: float
    got: Rows | None = None  # The first rows of an answer that is not right, and of the right one.
    expected: Rows | None = None
    is_investigation: bool = False  # It was scored on what its written answer states.
    headline: str = ""

    @property
    def is_miss(self) -> bool:
        return self.verdict not in (Verdict.RIGHT, Verdict.OFFERED, Verdict.UNSCORED)


@dataclass(frozen=True)
class ChainMark:
    id: str
    category: str
    language: str
    strategy: Strategy
    turns: tuple[TurnMark, ...]

    @property
    def scored(self) -> list[TurnMark]:
        return [turn for turn in self.turns if turn.verdict is not Verdict.UNSCORED]
