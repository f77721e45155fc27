import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from portal.management.base import PortalCommand
from portal.tenancy.erasure import delete_tenant


class Command(PortalCommand):
    help = "Delete a tenant's rows, keys and files, and the users who belong to no other. It cannot be undone."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--yes", action="store_true", help="do not ask")

    def handle(self, *args: Any, slug: str, yes: bool, **options: Any) -> None:
        tenant = self.tenant_named(slug)
        question = f"This deletes all that {tenant} owns, for good. Type {slug} to go on: "
        if not (yes or (sys.stdin.isatty() and input(question) == slug)):
            raise CommandError("Nothing was deleted. Type the slug when asked, or pass --yes.")
        delete_tenant(tenant)
        self.stdout.write(f"{slug} has been deleted. Earlier backups still hold it.")
