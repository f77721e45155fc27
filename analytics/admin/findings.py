"""Findings in the admin. Their content is read, and removed, in the portal, under the reader's policy."""

from django.contrib import admin

from analytics.findings.models import Finding
from portal.tenancy.admin_base import AuditedAdmin


@admin.register(Finding)
class FindingAdmin(AuditedAdmin):
    list_display = ["id", "author", "source", "data_version", "created_at"]
    list_select_related = ["author__user", "source"]
    search_fields = ["author__user__username", "source__name"]
    exclude = content_fields = ("name", "text", "evidence", "ipc")
