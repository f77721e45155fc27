"""The "Test" button: one small call along the path that every question takes."""

import time

from django.utils.translation import gettext as _

from analytics.planners.model.client import Prompt, complete, current_endpoint
from portal.errors import PortalError
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from portal.tenancy.usage import cap_reached, record_use


def try_model(admin: Membership) -> str:
    """Says that the model answered, or raises an error that says why it did not."""
    require_role(admin, Role.ADMIN)
    endpoint = current_endpoint()
    if endpoint is None:
        raise PortalError("no_model", _("No model is set yet."))
    if cap_reached(admin.tenant):
        raise PortalError("token_cap", _("This month's token cap is used up, so the model was not called."))
    started = time.perf_counter()
    usage = complete(endpoint, Prompt("This is a connection test.", "Reply with the word OK.")).usage
    seconds = time.perf_counter() - started
    record_use(admin.tenant, usage.model_calls, usage.prompt_tokens, usage.completion_tokens)
    return _("%(model)s answered in %(seconds).1f seconds.") % {"model": endpoint.model, "seconds": seconds}
