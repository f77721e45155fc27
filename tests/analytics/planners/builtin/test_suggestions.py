from dataclasses import replace

import pytest

from analytics.planners import builtin


@pytest.mark.parametrize("language", ["en", "zh"])
def test_what_is_offered_can_be_answered(talk, language):
    starters = builtin.starters(talk.context, language)
    assert len(starters) >= 4
    for question in starters:
        assert builtin.language_of(question) == language
        answer = talk.ask(question)
        assert answer.rows
        for follow_up in builtin.follow_ups(answer.context, language):
            answer.ask(follow_up)


def test_follow_ups_fit_the_answer(talk):
    assert builtin.follow_ups(talk.context, "en") == []
    assert "Only the top 3" in builtin.follow_ups(talk.ask("Revenue by hotel").context, "en")
    assert "Only the top 3" not in builtin.follow_ups(talk.ask("Revenue").context, "en")


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("revenue for oli", "revenue for Olive Court"),
        ("top 3 by nightly r", "top 3 by nightly rate"),
        ("各酒店的投", "各酒店的投诉数"),
    ],
)
def test_terms_and_values_are_completed(talk, typed, completed):
    assert completed in builtin.complete(typed, talk.context)


def test_masked_values_are_never_offered(talk):
    def masked(table):
        return replace(table, columns=tuple(replace(c, masked=c.name == "name") for c in table.columns))

    dictionary = replace(talk.context.dictionary, tables=tuple(map(masked, talk.context.dictionary.tables)))
    assert builtin.complete("Ada", talk.context)
    assert builtin.complete("Ada", talk.given(dictionary=dictionary).context) == []


def test_a_misspelling_is_named_and_its_mending_offered_first(talk):
    declined = talk.plan("revenue by chanle")
    assert (declined.unplaced, declined.offers[0].label) == (("chanle",), "Revenue by channel.")


def test_a_question_is_read_however_long(talk):
    talk.ask("Could you please " * 200 + "show revenue").assert_rows("SELECT sum(amount) FROM stays")
    assert isinstance(talk.plan("web stays or " * 300), builtin.Declined)
