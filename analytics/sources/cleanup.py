"""Removes the versions that nothing pins, and the files that no version needs."""

import shutil
import time
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from analytics.sources.importing import SCRATCH, TABLES
from analytics.sources.uploads import UPLOADS
from portal.catalog.models import DataSource, DataVersion
from portal.tenancy.scope import current_tenant_id

# Long enough to settle an import's questions, or to read its files in another way.
UPLOADS_KEPT_SECONDS = 2 * 24 * 3600


def remove_unpinned_versions() -> None:
    """Whatever refers to a version with a PROTECT foreign key pins it."""
    cutoff = timezone.now() - timedelta(seconds=settings.PORTAL_VERSION_GRACE_SECONDS)
    for version in DataVersion.objects.filter(superseded_at__lte=cutoff).only("id"):
        with suppress(IntegrityError), transaction.atomic():
            version.delete()


def remove_unused_files() -> None:
    folders = set((settings.DATA_DIR / str(current_tenant_id())).glob("*-*-*-*-*"))
    for source_id in DataSource.objects.values_list("id", flat=True):
        with transaction.atomic():
            # No import can begin while the source is locked, so what is unused stays unused.
            for source in DataSource.objects.select_for_update(no_key=True).filter(id=source_id):
                folders.discard(source.folder)
                if not source.versions.filter(status=DataVersion.Status.IMPORTING).exists():
                    _tidy(source)
    for folder in filter(_is_old, folders):
        shutil.rmtree(folder, ignore_errors=True)


def _tidy(source: DataSource) -> None:
    versions = source.versions.only("table_files", "source")
    used = {path for version in versions for paths in version.files().values() for path in paths}
    for path in {*(source.folder / TABLES).glob("*"), *filter(_is_old, (source.folder / UPLOADS).glob("*"))}:
        table_file = path.with_suffix("").with_suffix(".parquet")  # Its indexes and native copy go with it.
        if used.isdisjoint((path, table_file)):
            path.unlink(missing_ok=True)
    shutil.rmtree(source.folder / SCRATCH, ignore_errors=True)


def _is_old(path: Path) -> bool:
    return path.stat().st_mtime < time.time() - UPLOADS_KEPT_SECONDS
