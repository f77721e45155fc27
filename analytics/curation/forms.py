"""Forms that the catalog pages and the admin share. Each only puts its fields in the shape of an edit."""

import re
from collections.abc import Iterable
from typing import Any, Self

from django import forms
from django.utils import dates
from django.utils.translation import gettext_lazy as _

from analytics.curation import teaching
from analytics.curation.trial import MAX_QUESTION_CHARACTERS
from knowledge.dictionary import ColumnCard, Rule, RuleKind, TableCard, TimeField
from knowledge.edits import WEEKDAYS, CalendarEdit, KnowledgeEdit, read_edit
from knowledge.language.periods import Calendar
from portal.catalog.models import DataSource
from portal.editing import EditForm
from portal.errors import PortalError

CODE = {"class": "mono", "spellcheck": "false"}
KIND_LABELS = {
    RuleKind.METRIC: _("Metric"),
    RuleKind.CONDITION: _("Condition"),
    RuleKind.NOTE: _("Note"),
    RuleKind.EXAMPLE: _("Example"),
    RuleKind.AGGREGATE_ONLY: _("Totals only"),
}


class WordsField(forms.CharField):
    """A list, typed with commas between its items."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", _("Separated by commas."))
        super().__init__(required=False, **options)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list | tuple) else value

    def clean(self, value: Any) -> list[str]:
        return _words(super().clean(value))


def _lines(rows: int) -> forms.Textarea:
    return forms.Textarea({"rows": rows})


class RuleForm(EditForm, forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200)
    kind = forms.ChoiceField(label=_("Kind"), choices=[(kind.value, label) for kind, label in KIND_LABELS.items()])
    text = forms.CharField(
        label=_("Text"),
        required=False,
        widget=_lines(2),
        help_text=_("The rule in words; for an example, its question."),
    )
    synonyms = WordsField(label=_("Synonyms"))
    table = forms.CharField(label=_("Table"), required=False)
    sql = forms.CharField(
        label="SQL",
        required=False,
        widget=forms.Textarea({"rows": 3, **CODE}),
        help_text=_("For a metric, an aggregate; for an example, a whole query; otherwise a test of one row."),
    )
    unit = forms.CharField(label=_("Unit"), required=False)
    protects = WordsField(
        label=_("Protected columns"), help_text=_("For totals only: the columns that matching rows are never tied to.")
    )
    stored_as = forms.RegexField(
        r"^[^=]+=.+$",
        label=_("Stored as"),
        required=False,
        help_text=_("For a condition that a column also records: column = value."),
        error_messages={"invalid": _("Write this as column = value.")},
    )

    def __init__(self, *args: Any, source: DataSource | None = None, rule: Rule | None = None, **options: Any) -> None:
        super().__init__(*args, **options)
        self.source, self.rule = source, rule
        if rule:
            stored_as = f"{rule.stored_as.column} = {rule.stored_as.value}" if rule.stored_as else ""
            self.initial = {**self.initial, **vars(rule), "stored_as": stored_as}
            self.fields["name"].disabled = True

    def clean(self) -> None:
        if self.errors:
            return
        source = self.source or self.cleaned_data["source"]
        try:
            if self.rule:
                teaching.require_not_removed(source, self.rule.name)
            else:
                teaching.require_new_name(source, self.cleaned_data["name"])
            teaching.rehearse(source, self.as_edit())
        except PortalError as error:
            raise forms.ValidationError(error.message) from error

    def as_edit(self) -> KnowledgeEdit:
        rule = {name: self.cleaned_data[name] for name in RuleForm.base_fields}
        column, _equals, value = rule["stored_as"].partition("=")
        return read_edit({"rules": [rule | {"stored_as": {"column": column, "value": value}}]})


class TableForm(EditForm, forms.Form):
    description = forms.CharField(label=_("Description"), required=False, widget=_lines(2))
    synonyms = WordsField(label=_("Synonyms"))
    time_column = forms.ChoiceField(label=_("Time column"), required=False, help_text=_("What “last month” goes by."))
    name_column = forms.ChoiceField(label=_("Name column"), required=False, help_text=_("What people call a row by."))

    def __init__(self, data: Any, table: TableCard) -> None:
        super().__init__(data, initial={name: getattr(table, name) for name in self.base_fields})
        self.table = table
        self.fields["time_column"].choices = _choices(table.time_fields)  # type: ignore[attr-defined]
        self.fields["name_column"].choices = _choices(table.columns)  # type: ignore[attr-defined]

    def as_edit(self) -> KnowledgeEdit:
        return read_edit({"tables": {self.table.name: _changes(self)}})


class ColumnForm(EditForm, forms.Form):
    description = forms.CharField(label=_("Description"), required=False, widget=_lines(2))
    synonyms = WordsField(label=_("Synonyms"))
    values = forms.CharField(
        label=_("Value labels"),
        required=False,
        widget=_lines(5),
        help_text=_("One value to a line, then = and the words that people use for it."),
    )
    mask = forms.BooleanField(
        label=_("Mask this column"),
        required=False,
        help_text=_("Nobody, and no model, sees its values. This applies at once, to earlier results too."),
    )

    def __init__(self, data: Any, table: TableCard, column: ColumnCard) -> None:
        labels = "\n".join(f"{value} = {', '.join(words)}" for value, words in column.labels.items())
        initial = {"description": column.description, "synonyms": column.synonyms, "mask": column.masked}
        super().__init__(data, initial=initial | {"values": labels})
        self.fields["mask"].disabled = bool(column.sql)  # It follows the columns beneath.
        self.table, self.column = table, column

    def clean_values(self) -> dict[str, list[str]]:
        labels: dict[str, list[str]] = {value: [] for value in self.column.labels}
        for line in filter(str.strip, self.cleaned_data["values"].splitlines()):
            value, equals, words = line.rpartition("=")
            if not equals:
                raise forms.ValidationError(_("Write “%(line)s” as value = words.") % {"line": line})
            labels[value.strip()] = _words(words)
        return labels

    def as_edit(self) -> KnowledgeEdit:
        return read_edit({"tables": {self.table.name: {"columns": {self.column.name: _changes(self)}}}})


class FieldForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200)
    sql = forms.CharField(
        label="SQL",
        required=False,
        widget=_lines(3),
        help_text=_("One value for each row, such as gross - rebate. Empty it to remove the field."),
    )

    def __init__(self, data: Any, table: TableCard, name: str, sql: str | None) -> None:
        super().__init__(data, initial={"name": name, "sql": sql})
        self.table = table
        self.fields["name"].disabled, self.fields["sql"].required = bool(sql), not sql

    def clean_name(self) -> str:
        if self.table.column(self.cleaned_data["name"]) and not self.fields["name"].disabled:
            raise forms.ValidationError(_("The table already has a column of that name."))
        return self.cleaned_data["name"]

    def as_edit(self) -> KnowledgeEdit:
        columns = {self.cleaned_data["name"]: {"sql": self.cleaned_data["sql"]}}
        return read_edit({"tables": {self.table.name: {"columns": columns}}})


class CalendarForm(forms.Form):
    week_start = forms.ChoiceField(
        label=_("First day of the week"), choices=dict(zip(WEEKDAYS, dates.WEEKDAYS.values(), strict=True))
    )
    fiscal_year_start = forms.ChoiceField(label=_("First month of the fiscal year"), choices=dates.MONTHS)

    @classmethod
    def of(cls, calendar: Calendar) -> Self:
        return cls(initial=CalendarEdit.of(calendar).given(), label_suffix="")


class QuestionForm(forms.Form):
    question = forms.CharField(label=_("Question"), max_length=MAX_QUESTION_CHARACTERS)


def _changes(form: forms.Form) -> dict[str, Any]:
    """Only these are taught, so that the rest goes on following the data."""
    return {name: form.cleaned_data[name] for name in form.changed_data}


def _choices(columns: Iterable[ColumnCard | TimeField]) -> list[tuple[str, str]]:
    return [("", "—"), *((column.name, column.name) for column in columns)]


def _words(text: str) -> list[str]:
    return [word.strip() for word in re.split("[,，、]", text) if word.strip()]
