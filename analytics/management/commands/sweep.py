from typing import Any

from django.core.management import CommandError

from analytics.reports.sweeping import expire, expired_batches
from portal.management.base import PortalCommand
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope
from sessions_store.archive import archive_idle


class Command(PortalCommand):
    help = "Archive idle sessions now, and replace expired ones by templates."

    def handle(self, *args: Any, **options: Any) -> None:
        archived, outcomes = 0, [(0, 0)]
        for tenant in all_tenants():
            with tenant_scope(tenant.id):
                archived += archive_idle(tenant)
                outcomes += [expire(tenant, batch) for batch in expired_batches(tenant)]
        deleted, failed = map(sum, zip(*outcomes, strict=True))
        self.stdout.write(f"Sessions archived: {archived}. Distilled and deleted: {deleted}.")
        if failed:
            raise CommandError(f"Sessions kept because they could not be distilled: {failed}. Their ids are above.")
