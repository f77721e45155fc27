"""The first rows of a table. They pass the same check, policy and engine as any question."""

import pyarrow as pa
from django.http import Http404
from django.utils import timezone
from sqlglot import exp

from analytics import engines, sql
from analytics.engines.binding import engine_for, watermarks_of
from knowledge.permissions import policy_for
from knowledge.versions import current_dictionary, ready_version_id
from portal.catalog.models import DataSource
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role

PREVIEW_ROWS = 10


def preview(member: Membership, source: DataSource, table: str) -> pa.Table:
    require_role(member, Role.ANALYST)
    version_id, dictionary = ready_version_id(source), current_dictionary(source)
    card = dictionary.table(table)
    if card is None:
        raise Http404
    now = timezone.localtime(timezone=member.tenant.zone)
    scope = sql.Scope(dictionary, now, policy_for(member, source), watermarks=watermarks_of(version_id))
    select = exp.select("*").from_(exp.table_(card.name, quoted=True)).limit(PREVIEW_ROWS)
    query = sql.check(select.sql(dictionary.dialect), scope)
    no_results: dict[str, bytes] = {}
    output = engine_for(source, version_id).run(query, no_results.__getitem__, tenant_id=member.tenant_id)
    return engines.rows.read_ipc(output.ipc)
