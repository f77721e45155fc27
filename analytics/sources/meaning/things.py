"""Finds what a row is, and the other things that a table tells of: its orders, its customers, its products."""

from collections import Counter

from analytics.sources.meaning.columns import Sample
from analytics.sources.meaning.vocabulary import Name, name_of, noun_of_column, noun_of_table, written
from analytics.sources.scratch import ScratchSpace, identifier
from knowledge.cards import translations
from knowledge.dictionary import QUANTITIES, ColumnCard, Grain, Role, TableCard, Thing
from knowledge.language.tokens import name_words

EXACT_ROWS = 200_000  # Above this, a key is tested on all the rows of some of its values.
FIRST_ROWS = 20_000
FEWEST_REPEATS = 10
MOST_KEYS = 12
MOST_ATTRIBUTES = 100
MAX_CHANCE = 0.02  # That a number which seems to repeat with a key does so by accident.


def leading_column(card: TableCard) -> ColumnCard:
    """The first, after any that only numbers the rows."""
    return next((column for column in card.columns if not name_of(column.name).is_only("serial")), card.columns[0])


def own_identifier(card: TableCard) -> ColumnCard | None:
    """The column whose name says that it identifies this table's rows, whatever its values."""
    table = name_words(noun_of_table(card.name))
    for column in card.columns:
        name = name_of(column.name)
        if column.role is Role.IDENTIFIER and name.ends("id", "number") and not name.is_only("serial"):
            noun = name_words(noun_of_column(column.name))
            is_bare = not noun and name.is_only("id", "number")
            if is_bare or (
                noun and (noun == table or (column is leading_column(card) and table[-len(noun) :] == noun))
            ):
                return column
    return None


def primary_key(space: ScratchSpace, relation: str, card: TableCard) -> tuple[str, ...]:
    """An identifier that is the table's own or its first column, or two leading ones, as in an order's lines."""
    for column in (own_identifier(card), leading_column(card), card.columns[0]):
        if column and column.role is Role.IDENTIFIER and column.unique and column.null_share == 0:
            return (column.name,)
    pair = card.columns[:2]
    if len(pair) < 2 or not all(name_of(c.name).ends("id", "number") and c.null_share == 0 for c in pair):
        return ()
    if (pair[0].distinct_count or 0) * (pair[1].distinct_count or 0) * 2 < (card.row_count or 0):
        return ()
    key = tuple(column.name for column in pair)
    return key if is_unique_key(space, relation, key) else ()


def is_unique_key(space: ScratchSpace, relation: str, key: tuple[str, ...] | list[str]) -> bool:
    columns = ", ".join(map(identifier, key))
    return not space.rows(f"SELECT 1 FROM {relation} GROUP BY {columns} HAVING count(*) > 1 LIMIT 1")


def name_column(card: TableCard) -> str | None:
    """What people call a row by: a name or title that nearly every row has to itself."""
    own = {"", noun_of_table(card.name), *map(noun_of_column, card.primary_key)}
    texts = [column for column in card.columns if column.is_text and column.role in (Role.TEXT, Role.CATEGORY)]
    for column in texts:
        is_named = name_of(column.name).ends("name") or noun_of_column(column.name) != ""
        if is_named and noun_of_column(column.name) in own and _share_distinct(column, card) > 0.5:
            return column.name
    named = (column for column in texts if name_of(column.name).ends("name"))
    return next((column.name for column in named if _share_distinct(column, card) > 0.8), None)


def find_things(space: ScratchSpace, relation: str, card: TableCard, sample: Sample) -> tuple[Thing, ...]:
    """What a row is, then the others."""
    things: list[Thing] = []
    keys = [column for column in card.columns if _may_be_key(card, column)]
    # An id comes before a name, so that the name becomes the id's and not a thing of its own.
    for key in sorted(keys, key=lambda column: column.role is not Role.IDENTIFIER)[:MOST_KEYS]:
        is_known = any(_noun_of_key(card, key) == thing.name or key.name == thing.name_column for thing in things)
        if not is_known and (thing := _thing(space, relation, card, key, sample)):
            things.append(thing)
    row = _row(card, things)
    return (row, *(thing for thing in things if thing.name not in row.nouns))


