from dataclasses import replace
from uuid import uuid4

import pytest

from knowledge.conflicts import conflicting_rules
from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Rule, RuleKind, TableCard
from knowledge.language.tokens import name_words
from knowledge.policy import ColumnRef
from knowledge.recall import recall


def condition(name, table, sql, *synonyms):
    return Rule(name, RuleKind.CONDITION, synonyms=synonyms, table=table, sql=sql)


def table(name, *columns):
    return TableCard(name, tuple(ColumnCard(c, "BIGINT") if isinstance(c, str) else c for c in columns))


SHOP = Dictionary(
    (
        table(
            "orders",
            "order_id",
            "customer_id",
            ColumnCard("packSeconds", "DOUBLE", synonyms=("packing time", "打包时长", "包装时间")),
            ColumnCard("status", "VARCHAR", values=("late", "On Hold", "A", "7"), labels={"On Hold": ("暂停",)}),
            "late_fee",
        ),
        table("customers", "customer_id"),
        table("payments", "days"),
        table("categories", "category_id"),
    ),
    (Relationship("orders", "customer_id", "customers", "customer_id"),),
    (
        condition("late_shipping", "orders", "packSeconds > 60", "late"),
        *(Rule(f"note_{n}", RuleKind.NOTE, f"Gate {n} opens at dawn.") for n in range(30)),
        Rule("wrapping", RuleKind.NOTE, "Gifts are wrapped in paper. 礼品用纸包好。"),
    ),
)


def recalled(question, dictionary=SHOP, earlier=(), in_use=()):
    return recall(question, earlier, dictionary, source_id=uuid4(), knowledge_version=1, rules_in_use=in_use)


@pytest.mark.parametrize(
    ("question", "meanings"),
    [
        ("打包时长和包装时间", ["orders.packSeconds", "orders.packSeconds"]),
        ("PACKING TIMES by Category", ["orders.packSeconds", "categories"]),
        ("pack_seconds of ｏｒｄｅｒｓ", ["orders.packSeconds", "orders"]),
        ("暂停 or on hold", ["orders.status = On Hold", "orders.status = On Hold"]),
        ("the late fee", ["orders.late_fee"]),
        ("late ones", ["late_shipping"]),
        ("a top 7", []),
        ("called 'late orders' or “打包时长”", []),
        ("the customer's orders and the payments' days", ["customers", "orders", "payments", "payments.days"]),
    ],
)
def test_words_are_normalised_to_dictionary_names(question, meanings):
    assert [term.meaning for term in recalled(question).terms] == meanings


@pytest.mark.parametrize(
    ("one", "many"),
    [("category", "categories"), ("status", "statuses"), ("box", "boxes"), ("warehouse", "warehouses"), ("ID", "IDs")],
)
def test_plurals_meet_their_singulars(one, many):
    assert name_words(one) == name_words(many)


@pytest.mark.parametrize("question", ["Do gifts come in paper?", "礼品怎么包？"])
def test_rules_are_found_by_shared_words(question):
    assert [rule.name for rule in recalled(question).rules] == ["wrapping"]


def test_named_rules_and_those_in_use_come_first_and_look_alikes_are_few():
    found = recalled("which gate opens at dawn when late?", in_use=["wrapping", "gone"])
    assert [rule.name for rule in found.rules[:2]] == ["late_shipping", "wrapping"]
    assert found.named_rules == found.rules[:1]
    assert len(found.rules) == 6


def test_one_table_its_parent_and_its_values_are_found_among_a_thousand():
    ledgers = tuple(table(f"ledger_{n}", "id", "status", f"item_{n}") for n in range(1000))
    large = replace(SHOP, tables=ledgers + SHOP.tables)
    found = recalled("and by status?", large, earlier=["Packing time of orders on hold"])
    assert found.tables[0] == "orders"
    assert "customers" in found.tables
    assert ColumnRef("orders", "packSeconds") in found.columns
    assert found.values == {ColumnRef("orders", "status"): ("On Hold",)}
    assert len(found.terms) <= len(found.tables) <= 8
    again = recall("and in March?", (), large, source_id=uuid4(), knowledge_version=1, tables_in_use=["ledger_700"])
    assert again.tables[0] == "ledger_700"


@pytest.mark.parametrize(
    ("rival", "question", "conflicts"),
    [
        (condition("slow", "orders", "packSeconds > 90", "late"), "How many are late?", True),
        (condition("slow", "orders", "packSeconds > 90", "late"), "Total late fee", False),
        (condition("slow", "orders", "packSeconds>60", "late"), "How many are late?", False),
        (condition("overdue", "payments", "days > 30", "late"), "How many are late?", True),
        (condition("overdue", "payments", "days > 30", "late"), "How many late payments?", False),
    ],
)
def test_a_word_with_two_definitions_is_a_conflict(rival, question, conflicts):
    found = conflicting_rules(question, replace(SHOP, rules=(*SHOP.rules, rival)))
    assert [(each.term, each.rules) for each in found] == ([("late", (SHOP.rules[0], rival))] if conflicts else [])
