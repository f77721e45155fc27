"""Action types are edited here. An action's values are read in the portal, under the reader's policy."""

import json
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminTextareaWidget, UnfoldAdminTextInputWidget

from analytics.actions import calls, types
from analytics.actions.models import Action, ActionType, Alert, Delivery, Receipt
from portal.errors import PortalError
from portal.tenancy.admin_base import AuditedAdmin, ReadOnlyTenantAdmin, TenantAdmin, id_column

FIRST_SCHEMA = {
    "title": "Ticket",
    "type": "object",
    "required": ["task"],
    "properties": {"task": {"title": "Task", "type": "string"}, "due_date": {"type": "string", "format": "date"}},
}


class IndentedEncoder(json.JSONEncoder):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.indent = 2


class ActionTypeForm(forms.ModelForm):
    schema = forms.JSONField(
        IndentedEncoder,
        label=_("Schema"),
        initial=FIRST_SCHEMA,
        widget=UnfoldAdminTextareaWidget({"rows": 20, "style": "font-family: monospace"}),
        help_text=_("A JSON Schema of the slots. Titles and x-synonyms are the words that analysts can use."),
    )
    checks = forms.JSONField(
        IndentedEncoder,
        label=_("Checks"),
        initial=list,
        required=False,
        widget=UnfoldAdminTextareaWidget({"rows": 8, "style": "font-family: monospace"}),
        help_text=_("Checks are a list. Each has slot, table and column; or sql, message and expect; or url."),
    )
    url = forms.CharField(
        label=_("Webhook"),
        max_length=2000,
        widget=UnfoldAdminTextInputWidget,
        help_text=_("Where a committed action is sent. To try a type, use the built-in receiver: portal:receiver"),
        initial=calls.ADDRESS,
    )

    def clean_checks(self) -> Any:
        return self.cleaned_data["checks"] or []

    def clean(self) -> None:
        if not self.errors:
            try:
                types.require_usable(ActionType(id=self.instance.id, **self.cleaned_data))
            except PortalError as error:
                raise forms.ValidationError(error.message) from error


@admin.register(ActionType)
class ActionTypeAdmin(TenantAdmin):
    form = ActionTypeForm
    fields = ["name", "source", "enabled", "schema", "checks", "url"]
    list_display = ["name", "title", "source", "enabled"]
    search_fields = ["name"]
    actions = None

    @admin.display(description=_("Title"))
    def title(self, action_type: ActionType) -> str:
        return action_type.title

    def get_fields(self, request: HttpRequest, obj: ActionType | None = None) -> list[Any]:
        return [*self.fields, *(["secret"] if obj else [])]

    def get_readonly_fields(self, request: HttpRequest, obj: ActionType | None = None) -> list[str]:
        return ["secret"]

    def save_model(self, request: HttpRequest, obj: ActionType, form: forms.ModelForm, change: bool) -> None:
        types.save_type(request.user, obj)

    def delete_model(self, request: HttpRequest, obj: ActionType) -> None:
        types.delete_type(request.user, obj)


@admin.register(Action)
class ActionAdmin(AuditedAdmin):
    list_display = ["id", "type", "stage", "confirmer", "committed_at"]
    list_filter = ["stage"]
    list_select_related = ["type", "confirmer__user"]
    fields = ["type", "session", "source", "stage", "confirmer", "committed_at", "drift_log"]
    content_fields = ("record",)

    @admin.display(description=_("Drift log"))
    def drift_log(self, action: Action) -> str:
        return "\n".join(f"{event.at:%Y-%m-%d %H:%M} {event.text}" for event in action.record.drift_log)


@admin.register(Delivery)
class DeliveryAdmin(AuditedAdmin):
    list_display = ["id", id_column("action", _("action")), "state", "attempts", "next_attempt_at"]
    list_filter = ["state"]
    exclude = content_fields = ("reply",)


@admin.register(Receipt)
class ReceiptAdmin(AuditedAdmin):
    list_display = ["id", id_column("action", _("action")), "created_at"]
    exclude = content_fields = ("headers", "body")


@admin.register(Alert)
class AlertAdmin(ReadOnlyTenantAdmin):
    list_display = ["reason", "member", id_column("action", _("action")), "seen", "created_at"]
    list_filter = ["reason", "seen"]
    list_select_related = ["member__user"]
    ordering = ["-created_at"]
