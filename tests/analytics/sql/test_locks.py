import random
from dataclasses import replace

import pyarrow as pa
import pytest

from analytics import sql
from knowledge.dictionary import Condition, Dictionary, Relationship
from knowledge.policy import Policy
from tests.analytics.sql.shop import (
    DICTIONARY,
    SCOPE,
    TABLES,
    Analysis,
    card_of,
    check,
    parquet_engine,
    reference,
    unordered,
)
from tests.analytics.sql.test_everyday_sql import QUERIES

GERMANY = Condition("customers", "country = 'Germany'")
# Each lock, with the same test in Python.
LOCKS = {
    GERMANY: lambda row: row["country"] == "Germany",
    Condition("customers", "age > 23 OR country IS NULL"): lambda row: row["age"] > 23 or row["country"] is None,
    Condition("orders", "status <> 'open'"): lambda row: row["status"] not in ("open", None),
    Condition("orders", "placed_at >= today() - 30"): lambda row: row["placed_at"].month > 5,
    Condition("products", "product_id IN (1, 2, 4)"): lambda row: row["product_id"] in (1, 2, 4),
    Condition("items", "quantity BETWEEN 2 AND 6"): lambda row: 2 <= row["quantity"] <= 6,
}


def physically_filtered(locks):
    rows = {name: table.to_pylist() for name, table in TABLES.items()}
    for lock in locks:
        rows[lock.table] = list(filter(LOCKS[lock], rows[lock.table]))
        reached = {lock.table}
        for link in DICTIONARY.relationships:  # Listed parents first.
            if link.parent_table in reached:
                keys = {row[link.parent_column] for row in rows[link.parent_table]}
                rows[link.table] = [row for row in rows[link.table] if row[link.column] in keys]
                reached.add(link.table)
    return {name: pa.Table.from_pylist(rows[name], table.schema) for name, table in TABLES.items()}


@pytest.mark.parametrize("seed", range(8))
def test_locked_queries_equal_the_same_queries_on_filtered_tables(shop, seed):
    draw = random.Random(seed)
    chosen = draw.sample(list(LOCKS), draw.randint(1, 3))
    truth = reference(physically_filtered(chosen))
    cut = draw.randint(0, len(chosen))
    scope = {"locks": tuple(chosen[:cut]), "policy": Policy(row_filters=tuple(chosen[cut:]))}
    for text in draw.sample(QUERIES, 25):
        assert unordered(shop.rows(text, **scope)) == unordered(truth(text)), (text, scope)


def test_a_lock_on_a_foreign_key_locks_the_parent_and_its_other_children(shop):
    shop.scope = {"locks": (Condition("orders", "customer_id = 3 AND status = 'paid'"),)}
    assert shop.rows("SELECT name FROM customers") == [["Buyer 3"]]
    assert shop.rows("SELECT DISTINCT customer_id FROM tickets") == [[3]]


def test_parents_otherwise_stay_whole_and_are_named(shop):
    shop.run("SELECT * FROM orders")
    shop.scope = {"locks": (Condition("orders", "status = 'paid'"),)}
    assert shop.rows("SELECT count(*) FROM customers") == [[12]]
    shop.run("SELECT order_id FROM items")
    query = shop.check("SELECT 1 FROM customers, items, ctx_table_1, ctx_table_3")
    assert query.unreached == ("customers", "ctx_table_1")


def test_filtered_tables():
    assert sql.filtered_tables([GERMANY], DICTIONARY) == {"customers", "orders", "items", "tickets"}
    assert sql.filtered_tables([Condition("ITEMS", "Product_ID = 1")], DICTIONARY) == {"items", "products"}


@pytest.mark.parametrize("scope", [{"locks": (GERMANY,)}, {"policy": Policy(row_filters=(GERMANY,))}])
def test_a_suggested_relationship_is_followed(shop, scope):
    confirmed = shop.rows("SELECT count(*) FROM items", **scope)
    shop.dictionary = replace(DICTIONARY, relationships=[replace(k, confirmed=False) for k in DICTIONARY.relationships])
    assert shop.rows("SELECT count(*) FROM items", **scope) == confirmed != [[150]]


