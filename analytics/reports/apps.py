from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_save
from django.utils.translation import gettext_lazy as _


class ReportsConfig(AppConfig):
    name = "analytics.reports"
    verbose_name = _("Reports")

    def ready(self) -> None:
        post_save.connect(_follow_time_zone, sender="tenancy.Tenant")


def _follow_time_zone(**signal: Any) -> None:
    from analytics.reports.operations import follow_time_zone  # Not at start-up, as it brings in the engines.

    follow_time_zone(**signal)
