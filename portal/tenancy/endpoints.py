"""A tenant's own chat model."""

import json
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from portal.errors import PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, ModelEndpoint, Role
from portal.tenancy.targets import check_url

MAX_PARAMETER_CHARACTERS = 4000


def own_endpoint(admin: Membership) -> ModelEndpoint | None:
    require_role(admin, Role.ADMIN)
    return ModelEndpoint.objects.first()


def set_endpoint(
    admin: Membership, model: str, base_url: str, api_key: str | None = None, parameters: Any = None
) -> ModelEndpoint:
    """With no key given the stored one stays, unless the address changes: it is never sent anywhere new."""
    before = own_endpoint(admin)
    check_url(base_url)
    if "?" in base_url or "#" in base_url:
        message = _("Give the address without a part after “?”. For Azure, use the one that ends in /openai/v1/.")
        raise PortalError("invalid_url", message)
    if parameters is None:
        parameters = before.parameters if before else {}
    _require_usable(parameters)
    if api_key is None:
        api_key = before.api_key if before and before.base_url == base_url else ""
    if not (api_key.isascii() and api_key.isprintable()):
        raise PortalError("invalid_key", _("The API key has a character that no key has. Copy it again."))
    with transaction.atomic():
        values = {"model": model, "base_url": base_url, "api_key": api_key, "parameters": parameters}
        endpoint, _created = ModelEndpoint.objects.update_or_create(defaults=values)
        audit(admin, "model.set", endpoint)
    return endpoint


def _require_usable(parameters: Any) -> None:
    text = json.dumps(parameters)
    is_storable = len(text) <= MAX_PARAMETER_CHARACTERS and not any(
        each in text for each in ("\\u0000", "NaN", "Infinity")
    )
    if not isinstance(parameters, dict) or not is_storable or {"model", "messages"} & parameters.keys():
        message = _("The request parameters must be a short JSON object, without “model” or “messages”.")
        raise PortalError("invalid_parameters", message)


@transaction.atomic
def clear_endpoint(admin: Membership) -> None:
    if endpoint := own_endpoint(admin):
        audit(admin, "model.cleared", endpoint)
        endpoint.delete()
