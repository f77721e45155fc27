"""The Django admin, open to a tenant's admins for their tenant and to the operator for the one they pick."""

from typing import Any

from django.contrib.auth import REDIRECT_FIELD_NAME
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from unfold.sites import UnfoldAdminSite

from portal.tenancy.middleware import is_tenant_admin

# Who may enter, then data, knowledge, and what is made from them. Any other app follows.
APP_ORDER = ["tenancy", "auth", "catalog", "knowledge", "sessions_store", "reports", "findings", "actions"]
# The theme has no Chinese. Naming its words here keeps them in the portal's catalogue.
THEME_WORDS = (
    _("Apply Filters"),
    _("Dark"),
    _("Light"),
    _("No results found"),
    _("Reset filters"),
    _("Return to site"),
    _("Run"),
    _("Select all rows"),
    _("System"),
    _("This page yielded into no results. Create a new item or reset your filters."),
    _("Type to search"),
)


class PortalAdminSite(UnfoldAdminSite):
    site_header = site_title = "Stateful Analytics"

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and (request.user.is_superuser or is_tenant_admin(request))

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        """Say whose rows these are: the operator and members of several teams can be in any."""
        tenant = getattr(request, "tenant", None)
        return super().each_context(request) | {"site_subheader": tenant.name if tenant else _("No tenant chosen")}

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[dict[str, Any]]:
        places = {label: place for place, label in enumerate(APP_ORDER)}
        apps = super().get_app_list(request, app_label)
        return sorted(apps, key=lambda app: places.get(app["app_label"], len(places)))

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """The portal has one login page, so that its rate limits cannot be sidestepped."""
        if request.user.is_authenticated and not self.has_permission(request):
            raise PermissionDenied(_("The admin is for a team's admins."))
        return redirect_to_login(request.GET.get(REDIRECT_FIELD_NAME) or reverse("admin:index"))
