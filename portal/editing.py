"""Edit forms that cannot undo a change which someone made after they were opened."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

NOT_MERGED = (
    forms.PasswordInput,
    forms.FileInput,
    forms.MultiWidget,
    forms.SelectMultiple,
    forms.CheckboxSelectMultiple,
)


class EditForm(forms.BaseForm):
    """Mix it into a form whose `initial` is what is stored now. Each field also sends back what it first showed.

    A field that the user left alone takes the stored value. One that both changed is an error that shows the other
    value and keeps the typed one, so that saving again is a choice.
    """

    guards: tuple[str, ...] = ()  # Fields on which the rest depends: someone's change to one always stops a save.

    def __getitem__(self, name: str) -> forms.BoundField:
        bound = super().__getitem__(name)
        is_edited = not (bound.is_hidden or bound.field.disabled or isinstance(bound.field.widget, NOT_MERGED))
        bound.field.show_hidden_initial = is_edited or name in self.guards
        return bound

    def full_clean(self) -> None:
        clashes = self._merge() if self.is_bound else []
        super().full_clean()
        for bound in clashes:
            message = _(
                "While this form was open, someone changed “%(label)s” to: %(value)s. "
                "Nothing was saved. Check it, and save again to go ahead."
            )
            words = {"label": bound.label, "value": _shown(bound)}
            self.add_error(None if bound.is_hidden else bound.name, message % words)

    def _merge(self) -> list[forms.BoundField]:
        """Brings the data up to date, and returns the fields that clash."""
        data = self.data.copy() if isinstance(self.data, QueryDict) else dict(self.data)
        clashes = []
        for bound in (self[name] for name in self.fields if self[name].field.show_hidden_initial):
            stored = _text(bound)
            opened, typed, now = (
                _value(bound.field, each) for each in (data.get(bound.html_initial_name, stored), bound.data, stored)
            )
            if opened != now and typed != now and (typed != opened or bound.name in self.guards):
                clashes.append(bound)
            if typed in (opened, now):
                data[bound.html_name] = stored
            data[bound.html_initial_name] = stored
        self.data = data
        return clashes


def _text(bound: forms.BoundField) -> str:
    """The stored value, as a browser would send it."""
    return forms.HiddenInput().format_value(bound.field.prepare_value(bound.initial)) or ""


def _value(field: forms.Field, sent: Any) -> Any:
    sent = sent.replace("\r\n", "\n") if isinstance(sent, str) else sent
    try:
        return field.to_python(sent)
    except forms.ValidationError:
        return sent


def _shown(bound: forms.BoundField) -> str:
    if isinstance(bound.field, forms.BooleanField):
        return _("Yes") if bound.initial else _("No")
    labels = {str(value): label for value, label in getattr(bound.field, "choices", ())}
    return str(labels.get(_text(bound), _text(bound))) or "—"
