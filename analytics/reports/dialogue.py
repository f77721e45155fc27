"""Dashboards, write-ups, schedules and alerts, asked for in a session. What will be sent is confirmed first."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from django.conf import settings
from django.utils.translation import gettext as _

from analytics.conversation.answers import answer_plan
from analytics.conversation.clarifications import chosen_in
from analytics.conversation.history import read_result
from analytics.conversation.outcome import Outcome, ask_back, clarify
from analytics.conversation.questions import answer_question
from analytics.conversation.workspace import Workspace
from analytics.plan import algebra as a
from analytics.plan import describe_condition, plan_of, sentence_of
from analytics.reports import alerts, operations, tiles
from analytics.reports.access import changeable
from analytics.reports.messages import Audience, Directory, Pin, Schedule, Subject, Summarise, Watch, Wish, read_wish
from analytics.reports.models import Channel, Report
from analytics.reports.recipes import Recipe, ValueType
from analytics.reports.showing import schedule_in_words
from analytics.reports.writeups import write_up
from portal.errors import Forbidden, PortalError
from portal.tenancy.team import colleagues
from sessions_store.checkpoints import branch_turns
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import Used
from sessions_store.models import Turn
from sessions_store.results import Lineage, ResultInfo

RECENT_TURNS = 20


@dataclass(frozen=True)
class ReportMessage:
    wish: Wish
    text: str
    reply: str = ""  # "confirm" or "cancel", if the wish was held for that.


def read_report_message(workspace: Workspace, text: str) -> ReportMessage | None:
    pending, reply = workspace.memory.pending, ""
    if pending and pending.kind is PendingKind.CONFIRM_SENDING and (choice := chosen_in(pending, text)):
        text, reply = pending.question, choice.key
    wish = read_wish(text, partial(_directory, workspace))
    return ReportMessage(wish, text, reply) if wish else None


def follow_report_message(workspace: Workspace, message: ReportMessage) -> Outcome:
    if message.reply == "cancel":
        return Outcome(Turn.Status.NOTED, _("Nothing was changed."), workspace.state)
    if not workspace.member.may_commit_actions or workspace.session.is_evaluation:
        raise Forbidden("needs_a_person", _("Reports cannot be made or sent from here. Do that in the portal."))
    match message.wish:
        case Pin() as pin:
            return _pin(workspace, pin)
        case Summarise():
            return _summarise(workspace)
        case Schedule(audience=Audience(unknown=words)) | Watch(audience=Audience(unknown=words)) if words:
            said = _(
                "“%(words)s” is not a member, a chat channel or a time that I know. Try “email me this every Monday "
                "at 9” or “alert me if weekly sales drop by 20%%”."
            )
            return clarify(workspace, said % {"words": words})
        case Schedule() as schedule:
            return _schedule(workspace, schedule, message)
        case watch:
            return _watch(workspace, watch, message)


def _directory(workspace: Workspace) -> Directory:
    members = colleagues(workspace.member).values_list("user__username", flat=True)
    return Directory(str(workspace.member), list(members), list(Channel.objects.values_list("name", flat=True)))


def _done(workspace: Workspace, report: Report, message: str, *effects: Callable[[], object]) -> Outcome:
    return Outcome(Turn.Status.NOTED, message, workspace.state, used=Used(reports=(str(report.id),)), effects=effects)


def _saving(workspace: Workspace, report: Report) -> Callable[[], object]:
    return partial(operations.save_new, workspace.member, report, session=str(workspace.session.id))


def _answers(workspace: Workspace, subject: Subject) -> tuple[str, ...]:
    """Empty for all of them."""
    return (workspace.memory.focus,) if workspace.memory.focus and subject == "this" else ()


def _report_at_hand(workspace: Workspace, *, since_last_answer: bool) -> Report | None:
    """The one that this branch last made or changed."""
    records = branch_turns(workspace.session, workspace.state).order_by("-number").values_list("record", flat=True)
    for record in records[:RECENT_TURNS]:
        if record.used.reports:
            known = changeable(workspace.member, workspace.session.source)
            return next((report for report in known if str(report.id) in record.used.reports), None)
        if record.result and since_last_answer:
            break
    return None


def _pin(workspace: Workspace, wish: Pin) -> Outcome:
    names = _answers(workspace, wish.subject)
    others = changeable(workspace.member, workspace.session.source)
    # No second dashboard gets the title of another, which is by default that of its session.
    title = (wish.title or workspace.session.title).casefold()
    known = next((report for report in others if report.title.casefold() == title), None)
    if not (wish.title or wish.is_new):
        known = _report_at_hand(workspace, since_last_answer=False) or known
    if known is None:
        report = tiles.draft_report(workspace, names, wish.title[:200])
        said = _("Pinned to a new dashboard, “%(title)s”.") % {"title": report.title}
        return _done(workspace, report, said, _saving(workspace, report))
    tiles.add_answers(known, workspace, names)  # A trial, so that a fault is told before the turn is written.
    said = _("Pinned to “%(title)s”.") % {"title": known.title}
    return _done(workspace, known, said, partial(tiles.pin, workspace, names, known))


def _summarise(workspace: Workspace) -> Outcome:
    written = write_up(workspace)
    outcome = _done(workspace, written.report, written.text, written.save)
    lineage = Lineage(policy=workspace.policy, quotes=True)
    return replace(outcome, notices=written.notices, usage=written.usage, prompt=written.prompt, lineage=lineage)


def _schedule(workspace: Workspace, wish: Schedule, message: ReportMessage) -> Outcome:
    member, names = workspace.member, _answers(workspace, wish.subject)
    known = _report_at_hand(workspace, since_last_answer=wish.subject != "report")
    if known is None and wish.subject == "report":
        return clarify(workspace, _("This session has made no report yet. Say “put these on a dashboard” first."))
    report = known or tiles.draft_report(
        workspace, names, _title(workspace, workspace.results[names[0]]) if names else ""
    )
    members, channels = wish.audience.members, wish.audience.channels
    if known and known.every != Report.Every.NEVER:  # Whoever gets it already goes on getting it.
        members = tuple(dict.fromkeys((*map(str, operations.recipients_of(known)), *members)))
        channels = tuple(dict.fromkeys((*map(str, operations.channels_of(known)), *channels)))
    changes = {**wish.times, "recipients": members, "channels": channels}
    operations.configure(member, report, **changes)
    words = {"title": report.title, "who": ", ".join((*members, *channels)), "when": schedule_in_words(report)}
    words["zone"] = member.tenant.time_zone
    if not message.reply:
        asked = _("Send “%(title)s” to %(who)s? %(when)s (%(zone)s).") % words
        return _ask(workspace, message, asked, *_fixed_dates(report), *_how_it_arrives(report))
    save = partial(operations.change_report, member, known, **changes) if known else _saving(workspace, report)
    return _done(workspace, report, _("“%(title)s” will go to %(who)s. %(when)s (%(zone)s).") % words, save)


def _watch(workspace: Workspace, wish: Watch, message: ReportMessage) -> Outcome:
    """The measure is answered first, as any question is, so that the analyst confirms what they can see."""
    if message.reply:
        return _set_alert(workspace, wish)
    outcome = _series(workspace, wish)
    if outcome and not (outcome.result and outcome.state):
        return outcome
    if outcome and outcome.result and outcome.state:
        result, ipc, after = outcome.result, outcome.ipc, replace(workspace, state=outcome.state)
    elif focus := workspace.memory.focus:
        (result, _rows), ipc, after = read_result(workspace, focus), workspace.results.ipc(focus), workspace
    else:
        return clarify(workspace, _("Say which periods to compare, as in “alert me if weekly sales drop by 20%”."))
    report = Report(owner=workspace.member, source=workspace.session.source, recipe=Recipe(()))
    try:
        series = alerts.watched(wish.alert, result, ipc, workspace)
    except PortalError as error:
        return clarify(workspace, error.message)
    words = _watching(workspace, wish, report, result, series)
    crossed = [each.text for each in alerts.crossings_in(wish.alert, series, workspace)][:3]
    now = _("That holds already: %(figures)s.") % {"figures": "; ".join(crossed)} if crossed else ""
    asked = _("Alert %(who)s if %(condition)s? It is checked on this schedule: %(when)s (%(zone)s).") % words
    question = _ask(after, message, asked, _("It fires once for each crossing."), now, *_how_it_arrives(report))
    if outcome is None:
        return replace(question, lineage=result.lineage)
    return replace(outcome, message=question.message, state=question.state, choices=question.choices)


def _series(workspace: Workspace, wish: Watch) -> Outcome | None:
    """The answer to watch, unless the one at hand will do. A series is asked for again without its period."""
    # A measure that is named takes no filter from the last answer, which the alert would go on applying for ever.
    afresh = workspace.remembering(focus=None, carried=(), thread=())
    outcome, focus = answer_question(afresh, wish.question) if wish.question else None, workspace.memory.focus
    result = outcome.result if outcome else workspace.results[focus] if focus else None
    plan = plan_of(result, workspace.plan_context) if result else None
    if not plan or not (periods := alerts.periods_in(plan)):
        return outcome
    return answer_plan(workspace, replace(plan, where=tuple(test for test in plan.where if test not in periods)))


def _set_alert(workspace: Workspace, wish: Watch) -> Outcome:
    result, _rows = read_result(workspace, workspace.memory.focus or "")
    series = alerts.watched(wish.alert, result, workspace.results.ipc(result.name), workspace)
    report = tiles.draft_report(workspace, [result.name], _title(workspace, result))
    [tile] = report.layout.tiles or ()
    report.board = replace(report.board.with_tile(replace(tile, width=12)), alert=replace(wish.alert, step=tile.step))
    words = _watching(workspace, wish, report, result, series)
    said = _("The alert is set: %(who)s will hear if %(condition)s.") % words
    return _done(workspace, report, said, _saving(workspace, report))


def _watching(
    workspace: Workspace, wish: Watch, report: Report, result: ResultInfo, series: alerts.Watched
) -> dict[str, str]:
    """Gives the report the alert's schedule and recipients, and returns the words for them."""
    is_quick = series.bucket is not None and series.bucket.grain in ("minute", "hour")
    members, channels = wish.audience.members, wish.audience.channels
    every = Report.Every.HOUR if is_quick else Report.Every.DAY
    operations.configure(workspace.member, report, every=every, recipients=members, channels=channels)
    locks = [describe_condition(lock, workspace.plan_context) for lock in result.lineage.locks]
    measure = "“" + ", ".join([_title(workspace, result, with_conditions=True), *locks]) + "”"
    return {
        "who": ", ".join((*members, *channels)),
        "condition": alerts.condition(wish.alert, measure),
        "when": schedule_in_words(report),
        "zone": workspace.member.tenant.time_zone,
    }