def test_a_lock_can_hold_the_rows_of_an_earlier_result(shop):
    shop.run("SELECT customer_id FROM customers WHERE age < 23")
    lock = Condition("orders", "customer_id IN (SELECT customer_id FROM ctx_table_1)")
    assert unordered(shop.rows("SELECT DISTINCT customer_id FROM tickets", locks=(lock,))) == ["[1]", "[2]"]
    assert len(shop.rows("SELECT DISTINCT customer_id FROM tickets")) == 12


def test_a_lock_that_cannot_be_applied_refuses_the_query():
    with pytest.raises(sql.Refusal, match="gone") as caught:
        check("SELECT * FROM orders", locks=(Condition("orders", "gone = 1"),))
    assert caught.value.code == "bad_lock"


@pytest.fixture
def flights(tmp_path):
    tables = {
        "airports": pa.table({"code": ["A", "B"], "city": ["Ulm", "Nice"], "hub": ["B", "B"]}),
        "flights": pa.table({"line": [1, 1, 2], "number": [1, 2, 1], "origin": list("ABA"), "goal": list("BAA")}),
        "seats": pa.table({"line": [1, 1, 2], "number": [1, 2, 1], "seat": list("xyz")}),
    }
    links = (
        Relationship("flights", "origin", "airports", "code"),
        Relationship("flights", "goal", "airports", "code"),
        Relationship("airports", "hub", "airports", "code"),
        Relationship("seats", "line", "flights", "line"),
        Relationship("seats", "number", "flights", "number"),
    )
    cards = {name: card_of(name, table) for name, table in tables.items()}
    cards["flights"] = replace(cards["flights"], primary_key=("line", "number"))
    return Analysis(parquet_engine(tmp_path, tables), Dictionary(tuple(cards.values()), links))


def test_two_paths_ask_and_the_choice_settles_it(flights):
    lock = Condition("airports", "city = 'Ulm'")
    assert flights.rows("SELECT code FROM airports", locks=(lock,)) == [["A"]]
    with pytest.raises(sql.AmbiguousLock, match=r"flights\.origin, flights\.goal") as caught:
        flights.run("SELECT seat FROM seats", locks=(lock,))
    seats = [sorted(flights.rows("SELECT seat FROM seats", locks=(choice,))) for choice in caught.value.choices]
    assert seats == [[["x"], ["z"]], [["y"], ["z"]]]


def test_a_row_filter_holds_along_every_path(flights):
    policy = Policy(row_filters=(Condition("airports", "city = 'Ulm'"),))
    assert flights.rows("SELECT seat FROM seats", policy=policy) == [["z"]]


def test_a_suggested_key_of_two_columns_is_followed_whole(flights):
    link = Relationship("seats", "line", "flights", "line", confirmed=False, also=(("number", "number"),))
    flights.dictionary = replace(flights.dictionary, relationships=(link,))
    policy = Policy(row_filters=(Condition("flights", "origin = 'B'"),))
    assert flights.rows("SELECT seat FROM seats", policy=policy) == [["y"]]


def test_a_lock_on_one_of_two_keys_leaves_the_parent_whole(flights):
    assert len(flights.rows("SELECT * FROM airports", locks=(Condition("flights", "origin = 'A'"),))) == 2


def test_a_condition_is_spelled_as_on_the_card():
    checked = sql.check_condition(Condition("ORDERS", "orders.STATUS='paid' and total is not null"), SCOPE)
    assert checked == Condition("orders", "status = 'paid' AND total IS NOT NULL")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("stat = 'paid'", "status"),
        ("sum(total) > 1", "aggregate"),
        ("total", "true or false"),
        ("total + 1", "true or false"),
        ("total > 1) OR (TRUE", "syntax"),
        ("TRUE; DROP VIEW orders", "one statement"),
        ("SELECT 1", "expression"),
        ("random() > 0.5", "chance"),
        ("order_id IN (SELECT order_id FROM items)", "own table"),
        ("current_setting('threads') = 1", "current_setting"),
    ],
)
def test_a_bad_condition_names_its_fault(text, fault):
    with pytest.raises(sql.Refusal, match=fault):
        sql.check_condition(Condition("orders", text), SCOPE)
