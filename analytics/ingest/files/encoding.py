"""Names the encoding of a text file."""

from functools import partial
from pathlib import Path

import charset_normalizer

SAMPLE_BYTES = 1 << 18
# Among all the code pages that exist, a short file fits too many. Others are named by option.
DETECTED = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "gb18030", "cp1252"]


def detect_encoding(path: Path) -> str | None:
    match = charset_normalizer.from_bytes(_sample(path), cp_isolation=DETECTED, threshold=1.0).best()
    return match.encoding if match else None


def _sample(path: Path) -> bytes:
    """Lines that are not plain ASCII, wherever in the file they first occur: only they tell."""
    with path.open("rb") as file:
        start = file.read(SAMPLE_BYTES)
        if b"\0" in start:
            return start
        file.seek(0)
        for block in iter(partial(file.read, SAMPLE_BYTES), b""):
            if not block.isascii():
                lines = (block + file.readline(SAMPLE_BYTES)).splitlines(keepends=True)
                return b"".join(line for line in lines if not line.isascii())
    return b""
