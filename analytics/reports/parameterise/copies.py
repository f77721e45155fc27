"""Values that were copied out of an earlier result are made to be read from it again."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from sqlglot import exp

from analytics.engines.rows import json_rows, read_ipc
from analytics.reports.parameterise.literals import Test, operand_of, tests_of, values_in
from analytics.reports.parameterise.question import Words
from analytics.sql.syntax import identifier, parse_rendered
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

    def rankings(self) -> Iterator[tuple[tuple[str, bool], list[int]]]:
        """Each computed number's name and direction, with the order of the rows by it."""
        for column, cells in self.columns:
            if not column.origin and len(cells) == self.info.row_count and {*map(type, cells)} <= {int, float}:
                order = sorted(range(len(cells)), key=cells.__getitem__)
                yield from (((column.name, False), order), ((column.name, True), order[::-1]))


class Copies:
    """Takes a session's queries in order, because a follow-up repeats the values of the one before it."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.results: list[Earlier] = []
        self.given: set[str] = set()  # Values that the analyst, or a rule, has put into a query.
        self.derived: dict[frozenset[str], exp.Select] = {}

    def derive_again(self, tree: exp.Expr, words: Words | None) -> set[str]:
        """Without `words`, the analyst typed the query. Returns the copied values that have to stay as they are."""
        for test in tests_of(tree):
            if query := self._source_of(test, words):
                self.derived[frozenset(test.values)] = query
                _read_from(test, query.copy())
        left = [node for node in values_in(tree) if not self._is_given(node, words)]
        ids = {id(node) for test in tests_of(tree) if self._may_be_ids(test) for node in test.literals}
        kept = {node.name for node in left if not self._derive_figure(node) and (node.is_string or id(node) in ids)}
        cells = (cell for _result, _column, cells in self._columns() for cell in cells)
        return kept.intersection(map(_text, cells)) if kept else kept

    def note_given(self, tree: exp.Expr, picked: Set[str] = frozenset()) -> None:
        self.given |= {value for test in tests_of(tree) for value in test.values} - picked

    def _may_be_ids(self, test: Test) -> bool:
        return any(_can_supply(column, test) for earlier in self.results for column in earlier.info.columns)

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
        for result, column, cells in self._columns():
            listed = [_text(cell) for cell in cells]
            if not _can_supply(column, test) or not values <= set(listed):
                continue
            if len(cells) == result.info.row_count and set(listed) - {None} == values:
                if not is_typed or self._is_a_selection(column, len(values)):
                    return self._select(result, column)
            elif words and not is_typed and (leading := self._leading_rows(result, listed, values, words)):
                return self._select(result, column, leading)
        return None

    def _leading_rows(
        self, result: Earlier, listed: list[str | None], values: frozenset[str], words: Words
    ) -> exp.Select | None:
        """The rows that "the slowest" or "the first three" meant, if there is one way to pick just these."""
        count = exp.Literal.number(len(values))
        count.meta[DERIVED] = True
        rows = exp.select("*").from_(exp.table_(result.info.name)).limit(count)
        rankings = [key for key, order in result.rankings() if {listed[at] for at in order[: len(values)]} == values]
        if words.ranks and len(rankings) == 1:
            [(measure, descending)] = rankings
            name = exp.Column(this=identifier(measure, self.dictionary.dialect))
            return rows.order_by(exp.Ordered(this=name, desc=descending, nulls_first=False))
        is_ordered = bool(parse_rendered(result.info.sql, self.dictionary.dialect).args.get("order"))
        is_meant = len(values) > 1 or words.points_back or words.ranks
        return rows if is_ordered and is_meant and set(listed[: len(values)]) == values else None

    def _is_a_selection(self, column: ResultColumn, count: int) -> bool:
        """A typed list of all of a column's values owes nothing to the result that also has them."""
        table = column.origin and self.dictionary.table(column.origin.table)
        card = table and column.origin and table.column(column.origin.column)
        return bool(card and (card.distinct_count is None or card.distinct_count > count))

    def _derive_figure(self, literal: exp.Expr) -> bool:
        if literal.is_string or literal.find_ancestor(exp.Limit):
            return False
        number = Decimal(literal.name)
        if len(number.normalize().as_tuple().digits) < FIGURE_DIGITS:
            return False
        tolerance = max(number * ROUNDING if "." in literal.name else 0, _half_a_place(number))
        for result, column, cells in self._columns():
            is_figure = result.info.row_count == 1 and type(cells[0]) in (int, float)
            if is_figure and abs(Decimal(str(cells[0])) - number) <= tolerance:
                literal.replace(self._select(result, column).limit(1).subquery())
                return True
        return False

    def _columns(self) -> Iterator[tuple[Earlier, ResultColumn, list[Any]]]:
        """The latest first."""
        for earlier in reversed(self.results):
            yield from ((earlier, column, cells) for column, cells in earlier.columns if earlier.info.complete)

    def _select(self, result: Earlier, column: ResultColumn, among: exp.Select | None = None) -> exp.Select:
        table = result.info.name
        name = exp.Column(this=identifier(column.name, self.dictionary.dialect), table=exp.to_identifier(table))
        rows = among.subquery(table) if among else exp.table_(table)
        # One NULL in the list would make NOT IN true of no row.
        return exp.select(name).from_(rows).where(exp.Is(this=name.copy(), expression=exp.null(), negate=True))


def _can_supply(column: ResultColumn, test: Test) -> bool:
    """Text is seldom equal by chance. A number is an id only if it is looked for in the same column."""
    names = {column.name.casefold(), column.origin and column.origin.column.casefold()}
    return test.is_text or (test.column.casefold() in names and test.sign in ("=", "≠", "IN"))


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
