"""What the portal requires of its PostgreSQL, which matters when the operator brings their own."""

import psycopg
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from portal.errors import PortalError
from portal.tenancy.keys import WrongMasterKey, master_of
from portal.tenancy.members import all_tenants
from portal.tenancy.models import TenantKey
from portal.tenancy.scope import tenant_scope

SET_UP = "docs/deployment.md has the SQL that sets up a server."
_FACTS = """
    SELECT rolsuper OR rolbypassrls, EXISTS (SELECT FROM pg_extension WHERE extname = 'vector')
    FROM pg_roles WHERE rolname = current_user
"""


def check_database() -> None:
    try:
        # Not from the pool, which would report a time-out in place of the server's reason.
        with psycopg.connect(**connection.get_connection_params()) as direct:
            [(passes_policies, has_vector)] = direct.execute(_FACTS).fetchall()
    except psycopg.OperationalError as error:
        reason = str(error).splitlines()[0]
        raise PortalError(
            "no_database", f"PostgreSQL does not answer. Start `portal up`, or check DATABASE_URL. ({reason})"
        ) from error
    if passes_policies:
        message = "DATABASE_URL names a role that passes row-level security, so tenants would see each other."
        raise PortalError("privileged_role", f"{message} Use one without SUPERUSER or BYPASSRLS; {SET_UP}")
    if not has_vector:
        raise PortalError("no_pgvector", f"The database lacks the extension `vector`; {SET_UP}")


def check_keys() -> None:
    """A new home over an old database would read nothing, and write what the right home could not read."""
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            try:
                for key in TenantKey.objects.all():
                    master_of(bytes(key.wrapped), tenant.id)
            except WrongMasterKey as error:
                advice = "Set PORTAL_HOME to the home that this database belongs with, or restore a backup."
                raise PortalError("wrong_keys", f"{error} {advice}") from error


def pending_migrations() -> int:
    executor = MigrationExecutor(connection)
    return len(executor.migration_plan(executor.loader.graph.leaf_nodes()))
