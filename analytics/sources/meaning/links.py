"""Links between a source's tables: those declared, measured, and those that names and values suggest.

A link carries row filters and locks, so a doubtful one is left out. Names and the values on the cards pick the few
pairs worth testing, which keeps the cost in step with the number of tables.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import partial
from itertools import chain

import pyarrow as pa

from analytics.sources.meaning.things import is_unique_key, leading_column, own_identifier
from analytics.sources.meaning.vocabulary import Words, name_of, noun_of_column, noun_of_table
from analytics.sources.scratch import ScratchSpace, identifier
from knowledge.cards import translations, whole_links
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Role, TableCard
from knowledge.language.tokens import name_words

NAMED_SHARE = 0.5  # Of the filled keys, the least that must find a parent when the names agree.
UNNAMED_SHARE = 0.9
NEARLY_UNIQUE = 0.95
PROBES = 12  # The values of a column that are looked for among all the keys.
PROBES_FOUND = 0.7
FEWEST_UNNAMED = 3  # Distinct values, for a link that only values suggest.
KEYS_PER_QUERY = 50
MOST_RIVALS = 3
SHORTEST_ABBREVIATION = 3
LONGEST_KEY = 6
LARGEST_KEYED = 2_000_000  # Rows in which a key of several columns is looked for.
_DIMENSIONS = (Role.IDENTIFIER, Role.CATEGORY, Role.TIME, Role.ORDINAL, Role.TEXT)


class Evidence(IntEnum):
    """Strongest first."""

    TABLE_NAME = 0  # customer_id, for the key of customers.
    KEY_NAME = 1  # Both columns have one name.
    HINT = 2  # manager_id for the key of employees, or cust_no for that of customers.
    VALUES = 3


@dataclass(frozen=True)
class Matched:
    rows: int
    filled: int
    found: int


Counting = Callable[[Relationship], Matched | None]


@dataclass(frozen=True, eq=False)
class Key:
    """A column that other tables could refer to."""

    table: TableCard
    column: ColumnCard


def find_links(
    space: ScratchSpace,
    tables: Dictionary,
    relations: Mapping[str, str],
    declared: Iterable[Relationship],
    count: Counting | None = None,
) -> tuple[Relationship, ...]:
    """`count` says how many of a link's rows match, where `relations` hold only some of the rows."""
    count = count or partial(count_matches, space, relations)
    finder = _Finder(space, tables, relations, count)
    for link in whole_links(tables, declared):
        finder.keep(finder.measured(link) or link)
    for _evidence, link in sorted(finder.suggestions(), key=lambda each: (not _is_to_key(tables, each[1]), each[0])):
        finder.keep(link)
    for link in finder.of_several_columns():
        finder.keep(link)
    return tuple(finder.kept)


def matches_query(link: Relationship, rows: str, parent: str, quote: Callable[[str], str]) -> str:
    """Gives the fields of `Matched`."""
    own = ", ".join(f"{quote(name)} AS key_{at}" for at, name in enumerate(link.columns))
    keys = ", ".join(f"{quote(name)} AS key_{at}" for at, name in enumerate(link.parent_columns))
    places = range(len(link.pairs))
    filled = " AND ".join(f"child.key_{at} IS NOT NULL" for at in places)
    on = " AND ".join(f"child.key_{at} = parent.key_{at}" for at in places)
    return (
        f"SELECT count(*), count(CASE WHEN {filled} THEN 1 END), count(parent.key_0) "
        f"FROM (SELECT {own} FROM {rows}) AS child LEFT JOIN (SELECT DISTINCT {keys} FROM {parent}) AS parent ON {on}"
    )


def count_matches(space: ScratchSpace, relations: Mapping[str, str], link: Relationship) -> Matched:
    return Matched(*space.row(matches_query(link, relations[link.table], relations[link.parent_table], identifier)))


