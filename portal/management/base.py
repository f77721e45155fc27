from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from portal.errors import PortalError
from portal.tenancy.models import Tenant


class PortalCommand(BaseCommand):
    """Reports the operator's mistakes as one line, with no traceback."""

    # The checks import every view, which takes longer than most commands do.
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except PortalError as error:
            raise CommandError(error.message) from error
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error

    def tenant_named(self, slug: str) -> Tenant:
        if tenant := Tenant.objects.filter(slug=slug).first():
            return tenant
        known = ", ".join(Tenant.objects.order_by("slug").values_list("slug", flat=True)[:20])
        raise CommandError(f"No tenant is called {slug!r}. There are: {known or 'none'}.")
