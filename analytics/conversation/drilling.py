"""Where one can go from a bar, a point or a cell: to it alone, without it, into it, to its rows, or to its causes."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from django.http import Http404

from analytics.analysis.requests import Drivers
from analytics.conversation.picker import Picker, in_usual_order, outputs_of, tables_read
from analytics.conversation.workspace import Workspace
from analytics.engines.rows import json_rows
from analytics.plan import algebra as a
from analytics.plan.reading.wording import Wording
from analytics.results.columns import Labelled, is_sortable
from analytics.results.formats import phrase_of
from knowledge.language.periods import UNITS, dated

_ACROSS_GROUPS = (a.Window, a.Overall, a.Shifted, a.Lookup)


class Point:
    """One cell of an answer. It stands for its row's groups or, in a list of rows, for its own value.

    Each way onward is None where it has no meaning.
    """

    def __init__(self, workspace: Workspace, shown: Labelled, row: int, column: int) -> None:
        if shown.plan is None or not (0 <= row < shown.rows.num_rows and 0 <= column < len(shown.plan.columns)):
            raise Http404
        self.workspace, self.plan = workspace, shown.plan
        plan, [values] = self.plan, json_rows(shown.rows.slice(row, 1))
        self.is_listing = not plan.by and not any(_is_measure(value) for value in plan.columns)
        groups = [tuple(map(a.bare, group)) for group in Wording(workspace.plan_context, plan).groups()]
        groups = [(plan.columns[column],)] if self.is_listing else groups
        at = plan.columns.index
        sources = {each for key, *_name in groups for each in shown.result.columns[at(key)].derives_from}
        tests = [_test(key, values[at(key)]) for key, *_name in groups]
        is_comparable = all(is_sortable(shown.columns[at(key)].type) for key, *_name in groups)
        self.is_known = is_comparable and None not in tests and not sources & set(workspace.policy.masks)
        self.tests = tuple(filter(None, tests))
        self.name = " · ".join(phrase_of(values[at(name)], shown.columns[at(name)]) for *_key, name in groups)
        measures = () if self.is_listing else plan.columns[max(column, len(plan.by)) :]
        self.measure = next(iter(measures), None)

    def alone(self) -> a.Plan | None:
        if not (self.is_known and self.tests):
            return None
        limit = self.plan.limit if self.is_listing else None  # "The second highest" of one group is nothing.
        return replace(self.plan, where=self._where, limit=limit)

    def excluded(self) -> a.Plan | None:
        if not (self.is_known and self.tests):
            return None
        test = a.all_of(self.tests)
        return replace(self.plan, where=(*self.plan.where, a.Not(test)))

    def split(self, group: a.Expr) -> a.Plan | None:
        if not self.can_split:
            return None
        source = self.plan.source
        if isinstance(source, a.Table) and source.name != self._table:  # It only supplied the old groups.
            source = None
        by = Picker(self.workspace, self.plan).grouping(group)
        return in_usual_order(a.Plan(source, self._where, by, self._plain_measures))

    @property
    def can_split(self) -> bool:
        return self.is_known and not self.is_listing and bool(self._plain_measures)

    def rows(self) -> a.Plan | None:
        if not self.is_known or not (self.measure and _is_plain(self.measure)):
            return None
        where = (*self._where, *getattr(self.measure, "where", ()))
        if isinstance(source := self.plan.source, a.Result | a.Plan):
            return a.Plan(source, where, show=tuple(outputs_of(source, self.workspace)))
        table = self.workspace.dictionary.table(self._table)
        if table is None:
            return None
        return a.Plan(a.Table(table.name), where, show=tuple(a.Column(table.name, c.name) for c in table.columns))

    def why(self) -> Drivers | None:
        """A period is set against the one before, and any other group against the rest."""
        if not (self.is_known and self.measure and _is_plain(self.measure) and self._table):
            return None
        periods = [test for test in self.tests or self.plan.where if isinstance(test, a.During)]
        focus = next(iter(periods or self.tests[-1:]), None)
        if focus is None:
            return None
        time = focus.of if isinstance(focus, a.During) else None
        others = (test for test in (*self.plan.where, *self.tests) if test != focus)
        where = (test for test in others if not (isinstance(test, a.During) and test.of == time))
        return Drivers(table=self._table, where=tuple(where), measure=self.measure, focus=focus)

    @property
    def _where(self) -> tuple[a.Filter, ...]:
        """A wider choice among the same values has nothing more to say."""
        picked = [test.of for test in self.tests if isinstance(test, a.Among)]
        kept = (test for test in self.plan.where if not (isinstance(test, a.Among) and test.of in picked))
        return tuple(dict.fromkeys((*kept, *self.tests)))

    @property
    def _plain_measures(self) -> tuple[a.Item, ...]:
        return tuple(item for item in self.plan.show if _is_plain(a.bare(item)))

    @property
    def _table(self) -> str:
        """That whose rows the measure takes."""
        if isinstance(self.plan.source, a.Result | a.Plan):
            return ""
        measure = self.measure or self.plan
        if isinstance(measure, a.Aggregate):
            measure = replace(measure, where=())
        own = tables_read(measure, self.workspace)
        return next(iter(own or tables_read(self.plan, self.workspace)), "")


def _is_measure(value: a.Expr) -> bool:
    return any(isinstance(node, a.Aggregate | a.Metric) for node in a.walk(value, a.Plan))


def _is_plain(value: a.Expr) -> bool:
    """A measure of one group's own rows."""
    return _is_measure(value) and not any(isinstance(node, _ACROSS_GROUPS) for node in a.walk(value))


def _test(group: a.Expr, value: Any) -> a.Filter | None:
    """The condition that keeps the rows of one value of a group."""
    group = replace(group, fill=False) if isinstance(group, a.Bucket) else group
    if value is None:
        return a.Blank(group)
    if not isinstance(value, a.Scalar):
        return None
    if isinstance(group, a.Bucket) and group.grain in UNITS:
        try:
            return a.During(group.of, (dated(datetime.fromisoformat(str(value)).replace(tzinfo=None), 1, group.grain),))
        except (ValueError, OverflowError):  # Infinity, or the last year that there is.
            return None
    return a.Among(group, (value,))
