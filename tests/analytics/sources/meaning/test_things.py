from datetime import UTC, datetime

import pytest

from analytics.plan import PlanContext, describe
from analytics.plan import algebra as a
from analytics.sources.meaning import things
from knowledge.dictionary import Dictionary

LINES = """'SO-' || i // 3 AS "Order No", DATE '2026-01-02' + i // 3 AS "Order Date",
    'C' || i // 3 % 7 AS "Customer ID",
    'Name ' || i // 3 % 7 AS "Customer Name", 20 + i // 3 % 7 AS age, 'P' || i % 11 AS product_id,
    (i % 11 + 1) * 2.5 AS amount, i // 3 * 1.5 AS insurance"""


@pytest.mark.parametrize("exact_rows", [10_000, 50], ids=["small", "large"])
def test_lines_make_orders_whose_own_amounts_count_once(card_of, monkeypatch, exact_rows):
    monkeypatch.setattr(things, "EXACT_ROWS", exact_rows)
    monkeypatch.setattr(things, "FIRST_ROWS", 40)
    card = card_of(LINES, 600, "orders")
    order, customer = card.thing("订单"), card.thing("customer")
    assert (card.row.name, card.row.count, order.key, order.count) == ("order line", 600, ("Order No",), 200)
    assert (customer.key, customer.name_column, customer.count) == (("Customer ID",), "Customer Name", 7)
    assert (card.repeated_for("insurance"), card.repeated_for("age")) == (order, customer)
    assert card.checks == ()


def test_a_line_of_shop_orders_is_no_order(card_of):
    card = card_of(LINES.replace("AS amount", 'AS "Line Total"'), 600, "shop orders")
    context = PlanContext(Dictionary((card,)), datetime(2027, 1, 1, tzinfo=UTC))
    order, amount = (a.Column(card.name, name) for name in ("Order No", "Line Total"))
    plan = a.Plan(show=(a.count_rows(card.name), a.Aggregate("distinct", order), a.Aggregate("sum", amount)))
    assert describe(plan, context).text == "Number of order lines, number of Orders, Line Total."


def test_a_price_that_is_paid_on_every_row_adds_up_on_every_row(card_of):
    assert card_of(LINES, 600, "orders").repeated_for("amount") is None


def test_a_few_equal_numbers_prove_nothing_unless_the_name_agrees(card_of):
    card = card_of("[1, 1, 2, 3][i + 1] AS order_id, [2, 2, 1, 5][i + 1] AS qty, qty * 3 AS freight, i AS n", 4)
    assert (card.repeated_for("qty"), card.repeated_for("freight").name) == (None, "order")


def test_chinese_lines(card_of):
    card = card_of("'D' || i // 2 AS 订单号, '名' || i % 9 AS 商品名称, i // 2 % 5 * 2 AS 运费", name="订单明细")
    assert (card.row.name, card.thing("订单").count, card.thing("商品").key) == ("订单明细", 30, ("商品名称",))
    assert card.repeated_for("运费").name == "订单"


def test_a_code_that_repeats_is_not_a_thing_to_count(card_of):
    card = card_of("100 + i % 9 AS train_no, 'E' || i % 4 AS fault_code, i % 3 AS status_id", name="trains")
    assert [(thing.name, thing.count) for thing in card.things] == [("train", 60)]


def test_a_table_that_refers_to_orders_is_not_where_they_are_counted(understood):
    dictionary = understood(refunds=("i * 2 AS order_id, 1.5 AS amount", 9), orders=("i AS order_id, 2 AS qty", 40))
    assert [table.row.name for table in dictionary.tables if table.thing("order") == table.row] == ["order"]
    assert dictionary.table("refunds").row.name == "refund"


@pytest.mark.parametrize(
    ("key", "table", "noun"),
    [("manifest_no", "t", "manifest"), ("Name", "orders", "order"), ("单号", "入库单", "入库单")],
)
def test_rows_that_share_a_key_and_a_date_are_the_lines_of_one_thing(card_of, key, table, noun):
    card = card_of(
        f"'#' || i // 2 AS {key}, DATE '2026-01-02' + i // 2 AS day, i // 2 * 1.5 AS total, i AS n", 120, table
    )
    assert (card.repeated_for("total").name, card.thing(noun).count) == (noun, 60)


def test_equal_payments_of_an_invoice_each_count(card_of):
    columns = """i // 3 AS invoice_id, DATE '2026-01-02' + i // 3 AS issued, issued + i % 3 AS payment_date,
        i // 3 + 0.5 AS payment_amount, payment_amount * 3 AS billed"""
    card = card_of(columns, name="payments")
    assert (card.repeated_for("payment_amount"), card.repeated_for("billed").name) == (None, "invoice")


def test_copies_of_a_row_are_remarked_and_not_merged(card_of):
    card = card_of("i // 2 AS order_id, DATE '2026-01-02' + i // 2 AS day, i // 2 * 1.5 AS total", name="orders")
    assert (card.repeated_for("total"), "(30)" in card.checks[0]) == (None, True)
