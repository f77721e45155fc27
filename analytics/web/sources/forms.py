"""The forms of the source pages. Where one has `options`, they are what the API takes under that name."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from analytics.sources.databases.connections import MAX_REFRESH_MINUTES, MIN_REFRESH_MINUTES
from analytics.sources.files import SUFFIXES
from analytics.sources.files.convert import reading_labels
from analytics.sources.files.encoding import encoding_labels
from analytics.sources.options import Question, merge
from portal.catalog.models import DataSource
from portal.editing import EditForm
from portal.errors import PortalError

AUTOMATIC = ("", _("Automatic"))
WATERMARK_PREFIX = "watermark:"
URL_INPUT = {"placeholder": "postgresql://account@host:5432/database", "autocomplete": "off", "spellcheck": "false"}


class FilesInput(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    def __init__(self) -> None:
        super().__init__(
            label=_("Files"),
            help_text=_("CSV, Excel, ODS, JSON, Parquet or SQLite, also zipped. Choose several at once if you like."),
            widget=FilesInput(attrs={"accept": ",".join(SUFFIXES)}),
        )

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        return [forms.FileField.clean(self, file, initial) for file in data or [None]]


class NewSourceForm(forms.Form):
    uploads = FilesField()
    name = forms.CharField(
        label=_("Name"), max_length=200, required=False, help_text=_("Leave it empty to use the first file's name.")
    )
    restricted = forms.BooleanField(label=_("Only admins and members with a grant can use it"), required=False)


class AddFilesForm(forms.Form):
    uploads = FilesField()
    action = forms.ChoiceField(
        label=_("What to do with them"),
        initial="ask",
        widget=forms.RadioSelect,
        choices=[
            ("ask", _("Suggest a table from the columns, and ask me")),
            ("replace", _("Replace a table")),
            ("append", _("Append to a table")),
            ("add", _("Add as new tables")),
        ],
    )
    into = forms.ChoiceField(label=_("Table to replace or append to"), required=False)

    def __init__(self, tables: Sequence[str], *args: Any) -> None:
        super().__init__(*args)
        choices = [("", _("The one with the same name or columns")), *((name, name) for name in tables)]
        self.fields["into"].choices = choices  # type: ignore[attr-defined]

    def options(self) -> dict[str, Any]:
        action, into = self.cleaned_data["action"], self.cleaned_data["into"]
        return {"action": action} | ({"into": into} if into and action != "add" else {})


class AnswersForm(forms.Form):
    def __init__(self, questions: Sequence[Question], *args: Any) -> None:
        super().__init__(*args)
        self.questions = questions
        for number, question in enumerate(questions):
            choices = list(enumerate(choice.label for choice in question.choices))
            self.fields[f"question_{number}"] = forms.TypedChoiceField(
                label=question.message,
                choices=choices,
                coerce=int,
                empty_value=None,
                required=not question.optional,
                widget=forms.RadioSelect,
            )

    def options(self) -> dict[str, Any]:
        options: dict[str, Any] = {}
        for question, answer in zip(self.questions, self.cleaned_data.values(), strict=True):
            if answer is not None:
                options = merge(options, question.choices[answer].options)
        return options


class ReadingForm(EditForm, forms.Form):
    """How to read one table of an upload or, with no name, all of them."""

    encoding = forms.ChoiceField(
        label=_("Encoding of a text file"), required=False, choices=lambda: [AUTOMATIC, *encoding_labels().items()]
    )
    delimiter = forms.ChoiceField(
        label=_("Separator"),
        required=False,
        choices=[AUTOMATIC, (",", _("Comma")), (";", _("Semicolon")), ("\t", _("Tab")), ("|", "|"), (" ", _("Space"))],
    )
    header_row = forms.IntegerField(
        label=_("Row of the column names"), required=False, min_value=0, max_value=1000, help_text=_("0 for none.")
    )
    header_rows = forms.IntegerField(label=_("Rows that the names take up"), required=False, min_value=1, max_value=10)
    groups = forms.ChoiceField(
        label=_("Labels written once for a group"),
        required=False,
        choices=[
            AUTOMATIC,
            ("fill", _("Give each row the label of its group")),
            ("keep", _("Leave the rows as they are")),
        ],
    )
    layout = forms.ChoiceField(
        label=_("Months or years as columns"),
        required=False,
        choices=[AUTOMATIC, ("long", _("Make a row for each period")), ("wide", _("Keep them as columns"))],
    )
    year = forms.IntegerField(label=_("Year of those months"), required=False, min_value=1900, max_value=2200)
    footer = forms.ChoiceField(
        label=_("Totals and notes"),
        required=False,
        choices=[AUTOMATIC, ("keep", _("Keep them as rows")), ("set_aside", _("Set them aside"))],
    )

    def __init__(self, name: str, columns: Sequence[str], earlier: dict[str, Any], *args: Any) -> None:
        own = earlier.get("tables", {}).get(name, {}) if name else earlier
        super().__init__(*args, initial=own)  # type: ignore[misc]
        self.name, self.columns = name, columns
        for number, column in enumerate(columns):
            self.fields[f"column_{number}"] = forms.ChoiceField(
                label=column,
                required=False,
                choices=[AUTOMATIC, *reading_labels().items()],
                initial=own.get("columns", {}).get(column),
            )

    def options(self) -> dict[str, Any]:
        given = {key: None if value == "" else value for key, value in self.cleaned_data.items()}
        columns = {column: given.pop(f"column_{number}") for number, column in enumerate(self.columns)}
        if "footer" in self.changed_data:  # It replaces earlier answers about single rows.
            given["totals"] = None
        return {"tables": {self.name: given | {"columns": columns}}} if self.name else given


class RestoreForm(forms.Form):
    version = forms.IntegerField(min_value=1, max_value=2**31 - 1)


class SourceSettingsForm(EditForm, forms.Form):
    name = forms.CharField(label=_("Name"), max_length=200)
    restricted = forms.BooleanField(label=_("Only admins and members with a grant can use it"), required=False)


class ConnectionForm(EditForm, forms.Form):
    url = forms.CharField(
        label=_("New URL"),
        required=False,
        widget=forms.TextInput(URL_INPUT),
        help_text=_("Leave it empty to keep the present server and account."),
    )
    password = forms.CharField(
        label=_("Password"),
        required=False,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_("It is stored encrypted, and never shown again."),
    )
    refresh_minutes = forms.IntegerField(
        label=_("Minutes between refreshes"),
        required=False,
        min_value=MIN_REFRESH_MINUTES,
        max_value=MAX_REFRESH_MINUTES,
        help_text=_("60 is hourly and 1440 daily. Leave it empty to refresh only by hand."),
    )

    def values(self, without: Sequence[str] = ()) -> dict[str, Any]:
        """The fields, and the choice of tables once those have been listed."""
        for name in without:
            del self.fields[name]
        for name, errors in self.errors.items():
            raise PortalError("invalid", f"{self.fields[name].label}: {errors[0]}")
        if "listed" not in self.data:
            return self.cleaned_data
        marks = {
            name.removeprefix(WATERMARK_PREFIX): column
            for name, column in self.data.items()
            if name.startswith(WATERMARK_PREFIX) and column
        }
        return self.cleaned_data | {"tables": self.data.getlist("tables"), "watermarks": marks}  # type: ignore[attr-defined]


class NewDatabaseForm(ConnectionForm):
    field_order = ["name", "url", "password", "mode", "refresh_minutes", "restricted"]

    name = forms.CharField(label=_("Name"), max_length=200)
    url = forms.CharField(
        label=_("URL"),
        widget=forms.TextInput(URL_INPUT),
        help_text=_("It starts with postgresql://, mysql://, mariadb:// or trino://. Use a read-only account."),
    )
    mode = forms.ChoiceField(
        label=_("Mode"),
        initial=DataSource.Mode.EXTRACT,
        widget=forms.RadioSelect,
        choices=[
            (DataSource.Mode.EXTRACT, _("Extract: copy the tables. Answers are fast and repeatable.")),
            (DataSource.Mode.LIVE, _("Live: ask the database each time. For data too large or too fresh to copy.")),
        ],
    )
    restricted = forms.BooleanField(label=_("Open it only to admins, and to those whom they grant it"), required=False)
