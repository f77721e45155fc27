import zipfile
from contextlib import contextmanager
from datetime import date, datetime

import pytest
import xlsxwriter
import xlwt

from analytics.sources import limits
from analytics.sources.options import Ambiguous
from portal.errors import PortalError


@pytest.fixture
def path(tmp_path):
    return tmp_path / "book.xlsx"


@contextmanager
def workbook(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd hh:mm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        yield book


def test_cells_keep_their_values_and_late_text_is_not_lost(read, path):
    rows = [
        ["code", "n", "price", "day", "at", "ok", "mixed"],
        ["007", 1, 1.234, date(2026, 1, 13), datetime(2026, 1, 13, 8, 30), True, 1],
        ["012", 2, "n/a", date(2026, 2, 3), datetime(2026, 2, 3), False, "late"],
    ]
    with workbook(path, Data=rows, Notes=[["Exported today"], ["by the plant"]], Empty=[]):
        pass
    table = read(path, "sales.xlsx")
    assert (table.name, "Notes" in table.report.notes[-1]) == ("sales", True)
    assert table.rows == [
        ("007", "1", "1.2340", "2026-01-13", "2026-01-13 08:30:00", "true", "1"),
        ("012", "2", None, "2026-02-03", "2026-02-03 00:00:00", "false", "late"),
    ]


def test_each_sheet_is_a_table_wherever_its_data_starts(read_all, path):
    with workbook(path, 一月=[[], [None, "Report"], [], [None, "a", "b"], [None, 1, 2]], Feb=[["c"], [3]]):
        pass
    first, second = read_all(path, "book.xlsx")
    assert (first.name, first.rows, second.name, second.rows) == ("一月", [("1", "2")], "Feb", [("3",)])
    assert [(row.row, row.text) for row in first.report.set_aside if row.text] == [(2, "Report")]


def test_a_defined_table_is_the_sheets_data(read, path):
    with workbook(path, S=[["some", "loose", "words"], [], [], [], [], [], ["more", "below"]]) as book:
        columns = [{"header": "k"}, {"header": "v"}]
        book.worksheets()[0].add_table("B3:C5", {"data": [["a", 1], ["b", 2]], "columns": columns})
        book.worksheets()[0].write("E4", "beside")
    table = read(path, "book.xlsx")
    assert (list(table.types), table.rows) == (["k", "v"], [("a", "1"), ("b", "2")])
    assert [row.row for row in table.report.set_aside] == [1, 4, 7]


def test_sheets_whose_names_differ_only_in_spacing_are_both_kept(read_all, path):
    with workbook(path, **{"May": [["a"], [1]], "May ": [["b"], [2]]}):
        pass
    assert [(table.name, table.rows) for table in read_all(path, "book.xlsx")] == [
        ("May", [("1",)]),
        ("May_2", [("2",)]),
    ]


def test_a_typed_comma_does_not_change_true_numbers(read, path):
    with workbook(path, S=[["v"], [1.234], ["1,5"]]):
        pass
    assert read(path, "book.xlsx").rows == [("1.234",), ("1,5",)]


def test_a_merged_cell_belongs_to_each_of_its_rows(read, path):
    with workbook(path, S=[[], [None, "line", "n"], [None, None, 1], [None, None, 2], [None, "B", 3]]) as book:
        book.worksheets()[0].merge_range("B3:B4", "A")
    assert read(path, "book.xlsx").rows == [("A", "1"), ("A", "2"), ("B", "3")]


def test_an_error_cell_is_blank_and_reported(read, path):
    with workbook(path, S=[["k", "v"], ["a", 1], ["b"]]) as book:
        book.worksheets()[0].write_formula("B3", "=1/0", None, "#DIV/0!")
    table = read(path, "book.xlsx")
    assert (table.rows, "#DIV/0!" in table.report.notes[0]) == ([("a", "1"), ("b", None)], True)


def test_a_stray_far_cell_is_refused_before_the_sheet_is_loaded(read, path):
    with workbook(path, S=[["a"], [1]]) as book:
        book.worksheets()[0].write("XFD1048576", 1)
    with pytest.raises(PortalError, match="number of cells"):
        read(path, "book.xlsx")


def test_a_workbook_that_unpacks_too_far_is_refused(read, path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_UNPACKED_WORKBOOK_BYTES", 1000)
    with workbook(path, S=[["a"], [1]]):
        pass
    with pytest.raises(PortalError, match="unpacked size"):
        read(path, "book.xlsx")


def test_an_unclear_sheet_can_be_left_out(read, path):
    with workbook(path, Data=[["a"], [1]], Workings=[["x", 17], ["y", 4]]):
        pass
    with pytest.raises(Ambiguous, match="Workings") as raised:
        read(path, "book.xlsx")
    table = read(path, "book.xlsx", **raised.value.questions[0].choices[-1].options)
    assert (table.name, "Workings" in table.report.notes[0]) == ("Data", True)


def test_numbers_shown_with_leading_zeros_are_codes(read_all, path):
    rows = [[None, "zip", "n"], [None, None, 7], [None, None, 8]]
    with workbook(path, Plain=[["a", "b"], [1, 2]], Codes=rows) as book:
        book.worksheets()[1].write_column("B2", [501, 90210], book.add_format({"num_format": "00000"}))
    assert [table.rows for table in read_all(path, "book.xlsx")] == [[("1", "2")], [("00501", "7"), ("90210", "8")]]


def test_header_row_applies_to_a_defined_table(read, path):
    rows = [["Column1", "Column2"], ["Statement for May"], ["shop", "n"], ["Alder", 1], ["Birch", 2]]
    with workbook(path, S=rows) as book:
        book.worksheets()[0].add_table("A1:B5")
    for options in ({}, {"header_row": 3}):
        table = read(path, "book.xlsx", **options)
        assert (list(table.types), table.rows) == (["shop", "n"], [("Alder", "1"), ("Birch", "2")])


def test_merged_headers_name_their_columns_and_a_merged_amount_counts_once(read, path):
    rows = [["Area", "Item", "Thefts", None, "Frauds"], [None, None, "n", "Rate", "n", "Rate"], ["A", "x", 1, 2, 3, 4]]
    with workbook(path, S=[*rows, [None, "y", None, 6, 7, 8]]) as book:
        for area, value in {"A1:A2": "Area", "B1:B2": "Item", "C1:D1": "Thefts", "A3:A4": "A", "C3:C4": 1}.items():
            book.worksheets()[0].merge_range(area, value)
    table = read(path, "book.xlsx")
    assert list(table.types) == ["Area", "Item", "Thefts n", "Thefts Rate", "Frauds n", "Frauds Rate"]
    assert table.rows == [("A", "x", "1", "2", "3", "4"), ("A", "y", None, "6", "7", "8")]


def test_one_columns_decimal_comma_tells_of_anothers_thousands(read, path):
    with workbook(path, S=[["units", "price", "kg"], ["1.200", "2,5", 1.234], [35, "1.100,25", 2]]):
        pass
    assert read(path, "book.xlsx").rows == [("1200", "2.50", "1.234"), ("35", "1100.25", "2.0")]


SHOWN = [(0.075, "0.0%"), (0.1 + 0.2, '"€"#,##0.00'), (1.0625, "[h]:mm:ss"), (5, '0"%"'), (46035, "yyyy-mm-dd")]
ODS_CELLS = [
    'o:value-type="percentage" o:value="0.075"',
    'o:value-type="currency" o:currency="EUR" o:value="0.3"',
    'o:value-type="time" o:time-value="PT25H30M00S"',
    'o:value-type="float" o:value="5"',
    'o:value-type="date" o:date-value="2026-01-13"',
]


def write_xlsx(path):
    with workbook(path, S=["abcde"]) as book:
        for at, (value, shown) in enumerate(SHOWN):
            book.worksheets()[0].write(1, at, value, book.add_format({"num_format": shown}))


def write_xls(path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for at, (value, shown) in enumerate(SHOWN):
        sheet.write(0, at, "abcde"[at])
        sheet.write(1, at, value, xlwt.easyxf(num_format_str=shown))
    book.save(path)


def write_ods(path, cells=ODS_CELLS, row=""):
    names = "".join(f'<table:table-cell o:value-type="string" o:string-value="{name}"/>' for name in "abcde")
    values = "".join(f"<table:table-cell {cell}/>" for cell in cells)
    space = "urn:oasis:names:tc:opendocument:xmlns"
    content = f"""<o:document-content xmlns:o="{space}:office:1.0" xmlns:table="{space}:table:1.0"><o:body>
        <o:spreadsheet><table:table table:name="S"><table:table-row>{names}</table:table-row><table:table-row
        {row}>{values}</table:table-row></table:table></o:spreadsheet></o:body></o:document-content>"""
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", content.replace("o:", "office:").replace("xmlns:o=", "xmlns:office="))


@pytest.mark.parametrize(("name", "write"), [("t.xlsx", write_xlsx), ("t.xls", write_xls), ("t.ods", write_ods)])
def test_every_kind_of_workbook_is_read_as_it_shows(read, path, name, write):
    write(path)
    table = read(path, name)
    assert table.rows == [("7.5", "0.30", "91800", "5", "2026-01-13")]
    assert [unit.kind for unit in table.declared.units.values()] == ["percent", "currency", "duration"]


def test_a_cell_repeated_without_end_is_refused(read, path):
    write_ods(path, [f'{ODS_CELLS[0]} table:number-columns-repeated="9999"'], 'table:number-rows-repeated="999999"')
    with pytest.raises(PortalError, match="number of cells"):
        read(path, "t.ods")


def test_text_under_the_name_of_an_old_workbook_is_read_or_named(read):
    assert read("a\tb\n1\t2\n", "t.xls").rows == [("1", "2")]
    with pytest.raises(PortalError, match="web page"):
        read("<html><table></table></html>", "t.xls")
    with pytest.raises(PortalError, match="damaged"):
        read(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "t.xls")
