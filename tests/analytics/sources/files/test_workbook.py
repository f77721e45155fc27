from contextlib import contextmanager
from datetime import date, datetime

import pytest
import xlsxwriter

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
        ("007", "1", "1.234", "2026-01-13", "2026-01-13 08:30:00", "true", "1"),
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
