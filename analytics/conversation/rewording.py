"""Lets a model improve the wording of the rolling summary. Optional: an unusable reply changes nothing."""

from contextlib import suppress

from analytics.conversation.summary import facts_text, keeps_facts, summary_text
from analytics.planners.model.client import ModelError, Prompt, complete, current_endpoint
from analytics.planners.model.replies import without_thinking
from portal.tenancy.usage import cap_reached, record_use
from sessions_store.checkpoints import head_state
from sessions_store.memory import Summary
from sessions_store.models import Session

INSTRUCTIONS = (
    "Rewrite these notes on an analysis as one short, clear paragraph in their own language. "
    "Keep every date, number and name exactly, and add none. Reply with the paragraph alone."
)
MAX_GROWTH = 1.25


def reword_summary(session_id: str) -> None:
    session = Session.objects.select_related("owner__tenant").filter(id=session_id).first()
    endpoint = current_endpoint()
    if session is None or endpoint is None or cap_reached(session.owner.tenant):
        return
    facts = facts_text(head_state(session).summary)
    with suppress(ModelError):
        reply = complete(endpoint, Prompt(INSTRUCTIONS, facts))
        record_use(session.owner.tenant, 1, reply.usage.prompt_tokens, reply.usage.completion_tokens)
        text = " ".join(without_thinking(reply.text).split())
        if text and not reply.cut_off and len(text) <= MAX_GROWTH * len(facts) and keeps_facts(facts, text):
            Session.objects.filter(id=session.id).update(reworded_summary={"of": facts, "text": text})


def best_summary(session: Session, summary: Summary) -> str:
    reworded = session.reworded_summary
    return summary_text(summary, reworded["text"] if reworded and reworded["of"] == facts_text(summary) else "")
