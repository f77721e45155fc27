import pytest

from analytics.sources.files.convert import SAMPLE_ROWS
from analytics.sources.options import Ambiguous

AS_WRITTEN = object()
LATE = ["1"] * (SAMPLE_ROWS + 10)


@pytest.fixture
def column(read):
    def column(values, name="v", delimiter=",", **options):
        lines = [f"{name}{delimiter}n", *(f'"{value}"{delimiter}1' for value in values)]
        table = read("\n".join(lines), **options)
        return table.types[name], [row[0] for row in table.rows], table.report.notes

    return column


@pytest.mark.parametrize(
    ("values", "kind", "expected"),
    [
        (["1", "-20", " 3 ", ""], "BIGINT", ["1", "-20", "3", None]),
        (["12.0", "7.00", "+4"], "BIGINT", ["12", "7", "4"]),
        (["6,718", "776", "1,234,567", "12,34,567"], "BIGINT", ["6718", "776", "1234567", "1234567"]),
        (["110101199003071234"], "BIGINT", AS_WRITTEN),
        (["1.234", "2.500"], "DOUBLE", ["1.234", "2.5"]),
        (["1.234,50", "2", "1 000,25"], "DOUBLE", ["1234.5", "2.0", "1000.25"]),
        (
            ["(1,200.50)", "30-", "−4", ".5", "1.5e-3", "1'000"],
            "DOUBLE",
            ["-1200.5", "-30.0", "-4.0", "0.5", "0.0015", "1000.0"],
        ),
        (["$1,200.50", "-$3", "($4)", "5"], "DOUBLE", ["1200.5", "-3.0", "-4.0", "5.0"]),
        (["12.5%", "0"], "DOUBLE", ["12.5", "0.0"]),
        (["１２．５"], "DOUBLE", ["12.5"]),
        (["12345678901234567.89"], "DECIMAL(38,9)", ["12345678901234567.890000000"]),
        (["1", "n/a", "#DIV/0!", "-", "NULL"], "BIGINT", ["1", None, None, None, None]),
        (["TRUE", "false"], "BOOLEAN", ["true", "false"]),
        (["13/01/2026", "3/2/2026"], "DATE", ["2026-01-13", "2026-02-03"]),
        (["1/13/26", "2/3/26"], "DATE", ["2026-01-13", "2026-02-03"]),
        (["03.04.2026"], "DATE", ["2026-04-03"]),
        (["01/01/2026", "02/02/2026"], "DATE", ["2026-01-01", "2026-02-02"]),
        (["2026年1月3日", "2026/1/4", "2026-01-05"], "DATE", ["2026-01-03", "2026-01-04", "2026-01-05"]),
        (["3 Feb 2026", "04-MAR-26", "1st September 2026"], "DATE", ["2026-02-03", "2026-03-04", "2026-09-01"]),
        (["Feb 3, 2026"], "DATE", ["2026-02-03"]),
        (["2026-01-02T03:04", "2026-01-03"], "TIMESTAMP", ["2026-01-02 03:04:00", "2026-01-03 00:00:00"]),
        (["1/13/2026 3:04 PM", "1/14/2026 12:00:05 am"], "TIMESTAMP", ["2026-01-13 15:04:00", "2026-01-14 00:00:05"]),
        (["2026/1/3 9:05:01.25"], "TIMESTAMP", ["2026-01-03 09:05:01.25"]),
        (
            ["2026-01-02T08:00+08:00", "2026-01-02 00:00:00 UTC"],
            "TIMESTAMP WITH TIME ZONE",
            ["2026-01-02 00:00:00+00"] * 2,
        ),
        (["2026/1/3 下午3:05:00", "2026/1/3 上午 12:05"], "TIMESTAMP", ["2026-01-03 15:05:00", "2026-01-03 00:05:00"]),
        (
            ["2026年1月3日15:05", "2026年1月3日 8时05分09秒"],
            "TIMESTAMP",
            ["2026-01-03 15:05:00", "2026-01-03 08:05:09"],
        ),
        (["Tuesday, January 13, 2026"], "DATE", ["2026-01-13"]),
        (["Tue 13 Jan 2026"], "DATE", ["2026-01-13"]),
        (["2026年1月13日 星期二"], "DATE", ["2026-01-13"]),
        (["$1.50", "$ -"], "DOUBLE", ["1.5", None]),
        (["¥1.50", "￥2"], "DOUBLE", ["1.5", "2.0"]),
        (["+12345678.50", "-3"], "DOUBLE", ["12345678.5", "-3.0"]),
        (["8:30", "1:05:09 PM"], "TIME", ["08:30:00", "13:05:09"]),
        (["007", "12"], "VARCHAR", AS_WRITTEN),
        (["2E3", "1E5"], "VARCHAR", AS_WRITTEN),
        (["192.168.100.101", "172.200.100.100"], "VARCHAR", AS_WRITTEN),
        (["123456789012345.67"], "DECIMAL(38,9)", ["123456789012345.670000000"]),
        (["T", "F"], "VARCHAR", AS_WRITTEN),
        (["NA", "DE", "-"], "VARCHAR", AS_WRITTEN),
        (["NA", "None"], "VARCHAR", AS_WRITTEN),
        (["+4930123456", "+8613800000000"], "VARCHAR", AS_WRITTEN),
        (["12345678901234567890", "9999999999999999999"], "VARCHAR", AS_WRITTEN),
        (["$5", "€5"], "VARCHAR", AS_WRITTEN),
        (["50%", "0.5"], "VARCHAR", AS_WRITTEN),
        (["1.2.10", "10.1.2"], "VARCHAR", AS_WRITTEN),
        (["2026-02-30", "2026-02-03"], "VARCHAR", AS_WRITTEN),
        (["13/01/2026", "01/13/2026"], "VARCHAR", AS_WRITTEN),
        (["2026-01-02T08:00:00Z", "2026-01-02T08:00:00"], "VARCHAR", AS_WRITTEN),
        ([*LATE, "1.6"], "DOUBLE", ["1.0"] * len(LATE) + ["1.6"]),
        ([*LATE, "007"], "VARCHAR", AS_WRITTEN),
        ([*LATE, "n/a"], "BIGINT", [*LATE, None]),
        ([""] * len(LATE) + ["5"], "BIGINT", [None] * len(LATE) + ["5"]),
        (["03/04/2026"] * len(LATE) + ["03/13/2026"], "DATE", ["2026-03-04"] * len(LATE) + ["2026-03-13"]),
    ],
    ids=lambda value: value[-1] if isinstance(value, list) else "",
)
def test_a_column_gets_the_type_that_all_its_values_fit(column, values, kind, expected):
    assert column(values)[:2] == (kind, values if expected is AS_WRITTEN else expected)


