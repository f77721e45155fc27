"""Turns texts into vectors. The local embedder and a remote one speak the same protocol, OpenAI's."""

import logging
from collections.abc import Sequence
from functools import lru_cache
from uuid import UUID

import httpx2
from django.conf import settings
from django.core.cache import cache

from knowledge.embedding.address import DEFAULT_MODEL, Address, look_up
from portal.connections import release_connection
from portal.errors import PortalError
from portal.tenancy.scope import active_tenant_id

logger = logging.getLogger(__name__)

QUESTION_SECONDS = 15  # Enough to load a model that is already on disk.
BATCH_SIZE = 10  # The most that DashScope takes, and few enough that questions get their turn during an import.
BATCH_SECONDS = 60
REST_SECONDS = 30
TEXT_CHARACTERS = 600


class EmbedderUnavailable(Exception):
    def __init__(self, reason: str, *, preparing: bool = False) -> None:
        super().__init__(reason)  # It is logged, so it holds none of the texts.
        self.preparing = preparing  # Starting or downloading, so worth waiting for.


def embedder_name() -> str:
    """Vectors are stored under this name, so a change of embedder embeds again. Empty if there is none."""
    if settings.PORTAL_EMBEDDING_MODEL == "none":
        return ""
    host = httpx2.URL(settings.PORTAL_EMBEDDING_URL).netloc.decode() or "local"
    return f"{_model()} at {host}"


def embed(texts: Sequence[str], timeout_seconds: float = BATCH_SECONDS) -> list[list[float]]:
    is_local = not settings.PORTAL_EMBEDDING_URL
    remote = Address(settings.PORTAL_EMBEDDING_URL.rstrip("/"), settings.PORTAL_EMBEDDING_API_KEY)
    address = look_up(settings.PORTAL_HOME) if is_local else remote
    if address is None:
        raise EmbedderUnavailable("it has not started", preparing=True)
    try:
        response = _http(use_proxy=not is_local).post(
            f"{address.url}/embeddings",
            json={"model": _model(), "input": [text[:TEXT_CHARACTERS] for text in texts]},
            headers={"Authorization": f"Bearer {address.key}"} if address.key else {},
            timeout=timeout_seconds,
        )
        if not response.is_success:
            preparing = is_local and "Retry-After" in response.headers
            raise EmbedderUnavailable(f"HTTP status {response.status_code}", preparing=preparing)
        # Gemini leaves out an index of 0.
        items = enumerate(response.json()["data"])
        by_index = {item.get("index", at): [float(x) for x in item["embedding"]] for at, item in items}
        return [by_index[index] for index in range(len(texts))]
    except (httpx2.HTTPError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise EmbedderUnavailable(type(error).__name__) from error


def check_embedder() -> str:
    """For `portal doctor`. The local embedder is left alone, since asking it would load its model."""
    if not embedder_name() or not settings.PORTAL_EMBEDDING_URL:
        return embedder_name() or "none set; rules are matched by their words"
    try:
        embed(["connection test"] * BATCH_SIZE, QUESTION_SECONDS)
    except EmbedderUnavailable as error:
        advice = "Check PORTAL_EMBEDDING_URL, PORTAL_EMBEDDING_MODEL and PORTAL_EMBEDDING_API_KEY."
        raise PortalError("embedder_down", f"{embedder_name()} failed: {error}. {advice}") from error
    return f"{embedder_name()} answers"


def embed_questions(questions: Sequence[str]) -> list[list[float]]:
    """Empty if the embedder cannot answer now. One that has failed is left alone, so that turns do not wait for it."""
    if not embedder_name() or cache.get("embedder-down"):
        return []
    release_connection()
    try:
        return [_embed_question(question, embedder_name(), active_tenant_id()) for question in questions]
    except EmbedderUnavailable as error:
        if not error.preparing:
            log_failure(error)
            cache.set("embedder-down", True, REST_SECONDS)
        return []


def log_failure(error: EmbedderUnavailable) -> None:
    logger.warning("The embedder failed (%s), so rules are matched by their words alone", str(error))


@lru_cache(maxsize=512)
def _embed_question(question: str, _embedder: str, _tenant: UUID | None) -> list[float]:
    """The next turn searches with this one too. Kept for each tenant, so that timing tells no other what was asked."""
    return embed([question], QUESTION_SECONDS)[0]


def _model() -> str:
    return settings.PORTAL_EMBEDDING_MODEL or DEFAULT_MODEL


@lru_cache
def _http(*, use_proxy: bool) -> httpx2.Client:
    return httpx2.Client(trust_env=use_proxy)
