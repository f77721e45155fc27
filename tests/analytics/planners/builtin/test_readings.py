import pytest


@pytest.mark.parametrize(
    ("question", "reading"),
    [
        ("top 2 hotels by revenue", "Revenue by hotel; the top 2 by revenue."),
        (
            "stays not from web last month",
            "List of stays; where channel is not web; from 2025-08-01 to 2025-08-31 (by arrived at).",
        ),
        ("guests with over 40 stays", "Number of stays by guest; keeping those whose number of stays > 40."),
        ("各渠道的营收", "按渠道统计营收。"),
    ],
)
def test_an_answer_says_how_it_was_read_in_the_askers_language(talk, question, reading):
    assert talk.plan(question).reading == reading


def test_an_answer_names_the_rules_that_it_used(talk):
    assert talk.plan("revenue of extended stays").rules == ("revenue", "extended_stay")
