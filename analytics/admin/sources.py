from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from analytics.sources.operations import delete_source
from analytics.sources.overview import error_for_manager
from portal.catalog.models import DataSource, DataVersion
from portal.tenancy.admin_base import ReadOnlyTenantAdmin, TenantAdmin


@admin.register(DataSource)
class DataSourceAdmin(TenantAdmin):
    list_display = ["name", "mode", "owner", "restricted", "created_at"]
    list_filter = ["mode", "restricted"]
    list_select_related = ["owner__user"]
    search_fields = ["name"]
    fields = ["name", "owner", "restricted", "mode", "refresh_minutes", "current_version", "knowledge_version"]
    readonly_fields = ["mode", "refresh_minutes", "current_version", "knowledge_version"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # A source begins with its first import, on the sources page.

    def save_model(self, request: HttpRequest, obj: DataSource, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data)  # An import may have finished since the row was read.

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Versions cannot be deleted singly, but they go with their source.
        deleted, counts, _permissions, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, set(), protected

    def delete_model(self, request: HttpRequest, obj: DataSource) -> None:
        delete_source(request.user, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[DataSource]) -> None:
        for source in queryset:
            delete_source(request.user, source)


@admin.register(DataVersion)
class DataVersionAdmin(ReadOnlyTenantAdmin):
    list_display = ["source", "number", "status", "progress", "created_at", "superseded_at"]
    list_filter = ["status"]
    fields = readonly_fields = [*list_display, "failure", "step", "attempts", "dialect"]

    @admin.display(description=_("error"))
    def failure(self, version: DataVersion) -> str:
        return error_for_manager(version.source, version)

    def get_queryset(self, request: HttpRequest) -> QuerySet[DataVersion]:
        return super().get_queryset(request).select_related("source").defer("cards", "request", "report")
