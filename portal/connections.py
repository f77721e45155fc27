"""The process's connections to PostgreSQL and Redis, and Django's cache, which holds only what may be forgotten."""

from collections.abc import Callable
from functools import cache
from typing import Any

from django.conf import settings
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache
from django.db import connection
from redis import Redis, RedisError

_local = LocMemCache("while-redis-is-down", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


def release_connection() -> None:
    """Give this thread's connection back to the pool before a long wait. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close()


@cache
def broker() -> Redis:
    return Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)


def count_event(key: str, seconds: int) -> int:
    """How many there have been in the `seconds` from the first. While Redis is down, each process counts its own."""
    try:
        count = broker().incr(key)
        if count == 1:
            broker().expire(key, seconds)
    except RedisError:
        _local.add(key, 0, seconds)
        return _local.incr(key)
    return count


def _or_local(operation: str) -> Callable[..., Any]:
    def attempt(self: RedisCache, *args: Any, **kwargs: Any) -> Any:
        try:
            return getattr(RedisCache, operation)(self, *args, **kwargs)
        except RedisError:
            return getattr(_local, operation)(*args, **kwargs)

    return attempt


class RedisOrLocalCache(RedisCache):
    """While Redis is down each process counts for itself: people can log in, and limits still hold."""

    add = _or_local("add")
    clear = _or_local("clear")
    delete = _or_local("delete")
    delete_many = _or_local("delete_many")
    get = _or_local("get")
    get_many = _or_local("get_many")
    has_key = _or_local("has_key")
    incr = _or_local("incr")
    set = _or_local("set")
    set_many = _or_local("set_many")
    touch = _or_local("touch")
