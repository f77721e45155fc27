import fcntl
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from portal.catalog.models import DataVersion
from portal.home import Home
from portal.tenancy.members import all_tenants
from portal.tenancy.scope import tenant_scope

# Any folder of this name in DATA_DIR holds work in progress, which no backup needs.
SCRATCH = "scratch"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For one backup or restore at a time. It lies beside the data files, so that they can be linked."""
    folder = settings.DATA_DIR / SCRATCH
    with (Home(settings.PORTAL_HOME).run / "backup.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        shutil.rmtree(folder, ignore_errors=True)  # Left by one that was killed.
        folder.mkdir(mode=0o700)
        try:
            yield folder
        finally:
            shutil.rmtree(folder)


def missing_files(folder: Path) -> list[Path]:
    """The data files that ready versions name and that `folder`, DATA_DIR or a copy of it, lacks."""
    named: list[Path] = []
    for tenant in all_tenants():
        with tenant_scope(tenant.id):
            for version in DataVersion.objects.filter(status=DataVersion.Status.READY).defer("cards"):
                named += [file for files in version.files().values() for file in files]
    return [file for file in named if not (folder / file.relative_to(settings.DATA_DIR)).is_file()]