def _title(workspace: Workspace, result: ResultInfo, *, with_conditions: bool = False) -> str:
    """Every reader sees a report's title, so that leaves out the conditions, which may quote the data."""
    plan = None if result.analysis else plan_of(result, workspace.plan_context)
    if plan is None:
        return workspace.session.title
    said = plan if with_conditions else a.Plan(plan.source, by=plan.by, show=plan.show)
    is_safe = with_conditions or not any(isinstance(node, a.TESTS) for node in a.walk(said))
    return sentence_of(said, workspace.plan_context).rstrip(".。") if is_safe else workspace.session.title


def _ask(workspace: Workspace, message: ReportMessage, *sentences: str) -> Outcome:
    choices = (Choice("confirm", _("Yes, set it up")), Choice("cancel", _("Cancel")))
    said = " ".join(filter(None, sentences))
    return ask_back(workspace, Pending(PendingKind.CONFIRM_SENDING, said, message.text, choices))


def _fixed_dates(report: Report) -> list[str]:
    has_dates = any(each.type in (ValueType.DATE, ValueType.TIMESTAMP) for each in report.recipe.parameters)
    return [_("Its dates are fixed. To have them move, ask for a period such as “last week”.")] * has_dates


def _how_it_arrives(report: Report) -> list[str]:
    recipients = operations.recipients_of(report)
    told = [_("Each member gets it under their own access.")] * (recipients != [report.owner] and bool(recipients))
    if recipients and not settings.PORTAL_SENDS_MAIL:
        told.append(_("This portal sends no mail, so it will only show under Reports."))
    elif lacking := [str(member) for member in recipients if not member.user.email]:
        told.append(
            _("With no email address, %(names)s will only see it under Reports.") % {"names": ", ".join(lacking)}
        )
    if not report.owner.tenant.send_report_content:
        told.append(_("Messages carry a link and no figures, unless an admin allows more."))
    elif report.channels:
        told.append(_("Everyone in the chat will see the figures, as the report's owner sees them."))
    return told
