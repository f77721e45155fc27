"""Names the encoding of a text file."""

import codecs
import math
import re
from functools import partial
from pathlib import Path

import charset_normalizer

SAMPLE_BYTES = 1 << 18
# Among all the code pages that exist, a short file fits too many. Others are named by option.
NARROW = ["utf_8", "gb18030", "cp1252"]
WESTERN = ["cp1252"]
WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32"]


def detect_encoding(path: Path) -> str | None:
    sample = _sample(path)
    candidates = WIDE if _is_wide(sample) else WESTERN if _has_lone_accents(sample) else NARROW
    matches = charset_normalizer.from_bytes(sample, cp_isolation=candidates, threshold=math.inf)
    fitting = [match.encoding for match in matches]
    # Other text is almost never valid UTF-8 by chance.
    return "utf_8" if "utf_8" in fitting else next(iter(fitting), None)


def _is_wide(sample: bytes) -> bool:
    """Wide text has a NUL byte for each separator and line end; a stray one does not make text wide."""
    has_mark = sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return has_mark or sample.rstrip(b"\0").count(0) >= max(2, sample.count(b"\n"))


def _has_lone_accents(sample: bytes) -> bool:
    """GBK would join each with the letter after it, and read 25°C as 25癈. Chinese comes in longer runs."""
    runs = re.findall(rb"[\x80-\xff]+", sample)
    return bool(runs) and all(len(run) == 1 and run not in b"\x81\x8d\x8f\x90\x9d" for run in runs)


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
