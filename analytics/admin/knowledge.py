"""Rules, cards, grants and feedback. The list of rules holds current revisions, and saving one adds another."""

from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold import widgets
from unfold.decorators import action

from analytics.curation import feedback, grants, teaching
from analytics.curation.forms import KIND_LABELS, QuestionForm, RuleForm
from analytics.curation.trial import try_question
from knowledge.models import (
    CardRevision,
    Embedding,
    Feedback,
    KnowledgeVersion,
    RuleRevision,
    Topic,
    Understanding,
    UnplacedWord,
)
from knowledge.versions import current_dictionary, rule_history
from portal.catalog.models import DataSource, SourceGrant
from portal.errors import PortalError
from portal.tenancy.admin_base import ReadOnlyTenantAdmin, TenantAdmin
from portal.tenancy.audit import Actor


def restyle(fields: Iterable[forms.Field]) -> None:
    """The admin's theme styles only the widgets of model fields."""
    for field in fields:
        if isinstance(field.widget, forms.Select):
            field.widget = widgets.UnfoldAdminSelectWidget(choices=field.widget.choices)
        elif isinstance(field.widget, forms.Textarea):
            field.widget = widgets.UnfoldAdminTextareaWidget(field.widget.attrs)
        elif isinstance(field.widget, forms.TextInput):
            field.widget = widgets.UnfoldAdminTextInputWidget(field.widget.attrs)


class RuleAdminForm(RuleForm, forms.ModelForm):
    def __init__(self, *args: Any, instance: RuleRevision | None = None, **options: Any) -> None:
        super().__init__(*args, instance=instance, rule=instance.rule if instance else None, **options)
        restyle(self.fields[name] for name in RuleForm.base_fields)
        self.fields["source"].disabled = instance is not None


class TrialForm(QuestionForm):
    source = forms.ModelChoiceField(
        DataSource.objects.exclude(current_version=None), label=_("Source"), empty_label=None
    )

    def __init__(self, data: Any) -> None:
        super().__init__(data)
        restyle(self.fields.values())


@admin.register(RuleRevision)
class RuleAdmin(TenantAdmin):
    form = RuleAdminForm
    fields = ["source", *RuleForm.base_fields]
    list_display = ["name", "kind_of_rule", "definition", "source", "author", "created_at"]
    list_filter = ["source"]
    search_fields = ["name"]
    ordering = ["name"]
    actions_list = ["try_a_question"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[RuleRevision]:
        return super().get_queryset(request).filter(until=None).select_related("source")

    def get_object(self, request: HttpRequest, object_id: str, from_field: str | None = None) -> RuleRevision | None:
        """An older tab names an older revision, and means the rule."""
        try:
            opened = RuleRevision.objects.get(id=object_id)
        except (RuleRevision.DoesNotExist, ValidationError):
            return None
        last = rule_history(opened.source, opened.name)[0]
        return last if last.until is None or "kind" in request.POST else None

    @admin.display(description=_("Kind"))
    def kind_of_rule(self, revision: RuleRevision) -> str:
        return str(KIND_LABELS[revision.rule.kind])

    @admin.display(description=_("Definition"))
    def definition(self, revision: RuleRevision) -> str:
        return (revision.rule.sql or revision.rule.text)[:120]

    def save_model(self, request: HttpRequest, obj: RuleRevision, form: RuleAdminForm, change: bool) -> None:
        for warning in teaching.teach(request.user, obj.source, form.as_edit()).warnings:
            messages.warning(request, warning)
        obj.pk = rule_history(obj.source, obj.name)[0].pk

    def delete_model(self, request: HttpRequest, obj: RuleRevision) -> None:
        teaching.remove_rule(request.user, obj.source, obj.name)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[RuleRevision]) -> None:
        for revision in queryset:
            self.delete_model(request, revision)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        current = self.get_object(request, object_id)
        if current is None:
            raise Http404
        revisions = rule_history(current.source, current.name)
        return self.own_page(request, "admin/rule_history.html", title=current.name, revisions=revisions)

    @action(description=_("Try a question"), url_path="try", permissions=["view"])
    def try_a_question(self, request: HttpRequest) -> HttpResponse:
        form, trial = TrialForm(request.POST or None), None
        if form.is_valid():
            source = form.cleaned_data["source"]
            trial = try_question(source, current_dictionary(source), form.cleaned_data["question"])
        return self.own_page(request, "admin/try_question.html", title=_("Try a question"), form=form, trial=trial)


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


@admin.register(Understanding)
class UnderstandingAdmin(ReadOnlyTenantAdmin):
    list_display = ["data_version", "since", "created_at"]
    list_select_related = ["data_version__source"]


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
        address = reverse("knowledge:review", args=[word.source_id])
        return format_html('<a href="{}">{}</a>', address, _("Make it a synonym"))
