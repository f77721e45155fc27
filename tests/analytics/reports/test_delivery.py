"""Schedules and alerts, from their words to a real SMTP server and a chat's webhook."""

from datetime import UTC, datetime

import pytest
from django.utils import timezone

from analytics.reports import scheduling, tasks
from analytics.reports.models import Channel, Report, Run
from portal.launcher.servers import free_port
from portal.tenancy.team import change_settings
from tests.analytics.reports.calls import get, limit_to_depot, ok, send
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.mail import give_addresses
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_source


@pytest.fixture
def fall_due(django_capture_on_commit_callbacks):
    def fall_due(as_of=None):
        Report.objects.update(next_run_at=datetime(2026, 1, 1, tzinfo=UTC))
        scheduling.add_due_runs()
        waiting = Run.objects.filter(status="waiting")
        if as_of:
            waiting.update(as_of=datetime.fromisoformat(as_of).replace(tzinfo=UTC))
        with django_capture_on_commit_callbacks(execute=True):
            for run in waiting:
                scheduling.carry_out(run.id)

    return fall_due


def set_up(chat, words):
    asked = chat.ask(words)
    assert asked["choices"], asked["message"]
    assert not Report.objects.exclude(every="never").exists()
    return chat.ask("yes")["used"]["reports"][0]


def test_each_recipient_is_mailed_under_their_own_policy(
    plain_chat, analyst, viewer, tenant_admin, fleet, inbox, fall_due
):
    give_addresses(analyst, viewer)
    limit_to_depot(viewer, fleet, "N01")
    rows(plain_chat.ask("total km by depot"))
    assert "nobody@example.com" in plain_chat.ask("send this to nobody@example.com every Monday")["message"]
    plain_chat.ask("email me this every Monday")
    assert (plain_chat.ask("no")["status"], Report.objects.count()) == ("noted", 0)
    made = plain_chat.ask("put these on a dashboard")["used"]["reports"][0]
    assert plain_chat.ask("put these on a dashboard")["used"]["reports"] == [made]
    assert set_up(plain_chat, f"email this to me and {viewer} every Friday at 9") == made
    report = get(api_client(viewer), f"reports/{made}")
    assert (report["every"], report["weekday"], report["at"], report["shared"]) == ("week", 4, "09:00:00", False)

    fall_due()
    assert [(f"/reports/{made}/runs/" in body, "N01" in body) for body in inbox.to(viewer)] == [(True, False)]
    inbox.clear()
    change_settings(tenant_admin, send_report_content=True)
    fall_due()
    for kind in ("plain", "html"):
        [mine], [theirs] = inbox.to(analyst, kind), inbox.to(viewer, kind)
        assert ("S02" in mine, "N01" in theirs, "S02" in theirs) == (True, True, False)
    type(fleet).objects.update(restricted=True, owner=analyst)
    fleet.grants.all().delete()
    fall_due()
    assert (len(inbox.to(analyst)), len(inbox.to(viewer))) == (2, 1)


def test_a_refused_mail_is_sent_again_unless_access_has_narrowed(
    plain_chat, analyst, viewer, fleet, inbox, fall_due, settings, inline_tasks
):
    give_addresses(analyst, viewer)
    rows(plain_chat.ask("total km by depot"))
    set_up(plain_chat, f"email this to me and {viewer} every Friday at 9")
    port, settings.EMAIL_PORT = settings.EMAIL_PORT, free_port()
    fall_due()
    settings.EMAIL_PORT = port
    tasks.start_due_reports()
    assert not inbox.to(analyst)

    limit_to_depot(viewer, fleet, "N01")
    assert Run.objects.exclude(mail_again_at=None).update(mail_again_at=timezone.now()) == 2
    tasks.start_due_reports()
    tasks.start_due_reports()
    assert (len(inbox.to(analyst)), len(inbox.to(viewer))) == (1, 0)


