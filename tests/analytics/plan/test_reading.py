from dataclasses import replace

import pytest
from django.utils import translation

from analytics.plan import algebra as a
from analytics.plan import describe, describe_change
from knowledge.dictionary import Unit, UnitKind
from knowledge.language.periods import units_back
from tests.analytics.plan import shop as s
from tests.analytics.plan.generated import MONTH, ORDERS, Generator

REVENUE, WEB = a.Metric("revenue"), a.Among(s.CHANNEL, ("web",))
LAST_MONTH = a.During(s.PLACED, (units_back(1, "month"),))
TOP = a.Plan(None, (WEB, LAST_MONTH), (s.CITY,), (REVENUE,), (), (a.Sort(REVENUE, True),), a.Limit(3))
BEFORE = a.Shifted(REVENUE, s.PLACED, "month")
PER_ORDER = a.Plan(by=(s.ORDER,), show=(REVENUE,))


@pytest.mark.parametrize(
    ("plan", "text"),
    [
        (
            TOP,
            "Revenue by city; where channel is web; from 2025-05-01 to 2025-05-31 (by placed); the top 3 by revenue.",
        ),
        (
            a.Plan(where=(LAST_MONTH,), show=(REVENUE, BEFORE, a.percent_change(REVENUE, BEFORE))),
            "Revenue; from 2025-05-01 to 2025-05-31 (by placed); "
            "compared with 1 month earlier (from 2025-04-01 to 2025-04-30).",
        ),
        (a.Plan(show=(a.Percent(a.only(ORDERS, WEB), ORDERS),)), "Percentage of orders where channel is web."),
        (
            a.Plan(by=(MONTH,), show=(a.Window("avg", REVENUE, (a.Sort(MONTH),), last=3),)),
            "Average revenue over the last 3 months by month.",
        ),
        (
            a.Plan(PER_ORDER, show=(a.Aggregate("median", a.Output("revenue")),)),
            "Median revenue; taken from (revenue by order).",
        ),
        (
            a.Plan(where=(a.Not(a.Exists("orders", (WEB,))),), by=(s.CUSTOMER,)),
            "List of customers; where there are no orders (where channel is web).",
        ),
        (
            a.Plan(
                where=(a.In((s.CITY,), a.Result("ctx_table_2")), a.Sql("orders", "freight * 2 > 5")), show=(ORDERS,)
            ),
            "Number of orders; where city is in result 2 and freight × 2 > 5.",
        ),
        (
            a.Plan(where=(a.Sql("orders", "regexp_matches(channel, '^w')"),), show=(ORDERS,)),
            "Number of orders; where a condition on channel holds.",
        ),
    ],
)
def test_a_plan_is_said_in_plain_words(plan, text):
    assert describe(plan, s.CONTEXT).text == text


def test_it_is_said_in_chinese_with_the_chinese_names():
    plan = a.Plan(where=(a.Meets("bulk"),), by=(s.CUSTOMER,), show=(REVENUE, ORDERS), limit=a.Limit(2))
    with translation.override("zh-hans"):
        assert describe(plan, s.CONTEXT).text == "按客户统计营收、订单数；条件：符合“大宗”；取前2个。"


def test_each_part_can_be_shown_and_edited_alone():
    assert [(part.slot, part.role, part.items, part.text) for part in describe(TOP, s.CONTEXT).parts] == [
        ("show", "measure", (REVENUE,), "revenue"),
        ("by", "group", (s.CITY,), "city"),
        ("where", "filter", (WEB,), "channel is web"),
        ("where", "period", (LAST_MONTH,), "from 2025-05-01 to 2025-05-31 (by placed)"),
        ("order", "order", TOP.order, "highest revenue first"),
        ("limit", "limit", (TOP.limit,), "the top 3 by revenue"),
    ]


def test_a_follow_up_says_what_it_kept_replaced_and_dropped():
    after = replace(TOP, where=(a.Among(s.CHANNEL, ("phone",)),), by=(s.PRODUCT,))
    assert describe_change(TOP, after, s.CONTEXT) == (
        "Kept: the top 3 by revenue. Replaced: city → product, channel is web → channel is phone. "
        "Dropped: from 2025-05-01 to 2025-05-31 (by placed)."
    )


def test_a_ranking_is_not_dropped_by_a_question_about_its_rows():
    after = a.Plan(where=(WEB, LAST_MONTH, a.In((s.CITY,), a.Result("ctx_table_1"))), by=TOP.by, show=TOP.show)
    assert "Dropped" not in describe_change(TOP, after, s.CONTEXT)


def test_the_keys_of_a_table_are_a_list_of_its_things():
    assert describe(a.Plan(a.Table("orders"), show=(s.ORDER,)), s.CONTEXT).text == "List of orders."


def test_segments_that_are_named_after_their_conditions_are_not_spelled_out():
    segment = a.Case((a.When(WEB, a.Value("channel is web")),), a.Value("Everything else"))
    plan = a.Plan(where=(a.Among(segment, ("channel is web",)),), by=(segment,), show=(REVENUE,))
    assert describe(plan, s.CONTEXT).text == "Revenue by segment; where channel is web."


def test_a_column_has_a_label_a_unit_and_a_format():
    euros, orders = Unit(UnitKind.CURRENCY, "€"), s.DICTIONARY.table("orders")
    priced = replace(
        orders, columns=tuple(replace(c, unit=euros) if c.name == "freight" else c for c in orders.columns)
    )
    context = replace(s.CONTEXT, dictionary=replace(s.DICTIONARY, tables=(priced,)))
    freight = a.Aggregate("sum", s.FREIGHT)
    plan = a.Plan(by=(MONTH,), show=(freight, a.Arithmetic(freight, "/", ORDERS), a.share(freight), ORDERS))
    assert [
        (c.label, c.role, c.format, c.unit and c.unit.symbol, c.adds_up) for c in describe(plan, context).columns
    ] == [
        ("Month", "time", "month", None, False),
        ("Total freight", "measure", "money", "€", True),
        ("Total freight ÷ number of orders", "measure", "money", "€", False),
        ("Total freight as a percentage of the total", "measure", "percent", "%", True),
        ("Number of orders", "measure", "integer", None, True),
    ]


def test_it_tells_how_repeated_rows_were_counted():
    assert describe(a.Plan(show=(a.Aggregate("sum", s.POSTAGE),)), s.CONTEXT).notes == (
        "Postage is taken once for each parcel.",
    )
    [note] = describe(a.Plan(by=(s.MAKER,), show=(a.Aggregate("sum", s.PRICE),)), s.CONTEXT).notes
    assert "listed more than once" in note


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_any_plan_is_said_without_sql(language):
    with translation.override(language):
        readings = [describe(Generator(seed).plan(), s.CONTEXT) for seed in range(150)]
    texts = [text for each in readings for text in (each.text, *(part.text for part in each.parts))]
    assert [text for text in texts if not text or any(mark in text for mark in ("_", "SELECT", "None", "%("))] == []
