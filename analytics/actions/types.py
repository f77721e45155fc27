"""Defining, changing and removing action types."""

import uuid

from django.db import transaction
from django.utils.translation import gettext as _

from analytics.actions import calls
from analytics.actions.definitions import Call, Definition
from analytics.actions.models import Action, ActionType
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import Actor, audit
from portal.tenancy.models import Tenant
from portal.tenancy.targets import check_url

MAX_TYPES = 100


def require_usable(action_type: ActionType) -> None:
    others = ActionType.objects.exclude(id=action_type.id)
    if others.filter(name=action_type.name).exists():
        raise PortalError("name_taken", _("There is already an action type of that name."))
    if Action.objects.filter(type=action_type.id).exclude(type__name=action_type.name).exists():
        raise PortalError("type_in_use", _("There are actions of this type, so its name cannot change."))
    if others.count() >= MAX_TYPES:
        raise PortalError("too_many_types", _("A team has at most %(count)s action types.") % {"count": MAX_TYPES})
    definition = Definition.of(action_type)
    if action_type.url != calls.ADDRESS:
        check_url(action_type.url)
    for check in definition.checks:
        if isinstance(check, Call):
            check_url(check.url)


def save_type(actor: Actor, action_type: ActionType) -> ActionType:
    require_usable(action_type)
    with transaction.atomic():
        _restamp(action_type)
        action_type.save()
        audit(actor, "action_type.saved", action_type)
    return action_type


@transaction.atomic
def delete_type(actor: Actor, action_type: ActionType) -> None:
    if action_type.actions.exists():
        raise Conflict("type_in_use", _("There are actions of this type, so it stays. Switch it off instead."))
    _restamp(action_type)
    audit(actor, "action_type.deleted", action_type)
    action_type.delete()


def _restamp(action_type: ActionType) -> None:
    Tenant.objects.filter(id=action_type.tenant_id).update(actions_stamp=uuid.uuid4())
