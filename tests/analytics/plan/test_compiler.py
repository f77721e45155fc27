"""What the generated plans do not reach: the SQL as people read it, stored forms of time, and each problem."""

from collections import Counter
from dataclasses import replace
from datetime import datetime

import pyarrow as pa
import pytest

from analytics import sql
from analytics.plan import PlanContext, PlanError, compile_condition, compile_measure, compile_plan, validate
from analytics.plan import algebra as a
from knowledge.dictionary import (
    ColumnCard,
    Condition,
    Dictionary,
    Grain,
    Relationship,
    Rule,
    RuleKind,
    TableCard,
    TimeField,
    TimeForm,
)
from knowledge.language.periods import dated, rolling, units_back
from tests.analytics.plan import shop as s
from tests.analytics.plan.conftest import Runner
from tests.analytics.plan.generated import FIRST_ORDER, MONTH, ORDERS
from tests.analytics.sql.shop import Analysis, parquet_engine

REVENUE, FREIGHT, WEB = a.Metric("revenue"), a.Aggregate("sum", s.FREIGHT), a.Among(s.CHANNEL, ("web",))
LAST_MONTH = a.During(s.PLACED, (units_back(1, "month"),))


def text_of(plan, context=s.CONTEXT):
    return " ".join(compile_plan(plan, context).sql.split())


def test_the_sql_is_as_a_person_would_write_it():
    top = a.Plan(None, (WEB, LAST_MONTH), (s.BUYER,), (FREIGHT,), (), (a.Sort(FREIGHT, True),), a.Limit(3))
    assert compile_plan(top, s.CONTEXT).sql == (
        "SELECT customer_id, SUM(freight) AS total_freight\n"
        "FROM orders\n"
        "WHERE channel = 'web'\n"
        "  AND placed >= DATE '2025-05-01' AND placed < DATE '2025-06-01'\n"
        "GROUP BY customer_id\n"
        "ORDER BY total_freight DESC, customer_id\n"
        "LIMIT 3"
    )
    assert text_of(a.Plan(by=(s.CITY,), show=(a.share(ORDERS),))) == (
        "SELECT customers.city, 100.0 * COUNT(*) / NULLIF(SUM(COUNT(*)) OVER (), 0) AS order_count_pct "
        "FROM orders LEFT JOIN customers ON customers.id = orders.customer_id GROUP BY customers.city ORDER BY city"
    )


def test_the_check_can_read_its_filters_and_their_conflict_with_a_lock():
    lock = Condition("orders", "channel = 'phone'")
    plan = a.Plan(where=(WEB,), by=(s.CITY,), show=(FREIGHT, REVENUE))
    query = sql.check(text_of(plan), sql.Scope(s.DICTIONARY, s.NOW, locks=(lock,)))
    assert (query.filters, query.contradicted_locks) == ((Condition("orders", "channel = 'web'"),), (lock,))
    assert not query.multiplied


@pytest.mark.parametrize("text", ["x' OR 1=1 --", "a\\", 'two\n"lines"\r\u2028', "50%_!"])
def test_text_stays_text_at_any_depth(run_anywhere, text):
    inner = a.Plan(a.Table("orders"), show=(a.Named("said", a.Value(text)),), limit=a.Limit(1))
    tests = (a.Among(a.Output("said"), (text,)), a.Contains(a.Output("said"), text))
    assert run_anywhere(a.Plan(inner, tests, show=(a.Output("said"),))) == [[text]]


def test_a_plan_reads_an_earlier_result(run):
    top = run(a.Plan(by=(s.BUYER,), show=(ORDERS,), order=(a.Sort(ORDERS, True),), limit=a.Limit(3)))
    result = a.Result("ctx_table_1")
    assert run(a.Plan(result, show=(a.Aggregate("sum", a.Output("order_count")),))) == [[sum(n for _, n in top)]]
    others = [order for order in s.ORDERS if order["customer_id"] not in [key for key, _ in top if key]]
    assert run(a.Plan(where=(a.Not(a.In((s.BUYER,), result)),), show=(ORDERS,))) == [[len(others)]]


