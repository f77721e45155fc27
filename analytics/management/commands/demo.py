from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from analytics.sources.demo.simulation import DEFAULT_ROWS, FULL_ROWS
from analytics.sources.demo.source import add_demo
from portal.management.base import PortalCommand
from portal.tenancy.members import active_members
from portal.tenancy.models import Role
from portal.tenancy.scope import tenant_scope

MAX_ROWS = 100 * FULL_ROWS


class Command(PortalCommand):
    help = "Add the simulated demo data to a tenant, or generate it again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--tenant", required=True, metavar="SLUG")
        parser.add_argument("--rows", type=int, default=DEFAULT_ROWS, help=f"{FULL_ROWS} is a full-size plant")

    def handle(self, *args: Any, tenant: str, rows: int, **options: Any) -> None:
        if not 1 <= rows <= MAX_ROWS:
            raise CommandError(f"--rows must be from 1 to {MAX_ROWS}.")
        admins = active_members().filter(tenant=self.tenant_named(tenant), role=Role.ADMIN)
        owner = admins.order_by("created_at").first()
        if owner is None:
            raise CommandError(f"The tenant {tenant!r} has no admin to own the demo. `portal adduser` makes one.")
        with tenant_scope(owner.tenant_id):
            source = add_demo(owner, rows)
        self.stdout.write(f"“{source.name}” is ready, with {rows:,} rows.")
