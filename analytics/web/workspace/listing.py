"""The list of sessions. Titles are encrypted, so a search reads them in turn until it has a page of matches."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import islice
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.web.workspace.forms import PageForm
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Membership
from sessions_store.access import readable_sessions
from sessions_store.archive import with_expiry

PAGE_SESSIONS = 40
EXPIRY_WARNING = timedelta(days=2)
_FIELDS = ("id", "title", "source__name", "last_active_at", "shared", "owner_id", "owner__user__username")


@dataclass(frozen=True)
class Entry:
    id: UUID
    title: str
    source: str
    last_active_at: datetime
    shared: bool
    owner_id: UUID
    owner: str
    expires_at: datetime | None

    @property
    def period(self) -> str:
        age = timezone.localdate() - timezone.localdate(self.last_active_at)
        return _("Today") if not age else _("Past week") if age <= timedelta(days=7) else _("Earlier")

    @property
    def expires_soon(self) -> bool:
        return self.expires_at is not None and self.expires_at - timezone.now() < EXPIRY_WARNING

    def matches(self, words: str) -> bool:
        text = f"{self.title} {self.source} {self.owner}".casefold()
        return all(word in text for word in words.casefold().split())


def session_list(member: Membership, words: str = "", pages: int = 1) -> dict[str, Any]:
    count = pages * PAGE_SESSIONS
    sessions = with_expiry(readable_sessions(member), member.tenant)
    rows = sessions.order_by("-last_active_at").values_list(*_FIELDS, "expires_at")
    entries = (Entry(*row) for row in (rows.iterator() if words else rows[: count + 1]))
    found = list(islice((entry for entry in entries if entry.matches(words)), count + 1))
    return {"entries": found[:count], "next_page": pages + 1 if len(found) > count else None, "words": words}


# Sent by POST, as the words of a search do not belong in an address, which proxies log.
@page()
@require_POST
def search(request: MemberRequest) -> HttpResponse:
    listed = session_list(request.member, request.POST.get("words", ""), cleaned(PageForm, request.POST)["page"] or 1)
    return render(request, "workspace/session_list.html", listed | {"current": request.POST.get("current")})
