"""Values that were copied out of an earlier result are made to be read from it again."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from sqlglot import exp

from analytics.engines.rows import json_rows, read_ipc
from analytics.reports.distilling.literals import Test, operand_of, tests_of
from analytics.reports.distilling.words import Words
from analytics.sql.syntax import identifier
from knowledge.dictionary import Dictionary
from sessions_store.results import ResultColumn, ResultInfo

MAX_ROWS = 5_000  # No query is long enough to list more.
FIGURE_DIGITS = 3  # A rounder number, such as 5 or 100, equals an earlier figure by chance.
ROUNDING = Decimal("1e-5")  # A prompt gives figures to six digits.
DERIVED = "derived"  # Marks a literal that this module wrote.


@dataclass(frozen=True)
class Earlier:
    info: ResultInfo
    load: Callable[[str], bytes]

    @cached_property
    def columns(self) -> list[tuple[ResultColumn, list[Any]]]:
        is_small = len(self.info.sample) < self.info.row_count <= MAX_ROWS and self.info.complete
        rows = json_rows(read_ipc(self.load(self.info.name))) if is_small else self.info.sample
        return [(column, [row[at] for row in rows]) for at, column in enumerate(self.info.columns)]


class Copies:
    """Takes a session's queries in order, because a follow-up repeats the values of the one before it."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.results: list[Earlier] = []
        self.given: set[str] = set()  # Values that the analyst, or a rule, has put into a query.
        self.derived: dict[frozenset[str], exp.Select] = {}

    def derive_again(self, tree: exp.Expr, words: Words | None) -> bool:
        """Without `words`, the analyst typed the query. Returns False if some copied value has to stay."""
        for test in tests_of(tree):
            if query := self._source_of(test, words):
                self.derived[frozenset(test.values)] = query
                _read_from(test, query.copy())
        left = [node for node in tree.find_all(exp.Literal) if not self._is_given(node, words)]
        left = [node for node in left if not self._derive_figure(node)]
        texts = {node.name for node in left if node.is_string and not node.find_ancestor(exp.Interval)}
        return not texts or not any(texts & set(map(_text, cells)) for _result, _column, cells in self._columns())

    def note_given(self, tree: exp.Expr) -> None:
        self.given |= {value for test in tests_of(tree) for value in test.values}

    def _is_given(self, literal: exp.Expr, words: Words | None) -> bool:
        value = literal.name
        if words is None or value in self.given:
            return True
        return words.says_text(value, self.dictionary) if literal.is_string else words.says_number(value)

    def _source_of(self, test: Test, words: Words | None) -> exp.Select | None:
        values = frozenset(test.values)
        is_typed = any(self._is_given(literal, words) for literal in test.literals)
        if test.sign == "LIKE" or values <= self.given or (is_typed and len(values) == 1):
            return None
        if values in self.derived and not is_typed:
            return self.derived[values]
        may_be_first = words and not is_typed and (len(values) > 1 or words.points_back)
        for result, column, cells in self._columns():
            names = {column.name.casefold(), column.origin and column.origin.column.casefold()}
            if not test.is_text and not (test.column.casefold() in names and test.sign in ("=", "≠", "IN")):
                continue
            listed = [_text(cell) for cell in cells]
            if len(cells) == result.row_count and set(listed) - {None} == values:
                if not is_typed or self._is_a_selection(column, len(values)):
                    return self._select(result, column)
            elif may_be_first and set(listed[: len(values)]) == values:
                return self._select(result, column, first=len(values))
        return None

    def _is_a_selection(self, column: ResultColumn, count: int) -> bool:
        """A typed list of all of a column's values owes nothing to the result that also has them."""
        table = column.origin and self.dictionary.table(column.origin.table)
        card = table and column.origin and table.column(column.origin.column)
        return bool(card and (card.distinct_count is None or card.distinct_count > count))

    def _derive_figure(self, literal: exp.Expr) -> bool:
        if literal.is_string or literal.find_ancestor(exp.Interval, exp.Limit, exp.DataType):
            return False
        number = Decimal(literal.name)
        if len(number.normalize().as_tuple().digits) < FIGURE_DIGITS:
            return False
        tolerance = max(number * ROUNDING if "." in literal.name else 0, _half_a_place(number))
        for result, column, cells in self._columns():
            is_figure = result.row_count == 1 and type(cells[0]) in (int, float)
            if is_figure and abs(Decimal(str(cells[0])) - number) <= tolerance:
                literal.replace(self._select(result, column).limit(1).subquery())
                return True
        return False

    def _columns(self) -> Iterator[tuple[ResultInfo, ResultColumn, list[Any]]]:
        """The latest first."""
        for earlier in reversed(self.results):
            yield from ((earlier.info, column, cells) for column, cells in earlier.columns if earlier.info.complete)

    def _select(self, result: ResultInfo, column: ResultColumn, first: int = 0) -> exp.Select:
        name = exp.Column(this=identifier(column.name, self.dictionary.dialect), table=exp.to_identifier(result.name))
        table = exp.table_(result.name)
        count = exp.Literal.number(first)
        count.meta[DERIVED] = True
        rows = exp.select("*").from_(table).limit(count).subquery(result.name) if first else table
        # One NULL in the list would make NOT IN true of no row.
        return exp.select(name).from_(rows).where(exp.Is(this=name.copy(), expression=exp.null(), negate=True))


def _read_from(test: Test, query: exp.Select) -> None:
    if test.sign not in ("=", "≠", "IN"):
        test.literals[0].replace(query.limit(1).subquery())
        return
    # lower(x) = lower('A') needs the same done to the result's values.
    query.set("expressions", [operand_of(test.literals[0].replace(query.expressions[0].copy())).copy()])
    member = exp.In(this=test.subject, query=query.subquery())
    test.node.replace(exp.Paren(this=exp.Not(this=member)) if test.sign == "≠" else member)


def _half_a_place(number: Decimal) -> Decimal:
    """A whole number must match exactly; 15.87 may be any figure that rounds to it."""
    exponent = int(number.as_tuple().exponent)
    return Decimal(5).scaleb(exponent - 1) if exponent < 0 else Decimal(0)


def _text(cell: Any) -> str | None:
    """As SQL would spell the value."""
    if isinstance(cell, str) and cell[4:5] == "-" and cell[10:11] == "T":
        return cell.replace("T", " ").removesuffix(" 00:00:00")
    return None if cell is None else str(cell)
