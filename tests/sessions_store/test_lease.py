from datetime import timedelta

import pytest
from django.utils import timezone

from sessions_store.checkpoints import writing
from sessions_store.lease import SessionBusy, hold
from sessions_store.memory import State
from sessions_store.models import Checkpoint, Session


def test_a_held_session_is_busy_and_the_key_is_not_used_up(plain_chat):
    def send():
        body, headers = {"sql": "SELECT 1"}, {"Idempotency-Key": "once"}
        return plain_chat.client.post(f"{plain_chat.path}turns/", body, format="json", headers=headers)

    with hold(Session.objects.get()):
        assert send().status_code == 409
    assert send().json() == send().json()
    assert len(plain_chat.turns()) == 1


def test_a_writer_whose_lease_was_taken_over_writes_nothing(plain_chat):
    with hold(Session.objects.get()) as stalled:
        Session.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
        with hold(Session.objects.get()), pytest.raises(SessionBusy), writing(stalled) as writer:
            writer.add_step(State(), Checkpoint.Kind.EDIT, "late")
    assert Checkpoint.objects.count() == 1
