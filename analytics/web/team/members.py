"""Who can get in: members, invitations and API tokens."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from analytics.web.team.forms import InvitationForm, MemberForm, TokenForm
from portal.errors import Conflict
from portal.pages import form_again, page, page_of
from portal.tenancy import invitations, team, tokens
from portal.tenancy.login import OPENED_INVITATION
from portal.tenancy.middleware import MemberRequest, switch_tenant
from portal.tenancy.models import Role

PAGE_ROWS = 50


@page(Role.ADMIN)
def members(request: MemberRequest) -> HttpResponse:
    context: dict[str, Any] = {"form": (form := InvitationForm(request.POST or None))}
    if form.is_valid():
        origin = request.build_absolute_uri("/")
        _invitation, link, mailed = invitations.invite(request.member, **form.cleaned_data, origin=origin)
        context = {"form": InvitationForm(), "link": link, "mailed": mailed}
    listed = page_of(request, team.colleagues(request.member), PAGE_ROWS)
    context |= {
        "page": listed,
        "member_forms": [(member, MemberForm(None, member)) for member in listed],
        "invitations": invitations.open_invitations(request.member),
    }
    return render(request, "team/members.html", context)


@page(Role.ADMIN)
@require_POST
def change_member(request: MemberRequest, member_id: UUID) -> HttpResponse:
    colleague = team.access_colleague(request.member, member_id)
    form = MemberForm(request.POST, colleague)
    if not form.is_valid():
        return form_again(request, form, str(colleague), reverse("team:members"))
    team.change_member(request.member, colleague, **form.cleaned_data)
    messages.success(request, _("%(name)s has been updated.") % {"name": colleague})
    stepped_down = colleague == request.member and not colleague.is_admin
    return redirect("/" if stepped_down else "team:members")


@page(Role.ADMIN)
@require_POST
def remove_member(request: MemberRequest, member_id: UUID) -> HttpResponse:
    colleague = team.access_colleague(request.member, member_id)
    team.remove_member(request.member, colleague)
    messages.success(request, _("%(name)s has been removed.") % {"name": colleague})
    return redirect("/" if colleague == request.member else "team:members")


@page(Role.ADMIN)
@require_POST
def revoke_invitation(request: MemberRequest, invitation_id: UUID) -> HttpResponse:
    invitations.revoke_invitation(request.member, invitation_id)
    messages.success(request, _("The invitation no longer works."))
    return redirect("team:members")


@never_cache
def join(request: HttpRequest, secret: str) -> HttpResponse:
    """Opening the link only shows it, since mail scanners open links too."""
    invitation = invitations.find_invitation(secret)
    if invitation and request.method == "POST" and isinstance(request.user, User):
        try:
            switch_tenant(request, invitations.accept(invitation, request.user).tenant_id)
            return redirect("/")
        except Conflict:
            invitation = None
    if invitation:
        request.session[OPENED_INVITATION] = str(invitation.id)
    return render(request, "team/join.html", {"invitation": invitation}, status=200 if invitation else 404)


@page()
def api_tokens(request: MemberRequest) -> HttpResponse:
    form, token = TokenForm(request.POST or None), None
    if form.is_valid():
        _row, token = tokens.create_token(request.member, **form.cleaned_data)
        form = TokenForm()
    listed = page_of(request, tokens.visible_tokens(request.member), PAGE_ROWS)
    return render(request, "team/tokens.html", {"form": form, "token": token, "page": listed})


@page()
@require_POST
def revoke_token(request: MemberRequest, token_id: UUID) -> HttpResponse:
    tokens.revoke_token(request.member, token_id)
    messages.success(request, _("The token no longer works."))
    return redirect("team:tokens")
