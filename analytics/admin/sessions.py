"""Sessions in the admin. Their content is private to the owner, so opening any of it is audited."""

import difflib
import json

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from analytics.planners.model.history import describe
from portal.documents import to_plain
from portal.errors import PortalError
from portal.tenancy.admin_base import AuditedAdmin
from sessions_store import timeline
from sessions_store.models import Checkpoint, DriftEvent, Result, Session, Turn


def _as_text(document: object) -> str:
    return json.dumps(to_plain(document), indent=2, ensure_ascii=False)


def _preformatted(text: str) -> str:
    return format_html('<pre class="whitespace-pre-wrap">{}</pre>', text)


@admin.register(Session)
class SessionAdmin(AuditedAdmin):
    list_display = ["id", "owner", "source", "status", "version", "last_active_at", "hand_over"]
    list_filter = ["status", "planner", "shared", "keep"]
    list_select_related = ["owner__user", "source"]
    search_fields = ["owner__user__username", "source__name"]
    content_fields = ("title",)

    @admin.display(description="")
    def hand_over(self, session: Session) -> str:
        return format_html('<a href="{}">{}</a>', reverse("sessions:hand_over", args=[session.id]), _("Hand over"))


class SessionPartAdmin(AuditedAdmin):
    list_select_related = ["session"]
    search_fields = ["=session__id"]
    search_help_text = _("A session's id")


@admin.register(Checkpoint)
class CheckpointAdmin(SessionPartAdmin):
    list_display = ["version", "session", "parent", "kind", "created_at"]
    list_filter = ["kind"]
    fields = ["session", "version", "parent", "kind", "label", "created_at", "snapshot"]
    content_fields = ("label", "state")
    actions = ["compare", "restore"]

    @admin.display(description=_("Snapshot"))
    def snapshot(self, checkpoint: Checkpoint) -> str:
        return _preformatted(_as_text(checkpoint.state))

    @admin.action(description=_("Compare two snapshots"))
    def compare(self, request: HttpRequest, chosen: QuerySet[Checkpoint]) -> HttpResponse | None:
        if chosen.count() != 2:
            self.message_user(request, _("Select exactly two snapshots."), messages.ERROR)
            return None
        older, newer = chosen.order_by("created_at")
        for checkpoint in (older, newer):
            self.audit(request, "snapshot.opened", checkpoint)
        before, after = (_as_text(checkpoint.state).splitlines() for checkpoint in (older, newer))
        lines = list(difflib.unified_diff(before, after, str(older), str(newer), lineterm=""))
        return self.own_page(request, "admin/compare_snapshots.html", title=_("Compare two snapshots"), lines=lines)

    @admin.action(description=_("Restore the session to this snapshot"))
    def restore(self, request: HttpRequest, chosen: QuerySet[Checkpoint]) -> HttpResponse | None:
        if chosen.count() != 1:
            self.message_user(request, _("Select exactly one snapshot."), messages.ERROR)
            return None
        checkpoint = chosen.get()
        if request.POST.get("seen") != str(checkpoint.session.version):  # It asks again if the owner has gone on.
            title = _("Restore the session to this snapshot")
            return self.own_page(request, "admin/restore_snapshot.html", title=title, checkpoint=checkpoint)
        try:
            timeline.restore(checkpoint.session, checkpoint.version, str(request.user))
        except PortalError as error:
            self.message_user(request, error.message, messages.ERROR)
        else:
            self.audit(request, "snapshot.restored", checkpoint)
            self.message_user(request, _("Restored version %(version)s.") % {"version": checkpoint.version})
        return None


@admin.register(Turn)
class TurnAdmin(SessionPartAdmin):
    list_display = ["number", "session", "status", "planner", "created_at"]
    list_filter = ["status", "planner"]
    fields = ["session", "number", "version", "status", "planner", "created_at", "typed_messages"]
    content_fields = ("record", "prompt")

    @admin.display(description=_("Messages"))
    def typed_messages(self, turn: Turn) -> str:
        return _preformatted("\n".join(map(_as_text, turn.record.messages)))


@admin.register(Result)
class ResultAdmin(SessionPartAdmin):
    list_display = ["__str__", "session", "created_at"]
    fields = ["session", "number", "created_at", "shape"]
    content_fields = ("info", "ipc")

    @admin.display(description=_("Shape"))
    def shape(self, result: Result) -> str:
        """Never the rows: those are read in the portal, under the reader's policy."""
        return describe(result.info, rows=0)


@admin.register(DriftEvent)
class DriftEventAdmin(SessionPartAdmin):
    list_display = ["kind", "session", "turn", "created_at"]
    list_filter = ["kind"]
    content_fields = ("text",)
