"""Tenants and users are the operator's. A tenant's admins read here, and make changes on the team pages."""

from typing import Any

from allauth.socialaccount.models import SocialApp, SocialToken
from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _
from unfold import forms

from portal.tenancy.admin_base import EditingAdmin, ReadOnlyTenantAdmin
from portal.tenancy.erasure import delete_tenant
from portal.tenancy.members import give_first_key
from portal.tenancy.middleware import switch_tenant
from portal.tenancy.models import (
    ApiToken,
    AuditEvent,
    Invitation,
    Membership,
    ModelEndpoint,
    Tenant,
    TenantKey,
    TokenUse,
)
from portal.tenancy.scope import active_tenant_id, current_tenant_id

# Roles decide what a member may do, so Django's groups and permissions would only mislead.
admin.site.unregister([Group, User])
admin.site.unregister([SocialApp, SocialToken])  # The provider is a setting, and its tokens are not kept.


class OperatorOnly(EditingAdmin):
    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_view_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.is_superuser

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    has_change_permission = has_delete_permission = has_view_permission


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, OperatorOnly):  # type: ignore[misc]
    form = forms.UserChangeForm
    add_form = forms.UserCreationForm
    change_password_form = forms.AdminPasswordChangeForm
    fieldsets = [(None, {"fields": ["username", "password", "email", "is_active", "is_superuser"]})]
    list_display = ["username", "email", "is_active", "is_superuser", "last_login"]
    list_filter = ["is_active", "is_superuser"]


@admin.register(Tenant)
class TenantsAdmin(OperatorOnly):
    list_display = ["name", "slug", "time_zone", "monthly_token_cap", "created_at"]
    search_fields = ["name", "slug"]
    actions = ["enter"]

    @admin.action(description=_("Work in the selected tenant"))
    def enter(self, request: HttpRequest, queryset: QuerySet[Tenant]) -> HttpResponse:
        switch_tenant(request, queryset[0].id)
        return redirect("admin:index")

    def save_model(self, request: HttpRequest, obj: Tenant, form: Any, change: bool) -> None:
        obj.save(update_fields=form.changed_data if change else None)
        if not change:
            give_first_key(obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        warning = _("%(name)s, with all its members, sources, sessions, files and keys")
        return [warning % {"name": tenant} for tenant in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: Tenant) -> None:
        delete_tenant(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Tenant]) -> None:
        for tenant in queryset:
            delete_tenant(tenant)


class ExemptAdmin(ReadOnlyTenantAdmin):
    """For the tables that are read before a tenant is known, and so have no row-level security."""

    tenant_field = "tenant"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(**{self.tenant_field: active_tenant_id()})


@admin.register(Membership)
class MembershipAdmin(ExemptAdmin):
    """The operator can also add and change members here, such as a new tenant's first admin."""

    fields = list_display = ["user", "role", "is_active"]
    list_filter = ["role", "is_active"]
    list_select_related = ["user"]
    search_fields = ["user__username"]
    ordering = ["user__username"]

    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return request.user.is_superuser and self.has_module_permission(request)

    has_change_permission = has_add_permission

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        return ["user"] if obj else []

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **options: Any) -> Any:
        newcomers = User.objects.exclude(memberships__tenant=active_tenant_id()).order_by("username")
        return super().formfield_for_foreignkey(db_field, request, queryset=newcomers, **options)

    def save_model(self, request: HttpRequest, obj: Membership, form: Any, change: bool) -> None:
        obj.tenant_id = current_tenant_id()
        obj.save()
        if not obj.is_active:  # Or they would work again if this person is ever invited back.
            obj.tokens.all().delete()
        if not (obj.is_active and obj.is_admin):
            obj.invitations.all().delete()


@admin.register(ApiToken)
class ApiTokenAdmin(ExemptAdmin):
    tenant_field = "member__tenant"
    fields = list_display = ["name", "member", "read_only", "expires_at", "last_used_at", "created_at"]
    list_select_related = ["member__user"]


@admin.register(Invitation)
class InvitationAdmin(ExemptAdmin):
    fields = list_display = ["role", "email", "invited_by", "expires_at"]
    list_select_related = ["invited_by__user"]


@admin.register(TenantKey)
class TenantKeyAdmin(ReadOnlyTenantAdmin):
    fields = list_display = ["version", "created_at"]


@admin.register(ModelEndpoint)
class ModelEndpointAdmin(ReadOnlyTenantAdmin):
    fields = list_display = ["model", "base_url"]


@admin.register(TokenUse)
class TokenUseAdmin(ReadOnlyTenantAdmin):
    fields = list_display = ["month", "model_calls", "prompt_tokens", "completion_tokens"]
    ordering = ["-month"]


@admin.register(AuditEvent)
class AuditEventAdmin(ReadOnlyTenantAdmin):
    list_display = ["created_at", "actor", "action", "object_type", "object_id"]
    fields = [*list_display, "details"]
    list_filter = ["action"]
    search_fields = ["actor", "object_id"]
    ordering = ["-created_at"]
