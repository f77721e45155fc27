import re

import pytest

from analytics.sources.files.convert import SAMPLE_ROWS
from analytics.sources.options import Ambiguous

AS_WRITTEN = object()
MONEY = "DECIMAL(18,2)"
LATE = ["1"] * (SAMPLE_ROWS + 10)


@pytest.fixture
def column(read):
    def column(values, name="v", delimiter=",", **options):
        lines = [f"{name}{delimiter}n", *(f'"{value}"{delimiter}1' for value in values)]
        table = read("\n".join(lines), **options)
        return table.types[name], [row[0] for row in table.rows], table.report.notes

    return column


def test_a_marker_of_blank_numbers_is_blank_in_text_unless_it_could_be_a_value(read):
    text = "delay,tailnum,carrier,region,cover\n1,N14228,UA,EMEA,Full\nNA,NA,NA,NA,None\nNone,N24211,AA,APAC,Part\n"
    table = read(text)
    assert table.rows[1] == (None, None, "NA", "NA", "None")
    assert re.fullmatch(r"In “tailnum”, values such as .NA. were read as blank \(1\)\.", table.report.notes[-1])
    assert read(text, columns={"tailnum": "text"}).rows[1][1] == "NA"
    assert read("delay,tailnum\n1,N14228\n2,NA\n").rows[1][1] == "NA"


@pytest.mark.parametrize(
    ("values", "kind", "expected"),
    [
        (["1", "-20", " 3 ", ""], "BIGINT", ["1", "-20", "3", None]),
        (["12.0", "7.00", "+4"], "BIGINT", ["12", "7", "4"]),
        (["6,718", "776", "1,234,567", "12,34,567"], "BIGINT", ["6718", "776", "1234567", "1234567"]),
        (["110101199003071234"], "BIGINT", AS_WRITTEN),
        (["1.234", "2.500"], "DOUBLE", ["1.234", "2.5"]),
        (["1.234,50", "2", "1 000,25"], MONEY, ["1234.50", "2.00", "1000.25"]),
        (
            ["(1,200.50)", "30-", "−4", ".5", "1.5e-3", "1'000"],
            "DOUBLE",
            ["-1200.5", "-30.0", "-4.0", "0.5", "0.0015", "1000.0"],
        ),
        (["$1,200.50", "-$3", "($4)", "5"], MONEY, ["1200.50", "-3.00", "-4.00", "5.00"]),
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
        (["$1.50", "$ -"], MONEY, ["1.50", None]),
        (["¥1.50", "￥2"], MONEY, ["1.50", "2.00"]),
        (["+12345678.50", "-3"], MONEY, ["12345678.50", "-3.00"]),
        (["8:30", "1:05:09 PM"], "TIME", ["08:30:00", "13:05:09"]),
        (["007", "12"], "VARCHAR", AS_WRITTEN),
        (["2E3", "1E5"], "VARCHAR", AS_WRITTEN),
        (["192.168.100.101", "172.200.100.100"], "VARCHAR", AS_WRITTEN),
        (["123456789012345.67"], MONEY, AS_WRITTEN),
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
        (["1.9", "1.10"], {}, ["1.1", "1.10"]),
        (["13/03/65"], {}, ["1965-03-13", "2065-03-13"]),
        (["3:45"], {}, ["03:45:00", "13500", "225", "3:45"]),
    ],
)
def test_an_ambiguous_column_is_asked_about_and_each_choice_settles_it(column, values, how, outcomes):
    with pytest.raises(Ambiguous) as raised:
        column(values, **how)
    (question,) = raised.value.questions
    assert question.column == how.get("name", "v")
    assert values[-1] in question.message
    assert [column(values, **how, **choice.options)[1][-1] for choice in question.choices] == outcomes


def test_numbers_that_look_like_a_spreadsheets_dates_are_offered_as_such(read):
    text = "seen,amount\n46035.5,46035\n46036,46036\n"
    (offer,) = read(text).offers
    assert read(text, **offer.choices[0].options).rows[0] == ("2026-01-13 12:00:00", "46035")


def test_spaces_and_accents_are_stored_as_they_are_typed(column):
    assert column(["Sa\u0303o\xa0Paulo"])[1] == ["São Paulo"]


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


@pytest.mark.parametrize(
    ("values", "outcomes"),
    [
        (["1", "2", "about 3", "4", "5"], [["1", "2", None, "4", "5"], ["1", "2", "4", "5"]]),
        (
            ["$1.50", "$2", "$10,5000.00", "$4", "$5"],
            [["1.50", "2.00", None, "4.00", "5.00"], ["1.50", "2.00", "4.00", "5.00"]],
        ),
        (["1%", "2%", "0.5", "4%", "5%"], [["1.0", "2.0", None, "4.0", "5.0"], ["1", "2", "4", "5"]]),
        (
            ["2026-01-02"] * 2 + ["2026-02-30"] + ["2026-01-02"] * 2,
            [["2026-01-02"] * 2 + [None] + ["2026-01-02"] * 2, ["2026-01-02"] * 4],
        ),
    ],
    ids=range(4),
)
def test_an_odd_value_is_quoted_with_its_row_and_each_choice_settles_it(column, values, outcomes):
    with pytest.raises(Ambiguous, match=f"row 4 has .*{re.escape(values[2])}") as raised:
        column(values)
    assert [column(values, **choice.options)[1] for choice in raised.value.questions[0].choices] == [*outcomes, values]


