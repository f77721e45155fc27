"""An answer is right when some choice of its columns gives the expected rows, in any order."""

import json
import math
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from analytics.evaluation.chains import Rows
from knowledge.language.numbers import read_numbers

RELATIVE_TOLERANCE, ABSOLUTE_TOLERANCE = 1e-6, 1e-9  # Sums of doubles differ from run to run.
STATED_TOLERANCE = 0.005

# Numbers that a double would change travel as text. A code such as 007 is no number.
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,99})(\.[0-9]+)?")
_MOMENT = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:.*)?")

Cell = tuple[str, Any]  # Its kind comes first, so that a column of mixed kinds can be sorted.
Labels = tuple[int, ...]  # A column, with one number for all values that count as equal.


def matches(got: Rows, expected: Rows) -> bool:
    if len(got) != len(expected) or not expected:
        return len(got) == len(expected)
    offered, wanted = _columns(got), _columns(expected)
    candidates = [{labels for column in offered if (labels := _labelled(column, like))} for like in wanted]
    return _can_pair([_labelled(column, column) for column in wanted], candidates, [])


def states(text: str, wanted: str | float) -> bool:
    """A figure may be rounded to three digits, and a fraction given as a percentage."""
    if isinstance(wanted, str):
        return wanted.casefold() in text.casefold()
    said = (abs(float(n.value)) / scale for n in read_numbers(text) for scale in (1, 100 if n.kind == "PERCENT" else 1))
    return any(math.isclose(number, abs(wanted), rel_tol=STATED_TOLERANCE) for number in said)


def _can_pair(wanted: list[Labels], candidates: list[set[Labels]], chosen: list[Labels]) -> bool:
    if Counter(zip(*chosen, strict=True)) != Counter(zip(*wanted[: len(chosen)], strict=True)):
        return False
    return len(chosen) == len(wanted) or any(
        _can_pair(wanted, candidates, [*chosen, column]) for column in candidates[len(chosen)]
    )


def _labelled(column: Sequence[Cell], like: Sequence[Cell]) -> Labels:
    """Empty unless both hold the same values. Labels can be compared exactly, which near numbers cannot."""
    labels, label, ordered = [0] * len(column), 0, sorted(like)
    for rank, row in enumerate(sorted(range(len(column)), key=column.__getitem__)):
        if not _are_alike(column[row], ordered[rank]):
            return ()
        label += not _are_alike(ordered[rank], ordered[max(rank - 1, 0)])
        labels[row] = label
    return tuple(labels)


def _are_alike(one: Cell, other: Cell) -> bool:
    # Whole numbers get no tolerance: two long ids can differ by one.
    if one[0] == other[0] == "number" and float in (type(one[1]), type(other[1])):
        return math.isclose(one[1], other[1], rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE)
    return one == other


def _columns(rows: Rows) -> list[list[Cell]]:
    return [[_cell(value) for value in column] for column in zip(*rows, strict=True)]


def _cell(value: Any) -> Cell:
    if isinstance(value, int | float):
        return "number", value
    if not isinstance(value, str):
        return "json", json.dumps(value, sort_keys=True)
    if number := _NUMBER.fullmatch(value):
        return "number", float(value) if number[1] else int(value)
    if _MOMENT.fullmatch(value):
        with suppress(ValueError, OverflowError):
            moment = datetime.fromisoformat(value)
            return "moment", moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    return "text", value
