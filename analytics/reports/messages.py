"""Reads a message that asks for a dashboard, a write-up, a schedule or an alert. Anything else is left to others."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import time
from pathlib import Path
from typing import Any, Literal, cast

from analytics.reports.boards import Alert
from knowledge.language.numbers import read_number, read_numbers
from knowledge.language.tokens import clean
from knowledge.language.word_files import WordFiles, any_of

MAX_CHARACTERS = 400
_WORDS = WordFiles(Path(__file__).with_name("words"))
_QUOTES = "\"'“”‘’「」 "

Subject = Literal["this", "these", "report"]
_SUBJECTS: tuple[Subject, ...] = ("report", "these", "this")


@dataclass(frozen=True)
class Audience:
    members: tuple[str, ...] = ()
    channels: tuple[str, ...] = ()
    unknown: str = ""  # The words that were not understood.


@dataclass(frozen=True)
class Directory:
    """Whom a message can name."""

    me: str
    members: Collection[str]
    channels: Collection[str]


@dataclass(frozen=True)
class Pin:
    subject: Subject
    title: str = ""
    is_new: bool = False


@dataclass(frozen=True)
class Summarise:
    pass


@dataclass(frozen=True)
class Schedule:
    subject: Subject
    times: dict[str, Any]  # A report's `every`, `at`, `weekday` and `day`.
    audience: Audience


@dataclass(frozen=True)
class Watch:
    question: str  # Empty for the answer at hand.
    alert: Alert
    audience: Audience


Wish = Pin | Summarise | Schedule | Watch


def read_wish(text: str, directory: Callable[[], Directory]) -> Wish | None:
    if len(text) > MAX_CHARACTERS:
        return None
    said = " ".join(re.sub("|".join(_WORDS.listed("polite")), " ", clean(text), flags=re.I).split()).strip(" ,.!?。")
    if _whole("summarise", said) is not None:
        return Summarise()
    return _read_pin(said) or _read_watch(said, directory) or _read_schedule(said, directory)


def _whole(kind: str, text: str) -> dict[str, str] | None:
    """The named parts of the first pattern that the whole text fits."""
    fits = (re.fullmatch(pattern, text.strip(), re.IGNORECASE) for pattern in _WORDS.listed(*kind.split()))
    return next((found.groupdict("") for found in fits if found), None)


def _subject(text: str) -> Subject | None:
    return next((subject for subject in _SUBJECTS if _whole(subject, text) is not None), None)


def _read_pin(said: str) -> Pin | None:
    if (parts := _whole("pin", said)) is None:
        return None
    is_new = bool(parts.get("new"))
    subject = _subject(parts["what"]) if parts.get("what") else "these" if is_new else "this"
    title = (parts.get("title") or parts.get("quoted", "")).strip(_QUOTES)
    return Pin(subject, title, is_new) if subject in ("this", "these") else None


class _Rest:
    """A text from which each part that is understood is taken out."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, *patterns: str) -> dict[str, str] | None:
        for pattern in patterns:
            if found := any_of([pattern]).search(self.text):
                self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
                return found.groupdict("")
        return None

    def has(self, *path: str) -> bool:
        """Takes every place where it is said."""
        self.text, count = _WORDS.pattern(*path).subn(" ", self.text)
        return bool(count)

    def names(self, known: Collection[str]) -> tuple[str, ...]:
        longest_first = sorted(known, key=len, reverse=True)
        return tuple(name for name in longest_first if self.take(re.escape(clean(name))) is not None)

    def audience(self, directory: Directory) -> Audience:
        return Audience(self.names(directory.members), self.names(directory.channels))

    def completed(self, named: Audience, me: str) -> Audience:
        """Last, when only joining words should be left. A message that names nobody means its sender."""
        is_for_me = self.has("me") or not (named.members or named.channels)
        self.has("joining")
        members = tuple(dict.fromkeys((*[me] * is_for_me, *named.members)))
        return replace(named, members=members, unknown=" ".join(self.text.replace(",", " ").split()).strip(_QUOTES))


