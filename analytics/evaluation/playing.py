"""Plays one chain in one session, as an analyst would, and marks each turn."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from analytics.conversation.history import read_result
from analytics.conversation.outcome import Outcome
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.engines.rows import json_rows
from analytics.evaluation.chains import ChainTurn, Rows
from analytics.evaluation.expectations import Expectation
from analytics.evaluation.marks import Kept, TurnMark, Verdict
from analytics.evaluation.matching import matches, states
from analytics.evaluation.retention import Answer, kept_by
from analytics.evaluation.strategies import Memory, Stateful
from analytics.turns import take_turn
from portal.errors import PortalError
from portal.tenancy.models import Membership
from sessions_store import timeline
from sessions_store.messages import Usage, UserQuery
from sessions_store.models import Session, Turn

ROWS_SHOWN = 5
CHOICES_TRIED = 4
ROWS_READ = 200  # Beyond the number expected: enough to see whether the next query quotes them.
# Faults that one prompt can bring about. Any other would fail every turn, and says nothing about the model.
SCORED_FAULTS = (
    "budget_too_small",
    "model_context",
    "model_cut_off",
    "model_filtered",
    "model_failed",
    "model_timeout",
)
UNDERSTOOD = (Turn.Status.ANSWERED, Turn.Status.NOTED)


class Player:
    def __init__(self, member: Membership, session: Session, memory: Memory) -> None:
        self.member, self.session, self.memory = member, session, memory
        self.marks: list[TurnMark] = []
        self.previous: Answer | None = None
        self.missed_instruction = self.missed_in_thread = False
        self.outage: PortalError | None = None

    def play(self, steps: Sequence[ChainTurn], expectations: Sequence[Expectation]) -> tuple[TurnMark, ...]:
        """It goes on after a miss, so that every strategy is asked the same and their costs can be compared."""
        for step, expected in zip(steps, expectations, strict=True):
            if step.padlock is not None:
                self.memory.set_padlock(self.member, self.session, step.padlock)
            started = time.perf_counter()
            turns = self._converse(step)
            milliseconds = 1000 * (time.perf_counter() - started)
            chosen = self._right_choice(step, expected, turns[-1])
            mark = self._mark(step, expected, [*turns, chosen] if chosen else turns, milliseconds)
            self.marks.append(replace(mark, verdict=Verdict.OFFERED) if chosen else mark)
        return tuple(self.marks)

    def _converse(self, step: ChainTurn) -> list[Turn]:
        turns = [self._send(step, UserQuery(step.question, step.typed))]
        for reply in step.replies:
            if turns[-1].status == Turn.Status.CLARIFY:
                turns.append(self._send(step, UserQuery(reply)))
        return turns

    def _right_choice(self, step: ChainTurn, expected: Expectation, asked: Turn) -> Turn | None:
        """An analyst knows their own reading when they see it. A baseline's transcript cannot take back a try."""
        can_choose = step.is_scored and asked.status == Turn.Status.CLARIFY and isinstance(self.memory, Stateful)
        for choice in asked.record.choices[:CHOICES_TRIED] if can_choose else ():
            turn = self._send(step, UserQuery(choice))
            if (answer := self._answer(turn, step, expected.rows)) and answer.is_right:
                return turn
            timeline.restore(self.session, asked.version)
        return None

    def _send(self, step: ChainTurn, query: UserQuery) -> Turn:
        turn = take_turn(self.member, self.session, query, responder=partial(self._respond, step))
        if self.outage:
            raise self.outage
        return turn

    def _respond(self, step: ChainTurn, workspace: Workspace, query: UserQuery) -> Outcome:
        outcome = self.memory.respond(step, workspace, query)
        if outcome.fault and outcome.fault not in SCORED_FAULTS:
            self.outage = PortalError(outcome.fault, f"The run has stopped. {outcome.message}")
        return replace(outcome, effects=())  # Words that were not understood are none of the team's.

    def _mark(self, step: ChainTurn, expected: Expectation, turns: list[Turn], milliseconds: float) -> TurnMark:
        last = turns[-1]
        answer = self._answer(last, step, expected.rows)
        follows = step.follows and any(mark.verdict is not Verdict.UNSCORED for mark in self.marks)
        verdict = self._verdict(step, last, answer, follows)
        kept = kept_by(answer, expected, self.previous, follows=follows) if step.is_scored else Kept()
        self.previous = answer or self.previous
        mark = TurnMark(
            number=len(self.marks) + 1,
            question=step.question,
            level=step.level,
            verdict=verdict,
            kept=kept,
            message=last.record.message,
            sql=last.record.sql.sql if last.record.sql else "",
            messages_sent=len(turns),
            usage=sum((turn.record.usage for turn in turns), Usage()),
            milliseconds=round(milliseconds, 1),
            is_investigation=bool(step.mentions),
            headline=last.record.headline,
        )
        if answer and mark.is_miss:
            return replace(mark, got=answer.rows[:ROWS_SHOWN], expected=(expected.rows or [])[:ROWS_SHOWN])
        return mark

    def _answer(self, turn: Turn, step: ChainTurn, expected: Rows | None) -> Answer | None:
        """Of an investigation's results, any may hold the known rows."""
        if turn.record.result is None:
            return None
        workspace, answers = open_workspace(self.member, self.session), []
        says_enough = step.is_scored and all(states(turn.record.headline, each) for each in step.mentions)
        for name in reversed(turn.record.results):
            result, table = read_result(workspace, name)
            rows = json_rows(table.slice(0, len(expected or ()) + ROWS_READ))
            has_rows = expected is None or (result.complete and matches(rows, expected))
            answers.append(Answer(result, rows, workspace.scope, says_enough and has_rows))
        return next((answer for answer in answers if answer.is_right), answers[0])

    def _verdict(self, step: ChainTurn, turn: Turn, answer: Answer | None, follows: bool) -> Verdict:
        if not step.is_scored:
            self.missed_instruction |= turn.status not in UNDERSTOOD
            return Verdict.UNSCORED
        self.missed_in_thread &= follows
        if answer and answer.is_right:
            return Verdict.RIGHT
        if self.missed_instruction or self.missed_in_thread:
            return Verdict.DERAILED
        self.missed_in_thread = True
        if turn.status in (Turn.Status.REFUSED, Turn.Status.FAILED):
            return Verdict.FAILED
        return Verdict.WRONG if answer else Verdict.DECLINED
