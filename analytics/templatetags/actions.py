"""What other pages show of actions."""

from django import template

from analytics.actions.definitions import definitions_for
from analytics.actions.models import ActionType
from analytics.actions.outbox import unseen_alerts
from portal.tenancy.models import Membership
from sessions_store.models import Session

register = template.Library()


@register.simple_tag
def has_alerts(member: Membership) -> bool:
    return member.tenant.actions_stamp is not None and unseen_alerts(member).exists()


@register.simple_tag
def action_types(member: Membership, session: Session) -> list[ActionType]:
    return [each.type for each in definitions_for(member.tenant, session.source_id).values()]
