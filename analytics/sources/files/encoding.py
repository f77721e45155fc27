"""Names the encoding of a text file, or asks where the library is not sure."""

import re
from functools import partial
from pathlib import Path

import chardet
from django.utils.translation import gettext as _

from analytics.sources.options import Ambiguous, Question, choice
from analytics.sources.tables import quote

SAMPLE_BYTES = 1 << 18
SAMPLE_WORDS = 3_000
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# How many times likelier than any other reading each must be. Among all code pages, a short file fits too many.
LEADS = {"cp1252": 1.25, "gb18030": 1.25} | dict.fromkeys(
    ("big5hkscs", "cp932", "cp949", "cp1250", "cp1251", "cp1254"), 2.5
)
WESTERN_HEAD_START = 0.004  # A few signs such as £ and ° are in no language.
MIN_CONFIDENCE = 0.005
SHOWN_LINES, SHOWN_CHARACTERS = 3, 60


def encoding_labels() -> dict[str, str]:
    return {
        "utf-8": "UTF-8",
        "utf-16": "UTF-16",
        "gb18030": _("Simplified Chinese (GBK)"),
        "big5hkscs": _("Traditional Chinese (Big5)"),
        "cp932": _("Japanese (Shift-JIS)"),
        "cp949": _("Korean (EUC-KR)"),
        "cp1252": _("Western European (Windows-1252)"),
        "cp1250": _("Central European (Windows-1250)"),
        "cp1251": _("Cyrillic (Windows-1251)"),
        "cp1254": _("Turkish (Windows-1254)"),
        "cp1256": _("Arabic (Windows-1256)"),
    }


def likely_encodings(sample: bytes) -> list[tuple[str, float]]:
    """Likeliest first, with one for each way in which the sample reads."""
    found = chardet.detect_all(sample, True, compat_names=False, include_encodings=[*UNICODE, *LEADS])
    scores = {name: each["confidence"] for each in found if (name := each["encoding"])}
    if "cp1252" in scores:
        scores["cp1252"] += WESTERN_HEAD_START
    readings: dict[str, tuple[str, float]] = {}
    for name in sorted(scores, key=scores.__getitem__, reverse=True):
        readings.setdefault(sample.decode(name, "replace"), (name, scores[name]))
    return list(readings.values())


def detect_encoding(path: Path, table: str) -> str | None:
    """None if the file is not text."""
    lines, sample = _sample(path)
    if not sample:
        return "utf-8"
    likely = likely_encodings(sample)
    if len(likely) < 2:
        return likely[0][0] if likely else None
    (best, score), (_other, rival) = likely[:2]
    if score >= max(MIN_CONFIDENCE, rival * LEADS.get(best, 1)):
        return best
    labels = encoding_labels()
    choices = tuple(
        choice(f"{labels.get(name, name)}: {quote(_excerpt(lines, name))}", table, encoding=name)
        for name, _score in likely
    )
    message = _("The encoding of %(table)s is not certain. Choose the one in which its text reads rightly.")
    raise Ambiguous([Question(table, message % {"table": table}, choices)])


def _sample(path: Path) -> tuple[list[bytes], bytes]:
    """The lines and the words that are not plain ASCII, wherever in the file they first occur: only they tell."""
    lines: list[bytes] = []
    words: dict[bytes, None] = {}
    with path.open("rb") as file:
        if b"\0" in (start := file.read(SAMPLE_BYTES)):
            return [], start
        file.seek(0)
        for block in iter(partial(file.read, SAMPLE_BYTES), b""):
            if not block.isascii():
                lines += [line for line in (block + file.readline(SAMPLE_BYTES)).splitlines() if not line.isascii()]
                words = dict.fromkeys(w for w in re.split(rb'[\s,;"]+', b" ".join(lines)) if not w.isascii())
                if sum(map(len, lines)) > SAMPLE_BYTES // 4:
                    break
    return lines, b" ".join([b"", *list(words)[:SAMPLE_WORDS], b""]) if words else b""


def _excerpt(lines: list[bytes], encoding: str) -> str:
    texts = (line.decode(encoding, "replace") for line in lines[:SHOWN_LINES])
    starts = ((text, max(0, len(re.split(r"[^\0-\x7f]", text)[0]) - SHOWN_CHARACTERS // 3)) for text in texts)
    return " ↵ ".join(text[start : start + SHOWN_CHARACTERS] for text, start in starts)
