"""The portal's way of remembering, and three baselines that exist only here.

A baseline differs in memory alone. It has the same cards, rules and repairs, and its SQL passes the same guard and
policies, but it has no locks, carried filters or result tables: only a transcript in its prompt.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Protocol

from analytics import sql, turns
from analytics.conversation import locks
from analytics.conversation.edits import editing
from analytics.conversation.outcome import Outcome
from analytics.conversation.questions import answer_question
from analytics.conversation.workspace import Workspace
from analytics.engines.rows import json_rows, read_ipc
from analytics.evaluation.chains import ChainTurn
from analytics.llm.client import Prompt
from analytics.planners.model import history
from analytics.planners.model.briefing import Briefing
from analytics.planners.model.prompt import Prompter, assemble
from knowledge.dictionary import Condition
from portal.tenancy.models import Membership
from sessions_store.memory import Exchange, State
from sessions_store.messages import UserQuery
from sessions_store.models import Session, Turn

TRANSCRIPT_ROWS = 200  # Of each result: what the analyst is shown at first.
BASELINE_MEMORY = "Earlier results are not tables: repeat their conditions or values. Standing instructions still hold."


class Strategy(StrEnum):
    STATEFUL = "stateful"
    STATELESS = "stateless"
    FULL_HISTORY = "full-history"
    LAST_FIVE = "last-five"


TURNS_SHOWN = {Strategy.STATELESS: slice(0), Strategy.FULL_HISTORY: slice(None), Strategy.LAST_FIVE: slice(-5, None)}


@dataclass(frozen=True)
class Switches(Prompter):
    """Parts of what a model is told, each of which can be left out."""

    normalisation: bool = True
    rule_recall: bool = True
    warm_up: bool = True

    def revise(self, briefing: Briefing) -> Briefing:
        recall = briefing.recall
        if not self.normalisation:
            recall, briefing = replace(recall, terms=(), values={}), replace(briefing, values={})
        if not self.rule_recall:
            terms = tuple(term for term in recall.terms if not term.rule)
            recall = replace(recall, rules=(), named_rules=(), terms=terms)
        return replace(briefing, recall=recall, profile=briefing.profile if self.warm_up else "")


class Memory(Protocol):
    """One strategy, for the length of one chain."""

    def respond(self, step: ChainTurn, workspace: Workspace, query: UserQuery) -> Outcome: ...

    def set_padlock(self, member: Membership, session: Session, conditions: Sequence[Condition]) -> None: ...


def memory_for(strategy: Strategy, switches: Switches) -> Memory:
    return Stateful(switches) if strategy is Strategy.STATEFUL else Baseline(switches, TURNS_SHOWN[strategy])


@dataclass(frozen=True)
class Stateful:
    switches: Switches

    def respond(self, step: ChainTurn, workspace: Workspace, query: UserQuery) -> Outcome:
        return turns.respond(replace(workspace, prompter=self.switches), query)

    def set_padlock(self, member: Membership, session: Session, conditions: Sequence[Condition]) -> None:
        # A lock can name a result that a missed turn never made. The answers that needed it will show that.
        with suppress(sql.Refusal), editing(member, session) as edit:
            checked = [sql.check_condition(condition, edit.workspace.scope) for condition in conditions]
            edit.apply(*locks.without_locks(edit.workspace, edit.workspace.memory.locks))
            edit.apply(*locks.with_locks(edit.workspace, checked))


class Baseline:
    def __init__(self, switches: Switches, shown: slice) -> None:
        self.switches, self.shown = switches, shown
        self.transcript: list[str] = []

    def respond(self, step: ChainTurn, workspace: Workspace, query: UserQuery) -> Outcome:
        prompter = _WithTranscript(self.switches, tuple(self.transcript[self.shown]))
        blank = replace(workspace, state=State(steps=workspace.state.steps), prompter=prompter)
        if query.is_sql:
            outcome = turns.respond(blank, query)
        elif step.is_scored:
            outcome = answer_question(blank, query.text)
        else:  # An instruction is only written down, which spares the baseline a call and its reply.
            outcome = Outcome(Turn.Status.NOTED, "")
        self._write(query.text, outcome, with_values=workspace.member.tenant.send_values_to_model)
        return outcome

    def set_padlock(self, member: Membership, session: Session, conditions: Sequence[Condition]) -> None:
        listed = "; ".join(f"{condition.table}: {condition.sql}" for condition in conditions)
        self.transcript.append(f"From now on, the only standing conditions are: {listed or 'none'}")

    def _write(self, question: str, outcome: Outcome, *, with_values: bool) -> None:
        asked_back = outcome.status == Turn.Status.CLARIFY and not outcome.lineage.tables
        exchange = Exchange(len(self.transcript) + 1, question, note=outcome.message if asked_back else "")
        if result := outcome.result:
            rows = json_rows(read_ipc(outcome.ipc, TRANSCRIPT_ROWS))
            result = replace(result, name="Result", sample=tuple(map(tuple, rows)), summary="")
        self.transcript.append(history.verbatim(exchange, result, TRANSCRIPT_ROWS if with_values else 0))


@dataclass(frozen=True)
class _WithTranscript(Prompter):
    switches: Switches
    turns: tuple[str, ...]

    def revise(self, briefing: Briefing) -> Briefing:
        return self.switches.revise(replace(briefing, profile="") if self.turns else briefing)

    def prompt(self, briefing: Briefing) -> Prompt:
        """The transcript comes on top of the budget, as in a chat that never trims."""
        prompt = assemble(briefing, BASELINE_MEMORY, stores_steps=False)
        earlier = "\n".join(["## Earlier turns", *self.turns])
        return replace(prompt, user=f"{earlier}\n\n{prompt.user}") if self.turns else prompt
