from datetime import datetime
from decimal import Decimal

import pyarrow as pa
import pytest

from analytics.results.grids import grid_of


def texts(columns, **options):
    return [row[0].text for row in grid_of(pa.table(columns), **options).rows]


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ({"n": [1234567, None, -3]}, ["1,234,567", None, "-3"]),
        ({"order_id": [1234567]}, ["1234567"]),
        ({"year": [2026]}, ["2026"]),
        ({"mean": [1234.5678, 2.0]}, ["1,234.57", "2.00"]),
        ({"rate": [0.012345, 0.5, 0.0000012345]}, ["0.0123", "0.5000", "1.234e-06"]),
        ({"n": [2**62, 0]}, [str(2**62), "0"]),
        ({"n": [Decimal("1.50"), Decimal("2.25")]}, ["1.50", "2.25"]),
        ({"n": [float("inf"), 1e300]}, ["Infinity", "1e+300"]),
        ({"at": [datetime(2026, 1, 2)]}, ["2026-01-02"]),
        ({"at": [datetime(2026, 1, 2), datetime(2026, 1, 2, 8)]}, ["2026-01-02 00:00:00", "2026-01-02 08:00:00"]),
        ({"tags": [["中", None]]}, ['["中", null]']),
    ],
)
def test_values_are_written_for_reading(columns, expected):
    assert texts(columns) == expected


def test_a_rounded_number_keeps_its_exact_value():
    assert [row[0].exact for row in grid_of(pa.table({"mean": [1.23456, 2.5]})).rows] == ["1.23456", ""]


def test_sorting_covers_the_whole_result_with_nulls_last():
    columns = {"n": [None, *range(20)]}
    assert texts(columns, sort=-1, size=3) == ["19", "18", "17"]
    assert texts(columns, sort=1, size=3, page=99) == ["18", "19", None]


def test_a_column_that_cannot_be_sorted_keeps_its_order():
    assert texts({"tags": [[2], [1]]}, sort=1) == texts({"tags": [[2], [1]]}, sort=7) == ["[2]", "[1]"]
