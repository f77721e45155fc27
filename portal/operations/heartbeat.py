"""Workers say through Redis that they are alive, so that any web process on any machine can tell."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NoReturn

from django.conf import settings
from redis import Redis, RedisError

QUEUES = ("default", "imports")
BEAT_SECONDS = 2
SILENCE_SECONDS = 15


@cache
def broker() -> Redis:
    return Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)


def keep_beating(queues: Sequence[str]) -> NoReturn:
    while True:
        with suppress(RedisError):
            for queue in queues:
                broker().set(f"worker:{queue}", 1, ex=SILENCE_SECONDS)
        time.sleep(BEAT_SECONDS)


def has_worker(queue: str) -> bool:
    return bool(broker().exists(f"worker:{queue}"))
