"""AES-256-GCM under each tenant's own versioned key, which the master key wraps."""

import os
import struct
from contextlib import suppress
from functools import lru_cache
from uuid import UUID

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from django.apps import apps
from django.conf import settings

from portal.home import Home
from portal.tenancy.scope import current_tenant_id

FORMAT = 1
HEADER = struct.Struct(">BI")  # Format, key version.
NONCE_BYTES = 12


class WrongMasterKey(Exception):
    """The database belongs with another home."""


def new_wrapped_key(tenant_id: UUID) -> bytes:
    return wrap(AESGCM.generate_key(256), tenant_id)


def wrap(key: bytes, tenant_id: UUID) -> bytes:
    return _encrypt(AESGCM(bytes.fromhex(_master_keys()[0])), key, tenant_id.bytes)


def unwrap(wrapped: bytes, tenant_id: UUID) -> bytes:
    return _decrypt(AESGCM(bytes.fromhex(master_of(wrapped, tenant_id))), wrapped, tenant_id.bytes)


def master_of(wrapped: bytes, tenant_id: UUID) -> str:
    for master in _master_keys():
        with suppress(InvalidTag):
            _decrypt(AESGCM(bytes.fromhex(master)), wrapped, tenant_id.bytes)
            return master
    raise WrongMasterKey(f"No master key in {settings.PORTAL_HOME} opens the keys of tenant {tenant_id}.")


def _master_keys() -> list[str]:
    # Read each time, which is seldom, so that running processes follow a rotation.
    return Home(settings.PORTAL_HOME).keys().master_keys


def seal(plain: bytes) -> bytes:
    """Encrypt for the current tenant, with its newest key."""
    tenant_id = current_tenant_id()
    version = _newest_versions.get(tenant_id) or _load_newest_version(tenant_id)
    header = HEADER.pack(FORMAT, version)
    return header + _encrypt(_cipher(tenant_id, version), plain, header + tenant_id.bytes)


def unseal(sealed: bytes) -> bytes:
    tenant_id, header = current_tenant_id(), sealed[: HEADER.size]
    _format, version = HEADER.unpack(header)
    return _decrypt(_cipher(tenant_id, version), sealed[HEADER.size :], header + tenant_id.bytes)


def note_key_version(tenant_id: UUID, version: int) -> None:
    """Every loaded tenant row reports here, so a running process learns of a rotation without a query."""
    _newest_versions[tenant_id] = max(version, _newest_versions.get(tenant_id, 0))


_newest_versions: dict[UUID, int] = {}


def _load_newest_version(tenant_id: UUID) -> int:
    # Just this column, since a migration may encrypt before the tenant's other columns exist.
    version = apps.get_model("tenancy", "Tenant").objects.values_list("key_version", flat=True).get(id=tenant_id)
    note_key_version(tenant_id, version)
    return version


@lru_cache(maxsize=4096)
def _cipher(tenant_id: UUID, version: int) -> AESGCM:
    key = apps.get_model("tenancy", "TenantKey").objects.get(tenant_id=tenant_id, version=version)
    return AESGCM(unwrap(bytes(key.wrapped), tenant_id))


def _encrypt(cipher: AESGCM, plain: bytes, bound_to: bytes) -> bytes:
    nonce = os.urandom(NONCE_BYTES)
    return nonce + cipher.encrypt(nonce, plain, bound_to)


def _decrypt(cipher: AESGCM, sealed: bytes, bound_to: bytes) -> bytes:
    return cipher.decrypt(sealed[:NONCE_BYTES], sealed[NONCE_BYTES:], bound_to)
