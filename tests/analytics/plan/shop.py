"""A small shop whose rows have blanks, keys that match nothing, parents without children, and repeated values."""

import random
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

import duckdb
import pyarrow as pa

from analytics.plan import PlanContext
from analytics.plan.algebra import Column
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Rule, RuleKind, TableCard, Thing
from knowledge.language.periods import Calendar

NOW = datetime(2025, 6, 18, 12, tzinfo=UTC)
_dice = random.Random(13)


def _pick(*options):
    return _dice.choice(options)


CUSTOMERS = [
    {
        "id": number,
        "city": _pick("bergen", "kyoto", "o'porto", None),
        "age": _pick(None, *range(18, 70, 7)),
        "credit": _pick(0, 100, 250, -50),
        "joined": _pick(None, *(date(2024, month, 9) for month in (1, 2, 6, 11))),
    }
    for number in range(1, 13)
]
ORDERS = [
    {
        "id": number,
        "customer_id": _pick(None, 99, *range(1, 11)),
        "placed": None if number % 13 == 0 else datetime(2025, _pick(1, 2, 3, 5, 6), 1) + timedelta(hours=number * 11),
        "channel": _pick("web", "web", "phone", "100%", None),
        "freight": _pick(None, 0.0, 2.5, 7.25, 12.0),
    }
    for number in range(1, 41)
]
_POSTAGE = {parcel: _pick(3, 5, 8) for parcel in range(1, 30)}
LINES = [
    {
        "id": number,
        "order_id": _pick(None, 99, *range(1, 36)),
        "product": _pick("tea", "pot", "cup", "tray", None),
        "quantity": _pick(0, 1, 2, 3, 5),
        "price": _pick(None, 4, 10, 15),
        "parcel": (parcel := _pick(None, None, *_POSTAGE)),
        "postage": _POSTAGE.get(parcel, 3),
    }
    for number in range(1, 91)
]
# Tea is listed twice alike, and pots twice with different makers.
PRODUCTS = [
    {"name": name, "maker": maker}
    for name, maker in (("tea", "ito"), ("tea", "ito"), ("pot", "holm"), ("pot", "ruiz"), ("cup", "holm"))
]
ROWS = {"customers": CUSTOMERS, "orders": ORDERS, "items": LINES, "products": PRODUCTS}
TABLES = {name: pa.Table.from_pylist(rows) for name, rows in ROWS.items()}


def _card(name, **facts):
    types = duckdb.connect().from_arrow(TABLES[name]).types
    columns = tuple(
        ColumnCard(column.name, str(kind), null_share=TABLES[name][column.name].null_count / len(ROWS[name]))
        for column, kind in zip(TABLES[name].schema, types, strict=True)
    )
    return TableCard(name, columns, len(ROWS[name]), **facts)


DICTIONARY = Dictionary(
    tables=(
        _card("customers", primary_key=("id",), synonyms=("客户",)),
        _card("orders", primary_key=("id",), time_column="placed", synonyms=("订单",)),
        _card("items", primary_key=("id",), things=(Thing("parcel", ("parcel",), attributes=("postage",)),)),
        _card("products"),
    ),
    relationships=(
        Relationship("orders", "customer_id", "customers", "id"),
        Relationship("items", "order_id", "orders", "id"),
        Relationship("items", "product", "products", "name", parent_unique=False),
    ),
    rules=(
        Rule("revenue", RuleKind.METRIC, table="items", sql="SUM(quantity * price)", synonyms=("营收",)),
        Rule("order_count", RuleKind.METRIC, table="orders", sql="COUNT(*)"),
        Rule("basket", RuleKind.METRIC, table="orders", sql="revenue / order_count"),
        Rule("bulk", RuleKind.CONDITION, table="items", sql="quantity >= 3 OR price / 2 > 7", synonyms=("大宗",)),
    ),
    calendar=Calendar(week_start=6, fiscal_start=3),
)
CONTEXT = PlanContext(DICTIONARY, NOW)


def context_in(dialect, **changes):
    return replace(CONTEXT, dictionary=replace(DICTIONARY, dialect=dialect), **changes)


CUSTOMER, CITY, AGE, CREDIT, JOINED = (Column("customers", name) for name in CUSTOMERS[0])
ORDER, BUYER, PLACED, CHANNEL, FREIGHT = (Column("orders", name) for name in ORDERS[0])
LINE, _, PRODUCT, QUANTITY, PRICE, PARCEL, POSTAGE = (Column("items", name) for name in LINES[0])
MAKER = Column("products", "maker")
