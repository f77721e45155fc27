import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from analytics.sources import limits
from analytics.sources.files import delimited, read_file
from analytics.sources.options import Ambiguous, Options
from analytics.sources.scratch import parquet
from portal.errors import PortalError

HEADER, FIRST, SECOND = "code,city,day,amount\n", "007,Köln,2026-01-13,1234.5\n", "#12,Zürich,2026-02-03,20\n"
CLEAN = HEADER + FIRST + SECOND
ROWS = [("007", "Köln", "2026-01-13", "1234.50"), ("#12", "Zürich", "2026-02-03", "20.00")]


@pytest.fixture(params=["small", "large"])
def any_size(request, monkeypatch):
    """Large files are parsed by DuckDB where it can, and must come out the same."""
    if request.param == "large":
        monkeypatch.setattr(delimited, "LARGE_BYTES", 0)
        monkeypatch.setattr(delimited, "FIRST_ROWS", 1)


FORMS = {
    "clean": (CLEAN, 0),
    "bom and crlf": (CLEAN.replace("\n", "\r\n").encode("utf-8-sig"), 0),
    "old mac": (CLEAN.replace("\n", "\r"), 0),
    "mixed line ends": (HEADER + FIRST.replace("\n", "\r\n") + SECOND, 0),
    "cp1252": (CLEAN.encode("cp1252"), 0),
    "utf-16 tabs": (CLEAN.replace(",", "\t").encode("utf-16"), 0),
    "semicolons": (CLEAN.replace(",", ";").replace("1234.5", "1.234,50"), 0),
    "separator hint": ("sep=|\n" + CLEAN.replace(",", "|"), 1),
    "padded": (CLEAN.replace(",", " , ").replace("Köln", '"Köln"'), 0),
    "tab after each value": (CLEAN.replace(",", "\t,"), 0),
    "formula guard": (CLEAN.replace("007", '="007"'), 0),
    "trailing separator": (CLEAN.replace("\n", ",\n"), 0),
    "trailing separator below the header": (HEADER + (FIRST + SECOND).replace("\n", ",\n"), 0),
    "margin": ("".join(f",{line}" for line in (HEADER, FIRST, SECOND)), 0),
    "title": ("Sales,,,\n,,,\n" + CLEAN, 2),
    "title and empty line": ("Sales\n\n" + CLEAN, 2),
    "title on two lines": ('"Sales\nreport"\n' + CLEAN, 1),
    "bank details": ("Account:,123\nPeriod,2026-01-01,2026-03-01\n\n" + CLEAN, 3),
    "comments": ("# Exported: today\n# Rows: 2\n" + CLEAN, 2),
    "group names": ("Who,,When,What\n" + CLEAN, 1),
    "units": (HEADER + ",,,EUR\n" + FIRST + SECOND, 1),
    "empty rows": (HEADER + FIRST + ",,,\n" + SECOND + ",,,\n", 2),
    "spaces row": (HEADER + FIRST + " , , , \n" + SECOND, 1),
    "repeated header": (HEADER + FIRST + HEADER + SECOND, 1),
    "subtotal": (HEADER + FIRST + "小计,,,1234.5\n" + SECOND, 1),
    "total": (CLEAN + "Total,,,1254.5\n", 1),
    "total with a tally": (CLEAN + "合计,共2笔,,1254.5\n", 1),
    "named total": (CLEAN + "Total sales,,,1254.5\n", 1),
    "total and average": (CLEAN + "Total,,,1254.5\nAverage,,2,627.25\n", 2),
    "underlined header": (HEADER + "----,----,---,------\n" + FIRST + SECOND, 1),
    "invisible marks": (HEADER + FIRST.replace("1234.5", "\u200b1234.5\ufeff") + SECOND, 0),
    "unlabelled total": (CLEAN + ",,,1254.5\n", 1),
    "total and signatures": (CLEAN + "合计,,,1254.5\n制表：甲,,审核：乙,\n", 2),
    "note": (CLEAN + "\nPrinted by the plant system\n", 2),
    "unspaced note": (CLEAN + "Source: plant system,,,\n", 1),
}


@pytest.mark.parametrize("form", FORMS)
def test_a_file_as_people_save_it_gives_the_clean_table(read, any_size, form):
    content, set_aside = FORMS[form]
    table = read(content)
    assert table.types == {"code": "VARCHAR", "city": "VARCHAR", "day": "DATE", "amount": "DECIMAL(18,2)"}
    assert (table.rows, table.report.set_aside_count) == (ROWS, set_aside)


