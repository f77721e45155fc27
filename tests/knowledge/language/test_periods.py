from dataclasses import replace
from datetime import datetime

import pytest
from pydantic import TypeAdapter

from knowledge.language.periods import ANY_YEAR, Calendar, Period, around, dated, preceding, rolling, units_back

NOW = datetime(2026, 6, 17, 9, 30)  # A Wednesday.
JULY = replace(dated(datetime(ANY_YEAR, 7, 1), 1, "month"), yearless=True)


def days(period, calendar=Calendar()):  # noqa: B008
    return [f"{moment:%Y-%m-%d}" for moment in period.bounds(NOW, calendar)]


@pytest.mark.parametrize(
    ("period", "calendar", "expected"),
    [
        (units_back(1, "week"), Calendar(), ["2026-06-08", "2026-06-15"]),
        (units_back(1, "week"), Calendar(week_start=6), ["2026-06-07", "2026-06-14"]),
        (units_back(1, "quarter"), Calendar(fiscal_start=2), ["2026-01-01", "2026-04-01"]),
        (units_back(1, "fiscal_quarter"), Calendar(fiscal_start=2), ["2026-02-01", "2026-05-01"]),
        (units_back(0, "fiscal_year"), Calendar(fiscal_start=7), ["2025-07-01", "2026-06-17"]),
        (around(datetime(2025, 1, 1), "fiscal_year"), Calendar(fiscal_start=7), ["2024-07-01", "2025-07-01"]),
        (JULY, Calendar(), ["2025-07-01", "2025-08-01"]),
        (JULY.placed(datetime(2013, 12, 31)), Calendar(), ["2013-07-01", "2013-08-01"]),
        (preceding(rolling(7, "day"), NOW), Calendar(), ["2026-06-03", "2026-06-10"]),
    ],
)
def test_a_period_comes_to_dates_under_a_calendar(period, calendar, expected):
    assert days(period, calendar) == expected


def test_the_last_day_of_february_is_a_whole_day_in_any_year():
    day = replace(dated(datetime(ANY_YEAR, 2, 28), 1, "day"), yearless=True)
    assert days(day) == ["2026-02-28", "2026-03-01"]


@pytest.mark.parametrize("period", [JULY, rolling(3, "month"), units_back(2, "fiscal_year")])
def test_a_period_survives_json(period):
    adapter = TypeAdapter(Period)
    assert adapter.validate_json(adapter.dump_json(period)) == period
