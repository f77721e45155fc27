"""What passes between the portal and a worker: JSON and Arrow bytes, and never a pickle."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from multiprocessing.connection import Connection
from typing import Any


@dataclass(frozen=True)
class Limits:
    timeout_seconds: float = 60
    memory_mb: int = 2048
    spill_mb: int = 8192  # Of disk, for a query that needs more than its memory.
    max_rows: int = 1_000_000
    max_bytes: int = 64 << 20  # As stored, which is compressed.


@dataclass(frozen=True)
class Request:
    sql: str
    views: dict[str, str]
    results: dict[str, list[str]]  # The types of each attached Arrow table's columns, by its name.
    paths: list[str]
    tenant: str
    time_zone: str
    limits: Limits
    natives: list[str]  # The native copies that the views read in place of Parquet files.
    spill_folder: str = ""  # Only for a worker that was started to spill.


def native_name(path: str) -> str:
    """What a native copy is attached as. Its one table is called `rows`."""
    return "_native_" + hashlib.sha256(path.encode()).hexdigest()[:24]


class Fault(StrEnum):
    SQL = "sql"
    MEMORY = "memory"
    FILES = "files"
    CRASH = "crash"


def send(connection: Connection, header: Request | dict[str, Any], attachments: Sequence[bytes] = ()) -> None:
    connection.send_bytes(json.dumps([header, len(attachments)], default=vars).encode())
    for attachment in attachments:
        connection.send_bytes(attachment)


def receive(connection: Connection) -> tuple[dict[str, Any], list[bytes]]:
    header, count = json.loads(connection.recv_bytes())
    return header, [connection.recv_bytes() for _ in range(count)]
