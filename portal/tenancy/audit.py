from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.db.models import Model

from portal.tenancy.models import AuditEvent, Membership

Actor = Membership | AbstractBaseUser | AnonymousUser | None


def audit(actor: Actor, action: str, target: Model | None = None, **details: object) -> None:
    """Record an event. It is stored in clear text, so `details` takes ids, counts and codes only."""
    AuditEvent.objects.create(
        actor=str(actor or ""),
        action=action,
        object_type=str(target._meta.model_name) if target else "",
        object_id=str(target.pk) if target else "",
        details=details,
    )
