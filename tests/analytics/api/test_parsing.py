import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.analytics.reports.calls import distil, make_report
from tests.fixtures.members import api_client


@pytest.mark.parametrize(("escape", "status"), [(r"\ud83d\ude00", 200), (r"\ud83d", 400)])
def test_half_of_a_surrogate_pair_is_refused(tenant_admin, fleet, escape, status):
    rule = f'{{"name": "mood", "kind": "note", "text": "{escape}"}}'
    response = api_client(tenant_admin).post(
        f"/api/v1/sources/{fleet.id}/rules/", rule, content_type="application/json"
    )
    assert response.status_code == status


def test_it_is_refused_in_a_knowledge_file_too(tenant_admin, fleet):
    file = SimpleUploadedFile("k.yaml", rb'rules: [{name: mood, kind: note, text: "\ud83d"}]')
    assert api_client(tenant_admin).post(f"/api/v1/sources/{fleet.id}/knowledge/", {"file": file}).status_code == 400


def test_a_patch_sent_as_a_form_changes_only_what_it_names(plain_chat):
    plain_chat.sql("SELECT COUNT(*) FROM trips")
    template, report = distil(plain_chat), make_report(plain_chat)
    for path in (f"/api/v1/templates/{template['id']}/", f"/api/v1/reports/{report['id']}/"):
        assert plain_chat.client.patch(path, {"shared": True}).json()["shared"]
        renamed = plain_chat.client.patch(path, {"title": "Trips"}).json()
        assert (renamed["title"], renamed["shared"]) == ("Trips", True)
