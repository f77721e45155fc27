import sqlite3
from contextlib import closing
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from knowledge.dictionary import Relationship
from portal.errors import PortalError


@pytest.fixture
def database(tmp_path):
    def database(script):
        with closing(sqlite3.connect(tmp_path / "db?#")) as db:
            db.executescript(script)
        return tmp_path / "db?#"

    return database


def test_sqlite_columns_are_typed_by_what_they_hold(read, database):
    path = database("""
        CREATE TABLE t (n INT, x NUMERIC, code TEXT, mixed INT, day TEXT, price REAL, raw BLOB, unused INT);
        INSERT INTO t VALUES (1, 1, '12', 1, '2026-01-13', '1,200.5', x'41', NULL),
            ('', 2.5, '', 'two', '', 3, NULL, NULL);
    """)
    table = read(path, "db.sqlite")
    kinds = ["BIGINT", "DOUBLE", "VARCHAR", "VARCHAR", "DATE", "DECIMAL(18,2)", "BLOB", "BIGINT"]
    assert list(table.types.values()) == kinds
    assert table.rows == [
        ("1", "1.0", "12", "1", "2026-01-13", "1200.50", "A", None),
        (None, "2.5", "", "two", None, "3.00", None, None),
    ]


def test_sqlite_numbers_keep_their_value_beside_other_kinds(read, database):
    path = database("CREATE TABLE t (x REAL, n INT); INSERT INTO t VALUES (1.234, 9007199254740993), ('1,5', 0.5)")
    assert read(path, "db.sqlite").rows == [("1.234", "9007199254740993.000000000"), ("1,5", "0.500000000")]


def test_sqlite_keys_are_kept_and_views_reported(read_all, database):
    path = database("""
        CREATE TABLE "the shop" (id INTEGER PRIMARY KEY AUTOINCREMENT);
        CREATE TABLE line (n INT, shop INT REFERENCES "the shop", PRIMARY KEY (shop, n));
        CREATE VIEW everything AS SELECT * FROM line;
    """)
    shop, line = read_all(path, "db.sqlite")
    assert (shop.name, line.declared.primary_key) == ("the shop", ("shop", "n"))
    assert line.declared.relationships == (Relationship("line", "shop", "the shop", "id"),)
    assert "everything" in shop.report.notes[0]


def test_a_sqlite_key_of_several_columns_is_one_link(read_all, database):
    path = database("""
        CREATE TABLE line (shop INT, n INT, code INT, PRIMARY KEY (shop, n));
        CREATE TABLE refund (s INT, l INT, FOREIGN KEY (s, l) REFERENCES line);
        CREATE TABLE scan (s INT, c INT, FOREIGN KEY (s, c) REFERENCES line (shop, code));
    """)
    _line, refund, scan = read_all(path, "db.sqlite")
    assert [link.pairs for link in refund.declared.relationships] == [(("s", "shop"), ("l", "n"))]
    assert [link.columns for link in scan.declared.relationships] == [("s", "c")]


def test_parquet_keeps_types_and_comments_under_unique_names(read, tmp_path):
    amount = pa.field(" amount ", pa.decimal128(20, 2), metadata={"comment": "Net"})
    schema = pa.schema([amount, ("Amount", pa.string()), ("tags", pa.list_(pa.int32()))])
    pq.write_table(pa.table([[Decimal("1.10")], ["007"], [[1]]], schema), tmp_path / "file")
    table = read(tmp_path / "file", "ctx_table_1.parquet")
    assert (table.name, table.rows) == ("ctx_table_1_data", [("1.10", "007", "[1]")])
    assert table.types == {"amount": "DECIMAL(20,2)", "Amount_2": "VARCHAR", "tags": "INTEGER[]"}
    assert table.declared.column_descriptions == {"amount": "Net"}


@pytest.mark.parametrize("name", ["t.xlsx", "t.parquet", "t.sqlite"])
def test_a_file_that_is_not_what_its_name_says_is_named(read, name):
    with pytest.raises(PortalError, match=name):
        read("id,name\n1,Ann\n" * 100, name)


def test_a_reading_overrules_a_stored_type(read, tmp_path):
    pq.write_table(pa.table({"day": ["13/01/2026"], "code": [7]}), tmp_path / "file")
    table = read(tmp_path / "file", "t.parquet", columns={"day": "day_first", "code": "text"})
    assert (table.types, table.rows) == ({"day": "DATE", "code": "VARCHAR"}, [("2026-01-13", "7")])


def test_parquet_durations_and_empty_columns_get_usable_types(read, tmp_path):
    pq.write_table(pa.table({"took": pa.array([-90 * 10**9], pa.duration("ns")), "x": pa.nulls(1)}), tmp_path / "file")
    table = read(tmp_path / "file", "t.parquet")
    assert (table.types, table.rows) == ({"took": "DOUBLE", "x": "VARCHAR"}, [("-90.0", None)])
    assert table.declared.column_descriptions == {"took": "In s"}
