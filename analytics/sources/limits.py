"""The stated limits of an import. docs/data-sources.md lists them."""

from django.template.defaultfilters import filesizeformat
from django.utils.translation import gettext as _

from portal.errors import PortalError

GB = 1024**3
MAX_FILES = 200
MAX_UPLOAD_BYTES = 10 * GB
MAX_UNPACKED_WORKBOOK_BYTES = 1 * GB
MAX_JSON_BYTES = GB // 4  # It is parsed whole. JSON Lines are streamed.
# An archive may unpack to this many times its size, or to the smaller allowance whatever its size.
MAX_PACKING, UNPACKING_ALLOWANCE = 100, GB // 4
MAX_SHEET_CELLS = 30_000_000
MAX_COLUMNS = 2_000
MAX_TABLES = 2_000
MAX_ROW_BYTES = 2_000_000


def require_at_most(found: int, limit: int, subject: str) -> None:
    if found > limit:
        _refuse(subject, f"{found:,}", f"{limit:,}")


def require_bytes_at_most(found: int, limit: int, subject: str) -> None:
    if found > limit:
        _refuse(subject, filesizeformat(found), filesizeformat(limit))


def require_columns(count: int, table: str) -> None:
    require_at_most(count, MAX_COLUMNS, _("The number of columns in %(table)s") % {"table": table})


def require_tables(count: int) -> None:
    require_at_most(count, MAX_TABLES, _("The number of tables"))


def _refuse(subject: str, found: str, limit: str) -> None:
    details = {"subject": subject, "found": found, "limit": limit}
    raise PortalError("too_large", _("%(subject)s is %(found)s, over the limit of %(limit)s.") % details)