def test_has_all_of_and_has_none(run):
    def buyers(channel):
        return {order["customer_id"] for order in s.ORDERS if order["channel"] == channel} - {None, 99}

    web, phone = (a.Exists("orders", (a.Among(s.CHANNEL, (channel,)),)) for channel in ("web", "phone"))
    everyone = {customer["id"] for customer in s.CUSTOMERS}
    for where, expected in [((web, phone), buyers("web") & buyers("phone")), ((a.Not(web),), everyone - buyers("web"))]:
        assert run(a.Plan(where=where, by=(s.CUSTOMER,))) == [[key] for key in sorted(expected)]


def test_conditions_on_children_are_met_by_one_child(run):
    product = a.Or((a.Among(s.PRODUCT, ("tea",)), a.Among(s.PRODUCT, ("pot",))))
    size = a.Or((a.Among(s.QUANTITY, (0,)), a.Among(s.QUANTITY, (5,))))
    keys = {n["order_id"] for n in s.LINES if n["product"] in ("tea", "pot") and n["quantity"] in (0, 5)} - {None, 99}
    assert run(a.Plan(where=(product, size), show=(ORDERS,))) == [[len(keys)]]


def test_cohorts(run):
    dated_orders = [order for order in s.ORDERS if order["placed"] and order["customer_id"]]
    first = {}
    for order in sorted(dated_orders, key=lambda order: order["placed"]):
        first.setdefault(order["customer_id"], order["placed"].month)
    active = {
        (first[o["customer_id"]], o["placed"].month - first[o["customer_id"]], o["customer_id"]) for o in dated_orders
    }
    by = (a.Bucket(FIRST_ORDER, "month"), a.Elapsed(FIRST_ORDER, s.PLACED, "month"))
    plan = a.Plan(where=(a.Not(a.Blank(by[1])),), by=by, show=(a.Aggregate("distinct", s.BUYER),))
    counted = sorted(Counter(each[:2] for each in active).items())
    assert run(plan) == [[f"2025-0{month}-01", age, count] for (month, age), count in counted]


def test_the_first_bucket_is_compared_with_the_one_before_the_period(run):
    counts = Counter(order["placed"].month for order in s.ORDERS if order["placed"])
    spring = a.During(s.PLACED, (dated(datetime(2025, 2, 1), 3, "month"),))
    change = a.change(ORDERS, a.Shifted(ORDERS, s.PLACED, "month"))
    assert run(a.Plan(where=(spring,), by=(replace(MONTH, fill=True),), show=(ORDERS, change))) == [
        [f"2025-0{month}-01", counts[month], counts[month] - counts[month - 1]] for month in (2, 3, 4)
    ]


def test_a_metric_may_use_a_function_that_only_its_engine_has(run):
    usual = Rule("usual", RuleKind.METRIC, table="items", sql="quantile_disc(quantity, 1.0)")
    run.context = replace(run.context, definitions=(usual,))
    small = a.Metric("usual", (a.Compare(s.QUANTITY, "<", a.Value(3)),))
    assert run(a.Plan(show=(a.Metric("usual"), small))) == [[5, 2]]


@pytest.fixture(scope="module")
def travel(tmp_path_factory):
    """Two links lead to one table, a link has two columns, time is stored in parts, and grades have an order."""
    rows = {
        "ports": {"code": ["A", "B"], "town": ["Oslo", "Kobe"]},
        "fares": {"origin": ["A", "A", "B"], "grade": ["low", "high", "low"], "fare": [10, 30, 20]},
        "legs": {
            "origin": ["A", "A", "B", "A"],
            "dest": ["B", "B", "A", "Z"],
            "grade": ["low", "high", "low", "mid"],
            "year": [2024, 2025, 2025, 2025],
            "month": [12, 1, 1, 3],
        },
    }
    orders = {"grade": ("low", "mid", "high")}
    cards = {
        table: tuple(
            ColumnCard(n, "BIGINT" if isinstance(v[0], int) else "VARCHAR", order=orders.get(n, ()))
            for n, v in c.items()
        )
        for table, c in rows.items()
    }
    when = TimeField("sailed", ("year", "month"), TimeForm.PARTS, Grain.MONTH)
    dictionary = Dictionary(
        tuple(TableCard(name, columns, times=(when,) * (name == "legs")) for name, columns in cards.items()),
        (
            Relationship("legs", "origin", "ports", "code"),
            Relationship("legs", "dest", "ports", "code"),
            Relationship("legs", "grade", "fares", "grade", also=(("origin", "origin"),)),
        ),
    )
    engine = parquet_engine(tmp_path_factory.mktemp("travel"), {name: pa.table(c) for name, c in rows.items()})
    runner = Runner(Analysis(engine, dictionary))
    runner.context = PlanContext(dictionary, s.NOW)
    return runner


