"""Base classes for the admin pages of tenant-owned models."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.db.models import Model, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin

from portal.editing import EditForm
from portal.tenancy.audit import audit
from portal.tenancy.models import AuditEvent, Membership
from portal.tenancy.scope import active_tenant_id


class EditingAdmin(ModelAdmin):
    """Its forms cannot undo what someone saved while they were open."""

    def get_form(self, request: HttpRequest, obj: Model | None = None, change: bool = False, **options: Any) -> Any:
        form = super().get_form(request, obj, change, **options)
        return form if issubclass(form, EditForm) else type(form)(form.__name__, (EditForm, form), {})


class TenantAdmin(EditingAdmin):
    """For tenant-owned models. Row-level security does the filtering, in lists, filters and choices."""

    def has_module_permission(self, request: HttpRequest) -> bool:
        return active_tenant_id() is not None and self.admin_site.has_permission(request)

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self.has_module_permission(request)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return self.has_module_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self.has_module_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return self.has_module_permission(request)

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        if db_field.related_model is Membership:  # Exempt from row-level security.
            options["queryset"] = Membership.objects.filter(tenant=active_tenant_id()).select_related("user")
        return super().formfield_for_foreignkey(db_field, request, **options)

    # Django's own log is shared by all tenants and stores object names in clear text; ours is neither.
    def log_addition(self, request: HttpRequest, obj: Model, message: Any) -> None:
        self.audit(request, "admin.added", obj)

    def log_change(self, request: HttpRequest, obj: Model, message: Any) -> None:
        self.audit(request, "admin.changed", obj)

    def log_deletions(self, request: HttpRequest, queryset: QuerySet[Any]) -> None:
        for obj in queryset:
            self.audit(request, "admin.deleted", obj)

    def audit(self, request: HttpRequest, action: str, obj: Model) -> None:
        audit(request.user, action, obj)

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        obj = self.get_object(request, unquote(object_id))
        if obj is None or not self.has_view_permission(request, obj):
            raise Http404
        events = AuditEvent.objects.filter(object_id=str(obj.pk)).order_by("-created_at")[:200]
        return self.own_page(request, "admin/audit_history.html", title=_("History"), events=events)

    def own_page(self, request: HttpRequest, template: str, **context: Any) -> HttpResponse:
        frame = self.admin_site.each_context(request) | {"opts": self.opts}
        return TemplateResponse(request, template, frame | context)


class ReadOnlyTenantAdmin(TenantAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class AuditedAdmin(ReadOnlyTenantAdmin):
    """Lists show no content, and do not even load it. Opening a row is audited."""

    content_fields: tuple[str, ...] = ()
    ordering = ["-created_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).defer(*self.content_fields)

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **options: Any) -> HttpResponse:
        response = super().change_view(request, object_id, *args, **options)
        if opened := self.get_object(request, unquote(object_id)):
            self.audit(request, "snapshot.opened", opened)
        return response


def id_column(relation: str, heading: Any) -> Callable[[Model], object]:
    """For a list: the id of a related row, which is not loaded."""
    return admin.display(description=heading)(lambda row: getattr(row, f"{relation}_id"))
