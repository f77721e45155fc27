"""Finds a table's times, however they are stored, the one that dates a row, and the durations between them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import permutations

import duckdb

from analytics.sources.meaning.vocabulary import WORDS, Name, name_of, noun_of_table, written
from analytics.sources.scratch import ScratchSpace, identifier
from knowledge.dictionary import ColumnCard, Duration, Grain, TableCard, TimeField, TimeForm, native_time
from knowledge.language.tokens import name_words
from knowledge.time_sql import DIGIT_GRAINS, EPOCHS, time_sql, time_type

FIRST_YEAR, LAST_YEAR = 1800, 2200
SAMPLE_ROWS = 2_000
FEWEST_UNNAMED = 3  # With no word of time in its name, a column must have so many values that read as times.
OFTEN_EMPTY = 0.2
MOST_PAIRED = 8
_EPOCH_SECONDS = range(3 * 10**8, 42 * 10**8)  # From 1979 to 2103.
_PARTS = (Grain.YEAR, Grain.QUARTER, Grain.MONTH, Grain.DAY, Grain.HOUR, Grain.MINUTE)
_YEAR, _GAP, _MONTH, _QUARTER = r"(1[89]|2[01])\d\d", r"[-/._ ]", "(0?[1-9]|1[0-2])", "(q[1-4]|第?[1-4]季度?)"
_MONTH_NAME = "([a-z]{3,9}\\.?|[一二三四五六七八九十]{1,2}月)"
_TEXT_FORMS = (
    (TimeForm.YEAR_FIRST, Grain.YEAR, rf"{_YEAR}年度?"),
    (TimeForm.YEAR_FIRST, Grain.QUARTER, rf"{_YEAR}({_GAP}|年)?{_QUARTER}"),
    (TimeForm.YEAR_FIRST, Grain.MONTH, rf"{_YEAR}({_GAP}|年|-?m)({_MONTH}(月份?)?|{_MONTH_NAME})"),
    (TimeForm.YEAR_FIRST, Grain.DAY, rf"{_YEAR}-\d\d-\d\d"),
    (TimeForm.YEAR_FIRST, Grain.SECOND, rf"{_YEAR}-\d\d-\d\d[ t]\d\d:\d\d(:\d\d(\.\d+)?)?"),
    (TimeForm.YEAR_LAST, Grain.QUARTER, rf"{_QUARTER}{_GAP}{_YEAR}"),
    (TimeForm.YEAR_LAST, Grain.MONTH, rf"{_MONTH}{_GAP}{_YEAR}|{_MONTH_NAME}(,? |{_GAP}){_YEAR}"),
)
_SHORT_YEAR = rf"{_MONTH_NAME}-\d\d"  # May-26, which could also be a day.
_UNITS = (("day", 2 * 86_400), ("hour", 3 * 3_600), ("minute", 180), ("second", 0))  # From which usual length.


def find_times(space: ScratchSpace, relation: str, card: TableCard) -> tuple[TimeField, ...]:
    """Each guess is kept only if every row reads as a time."""
    times = [_native(space, relation, column) for column in card.columns if column.is_moment]
    for guesses in _parted(card):
        times += next(([time] for guess in guesses if (time := _measured(space, relation, card, guess))), [])
    used = {name for time in times for name in time.columns}
    guesses = [guess for column in card.columns if column.name not in used and (guess := _stored_as(column))]
    times += filter(None, (_measured(space, relation, card, guess) for guess in guesses))
    position = {column.name: at for at, column in enumerate(card.columns)}
    return tuple(sorted(times, key=lambda time: position[time.columns[0]]))


def main_time(card: TableCard) -> str | None:
    """When a row happened: preferably to the day, always filled, and named after the table or a beginning."""
    table = set(name_words(noun_of_table(card.name)))

    def rank(time: TimeField) -> tuple[bool, ...]:
        name, column = name_of(time.name), card.column(time.columns[-1])
        is_sparse = bool(column and (column.null_share or 0) > OFTEN_EMPTY)
        is_own = bool(table) and table <= set(name.words)
        is_plain = name.has("main_time") or name.is_only("moment")
        # Beside a moment in UTC, a year, month and day give the local date.
        is_zoned = time_type(card, time).endswith("ZONE")
        return name.has("side_time"), is_sparse, not time.resolves(Grain.DAY), not is_own, not is_plain, is_zoned

    best = min(card.time_fields, key=rank, default=None)
    return best.name if best else None


def find_durations(space: ScratchSpace, relation: str, card: TableCard) -> tuple[Duration, ...]:
    """From a start to its end, and from the row's own time to each later event."""
    times = [time for time in card.time_fields if time.resolves(Grain.DAY)][:MOST_PAIRED]
    taken = {name_words(column.name) for column in card.columns}
    durations = []
    for start, end in permutations(times, 2):
        words = _words_for_span(name_of(start.name), name_of(end.name), start.name == card.time_column)
        if words and (unit := _unit_between(space, relation, card, start, end)):
            synonyms = tuple(word for word in words if name_words(word) not in taken)
            taken.update(map(name_words, synonyms))
            name = name_of(start.name).say("between", start.name, end.name)[0]
            durations.append(Duration(name, start.name, end.name, unit, synonyms))
    return tuple(durations)


