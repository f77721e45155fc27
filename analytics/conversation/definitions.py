"""Terms that the analyst defines, or picks a reading for, for the length of a session."""

from django.utils.translation import gettext as _

from analytics.conversation.edits import Change
from analytics.conversation.workspace import Workspace
from knowledge.dictionary import Rule
from portal.errors import PortalError
from sessions_store.messages import ContextAction

MAX_DEFINITIONS = 50


def with_definition(workspace: Workspace, rule: Rule) -> Change:
    terms = {rule.name, *rule.synonyms[:1]}
    others = [old for old in workspace.memory.definitions if not terms & {old.name, *old.synonyms[:1]}]
    if len(others) == MAX_DEFINITIONS:
        message = _("A session holds at most %(count)s definitions. Save some as rules.")
        raise PortalError("too_many_definitions", message % {"count": MAX_DEFINITIONS})
    text = _("For this session, “%(term)s” means %(meaning)s.")
    names = {"term": next(iter(rule.synonyms), rule.name), "meaning": rule.sql or rule.text}
    return workspace.remembering(definitions=(*others, rule)), (ContextAction("term_defined", text % names),)
