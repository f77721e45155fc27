import secrets
from datetime import timedelta
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils import timezone
from django.utils.dates import MONTHS, WEEKDAYS
from django.utils.translation import gettext_lazy as _

from portal.editing import EditForm
from portal.tenancy import team
from portal.tenancy.models import DefaultPlanner, Membership, Role, Tenant
from portal.tenancy.scope import current_tenant_id

MINUTE, DAY = 60, 86400


class TeamForm(forms.Form):
    """Names its team, so that a page left open is not applied to a team that was switched to since."""

    team = forms.UUIDField(widget=forms.HiddenInput, initial=current_tenant_id)

    def clean(self) -> None:
        if self.cleaned_data.pop("team", None) != current_tenant_id():
            raise forms.ValidationError(_("You have switched teams since this page was opened. Open it again."))


class InvitationForm(TeamForm):
    form_key = forms.CharField(widget=forms.HiddenInput, initial=secrets.token_hex, max_length=64, required=False)
    email = forms.EmailField(label=_("Email (optional)"), required=False, max_length=254)
    role = forms.ChoiceField(
        label=_("Role"),
        choices=Role.choices,
        initial=Role.ANALYST,
        help_text=_("Viewers read what is shared. Analysts also ask and upload. Admins also manage the team."),
    )


class MemberForm(EditForm, forms.Form):
    role = forms.ChoiceField(label=_("Role"), choices=Role.choices)
    groups = forms.CharField(
        label=_("Groups"),
        required=False,
        max_length=1000,
        help_text=_("Names with commas between. A source can be opened to a group."),
    )

    def __init__(self, data: Any, member: Membership) -> None:
        initial = {"role": member.role, "groups": ", ".join(member.groups)}
        super().__init__(data, initial=initial, auto_id=f"%s-{member.id}")

    def clean_groups(self) -> list[str]:
        names = self.cleaned_data["groups"].replace("，", ",").split(",")
        return [name.strip() for name in names if name.strip()]


class TokenForm(TeamForm):
    name = forms.CharField(label=_("What is it for?"), max_length=100)
    expires_at = forms.TypedChoiceField(
        label=_("Expires"),
        choices=[(30, _("In 30 days")), (90, _("In 90 days")), (365, _("In a year")), ("", _("Never"))],
        initial=90,
        required=False,
        coerce=lambda days: timezone.now() + timedelta(days=int(days)),
        empty_value=None,
    )
    read_only = forms.BooleanField(
        label=_("Read-only"),
        required=False,
        help_text=_("It can read and ask questions, but not change sources, rules, reports or the team."),
    )


class SettingsForm(EditForm, TeamForm):
    name = forms.CharField(label=_("Team name"), max_length=200)
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=lambda: [(name, name) for name in sorted(available_timezones())],
        help_text=_("Says when a day begins, and how times without a zone are read. Applies to new sessions."),
    )
    week_start = forms.TypedChoiceField(label=_("First day of the week"), choices=WEEKDAYS, coerce=int, required=False)
    fiscal_year_start = forms.TypedChoiceField(
        label=_("First month of the fiscal year"), choices=MONTHS, coerce=int, required=False
    )
    archive_after_seconds = forms.IntegerField(
        label=_("Archive a session after this many idle minutes"), required=False, min_value=1, max_value=525_600
    )
    retain_seconds = forms.IntegerField(
        label=_("Delete an archived session after this many days"),
        required=False,
        min_value=1,
        max_value=3650,
        help_text=_("Its steps are kept as a template. Leave these two empty for the portal's defaults."),
    )
    UNITS = {"archive_after_seconds": MINUTE, "retain_seconds": DAY}

    def __init__(self, data: Any, tenant: Tenant) -> None:
        periods = {name: _in_units(getattr(tenant, name), unit) for name, unit in self.UNITS.items()}
        super().__init__(data, initial={name: getattr(tenant, name) for name in team.SETTINGS} | periods)
        for name, unit in self.UNITS.items():
            default = getattr(settings, f"PORTAL_{name.upper()}")
            self.fields[name].widget.attrs["placeholder"] = f"{default / unit:g}"

    def changes(self) -> dict[str, Any]:
        """Only what was edited: a period that the API set to the second is shown rounded."""
        edited = {name: value for name, value in self.cleaned_data.items() if name in self.changed_data and value != ""}
        return edited | {name: edited[name] * unit for name, unit in self.UNITS.items() if edited.get(name)}


class EndpointForm(EditForm, TeamForm):
    base_url = forms.CharField(
        label=_("Address"),
        max_length=500,
        widget=forms.URLInput({"placeholder": "https://api.deepseek.com/v1"}),
        help_text=_("Any OpenAI-compatible API, such as OpenAI, DeepSeek, Ollama or vLLM."),
    )
    model = forms.CharField(label=_("Model name"), max_length=200)
    api_key = forms.CharField(
        label=_("API key"),
        required=False,
        max_length=4000,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_("Left empty, a stored key stays, unless you change the address."),
    )
    parameters = forms.JSONField(
        label=_("Request parameters (optional)"),
        required=False,
        widget=forms.Textarea({"rows": 2, "class": "mono", "placeholder": '{"temperature": 0, "max_tokens": 4096}'}),
        help_text=_("A JSON object that is added to every request."),
    )
    guards = ("base_url",)  # A key must not go to an address that its owner has not seen.


class ModelLimitsForm(EditForm, TeamForm):
    default_planner = forms.ChoiceField(
        label=_("Planner of new sessions"),
        choices=DefaultPlanner.choices,
        required=False,
        help_text=_("Automatic asks the model. Built-in uses no tokens, but understands fewer questions."),
    )
    send_values_to_model = forms.BooleanField(
        label=_("Let the model see sample values and result rows"),
        required=False,
        help_text=_("Without them it sees names, types, rules and what is asked, and answers less well."),
    )
    monthly_token_cap = forms.IntegerField(
        label=_("Monthly token cap"),
        required=False,
        min_value=0,
        max_value=10**15,
        help_text=_("Past it, only the built-in planner answers until next month. Empty means no cap."),
    )

    def clean_default_planner(self) -> str:
        return self.cleaned_data["default_planner"] or self.initial["default_planner"]


class AuditFilterForm(forms.Form):
    actor = forms.CharField(label=_("Who"), required=False)
    action = forms.CharField(label=_("Action starts with"), required=False)


def _in_units(seconds: int | None, unit: int) -> int | None:
    return None if seconds is None else max(1, round(seconds / unit))
