import secrets
from argparse import ArgumentParser
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.db import transaction

from portal.management.base import PortalCommand
from portal.tenancy.audit import audit
from portal.tenancy.members import add_member, create_tenant
from portal.tenancy.models import Role, Tenant
from portal.tenancy.scope import tenant_scope
from portal.tenancy.tokens import issue_token


class Command(PortalCommand):
    help = "Add a user to a tenant, creating either if new. The last line printed is an API token."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--tenant", required=True, metavar="SLUG")
        parser.add_argument("--role", choices=Role.values, default=Role.ANALYST.value)
        parser.add_argument("--email", default="", help="a new user's address, for password resets and OIDC")

    def handle(self, *args: Any, name: str, tenant: str, role: str, email: str, **options: Any) -> None:
        password = secrets.token_urlsafe(12)
        with transaction.atomic():
            _one_at_a_time()
            existing = User.objects.filter(username__iexact=name).first()
            team = Tenant.objects.filter(slug=tenant).first() or create_tenant(tenant)
            member = add_member(team, existing or _create_user(name, email, password), role)
            with tenant_scope(team.id):
                audit(None, "member.added", member, role=role)
                token = issue_token(member, "Command line")
        self.stdout.write(f"{member} is in {team.slug} as {role}.")
        self.stdout.write("Their password is unchanged." if existing else f"Password: {password}")
        self.stdout.write(f"API token:\n{token}")


def _one_at_a_time() -> None:
    """Scripts add several users to a new tenant at once, and only one may create it."""
    with transaction.get_connection().cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtext('adduser'))")


def _create_user(name: str, email: str, password: str) -> User:
    user = User(username=name, email=email.lower())
    user.set_password(password)
    user.full_clean()
    user.save()
    if email:  # The operator vouches for it.
        address = EmailAddress(user=user, email=user.email, verified=True, primary=True)
        if not address.can_set_verified():
            raise CommandError(f"Another user has the address {email}.")
        address.save()
    return user
