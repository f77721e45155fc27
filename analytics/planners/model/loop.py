"""Asks the model, does what each reply asks for, and tells it what came of that, until the turn can end."""

import json
import time
from collections.abc import Iterable
from dataclasses import replace
from typing import Final

from django.conf import settings
from django.utils.translation import gettext as _

from analytics import sql
from analytics.engines import EngineError
from analytics.llm.client import Model
from analytics.planners.model import figures, history
from analytics.planners.model.briefing import Base, Note, Situation, brief, searched
from analytics.planners.model.challenges import Challenge, Review
from analytics.planners.model.prompt import TIERS, Prompter
from analytics.planners.model.replies import ModelReply, read_reply
from analytics.planners.model.workbench import Answered, AskedBack, Ending, Proposed, Stopped, Workbench
from analytics.sql.interface import CheckedQuery, Refusal
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.language.tokens import clip
from portal.errors import PortalError
from sessions_store.messages import ContextAction, Notice
from sessions_store.results import ResultInfo

MAX_CALLS = 14
MAX_BUDGETS = 10  # A turn's tokens, in prompt budgets.
MAX_TIME_LIMITS = 4  # A turn's time, in limits of one call.
MAX_REPAIRS = 2
MIN_CONFIDENCE = 0.5
ROWS_SHOWN = 20
ROWS_CHECKED = 1000
MOST_CITED = 20
TITLE_CHARACTERS = 80
SMALLEST_BUDGET = min(TIERS)
SHORTEST_CUT_TOKENS = 2000  # No server's context is smaller, so a lower count is not mended by a shorter prompt.
BEYOND_REPAIR = ("ambiguous_lock", "bad_lock", "masked")  # Only the analyst or an admin can settle these.
NO_ANSWER: Final = "model_no_answer"


