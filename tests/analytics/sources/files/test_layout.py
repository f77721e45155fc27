"""Tables laid out for people: totals, groups, headers of several rows, and periods as columns."""

import random

import pytest

from analytics.sources.files import totals
from analytics.sources.options import Ambiguous


def text(lines):
    return lines.replace(" / ", "\n") + "\n"


def lines(table):
    return " / ".join(",".join(cell or "" for cell in row) for row in table.rows)


CITIES = "N,a,10 / N,b,20 / S,c,40 / S,d,80"
REPORTS = {
    "named subtotals": "r,c,n / N,a,10 / N,b,20 / N Total,,30 / S,c,40 / S,d,80 / S Total,,120 / Grand Total,,150",
    "in the second column": "r,c,n / N,a,10 / N,b,20 / N,Total,30 / S,c,40 / S,d,80 / S,Total,120",
    "labels written once": "部门,名,数 / N,a,10 / ,b,20 / N 汇总,,30 / S,c,40 / ,d,80 / S 汇总,,120 / 总计,,150",
    "unlabelled": "r,c,n / N,a,10 / N,b,20 / ,,30 / S,c,40 / S,d,80 / ,,120 / ,,150",
    "unworded": "r,c,n / N,a,10 / ,b,20 / N,,30 / S,c,40 / ,d,80 / S,,120 / Total,,150",
    "on top": f"r,c,n / Total,,150 / {CITIES}",
    "a longer label": f"r,c,n / {CITIES} / 合计金额,,150",
    "another language": f"r,c,n / {CITIES} / Итого,,150 / Source: plant,,",
    "compact pivot": "c,n / N,30 / a,10 / b,20 / S,120 / c,40 / d,80 / Grand Total,150",
    "headings": "c,n / N, / a,10 / b,20 / Total N,30 / S, / c,40 / d,80 / Total S,120",
    "with signatures": f"r,c,n / {CITIES} / 合计,,150 / 制表：甲,,日期：2026-01-01",
    "with an average": f"r,c,n / {CITIES} / Total,,150 / Average,,37.5",
}


@pytest.mark.parametrize("report", REPORTS)
def test_a_report_gives_its_rows_without_their_totals(read, report):
    assert lines(read(text(REPORTS[report]))) == CITIES


@pytest.mark.parametrize(
    ("content", "kept"),
    [
        (
            "c,n / N,37 / A,30 / x,10 / y,20 / B,7 / z,7 / S,5 / C,5 / u,1 / v,4 / Total,42",
            "N,A,x,10 / N,A,y,20 / N,B,z,7 / S,C,u,1 / S,C,v,4",
        ),
        ("k,n,rate / a,10.4,1 / b,400.4,2 / Total,410.9,1.5", "a,10.4,1 / b,400.4,2"),
        ("k,n / a,10 / Total Wine,25 / c,31 / Total,66", "a,10 / Total Wine,25 / c,31"),
        (
            "日期,摘要,数 / 2026-01-05,a,1 / 2026-01-09,b,2 / 2026-01-31,本月合计,3"
            " / 2026-02-05,c,7 / 2026-02-06,d,8 / 2026-02-28,本月合计,15",
            "2026-01-05,a,1 / 2026-01-09,b,2 / 2026-02-05,c,7 / 2026-02-06,d,8",
        ),
        (
            "day,out,in / 2026-01-14,1, / 2026-01-15,,2 / 2026-01-16,,4 /  / Total debits,1, / Closing balance,,7",
            "2026-01-14,1, / 2026-01-15,,2 / 2026-01-16,,4",
        ),
        (
            "时间,单号,数 / `2026-01-01,`007,`1 / `2026-01-02,`008,`2 / 单数,总额 / `2,`3",
            "2026-01-01,007,1 / 2026-01-02,008,2",
        ),
        (
            "号,时间,方,数,向 / A1,2026-01-01,甲,1,支 / A2,2026-01-02,乙,2,收"
            " / ----- / 已收入:1笔,2元 / 已支出:1笔,1元",
            "A1,2026-01-01,甲,1,支 / A2,2026-01-02,乙,2,收",
        ),
    ],
    ids=["nested", "rounded", "a shop called Total", "ledger", "bank", "closing table", "closing notes"],
)
def test_only_what_adds_up_or_closes_the_table_is_set_aside(read, content, kept):
    assert lines(read(text(content))) == kept


@pytest.mark.parametrize(
    "rows",
    [
        "2026-01-01,Shell,10 / 2026-01-02,Aldi,20 / 2026-01-03,Total,45 / 2026-01-04,TOTAL WINE,12",
        "2026-01-01,a,10 / 2026-01-02,b,20 / 2026-01-03,c,40 / 2026-01-04,,70",
        "x,a,10 / y,b,20 / z,c,30",
        "x,a,10 / y,All Saints,25 / z,总经理,31",
        "x,a,5 / x,b,5 / y,c,5 / y,d,5 / z,e,5 / z,f,5",
        "x,a,1 / y,b,2 / ,c,4",
        "x,a,1 / x,b,2 / x,c,3 / y,a,1 / y,b,2 / y,c,3",
        "x,合计,10 / y,合计,25 / z,合计,31",
    ],
)
def test_data_that_only_resembles_a_report_is_left_alone(read, rows):
    assert lines(read(text(f"k,label,n / {rows}"))) == rows


def test_a_row_that_lacks_one_label_among_many_is_no_total(read):
    rows = "Doom,a,b,c,0 / Halo,a,b,c,5 / Total War,,b,c,5 / Myst,a,b,c,0 / Zork,a,b,c,9"
    assert lines(read(text(f"game,maker,kind,land,n / {rows}"))) == rows


