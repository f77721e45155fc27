"""A message that the first release left in the queue finds its task."""

from django.conf import settings

from portal.celery import app

RELEASED = {
    "analytics.actions.tasks": "deliver deliver_due",
    "analytics.demo.tasks": "refresh_demos",
    "analytics.findings.tasks": "embed_findings",
    "analytics.ingest.databases.tasks": "refresh_due_sources",
    "analytics.ingest.tasks": "import_version resume_imports remove_unused_data",
    "analytics.reports.tasks": "sweep sweep_tenant expire_sessions start_due_reports run_report",
    "analytics.reports.wording": "word_template",
    "knowledge.embedding.jobs": "embed_version embed_pending",
    "portal.tenancy.tasks": "forget_expired_access",
}


def test_released_and_scheduled_tasks_are_known_to_a_worker():
    app.loader.import_default_modules()
    released = {f"{module}.{name}" for module, names in RELEASED.items() for name in names.split()}
    scheduled = {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    assert released | scheduled <= set(app.tasks)


def test_imports_have_a_queue_of_their_own():
    assert app.amqp.router.route({}, "analytics.ingest.tasks.import_version")["queue"].name == "imports"
