"""Files for the rows that do not fit a query's memory. They have no names, and their key dies with the process.

DuckDB's own encryption needs an extension that also reaches the network, so it writes through this instead.
"""

import os
import tempfile
import threading
from collections.abc import Iterator
from typing import Any

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from fsspec import AbstractFileSystem

FOLDER = "spill://rows"
SECTOR_BYTES = 32 << 10  # DuckDB's blocks are multiples of this.


class SpillFile:
    """Encrypted as disks are, a sector at a time with AES-XTS, so that any part can be read or written again."""

    def __init__(self, folder: str) -> None:
        self.size = 0
        self._file = tempfile.TemporaryFile(dir=folder, buffering=0)  # noqa: SIM115
        self._key = algorithms.AES(os.urandom(64))
        self._lock = threading.Lock()

    def read(self, start: int, length: int) -> bytes:
        with self._lock:
            pieces = _pieces(start, min(length, self.size - start))
            return b"".join(self._sector(number)[first:last] for number, first, last in pieces)

    def write(self, start: int, content: bytes) -> None:
        with self._lock:
            for number, first, last in _pieces(start, len(content)):
                at = number * SECTOR_BYTES - start
                plain = content[at + first : at + last]
                if len(plain) < SECTOR_BYTES:
                    around = self._sector(number)
                    plain = around[:first] + plain + around[last:]
                sealed = self._cipher(number).encryptor().update(plain)
                if os.pwrite(self._file.fileno(), sealed, number * SECTOR_BYTES) < SECTOR_BYTES:
                    raise MemoryError  # The disk is full.
            self.size = max(self.size, start + len(content))

    def _sector(self, number: int) -> bytes:
        sealed = os.pread(self._file.fileno(), SECTOR_BYTES, number * SECTOR_BYTES)
        return self._cipher(number).decryptor().update(sealed) if sealed else bytes(SECTOR_BYTES)

    def _cipher(self, sector: int) -> Cipher[modes.XTS]:
        return Cipher(self._key, modes.XTS(sector.to_bytes(16, "little")))


def _pieces(start: int, length: int) -> Iterator[tuple[int, int, int]]:
    """Each sector that a range touches, and where in it the range begins and ends."""
    for number in range(start // SECTOR_BYTES, -(-(start + length) // SECTOR_BYTES)):
        offset = number * SECTOR_BYTES
        yield number, max(start - offset, 0), min(start + length - offset, SECTOR_BYTES)


class _Handle(threading.local):
    """DuckDB's threads share a handle, and each seeks before it reads or writes, so each has its own position."""

    def __init__(self, file: SpillFile) -> None:
        self._file, self._position = file, 0

    def seek(self, position: int) -> None:
        self._position = position

    def tell(self) -> int:
        return self._position

    def read(self, length: int) -> bytes:
        content = self._file.read(self._position, length)
        self._position += len(content)
        return content

    def write(self, content: bytes) -> int:
        self._file.write(self._position, content)
        self._position += len(content)
        return len(content)

    def flush(self) -> None:
        """Nothing is held back."""

    def close(self) -> None:
        """A file lasts until it is removed."""


class SpillFileSystem(AbstractFileSystem):
    protocol = FOLDER.partition(":")[0]
    cachable = False

    def __init__(self, folder: str) -> None:
        super().__init__()
        self._folder = folder
        self._files: dict[str, SpillFile] = {}

    def _open(self, path: str, mode: str = "rb", **_: Any) -> _Handle:
        if mode.startswith("w") or path not in self._files:
            self._files[path] = SpillFile(self._folder)
        return _Handle(self._files[path])

    def touch(self, path: str, **_: Any) -> None:
        self._open(self._strip_protocol(path), "wb")

    def exists(self, path: str, **_: Any) -> bool:
        return self._strip_protocol(path) in self._files

    def size(self, path: str) -> int:
        return self._files[self._strip_protocol(path)].size

    def rm(self, path: str, **_: Any) -> None:
        self._files.pop(self._strip_protocol(path), None)

    def isdir(self, path: str) -> bool:
        return path == FOLDER

    def ls(self, path: str, **_: Any) -> list[str]:
        return []