def test_subtotals_do_not_fill_a_column_that_merely_has_blanks(read):
    content = "r,note,c,n / N,late,a,10 / N,,b,20 / N Total,,,30 / S,,c,40 / S,sick,d,80 / S Total,,,120"
    assert lines(read(text(content))) == "N,late,a,10 / N,,b,20 / S,,c,40 / S,sick,d,80"


def test_chance_sums_among_small_numbers_and_blanks_drop_nothing(read):
    chance = random.Random(1)
    for size in (8, 20, 60, 400):
        shops = ["a", "b", "c", "d", "e", "", "Total Wine"]
        rows = " / ".join(f"k{n},{chance.choice(shops)},{chance.randint(1, 5)}" for n in range(size))
        assert lines(read(text(f"k,shop,n / {rows}"))) == rows


@pytest.mark.parametrize(
    ("content", "row", "counts"),
    [
        ("k,n / North,10 / South,20 / East,40 / Company,70", 5, [4, 3]),
        ("k,a,b / Country,6,70 / North,1,10 / South,2,20 / East,3,40", 2, [4, 3]),
        ("k,n / N,30 / a,10 / b,20 / S,120 / c,40 / d,80", 2, [6, 4]),
        ("day,k,n / 2026-01-01,a,10 / 2026-01-02,b,20 / 2026-01-03,Total,30 / 2026-01-04,c,1", 4, [4, 3]),
        ("y,k,n / 2024,Total,30 / 2025,Total,70 / 2024,M,10 / 2025,M,30 / 2024,F,20 / 2025,F,40", 2, [6, 4]),
        ("k,n / a,100 / b,55 / Total revenue,155 / c,40 / d,13 / Total costs,53 / Net income,102", 8, [5, 4]),
    ],
)
def test_a_row_that_may_be_a_total_is_asked_about(read, content, row, counts):
    with pytest.raises(Ambiguous, match=f"row {row} ") as raised:
        read(text(content))
    (question,) = raised.value.questions
    assert [len(read(text(content), **choice.options).rows) for choice in question.choices] == counts


def test_subtotals_are_found_among_rows_that_are_kept_only_as_sums(read, monkeypatch):
    monkeypatch.setattr(totals, "SINGLE_LINES", 2)
    group = "g,x,7 / " * 9
    assert len(read(text(f"r,c,n / {group},,63 / {group},,63 / ,,126")).rows) == 18


@pytest.mark.parametrize(
    "content", ["r,c,n / N,a,10 / ,b,20 / S,c,40 / ,d,80", "c,n / N, / a,10 / b,20 / e,0 / S, / c,40 / d,80"]
)
def test_a_label_written_once_for_its_group_is_asked_about(read, content):
    with pytest.raises(Ambiguous, match="row 2") as raised:
        read(text(content))
    filled, kept = (lines(read(text(content), **choice.options)) for choice in raised.value.questions[0].choices)
    assert (filled.replace(" / N,e,0", ""), kept) == (CITIES, content.split(" / ", 1)[1])


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("k,Thefts,,Frauds, / ,,Rate,,Rate", "k,Thefts,Thefts Rate,Frauds,Frauds Rate"),
        ("k,Sales,,Cost, / ,2024,2025,2024,2025", "k,Sales 2024,Sales 2025,Cost 2024,Cost 2025"),
        ("表一 / 地区,城镇,,农村, / ,男,女,男,女", "地区,城镇 男,城镇 女,农村 男,农村 女"),
        ("k,A,,B, / ,x,,x, / ,m,f,m,f", "k,A x m,A x f,B x m,B x f"),
    ],
)
def test_a_header_of_several_rows_gives_one_name_for_each_column(read, header, names):
    table = read(text(f"{header} / a,1,2,3,4 / b,5,6,7,9"))
    assert (",".join(table.types), len(table.rows)) == (names, 2)


def test_a_second_row_of_words_is_asked_about(read):
    content = text("姓名,年龄,分 / Name,Age,Score / 甲,30,1 / 乙,40,2 / 丙,45,7")
    with pytest.raises(Ambiguous, match="row 2") as raised:
        read(content)
    assert list(read(content, **raised.value.questions[0].choices[1].options).types) == ["Name", "Age", "Score"]


@pytest.mark.parametrize(
    ("content", "names", "rows"),
    [
        ("Plan 2026 / k,Jan,Feb,Total / a,1,2,3", "k,month,value", "a,2026-01-01,1 / a,2026-02-01,2"),
        ("k,Jan,Feb / a,1,", "k,month,value", "a,Jan,1"),
        ("产品,2026年1月,2026年2月 / 茶,1,2", "产品,月份,数值", "茶,2026-01-01,1 / 茶,2026-02-01,2"),
        ("k,Q1 2026,Q2 2026 / a,1,2", "k,quarter,value", "a,2026-01-01,1 / a,2026-04-01,2"),
        ("k,In 2024,In 2025,Out 2024,Out 2025 / a,1,2,3,4", "k,year,In,Out", "a,2024,1,3 / a,2025,2,4"),
    ],
)
def test_periods_as_columns_are_offered_as_rows(read, content, names, rows):
    (offer,) = read(text(content)).offers
    table = read(text(content), **offer.choices[0].options)
    assert (",".join(table.types), lines(table), table.offers) == (names, rows, ())


def test_columns_that_only_mention_a_period_get_no_offer(read):
    assert read(text("k,may_contact,built_2020,q1 / a,0,1,3")).offers == ()
