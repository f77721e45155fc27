import pytest

from analytics.sources.meaning import things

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


def test_a_price_that_is_paid_on_every_row_adds_up_on_every_row(card_of):
    assert card_of(LINES, 600, "orders").repeated_for("amount") is None


def test_a_few_equal_numbers_prove_nothing_unless_the_name_agrees(card_of):
    card = card_of("[1, 1, 2, 3][i + 1] AS order_id, [2, 2, 1, 5][i + 1] AS qty, [9, 9, 4, 6][i + 1] AS freight", 4)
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
    assert [table.name for table, _thing in dictionary.things_called("order")] == ["orders"]
    assert dictionary.table("refunds").row.name == "refund"
