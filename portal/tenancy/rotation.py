"""Replacing keys while the portal runs. Each step can be interrupted and run again."""

import secrets
from dataclasses import replace

from django.apps import apps
from django.conf import settings
from django.db import connection, transaction

from portal.home import Home
from portal.tenancy import keys
from portal.tenancy.audit import audit
from portal.tenancy.fields import EncryptedField
from portal.tenancy.members import all_tenants
from portal.tenancy.models import Tenant, TenantKey
from portal.tenancy.scope import tenant_scope

# A row can hold a result of 64 MB.
BATCH_ROWS = 8


def rotate_master_key() -> None:
    home = Home(settings.PORTAL_HOME)
    with transaction.atomic(), connection.cursor() as cursor:
        # Keeps out new tenants and other rotations, which would wrap under the outgoing key.
        cursor.execute(f"LOCK TABLE {Tenant._meta.db_table} IN SHARE ROW EXCLUSIVE MODE")
        # The outgoing key is kept until the next rotation, for readers who began before this commit.
        outgoing = _masters_in_use()
        home.save_keys(replace(home.keys(), master_keys=[secrets.token_hex(32), *outgoing]))
        for tenant in all_tenants():
            with tenant_scope(tenant.id):
                for key in TenantKey.objects.all():
                    key.wrapped = keys.wrap(keys.unwrap(bytes(key.wrapped), tenant.id), tenant.id)
                    key.save(update_fields=["wrapped"])


def _masters_in_use() -> set[str]:
    used: set[str] = set()
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            used |= {keys.master_of(bytes(key.wrapped), tenant.id) for key in TenantKey.objects.all()}
    return used


def rotate_tenant_key(tenant: Tenant) -> int:
    """Give the tenant a new key, and encrypt its stored values again. Returns how many there were."""
    with tenant_scope(tenant.id):
        with transaction.atomic():
            tenant = Tenant.objects.select_for_update(no_key=True).get(id=tenant.id)
            tenant.key_version += 1
            tenant.save(update_fields=["key_version"])
            TenantKey.objects.create(version=tenant.key_version, wrapped=keys.new_wrapped_key(tenant.id))
            audit(None, "key.rotated", version=tenant.key_version)
        keys.note_key_version(tenant.id, tenant.key_version)
        return sum(
            _encrypt_again(field)
            for model in apps.get_models()
            for field in model._meta.local_fields
            if isinstance(field, EncryptedField) and not model._meta.proxy
        )


def _encrypt_again(field: EncryptedField) -> int:
    table, column = map(connection.ops.quote_name, (field.model._meta.db_table, str(field.column)))
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT id FROM {table} WHERE {column} IS NOT NULL")
        ids = [row[0] for row in cursor.fetchall()]
        for start in range(0, len(ids), BATCH_ROWS):
            with transaction.atomic():
                cursor.execute(
                    f"SELECT id, {column} FROM {table} WHERE id = ANY(%s) AND {column} IS NOT NULL FOR NO KEY UPDATE",
                    [ids[start : start + BATCH_ROWS]],
                )
                for row_id, sealed in cursor.fetchall():
                    resealed = field.seal(field.unseal(bytes(sealed)))
                    cursor.execute(f"UPDATE {table} SET {column} = %s WHERE id = %s", [resealed, row_id])
    return len(ids)
