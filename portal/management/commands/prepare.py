import secrets
from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import CommandError, call_command

from portal.errors import PortalError
from portal.management.base import PortalCommand
from portal.operations.database import check_database, check_keys, pending_migrations
from portal.operations.health import queue_health
from portal.tenancy.members import add_member, create_tenant
from portal.tenancy.models import Role, Tenant

FIRST_TENANT = "main"


class Command(PortalCommand):
    help = "Check and migrate the database, and create the first login. `portal up` runs this."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--demo", action="store_true", help="give the first login the demo data")
        parser.add_argument("--no-login", action="store_true", help="only check and migrate")

    def handle(self, *args: Any, demo: bool, no_login: bool, **options: Any) -> None:
        check_database()
        if pending_migrations():
            call_command("migrate", verbosity=0, interactive=False)
        check_keys()
        if no_login:
            return
        if not queue_health()["redis"]:
            raise PortalError(
                "no_redis", "Redis does not answer. Check REDIS_URL, or unset it to use the embedded one."
            )
        # The password is set last, so a first run that was interrupted is finished by the next.
        if not User.objects.filter(is_superuser=True).exclude(password="").exists():
            operator = _first_operator()
            if demo:
                self._add_demo()
            self._give_password(operator)

    def _add_demo(self) -> None:
        self.stdout.write("Generating the demo data")
        self.stdout.flush()
        try:
            call_command("demo", "--tenant", FIRST_TENANT, stdout=self.stdout)
        except (CommandError, PortalError) as error:
            self.stderr.write(f"No demo: {error}\n`portal demo --tenant {FIRST_TENANT}` tries again.")

    def _give_password(self, operator: User) -> None:
        password = secrets.token_urlsafe(12)
        operator.set_password(password)
        operator.save()
        self.stdout.write(
            f"\n    Username: {operator.username}\n    Password: {password}\n\n"
            f"This is shown once. `portal changepassword {operator.username}` sets another."
        )


def _first_operator() -> User:
    operator = User.objects.filter(is_superuser=True).first()
    if operator is None:
        taken = User.objects.filter(username__iexact="admin").exists()
        name = f"admin-{secrets.token_hex(2)}" if taken else "admin"
        operator = User.objects.create(username=name, is_superuser=True, is_staff=True)
    tenant = Tenant.objects.filter(slug=FIRST_TENANT).first() or create_tenant(FIRST_TENANT, "My team")
    add_member(tenant, operator, Role.ADMIN)
    return operator
