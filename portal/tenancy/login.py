"""How django-allauth behaves here: sign-up needs an invitation, and logins are audited."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.account.signals import password_changed, password_reset, user_logged_in, user_signed_up
from allauth.core import context
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialLogin
from django.conf import settings
from django.contrib.auth.models import User
from django.dispatch import Signal, receiver
from django.http import HttpRequest

from portal.errors import Conflict
from portal.tenancy.audit import audit
from portal.tenancy.invitations import accept
from portal.tenancy.mail import send_quietly
from portal.tenancy.members import active_members
from portal.tenancy.models import Invitation
from portal.tenancy.scope import tenant_scope

OPENED_INVITATION = "invitation"  # A key of the login session.
AUDITED = {user_logged_in: "user.logged_in", password_changed: "password.changed", password_reset: "password.reset"}


class AccountAdapter(DefaultAccountAdapter):
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return _opened_invitation(request) is not None

    def get_reset_password_from_key_url(self, key: str) -> str:
        return _at_the_portal(super().get_reset_password_from_key_url(key))

    def get_email_confirmation_url(self, request: HttpRequest, emailconfirmation: Any) -> str:
        return _at_the_portal(super().get_email_confirmation_url(request, emailconfirmation))

    def send_mail(self, template_prefix: str, email: str, details: dict[str, Any]) -> None:
        site = {"name": "Stateful Analytics", "domain": context.request.get_host()}
        send_quietly(self.render_mail(template_prefix, email, {"email": email, "current_site": site, **details}))


class ProviderAdapter(DefaultSocialAccountAdapter):
    def authenticate_by_email(self, sociallogin: SocialLogin) -> tuple[User, str] | None:
        """Only to a proven address. Anyone could enter a colleague's, and wait for them to log in."""
        found = super().authenticate_by_email(sociallogin)
        proven = found and EmailAddress.objects.filter(user=found[0], email__iexact=found[1], verified=True).exists()
        return found if proven else None


def login_options(request: HttpRequest) -> dict[str, bool]:
    return {"sends_mail": settings.PORTAL_SENDS_MAIL, "has_single_sign_on": bool(settings.PORTAL_OIDC_ISSUER)}


@receiver(user_signed_up)
def join_on_sign_up(request: HttpRequest, user: User, **_: Any) -> None:
    """At once, so that one link cannot open many accounts."""
    if invitation := _opened_invitation(request):
        with suppress(Conflict):  # The account then belongs to no team, and its home page says so.
            accept(invitation, user)


@receiver(list(AUDITED))
def audit_in_each_tenant(signal: Signal, user: User, **_: Any) -> None:
    for member in active_members().filter(user=user):
        with tenant_scope(member.tenant_id):
            audit(member, AUDITED[signal])


def _at_the_portal(link: str) -> str:
    """The library takes the host from the request, and whoever asks for the mail can choose that."""
    return settings.PORTAL_URL + urlsplit(link).path if settings.PORTAL_URL else link


def _opened_invitation(request: HttpRequest) -> Invitation | None:
    opened = request.session.get(OPENED_INVITATION)
    return Invitation.objects.open().filter(id=opened).first() if opened else None
