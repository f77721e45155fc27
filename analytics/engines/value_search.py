"""Finds the values that a question names, among those that one member may see.

A card or an index serves a column only if the member may see all of it. Any other column is asked through their
own view, by queries that depend on the phrases alone, so a hidden value looks just like a missing one.
"""

import time
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise, product
from threading import Lock

import sqlglot

from analytics.engines.duck import DuckDBEngine
from analytics.engines.interface import Engine, EngineError, never
from analytics.engines.rows import read_ipc
from analytics.engines.value_index import ValueIndex, index_path
from analytics.engines.worker.messages import Limits
from analytics.sql import Refusal, Scope, check
from analytics.sql.syntax import quoted
from knowledge.dictionary import ColumnCard, TableCard
from knowledge.policy import ColumnRef
from knowledge.values import (
    MAX_PHRASE_CHARACTERS,
    Closeness,
    Found,
    KnownValues,
    Phrase,
    card_values,
    phrases_of,
    search_key,
)
from portal.connections import release_connection

LISTED_VALUES = 2_000  # A column with no more than this is fetched whole, and kept.
LISTS_KEPT = 500
LIST_SECONDS = 300  # How long a list is kept, since a live source gains values.
SCANNED_VALUES = 100  # For each phrase.
QUERY_SECONDS = 3
TOTAL_SECONDS = 6  # For all the queries of one search. The tables that the phrases name go first.
_ACCENTED = "àáâãäåçèéêëìíîïñòóôõöùúûüýÿčěřšž"
_WITHOUT_ACCENTS = {
    "duckdb": "strip_accents({})",
    "mysql": "{}",  # Its collations decide.
    "postgres": f"translate({{}}, '{_ACCENTED}', '{search_key(_ACCENTED)}')",
    "trino": f"translate({{}}, '{_ACCENTED}', '{search_key(_ACCENTED)}')",
}


class Unlisted(Enum):
    TOO_MANY = auto()
    TOO_SLOW = auto()  # Even to search, so it must not hold up every question.


_lists: OrderedDict[tuple[object, ...], KnownValues | Unlisted] = OrderedDict()  # By member's view and column.
_lists_lock = Lock()


