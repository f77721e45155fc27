"""What forms and the API do to actions. Each change is a step of the session, which can be undone."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.actions import committing, tasks
from analytics.actions.desk import Desk
from analytics.actions.models import Action, Delivery
from analytics.actions.prompts import ACTION_QUESTIONS
from analytics.actions.results import slot_from
from analytics.actions.schemas import require_small
from analytics.conversation.edits import editing
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership
from sessions_store.access import access_session
from sessions_store.drafts import Draft, Origin, Slot
from sessions_store.models import Session


class Closed(Conflict):
    def __init__(self) -> None:
        super().__init__("action_closed", _("This action has been committed or cancelled."))


@dataclass(frozen=True)
class Changes:
    slots: Mapping[str, Any] = field(default_factory=dict)  # None clears a slot.
    results: Mapping[str, str] = field(default_factory=dict)  # A slot, to the result that fills it.
    lock: Collection[str] = ()
    overrule: Collection[str] = ()  # Slots whose confirmed value, or stated limit, gives way.


def open_action(member: Membership, session: Session, type_name: str, changes: Changes) -> Action:
    with _working(member, session) as desk:
        draft = desk.settle(_changed(desk, desk.open(desk.definition(type_name)), changes))
    return Action.objects.get(id=draft.id)


def change_action(member: Membership, action: Action, changes: Changes) -> None:
    """With no changes, it runs the checks again."""
    with _working_on(member, action) as (desk, draft):
        desk.require_visible(draft)
        desk.settle(_changed(desk, draft, changes), recheck=changes == Changes())
        if not desk.notes:
            desk.note("action_checked", _("Checked the action again."))


def confirm_action(member: Membership, action: Action, seen: Mapping[str, Any]) -> None:
    require_small(seen)
    with _working_on(member, action) as (desk, draft):
        stopped = committing.commit(desk, draft, seen)
    if stopped:
        raise stopped


def cancel_action(member: Membership, action: Action) -> None:
    with _working_on(member, action) as (desk, draft):
        desk.cancel(draft)


def lift_bound(member: Membership, session: Session, slot: str, operator: str) -> None:
    with _working(member, session) as desk:
        lifted = [each for each in desk.workspace.memory.bounds if (each.slot, each.operator) == (slot, operator)]
        if not lifted:
            raise Http404
        desk.lift(lifted)


@transaction.atomic
def send_again(member: Membership, action: Action) -> None:
    """The same payload under the same key, to the type's address of today."""
    failed = action.deliveries.filter(state=Delivery.State.FAILED)
    if not failed.update(state=Delivery.State.WAITING, attempts=0, next_attempt_at=timezone.now()):
        raise Conflict("not_failed", _("Only a delivery that has failed can be sent again."))
    audit(member, "action.sent_again", action)
    tasks.deliver.delay_on_commit(str(action.tenant_id), str(action.deliveries.get().id))


def session_of(member: Membership, action: Action) -> Session:
    if action.session_id is None or not action.is_open:
        raise Closed
    return access_session(member, action.session_id)


def _changed(desk: Desk, draft: Draft, changes: Changes) -> Draft:
    definition = desk.definition(draft.type)
    given = {name: None if value is None else Slot(value, Origin.FORM) for name, value in changes.slots.items()}
    given |= {name: slot_from(desk.workspace, definition.field(name), of) for name, of in changes.results.items()}
    for name, slot in given.items():
        named, overrule = definition.field(name), name in changes.overrule
        draft = (
            desk.fill(draft, named, slot, overrule=overrule) if slot else desk.clear(draft, named, overrule=overrule)
        )
    for named in map(definition.field, changes.lock):
        if named.name not in draft.slots:
            raise PortalError("empty_slot", _("%(slot)s has no value to lock.") % {"slot": named.title})
        draft = desk.fill(draft, named, replace(draft.slots[named.name], locked=True))
    return draft


@contextmanager
def _working(member: Membership, session: Session) -> Iterator[Desk]:
    with editing(member, session) as edit:
        desk = Desk(edit.workspace)
        yield desk
        if (asked := desk.workspace.memory.pending) and asked.kind in ACTION_QUESTIONS:
            desk.remember(pending=None)  # The form has overtaken that question.
        edit.apply(desk.workspace, desk.notes)
        edit.effects = desk.effects


@contextmanager
def _working_on(member: Membership, action: Action) -> Iterator[tuple[Desk, Draft]]:
    with _working(member, session_of(member, action)) as desk:
        draft = next((each for each in desk.drafts if each.id == str(action.id)), None)
        if draft is None:
            raise Closed
        yield desk, draft
