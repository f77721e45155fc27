import io
import json
import re

import pytest
from django.core.management import CommandError, call_command

from analytics.evaluation.chains import read_suite
from tests.analytics.evaluation.conftest import chain
from tests.fixtures.fleet import Chat

MARKUP = "</script><img src=x onerror=alert(1)>[bold]"
COUNT = {"question": "How many trips are there?", "rows": [[60]]}


def portal_eval(*arguments):
    output = io.StringIO()
    call_command("eval", *map(str, arguments), stdout=output, stderr=output)
    return output.getvalue()


@pytest.fixture
def play(analyst, fleet, chain_file):
    path = chain_file(chain(COUNT), chain({"question": MARKUP, "rows": [[1]]}, id="c2", category=MARKUP))
    return lambda *options: portal_eval("run", path, "--user", analyst.user.username, "--source", fleet.name, *options)


def test_a_run_prints_tables_without_content_and_writes_private_reports(play, tmp_path):
    printed = play("--out", tmp_path / "run")
    assert re.search(r"Right by execution +50.0% \(1/2\)", printed)
    assert "[2/2] c2, stateful: 0/1 right" in printed
    assert MARKUP in printed
    assert COUNT["question"] not in printed
    report = json.loads((tmp_path / "run" / "report.json").read_text())
    assert (report["format"], report["context"]["data_version"]) == (1, 1)
    assert report["strategies"]["stateful"]["overall"]["right"] == {"count": 1, "of": 2}
    assert {path.stat().st_mode & 0o777 for path in (tmp_path / "run").iterdir()} == {0o600}


def test_the_page_draws_its_charts_alone_and_text_stays_text(play, tmp_path, model, page):
    model.will_say("SELECT COUNT(*) FROM trips")
    play("--strategy", "all", "--out", tmp_path / "run")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(address := (tmp_path / "run" / "report.html").as_uri())
    page.locator(".chart .main-svg").last.wait_for()
    assert page.locator(".chart.js-plotly-plot").count() == 5
    assert MARKUP in page.locator(".xtick text").all_text_contents()
    assert MARKUP in page.locator("summary").first.text_content()
    assert (page.locator("img").count(), requests) == (0, [address])


def test_comparing_warns_only_when_several_things_differed(play, tmp_path, model):
    model.will_say("SELECT COUNT(*) FROM trips")
    play("--planner", "model", "--out", tmp_path / "a")
    model.will_say("SELECT 0")
    play("--planner", "model", "--without", "warm-up", "--out", tmp_path / "b")
    play("--strategy", "stateless", "--budget", "4096", "--out", tmp_path / "c")
    one, two = (portal_eval("compare", tmp_path / "a", tmp_path / other) for other in "bc")
    assert "warm_up: True → False" in one
    assert "c1, turn 1 (stateful): 'right' → 'wrong'" in one
    assert "Warning" not in one
    assert all(part in two for part in ("budget: 8192 → 4096", "'stateful' → 'stateless'", "Warning: 2 things"))


def test_mistakes_are_named(play, settings, tmp_path):
    for options, fault in [
        (["--out", settings.PORTAL_HOME / "run"], "lies in PORTAL_HOME"),
        (["--user", "nobody"], "No active member is called 'nobody'"),
        (["--source", "Ships"], "No source is called 'Ships'. --source can be: 'Test data'"),
        (["--category", "trend"], "No chain has the category 'trend'"),
        (["--limit", "0"], "at least 1"),
        (["--out", tmp_path / "chains.jsonl"], "File exists"),
    ]:
        with pytest.raises(CommandError, match=fault):
            play(*options)
    with pytest.raises(CommandError, match="not a report"):
        portal_eval("compare", tmp_path / "chains.jsonl", tmp_path / "chains.jsonl")
    with pytest.raises(CommandError, match="No such file"):
        portal_eval("compare", tmp_path, tmp_path)


def test_sessions_are_added_to_a_file_once_each(analyst, tenant_admin, fleet, chain_file):
    path, chat = chain_file(chain(COUNT)), Chat.start(analyst, fleet, "auto")
    chat.ask(COUNT["question"])
    portal_eval("save", chat.id, path, "--user", analyst.user.username)
    assert [each.turns[0].rows for each in read_suite(path).chains] == [[[60]], [[60]]]
    for member, fault in [(analyst, "already holds"), (tenant_admin, "has no session")]:
        with pytest.raises(CommandError, match=fault):
            portal_eval("save", chat.id, path, "--user", member.user.username)


def test_the_generated_suite_is_written_out_and_overwrites_nothing(tmp_path):
    portal_eval("generate", tmp_path / "suite.jsonl")
    assert len(read_suite(tmp_path / "suite.jsonl").chains) == 300
    with pytest.raises(CommandError, match="File exists"):
        portal_eval("generate", tmp_path / "suite.jsonl")
