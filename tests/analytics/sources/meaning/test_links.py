import pytest

from analytics.sources.refreshing import refresh_due_sources
from knowledge.dictionary import Relationship
from knowledge.versions import current_dictionary
from tests.fixtures.databases import connect_source

PORTS = ("'P' || chr(65 + i) AS locode, 'Port ' || i AS name, 1990 + i AS year", 20)
CUSTOMERS = ("i + 1 AS id, 'Name ' || i AS name, ['Oslo', 'Rome', 'Bern'][i + 1] AS city", 3)


def links(dictionary):
    return {
        f"{k.table}.{'+'.join(k.columns)} {k.parent_table}.{'+'.join(k.parent_columns)}"
        for k in dictionary.relationships
    }


def test_values_link_columns_whose_names_differ(understood):
    trips = "'P' || chr(65 + i % 4) AS sailed_from, 'P' || chr(65 + i % 21) AS bound_for, 1990 + i % 20 AS year"
    dictionary = understood(trips=(trips, 210), ports=PORTS)
    assert links(dictionary) == {"trips.sailed_from ports.locode", "trips.bound_for ports.locode"}
    assert [(k.matches_all, round(k.match_share, 3)) for k in dictionary.relationships] == [(True, 1), (False, 0.952)]


@pytest.mark.parametrize("name", ["customer_id", "CustomerID", "billing_customer_id", "customer", "cust_no"])
def test_a_name_links_whole_numbers(understood, name):
    dictionary = understood(sales=(f"'x' AS note, i % 3 + 1 AS {name}, i % 3 + 1 AS qty", 30), customers=CUSTOMERS)
    assert links(dictionary) == {f"sales.{name} customers.id"}
    assert dictionary.table("sales").role_of(name) == "identifier"


def test_chinese_names_and_a_manager(understood):
    staff = ("i + 1 AS 员工编号, '名' || i AS 姓名, i % 2 + 1 AS 上级, i % 3 + 1 AS 部门ID", 9)
    dictionary = understood(员工表=staff, 部门=("i + 1 AS id, i + 2 AS 负责人", 3))
    assert links(dictionary) == {"员工表.部门ID 部门.id", "员工表.上级 员工表.员工编号"}


@pytest.mark.parametrize(
    "other",
    [
        ("i + 1 AS id, 'Other ' || i AS name", 3),
        ("i + 1 AS shop_id, ['Oslo', 'Rome', 'Bern'][i % 3 + 1] AS city", 30),
        ("DATE '2026-01-02' + i AS day, i % 3 + 1 AS customers, i % 3 + 1 AS customer_count", 30),
        ("i + 100 AS customer_id, 1 AS qty", 30),
        CUSTOMERS,
    ],
)
def test_tables_that_merely_share_a_name_or_small_numbers_are_not_linked(understood, other):
    assert links(understood(customers=CUSTOMERS, other=other)) == set()


def test_a_key_of_several_columns(understood):
    sales = ("i AS sale_id, 'S' || i % 3 AS site, 2026 AS year, i % 4 + 1 AS month, 1.5 AS amount", 60)
    targets = ("'S' || i % 3 AS site, 2026 AS year, i // 3 + 1 AS month, 99 AS target", 36)
    assert links(understood(sales=sales, targets=targets)) == {"sales.site+year+month targets.site+year+month"}


def test_a_link_to_an_orders_lines_says_that_its_key_repeats(understood):
    orders = ("'O' || i // 2 AS order_id, 1.5 AS amount", 40)
    (link,) = understood(orders=orders, returns=("'O' || i AS order_id, 'x' AS reason", 5)).relationships
    assert (link, link.parent_unique) == (Relationship("returns", "order_id", "orders", "order_id", False), False)


def test_a_live_source_is_understood_from_samples(tenant_admin, postgres, monkeypatch):
    monkeypatch.setattr("analytics.sources.databases.measuring.SAMPLE_ROWS", 20)
    postgres.run(
        "CREATE TABLE customers AS SELECT n AS customer_id FROM generate_series(1, 100) n;"
        "CREATE TABLE bills AS SELECT n AS bill_id, 100 - n % 50 AS customer_id, 202601 + n / 25 AS period "
        "FROM generate_series(1, 100) n"
    )
    dictionary = current_dictionary(connect_source(tenant_admin, postgres, "live"))
    (link,), bills = dictionary.relationships, dictionary.table("bills")
    assert (link.parent_table, link.matches_all) == ("customers", False)
    assert (bills.time().last, bills.row.count, bills.thing("customer").count) == ("2026-05-01", 100, None)


def test_a_list_is_found_behind_row_numbers_and_despite_a_repeated_entry(understood):
    roster = ("i + 1 AS 序号, 1000 + i AS 工号, '名' || i AS 姓名", 30)
    pay = ("1000 + i AS 工号, 1.5 AS 工资, 2.5 AS 奖金, 'V' || (2500 + i % 9) AS van", 30)
    vans = ("'V' || least(i, 2598) AS plate, 4 AS seats", 2600)
    dictionary = understood(花名册=roster, 工资表=pay, fleet=vans)
    assert links(dictionary) == {"工资表.工号 花名册.工号", "工资表.van fleet.plate"}
    assert {link.parent_table: link.parent_unique for link in dictionary.relationships} == {
        "花名册": True,
        "fleet": False,
    }


def test_a_live_source_without_meaning_is_read_once_more(tenant_admin, postgres):
    postgres.run("CREATE TABLE bills AS SELECT 1 AS bill_id")
    old, new = (connect_source(tenant_admin, postgres, "live") for _ in range(2))
    cards = old.current_version.cards
    old.versions.update(cards=cards | {"tables": [table | {"things": []} for table in cards["tables"]]})
    refresh_due_sources()
    refresh_due_sources()
    assert (old.versions.count(), new.versions.count()) == (2, 1)
