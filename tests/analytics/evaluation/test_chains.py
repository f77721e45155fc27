import pytest

from analytics.evaluation.chains import read_suite
from analytics.evaluation.running import Setup, evaluate
from portal.errors import PortalError
from tests.analytics.evaluation.conftest import chain

GOOD = {"question": "How many trips?", "rows": [[60]]}


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ('{"id": "c2",', "line 3: not valid JSON"),
        (chain(GOOD), "line 3: the id 'c1' is already used on line 1"),
        (chain(id="c2"), "line 3, turns: "),
        (chain(GOOD, {"question": "And?", "row": []}, id="c2"), "line 3, turn 2, row: there is no such field"),
        (chain({"rows": []}, id="c2"), "line 3, turn 1, question: Field required"),
        (chain({"question": " ", "rows": []}, id="c2"), "line 3, turn 1, question: it is blank"),
        (chain({"question": "x" * 4001, "rows": []}, id="c2"), "line 3, turn 1: a question has at most 4000"),
        (chain({"question": "Q", "rows": [[1], [1, 2]]}, id="c2"), "line 3, turn 1: all rows must have the same"),
        (chain({"question": "Q"}, id="c2"), "line 3: no turn has rows or sql"),
        (chain(GOOD, id="c2", as_of="soon"), "line 3, as_of: "),
        (chain(GOOD, id="\x1b[2J"), "line 3, id: it is blank, or holds a control character"),
    ],
)
def test_a_bad_line_is_named(chain_file, line, fault):
    with pytest.raises(PortalError) as raised:
        read_suite(chain_file(chain(GOOD), "", line))
    assert str(raised.value).startswith(f"chains.jsonl, {fault}")


def test_a_file_without_chains_is_refused(chain_file):
    with pytest.raises(PortalError, match="holds no chains"):
        read_suite(chain_file(""))


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"sql": "SELECT fuel FROM trips"}, "fuel"),
        ({"sql": "DELETE FROM trips"}, "SELECT"),
        ({"sql": "SELECT 1 FROM trips a, trips b, vans"}, "10,000 rows"),
        ({"rows": [], "rules": ["pace"]}, "no rule called 'pace'"),
        ({"rows": [], "constraints": [{"table": "trips", "sql": "fuel > 1"}]}, "fuel"),
    ],
)
def test_what_does_not_fit_the_source_is_found_before_any_model_call(analyst, fleet, model, chain_file, fields, fault):
    suite = read_suite(chain_file(chain(GOOD), chain(GOOD, {"question": "Q"} | fields, id="c2")))
    with pytest.raises(PortalError, match=f"chains.jsonl, line 2, turn 2: .*{fault}"):
        evaluate(analyst, fleet, suite, Setup("model"))
    assert not model.prompts
