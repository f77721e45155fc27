import re

import pytest
from django.contrib import admin
from django.contrib.admin.utils import label_for_field
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import translation

from portal.tenancy.invitations import invite
from portal.tenancy.models import AuditEvent, Tenant, TenantKey
from portal.tenancy.scope import tenant_scope
from portal.tenancy.tokens import create_token


def own_rows(member):
    with tenant_scope(member.tenant_id):
        return [
            member,
            create_token(member, "script")[0],
            invite(member, "viewer", "", "")[0],
            AuditEvent.objects.first(),
        ]


def test_a_tenants_admin_sees_only_that_tenants_rows(client, tenant_admin, outsider):
    client.force_login(tenant_admin.user)
    for ours, theirs in zip(own_rows(tenant_admin), own_rows(outsider), strict=True):
        name = f"admin:tenancy_{ours._meta.model_name}"
        listing = client.get(reverse(f"{name}_changelist")).text
        assert (str(ours.id) in listing, str(theirs.id) in listing) == (True, False)
        for view, refusal in (("change", 302), ("history", 404)):
            pages = [client.get(reverse(f"{name}_{view}", args=[row.id])) for row in (ours, theirs)]
            assert [page.status_code for page in pages] == [200, refusal]


@pytest.mark.parametrize("path", ["auth/user/", "tenancy/tenant/", "account/emailaddress/", "tenancy/membership/add/"])
def test_users_and_tenants_are_the_operators(client, admin_client, tenant_admin, path):
    client.force_login(tenant_admin.user)
    admin_client.post(reverse("switch_tenant", args=[tenant_admin.tenant_id]))
    assert [each.get(f"/admin/{path}").status_code for each in (admin_client, client)] == [200, 403]


def test_the_operator_sets_up_enters_and_deletes_a_tenant(admin_client):
    north = {"slug": "north", "name": "North", "time_zone": "UTC", "default_planner": "auto"}
    admin_client.post("/admin/tenancy/tenant/add/", north | {"week_start": 0, "fiscal_year_start": 1})
    login = {"username": "first", "password1": "correct horse", "password2": "correct horse"}
    admin_client.post("/admin/auth/user/add/", login)
    tenant, user = Tenant.objects.get(), User.objects.get(username="first")
    admin_client.post("/admin/tenancy/tenant/", {"action": "enter", "_selected_action": tenant.id})
    admin_client.post("/admin/tenancy/membership/add/", {"user": user.id, "role": "admin", "is_active": "on"})
    assert tenant.members.get().user == user
    with tenant_scope(tenant.id):
        assert set(AuditEvent.objects.values_list("action", flat=True)) == {"operator.entered", "admin.added"}
        assert TenantKey.objects.count() == 1
        admin_client.post(f"/admin/tenancy/tenant/{tenant.id}/delete/", {"post": "yes"})
        assert (Tenant.objects.count(), TenantKey.objects.count()) == (0, 0)


@pytest.mark.parametrize("stays", [True, False])
def test_a_member_whom_the_operator_switches_off_loses_their_tokens(admin_client, analyst, stays):
    create_token(analyst, "script")
    admin_client.post(reverse("switch_tenant", args=[analyst.tenant_id]))
    admin_client.post(f"/admin/tenancy/membership/{analyst.id}/change/", {"role": "viewer", "is_active": stays})
    analyst.refresh_from_db()
    assert (analyst.role, analyst.tokens.exists()) == ("viewer", stays)


@pytest.mark.parametrize("model", admin.site._registry, ids=lambda model: model._meta.label)
def test_apps_models_and_columns_have_chinese_names(model):
    model_admin, options = admin.site.get_model_admin(model), model._meta
    with translation.override("zh-hans"):
        names = [options.app_config.verbose_name, options.verbose_name, options.verbose_name_plural]
        if not model.__module__.startswith("allauth"):
            names += [label_for_field(column, model, model_admin) for column in model_admin.list_display]
        assert {str(name) for name in names if re.fullmatch("[ -~]+", str(name))} <= {"id", "ID"}
