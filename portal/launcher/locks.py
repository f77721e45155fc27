"""File locks. The kernel releases them when their holders die, so they cannot go stale."""

import fcntl
import time
from collections.abc import Callable
from typing import IO

POLL_SECONDS = 0.05


def try_lock(file: IO[str]) -> bool:
    """Take the file's lock if it is free. It lasts until every copy of the descriptor is closed."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True
