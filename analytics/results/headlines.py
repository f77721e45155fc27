"""What an answer found, in a sentence that code writes from its rows.

It claims only what the rows show: where a limit or a threshold has cut them, it speaks of "these".
"""

import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import pyarrow as pa
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from analytics.engines.rows import json_rows
from analytics.plan import PlanContext, describe_part
from analytics.plan import algebra as a
from analytics.plan.reading.labels import Labels
from analytics.plan.reading.wording import Wording, first_of, listed, sentences
from analytics.results.columns import ShownColumn, Use, is_moment, labelled_columns
from analytics.results.formats import PHRASE_CHARACTERS, cells_of, percentage, phrase_of
from knowledge.language.periods import NOW, UNITS, length
from sessions_store.results import ResultInfo

MAX_ROWS = 2_000  # Of a longer result, only its size is told.
NAMES_LISTED = 3
FIGURES_LISTED = 4
STANDS_OUT = 1.5  # Times the median.
NEARLY_WHOLE = 0.9  # Of a time bucket. Few businesses have a row on its very first and last day.


@dataclass(frozen=True)
class ColumnValues:
    """A column with its values. `subject` is what a sentence calls it, and `node` its part of the plan."""

    column: ShownColumn
    values: list[Any]
    subject: str
    node: a.Expr | None

    def at(self, row: int) -> str:
        return phrase_of(self.values[row], self.column)


def headline(result: ResultInfo, rows: pa.Table, plan: a.Plan | None, context: PlanContext) -> str:
    """In the active language. `rows` are the result's first `MAX_ROWS`."""
    if not result.row_count:
        return _("No rows match.")
    if result.row_count > rows.num_rows:
        return _("%(rows)s.") % {"rows": _counted(result.row_count, plan, context)}
    series = _series_of(result, rows, plan, context)
    measures = [each for each in series if each.column.use is Use.MEASURE]
    keys = _naming([each for each in series if each.column.use is not Use.MEASURE], plan, context)
    is_listing = plan is not None and not plan.by and not plan.order
    if result.row_count == 1:
        found = _one_row(keys, measures, plan)
    elif not (keys and measures) or is_listing or len(set(_names(keys))) < result.row_count:
        found = _listing(keys, _counted(result.row_count, plan, context))
    elif len(keys) == 1 and is_moment(keys[0].column.type) and not (plan and (plan.limit or plan.having)):
        return _trend(keys[0], measures[0], plan, context)
    else:
        found = _ranking(keys, measures, plan)
    return sentences(found, _unfinished_period(plan))


def _series_of(result: ResultInfo, rows: pa.Table, plan: a.Plan | None, context: PlanContext) -> list[ColumnValues]:
    columns = labelled_columns(rows, result.columns, plan, context)
    nodes = plan.columns if plan and len(plan.columns) == len(columns) else [None] * len(columns)
    series = []
    for column, values, node in zip(columns, zip(*json_rows(rows), strict=True), nodes, strict=True):
        said = describe_part(node, context, plan) if node else ""
        series.append(
            ColumnValues(column, list(values), said if 0 < len(said) <= PHRASE_CHARACTERS else column.label, node)
        )
    return series


def _naming(keys: list[ColumnValues], plan: a.Plan | None, context: PlanContext) -> list[ColumnValues]:
    """The columns that say whose a row is. A thing goes by its name, where that stands beside its key."""
    if plan is None or not plan.by:
        return keys
    names = [a.bare(group[-1]) for group in Wording(context, plan).groups()]
    rest = [key for key in keys if key.node not in plan.groups]
    return [key for key in keys if key.node in names] + (rest if len(keys[0].values) == 1 else [])


def _names(keys: Sequence[ColumnValues]) -> list[str]:
    columns = ([cell.text or _("(empty)") for cell in cells_of(key.values, key.column)] for key in keys)
    return [" · ".join(row) for row in zip(*columns, strict=True)]


def _name(keys: Sequence[ColumnValues], row: int) -> str:
    """A bare number or a yes says nothing without its column."""

    def said(key: ColumnValues) -> str:
        is_word = key.column.use is Use.TIME or isinstance(key.values[row], str) or key.column.words
        return key.at(row) if is_word and key.column.format != "hour_of_day" else f"{key.subject} {key.at(row)}"

    return " · ".join(map(said, keys[:NAMES_LISTED]))


