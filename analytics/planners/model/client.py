"""One call to a chat model, with each way that it can fail put into plain words."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.utils.translation import gettext as _

from analytics.engines.interface import never
from analytics.engines.slots import POLL_SECONDS
from analytics.planners.model.tokens import estimate_tokens
from portal.connections import release_connection
from portal.errors import PortalError
from portal.tenancy.models import ModelEndpoint
from portal.tenancy.targets import CheckedTransport
from sessions_store.messages import Usage

if TYPE_CHECKING:
    import openai

OVERFLOW_SIGNS = ("context_length", "context length", "context size", "context window", "too many tokens", "too long")
_calls = ThreadPoolExecutor(256, "model-call")


class ModelError(PortalError):
    pass


@dataclass(frozen=True)
class Endpoint:
    model: str
    base_url: str
    api_key: str = field(repr=False)
    set_by_operator: bool = False


@dataclass(frozen=True)
class Prompt:
    system: str  # The same bytes on every turn of a session, so that providers can cache it.
    user: str

    def __str__(self) -> str:
        return f"{self.system}\n\n{self.user}"


@dataclass(frozen=True)
class Completion:
    text: str
    usage: Usage
    cut_off: bool = False


def current_endpoint() -> Endpoint | None:
    """The tenant's own model, else the operator's, else none."""
    if own := ModelEndpoint.objects.order_by().values_list("model", "base_url", "api_key")[:1]:
        return Endpoint(*own[0])
    if settings.PORTAL_MODEL:
        return Endpoint(settings.PORTAL_MODEL, settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY, set_by_operator=True)
    return None


def complete(endpoint: Endpoint, prompt: Prompt, cancelled: Callable[[], bool] = never) -> Completion:
    """A request in flight cannot be interrupted, so it has a thread of its own, which a cancelled turn leaves."""
    release_connection()
    call = _calls.submit(copy_context().run, _call, endpoint, prompt)
    while not cancelled():
        if wait([call], POLL_SECONDS).done:
            return call.result()
    call.cancel()
    raise ModelError("cancelled", _("The question was cancelled."))


def _call(endpoint: Endpoint, prompt: Prompt) -> Completion:
    import openai  # It takes most of a second to import, and many portals have no model.

    try:
        reply = _client(endpoint, settings.PORTAL_MODEL_TIMEOUT_SECONDS).chat.completions.create(
            model=endpoint.model,
            messages=[{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}],
        )
        return _read(reply, prompt)
    except openai.APIError as error:
        raise _explain(error) from error
    except PortalError as error:
        raise ModelError(error.code, error.message) from error
    except (AttributeError, IndexError, TypeError, ValueError) as error:
        message = _("The model's address answered, but not as an OpenAI-compatible API. Check that it ends in /v1.")
        raise ModelError("model_protocol", message) from error


@lru_cache(maxsize=256)
def _client(endpoint: Endpoint, timeout_seconds: float) -> "openai.OpenAI":
    import openai

    transport = None if endpoint.set_by_operator else CheckedTransport()
    return openai.OpenAI(
        base_url=endpoint.base_url,
        api_key=endpoint.api_key or "none",  # Left empty, the client would send the operator's key.
        timeout=timeout_seconds,
        max_retries=1,
        http_client=openai.DefaultHttpxClient(transport=transport, follow_redirects=False),
    )


def _read(reply: Any, prompt: Prompt) -> Completion:
    choice = reply.choices[0]
    text = (choice.message.content or "").replace("\0", "").encode(errors="replace").decode()
    usage = Usage(
        model_calls=1,
        prompt_tokens=int(getattr(reply.usage, "prompt_tokens", None) or estimate_tokens(str(prompt))),
        completion_tokens=int(getattr(reply.usage, "completion_tokens", None) or estimate_tokens(text)),
    )
    return Completion(
        text,
        usage,
        cut_off=choice.finish_reason
        in ("length", "content_filter", "insufficient_system_resource", "aborted", "error"),
    )


def _explain(error: "openai.APIError") -> ModelError:
    """In our words only: a provider's message can quote the key or the prompt."""
    import openai

    if isinstance(error.__cause__, PortalError):
        return ModelError(error.__cause__.code, error.__cause__.message)
    if isinstance(error, openai.APITimeoutError):
        message = _("The model did not answer within %(seconds)g seconds. Ask again, or choose a faster model.")
        return ModelError("model_timeout", message % {"seconds": settings.PORTAL_MODEL_TIMEOUT_SECONDS})
    if not isinstance(error, openai.APIStatusError):
        return ModelError("model_unreachable", _("The model could not be reached. Check its address, then ask again."))
    if error.status_code == 429:
        message = _("The model's provider reports a rate limit or a spent quota. Wait a moment, then ask again.")
        return ModelError("model_rate_limit", message)
    if error.status_code in (401, 403):
        return ModelError("model_key", _("The model's provider rejected the API key. An admin can replace it."))
    if error.status_code == 404:
        return ModelError("model_unknown", _("The provider knows no model of this name at this address."))
    if error.status_code == 413 or any(sign in error.message.lower() for sign in OVERFLOW_SIGNS):
        message = _("The prompt is longer than this model's context. Lower the session's budget, then ask again.")
        return ModelError("model_context", message)
    message = _("The model's provider failed with HTTP status %(status)s. Ask again in a moment.")
    return ModelError("model_failed", message % {"status": error.status_code})
