from django.contrib.auth.models import AbstractBaseUser, AnonymousUser
from django.db.models import Model

from portal.queries import insert
from portal.tenancy.models import AuditEvent, Membership

Actor = Membership | AbstractBaseUser | AnonymousUser | None


def audit(actor: Actor, action: str, target: Model | None = None, **details: object) -> None:
    """Record an event. It is stored in clear text, so `details` takes ids, counts and codes only."""
    kind, key = (str(target._meta.model_name), str(target.pk)) if target else ("", "")
    insert(AuditEvent(actor=str(actor or ""), action=action, object_type=kind, object_id=key, details=details))
