"""A tenant's own chat model."""

from django.db import transaction
from django.utils.translation import gettext as _

from portal.errors import PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, ModelEndpoint, Role
from portal.tenancy.targets import check_url


def own_endpoint(admin: Membership) -> ModelEndpoint | None:
    require_role(admin, Role.ADMIN)
    return ModelEndpoint.objects.first()


def set_endpoint(admin: Membership, model: str, base_url: str, api_key: str | None = None) -> ModelEndpoint:
    """With no key given the stored one stays, unless the address changes: it is never sent anywhere new."""
    before = own_endpoint(admin)
    check_url(base_url)
    if api_key is None:
        api_key = before.api_key if before and before.base_url == base_url else ""
    if not (api_key.isascii() and api_key.isprintable()):
        raise PortalError("invalid_key", _("The API key has a character that no key has. Copy it again."))
    with transaction.atomic():
        values = {"model": model, "base_url": base_url, "api_key": api_key}
        endpoint, _created = ModelEndpoint.objects.update_or_create(defaults=values)
        audit(admin, "model.set", endpoint)
    return endpoint


@transaction.atomic
def clear_endpoint(admin: Membership) -> None:
    if endpoint := own_endpoint(admin):
        audit(admin, "model.cleared", endpoint)
        endpoint.delete()
