import re
import uuid
from collections.abc import Iterable, Mapping
from typing import Any

from django import forms
from django.forms.renderers import BaseRenderer
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from analytics.conversation.workspace import Workspace
from analytics.planners.model.figures import CITED
from analytics.reports import selecting
from analytics.reports.boards import HEADLINE, HEIGHTS, WIDTHS, Selection, Tile
from analytics.reports.models import Analysis, Channel, Report
from analytics.reports.operations import channels_of, recipients_of
from analytics.reports.parameters import checked_value, percentage_of, plain_label, written
from analytics.reports.recipes import Parameter, Recipe, Values, ValueType
from analytics.reports.tiles import MAX_TEXT_CHARACTERS
from analytics.results.charts import KINDS
from analytics.web.sessions.forms import TitleForm
from portal.catalog.access import can_open, who_can_open
from portal.editing import EditForm
from portal.errors import PortalError
from portal.tenancy.members import possible_owners
from portal.tenancy.team import colleagues
from sessions_store.results import RESULT_PREFIX

MOST_TICKED = 30  # More values than these are typed, with suggestions.
PERIODS = (_("last 7 days"), _("last 30 days"), _("last week"), _("this month"), _("last month"), _("this year"))


class Suggesting(forms.TextInput):
    """A text field that offers values, and takes others too."""

    def __init__(self, offered: Mapping[str, str], **attrs: Any) -> None:
        super().__init__({"autocomplete": "off", **attrs})
        self.offered = offered

    def render(self, name: str, value: Any, attrs: Any = None, renderer: BaseRenderer | None = None) -> SafeString:
        field = super().render(name, value, {**(attrs or {}), "list": f"offers-{name}"}, renderer)
        options = format_html_join("", '<option value="{}">{}</option>', self.offered.items())
        return format_html('{}<datalist id="offers-{}">{}</datalist>', field, name, options)


class ParameterField(forms.CharField):
    def __init__(self, recipe: Recipe, parameter: Parameter, values: tuple[str, ...], offered: dict[str, str]) -> None:
        widget: forms.Widget = Suggesting(offered) if offered else forms.TextInput()
        how: Any = _("One value on each line.") if parameter.many else ""
        if parameter.many:
            widget = forms.Textarea({"rows": 2})
        elif parameter.type is ValueType.DATE:
            widget = forms.TextInput({"type": "date"})
        elif percentage_of(recipe, parameter):
            how = _("With a % sign.")
        initial = "\n".join(written(recipe, parameter, values))
        label = plain_label(parameter)
        super().__init__(label=label, initial=initial, required=False, strip=False, widget=widget, help_text=how)
        self.recipe, self.parameter, self.values = recipe, parameter, values

    def clean(self, value: Any) -> tuple[str, ...]:
        text = super().clean(value)
        if text == self.initial:
            return self.values
        given = list(filter(None, text.splitlines())) if self.parameter.many else text
        try:
            return checked_value(self.recipe, self.parameter, given)
        except PortalError as error:
            raise forms.ValidationError(error.message.replace(self.parameter.name, str(self.label), 1)) from None


class ParametersForm(forms.Form):
    prefix = "value"

    def __init__(self, analysis: Analysis, values: Values, workspace: Workspace, data: Any = None) -> None:
        super().__init__(data)
        recipe = analysis.recipe
        tables = [table for lineage in recipe.provenance.lineages for table in lineage.tables]
        for each in recipe.parameters:
            column = selecting.column_of(each, tables, workspace.dictionary)
            offered = selecting.offered_values(workspace, column) if column and not each.many else {}
            self.fields[each.name] = ParameterField(recipe, each, values[each.name], offered)
        labels = [field.label for field in self.fields.values()]
        for each in (each for each in recipe.parameters if labels.count(plain_label(each)) > 1):
            questions = (step.question for step in recipe.steps if each.name in step.parameters and step.question)
            self.fields[each.name].help_text = next(questions, "")


