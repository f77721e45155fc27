"""Where this machine's embedder listens. It keeps the file locked, so one left behind is never believed."""

import fcntl
import json
import os
import socket
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@dataclass(frozen=True)
class Address:
    url: str
    key: str


def publish(home: Path, address: Address) -> IO[str]:
    """The address stands for as long as the file that this returns is open."""
    file = os.fdopen(os.open(_path(home), os.O_WRONLY | os.O_CREAT, 0o600), "w")
    fcntl.flock(file, fcntl.LOCK_EX)
    file.truncate()
    json.dump(asdict(address), file)
    file.flush()
    return file


def look_up(home: Path) -> Address | None:
    try:
        with _path(home).open() as file:
            try:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return Address(**json.load(file))
    except (FileNotFoundError, json.JSONDecodeError):
        pass
    return None


def _path(home: Path) -> Path:
    return home / "run" / f"embedder-{socket.gethostname()}.json"
