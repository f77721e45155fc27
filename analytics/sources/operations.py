"""What members do to sources. The API, the pages and the admin all call these."""

import shutil
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from django.core.files import File
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import Model, ProtectedError
from django.db.models.deletion import Collector
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics.sources.documents import ImportRequest, request_of
from analytics.sources.options import merge, parse_options
from analytics.sources.tasks import import_version
from analytics.sources.uploads import are_kept, store_uploads
from portal.catalog.models import DataSource, DataVersion
from portal.documents import to_plain
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import Actor, audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role


def create_file_source(
    member: Membership, name: str, files: Sequence[File], options: Mapping[str, Any], *, restricted: bool = False
) -> DataSource:
    require_role(member, Role.ANALYST)
    source = DataSource(name=name, owner=member, restricted=restricted or not member.is_admin)
    request = _upload(source, files, options)
    with transaction.atomic():
        source.save()
        audit(member, "source.created", source, mode=source.mode)
        start_import(source, replace(request, author=str(member)))
    return source


def add_version(actor: Actor, source: DataSource, files: Sequence[File], options: Mapping[str, Any]) -> DataVersion:
    """Import files into a source, or with none, read its database again."""
    if source.mode != DataSource.Mode.FILES and files:
        raise PortalError("not_a_file_source", _("This source does not come from files, so it takes none."))
    request = _upload(source, files, options)
    with transaction.atomic():
        base = _lock_idle(source).current_version
        version = start_import(source, replace(request, base=base.number if base else None, author=str(actor or "")))
        audit(actor, "source.import_started", source, version=version.number)
    return version


@transaction.atomic
def import_again(actor: Actor, source: DataSource, options: Mapping[str, Any]) -> DataVersion:
    """Repeat the latest import, from the same files and the same earlier version, with more options."""
    latest = _lock_idle(source).latest_import()
    request = request_of(latest) if latest else None
    if request is None or not are_kept(source, request):
        raise Conflict("uploads_gone", _("The uploaded files are no longer kept. Upload them again."))
    merged = merge(request.options, options)
    parse_options(merged)
    version = start_import(source, replace(request, options=merged, author=str(actor or "")))
    audit(actor, "source.import_started", source, version=version.number)
    return version


@transaction.atomic
def start_import(source: DataSource, request: ImportRequest, *, enqueue: bool = True) -> DataVersion:
    latest = _lock_idle(source).latest_version()
    version = source.versions.create(
        number=latest.number + 1 if latest else 1, request=to_plain(replace(request, language=get_language() or "en"))
    )
    if enqueue:
        transaction.on_commit(partial(import_version.delay, str(version.tenant_id), str(version.id)))
    return version


@transaction.atomic
def restore_version(actor: Actor, source: DataSource, number: int) -> DataVersion:
    """Make a new version with the tables of an earlier one, so that no version ever changes."""
    if source.mode not in (DataSource.Mode.FILES, DataSource.Mode.EXTRACT):
        raise PortalError("keeps_no_rows", _("This source keeps no earlier rows to go back to."))
    if not _lock_idle(source).versions.filter(number=number, status=DataVersion.Status.READY).exists():
        raise PortalError("unknown_version", _("The source has no ready version %(number)s.") % {"number": number})
    version = start_import(source, ImportRequest(base=number, restores=True, author=str(actor or "")))
    audit(actor, "source.version_restored", source, version=version.number, restores=number)
    return version


@transaction.atomic
def dismiss_import(actor: Actor, source: DataSource) -> None:
    """Stop showing the failures since the version in use or, with none, the questions that it left open."""
    current = _lock_idle(source).current_version
    if current is None:
        raise Conflict("source_not_ready", _("This source has no earlier version. Try again, or delete the source."))
    if not source.versions.filter(number__gt=current.number, dismissed=False).update(dismissed=True):
        source.versions.filter(id=current.id).update(dismissed=True)
    audit(actor, "source.import_dismissed", source)


def cancel_import(actor: Actor, source: DataSource) -> None:
    running = source.versions.filter(status=DataVersion.Status.IMPORTING)
    if not running.update(status=DataVersion.Status.FAILED, step="", error=_("The import was cancelled.")):
        raise Conflict("not_importing", _("No import of this source is running."))
    audit(actor, "source.import_cancelled", source)


def update_source(member: Membership, source: DataSource, *, name: str, restricted: bool) -> None:
    if restricted != source.restricted:
        require_role(member, Role.ADMIN)
    source.name, source.restricted = name, restricted
    source.save(update_fields=["name", "restricted"])
    audit(member, "source.changed", source, restricted=restricted)


@transaction.atomic
def delete_source(actor: Actor, source: DataSource, *, with_dependents: bool = False) -> None:
    """Sessions and reports on the source go with it only if the caller says so."""
    if not with_dependents and (uses := uses_of(source)):
        message = _("The source is in use (%(uses)s). Confirm that these are to be deleted with it.")
        raise Conflict("source_in_use", message % {"uses": uses})
    audit(actor, "source.deleted", source)
    transaction.on_commit(partial(shutil.rmtree, source.folder, ignore_errors=True))
    _delete_with_dependents(source)


def uses_of(source: DataSource) -> str:
    """What pins the source or one of its versions, counted by kind. Empty if nothing does."""
    try:
        Collector(using=DEFAULT_DB_ALIAS).collect([source])
    except ProtectedError as error:
        kinds = Counter(str(row._meta.verbose_name_plural) for row in error.protected_objects)
        return ", ".join(f"{kind}: {count}" for kind, count in sorted(kinds.items()))
    return ""


def _delete_with_dependents(row: Model) -> None:
    try:
        row.delete()
    except ProtectedError as error:
        for dependent in error.protected_objects:
            _delete_with_dependents(dependent)
        row.delete()


def _upload(source: DataSource, files: Sequence[File], options: Mapping[str, Any]) -> ImportRequest:
    removes_tables = parse_options(options).remove
    if source.mode == DataSource.Mode.FILES and not files and not removes_tables:
        raise PortalError("no_files", _("Send one or more files."))
    return ImportRequest(store_uploads(source, files), dict(options))


def _lock_idle(source: DataSource) -> DataSource:
    """Each import builds on the one before it, so a source has one at a time."""
    locked = DataSource.objects.select_for_update(no_key=True).get(id=source.id)
    if locked.versions.filter(status=DataVersion.Status.IMPORTING).exists():
        raise Conflict("import_running", _("This source is being imported. Wait for that, or cancel it."))
    return locked
