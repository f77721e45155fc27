import re
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import httpx2
import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from allauth.account.models import EmailAddress
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone
from oidc_provider_mock import run_server_in_thread
from playwright.sync_api import expect

from portal.launcher.servers import free_port
from portal.tenancy.invitations import invite
from portal.tenancy.models import AuditEvent, Invitation
from portal.tenancy.tasks import forget_expired_access
from tests.fixtures.mail import Inbox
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


def test_mail_reaches_a_real_server_and_its_absence_fails_nothing(tenant_admin, settings, monkeypatch):
    def knows(server, session, envelope, mechanism, login):
        return AuthResult(success=tuple(login) == (b"portal@example.com", b"p/w"), handled=False)

    server = Controller(inbox := Inbox(), "127.0.0.1", free_port(), authenticator=knows, auth_require_tls=False)
    url = f"smtp://portal%40example.com:p%2Fw@127.0.0.1:{server.port}"
    for name, value in loaded(monkeypatch, EMAIL_URL=url).items():
        if name.startswith("EMAIL_") or name == "PORTAL_SENDS_MAIL":
            setattr(settings, name, value)
    assert invite(tenant_admin, "viewer", "early@example.com", "http://localhost/")[2] is False
    server.start()
    try:
        _invitation, link, mailed = invite(tenant_admin, "viewer", "new@example.com", "http://localhost/")
    finally:
        server.stop()
    assert (mailed, inbox[0]["To"], link in inbox[0].get_content()) == (True, "new@example.com", True)


@pytest.fixture(scope="module")
def issuer():
    """A real OpenID Connect provider, which signs its tokens. It lets anyone in."""
    with run_server_in_thread() as server:
        yield f"http://localhost:{server.server_port}"


@pytest.fixture
def single_sign_on(settings, client, monkeypatch, issuer):
    settings.SOCIALACCOUNT_PROVIDERS = loaded(
        monkeypatch,
        PORTAL_OIDC_ISSUER=f"{issuer}/",  # As some providers write it.
        PORTAL_OIDC_NAME="Company login",
        PORTAL_OIDC_CLIENT_ID="portal",
        PORTAL_OIDC_CLIENT_SECRET="s",
        PORTAL_OIDC_TRUSTED_DOMAINS="trusted.example.com",
    )["SOCIALACCOUNT_PROVIDERS"]

    def log_in(email="sso@example.com", verified=True):
        claims = {"email": email, "email_verified": verified, "preferred_username": "sso"}
        httpx2.put(f"{issuer}/users/42", json=claims, trust_env=False).raise_for_status()
        granted = httpx2.post(client.post("/accounts/oidc/sso/login/").url, data={"sub": "42"}, trust_env=False)
        client.get(granted.headers["Location"])
        return get_user(client)

    return log_in


@pytest.mark.parametrize(("domain", "enters"), [("trusted.example.com", True), ("example.com", False)])
def test_an_address_that_the_provider_has_not_verified_needs_a_trusted_domain(single_sign_on, analyst, domain, enters):
    EmailAddress.objects.create(user=analyst.user, email=f"sso@{domain}", verified=True, primary=True)
    assert (single_sign_on(f"sso@{domain}", verified=False) == analyst.user) is enters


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
    page.wait_for_url("**/authorize?*")
    asked = parse_qs(urlsplit(page.url).query)
    assert (asked["client_id"], asked["code_challenge_method"]) == (["portal"], ["S256"])
    assert asked["redirect_uri"] == [f"{live_server.url}/accounts/oidc/sso/login/callback/"]
