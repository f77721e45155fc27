"""Whether each part that the portal depends on answers."""

from django.db import Error, connection
from redis import RedisError

from portal.operations.heartbeat import QUEUES, has_worker


def database_health() -> dict[str, bool]:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except Error:
        return {"database": False}
    return {"database": True}


def queue_health() -> dict[str, bool]:
    try:
        return {"redis": True} | {f"{queue}_worker": has_worker(queue) for queue in QUEUES}
    except RedisError:
        return {"redis": False}
