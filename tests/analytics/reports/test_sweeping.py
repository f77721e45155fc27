from datetime import datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.utils import timezone

from analytics.actions.access import access_action, readable_actions
from analytics.actions.models import ActionType
from analytics.actions.operations import Changes, cancel_action, open_action
from analytics.actions.types import save_type
from analytics.reports import library
from analytics.reports.models import Template
from portal.tenancy.models import AuditEvent
from sessions_store import archive, cache
from sessions_store.lease import hold
from sessions_store.models import Result, Session
from tests.analytics.reports.calls import distil, get, last_rows, run
from tests.fixtures.fleet import Chat, rows
from tests.fixtures.members import api_client, new_member


def age(chat, **period):
    then = timezone.now() - timedelta(**period)
    Session.objects.filter(id=chat.id).update(last_active_at=then)
    Session.objects.filter(id=chat.id, status="archived").update(archived_at=then)


def expired_chat(member, source):
    chat = Chat.start(member, source, "auto")
    chat.sql("SELECT COUNT(*) FROM trips")
    chat.post("end")
    age(chat, days=8)
    return chat


def exists(chat):
    return Session.objects.filter(id=chat.id).exists()


def test_an_idle_session_leaves_redis_and_resumes_whole(plain_chat):
    plain_chat.lock("vans", "depot = 'N01'")
    plain_chat.sql("SELECT van_id FROM vans")
    key = cache.key(Session.objects.get())
    age(plain_chat, minutes=29)
    call_command("sweep")
    assert plain_chat.get()["status"] == "active"
    assert cache.client().exists(key)

    age(plain_chat, minutes=31)
    call_command("sweep")
    assert plain_chat.turns()
    session = plain_chat.get()
    assert (session["status"], cache.client().exists(key)) == ("archived", 0)
    assert round((datetime.fromisoformat(session["expires_at"]) - timezone.now()) / timedelta(hours=1)) == 7 * 24

    assert rows(plain_chat.sql("SELECT COUNT(*), (SELECT COUNT(*) FROM trips) FROM ctx_table_1")) == [[2, 20]]
    assert plain_chat.get()["status"] == "active"


def test_a_tenant_sets_its_own_periods_and_every_batch_is_archived(analyst, fleet, tenant, monkeypatch):
    monkeypatch.setattr(archive, "BATCH_SIZE", 2)
    chats = [Chat.start(analyst, fleet) for _ in range(5)]
    tenant.archive_after_seconds, tenant.retain_seconds = 0, 60
    tenant.save()
    call_command("sweep")
    age(chats[0], minutes=2)
    call_command("sweep")
    assert [session.status for session in Session.objects.all()] == ["archived"] * 4
    assert not Template.objects.exists()


def test_expiry_leaves_one_template_and_an_audit_trail_without_content(analyst, fleet):
    chat, distilled = expired_chat(analyst, fleet), expired_chat(analyst, fleet)
    distil(distilled)
    for _ in range(2):
        call_command("sweep")
    assert not Session.objects.exists()
    assert not Result.objects.exists()
    templates = {template["session"]: template for template in get(chat.client, "templates")["results"]}
    assert Template.objects.count() == len(templates) == 2
    assert last_rows(run(chat.client, templates[chat.id])) == [[60]]
    assert AuditEvent.objects.filter(action="session.expired", object_id=chat.id).count() == 1
    assert "trips" not in str(list(AuditEvent.objects.values()))
    with connection.cursor() as cursor:
        cursor.execute("SELECT title || recipe FROM reports_template")
        assert b"trips" not in bytes(cursor.fetchone()[0])


def test_a_kept_session_does_not_expire_and_gets_its_full_time_when_let_go(analyst, fleet):
    chat = expired_chat(analyst, fleet)
    assert chat.post("keep")["expires_at"] is None
    age(chat, days=30)
    call_command("sweep")
    chat.post("keep", keep=False)
    call_command("sweep")
    [listed] = get(chat.client, "sessions")["results"]
    assert datetime.fromisoformat(listed["expires_at"]) > timezone.now() + timedelta(days=6)


def test_a_session_that_cannot_be_distilled_is_kept_and_does_not_stop_the_rest(analyst, fleet):
    bad, good = expired_chat(analyst, fleet), expired_chat(analyst, fleet)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE sessions_store_turn SET record = 'damaged' WHERE session_id = %s", [bad.id])
    with pytest.raises(CommandError, match="could not be distilled: 1"):
        call_command("sweep")
    assert (exists(bad), exists(good)) == (True, False)


def test_a_session_that_is_being_resumed_is_not_deleted(analyst, fleet, monkeypatch):
    chat = expired_chat(analyst, fleet)
    with hold(Session.objects.get()):
        call_command("sweep")
    assert exists(chat)

    def resumed_meanwhile(session, draft=library.draft_template):
        template = draft(session)
        rows(chat.sql("SELECT * FROM ctx_table_1"))
        return template

    monkeypatch.setattr(library, "draft_template", resumed_meanwhile)
    call_command("sweep")
    assert exists(chat)
    assert not Template.objects.exists()


def test_an_open_action_exempts_its_session_and_is_handed_over_with_it(plain_chat, analyst, tenant, settings):
    settings.PORTAL_ALLOWED_TARGETS = ["127.0.0.1"]
    schema = {"type": "object", "required": ["van"], "properties": {"van": {"type": "string"}}}
    save_type(None, ActionType(name="repair", schema=schema, url="http://127.0.0.1/never-called"))
    analyst.tenant.refresh_from_db()
    action = open_action(analyst, Session.objects.get(), "repair", Changes())
    heir = new_member(tenant, "analyst")
    plain_chat.send("hand-over", to=str(heir))
    assert [list(readable_actions(member)) for member in (analyst, heir)] == [[], [action]]

    chat = Chat(api_client(heir), plain_chat.id)
    for is_open in (True, False):
        assert (chat.post("end")["expires_at"] is None) is is_open
        age(chat, days=8)
        call_command("sweep")
        assert exists(chat) is is_open
        if is_open:
            cancel_action(heir, access_action(heir, action.id))