def is_start_and_end(start: Name, end: Name) -> bool:
    is_pair = start.has("start") and end.has("end")
    return is_pair and start.without("start", "moment") == end.without("end", "moment")


def _native(space: ScratchSpace, relation: str, column: ColumnCard) -> TimeField:
    """Timestamps that are all at midnight are days, and dates that are all the first of a month are months."""
    time, value = native_time(column), identifier(column.name)
    ends = [(end or "").partition("+")[0].removesuffix(" 00:00:00") for end in (column.minimum, column.maximum)]
    could_be = {
        Grain.MONTH: all(end[7:] == "-01" for end in ends) and (column.distinct_count or 0) >= FEWEST_UNNAMED,
        Grain.DAY: all(len(end) == len("2026-05-01") for end in ends) and column.type == "TIMESTAMP",
    }
    for grain in (grain for grain, is_possible in could_be.items() if is_possible):
        if not space.rows(f"SELECT 1 FROM {relation} WHERE {value} <> date_trunc('{grain}', {value}) LIMIT 1"):
            return replace(time, grain=grain)
    return time


def _parted(card: TableCard) -> Iterator[list[TimeField]]:
    """For each year that has a month or quarter beside it, the fields that they could make, finest first."""
    families: dict[tuple[str, ...], dict[Grain, ColumnCard]] = defaultdict(dict)
    for column in card.columns:
        name = name_of(column.name)
        part = next((part for part in _PARTS if name.ends(part) or name.starts(part)), None)
        if part and (column.is_number or column.is_text) and column.distinct_count and not name.has("fiscal"):
            families[tuple(w for w in name.without(part) if w not in ("name", "num", "no"))].setdefault(part, column)
    for stem, parts in families.items():
        if Grain.YEAR not in parts or not _is_year(parts[Grain.YEAR]):
            continue
        finer = [part for part in _PARTS if part is not Grain.QUARTER]
        chains = [finer[:size] for size in range(len(finer), 1, -1)] + [[Grain.YEAR, Grain.QUARTER]]
        whole = ([parts[part] for part in chain] for chain in chains if all(part in parts for part in chain))
        yield [_of_parts(card, stem, columns, parts) for columns in whole]


def _of_parts(
    card: TableCard, stem: tuple[str, ...], columns: list[ColumnCard], parts: dict[Grain, ColumnCard]
) -> TimeField:
    grain = next(part for part, column in parts.items() if column is columns[-1])
    names = tuple(column.name for column in columns)
    word = name_of(names[0]).say("date" if len(columns) > 2 else "period")[0]
    name = written((*stem, *name_words(word)))
    is_taken = any(name_words(column.name) == name_words(name) for column in card.columns)
    return TimeField(
        "+".join(names) if is_taken else name, names, TimeForm.PARTS, grain, month_names=_month_names(columns[1])
    )


def _stored_as(column: ColumnCard) -> TimeField | None:
    """The form that one column's values have, if its name does not say that they are something else."""
    name = name_of(column.name)
    is_named = name.has("moment", "year", "quarter") or name.event is not None
    is_other = name.has("id", "number", "label", "amount", "rate", "balance", "money")
    if not is_named and (is_other or (column.distinct_count or 0) < FEWEST_UNNAMED):
        return None
    time = TimeField(column.name, (column.name,))
    if _is_year(column) and name.has("year") and not any(map(str.isalpha, "".join(column.values))):
        return replace(time, form=TimeForm.DIGITS, grain=Grain.YEAR)
    if column.is_text and not all(value.isdecimal() for value in column.values):
        return _as_text(column, time)
    digits = (
        column.values[0] if column.is_text and column.values else (column.maximum or "") if column.is_number else ""
    )
    digits = digits.partition(".")[0]
    if not digits.isdecimal() or (name.ends("money", "amount", "rate") and not name.ends("moment") and not name.event):
        return None
    if len(digits) in (6, 8) and (column.is_whole or column.is_text):
        return replace(time, form=TimeForm.DIGITS, grain=DIGIT_GRAINS[len(digits)])
    for form, size in ((TimeForm.EPOCH_SECONDS, 1), (TimeForm.EPOCH_MILLISECONDS, 1000)):
        if column.is_number and (name.has("moment") or name.event) and int(digits) // size in _EPOCH_SECONDS:
            return replace(time, form=form, grain=Grain.SECOND)
    return None


