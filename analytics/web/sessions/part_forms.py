"""A form for each kind of part of a plan. Each is filled from the part that it changes, and gives the edited plan."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime, time, timedelta
from decimal import Decimal
from typing import Any, ClassVar

from django import forms
from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from analytics.conversation.picker import Option, Picker, in_usual_order
from analytics.plan import Part, describe, headings_of
from analytics.plan import algebra as a
from analytics.plan.document import to_json
from analytics.plan.edits import Add, Continue, Edit, Remove, Replace, Slot, apply
from analytics.plan.lifting import columns_named
from analytics.results.formats import affixes
from knowledge.dictionary import Role, Unit
from knowledge.language.periods import Moment, Period, rolling, units_back

MAX_LIMIT = 1_000_000
REDRAWS = {"data-redraws": True}  # The rest of the form depends on this field.
FUNCTIONS = {
    "sum": gettext_lazy("Total"),
    "avg": gettext_lazy("Average"),
    "median": gettext_lazy("Median"),
    "min": gettext_lazy("Lowest"),
    "max": gettext_lazy("Highest"),
}
PERIODS = {
    "7 days": (gettext_lazy("The last 7 days"), rolling(7, "day")),
    "30 days": (gettext_lazy("The last 30 days"), rolling(30, "day")),
    "last week": (gettext_lazy("Last week"), units_back(1, "week")),
    "this month": (gettext_lazy("This month"), units_back(0, "month")),
    "last month": (gettext_lazy("Last month"), units_back(1, "month")),
    "last quarter": (gettext_lazy("Last quarter"), units_back(1, "quarter")),
    "this year": (gettext_lazy("This year"), units_back(0, "year")),
    "last year": (gettext_lazy("Last year"), units_back(1, "year")),
}
_BLANKS = {"blank": gettext_lazy("is empty"), "not blank": gettext_lazy("is not empty")}
TESTS: dict[str, Mapping[str, str | Promise]] = {
    "text": {
        "among": gettext_lazy("is one of"),
        "not among": gettext_lazy("is none of"),
        "contains": gettext_lazy("contains"),
        **_BLANKS,
    },
    "number": {
        ">": gettext_lazy("is more than"),
        ">=": gettext_lazy("is at least"),
        "<": gettext_lazy("is less than"),
        "<=": gettext_lazy("is at most"),
        "=": gettext_lazy("equals"),
        "<>": gettext_lazy("does not equal"),
        **_BLANKS,
    },
    "flag": {"yes": gettext_lazy("Yes"), "no": gettext_lazy("No"), **_BLANKS},
    "time": _BLANKS,
    "rule": {"meets": gettext_lazy("applies"), "not meets": gettext_lazy("does not apply")},
}


def key_of(node: a.Node) -> str:
    return json.dumps(to_json(node), ensure_ascii=False)


class PartForm(forms.Form):
    """`sent` is what the form held when it was redrawn or submitted. Its fields depend on the choices made so far."""

    title: ClassVar[Any]
    slot: Slot

    def __init__(self, picker: Picker, part: Part | None, sent: QueryDict, *, is_submitted: bool) -> None:
        super().__init__(sent if is_submitted else None, auto_id="part-%s", label_suffix="")
        self.picker, self.plan, self.part, self.sent = picker, picker.plan, part, sent
        self.old: Any = part and (a.bare(part.items[0]) if isinstance(part.items[0], a.Named) else part.items[0])
        self.picked: dict[str, Any] = {}
        self.add_fields()

    def add_fields(self) -> None:
        raise NotImplementedError

    def node(self) -> a.Node:
        raise NotImplementedError

    def edited(self) -> a.Plan:
        return self._with(self.node())

    def _with(self, node: a.Node, *more: Edit) -> a.Plan:
        if self.part is None:
            edits: list[Edit] = [Add(self.slot, node)]
        elif self.part.slot == self.slot:
            edits = [Replace(self.slot, self.old, node)]
        else:
            edits = [Remove(self.part.slot, self.old), Add(self.slot, node)]
        return apply(Continue("", self.plan), [*edits, *more])

    def _pick(self, name: str, label: str, options: Iterable[Option], now: Any = None, blank: str = "") -> Any:
        """Adds a list of parts to choose from, and gives the one that is chosen so far."""
        options = list(options)
        if now and all(option.node != now for option in options):
            options.insert(0, self.picker.option(now))
        sections: dict[str, list[tuple[str, str]]] = {"": [("", blank)] if blank else []}
        for option in options:
            sections.setdefault(option.section, []).append((key_of(option.node), option.text))
        choices = [*sections.pop(""), *sections.items()]
        nodes = {key_of(option.node): option.node for option in options}
        usual = key_of(now) if now else "" if blank else next(iter(nodes), "")
        key = str(self.sent[name]) if self.sent.get(name) in nodes else usual
        widget = forms.Select(REDRAWS)
        self.fields[name] = forms.ChoiceField(
            choices=choices, label=label, initial=key, required=not blank, widget=widget
        )
        self.picked[name] = nodes.get(key)
        return self.picked[name]

    def _choose(self, name: str, label: str, choices: Mapping[str, Any], now: str = "") -> str:
        chosen = next(each for each in (self.sent.get(name), now, *choices) if each in choices)
        self.fields[name] = forms.ChoiceField(
            choices=choices, label=label, initial=chosen, widget=forms.Select(REDRAWS)
        )
        return str(chosen)

    def _ask(self, name: str, field: forms.Field, now: Any = None) -> None:
        field.initial = self.sent.get(name, now)
        self.fields[name] = field


class MeasureForm(PartForm):
    title, slot = gettext_lazy("Measure"), "show"

    def add_fields(self) -> None:
        old = self.old
        is_simple = isinstance(old, a.Aggregate) and old.function in FUNCTIONS and self.picker.field(old.of)
        options = [option for option in self.picker.measures() if option.node not in self.plan.columns]
        chosen = self._pick("of", _("Measure"), options, old.of if is_simple else old)
        if field := self.picker.field(chosen):
            usual = "sum" if field.role is Role.AMOUNT else "avg"
            self._choose(
                "function", _("Taken as"), FUNCTIONS, old.function if is_simple and old.of == chosen else usual
            )

    def node(self) -> a.Expr:
        """The conditions of the measure that it replaces stay with it."""
        chosen, function = self.picked["of"], self["function"].value() if "function" in self.fields else None
        if chosen == self.old:
            return chosen
        return a.only(a.Aggregate(function, chosen) if function else chosen, *getattr(self.old, "where", ()))


class NewQuestionForm(MeasureForm):
    title = gettext_lazy("Build a question")

    def add_fields(self) -> None:
        super().add_fields()
        measured = Picker(self.picker.workspace, a.Plan(show=tuple(filter(None, [self.picked["of"]]))))
        self._pick("by", _("Split by"), measured.groups(), blank=_("Nothing"))

    def edited(self) -> a.Plan:
        by = self.picker.grouping(self.picked["by"]) if self.picked["by"] else ()
        return in_usual_order(a.Plan(by=by, show=(self.node(),)))


class ColumnForm(PartForm):
    title, slot = gettext_lazy("Column"), "show"

    def add_fields(self) -> None:
        self._pick(
            "of", _("Column"), (each for each in self.picker.columns() if each.node not in self.plan.columns), self.old
        )

    def node(self) -> a.Expr:
        return self.picked["of"]


class GroupForm(PartForm):
    title, slot = gettext_lazy("Split by"), "by"

    def add_fields(self) -> None:
        self._pick("by", _("Split by"), self.picker.groups(), self.old)

    def edited(self) -> a.Plan:
        key, *name = self.picker.grouping(self.picked["by"])
        plan = self._with(key, *(Remove("by", item) for item in (self.part.items[1:] if self.part else ())))
        by = (each for item in plan.by for each in ((item, *name) if a.bare(item) == key else (item,)))
        return in_usual_order(replace(plan, by=tuple(dict.fromkeys(by))))


class FilterForm(PartForm):
    """A condition on a column tests rows, and one on a measure tests the finished groups."""

    title = gettext_lazy("Filter")

    def add_fields(self) -> None:
        picker, (was_on, was_test, was_value) = self.picker, _taken_apart(self.old)
        if isinstance(self.old, a.Sql):
            was_on = next(iter(columns_named(self.old, picker.context)), None)
        parts = describe(self.plan, picker.context).parts
        measures = [a.bare(each.items[0]) for each in parts if each.role == "measure" and self.plan.by]  # type: ignore[arg-type]
        options = [*picker.columns("text", "flag", "number"), *picker.columns("time"), *picker.rules()]
        on = self._pick(
            "on", _("Column"), [*options, *(picker.option(each, _("Measure")) for each in measures)], was_on
        )
        field, value = picker.field(on), was_value if on == was_on else None
        kind = field.kind if field else _kind_without_a_card(on, value)
        self.slot = "having" if on in measures else self.part.slot if self.part and on == was_on else "where"
        test = self._choose("test", _("Condition"), TESTS[kind], was_test)
        if test.endswith("among"):
            self._add_values(on, value if isinstance(value, tuple) else ())
        elif test == "contains":
            self._ask(
                "words", forms.CharField(label=_("Text"), max_length=200), value if isinstance(value, str) else ""
            )
        elif kind == "number" and not test.endswith("blank"):
            self._add_number(on, value)

    def _add_values(self, on: a.Node, held: tuple[Any, ...]) -> None:
        search = forms.TextInput({"type": "search", "autocomplete": "off", "data-finds-values": True})
        self._ask("search", forms.CharField(label=_("Find a value"), required=False, max_length=200, widget=search))
        ticked = self.sent.getlist("values") if "search" in self.sent else list(map(str, held))
        found = self.picker.values(on, self.sent.get("search", "").strip()[:200])
        origin = self.picker.origin(on)
        self.fields["values"] = forms.MultipleChoiceField(
            choices=[(value, self.picker.labels.value(value, origin)) for value in dict.fromkeys([*ticked, *found])],
            label=_("Values"),
            initial=ticked,
            widget=forms.CheckboxSelectMultiple,
            help_text="" if found else _("Type the first letters of a value, or check its spelling."),
            error_messages={"required": _("Tick at least one value.")},
        )

    def _add_number(self, on: a.Expr, stored: Any) -> None:
        """It is typed in the unit that the table shows, as 20 for 20%."""
        [heading] = headings_of(a.Plan(self.plan.source, show=(on,)), self.picker.context)
        self.unit: Unit | None = heading.unit
        symbol = "".join(affixes(self.unit)).strip()
        label = f"{_('Number')} ({symbol})" if symbol else _("Number")
        shown = _plain(Decimal(repr(stored)) * self._scale) if isinstance(stored, int | float) else None
        self._ask("number", forms.DecimalField(label=label, max_digits=30), shown)

    @property
    def _scale(self) -> Decimal:
        return Decimal(repr(self.unit.scale)) if self.unit else Decimal(1)

    @property
    def _stored_number(self) -> int | float:
        return _plain(self.cleaned_data["number"] / self._scale)

    def node(self) -> a.Filter:
        on, sent = self.picked["on"], self.cleaned_data
        test: a.Filter
        match name := sent["test"].removeprefix("not "):
            case "among":
                test = a.Among(on, tuple(sent["values"]))
            case "contains":
                test = a.Contains(on, sent["words"])
            case "blank":
                test = a.Blank(on)
            case "yes" | "no":
                test = a.Among(on, (name == "yes",))
            case "meets":
                test = on
            case "=":
                test = a.Among(on, (self._stored_number,))
            case _:
                test = a.Compare(on, name, a.Value(self._stored_number))
        return a.Not(test) if sent["test"].startswith("not ") else test


def _kind_without_a_card(on: a.Node, value: Any) -> str:
    if isinstance(on, a.Meets):
        return "rule"
    return "text" if isinstance(value, tuple) else "number"


def _plain(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() else float(number)


def _taken_apart(test: Any) -> tuple[Any, str, Any]:
    """What it tests, how, and against what. Of a condition that the form cannot say, only the first."""
    match test:
        case a.Not(a.Among() | a.Blank() | a.Meets() as inner):
            on, name, value = _taken_apart(inner)
            return on, f"not {name}", value
        case a.Among(on, (bool(value),)):
            return on, "yes" if value else "no", None
        case a.Among(on, (int(value) | float(value),)):
            return on, "=", value
        case a.Among(on, values):
            return on, "among", values
        case a.Compare(on, "=" | "<>" as sign, a.Value(str(value))):
            return on, "among" if sign == "=" else "not among", (value,)
        case a.Compare(on, sign, a.Value(value)):
            return on, sign, value
        case a.Contains(on, text):
            return on, "contains", text
        case a.Blank(on):
            return on, "blank", None
        case a.Meets():
            return test, "meets", None
    subjects = (node for node in a.walk(test, a.Plan) if isinstance(node, a.Column | a.Output)) if test else iter(())
    return next(subjects, None), "", None


class PeriodForm(PartForm):
    title, slot = gettext_lazy("Period"), "where"

    def add_fields(self) -> None:
        old, context = self.old, self.picker.context
        times = self.picker.columns("time")
        main = (a.Column(table.name, table.time_column) for table in self.picker.tables if table.time_column)
        self._pick("on", _("Date"), times, old.of if old else next(filter(self.picker.field, main), None))
        named = next((key for key, (_name, period) in PERIODS.items() if old and old.periods == (period,)), "dates")
        choices = {key: name for key, (name, _period) in PERIODS.items()} | {"dates": _("Between two dates")}
        if self._choose("period", _("Period"), choices, named if old else "30 days") != "dates":
            return
        start, end = old.periods[0].bounds(context.now, context.dictionary.calendar) if old else (None, None)
        days = {
            "first": (_("From"), start),
            "last": (_("Up to and including"), end and end - timedelta(microseconds=1)),
        }
        for name, (label, moment) in days.items():
            widget = forms.DateInput({"type": "date"}, format="%Y-%m-%d")
            self._ask(name, forms.DateField(label=label, required=False, widget=widget), moment and moment.date())

    def clean(self) -> None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data.get("last")
        if "first" not in self.fields or self.errors:
            return
        if not (first or last):
            self.add_error("first", _("Give at least one of the dates."))
        elif last and (last.year == datetime.max.year or (first and last < first)):
            self.add_error("last", _("The period must end after it begins, and before the year 9999."))

    def edited(self) -> a.Plan:
        on, sent = self.picked["on"], self.cleaned_data
        if sent["period"] in PERIODS:
            period = PERIODS[sent["period"]][1]
        else:
            days = (sent["first"], sent["last"] and sent["last"] + timedelta(days=1))
            start, end = (day and Moment(datetime.combine(day, time())) for day in days)
            period = Period(start, end)
        new = a.During(on, (period,))
        rivals = (test for test in self.plan.where if isinstance(test, a.During) and test.of == on and test != new)
        return self._with(new, *(Remove("where", test) for test in rivals))


class OrderForm(PartForm):
    title, slot = gettext_lazy("Order"), "order"

    def add_fields(self) -> None:
        self._pick("by", _("Sort by"), map(self.picker.option, self.plan.columns), self.old and self.old.by)
        directions = {"down": _("Highest or latest first"), "up": _("Lowest or earliest first")}
        self._choose("direction", _("Order"), directions, "up" if self.old and not self.old.descending else "down")

    def node(self) -> a.Sort:
        return a.Sort(self.picked["by"], descending=self.cleaned_data["direction"] == "down")


class LimitForm(PartForm):
    title, slot = gettext_lazy("Limit"), "limit"

    def add_fields(self) -> None:
        field = forms.IntegerField(label=_("How many to keep"), min_value=1, max_value=MAX_LIMIT)
        self._ask("count", field, self.old.count if self.old else 10)

    def edited(self) -> a.Plan:
        plan, count = self.plan, self.cleaned_data["count"]
        largest = tuple(a.Sort(a.bare(item), descending=True) for item in plan.show[:1] if plan.by)
        return replace(plan, order=plan.order or largest, limit=replace(self.old or a.Limit(count), count=count))


FORMS: dict[str, type[PartForm]] = {
    "question": NewQuestionForm,
    "measure": MeasureForm,
    "column": ColumnForm,
    "group": GroupForm,
    "filter": FilterForm,
    "threshold": FilterForm,
    "period": PeriodForm,
    "order": OrderForm,
    "limit": LimitForm,
}
