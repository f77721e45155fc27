"""Editing an answer by hand: its parts, and the ways onward from a point. Each edit is a turn that sends a plan."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any
from uuid import UUID

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import reswap, retarget

from analytics import analysis
from analytics.conversation.drilling import Point
from analytics.conversation.history import read_labelled, read_result
from analytics.conversation.outcome import Outcome
from analytics.conversation.picker import Picker
from analytics.conversation.workspace import Workspace
from analytics.plan import Part, compile_plan, describe, describe_change, plan_of, to_document, validate
from analytics.plan.algebra import Plan
from analytics.plan.edits import Continue, Remove, apply
from analytics.turns import respond
from analytics.web.sessions import asking
from analytics.web.sessions.forms import EditedPartForm, PointForm
from analytics.web.sessions.part_forms import FORMS, PartForm, key_of
from portal.errors import PortalError
from portal.pages import cleaned, page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role
from sessions_store.messages import Notice, UserQuery

MAX_COLUMN_CHIPS = 6
ICONS = {
    "measure": "number",
    "column": "table",
    "group": "grouped",
    "period": "clock",
    "order": "sort",
    "limit": "sort",
}


@dataclass(frozen=True)
class Chip:
    number: int
    role: str
    text: str
    icon: str
    can_remove: bool


def parts_of(workspace: Workspace, plan: Plan) -> dict[str, Any]:
    """The chips of an answer, and the kinds of part that can be added to it."""
    parts = describe(plan, workspace.plan_context).parts
    roles = [part.role for part in parts]
    hidden = {"source", *(["column"] if roles.count("column") > MAX_COLUMN_CHIPS else [])}
    chips = [
        Chip(number, part.role, _chip_text(part), ICONS.get(part.role, "filter"), bool(_without(plan, part).columns))
        for number, part in enumerate(parts)
        if part.role not in hidden
    ]
    is_listing = not plan.by and "measure" not in roles
    has_rows = is_listing or bool(plan.by)
    fitting = {
        "measure": not is_listing,
        "group": not is_listing,
        "column": is_listing,
        "filter": True,
        "period": bool(Picker(workspace, plan).columns("time")),
        "order": has_rows and not plan.order,
        "limit": has_rows and not plan.limit,
    }
    addable = [(role, ICONS.get(role, "filter"), FORMS[role].title) for role, fits in fitting.items() if fits]
    return {"chips": chips, "addable": addable}


def _chip_text(part: Part) -> str:
    return _("By %(group)s") % {"group": part.text} if part.role == "group" else capfirst(part.text)


def _without(plan: Plan, part: Part) -> Plan:
    return apply(Continue("", plan), (Remove(part.slot, item) for item in part.items))


@dataclass(frozen=True)
class Editing:
    """The part of an answer that a request is about. With no part, one is being added."""

    workspace: Workspace
    plan: Plan
    part: Part | None
    sent: dict[str, Any]

    def form(self, data: QueryDict, *, is_submitted: bool) -> PartForm:
        role = self.part.role if self.part else self.sent["role"]
        if role not in FORMS or (role == "question") == bool(self.sent["result"]):
            raise PortalError("invalid", _("That part cannot be changed by hand."))
        return FORMS[role](Picker(self.workspace, self.plan), self.part, data, is_submitted=is_submitted)


def _editing(request: MemberRequest, session_id: UUID) -> Editing:
    workspace, sent = asking.own_workspace(request, session_id), cleaned(EditedPartForm, request.POST)
    if not sent["result"]:
        return Editing(workspace, Plan(), None, sent)
    plan = plan_of(read_result(workspace, sent["result"])[0], workspace.plan_context)
    parts = describe(plan, workspace.plan_context).parts if plan else ()
    if plan is None or (sent["part"] or 0) >= len(parts):
        raise Http404
    return Editing(workspace, plan, None if sent["part"] is None else parts[sent["part"]], sent)


# Sent by POST, as what is typed into it does not belong in an address, which proxies log.
@page(Role.ANALYST)
@require_POST
def show_form(request: MemberRequest, session_id: UUID) -> HttpResponse:
    editing, data = _editing(request, session_id), request.POST.copy()
    if data.get("changed") in ("of", "on"):  # What was chosen for another column does not hold for this one.
        for name in ("function", "test", "search", "values", "words", "number"):
            data.pop(name, None)
    return _form_page(request, editing, editing.form(data, is_submitted=False))


def _form_page(request: MemberRequest, editing: Editing, form: PartForm) -> HttpResponse:
    context = {"session": editing.workspace.session, "form": form, "part": editing.part, "sent": editing.sent}
    return render(request, "sessions/editor.html", context)


@page(Role.ANALYST)
@require_POST
def edit(request: MemberRequest, session_id: UUID) -> HttpResponse:
    editing = _editing(request, session_id)
    if editing.part and editing.sent["remove"]:
        return _send(
            request, editing.workspace, editing.sent["result"], editing.plan, _without(editing.plan, editing.part)
        )
    form = editing.form(request.POST, is_submitted=True)
    if form.is_valid():
        edited = form.edited()
        for problem in validate(edited, editing.workspace.plan_context):
            form.add_error(None, problem.message)
    if not form.errors:
        return _send(request, editing.workspace, editing.sent["result"], editing.plan, edited)
    again = _form_page(request, editing, form)
    again.status_code = 400
    return reswap(retarget(again, "#editor-form"), "innerHTML")


def _send(request: MemberRequest, workspace: Workspace, name: str, before: Plan, after: Plan) -> HttpResponse:
    """`name` is the result that was edited. Its chart stays, as long as its columns do."""
    compile_plan(after, workspace.plan_context)  # A plan with a problem takes no turn.
    changes = describe_change(before, after, workspace.plan_context)
    chart = workspace.memory.charts.get(name) if before.columns == after.columns else None

    def respond_as_edit(workspace: Workspace, query: UserQuery) -> Outcome:
        outcome = respond(workspace, query)
        if not (outcome.result and outcome.state):
            return outcome
        charts = {**outcome.state.memory.charts, **({outcome.result.name: chart} if chart else {})}
        outcome = replace(outcome, state=outcome.state.remembering(charts=charts))
        return outcome.noting(Notice("edited", changes)) if changes else outcome

    return asking.answered(request, workspace.session, UserQuery("", plan=to_document(after)), respond_as_edit)


@page(Role.ANALYST)
@require_safe
def show_point(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    workspace, sent = asking.own_workspace(request, session_id), cleaned(PointForm, request.GET)
    point = Point(workspace, read_labelled(workspace, name), sent["row"], sent["column"])
    offered = [
        way for way, follow in _WAYS.items() if (plan := follow(point)) and not validate(plan, workspace.plan_context)
    ]
    groups = Picker(workspace, point.plan).groups() if point.can_split else []
    context = {
        "session": workspace.session,
        "name": name,
        "point": point,
        "sent": sent,
        "offered": offered + ["why"] * bool(point.why()),
        "groups": [(key_of(group.node), group.text) for group in groups],
    }
    return render(request, "sessions/point.html", context)


@page(Role.ANALYST)
@require_POST
def follow_point(request: MemberRequest, session_id: UUID, name: str) -> HttpResponse:
    workspace, sent = asking.own_workspace(request, session_id), cleaned(PointForm, request.POST)
    point = Point(workspace, read_labelled(workspace, name), sent["row"], sent["column"])
    if sent["way"] == "why" and (why := point.why()):
        return asking.answered(request, workspace.session, UserQuery("", analysis=analysis.to_json(why)))
    groups: dict[str, Any] = {key_of(each.node): each.node for each in Picker(workspace, point.plan).groups()}
    if sent["split"] in groups:
        plan = point.split(groups[sent["split"]])
    else:
        plan = _WAYS[sent["way"]](point) if sent["way"] in _WAYS else None
    if plan is None:
        raise PortalError("invalid", _("That cannot be done from this point."))
    return _send(request, workspace, name, Plan() if sent["way"] == "rows" else point.plan, plan)


_WAYS: dict[str, Callable[[Point], Plan | None]] = {"only": Point.alone, "exclude": Point.excluded, "rows": Point.rows}
