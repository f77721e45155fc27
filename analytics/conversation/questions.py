"""Who reads a question: an approved example if it is one, else a connected model, else the built-in planner."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import analysis, sql
from analytics.conversation.analyses import ANALYSIS, analyse, analysis_asked
from analytics.conversation.answers import TYPED, Proposal, answer, answer_plan
from analytics.conversation.history import withheld_message
from analytics.conversation.model_dialogue import Dialogue
from analytics.conversation.outcome import Outcome, ask_back, clarify
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.llm.client import Endpoint, current_endpoint
from analytics.plan import from_document
from analytics.planners import builtin
from analytics.planners.builtin.values import Declined, Planned
from analytics.planners.model.briefing import is_settled
from knowledge.conflicts import conflicting_rules
from knowledge.dictionary import Rule
from knowledge.examples import example_asked, values_held
from knowledge.policy import ColumnRef
from knowledge.tallies import note_unplaced
from knowledge.versions import load_dictionary
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction, Notice
from sessions_store.models import Planner, Turn

VERIFIED = "verified"  # The "planner" of an approved example.
MAX_COLUMNS_SEARCHED = 5


def answer_question(workspace: Workspace, question: str) -> Outcome:
    if example := _example(workspace, question):
        return _verified(workspace, question, example)
    if doubt := _ask_which_rule(workspace, question):
        return doubt
    endpoint, is_for_model = model_of(workspace), workspace.session.planner == Planner.MODEL
    if not is_for_model and (analysed := analysis_asked(workspace, question, has_model=endpoint is not None)):
        return analysed
    if endpoint:
        outcome = Dialogue(workspace, question, endpoint).answer()
        return _with_builtin_offer(workspace, question, outcome) if outcome.fault else outcome
    if is_for_model:
        message = _("No model is set up. An admin can add one, or you can switch this session to the built-in planner.")
        return Outcome(Turn.Status.FAILED, message, planner=Planner.MODEL)
    return _answer_with_builtin(workspace, question)


def resume(workspace: Workspace, pending: Pending) -> Outcome:
    """Go on with the question, or the very query, that was held back."""
    question = pending.question
    if pending.analysis:
        planner = Planner.BUILTIN if question else ANALYSIS
        return analyse(workspace, analysis.from_json(pending.analysis), question, planner)
    if pending.plan:
        return answer_plan(workspace, from_document(pending.plan))
    if not pending.sql:
        return answer_question(workspace, question)
    if not question:
        return answer(workspace, Proposal(pending.sql, TYPED))
    if example := _example(workspace, question):
        return _verified(workspace, question, example)
    planned = None if workspace.session.planner == Planner.MODEL else builtin.plan(question, workspace.context)
    if isinstance(planned, Declined):
        planned = next((offer.planned for offer in planned.offers if offer.planned.sql == pending.sql), None)
    if isinstance(planned, Planned) and (planned.sql == pending.sql or not model_of(workspace)):
        return answer(workspace, Proposal.of_plan(question, planned))
    return answer(workspace, Proposal(pending.sql, Planner.MODEL, question))


def ask_again(workspace: Workspace) -> Outcome:
    if workspace.memory.focus is None:
        return clarify(workspace, _("There is no earlier question to ask again."))
    result = workspace.results[workspace.memory.focus]
    if result.analysis:
        return analyse(workspace, analysis.from_json(result.analysis), result.question, follows=True)
    if result.sql:
        return answer(workspace, Proposal.repeating(result))
    return answer_question(workspace, result.question) if result.question else clarify(workspace, withheld_message())


def model_of(workspace: Workspace) -> Endpoint | None:
    return None if workspace.session.planner == Planner.BUILTIN else current_endpoint()


def _example(workspace: Workspace, question: str) -> Rule | None:
    """One that holds a value which the member cannot see is not theirs to run, as its SQL is shown."""
    pinned = load_dictionary(workspace.session.data_version_id, workspace.session.knowledge_version)
    example = example_asked(question, pinned)
    if example is None or is_settled(question, workspace.memory.definitions):
        return None
    held = () if workspace.dictionary.rule(example.name) else values_held(example, pinned)
    unsaid = [(value.name, columns) for value, columns in held if value.name.casefold() not in question.casefold()]
    return example if all(_sees(workspace, value, columns) for value, columns in unsaid) else None


def _sees(workspace: Workspace, value: str, columns: Sequence[ColumnRef]) -> bool:
    scope = replace(workspace.scope, locks=())
    for column in columns[:MAX_COLUMNS_SEARCHED]:
        text = exp.Lower(this=exp.cast(exp.column(column.column, quoted=True), "text"))
        probe = exp.select("1").from_(exp.table_(column.table, quoted=True)).where(text.like(value.lower())).limit(1)
        with suppress(sql.Refusal, EngineError):
            if workspace.run(sql.check(probe.sql(scope.dictionary.dialect), scope)).row_count:
                return True
    return False


def _verified(workspace: Workspace, question: str, example: Rule) -> Outcome:
    outcome = answer(workspace, Proposal(example.sql, VERIFIED, question, rules=(example.name,)))
    notice = Notice("verified", _("Verified: this query was approved for this question."))
    return outcome.noting(notice) if outcome.result else outcome


def _with_builtin_offer(workspace: Workspace, question: str, failed: Outcome) -> Outcome:
    """The built-in planner misreads more than a model, so it stands in only if the analyst agrees with its reading."""
    can_stand_in = workspace.session.planner == Planner.AUTO and failed.fault != "cancelled"
    planned = builtin.plan(question, workspace.context) if can_stand_in else None
    if not isinstance(planned, Planned):
        return failed
    offer = _("Without the model, the question reads as: %(reading)s") % {"reading": planned.reading}
    choices = (Choice("confirm", _("Use this reading")),)
    pending = Pending(PendingKind.BUILTIN_READING, f"{failed.message} {offer}", question, choices, planned.sql)
    asked = ask_back(workspace, pending)
    return replace(failed, status=asked.status, message=asked.message, state=asked.state, choices=asked.choices)


def _answer_with_builtin(workspace: Workspace, question: str) -> Outcome:
    planned = builtin.plan(question, workspace.context)
    if isinstance(planned, Planned):
        return answer(workspace, Proposal.of_plan(question, planned))
    effects = (partial(note_unplaced, workspace.session.source, planned.unplaced),) if planned.unplaced else ()
    return replace(_declined(workspace, question, planned), effects=effects)


def _declined(workspace: Workspace, question: str, declined: Declined) -> Outcome:
    """A reply may choose a reading, or define the word that was unknown."""
    choices = tuple(Choice(str(at), offer.label) for at, offer in enumerate(declined.offers, 1))
    term = declined.unplaced[0] if len(declined.unplaced) == 1 else ""
    if choices or term:
        outcome = ask_back(
            workspace, Pending(PendingKind.CHOOSE_READING, declined.message, question, choices, term=term)
        )
    else:
        outcome = clarify(workspace, declined.message)
    return replace(outcome, planner=Planner.BUILTIN, choices=outcome.choices or declined.suggestions)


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
