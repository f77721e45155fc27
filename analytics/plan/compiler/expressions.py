"""Values and conditions as SQL text. What a column or a measure is written as depends on the layer that reads it."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from itertools import chain, zip_longest

from analytics.plan import algebra as a
from analytics.plan.compiler.dialects import Dialect
from analytics.plan.compiler.resolved import Constant, Field, Formula, Measure, Moved, Resolved, Type, is_part, type_of
from analytics.plan.compiler.terms import Terms, moment
from knowledge.dictionary import Grain
from knowledge.language.periods import MONTHS_IN, SECONDS_IN

# Stands for a line break until the SQL is finished, so that indenting never touches one within a name or a text.
BREAK = "\0"
_DISJUNCTION = re.compile(r"\bX?OR\b")
_NAME = re.compile(r"[\w.]+")
_EPOCH = Constant(date(2000, 1, 1), Type.DATE)
_NEIGHBOURS = {"previous": "LAG", "next": "LEAD"}
_NEVER_BLANK = ("count", "distinct", "rank", "dense_rank", "row_number")
_PATTERNS = {"start": "{}%", "end": "%{}", "anywhere": "%{}%"}


@dataclass(frozen=True)
class Target:
    """What SQL is written for."""

    terms: Terms
    dialect: Dialect
    select: Callable[[Resolved], str]  # Writes a `Query` that stands inside another.


def all_of(tests: Iterable[str], between: str = " AND ") -> str:
    tests = list(tests)
    return between.join(f"({test})" if len(tests) > 1 and _DISJUNCTION.search(test) else test for test in tests)


def nested(select: str) -> str:
    return f"({BREAK}  {select.replace(BREAK, BREAK + '  ')}{BREAK})"


def as_text(sql: str) -> str:
    return sql.replace(BREAK, "\n")


class Layer(ABC):
    """One SELECT, in which values are written and then the whole."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.dialect = target.dialect

    @abstractmethod
    def given(self, node: Resolved) -> str | None:
        """The SQL for a value that this layer has as it is, such as a column or a group."""

    @abstractmethod
    def select(self, columns: Sequence[str], tests: Sequence[str] = ()) -> str:
        """Call this last: it reads whatever the values written so far have needed."""

    def may_be_blank(self, node: Resolved) -> bool:
        match node:
            case Constant():
                return node.value is None
            case a.Bucket() | Moved():
                return self.may_be_blank(node.of)
            case Measure() | a.Window():
                return node.function not in _NEVER_BLANK
        return True

    def output(self, node: Resolved, name: str, cast: str | None = None) -> str:
        sql, alias = self.shown(node), self.dialect.name(name)
        sql = self.dialect.timestamp(sql, has_zone=cast == "timestamptz") if cast else sql
        is_so_named = isinstance(node, Field) and not cast and sql.endswith(f".{alias}") and node.name == name
        return sql if sql == alias or is_so_named else f"{sql} AS {alias}"

    def shown(self, node: Resolved) -> str:
        """The value as a column of its own."""
        return self.write(node)

    def tight(self, node: Resolved) -> str:
        """The value, in brackets if an operator beside it could split it."""
        sql = self.write(node)
        is_loose = isinstance(node, a.Arithmetic) or (isinstance(node, Formula) and node.is_loose)
        return f"({sql})" if is_loose and not _NAME.fullmatch(sql) else sql

    def write(self, node: Resolved) -> str:
        if isinstance(node, Constant):
            return self.dialect.literal(node.value)
        if sql := self.given(node):
            return sql
        match node:
            case Formula():
                return self.formula(node)
            case a.Bucket():
                return self.dialect.bucket(self.tight(node.of), node.grain, type_of(node.of))
            case Moved():
                later = self.dialect.later(self.tight(node.of), node.count, node.unit)
                is_day = type_of(node) == Type.DATE and node.unit not in ("minute", "hour")
                return f"CAST({later} AS DATE)" if is_day else later
            case a.Elapsed():
                return self._elapsed(node)
            case a.Arithmetic():
                return self._arithmetic(node)
            case a.Call():
                return self.dialect.call(node.function, [self.write(argument) for argument in node.arguments])
            case a.Case():
                return f"CASE {self._cases(node)}{f' ELSE {self.write(node.otherwise)}' if node.otherwise else ''} END"
            case a.Window():
                return self._window(node)
            case a.Lookup(on=()):
                return nested(self.target.select(node.plan))
        raise TypeError(f"{type(self).__name__} cannot write a {type(node).__name__}")

    def formula(self, node: Formula) -> str:
        return "".join(chain.from_iterable(zip_longest(node.pieces, map(self.tight, node.parts), fillvalue="")))

    def _cases(self, node: a.Case) -> str:
        """Where each compares the same CASE with a value, as the order of bins does, that is written only once."""
        tests = [case.test for case in node.cases]
        equalities = [test for test in tests if isinstance(test, a.Among) and len(test.values) == 1]
        subject = equalities[0].of if len(equalities) == len(tests) else None
        if isinstance(subject, a.Case) and all(test.of == subject for test in equalities):
            opening, whens = [self.write(subject)], [self.write(test.values[0]) for test in equalities]
        else:
            opening, whens = [], list(map(self.test, tests))
        thens = (self.write(case.then) for case in node.cases)
        return " ".join([*opening, *(f"WHEN {when} THEN {then}" for when, then in zip(whens, thens, strict=True))])

    def _elapsed(self, node: a.Elapsed) -> str:
        """Beside a date, a timestamp counts as its day."""
        are_dates = Type.DATE in (type_of(node.start), type_of(node.end))
        start, end = (a.Bucket(time, "day") if are_dates else time for time in (node.start, node.end))
        return self.dialect.elapsed(self.tight(start), self.tight(end), node.unit, are_dates)

    def _arithmetic(self, node: a.Arithmetic) -> str:
        is_product = isinstance(node.left, a.Arithmetic) and node.left.operator in "*/"
        left = self.write(node.left) if is_product else self.tight(node.left)
        if node.operator != "/":
            return f"{left} {node.operator} {self.tight(node.right)}"
        divisor: Resolved = node.right
        is_safe = isinstance(divisor, Constant) and divisor.value
        return (
            f"{self.dialect.dividend(left)} / {self.write(divisor) if is_safe else f'NULLIF({self.write(divisor)}, 0)'}"
        )

    def _window(self, node: a.Window) -> str:
        value = self.write(node.of) if node.of else "*" if node.function == "count" else ""
        call = self.dialect.aggregate(_NEIGHBOURS.get(node.function, node.function), value, type_of(node))
        clauses = [f"PARTITION BY {', '.join(map(self.write, node.within))}"] if node.within else []
        first = node.order[0].by if len(node.order) == 1 else None
        if node.last and isinstance(first, a.Bucket) and not is_part(first):
            clauses.append(self._last_buckets(first, node.order[0].descending, node.last))
        elif node.order:
            clauses.append(f"ORDER BY {', '.join(map(self.sort, node.order))}")
            clauses += [f"ROWS BETWEEN {node.last - 1} PRECEDING AND CURRENT ROW"] if node.last else []
        return f"{call} OVER ({' '.join(clauses)})"

    def _last_buckets(self, bucket: a.Bucket, descending: bool, count: int) -> str:
        """By their distance in time, so that a bucket with no rows still takes up its place."""
        grain = bucket.grain
        unit, size = ("month", MONTHS_IN[grain]) if grain in MONTHS_IN else ("second", SECONDS_IN[grain])
        if type_of(bucket) == Type.DATE and unit == "second":
            unit, size = "day", size // SECONDS_IN["day"]
        epoch = replace(_EPOCH, type=type_of(bucket))
        distance = self.write(a.Elapsed(epoch, bucket, unit))  # type: ignore[arg-type]
        return f"ORDER BY {distance}{' DESC' * descending} RANGE BETWEEN {(count - 1) * size} PRECEDING AND CURRENT ROW"

    def sort(self, sort: a.Sort, name: str | None = None) -> str:
        value = self.tight(sort.by)
        blanks_first = sort.blanks_first if self.may_be_blank(sort.by) else None
        return self.dialect.sort(self.dialect.name(name) if name else value, value, sort.descending, blanks_first)

    def test(self, node: Resolved) -> str:
        """A condition that is true for the rows to keep, and false or NULL for the others."""
        match node:
            case a.Compare():
                return f"{self.tight(node.left)} {node.operator} {self.tight(node.right)}"
            case a.Between():
                return f"{self.tight(node.of)} BETWEEN {self.tight(node.low)} AND {self.tight(node.high)}"
            case a.Among():
                return self._among(node, "=", "IN")
            case a.Blank():
                return f"{self.tight(node.of)} IS NULL"
            case a.Contains():
                return self._contains(node)
            case a.During():
                return " OR ".join(self._during(node.of, *ends) for ends in self.bounds(node))
            case a.In():
                return f"{self._row(map(self.tight, node.keys))} IN {self._listed(node)}"
            case a.And():
                return all_of(map(self.test, node.of))
            case a.Or():
                return " OR ".join(map(self.test, node.of))
            case a.Not():
                return self._denied(node.of)
        return self.write(node)

    def _denied(self, node: Resolved) -> str:
        """SQL's NOT would also drop the rows for which the condition is NULL."""
        match node:
            case a.Not():
                return self.test(node.of)
            case a.Blank():
                return f"{self.tight(node.of)} IS NOT NULL"
            case a.Among():
                denial = self._among(node, "<>", "NOT IN")
            case a.Contains() | a.During():
                denial = f"NOT ({self.test(node)})"
            case _:
                return f"NOT COALESCE({self.test(node)}, FALSE)"
        return f"{denial} OR {self.tight(node.of)} IS NULL" if self.may_be_blank(node.of) else denial

    def _among(self, node: a.Among, one: str, several: str) -> str:
        values = list(map(self.write, node.values))
        return f"{self.tight(node.of)} " + (f"{several} ({', '.join(values)})" if values[1:] else f"{one} {values[0]}")

    def _contains(self, node: a.Contains) -> str:
        text = re.sub(r"[!%_]", r"!\g<0>", node.text.lower())
        escape = " ESCAPE '!'" if "!" in text or "\\" in text else ""
        return f"LOWER({self.write(node.of)}) LIKE {self.dialect.literal(_PATTERNS[node.place].format(text))}{escape}"

    def bounds(self, node: a.During) -> list[tuple[datetime | None, datetime | None]]:
        now = self.target.terms.context.now
        return [period.bounds(now, self.dialect.calendar) for period in node.periods]

    def _during(self, time: Resolved, start: datetime | None, end: datetime | None) -> str:
        cuts = [(operator, cut) for operator, cut in ((">=", start), ("<", end)) if cut]
        if year := _year_column(time):
            years = [(operator, cut.year + (cut != datetime(cut.year, 1, 1))) for operator, cut in cuts]
            return " AND ".join(f"{self.write(year)} {operator} {number}" for operator, number in years)
        return " AND ".join(f"{self.tight(time)} {operator} {self.write(moment(cut))}" for operator, cut in cuts)

    @staticmethod
    def _row(values: Iterable[str]) -> str:
        listed = list(values)
        return f"({', '.join(listed)})" if listed[1:] else listed[0]

    def _listed(self, node: a.In) -> str:
        source: Resolved = node.source
        columns = ", ".join(map(self.dialect.name, node.columns))
        if isinstance(source, a.Result):
            return f"(SELECT {columns} FROM {self.dialect.name(source.name)})"
        if source.names == node.columns and not source.limit:
            return nested(self.target.select(source))
        return nested(f"SELECT {columns}{BREAK}FROM {nested(self.target.select(source))} AS listed")


def _year_column(time: Resolved) -> Field | None:
    """The column of a time that is only a year. A plain test of it can be seen to conflict with a lock."""
    is_year = isinstance(time, Formula) and time.time and time.time.grain == Grain.YEAR
    return time.parts[0] if is_year and time.parts[0].type == Type.NUMBER else None
