import json

import pytest
import yaml
from django.urls import reverse

from analytics.curation.ossie.format import Expression, in_dialect, read_expression
from analytics.curation.teaching import export_file, export_ossie, import_file
from knowledge.permissions import dictionary_for
from knowledge.versions import current_dictionary
from portal.errors import PortalError
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.knowledge import CLINIC, VISITS_TO_PATIENTS, teach
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_source, uploads

FILES = {
    "sales.csv": "no,outlet,yr,sold,paid,gross,rebate\n1,a,1,2026-01-02,2026-02-01,10,1\n"
    "2,a,1,2026-01-03,2026-02-05,20,2\n3,b,1,2026-01-04,2026-02-09,40,4\n",
    "stores.csv": "code,yr,area,staff\na,1,North,3\nb,1,South,4\nb,2,South,2\n",
}


def part(name, sql, dialect="ANSI_SQL", **more):
    return {"name": name, "expression": {"dialects": [{"dialect": dialect, "expression": sql}]}} | more


def model(**changes):
    sales = [
        part("net", "gross - rebate", description="After rebates"),
        part("discount", "rebate", ai_context={"synonyms": ["knock-off"]}),
        part("gross", "gross * 100"),
        part("big", "IFF(net > 30, 'big', 'small')", "SNOWFLAKE"),
        part("paid", "paid", datatype="Date", label="dates"),
        part("sold", "sold", datatype="Date", dimension={"is_time": False}),
        part("rebate", "[Measures].[Rebate]", "MDX"),
    ]
    content = {
        "name": "shop",
        "ai_context": "Amounts are in euros.",
        "datasets": [
            {"name": "orders", "source": 'dw."PUBLIC".SALES', "primary_key": ["no"], "fields": sales},
            {"name": "stores", "source": "dw.public.stores", "primary_key": ["code", "yr"]},
            {"name": "recent", "source": "SELECT * FROM sales WHERE yr = 2"},
        ],
        "relationships": [
            {
                "name": "at",
                "from": "orders",
                "to": "stores",
                "from_columns": ["outlet", "yr"],
                "to_columns": ["code", "yr"],
            }
        ],
        "metrics": [
            part("takings", "SUM(orders.net)"),
            part("cents", "SUM(orders.gross)"),
            part("productivity", "takings / NULLIF(SUM(stores.staff), 0)"),
            part("weighted", "SUM(stores.staff * orders.net)"),
            part("rebates", "SUM(orders.rebate)"),
            part("running", "SUM(SUM(orders.net)) OVER (ORDER BY orders.sold)"),
            part("lines", "COUNT(*)"),
        ],
    }
    return {"version": "0.1.1", "semantic_model": [content | changes]}


@pytest.fixture
def shop(tenant_admin):
    return make_source(tenant_admin, FILES)


def test_a_model_becomes_knowledge_and_lists_what_it_leaves_out(shop, analyst):
    learned = import_file(None, shop, json.dumps(model()))
    known = current_dictionary(shop)
    sales = known.table("sales")
    assert (sales.synonyms, sales.time_column, sales.column("net").description) == (
        ("orders",),
        "paid",
        "After rebates",
    )
    assert sales.column("rebate").synonyms == ("knock-off", "discount")
    assert [(link.many, link.confirmed) for link in known.links_from("sales")] == [("sales.outlet+yr", True)]
    assert known.rule("about_shop").text == "shop: Amounts are in euros."
    assert {item.partition(":")[0] for item in learned.left_out} == {
        *(
            "recent",
            "orders.gross",
            "orders.paid",
            "orders.paid, orders.sold",
            "orders.rebate",
            "rebates",
            "running",
            "lines",
        )
    }
    assert not import_file(None, shop, yaml.safe_dump(model()["semantic_model"][0])).changed

    def answer(question):
        return sorted(rows(Chat.start(analyst, shop, "builtin").ask(question)))

    assert answer("Takings by big") == [["big", 36], ["small", 27]]
    assert answer("Cents") == [[7000]]
    assert answer("Productivity by area") == [["North", 9], ["South", 6]]
    assert answer("Weighted") == [[225]]


def test_the_page_lists_what_is_left_out_in_both_directions(shop, tenant_admin, client):
    client.force_login(tenant_admin.user)
    address = reverse("knowledge:file", args=[shop.id])
    [file] = uploads({"model.json": json.dumps(model())})
    assert "running: It holds a window function." in client.post(address, {"file": file}).text
    assert "about_shop (note)" in client.get(f"{address}?ossie").text
    assert yaml.safe_load(client.get(f"{address}?ossie=download").content)["version"] == "0.1.1"


