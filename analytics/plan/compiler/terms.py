"""Looks a plan's names up in the source, and gives its constants the types of what they are compared with."""

import re
from datetime import date, datetime, time
from decimal import Decimal, InvalidOperation

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.compiler.fragments import Name, fragment
from analytics.plan.compiler.resolved import Constant, Field, Formula, Resolved, Type, type_of
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.joins import Place, joins_of
from analytics.sql import Refusal
from analytics.sql.frames import Field as KnownColumn
from analytics.sql.frames import Relation, unknown_column, unknown_table
from knowledge.dictionary import Grain, Rule, RuleKind, TableCard, TimeField, TimeForm
from knowledge.time_sql import time_sql, time_type
from sessions_store.results import ResultInfo

LONGEST_NUMBER = 60  # Digits, before and after the point.
_YEAR_NAME = re.compile("year|年", re.IGNORECASE)
_TRUTHS = {"true": True, "1": True, "false": False, "0": False}


class Terms:
    def __init__(self, context: PlanContext) -> None:
        self.context = context
        self.dictionary = context.dictionary
        self.joins = joins_of(context.dictionary)

    def table(self, name: str) -> TableCard:
        if card := self.dictionary.table(name):
            return card
        raise _problem(unknown_table(name, [table.name for table in self.dictionary.tables]))

    def place(self, table: str, via: tuple[str, ...] = ()) -> Place:
        if unknown := [name for name in via if name.casefold() not in self.joins.named]:
            raise PlanError("unknown_link", _("No link starts at %(name)s.") % {"name": unknown[0][:200]})
        return Place(self.table(table).name, tuple(self.joins.named[name.casefold()] for name in via))

    def result(self, name: str) -> ResultInfo:
        if result := self.context.results.get(name):
            return result
        raise PlanError("unknown_result", _("This session has no result called %(name)s.") % {"name": name[:200]})

    def rule(self, name: str, kind: RuleKind) -> Rule:
        rule = self.context.rule(name)
        if rule is None or rule.kind != kind:
            message = _("There is no metric called %(name)s.")
            message = message if kind == RuleKind.METRIC else _("There is no named condition called %(name)s.")
            raise PlanError("unknown_rule", message % {"name": name[:200]})
        return rule

    def column(self, place: Place, name: str) -> Resolved:
        """A column, or a time or a duration that is made of several."""
        card = self.table(place.table)
        if column := card.column(name):
            # A live table may have gained blanks since it was measured, and a link may find no parent.
            is_filled = column.null_share == 0 and self.dictionary.dialect == "duckdb"
            return Field(place, column.name, Type.named(column.type), not (is_filled or card.primary_key == (name,)))
        if field := card.time(name) if name else None:
            return self._time(place, field)
        if span := next((each for each in card.durations if each.name == name), None):
            return a.Elapsed(self.time(place, span.start), self.time(place, span.end), span.unit)  # type: ignore[arg-type]
        raise no_such_column(name, [column.name for column in card.columns])

    def time(self, place: Place, name: str) -> Resolved:
        """The column as a date or a timestamp, in whatever form it is stored."""
        card, value = self.table(place.table), self.column(place, name)
        if not isinstance(value, Field) or value.type.is_time:
            return value
        field = card.time_with(value.name)
        if field is None and value.type == Type.NUMBER and _YEAR_NAME.search(value.name):
            field = TimeField(value.name, (value.name,), TimeForm.DIGITS, Grain.YEAR)
        return self._time(place, field) if field else value

    def _time(self, place: Place, field: TimeField) -> Formula:
        card = self.table(place.table)
        text = fragment(time_sql(card, field, self.dictionary.dialect), self.dictionary.dialect)
        columns = tuple(self.column(place, part.name) for part in text.parts if isinstance(part, Name))
        return Formula(text.pieces, columns, Type.named(time_type(card, field)), text.is_loose, place, field)

    def order_of(self, value: Resolved) -> tuple[Constant, ...]:
        """The values from first to last, where that is not their alphabet."""
        if isinstance(value, a.Case) and type_of(value) == Type.TEXT:
            labels = (*(case.then for case in value.cases), *filter(None, [value.otherwise]))
            return labels if all(isinstance(label, Constant) for label in labels) else ()  # type: ignore[return-value]
        card = isinstance(value, Field) and value.type == Type.TEXT and self.dictionary.table(value.place.table)
        column = card and card.column(value.name)
        return tuple(Constant(text, Type.TEXT) for text in column.order) if column else ()


def place_in(order: tuple[Constant, ...], value: Resolved) -> Resolved:
    """The value's place in the order, or the value itself if there is no order."""
    if value in order:
        return constant(order.index(value))
    cases = tuple(a.When(a.Among(value, (label,)), constant(place)) for place, label in enumerate(order))
    return a.Case(cases) if cases else value


def value_at(order: tuple[Constant, ...], place: Resolved) -> Resolved:
    cases = tuple(a.When(a.Among(place, (constant(number),)), label) for number, label in enumerate(order))
    return a.Case(cases) if cases else place


def no_such_column(name: str, known: list[str]) -> PlanError:
    return _problem(unknown_column(name, [Relation(tuple(map(KnownColumn, known)))]))


def _problem(refusal: Refusal) -> PlanError:
    return PlanError(refusal.code, refusal.message)


def constant(value: a.Scalar | None, kind: Type = Type.UNKNOWN) -> Constant:
    """The value as one of this type or, if that is not known, as one of its own."""
    if value is None:
        return Constant(None, Type.UNKNOWN)
    if kind == Type.UNKNOWN:
        kind = Type.BOOLEAN if isinstance(value, bool) else Type.TEXT if isinstance(value, str) else Type.NUMBER
    try:
        return _converted(str(value).lower() if isinstance(value, bool) else str(value), kind)
    except (ValueError, KeyError, InvalidOperation):
        message = _("“%(value)s” is not %(kind)s.") % {"value": str(value)[:80], "kind": type_name(kind)}
        raise PlanError("wrong_type", message) from None


def _converted(text: str, kind: Type) -> Constant:
    if kind.is_time:
        return moment(datetime.fromisoformat(text))
    if kind == Type.BOOLEAN:
        return Constant(_TRUTHS[text.lower()], kind)
    if kind == Type.TEXT:
        return Constant(text, kind)
    number = Decimal(text)
    if not number.is_finite() or abs(number.adjusted()) > LONGEST_NUMBER:
        raise ValueError(text)
    return Constant(number, kind)


def moment(value: datetime) -> Constant:
    if value.tzinfo:
        raise ValueError(value)  # A plan's times are in the session's zone.
    return (
        Constant(date(value.year, value.month, value.day), Type.DATE)
        if value.time() == time()
        else Constant(value, Type.TIMESTAMP)
    )


def type_name(kind: Type) -> str:
    if kind.is_time:
        return _("a date or a local time")
    return {Type.NUMBER: _("a number"), Type.BOOLEAN: _("true or false")}.get(kind) or _("text")
