"""Finds what a row is, and the other things that a table tells of: its orders, its customers, its products."""

from collections import Counter
from dataclasses import replace

from analytics.sources.meaning.columns import Sample
from analytics.sources.meaning.vocabulary import name_of, noun_of_column, noun_of_table, written
from analytics.sources.workspace import Workspace, identifier
from knowledge.defaults import translations
from knowledge.dictionary import ColumnCard, Role, TableCard, Thing
from knowledge.language.tokens import name_words

EXACT_ROWS = 200_000  # Above this, a key is tested on all the rows of some of its values.
FIRST_ROWS = 20_000
MOST_KEYS = 12
MOST_ATTRIBUTES = 100
MAX_CHANCE = 0.02  # That a number which seems to repeat with a key does so by accident.
_MEASURES = (Role.AMOUNT, Role.RATE, Role.BALANCE)


def own_identifier(card: TableCard) -> ColumnCard | None:
    """The column whose name says that it identifies this table's rows, whatever its values."""
    table = name_words(noun_of_table(card.name))
    for column in card.columns:
        if column.role is Role.IDENTIFIER and name_of(column.name).ends("id", "number"):
            noun = name_words(noun_of_column(column.name))
            is_bare = not noun and name_of(column.name).is_only("id", "number")
            if is_bare or (noun and (noun == table or (column is card.columns[0] and table[-len(noun) :] == noun))):
                return column
    return None


def primary_key(space: Workspace, relation: str, card: TableCard) -> tuple[str, ...]:
    """An identifier that is the table's own or its first column, or two leading ones, as in an order's lines."""
    for column in (own_identifier(card), card.columns[0]):
        if column and column.role is Role.IDENTIFIER and column.unique and column.null_share == 0:
            return (column.name,)
    pair = card.columns[:2]
    if len(pair) < 2 or not all(name_of(c.name).ends("id", "number") and c.null_share == 0 for c in pair):
        return ()
    if (pair[0].distinct_count or 0) * (pair[1].distinct_count or 0) * 2 < (card.row_count or 0):
        return ()
    key = tuple(column.name for column in pair)
    return key if is_unique_key(space, relation, key) else ()


def is_unique_key(space: Workspace, relation: str, key: tuple[str, ...] | list[str]) -> bool:
    columns = ", ".join(map(identifier, key))
    return not space.rows(f"SELECT 1 FROM {relation} GROUP BY {columns} HAVING count(*) > 1 LIMIT 1")


def name_column(card: TableCard) -> str | None:
    """What people call a row by: a name or title that nearly every row has to itself."""
    own = {"", noun_of_table(card.name), *map(noun_of_column, card.primary_key)}
    texts = [column for column in card.columns if column.is_text and column.role in (Role.TEXT, Role.CATEGORY)]
    for column in texts:
        is_named = name_of(column.name).ends("name") or name_of(column.name).words == name_words(
            noun_of_table(card.name)
        )
        if is_named and noun_of_column(column.name) in own and _share_distinct(column, card) > 0.5:
            return column.name
    named = (column for column in texts if name_of(column.name).ends("name"))
    return next((column.name for column in named if _share_distinct(column, card) > 0.8), None)


def find_things(space: Workspace, relation: str, card: TableCard, sample: Sample) -> tuple[Thing, ...]:
    """What a row is, then the others."""
    things: list[Thing] = []
    keys = [column for column in card.columns if _may_be_key(card, column)]
    # An id comes before a name, so that the name becomes the id's and not a thing of its own.
    for key in sorted(keys, key=lambda column: column.role is not Role.IDENTIFIER)[:MOST_KEYS]:
        is_known = any(noun_of_column(key.name) == thing.name or key.name == thing.name_column for thing in things)
        if not is_known and (thing := _thing(space, relation, card, key, sample)):
            things.append(thing)
    return (_row(card, things), *things)


def _may_be_key(card: TableCard, column: ColumnCard) -> bool:
    name, noun = name_of(column.name), noun_of_column(column.name)
    if card.primary_key == (column.name,) or column.name == card.name_column or not column.distinct_count:
        return False
    if not noun or name_of(noun).ends("kind", "label") or name.has("common"):
        return False
    if column.role is Role.IDENTIFIER:
        return True
    is_name = name.is_only("entity") or (name.ends("name") and name_of(noun).ends("entity"))
    return is_name and column.role in (Role.TEXT, Role.CATEGORY) and noun not in map(noun_of_column, card.primary_key)


def _thing(space: Workspace, relation: str, card: TableCard, key: ColumnCard, sample: Sample) -> Thing | None:
    noun = noun_of_column(key.name)
    count, determined = _determined(space, relation, card, key)
    is_event = name_of(noun).ends("document") and (not card.time_column or _is_dated(card, determined) or key.unique)
    names = [c.name for c in determined if c.is_text and c.role is not Role.IDENTIFIER and _is_name_of(c, noun)]
    # A code or a number may stand for a kind of row, as a fault code or a flight number does, and not for a thing.
    if not (name_of(key.name).ends("id") or name_of(noun).ends("entity", "document") or names):
        return None
    repeats = round((card.row_count or 0) * (1 - (key.null_share or 0))) - count
    attributes = [
        column.name
        for column in determined
        if column.role not in _MEASURES or _counts_once(column, noun, is_event, repeats, sample)
    ]
    return Thing(
        noun,
        (key.name,),
        names[0] if names else None if key.role is Role.IDENTIFIER else key.name,
        tuple(attributes),
        count,
    )


