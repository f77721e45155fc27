"""The XML of a workbook, written a batch of rows at a time.

The libraries keep every cell in memory, or in a temporary file in clear text, and take several times as long.
A cell here is what follows its address in the XML.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from enum import IntEnum
from itertools import chain, count, product
from string import ascii_uppercase
from xml.sax.saxutils import escape, quoteattr

import pyarrow as pa
import pyarrow.compute as pc

from analytics.results.cell_texts import as_bytes, concatenated, only

MAX_ROWS, MAX_COLUMNS, MAX_CHARACTERS, MAX_DIGITS, MAX_SHEET_NAME = 1_048_576, 16_384, 32_767, 15, 31
MEDIA_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
BLANK_CELL = "/>"

_DAY_ZERO, _DAY = datetime(1899, 12, 30), timedelta(days=1)
_FIRST_TRUE_DAY = datetime(1900, 3, 1)  # Excel counts a 29 February 1900.
# What XML cannot hold, and the start of any text that looks like Excel's way of writing that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATED = f"{_SCHEMAS}/officeDocument/2006/relationships"


class Style(IntEnum):
    PLAIN = 0
    HEADING = 1
    QUOTED = 2  # Stays text even when the cell is edited.
    DAY = 3
    MOMENT = 4
    WHOLE = 5
    MONEY = 6


_STYLES = f"""<styleSheet xmlns="{_MAIN}">
<numFmts count="2">
<numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/>
</numFmts>
<fonts count="2">
<font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
</fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="{len(Style)}">
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="0" fontId="1" fillId="0" borderId="0" xfId="0" quotePrefix="1" applyFont="1"/>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" quotePrefix="1"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="165" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="3" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="4" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>
</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>"""


def text_cell(text: str, style: Style) -> str:
    written = escape(_UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text))
    return f' s="{style:d}" t="inlineStr"><is><t xml:space="preserve">{written}</t></is></c>'


def number_cell(number: float, style: Style) -> str:
    return f' s="{style:d}"><v>{number}</v></c>' if style else f"><v>{number}</v></c>"


def number_cells(numbers: pa.Array, style: Style) -> pa.Array:
    opening, closing = number_cell(0.5, style).split("0.5")
    return concatenated(opening, numbers, closing)


def boolean_cell(value: bool) -> str:
    return f' t="b"><v>{value:d}</v></c>'


def days_of(iso_moment: str) -> float | None:
    """Excel's number for a local time, if it has one."""
    with suppress(ValueError):  # Infinity, or a year past 9999.
        moment = datetime.fromisoformat(iso_moment).replace(tzinfo=None)
        return (moment - _DAY_ZERO) / _DAY if moment >= _FIRST_TRUE_DAY else None
    return None


def days_of_each(moments: pa.Array) -> pa.Array:
    """The same for dates and times without a zone, and null for all others."""
    if moments.type not in (pa.date32(), pa.timestamp("us")):
        return pa.nulls(len(moments), pa.float64())
    first, last = (pa.scalar(day).cast(moments.type) for day in (_FIRST_TRUE_DAY, datetime(9999, 12, 31)))
    known = pc.and_(pc.greater_equal(moments, first), pc.less(moments, last))
    since = pc.microseconds_between(pa.scalar(_DAY_ZERO), only(moments, known).cast(pa.timestamp("us")))
    return pc.divide(since.cast(pa.float64(), safe=False), _DAY // timedelta(microseconds=1))


def sheet_path(number: int) -> str:
    return f"xl/worksheets/sheet{number}.xml"


def sheet(width: int, batches: Iterable[Sequence[pa.Array]]) -> Iterator[bytes]:
    """Each batch is a list of columns of cells. The first row stays in view."""
    yield (
        f'{_DECLARATION}<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        f'<cols><col min="1" max="{width}" width="20" customWidth="1"/></cols><sheetData>'
    ).encode()
    names = ("".join(name) for length in count(1) for name in product(ascii_uppercase, repeat=length))
    letters, written = [next(names) for _column in range(width)], 0
    for columns in batches:
        rows = pa.arange(written + 1, written + 1 + len(columns[0])).cast(pa.string())
        cells = ((f'<c r="{letter}', rows, '"', column) for letter, column in zip(letters, columns, strict=True))
        yield as_bytes(concatenated('<row r="', rows, '">', *chain.from_iterable(cells), "</row>"))
        written += len(rows)
    yield b"</sheetData></worksheet>"


def frame(sheet_names: Sequence[str]) -> dict[str, str]:
    """Every file of the workbook but its sheets, by its path."""
    numbered = list(enumerate(sheet_names, 1))
    inner = {sheet_path(number): "worksheet" for number, _name in numbered} | {"xl/styles.xml": "styles"}
    types = "".join(
        f'<Override PartName="/{path}" ContentType="{MEDIA_TYPES}.{kind}+xml"/>'
        for path, kind in {"xl/workbook.xml": "sheet.main", **inner}.items()
    )
    sheets = "".join(f'<sheet name={quoteattr(name)} sheetId="{n}" r:id="rId{n}"/>' for n, name in numbered)
    files = {
        "[Content_Types].xml": (
            f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
            '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
            f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>'
        ),
        "_rels/.rels": _relationships({"xl/workbook.xml": "officeDocument"}),
        "xl/_rels/workbook.xml.rels": _relationships({path.removeprefix("xl/"): kind for path, kind in inner.items()}),
        "xl/workbook.xml": (
            f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATED}">'
            f"<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets></workbook>"
        ),
        "xl/styles.xml": _STYLES,
    }
    return {path: _DECLARATION + text for path, text in files.items()}


def _relationships(kinds: dict[str, str]) -> str:
    listed = "".join(
        f'<Relationship Id="rId{number}" Type="{_RELATED}/{kind}" Target="{path}"/>'
        for number, (path, kind) in enumerate(kinds.items(), 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'
