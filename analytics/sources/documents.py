"""The documents that a data version stores."""

from dataclasses import dataclass, field
from typing import Any

from analytics.sources.options import Question
from analytics.sources.tables import TableReport
from portal.catalog.models import DataVersion
from portal.documents import Document, from_plain


@dataclass(frozen=True)
class Upload:
    name: str
    path: str  # Under the source's folder.


@dataclass(frozen=True)
class ImportRequest(Document):
    uploads: tuple[Upload, ...] = ()
    options: dict[str, Any] = field(default_factory=dict)
    base: int | None = None  # The number of the version that this one changes.
    restores: bool = False  # It changes nothing, and so makes that version current again.
    simulated_rows: int | None = None
    language: str = "en"
    author: str = ""
    format: int = 1


@dataclass(frozen=True)
class ImportReport(Document):
    tables: tuple[TableReport, ...] = ()
    questions: tuple[Question, ...] = ()
    row_count: int | None = None  # Of all the version's tables.
    marks_quotes: bool = False  # Otherwise any part of its texts, or of the version's error, may quote the data.
    format: int = 1


def request_of(version: DataVersion) -> ImportRequest:
    return from_plain(ImportRequest, version.request)


def report_of(version: DataVersion) -> ImportReport:
    return from_plain(ImportReport, version.report)
