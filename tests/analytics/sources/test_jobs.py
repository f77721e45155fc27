import os
from datetime import timedelta

import pytest
from django.utils import timezone

from analytics.sources import importing, operations
from analytics.sources.tasks import remove_unused_data, resume_imports
from portal.catalog.models import DataVersion
from portal.errors import Conflict
from sessions_store.models import Session
from tests.fixtures.sources import finish_import, make_source, make_version, stored_rows, uploads

LONG_AGO = timezone.now() - timedelta(days=30)


@pytest.fixture
def source(tenant_admin):
    return make_source(tenant_admin, {"t.csv": "n\n1\n", "kept.csv": "m\n9\n"})


@pytest.fixture
def waiting(source):
    return operations.add_version(None, source, uploads({"t.csv": "n\n2\n"}), {})


@pytest.mark.parametrize(
    ("state", "status"),
    [
        (lambda: {}, "ready"),
        (lambda: {"attempts": 1, "heartbeat_at": LONG_AGO}, "ready"),
        (lambda: {"attempts": 1, "heartbeat_at": timezone.now()}, "importing"),
        (lambda: {"attempts": importing.MAX_ATTEMPTS, "heartbeat_at": LONG_AGO}, "failed"),
    ],
    ids=["message lost", "worker died", "worker alive", "kills every worker"],
)
def test_beat_takes_up_only_stalled_imports(waiting, inline_tasks, state, status):
    DataVersion.objects.filter(id=waiting.id).update(**state())
    resume_imports()
    waiting.refresh_from_db()
    assert waiting.status == status


def test_an_import_cancelled_at_the_last_moment_is_not_published(source, waiting, monkeypatch):
    def cancelled(*args):
        contents = importing.read_uploads(*args)
        operations.cancel_import(None, source)
        return contents

    monkeypatch.setitem(importing.PRODUCERS, "files", cancelled)
    assert (finish_import(source).status, source.current_version.number) == ("failed", 1)


def test_a_fault_of_ours_fails_the_import_without_quoting_it(source, waiting, monkeypatch):
    monkeypatch.setitem(importing.PRODUCERS, "files", lambda *args: int("secret"))
    version = finish_import(source)
    assert (version.status, "secret" in version.error) == ("failed", False)


def test_only_unpinned_versions_go_and_only_after_the_grace_period(source, tenant_admin):
    pinned = source.current_version
    Session.objects.create(owner=tenant_admin, source=source, data_version=pinned, knowledge_version=0, as_of=LONG_AGO)
    unpinned, current = (make_version(source, {"t.csv": f"n\n{n}\n"}) for n in (2, 3))
    remove_unused_data()
    assert stored_rows(unpinned, "t") == [(2,)]
    DataVersion.objects.exclude(superseded_at=None).update(superseded_at=LONG_AGO)
    remove_unused_data()
    assert set(source.versions.all()) == {pinned, current}
    assert not unpinned.files()["t"][0].exists()
    assert [stored_rows(*pair) for pair in ((pinned, "t"), (current, "t"), (current, "kept"))] == [
        [(1,)],
        [(3,)],
        [(9,)],
    ]


def test_old_uploads_go_but_not_under_a_running_import(source, waiting):
    for path in (source.folder / "uploads").iterdir():
        os.utime(path, (0, 0))
    remove_unused_data()
    assert finish_import(source).status == "ready"
    remove_unused_data()
    with pytest.raises(Conflict, match="Upload them again"):
        operations.import_again(None, source, {})
