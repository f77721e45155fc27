"""What was said and done in one turn, as typed messages."""

from dataclasses import dataclass
from typing import Any, Literal

from portal.documents import Document
from sessions_store.results import Lineage


@dataclass(frozen=True)
class UserQuery:
    text: str
    is_sql: bool = False
    plan: dict[str, Any] | None = None  # Sent in place of words. Its turn has the plan's reading as the text.
    analysis: dict[str, Any] | None = None  # Likewise.
    type: Literal["user_query"] = "user_query"


@dataclass(frozen=True)
class GeneratedSql:
    sql: str
    type: Literal["generated_sql"] = "generated_sql"


@dataclass(frozen=True)
class QueryResult:
    name: str
    row_count: int
    type: Literal["query_result"] = "query_result"


@dataclass(frozen=True)
class InvestigationStep:
    """One of the several results that an investigation stored."""

    result: str
    title: str
    sql: str = ""
    reading: str = ""  # Empty if it serves as the title.


@dataclass(frozen=True)
class ContextAction:
    """A change to, or a defence of, what the session remembers. These also make up the drift log."""

    kind: str
    text: str
    type: Literal["context_action"] = "context_action"


@dataclass(frozen=True)
class Notice:
    code: str
    message: str


@dataclass(frozen=True)
class Usage:
    model_calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            self.model_calls + other.model_calls,
            self.prompt_tokens + other.prompt_tokens,
            self.completion_tokens + other.completion_tokens,
        )


@dataclass(frozen=True)
class Used:
    """What an answer rests on, as it is shown beside it."""

    locks: tuple[str, ...] = ()
    filters: tuple[str, ...] = ()
    results: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()  # Ids only: each reader sees the text under their own policy.
    reports: tuple[str, ...] = ()  # The ids of those that the turn made or changed.


@dataclass(frozen=True)
class TurnRecord(Document):
    query: UserQuery
    message: str
    sql: GeneratedSql | None = None
    result: QueryResult | None = None
    actions: tuple[ContextAction, ...] = ()
    notices: tuple[Notice, ...] = ()
    choices: tuple[str, ...] = ()  # Texts to send as the next question: replies, or questions that work.
    used: Used = Used()
    usage: Usage = Usage()
    lineage: Lineage = Lineage()  # Decides whether a reader may still see this turn.
    headline: str = ""  # What was found. It may cite results as [ctx_table_N].
    steps: tuple[InvestigationStep, ...] = ()  # Empty if there is just `result`, which is otherwise the last of these.
    analysis: dict[str, Any] | None = None  # Its kind, and what that kind found.
    is_choice: bool = False  # The query is a choice that the portal offered, and not the analyst's own words.
    context_changes: tuple[str, ...] = ()  # Where model, budget or portal differ from the session's start.
    format: int = 1

    @property
    def results(self) -> list[str]:
        """The names of all that this turn stored."""
        return [step.result for step in self.steps] or ([self.result.name] if self.result else [])

    @property
    def is_one_query(self) -> bool:
        """Whether its SQL is the whole answer, as that of an investigation or an analysis is not."""
        return bool(self.result) and not (self.steps or self.analysis)

    @property
    def messages(self) -> list[UserQuery | GeneratedSql | QueryResult | ContextAction]:
        return [message for message in (self.query, self.sql, self.result, *self.actions) if message]
