"""Reads files, as people save them, into typed Parquet tables."""

from collections.abc import Callable
from pathlib import Path

from django.utils.translation import gettext as _

from analytics.sources.files.delimited import read_delimited
from analytics.sources.files.parquet import read_parquet
from analytics.sources.files.sqlite import read_sqlite
from analytics.sources.files.workbook import read_workbook
from analytics.sources.options import Options
from analytics.sources.tables import ReadTable
from analytics.sources.workspace import Workspace
from portal.errors import PortalError

Reader = Callable[[Workspace, Path, str, Options], list[ReadTable]]

READERS: dict[str, Reader] = {
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".txt": read_delimited,
    ".xlsx": read_workbook,
    ".xlsm": read_workbook,
    ".parquet": read_parquet,
    ".sqlite": read_sqlite,
    ".sqlite3": read_sqlite,
    ".db": read_sqlite,
}


def reader_for(name: str) -> Reader:
    try:
        return READERS[Path(name).suffix.lower()]
    except KeyError:
        message = _("%(file)s is not a kind of file that can be imported. Use one of: %(kinds)s.")
        raise PortalError("unknown_file_type", message % {"file": name, "kinds": ", ".join(READERS)}) from None


def read_file(space: Workspace, path: Path, name: str, options: Options) -> list[ReadTable]:
    """The tables in the file at `path`, which its user knows as `name`."""
    return reader_for(name)(space, path, name, options)
