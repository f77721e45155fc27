"""What a prompt holds, and what it leaves out."""

from dataclasses import replace
from datetime import UTC, datetime
from types import SimpleNamespace
from uuid import uuid4

import pytest

from analytics.llm.text import estimate_tokens
from analytics.planners.model.briefing import Cues, Situation, brief, searched
from analytics.planners.model.prompt import assemble
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Rule, RuleKind, TableCard, Unit, UnitKind
from knowledge.policy import ColumnRef
from knowledge.values import on_cards
from sessions_store.memory import Exchange, State, WorkingMemory
from sessions_store.results import ResultColumn, ResultInfo


def text(name, *values, **facts):
    return ColumnCard(name, "VARCHAR", values=values, values_complete=True, **facts)


FILLER = tuple(ColumnCard(f"attr_{n}", "BIGINT", f"The attribute number {n} of this row") for n in range(25))
FIRMS = ("Acme Trading Ltd", "Good Foods", "ON", "vs", "是", *(f"Firm {n}" for n in range(50)))
ORDERS = TableCard(
    "orders",
    (
        *FILLER,
        ColumnCard("amt_net", "BIGINT", "Revenue after discounts", unit=Unit(UnitKind.CURRENCY, "$", 0.01)),
        text("stat_cd", "P", "X", labels={"X": ("cancelled",)}),
        ColumnCard("placed", "DATE", minimum="2013-02-01", maximum="2013-11-30"),
        ColumnCard("cust", "BIGINT"),
    ),
)
CUSTOMERS = TableCard("customers", (ColumnCard("id", "BIGINT"), text("firm", *FIRMS)), primary_key=("id",))
LEDGERS = tuple(TableCard(f"ledger_{n}", (*FILLER, ColumnCard(f"entry_{n}", "BIGINT"))) for n in range(200))
WAREHOUSE = Dictionary(
    (*LEDGERS, ORDERS, CUSTOMERS, TableCard("zzr", (ColumnCard("q", "BIGINT", "Parcels sent back"),))),
    (Relationship("orders", "cust", "customers", "id"),),
    tuple(Rule(f"gate_{n}", RuleKind.NOTE, f"Gate {n} takes orders.") for n in range(40)),
)


def briefing(question, budget=16384, dictionary=WAREHOUSE, results=(), **given):
    recent = tuple(Exchange(at, "Earlier", result.name) for at, result in enumerate(results, 1))
    state = State(memory=WorkingMemory(focus=results[-1].name if results else None), results=(1,), recent=recent)
    source, named = SimpleNamespace(id=uuid4()), {result.name: result for result in results}
    now = datetime(2014, 1, 1, tzinfo=UTC)
    return brief(Situation(question, dictionary, source, 1, now, budget, state, named, on_cards(dictionary), **given))


@pytest.mark.parametrize("budget", [4096, 16384])
def test_the_prompt_for_a_wide_source_holds_what_the_question_needs(budget):
    prompt = str(assemble(briefing("Revenue of cancelled orders from Acme customers", budget)))
    needed = ("after discounts", "times 0.01 gives $", "'X' (cancelled)", "2013-11-30", "'Acme Trading Ltd'")
    assert [
        each for each in (*needed, "-> customers.id", "ledger_30", "Weeks start on Monday") if each not in prompt
    ] == []
    assert estimate_tokens(prompt) <= budget
    assert prompt.count("takes orders") == 4


def test_a_column_that_the_question_names_is_always_in():
    huge = TableCard("facts", tuple(replace(FILLER[0], name=f"reading_{n}") for n in range(2000)))
    prompt = assemble(briefing("Average reading 1777", 4096, Dictionary((huge,))))
    assert "reading_1777 BIGINT: The attribute" in prompt.user


def test_ordinary_words_are_not_taken_for_values():
    assert briefing("Good morning, customers on file vs orders, 是多少").values == {}
    assert list(briefing("Orders of customers called ON").values) == ["ON"]


def test_a_search_brings_in_a_table_that_was_left_out():
    first = briefing("Revenue of orders")
    widened, told = searched(first, "parcels sent back by Akme")
    assert ("Parcels sent back" in str(assemble(first)), "Parcels sent back" in str(assemble(widened))) == (False, True)
    assert "'Acme Trading Ltd'" in told


@pytest.mark.parametrize(
    ("question", "meant"),
    [("these customers", {"these customers": "ctx_table_1"}), ("these by month", {}), ("these ledger 5", {})],
)
def test_a_pronoun_points_at_a_list_of_its_things_and_never_at_a_count(question, meant):
    buyers = ResultInfo("ctx_table_1", "", "…", (ResultColumn("cust", "BIGINT", ColumnRef("orders", "cust")),), 5)
    count = ResultInfo("ctx_table_2", "", "…", (ResultColumn("n", "BIGINT"),), 1)
    assert briefing(question, results=(buyers, count), cues=Cues(pointers=((0, 5),))).referred == meant
