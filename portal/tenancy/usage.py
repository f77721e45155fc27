"""A tenant's use of the chat model, month by month."""

import uuid
from datetime import date

from django.db import connection
from django.utils import timezone

from portal.queries import NO_FLUSH, write
from portal.tenancy.models import Tenant, TokenUse

_ADD = f"""
    INSERT INTO {TokenUse._meta.db_table} AS used
        (id, tenant_id, created_at, month, model_calls, prompt_tokens, completion_tokens)
    VALUES (%s, %s, now(), %s, %s, %s, %s)
    ON CONFLICT (tenant_id, month) DO UPDATE SET
        model_calls = used.model_calls + excluded.model_calls,
        prompt_tokens = used.prompt_tokens + excluded.prompt_tokens,
        completion_tokens = used.completion_tokens + excluded.completion_tokens
"""


def this_month(tenant: Tenant) -> date:
    return timezone.localdate(timezone=tenant.zone).replace(day=1)


def record_use(tenant: Tenant, model_calls: int, prompt_tokens: int, completion_tokens: int) -> None:
    """It reaches the disk with the commit of the work that made the call, so the team's row is not held meanwhile."""
    sql = _ADD if connection.in_atomic_block else f"{_ADD} RETURNING {NO_FLUSH}"
    write(sql, [uuid.uuid4(), tenant.id, this_month(tenant), model_calls, prompt_tokens, completion_tokens])


def cap_reached(tenant: Tenant) -> bool:
    if tenant.monthly_token_cap is None:
        return False
    use = TokenUse.objects.filter(month=this_month(tenant)).first()
    return (use.tokens if use else 0) >= tenant.monthly_token_cap
