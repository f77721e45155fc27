from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from analytics.actions import outbox
from analytics.actions.models import Action, ActionType, Alert, Delivery
from analytics.sources.operations import delete_source
from portal.tenancy.models import AuditEvent
from sessions_store.archive import expired_sessions
from sessions_store.models import Session
from tests.fixtures.actions import COMPLETE, Booking, latest_action
from tests.fixtures.fleet import Chat
from tests.fixtures.members import api_client, new_member
from tests.fixtures.sources import make_version


@pytest.fixture
def booking(service, plain_chat):
    return Booking(plain_chat, **COMPLETE)


def amend(admin, service, **fields):
    response = api_client(admin).patch(f"/api/v1/action-types/{service['id']}/", fields, format="json")
    assert response.status_code == 200, response.json()


def assert_stopped(response, reason):
    assert (response.status_code, response.json()["code"]) == (409, "action_drift")
    assert list(Alert.objects.values_list("reason", flat=True)) == [reason]
    assert AuditEvent.objects.filter(action="action.stopped", details__reason=reason).exists()
    assert not Delivery.objects.exists()


def test_the_stages(service, plain_chat):
    booking = Booking(plain_chat, vans=["V1", "V9"])
    assert (booking.get()["stage"], booking.get()["missing"]) == ("COLLECTING", ["garage", "cost"])
    assert booking.confirm().status_code == 409
    checked = booking.patch(slots={"garage": "Northgate", "cost": 5}).json()
    assert (checked["stage"], checked["problems"]) == ("VALIDATING", ["vans: V9 was not found in the data."])
    assert booking.confirm().status_code == 409
    assert booking.patch(slots={"vans": ["V1"]}).json()["stage"] == "READY_TO_COMMIT"
    assert booking.confirm().json()["stage"] == "COMMITTED"
    assert (booking.confirm().status_code, booking.patch(slots={"cost": 6}).status_code) == (409, 409)
    assert (Delivery.objects.count(), Alert.objects.count()) == (1, 0)


@pytest.mark.parametrize("slots", [{"cost": 9001}, {"cost": True}, {"colour": "red"}, {"remark": "x" * 70_000}])
def test_an_invalid_value_changes_nothing(booking, slots):
    assert booking.patch(slots={"garage": "Riverside"} | slots).status_code == 400
    assert booking.get()["slots"] == COMPLETE


def test_another_payload_is_stopped_and_admins_are_told(
    booking, tenant_admin, settings, mailoutbox, django_capture_on_commit_callbacks
):
    settings.PORTAL_SENDS_MAIL, tenant_admin.user.email = True, "admin@example.com"
    tenant_admin.user.save()
    with django_capture_on_commit_callbacks(execute=True):
        booking.confirm(COMPLETE | {"remark": "extra"})
        assert_stopped(booking.confirm(COMPLETE | {"cost": 401}), "payload")
    assert [mail.to for mail in mailoutbox] == [["admin@example.com"]]
    assert len(api_client(tenant_admin).get("/api/v1/alerts/").json()["results"]) == 1
    assert booking.confirm().status_code == 200


def test_checks_run_again_on_the_newest_data(booking, fleet):
    make_version(fleet, {"vans.csv": "van_id,depot\nV2,N01\n"})
    assert_stopped(booking.confirm(), "check")
    assert booking.get()["stage"] == "VALIDATING"


def test_a_lock_set_after_the_checks_stops_it(booking, plain_chat):
    plain_chat.lock("vans", "van_id <> 'V1'")
    assert_stopped(booking.confirm(), "bound")


def test_a_look_up_takes_values_as_values(service, plain_chat, tenant_admin):
    query = "SELECT 1 FROM vans WHERE van_id IN (:vans) AND depot = :remark"
    amend(tenant_admin, service, checks=[{"sql": query, "message": "Wrong depot."}])
    booking = Booking(plain_chat, **COMPLETE, remark="x' OR 'a' = 'a")
    assert booking.get()["problems"] == ["Wrong depot."]
    assert booking.patch(slots={"remark": "N01"}).json()["stage"] == "READY_TO_COMMIT"


