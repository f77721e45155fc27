from importlib import import_module

from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps
from django.utils.translation import gettext_lazy as _


class TenancyConfig(AppConfig):
    name = "portal.tenancy"
    verbose_name = _("Team")
    default = True

    def ready(self) -> None:
        import_module("portal.tenancy.login")  # For its signal receivers.


class PortalAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "portal.tenancy.admin_site.PortalAdminSite"
