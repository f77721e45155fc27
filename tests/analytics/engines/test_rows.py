import json

import pytest


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("9007199254740992", 9007199254740992),
        ("-9007199254740993", "-9007199254740993"),
        ("(SELECT sum(n) FROM (VALUES (9223372036854775807), (2)) v(n))", "9223372036854775809"),
        ("(SELECT sum(quantity) FROM (VALUES (1), (2)) v(quantity))", 3),
        ("340282366920938463463374607431768211455::UHUGEINT", "340282366920938463463374607431768211455"),
        ("0.1::DECIMAL(9, 2)", 0.1),
        ("0.12345678901234567891", "0.12345678901234567891"),
        ("0.1::FLOAT", 0.1),
        ("'NaN'::DOUBLE", "NaN"),
        ("'-inf'::FLOAT", "-Infinity"),
        ("TRUE", True),
        ("NULL", None),
        ("'infinity'::DATE", "infinity"),
        ("'-infinity'::TIMESTAMP", "-infinity"),
        ("'12000-01-02'::DATE", "12000-01-02"),
        ("'2026-01-02 03:04:05.123456789'::TIMESTAMP_NS", "2026-01-02T03:04:05.123456789"),
        ("'2026-01-02 00:00:00+00'::TIMESTAMPTZ", "2026-01-02T08:00:00+08:00"),
        ("'24:00:00'::TIME", "24:00:00"),
        ("'10:00:00+02'::TIMETZ", "10:00:00+02"),
        ("INTERVAL 90 SECOND", "PT1M30S"),
        ("INTERVAL '-14 months 3 days 0.5 seconds'", "P-1Y-2M3DT0.5S"),
        ("INTERVAL 0 DAY", "PT0S"),
        ("'ab'::BLOB", "\\x6162"),
        ("'a'::ENUM('a')", "a"),
        ("'00000000-0000-0000-0000-000000000001'::UUID", "00000000-0000-0000-0000-000000000001"),
        ("[9007199254740993, NULL]", ["9007199254740993", None]),
        ("{'on': DATE '2026-01-02', 'm': MAP {1: 'NaN'::DOUBLE}}", {"on": "2026-01-02", "m": {"1": "NaN"}}),
    ],
)
def test_a_value_is_exact_as_json_before_and_after_storage(shop, text, value):
    expected = json.dumps([[value]])
    assert json.dumps(shop.rows(f"SELECT {text} AS v"), allow_nan=False) == expected
    assert json.dumps(shop.rows("SELECT * FROM ctx_table_1")) == expected
