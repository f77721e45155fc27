"""What analysts' questions offer to teach: their feedback, and the words that could not be placed."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from analytics.curation import feedback, synonyms
from analytics.web.knowledge.showing import PAGE_SIZE, report, show
from knowledge.versions import current_dictionary
from portal.catalog.access import access_source_to_manage
from portal.pages import page
from portal.tenancy.middleware import MemberRequest


@page()
def review(request: MemberRequest, source_id: UUID) -> HttpResponse:
    source = access_source_to_manage(request.member, source_id)
    dictionary = current_dictionary(source)
    words = [(word, synonyms.likely_target(word.words, dictionary)) for word in synonyms.unplaced_words(source)]
    targets = sorted(set(synonyms.targets_by_word(dictionary).values())) if words else []
    pending = Paginator(feedback.pending_feedback(source), PAGE_SIZE).get_page(request.GET.get("page"))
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
