"""Each file in cases/ holds conversations: a title, then each question with SQL that gives its rows.

A question may have several wordings, parted by " | ". Each is answered with those rows, or offers a reading that
has them. "asks back" in place of SQL marks one that must not be answered. Those in at_once*.yaml need no choice.
The SQL may read the view `wide`, which joins each stay to its hotel and guest, or each trip to its ports.
"""

import pytest

from analytics.planners import builtin
from tests.analytics.planners.builtin.written import ASKS_BACK, CASES, is_promised


@pytest.mark.parametrize(("source", "title", "turns"), CASES, ids=[title for _, title, _ in CASES])
def test_conversation(request, source, title, turns):
    talk = request.getfixturevalue(source).talk()
    for wordings, expected in turns.items():
        if expected == ASKS_BACK:
            for question in wordings.split(" | "):
                declined = talk.plan(question)
                assert isinstance(declined, builtin.Declined), f"{question}: {declined.reading}"
        elif is_promised(title):
            talk, *_ = (talk.ask(question).assert_rows(expected) for question in wordings.split(" | "))
        else:
            talk, *_ = (talk.choose(question, expected) for question in wordings.split(" | "))
