from datetime import datetime
from decimal import Decimal

import pytest

from knowledge.language.dates import read_periods
from knowledge.language.numbers import read_number, read_numbers
from knowledge.language.tokens import clean, name_words, tokenize

NOW = datetime(2026, 6, 17, 9, 30)  # A Wednesday.


def test_text_parts_into_tokens():
    tokens = tokenize(clean("Café's ＞= 1,200.5 on 2026-01-02 “A b” 夜班 x/y"), signs=True)
    assert [token.key for token in tokens] == [
        *("cafe", "'s", ">=", "1,200.5", "on", "2026-01-02", "“a b”", "夜", "班", "x", "/", "y")
    ]


@pytest.mark.parametrize("name", ["OrderDates", "order_date", "Order date"])
def test_names_compare_equal_in_any_style(name):
    assert name_words(name) == ("order", "date")


@pytest.mark.parametrize(
    ("text", "value"),
    {
        "1,500.25": "1500.25",
        "1.5k": 1500,
        "twenty five": 25,
        "two hundred fifty thousand": 250_000,
        "一万五": 15_000,
        "1万5": 15_000,
        "一万零五": 10_005,
        "三百": 300,
        "十五": 15,
        "两亿三千万": 230_000_000,
        "二〇二四": 2024,
        "三点五": "3.5",
        "3 4": None,
        "k": None,
    }.items(),
)
def test_a_number_is_read_in_digits_or_words(text, value):
    assert read_number(text) == (value and Decimal(value))


def test_percentages_and_ordinals_are_told_apart():
    found = read_numbers("20% 百分之五 三成 the 3rd, second 第四")
    assert [f"{each.kind[0]}{each.value}" for each in found] == ["P20", "P5", "P30", "O3", "O2", "O4"]


@pytest.mark.parametrize(
    ("wordings", "dates"),
    {
        "last 7 days | the past week | the last week | 最近一周 | 7天内": "2026-06-10 2026-06-17",
        "last week | 上周 | the last full week": "2026-06-08 2026-06-15",
        "the last 2 full weeks | 最近两个完整周": "2026-06-01 2026-06-15",
        "year to date | so far this year | 今年以来": "2026-01-01 2026-06-17",
        "3 days ago | 3天前 | last Sunday | 上周日": "2026-06-14 2026-06-15",
        "tomorrow | 明天 | this Thursday": "2026-06-18 2026-06-19",
        "July | 7月 | July 2025 | 2025-07 | 去年7月 | July of last year | 25年7月份": "2025-07-01 2025-08-01",
        "Q3 2024 | third quarter of 2024 | 2024年第三季度 | 2024 Q3": "2024-07-01 2024-10-01",
        "FY24 | fiscal 2024 | the year 2024 | 2024年": "2024-01-01 2025-01-01",
        "March 3rd, 2024 | 3 March 2024 | 3rd of March 2024 | 2024年3月3日": "2024-03-03 2024-03-04",
        "March 1 to 10 | 3月1日到10日 | first 10 days of March | 3月前10天": "2026-03-01 2026-03-11",
        "last 3 days of March | 3月最后3天": "2026-03-29 2026-04-01",
        "between January and April | 1到4月 | 今年1到4月 | 2026年1至4月": "2026-01-01 2026-05-01",
        "November to February 2025 | 2024年11月到2月": "2024-11-01 2025-03-01",
        "the week of June 10 | 6月10日那周": "2026-06-08 2026-06-15",
        "since March | 3月以来": "2026-03-01 2026-06-17",
        "May 1 to yesterday": "2026-05-01 2026-06-17",
        "before 2020 | 2020年之前": "None 2020-01-01",
    }.items(),
)
def test_a_period_is_read(wordings, dates):
    for text in wordings.split(" | "):
        [found] = read_periods(text, NOW)
        assert " ".join(str(time and time.date()) for time in found.period.bounds(NOW)) == dates, text


def test_a_day_that_does_not_exist_is_no_period():
    assert read_periods("on February 30", NOW) == []
