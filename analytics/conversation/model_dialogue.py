"""Puts a question to the model's loop, serves as its workbench, and turns its ending into the turn's outcome."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from analytics import analysis, sql
from analytics.conversation import analyses, answers, drift, locks, names
from analytics.conversation import vocabulary as words
from analytics.conversation.answers import Proposal
from analytics.conversation.outcome import Outcome, ask_back
from analytics.conversation.summary import summary_text
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.engines.rows import json_rows, read_ipc
from analytics.llm.client import Endpoint, Model
from analytics.planners import builtin
from analytics.planners.builtin.values import Planned, ScopeReading
from analytics.planners.model.briefing import Base, Cues, Situation
from analytics.planners.model.loop import NO_ANSWER, ROWS_SHOWN, Loop
from analytics.planners.model.workbench import Answered, AskedBack, Proposed, Stopped
from analytics.sql.interface import CheckedQuery, Refusal
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.keywords import keywords
from portal.errors import PortalError
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction, InvestigationStep, Notice
from sessions_store.models import Planner, Turn
from sessions_store.results import ResultInfo

MAX_SHORT_REPLY_CHARACTERS = 80
REPLIES_KEPT = 3
DRIFT_NOTICES = ("filter_dropped", "filter_kept", "definition_differs")  # These join the drift log.


class Dialogue:
    """One question's exchange with the model."""

    def __init__(self, workspace: Workspace, question: str, endpoint: Endpoint) -> None:
        self.workspace, self.text = workspace, question
        self.current = workspace  # With the steps taken so far.
        self.model = Model(workspace.member.tenant, endpoint, workspace.is_cancelled)
        self.loop = Loop(_situation(workspace, question), self.model, self, workspace.prompter)
        self.latest: Outcome | None = None
        self.steps: list[Outcome] = []
        self.has_looked = False

    def answer(self) -> Outcome:
        match self.loop.run():
            case Answered() as ending:
                outcome = self._answered(ending)
            case AskedBack() as ending:
                outcome = self._asked_back(ending)
            case Proposed() as ending:
                outcome = self._proposed(ending)
            case Stopped() as ending:
                outcome = self._stopped(ending)
        return self.accounted(self._with_reply_noted(outcome))

    def proposed_conditions(self) -> list[Condition]:
        """One call, for the conditions that some words stand for. Empty if it gives none that can be locked."""
        scope = self.workspace.scope
        try:
            reply = self.loop.ask()
            proposed = [reply.lock] if reply.lock else sql.check(reply.sql, scope).filters
            return [sql.check_condition(condition, scope) for condition in proposed]
        except PortalError:
            return []

    def accounted(self, outcome: Outcome) -> Outcome:
        return replace(
            outcome.noting(*self.loop.notices),
            planner=Planner.MODEL,
            actions=(*self.loop.sent_back, *outcome.actions),
            usage=self.model.usage,
            prompt=self.loop.prompt,
            model=self.model.endpoint.model,
        )

    # The workbench.

    def check(self, sql: str) -> CheckedQuery:
        query = answers.check(self.current, self._proposal(sql))
        # What the model has looked at can shape any later query, whatever that one reads.
        return replace(query, lineage=replace(query.lineage, quotes=True)) if self.has_looked else query

    def names_passed_over(self, query: CheckedQuery) -> list[str]:
        return names.names_passed_over(self.current, self._question, query)

    def results_out_of_scope(self, query: CheckedQuery) -> list[ResultInfo]:
        return locks.results_out_of_scope(self.current, self._question, query)

    def look(self, query: CheckedQuery) -> ResultInfo:
        output, self.has_looked = self.current.run(query), True
        sample = tuple(map(tuple, json_rows(read_ipc(output.ipc, ROWS_SHOWN))))
        return ResultInfo(
            "rows", "", query.sql, output.columns, output.row_count, sample=sample, summary=output.summary
        )

    def run(self, query: CheckedQuery, *, follows: bool, rules: tuple[str, ...]) -> ResultInfo | None:
        proposal = replace(self._proposal(query.sql), rules=rules, follows=follows)
        self.latest = answers.run(self.current, proposal, query)
        return self.latest.result

    def analyse(self, request: dict[str, Any], *, follows: bool) -> tuple[ResultInfo, str]:
        try:
            wanted = analysis.from_json(request)
        except PortalError as error:
            raise Refusal(error.code, error.message) from None
        outcome = analyses.analyse(self.current, wanted, self._question, Planner.MODEL, follows)
        if outcome.result is None:
            may_quote = self.workspace.member.tenant.send_values_to_model
            raise Refusal("malformed_analysis", outcome.message if may_quote else _("The database could not run it."))
        result = replace(outcome.result, lineage=replace(outcome.result.lineage, quotes=True))
        self.latest = replace(outcome, result=result)
        return result, outcome.headline

    def keep(self, title: str, notices: tuple[Notice, ...]) -> None:
        step = self.latest
        if not (step and step.result and step.state):
            raise RuntimeError("Nothing has been run.")
        self.steps.append(
            replace(
                _noting_new(step, notices),
                steps=(
                    InvestigationStep(step.result.name, title or step.message, step.sql, step.message if title else ""),
                ),
            )
        )
        unsaved = (*self.current.unsaved, (step.result, step.ipc))
        self.current, self.has_looked = replace(self.current, state=step.state, unsaved=unsaved), True
        if self.workspace.lease:
            self.workspace.lease.report([each.steps[0].title for each in self.steps])

    def read(self, name: str, limit: int) -> tuple[ResultInfo, list[list[Any]]] | None:
        results = self.current.results
        if name not in results or sql.is_withheld(results[name].lineage, self.workspace.policy):
            return None
        return results[name], json_rows(read_ipc(results.ipc(name), limit))

    # What the analyst asked. After a question back, the model says whether their message is its reply.

    @property
    def _replied_to(self) -> Pending | None:
        declared = self.loop.reply.base
        is_reply = self.loop.situation.cues.is_reply if declared is not Base.NEW else self._is_choice
        return self.workspace.asked if is_reply or declared is Base.REPLY else None

    @property
    def _is_choice(self) -> bool:
        return self.workspace.asked is not None and any(
            each.label == self.text for each in self.workspace.asked.choices
        )

    @property
    def _question(self) -> str:
        """A choice is in the model's words, so it is kept out of what is shown as the analyst's."""
        asked = self._replied_to
        return self.text if asked is None else asked.question if self._is_choice else f"{asked.question}\n{self.text}"

    def _proposal(self, text: str) -> Proposal:
        return Proposal(text, Planner.MODEL, self._question)

    def _with_reply_noted(self, outcome: Outcome) -> Outcome:
        """So that the model need not ask the same again."""
        asked = self._replied_to
        if asked is None or outcome.state is None:
            return outcome
        held = outcome.state.memory.definitions
        note = Rule("clarified", RuleKind.NOTE, f'On "{asked.question}" the analyst explained: {self.text}')
        aged = [rule for rule in held if rule.name == note.name][: 1 - REPLIES_KEPT]
        definitions = (*(rule for rule in held if rule not in aged), note)
        return replace(outcome, state=outcome.state.remembering(definitions=definitions))

    # Endings.

    def _answered(self, ending: Answered) -> Outcome:
        outcome = self.steps[-1] if ending.by_last_step else self.latest
        assert outcome
        if outcome.result is None:  # A doubt for the analyst. It is settled in a session without the steps.
            pending = outcome.state and outcome.state.memory.pending
            return replace(outcome, state=self.workspace.state.remembering(pending=pending))
        if self.steps:
            if not ending.by_last_step:
                self.keep("", ())
            outcome = self._investigation()
        drifts = (ContextAction(each.code, each.message) for each in ending.notices if each.code in DRIFT_NOTICES)
        has_own_words = bool(ending.prose or ending.notices)
        return replace(
            _noting_new(outcome, ending.notices),
            actions=tuple(drifts),
            headline=ending.prose or outcome.headline,
            lineage=replace(outcome.lineage, quotes=outcome.lineage.quotes or has_own_words),
        )

    def _investigation(self) -> Outcome:
        """All the steps as one turn. A filter that only some have is half of a comparison, and is not carried."""
        last, state = self.steps[-1], self.current.state
        memories = [step.state.memory for step in self.steps if step.state]
        carried = tuple(each for each in state.memory.carried if all(each in memory.carried for memory in memories))
        dropped = drift.columns_of(set(state.memory.carried) - set(carried), self.workspace.dictionary.dialect)
        # One step that uses a named result is enough.
        earlier = (notice for step in self.steps[:-1] for notice in step.notices if notice.code != "result_not_used")
        told = (*earlier, *last.notices)
        return replace(
            last,
            state=state.remembering(carried=carried, dropped=tuple(sorted(dropped)), thread=memories[0].thread),
            steps=tuple(each for step in self.steps for each in step.steps),
            step_results=self.current.unsaved[len(self.workspace.unsaved) : -1],
            notices=tuple(dict.fromkeys(told)),
            analysis=next((step.analysis for step in reversed(self.steps) if step.analysis), None),
            lineage=replace(last.lineage, quotes=True),
        )

    def _asked_back(self, ending: AskedBack) -> Outcome:
        unsure = _("The model is not sure what this question means, so nothing was run. Say more, or run its guess.")
        offered = (Choice(f"choice {at}", label) for at, label in enumerate(ending.choices, 1))
        choices = (Choice("confirm", _("Run its guess")),) if ending.guess else tuple(offered)
        pending = Pending(PendingKind.MODEL_QUESTION, ending.question or unsure, self._question, choices, ending.guess)
        return replace(ask_back(self.workspace, pending), sql=ending.guess)

    def _proposed(self, ending: Proposed) -> Outcome:
        question = self._question if ending.resumes else ""
        if rule := ending.definition:
            message = _("For this session, should “%(term)s” mean %(meaning)s?") % {
                "term": rule.name,
                "meaning": rule.sql,
            }
            choices = (Choice("confirm", _("Yes"), rule), Choice("cancel", _("No")))
            return ask_back(
                self.workspace, Pending(PendingKind.DEFINE_TERM, message, question, choices, term=rule.name)
            )
        lifted = [lock for lock in self.workspace.memory.locks if lock.condition in ending.lifts]
        asked = [_("Lift the lock %(lock)s?") % {"lock": lock} for lock in lifted]
        asked += [
            _("Lock this session to %(reading)s?") % {"reading": self.workspace.in_words([each], exactly=True)}
            for each in ending.locks
        ]
        pending = Pending(
            PendingKind.CONFIRM_LOCK,
            " ".join(asked),
            question,
            (Choice("confirm", _("Yes")), Choice("cancel", _("No"))),
            lock_ids=tuple(lock.id for lock in lifted),
            conditions=ending.locks,
        )
        return ask_back(self.workspace, pending)

    def _stopped(self, ending: Stopped) -> Outcome:
        fault = ending.fault
        if isinstance(fault, Refusal | EngineError):
            return answers.fault_outcome(self.workspace, self._proposal(ending.sql), ending.query, fault)
        return Outcome(Turn.Status.FAILED, fault.message, fault=None if fault.code == NO_ANSWER else fault.code)


