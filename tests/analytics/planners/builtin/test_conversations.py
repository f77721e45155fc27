"""Each file in cases/ holds conversations: a title, then each question with SQL that gives its rows.

A question may have several wordings, parted by " | ". Each is answered with those rows, or offers a reading that
has them. "asks back" in place of SQL marks one that must not be answered.
The SQL may read the view `wide`, which joins each stay to its hotel and guest, or each trip to its ports.
"""

from pathlib import Path

import pytest
import yaml

from analytics.planners import builtin

CONVERSATIONS = [
    pytest.param(path.stem if path.stem in ("demo", "ferries") else "hotels", turns, id=f"{path.stem}: {title}")
    for path in sorted(Path(__file__).with_name("cases").glob("*.yaml"))
    for title, turns in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
]


@pytest.mark.parametrize(("source", "turns"), CONVERSATIONS)
def test_conversation(request, source, turns):
    talk = request.getfixturevalue(source).talk()
    for wordings, expected in turns.items():
        if expected == "asks back":
            for question in wordings.split(" | "):
                declined = talk.plan(question)
                assert isinstance(declined, builtin.Declined), f"{question}: {declined.reading}"
        else:
            talk, *_ = (talk.choose(question, expected) for question in wordings.split(" | "))