def _counted(count: int, plan: a.Plan | None, context: PlanContext) -> str:
    if plan and not plan.by and isinstance(plan.source, a.Table) and count > 1:
        return _("%(count)s %(things)s") % {"count": f"{count:,}", "things": Labels(context).rows(plan.source.name)}
    return so_many_rows(count)


def so_many_rows(count: int) -> str:
    return ngettext("%(count)s row", "%(count)s rows", count) % {"count": f"{count:,}"}


def _one_row(keys: list[ColumnValues], measures: list[ColumnValues], plan: a.Plan | None) -> str:
    grouped = [key for key in keys if plan and key.node in plan.groups] or (keys[:1] if measures else [])
    figures = [each for each in (*measures, *keys) if not any(each is key for key in grouped)]
    if not figures:
        return _("%(rows)s.") % {"rows": _name(grouped, 0)}
    ranked = _ranked_by(measures, plan)
    if grouped and ranked and plan and plan.limit:
        return _extreme(_name(grouped, 0), ranked, 0, plan.order[0].descending)
    said = listed(
        _("%(measure)s is %(value)s") % {"measure": each.subject, "value": each.at(0)}
        for each in figures[:FIGURES_LISTED]
    )
    if grouped:
        return _("%(name)s: %(figures)s.") % {"name": _name(grouped, 0), "figures": said}
    return _("%(rows)s.") % {"rows": capfirst(said)}


def _listing(keys: list[ColumnValues], counted: str) -> str:
    names = [key for key in keys if key.column.use is Use.LABEL and len(set(_names([key]))) == len(key.values)]
    if not names:
        return _("%(rows)s.") % {"rows": counted}
    key = next((key for key in names if pa.types.is_string(key.column.type)), names[0])
    return _("%(name)s: %(figures)s.") % {
        "name": counted,
        "figures": first_of(range(len(key.values)), NAMES_LISTED, key.at),
    }


def _ranked_by(measures: list[ColumnValues], plan: a.Plan | None) -> ColumnValues | None:
    """The measure whose very top or bottom the rows are, if the plan says so."""
    if plan is None or not plan.order or plan.having or (plan.limit and plan.limit.skip):
        return None
    return next((each for each in measures if each.node == plan.order[0].by), None)


def _extreme(name: str, measure: ColumnValues, row: int, highest: bool) -> str:
    text = (
        _("%(name)s has the highest %(measure)s, %(value)s.")
        if highest
        else _("%(name)s has the lowest %(measure)s, %(value)s.")
    )
    return text % {"name": name, "measure": measure.subject, "value": measure.at(row)}


def _numbers(measure: ColumnValues) -> dict[int, float]:
    return {row: value for row, value in enumerate(measure.values) if isinstance(value, int | float)}


def _ranking(keys: list[ColumnValues], measures: list[ColumnValues], plan: a.Plan | None) -> str:
    sort = plan.order[0] if plan and plan.order else None
    measure = next((each for each in measures if sort and each.node == sort.by), measures[0])
    highest = sort is None or measure.node != sort.by or sort.descending
    numbers, count = _numbers(measure), len(measure.values)
    if len(numbers) < 2 or any(isinstance(value, str) for value in measure.values):
        return _listing(keys, so_many_rows(count))
    first, *others = sorted(numbers, key=numbers.__getitem__, reverse=highest)
    tied = [first, *(row for row in others if numbers[row] == numbers[first])]
    words = {"measure": measure.subject, "value": measure.at(first), "count": f"{count:,}"}
    if len(tied) == count:
        return _("All %(count)s have the same %(measure)s, %(value)s.") % words
    is_whole = plan is not None and not (plan.limit or plan.having)
    if len(tied) > 1:
        words["names"] = first_of(tied, NAMES_LISTED, lambda row: _name(keys, row))
        said = (
            _("%(names)s share the highest %(measure)s, %(value)s.")
            if highest
            else _("%(names)s share the lowest %(measure)s, %(value)s.")
        ) % words
    else:
        beside = _against_all(keys, measure, first, others[-1]) if is_whole and highest else ""
        runner_up = _("Next is %(name)s, with %(value)s.") % {
            "name": _name(keys, others[0]),
            "value": measure.at(others[0]),
        }
        said = sentences(_extreme(_name(keys, first), measure, first, highest), beside or runner_up)
    if is_whole or _ranked_by(measures, plan):
        return said
    return _("Of these %(count)s: %(finding)s") % {"count": words["count"], "finding": said}


