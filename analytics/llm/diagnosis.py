"""Whether a model works: the team's "Test" button, and `portal doctor`."""

import time
from datetime import UTC, date, datetime, timedelta
from typing import Any

import httpx2
from django.utils.translation import gettext as _

from analytics.llm.client import Endpoint, Model, ModelError, Prompt, call, current_endpoint, operators_endpoint
from analytics.llm.protocol import client_of
from portal.errors import PortalError, did_you_mean
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role

GREETING = Prompt("This is a connection test.", "Reply with the word OK.")
LISTING_SECONDS = 10
RETIREMENT_WARNING = timedelta(days=60)


def try_model(admin: Membership) -> str:
    """Says that the model answered, or raises an error that says why it did not."""
    require_role(admin, Role.ADMIN)
    endpoint = current_endpoint()
    if endpoint is None:
        raise PortalError("no_model", _("No model is set yet."))
    started = time.perf_counter()
    try:
        Model(admin.tenant, endpoint).complete(GREETING)
    except ModelError as error:
        # What the provider says of the operator's account is not for a team.
        raise error if endpoint.set_by_operator else _with_detail(error, endpoint) from None
    seconds = time.perf_counter() - started
    return _("%(model)s answered in %(seconds).1f seconds.") % {"model": endpoint.model, "seconds": seconds}


def check_operators_model() -> str:
    """The provider's list is asked first, as it is free. Where it does not name the model, only a call can tell."""
    endpoint = operators_endpoint()
    if endpoint is None:
        return "none set; the built-in planner answers"
    listed = _listed_models(endpoint)
    if entry := listed.get(endpoint.model):
        ends = _day(entry.get("shutdown_date"))
        if ends and ends - RETIREMENT_WARNING <= datetime.now(UTC).date():
            raise PortalError(
                "model_retiring", f"The provider retires {endpoint.model} on {ends}. Change PORTAL_MODEL."
            )
        return f"the provider offers {endpoint.model}" + (f" until {ends}" if ends else "")
    try:
        call(endpoint, GREETING)
    except ModelError as error:
        message = f"{endpoint.model}: {_with_detail(error, endpoint).message}{did_you_mean(endpoint.model, listed)}"
        raise PortalError(error.code, message) from None
    return f"{endpoint.model} answers" + (", although the provider does not list it" if listed else "")


def _listed_models(endpoint: Endpoint) -> dict[str, dict[str, Any]]:
    try:
        reply = client_of(endpoint).get("models", timeout=LISTING_SECONDS)
        return {str(entry["id"]): entry for entry in reply.json()["data"]}
    except (httpx2.HTTPError, LookupError, TypeError, ValueError):
        return {}


def _day(value: object) -> date | None:
    try:
        moment = datetime.fromtimestamp(value, UTC) if isinstance(value, int) else datetime.fromisoformat(str(value))
    except (ValueError, OverflowError):
        return None
    return moment.date()


def _with_detail(error: ModelError, endpoint: Endpoint) -> ModelError:
    if not error.detail:
        return error
    detail = error.detail.replace(endpoint.api_key, "…") if endpoint.api_key else error.detail
    return ModelError(error.code, error.message + " " + _("The provider says: %(text)s") % {"text": detail})
