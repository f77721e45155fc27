"""Carries out what the analyst commands in words. No command runs a query of its own."""

from django.utils.translation import gettext as _

from analytics.conversation import vocabulary as words
from analytics.conversation.definitions import with_definition
from analytics.conversation.edits import with_chart, with_label
from analytics.conversation.explaining import explain
from analytics.conversation.intents import ChangeChart, LiftScope, NameResult, SetScope, StartOver, Undo, read_command
from analytics.conversation.lifting import lift_scope
from analytics.conversation.outcome import Outcome, clarify, noted
from analytics.conversation.scopes import set_scope
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from sessions_store.messages import ContextAction
from sessions_store.models import Turn
from sessions_store.timeline import last_step, undo_message


def obey(workspace: Workspace, text: str) -> Outcome | None:
    """None if the text is no command."""
    if explanation := explain(workspace, text):
        return explanation
    if rule := builtin.read_definition(words.without("standing", text).lstrip(",， "), workspace.context):
        workspace, actions = with_definition(workspace, rule)
        return noted(workspace, *actions)
    focus = workspace.memory.focus
    match read_command(text):
        case Undo(several=True):
            message = _("Undo goes back one step at a time. To go further at once, restore a step of the timeline.")
            return Outcome(Turn.Status.CLARIFY, message, choices=(_("Undo"),))
        case Undo():
            return _undo(workspace)
        case StartOver():
            action = ContextAction("new_topic", _("The next question starts a new topic. Locks and results stay."))
            return noted(workspace.remembering(focus=None, carried=(), thread=(), rules=()), action)
        case SetScope() as command:
            return set_scope(workspace, command)
        case LiftScope() as command:
            return lift_scope(workspace, command)
        case ChangeChart() | NameResult() if focus is None:
            return clarify(workspace, _("There is no result yet. Ask a question first."))
        case ChangeChart(kind):
            workspace, actions = with_chart(workspace, str(focus), kind)
        case NameResult(name):
            workspace, actions = with_label(workspace, str(focus), name)
        case _:
            return None
    return noted(workspace, *actions)


def _undo(workspace: Workspace) -> Outcome:
    if len(workspace.state.steps) == 1:
        return Outcome(Turn.Status.NOTED, _("There is nothing to undo."))
    step = last_step(workspace.session, workspace.state)
    return Outcome(Turn.Status.NOTED, undo_message(step), undoes=step)
