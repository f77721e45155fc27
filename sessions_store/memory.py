"""A session's state at one checkpoint. Only code writes it; nothing here is read back from chat text."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from knowledge.dictionary import Condition, Rule
from knowledge.policy import ColumnRef
from portal.documents import Document
from sessions_store.drafts import Bound, Draft
from sessions_store.results import Lineage


@dataclass(frozen=True)
class Lock:
    id: str
    condition: Condition
    reading: str = ""  # In the analyst's words, if it came from words.
    wording: str = ""  # The portal's own words for it, if it did not.

    def __str__(self) -> str:
        return self.reading or self.wording or self.condition.sql


class PendingKind(StrEnum):
    LOCK_CONFLICT = "lock_conflict"  # Keep the lock, change it, or set it aside once?
    CONFIRM_LOCK = "confirm_lock"  # Lift the locks `lock_ids`, if any, and lock `conditions`?
    CHOOSE_PATH = "choose_path"  # By which of two relationships does a lock reach a table?
    CHOOSE_RULE = "choose_rule"
    CHOOSE_COLUMN = "choose_column"  # Stored values, or values computed from today's rules?
    CHOOSE_NAME = "choose_name"  # The finding whose id is `term`, or the everyday meaning of its name?
    DEFINE_TERM = "define_term"
    CHOOSE_READING = "choose_reading"  # Which of the built-in planner's readings, or what does the word `term` mean?
    MODEL_QUESTION = "model_question"
    BUILTIN_READING = "builtin_reading"  # The model cannot be reached: run the built-in planner's reading?
    ASK_SLOT = "ask_slot"  # The value of the slot `term`, or anything else about the open action.
    CHANGE_SLOT = "change_slot"  # Keep what was confirmed, or change it?
    COMMIT_ACTION = "commit_action"  # Commit the payload that `term` holds?
    CONFIRM_SENDING = "confirm_sending"


@dataclass(frozen=True)
class Choice:
    key: str
    label: str  # Sending this text as the next question picks the choice.
    rule: Rule | None = None  # The definition that the session then keeps.


@dataclass(frozen=True)
class Pending:
    """A question to the analyst, with what is needed to resume theirs."""

    kind: PendingKind
    message: str
    question: str = ""
    choices: tuple[Choice, ...] = ()
    sql: str = ""  # The query that was held back.
    term: str = ""
    lock_ids: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()  # What would be locked.
    plan: dict[str, Any] | None = None  # The plan that was sent, if `sql` is a plan's.
    analysis: dict[str, Any] | None = None  # The request, if the question came from an analysis.


@dataclass(frozen=True)
class WorkingMemory:
    locks: tuple[Lock, ...] = ()
    unresolved_scope: str = ""  # Words that asked for a lock and were not understood.
    carried: tuple[Condition, ...] = ()
    focus: str | None = None
    dropped: tuple[ColumnRef, ...] = ()  # The focus is filtered on these columns, but follow-ups are not.
    thread: tuple[str, ...] = ()  # The latest questions since the last change of topic.
    rules: tuple[str, ...] = ()
    definitions: tuple[Rule, ...] = ()
    recomputed: Mapping[str, bool] = field(default_factory=dict)  # For "table.column": do rules replace its values?
    labels: Mapping[str, str] = field(default_factory=dict)  # A name that the analyst gave, to its result.
    charts: Mapping[str, str] = field(default_factory=dict)  # A result, to the kind of chart asked for.
    cited: tuple[str, ...] = ()  # The ids of the team's findings that an answer has already pointed to.
    everyday_names: tuple[str, ...] = ()  # The ids of findings whose names the analyst uses as plain words.
    drafts: tuple[Draft, ...] = ()
    bounds: tuple[Bound, ...] = ()
    committed_in: int | None = None  # The version that last committed an action.
    pending: Pending | None = None

    def label_of(self, result: str) -> str:
        return next((label for label, name in self.labels.items() if name == result), "")


@dataclass(frozen=True)
class Exchange:
    """A past turn, as a prompt needs it."""

    turn: int
    question: str
    result: str | None = None
    note: str = ""  # What was decided, if no query ran.


@dataclass(frozen=True)
class Summary:
    """The turns that have left `recent`: the newest as lines, the rest reduced to their key facts."""

    lines: tuple[Exchange, ...] = ()
    facts: tuple[str, ...] = ()
    turns_reduced: int = 0


@dataclass(frozen=True)
class State(Document):
    format: int = 1
    memory: WorkingMemory = WorkingMemory()
    steps: tuple[int, ...] = (0,)  # The versions that make up this branch, oldest first.
    results: tuple[int, ...] = ()
    recent: tuple[Exchange, ...] = ()
    summary: Summary = Summary()
    lineage: Lineage | None = None  # Decides who may see what is remembered. None until the first step records it.
    typed: tuple[str, ...] = ()  # The SQL of the locks and definitions that hold only values which the analyst typed.

    def remembering(self, **slots: Any) -> Self:
        return replace(self, memory=replace(self.memory, **slots))
