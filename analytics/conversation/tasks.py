from celery import shared_task

from analytics.conversation.rewording import reword_summary
from portal.tenancy.scope import tenant_scope


@shared_task
def reword(tenant_id: str, session_id: str) -> None:
    with tenant_scope(tenant_id):
        reword_summary(session_id)
