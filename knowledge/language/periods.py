"""Stretches of time, fixed or counted from the clock, and the dates that they come to under a team's calendar."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Literal, get_args

from dateutil.relativedelta import relativedelta

Unit = Literal["minute", "hour", "day", "week", "month", "quarter", "year", "fiscal_quarter", "fiscal_year"]
UNITS: tuple[Unit, ...] = get_args(Unit)
ANY_YEAR = 2000  # Holds a date that was said without a year. It is a leap year, so that every day fits.
SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
MONTHS_IN = {"month": 1, "quarter": 3, "fiscal_quarter": 3, "year": 12, "fiscal_year": 12}


def length(count: int, unit: Unit) -> relativedelta:
    arguments: dict[str, Any] = {"months": count * MONTHS_IN[unit]} if unit in MONTHS_IN else {f"{unit}s": count}
    return relativedelta(**arguments)


@dataclass(frozen=True)
class Calendar:
    """Where a team's weeks and fiscal years begin."""

    week_start: int = 0  # 0 is Monday and 6 is Sunday.
    fiscal_start: int = 1  # 1 is January.

    def start_of(self, unit: Unit, time: datetime) -> datetime:
        day = datetime(time.year, time.month, time.day)
        if unit in MONTHS_IN:
            first_month = self.fiscal_start if unit.startswith("fiscal") else 1
            return day.replace(day=1) - length((day.month - first_month) % MONTHS_IN[unit], "month")
        if unit == "week":
            return day - timedelta(days=(day.weekday() - self.week_start) % 7)
        return day.replace(hour=0 if unit == "day" else time.hour, minute=time.minute if unit == "minute" else 0)


STANDARD = Calendar()


@dataclass(frozen=True)
class Moment:
    """A fixed time, or else the clock, cut to the start of a unit and then moved back (forward, if negative)."""

    fixed: datetime | None = None
    floor: Unit | None = None
    back: tuple[tuple[int, Unit], ...] = ()

    def at(self, now: datetime, calendar: Calendar = STANDARD) -> datetime:
        time = self.fixed or now.replace(tzinfo=None)
        if self.floor:
            time = calendar.start_of(self.floor, time)
        for count, unit in self.back:
            time -= length(count, unit)
        return time

    def earlier(self, count: int, unit: Unit) -> "Moment":
        if self.fixed and not (self.floor or self.back):
            return Moment(self.fixed - length(count, unit))
        steps = {name: total for total, name in self.back}
        steps[unit] = steps.get(unit, 0) + count
        return replace(self, back=tuple((total, name) for name, total in steps.items() if total))


NOW = Moment()


@dataclass(frozen=True)
class Period:
    """From `start` up to, but not including, `end`. A missing end is open."""

    start: Moment | None = None
    end: Moment | None = None
    unit: Unit | None = None  # Set when the period is one calendar unit, or the part of it so far.
    yearless: bool = False  # "July": its dates lie in `ANY_YEAR` until it is placed.

    @property
    def is_relative(self) -> bool:
        """Whether it moves with the clock."""
        return any(moment and moment.fixed is None for moment in (self.start, self.end))

    def bounds(self, now: datetime, calendar: Calendar = STANDARD) -> tuple[datetime | None, datetime | None]:
        period = self.placed(now, calendar)
        start, end = (moment.at(now, calendar) if moment else None for moment in (period.start, period.end))
        return start, end

    def earlier(self, count: int, unit: Unit) -> "Period":
        start, end = (moment and moment.earlier(count, unit) for moment in (self.start, self.end))
        return replace(self, start=start, end=end)

    def in_year(self, year: int) -> "Period":
        """A period that was said without a year, in this one."""
        if not self.yearless:
            return self
        years = relativedelta(years=year - ANY_YEAR)
        start, end = (
            replace(moment, fixed=moment.fixed + years) if moment and moment.fixed else moment
            for moment in (self.start, self.end)
        )
        if self.unit == "day" and start and start == end:  # 28 February ended on a 29th that this year lacks.
            end = start.earlier(-1, "day")
        return Period(start, end, self.unit)

    def placed(self, latest: datetime, calendar: Calendar = STANDARD) -> "Period":
        """A period without a year, in the last year in which it began by `latest`: the clock, or the data's end."""
        if not self.yearless:
            return self
        for year in range(latest.year + 1, latest.year - 2, -1):
            period = self.in_year(year)
            first = period.start or period.end
            if first is None or first.at(latest, calendar) <= latest.replace(tzinfo=None):
                break
        return period


def rolling(count: int, unit: Unit) -> Period:
    """The last so many units, up to now."""
    return Period(NOW.earlier(count, unit), NOW)


def units_back(back: int, unit: Unit) -> Period:
    """The calendar unit that lies `back` before the current one. The current one ends now, unless it is today."""
    start = Moment(floor=unit).earlier(back, unit)
    return Period(start, NOW if back == 0 and unit != "day" else start.earlier(-1, unit), unit)


def dated(start: datetime, count: int, unit: Unit) -> Period:
    return Period(Moment(start), Moment(start + length(count, unit)), unit if count == 1 else None)


def around(time: datetime, unit: Unit) -> Period:
    """The unit that holds this time. Fiscal 2026 is the fiscal year around 1 January 2026."""
    if unit not in ("week", "fiscal_quarter", "fiscal_year"):
        return dated(STANDARD.start_of(unit, time), 1, unit)
    start = Moment(time, floor=unit)
    return Period(start, start.earlier(-1, unit), unit)


def preceding(period: Period, now: datetime, calendar: Calendar = STANDARD) -> Period | None:
    """The period of the same length just before."""
    if period.unit:
        return period.earlier(1, period.unit)
    start, end = period.bounds(now, calendar)
    if not (start and end):
        return None
    if period.start and period.end == NOW and len(period.start.back) == 1:
        return period.earlier(*period.start.back[0])
    if start == calendar.start_of("month", start) and end == calendar.start_of("month", end):
        return period.earlier((end.year - start.year) * 12 + end.month - start.month, "month")
    return period.earlier((end - start).days, "day") if (end - start).days else None


def trend_unit(start: datetime, end: datetime) -> Unit:
    """The bucket that draws a readable line over this stretch."""
    days = (end - start) / timedelta(days=1)
    longest_days: dict[Unit, int] = {"hour": 2, "day": 45, "week": 135, "month": 1200}
    return next((unit for unit, limit in longest_days.items() if days <= limit), "year")
