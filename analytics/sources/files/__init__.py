"""Reads files, as people save them, into typed Parquet tables."""

import gzip
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path, PurePosixPath
from typing import IO

from django.utils.translation import gettext as _

from analytics.sources import limits
from analytics.sources.files.delimited import read_delimited
from analytics.sources.files.encoding import likely_encodings
from analytics.sources.files.parquet import read_parquet
from analytics.sources.files.records import read_json
from analytics.sources.files.sqlite import read_sqlite
from analytics.sources.files.workbook import read_old_workbook, read_workbook
from analytics.sources.options import Ambiguous, Options, Question
from analytics.sources.scratch import ScratchSpace
from analytics.sources.tables import ReadTable
from portal.errors import PortalError

Reader = Callable[[ScratchSpace, Path, str, Options], list[ReadTable]]

READERS: dict[str, Reader] = {
    **dict.fromkeys((".csv", ".tsv", ".txt"), read_delimited),
    **dict.fromkeys((".xlsx", ".xlsm", ".ods"), read_workbook),
    ".xls": read_old_workbook,
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), read_json),
    ".parquet": read_parquet,
    **dict.fromkeys((".sqlite", ".sqlite3", ".db"), read_sqlite),
}
SUFFIXES = (*READERS, ".gz", ".zip")
_NAMES_IN_UTF8, _ENCRYPTED = 0x800, 0x1  # Flags of a file in a zip archive.


def require_known_kind(name: str) -> None:
    suffix = Path(name).suffix.lower()
    inner = Path(name).with_suffix("").suffix.lower() if suffix == ".gz" else suffix
    if inner not in READERS and suffix != ".zip":
        message = _("%(file)s is not a kind of file that can be imported. Use one of: %(kinds)s.")
        raise PortalError("unknown_file_type", message % {"file": name, "kinds": ", ".join(SUFFIXES)})


def read_file(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    """The tables in the file at `path`, which its user knows as `name`."""
    require_known_kind(name)
    suffix = Path(name).suffix.lower()
    if suffix == ".zip":
        return _read_zip(space, path, name, options)
    if suffix == ".gz":
        with _unpacking(name), gzip.open(path) as packed:
            unpacked = _unpack(space, packed, name, _allowance(path))
        return read_file(space, unpacked, Path(name).stem, options)
    return READERS[suffix](space, path, name, options)


def read_files(space: ScratchSpace, files: Iterable[tuple[Path, str]], options: Options) -> list[ReadTable]:
    """All the questions about them are asked at once."""
    tables: list[ReadTable] = []
    questions: list[Question] = []
    for path, name in files:
        try:
            tables += read_file(space, path, name, options)
        except Ambiguous as error:
            questions += error.questions
        limits.require_tables(len(tables))
    if questions:
        raise Ambiguous(questions)
    return tables


def _read_zip(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    with _unpacking(name), zipfile.ZipFile(path) as archive:
        entries = {entry: _file_name(entry) for entry in archive.infolist() if not entry.is_dir()}
        entries = {entry: title for entry, title in entries.items() if not title.startswith((".", "~$"))}
        wanted = {entry: title for entry, title in entries.items() if _is_wanted(title, options)}
        limits.require_at_most(len(wanted), limits.MAX_FILES, _("The number of files"))
        _require_unpacked(sum(entry.file_size for entry in wanted), _allowance(path), name)
        if any(entry.flag_bits & _ENCRYPTED for entry in wanted):
            message = _("%(file)s is protected by a password. Unpack it, and upload what is in it.")
            raise PortalError("unreadable_file", message % {"file": name})
        files = [(_unpack(space, archive.open(entry), name, entry.file_size), title) for entry, title in wanted.items()]
    if not files:
        raise PortalError("empty_file", _("%(file)s holds no file that can be imported.") % {"file": name})
    tables = read_files(space, files, options)
    if others := [title for entry, title in entries.items() if entry not in wanted]:
        note = _("These files in %(file)s were left out: %(names)s.")
        tables[0].report.notes.append(note % {"file": name, "names": ", ".join(others[:20])})
    return tables


def _file_name(entry: zipfile.ZipInfo) -> str:
    """Windows writes the names in an archive in its own code page, and does not say which."""
    name = entry.filename
    if not (name.isascii() or entry.flag_bits & _NAMES_IN_UTF8):
        written = entry.orig_filename.encode("cp437")
        name = next((written.decode(encoding, "replace") for encoding, _score in likely_encodings(written)), name)
    return PurePosixPath(name.replace("\\", "/")).name


def _is_wanted(name: str, options: Options) -> bool:
    file = Path(name)
    is_prose = file.stem.casefold() in ("readme", "license", "licence", "说明")
    return file.suffix.lower() in READERS and not is_prose and not options.for_table(file.stem).skip


def _allowance(packed: Path) -> int:
    return min(limits.MAX_UPLOAD_BYTES, max(limits.UNPACKING_ALLOWANCE, limits.MAX_PACKING * packed.stat().st_size))


def _require_unpacked(size: int, allowance: int, name: str) -> None:
    limits.require_bytes_at_most(size, allowance, _("The unpacked size of %(file)s") % {"file": name})


def _unpack(space: ScratchSpace, packed: IO[bytes] | BufferedIOBase, name: str, allowance: int) -> Path:
    path = space.new_path("")
    with packed, path.open("wb") as file:
        for block in iter(partial(packed.read, 1 << 22), b""):
            _require_unpacked(file.tell() + len(block), allowance, name)
            file.write(block)
    return path


@contextmanager
def _unpacking(name: str) -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, NotImplementedError):
        raise PortalError("unreadable_file", _("%(file)s is not an archive, or is damaged.") % {"file": name}) from None