class _Finder:
    def __init__(self, space: ScratchSpace, tables: Dictionary, relations: Mapping[str, str], count: Counting) -> None:
        self.space, self.tables, self.relations, self.count = space, tables, relations, count
        self.kept: list[Relationship] = []
        self._parents: dict[str, set[str]] = defaultdict(set)
        self._keys_used: dict[tuple[str, str], tuple[str, ...]] = {}
        self._linked: set[tuple[str, str]] = set()
        self._shapes = {table.name: frozenset(name_of(c.name).words for c in table.columns) for table in tables.tables}
        self._keys = [Key(table, column) for table in tables.tables for column in _keys_of(table)]
        self._by_short_name: dict[str, list[Key]] = defaultdict(list)
        for key in (key for key in self._keys if key.table.primary_key == (key.column.name,)):
            noun = noun_of_table(key.table.name)
            starts = {noun[:size] for size in range(SHORTEST_ABBREVIATION, len(noun))}
            for short in {*starts, noun.rpartition(" ")[2]} if noun.isascii() else ():
                self._by_short_name[short].append(key)
        self._people = [key for key in self._keys if _is_person(key)]
        self._by_name: dict[Words, list[tuple[Evidence, Key]]] = defaultdict(list)
        for key in self._keys:
            for evidence, words in _names_for(key):
                self._by_name[words].append((evidence, key))

    def keep(self, link: Relationship) -> None:
        """A suggestion is dropped if it would close a circle, or if it gives a parent's name beside its id."""
        is_circle = link.table != link.parent_table and self._leads(link.parent_table, link.table)
        key = self._keys_used.get((link.table, link.parent_table), link.parent_columns)
        if link.confirmed or (not is_circle and key == link.parent_columns):
            self._keys_used[link.table, link.parent_table] = link.parent_columns
            self.kept.append(link)
            self._parents[link.table].add(link.parent_table)
            self._linked.update((link.table, name) for name in link.columns)

    def _leads(self, table: str, goal: str) -> bool:
        reached = [table]
        for name in reached:
            reached += self._parents[name].difference(reached)
        return goal in reached

    def measured(self, link: Relationship, least: float = 0) -> Relationship | None:
        """With its figures, if enough of its filled keys find a parent."""
        table, parent = self.tables.table(link.table), self.tables.table(link.parent_table)
        if not (table and parent and all(_can_match(table.column(a), parent.column(b)) for a, b in link.pairs)):
            return None
        matched = self.count(link)
        if not matched or not matched.filled or matched.found < least * matched.filled:
            return None
        return replace(link, match_share=matched.found / matched.rows, parent_unique=self._is_unique(parent, link))

    def _is_unique(self, parent: TableCard, link: Relationship) -> bool:
        if link.also:
            return is_unique_key(self.space, self.relations[parent.name], link.parent_columns)
        return bool((key := parent.column(link.parent_column)) and key.unique)

    def suggestions(self) -> Iterator[tuple[Evidence, Relationship]]:
        columns = [
            Key(table, column)
            for table in self.tables.tables
            for column in table.columns
            if column.distinct_count and column.role is not Role.FLAG and (table.name, column.name) not in self._linked
        ]
        holders = self._holders(columns)
        for own in columns:
            unnamed = [*self._hinted(own), *self._holding(own, holders)]
            if found := self._best(own, self._named(own), NAMED_SHARE) or self._best(own, unnamed, UNNAMED_SHARE):
                yield found

    def _named(self, own: Key) -> list[tuple[Evidence, Key]]:
        """By the longest ending of its name that names a key: billing_customer_id is a customer_id."""
        name = name_of(own.column.name)
        is_measure = own.column.is_number and own.column.role in (Role.AMOUNT, Role.RATE, Role.BALANCE)
        # A count called "orders" is no order, whatever its values.
        if is_measure and (name.text.lower().endswith("s") or name.has("counted", "totalled", "amount", "rate")):
            return []
        for start in range(1 if is_measure else len(name.words)):
            if named := [each for each in self._by_name.get(name.words[start:], ()) if self._may_refer(own, *each)]:
                return named
        return []

    def _hinted(self, own: Key) -> list[tuple[Evidence, Key]]:
        name = name_of(own.column.name)
        keys = self._by_short_name.get(noun_of_column(name.text), []) if name.ends("id", "number") else []
        if name.has("person_in_charge") and not name.ends("amount", "rate"):
            keys = [key for key in self._people if key.table is own.table] or self._people
        return [(Evidence.HINT, key) for key in keys if self._may_refer(own, Evidence.HINT, key)]

    def _holding(self, own: Key, holders: Mapping[str, list[Key]]) -> list[tuple[Evidence, Key]]:
        probes = _probes(own.column)
        hits = Counter(key for value in probes for key in holders.get(value, ()))
        likely = [key for key, found in hits.items() if found >= PROBES_FOUND * len(probes)]
        return [(Evidence.VALUES, key) for key in likely if self._may_refer(own, Evidence.VALUES, key)]

    def _holders(self, columns: list[Key]) -> dict[str, list[Key]]:
        """For each value that is looked for, the keys that hold it."""
        wanted = {value for own in columns for value in _probes(own.column)}
        keys = [key for key in self._keys if wanted and key.column.is_text]
        listed = ((key, value) for key in keys if key.column.values_complete for value in key.column.values)
        unlisted = self._stored_among(wanted, [key for key in keys if not key.column.values_complete])
        holders = defaultdict(list)
        for key, value in chain(listed, unlisted):
            if value in wanted:
                holders[value].append(key)
        return holders

    def _stored_among(self, wanted: set[str], keys: list[Key]) -> Iterator[tuple[Key, str]]:
        staged = self.space.stage(pa.schema({"value": pa.string()}), [[(value,) for value in wanted]]) if keys else ""
        selects = [
            f"SELECT {at} AS place, {identifier(key.column.name)} AS value FROM {self.relations[key.table.name]}"
            for at, key in enumerate(keys)
        ]
        for start in range(0, len(keys), KEYS_PER_QUERY):
            stored = " UNION ALL ".join(selects[start : start + KEYS_PER_QUERY])
            found = self.space.rows(f"SELECT DISTINCT * FROM ({stored}) WHERE value IN (FROM {staged}) ORDER BY ALL")
            yield from ((keys[at], value) for at, value in found)

    def _may_refer(self, own: Key, evidence: Evidence, key: Key) -> bool:
        if own.column is key.column or not _can_match(own.column, key.column):
            return False
        if own.table is key.table:
            is_to_key = own.table.primary_key == (key.column.name,)
            return is_to_key and evidence is not Evidence.KEY_NAME and not own.column.unique
        if self._shapes[own.table.name] == self._shapes[key.table.name]:
            return False  # Two parts of one table, such as two years.
        if own.column is own_identifier(own.table) and (own.column.unique or evidence is not Evidence.TABLE_NAME):
            return False
        if not _is_nearly_unique(key.table, key.column):
            return evidence is Evidence.TABLE_NAME
        # Where each side has a value once, the smaller refers to the larger, and only if their names agree.
        if own.column.unique and evidence is not Evidence.TABLE_NAME and _is_lone_key(own):
            return evidence is Evidence.KEY_NAME and _size(own) < _size(key)
        return True

    def _best(
        self, own: Key, candidates: list[tuple[Evidence, Key]], least: float
    ) -> tuple[Evidence, Relationship] | None:
        """The one parent that fits best. Two that fit alike are both left out."""
        for rank in sorted({(evidence, not key.column.unique) for evidence, key in candidates}):
            rivals = dict.fromkeys(key for evidence, key in candidates if (evidence, not key.column.unique) == rank)
            if len(rivals) > MOST_RIVALS:
                return None
            links = (Relationship(own.table.name, own.column.name, k.table.name, k.column.name, False) for k in rivals)
            fitting = sorted(filter(None, (self.measured(link, least) for link in links)), key=_share, reverse=True)
            if fitting:
                return (rank[0], fitting[0]) if len(fitting) == 1 or _share(fitting[0]) > _share(fitting[1]) else None
        return None

    def of_several_columns(self) -> Iterator[Relationship]:
        """To a table whose leading columns are its key, from one that has all of them under the same names."""
        having: dict[Words, dict[str, ColumnCard]] = defaultdict(dict)
        for table in self.tables.tables:
            for column in (column for column in table.columns if column.role in _DIMENSIONS):
                having[name_of(column.name).words][table.name] = column
        shapes = Counter(self._shapes.values())
        for parent in self.tables.tables:
            leading = _leading_columns(parent) if shapes[self._shapes[parent.name]] == 1 else []
            sharing = [having[name_of(column.name).words] for column in leading]
            if len(sharing) < 2 or len(sharing[0].keys() & sharing[1].keys()) < 2:
                continue
            key = self._key_among(parent, leading)
            children = [
                name for name in sharing[0] if name != parent.name and all(name in each for each in sharing[: len(key)])
            ]
            for child in children if len(key) > 1 and len(children) <= 2 * MOST_RIVALS else ():
                first, *others = ((each[child].name, name) for each, name in zip(sharing, key, strict=False))
                link = Relationship(child, first[0], parent.name, first[1], False, tuple(others))
                if parent.name not in self._parents[child] and self._repeats(link):
                    yield from filter(None, [self.measured(link, UNNAMED_SHARE)])

    def _repeats(self, link: Relationship) -> bool:
        """Two tables that each have a row for the same things are peers, and neither refers to the other."""
        first_rows = f"(FROM {self.relations[link.table]} LIMIT {LARGEST_KEYED // 10})"
        return not is_unique_key(self.space, first_rows, link.columns)

    def _key_among(self, table: TableCard, leading: list[ColumnCard]) -> Sequence[str]:
        """The fewest leading columns that tell its rows apart, or all but a few of them."""
        names = [column.name for column in leading]
        if tuple(names) == table.primary_key:
            return names
        starts = (", ".join(map(identifier, names[:size])) for size in range(1, len(names) + 1))
        counts = self.space.row(
            f"SELECT {', '.join(f'count(DISTINCT ({start}))' for start in starts)} FROM {self.relations[table.name]}"
        )
        enough = max(counts[-1], NEARLY_UNIQUE * (table.row_count or 0))
        return next((names[:size] for size, count in enumerate(counts, 1) if count >= enough), [])


