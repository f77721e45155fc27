"""Calls a team's model within its monthly cap and the time limit, and counts what each call used."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from contextvars import copy_context
from dataclasses import dataclass
from functools import lru_cache
from threading import Event

from django.conf import settings
from django.utils.translation import gettext as _

from analytics.llm import failures, protocol
from analytics.llm.failures import ModelError
from analytics.llm.protocol import Endpoint, Received
from analytics.llm.text import estimate_tokens, fewest_tokens, without_thinking
from portal.connections import release_connection
from portal.queries import Compiled
from portal.tenancy.models import ModelEndpoint, Tenant
from portal.tenancy.usage import cap_reached, record_use
from sessions_store.messages import Usage

__all__ = ["Completion", "Endpoint", "Model", "ModelError", "Prompt", "current_endpoint", "operators_endpoint"]

POLL_SECONDS = 0.25  # Hundreds of calls may be waiting, and each look costs a switch of threads.
RETRY_SECONDS = 0.3
LONGEST_RETRY_SECONDS = 10
SMALLEST_CONTEXT_TOKENS = 256  # A count below this says that the server does not count, not that it cuts.

_calls = ThreadPoolExecutor(256, "model-call")
_own_endpoints = Compiled(ModelEndpoint.objects.all())


@dataclass(frozen=True)
class Prompt:
    system: str  # The same bytes on every turn of a session, so that providers can cache it.
    user: str

    def __str__(self) -> str:
        return f"{self.system}\n\n{self.user}"

    def counted(self, count: Callable[[str], int]) -> int:
        return _counted_once(count, self.system) + count(f"\n\n{self.user}")


@lru_cache(maxsize=256)
def _counted_once(count: Callable[[str], int], text: str) -> int:
    return count(text)


@dataclass(frozen=True)
class Completion:
    text: str  # Without the model's reasoning.
    prompt_was_cut: bool = False  # The server counted fewer tokens than the prompt can have.


def current_endpoint() -> Endpoint | None:
    """The tenant's own model, else the operator's, else none."""
    for own in _own_endpoints():
        return Endpoint(own.model, own.base_url, own.api_key, own.parameters)
    return operators_endpoint()


def operators_endpoint() -> Endpoint | None:
    if not settings.PORTAL_MODEL:
        return None
    address, key = settings.OPENAI_BASE_URL, settings.OPENAI_API_KEY
    return Endpoint(settings.PORTAL_MODEL, address, key, settings.PORTAL_MODEL_PARAMETERS, set_by_operator=True)


class Model:
    """One piece of work's calls to a tenant's model."""

    def __init__(self, tenant: Tenant, endpoint: Endpoint, cancelled: Callable[[], bool] = bool) -> None:
        self.tenant, self.endpoint, self.cancelled = tenant, endpoint, cancelled
        self.usage = Usage()

    def complete(self, prompt: Prompt) -> Completion:
        """Raises ModelError, also for a reply that was cut off."""
        if self.cancelled():  # Calls that end quickly are never polled.
            raise _was_cancelled()
        if cap_reached(self.tenant):
            message = _("Your team has used this month's tokens. An admin can raise the cap; typed SQL still works.")
            raise ModelError("token_cap", message)
        release_connection()
        try:
            received = call(self.endpoint, prompt, self.cancelled)
        except ModelError as error:
            if error.code in ("model_timeout", "cancelled"):  # The provider charges for these too.
                self._count(_usage(prompt, Received()))
            raise
        usage = _usage(prompt, received)
        self._count(usage)
        if failure := failures.unfinished(received.finish_reason):
            raise failure
        text = received.text.replace("\0", "").encode(errors="replace").decode()
        was_cut = SMALLEST_CONTEXT_TOKENS <= usage.prompt_tokens < prompt.counted(fewest_tokens)
        return Completion(without_thinking(text), was_cut)

    def _count(self, usage: Usage) -> None:
        self.usage += usage
        record_use(self.tenant, usage.model_calls, usage.prompt_tokens, usage.completion_tokens)


def _was_cancelled() -> ModelError:
    return ModelError("cancelled", _("The question was cancelled."))


def call(endpoint: Endpoint, prompt: Prompt, cancelled: Callable[[], bool] = bool) -> Received:
    """A read in progress cannot be interrupted, so it has a thread of its own, which is left at the deadline."""
    deadline, abandoned = time.monotonic() + settings.PORTAL_MODEL_TIMEOUT_SECONDS, Event()
    running = _calls.submit(copy_context().run, _with_one_retry, endpoint, prompt, deadline, abandoned)
    try:
        while not wait([running], POLL_SECONDS).done:
            if cancelled():
                raise _was_cancelled()
            if time.monotonic() >= deadline:
                raise failures.timed_out()
        return running.result()
    finally:
        running.cancel()
        abandoned.set()


def _with_one_retry(endpoint: Endpoint, prompt: Prompt, deadline: float, abandoned: Event) -> Received:
    messages = [{"role": "system", "content": prompt.system}, {"role": "user", "content": prompt.user}]
    try:
        return protocol.request(endpoint, messages, settings.PORTAL_MODEL_TIMEOUT_SECONDS, abandoned)
    except ModelError as error:
        pause = error.retry_after_seconds or RETRY_SECONDS
        has_time = pause < min(LONGEST_RETRY_SECONDS, deadline - time.monotonic())
        if error.code not in failures.PASSING or not has_time or abandoned.wait(pause):
            raise
    return protocol.request(endpoint, messages, settings.PORTAL_MODEL_TIMEOUT_SECONDS, abandoned)


def _usage(prompt: Prompt, received: Received) -> Usage:
    counts = received.usage if isinstance(received.usage, dict) else {}
    sent, written, total = (_whole(counts.get(f"{name}_tokens")) for name in ("prompt", "completion", "total"))
    # Some providers count a model's reasoning in the total alone.
    written = max(written, total - sent) if sent else written
    return Usage(1, sent or prompt.counted(estimate_tokens), written or estimate_tokens(received.text))


def _whole(value: object) -> int:
    return int(value) if isinstance(value, int | float) and 0 < value < 10**9 else 0
