"""Whether an alert's condition holds. Over time it judges the latest whole period, and never one that is under way."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any, cast

from django.utils.translation import gettext as _

from analytics.conversation.workspace import Workspace
from analytics.engines.rows import json_rows, read_ipc
from analytics.plan import algebra as a
from analytics.plan import plan_of
from analytics.reports.boards import Alert
from analytics.reports.results import Crossing
from analytics.results.columns import ShownColumn, Use, labelled_columns
from analytics.results.formats import percentage, phrase_of
from knowledge.dictionary import UnitKind
from knowledge.language.periods import UNITS, Unit, length
from knowledge.versions import load_dictionary
from portal.catalog.models import DataSource
from portal.errors import PortalError
from sessions_store.results import ResultInfo

MAX_ROWS = 50_000
_LEVELS = {"above": operator.gt, "below": operator.lt, "at_least": operator.ge, "at_most": operator.le}


@dataclass(frozen=True)
class Watched:
    """A result, read as one measure for each group and, perhaps, each period."""

    rows: list[list[Any]]
    columns: list[ShownColumn]
    measure: int
    time: int | None
    bucket: a.Bucket | None

    def group_of(self, row: list[Any]) -> str:
        return " · ".join(phrase_of(row[at], self.columns[at]) for at in self._groups)

    def key_of(self, row: list[Any]) -> str:
        """Unlike the group's name, it is the same in every language."""
        return str([row[at] for at in self._groups])

    @property
    def _groups(self) -> list[int]:
        return [at for at, column in enumerate(self.columns) if column.use is not Use.MEASURE and at != self.time]


def watched(alert: Alert, result: ResultInfo, ipc: bytes, workspace: Workspace) -> Watched:
    """Raises PortalError where it is not certain what the alert would compare."""
    context, table = workspace.plan_context, read_ipc(ipc, MAX_ROWS)
    if not result.complete or result.row_count > MAX_ROWS:
        raise PortalError("unwatchable", _("An alert can watch up to %(count)s rows.") % {"count": f"{MAX_ROWS:,}"})
    plan = plan_of(result, context)
    columns = labelled_columns(table, result.columns, plan, context)
    measures = [at for at, column in enumerate(columns) if column.use is Use.MEASURE]
    if len(measures) != 1:
        raise PortalError("unwatchable", _("An alert watches one measure. Name it, as in “weekly sales”."))
    times = [(at, by) for at, by in enumerate(plan.groups if plan else ()) if is_period(by)]
    time, bucket = times[0] if len(times) == 1 else (None, None)
    if bucket is None and (alert.is_of_change or any(column.use is Use.TIME for column in columns)):
        message = _("Say which periods to compare, as in “alert me if weekly sales drop by 20%”.")
        raise PortalError("unwatchable", message)
    time_name = getattr(getattr(bucket, "of", None), "name", "").casefold()
    is_time_locked = time_name and any(time_name in lock.sql.casefold() for lock in result.lineage.locks)
    if plan and bucket and any((plan.limit, plan.having, periods_in(plan), is_time_locked)):
        raise PortalError("unwatchable", _("An alert needs every period, and this answer keeps only some."))
    unit = columns[measures[0]].unit
    if alert.is_percent and not alert.is_of_change and not (unit and unit.kind is UnitKind.PERCENT):
        message = _("%(measure)s is not shown as a percentage. Give the level as a plain number.")
        raise PortalError("unwatchable", message % {"measure": columns[measures[0]].label})
    return Watched(json_rows(table), columns, measures[0], time, cast(a.Bucket | None, bucket))


def periods_in(plan: a.Plan) -> list[a.Filter]:
    """The conditions that cut its series short, so that a period outside them would seem to have no rows."""
    times = {group.of for group in plan.groups if isinstance(group, a.Bucket)}
    ranges = (a.During, a.Compare, a.Between)
    return [
        test
        for test in plan.where
        if any(isinstance(node, ranges) and times.intersection(a.children(node)) for node in a.walk(test))
    ]


def is_period(group: a.Expr) -> bool:
    return isinstance(group, a.Bucket) and group.grain in UNITS


def condition(alert: Alert, measure: str) -> str:
    wordings = {
        "above": _("%(measure)s is above %(amount)s"),
        "below": _("%(measure)s is below %(amount)s"),
        "at_least": _("%(measure)s is at least %(amount)s"),
        "at_most": _("%(measure)s is at most %(amount)s"),
        "rises": _("%(measure)s rises by %(amount)s or more from one whole period to the next"),
        "falls": _("%(measure)s falls by %(amount)s or more from one whole period to the next"),
        "changes": _("%(measure)s changes by %(amount)s or more from one whole period to the next"),
    }
    return wordings[alert.test] % {"measure": measure, "amount": f"{alert.amount:,.12g}{'%' * alert.is_percent}"}


