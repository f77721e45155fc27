"""One JSON object a line, with nothing in it that a user asked, wrote or was shown.

Libraries quote their input in messages, and so do exceptions. So a library's record keeps only where it
came from and its unfilled template, and an exception only its type and stack.
"""

import json
import logging
import sys
import threading
import traceback
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from types import TracebackType
from typing import Any

# Loggers whose messages are known to hold names, ids and numbers alone.
TRUSTED = ("analytics", "knowledge", "portal", "sessions_store", "django.security.DisallowedHost")


class ContentFreeFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "at": f"{record.module}.{record.funcName}:{record.lineno}",
        }
        if record.name.startswith(TRUSTED):
            entry |= {"message": _message(record), **getattr(record, "fields", {})}
        elif record.args and isinstance(record.msg, str):
            entry["template"] = record.msg
        if record.exc_info and record.exc_info[1]:
            entry["exceptions"] = [_describe(error) for error in _chain(record.exc_info[1])]
        return json.dumps(entry, ensure_ascii=False, default=str)


def log_uncaught_errors() -> None:
    """Python would print these, messages and all, straight into the service's log file."""

    def log(kind: type[BaseException], error: BaseException | None, stack: TracebackType | None) -> None:
        logging.getLogger(__name__).critical("Uncaught %s", kind.__name__, exc_info=error)

    logging.captureWarnings(True)
    sys.excepthook = log
    threading.excepthook = lambda caught: log(caught.exc_type, caught.exc_value, caught.exc_traceback)


def _message(record: logging.LogRecord) -> str:
    template = str(_plain(record.msg))
    if isinstance(record.args, Mapping):
        return template % {name: _plain(value) for name, value in record.args.items()}
    return template % tuple(map(_plain, record.args)) if record.args else template


def _plain(value: object) -> object:
    return type(value).__name__ if isinstance(value, BaseException) else value


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or error.__context__


def _describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    return {
        "type": f"{type(error).__module__}.{type(error).__qualname__}",
        "stack": [f"{at.f_globals.get('__name__')}.{at.f_code.co_name}:{line}" for at, line in frames],
    }
