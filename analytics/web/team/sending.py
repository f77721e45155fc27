"""What may leave the portal, and the chats to which reports can be posted."""

from uuid import UUID

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from analytics.reports import chats
from analytics.reports.models import Channel
from analytics.web.team.forms import TeamForm
from portal.editing import EditForm
from portal.errors import PortalError
from portal.pages import page
from portal.tenancy import team
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role


class ContentForm(EditForm, TeamForm):
    send_report_content = forms.BooleanField(
        label=_("Let mail and chat messages carry a report’s figures"),
        required=False,
        help_text=_("Otherwise they carry only a link. What has left the portal cannot be taken back."),
    )


class ChannelForm(TeamForm):
    prefix = "channel"
    name = forms.CharField(label=_("Name"), max_length=100, help_text=_("Analysts choose it by this name."))
    service = forms.ChoiceField(label=_("Service"), choices=Channel.Service.choices)
    url = forms.CharField(
        label=_("Webhook address"),
        max_length=2000,
        widget=forms.URLInput({"autocomplete": "off"}),
        help_text=_("As the chat’s incoming webhook or group robot gives it. It is never shown again."),
    )
    secret = forms.CharField(
        label=_("Signing secret (DingTalk only)"),
        required=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


@page(Role.ADMIN)
def sending(request: MemberRequest) -> HttpResponse:
    member, adds = request.member, "channel-name" in request.POST
    allowed = {"send_report_content": member.tenant.send_report_content}
    form = ContentForm(None if adds else request.POST or None, initial=allowed)
    channel = ChannelForm(request.POST if adds else None)
    try:
        if form.is_valid():
            team.change_settings(member, **form.cleaned_data)
        if channel.is_valid():
            chats.add_channel(member, **channel.cleaned_data)
    except PortalError as error:  # Shown in the form, so that what was typed stays.
        (channel if adds else form).add_error(None, error.message)
    if form.is_valid() or channel.is_valid():
        messages.success(request, _("Saved."))
        return redirect("team:sending")
    channels = Channel.objects.defer("url", "secret").order_by("name")
    context = {"form": form, "channel_form": channel, "channels": channels, "sends_mail": settings.PORTAL_SENDS_MAIL}
    return render(request, "team/sending.html", context)


@page(Role.ADMIN)
@require_POST
def test_channel(request: MemberRequest, channel_id: UUID) -> HttpResponse:
    chats.try_channel(chats.access_channel(request.member, channel_id))
    return render(request, "ui/toast.html", {"text": _("A test message was posted."), "level": "success"})


@page(Role.ADMIN)
@require_POST
def remove_channel(request: MemberRequest, channel_id: UUID) -> HttpResponse:
    chats.remove_channel(request.member, chats.access_channel(request.member, channel_id))
    return redirect("team:sending")
