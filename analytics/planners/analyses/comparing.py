"""Requests for "why?" and "is it related?"."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

from django.utils.translation import gettext as _

from analytics.analysis.requests import Distribution, Drivers, Outliers, Relation
from analytics.analysis.study import equals, table_of
from analytics.plan import algebra as a
from analytics.planners.analyses.cues import WORDS, Cue, NotRead, Reader, periods_of, says, says_something, without
from analytics.planners.builtin import Subject
from knowledge.language.periods import UNITS

Direction = Literal["higher", "lower"] | None
MOVES = ("rose", "fell", "moved")


def drivers(cue: Cue, reader: Reader) -> Drivers:
    """A move is explained against an earlier period, and a comparative against other rows."""
    lower, higher = says(cue.words, "fell", "lower"), says(cue.words, "rose", "higher")
    expects: Direction = None if lower == higher else "lower" if lower else "higher"
    is_move = says(cue.words, *MOVES)
    halves = WORDS.pattern("against").split(without(cue.words, "the_rest"), maxsplit=1)
    own, *against = (without(half, *MOVES, "higher", "lower", "different") for half in halves)
    subject = _with_events_counted(reader.subject(own), reader)
    measure, periods = reader.measure(subject), reader.periods_said(subject, own)
    if periods and (is_move or not subject.segments):
        sides, where = periods, list(subject.where)
    elif subject.segments and not is_move:
        sides = _rivals(subject.segments) or [a.all_of(subject.segments)]
        compared = _columns(*sides)
        where = [test for test in (*subject.where, *periods_of(subject)) if compared.isdisjoint(_columns(test))]
    else:
        return _of_the_answer(subject, reader, expects, is_move)
    if against and len(sides) == 1:
        sides.append(_other_side(against[0], reader, is_period=sides is periods))
    baseline = sides[1] if len(sides) > 1 else None
    return Drivers(**reader.scope(where, measure), measure=measure, focus=sides[0], baseline=baseline, expects=expects)


def _with_events_counted(subject: Subject, reader: Reader) -> Subject:
    """In "why are there more faults at night", having a fault is what is counted, and night is where."""
    events = tuple(test for test in subject.segments if isinstance(test, a.Meets | a.Not))
    if reader.is_carried(subject) and not events:
        events = tuple(a.Not(a.Blank(column)) for column in subject.columns[:1] if reader.is_often_blank(column))
    if not events or not (reader.is_carried(subject) or _counts_rows(subject.measures[0])):
        return subject
    measure = a.only(a.count_rows(table_of(events, reader.plans)), *events)
    where, segments = (tuple(test for test in each if test not in events) for each in (subject.where, subject.segments))
    return replace(subject, measures=(measure,), where=where, segments=segments)


def _counts_rows(measure: a.Expr) -> bool:
    return isinstance(measure, a.Aggregate) and measure.function in ("count", "distinct")


def _columns(*nodes: a.Node) -> set[a.Node]:
    return {part for node in nodes for part in a.walk(node, a.Plan) if isinstance(part, a.Column)}


def _rivals(segments: Sequence[a.Filter]) -> list[a.Filter]:
    """Two values of one column are the two sides."""
    are_rivals = len(segments) == 2 and _columns(segments[0]) == _columns(segments[1]) != set()
    return list(segments) if are_rivals else []


def _other_side(words: str, reader: Reader, is_period: bool) -> a.Filter:
    other = reader.subject(words)
    if found := reader.periods_said(other, words)[:1] if is_period else other.segments:
        return a.all_of(found)
    raise NotRead(_("It is not clear what to compare with. Name a period or a group."))


def _of_the_answer(subject: Subject, reader: Reader, expects: Direction, is_move: bool) -> Drivers:
    """The question names no sides, so they are those that the last answer shows."""
    plan = reader.plan if subject.follows and reader.plan else a.Plan()
    measure, periods = reader.measure(subject), periods_of(subject)
    request = Drivers(**reader.scope([*subject.where, *periods], measure), measure=measure, expects=expects)
    if isinstance(reader.earlier, Drivers) and subject.follows and reader.is_carried(subject) and not is_move:
        return replace(reader.earlier, expects=expects)
    if bucket := next((each for each in plan.groups if isinstance(each, a.Bucket) and each.grain in UNITS), None):
        return replace(request, grain=bucket.grain)  # type: ignore[arg-type]
    if plan.by and not is_move:
        return replace(request, focus=_leader(reader, plan, measure, expects))
    if not (subject.time and subject.periods):
        return request
    shifts = [subject.periods[-1].earlier(shift.count, shift.unit) for shift in a.find(plan, a.Shifted)]
    focus, *others = (a.During(subject.time, (each,)) for each in (*subject.periods[::-1], *shifts))
    return replace(request, where=subject.where, focus=focus, baseline=others[0] if others else None)


def _leader(reader: Reader, plan: a.Plan, measure: a.Expr, expects: Direction) -> a.Filter:
    """The groups that an answer picked, or else the one that it ranks first."""
    result, keys = reader.result, plan.groups
    assert result
    if plan.having or isinstance(reader.earlier, Outliers):
        return a.In(keys, a.Result(result.name), tuple(column.name for column in result.columns[: len(keys)]))
    is_lowest = expects == "lower" or (not expects and plan.order[:1] == (a.Sort(measure),))
    is_known = len(result.sample) == result.row_count or plan.order[:1] == (a.Sort(measure, not is_lowest),)
    at = plan.columns.index(measure) if measure in plan.columns and is_known else None
    rows = [row for row in result.sample if at is not None and isinstance(row[at], int | float)]
    if at is None or not rows:
        raise NotRead(_("Which one do you mean? Name it, as in “Why is … so high?”"))
    row = (min if is_lowest else max)(rows, key=lambda row: row[at])
    return a.all_of(equals(key, value) for key, value in zip(keys, row, strict=False))


def relation(cue: Cue, reader: Reader) -> Relation:
    words, factor_words = cue.parts.get("outcome", ""), cue.parts["factor"]
    subject, other = reader.subject(words), reader.subject(factor_words)
    named: list[Any] = [*other.columns, *([a.all_of(other.segments)] if other.segments else [])]
    if not named and not reader.is_carried(other):
        named += other.measures
    if not named:
        raise NotRead(_("Related to what? Name a column."))
    factor, outcome = named[0], _outcome(subject, words, reader)
    # A condition on the outcome or on the factor would leave nothing to compare.
    compared = _columns(factor) | (
        _columns(outcome) if isinstance(outcome, a.TESTS) or _counts_rows(outcome) else set()
    )
    own = (test for test in subject.where if test in subject.segments or compared.isdisjoint(_columns(test)))
    where = [test for test in (*own, *other.segments) if test not in (*a.walk(outcome), *a.walk(factor))]
    where += periods_of(other if reader.periods_said(other, factor_words) else subject)
    return Relation(**reader.scope(where, outcome), outcome=outcome, factor=factor)


def _outcome(subject: Subject, words: str, reader: Reader) -> Any:
    """A condition for "late orders" or "these codes", a column for "profit", and the last measure for "it"."""
    if not says_something(words) and isinstance(reader.earlier, Relation | Distribution):
        return reader.earlier.outcome if isinstance(reader.earlier, Relation) else reader.earlier.of
    is_said = not reader.is_carried(subject)
    if subject.segments and not (is_said and not _counts_rows(subject.measures[0])):
        return a.all_of(subject.segments)
    if subject.columns and not is_said:
        listed = (test for test in subject.where if isinstance(test, a.In) and test.keys == subject.columns[:1])
        return next(listed, subject.columns[0])
    return reader.measure(subject)


def significance(_cue: Cue, reader: Reader) -> Drivers | Relation:
    earlier, subject = reader.earlier, reader.subject("")
    if isinstance(earlier, Drivers):
        return replace(earlier, expects="different")
    if not (reader.plan and reader.plan.by):
        raise NotRead(_("Ask for a comparison first, such as a measure by some column."))
    measure = earlier.outcome if isinstance(earlier, Relation) else reader.measure(subject)
    scope = reader.scope([*subject.where, *periods_of(subject)], reader.measure(subject))
    return Relation(**scope, outcome=measure, factor=reader.plan.groups[0])
