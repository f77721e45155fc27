from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from analytics.reports.models import Report
from analytics.reports.parameters import checked_value
from analytics.reports.recipes import Parameter, Recipe, Values, ValueType
from analytics.web.sessions.forms import TitleForm
from portal.editing import EditForm
from portal.errors import PortalError


class ParameterField(forms.CharField):
    def __init__(self, parameter: Parameter, values: tuple[str, ...], steps: list[int]) -> None:
        widget = forms.TextInput({"type": "date" if parameter.type is ValueType.DATE else "text"})
        where = ngettext("In step %(steps)s.", "In steps %(steps)s.", len(steps)) % {"steps": str(steps)[1:-1]}
        how = _("One value on each line.") if parameter.many else ""
        super().__init__(
            label=parameter.label,
            initial="\n".join(values),
            required=False,
            strip=False,
            widget=forms.Textarea({"rows": 3}) if parameter.many else widget,
            help_text=f"{where if steps else ''} {how}".strip(),
        )
        self.parameter = parameter

    def clean(self, value: Any) -> tuple[str, ...]:
        text = super().clean(value)
        given = list(filter(None, text.splitlines())) if self.parameter.many else text
        try:
            return checked_value(self.parameter, given)
        except PortalError as error:
            raise forms.ValidationError(error.message) from None


class ParametersForm(forms.Form):
    prefix = "value"

    def __init__(self, recipe: Recipe, values: Values, data: Any = None, **options: Any) -> None:
        super().__init__(data, **options)
        for each in recipe.parameters:
            steps = [number for number, step in enumerate(recipe.steps, 1) if each.name in step.parameters]
            self.fields[each.name] = ParameterField(each, values[each.name], steps)


class DefaultsForm(EditForm, ParametersForm):
    """The values that a report is saved with."""


class SharingForm(EditForm, TitleForm):
    shared = forms.BooleanField(
        label=_("Share with the team"),
        required=False,
        help_text=_("They see its questions and parameters, and run it under their own permissions."),
    )


class ReportForm(SharingForm):
    every = Report._meta.get_field("every").formfield()
    at = forms.TimeField(label=_("At"), widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    weekday = Report._meta.get_field("weekday").formfield()
    day = forms.IntegerField(
        label=_("Day of the month"), min_value=1, max_value=31, help_text=_("A shorter month uses its last day.")
    )


class DistilForm(TitleForm):
    results = forms.MultipleChoiceField(
        label=_("Answers to keep"),
        widget=forms.CheckboxSelectMultiple,
        help_text=_("The steps that these need are kept with them."),
    )

    def __init__(self, answers: dict[str, str], data: Any, **options: Any) -> None:
        super().__init__(data, **options)
        self.fields["results"].choices = list(answers.items())  # type: ignore[attr-defined]
