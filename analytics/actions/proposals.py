"""Lets a model propose values for words that the rules could not read. It sees no data, and fills only empty slots."""

from dataclasses import dataclass

from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.actions.draft_editor import DraftEditor
from analytics.actions.schemas import as_json
from analytics.conversation.questions import model_of
from analytics.llm.client import Model, ModelError, Prompt
from analytics.llm.text import estimate_tokens, object_in
from portal.errors import PortalError
from sessions_store.drafts import Draft, Origin, Slot
from sessions_store.messages import Usage

INSTRUCTION = (
    "Fill a form from the user's words. Reply with one JSON object that holds only the fields whose values the words "
    "state. Invent nothing. Today is {today}. The fields, as JSON Schemas: {fields}"
)


@dataclass(frozen=True)
class Proposed:
    draft: Draft
    usage: Usage = Usage()
    prompt: str = ""
    model: str = ""


def propose(editor: DraftEditor, draft: Draft, text: str) -> Proposed:
    """With no model, or no usable reply, the draft is as it was."""
    workspace, fields = editor.workspace, editor.definition(draft.type).fields
    empty = {name: each for name, each in fields.items() if name not in draft.slots}
    schemas = as_json({name: each.schema for name, each in empty.items()}).decode()
    prompt = Prompt(
        INSTRUCTION.format(today=timezone.localdate(timezone=workspace.member.tenant.zone), fields=schemas), text
    )
    endpoint = model_of(workspace) if empty and estimate_tokens(str(prompt)) <= workspace.session.budget else None
    if endpoint is None:
        return Proposed(draft)
    model = Model(workspace.member.tenant, endpoint, workspace.is_cancelled)
    try:
        reply = model.complete(prompt)
    except ModelError:
        return Proposed(draft, model.usage)
    for name, value in object_in(reply.text).items():
        if name in empty and value is not None:
            try:
                draft = editor.fill(draft, empty[name], Slot(value, Origin.MODEL))
            except PortalError as error:
                editor.note("proposal_refused", _("The model's proposal was refused: %(reason)s") % {"reason": error})
    return Proposed(draft, model.usage, str(prompt), endpoint.model)
