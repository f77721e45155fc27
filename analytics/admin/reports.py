"""Templates, reports and runs in the admin. Their content is read in the portal, under the reader's policy."""

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from analytics.reports.models import Channel, Report, Run, RunRows, Template
from portal.tenancy.admin_base import AuditedAdmin, id_column


class AnalysisAdmin(AuditedAdmin):
    list_select_related = ["owner__user", "source"]
    list_filter = ["shared"]
    search_fields = ["owner__user__username", "source__name"]
    content_fields: tuple[str, ...] = ("title", "recipe", "shared_rows")


@admin.register(Template)
class TemplateAdmin(AnalysisAdmin):
    list_display = ["id", "owner", "source", "shared", "created_at"]
    fields = ["title", "owner", "source", "shared", "session", "data_version", "created_at"]


@admin.register(Report)
class ReportAdmin(AnalysisAdmin):
    content_fields = (*AnalysisAdmin.content_fields, "board")
    list_display = ["id", "owner", "source", "shared", "every", "next_run_at"]
    fields = ["title", "owner", "source", "shared", "every", "at", "weekday", "day", "next_run_at", "created_at"]


@admin.register(Channel)
class ChannelAdmin(AuditedAdmin):
    list_display = ["name", "service", "failed_at", "created_at"]
    exclude = content_fields = ("url", "secret")


@admin.register(Run)
class RunAdmin(AuditedAdmin):
    list_display = ["id", id_column("report", _("report")), "member", "scheduled", "status", "attempts", "created_at"]
    list_filter = ["status", "scheduled"]
    list_select_related = ["member__user"]
    exclude = content_fields = ("record",)


@admin.register(RunRows)
class RunRowsAdmin(AuditedAdmin):
    list_display = ["name", id_column("run", _("report run")), "created_at"]
    exclude = content_fields = ("ipc",)
