from celery import shared_task

from analytics.demo.source import refresh_aged_demos
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope


@shared_task
def refresh_demos() -> None:
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            refresh_aged_demos()
