from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from django.db import connection

from analytics import sql
from analytics.reports.parameterise.dates import Dates
from analytics.reports.parameterise.question import Words
from analytics.sql.syntax import parse_query, render
from knowledge.dictionary import Dictionary
from knowledge.language.periods import Calendar

THEN, LATER = (datetime(2026, *when, tzinfo=ZoneInfo("UTC")) for when in ((5, 13, 15, 30), (10, 2, 8, 0)))
CASES = [
    ("this quarter", "2026-04-01", "2026-10-01"),
    ("上季度", "2026-03-31 23:59:59", "2026-09-30 23:59:59"),
    ("去年", "2025-01-01", "2025-01-01"),
    ("the same month last year", "2025-05-01", "2025-10-01"),
    ("近3个月", "2026-02-13", "2026-07-02"),
    ("the last three full months", "2026-02-01", "2026-07-01"),
    ("本周", "2026-05-11", "2026-09-28"),
    ("YTD", "2026-01-01", "2026-01-01"),
    ("10 days ago", "2026-05-03", "2026-09-22"),
    ("the last 24 hours", "2026-05-12 15:30:00", "2026-10-01 08:00:00"),
    ("the last day of March", "2026-03-31", "2026-03-31"),
    ("the last month of 2025", "2025-12-01", "2025-12-01"),
    ("the last 7 days of April", "2026-04-24", "2026-04-24"),
    ("去年3到4月", "2025-03-01", "2025-03-01"),
    ("May against the month before", "2026-04-01", "2026-04-01"),
    ("晚上8点", "2026-05-01", "2026-05-01"),
    ("Q1 against last month", "2026-01-01", "2026-01-01"),
    ("last qtr", "2026-01-01", "2026-07-01"),
    ("last fiscal year", "2025-01-01", "2025-01-01"),
    ("the last few weeks", "2026-04-22", "2026-09-11"),
    ("last Monday", "2026-05-11", "2026-09-30"),
    ("上上个月", "2026-03-01", "2026-08-01"),
    ("近几个月", "2026-02-13", "2026-07-02"),
    ("may I see this month", "2026-05-01", "2026-10-01"),
]


def moved(question, literal, dialect):
    dictionary = Dictionary((), dialect=dialect)
    tree = parse_query(f"SELECT CAST('{literal}' AS {'DATETIME' if dialect == 'mysql' else 'TIMESTAMP'})", dialect)
    Dates(THEN, dictionary).make_relative(tree, Words(question))
    return sql.check(render(tree, dialect), sql.Scope(dictionary, LATER)).runnable


@pytest.mark.parametrize(("question", "written", "later"), CASES)
def test_a_written_date_moves_on_postgresql_and_passes_the_check_of_other_engines(db, question, written, later):
    with connection.cursor() as cursor:
        cursor.execute(moved(question, written, "postgres"))
        assert cursor.fetchone() == (datetime.fromisoformat(later),)
    moves = "2026-10-02" in moved(question, written, "postgres")
    for dialect in ("mysql", "trino"):
        assert ("2026-10-02" in moved(question, written, dialect)) is moves


def test_a_month_of_this_year_moves_with_the_year_in_follow_ups_too(db):
    dictionary = Dictionary((), dialect="postgres")
    dates, next_year = Dates(THEN, dictionary), sql.Scope(dictionary, LATER.replace(year=2027))
    for question in ("今年1到4月的订单", "客单价呢？", "4月比3月呢？"):
        tree = parse_query("SELECT DATE '2026-04-30'", "postgres")
        dates.make_relative(tree, Words(question))
        with connection.cursor() as cursor:
            cursor.execute(sql.check(render(tree, "postgres"), next_year).runnable)
            assert str(cursor.fetchone()[0]) == "2027-04-30"


def test_a_fiscal_year_that_starts_in_april_does_not_slide_by_months():
    tree = parse_query("SELECT DATE '2025-04-01'", "duckdb")
    Dates(THEN, Dictionary((), calendar=Calendar(fiscal_start=4))).make_relative(tree, Words("last fiscal year"))
    assert "2025-04-01" in render(tree, "duckdb")