def _against_all(keys: list[ColumnValues], measure: ColumnValues, top: int, bottom: int) -> str:
    numbers = _numbers(measure)
    middle = statistics.median(numbers.values())
    if measure.column.adds_up and measure.column.format != "percent" and numbers[bottom] >= 0:
        return _("That is %(share)s of the total.") % {"share": percentage(numbers[top] / sum(numbers.values()))}
    if len(numbers) > 2 and 0 < middle <= numbers[top] / STANDS_OUT:
        words = {"times": f"{numbers[top] / middle:,.1f}", "median": phrase_of(middle, measure.column)}
        return _("That is %(times)s times the median, %(median)s.") % words
    return _("The lowest is %(name)s, with %(value)s.") % {"name": _name(keys, bottom), "value": measure.at(bottom)}


def _trend(time: ColumnValues, measure: ColumnValues, plan: a.Plan | None, context: PlanContext) -> str:
    numbers = _numbers(measure)
    dated = sorted((row for row in numbers if time.values[row]), key=time.values.__getitem__)
    partial = [row for row in dict.fromkeys(dated[:1] + dated[-1:]) if plan and _is_partial(time, row, plan, context)]
    whole = [row for row in dated if row not in partial]
    caveat = _("Only partly covered: %(periods)s.") % {"periods": listed(map(time.at, partial))} if partial else ""
    if len(whole) < 2:
        figures = listed(f"{time.at(row)} {measure.at(row)}" for row in dated) or _("(empty)")
        return sentences(_("%(name)s: %(figures)s.") % {"name": capfirst(measure.subject), "figures": figures}, caveat)
    first, last, peak = whole[0], whole[-1], max(whole, key=numbers.__getitem__)
    words = {"measure": capfirst(measure.subject), "start": time.at(first), "end": time.at(last)}
    words |= {"before": measure.at(first), "after": measure.at(last)}
    if words["before"] == words["after"]:
        said = _("%(measure)s was %(after)s in both %(start)s and %(end)s.")
    elif numbers[last] > numbers[first]:
        said = _("%(measure)s rose from %(before)s (%(start)s) to %(after)s (%(end)s).")
    else:
        said = _("%(measure)s fell from %(before)s (%(start)s) to %(after)s (%(end)s).")
    has_peak = numbers[peak] > max(numbers[first], numbers[last])
    top = _("The peak was %(value)s (%(time)s).") % {"value": measure.at(peak), "time": time.at(peak)}
    return sentences(said % words, top if has_peak else "", caveat)


def _is_partial(time: ColumnValues, row: int, plan: a.Plan, context: PlanContext) -> bool:
    """Whether the plan's period, or the data, covers only part of this bucket."""
    bucket = time.node
    if not isinstance(bucket, a.Bucket) or bucket.grain not in UNITS:
        return False
    try:
        start = datetime.fromisoformat(time.values[row]).replace(tzinfo=None)
        end = start + length(1, bucket.grain)
    except (ValueError, OverflowError):
        return False
    limits = _limits_on(bucket.of, plan, context)
    covered_from = max([start, *(first for first, _last in limits if first)])
    covered_to = min([end, *(last for _first, last in limits if last)])
    return covered_to - covered_from < NEARLY_WHOLE * (end - start)


def _limits_on(time: a.Expr, plan: a.Plan, context: PlanContext) -> list[tuple[datetime | None, datetime | None]]:
    periods = [each.periods for each in plan.where if isinstance(each, a.During) and each.of == time]
    limits = [only.bounds(context.now, context.dictionary.calendar) for only, *others in periods if not others]
    field = Labels(context).table(time.table).time(time.name) if isinstance(time, a.Column) else None
    return [*limits, field.span] if field and field.span else limits


def _unfinished_period(plan: a.Plan | None) -> str:
    periods = (period for each in (plan.where if plan else ()) if isinstance(each, a.During) for period in each.periods)
    return _("The period is not over yet.") if any(each.unit and each.end == NOW for each in periods) else ""
