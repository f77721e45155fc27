"""Requests for distributions, outliers, cohorts and profiles. None means that the question is an ordinary one."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from analytics.analysis.requests import Cohorts, Distribution, Outliers, Profile
from analytics.analysis.study import main_table
from analytics.plan import algebra as a
from analytics.planners.analyses.cues import WORDS, Cue, NotRead, Reader, periods_of, says, says_something, without
from knowledge.dictionary import Dictionary, TableCard
from knowledge.language.dates import read_periods
from knowledge.language.periods import UNITS, units_back
from knowledge.language.tokens import name_words
from knowledge.terms import lexicon


def distribution(cue: Cue, reader: Reader) -> Distribution | None:
    try:
        subject = reader.subject(cue.words)
    except NotRead:
        return None
    measured = [each.of for each in subject.measures if isinstance(each, a.Aggregate) and each.function != "count"]
    values = subject.columns if says_something(cue.words) else list(filter(None, measured))
    of = next(filter(reader.is_number, values), None)
    if of is None:
        return None
    by = next((each for each in subject.columns if each != of), None)
    return Distribution(**reader.scope([*subject.where, *periods_of(subject)], of), of=of, by=by)


def onset(cue: Cue, reader: Reader) -> Outliers:
    """It may have begun before the period that the conversation is about."""
    subject = reader.subject(cue.words)
    measure, period = reader.measure(subject), periods_of(subject)
    where = [test for test in subject.where if test not in period]
    return Outliers(**reader.scope(where, measure), measure=measure)


def outliers(cue: Cue, reader: Reader) -> Outliers:
    subject = reader.subject(cue.words)
    named = subject.columns
    if not says_something(cue.words) and reader.plan and subject.follows:
        named = reader.plan.groups
    buckets = [each for each in named if isinstance(each, a.Bucket) and each.grain in UNITS]
    numbers = [each for each in named if reader.is_number(each)]
    groups = [each for each in named if each not in (*buckets, *numbers)]
    measure = subject.measures[0] if subject.measures else None
    period = subject.periods[0] if subject.periods else None
    scope = reader.scope(subject.where, measure, *named)
    request = Outliers(**scope, measure=measure, time=subject.time if period else None, during=period)
    if groups:
        return replace(request, by=groups[0])
    if numbers and not (buckets or reader.periods_said(subject, cue.words)):
        return replace(request, of=numbers[0], measure=None)
    grain: Any = buckets[0].grain if buckets else None
    return replace(request, grain=grain)


def cohorts(cue: Cue, reader: Reader) -> Cohorts | None:
    dictionary, words = reader.dictionary, cue.words
    if any(any(lexicon(dictionary).mentions(word)) for word in WORDS.listed("own_words")):
        return None  # The source has a column or a rule of that name.
    grain: Any = "month"
    if not read_periods(words, reader.context.as_of):
        grain = next((unit for unit in WORDS.table("grains") if WORDS.pattern("grains", unit).search(words)), grain)
        words = WORDS.pattern("grains", grain).sub(" ", words)
    words = without(words, "first_time")
    subject, card = reader.subject(words), main_table(dictionary.tables)
    keys = _keys(card, dictionary)
    people = [key for key in keys if _is_called(key.name, "people")]
    chosen = [*subject.columns[:1]] or people[:1] or keys
    if len(chosen) != 1:
        raise NotRead(_("Whose retention do you mean? Name them, as in “customer retention by month”."))
    start = _joined_on(chosen[0], dictionary) if says(cue.words, "joining") else None
    where = (*subject.segments, *reader.periods_said(subject, words))
    return Cohorts(table=card.name, where=where, key=chosen[0], start=start, grain=grain)


def new_and_returning(cue: Cue, reader: Reader) -> Cohorts | None:
    request = cohorts(cue, reader)
    return request and replace(request, new_and_returning=True)


def _is_called(name: str, words: str) -> bool:
    return says(" ".join(name_words(name)), words) or says(name, words)


def _keys(card: TableCard, dictionary: Dictionary) -> list[a.Column]:
    """Of the things that can have several of the table's rows."""
    keys = [thing.key for thing in card.things if not thing.is_row]
    keys += [link.columns for link in dictionary.links_from(card.name)]
    return [a.Column(card.name, key[0]) for key in dict.fromkeys(keys) if len(key) == 1]


def _joined_on(key: a.Expr, dictionary: Dictionary) -> a.Column | None:
    """The date on which one of them joined, if the source records it."""
    table = key.table if isinstance(key, a.Column) else ""
    parents = [link.parent_table for link in dictionary.links_from(table) if a.Column(table, link.column) == key]
    times = [(card, time) for card in map(dictionary.table, (*parents, table)) if card for time in card.time_fields]
    return next((a.Column(card.name, time.name) for card, time in times if _is_called(time.name, "joining")), None)


def status(cue: Cue, reader: Reader) -> Profile | None:
    """Only with a period or nothing at all: "how is B02 doing" is an ordinary question."""
    words, said = cue.words, read_periods(cue.words, reader.context.as_of)
    if says_something(words[: said[0].start] + words[said[0].end :] if said else words):
        return None
    periods = reader.subject(words).periods if said else ()
    return Profile(during=periods[0] if periods else units_back(0, "month"))


def profile(cue: Cue, reader: Reader) -> Profile | None:
    if not cue.words:
        return Profile()
    named = name_words(cue.words)
    card = next((t for t in reader.dictionary.tables if named in map(name_words, (t.name, *t.synonyms))), None)
    return Profile(table=card.name) if card else None