def _noun_of_key(card: TableCard, key: ColumnCard) -> str:
    """A leading "No." or "Document No." is that of whatever the table is named after."""
    noun, table = noun_of_column(key.name), noun_of_table(card.name)
    if name_of(noun).is_only("any_document") and name_of(table).ends("document"):
        return table
    return noun or (table if key is leading_column(card) else "")


def _may_be_key(card: TableCard, column: ColumnCard) -> bool:
    name, noun = name_of(column.name), _noun_of_key(card, column)
    if card.primary_key == (column.name,) or column.name == card.name_column or not column.distinct_count:
        return False
    if not noun or name_of(noun).ends("kind", "label") or name.has("common"):
        return False
    if column.role is Role.IDENTIFIER:
        return True
    is_name = name.is_only("entity") or (name.ends("name") and name_of(noun_of_column(column.name)).ends("entity"))
    return is_name and column.role in (Role.TEXT, Role.CATEGORY)


def _thing(space: ScratchSpace, relation: str, card: TableCard, key: ColumnCard, sample: Sample) -> Thing | None:
    noun, count = _noun_of_key(card, key), key.distinct_count or 0
    determined = _determined(space, relation, card, key)
    repeats = _filled_rows(card, key) - count
    is_event = repeats > 0 and _is_event(card, name_of(noun), determined, repeats)
    names = [c.name for c in determined if c.is_text and c.role is not Role.IDENTIFIER and _is_name_of(c, noun)]
    if not (is_event or names or _is_counted_by_key(card, key, noun)):
        return None
    # Rows that are alike in everything are copies, not lines. The card's checks tell of them, and they all count.
    are_copies = len(determined) == sum(_kinds_in(column) > 1 for column in card.columns if column is not key)
    attributes = tuple(
        column.name
        for column in determined
        if column.name in names or not are_copies
        if column.role not in QUANTITIES or _counts_once(card, column, noun, is_event, repeats, sample)
    )
    name = next(iter(names), None) if key.role is Role.IDENTIFIER else key.name
    return Thing(noun, (key.name,), name, attributes, count)


def _is_counted_by_key(card: TableCard, key: ColumnCard, noun: str) -> bool:
    """A fault code or a flight number stands for a kind of row, and not for a thing."""
    name = name_of(key.name)
    if name_of(noun).ends("entity", "document"):
        return True
    if name.ends("code") or name_of(noun).ends("scheduled") or noun == noun_of_table(card.name):
        return name.ends("id") and bool(noun_of_column(key.name))
    return name.ends("id", "number")


def _is_event(card: TableCard, noun: Name, determined: list[ColumnCard], repeats: int) -> bool:
    """Something that happened once and has lines. Its name says so, or all of its rows have one date."""
    names = {column.name for column in determined}
    days = [time for time in card.time_fields if time.resolves(Grain.DAY) and time.columns[-1] in names]
    if noun.ends("document"):
        varied = [column for column in card.columns if column.role is Role.TIME and (column.distinct_count or 0) > 1]
        return bool(days) or not varied
    return card.time() in days and repeats >= FEWEST_REPEATS and not noun.ends("entity")


def _determined(space: ScratchSpace, relation: str, card: TableCard, key: ColumnCard) -> list[ColumnCard]:
    """The columns that have one value for each of the key's, as far as repeats can show it."""
    count, rows = key.distinct_count or 0, card.row_count or 0
    others = [column for column in card.columns if column is not key and 1 < _kinds_in(column) <= 2 * count + 1]
    others = [column for column in others if column.role is not Role.TEXT or column.is_text][:MOST_ATTRIBUTES]
    if key.unique:
        return [column for column in others if noun_of_column(column.name) == noun_of_column(key.name)]
    if rows > EXACT_ROWS:
        others = _constant_within(space, f"(FROM {relation} LIMIT {FIRST_ROWS})", key, others)
    if count > EXACT_ROWS:
        relation = f"(FROM {relation} WHERE hash({identifier(key.name)}) % {count // FIRST_ROWS} = 0)"
    return _constant_within(space, relation, key, others)


