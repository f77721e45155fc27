"""Finds the words that ask for an analysis, and has the built-in planner say what the other words are about."""

import re
from collections import ChainMap
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from analytics import analysis
from analytics.analysis import requests
from analytics.analysis.study import table_of
from analytics.plan import PlanContext, plan_of, to_document
from analytics.plan import algebra as a
from analytics.planners import builtin
from analytics.planners.builtin import Context, Declined, Subject
from knowledge.dictionary import Role
from knowledge.language.dates import read_periods
from knowledge.language.tokens import clean, name_words
from knowledge.language.word_files import WordFiles
from sessions_store.results import ResultInfo

WORDS = WordFiles(Path(__file__).with_name("words"))
LONGEST_QUESTION = 300


@dataclass(frozen=True)
class Cue:
    kind: str
    parts: dict[str, str]  # The question's other words, by the names of the pattern's groups.

    @property
    def words(self) -> str:
        return " ".join(self.parts.values()).strip()


class NotRead(Exception):
    def __init__(self, message: str) -> None:
        self.message = message


@cache
def _patterns() -> list[tuple[str, re.Pattern[str]]]:
    opening = f"(?:{'|'.join(WORDS.listed('opening'))})*"
    return [
        (kind, re.compile(f"{opening}(?:{pattern})", re.IGNORECASE))
        for kind, patterns in WORDS.lists("cues").items()
        for pattern in patterns
    ]


def cue_in(question: str) -> Cue | None:
    text = clean(question).strip(" ?.!。:,")
    for kind, pattern in _patterns() if len(text) <= LONGEST_QUESTION else ():
        if match := pattern.fullmatch(text):
            return Cue(kind, {name: (words or "").strip(" ,") for name, words in match.groupdict().items()})
    return None


def says(text: str, *names: str) -> bool:
    return any(WORDS.pattern(name).search(text) for name in names)


def without(text: str, *names: str) -> str:
    for name in names:
        text = WORDS.pattern(name).sub(" ", text).strip()
    return " ".join(text.split())


def says_something(text: str) -> bool:
    return bool(without(text, "filler"))


def periods_of(subject: Subject) -> list[a.Filter]:
    return [a.During(subject.time, subject.periods)] if subject.time and subject.periods else []


def as_asked(context: Context) -> Context:
    """For an ordinary follow-up to an analysis, which can still point at the rows that it picked."""
    result = context.results.get(context.focus or "")
    if not (result and result.analysis):
        return context
    reader = Reader(context)
    stored = plan_of(result, reader.plans)
    if not (stored and reader.plan) or stored.source or reader.plan == stored:
        return context
    return _with_plan(context, result, replace(reader.plan, by=stored.by))


def _with_plan(context: Context, result: ResultInfo, plan: a.Plan) -> Context:
    seen = {result.name: replace(result, plan=to_document(plan))}
    return replace(context, results=ChainMap(seen, context.results))  # type: ignore[arg-type]


class Reader:
    """The conversation, as an analysis needs it."""

    def __init__(self, context: Context) -> None:
        self.dictionary, self.follows = context.dictionary, False
        self.plans = PlanContext(context.dictionary, context.as_of, context.results, context.definitions)
        self.result = context.results.get(context.focus or "")
        self.earlier = analysis.from_json(self.result.analysis) if self.result and self.result.analysis else None
        self.plan = self._plan_in_focus(self.result) if self.result else None
        if self.result and self.plan and self.earlier:
            context = _with_plan(context, self.result, self.plan)
        self.context = context

    def _plan_in_focus(self, result: ResultInfo) -> a.Plan | None:
        """After an analysis, what carries on is what was asked, and not the rows that it picked."""
        plan, earlier = plan_of(result, self.plans), self.earlier
        if plan is None or isinstance(plan.source, a.Result | a.Plan):
            return None
        if not isinstance(earlier, requests.Drivers | requests.Outliers):
            return plan
        tests = (*earlier.where, earlier.focus) if isinstance(earlier, requests.Drivers) else tuple(earlier.where)
        if any(isinstance(part, str) for part in (*tests, earlier.measure)):
            return plan
        show: Any = (earlier.measure,) if earlier.measure else plan.show[:1]
        if plan.source:  # It listed odd rows.
            show = (a.count_rows(plan.source.name),)
        by = plan.by if isinstance(earlier, requests.Outliers) else ()
        return a.Plan(where=tuple(test for test in tests if isinstance(test, a.TESTS)), by=by, show=show)

    def subject(self, words: str) -> Subject:
        if column := self._column_called(words):
            return replace(self.subject(""), measures=(self._measure_of(column),), columns=(column,))
        found = builtin.read_subject(words if says_something(words) else "", self.context)
        if isinstance(found, Declined):
            raise NotRead(found.message)
        self.follows |= found.follows is not None
        return found

    def _column_called(self, words: str) -> a.Column | None:
        """Words that are just the name of one number mean that column, whatever else they could mean."""
        name = name_words(without(words, "filler"))
        columns = (a.Column(table.name, each.name) for table in self.dictionary.tables for each in table.columns)
        found = [each for each in columns if name and name_words(each.name) == name]
        is_a_rule = any(name_words(rule.name) == name for rule in self.dictionary.rules)
        return found[0] if len(found) == 1 and self.is_number(found[0]) and not is_a_rule else None

    def _measure_of(self, column: a.Column) -> a.Expr:
        shown = (each for each in (self.plan.columns if self.plan else ()) if isinstance(each, a.Aggregate))
        usual = a.Aggregate("sum" if self.plans.role(column) is Role.AMOUNT else "avg", column)
        return next((each for each in shown if each.of == column), usual)

    def measure(self, subject: Subject) -> a.Expr:
        if not subject.measures:
            raise NotRead(_("Which figure do you mean? Name it, or ask for it first."))
        return subject.measures[0]

    def is_carried(self, subject: Subject) -> bool:
        """Whether its measure, if it has one, is just the last answer's."""
        return not subject.measures or (self.plan is not None and subject.measures[0] in self.plan.columns)

    def periods_said(self, subject: Subject, words: str) -> list[a.Filter]:
        """Each as a condition of its own, the latest first."""
        if not (subject.time and read_periods(words, self.context.as_of)):
            return []
        now, calendar = self.context.as_of, self.dictionary.calendar
        periods = sorted(subject.periods, key=lambda each: str(each.bounds(now, calendar)[0] or ""), reverse=True)
        return [a.During(subject.time, (period,)) for period in periods]

    def scope(self, where: Iterable[a.Filter], *about: a.Node | None) -> dict[str, Any]:
        """The `table` and `where` of a request."""
        tests = tuple(dict.fromkeys(where))
        return {"table": table_of([*filter(None, about)] or tests, self.plans), "where": tests}

    def is_number(self, value: a.Expr) -> bool:
        """Whether it measures something, as an amount does and a code does not."""
        role = self.plans.role(value)
        if role is None:
            return not isinstance(value, a.Bucket | a.Case | a.Bin)
        return role in (Role.AMOUNT, Role.RATE, Role.BALANCE, Role.ORDINAL)

    def is_often_blank(self, value: a.Expr) -> bool:
        """Then having a value is itself an event, as having a fault code is."""
        column = self.plans.column(value)
        return column is not None and column.null_share != 0
