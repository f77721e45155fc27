"""Every action that a member may read, the admins' alerts, and the built-in receiver."""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_POST, require_safe

from analytics.actions import access, operations, outbox
from analytics.actions.access import Seen
from analytics.actions.definitions import Definition
from analytics.actions.fields import shown
from analytics.actions.models import Action
from portal.pages import go_to, page, page_of
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.drafts import Slot, Stage

PAGE_ACTIONS = 25
SHOWN_ALERTS = 20


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    slot: Slot | None
    text: str = ""


@dataclass(frozen=True)
class Card:
    seen: Seen

    @cached_property
    def rows(self) -> list[Row]:
        definition, draft = Definition.of(self.seen.action.type), self.seen.draft
        filled = [
            Row(name, definition.title_of(name), slot, shown(slot.value, most=None))
            for name, slot in draft.slots.items()
        ]
        return filled + [Row(name, definition.title_of(name), None) for name in draft.missing]

    @property
    def values(self) -> str:
        """What a confirmation sends back: the very values on the card."""
        return json.dumps(self.seen.draft.values)

    @property
    def payload(self) -> str:
        return json.dumps(self.seen.action.payload, indent=2, ensure_ascii=False)


@page()
@require_safe
def index(request: MemberRequest) -> HttpResponse:
    actions = access.readable_actions(request.member).exclude(stage=Stage.CANCELLED)
    context = {
        "alerts": outbox.unseen_alerts(request.member)[:SHOWN_ALERTS],
        "types": access.usable_types(request.member),
    }
    return render(request, "actions/index.html", context | _paged(request, actions))


@page()
@require_safe
def receiver(request: MemberRequest) -> HttpResponse:
    arrived = access.readable_actions(request.member).filter(receipts__isnull=False).prefetch_related("receipts")
    return render(request, "actions/receiver.html", _paged(request, arrived))


@page()
@require_safe
def detail(request: MemberRequest, action_id: UUID) -> HttpResponse:
    return render(request, "actions/action.html", {"card": Card(access.seen_action(request.member, action_id))})


@page()
@require_safe
def delivery(request: MemberRequest, action_id: UUID) -> HttpResponse:
    seen = access.seen_action(request.member, action_id)
    return render(request, "actions/delivery.html", {"seen": seen, "action": seen.action})


@page(Role.ANALYST)
@require_POST
def send_again(request: MemberRequest, action_id: UUID) -> HttpResponse:
    operations.send_again(request.member, access.access_action(request.member, action_id))
    return go_to(request, "actions:action", action_id)


@page(Role.ADMIN)
@require_POST
def dismiss(request: MemberRequest, alert_id: UUID) -> HttpResponse:
    outbox.mark_seen(request.member, get_object_or_404(outbox.unseen_alerts(request.member), id=alert_id))
    return go_to(request, "actions:index")


def _paged(request: MemberRequest, actions: QuerySet[Action]) -> dict[str, Any]:
    shown = page_of(request, actions, PAGE_ACTIONS)
    return {"page": shown, "listed": access.as_seen(request.member, shown)}
