"""Tells a scheduled run's member of it by mail, and the report's chats of the owner's run.

Mail and chats are outside the portal. They get a link alone, unless an admin lets them carry the content.
"""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.planners.model.figures import CITED
from analytics.reports import chats
from analytics.reports.boards import HEADLINE
from analytics.reports.models import Report, Run
from analytics.reports.operations import channels_of, may_post
from analytics.reports.results import Crossing
from analytics.reports.showing import ShownTile, alert_in_words, context_of, settings_of, shown_tiles
from analytics.results.grids import grid_of
from analytics.results.provenance import Reader
from portal.tenancy.audit import audit
from portal.tenancy.mail import send_quietly

MAILED_ROWS = 10
TOLD_CROSSINGS = 20
FIRST_WAIT, MAILED_WITHIN = timedelta(minutes=1), timedelta(days=1)


def deliver(run: Run, crossed: Sequence[Crossing], *, to_chats: bool = True) -> None:
    member, report = run.member, run.report.seen_by(Reader(run.member))
    is_owner = member.id == report.owner_id
    is_mailed = settings.PORTAL_SENDS_MAIL and member.user.email and (report.mails_owner or not is_owner)
    channels = channels_of(report) if to_chats and is_owner and may_post(report) else []
    if not (is_mailed or channels):
        return
    has_content = member.tenant.send_report_content and bool(run.record.steps)
    content = _content(report, run, crossed) if has_content else {"subject": _subject_alone(report, run, crossed)}
    subject = content["subject"] = " ".join(content["subject"].split())
    content |= {"run": run, "link": settings.PORTAL_URL + reverse("reports:run", args=[report.id, run.id])}
    details = {"run": str(run.id), "with_content": has_content}
    if is_mailed:
        mail = EmailMultiAlternatives(
            settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + subject, _text(content, with_rows=True), to=[member.user.email]
        )
        if has_content:
            mail.attach_alternative(render_to_string("reports/mail.html", content), "text/html")
        is_sent = send_quietly(mail)
        audit(None, "report.mailed", report, to=str(member), sent=is_sent, **details)
        if not is_sent:
            _mail_later(run)
    for channel in channels:
        is_sent = chats.post(channel, subject, _text(content, with_rows=False))
        audit(None, "report.posted", report, channel=str(channel.id), sent=is_sent, **details)


def _mail_later(run: Run) -> None:
    """Each wait is as long as the run is old, so the waits double."""
    now = timezone.now()
    if (age := now - run.created_at) < MAILED_WITHIN:
        Run.objects.filter(id=run.id).update(mail_again_at=now + max(age, FIRST_WAIT))


def _subject_alone(report: Report, run: Run, crossed: Sequence[Crossing]) -> str:
    """With neither the title nor any figure."""
    if crossed:
        return _("An alert on %(source)s has fired") % {"source": report.source.name}
    is_done = run.status == Run.Status.DONE
    subject = _("Your report on %(source)s is ready") if is_done else _("Your report on %(source)s is broken")
    return subject % {"source": report.source.name}


def _content(report: Report, run: Run, crossed: Sequence[Crossing]) -> dict[str, Any]:
    context = context_of(run.member, run)
    tiles = shown_tiles(report, run, context)
    return {
        "subject": _("Alert: %(title)s") % {"title": report.title} if crossed else report.title,
        "alert": alert_in_words(report, tiles) if crossed else "",
        "crossed": [each.text for each in crossed[:TOLD_CROSSINGS]],
        "as_of": f"{context.now:%Y-%m-%d %H:%M %Z}",
        "settings": settings_of(report, run, context),
        # A write-up's text tells of its own day, and not of this run.
        "tiles": [_mailed(each) for each in tiles if not each.tile.quotes_data],
    }


def _mailed(shown: ShownTile) -> dict[str, Any]:
    done, result = shown.done, shown.result
    said = (done.error.message if done.error else done.headline) if done else shown.tile.text
    adds_to_headline = result and result.rows.num_rows * result.rows.num_columns > 1 and shown.tile.chart != HEADLINE
    return {
        "title": shown.title,
        "conditions": " · ".join((*shown.conditions, *shown.locks)),
        "text": CITED.sub("", said),
        "notices": [notice.message for notice in done.notices] if done else [],
        "grid": grid_of(result.rows, result.columns, size=MAILED_ROWS) if result and adds_to_headline else None,
    }


def _text(content: dict[str, Any], *, with_rows: bool) -> str:
    """The link comes early, since a chat cuts a long message."""
    as_of = _("As of %(time)s") % {"time": content["as_of"]} if "as_of" in content else ""
    facts = [as_of, *(f"{name}: {value}" for name, value in content.get("settings", ()))]
    blocks = [
        [content["subject"] if with_rows else "", content.get("alert"), *content.get("crossed", ())],
        [*facts, str(content["run"].get_unchanged_display()), content["link"]],
    ]
    for tile in content.get("tiles", ()):
        grid = tile["grid"] if with_rows else None
        rows = [[each.label for each in grid.headings], *([c.text or "" for c in r] for r in grid.rows)] if grid else []
        blocks.append([tile["title"], tile["conditions"], tile["text"], *tile["notices"], *map(" | ".join, rows)])
    return "\n\n".join(filter(None, ("\n".join(filter(None, lines)) for lines in blocks)))