def test_a_late_odd_value_costs_no_late_fraction(column):
    values = [*LATE, "1.25", "soon"]
    with pytest.raises(Ambiguous, match=f"row {len(values) + 1} has .*soon"):
        column(values)
    assert column(values, columns={"v": "decimal_point"})[1][-2:] == ["1.25", None]


def test_a_column_with_many_odd_values_is_text_and_offers_to_be_numbers(read):
    table = read("k,amount\na,9.50\nb,20\nc,35 (refunded)\n")
    assert (table.types["amount"], "refunded" in table.report.notes[0]) == ("VARCHAR", True)
    assert read("k,amount\na,9.50\nb,20\nc,35 (refunded)\n", **table.offers[0].choices[0].options).rows[1][1] == "20.00"


@pytest.mark.parametrize(
    ("name", "values", "kind", "expected"),
    [
        ("金额", ["0.1", "2"], MONEY, ["0.10", "2.00"]),
        ("amount", ["12.00"], MONEY, AS_WRITTEN),
        ("amount", ["12"], "BIGINT", AS_WRITTEN),
        ("unit price", ["0.1234"], "DECIMAL(18,4)", AS_WRITTEN),
        ("amount", ["5.00 DR", "1,200.50 CR"], MONEY, ["-5.00", "1200.50"]),
        ("amount", ["- $5.00", "+ $2.50"], MONEY, ["-5.00", "2.50"]),
        ("latitude", ["0.1", "2.25"], "DOUBLE", AS_WRITTEN),
        ("price", ["1.10", "1.9"], MONEY, ["1.10", "1.90"]),
        ("app version", ["1.10", "1.11"], "VARCHAR", AS_WRITTEN),
        ("科目编号", ["1002.10", "1002.11"], "VARCHAR", AS_WRITTEN),
        ("invoice no", ["1", "2", "3", "4", "C5"], "VARCHAR", AS_WRITTEN),
        ("birth_date", ["13/03/65", "14/03/02"], "DATE", ["1965-03-13", "2002-03-14"]),
        ("maturity", ["13-Mar-65"], "DATE", ["2065-03-13"]),
        ("booked", ["2026.04.19.", "2026. 5. 7."], "DATE", ["2026-04-19", "2026-05-07"]),
        ("duration", ["1:30:00", "00:00:05"], "BIGINT", ["5400", "5"]),
        ("v", ["26:00:01", "0:00:01.5"], "DOUBLE", ["93601.0", "1.5"]),
        ("hours", ["7:30"], "BIGINT", ["27000"]),
        ("用时", ["1小时30分", "45秒", "1h 5m", "PT2H"], "BIGINT", ["5400", "45", "3900", "7200"]),
        ("start", ["1:30:00"], "TIME", ["01:30:00"]),
        ("v", ["5m", "3m"], "VARCHAR", AS_WRITTEN),
    ],
)
def test_a_name_settles_what_the_values_leave_open(column, name, values, kind, expected):
    assert column(values, name)[:2] == (kind, values if expected is AS_WRITTEN else expected)


@pytest.mark.parametrize(
    "values",
    [
        ["2026-01-01T22:00:00-05:00", "2026-01-02T03:00Z", "2026-01-02 11:00:00"],
        ["Fri, 2 Jan 2026 03:00:00 GMT", "2 Jan 2026 4:00 AM +0100", "2 Jan 2026 11:00"],
    ],
)
def test_a_time_without_a_zone_beside_those_with_one_is_local(column, values):
    assert column(values, time_zone="Asia/Shanghai")[1] == ["2026-01-02 03:00:00+00"] * 3


def test_the_units_that_a_file_shows_are_declared(read):
    units = read("a,b,duration,c,d\n$1,2%,1:00:00,5 min,3\n").declared.units
    assert [(unit.kind, unit.symbol) for unit in units.values()] == [
        ("currency", "$"),
        ("percent", "%"),
        ("duration", "second"),
        ("duration", "minute"),
    ]
    assert read("k,weight\n,kg\na,3\n").declared.units["weight"].symbol == "kg"


def test_blanked_markers_and_dropped_units_are_reported(column):
    blanked, unit = column(["5 kg", "n/a", "n/a"])[2]
    assert ("n/a" in blanked, "(2)" in blanked, "kg" in unit) == (True, True, True)
