from celery import shared_task


@shared_task(name="analytics.conversation.tasks.reword")
def reword(tenant_id: str, session_id: str) -> None:
    """Version 0.1.0 queued this to reword a summary. One that is still waiting has nothing to do."""