@pytest.mark.parametrize(
    ("values", "how", "outcomes"),
    [
        (["03/04/2026"], {}, ["2026-04-03", "2026-03-04", "03/04/2026"]),
        (["03/04/26"], {}, ["2026-04-03", "2026-03-04", "2003-04-26", "03/04/26"]),
        (["1.234"], {"delimiter": ";"}, ["1.234", "1234", "1.234"]),
        ([*LATE, "1,234"], {"delimiter": ";"}, ["1234", "1.234", "1,234"]),
        (["46035"], {"name": "order_date"}, ["2026-01-13", "46035", "46035"]),
    ],
)
def test_an_ambiguous_column_is_asked_about_and_each_choice_settles_it(column, values, how, outcomes):
    with pytest.raises(Ambiguous) as raised:
        column(values, **how)
    (question,) = raised.value.questions
    assert question.column == how.get("name", "v")
    assert values[-1] in question.message
    assert [column(values, **how, **choice.options)[1][-1] for choice in question.choices] == outcomes


def test_a_preferred_date_order_yields_to_the_values(column):
    assert column(["03/04/2026"], date_order="month_first")[1] == ["2026-03-04"]
    assert column(["13/04/2026"], date_order="month_first")[1] == ["2026-04-13"]


def test_one_columns_decimal_mark_tells_the_others(read):
    assert read("a;b\n1.234;2,5\n").rows == [("1234", "2.5")]
    with pytest.raises(Ambiguous, match=r"1\.234"):
        read('a,b\n1.234,"2,5"\n')


def test_digits_are_a_date_only_under_the_name_of_one(column):
    assert column(["20260113"], "交易日期")[:2] == ("DATE", ["2026-01-13"])
    assert column(["20260113"], "sales_to_date")[:2] == ("BIGINT", ["20260113"])


def test_a_stray_word_is_named_and_can_be_overruled(column):
    values = ["1", "2", "about 3"]
    kind, _rows, (note,) = column(values)
    assert (kind, "about 3" in note) == ("VARCHAR", True)
    _kind, rows, (note,) = column(values, columns={"v": "decimal_point"})
    assert (rows, "about 3" in note) == (["1.0", "2.0", None], True)


def test_blanked_markers_and_dropped_units_are_reported(column):
    blanked, unit = column(["5 kg", "n/a", "n/a"])[2]
    assert ("n/a" in blanked, "(2)" in blanked, "kg" in unit) == (True, True, True)
