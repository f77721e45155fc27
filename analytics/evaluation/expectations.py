"""What each turn's answer is held against. All of it is worked out first, so a bad chain costs no tokens."""

from dataclasses import dataclass, replace
from datetime import datetime

from analytics import sql
from analytics.conversation.workspace import Workspace
from analytics.engines.rows import json_rows, read_ipc
from analytics.evaluation.chains import Chain, ChainTurn, Rows, Suite
from knowledge.conflicts import DEFINING_KINDS, conflicting_rules
from knowledge.dictionary import Condition, Dictionary, Rule
from knowledge.terms import lexicon
from portal.errors import PortalError
from sessions_store.models import Session
from sessions_store.results import RESULT_PREFIX

MAX_ROWS = 10_000


@dataclass(frozen=True)
class Expectation:
    rows: Rows | None  # None for a turn that is not scored.
    rules: tuple[Rule, ...]
    constraints: tuple[Condition, ...]


def as_of_for(stated: datetime | None, session: Session) -> datetime:
    zone, moment = session.local_as_of.tzinfo, stated or session.as_of
    return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def expectations_of(chain: Chain, suite: Suite, workspace: Workspace) -> list[Expectation]:
    """`workspace` has no locks or results, so a reference query rests on nothing that is being tested."""
    scope = replace(workspace.scope, as_of=as_of_for(chain.as_of, workspace.session))
    expectations = []
    for number, step in enumerate(chain.turns, 1):
        try:
            expectations.append(_expectation(step, workspace, scope))
        except PortalError as fault:
            raise PortalError("bad_chains", f"{suite.place_of(chain)}, turn {number}: {fault.message}") from fault
    return expectations


def _expectation(step: ChainTurn, workspace: Workspace, scope: sql.Scope) -> Expectation:
    for condition in step.padlock or ():
        if RESULT_PREFIX not in condition.sql:
            sql.check_condition(condition, scope)
    constraints = tuple(sql.check_condition(condition, scope) for condition in step.constraints)
    return Expectation(_rows(step, workspace, scope), _rules(step, scope.dictionary), constraints)


def _rows(step: ChainTurn, workspace: Workspace, scope: sql.Scope) -> Rows | None:
    if step.rows is not None or step.sql is None:
        return step.rows
    output = workspace.run(sql.check(step.sql, scope))
    if output.row_count > MAX_ROWS or not output.complete:
        raise PortalError("bad_chains", f"Its sql gives too much to compare. The limit is {MAX_ROWS:,} rows.")
    return json_rows(read_ipc(output.ipc))


def _rules(step: ChainTurn, dictionary: Dictionary) -> tuple[Rule, ...]:
    names = _rules_named(step, dictionary) if step.rules is None else step.rules
    if unknown := [name for name in names if not dictionary.rule(name)]:
        raise PortalError("bad_chains", f"The source has no rule called {unknown[0]!r}.")
    return tuple(rule for rule in map(dictionary.rule, names) if rule and rule.kind in DEFINING_KINDS)


def _rules_named(step: ChainTurn, dictionary: Dictionary) -> tuple[str, ...]:
    """Where one word names several rules, none of them can be required."""
    if step.typed:
        return ()
    disputed = {rule.name for conflict in conflicting_rules(step.question, dictionary) for rule in conflict.rules}
    named = (name for mention in lexicon(dictionary).mentions(step.question) for name in mention.rules)
    return tuple(name for name in dict.fromkeys(named) if name not in disputed)
