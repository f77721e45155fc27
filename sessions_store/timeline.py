"""Undo, restore and fork. None of them removes anything."""

import uuid
from collections.abc import Iterable
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from portal.errors import Conflict
from portal.tenancy.models import Membership
from sessions_store.checkpoints import Writer, branch_turns, checkpoint_at, writing
from sessions_store.lease import hold
from sessions_store.memory import State
from sessions_store.messages import ContextAction
from sessions_store.models import Checkpoint, Session


def last_step(session: Session, state: State) -> Checkpoint:
    """The step that an undo would take back."""
    if len(state.steps) == 1:
        raise Conflict("nothing_to_undo", _("There is nothing to undo."))
    return checkpoint_at(session, state.steps[-1])


def undo_message(step: Checkpoint) -> str:
    if step.state.memory.committed_in == step.version:
        return _("Went back one step. The action stays committed: what has been sent cannot be recalled.")
    # The label of an edit can quote data that whoever undoes it may not see.
    return _("Undone: %(step)s") % {"step": step.label if step.kind == step.Kind.TURN else step.get_kind_display()}


def step_back(writer: Writer, step: Checkpoint) -> None:
    writer.return_to(checkpoint_at(writer.session, step.state.steps[-2]), Checkpoint.Kind.UNDO, step.label)
    is_commit = step.state.memory.committed_in == step.version
    writer.log_drift(
        [ContextAction("not_recalled", undo_message(step)) if is_commit else ContextAction("undone", step.label)]
    )


def undo(session: Session) -> str:
    """Go back exactly one step, and say what that took back."""
    with hold(session) as lease, writing(lease) as writer:
        step = last_step(session, checkpoint_at(session, session.version).state)
        step_back(writer, step)
    return undo_message(step)


def restore(session: Session, version: int, admin: str = "") -> None:
    """`admin` names whoever does it, if that is not the owner."""
    with hold(session) as lease, writing(lease) as writer:
        earlier = checkpoint_at(session, version)
        writer.return_to(earlier, Checkpoint.Kind.RESTORE, earlier.label)
        text = _("Version %(version)s, by the admin %(admin)s") if admin else _("Version %(version)s")
        writer.log_drift([ContextAction("restored", text % {"version": version, "admin": admin})])


@transaction.atomic
def fork(session: Session, owner: Membership, version: int | None = None) -> Session:
    """A new session with its own copy of the branch, so that deleting either leaves the other whole."""
    start = checkpoint_at(session, session.version if version is None else version)
    state = start.state
    copy = Session.objects.select_related("source").get(id=session.id)
    _save_as_new(
        copy,
        owner=owner,
        version=start.version + 1,
        status=Session.Status.ACTIVE,
        last_active_at=timezone.now(),
        archived_at=None,
        keep=False,
        shared=False,
        lease_holder=None,
        lease_until=None,
    )
    _copy_into(copy, session.checkpoints.filter(version__in=state.steps))
    _copy_into(copy, branch_turns(session, state), idempotency_digest="")
    # One at a time, because each can be large.
    _copy_into(copy, (session.results.get(number=number) for number in state.results))
    copy.checkpoints.create(
        version=copy.version,
        parent=state.steps[-1],
        kind=Checkpoint.Kind.FORK,
        label=start.label,
        state=state,
    )
    return copy


def _copy_into(session: Session, rows: Iterable[Any], **changes: Any) -> None:
    for row in rows:
        _save_as_new(row, session=session, **changes)


def _save_as_new(row: Any, **changes: Any) -> None:
    for name, value in {"id": uuid.uuid4(), **changes}.items():
        setattr(row, name, value)
    row.save(force_insert=True)
