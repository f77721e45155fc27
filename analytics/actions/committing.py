"""The only way by which an action reaches the outbox."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.actions import tasks
from analytics.actions.alerts import alert_admins
from analytics.actions.desk import Desk
from analytics.actions.mirror import record_of
from analytics.actions.models import Action, Alert, Delivery
from analytics.actions.records import Event
from analytics.actions.schemas import same
from analytics.conversation.workspace import Workspace
from portal.errors import Conflict
from sessions_store.drafts import Draft, Stage

MAX_LOGGED_EVENTS = 2_000


def commit(desk: Desk, draft: Draft, seen: Mapping[str, Any]) -> Conflict | None:
    """Commits the draft if it is just what the person saw, and still passes. Otherwise returns why it was stopped.

    That error is not raised, because the stop must be written too.
    """
    desk.require_visible(draft)
    if draft.stage != Stage.READY_TO_COMMIT:
        raise Conflict("not_ready", _("This action is not ready: a slot is missing, or a check has not passed."))
    action = Action.objects.get(id=draft.id)
    if not same(draft.values, seen) or not same(draft.values, action.record.draft.values):
        return _stop(desk, action, Alert.Reason.PAYLOAD)
    definition = desk.definition(draft.type)
    has_strayed = any(definition.review(draft.values)) or any(desk.breaches(definition, draft))
    today = desk.settle(draft, recheck=True)
    if has_strayed or not same(today.values, draft.values):
        return _stop(desk, action, Alert.Reason.BOUND, *today.problems)
    if today.stage != Stage.READY_TO_COMMIT:
        return _stop(desk, action, Alert.Reason.CHECK, *today.problems)
    desk.put_away(draft)
    desk.remember(committed_in=desk.workspace.session.version + 1)
    desk.note(
        "action_committed", _("Committed: %(action)s. It cannot be recalled.") % {"action": definition.type.title}
    )
    desk.writes += (partial(_enqueue, desk.workspace, today),)
    desk.audit("action.committed", draft)
    return None


def _stop(desk: Desk, action: Action, reason: Alert.Reason, *problems: str) -> Conflict:
    stopped = _("Stopped, and nothing was sent. %(reason)s") % {"reason": reason.label}
    desk.note("action_stopped", stopped)
    desk.audit("action.stopped", action.record.draft, reason=reason)
    desk.writes += (partial(alert_admins, desk.workspace.member, action, reason),)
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
