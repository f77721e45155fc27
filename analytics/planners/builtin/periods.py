"""Stretches of time, fixed or counted back from the clock."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta

UNITS = ("minute", "hour", "day", "week", "month", "quarter", "year")


def length(count: int, unit: str) -> relativedelta:
    arguments: dict[str, Any] = {"months": 3 * count} if unit == "quarter" else {f"{unit}s": count}
    return relativedelta(**arguments)


def start_of(unit: str, time: datetime) -> datetime:
    day = datetime(time.year, time.month, time.day)
    return {
        "minute": day.replace(hour=time.hour, minute=time.minute),
        "hour": day.replace(hour=time.hour),
        "day": day,
        "week": day - timedelta(days=day.weekday()),
        "month": day.replace(day=1),
        "quarter": day.replace(month=day.month - (day.month - 1) % 3, day=1),
        "year": day.replace(month=1, day=1),
    }[unit]


@dataclass(frozen=True)
class Moment:
    """A fixed time, or else the clock, cut to the start of a unit and then moved back."""

    fixed: datetime | None = None
    floor: str | None = None
    back: tuple[tuple[int, str], ...] = ()

    def at(self, now: datetime) -> datetime:
        time = self.fixed or now.replace(tzinfo=None)
        if self.floor:
            time = start_of(self.floor, time)
        for count, unit in self.back:
            time -= length(count, unit)
        return time

    def earlier(self, count: int, unit: str) -> "Moment":
        if self.fixed:
            return Moment(self.fixed - length(count, unit))
        steps = {name: total for total, name in self.back}
        steps[unit] = steps.get(unit, 0) + count
        return replace(self, back=tuple((total, name) for name, total in steps.items() if total))


NOW = Moment()


@dataclass(frozen=True)
class Period:
    """From `start` up to, but not including, `end`."""

    start: Moment | None
    end: Moment | None
    unit: str | None = None  # Set when the period is one calendar unit, or the part of it so far.

    def earlier(self, count: int, unit: str) -> "Period":
        start, end = (moment and moment.earlier(count, unit) for moment in (self.start, self.end))
        return Period(start, end, self.unit)

    def bounds(self, now: datetime) -> tuple[datetime | None, datetime | None]:
        return self.start.at(now) if self.start else None, self.end.at(now) if self.end else None


def rolling(count: int, unit: str) -> Period:
    return Period(NOW.earlier(count, unit), NOW)


def calendar(back: int, unit: str) -> Period:
    """The unit that lies `back` before the current one. The current one ends now, unless it is today."""
    start = Moment(floor=unit).earlier(back, unit)
    return Period(start, NOW if back == 0 and unit != "day" else start.earlier(-1, unit), unit)


def dated(start: datetime, count: int, unit: str) -> Period:
    return Period(Moment(start), Moment(start + length(count, unit)), unit if count == 1 else None)


def preceding(period: Period, now: datetime) -> Period | None:
    """The period of the same length just before."""
    start, end = period.bounds(now)
    if period.unit:
        return period.earlier(1, period.unit)
    if not (start and end):
        return None
    if start == start_of("month", start) and end == start_of("month", end) and period.end != NOW:
        return period.earlier((end.year - start.year) * 12 + end.month - start.month, "month")
    if period.start and period.end == NOW and len(period.start.back) == 1:
        return period.earlier(*period.start.back[0])
    return period.earlier((end - start).days, "day") if (end - start).days else None


def trend_unit(start: datetime, end: datetime) -> str:
    """The bucket that draws a readable line over this stretch."""
    days = (end - start) / timedelta(days=1)
    longest_days = {"hour": 2, "day": 45, "week": 135, "month": 1200}
    return next((unit for unit, limit in longest_days.items() if days <= limit), "year")