def _determined(space: Workspace, relation: str, card: TableCard, key: ColumnCard) -> tuple[int, list[ColumnCard]]:
    """How many values the key has, and the columns that have one value for each, as far as repeats can show it."""
    count, rows = key.distinct_count or 0, card.row_count or 0
    others = [column for column in card.columns if column is not key and 1 < _kinds_in(column) <= 2 * count + 1]
    others = [column for column in others if column.role is not Role.TEXT or column.is_text][:MOST_ATTRIBUTES]
    if key.unique:
        return count, [column for column in others if noun_of_column(column.name) == noun_of_column(key.name)]
    if rows > EXACT_ROWS:
        others = _constant_within(space, f"(FROM {relation} LIMIT {FIRST_ROWS})", key, others)
    if count > EXACT_ROWS:
        relation = f"(FROM {relation} WHERE hash({identifier(key.name)}) % {count // FIRST_ROWS} = 0)"
    return count, _constant_within(space, relation, key, others)


def _kinds_in(column: ColumnCard) -> int:
    return (column.distinct_count or 0) + bool(column.null_share)


def _constant_within(space: Workspace, relation: str, key: ColumnCard, columns: list[ColumnCard]) -> list[ColumnCard]:
    if not columns:
        return []
    hashes = [f"hash({identifier(column.name)})" for column in columns]
    tests = ", ".join(f"min({value}) = max({value}) AS same_{at}" for at, value in enumerate(hashes))
    name = identifier(key.name)
    groups = f"SELECT {tests} FROM {relation} WHERE {name} IS NOT NULL GROUP BY {name} HAVING count(*) > 1"
    verdicts = space.row(f"SELECT bool_and(COLUMNS(*)) FROM ({groups})")
    return [column for column, is_constant in zip(columns, verdicts, strict=True) if is_constant is not False]


def _is_dated(card: TableCard, columns: list[ColumnCard]) -> bool:
    time = card.time()
    names = {column.name for column in columns} | {c.name for c in card.columns if c.distinct_count == 1}
    return time is not None and set(time.columns) <= names


def _is_name_of(column: ColumnCard, noun: str) -> bool:
    name = name_of(column.name)
    if name.words == name_words(noun):
        return True
    return name.ends("name") and noun_of_column(column.name) in (noun, "")


def _counts_once(column: ColumnCard, noun: str, is_event: bool, repeats: int, sample: Sample) -> bool:
    """An order's freight is repeated on its lines. A plan's fee is also the same on each row, but paid each time."""
    name = name_of(column.name)
    if not is_event:
        return name.has("standing")
    if name.has("of_the_whole") or (written(name.words).startswith(noun) and not name.has("moved")):
        return True
    counts = Counter(sample.get(column.name, ()))
    agreement = sum((count / counts.total()) ** 2 for count in counts.values()) if counts else 1
    return agreement**repeats < MAX_CHANCE


def _row(card: TableCard, things: list[Thing]) -> Thing:
    of_table = noun_of_table(card.name)
    of_key = noun_of_column(card.primary_key[0]) if len(card.primary_key) == 1 else ""
    is_noun = of_key and (name_of(card.primary_key[0]).ends("id") or name_of(of_key).ends("entity", "document"))
    nouns = [noun for noun in (of_key if is_noun else "", of_table) if noun]
    repeated = [thing for thing in things if (thing.count or 0) < _filled(card, thing)]
    for thing in sorted(repeated, key=lambda thing: -(thing.count or 0)):
        name = name_of(thing.name)
        is_namesake = bool({thing.name, *translations(thing.name)} & set(nouns))
        if is_namesake or (name.ends("document") and thing.key[0] == _first_key(card, things)):
            parts = name.say("line" if name.ends("document") else "record", thing.name)
            nouns = [*nouns, *parts]
            nouns = [noun for noun in nouns if noun not in (thing.name, *translations(thing.name))]
            break
    nouns = list(dict.fromkeys(nouns)) or list(name_of(card.columns[0].name).say("row"))
    row = Thing(nouns[0], card.primary_key, card.name_column, count=card.row_count, is_row=True)
    return replace(row, synonyms=tuple(nouns[1:]))


def _first_key(card: TableCard, things: list[Thing]) -> str:
    keys = {thing.key[0] for thing in things}
    return next(column.name for column in card.columns if column.name in keys)


def _filled(card: TableCard, thing: Thing) -> int:
    key = card.column(thing.key[0])
    return round((card.row_count or 0) * (1 - ((key and key.null_share) or 0)))


def _share_distinct(column: ColumnCard, card: TableCard) -> float:
    return (column.distinct_count or 0) / (card.row_count or 1)
