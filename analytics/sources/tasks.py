from celery import shared_task

from analytics.sources import cleanup, upkeep
from analytics.sources.importing import IMPORTS, run_import
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope


@shared_task(name="analytics.ingest.tasks.import_version")
def import_version(tenant_id: str, version_id: str) -> None:
    with tenant_scope(tenant_id):
        run_import(version_id)
        upkeep.complete_version(version_id)


@shared_task
def complete_sources() -> None:
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            upkeep.complete_sources()


@shared_task(name="analytics.ingest.tasks.resume_imports")
def resume_imports() -> None:
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            for version_id in IMPORTS.unattended().values_list("id", flat=True):
                import_version.delay(str(tenant.id), str(version_id))


@shared_task(name="analytics.ingest.tasks.remove_unused_data")
def remove_unused_data() -> None:
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            cleanup.remove_unpinned_versions()
            cleanup.remove_unused_files()
