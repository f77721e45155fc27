"""An action's slots as a form, built from its schema."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from analytics.actions.definitions import Definition
from analytics.actions.fields import Field, shown
from analytics.actions.operations import Changes
from analytics.actions.reading.values import split_list
from analytics.actions.schemas import same
from analytics.actions.statements import column_for
from analytics.conversation.workspace import Workspace
from sessions_store.drafts import Draft
from sessions_store.results import ResultInfo

MAX_OFFERED_RESULTS = 10


class SlotsForm(forms.Form):
    """Only the fields that were changed count, so a page that has fallen behind overwrites nothing."""

    def __init__(
        self, workspace: Workspace, definition: Definition, draft: Draft, results: list[ResultInfo], data: Any = None
    ) -> None:
        super().__init__(data, auto_id=f"{draft.id}-%s", label_suffix="")
        self.slots = {f"slot_{name}": field for name, field in definition.fields.items()}
        for key, field in self.slots.items():
            self.fields[key] = _input(field, draft.values.get(field.name))
            if offered := [each for each in reversed(results) if column_for(workspace, field, each)]:
                self.fields[f"from_{key}"] = _result_picker(field, offered[:MAX_OFFERED_RESULTS])
        if workspace.memory.bounds or any(slot.locked for slot in draft.slots.values()):
            label = _("Overrule my locked values and limits where these differ")
            self.fields["overrule"] = forms.BooleanField(label=label, required=False)

    def changes(self) -> Changes:
        given = self.cleaned_data
        slots = {field.name: _value(field, given[key]) for key, field in self.slots.items() if key in self.changed_data}
        results = {field.name: name for key, field in self.slots.items() if (name := given.get(f"from_{key}"))}
        return Changes(slots, results, overrule=(*slots, *results) if given.get("overrule") else ())


def _options(field: Field) -> list[tuple[Any, str]]:
    if field.type == "boolean" and not field.is_list:
        return [(True, _("Yes")), (False, _("No"))]
    return [] if field.is_list else [(value, shown(value)) for value, _labels in field.options]


def _input(field: Field, value: Any) -> forms.Field:
    label = " ".join([field.title, *(f"({unit})" for unit in field.hints.units[:1])])
    help_text = field.schema.get("description", "")
    common: dict[str, Any] = {"label": label, "help_text": help_text, "required": False, "show_hidden_initial": True}
    if options := _options(field):
        chosen = next((str(at) for at, (option, _label) in enumerate(options) if same(option, value)), "")
        choices = [("", "—"), *((str(at), text) for at, (_option, text) in enumerate(options))]
        return forms.ChoiceField(choices=choices, initial=chosen, **common)
    if field.type in ("object", "array"):
        return forms.JSONField(initial=value, widget=forms.Textarea({"rows": 3}), **common)
    if field.is_number and not field.is_list:
        return (forms.IntegerField if field.type == "integer" else forms.FloatField)(initial=value, **common)
    widget = forms.TextInput({"type": "date" if field.type == "date" and not field.is_list else "text"})
    return forms.CharField(initial="" if value is None else shown(value, most=None), widget=widget, **common)


def _value(field: Field, entered: Any) -> Any:
    if entered in ("", None):
        return None
    if options := _options(field):
        return options[int(entered)][0]
    if field.is_list and isinstance(entered, str):
        return [field.cast(each) for each in split_list(entered)]
    return int(entered) if isinstance(entered, float) and entered.is_integer() else entered


def _result_picker(field: Field, results: list[ResultInfo]) -> forms.Field:
    choices = [("", "—"), *((each.name, f"{each.number}. {(each.question or each.sql)[:60]}") for each in results)]
    return forms.ChoiceField(label=_("or take %(slot)s from") % {"slot": field.title}, choices=choices, required=False)
