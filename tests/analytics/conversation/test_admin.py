import pytest

from portal.tenancy.models import AuditEvent
from sessions_store.models import Checkpoint, DriftEvent

LIST = "/admin/sessions_store/checkpoint/"


@pytest.fixture
def snapshots(plain_chat, client, tenant_admin):
    plain_chat.lock("vans", "depot = 'N01'")
    client.force_login(tenant_admin.user)
    return [str(checkpoint.id) for checkpoint in Checkpoint.objects.order_by("version")]


def test_a_list_shows_no_content_and_opening_a_snapshot_is_audited(client, snapshots):
    assert "N01" not in client.get(LIST).text
    assert "N01" in client.get(f"{LIST}{snapshots[1]}/change/").text
    assert AuditEvent.objects.get(action="snapshot.opened").object_id == snapshots[1]


def test_two_snapshots_are_compared(client, snapshots):
    page = client.post(LIST, {"action": "compare", "_selected_action": snapshots}).text
    assert any(">+" in line and "N01" in line for line in page.splitlines())


def test_restoring_a_snapshot_asks_and_says_who_did_it(client, snapshots, plain_chat, tenant_admin):
    asked = client.post(LIST, {"action": "restore", "_selected_action": snapshots[:1]})
    assert ("back to version 0" in asked.text, len(plain_chat.locks())) == (True, 1)
    client.post(LIST, {"action": "restore", "_selected_action": snapshots[:1], "seen": 1})
    assert (plain_chat.locks(), plain_chat.get()["version"]) == ([], 2)
    assert str(tenant_admin.user) in DriftEvent.objects.get(kind="restored").text
