from celery import shared_task

from analytics.actions import outbox
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope


@shared_task
def deliver(tenant_id: str, delivery_id: str) -> None:
    with tenant_scope(tenant_id):
        outbox.attempt(delivery_id)


@shared_task
def deliver_due() -> None:
    for tenant in all_tenants():
        if tenant.actions_stamp:
            with tenant_scope(tenant.id):
                for delivery_id in outbox.DELIVERIES.unattended().values_list("id", flat=True):
                    deliver.delay(str(tenant.id), str(delivery_id))
