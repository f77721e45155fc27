import pytest
from django.utils import timezone
from standardwebhooks import Webhook

from analytics.actions import outbox, tasks
from analytics.actions.models import Alert, Delivery
from portal.launcher.processes import wait_for
from tests.analytics.reports.test_tasks import worker
from tests.fixtures.actions import COMPLETE, Booking


@pytest.fixture
def booking(service, plain_chat):
    booking = Booking(plain_chat, **COMPLETE)
    assert booking.confirm().status_code == 200
    return booking


def attempt(*, when_due=False):
    if when_due:
        Delivery.objects.update(next_attempt_at=timezone.now())
    outbox.attempt(Delivery.objects.get().id)
    return Delivery.objects.get()


def test_a_delivery_is_signed_and_made_once(booking, service, hook):
    assert attempt().state == attempt(when_due=True).state == "delivered"
    [call] = hook.calls
    assert Webhook(service["secret"]).verify(call.body, call.headers) == {
        "id": booking.id,
        "type": "service",
        "slots": COMPLETE,
    }
    assert call.headers["Idempotency-Key"] == booking.id


def test_it_backs_off_gives_up_and_can_be_sent_again_under_the_same_key(booking, hook):
    hook.status = 503
    for wait in outbox.WAITS_SECONDS:
        before = timezone.now()
        assert (attempt(when_due=True).next_attempt_at - before).total_seconds() >= wait
    assert attempt().attempts == len(outbox.WAITS_SECONDS)
    assert (attempt(when_due=True).state, Alert.objects.get().reason) == ("failed", "delivery")
    hook.status = 200
    assert booking.client.post(f"{booking.path}send-again/").status_code == 200
    assert attempt().state == "delivered"
    assert booking.client.post(f"{booking.path}send-again/").status_code == 409
    assert len({(call.headers["Idempotency-Key"], call.body) for call in hook.calls}) == 1


def test_a_redirect_is_not_followed(booking, hook):
    hook.status = 307
    assert attempt().state == "failed"
    assert [call.path for call in hook.calls] == ["/book"]


def test_the_target_is_checked_on_every_call(booking, hook, settings):
    settings.PORTAL_ALLOWED_TARGETS = []
    assert "private address" in attempt().reply.text
    assert not hook.calls


@pytest.mark.django_db(transaction=True)
def test_a_worker_that_is_killed_in_mid_call_loses_nothing(booking, hook, monkeypatch):
    monkeypatch.setenv("PORTAL_ALLOWED_TARGETS", "127.0.0.1")
    hook.may_answer.clear()
    with worker():
        assert wait_for(lambda: hook.calls, 120)
    assert list(Delivery.objects.values_list("state", "attempts", "reply")) == [("waiting", 1, None)]

    hook.may_answer.set()
    Delivery.objects.update(next_attempt_at=Delivery.objects.get().next_attempt_at - outbox.STALLED_AFTER)
    with worker():
        tasks.deliver_due.delay()
        tasks.deliver_due.delay()
        assert wait_for(Delivery.objects.filter(state="delivered").exists, 120)
    assert [call.headers["Idempotency-Key"] for call in hook.calls] == [booking.id] * 2
