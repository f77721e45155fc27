from celery import shared_task

from analytics.reports import scheduling, sweeping
from portal.tenancy.members import all_tenants
from portal.tenancy.models import Tenant
from portal.tenancy.scope import tenant_scope
from sessions_store.archive import archive_idle


@shared_task
def sweep() -> None:
    for tenant in all_tenants():
        sweep_tenant.delay(str(tenant.id))


@shared_task
def sweep_tenant(tenant_id: str) -> None:
    for tenant in Tenant.objects.filter(id=tenant_id):
        with tenant_scope(tenant_id):
            archive_idle(tenant)
            for batch in sweeping.expired_batches(tenant):
                expire_sessions.delay(tenant_id, batch)


@shared_task
def expire_sessions(tenant_id: str, session_ids: list[str]) -> None:
    for tenant in Tenant.objects.filter(id=tenant_id):
        with tenant_scope(tenant_id):
            sweeping.expire(tenant, session_ids)


@shared_task
def start_due_reports() -> None:
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            scheduling.add_due_runs()
            for run_id in scheduling.RUNS.unattended().values_list("id", flat=True):
                run_report.delay(str(tenant.id), str(run_id))
            for run_id in scheduling.mails_due().values_list("id", flat=True):
                mail_again.delay(str(tenant.id), str(run_id))


@shared_task
def run_report(tenant_id: str, run_id: str) -> None:
    with tenant_scope(tenant_id):
        scheduling.carry_out(run_id)


@shared_task
def mail_again(tenant_id: str, run_id: str) -> None:
    with tenant_scope(tenant_id):
        scheduling.mail_again(run_id)
