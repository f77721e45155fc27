from dataclasses import replace

import pytest
import sqlglot
from sqlglot import exp

from analytics import sql
from analytics.planners.builtin import periods
from analytics.planners.builtin.compiler import compile_plan
from analytics.planners.builtin.joins import Joins
from analytics.planners.builtin.plans import Among, Contains, During, Field, Measure, Order, Plan, count_rows
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Unclear
from knowledge.dictionary import Relationship
from tests.analytics.planners.builtin.sources import AS_OF

ARRIVAL, AMOUNT = Field("stays", "arrived_at"), Measure("sum", Field("stays", "amount"))
BY_HOTEL = Plan(groups=(Field("hotels", "hotel_id"),), measures=(AMOUNT,))


@pytest.fixture
def compiled(hotels):
    def text_of(plan, dialect="duckdb"):
        return " ".join(compile_plan(plan, Schema(replace(hotels.dictionary, dialect=dialect)), AS_OF).sql.split())

    return text_of


def test_an_entity_is_grouped_by_its_key_and_shown_by_its_name(compiled):
    assert compiled(BY_HOTEL) == (
        "SELECT hotels.hotel_id, hotels.name, SUM(stays.amount) AS total_amount "
        "FROM stays JOIN hotels ON hotels.hotel_id = stays.hotel_id "
        "GROUP BY hotels.hotel_id, hotels.name ORDER BY total_amount DESC, hotels.hotel_id"
    )


def test_a_rolling_window_reads_the_clock_so_that_a_replay_moves_with_it(compiled):
    plan = Plan(measures=(AMOUNT,), window=During(ARRIVAL, (periods.rolling(2, "week"),)))
    assert "arrived_at >= LOCALTIMESTAMP - INTERVAL '14' DAY AND arrived_at < LOCALTIMESTAMP" in compiled(plan)


def test_text_only_ever_becomes_a_literal(compiled):
    text = "x' OR 1=1 --"
    plan = Plan(measures=(count_rows("hotels"),), filters=(Among(Field("hotels", "city"), (text,)),))
    assert sqlglot.parse_one(compiled(plan)).find(exp.Where).this.expression == exp.Literal.string(text)


def test_wildcards_in_a_text_match_are_plain_characters(compiled, hotels):
    plan = Plan(measures=(count_rows("hotels"),), filters=(Contains(Field("hotels", "name"), "%", "anywhere"),))
    assert hotels.rows(compiled(plan)) == [[0]]


@pytest.mark.parametrize("dialect", ["duckdb", "postgres", "mysql", "trino"])
@pytest.mark.parametrize("grain", ["hour", "week", "quarter", "weekday"])
def test_the_guard_accepts_it_in_each_dialect(compiled, hotels, dialect, grain):
    plan = replace(BY_HOTEL, groups=(replace(ARRIVAL, grain=grain),), order=Order(AMOUNT, descending=True, limit=1))
    query = sql.check(compiled(plan, dialect), sql.Scope(replace(hotels.dictionary, dialect=dialect), AS_OF))
    assert query.lineage.tables == ("stays",)


def test_a_path_between_tables_must_be_the_only_one():
    joins = Joins(Relationship("legs", column, "ports", "port_id") for column in ("origin", "destination"))
    with pytest.raises(Unclear, match="two_paths"):
        joins.path("legs", "ports")
    with pytest.raises(Unclear, match="unrelated"):
        joins.path("ports", "legs")