@pytest.mark.parametrize(
    ("text", "names", "rows"),
    [
        ("a,A,,a_2\n1,2,3,4\n", ["a", "A_3", "column_3", "a_2"], [("1", "2", "3", "4")]),
        (",name\n0,Ann\n1,Bo\n", ["column_1", "name"], [("0", "Ann"), ("1", "Bo")]),
        ('"unit\nprice","say ""x"""\n1,2\n', ["unit price", 'say "x"'], [("1", "2")]),
        ("land,2025,2026\nDE,1,2\n", ["land", "2025", "2026"], [("DE", "1", "2")]),
        ("land,2026-01,2026-02\nDE,1,2\n", ["land", "2026-01", "2026-02"], [("DE", "1", "2")]),
        (
            "id,Q1,,Q2,\n,n,sum,n,sum\nA,1,2,3,4\n",
            ["id", "Q1 n", "Q1 sum", "Q2 n", "Q2 sum"],
            [("A", "1", "2", "3", "4")],
        ),
        ("a,b\n", ["a", "b"], []),
        ("amount\n1,5\n2\n", ["amount"], [("1.50",), ("2.00",)]),
        ("tags\nred\nred;blue\ngreen;blue\n", ["tags"], [("red",), ("red;blue",), ("green;blue",)]),
        ("a,b,c\n1,2,3\n4,5\n", ["a", "b", "c"], [("1", "2", "3"), ("4", "5", None)]),
        ("name,age,city\nAnn,3,Rom\nBo,,\n", ["name", "age", "city"], [("Ann", "3", "Rom"), ("Bo", None, None)]),
        ("name,n\nAnn,3\n\nBo,\n", ["name", "n"], [("Ann", "3"), ("Bo", None)]),
        ("k,n\na,1\nb,2\n,9\n", ["k", "n"], [("a", "1"), ("b", "2"), (None, "9")]),
        ('id,size\n1,5" nail\n2,x\n', ["id", "size"], [("1", '5" nail'), ("2", "x")]),
        ("shop,n\nA,1\nB,2\nTotal Wine,9\n", ["shop", "n"], [("A", "1"), ("B", "2"), ("Total Wine", "9")]),
        ("name,n\nAnn,1\nBo,2\nMax,3\n", ["name", "n"], [("Ann", "1"), ("Bo", "2"), ("Max", "3")]),
        ("n,m\n1,1\n2,2\n3,3\nAverage,2\n", ["n", "m"], [("1", "1"), ("2", "2"), ("3", "3")]),
        ("k,n\na,1\n\nk,n\nb,2\nc,3\n", ["k", "n"], [("a", "1"), ("b", "2"), ("c", "3")]),
        ('id,a\n1,"say \\"hi\\", ok"\n2,"C:\\"\n', ["id", "a"], [("1", 'say "hi", ok'), ("2", "C:\\")]),
        ('id\ta\n1\t"Big" Joe\n2\tx\n', ["id", "a"], [("1", '"Big" Joe'), ("2", "x")]),
        ("k,v\na,-\nb,2\nc,3\n", ["k", "v"], [("a", None), ("b", "2"), ("c", "3")]),
    ],
)
def test_odd_headers_and_rows_lose_nothing(read, any_size, text, names, rows):
    table = read(text)
    assert (list(table.types), table.rows) == (names, rows)


@pytest.mark.parametrize(
    ("text", "cause", "row_counts"),
    [
        ("Ann,31\nBo,45\n", "row 1", [2, 1]),
        ("k,v\n\na,unknown\nb,2\nc,3\n", "row 1 or row 3", [3, 2]),
        ("By,Ann\nOn,2026-01-01\n\nk,n\na,3\nb,4\n", "row 1 or row 4", [4, 2]),
        ("firm,n\nShell,5\nBP,7\nTotal,4\n", "row 4", [3, 2]),
        ("sex,n\nTotal,3\nF,1\nTotal,9\n", "row 2", [3, 1]),
        ("a,b\n1,2\n3,4,5\n6,7\n", "row 3", [2]),
    ],
)
def test_an_unclear_row_is_asked_about(read, any_size, text, cause, row_counts):
    with pytest.raises(Ambiguous, match=cause) as raised:
        read(text)
    assert [len(read(text, **choice.options).rows) for choice in raised.value.questions[0].choices] == row_counts


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("城市,n\n上海,1\n", "gbk"),
        ("a,n\n是,1\n", "gbk"),
        ("a,n\n°,1\n", "utf-8"),
        ("a,n\n12 €x,1\n", "cp1252"),
        ("a,n\n上海,1\n", "utf-16-le"),
        ("a,n\n25°C,1\n", "cp1252"),
        ("a,n\n" + f"{'x' * 1000},1\n" * 300 + "北京市,1\n", "gbk"),
        ("a,n\n£5 net,1\n", "cp1252"),
        ("客戶,n\n青山商行臺北市,1\n", "big5"),
        ("顧客,n\nさくら商店,1\n", "shift_jis"),
        ("고객,n\n한빛상사,1\n", "euc_kr"),
        ("a,n\nGdańsk Wrocław,1\n", "cp1250"),
        ("Город,n\nТверь,1\n", "cp1251"),
        ("a,n\nYılmaz,1\n", "cp1254"),
    ],
    ids=range(14),
)
def test_the_encoding_is_found(read, text, encoding):
    assert read(text.encode(encoding)).rows[-1] == tuple(text.splitlines()[-1].split(","))