@pytest.fixture
def sales(analyst, tenant_admin):
    """From Monday 5 January, whole weeks of 700, 700, 490, 490, 700 and 350, and then two days."""
    daily = [amount for amount in (100, 100, 70, 70, 100, 50) for _day in range(7)] + [50, 50]
    days = (datetime.fromordinal(datetime(2026, 1, 5).toordinal() + n).date() for n in range(len(daily)))
    lines = "".join(f"{day},{amount}\n" for day, amount in zip(days, daily, strict=True))
    give_addresses(analyst)
    change_settings(tenant_admin, send_report_content=True)
    return Chat.start(analyst, make_source(tenant_admin, {"orders.csv": "day,sales\n" + lines}), "builtin")


@pytest.mark.parametrize(
    ("words", "figures"),
    [
        ("alert me if weekly sales drop by 20%", ["from 700 to 490 (-30%)", "from 700 to 350 (-50%)"]),
        ("alert me if weekly sales fall below 500", ["is 490", "is 350"]),
    ],
)
def test_an_alert_fires_once_for_each_crossing_and_never_for_a_part_of_a_week(
    sales, analyst, inbox, fall_due, words, figures
):
    rows(sales.ask("total sales in January where sales is over 60"))  # Nothing of this is carried into the alert.
    set_up(sales, words)
    mailed = []
    for day in ("01-20", "01-26", "01-27", "02-02", "02-10", "02-16", "02-24", "03-10"):
        fall_due(f"2026-{day}")
        mailed.append(len(inbox))
    assert mailed == [0, 1, 1, 1, 1, 2, 2, 2]
    assert all(figure in body for figure, body in zip(figures, inbox.to(analyst), strict=True))


def test_an_alert_that_could_mean_two_things_is_not_set(sales):
    for words in ("alert me if total sales drop by 20%", "alert me if weekly sales go above 5%"):
        turn = sales.ask(words)
        assert (turn["status"], turn["choices"]) == ("clarify", [])


def test_every_chat_service_gets_the_report_at_the_address_that_the_admin_gave(
    plain_chat, tenant_admin, webhook, fall_due
):
    admin = api_client(tenant_admin)
    for service in Channel.Service.values:
        signed = {"secret": "SEC1"} if service == "dingtalk" else {}
        added = ok(
            send(admin, "channels", name=service, service=service, url=f"{webhook.url}/{service}?key=k", **signed)
        )
        assert "url" not in added
    plain_chat.sql("SELECT '<!channel> 夜班' AS slot, 4321 AS km")
    set_up(plain_chat, f"post this to {', '.join(Channel.Service.values)} every day")
    fall_due()
    assert not any("4,321" in str(body) for _path, body in webhook.posts)
    webhook.posts.clear()
    change_settings(tenant_admin, send_report_content=True)
    fall_due()
    assert sorted(path.split("&")[0] for path, _body in webhook.posts) == [
        f"/{s}?key=k" for s in sorted(Channel.Service.values)
    ]
    assert "&sign=" in webhook.posts[0][0]
    assert all("4,321" in str(body) and "夜班" in str(body) and "<!" not in str(body) for _path, body in webhook.posts)
    assert not Channel.objects.exclude(failed_at=None).exists()


def test_a_chat_is_a_target_like_any_other(tenant_admin, webhook, settings):
    admin = api_client(tenant_admin)

    def add(name, url):
        return send(admin, "channels", name=name, service="wecom", url=url).json()

    def outcome(channel):
        tried = send(admin, f"channels/{channel['id']}/test")
        return tried.json()["code"] if tried.content else "sent"

    good, moved = add("good", f"{webhook.url}/hook"), add("moved", f"{webhook.url}/moved")
    assert (outcome(good), outcome(moved)) == ("sent", "not_delivered")
    webhook.reply = {"errcode": 93000}
    assert outcome(good) == "not_delivered"
    assert add("own", webhook.url.replace("http", "json"))["code"] == "invalid_url"
    settings.PORTAL_ALLOWED_TARGETS = []
    assert (add("private", webhook.url)["code"], outcome(good)) == ("private_target", "private_target")
    assert [path for path, _body in webhook.posts] == ["/hook", "/moved", "/hook"]


def test_an_alert_on_the_last_answer_looks_beyond_its_period(sales, inbox, fall_due):
    rows(sales.ask("weekly sales in January"))
    set_up(sales, "alert me if this drops by 20%")
    fall_due("2026-02-10")
    assert not inbox
    fall_due("2026-02-17")
    assert len(inbox) == 1
