"""What a turn came to, before any of it is written."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Self

from analytics.conversation.workspace import Workspace
from sessions_store.memory import Pending, State
from sessions_store.messages import ContextAction, Notice, Usage, Used
from sessions_store.models import Checkpoint, Turn
from sessions_store.results import Lineage, ResultInfo


@dataclass(frozen=True)
class Outcome:
    status: Turn.Status
    message: str
    state: State | None = None  # None if nothing changes, as after any refusal or failure.
    planner: str = ""
    sql: str = ""
    result: ResultInfo | None = None
    ipc: bytes = b""
    lineage: Lineage = Lineage()  # Of any figure in the message.
    actions: tuple[ContextAction, ...] = ()
    notices: tuple[Notice, ...] = ()
    choices: tuple[str, ...] = ()
    used: Used = Used()
    usage: Usage = Usage()
    prompt: str = ""
    model: str = ""
    fault: str = ""  # The code of the error, if asking the model failed.
    undoes: Checkpoint | None = None
    effects: tuple[Callable[[], object], ...] = ()  # Further writes, made in the turn's transaction.

    def after(self, *actions: ContextAction) -> Self:
        """This outcome, told as following changes to memory that the same message made."""
        if self.state is None:
            return self
        message = " ".join([*(action.text for action in actions), self.message])
        return replace(self, actions=(*actions, *self.actions), message=message)

    def noting(self, *notices: Notice) -> Self:
        return replace(self, notices=(*self.notices, *notices))


def noted(workspace: Workspace, *actions: ContextAction) -> Outcome:
    message = " ".join(action.text for action in actions)
    return Outcome(Turn.Status.NOTED, message, workspace.state, actions=actions)


def clarify(workspace: Workspace, message: str, choices: tuple[str, ...] = ()) -> Outcome:
    return Outcome(Turn.Status.CLARIFY, message, workspace.state, choices=choices)


def ask_back(workspace: Workspace, pending: Pending) -> Outcome:
    choices = tuple(choice.label for choice in pending.choices)
    return clarify(workspace.remembering(pending=pending), pending.message, choices)
