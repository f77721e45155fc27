import pytest

from knowledge.dictionary import Direction, Unit

PRICE, WHOLE, FRACTION = "(i * 37 % 101 + 1) * 1.25", "i * 37 % 101 + 2", "i % 7 / 10"
ROLES = {
    "amount": {
        PRICE: [
            "Net Sales",
            "total_price",
            "discount",
            "freight",
            "销售额",
            "订单总价",
            "价税合计",
            "分摊金额",
            "Profit/Loss",
            "xq",
        ],
        WHOLE: ["qty", "number of rooms", "# of calls", "wait_min", "stores", "数量", "总人数"],
        "i % 2": ["defect_count", "errors"],
    },
    "rate": {
        PRICE: [
            "UnitPrice",
            "unitprice",
            "sales_price",
            "avg_sales",
            "cost per unit",
            "单价",
            "人均消费金额",
            "温度",
            "Close",
            "P/E",
        ],
        WHOLE: ["age", "total_score", "temp_min", "评分"],
        FRACTION: ["discount", "zq", "转化率"],
    },
    "balance": {
        PRICE: ["Closing Balance", "账户余额", "累计销售额"],
        WHOLE: ["stock_qty", "units in stock", "库存数量"],
    },
    "identifier": {
        WHOLE: ["Order #", "custid", "zip", "store", "status", "航班号", "客户编号"],
        "13800000000 + i * 7919": ["contact"],
        "'AB-' || i": ["ref_x"],
    },
    "ordinal": {WHOLE: ["rank", "line_no", "楼层"], "i % 24": ["hour"], "600 + i % 12 * 100 + i % 60": ["pickup_time"]},
    "flag": {"i % 2": ["is_new", "churned", "是否会员"], "['Y', 'N'][i % 2 + 1]": ["active"]},
    "category": {"['M', 'F'][i % 2 + 1]": ["sex"], "['N', 'S'][i % 2 + 1]": ["side"]},
}


@pytest.mark.parametrize("role", ROLES)
def test_a_role_is_read_from_the_name_and_the_values(card_of, role):
    for values, names in ROLES[role].items():
        for part in (names[::2], names[1::2]):
            card = card_of(", ".join(["'x' AS first", *(f'{values} AS "{name}"' for name in part)]))
            assert {column.name: column.role for column in card.columns[1:]} == dict.fromkeys(part, role)


def test_arithmetic_tells_what_cryptic_names_do_not(card_of):
    card = card_of(f"i % 5 + 1 AS c1, {PRICE} AS c2, c1 * c2 AS c3, 500 + sum(c3) OVER (ORDER BY i) AS c4")
    assert [column.role for column in card.columns] == ["amount", "rate", "amount", "balance"]


@pytest.mark.parametrize(
    ("name", "values", "unit"),
    [
        ("amount_cents", WHOLE, Unit("currency", "", 0.01)),
        ("Revenue (USD)", PRICE, Unit("currency", "USD")),
        ("收入（万元）", PRICE, Unit("currency", "CNY", 10_000)),
        ("Fee £", PRICE, Unit("currency", "£")),
        ("churn_rate", FRACTION, Unit("percent", "%", 100)),
        ("Defects (%)", FRACTION, Unit("percent", "%")),
        ("完成率", PRICE, Unit("percent", "%")),
        ("exchange_rate", FRACTION, None),
        ("latency_ms", WHOLE, Unit("duration", "second", 0.001)),
        ("通话时长(分钟)", WHOLE, Unit("duration", "minute")),
        ("visits per day", PRICE, None),
        ("weight_kg", PRICE, Unit("other", "kg")),
    ],
)
def test_units(card_of, name, values, unit):
    assert card_of(f"'x' AS first, {values} AS \"{name}\"").columns[1].unit == unit


def test_a_blank_date_says_that_something_has_not_happened(card_of):
    day = "CASE WHEN i % 3 > 0 THEN DATE '2026-01-02' + i END"
    card = card_of(f'{day} AS "Payment Date", {day} AS 订单发货时间, {day} AS closed_at, {day} AS expected_delivery')
    paid, shipped, closed, expected = (column.flag for column in card.columns)
    assert (paid.words, paid.opposites, paid.yes) == (("paid",), ("not paid", "unpaid"), ())
    assert ("未发货" in shipped.opposites, "still open" in closed.opposites, expected) == (True, True, None)


def test_a_flag_keeps_its_own_spelling_of_yes(card_of):
    card = card_of("['是', '否'][i % 2 + 1] AS 是否退款, 'No' AS is_late, i % 2 = 0 AS member")
    assert [(column.flag.words[0], column.flag.yes) for column in card.columns] == [
        ("已退款", ("是",)),
        ("late", ("Yes",)),
        ("member", ("true",)),
    ]


def test_a_column_gives_amounts_their_direction(card_of):
    ledger = card_of(f"['收入', '支出', '不计收支'][i % 3 + 1] AS \"收/支\", {PRICE} AS 金额, {PRICE} AS 手续费")
    assert [column.direction for column in ledger.columns] == [None, Direction("收/支", ("收入",), ("支出",)), None]
    cards = card_of(f"['Credit', 'Debit'][i % 2 + 1] AS card_type, {PRICE} AS amount")
    assert cards.column("amount").direction is None
    for kinds, is_known in ((["Income", "Expense", "Refund"], True), (["Deposit", "Withdrawal", "Fee"], False)):
        assert bool(card_of(f"{kinds}[i % 3 + 1] AS type, {PRICE} AS amount").column("amount").direction) is is_known


@pytest.mark.parametrize(
    "order",
    [("Low", "Medium", "High"), ("Jan", "Feb", "Mar", "Apr"), ("周一", "周三", "周日"), ("<5", "5-9", "10-19", "20+")],
)
def test_ordered_categories(card_of, order):
    card = card_of(f"{list(order)}[i % {len(order)} + 1] AS step, ['Low', 'Oslo'][i % 2 + 1] AS other")
    assert [column.order for column in card.columns] == [order, ()]
