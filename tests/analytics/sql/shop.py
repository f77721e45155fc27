"""A small shop to query, and a stand-in for a session that stores each result."""

import random
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from analytics import engines, sql
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, TableCard
from sessions_store.results import ResultInfo

AS_OF = datetime(2026, 7, 1, 1, 30, tzinfo=ZoneInfo("Asia/Shanghai"))
COUNTRIES = ["Germany", "France", "China", None]
STATUSES = ["paid", "open", "fraud", None]


def _tables():
    draw = random.Random(7)
    customers = [
        {"customer_id": n, "name": f"Buyer {n}", "country": COUNTRIES[n % 4], "phone": f"555-01{n:02}", "age": 20 + n}
        for n in range(1, 13)
    ]
    orders = [
        {
            "order_id": n,
            "customer_id": draw.choice([*range(1, 13), None]),
            "status": STATUSES[n % 4],
            "placed_at": datetime(2026, 5, 1) + timedelta(days=n, hours=n % 24),
            "total": Decimal(draw.randrange(100, 9999)) / 100,
        }
        for n in range(1, 61)
    ]
    items = [
        {"order_id": draw.randrange(1, 61), "product_id": draw.randrange(1, 6), "quantity": draw.randrange(1, 9)}
        for _ in range(150)
    ]
    products = [{"product_id": n, "title": f"产品 {n}"} for n in range(1, 6)]
    tickets = [{"ticket_id": n, "customer_id": n % 12 + 1} for n in range(1, 21)]
    rows = {"customers": customers, "orders": orders, "items": items, "products": products, "tickets": tickets}
    return {name: pa.Table.from_pylist(table) for name, table in rows.items()}


def card_of(name, table):
    described = duckdb.connect().from_arrow(table)
    return TableCard(name, tuple(map(ColumnCard, described.columns, map(str, described.types))))


TABLES = _tables()
DICTIONARY = Dictionary(
    tuple(card_of(name, table) for name, table in TABLES.items()),
    (
        Relationship("orders", "customer_id", "customers", "customer_id"),
        Relationship("tickets", "customer_id", "customers", "customer_id"),
        Relationship("items", "order_id", "orders", "order_id"),
        Relationship("items", "product_id", "products", "product_id"),
    ),
)
SCOPE = sql.Scope(DICTIONARY, AS_OF)


def check(text, dialect="duckdb", **scope):
    dictionary = DICTIONARY if dialect == "duckdb" else replace(DICTIONARY, dialect=dialect)
    return sql.check(text, replace(SCOPE, **{"dictionary": dictionary} | scope))


def parquet_engine(folder, tables):
    files = {name: [folder / f"{number}.parquet"] for number, name in enumerate(tables)}
    for name, table in tables.items():
        pq.write_table(table, files[name][0])
    return engines.DuckDBEngine(files)


@dataclass
class Analysis:
    engine: engines.Engine
    dictionary: Dictionary = DICTIONARY
    tenant: str = "shop"
    results: dict = field(default_factory=dict)
    stored: dict = field(default_factory=dict)
    scope: dict = field(default_factory=dict)

    def check(self, text, **scope):
        return sql.check(text, sql.Scope(self.dictionary, AS_OF, results=self.results, **self.scope | scope))

    def run(self, text, *, limits=None, cancelled=engines.never, **scope):
        self.query = query = self.check(text, **scope)
        output = self.engine.run(
            query, self.stored.get, tenant_id=self.tenant, cancelled=cancelled, limits=limits or engines.Limits()
        )
        name = f"ctx_table_{len(self.results) + 1}"
        self.stored[name] = output.ipc
        sample = engines.rows.json_rows(engines.rows.read_ipc(output.ipc).slice(0, 20))
        result = ResultInfo(name, "", text, output.columns, output.row_count, output.complete, query.lineage)
        self.results[name] = replace(result, filters=query.filters, sample=tuple(map(tuple, sample)))
        return output

    def rows(self, text, **options):
        return engines.rows.json_rows(engines.rows.read_ipc(self.run(text, **options).ipc))


def unordered(rows):
    return sorted(map(repr, rows))


def reference(tables=TABLES):
    """Rows from a plain DuckDB that holds these tables."""
    connection = duckdb.connect(config={"threads": 1})
    connection.execute("SET TimeZone = 'Asia/Shanghai'")
    for name, table in tables.items():
        connection.from_arrow(table).create(name)
    return lambda text: engines.rows.json_rows(connection.sql(text).to_arrow_table())
