from collections.abc import Sequence
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from analytics.ingest.databases.connections import MAX_REFRESH_MINUTES, MIN_REFRESH_MINUTES
from portal.catalog.models import DataSource
from portal.errors import PortalError

WATERMARK_PREFIX = "watermark:"
URL_INPUT = {"placeholder": "postgresql://account@host:5432/database", "autocomplete": "off", "spellcheck": "false"}


class ConnectionForm(forms.Form):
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
