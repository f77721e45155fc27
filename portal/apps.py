from importlib import import_module

from django.apps import AppConfig


class PortalConfig(AppConfig):
    name = "portal"

    def ready(self) -> None:
        # Here and not in the package's `__init__`, so that query workers start without Celery.
        import_module("portal.celery")
