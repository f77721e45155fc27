from pathlib import Path

from django.conf import settings

from portal.catalog.models import DataVersion
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope


def missing_files(folder: Path) -> list[Path]:
    """The data files that ready versions name and that `folder`, DATA_DIR or a copy of it, lacks."""
    named: list[Path] = []
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            for version in DataVersion.objects.filter(status=DataVersion.Status.READY).defer("cards"):
                named += [file for files in version.files().values() for file in files]
    return [file for file in named if not (folder / file.relative_to(settings.DATA_DIR)).is_file()]
