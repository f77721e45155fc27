from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

import analytics.curation.rule_admin  # noqa: F401
from analytics.curation import feedback, grants
from knowledge.models import CardRevision, Embedding, Feedback, KnowledgeVersion, Topic, UnplacedWord
from portal.catalog.models import SourceGrant
from portal.errors import PortalError
from portal.tenancy.admin_base import ReadOnlyTenantAdmin, TenantAdmin
from portal.tenancy.audit import Actor


class GrantAdminForm(forms.ModelForm):
    def clean_row_filters(self) -> list[dict[str, str]]:
        entries = self.cleaned_data["row_filters"] or []
        if not isinstance(entries, list) or not all(map(_is_filter, entries)):
            raise forms.ValidationError(_('Write the filters as [{"table": "…", "sql": "…"}].'))
        return entries

    def clean(self) -> None:
        if not self.errors:
            fixed = {name: getattr(self.instance, name, None) for name in GrantAdmin.identity}
            self.grant: dict[str, Any] = fixed | self.cleaned_data
            try:
                grants.checked_filters(**self.grant)
                if "source" in self.fields:
                    grants.require_no_grant(self.grant["source"], self.grant["member"], self.grant["group"])
            except PortalError as error:
                raise forms.ValidationError(error.message) from error


def _is_filter(entry: object) -> bool:
    return isinstance(entry, dict) and all(isinstance(entry.get(key), str) for key in ("table", "sql"))


@admin.register(SourceGrant)
class GrantAdmin(TenantAdmin):
    identity = ["source", "member", "group"]
    form = GrantAdminForm
    fields = [*identity, "row_filters"]
    list_display = [*identity, "created_at"]
    list_filter = ["source"]
    list_select_related = ["source", "member__user"]

    def get_readonly_fields(self, request: HttpRequest, obj: SourceGrant | None = None) -> list[str]:
        return self.identity if obj else []

    def save_model(self, request: HttpRequest, obj: SourceGrant, form: GrantAdminForm, change: bool) -> None:
        grant = grants.save_grant(request.user, **form.grant)
        obj.pk = grant.pk
        for note in grants.notes_on(grant):
            messages.warning(request, note)


@admin.register(Feedback)
class FeedbackAdmin(ReadOnlyTenantAdmin):
    list_display = ["question", "source", "author", "corrected", "status", "created_at"]
    list_filter = ["status", "source"]
    list_select_related = ["source", "author__user"]
    sortable_by = ["status", "created_at"]
    actions = ["approve", "reject"]

    @admin.action(description=_("Approve as examples"))
    def approve(self, request: HttpRequest, queryset: QuerySet[Feedback]) -> None:
        self._review(request, queryset, feedback.approve)

    @admin.action(description=_("Reject"))
    def reject(self, request: HttpRequest, queryset: QuerySet[Feedback]) -> None:
        self._review(request, queryset, feedback.reject)

    def _review(
        self, request: HttpRequest, chosen: QuerySet[Feedback], decide: Callable[[Actor, Feedback], Any]
    ) -> None:
        for each in chosen:
            try:
                decide(request.user, each)
            except PortalError as error:
                messages.error(request, error.message)


class SourceRecordAdmin(ReadOnlyTenantAdmin):
    list_filter = ["source"]
    list_select_related = ["source"]


@admin.register(KnowledgeVersion)
class KnowledgeVersionAdmin(SourceRecordAdmin):
    list_display = ["source", "number", "author", "created_at"]
    ordering = ["-created_at"]


@admin.register(CardRevision)
class CardRevisionAdmin(SourceRecordAdmin):
    list_display = ["name", "source", "since", "until", "author", "created_at"]
    fields = readonly_fields = [*list_display, "document"]
    search_fields = ["name"]
    ordering = ["-created_at"]


@admin.register(Embedding)
class EmbeddingAdmin(SourceRecordAdmin):
    list_display = ["digest", "source", "embedder", "created_at"]


@admin.register(Topic)
class TopicAdmin(SourceRecordAdmin):
    list_display = ["words", "count", "source"]
    sortable_by = ["count"]


@admin.register(UnplacedWord)
class UnplacedWordAdmin(TopicAdmin):
    list_display = [*TopicAdmin.list_display, "review"]

    @admin.display(description="")
    def review(self, word: UnplacedWord) -> str:
        address = reverse("catalog:review", args=[word.source_id])
        return format_html('<a href="{}">{}</a>', address, _("Make it a synonym"))
