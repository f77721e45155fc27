"""Changes to working memory that are made outside a turn. Each is a step that can be undone."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.http import Http404
from django.utils.translation import gettext as _

from analytics.conversation.summary import with_note
from analytics.conversation.visibility import stamped
from analytics.conversation.workspace import Workspace, open_workspace
from portal.errors import PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.checkpoints import writing
from sessions_store.lease import hold
from sessions_store.messages import ContextAction
from sessions_store.models import Checkpoint, Session

CHART_KINDS = ("line", "bar", "pie", "scatter", "number", "table")
MAX_LABEL_CHARACTERS = 60

Change = tuple[Workspace, tuple[ContextAction, ...]]  # The workspace afterwards, and what was done to it.


@dataclass
class Edit:
    workspace: Workspace
    actions: tuple[ContextAction, ...] = ()
    effects: tuple[Callable[[], object], ...] = ()  # Further writes, made in the step's transaction.

    def apply(self, workspace: Workspace, actions: tuple[ContextAction, ...]) -> None:
        self.workspace, self.actions = workspace, self.actions + actions


@contextmanager
def editing(member: Membership, session: Session) -> Iterator[Edit]:
    require_role(member, Role.ANALYST)
    with hold(session) as lease:
        opened = open_workspace(member, session, lease)
        edit = Edit(opened)
        yield edit
        label = " ".join(action.text for action in edit.actions)
        said = None if any(action.kind == "lock_added" for action in edit.actions) else ""
        state = stamped(edit.workspace.state, opened.state, opened.policy, opened.dictionary, said)
        with writing(lease) as writer:
            writer.add_step(with_note(state, session.turn_count, label), Checkpoint.Kind.EDIT, label)
            writer.log_drift(edit.actions)
            audit(member, "session.edited", session, changes=[action.kind for action in edit.actions])
            for effect in edit.effects:
                effect()


def name_result(member: Membership, session: Session, name: str, label: str) -> None:
    with editing(member, session) as edit:
        edit.apply(*with_label(edit.workspace, name, label))


def set_chart(member: Membership, session: Session, name: str, kind: str) -> None:
    with editing(member, session) as edit:
        edit.apply(*with_chart(edit.workspace, name, kind))


def with_label(workspace: Workspace, name: str, label: str) -> Change:
    _require_result(workspace, name)
    label = checked_label(label)
    others = {other: result for other, result in workspace.memory.labels.items() if result != name}
    text = _("%(result)s is now called “%(label)s”.") % {"result": name, "label": label}
    return workspace.remembering(labels=others | {label: name}), (ContextAction("result_named", text),)


def checked_label(label: str) -> str:
    label = label.strip()
    if not 2 <= len(label) <= MAX_LABEL_CHARACTERS or not re.search(r"[^\W\d]", label):
        message = _("A result's name has 2 to %(count)s characters, with at least one letter.")
        raise PortalError("invalid_name", message % {"count": MAX_LABEL_CHARACTERS})
    return label


def with_chart(workspace: Workspace, name: str, kind: str) -> Change:
    _require_result(workspace, name)
    if kind not in CHART_KINDS:
        raise PortalError("invalid_chart", _("A chart is one of: %(kinds)s.") % {"kinds": ", ".join(CHART_KINDS)})
    text = _("Changed the chart of %(result)s.") % {"result": name}
    return workspace.remembering(charts={**workspace.memory.charts, name: kind}), (ContextAction("chart", text),)


def _require_result(workspace: Workspace, name: str) -> None:
    if name not in workspace.shelf:
        raise Http404
