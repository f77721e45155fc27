"""One request to an OpenAI-compatible chat API, read whether it is streamed or not."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from http.cookiejar import CookieJar, DefaultCookiePolicy
from threading import Event
from typing import Any

import httpx2

from analytics.llm import failures
from portal.errors import PortalError
from portal.tenancy.targets import CheckedTransport

MAX_REPLY_CHARACTERS = 1_000_000
STREAMING = {"stream": True, "stream_options": {"include_usage": True}}
CONNECTIONS = httpx2.Limits(max_connections=None, max_keepalive_connections=20)  # Calls are limited elsewhere.


@dataclass(frozen=True)
class Endpoint:
    model: str
    base_url: str
    api_key: str = field(repr=False)
    parameters: Mapping[str, Any] = field(default_factory=dict, compare=False)  # A null omits that parameter.
    set_by_operator: bool = False


@dataclass
class Received:
    """As much of a reply as has arrived."""

    text: str = ""
    finish_reason: str = ""
    usage: Mapping[str, Any] = field(default_factory=dict)

    def add(self, chunk: Mapping[str, Any]) -> None:
        if error := chunk.get("error"):  # A gateway can report a failure after it has sent status 200.
            status = error.get("code") if isinstance(error, dict) else None
            raise failures.refused(status if isinstance(status, int) else 502, error)
        self.usage = chunk.get("usage") or self.usage
        for choice in (chunk.get("choices") or ())[:1]:
            message = choice.get("delta") or choice.get("message") or {}
            self.text += _text_of(message.get("content"))
            reason = "refusal" if message.get("refusal") else choice.get("finish_reason")
            self.finish_reason = self.finish_reason or reason or ""
        if len(self.text) > MAX_REPLY_CHARACTERS:
            self.finish_reason = "length"


def request(endpoint: Endpoint, messages: list[dict[str, str]], seconds: float, abandoned: Event) -> Received:
    """Raises ModelError. Once `abandoned` is set, it hangs up at the next line that arrives."""
    body = {name: value for name, value in {**STREAMING, **endpoint.parameters}.items() if value is not None}
    if body.get("stream"):
        try:
            return _send(endpoint, messages, body, seconds, abandoned)
        except failures.ModelError as error:
            if error.code != "model_request" or "stream" not in error.detail.lower():
                raise
    unstreamed = {name: value for name, value in body.items() if name not in STREAMING}
    return _send(endpoint, messages, unstreamed, seconds, abandoned)


def _send(endpoint: Endpoint, messages: Any, body: dict[str, Any], seconds: float, abandoned: Event) -> Received:
    document = {"model": endpoint.model, "messages": messages, **body}
    try:
        with client_of(endpoint).stream("POST", "chat/completions", json=document, timeout=seconds) as response:
            if not response.is_success:
                raise _refusal(response, abandoned)
            return _read(response, abandoned)
    except failures.ModelError:
        raise
    except PortalError as error:  # The check of the target refused it.
        raise failures.ModelError(error.code, error.message) from error
    except httpx2.TimeoutException as error:
        raise failures.timed_out() from error
    except (httpx2.HTTPError, httpx2.InvalidURL) as error:
        raise failures.unreachable() from error
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise failures.not_an_api() from error


def _refusal(response: httpx2.Response, abandoned: Event) -> failures.ModelError:
    said: Any = "\n".join(_until(abandoned, response.iter_lines()))
    with suppress(ValueError):
        said = json.loads(said)
    wait = response.headers.get("Retry-After", "")
    error = said.get("error", said) if isinstance(said, dict) else said
    return failures.refused(response.status_code, error, float(wait) if wait.isdecimal() else 0)


def _read(response: httpx2.Response, abandoned: Event) -> Received:
    received = Received()
    lines = _until(abandoned, response.iter_lines())
    if "event-stream" not in response.headers.get("Content-Type", ""):
        reply = json.loads("\n".join(lines))
        received.add(reply)
        if not reply["choices"]:
            raise failures.not_an_api()
        return received
    for data in (line.removeprefix("data:").strip() for line in lines if line.startswith("data:")):
        if data == "[DONE]":
            return received
        received.add(json.loads(data or "{}"))
        if len(received.text) > MAX_REPLY_CHARACTERS:
            break
    received.finish_reason = received.finish_reason or "disconnected"
    return received


def _until(abandoned: Event, lines: Iterator[str]) -> Iterator[str]:
    for line in lines:
        if abandoned.is_set():
            raise failures.timed_out()
        yield line


def _text_of(content: Any) -> str:
    """Some models reply in a list of parts, with their reasoning among them."""
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content or ""


@lru_cache(maxsize=256)
def client_of(endpoint: Endpoint) -> httpx2.Client:
    """Only the operator's own endpoint follows the proxy in their environment."""
    return httpx2.Client(
        base_url=endpoint.base_url,
        headers={"Authorization": f"Bearer {endpoint.api_key or 'none'}", "User-Agent": "portal"},
        cookies=CookieJar(DefaultCookiePolicy(allowed_domains=())),  # Teams can share an endpoint, so it keeps none.
        limits=CONNECTIONS,
        trust_env=endpoint.set_by_operator,
        transport=None if endpoint.set_by_operator else CheckedTransport(limits=CONNECTIONS),
    )