class DefaultsForm(EditForm, ParametersForm):
    """The values that a report is saved with."""


class _Ticked(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def valid_value(self, value: str) -> bool:
        """The data may have changed since the page was opened."""
        return True


class SelectionForm(forms.Form):
    prefix = "only"

    def __init__(self, report: Report, chosen: Selection, workspace: Workspace, data: Any = None) -> None:
        super().__init__(data)
        self.now = workspace.session.local_as_of
        periods = Suggesting({str(each): "" for each in PERIODS}, placeholder=_("Each tile’s own"))
        self.fields["period"] = forms.CharField(
            label=_("Period"), required=False, initial=chosen.period, widget=periods
        )
        held = {choice.column: choice.values for choice in chosen.filters}
        known = selecting.filterable(workspace.dictionary).values()
        for column in dict.fromkeys([*selecting.filter_columns(report, workspace.dictionary), *held]):
            offered = selecting.offered_values(workspace, column) if column in known else {}
            values, label = held.get(column, ()), selecting.label_of(column, workspace.plan_context)
            choices = {value: value for value in values} | offered
            field: forms.Field = _Ticked(choices=choices, label=label, initial=values, required=False)
            if len(choices) > MOST_TICKED and len(values) < 2:
                widget = Suggesting(offered, placeholder=_("All"))
                field = forms.CharField(label=label, initial="".join(values), required=False, widget=widget)
            self.fields[selecting.key_of(column)] = field

    def clean_period(self) -> str:
        try:
            selecting.read_period(self.cleaned_data["period"], self.now)
        except PortalError as error:
            raise forms.ValidationError(error.message) from None
        return self.cleaned_data["period"]

    def chosen(self) -> dict[str, Any]:
        given = {key: values for key, values in self.cleaned_data.items() if values and key != "period"}
        filters = {key: [values] if isinstance(values, str) else values for key, values in given.items()}
        return {"filters": filters, "period": self.cleaned_data["period"]}


class SharingForm(EditForm, TitleForm):
    shared = forms.BooleanField(
        label=_("Share with the team"),
        required=False,
        help_text=_("They see its questions and parameters, and run it under their own permissions."),
    )


class ReportForm(SharingForm):
    report_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4, required=False)
    owner = forms.ChoiceField(label=_("Owner"), required=False)
    filter_columns = forms.MultipleChoiceField(
        label=_("Readers can filter by"), required=False, widget=forms.CheckboxSelectMultiple
    )
    every = Report._meta.get_field("every").formfield()
    at = forms.TimeField(label=_("At"), widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    weekday = Report._meta.get_field("weekday").formfield()
    day = forms.IntegerField(
        label=_("Day of the month"), min_value=1, max_value=31, help_text=_("A shorter month uses its last day.")
    )
    recipients = forms.MultipleChoiceField(
        label=_("Send it to"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Each member gets it under their own access."),
    )
    channels = forms.MultipleChoiceField(
        label=_("Post it to"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("If an admin lets messages carry figures, everyone in the chat sees them as the owner does."),
    )
    LISTS = ("filter_columns", "recipients", "channels")

    def __init__(self, report: Report, workspace: Workspace, data: Any) -> None:
        context, key_of = workspace.plan_context, selecting.key_of
        initial = {name: getattr(report, name) for name in ("title", "shared", "every", "at", "weekday", "day")} | {
            "owner": str(report.owner),
            "filter_columns": list(map(key_of, selecting.filter_columns(report, context.dictionary))),
            "recipients": list(map(str, recipients_of(report))),
            "channels": list(map(str, channels_of(report))),
        }
        super().__init__(data, initial=initial)
        members = [each for each in colleagues(workspace.member) if can_open(each, report.source)]
        owners = possible_owners().filter(id__in=[each.id for each in members]).order_by("user__username")
        columns = selecting.filterable(context.dictionary)
        labels = {key: selecting.label_of(column, context) for key, column in columns.items()}
        options = {
            "owner": {str(each): str(each) for each in (report.owner, *owners)} if report.created_at else {},
            "filter_columns": {k: k if list(labels.values()).count(name) > 1 else name for k, name in labels.items()},
            "recipients": {str(each): str(each) for each in members},
            "channels": {name: name for name in Channel.objects.order_by("name").values_list("name", flat=True)},
        }
        for name, choices in options.items():
            self.fields[name].choices = choices  # type: ignore[attr-defined]
            if not choices:
                del self.fields[name]
        for name in self.fields.keys() & self.LISTS:  # Left out of a request, a list would be taken as emptied.
            opened = forms.CharField(widget=forms.HiddenInput, required=False, initial=_joined(initial[name]))
            self.fields[f"opened_{name}"] = opened
        if report.source.restricted:
            self.fields["shared"].help_text = who_can_open(report.source)

    def settings(self) -> dict[str, Any]:
        """A list is among them only if it was changed here, so that an older tab undoes nothing."""
        given = dict(self.cleaned_data)
        for name in given.keys() & self.LISTS:
            if given.pop(f"opened_{name}") == _joined(given[name]):
                del given[name]
        return given


def _joined(names: Iterable[str]) -> str:
    return ",".join(sorted(names))


class PinForm(forms.Form):
    new_id = forms.UUIDField(widget=forms.HiddenInput, initial=uuid.uuid4)
    report = forms.ChoiceField(label=_("Dashboard"), required=False, widget=forms.RadioSelect)
    title = forms.CharField(label=_("Title of the new dashboard"), max_length=200, required=False)

    def __init__(self, reports: Mapping[str, Report], data: Any, title: str) -> None:
        super().__init__(data, initial={"title": title, "report": next(iter(reports), "")})
        choices = [*((key, report.title) for key, report in reports.items()), ("", _("A new dashboard"))]
        self.fields["report"].choices = choices  # type: ignore[attr-defined]


class PlaceForm(forms.Form):
    position = forms.IntegerField(label=_("Position"), min_value=1, max_value=1000)
    width = forms.TypedChoiceField(
        label=_("Width"),
        coerce=int,
        choices=list(zip(WIDTHS, (_("A quarter"), _("A third"), _("Half"), _("Two thirds"), _("Full")), strict=True)),
    )
    height = forms.TypedChoiceField(
        label=_("Height"), coerce=int, choices=list(zip(HEIGHTS, (_("Short"), _("Medium"), _("Tall")), strict=True))
    )


class TileForm(EditForm, PlaceForm):
    id = forms.SlugField(widget=forms.HiddenInput, max_length=32)
    title = forms.CharField(label=_("Title"), max_length=200, required=False)
    text = forms.CharField(
        label=_("Text"),
        max_length=MAX_TEXT_CHARACTERS,
        widget=forms.Textarea({"rows": 10}),
        help_text=_("A number in square brackets, such as [2], links to that result."),
    )
    chart = forms.ChoiceField(label=_("Show as"), required=False)
    field_order = ["title", "text", "chart"]

    def __init__(self, tile: Tile, position: int, kinds: tuple[str, ...], data: Any) -> None:
        super().__init__(data, initial=vars(tile) | {"position": position, "text": CITED.sub(r"[\1]", tile.text)})
        fitting = {kind: name for kind, name in KINDS.items() if kind in (*kinds, tile.chart)}
        choices = {"": _("Automatic"), HEADLINE: _("Headline only"), **fitting}
        self.fields["chart"].choices = choices  # type: ignore[attr-defined]
        del self.fields["text" if tile.step else "chart"]

    def clean_text(self) -> str:
        return re.sub(r"\[(\d{1,9})\]", rf"[{RESULT_PREFIX}\1]", self.cleaned_data["text"].replace("\r\n", "\n"))
