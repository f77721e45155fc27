"""Each way in which a call to a model can fail, in words that say whether asking again will help."""

import re
from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _

from portal.error_codes import ErrorCode
from portal.errors import PortalError

PASSING = ("model_rate_limit", "model_failed", "model_unreachable")
MAX_DETAIL_CHARACTERS = 500

_NO_CREDIT = re.compile(r"insufficient[_ ](?:quota|balance|credit|funds)|credit balance|arrearage|billing_hard_limit")
_OVERFLOW = re.compile(r"context[_ ](?:length|size|window)|model length|too many tokens|too long")
_FILTERED = re.compile(r"content[_ ](?:filter|policy|management)|moderation|flagged|data_inspection")
_BAD_KEY = re.compile(r"api[_ ]key")
_UNKNOWN_MODEL = re.compile(r"model[_ ]not[_ ](?:found|exist)|model names|(?:unknown|invalid) model|decommissioned")
_CODE = re.compile(r"[A-Za-z][A-Za-z_.]{2,40}")


class ModelError(PortalError):
    def __init__(self, code: ErrorCode, message: str, detail: str = "", retry_after_seconds: float = 0) -> None:
        super().__init__(code, message)
        self.detail = detail  # The provider's own text. It can quote the prompt, so no turn shows it.
        self.retry_after_seconds = retry_after_seconds


def refused(status: int, error: Any, retry_after_seconds: float = 0) -> ModelError:
    """`error` is what the provider sent: an object with a message and a code, or anything else."""
    fields = error if isinstance(error, dict) else {"message": error}
    code, message = _explained(status, str(error).lower())
    if _CODE.fullmatch(named := str(fields.get("code") or "")):
        message += f" ({named})"
    return ModelError(code, message, str(fields.get("message") or "")[:MAX_DETAIL_CHARACTERS], retry_after_seconds)


def _explained(status: int, said: str) -> tuple[ErrorCode, str]:
    if status == 402 or _NO_CREDIT.search(said):
        return "model_credit", _("The model's account has no credit or quota left. An admin can top up its balance.")
    if status == 429:
        return "model_rate_limit", _("The model's provider reports a rate limit. Wait a moment, then ask again.")
    if status in (408, 409) or (status >= 500 and not _OVERFLOW.search(said)):
        message = _("The model's provider failed with HTTP status %(status)s. Ask again in a moment.")
        return "model_failed", message % {"status": status}
    if _FILTERED.search(said):
        return "model_filtered", _filtered()
    if status in (401, 403) or _BAD_KEY.search(said):
        return "model_key", _("The model's provider rejected the API key. An admin can replace it.")
    if status == 404 or _UNKNOWN_MODEL.search(said):
        message = _("The provider knows no model of this name at this address. It may have been retired.")
        return "model_unknown", message
    if status == 413 or _OVERFLOW.search(said):
        message = _("The prompt is longer than this model's context. Lower the session's budget, then ask again.")
        return "model_context", message
    message = _(
        "The model's provider does not accept this request (HTTP status %(status)s). "
        "An admin can find the reason with the Test button on the team's model page."
    )
    return "model_request", message % {"status": status}


def unfinished(reason: str) -> ModelError | None:
    """What is left of a query can be valid, and wrong, so a reply that did not end by itself is never used."""
    if reason in ("length", "max_tokens", "model_length"):
        message = _(
            "The model's reply was cut off by its output limit. "
            "An admin can raise max_tokens in the model's request parameters."
        )
        return ModelError("model_cut_off", message)
    if reason in ("content_filter", "refusal", "sensitive"):
        return ModelError("model_filtered", _filtered())
    if reason in ("insufficient_system_resource", "aborted", "abort", "error", "network_error", "disconnected"):
        return ModelError("model_cut_off", _("The model's provider broke off its reply. Ask again in a moment."))
    return None


def timed_out() -> ModelError:
    message = _("The model did not answer within %(seconds)g seconds. Ask again, or choose a faster model.")
    return ModelError("model_timeout", message % {"seconds": settings.PORTAL_MODEL_TIMEOUT_SECONDS})


def unreachable() -> ModelError:
    return ModelError("model_unreachable", _("The model could not be reached. Check its address, then ask again."))


def not_an_api() -> ModelError:
    message = _("The model's address answered, but not as an OpenAI-compatible API. Check that it ends in /v1.")
    return ModelError("model_protocol", message)


def _filtered() -> str:
    return _("The model or its provider's content filter declined this request. Put the question another way.")
