"""Whatever the rows, an analysis gives a verdict that JSON can hold, or says why it cannot."""

import json
from datetime import date, timedelta

import pyarrow as pa
import pytest

from analytics.analysis import Unanswerable

SIDES = {"focus": "day >= '2026-05-11'", "baseline": "day < '2026-05-11'"}
REQUESTS = [
    ("drivers", {"measure": "amount", **SIDES}),
    ("drivers", {"measure": "AVG(amount)", **SIDES}),
    ("drivers", {"measure": "SUM(amount) / SUM(units)", "focus": "way = 'air'"}),
    ("drivers", {"measure": "COUNT(*)"}),
    ("relation", {"outcome": "amount", "factor": "way"}),
    ("relation", {"outcome": "way", "factor": "units"}),
    ("distribution", {"of": "amount", "by": "way"}),
    ("outliers", {}),
    ("outliers", {"of": "amount"}),
    ("outliers", {"by": "units", "measure": "AVG(amount)"}),
    ("cohorts", {"key": "way", "grain": "week"}),
    ("profile", {}),
]
AMOUNTS = {
    "zeros": lambda n: 0.0,
    "blanks": lambda n: None if n else 1.0,
    "signs": lambda n: (-1.0) ** n * n,
    "extremes": lambda n: [1e-9, 1e150, float("nan"), float("inf"), 3.0][n % 5],
}


@pytest.mark.parametrize(("amounts", "rows"), [*((name, 40) for name in AMOUNTS), ("signs", 2)])
def test_no_rows_break_an_analysis(over, amounts, rows):
    columns = {
        "day": [date(2026, 5, 1) + timedelta(n * 20 // rows) for n in range(rows)],
        "way": [["air", "sea", None][n % 3] for n in range(rows)],
        "units": [n % 7 for n in range(rows)],
        "amount": pa.array(map(AMOUNTS[amounts], range(rows)), pa.float64()),
    }
    runner, answered = over(sales=pa.table(columns)), 0
    for kind, fields in REQUESTS:
        try:
            found = runner.ask(kind, **fields)
        except Unanswerable:
            continue
        answered += 1
        assert "nan" not in json.dumps({name: found[name] for name in found if name != "table"}, allow_nan=False)
    assert answered >= 3
