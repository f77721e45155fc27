"""The catalog's rules, and trying a question against them."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.curation import teaching
from analytics.curation.forms import KIND_LABELS, QuestionForm, RuleForm
from analytics.curation.trial import try_question
from analytics.web.knowledge.showing import PAGE_SIZE, report, searched, show, taught_by
from knowledge.permissions import dictionary_for
from knowledge.versions import rule_history
from portal.catalog.access import access_source, access_source_to_manage
from portal.pages import page
from portal.tenancy.middleware import MemberRequest
from portal.tenancy.models import Role


@page()
def rules(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source(request.member, source_id)
    known = dictionary_for(request.member, source).rules
    found = searched(request, {" ".join((r.name, r.text, r.table, r.sql, *r.synonyms)): r for r in known})
    return show(request, source, "rules", page=found, kinds=KIND_LABELS)


@page()
def edit_rule(request: MemberRequest, source_id: UUID, name: str = "") -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    # A form that was open when its rule was removed comes back with what was typed.
    last = rule_history(source, name).first() if request.POST else None
    rule = last.rule if last else teaching.access_rule(source, name) if name else None
    form = RuleForm(request.POST or None, source=source, rule=rule)
    back = reverse("knowledge:rules", args=[source.id])
    if taught_by(request, source, form):
        return redirect(back)
    history = rule_history(source, name)[:PAGE_SIZE]
    heading = name or _("New rule")
    return show(request, source, "rule", tab="rules", form=form, heading=heading, back=back, history=history)


@page()
@require_POST
def remove_rule(request: MemberRequest, source_id: UUID, name: str) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    report(request, teaching.remove_rule(request.member, source, teaching.access_rule(source, name).name))
    return redirect("knowledge:rules", source.id)


@page(Role.ANALYST)
def trial(request: MemberRequest, source_id: UUID) -> HttpResponse:
    """Posted, so that the question stays out of addresses and logs."""
    source = access_source(request.member, source_id)
    form, tried = QuestionForm(request.POST or None), None
    if form.is_valid():
        tried = try_question(source, dictionary_for(request.member, source), form.cleaned_data["question"])
    return show(request, source, "trial", form=form, trial=tried, kinds=KIND_LABELS)
