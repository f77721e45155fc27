"""The backup file: a gzipped tar of a manifest, the keys, a dump of each table, and the data files."""

import gzip
import os
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from portal.documents import from_json, to_json
from portal.errors import PortalError

FORMAT = 1
MANIFEST = "portal-backup.json"


@dataclass(frozen=True)
class Dump:
    """Rows of one table, in the binary form of PostgreSQL's COPY."""

    file: str
    table: str
    columns: str
    rows: int


@dataclass(frozen=True)
class Manifest:
    made_at: datetime
    migrations: tuple[tuple[str, str], ...]
    dumps: tuple[Dump, ...]
    files: int
    format: int = FORMAT

    @property
    def contents(self) -> str:
        return f"{sum(dump.rows for dump in self.dumps):,} rows and {self.files:,} data files"


def pack(folder: Path, manifest: Manifest, target: Path) -> None:
    (folder / MANIFEST).write_bytes(to_json(manifest))
    # Nearly all of it is compressed or encrypted already: gzip is here for its checksum.
    with tarfile.open(target, "w:gz", compresslevel=1, dereference=True) as archive:
        for entry in sorted(folder.iterdir(), key=lambda entry: entry.name != MANIFEST):
            archive.add(entry, entry.name)
    with target.open("rb") as written:
        os.fsync(written.fileno())


def is_backup(file: Path) -> bool:
    try:
        with _reading(file) as archive:
            first = archive.next()
            return first is not None and first.name == MANIFEST
    except PortalError:
        return False


def unpack(file: Path, folder: Path) -> Manifest:
    if not is_backup(file):
        raise PortalError("not_a_backup", f"{file} is missing, or is not a file that `portal backup` wrote.")
    with _reading(file) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            if not (folder / member.name).resolve().is_relative_to(folder.resolve()):
                raise tarfile.TarError(f"{member.name} lies outside it")
            archive.extract(member, folder, set_attrs=False)
        while archive.fileobj.read(1 << 20):  # Gzip compares its checksum at the very end.
            pass
    return from_json(Manifest, (folder / MANIFEST).read_bytes())


@contextmanager
def _reading(file: Path) -> Iterator[tarfile.TarFile]:
    try:
        with tarfile.open(file, "r:gz") as archive:
            yield archive
    except (tarfile.TarError, gzip.BadGzipFile, zlib.error, EOFError, FileNotFoundError) as error:
        raise PortalError("damaged_backup", f"{file} is damaged or incomplete: {error}") from error
