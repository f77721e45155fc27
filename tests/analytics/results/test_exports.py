import csv
import io
import zipfile
from datetime import date, datetime
from decimal import Decimal

import duckdb
import pyarrow as pa
import pytest
from python_calamine import CalamineWorkbook

from analytics.engines.rows import json_column
from analytics.results import exports, xlsx
from portal.errors import PortalError
from sessions_store.ipc import to_ipc
from sessions_store.rows import StoredRows

FORMULAS = ["=1+1", "+cmd|' /C calc'!A0", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1+1"]


def export(tables, title, file_format):
    return exports.export_tables(
        {name: exports.Sheet(StoredRows.of(to_ipc(table))) for name, table in tables.items()}, title, file_format
    )


def csv_rows(table):
    return list(csv.reader(io.StringIO(export({"t": table}, "t", "csv").getvalue().decode("utf-8-sig"))))


def sheets(tables):
    book = CalamineWorkbook.from_filelike(io.BytesIO(export(tables, "t", "xlsx").content))
    return {name: book.get_sheet_by_name(name, load_merged_cells=False).to_python() for name in book.sheet_names}


def test_csv_neutralises_formulas_in_cells_and_headings():
    assert csv_rows(pa.table({"=x": FORMULAS})) == [[f"'{text}"] for text in ["=x", *FORMULAS]]


def test_csv_leaves_numbers_and_other_values_as_they_are():
    row = {"n": -2, "big": -(2**62), "d": Decimal("-1.25"), "s": "-3", "中": "a,\nb", "ok": True, "l": [1], "no": None}
    table = pa.Table.from_pylist([row | {"at": datetime(2026, 1, 2, 3, 4)}])
    assert csv_rows(table)[1] == ["-2", str(-(2**62)), "-1.25", "-3", "a,\nb", "true", "[1]", "", "2026-01-02 03:04:00"]


@pytest.mark.parametrize("read", [csv_rows, lambda table: sheets({"t": table})], ids=["csv", "xlsx"])
def test_plain_figures_are_written_as_any_other_value_would_be(read, monkeypatch):
    table = duckdb.sql(
        """SELECT (hash(i) % 2000)::BIGINT - 1000 AS small, small * 10 ** (i % 40 - 20) AS real, real / 3 AS long,
            small * 10::HUGEINT ** (i % 16) AS large, large::BIGINT AS whole, large::HUGEINT AS sum,
            (small / 100)::DECIMAL(18, 2) AS money, TRY_CAST(real / 7 AS DECIMAL(38, 9)) AS exact,
            DATE '2000-01-01' + (small * (i % 900))::INT AS day, day + to_microseconds(small * 1000 * (i % 3)) AS at,
            ['a', 'b', NULL][i % 3 + 1]::ENUM('a', 'b') AS kind
        FROM range(400) AS t(i)"""
    ).to_arrow_table()
    quickly = read(table)
    monkeypatch.setattr(exports, "completed", lambda _texts, values, write: pa.array(map(write, json_column(values))))
    assert quickly == read(table)


def test_every_row_is_exported():
    table = pa.table({"n": range(exports.BATCH_ROWS + 1)})
    assert csv_rows(table)[1:] == [[str(n)] for n in range(table.num_rows)]
    assert sheets({"t": table})["t"][1:] == [[n] for n in range(table.num_rows)]


def test_a_workbook_holds_text_as_text():
    texts = [
        *FORMULAS,
        "{=1+1}",
        "http://example.com",
        "007",
        "<r><t>a</t></r>",
        "<r>&</r>",
        " a\r\nb\x01 ",
        "_x0041_",
        "{0}",
    ]
    assert sheets({"t": pa.table({"=x": texts})})["t"] == [[text] for text in ["=x", *texts]]


def test_a_workbook_keeps_types_and_changes_no_value():
    row = {"n": -2.5, "day": date(2026, 1, 2), "old": date(1850, 1, 2), "card": 4111111111111111, "nan": float("nan")}
    written = sheets({"t": pa.Table.from_pylist([row])})["t"][1]
    assert written == [-2.5, date(2026, 1, 2), "1850-01-02", "4111111111111111", "NaN"]


def test_a_wide_workbook_keeps_its_blanks_flags_and_times_in_place():
    row = [None, True, False, datetime(2026, 1, 2, 3, 4, 5), [1], *range(800)]
    written = sheets({"t": pa.table({f"c{at}": [value] for at, value in enumerate(row)})})["t"][1]
    assert written == ["", True, False, datetime(2026, 1, 2, 3, 4, 5), "[1]", *range(800)]


def test_several_tables_get_safe_distinct_names():
    tables = {"a/b" * 20 + end: pa.table({"n": [1]}) for end in "xy"} | {"../..": pa.table({"n": [2]})}
    assert len(sheets(tables)) == 3
    response = export(tables, 'report"\r\nSet-Cookie: a', "csv")
    assert response["Content-Disposition"] == 'attachment; filename="report Set-Cookie a.zip"'
    assert zipfile.ZipFile(io.BytesIO(response.getvalue())).namelist()[2] == "3.csv"


@pytest.mark.parametrize(
    "table", [pa.table({"s": ["x" * 32_768]}), pa.table({"n": pa.nulls(xlsx.MAX_ROWS)})], ids=["text", "rows"]
)
def test_what_excel_would_cut_is_refused(table):
    with pytest.raises(PortalError, match="Export it as CSV"):
        export({"t": table}, "t", "xlsx")


def test_an_unknown_format_is_refused():
    with pytest.raises(PortalError, match="csv or xlsx"):
        export({"t": pa.table({"n": [1]})}, "t", "pdf")