def _read_schedule(said: str, directory: Callable[[], Directory]) -> Schedule | None:
    if not (_WORDS.pattern("send").search(said) and any(_WORDS.pattern(each).search(said) for each in _SUBJECTS)):
        return None
    rest, known = _Rest(said), directory()
    named = rest.audience(known)
    times = _read_times(rest)
    subject = next((subject for subject in _SUBJECTS if rest.has(subject)), None)
    starts_so = _WORDS.pattern("send").match(said) or not said.isascii()
    if not (times and subject and starts_so and rest.has("send")):
        return None
    audience = rest.completed(named, known.me)
    is_command = _WORDS.pattern("me").search(said) or named != Audience() or _WORDS.pattern("to").search(said)
    return Schedule(subject, times, audience) if is_command or not audience.unknown else None


def _read_times(rest: _Rest) -> dict[str, Any] | None:
    """A time or a day that does not exist stays in the text, and so is asked about."""
    times: dict[str, Any] = {"at": _read_time(rest) or time(8)}
    repeats = bool(_WORDS.pattern("repeats").search(rest.text) or _WORDS.pattern("plural_weekday").search(rest.text))
    every = next((name for name in _WORDS.table("every") if rest.has("every", name)), None)
    if every in (None, "week") and (every or repeats):
        weekdays = (at % 7 for at, day in enumerate(_WORDS.listed("weekdays")) if rest.take(day) is not None)
        if (weekday := next(weekdays, None)) is not None:
            every, times["weekday"] = "week", weekday
            rest.has("repeats")
    if every == "month" and (parts := rest.take(*_WORDS.listed("day_of_month"))) is not None:
        day = 1 if parts.get("first") else 31 if parts.get("last") else int(read_number(parts["day"]) or 0)
        times["day"] = day
        rest.text += "" if 1 <= day <= 31 else f" {parts['day']}"
    rest.has("morning")
    return {"weekday": 0, "day": 1, **times, "every": every} if every else None


def _read_time(rest: _Rest) -> time | None:
    before = rest.text
    if (parts := rest.take(*_WORDS.listed("time"))) is None:
        return None
    hour, minute = int(read_number(parts["hour"]) or 0), 30 if parts.get("half") else int(parts.get("minute") or 0)
    if hour <= 12 and (parts.get("am") or parts.get("pm")):
        hour = hour % 12 + 12 * bool(parts.get("pm"))
    if hour > 23 or minute > 59:
        rest.text = before
        return None
    return time(hour, minute)


def _read_watch(said: str, directory: Callable[[], Directory]) -> Watch | None:
    if (parts := _whole("alert", said)) is None or not (numbers := read_numbers(parts["rest"])):
        return None
    amount, text = numbers[-1], parts["rest"]
    before, after = text[: amount.start].rstrip(" $¥￥€£"), _Rest(text[amount.end :])
    # The longest wording wins, so that "drops by more than" is not read as "more than".
    ends = (
        (found.start(), name)
        for name, patterns in _WORDS.lists("tests").items()
        if (found := re.search(rf"(?<![A-Za-z])(?:{'|'.join(patterns)})$", before, re.IGNORECASE))
    )
    if (end := min(ends, key=lambda each: each[0], default=None)) is None:
        return None
    after.has("or_more")
    grain = next((words for words in _WORDS.table("grains") if after.has("grains", words)), "")
    who, known = _Rest(parts.get("who", "")), directory()
    named = who.audience(known)
    is_addressed = named != Audience() or _WORDS.pattern("me").search(who.text) or re.fullmatch(r"[!-~]*", who.text)
    if not is_addressed:  # "Customers with over 5 notices" has the words of an alert too.
        return None
    who.text += f" {after.text}"
    measure = before[: end[0]].strip()
    question = "" if _subject(measure) and not grain else f"{measure} {grain}".strip()
    alert = Alert("", cast(Any, end[1]), float(amount.value), amount.kind == "PERCENT")
    return Watch(question, alert, who.completed(named, known.me))
