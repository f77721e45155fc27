"""The one way in to an action. An open one is its session's owner's; a committed one is also its admins' to read."""

from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.shortcuts import get_object_or_404

from analytics.actions.fields import shown
from analytics.actions.models import Action, ActionType
from analytics.actions.records import Event
from analytics.results.provenance import Reader
from portal.catalog.access import visible_sources
from portal.tenancy.models import Membership
from sessions_store.access import own_sessions
from sessions_store.drafts import Draft, Stage


@dataclass(frozen=True)
class Seen:
    """An action as one member may see it."""

    action: Action
    withheld: bool  # It quotes data that their policy of today hides.
    is_confirmer: bool

    @property
    def draft(self) -> Draft:
        draft = self.action.record.draft
        return Draft(draft.id, draft.type, stage=draft.stage) if self.withheld else draft

    @property
    def gist(self) -> str:
        return " · ".join(shown(value, most=3) for value in self.draft.values.values())

    @property
    def reply(self) -> str | None:
        delivery = self.action.delivery
        return delivery.reply.text if delivery and delivery.reply and not self.withheld else None

    @property
    def drift_log(self) -> tuple[Event, ...]:
        """It comes from a private session. An admin reads it in the admin, where that is audited."""
        return self.action.record.drift_log if self.is_confirmer and not self.withheld else ()


def usable_types(member: Membership) -> QuerySet[ActionType]:
    types = ActionType.objects.order_by("name")
    return (
        types if member.is_admin else types.filter(Q(source=None) | Q(source__in=visible_sources(member)), enabled=True)
    )


def readable_actions(member: Membership) -> QuerySet[Action]:
    committed = Q(stage=Stage.COMMITTED) if member.is_admin else Q(confirmer=member)
    actions = Action.objects.filter(committed | Q(session__in=own_sessions(member)))
    return (
        actions.select_related("type", "source", "confirmer__user")
        .prefetch_related("deliveries")
        .order_by("-created_at")
    )


def access_action(member: Membership, action_id: UUID | str) -> Action:
    return get_object_or_404(readable_actions(member), id=action_id)


def as_seen(member: Membership, actions: Iterable[Action]) -> list[Seen]:
    reader = Reader(member)

    def may_see(action: Action) -> bool:
        if action.source is None:  # Deleted, and its policies with it.
            return True
        return reader.may_see(action.source, action.record.provenance)

    return [Seen(action, not may_see(action), action.confirmer_id == member.id) for action in actions]


def seen_action(member: Membership, action_id: UUID | str) -> Seen:
    return as_seen(member, [access_action(member, action_id)])[0]
