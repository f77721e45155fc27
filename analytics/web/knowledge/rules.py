"""A source's rules: editing and trying them, and what analysts' feedback and unplaced words offer to teach."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from analytics.curation import feedback, synonyms, teaching
from analytics.curation.forms import KIND_LABELS, QuestionForm, RuleForm
from analytics.curation.trial import try_question
from analytics.web.knowledge.showing import PAGE_SIZE, report, searched, show, taught_by
from knowledge.permissions import dictionary_for
from knowledge.versions import current_dictionary, rule_history
from portal.catalog.access import access_source, access_source_to_manage
from portal.pages import page, page_of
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


@page()
def review(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    dictionary = current_dictionary(source)
    words = [(word, synonyms.likely_target(word.words, dictionary)) for word in synonyms.unplaced_words(source)]
    targets = sorted(set(synonyms.targets_by_word(dictionary).values())) if words else []
    pending = page_of(request, feedback.pending_feedback(source), PAGE_SIZE)
    return show(request, source, "review", words=words, targets=targets, page=pending)


@page()
@require_POST
def settle_word(request: MemberRequest, source_id: UUID, word_id: UUID) -> HttpResponse:
    word = synonyms.access_word(access_source_to_manage(request.member, source_id), word_id)
    if "dismiss" in request.POST:
        word.delete()
    else:
        report(request, synonyms.make_synonym(request.member, word, request.POST.get("target", "")))
    return redirect("knowledge:review", source_id)


@page()
@require_POST
def settle_feedback(request: MemberRequest, source_id: UUID, feedback_id: UUID) -> HttpResponse:
    chosen = feedback.access_feedback(access_source_to_manage(request.member, source_id), feedback_id)
    if "reject" in request.POST:
        feedback.reject(request.member, chosen)
    else:
        report(request, feedback.approve(request.member, chosen, request.POST.get("question", "")))
    return redirect("knowledge:review", source_id)