class Loop:
    """One question's calls. A method that acts on a reply gives None when the model is to be asked again."""

    def __init__(self, situation: Situation, model: Model, bench: Workbench, prompter: Prompter) -> None:
        self.situation, self.model, self.bench, self.prompter = situation, model, bench, prompter
        self.briefing = prompter.revise(brief(situation))
        self.prompt = ""  # The latest.
        self.reply = ModelReply()
        self.sent_back: list[ContextAction] = []
        self.steps: list[str] = []
        self.notices: list[Notice] = []
        self._repairs = 0
        self._raised: set[str] = set()  # Each kind of doubt goes back to the model once.
        self._verdicts: dict[str, str] = {}  # Of analyses, by result.
        self._tried: set[str] = set()
        self._deadline = time.monotonic() + MAX_TIME_LIMITS * settings.PORTAL_MODEL_TIMEOUT_SECONDS

    def run(self) -> Ending:
        try:
            while (ending := self._act(self.ask())) is None:
                pass
        except PortalError as error:
            ending = Stopped(error)
        if isinstance(ending, Stopped) and self.steps and ending.fault.code != "cancelled":
            message = _("The investigation stopped early, and its steps are kept. %(reason)s")
            return Answered((Notice("unfinished", message % {"reason": ending.fault.message}),), by_last_step=True)
        return ending

    def ask(self) -> ModelReply:
        used = self.model.usage
        is_spent = used.prompt_tokens + used.completion_tokens >= MAX_BUDGETS * self.situation.budget
        is_last = used.model_calls + 1 >= MAX_CALLS or is_spent or time.monotonic() >= self._deadline
        self.briefing = replace(self.briefing, is_last_call=is_last)
        prompt = self.prompter.prompt(self.briefing)
        self.prompt = str(prompt)
        completion = self.model.complete(prompt)
        if completion.prompt_was_cut and self._shortened(self.model.usage.prompt_tokens - used.prompt_tokens):
            return self.ask()
        self.reply = read_reply(completion.text)
        return self.reply

    def _shortened(self, tokens_read: int) -> bool:
        """A server that cuts a prompt loses the instructions and the tables, so the reply is not worth having."""
        situation = self.briefing.situation
        if situation.budget > SMALLEST_BUDGET and tokens_read >= SHORTEST_CUT_TOKENS:
            self.briefing = replace(self.briefing, situation=replace(situation, budget=SMALLEST_BUDGET))
            return True
        message = _("The model's server seems to have read only part of the prompt. An admin can enlarge its context.")
        self.notices = [Notice("prompt_cut", message)]
        return False

    def _act(self, reply: ModelReply) -> Ending | None:
        if reply.clarify:
            return AskedBack(reply.clarify, reply.choices)
        if reply.lock or reply.lift or (reply.define and not reply.sql):
            return self._propose(reply)
        if reply.sql:
            is_unsure = reply.confidence is not None and reply.confidence < MIN_CONFIDENCE
            return AskedBack(guess=reply.sql) if is_unsure else self._answer_with_query(reply)
        if reply.look or reply.step or reply.search or reply.analysis:
            return self._explore(reply)
        if reply.answer:
            return self._answer_in_prose(reply.answer)
        return self._repair("", PortalError(NO_ANSWER, _("The model's reply held no SQL.")), "It held no SQL.")

    # Answers.

    def _answer_with_query(self, reply: ModelReply) -> Ending | None:
        query = None
        try:
            query = self.bench.check(reply.sql)
            review = Review(query, self.briefing, self.bench)
            doubts = [] if query.contradicted_locks else [*review.of_joins(), *review.of_literals()]
            doubts += [*review.of_filters(reply.base, reply.drops), *review.of_definitions()]
            unused = list(review.of_names())
            if self._challenge("results", reply.sql, [*unused, *review.of_results_read()]):
                return None
            if unused:
                return _ask_about_names(unused, reply.sql)
            if not query.contradicted_locks and self._challenge("query", reply.sql, doubts):
                return None
            rules = tuple(rule.name for rule in review.rules_followed)
            result = self.bench.run(query, follows=self._follows(reply), rules=rules)
            if result is None:
                return Answered()
            emptied = [] if query.contradicted_locks else list(review.of_result(result))
            if self._challenge("result", reply.sql, emptied):
                return None
            return Answered((*_notices([*doubts, *emptied]), *self._assumption(reply, result)))
        except (Refusal, EngineError) as fault:
            is_repairable = fault.repairable if isinstance(fault, EngineError) else fault.code not in BEYOND_REPAIR
            if not is_repairable:
                return Stopped(fault, reply.sql, query)
            return self._repair(reply.sql, fault, self._told(fault), query)

    def _follows(self, reply: ModelReply) -> bool:
        declared = reply.base if reply.base in (Base.NEW, Base.FOLLOW_UP) else None
        is_follow_up = (declared or self.briefing.base) is Base.FOLLOW_UP or bool(reply.drops and not declared)
        return is_follow_up and self.situation.state.memory.focus is not None

    def _assumption(self, reply: ModelReply, result: ResultInfo) -> tuple[Notice, ...]:
        text = reply.assumes and self._checked(reply.assumes, [result], f"{result.sql} {self.prompt}")
        return (Notice("assumed", _("Assumed: %(text)s") % {"text": text}),) if text else ()

    def _answer_in_prose(self, text: str) -> Ending | None:
        names = list(dict.fromkeys([*self.steps, *figures.CITATION.findall(text)[:MOST_CITED]]))
        read = {name: found for name in names if (found := self.bench.read(name, ROWS_CHECKED))}
        if not read:
            told = "An answer must cite results. Reply with sql, or take a step first."
            return self._repair("", PortalError(NO_ANSWER, _("The model's reply held no SQL.")), told)
        cited = self.bench.check(f"SELECT 1 FROM {', '.join(read)}")
        review = Review(cited, self.briefing, self.bench)
        unused = list(review.of_names())
        if self._challenge("results", text, [*unused, *review.of_results_read()]):
            return None
        if unused:
            return _ask_about_names(unused)
        evidence = {name: self._evidence(result, rows) for name, (result, rows) in read.items()}
        checked = figures.check_prose(text, evidence, self.situation.question, self.situation.as_of)
        notice = Notice(
            "figures_left_out", _("Part of the model's answer is left out, as the results do not bear it out.")
        )
        told = f"The cited results do not give: {', '.join(checked.faults)}. Compute them in a step, or leave them out."
        doubts = [Challenge(told, notice)] if checked.faults else []
        if self._challenge("prose", text, doubts):
            return None
        if not self.steps:  # An answer has a result, so the last one cited is shown again.
            self.bench.run(self.bench.check(f"SELECT * FROM {list(read)[-1]}"), follows=True, rules=())
        return Answered(_notices(doubts), checked.text, by_last_step=bool(self.steps))

    def _checked(self, text: str, results: Iterable[ResultInfo], given: str) -> str:
        evidence = {result.name: self._evidence(result, result.sample) for result in results}
        return figures.check_prose(text, evidence, given, self.situation.as_of).text

    def _evidence(self, result: ResultInfo, rows: Iterable[Iterable[object]]) -> figures.Evidence:
        tests = [each.sql for each in (*result.filters, *result.lineage.locks)]
        conditions = " ".join(
            [*tests, self._verdicts.get(result.name, ""), *(column.name.replace("_", " ") for column in result.columns)]
        )
        return figures.Evidence(list(map(list, rows)), result.row_count, conditions, result.sql)

    # Looking before it answers.

    def _explore(self, reply: ModelReply) -> Ending | None:
        request = (
            f"step {reply.step}"
            if reply.step
            else reply.look or reply.search or json.dumps(reply.analysis, ensure_ascii=False)
        )
        if self.briefing.is_last_call or request in self._tried:
            message = _("The model kept looking at the data, and came to no answer. Ask a narrower question.")
            return self._repair(request, PortalError(NO_ANSWER, message), "You have had this already.")
        self._tried.add(request)
        try:
            self._add(self._outcome_of(reply))
        except (Refusal, EngineError) as fault:
            if isinstance(fault, EngineError) and fault.code == "cancelled":
                raise
            self._add(_fault_note(request, self._told(fault)))
        # A model that may not see the verdict has nothing to add to it.
        return Answered(by_last_step=True) if self._verdicts and not self.situation.with_values else None

    def _outcome_of(self, reply: ModelReply) -> Note:
        if reply.step:
            return self._step(reply)
        if reply.look:
            query = self.bench.check(reply.look)
            warnings = list(Review(query, self.briefing, self.bench).of_joins())
            return self._shown(f"You looked at: {reply.look}", self.bench.look(query), warnings)
        if reply.analysis:
            return self._analysis(reply)
        self.briefing, found = searched(self.briefing, reply.search)
        return Note((f"You searched for: {reply.search}\n{found}", clip(f"You searched for: {reply.search}", 120)))

    def _step(self, reply: ModelReply) -> Note:
        query = self.bench.check(reply.step)
        review = Review(query, self.briefing, self.bench)
        doubts = [*review.of_joins(), *review.of_literals(), *review.of_results_read()]
        told = " ".join(doubt.told for doubt in doubts if doubt.told)
        if told and told not in self._raised:
            self._raised.add(told)
            self._tried.discard(f"step {reply.step}")
            return _fault_note(reply.step, told)
        rules = tuple(rule.name for rule in sql.followed_rules(query, self.briefing.recall.rules))
        result = self.bench.run(query, follows=self._follows(reply), rules=rules)
        if result is None:
            return _fault_note(reply.step, "It was not run, as it goes against a lock or needs the analyst's decision.")
        self._keep(reply.title, result, _notices(doubts))
        return self._shown(f"Step: {reply.step}", result)

    def _analysis(self, reply: ModelReply) -> Note:
        result, verdict = self.bench.analyse(reply.analysis, follows=self._follows(reply))
        self._verdicts[result.name] = verdict
        self._keep(reply.title, result, ())
        return self._shown(f"Analysis ({reply.analysis['kind']}): {verdict}", result)

    def _keep(self, title: str, result: ResultInfo, notices: tuple[Notice, ...]) -> None:
        title = self._checked(title, [result], f"{self.situation.question} {result.sql}")
        self.bench.keep(clip(" ".join(title.split()), TITLE_CHARACTERS), notices)
        self.steps.append(result.name)

    def _shown(self, request: str, result: ResultInfo, warnings: Iterable[Challenge] = ()) -> Note:
        warned = "".join(f"\n{warning.told}" for warning in warnings)
        counts = (ROWS_SHOWN, ROWS_SHOWN // 4, 0) if self.situation.with_values else (0,)
        forms = (f"{request}\n{history.describe(result, rows)}{warned}" for rows in counts)
        return Note((*forms, f"{clip(request, 120)} => {result.name}, {history.size(result)}"))

    # Proposals.

    def _propose(self, reply: ModelReply) -> Ending | None:
        try:
            if reply.define:
                return Proposed(definition=self._definition(reply.define), resumes=reply.resume)
            scope = self.bench.check("SELECT 1").scope
            locks = (sql.check_condition(reply.lock, scope),) if reply.lock else ()
            return Proposed(locks, tuple(map(self._lock_called, reply.lift)), resumes=reply.resume)
        except Refusal as fault:
            return self._repair("", fault, fault.message)

    def _lock_called(self, name: str) -> Condition:
        for number, lock in enumerate(self.situation.locks, 1):
            if name in (str(number), lock.sql):
                return lock
        raise Refusal("bad_condition", _("This session has no such lock."))

    def _definition(self, fields: dict[str, str]) -> Rule:
        term = " ".join(fields.get("term", "").split())[:TITLE_CHARACTERS]
        if not term:
            raise Refusal("bad_rule", _("A definition needs a term."))
        rule = Rule(term, RuleKind.METRIC, "", (term,), fields.get("table", ""), fields.get("sql", ""))
        try:
            sql.check_rule(rule, self.situation.dictionary)
        except Refusal:
            rule = replace(rule, kind=RuleKind.CONDITION)
            sql.check_rule(rule, self.situation.dictionary)
        return rule

    # Sending a reply back.

    def _challenge(self, kind: str, written: str, doubts: list[Challenge]) -> bool:
        raised = [doubt for doubt in doubts if doubt.told]
        if not raised or kind in self._raised or self.briefing.is_last_call:
            return False
        self._raised.add(kind)
        logged = " ".join(doubt.notice.message for doubt in raised)
        self._send_back(written, "\n".join(doubt.told for doubt in raised), logged)
        return True

    def _repair(self, written: str, fault: PortalError, told: str, query: CheckedQuery | None = None) -> Stopped | None:
        if self._repairs == MAX_REPAIRS or self.briefing.is_last_call:
            return Stopped(fault, self.reply.sql, query)
        self._repairs += 1
        self._send_back(
            written, told, _("The database could not run it.") if isinstance(fault, EngineError) else fault.message
        )
        return None

    def _send_back(self, written: str, told: str, logged: str) -> None:
        self.sent_back.append(ContextAction("repair", _("Sent back to the model: %(fault)s") % {"fault": logged}))
        self._add(_fault_note(written, told))

    def _told(self, fault: Refusal | EngineError) -> str:
        hides_text = isinstance(fault, EngineError) and not self.situation.with_values  # It can quote a value.
        return "The database could not run it. Check types and casts." if hides_text else fault.message

    def _add(self, note: Note) -> None:
        self.briefing = replace(self.briefing, work=(*self.briefing.work, note))


def _ask_about_names(unused: list[Challenge], guess: str = "") -> AskedBack:
    question = _("Say how that result fits the question.")
    return AskedBack(" ".join([*(doubt.notice.message for doubt in unused), question]), guess=guess)


def _fault_note(written: str, told: str) -> Note:
    forms = (f"{written}\nFault: {clip(told, 900)}", f"{clip(written, 200)}\nFault: {clip(told, 400)}")
    return Note(tuple(form.lstrip() for form in forms), is_fault=True)


def _notices(doubts: Iterable[Challenge]) -> tuple[Notice, ...]:
    return tuple(doubt.notice for doubt in doubts)