@pytest.mark.parametrize("footer", ["Total,,7500\r\n", ",,7500\r\n", "Grand total sales,,7500\r\n\r\nSource: MES"])
def test_the_footer_of_a_long_file_is_set_aside(read, any_size, monkeypatch, footer):
    if not delimited.LARGE_BYTES:
        monkeypatch.delattr(delimited.Grid, "stage")  # A footer is no reason for the slow parser.
    table = read("k,city,n\r\n" + "".join(f"k{n},Köln,3\r\n" for n in range(2_500)) + footer)
    assert (len(table.rows), table.rows[-1]) == (2_500, ("k2499", "Köln", "3"))
    assert sorted(row.row for row in table.report.set_aside) == [2_502 + n for n in range(len(footer.splitlines()))]


def test_a_long_file_keeps_a_sparse_last_row(read, any_size):
    assert read("k,city,n\n" + "a,Köln,3\n" * 2_500 + ",,4\n").rows[2_500:] == [(None, None, "4")]


def test_an_uncertain_encoding_is_asked_about_with_the_text_in_each(read):
    content = "name,city\nAli,Muğla\n".encode("cp1254")
    with pytest.raises(Ambiguous) as raised:
        read(content)
    (turkish,) = (choice for choice in raised.value.questions[0].choices if "Ali,Muğla" in choice.label)
    assert read(content, **turkish.options).rows == [("Ali", "Muğla")]


@pytest.mark.parametrize("middle", ["North Total,,3600", "Subtotal,Köln,3600"])
def test_a_subtotal_far_down_a_long_file_is_set_aside(read, any_size, middle):
    rows = "North,Köln,3\n" * 1_200
    assert len(read(f"k,city,n\n{rows}{middle}\n{rows}").rows) == 2_400


def test_a_shop_called_total_is_no_reason_for_the_slow_parser(read, monkeypatch):
    monkeypatch.setattr(delimited, "LARGE_BYTES", 0)
    monkeypatch.delattr(delimited.Grid, "stage")
    assert len(read("shop,city,n\n" + "Alder,Köln,3\n" * 1_200 + "Total Wine,Oslo,5\nElm,Rom,1\n").rows) == 1_202


def test_an_encoding_can_be_named(read):
    assert read("a\nМосква\n".encode("cp1251"), encoding="windows-1251").rows == [("Москва",)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n,,\n", "is empty"),
        ('a,b\n1,"open\n2,x\n', "row 2 opens a quote"),
        (b"PK\x03\x04\x00\x00\xff\xfe\x00\x00\x01", "not text"),
        ("a,b\n1,x\0y\n2,zz\n", "NUL bytes"),
        ('a,b\n1,"5 inch\n2,x\n3,"7 inch\n', "row 2 opens a quote"),
        ("," * limits.MAX_COLUMNS + "a\n", "limit of 2,000"),
        ("a\n" + "x" * (limits.MAX_ROW_BYTES + 1), "too long"),
    ],
    ids=range(7),
)
def test_a_bad_file_names_the_cause(read, any_size, content, cause):
    with pytest.raises(PortalError, match=cause):
        read(content)


WORDS = st.text('ab,;|\t"\n é名#', max_size=6).map(lambda text: f"x{text}x")


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-999, 10**15), WORDS, WORDS), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_whatever_a_csv_writer_writes_comes_back(space, rows, delimiter):
    text, path = io.StringIO(), space.new_path(".csv")
    csv.writer(text, delimiter=delimiter).writerows([("id", "a", "b"), *rows])
    path.write_bytes(text.getvalue().encode())
    (table,) = read_file(space, path, "t.csv", Options())
    assert space.rows(f"FROM {parquet([table.path])}") == rows