LEGS, SAILED, GRADE = a.count_rows("legs"), a.Column("legs", "sailed"), a.Column("legs", "grade")


def test_where_two_links_lead_to_a_table_the_plan_says_which(travel):
    origin, dest = (a.Column("ports", "town", (f"legs.{column}",)) for column in ("origin", "dest"))
    assert travel(a.Plan(by=(origin, dest), show=(LEGS,))) == [
        ["Kobe", "Oslo", 1],
        ["Oslo", "Kobe", 2],
        ["Oslo", None, 1],
    ]
    [problem] = validate(a.Plan(by=(replace(dest, via=()),), show=(LEGS,)), travel.context)
    assert (problem.code, problem.message[-23:]) == ("two_paths", "legs.origin, legs.dest.")


def test_a_link_of_two_columns_joins_on_both(travel):
    assert travel(a.Plan(show=(a.Aggregate("sum", a.Column("fares", "fare"), table="legs"),))) == [[60]]
    to_b = a.Among(a.Column("legs", "dest"), ("B",))
    assert travel(a.Plan(where=(to_b,), show=(a.Aggregate("sum", a.Column("fares", "fare")),))) == [[40]]


def test_time_that_is_stored_in_parts(travel):
    this_year = a.During(SAILED, (units_back(0, "year"),))
    by_month = a.Plan(where=(this_year,), by=(a.Bucket(SAILED, "month", fill=True),), show=(LEGS,))
    assert travel(by_month) == [["2025-01-01", 2], ["2025-02-01", 0], ["2025-03-01", 1]]
    for plan in (
        a.Plan(by=(a.Bucket(SAILED, "week"),)),
        a.Plan(where=(a.During(SAILED, (rolling(9, "day"),)),), show=(LEGS,)),
    ):
        assert [problem.code for problem in validate(plan, travel.context)] == ["time_too_coarse"]


def test_values_with_an_order_sort_and_compare_by_it(travel):
    assert travel(a.Plan(by=(GRADE,))) == [["low"], ["mid"], ["high"]]
    above_low = a.Compare(GRADE, ">", a.Value("low"))
    assert travel(a.Plan(where=(above_low,), show=(LEGS, a.Aggregate("max", GRADE)))) == [[2, "high"]]


def test_a_condition_for_a_lock_moves_with_the_clock(run):
    lock = compile_condition(LAST_MONTH, s.CONTEXT)
    assert "2025" not in lock.sql
    assert run(a.Plan(show=(ORDERS,)), locks=(lock,)) == run(a.Plan(where=(LAST_MONTH,), show=(ORDERS,)))
    with pytest.raises(PlanError, match="one table"):
        compile_condition(a.Or((WEB, a.Blank(s.AGE))), s.CONTEXT)


def test_a_measure_as_a_metric():
    assert compile_measure(a.Arithmetic(FREIGHT, "/", ORDERS), s.CONTEXT) == Condition(
        "orders", "SUM(freight) / NULLIF(COUNT(*), 0)"
    )
    for measure in (a.Metric("basket"), a.Aggregate("sum", s.POSTAGE), s.FREIGHT):
        with pytest.raises(PlanError, match="one table"):
            compile_measure(measure, s.CONTEXT)


def showing(*values, **parts):
    return a.Plan(show=values, **parts)


