import json
import re
import threading
import time
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

import jwt
import pytest
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from portal.tenancy.invitations import invite
from portal.tenancy.models import AuditEvent, Invitation
from portal.tenancy.tasks import forget_expired_access
from tests.portal.test_settings import loaded

PASSWORD = "correct horse battery"


def sign_up(client, name):
    client.post("/accounts/signup/", {"username": name, "password1": PASSWORD, "password2": PASSWORD})
    return User.objects.filter(username=name).first()


@pytest.fixture
def link(tenant_admin):
    return invite(tenant_admin, "analyst", "", "")[1]


def test_an_invitation_opens_one_account_and_nothing_else_opens_any(client, link, tenant):
    assert sign_up(client, "uninvited") is None
    second = Client()
    for visitor in (client, second):
        assert tenant.name in visitor.get(link).text
    assert sign_up(client, "first").memberships.get(tenant=tenant).role == "analyst"
    assert sign_up(second, "second") is None
    assert second.get(link).status_code == 404


def test_an_expired_invitation_is_closed_and_then_forgotten(client, link, tenant_admin):
    client.get(link)
    Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert sign_up(client, "late") is None
    current = invite(tenant_admin, "viewer", "", "")[0]
    forget_expired_access()
    assert list(Invitation.objects.all()) == [current]


def test_a_user_joins_a_second_team_only_by_confirming(client, link, tenant, outsider):
    client.force_login(outsider.user)
    client.get(link)
    assert outsider.user.memberships.count() == 1
    assert client.post(link, follow=True).wsgi_request.tenant == tenant


def test_an_admin_who_tries_their_own_link_keeps_their_role(client, link, tenant_admin):
    client.force_login(tenant_admin.user)
    assert client.post(link, follow=True).wsgi_request.member.is_admin
    assert Invitation.objects.count() == 1


def test_a_password_is_reset_by_mail_and_audited(client, analyst, settings, mailoutbox):
    assert "portal changepassword" in client.get("/accounts/password/reset/").text
    settings.PORTAL_SENDS_MAIL = True
    User.objects.filter(id=analyst.user_id).update(email="analyst@example.com")
    for address in ("nobody@example.com", "analyst@example.com"):
        assert client.post("/accounts/password/reset/", {"email": address}).url == "/accounts/password/reset/done/"
    [mail] = mailoutbox
    form = client.get(re.search(r"http://\S+", mail.body)[0]).url
    client.post(form, {"password1": PASSWORD, "password2": PASSWORD})
    client.post("/accounts/login/", {"login": str(analyst), "password": PASSWORD})
    assert get_user(client) == analyst.user
    assert set(AuditEvent.objects.values_list("action", flat=True)) == {"password.reset", "user.logged_in"}


@pytest.mark.parametrize("path", ["/accounts/password/reset/", "/accounts/email/"])
def test_a_mailed_link_leads_to_the_portal_whatever_host_was_asked(client, analyst, settings, mailoutbox, path):
    settings.PORTAL_SENDS_MAIL, settings.PORTAL_URL = True, "https://analytics.example.com"
    User.objects.filter(id=analyst.user_id).update(email="analyst@example.com")
    client.force_login(analyst.user)
    EmailAddress.objects.create(user=analyst.user, email="analyst@example.com", primary=True)
    client.post(path, {"email": "analyst@example.com", "action_send": ""}, headers={"Host": "localhost:81"})
    assert re.search(r"https?://\S+", mailoutbox[0].body)[0].startswith(f"{settings.PORTAL_URL}/accounts/")


def test_an_invitation_is_mailed_where_mail_is_set_up(tenant_admin, settings, mailoutbox):
    assert invite(tenant_admin, "viewer", "new@example.com", "")[2] is False
    settings.PORTAL_SENDS_MAIL, settings.PORTAL_URL = True, "https://analytics.example.com"
    _invitation, link, mailed = invite(tenant_admin, "viewer", "new@example.com", "http://localhost/")
    assert (mailed, link.startswith(settings.PORTAL_URL), link in mailoutbox[0].body) == (True, True, True)


class Provider(BaseHTTPRequestHandler):
    """A scripted OpenID Connect provider, whose one user has a verified address."""

    def do_GET(self):
        issuer = f"http://127.0.0.1:{self.server.server_port}"
        person = {"sub": "42", "email": "sso@example.com", "email_verified": True, "preferred_username": "sso"}
        claims = person | {"iss": issuer, "aud": "portal", "exp": time.time() + 60}
        endpoints = {f"{name}_endpoint": f"{issuer}/{name}" for name in ("authorization", "token", "userinfo")}
        answers = {"/token": {"access_token": "a", "id_token": jwt.encode(claims, "k" * 32)}, "/userinfo": person}
        self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(answers.get(self.path, endpoints | {"issuer": issuer, "jwks_uri": ""})).encode())

    do_POST = do_GET


@pytest.fixture
def single_sign_on(settings, client, monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Provider) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        settings.SOCIALACCOUNT_PROVIDERS = loaded(
            monkeypatch,
            PORTAL_OIDC_ISSUER=f"http://127.0.0.1:{server.server_port}",
            PORTAL_OIDC_NAME="Company login",
            PORTAL_OIDC_CLIENT_ID="portal",
            PORTAL_OIDC_CLIENT_SECRET="s",
        )["SOCIALACCOUNT_PROVIDERS"]

        def log_in():
            [state] = parse_qs(urlsplit(client.post("/accounts/oidc/sso/login/").url).query)["state"]
            client.get("/accounts/oidc/sso/login/callback/", {"code": "c", "state": state})
            return get_user(client)

        yield log_in
        server.shutdown()


def test_single_sign_on_needs_an_invitation_too(single_sign_on, client, link, tenant):
    assert single_sign_on().is_anonymous
    client.get(link)
    assert single_sign_on().memberships.get().tenant == tenant


@pytest.mark.parametrize("verified", [True, False])
def test_single_sign_on_enters_an_account_only_by_its_proven_address(single_sign_on, analyst, verified):
    EmailAddress.objects.create(user=analyst.user, email="sso@example.com", verified=verified, primary=True)
    assert (single_sign_on() == analyst.user) is verified


def test_the_login_page_offers_single_sign_on_once_it_is_set_up(page, live_server, request):
    button = page.get_by_role("link", name="Company login")
    page.goto(f"{live_server.url}/accounts/login/")
    expect(button).to_have_count(0)
    request.getfixturevalue("single_sign_on")
    page.reload()
    button.click()
    page.get_by_role("button", name="Continue").click()
    page.wait_for_url("**/authorization?*")
    asked = parse_qs(urlsplit(page.url).query)
    assert (asked["client_id"], asked["code_challenge_method"]) == (["portal"], ["S256"])
    assert asked["redirect_uri"] == [f"{live_server.url}/accounts/oidc/sso/login/callback/"]
