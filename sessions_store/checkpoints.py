"""Reading and appending a session's checkpoints. PostgreSQL is written first, then Redis."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from django.db import transaction
from django.db.models import QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from portal.errors import PortalError
from portal.queries import insert
from sessions_store import cache
from sessions_store.lease import Lease
from sessions_store.memory import State
from sessions_store.messages import ContextAction
from sessions_store.models import Checkpoint, DriftEvent, Session, Turn

returned = Signal()  # With `session` and `state`, inside the transaction of an undo or a restore.


def head_state(session: Session) -> State:
    if not session.last_written or session.last_written[0] != session.version:
        return cache.get(session) or checkpoint_at(session, session.version).state
    return session.last_written[1]


def checkpoint_at(session: Session, version: int) -> Checkpoint:
    checkpoint = session.checkpoints.filter(tenant_id=session.tenant_id, version=version).first()
    if checkpoint is None:
        raise PortalError("unknown_version", _("This session has no version %(version)s.") % {"version": version})
    return checkpoint


def branch_turns(session: Session, state: State) -> QuerySet[Turn]:
    return session.turns.filter(tenant_id=session.tenant_id, step__in=state.steps).order_by("number")


class Writer:
    """What one transaction adds to a session."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.head: State | None = None

    def add_step(self, state: State, kind: Checkpoint.Kind, label: str) -> None:
        """Extend the branch."""
        state = replace(state, steps=(*state.steps, self.session.version + 1))
        self._append(state, kind, label, parent=self.session.version)

    def return_to(self, earlier: Checkpoint, kind: Checkpoint.Kind, label: str) -> None:
        self._append(earlier.state, kind, label, parent=earlier.version)
        returned.send(Writer, session=self.session, state=earlier.state)

    def log_drift(self, actions: Sequence[ContextAction]) -> None:
        session = self.session
        for action in actions:
            insert(DriftEvent(session=session, turn=session.turn_count, kind=action.kind, text=action.text))

    def _append(self, state: State, kind: Checkpoint.Kind, label: str, parent: int) -> None:
        session = self.session
        session.version += 1
        insert(Checkpoint(session=session, version=session.version, parent=parent, kind=kind, label=label, state=state))
        self.head = state


@contextmanager
def writing(lease: Lease) -> Iterator[Writer]:
    """One transaction that also wakes the session and ends the lease. A lost lease rolls it all back."""
    session = lease.session
    writer = Writer(session)
    with transaction.atomic():
        yield writer
        lease.advance()
    lease.released = True
    if writer.head:
        session.last_written = session.version, writer.head
        cache.put(session, writer.head)
