"""Runs one import. A worker claims the version's row, keeps it alive, and publishes it in one transaction."""

import errno
import logging
import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from datetime import timedelta
from pathlib import Path
from uuid import UUID

import duckdb
from django.conf import settings
from django.db import DatabaseError, connection, transaction
from django.db.models import Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from analytics.sources.admission import admit
from analytics.sources.assemble import Contents, Progress, assemble
from analytics.sources.databases.extract import read_extract
from analytics.sources.databases.survey import survey_live
from analytics.sources.demo.simulation import DEFAULT_ROWS, TABLE, cycles_query
from analytics.sources.documents import ImportReport, request_of
from analytics.sources.native_copies import lacking_a_copy, write_copy
from analytics.sources.options import Ambiguous, Options, Question, parse_options
from analytics.sources.scratch import ScratchSpace, open_scratch
from analytics.sources.tables import ReadTable, TableReport
from analytics.sources.uploads import read_uploads, restore
from knowledge.versions import Cards, cards_of, team_calendar
from portal.catalog.models import DataSource, DataVersion
from portal.documents import to_plain
from portal.errors import PortalError
from portal.jobs import Jobs
from portal.tenancy.models import Tenant

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 10
IMPORTS = Jobs(DataVersion, Q(status=DataVersion.Status.IMPORTING), timedelta(seconds=60), "heartbeat_at")
MAX_ATTEMPTS = 3
PROGRESS_SECONDS = 0.5
TABLES, SCRATCH = "tables", "scratch"


def _simulate(version: DataVersion, space: ScratchSpace, progress: Progress) -> Contents:
    current = version.source.current_version
    rows = request_of(version).simulated_rows or (current and cards_of(current).tables[0].row_count) or DEFAULT_ROWS
    now = timezone.localtime(timezone=Tenant.objects.get(id=version.tenant_id).zone)
    progress(0, _("Simulating the production line"))
    table = ReadTable(TABLE, space.write(cycles_query(rows, now)), report=TableReport(_("Simulated data")))
    return assemble(space, [table], Contents(), Options(), progress)


# What makes the contents of a version, for each mode of source.
PRODUCERS: dict[str, Callable[[DataVersion, ScratchSpace, Progress], Contents]] = {
    DataSource.Mode.FILES: read_uploads,
    DataSource.Mode.EXTRACT: read_extract,
    DataSource.Mode.LIVE: survey_live,
    DataSource.Mode.SIMULATED: _simulate,
}


def run_import(version_id: UUID | str) -> None:
    """Safe to call twice: only one caller gets the claim."""
    with transaction.atomic():
        if not IMPORTS.claim(version_id):
            return
        version = DataVersion.objects.select_related("source").get(id=version_id)
    with translation.override(request_of(version).language), _heartbeat(version):
        try:
            _build(version)
        except Ambiguous as error:
            _fail(version, error.message, error.questions)
        except PortalError as error:
            _fail(version, error.message)
        except Exception as error:
            logger.exception("Import %s failed", version.id)
            _fail(version, _explain(error))


def _explain(error: Exception) -> str:
    if isinstance(error, MemoryError | duckdb.OutOfMemoryException):
        return _("The import ran out of memory. Leave out the widest columns, or split the table by its columns.")
    if os.strerror(errno.ENOSPC) in str(error):
        return _("The portal's disk is full. Ask its operator to make room.")
    return _("The import met an unexpected fault, which is in the portal's log.")


def _build(version: DataVersion) -> None:
    if version.attempts > MAX_ATTEMPTS:
        raise PortalError("import_stalled", _("The import was cut off repeatedly. The machine may lack memory."))
    scratch = version.source.folder / SCRATCH
    scratch.mkdir(parents=True, exist_ok=True)
    with open_scratch(scratch) as space:
        produce = restore if request_of(version).restores else PRODUCERS[version.source.mode]
        contents = produce(version, space, _progress(version))
        files = {name: [_keep(version, space, path) for path in paths] for name, paths in contents.files.items()}
        # Now, so that the first questions do not compete with it. Upkeep tries again if it fails.
        with suppress(duckdb.Error, OSError):
            for file in lacking_a_copy(contents.tables, files):
                write_copy(space, file)
    _publish(version, contents, files)


def _keep(version: DataVersion, space: ScratchSpace, path: Path) -> Path:
    """Move a new file out of the scratch folder. An unchanged table shares the earlier version's file."""
    if path.is_relative_to(space.folder):
        folder = version.source.folder / TABLES
        folder.mkdir(exist_ok=True)
        with path.open("rb") as file:
            os.fsync(file.fileno())
        path = path.rename(folder / path.name)
    return path


@transaction.atomic
def _publish(version: DataVersion, contents: Contents, files: dict[str, list[Path]]) -> None:
    source = DataSource.objects.filter(id=version.source_id)
    locked = source.select_for_update(no_key=True).first()  # The source first, as every other writer locks.
    if locked is None or not IMPORTS.still_held(version).select_for_update().values("id"):
        return
    request = request_of(version)
    contents, questions = admit(locked, contents, parse_options(request.options), request.author)
    rows = sum(card.row_count or 0 for card in contents.tables)
    report = ImportReport(contents.reports, (*questions, *contents.offers), rows, marks_quotes=True)
    IMPORTS.still_held(version).update(
        status=DataVersion.Status.READY,
        progress=100,
        step="",
        dialect=contents.dialect,
        cards=to_plain(
            Cards(contents.tables, contents.relationships, team_calendar(Tenant.objects.get(id=version.tenant_id)))
        ),
        table_files={
            name: [str(path.relative_to(settings.DATA_DIR)) for path in files[name]] for name in contents.files
        },
        report=to_plain(report),
    )
    source.update(current_version=version)
    earlier = version.source.versions.filter(number__lt=version.number, superseded_at=None)
    earlier.update(superseded_at=timezone.now())


def _fail(version: DataVersion, message: str, questions: tuple[Question, ...] = ()) -> None:
    report = ImportReport(questions=questions, marks_quotes=True)
    IMPORTS.still_held(version).update(
        status=DataVersion.Status.FAILED, step="", error=message, report=to_plain(report)
    )


def _progress(version: DataVersion) -> Progress:
    due = 0.0

    def record(share: float, step: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + PROGRESS_SECONDS
            if not IMPORTS.still_held(version).update(progress=int(share * 100), step=step[:300]):
                raise PortalError("import_cancelled", _("The import was cancelled."))

    return record


@contextmanager
def _heartbeat(version: DataVersion) -> Iterator[None]:
    finished = threading.Event()

    def beat() -> None:
        while not finished.wait(HEARTBEAT_SECONDS):
            with suppress(DatabaseError):
                IMPORTS.renew(version)
            connection.close()

    thread = threading.Thread(target=copy_context().run, args=[beat], daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
