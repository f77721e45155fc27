"""The process's connections to PostgreSQL and Redis."""

from functools import cache

from django.conf import settings
from django.db import connection
from redis import Redis


def release_connection() -> None:
    """Give this thread's connection back to the pool before a long wait. The next query takes another."""
    if not connection.in_atomic_block:
        connection.close()


@cache
def broker() -> Redis:
    return Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)
