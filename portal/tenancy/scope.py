"""The tenant whose rows this thread may touch. With none set, tenant-owned tables are empty."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from uuid import UUID

_tenant: ContextVar[UUID | None] = ContextVar("tenant", default=None)


@contextmanager
def tenant_scope(tenant_id: UUID | str | None) -> Iterator[None]:
    token = _tenant.set(None if tenant_id is None else UUID(str(tenant_id)))
    try:
        yield
    finally:
        _tenant.reset(token)


def enter_tenant(tenant_id: UUID) -> None:
    """Set the tenant until the enclosing scope ends, for a request that learns it part-way through."""
    _tenant.set(tenant_id)


def active_tenant_id() -> UUID | None:
    return _tenant.get()


def current_tenant_id() -> UUID:
    tenant_id = _tenant.get()
    if tenant_id is None:
        raise RuntimeError("No tenant is set: wrap this code in tenant_scope().")
    return tenant_id
