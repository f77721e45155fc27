"""Takes a question to the built-in planner, then to the model."""

from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from analytics.conversation.answers import TYPED, Proposal, answer
from analytics.conversation.briefing import is_settled
from analytics.conversation.model_dialogue import Dialogue
from analytics.conversation.outcome import Outcome, ask_back, clarify
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from analytics.planners.builtin.values import Declined, Planned
from analytics.planners.model.client import Endpoint, current_endpoint
from knowledge.conflicts import conflicting_rules
from knowledge.dictionary import Rule
from knowledge.tallies import note_unplaced
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction
from sessions_store.models import Planner, Turn


def answer_question(workspace: Workspace, question: str) -> Outcome:
    if doubt := _ask_which_rule(workspace, question):
        return doubt
    planned = _plan(workspace, question)
    if isinstance(planned, Planned):
        return answer(workspace, Proposal.of_plan(question, planned))
    if endpoint := model_of(workspace):
        outcome = Dialogue(workspace, question, endpoint).answer()
    elif planned:
        outcome = _declined(workspace, question, planned)
    else:
        message = _("No model is set up. An admin can add one, or you can switch this session to the built-in planner.")
        outcome = Outcome(Turn.Status.FAILED, message, planner=Planner.MODEL)
    if planned and planned.unplaced:
        return replace(outcome, effects=(partial(note_unplaced, workspace.session.source, planned.unplaced),))
    return outcome


def resume(workspace: Workspace, pending: Pending) -> Outcome:
    """Go on with the question, or the very query, that was held back."""
    if not pending.sql:
        return answer_question(workspace, pending.question)
    if not pending.question:
        return answer(workspace, Proposal(pending.sql, TYPED))
    planned = _plan(workspace, pending.question)
    if isinstance(planned, Planned):
        return answer(workspace, Proposal.of_plan(pending.question, planned))
    return answer(workspace, Proposal(pending.sql, Planner.MODEL, pending.question))


def ask_again(workspace: Workspace) -> Outcome:
    if workspace.memory.focus is None:
        return clarify(workspace, _("There is no earlier question to ask again."))
    return answer(workspace, Proposal.repeating(workspace.shelf[workspace.memory.focus]))


def model_of(workspace: Workspace) -> Endpoint | None:
    return None if workspace.session.planner == Planner.BUILTIN else current_endpoint()


def _plan(workspace: Workspace, question: str) -> Planned | Declined | None:
    return None if workspace.session.planner == Planner.MODEL else builtin.plan(question, workspace.context)


def _declined(workspace: Workspace, question: str, declined: Declined) -> Outcome:
    if term := declined.undefined_term:
        rules = filter(None, map(workspace.dictionary.rule, declined.candidate_rules))
        choices = tuple(_choice(rule, term) for rule in rules)
        outcome = ask_back(workspace, Pending(PendingKind.DEFINE_TERM, declined.message, question, choices, term=term))
    else:
        outcome = clarify(workspace, declined.message, declined.suggestions)
    return replace(outcome, planner=Planner.BUILTIN)


def _ask_which_rule(workspace: Workspace, question: str) -> Outcome | None:
    for conflict in conflicting_rules(question, workspace.dictionary):
        if not is_settled(conflict.term, workspace.memory.definitions):
            choices = tuple(_choice(rule, conflict.term) for rule in conflict.rules)
            found = _("“%(term)s” has more than one definition.") % {"term": conflict.term}
            listed = " ".join(f"({at}) {choice.label}" for at, choice in enumerate(choices, 1))
            message = " ".join((found, _("Which should this session use?"), listed))
            outcome = ask_back(
                workspace, Pending(PendingKind.CHOOSE_RULE, message, question, choices, term=conflict.term)
            )
            return replace(outcome, actions=(ContextAction("rule_conflict", found),))
    return None


def _choice(rule: Rule, term: str) -> Choice:
    return Choice(rule.name, f"{rule.name}: {rule.text or rule.sql}", replace(rule, synonyms=(term, *rule.synonyms)))