LOOP = Rule("loop", RuleKind.METRIC, table="orders", sql="loop + 1")
PROBLEMS = [
    (showing(a.Column("order", "id")), "unknown_table", "show[0]"),
    (showing(s.ORDER, a.Column("orders", "fright")), "unknown_column", "show[1]"),
    (showing(a.Column("customers", "city", ("orders.id",))), "unknown_link", "show[0]"),
    (showing(a.Metric("bulk")), "unknown_rule", "show[0]"),
    (showing(a.Output("id"), source=a.Result("ctx_table_9")), "unknown_result", "source"),
    (showing(a.Metric("loop")), "circular_metric", "show[0]"),
    (showing(a.Sql("orders", "freight +")), "bad_sql", "show[0]"),
    (showing(a.Aggregate("sum", s.CHANNEL)), "wrong_type", "show[0]"),
    (showing(ORDERS, where=(WEB, a.Among(s.FREIGHT, ("much",)))), "wrong_type", "where[1]"),
    (showing(ORDERS, by=(a.Bucket(s.JOINED, "hour"),)), "time_too_coarse", "by[0]"),
    (showing(ORDERS, s.CHANNEL), "not_grouped", "show[1]"),
    (showing(s.ORDER, having=(a.Compare(ORDERS, ">", a.Value(1)),)), "not_grouped", "show[0]"),
    (showing(ORDERS, where=(a.Compare(FREIGHT, ">", a.Value(1)),)), "misplaced_measure", "where[0]"),
    (showing(FREIGHT, by=(s.PRODUCT,)), "double_count", "show[0]"),
    (showing(a.Aggregate("sum", s.POSTAGE), by=(s.PRODUCT,)), "double_count", "show[0]"),
    (showing(a.count_rows("products"), by=(s.CHANNEL,)), "repeated_key", "show[0]"),
    (showing(a.Aggregate("percentile", s.AGE)), "incomplete_part", "show[0]"),
    (showing(s.ORDER, limit=a.Limit(0)), "incomplete_part", "limit"),
    (showing(a.Window("rank"), s.ORDER), "incomplete_part", "show[0]"),
    (a.Plan(), "incomplete_part", "show"),
    (showing(a.Aggregate("count")), "no_table", "show[0]"),
    (showing(s.ORDER, source=a.Table("customers")), "unrelated", "show[0]"),
    (showing(ORDERS, source=showing(s.AGE)), "unrelated", "show[0]"),
    (showing(a.Shifted(ORDERS, s.PLACED, "month")), "nothing_to_shift", "show[0]"),
    (showing(*[s.ORDER] * 500), "plan_too_large", ""),
]


@pytest.mark.parametrize(("plan", "code", "path"), PROBLEMS, ids=[code for _, code, _ in PROBLEMS])
def test_a_problem_has_a_code_and_names_its_part(plan, code, path):
    context = replace(s.CONTEXT, definitions=(LOOP,))
    assert [(problem.code, problem.path) for problem in validate(plan, context)] == [(code, path)]
    with pytest.raises(PlanError):
        compile_plan(plan, context)


def test_a_small_plan_that_would_unfold_without_end_is_refused():
    plan = a.Plan(show=(s.ORDER,))
    for _ in range(6):
        totals = tuple(
            a.Compare(s.ORDER, ">", a.Overall(a.Aggregate(f, s.ORDER))) for f in ("min", "max", "avg", "sum") * 2
        )
        plan = a.Plan(where=(a.In((s.ORDER,), plan), *totals), show=(s.ORDER,))
    assert {problem.code for problem in validate(plan, s.CONTEXT)} == {"plan_too_large"}


def test_a_moving_window_of_hours_counts_the_empty_ones(run_anywhere):
    hour, times = a.Bucket(s.PLACED, "hour"), sorted(order["placed"] for order in s.ORDERS if order["placed"])
    moving = a.Window("sum", ORDERS, (a.Sort(hour),), last=12)
    found = run_anywhere(a.Plan(where=(a.Not(a.Blank(s.PLACED)),), by=(hour,), show=(moving,)))
    recent = [sum(0 <= (end - time).total_seconds() < 12 * 3600 for time in times) for end in times]
    assert max(recent) > 1
    assert found == [[end.isoformat(), count] for end, count in zip(times, recent, strict=True)]
