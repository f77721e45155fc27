"""The head of each active session, in Redis. It is only a cache: losing it loses nothing."""

import logging
import struct
from contextlib import suppress
from functools import cache

from cryptography.exceptions import InvalidTag
from django.conf import settings
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from portal.documents import from_json, to_json
from portal.tenancy.keys import seal, unseal
from portal.tenancy.models import TenantKey
from sessions_store.memory import State
from sessions_store.models import Session

TTL_SECONDS = 2 * 60 * 60
TIMEOUT_SECONDS = 0.25

logger = logging.getLogger(__name__)


def key(session: Session) -> str:
    return f"session:{session.tenant_id}:{session.owner_id}:{session.id}"


def get(session: Session) -> State | None:
    try:
        sealed = client().get(key(session))
    except RedisError:
        logger.warning("Redis is not answering; reading the session from PostgreSQL.")
        return None
    if not isinstance(sealed, bytes):
        return None
    try:
        stamp, _newline, document = unseal(sealed).partition(b"\n")
    except (InvalidTag, TenantKey.DoesNotExist, ValueError, struct.error):  # As after a backup is restored.
        return None
    return from_json(State, document) if stamp == _stamp(session) else None


def put(session: Session, state: State) -> None:
    with suppress(RedisError):  # The stamp keeps an older head from being believed.
        client().set(key(session), seal(_stamp(session) + b"\n" + to_json(state)), ex=TTL_SECONDS)


def drop(*sessions: Session) -> None:
    with suppress(RedisError):
        client().delete(*map(key, sessions))


def client() -> Redis:
    return _client(settings.REDIS_URL)


@cache
def _client(url: str) -> Redis:
    return Redis.from_url(
        url,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )


def _stamp(session: Session) -> bytes:
    return f"{session.id}:{session.version}".encode()
