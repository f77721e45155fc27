"""Whether each part that the portal depends on works, and what to tell a user when one does not."""

import errno
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

import psycopg
from django.conf import settings
from django.db import Error, OperationalError, connection
from django.utils.translation import gettext as _
from redis import RedisError

from portal.connections import broker
from portal.errors import Unavailable
from portal.home import Home

QUEUES = ("default", "imports")
BEAT_SECONDS = 2
SILENCE_SECONDS = 15
POSTGRES_DISK_FULL = "53100"


def all_health() -> dict[str, bool]:
    return database_health() | {"disk": Home(settings.PORTAL_HOME).has_room()} | queue_health()


def database_health() -> dict[str, bool]:
    try:
        pool = getattr(connection, "pool", None)
        if pool and pool.get_stats().get("requests_waiting"):  # A probe must not wait behind them.
            psycopg.connect(**connection.get_connection_params()).close()
        else:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1")
    except (Error, psycopg.Error):
        return {"database": False}
    return {"database": True}


def queue_health() -> dict[str, bool]:
    try:
        return {"redis": True} | {f"{queue}_worker": bool(broker().exists(f"worker:{queue}")) for queue in QUEUES}
    except RedisError:
        return {"redis": False}


def keep_beating(queues: Sequence[str]) -> NoReturn:
    """A worker says through Redis that it is alive, so that any web process on any machine can tell."""
    while True:
        with suppress(RedisError):
            for queue in queues:
                broker().set(f"worker:{queue}", 1, ex=SILENCE_SECONDS)
        time.sleep(BEAT_SECONDS)


def outage_behind(error: BaseException | None) -> Unavailable | None:
    """None for an error that is the portal's own fault."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return disk_full()
    if not isinstance(error, OperationalError):
        return None
    if getattr(error.__cause__, "sqlstate", None) == POSTGRES_DISK_FULL:
        return disk_full()
    return Unavailable("unavailable", _("The portal's database is not answering. Try again in a moment."))


def disk_full() -> Unavailable:
    message = _(
        "The portal's disk is full, so this was not saved. You can still read and delete. "
        "Ask the portal's operator to free some space."
    )
    return Unavailable("disk_full", message)
