"""What a question is read against: the source's terms, the clock, and the results that led up to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from analytics.plan import PlanContext
from analytics.planners.builtin.foreign import plan_of
from analytics.planners.builtin.lexing.terms import Terms, terms_of
from analytics.planners.builtin.lexing.vocabulary import Language
from analytics.planners.builtin.plans import Field, Filter, Plan, Written
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.values import Context
from portal.documents import from_plain, to_plain
from sessions_store.results import ResultInfo

FORMAT = 1
PERCENT_CHANGE = "_change_pct"
LONGEST_THREAD = 12


@dataclass(frozen=True)
class Stored:
    """The document that is kept with a result."""

    plan: Plan
    keys: tuple[Field, ...]  # What the result's first columns hold.
    follows: str | None
    ranked_by: str | None  # The column that "the top one" goes by.
    format: int = FORMAT

    def document(self) -> dict[str, Any]:
        return to_plain(self)


@dataclass(frozen=True)
class Step:
    """An earlier result. It is `foreign` if others wrote its query and only its filters and groups are known."""

    result: ResultInfo
    plan: Plan
    columns: dict[Field, str]
    follows: str | None = None
    ranked_by: str | None = None
    foreign: bool = False
    outdated: bool = False  # A lock or a filter that it was made under has ended, so its plan now gives other rows.

    @property
    def percent_change(self) -> bool:
        return bool(self.ranked_by and self.ranked_by.endswith(PERCENT_CHANGE))


@dataclass(frozen=True)
class Situation:
    context: Context
    language: Language

    @property
    def terms(self) -> Terms:
        return terms_of(self.context.dictionary)

    @cached_property
    def schema(self) -> Schema:
        return self.terms.schema

    @property
    def plan_context(self) -> PlanContext:
        context = self.context
        return PlanContext(context.dictionary, context.as_of, context.results, context.definitions, context.labels)

    @property
    def now(self) -> datetime:
        return self.context.as_of.replace(tzinfo=None)

    @cached_property
    def focus(self) -> Step | None:
        return self.step(self.context.focus)

    @property
    def previous(self) -> Plan:
        return self.focus.plan if self.focus else Plan()

    @cached_property
    def locked(self) -> set[Field]:
        locks = self.context.locks
        return {field for lock in locks for field in self.schema.columns_in(lock.table, lock.sql)}

    def focused_on(self, result: str | None) -> "Situation":
        return replace(self, context=replace(self.context, focus=result))

    def thread(self) -> Iterator[Step]:
        """The focus, then the results that it continues."""
        step = self.focus
        for _ in range(LONGEST_THREAD):
            if step is None:
                return
            yield step
            step = self.step(step.follows)

    def latest(self) -> Iterator[Step]:
        """The last few results, in or out of the thread, the newest first."""
        return filter(None, map(self.step, list(self.context.results)[: -LONGEST_THREAD - 1 : -1]))

    def step(self, name: str | None) -> Step | None:
        result = self.context.results.get(name) if name else None
        if result is None:
            return None
        step = self._stored_step(result)
        plan = step.plan
        if name == self.context.focus and self.context.dropped:
            plan = plan.without_filters([found for found in plan.filters if self._is_dropped(found)])
            plan = replace(plan, window=None) if plan.window and self._is_dropped(plan.window) else plan
        lifted = set(result.lineage.locks) - set(self.context.locks)
        return replace(step, plan=plan, outdated=bool(lifted) or plan != step.plan)

    def _is_dropped(self, found: Filter) -> bool:
        fields = self.schema.columns_in(found.field.table, found.sql) if isinstance(found, Written) else [found.field]
        dropped = {self.schema.referred(Field(each.table, each.column)) for each in self.context.dropped}
        return any(self.schema.referred(replace(field, grain=None)) in dropped for field in fields)

    def _stored_step(self, result: ResultInfo) -> Step:
        if not result.plan or result.plan.get("format") != FORMAT:
            return self._foreign_step(result)
        stored = from_plain(Stored, result.plan)
        columns = {key: column.name for key, column in zip(stored.keys, result.columns, strict=False)}
        return Step(result, stored.plan, columns, stored.follows, stored.ranked_by)

    def _foreign_step(self, result: ResultInfo) -> Step:
        schema, follows = self.schema, next(reversed(result.lineage.results), None)
        columns = {
            schema.referred(Field(column.origin.table, column.origin.column)): column.name
            for column in result.columns
            if column.origin and column.origin.table in schema.tables
        }
        if plan := plan_of(result, schema):
            return Step(result, plan, columns, follows)
        groups = tuple(field for field in columns if not schema.is_amount(field) and not schema.is_time(field))
        filters = tuple(schema.written(c.table, c.sql) for c in result.filters if c.table in schema.tables)
        return Step(result, Plan(groups=groups, filters=filters), columns, follows, foreign=True)
