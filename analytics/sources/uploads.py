"""Keeps uploaded files until a worker has read them, and reads them into a version."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import FileSystemStorage
from django.utils.translation import gettext as _

from analytics.sources import limits
from analytics.sources.assemble import READING_SHARE, Contents, Progress, assemble
from analytics.sources.documents import ImportRequest, Upload, request_of
from analytics.sources.files import read_files, require_known_kind
from analytics.sources.options import parse_options
from analytics.sources.scratch import ScratchSpace
from knowledge.versions import cards_of
from portal.catalog.models import DataSource, DataVersion
from portal.errors import PortalError
from portal.tenancy.models import Tenant

UPLOADS = "uploads"


def require_upload_size(size: int) -> None:
    limits.require_bytes_at_most(size, limits.MAX_UPLOAD_BYTES, _("The size of the upload"))


def store_uploads(source: DataSource, files: Sequence[File]) -> tuple[Upload, ...]:
    """Files are stored under names of our own, so that no name of a user's reaches the disk or SQL."""
    limits.require_at_most(len(files), limits.MAX_FILES, _("The number of files"))
    require_upload_size(sum(file.size for file in files))
    names = [Path(file.name or "").name for file in files]
    for name in names:
        require_known_kind(name)
    storage = FileSystemStorage(source.folder, file_permissions_mode=0o600)
    paths = [storage.save(f"{UPLOADS}/{uuid4().hex}", file) for file in files]
    return tuple(map(Upload, names, paths))


def are_kept(source: DataSource, request: ImportRequest) -> bool:
    """Whether all that an import started from is still there, so that it can be run again."""
    has_base = request.base is None or source.versions.filter(number=request.base).exists()
    return has_base and all((source.folder / upload.path).exists() for upload in request.uploads)


def read_uploads(version: DataVersion, space: ScratchSpace, progress: Progress) -> Contents:
    request, source = request_of(version), version.source
    if not are_kept(source, request):
        raise PortalError("uploads_gone", _("The uploaded files are no longer kept. Upload them again."))
    options = parse_options({"time_zone": str(Tenant.objects.get(id=source.tenant_id).zone)} | request.options)
    sizes = [(source.folder / upload.path).stat().st_size for upload in request.uploads]

    def files() -> Iterator[tuple[Path, str]]:
        for done, upload in enumerate(request.uploads):
            share = READING_SHARE * sum(sizes[:done]) / (sum(sizes) or 1)
            progress(share, _("Reading %(name)s") % {"name": upload.name})
            yield source.folder / upload.path, upload.name

    tables = read_files(space, files(), options)
    # An encoding is named for a file, and the tables of a JSON file may have other names.
    named = {name for name, own in options.tables.items() if not own.skip and own.model_fields_set != {"encoding"}}
    if unknown := sorted(named - {table.name for table in tables}):
        message = _("The options name the table %(name)s, but the upload has only: %(tables)s.")
        details = {"name": unknown[0], "tables": ", ".join(table.name for table in tables)}
        raise PortalError("invalid_options", message % details)
    return assemble(space, tables, _base(source, request.base), options, progress)


def restore(version: DataVersion, space: ScratchSpace, progress: Progress) -> Contents:
    request = request_of(version)
    if not are_kept(version.source, request):
        raise PortalError("version_gone", _("That version is no longer kept."))
    return _base(version.source, request.base)


def _base(source: DataSource, number: int | None) -> Contents:
    if number is None:
        return Contents()
    version = source.versions.get(number=number)
    cards = cards_of(version)
    return Contents(cards.tables, cards.relationships, version.files())
