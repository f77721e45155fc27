"""Archives idle sessions, and replaces each expired one by a template."""

import logging
from collections.abc import Iterable, Iterator
from uuid import UUID

from analytics.reports import library
from analytics.reports.models import Template
from portal.tenancy.models import Tenant
from sessions_store.archive import delete_expired, expired_sessions
from sessions_store.models import Session

BATCH_SIZE = 20

logger = logging.getLogger(__name__)


def expired_batches(tenant: Tenant) -> Iterator[list[str]]:
    # Shuffled, so that a session that kills its worker does not hold back the same others each time.
    ids = list(map(str, expired_sessions(tenant).order_by("?").values_list("id", flat=True)))
    return (ids[start : start + BATCH_SIZE] for start in range(0, len(ids), BATCH_SIZE))


def expire(tenant: Tenant, session_ids: Iterable[UUID | str]) -> tuple[int, int]:
    """Returns how many were deleted, and how many could not be distilled and so are still there."""
    deleted = failed = 0
    for session_id in session_ids:
        try:
            session = expired_sessions(tenant).filter(id=session_id).first()
            deleted += bool(session and _expire(tenant, session))
        except Exception:
            logger.exception("Session %s could not be distilled, so it is kept", session_id)
            failed += 1
    return deleted, failed


def _expire(tenant: Tenant, session: Session) -> bool:
    template = None if session.is_evaluation else library.draft_template(session)

    def leave_template() -> None:
        same = Template.objects.filter(session=session.id, session_version=session.version, owner=session.owner_id)
        if template and not same.exists():
            library.save_template(None, template, session, is_titled=False)

    return delete_expired(tenant, session, leave_template)
