import pytest

from knowledge.dictionary import ColumnCard, Dictionary, TableCard
from knowledge.policy import ColumnRef
from knowledge.values import Closeness, on_cards

NAMES = ("Delta Air Lines Inc.", "Deltaware", "São Paulo", "JetBlue", "Acme", "Maria Gonzalez", "Oslo", "OSLO")
PLACES = ("上海市", "北京", "广西壮族自治区", "杭州市西湖区", "Oslo")
CODES = ("A+", "A-", "A", "C#", "1.5", "15", "WX-1001", "Batch 1001")
COLUMNS = {"name": NAMES, "place": PLACES, "code": CODES}
find = on_cards(Dictionary((TableCard("t", tuple(ColumnCard(n, "VARCHAR", values=v) for n, v in COLUMNS.items())),)))


@pytest.mark.parametrize(
    ("phrase", "closeness", "values"),
    [
        ("sao paulo", "SAME", ["São Paulo"]),
        ("ＪＥＴ blue", "SAME", ["JetBlue"]),
        ("oslo", "SAME", ["OSLO", "Oslo", "Oslo"]),
        ("wx1001", "SAME", ["WX-1001"]),
        ("a+", "SAME", ["A+"]),
        ("A-", "SAME", ["A-"]),
        ("a", "SAME", ["A"]),
        ("15", "SAME", ["15"]),
        ("Delta", "SHORT", ["Delta Air Lines Inc."]),
        ("上海", "SHORT", ["上海市"]),
        ("广西", "SHORT", ["广西壮族自治区"]),
        ("北京市", "SHORT", ["北京"]),
        ("Acme Ltd", "SHORT", ["Acme"]),
        ("Delt", "PREFIX", ["Deltaware", "Delta Air Lines Inc."]),
        ("Gonzalez", "PREFIX", ["Maria Gonzalez"]),
        ("西湖区", "PREFIX", ["杭州市西湖区"]),
        ("Maria Gonsales", "NEAR", ["Maria Gonzalez"]),
        ("Detla", "NEAR", ["Delta Air Lines Inc."]),
        ("杭州市西胡区", "NEAR", ["杭州市西湖区"]),
    ],
)
def test_a_phrase_finds_its_closest_values(phrase, closeness, values):
    assert [(m.closeness.name, m.value) for m in find([phrase])[phrase]] == [(closeness, value) for value in values]


@pytest.mark.parametrize("phrase", ["上", "c", "Batch 1002", "zalez", "Osl0", "", "%", "x" * 10_000])
def test_a_scrap_or_another_code_finds_nothing(phrase):
    assert find([phrase])[phrase] == []


def test_a_search_can_be_narrowed():
    assert [m.column for m in find(["oslo"], within={ColumnRef("t", "place")})["oslo"]] == ["place"]
    assert find(["Delt"], up_to=Closeness.SHORT)["Delt"] == []