@pytest.mark.parametrize(
    ("status", "text", "problem"),
    [(200, '{"ok": false, "message": "Full."}', "Full."), (200, "<html>", "HTTP 200"), (503, "", "HTTP 503")],
)
def test_a_validation_address_can_object(service, plain_chat, tenant_admin, hook, status, text, problem):
    amend(tenant_admin, service, checks=[{"url": f"{hook.url}/check"}])
    booking = Booking(plain_chat, **COMPLETE)
    assert hook.calls[0].json == {"check": {"id": booking.id, "type": "service", "slots": COMPLETE}}
    hook.status, hook.text = status, text
    assert_stopped(booking.confirm(), "check")
    assert problem in booking.get()["problems"][0]
    hook.status, hook.text = 204, ""
    assert booking.patch().json()["stage"] == "READY_TO_COMMIT"


def test_undo_and_restore_move_an_open_action(booking, plain_chat):
    version = booking.patch(slots={"cost": 7}) and plain_chat.get()["version"]
    plain_chat.post("undo")
    assert booking.get()["slots"] == COMPLETE
    plain_chat.post("undo")
    assert (booking.get()["stage"], booking.confirm().status_code) == ("CANCELLED", 409)
    plain_chat.post("restore", version=version)
    assert booking.confirm().json()["slots"]["cost"] == 7


def test_neither_restore_nor_fork_fires_it_again(booking, plain_chat):
    ready = plain_chat.ask("review")["version"]
    booking.confirm()
    fork = Chat(plain_chat.client, plain_chat.post("fork", version=ready)["id"])
    plain_chat.post("restore", version=ready)
    for chat in (plain_chat, fork):
        chat.ask("Commit it")
    assert (booking.get()["stage"], booking.confirm().status_code) == ("COMMITTED", 409)
    assert (Action.objects.count(), Delivery.objects.count()) == (1, 1)


def test_an_open_action_keeps_its_session_from_expiring(booking, plain_chat, tenant):
    Session.objects.update(status="archived", archived_at=timezone.now() - timedelta(days=30))
    assert (plain_chat.get()["expires_at"], expired_sessions(tenant).count()) == (None, 0)
    assert booking.client.delete(booking.path).status_code == 204
    assert plain_chat.get()["expires_at"]


def test_a_committed_action_outlives_its_session_and_source_encrypted(
    booking, service, plain_chat, analyst, tenant_admin, fleet, hook
):
    amend(tenant_admin, service, source=fleet.id)
    hook.text = "booked as 4711"
    booking.confirm()
    Booking(plain_chat, cost=1)
    outbox.attempt(Delivery.objects.get().id)
    delete_source(None, fleet, with_dependents=True)
    action = booking.get()
    assert (action["session"], action["slots"], action["confirmer"]) == (None, COMPLETE, str(analyst))
    assert action["reply"] == "booked as 4711"
    assert "garage = Northgate." in [
        each["text"] for each in booking.client.get(f"{booking.path}drift-log/").json()["results"]
    ]
    assert (Action.objects.count(), ActionType.objects.get().enabled) == (1, False)
    with connection.cursor() as cursor:
        cursor.execute("SELECT record || reply FROM actions_action, actions_delivery")
        stored = bytes(cursor.fetchone()[0])
    assert b"Northgate" not in stored
    assert b"booked" not in stored


def test_only_the_sessions_owner_acts_and_a_hand_over_changes_who_that_is(
    booking, plain_chat, tenant, tenant_admin, outsider
):
    heir, giver = new_member(tenant, "analyst"), booking.client
    for stranger in (heir, tenant_admin, outsider):
        booking.client = api_client(stranger)
        assert (booking.client.get(booking.path).status_code, booking.confirm(COMPLETE).status_code) == (404, 404)
    assert plain_chat.send("hand-over", to=str(heir)).status_code == 204
    assert giver.get(booking.path).status_code == 404
    assert latest_action(Chat(api_client(heir), plain_chat.id))["id"] == booking.id
    booking.client = api_client(heir)
    assert booking.confirm().json()["confirmer"] == str(heir)
    assert api_client(tenant_admin).get(booking.path).json()["slots"] == COMPLETE
