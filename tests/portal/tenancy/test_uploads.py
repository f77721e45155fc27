import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from tests.fixtures.members import new_member


@pytest.mark.parametrize(("role", "is_stored"), [(None, False), ("viewer", False), ("analyst", True)])
def test_only_those_who_may_upload_can_have_a_file_stored(tenant, role, is_stored):
    client = Client(enforce_csrf_checks=True)
    if role:
        client.force_login(new_member(tenant, role).user)
    token = client.cookies["csrftoken"] = "t" * 32
    sent = {"csrfmiddlewaretoken": token, "file": SimpleUploadedFile("a.csv", b"n\n1\n"), "language": "en"}
    response = client.post("/i18n/setlang/", sent)
    assert (response.status_code, bool(response.wsgi_request.FILES)) == (302, is_stored)
