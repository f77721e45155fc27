"""One request to an OpenAI-compatible chat API, read whether it is streamed or not."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from threading import Event
from typing import TYPE_CHECKING, Any

import httpx2

from analytics.llm import failures
from portal.errors import PortalError
from portal.tenancy.targets import CheckedTransport

if TYPE_CHECKING:
    import openai

MAX_REPLY_CHARACTERS = 1_000_000
STREAMING = {"stream": True, "stream_options": {"include_usage": True}}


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
    import openai  # It takes most of a second to import, and many portals have no model.

    create = client_of(endpoint).chat.completions.with_streaming_response.create
    try:
        with create(model=endpoint.model, messages=messages, extra_body=body, timeout=seconds) as response:
            return _read(response.http_response, abandoned)
    except openai.APIStatusError as error:
        wait = error.response.headers.get("Retry-After", "")
        raise failures.refused(error.status_code, error.body, float(wait) if wait.isdecimal() else 0) from error
    except (openai.APITimeoutError, httpx2.TimeoutException) as error:
        raise failures.timed_out() from error
    except failures.ModelError:
        raise
    except (openai.APIConnectionError, httpx2.HTTPError, PortalError) as error:
        for cause in (error, error.__cause__):
            if isinstance(cause, PortalError):  # The check of the target refused it.
                raise failures.ModelError(cause.code, cause.message) from error
        raise failures.unreachable() from error
    except (AttributeError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise failures.not_an_api() from error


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
def client_of(endpoint: Endpoint) -> "openai.OpenAI":
    import openai

    key = endpoint.api_key or "none"  # Left empty, the library would send the operator's key.
    transport = None if endpoint.set_by_operator else _TeamTransport(key)
    http = openai.DefaultHttpxClient(transport=transport, follow_redirects=False)
    return openai.OpenAI(base_url=endpoint.base_url, api_key=key, max_retries=0, http_client=http)


class _TeamTransport(CheckedTransport):
    """The library adds headers from the operator's environment, so a team's endpoint gets these and no others."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self._headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json", "User-Agent": "portal"}

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        own = httpx2.Request(request.method, request.url, headers=self._headers, content=request.read())
        own.extensions = request.extensions
        return super().handle_request(own)
