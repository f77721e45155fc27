from datetime import datetime

import pytest

from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.grammar.patterns import Rules
from analytics.planners.builtin.plans import Bound, Field, Measure
from analytics.planners.builtin.symbols import Symbol, Unclear

NIGHTS = Measure("value", Field("stays", "nights"))


@pytest.fixture
def parsed(situation_of):
    return lambda text: parse(text, situation_of(text))


def test_a_rule_rewrites_each_match_unless_it_passes(situation_of):
    rules = Rules()

    @rules.on("NUMBER NUMBER")
    def add_small(span):
        return span.make("NUMBER", sum(span.values("NUMBER"))) if span[1].value < 10 else None

    symbols = [*(Symbol("NUMBER", value) for value in (1, 2, 3, 50)), Symbol("STOP")]
    assert rules.apply(symbols, situation_of("")).values("NUMBER") == [6, 50]


@pytest.mark.parametrize(
    ("text", "number"),
    [("twenty five", 25), ("2.5k", 2500), ("两百零五", 205), ("一万五", 15_000), ("十二", 12), ("3万", 30_000)],
)
def test_numerals(parsed, text, number):
    assert parsed(text).value("NUMBER") == number


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("yesterday", "2025-09-16", "2025-09-17"),
        ("last 2 weeks", "2025-09-03", "2025-09-17"),
        ("last quarter", "2025-04-01", "2025-07-01"),
        ("year to date", "2025-01-01", "2025-09-17"),
        ("November to February", "2024-11-01", "2025-03-01"),
        ("since May 5th", "2025-05-05", "2025-09-17"),
        ("the week of June 11", "2025-06-09", "2025-06-16"),
        ("上上个月", "2025-07-01", "2025-08-01"),
        ("去年下半年", "2024-07-01", "2025-01-01"),
        ("4到6月", "2025-04-01", "2025-07-01"),
        ("近半年", "2025-03-17", "2025-09-17"),
    ],
)
def test_periods(parsed, situation_of, text, start, end):
    [period] = parsed(text).value("WINDOW").periods
    assert period.bounds(situation_of(text).now) == (datetime.fromisoformat(start), datetime.fromisoformat(end))


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("more than 3 nights", Bound(">", 3)),
        ("nights not above 3", Bound("<=", 3)),
        ("3 nights or more", Bound(">=", 3)),
        ("nights between 5 and 2", Bound("between", 2, 5)),
        ("间夜数3以下", Bound("<=", 3)),
    ],
)
def test_comparisons(parsed, text, bound):
    test = parsed(text).value("TEST")
    assert (test.measure, test.bound) == (NIGHTS, bound)


@pytest.mark.parametrize("text", ["cleaning time 20% over target", "清洁时长比标准值高20%"])
def test_both_languages_share_one_grammar(parsed, text):
    test = parsed(text).value("TEST")
    assert (test.bound, test.against.field.column) == (Bound(">", 1.2), "target_minutes")


def test_a_word_that_no_rule_takes_is_refused(parsed):
    with pytest.raises(Unclear, match="misplaced") as raised:
        parsed("revenue between hotels")
    assert raised.value.words == ("between",)