def _noting_new(outcome: Outcome, notices: tuple[Notice, ...]) -> Outcome:
    """Some of what the model was challenged on is told of any answer."""
    told = {notice.code for notice in outcome.notices}
    return outcome.noting(*(notice for notice in notices if notice.code not in told))


def _situation(workspace: Workspace, question: str) -> Situation:
    session, tenant = workspace.session, workspace.member.tenant
    cues = Cues(
        is_fresh=words.has("fresh", question),
        continues=words.has("continues", question),
        drops_filters=words.has("drops", question),
        is_reply=_reads_like_a_reply(workspace, question),
        named=names.results_meant(question, workspace.state, workspace.results),
        pointers=tuple(found.span() for found in words.find_all("refers", question)),
    )
    return Situation(
        question=question,
        dictionary=workspace.dictionary,
        source=session.source,
        knowledge_version=session.knowledge_version,
        as_of=session.local_as_of,
        budget=session.budget,
        state=workspace.state,
        results=workspace.results,
        find_values=workspace.find_values,
        cues=cues,
        locks=workspace.locks,
        carried=_carried(workspace, question),
        asked=None if cues.is_fresh else workspace.asked,
        summary=summary_text(workspace.state.summary),
        findings=workspace.findings,
        with_values=tenant.send_values_to_model,
    )


def _reads_like_a_reply(workspace: Workspace, text: str) -> bool:
    """It repeats words of the question back, or is short and no question by itself."""
    asked = workspace.asked
    if asked is None or words.has("fresh", text):
        return False
    if set(keywords(text)) <= set(keywords(" ".join([asked.message, *(each.label for each in asked.choices)]))):
        return True
    if len(text) > MAX_SHORT_REPLY_CHARACTERS or text.rstrip()[-1] in "?？":
        return False
    return not isinstance(builtin.plan(text, workspace.remembering(focus=None).context), Planned)


def _carried(workspace: Workspace, question: str) -> tuple[Condition, ...]:
    """A bare scope after an answer, such as "only nights", joins the carried filters before the model is asked."""
    carried = workspace.memory.carried
    scope = builtin.read_scope(question, workspace.context) if words.has("only", question) else None
    if isinstance(scope, ScopeReading) and not scope.needs_confirmation:
        return drift.replacing(carried, scope.conditions, workspace.dictionary.dialect)
    return carried
