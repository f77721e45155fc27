"""Asks the model for a query, and sends back each fault that it could repair."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.conversation import answers, drift
from analytics.conversation import vocabulary as words
from analytics.conversation.answers import Proposal
from analytics.conversation.briefing import brief
from analytics.conversation.outcome import Outcome, ask_back
from analytics.conversation.references import Relation
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.llm.client import Endpoint, Model
from analytics.planners.model.prompt import Repair
from analytics.planners.model.replies import Reply, read_reply
from analytics.sql import followed_rules
from analytics.sql.values import CheckedQuery, Refusal
from portal.errors import PortalError
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction
from sessions_store.models import Planner, Turn

MAX_REPAIRS = 2
MIN_CONFIDENCE = 0.5
MAX_CLARIFY_CHARACTERS = 1000
LOCK_FAULTS = ("ambiguous_lock", "bad_lock")  # Only the analyst can settle these.


class Dialogue:
    """One question's calls to the model."""

    def __init__(self, workspace: Workspace, question: str, endpoint: Endpoint) -> None:
        self.workspace, self.question, self.endpoint = workspace, question, endpoint
        self.briefing, self.reference = brief(workspace, question)
        self.model = Model(workspace.member.tenant, endpoint, workspace.is_cancelled)
        self.prompt = ""
        self.repairs: list[ContextAction] = []
        self.has_challenged = False

    def answer(self) -> Outcome:
        try:
            attempt = self._attempt(None)
            while isinstance(attempt, Repair):
                attempt = self._attempt(attempt)
        except PortalError as error:
            attempt = Outcome(Turn.Status.FAILED, error.message, fault=error.code)
        return self.accounted(attempt)

    def accounted(self, outcome: Outcome) -> Outcome:
        actions = (*self.repairs, *outcome.actions)
        model = self.endpoint.model
        return replace(
            outcome, planner=Planner.MODEL, actions=actions, usage=self.model.usage, prompt=self.prompt, model=model
        )

    def ask(self, repair: Repair | None = None) -> Reply:
        prompt = self.workspace.prompter.prompt(self.briefing, repair)
        self.prompt = str(prompt)
        return read_reply(self.model.complete(prompt).text)

    def _attempt(self, repair: Repair | None) -> Outcome | Repair:
        reply = self.ask(repair)
        if reply.clarify or (reply.confidence is not None and reply.confidence < MIN_CONFIDENCE):
            return self._ask_analyst(reply)
        if not reply.sql:
            message = _("The model's reply held no SQL.")
            return self._repair("", "It held no SQL.", message) or Outcome(Turn.Status.FAILED, message)
        proposal = Proposal(reply.sql, Planner.MODEL, self.question)
        query = None
        try:
            query = answers.check(self.workspace, proposal)
            return self._run(proposal, query)
        except (Refusal, EngineError) as fault:
            return self._repair_fault(reply.sql, fault) or answers.fault_outcome(self.workspace, proposal, query, fault)

    def _run(self, proposal: Proposal, query: CheckedQuery) -> Outcome | Repair:
        recalled = self.briefing.recall
        followed = followed_rules(query, dict.fromkeys((*recalled.rules, *recalled.named_rules)))
        drifts = [*self._filter_drifts(query), *drift.redefined_rules(recalled.named_rules, followed)]
        challenges = [each for each in drifts if each.challenge]
        if challenges and not self.has_challenged and not query.contradicted_locks:
            self.has_challenged = True
            challenge = "\n".join(each.challenge for each in challenges)
            if repair := self._repair(proposal.sql, challenge, " ".join(each.notice.message for each in challenges)):
                return repair
        rules = tuple(rule.name for rule in followed)
        follows = self.reference.relation is Relation.FOLLOW_UP
        outcome = answers.run(self.workspace, replace(proposal, rules=rules, follows=follows), query)
        if outcome.result is None:
            return outcome
        accepted = tuple(ContextAction(each.notice.code, each.notice.message) for each in drifts)
        return replace(outcome, actions=accepted).noting(*(each.notice for each in drifts))

    def _filter_drifts(self, query: CheckedQuery) -> Iterator[drift.Drift]:
        recalled = self.briefing.recall
        if self.reference.relation is Relation.FOLLOW_UP:
            is_deliberate = words.has("drops", self.question)
            for dropped in drift.dropped_filters(self.briefing.carried, query):
                yield replace(dropped, challenge="") if is_deliberate else dropped
        if self.reference.relation is Relation.FRESH:
            meanings = [*(term.value or "" for term in recalled.terms), *(rule.sql for rule in recalled.named_rules)]
            yield from drift.kept_filters(self.workspace.memory.carried, query, " ".join([self.question, *meanings]))

    def _repair_fault(self, sql: str, fault: Refusal | EngineError) -> Repair | None:
        if isinstance(fault, Refusal):
            return None if fault.code in LOCK_FAULTS else self._repair(sql, fault.message, fault.message)
        # An engine's message can quote a value.
        told = fault.message if self.briefing.with_values else "The database could not run it. Check types and casts."
        return self._repair(sql, told, _("The database could not run it.")) if fault.repairable else None

    def _repair(self, sql: str, told: str, logged: str) -> Repair | None:
        if len(self.repairs) == MAX_REPAIRS:
            return None
        self.repairs.append(ContextAction("repair", _("Sent back to the model: %(fault)s") % {"fault": logged}))
        return Repair(sql, told)

    def _ask_analyst(self, reply: Reply) -> Outcome:
        unsure = _("The model is not sure what this question means, so nothing was run. Say more, or run its guess.")
        guess = "" if reply.clarify else reply.sql
        pending = Pending(
            PendingKind.MODEL_QUESTION,
            reply.clarify[:MAX_CLARIFY_CHARACTERS] or unsure,
            question=self.question,
            choices=(Choice("confirm", _("Run its guess")),) if guess else (),
            sql=guess,
        )
        return replace(ask_back(self.workspace, pending), sql=guess)