def _as_text(column: ColumnCard, time: TimeField) -> TimeField | None:
    values = [value.lower() for value in column.values]
    for form, grain, pattern in _TEXT_FORMS:
        if all(re.fullmatch(pattern, value) for value in values):
            return replace(time, form=form, grain=grain, month_names=_month_names(column))
    # Days would differ within a month, and years hardly do.
    if all(re.fullmatch(_SHORT_YEAR, value) for value in values) and name_of(column.name).has("month", "moment"):
        is_monthly = name_of(column.name).has("month") or 3 * len({value[-2:] for value in values}) <= len(values)
        if is_monthly:
            return replace(time, form=TimeForm.YEAR_LAST, grain=Grain.MONTH, month_names=_month_names(column))
    return None


def _is_year(column: ColumnCard) -> bool:
    if column.is_text:
        return bool(column.values) and all(re.fullmatch(f"{_YEAR}(年度?)?", value) for value in column.values)
    ends = (column.minimum, column.maximum)
    return column.is_number and all(end and FIRST_YEAR <= float(end) <= LAST_YEAR for end in ends)


def _month_names(column: ColumnCard) -> tuple[str, ...]:
    for names in (language["months"] for language in WORDS.languages.values()):
        if column.values and all(any(name in value.lower() for name in names) for value in column.values):
            return tuple(names)
    return ()


def _measured(space: ScratchSpace, relation: str, card: TableCard, time: TimeField) -> TimeField | None:
    """With its range, unless some row does not read as a time. A zero stands for none."""
    columns = list(map(identifier, time.columns))
    filled = [f"{column} IS NOT NULL" for column in columns]
    if len(columns) == 1 and (column := card.column(time.columns[0])) and column.is_number:
        filled.append(f"{columns[0]} <> 0")
    stored = f"SELECT {', '.join(columns)} FROM {relation} WHERE {' AND '.join(filled)}"
    moments = f"SELECT {time_sql(card, time, 'duckdb')} AS moment FROM ({stored})"
    earliest = 1975 if time.form in EPOCHS else FIRST_YEAR
    try:
        first, last, is_sound = space.row(
            f"SELECT min(moment)::VARCHAR, max(moment)::VARCHAR, count(moment) = count(*) "
            f"AND year(min(moment)) >= {earliest} AND year(max(moment)) <= {LAST_YEAR} FROM ({moments})"
        )
    except (duckdb.DataError, duckdb.InvalidInputException):  # TRY would go on to fail on every row, slowly.
        return None
    return replace(time, first=first, last=last) if is_sound else None


def _words_for_span(start: Name, end: Name, is_from_main: bool) -> tuple[str, ...]:
    if is_start_and_end(start, end):
        return end.say("time_taken")
    if is_from_main and end.event and not end.has("side_time"):
        verbs = WORDS.listed("events", end.event)[:2] or [end.event]
        return tuple(words for verb in verbs for words in end.say("time_until", verb))
    return ()


def _unit_between(space: ScratchSpace, relation: str, card: TableCard, start: TimeField, end: TimeField) -> str | None:
    """None unless the end nearly always follows the start."""
    first, second = (f"epoch({time_sql(card, time, 'duckdb')})" for time in (start, end))
    spans = f"SELECT {second} - {first} AS seconds FROM {relation} WHERE seconds IS NOT NULL LIMIT {SAMPLE_ROWS}"
    has_clock = start.resolves(Grain.HOUR) and end.resolves(Grain.HOUR)
    slack = 0 if has_clock else 86_399
    usual, in_order = space.row(f"SELECT median(seconds), avg((seconds >= -{slack})::INTEGER) FROM ({spans})")
    if (in_order or 0) < 0.95:
        return None
    return next(unit for unit, least in _UNITS if usual >= least) if has_clock else "day"