def _keys_of(table: TableCard) -> list[ColumnCard]:
    are_all_ids = len(table.columns) > 1 and all(name_of(column.name).ends("id") for column in table.columns)
    if are_all_ids and not own_identifier(table):
        return []  # It only pairs up the rows of other tables.
    of_things = {thing.key for thing in table.things if _is_home_of(table, thing.name)}
    known = {table.primary_key, *of_things}
    return [column for column in table.columns if (column.name,) in known or _is_other_key(table, column)]


def _is_other_key(table: TableCard, column: ColumnCard) -> bool:
    """A column that happens to be unique is no key in a table that has one."""
    has_key = len(table.primary_key) == 1
    if column.role is Role.IDENTIFIER and column is leading_column(table) and not table.primary_key:
        return _is_nearly_unique(table, column)
    if not column.unique or (column.distinct_count or 0) < 2 or column.role is Role.FLAG:
        return False
    if column.role is Role.TIME:
        return name_of(table.name).has("calendar")
    is_its_own = column.role is Role.IDENTIFIER and noun_of_column(column.name) in ("", *table.row.nouns)
    return is_its_own or column.name == table.name_column or (column.is_text and not has_key)


def _is_nearly_unique(table: TableCard, column: ColumnCard) -> bool:
    """A list with a few entries twice is still what other tables refer to."""
    return column.unique or (column.distinct_count or 0) >= NEARLY_UNIQUE * (table.row_count or 1)


