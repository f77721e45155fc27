"""What a turn came to, before any of it is written."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

from analytics.conversation.workspace import Workspace
from portal.error_codes import ErrorCode
from portal.errors import PortalError
from sessions_store.memory import Pending, State
from sessions_store.messages import ContextAction, InvestigationStep, Notice, Usage, Used, UserQuery
from sessions_store.models import Checkpoint, Turn
from sessions_store.results import Lineage, ResultInfo

Change = tuple[Workspace, tuple[ContextAction, ...]]  # The workspace afterwards, and what was done to it.


@dataclass(frozen=True)
class Outcome:
    status: Turn.Status
    message: str
    state: State | None = None  # None if nothing changes.
    planner: str = ""
    sql: str = ""
    result: ResultInfo | None = None
    ipc: bytes = b""
    headline: str = ""
    analysis: dict[str, Any] | None = None
    steps: tuple[InvestigationStep, ...] = ()
    step_results: tuple[tuple[ResultInfo, bytes], ...] = ()  # Stored before `result`, in the same turn.
    lineage: Lineage = Lineage()  # Of any figure in the message.
    actions: tuple[ContextAction, ...] = ()
    notices: tuple[Notice, ...] = ()
    choices: tuple[str, ...] = ()
    used: Used = Used()
    usage: Usage = Usage()
    prompt: str = ""
    model: str = ""
    fault: ErrorCode | None = None  # The code of the error, if asking the model failed.
    undoes: Checkpoint | None = None
    effects: tuple[Callable[[], object], ...] = ()  # Further writes, made in the turn's transaction.
    earlier: tuple[tuple[UserQuery, "Outcome"], ...] = ()  # Turns to commit first: the findings that it copied in.

    def after(self, *actions: ContextAction) -> Self:
        """This outcome, told as following changes to memory that the same message made."""
        message = " ".join([*(action.text for action in actions), self.message]).strip()
        return replace(self, actions=(*actions, *self.actions), message=message)

    def holding(self, **sent: Any) -> Self:
        """A plan or an analysis has no words to be read again, so the whole of it waits with a question back."""
        if not (self.state and (pending := self.state.memory.pending)):
            return self
        return replace(self, state=self.state.remembering(pending=replace(pending, **sent)))

    def noting(self, *notices: Notice) -> Self:
        return replace(self, notices=(*self.notices, *notices))


def change_then(change: Change, go_on: Callable[[Workspace], Outcome]) -> Outcome:
    """The change holds, and is told, even if the rest of its message is declined, refused or fails."""
    workspace, actions = change
    try:
        outcome = go_on(workspace)
    except PortalError as error:
        outcome = Outcome(Turn.Status.REFUSED, error.message)
    return replace(outcome, state=outcome.state or workspace.state).after(*actions)


def noted(workspace: Workspace, *actions: ContextAction) -> Outcome:
    message = " ".join(action.text for action in actions)
    return Outcome(Turn.Status.NOTED, message, workspace.state, actions=actions)


def clarify(workspace: Workspace, message: str, choices: tuple[str, ...] = ()) -> Outcome:
    return Outcome(Turn.Status.CLARIFY, message, workspace.state, choices=choices)


def ask_back(workspace: Workspace, pending: Pending) -> Outcome:
    choices = tuple(choice.label for choice in pending.choices)
    return clarify(workspace.remembering(pending=pending), pending.message, choices)
