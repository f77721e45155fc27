import pytest

from analytics.web.sessions.filters import filter_of

NARROWED = "van_id IN (SELECT van_id FROM ctx_table_1 WHERE km > 5)"


@pytest.mark.parametrize(
    ("sql", "short"),
    [
        ("left_at >= LOCALTIMESTAMP - INTERVAL '30' DAY", "left_at >= now - 30 days"),
        ("left_at < CURRENT_DATE + INTERVAL '1' MONTH", "left_at < today + 1 month"),
        ("van_id IN (SELECT van_id FROM ctx_table_1)", "van_id IN ctx_table_1"),
        ("left_at >= CAST(DATE_TRUNC('WEEK', LOCALTIMESTAMP) AS DATE)", "left_at >= start of this week"),
        (NARROWED, NARROWED),
        ("note = 'LOCALTIMESTAMP'", "note = 'LOCALTIMESTAMP'"),
    ],
)
def test_a_filter_is_shortened_without_changing_what_it_says(sql, short):
    assert filter_of(sql, "duckdb").short == short
