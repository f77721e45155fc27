"""What forms and the API do to actions. Each change is a step of the session, which can be undone."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from django.db import transaction
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.actions import tasks
from analytics.actions.draft_editor import DraftEditor, record_of
from analytics.actions.messages import ACTION_QUESTIONS
from analytics.actions.models import Action, Alert, Delivery
from analytics.actions.outbox import alert_admins
from analytics.actions.records import Event
from analytics.actions.schemas import require_small, same
from analytics.actions.statements import slot_from
from analytics.conversation.edits import editing
from analytics.conversation.workspace import Workspace
from portal.errors import Conflict, Forbidden, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.models import Membership
from sessions_store.access import access_session
from sessions_store.drafts import Draft, Origin, Slot, Stage
from sessions_store.models import Session

MAX_LOGGED_EVENTS = 2_000


def commit(editor: DraftEditor, draft: Draft, seen: Mapping[str, Any]) -> Conflict | None:
    """The only way into the outbox: for a draft that is just what was seen, and still passes. Otherwise says why not.

    That error is not raised, because the stop must be written too.
    """
    if not editor.workspace.member.may_commit_actions:
        raise Forbidden("needs_a_person", _("Only a person can commit an action. Open the session in the portal."))
    editor.require_visible(draft)
    if draft.stage != Stage.READY_TO_COMMIT:
        raise Conflict("not_ready", _("This action is not ready: a slot is missing, or a check has not passed."))
    action = Action.objects.get(id=draft.id)
    if not same(draft.values, seen) or not same(draft.values, action.record.draft.values):
        return _stop(editor, action, Alert.Reason.PAYLOAD)
    definition = editor.definition(draft.type)
    has_strayed = any(definition.review(draft.values)) or any(editor.breaches(definition, draft))
    today = editor.settle(draft, recheck=True)
    if has_strayed or not same(today.values, draft.values):
        return _stop(editor, action, Alert.Reason.BOUND, *today.problems)
    if today.stage != Stage.READY_TO_COMMIT:
        return _stop(editor, action, Alert.Reason.CHECK, *today.problems)
    editor.put_away(draft)
    editor.remember(committed_in=editor.workspace.session.version + 1)
    editor.note(
        "action_committed", _("Committed: %(action)s. It cannot be recalled.") % {"action": definition.type.title}
    )
    editor.writes += (partial(_enqueue, editor.workspace, today),)
    editor.audit("action.committed", draft)
    return None


def _stop(editor: DraftEditor, action: Action, reason: Alert.Reason, *problems: str) -> Conflict:
    stopped = _("Stopped, and nothing was sent. %(reason)s") % {"reason": reason.label}
    editor.note("action_stopped", stopped)
    editor.audit("action.stopped", action.record.draft, reason=reason)
    editor.writes += (partial(alert_admins, editor.workspace.member, action, reason),)
    return Conflict("action_drift", " ".join([stopped, *problems]))


def _enqueue(workspace: Workspace, draft: Draft) -> None:
    session = workspace.session
    latest = session.drift_events.order_by("-created_at").values_list("created_at", "kind", "text")
    log = tuple(Event(*event) for event in reversed(list(latest[:MAX_LOGGED_EVENTS])))
    record = replace(record_of(session, replace(draft, stage=Stage.COMMITTED)), drift_log=log)
    committed = {"stage": Stage.COMMITTED, "confirmer": workspace.member, "committed_at": timezone.now()}
    Action.objects.filter(id=draft.id).update(record=record, **committed)
    delivery = Delivery.objects.create(action_id=draft.id)  # Unique, so a second commit would roll back.
    tasks.deliver.delay_on_commit(str(session.tenant_id), str(delivery.id))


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
    with _working(member, session) as editor:
        draft = editor.settle(_changed(editor, editor.open(editor.definition(type_name)), changes))
    return Action.objects.get(id=draft.id)


def change_action(member: Membership, action: Action, changes: Changes) -> None:
    """With no changes, it runs the checks again."""
    with _working_on(member, action) as (editor, draft):
        editor.require_visible(draft)
        editor.settle(_changed(editor, draft, changes), recheck=changes == Changes())
        if not editor.notes:
            editor.note("action_checked", _("Checked the action again."))


def confirm_action(member: Membership, action: Action, seen: Mapping[str, Any]) -> None:
    require_small(seen)
    with _working_on(member, action) as (editor, draft):
        stopped = commit(editor, draft, seen)
    if stopped:
        raise stopped


def cancel_action(member: Membership, action: Action) -> None:
    with _working_on(member, action) as (editor, draft):
        editor.cancel(draft)


def lift_bound(member: Membership, session: Session, slot: str, operator: str) -> None:
    with _working(member, session) as editor:
        lifted = [each for each in editor.workspace.memory.bounds if (each.slot, each.operator) == (slot, operator)]
        if not lifted:
            raise Http404
        editor.lift(lifted)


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


def _changed(editor: DraftEditor, draft: Draft, changes: Changes) -> Draft:
    definition = editor.definition(draft.type)
    given = {name: None if value is None else Slot(value, Origin.FORM) for name, value in changes.slots.items()}
    given |= {name: slot_from(editor.workspace, definition.field(name), of) for name, of in changes.results.items()}
    for name, slot in given.items():
        named, overrule = definition.field(name), name in changes.overrule
        draft = (
            editor.fill(draft, named, slot, overrule=overrule)
            if slot
            else editor.clear(draft, named, overrule=overrule)
        )
    for named in map(definition.field, changes.lock):
        if named.name not in draft.slots:
            raise PortalError("empty_slot", _("%(slot)s has no value to lock.") % {"slot": named.title})
        draft = editor.fill(draft, named, replace(draft.slots[named.name], locked=True))
    return draft


@contextmanager
def _working(member: Membership, session: Session) -> Iterator[DraftEditor]:
    with editing(member, session) as edit:
        editor = DraftEditor(edit.workspace)
        yield editor
        if (asked := editor.workspace.memory.pending) and asked.kind in ACTION_QUESTIONS:
            editor.remember(pending=None)  # The form has overtaken that question.
        edit.apply(editor.workspace, editor.notes)
        edit.effects = editor.effects


@contextmanager
def _working_on(member: Membership, action: Action) -> Iterator[tuple[DraftEditor, Draft]]:
    with _working(member, session_of(member, action)) as editor:
        draft = next((each for each in editor.drafts if each.id == str(action.id)), None)
        if draft is None:
            raise Closed
        yield editor, draft