def _is_home_of(table: TableCard, noun: str) -> bool:
    """The orders' table is theirs even with a row for each line, and so is any table that dates them."""
    thing, time = table.thing(noun), table.time()
    if noun_of_table(table.name) in (noun, *translations(noun)):
        return True
    is_dated = thing is not None and time is not None and time.columns[-1] in thing.attributes
    return is_dated and name_of(noun).ends("document") and not (thing and thing.is_row)


def _names_for(key: Key) -> Iterator[tuple[Evidence, Words]]:
    """What a column that refers to the key might be called."""
    name, table = name_of(key.column.name), noun_of_table(key.table.name)
    noun = noun_of_column(key.column.name)
    is_bare = name.is_only("id", "number", "name")
    nouns = {table, *translations(table)} - {""}
    is_own = (
        is_bare or noun in nouns or name.words == name_words(table) or (bool(noun) and _is_home_of(key.table, noun))
    )
    if not is_bare and not (key.column.is_number and not name.ends("id", "number")):
        yield Evidence.TABLE_NAME if is_own else Evidence.KEY_NAME, name.words
    if is_own or key.table.primary_key == (key.column.name,):
        ending = name.words[len(name.before("id", "number", "name")) :]
        for words in map(name_words, nouns if _is_nearly_unique(key.table, key.column) else ()):
            for last in {(), ending, name.words, *([] if name.ends("name") else [("id",)])}:
                yield Evidence.TABLE_NAME, (*words, *last)


def _is_to_key(tables: Dictionary, link: Relationship) -> bool:
    parent = tables.table(link.parent_table)
    return parent is not None and parent.name_column != link.parent_column


def _is_person(key: Key) -> bool:
    return key.table.primary_key == (key.column.name,) and name_of(noun_of_table(key.table.name)).ends("person")


def _is_lone_key(own: Key) -> bool:
    """It is what tells the table's rows apart, and is not unique merely because they are few."""
    return own.table.primary_key in ((), (own.column.name,))


def _size(key: Key) -> tuple[int, bool, int]:
    return key.column.distinct_count or 0, key.table.name_column is not None, len(key.table.columns)


def _probes(column: ColumnCard) -> Sequence[str]:
    """None where values could match by chance: numbers, a few short words, or those that many tables have."""
    if not column.is_text or column.role is Role.TIME or column.order or name_of(column.name).ends("common"):
        return ()
    probes = column.values[:PROBES]
    is_telling = all(len(value) > 1 and (len(value) > 5 or not value.isdecimal()) for value in probes)
    return probes if is_telling and len(probes) >= FEWEST_UNNAMED else ()


def _can_match(column: ColumnCard | None, key: ColumnCard | None) -> bool:
    return column is not None and key is not None and (column.type == key.type or (column.is_number and key.is_number))


def _leading_columns(table: TableCard) -> list[ColumnCard]:
    if len(table.primary_key) > 1:
        return list(filter(None, map(table.column, table.primary_key)))
    if not 1 < (table.row_count or 0) <= LARGEST_KEYED:
        return []
    leading: list[ColumnCard] = []
    for column in (column for column in table.columns if table.primary_key != (column.name,)):
        if column.role not in _DIMENSIONS or column.null_share or len(leading) == LONGEST_KEY:
            break
        leading.append(column)
    return leading


def _share(link: Relationship) -> float:
    return link.match_share or 0
