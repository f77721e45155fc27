from datetime import timedelta

import pytest
from django.utils import timezone

from analytics.conversation.sessions import delete_session
from analytics.evaluation.strategies import Switches
from analytics.reports.models import Template
from analytics.reports.sweeping import expire
from knowledge.models import Topic, UnplacedWord
from portal.catalog.models import SourceGrant
from portal.errors import PortalError
from sessions_store.models import Session
from tests.analytics.evaluation.conftest import chain, verdicts
from tests.fixtures.fleet import Chat, as_csv, trips
from tests.fixtures.members import api_client
from tests.fixtures.model import Scripted
from tests.fixtures.sources import make_version

COUNT = {"question": "How many trips are there?", "rows": [[60]]}
UNKNOWN = {"question": "How many flurbs are there?", "rows": [[1]]}
THREE = [chain(COUNT, id=name) for name in "abc"]


def interrupt(mark, left):
    raise KeyboardInterrupt


def test_a_run_leaves_nothing_behind_where_an_analyst_does(run, analyst, fleet):
    run(chain(COUNT, UNKNOWN))
    assert not any(model.objects.exists() for model in (Session, Topic, UnplacedWord))
    chat = Chat.start(analyst, fleet, "auto")
    for step in (COUNT, UNKNOWN):
        chat.ask(step["question"])
    assert all(model.objects.exists() for model in (Session, Topic, UnplacedWord))


def test_the_sessions_of_a_killed_run_are_hidden_and_expire_without_a_template(run, analyst, tenant, monkeypatch):
    monkeypatch.setattr(f"analytics.evaluation.running.{delete_session.__name__}", lambda *arguments: None)
    run(chain(COUNT))
    assert api_client(analyst).get("/api/v1/sessions/").json()["results"] == []
    Session.objects.update(status="archived", archived_at=timezone.now() - timedelta(days=30))
    assert expire(tenant, Session.objects.values_list("id", flat=True)) == (2, 0)
    assert not Template.objects.exists()


def test_an_interrupted_run_resumes_on_the_data_that_it_began_with(run, fleet, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run(*THREE, folder=tmp_path, progress=interrupt)
    with (tmp_path / "progress.jsonl").open("a") as journal:
        journal.write('{"id": "b", "cat')
    make_version(fleet, {"trips.csv": as_csv(trips(70))})
    played = []
    for _ in range(2):
        report = run(*THREE, folder=tmp_path, progress=lambda mark, left: played.append((mark.id, left)))
    assert (played, verdicts(report), report.context.data_version) == ([("b", 1), ("c", 0)], ["right"] * 3, 1)
    assert verdicts(run(*THREE)) == ["wrong"] * 3


def test_a_run_does_not_resume_in_another_context(run, model, tmp_path):
    run(*THREE, folder=tmp_path)
    with pytest.raises(PortalError, match="warm_up: True → False"):
        run(*THREE, folder=tmp_path, switches=Switches(warm_up=False))


def test_a_change_of_policy_stops_the_run(run, analyst, fleet):
    def restrict(mark, left):
        SourceGrant.objects.create(source=fleet, member=analyst, row_filters=[{"table": "trips", "sql": "km > 12"}])

    with pytest.raises(PortalError, match="policy: 'none' → "):
        run(*THREE, progress=restrict)


def test_an_outage_stops_the_run_and_is_not_held_against_the_model(run, model, tmp_path):
    model.will_say("SELECT COUNT(*) FROM trips", Scripted(status=429))
    with pytest.raises(PortalError, match="rate limit"):
        run(*THREE, folder=tmp_path, planner="model")
    model.will_say("SELECT COUNT(*) FROM trips")
    assert verdicts(run(*THREE, folder=tmp_path, planner="model")) == ["right"] * 3
    assert len(model.prompts) == 2


def test_a_prompt_that_is_too_long_for_the_model_is_a_failed_turn(run, model):
    model.will_say(Scripted("maximum context length", status=400))
    assert verdicts(run(chain(COUNT), planner="model")) == ["failed"]