@dataclass(frozen=True)
class ValueSearch:
    """A `ValueFinder`. The scope's dictionary is the member's own."""

    scope: Scope
    engine: Engine
    tenant_id: object
    cancelled: Callable[[], bool] = never

    def __call__(
        self, phrases: Iterable[str], within: Collection[ColumnRef] | None = None, up_to: Closeness = Closeness.NEAR
    ) -> Found:
        wanted = [phrase for phrase in phrases_of(phrases, up_to) if phrase.key]
        deadline = time.monotonic() + TOTAL_SECONDS
        found = self._search(wanted, within, deadline)
        return self._allowing_for_unsearched(found, wanted, deadline) if found.unsearched else found

    def _search(self, phrases: list[Phrase], within: Collection[ColumnRef] | None, deadline: float) -> Found:
        known, unsearched = card_values(self.scope.dictionary), []
        found = {p: [each for each in known.candidates(p) if within is None or each[0] in within] for p in phrases}
        for table, column in self._unlisted(phrases, within):
            reference = ColumnRef(table.name, column.name)
            if indexes := self._indexes(reference, column):
                for phrase, index in product(phrases, indexes):
                    found[phrase] += [(reference, value) for value in index.candidates(phrase)]
            elif fetched := self._fetched(reference, column, phrases, deadline):
                for phrase in phrases:
                    found[phrase] += fetched.candidates(phrase)
            else:
                unsearched.append(reference)
        return Found({phrase.text: phrase.matches(found[phrase]) for phrase in phrases}, unsearched)

    def _allowing_for_unsearched(self, found: Found, phrases: list[Phrase], deadline: float) -> Found:
        """So that a value is not taken from another table just because its own was too slow.

        Such a column is taken to hold what the columns of its name hold. If the phrases name its table and nothing
        of that table matches, what other tables have is only offered.
        """
        dictionary, unsearched = self.scope.dictionary, sorted(found.unsearched)
        names = {search_key(column.column) for column in unsearched}
        namesakes = {
            ColumnRef(t.name, c.name) for t in dictionary.tables for c in t.columns if search_key(c.name) in names
        }
        elsewhere = self._search(phrases, namesakes - found.unsearched, deadline)
        slow = filter(None, map(dictionary.table, {column.table for column in unsearched}))
        said = _words_said(phrases)
        named = {table.name for table in slow if _is_named(table, said)}
        for text, matches in found.items():
            presumed = (
                replace(match, table=column.table, column=column.column)
                for match, column in product(elsewhere[text], unsearched)
                if search_key(match.column) == search_key(column.column)
            )
            matches = [*matches, *presumed]
            if named and named.isdisjoint(match.table for match in matches):
                matches = [replace(match, closeness=max(match.closeness, Closeness.PREFIX)) for match in matches]
            found[text] = sorted(dict.fromkeys(matches), key=lambda match: match.closeness)
        return found

    def _unlisted(
        self, phrases: list[Phrase], within: Collection[ColumnRef] | None
    ) -> list[tuple[TableCard, ColumnCard]]:
        """The text columns whose cards do not hold every value."""
        columns = [
            (table, column)
            for table in (self.scope.dictionary.tables if phrases else ())
            for column in table.columns
            if column.is_text and not (column.masked or column.values_complete or column.distinct_count == 0)
            if within is None or ColumnRef(table.name, column.name) in within
        ]
        said = _words_said(phrases)
        return sorted(columns, key=lambda each: (not _is_named(each[0], said), not _is_named(each[1], said)))

    def _indexes(self, reference: ColumnRef, column: ColumnCard) -> list[ValueIndex]:
        """An index holds every row's value, so it is only for a member whose card shows them."""
        if column.distinct_count is None or not isinstance(self.engine, DuckDBEngine):
            return []
        try:
            return [ValueIndex(index_path(file, column.name)) for file in self.engine.files.get(reference.table, ())]
        except FileNotFoundError:
            return []  # It is still being written.

    def _fetched(
        self, reference: ColumnRef, column: ColumnCard, phrases: list[Phrase], deadline: float
    ) -> KnownValues | None:
        """Every value that the member sees or, if there are too many, those that may match. None if time ran out."""
        scope = self.scope
        clock = scope.as_of if scope.policy.row_filters else None  # A row filter may read it.
        key = (scope.dictionary, scope.policy, clock, reference, time.monotonic() // LIST_SECONDS)
        with _lists_lock:
            listed = _lists.get(key)
        if isinstance(listed, KnownValues):
            return listed
        if listed is Unlisted.TOO_SLOW or time.monotonic() >= deadline:
            return None
        is_large = column.values and (column.distinct_count or LISTED_VALUES + 1) > LISTED_VALUES
        if not (listed or is_large):
            values = self._values(_listing(reference))
            if values is not None and len(values) <= LISTED_VALUES:
                _keep(key, known := _known(reference, values))
                return known
            _keep(key, Unlisted.TOO_MANY)
        values = self._values(_scan(reference, phrases, scope.dictionary.dialect))
        if values is None:
            _keep(key, Unlisted.TOO_SLOW)
            return None
        return _known(reference, values)

    def _values(self, query: str) -> list[str] | None:
        """Runs DuckDB's SQL. None if it may not run, or fails: a question is still worth reading without it."""
        (query,) = sqlglot.transpile(query, read="duckdb", write=self.scope.dictionary.dialect)
        try:
            # Locks are left out, so that a value which a lock excludes can be named as that.
            checked = check(query, replace(self.scope, locks=()))
            limits = Limits(timeout_seconds=QUERY_SECONDS)
            release_connection()
            output = self.engine.run(
                checked, lambda name: b"", tenant_id=self.tenant_id, cancelled=self.cancelled, limits=limits
            )
        except (Refusal, EngineError) as error:
            if error.code == "cancelled":
                raise
            return None
        return read_ipc(output.ipc).column(0).to_pylist()


def _words_said(phrases: list[Phrase]) -> set[str]:
    return {word.removesuffix("s") for phrase in phrases for word in (phrase.key, *phrase.words)}


def _is_named(card: TableCard | ColumnCard, said: set[str]) -> bool:
    return any(search_key(name).removesuffix("s") in said for name in (card.name, *card.synonyms))


def _known(column: ColumnRef, values: list[str]) -> KnownValues:
    return KnownValues((column, value) for value in values)


def _keep(key: tuple[object, ...], listed: KnownValues | Unlisted) -> None:
    with _lists_lock:
        _lists[key] = listed
        if len(_lists) > LISTS_KEPT:
            _lists.popitem(last=False)


def _listing(column: ColumnRef) -> str:
    name, table = quoted(column.column, "duckdb"), quoted(column.table, "duckdb")
    return (
        f"SELECT DISTINCT {name} FROM {table} WHERE length({name}) <= {MAX_PHRASE_CHARACTERS} LIMIT {LISTED_VALUES + 1}"
    )


def _scan(column: ColumnRef, phrases: list[Phrase], dialect: str) -> str:
    """A few of the shortest values that fit each pattern, so that a common phrase cannot crowd out the others."""
    name, table = quoted(column.column, "duckdb"), quoted(column.table, "duckdb")
    folded = _WITHOUT_ACCENTS[dialect].format(f"lower({name})")
    for mark in (" ", "-", ".", "''"):
        folded = f"replace({folded}, '{mark}', '')"
    # Keys hold only letters and digits, so they need no escaping. Testing the ends first spares most rows the patterns.
    starts, ends = (", ".join(f"'{phrase.key[part]}'" for phrase in phrases) for part in (slice(2), slice(-2, None)))
    is_possible = f"substr(folded, 1, 2) IN ({starts}) OR substr(folded, length(folded) - 1) IN ({ends})"
    patterns = sorted({pattern for phrase in phrases for pattern in _patterns(phrase)})
    tests = " ".join(f"WHEN folded LIKE '{like}' THEN {at}" for at, (_closeness, _length, like) in enumerate(patterns))
    return (
        f"WITH folding AS (SELECT {name} AS stored_value, {folded} AS folded FROM {table}), "
        f"fitting AS (SELECT DISTINCT stored_value, CASE {tests} END AS fit FROM folding WHERE {is_possible}), "
        "ranking AS (SELECT stored_value, row_number() OVER (PARTITION BY fit ORDER BY length(stored_value), "
        "stored_value) AS place FROM fitting WHERE fit IS NOT NULL) "
        f"SELECT stored_value FROM ranking WHERE place <= {SCANNED_VALUES}"
    )


def _patterns(phrase: Phrase) -> Iterator[tuple[Closeness, int, str]]:
    """LIKE patterns that the phrase's matches fit, each after what sorts the most telling first."""
    key, spaced = phrase.key, "%".join(map(search_key, phrase.words))
    likes = {
        Closeness.SAME: [spaced],
        Closeness.SHORT: [f"{spaced}%", search_key(phrase.bare)],
        Closeness.PREFIX: [f"%{key}"],
        Closeness.NEAR: _with_a_slip(key) if phrase.slips else [],
    }
    for closeness, patterns in likes.items():
        yield from ((closeness, -len(like), like) for like in patterns if like and closeness <= phrase.up_to)


def _with_a_slip(key: str) -> list[str]:
    """One quarter of the key or another, and the letter before it, may be anything."""
    cuts = [len(key) * quarter // 4 for quarter in range(5)]
    return [f"{key[: max(start - 1, 0)]}%{key[stop:]}" for start, stop in pairwise(cuts)]