def test_a_bad_model_changes_nothing(shop):
    faults = {
        "metrics.m.expression": {"metrics": [{"name": "m"}]},
        "No dataset of the model": {"datasets": [{"name": "x", "source": "y"}]},
        "cannot be read": {"custom_extensions": [{"vendor_name": "COMMON", "data": "stateful_analytics"}]},
    }
    for cause, changes in faults.items():
        with pytest.raises(PortalError, match=cause):
            import_file(None, shop, json.dumps(model(**changes)))
    assert shop.knowledge_version == 0


@pytest.mark.parametrize(
    ("dialect", "given", "expected"),
    [
        ("ANSI_SQL", "CONCAT(a, b)", "a || b"),
        ("ANSI_SQL", "DATEDIFF(day, a, b)", "DATE_DIFF('DAY', a, b)"),
        ("BIGQUERY", "DATE_DIFF(b, a, DAY)", "DATE_DIFF('DAY', a, b)"),
        ("DATABRICKS", "nvl(`a b`, 0)", 'COALESCE("a b", 0)'),
        ("BIGQUERY", "EXTRACT(DAYOFWEEK FROM a)", None),
        ("SNOWFLAKE", "TO_CHAR(a, 'YYYY')", None),
        ("TABLEAU", "SUM([a])", None),
    ],
)
def test_an_expression_is_carried_over_only_with_its_meaning(dialect, given, expected):
    expression = Expression.model_validate(part("x", given, dialect)["expression"])
    if expected:
        assert in_dialect(read_expression(expression), "duckdb") == expected
    else:
        with pytest.raises(PortalError):
            read_expression(expression)


@pytest.fixture
def guarded(clinic):
    columns = {"net": {"sql": "fee  /  2", "role": "rate"}, "day": {"sql": "strftime(seen_on, '%a')"}}
    teach(
        clinic,
        calendar={"week_start": "sunday"},
        tables={"visits": {"columns": columns}, "patients": {"columns": {"phone": {"mask": True}}}},
        relationships=[VISITS_TO_PATIENTS],
        rules=[
            {"name": "calls", "kind": "metric", "table": "visits", "sql": "count(*)", "unit": "visits"},
            {"name": "each", "kind": "metric", "table": "visits", "sql": "takings / calls"},
            {"name": "days", "kind": "metric", "table": "visits", "sql": "count(DISTINCT day)"},
            {
                "name": "rare",
                "kind": "aggregate_only",
                "table": "visits",
                "sql": "fee > 45",
                "protects": ["patient_id"],
            },
        ],
    )
    return clinic


@pytest.mark.parametrize("syntax", ["yaml", "json"])
def test_export_then_import_gives_the_same_knowledge(guarded, tenant_admin, syntax):
    exported = api_client(tenant_admin).get(f"/api/v1/sources/{guarded.id}/knowledge/?ossie={syntax}").content
    [written] = yaml.safe_load(exported)["semantic_model"]
    metrics = {each["name"]: each["expression"]["dialects"][0]["expression"] for each in written["metrics"]}
    assert metrics["each"] == "(SUM(visits.fee)) / NULLIF((COUNT(*)), 0)"
    fields = {each["name"]: each.get("dimension") for dataset in written["datasets"] for each in dataset["fields"]}
    assert (fields["fee"], fields["phone"], fields["seen_on"]) == (None, {"is_time": False}, {"is_time": True})
    [listed] = export_ossie(guarded)[1]
    assert all(name in listed for name in ("patients.phone.mask", "visits.day.sql", "days (metric)", "long_wait"))

    copy = make_source(tenant_admin, CLINIC, name="Copy")
    assert import_file(None, copy, exported).left_out == ()
    assert yaml.safe_load(export_file(copy)) == yaml.safe_load(export_file(guarded))
    assert not import_file(None, guarded, exported).changed


def test_an_edited_expression_outranks_the_extension(guarded):
    edited = export_ossie(guarded)[0].replace("expression: SUM(visits.fee)\n", "expression: MAX(visits.fee)\n")
    import_file(None, guarded, edited)
    assert current_dictionary(guarded).rule("takings").sql == "MAX(fee)"


def test_a_model_lifts_no_mask_or_policy(guarded, analyst):
    lifting = {
        "tables": {"patients": {"columns": {"phone": {"mask": False}}}},
        "relationships": [VISITS_TO_PATIENTS | {"remove": True}],
        "rules": [{"name": "Rare", "remove": True}],
    }
    content = {
        "name": "clinic",
        "datasets": [{"name": "visits", "source": "visits"}],
        "metrics": [part("rare", "SUM(fee)")],
        "custom_extensions": [
            {"vendor_name": "COMMON", "data": json.dumps({"stateful_analytics": {"knowledge": lifting}})}
        ],
    }
    learned = import_file(None, guarded, json.dumps(content))
    assert not learned.changed
    assert learned.left_out[0].startswith("patients.phone, visits.patient_id → patients.patient_id, rare, Rare: ")
    assert dictionary_for(analyst, guarded).table("patients").column("phone").masked
