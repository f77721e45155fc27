import pytest

from tests.analytics.sql.shop import check


@pytest.mark.parametrize(
    ("reader", "value"),
    [
        ("now()", "2026-07-01T01:30:00+08:00"),
        ("current_timestamp", "2026-07-01T01:30:00+08:00"),
        ("get_current_timestamp()", "2026-07-01T01:30:00+08:00"),
        ("localtimestamp", "2026-07-01T01:30:00"),
        ("current_date", "2026-07-01"),
        ("today() - 1", "2026-06-30"),
        ("now()::DATE", "2026-07-01"),
        ("localtime", "01:30:00"),
        ("ago(INTERVAL 1 DAY)", "2026-06-30T01:30:00+08:00"),
        ("age(TIMESTAMP '2026-06-01')", "P1M"),
        ("(TIMESTAMP '2026-06-01').age()", "P1M"),
    ],
)
def test_the_clock_reads_the_as_of_time_in_its_zone(shop, reader, value):
    assert shop.rows(f"SELECT {reader}") == [[value]]
    assert shop.query.reads_clock


@pytest.mark.parametrize(
    ("dialect", "reader", "frozen"),
    [
        ("postgres", "'now'::timestamp", "2026-07-01 01:30:00"),
        ("postgres", "'today'::text::date", "2026-07-01"),
        ("postgres", "placed_at > 'yesterday'", "2026-06-30"),
        ("postgres", "coalesce(placed_at, 'now')", "2026-07-01 01:30:00"),
        ("postgres", "clock_timestamp()", "2026-07-01 01:30:00+08:00"),
        ("mysql", "sysdate()", "2026-07-01 01:30:00"),
        ("mysql", "utc_date()", "2026-06-30"),
        ("mysql", "unix_timestamp()", "1782840600"),
        ("trino", "current_date", "2026-07-01"),
    ],
)
def test_other_dialects_clocks(dialect, reader, frozen):
    assert frozen in check(f"SELECT {reader} AS t FROM orders", dialect).runnable


def test_text_that_only_looks_like_a_clock_stays():
    query = check("SELECT 1 FROM orders WHERE status = 'now'", "postgres")
    assert "'now'" in query.runnable
    assert not query.reads_clock
