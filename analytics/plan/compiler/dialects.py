"""How each engine writes the few things on which the engines differ, so that all give the same values."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from sqlglot import exp

from analytics.plan.compiler.resolved import Type
from analytics.sql.syntax import identifier, render
from knowledge.language.periods import MONTHS_IN, SECONDS_IN, Calendar

_PARTS = {"hour_of_day": "HOUR", "day_of_month": "DAY", "month_of_year": "MONTH", "quarter_of_year": "QUARTER"}
_WEEKDAY = {"mysql": "(WEEKDAY({0}) + 1)", "trino": "DAY_OF_WEEK({0})"}
_MYSQL_STARTS = {
    "minute": "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:%i:00') AS DATETIME)",
    "hour": "CAST(DATE_FORMAT({0}, '%Y-%m-%d %H:00:00') AS DATETIME)",
    "week": "CAST({0} - INTERVAL (WEEKDAY({0})) DAY AS DATE)",
    "month": "CAST(DATE_FORMAT({0}, '%Y-%m-01') AS DATE)",
    "quarter": "CAST(MAKEDATE(YEAR({0}), 1) + INTERVAL (QUARTER({0}) - 1) QUARTER AS DATE)",
    "year": "MAKEDATE(YEAR({0}), 1)",
}
_SECONDS_BETWEEN = {
    "mysql": "TIMESTAMPDIFF(SECOND, {0}, {1})",
    "postgres": "EXTRACT(EPOCH FROM CAST({1} AS TIMESTAMP) - CAST({0} AS TIMESTAMP))",
}
_DAYS_BETWEEN = {"mysql": "DATEDIFF({1}, {0})", "postgres": "({1} - {0})"}
_MYSQL_DIGITS = "(" + " UNION ALL ".join(f"SELECT {digit} AS n" for digit in range(10)) + ")"


@lru_cache(maxsize=8192)
def _name(text: str, dialect: str) -> str:
    return render(identifier(text, dialect), dialect, copy=False)


@dataclass(frozen=True)
class Dialect:
    """Each method takes SQL that binds as tightly as a column does, and gives SQL that does too."""

    engine: str
    calendar: Calendar

    def name(self, text: str) -> str:
        return _name(text, self.engine)

    def literal(self, value: str | Decimal | date | bool | None) -> str:
        match value:
            case None | bool():
                return "NULL" if value is None else str(value).upper()
            case str():
                return render(exp.Literal.string(value), self.engine, copy=False)
            case datetime():
                return f"TIMESTAMP '{value}'"
            case date():
                return f"DATE '{value}'"
        return f"({value:f})" if value < 0 else f"{value:f}"

    def blank(self, kind: Type) -> str:
        """PostgreSQL takes a bare NULL for text once two selects of a union have had nothing else."""
        if self.engine != "postgres" or kind == Type.TEXT:
            return "NULL"
        return f"CAST(NULL AS {'DATE' if kind.is_time else 'BOOLEAN' if kind == Type.BOOLEAN else 'INTEGER'})"

    def double(self, number: str) -> str:
        return f"CAST({number} AS {'DOUBLE PRECISION' if self.engine == 'postgres' else 'DOUBLE'})"

    def whole(self, number: str) -> str:
        return f"CAST({number} AS {'SIGNED' if self.engine == 'mysql' else 'BIGINT'})"

    def dividend(self, number: str) -> str:
        """Only DuckDB keeps all of a quotient's fractions unasked."""
        return number if self.engine == "duckdb" else self.double(number)

    def call(self, function: str, arguments: Sequence[str]) -> str:
        first, *others = arguments
        if function in ("sqrt", "ln"):
            first = f"CASE WHEN {first} {'>' if function == 'ln' else '>='} 0 THEN {first} END"
        elif function == "round" and self.engine in ("postgres", "mysql"):
            # For a double, PostgreSQL takes no digits, and both round a half to the even neighbour.
            first = f"CAST({first} AS {'NUMERIC' if self.engine == 'postgres' else 'DECIMAL(65, 15)'})"
        elif function == "length" and self.engine == "mysql":
            function = "char_length"
        return f"{function.upper()}({', '.join((first, *others))})"

    def aggregate(self, function: str, value: str, kind: Type) -> str:
        if function == "distinct":
            return f"COUNT(DISTINCT {value})"
        if function in ("min", "max") and kind == Type.BOOLEAN and self.engine == "postgres":
            return f"BOOL_{'AND' if function == 'min' else 'OR'}({value})"
        if function in ("avg", "stddev", "variance") and self.engine in ("mysql", "trino"):
            value = self.double(value)  # They would round to about as many decimals as the column has.
        name = {"stddev": "STDDEV_SAMP", "variance": "VAR_SAMP"}.get(function, function.upper())
        return f"{name}({value})"

    @property
    def has_percentiles(self) -> bool:
        return self.engine in ("duckdb", "postgres")

    def percentile(self, value: str, fraction: float) -> str:
        if self.engine == "duckdb":
            return f"QUANTILE_CONT({self.double(value)}, {fraction})"
        return f"PERCENTILE_CONT({fraction}) WITHIN GROUP (ORDER BY {value})"

    def same(self, left: str, right: str) -> str:
        """Equal, or both blank."""
        return f"{left} {'<=>' if self.engine == 'mysql' else 'IS NOT DISTINCT FROM'} {right}"

    def sort(self, key: str, value: str, descending: bool, blanks_first: bool | None) -> str:
        """`key` may be an output's name, and `value` is what that stands for. None means that it has no blanks."""
        plain = f"{key} DESC" if descending else key
        unasked = {"mysql": not descending, "postgres": descending}.get(self.engine, False)
        if blanks_first in (None, unasked):
            return plain
        if self.engine == "mysql":
            return f"{value} IS {'NOT NULL' if blanks_first else 'NULL'}, {plain}"
        return f"{plain} NULLS {'FIRST' if blanks_first else 'LAST'}"

    def timestamp(self, time: str, has_zone: bool) -> str:
        kind = "DATETIME" if self.engine == "mysql" else "TIMESTAMP WITH TIME ZONE" if has_zone else "TIMESTAMP"
        return f"CAST({time} AS {kind})"

    def limit(self, count: int | None, skip: int) -> list[str]:
        clauses = [f"LIMIT {count}"] * (count is not None) + [f"OFFSET {skip}"] * (skip > 0)
        return clauses[::-1] if self.engine == "trino" else clauses

    def later(self, time: str, count: int, unit: str) -> str:
        size, unit = _interval(unit)
        return f"({time} {'+' if count > 0 else '-'} INTERVAL '{abs(count) * size}' {unit})" if count else time

    def bucket(self, time: str, grain: str, kind: Type) -> str:
        if grain == "weekday":
            return _WEEKDAY.get(self.engine, "CAST(EXTRACT(ISODOW FROM {0}) AS INTEGER)").format(time)
        if grain in _PARTS:
            return self._part(time, _PARTS[grain])
        if grain == "day":
            return time if kind == Type.DATE else f"CAST({time} AS DATE)"
        # The engines' weeks begin on Monday and their years in January, so the time is moved there and back.
        offset, unit = (self.calendar.week_start, "day") if grain == "week" else (0, "month")
        offset = self.calendar.fiscal_start - 1 if grain.startswith("fiscal") else offset
        start = self._start(self.later(time, -offset, unit), grain.removeprefix("fiscal_"))
        return f"CAST({self.later(start, offset, unit)} AS DATE)" if offset else start

    def _start(self, time: str, unit: str) -> str:
        if self.engine == "mysql":
            return _MYSQL_STARTS[unit].format(time)
        start = f"DATE_TRUNC('{unit}', {time})"
        return start if unit in ("minute", "hour") else f"CAST({start} AS DATE)"

    def _part(self, time: str, part: str) -> str:
        return f"CAST(EXTRACT({part} FROM {time}) AS INTEGER)" if self.engine == "postgres" else f"{part}({time})"

    def elapsed(self, start: str, end: str, unit: str, are_dates: bool) -> str:
        if unit in MONTHS_IN:
            return f"({self._steps(end, unit)} - {self._steps(start, unit)})"
        if are_dates:
            days = _DAYS_BETWEEN.get(self.engine, "DATE_DIFF('day', {0}, {1})").format(start, end)
            return days if unit == "day" else f"({self.dividend(days)} * 86400 / {SECONDS_IN[unit]})"
        seconds = _SECONDS_BETWEEN.get(self.engine, "DATE_DIFF('second', {0}, {1})").format(start, end)
        return seconds if unit == "second" else f"({self.dividend(seconds)} / {SECONDS_IN[unit]})"

    def _steps(self, time: str, unit: str) -> str:
        year = self._part(time, "YEAR")
        return year if unit == "year" else f"({year} * {12 // MONTHS_IN[unit]} + {self._part(time, unit.upper())})"

    def series(self, grain: str) -> tuple[str, str]:
        """What to join to a row with `first_bucket` and `last_bucket` to get each bucket, and that bucket."""
        size, unit = _interval(grain)
        step = f"INTERVAL '{size}' {unit}"
        if self.engine == "mysql":
            # Its recursive queries stop at a thousand rows, so the numbers are made of digits.
            number = " + ".join(f"d{place}.n * {size * 10**place}" for place in range(5))
            digits = " CROSS JOIN ".join(f"{_MYSQL_DIGITS} AS d{place}" for place in range(5))
            bucket = f"first_bucket + INTERVAL steps.n {unit}"
            joined = f"JOIN (SELECT {number} AS n FROM {digits}) AS steps ON {bucket} <= last_bucket"
        elif self.engine == "trino":
            joined, bucket = (
                f"CROSS JOIN UNNEST(SEQUENCE(first_bucket, last_bucket, {step})) AS steps(bucket)",
                "steps.bucket",
            )
        else:
            ends = "CAST(first_bucket AS TIMESTAMP), CAST(last_bucket AS TIMESTAMP)"
            joined, bucket = f"CROSS JOIN GENERATE_SERIES({ends}, {step}) AS steps(bucket)", "steps.bucket"
        return joined, bucket if grain in ("minute", "hour") else f"CAST({bucket} AS DATE)"


def _interval(unit: str) -> tuple[int, str]:
    """Not every engine has intervals of weeks and quarters."""
    return (MONTHS_IN[unit], "MONTH") if unit in MONTHS_IN else (7, "DAY") if unit == "week" else (1, unit.upper())
