"""Deleting a tenant wholly."""

import shutil
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import User
from django.db import connection, transaction
from redis import RedisError

from portal.connections import broker
from portal.tenancy.models import Tenant
from portal.tenancy.scope import tenant_scope
from portal.tenancy.tables import all_tables


def delete_tenant(tenant: Tenant) -> None:
    """Rows, keys, files and cache entries, and the users who belonged to no other tenant."""
    tenant_id = tenant.id
    with transaction.atomic(), tenant_scope(tenant_id), connection.cursor() as cursor:
        users = list(tenant.members.values_list("user", flat=True))
        # Foreign keys are checked at commit, so the order does not matter.
        for table in all_tables():
            if table.tenant_owned:
                cursor.execute(f"DELETE FROM {table.name} WHERE tenant_id = %s", [tenant_id])
        tenant.delete()
        User.objects.filter(id__in=users, memberships=None, is_superuser=False).delete()
        # The admin calls this inside a transaction of its own, which could still fail.
        transaction.on_commit(lambda: _delete_outside_the_database(tenant_id))


def _delete_outside_the_database(tenant_id: UUID) -> None:
    with suppress(FileNotFoundError):
        shutil.rmtree(settings.DATA_DIR / str(tenant_id))
    with suppress(RedisError):  # What stays is encrypted under keys that are gone, and expires.
        for key in broker().scan_iter(f"*{tenant_id}*"):
            broker().delete(key)