def _kinds_in(column: ColumnCard) -> int:
    return (column.distinct_count or 0) + bool(column.null_share)


def _constant_within(
    space: ScratchSpace, relation: str, key: ColumnCard, columns: list[ColumnCard]
) -> list[ColumnCard]:
    if not columns:
        return []
    hashes = [f"hash({identifier(column.name)})" for column in columns]
    tests = ", ".join(f"min({value}) = max({value}) AS same_{at}" for at, value in enumerate(hashes))
    name = identifier(key.name)
    groups = f"SELECT {tests} FROM {relation} WHERE {name} IS NOT NULL GROUP BY {name} HAVING count(*) > 1"
    verdicts = space.row(f"SELECT bool_and(COLUMNS(*)) FROM ({groups})")
    return [column for column, is_constant in zip(columns, verdicts, strict=True) if is_constant is not False]


def _is_name_of(column: ColumnCard, noun: str) -> bool:
    name = name_of(column.name)
    if name.words == name_words(noun):
        return True
    return name.ends("name") and noun_of_column(column.name) in (noun, "")


def _counts_once(card: TableCard, column: ColumnCard, noun: str, is_event: bool, repeats: int, sample: Sample) -> bool:
    """An order's freight is repeated on its lines. A plan's fee is also the same on each row, but paid each time."""
    name, table = name_of(column.name), noun_of_table(card.name)
    if not (is_event or name_of(noun).ends("document")):
        return name.has("standing")
    if table and table != noun and written(name.words).startswith(table) and not noun.startswith(table):
        return False  # The equal payments of one invoice, in a table of payments.
    if name.has("of_the_whole") or (written(name.words).startswith(noun) and not name.has("moved")):
        return True
    counts = Counter(sample.get(column.name, ()))
    agreement = sum((count / counts.total()) ** 2 for count in counts.values()) if counts else 1
    return is_event and agreement**repeats < MAX_CHANCE


def _row(card: TableCard, things: list[Thing]) -> Thing:
    nouns = [noun for noun in (_noun_of_row_key(card), noun_of_table(card.name)) if noun]
    repeated = [thing for thing in things if (key := card.column(thing.key[0])) and not key.unique]
    for thing in sorted(repeated, key=lambda thing: -(thing.count or 0)):
        name, same = name_of(thing.name), {thing.name, *translations(thing.name)}
        has_lines, words = name.ends("document"), name_words(thing.name)
        if has_lines:  # A "shop order" is an order too, and not one of its lines.
            same |= {noun for noun in nouns if name_words(noun)[-len(words) :] == words}
        is_namesake = bool(same & set(nouns))
        if is_namesake or (has_lines and thing is things[0]):
            nouns = [noun for noun in nouns if noun not in same]
            nouns += name.say("line" if has_lines else "record", thing.name)
            break
    first, *others = dict.fromkeys(nouns or name_of(card.columns[0].name).say("row"))
    return Thing(first, card.primary_key, card.name_column, count=card.row_count, synonyms=tuple(others), is_row=True)


def _noun_of_row_key(card: TableCard) -> str:
    if len(card.primary_key) != 1 or name_of(card.primary_key[0]).is_only("serial"):
        return ""
    noun = noun_of_column(card.primary_key[0])
    return noun if name_of(card.primary_key[0]).ends("id") or name_of(noun).ends("entity", "document") else ""


def _filled_rows(card: TableCard, column: ColumnCard) -> int:
    return round((card.row_count or 0) * (1 - (column.null_share or 0)))


def _share_distinct(column: ColumnCard, card: TableCard) -> float:
    return (column.distinct_count or 0) / (card.row_count or 1)
