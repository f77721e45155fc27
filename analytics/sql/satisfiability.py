"""Which values of one column can pass several tests. What cannot be worked out counts as possible."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from decimal import Decimal
from fnmatch import fnmatchcase
from itertools import groupby, pairwise
from typing import Any

from sqlglot import exp

from analytics.sql.constants import PARTS, UNKNOWN, evaluate
from analytics.sql.syntax import function_name, own_columns

COMPARISONS: dict[type[exp.Expr], Callable[[Any, Any], bool]] = {
    exp.EQ: operator.eq,
    exp.NEQ: operator.ne,
    exp.GT: operator.gt,
    exp.GTE: operator.ge,
    exp.LT: operator.lt,
    exp.LTE: operator.le,
}
PREFIX_PATTERN = re.compile(r"[^%_\\\[*?]*%?")
MAX_WORK = 50_000  # Values tried, times nodes in the tests.
FAR_STEPS = 400  # In days, further than truncating to a year can move a date.

IsSubject = Callable[[exp.Column], bool]


def can_hold_together(tests: Sequence[exp.Expr], is_subject: IsSubject) -> bool:
    values = _values_to_try(tests, is_subject)
    return not values or any(_passes(value, tests, is_subject) for value in values)


def values_left_out(
    asked: Sequence[exp.Expr], allowed: Sequence[exp.Expr], is_subject: IsSubject, *, whole: bool
) -> Iterator[Decimal | datetime]:
    """Numbers or moments in the ranges that are asked for, but not allowed. `whole` if none has a fraction.

    The open end of a range asks for nothing: "over 20" goes outside "over 50", but not outside "under 100".
    """
    values = _values_to_try([*asked, *allowed], is_subject)
    kind = datetime if any(isinstance(value, datetime) for value in values) else Decimal
    scale = sorted({value for value in values if isinstance(value, kind) and (not whole or _is_whole(value))})
    for is_asked, group in groupby(scale, lambda value: _passes(value, asked, is_subject)):
        run = list(group)
        ends = {run[0], run[-1]}
        open_ends = ends & {scale[0], scale[-1]}
        stated = sorted(ends - open_ends) if open_ends else run
        if is_asked:
            yield from (value for value in stated if not _passes(value, allowed, is_subject))


def is_worked_out(test: exp.Expr, is_subject: IsSubject) -> bool:
    """Whether each side of a test of a date has a value, as it does not through a function unknown here."""
    trial = _Trial(is_subject, datetime(2000, 1, 1))
    return all(trial.value_of(operand) is not UNKNOWN for operand in test.iter_expressions())


def _values_to_try(tests: Sequence[exp.Expr], is_subject: IsSubject) -> list[Any]:
    """Each constant in the tests, and values in each gap between them. Empty if that is too much work."""
    nodes = [node for test in tests for node in test.walk()]
    about_subject = [n for n in nodes if isinstance(n, exp.Predicate) and any(map(is_subject, own_columns(n)))]
    values = list(_trial_values(about_subject))
    return values if len(values) * len(nodes) <= MAX_WORK else []


def _passes(value: Any, tests: Sequence[exp.Expr], is_subject: IsSubject) -> bool:
    return all(_Trial(is_subject, value).can_be(test, True) for test in tests)


def _is_whole(value: Any) -> bool:
    return value.time() == time() if isinstance(value, datetime) else value == value.to_integral_value()


@dataclass(frozen=True)
class _Trial:
    is_subject: IsSubject
    value: Any

    def can_be(self, test: exp.Expr, outcome: bool) -> bool:
        """A test of NULL can be neither true nor false."""
        outcome ^= bool(test.args.get("negate"))
        if isinstance(test, exp.Paren | exp.Not):
            return self.can_be(test.this, outcome ^ isinstance(test, exp.Not))
        if isinstance(test, exp.And | exp.Or):
            combine = all if isinstance(test, exp.And) == outcome else any
            return combine(self.can_be(side, outcome) for side in test.flatten())
        if compare := COMPARISONS.get(type(test)):
            return self._compares(compare, test.this, test.expression, outcome)
        if isinstance(test, exp.In) and test.expressions:
            matches = (self._compares(operator.eq, test.this, item, outcome) for item in test.expressions)
            return any(matches) if outcome else all(matches)
        if isinstance(test, exp.Between) and not test.args.get("symmetric"):
            ends = ((operator.ge, test.args["low"]), (operator.le, test.args["high"]))
            within = (self._compares(compare, test.this, end, outcome) for compare, end in ends)
            return all(within) if outcome else any(within)
        if isinstance(test, exp.Like) and PREFIX_PATTERN.fullmatch(test.expression.name):
            return self._compares(_like, test.this, test.expression, outcome)
        if isinstance(test, exp.Is) and isinstance(test.expression, exp.Null):
            value = self.value_of(test.this)
            return value is UNKNOWN or (value is None) == outcome
        return self._compares(operator.eq, test, exp.true(), outcome)

    def _compares(self, compare: Callable[[Any, Any], bool], a: exp.Expr, b: exp.Expr, outcome: bool) -> bool:
        left, right = self.value_of(a), self.value_of(b)
        if left is None or right is None:
            return False
        if left is UNKNOWN or type(left) is not type(right):
            return True
        return compare(left, right) == outcome

    def value_of(self, node: exp.Expr) -> Any:
        return evaluate(node, lambda column: self.value if self.is_subject(column) else UNKNOWN)


def _like(text: object, pattern: object) -> bool:
    return fnmatchcase(str(text), str(pattern).replace("%", "*"))


def _trial_values(tests: Sequence[exp.Expr]) -> Iterator[Any]:
    operands = [operand for test in tests for operand in test.iter_expressions()]
    constants = {evaluate(node, lambda column: UNKNOWN) for node in operands}
    numbers = sorted(value for value in constants if isinstance(value, Decimal))
    moments = {value for value in constants if isinstance(value, datetime)}
    yield None
    if any(function_name(node) in PARTS or isinstance(node, exp.Extract) for node in operands):
        # The numbers are years or months, and the column holds dates.
        years = {int(number) for number in numbers if 12 < number < 9_999} | {moment.year for moment in moments}
        years |= {year + step for year in years or {2000} for step in (-1, 0, 1)}
        moments |= {datetime(year, month, 1) for year in years if 0 < year <= 9_999 for month in range(1, 13)}
    else:
        yield from _around(numbers, Decimal(1))
    texts = [value for value in constants if isinstance(value, str)]
    for text in texts:
        stem = text.removesuffix("%")
        yield from {"", text, stem, stem.lower(), stem.upper(), stem.title(), stem + "\0"}
    if not (numbers or moments or texts):
        yield from (True, False)
    with suppress(OverflowError):
        yield from _around(sorted(moments), timedelta(days=1))


def _around(points: list[Any], step: Any) -> Iterator[Any]:
    if points:
        yield from points
        yield from (low + (high - low) / 2 for low, high in pairwise(points))
        yield from (beside for point in points for beside in (point - step, point + step))
        yield from (points[0] - FAR_STEPS * step, points[-1] + FAR_STEPS * step)
