"""Keeps the rows of a session's open actions equal to its working memory, so that lists and expiry can see them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from django.db.models import Q

from analytics.actions.models import Action
from analytics.actions.records import Record
from analytics.provenance import Provenance
from knowledge.versions import load_dictionary
from sessions_store.drafts import OPEN_STAGES, Draft, Stage
from sessions_store.memory import State
from sessions_store.models import Session


def mirror(session: Session, drafts: Iterable[Draft]) -> None:
    """A draft that has left memory is cancelled, and one that returns is open again. A committed one never is."""
    by_id = {draft.id: draft for draft in drafts}
    rows = Action.objects.filter(Q(stage__in=OPEN_STAGES) | Q(id__in=by_id), session=session)
    for action in rows.exclude(stage=Stage.COMMITTED):
        draft = by_id.get(str(action.id)) or replace(action.record.draft, stage=Stage.CANCELLED)
        if draft != action.record.draft:
            action.stage, action.record = draft.stage, record_of(session, draft)
            action.save(update_fields=["stage", "record"])


def follow_timeline(session: Session, state: State, **_signal: Any) -> None:
    mirror(session, state.memory.drafts)


def record_of(session: Session, draft: Draft) -> Record:
    dictionary = load_dictionary(session.data_version_id, session.knowledge_version)
    return Record(draft, Provenance.of((slot.lineage for slot in draft.slots.values()), dictionary))
