from datetime import UTC, datetime

import pytest

from analytics import sql
from knowledge.dictionary import Dictionary
from knowledge.time_sql import time_sql

NAMES = "['January', 'February', 'March']"
# Three rows each, of which the first and last are given.
FORMS = {
    "2026 AS year, i + 1 AS month, 28 AS day": ("date", "day", "2026-01-28", "2026-03-28"),
    "2026 AS 年, i + 1 AS 月, 2 AS 日, 9 AS 时": ("日期", "hour", "2026-01-02 09:00:00", "2026-03-02 09:00:00"),
    f"2026 AS sale_year, {NAMES}[i + 1] AS sale_month": ("sale period", "month", "2026-01-01", "2026-03-01"),
    "'2026年' AS 年份, ['二月', '十一月', '十二月'][i + 1] AS 月份": ("年月", "month", "2026-02-01", "2026-12-01"),
    "2026 AS year, 'Q' || (i + 1) AS quarter": ("period", "quarter", "2026-01-01", "2026-07-01"),
    "2026 AS year, 2 AS month, 28 + i AS day": ("period", "month", "2026-02-01", "2026-02-01"),
    "202610 + i AS period": ("period", "month", "2026-10-01", "2026-12-01"),
    "20260529 + i AS posted": ("posted", "day", "2026-05-29", "2026-05-31"),
    "(20260529 + i)::TEXT AS date_key": ("date_key", "day", "2026-05-29", "2026-05-31"),
    "'2026-0' || (i + 4) AS month": ("month", "month", "2026-04-01", "2026-06-01"),
    "'2026年' || (i + 9) || '月' AS 账期": ("账期", "month", "2026-09-01", "2026-11-01"),
    f"{NAMES}[i + 1] || ' 2026' AS x": ("x", "month", "2026-01-01", "2026-03-01"),
    f"left({NAMES}[i + 1], 3) || '-26' AS month": ("month", "month", "2026-01-01", "2026-03-01"),
    "'Q' || (i + 2) || ' 2026' AS quarter": ("quarter", "quarter", "2026-04-01", "2026-10-01"),
    "'2026-05-0' || (i + 1) AS day": ("day", "day", "2026-05-01", "2026-05-03"),
    "'2026-05-01T09:3' || i || ':00' AS seen": ("seen", "second", "2026-05-01 09:30:00", "2026-05-01 09:32:00"),
    "2024 + i AS year": ("year", "year", "2024-01-01", "2026-01-01"),
    "1770000000 + i AS created": ("created", "second", "2026-02-02 02:40:00+00", "2026-02-02 02:40:02+00"),
    "1770000000000 + i * 1000 AS ts": ("ts", "second", "2026-02-02 02:40:00+00", "2026-02-02 02:40:02+00"),
}


@pytest.mark.parametrize("columns", FORMS)
def test_a_time_is_found_however_it_is_stored(card_of, columns):
    time = card_of(columns, 3).time()
    assert (time.name, time.grain, time.first, time.last) == FORMS[columns]


@pytest.mark.parametrize(
    "columns",
    [
        "202601 + i AS order_no",
        "202611 + i AS period",
        "1770000000 + i AS revenue",
        "2000 + i AS qty",
        "200001 + i AS month_sales",
        "'May-0' || (i + 1) AS date",
    ],
)
def test_a_number_that_only_resembles_a_time_is_not_one(card_of, columns):
    assert card_of(columns, 3).time_fields == ()


def test_every_form_reads_alike_on_a_server(card_of, space, database):
    """Through the check, as a question's SQL would go."""
    for at, (columns, (_name, _grain, first, last)) in enumerate(FORMS.items()):
        card = card_of(columns, 3, f"t{at}")
        rows = space.db.sql(f"SELECT {columns} FROM (SELECT range::INTEGER AS i FROM range(3))").to_arrow_table()
        database.load({card.name: rows})
        moment = time_sql(card, card.time(), database.dialect, "t")
        query = f"SELECT min({moment}), max({moment}) FROM {card.name} AS t"
        sql.check(query, sql.Scope(Dictionary((card,), dialect=database.dialect), datetime.now(UTC)))
        if not first.endswith("+00"):
            assert tuple(map(str, database.run(query)[0])) == (first, last), columns


def test_the_local_date_dates_a_row_and_later_events_give_durations(card_of):
    stamp = "TIMESTAMPTZ '2026-01-02 11:00:00+00' + INTERVAL (i) HOUR"
    assert card_of(f"{stamp} AS logged, 2026 AS year, 1 AS month, i % 28 + 1 AS day").time_column == "date"
    card = card_of(
        f"{stamp} - INTERVAL 9000 DAY AS born, {stamp} AS created_at, created_at + INTERVAL 5 HOUR AS resolved_at"
    )
    (duration,) = card.durations
    assert (duration.start, duration.end, duration.unit) == ("created_at", "resolved_at", "hour")
