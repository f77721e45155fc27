from argparse import ArgumentParser
from typing import Any

from portal.management.base import PortalCommand
from portal.operations.database import check_keys
from portal.tenancy.members import all_tenants
from portal.tenancy.rotation import rotate_master_key, rotate_tenant_key


class Command(PortalCommand):
    help = "Replace the master key and every tenant's key. The portal can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        only = parser.add_mutually_exclusive_group()
        only.add_argument("--master", action="store_true", help="only the master key, which is quick")
        only.add_argument("--tenant", metavar="SLUG", help="only this tenant's key")

    def handle(self, *args: Any, master: bool, tenant: str | None, **options: Any) -> None:
        check_keys()
        if not tenant:
            rotate_master_key()
            self.stdout.write("The master key has been replaced.")
        if not master:
            for each in [self.tenant_named(tenant)] if tenant else all_tenants():
                self.stdout.write(f"{each.slug}: {rotate_tenant_key(each):,} values are under a new key.")
