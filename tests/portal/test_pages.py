import secrets

import pytest
from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.messages.storage import default_storage
from django.http import HttpResponse
from django.template.loader import render_to_string
from django.urls import include, path

from portal.errors import Conflict
from portal.pages import page
from portal.tenancy.members import add_member
from portal.tenancy.models import Role


@page(Role.ANALYST)
def busy(request):
    raise Conflict("busy", "<b>Try later</b>")


urlpatterns = [path("busy/", busy), path("", include("portal.urls"))]
pytestmark = pytest.mark.urls(__name__)
HTMX = {"HX-Request": "true"}
ESCAPED = "&lt;b&gt;Try later&lt;/b&gt;"


def test_a_stranger_is_sent_to_log_in(client, db):
    assert 'type="password"' in client.get("/busy/", follow=True).text
    assert client.post("/busy/", headers=HTMX)["HX-Redirect"] == "/accounts/login/?next=/"


def test_a_page_needs_a_team_and_a_role(client, viewer):
    client.force_login(User.objects.create(username="alone"))
    assert "not in a team" in client.get("/busy/").text
    client.force_login(viewer.user)
    assert client.post("/busy/", headers={"Referer": "/"}).status_code == 403


def test_a_mistake_is_shown_as_text_where_the_reader_is(client, analyst):
    client.force_login(analyst.user)
    whole, toast = client.get("/busy/"), client.post("/busy/", headers=HTMX)
    assert (whole.status_code, toast.status_code, toast["HX-Retarget"]) == (409, 409, "#toasts")
    assert ESCAPED in whole.text
    assert ESCAPED in toast.text
    assert ESCAPED in client.post("/busy/", headers={"Referer": "/"}, follow=True).text
    assert client.post("/busy/", headers={"Referer": "https://elsewhere.example/"}).status_code == 409


def test_a_user_switches_only_between_their_own_teams(client, analyst, outsider):
    client.force_login(analyst.user)
    assert client.post(f"/switch/{outsider.tenant_id}/").status_code == 404
    add_member(outsider.tenant, analyst.user, "viewer")
    assert client.post(f"/switch/{outsider.tenant_id}/", follow=True).wsgi_request.tenant == outsider.tenant


@pytest.mark.parametrize("name", ["400.html", "403.html", "403_csrf.html", "404.html", "500.html"])
def test_error_pages_need_no_request_or_database(name):
    assert "Go to the start page" in render_to_string(name)


def test_a_message_too_long_for_a_cookie_is_stored_encrypted(rf):
    text, request = secrets.token_hex(4000), rf.get("/")
    request.session = {}
    storage = default_storage(request)
    storage.add(messages.ERROR, text)
    storage.update(response := HttpResponse())
    request.COOKIES = {name: cookie.value for name, cookie in response.cookies.items()}
    assert request.session
    assert text[:20] not in str(request.session)
    assert [str(message) for message in default_storage(request)] == [text]
