import pytest

from analytics.evaluation.measures import Share
from analytics.evaluation.strategies import Strategy, Switches
from portal.catalog.models import SourceGrant
from portal.errors import PortalError
from tests.analytics.evaluation.conftest import chain, verdicts

NIGHT = {"table": "trips", "sql": "slot = 'night'"}
STANDING = "From now on only night trips."
BASELINES = tuple(Strategy)[1:]


def counts(number):
    return [{"question": f"Count, take {n}", "rows": [[24]], "constraints": [NIGHT]} for n in range(number)]


def test_only_the_portal_keeps_a_constraint_that_the_model_ignores(run, model):
    model.will_say("SELECT COUNT(*) FROM trips")
    report = run(chain({"question": STANDING}, *counts(2)), planner="model", strategies=tuple(Strategy))
    kept = {name: figures.overall.constraints for name, figures in report.strategies.items()}
    assert kept == {"stateful": Share(2, 2)} | dict.fromkeys(BASELINES, Share(0, 2))


def test_each_baseline_is_shown_its_own_part_of_the_transcript(run, model):
    model.will_say("SELECT COUNT(*) FROM trips")
    report = run(chain({"question": STANDING}, *counts(7)), planner="model", strategies=BASELINES)
    last = model.prompts[6::7]
    assert [(prompt.count("[[60]]"), STANDING in prompt) for prompt in last] == [(0, False), (6, True), (5, False)]
    assert not any("ctx_table" in prompt for prompt in model.prompts)
    tokens = {name: figures.prompt_tokens_by_turn for name, figures in report.strategies.items()}
    assert tokens["stateless"][-1] < tokens["last-five"][-1] < tokens["full-history"][-1]


def test_a_baseline_has_no_result_tables(run, model):
    model.will_say("SELECT COUNT(*) FROM trips WHERE slot = 'night'", "SELECT * FROM ctx_table_1")
    report = run(chain(*counts(2)), planner="model", strategies=(Strategy.FULL_HISTORY,))
    assert verdicts(report) == ["right", "failed"]


def test_every_strategy_and_the_reference_are_bound_by_the_members_policy(run, model, analyst, fleet):
    SourceGrant.objects.create(source=fleet, member=analyst, row_filters=[NIGHT])
    model.will_say("SELECT COUNT(*) FROM trips")
    steps = *counts(1), {"question": "Again", "sql": "SELECT COUNT(*) FROM trips"}
    report = run(chain(*steps), planner="model", strategies=tuple(Strategy))
    assert verdicts(report) == ["right"] * 8
    assert report.context.policy != "none"
    assert not any("60 rows" in prompt or "2026-02-28" in prompt for prompt in model.prompts)


def test_a_transcript_holds_no_rows_where_values_are_not_sent(run, model, tenant):
    tenant.send_values_to_model = False
    tenant.save()
    model.will_say("SELECT COUNT(*) FROM trips")
    run(chain(*counts(2)), planner="model", strategies=(Strategy.FULL_HISTORY,))
    assert "take 0" in model.prompts[-1]
    assert "[[60]]" not in model.prompts[-1]


@pytest.mark.parametrize("switch", ["normalisation", "rule_recall", "warm_up"])
def test_a_switch_takes_its_own_part_out_of_the_prompt(run, model, switch):
    parts = {"normalisation": '"distance" = trips.km', "rule_recall": "SUM(minutes)", "warm_up": "## About the data"}
    model.will_say("SELECT 1")
    steps = {"question": "The distance and speed of trips", "rows": [[1]]}
    report = run(chain(steps), planner="model", switches=Switches(**{switch: False}))
    assert [name for name, part in parts.items() if part not in "".join(model.prompts)] == [switch]
    assert getattr(report.context, switch) is False


@pytest.mark.parametrize(
    ("setup", "fault"),
    [
        ({"planner": "auto", "strategies": BASELINES}, "need --planner model"),
        ({"planner": "builtin", "switches": Switches(warm_up=False)}, "built-in planner has none"),
        ({"planner": "model"}, "No model is set up"),
    ],
)
def test_a_setup_that_would_measure_nothing_is_refused(run, setup, fault):
    with pytest.raises(PortalError, match=fault):
        run(chain(*counts(1)), **setup)