def crossings(alert: Alert, workspace: Workspace) -> tuple[Crossing, ...]:
    results = workspace.results
    return crossings_in(alert, watched(alert, results[alert.step], results.ipc(alert.step), workspace), workspace)


def crossings_in(alert: Alert, series: Watched, workspace: Workspace) -> tuple[Crossing, ...]:
    if series.bucket is None:
        return tuple(_levels(alert, series, series.rows))
    unit = cast(Unit, series.bucket.grain)
    first, last = _covered(series.bucket, workspace)
    latest = workspace.dictionary.calendar.start_of(unit, last) - length(1, unit)
    earlier = latest - length(1, unit)
    if first > (earlier if alert.is_of_change else latest):
        return ()
    now, before = _rows_at(series, latest), _rows_at(series, earlier)
    return tuple(_changes(alert, series, before, now) if alert.is_of_change else _levels(alert, series, now))


def _covered(bucket: a.Bucket, workspace: Workspace) -> tuple[datetime, datetime]:
    """The stretch for which there is data. An export that has not come yet is no drop in sales."""
    session = workspace.session
    now = session.local_as_of.replace(tzinfo=None)
    # The member's own cards may not tell the range.
    dictionary = load_dictionary(session.data_version_id, session.knowledge_version)
    table = dictionary.table(bucket.of.table) if isinstance(bucket.of, a.Column) else None
    time = table.time(cast(a.Column, bucket.of).name) if table else None
    if not (time and time.span) or session.source.mode == DataSource.Mode.LIVE:
        return datetime.min, now
    first, end = time.span
    return dictionary.calendar.start_of("day", first), min(now, end)


def _rows_at(series: Watched, start: datetime) -> list[list[Any]]:
    """One for each group. Where a total has no row in this period, it is zero."""
    time, measure = cast(int, series.time), series.measure
    empty = 0 if series.columns[measure].adds_up else None
    rows = {series.key_of(row): [*row] for row in series.rows}
    for row in rows.values():
        row[time], row[measure] = start.isoformat(), empty
    for row in series.rows:
        is_then = row[time] and datetime.fromisoformat(row[time]).replace(tzinfo=None) == start
        if is_then and row[measure] is not None:
            rows[series.key_of(row)] = row
    return list(rows.values())


def _levels(alert: Alert, series: Watched, rows: list[list[Any]]) -> Iterator[Crossing]:
    """A level is crossed once, however many periods the measure then stays beyond it."""
    column = series.columns[series.measure]
    for row in rows:
        value = row[series.measure]
        if value is not None and _LEVELS[alert.test](_as_shown(value, column), alert.amount):
            words = {"measure": _subject(series, row), "value": phrase_of(value, column)}
            yield Crossing(series.key_of(row), _("%(measure)s is %(value)s") % words)


def _changes(alert: Alert, series: Watched, before: list[list[Any]], now: list[list[Any]]) -> Iterator[Crossing]:
    """Each period's change is a crossing of its own."""
    column = series.columns[series.measure]
    for earlier, row in zip(before, now, strict=True):
        old, new = earlier[series.measure], row[series.measure]
        if old is None or new is None or (alert.is_percent and not float(old)):
            continue
        change = _as_shown(new, column) - _as_shown(old, column)
        share = change / abs(_as_shown(old, column)) if float(old) else 0
        size = round(100 * share if alert.is_percent else change, 9)
        if size and {"rises": size, "falls": -size, "changes": abs(size)}[alert.test] >= alert.amount:
            words = {
                "measure": _subject(series, row),
                "before": phrase_of(old, column),
                "after": phrase_of(new, column),
            }
            text = _("%(measure)s went from %(before)s to %(after)s") % words
            percent = f"{'+' * (share > 0)}{percentage(share)}"
            period = datetime.fromisoformat(row[cast(int, series.time)]).replace(tzinfo=None)
            yield Crossing(f"{series.key_of(row)} {period}", f"{text} ({percent})" if share else text)


def _as_shown(value: Any, column: ShownColumn) -> float:
    """Rounded, so that 0.07 times 100 is not above 7."""
    return round(float(value) * (column.unit.scale if column.unit else 1), 9)


def _subject(series: Watched, row: list[Any]) -> str:
    when = "" if series.time is None else phrase_of(row[series.time], series.columns[series.time])
    place = " · ".join(filter(None, (series.group_of(row), when)))
    label = series.columns[series.measure].label
    return f"{label} ({place})" if place else label
