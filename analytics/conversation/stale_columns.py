"""A column that records a rule's verdict can disagree with the rule, once a threshold has changed."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from threading import Lock

import sqlglot
from cachetools import LRUCache
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.conversation.outcome import Outcome, ask_back
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.engines.rows import json_rows, read_ipc
from analytics.sql.interface import CheckedQuery
from knowledge.dictionary import ColumnCard, Condition, Dictionary, Rule, RuleKind, TableCard
from knowledge.policy import ColumnRef
from portal.catalog.models import DataSource
from sessions_store.memory import Choice, Pending, PendingKind
from sessions_store.messages import ContextAction

MAX_VERDICTS = 12
_agreement: LRUCache[tuple, bool] = LRUCache(1024)
_agreement_lock = Lock()


@dataclass(frozen=True)
class VerdictColumn:
    table: TableCard
    column: ColumnCard
    rules: dict[str, Rule]  # By the value that records each.

    @property
    def key(self) -> str:
        return f"{self.table.name}.{self.column.name}"

    def recomputed(self, dialect: str) -> exp.Expr:
        stored, case = exp.column(self.column.name, quoted=True), exp.Case()
        for value, rule in self.rules.items():
            case = case.when(sqlglot.condition(rule.sql, dialect=dialect), exp.Literal.string(value))
        # A row that no longer meets its rule takes the one value that has no rule, if there is just one.
        others = [value for value in self.column.values if value not in self.rules]
        fallback = exp.Literal.string(others[0]) if len(others) == 1 else exp.null()
        return case.when(stored.isin(*self.rules), fallback).else_(stored)


def ask_if_they_differ(workspace: Workspace, question: str, query: CheckedQuery) -> Outcome | None:
    for verdict in _verdict_columns(workspace.dictionary):
        is_read = ColumnRef(verdict.table.name, verdict.column.name) in query.lineage.columns
        if is_read and verdict.key not in workspace.memory.recomputed and _names(query.sql, verdict, workspace):
            if _agrees_throughout(workspace, verdict):
                continue
            counts = sql.check(_counting_sql(verdict, query.filters, workspace), workspace.scope)
            rows = json_rows(read_ipc(workspace.run(counts).ipc))
            if _differ(rows):
                return replace(_ask(workspace, question, query, verdict, rows), lineage=counts.lineage)
    return None


def _agrees_throughout(workspace: Workspace, verdict: VerdictColumn) -> bool:
    """In every row that the member sees. Imported rows and pinned rules never change, so that is found out once."""
    if workspace.session.source.mode == DataSource.Mode.LIVE:
        return False
    try:
        counts = sql.check(_counting_sql(verdict, (), workspace), replace(workspace.scope, locks=()))
        if counts.reads_clock or counts.rows_withheld:
            return False
        key = (workspace.session.data_version_id, workspace.session.time_zone, counts.runnable, counts.views)
        with _agreement_lock:
            agrees = _agreement.get(key)
        if agrees is None:
            agrees = not _differ(json_rows(read_ipc(workspace.run(counts).ipc)))
            with _agreement_lock:
                _agreement[key] = agrees
    except (sql.Refusal, EngineError) as fault:  # The question's own rows may still be counted.
        if fault.code == "cancelled":
            raise
        return False
    return agrees


def _differ(counts: list[list]) -> bool:
    return any(stored != computed for stored, computed, _count in counts)


def as_chosen(workspace: Workspace, text: str) -> str:
    """The query, reading recomputed values wherever the analyst has chosen those."""
    if not any(workspace.memory.recomputed.values()):
        return text
    dialect = workspace.dictionary.dialect
    for verdict in _verdict_columns(workspace.dictionary):
        if workspace.memory.recomputed.get(verdict.key) and _names(text, verdict, workspace):
            tree = sqlglot.parse_one(text, dialect=dialect)
            for table in list(tree.find_all(exp.Table)):
                if table.name.casefold() == verdict.table.name.casefold():
                    table.replace(_recomputed_table(verdict, dialect).subquery(table.alias_or_name))
            text = tree.sql(dialect)
    return text


@lru_cache(maxsize=256)
def _verdict_columns(dictionary: Dictionary) -> tuple[VerdictColumn, ...]:
    found: dict[tuple[str, str], dict[str, Rule]] = defaultdict(dict)
    for rule in dictionary.rules:
        table = dictionary.table(rule.table)
        if rule.kind is RuleKind.CONDITION and table and (place := _recorded_in(rule, table)):
            found[table.name, place[0]][place[1]] = rule
    cards = ((dictionary.table(table), column, rules) for (table, column), rules in found.items())
    return tuple(
        VerdictColumn(table, card, rules) for table, column, rules in cards if table and (card := table.column(column))
    )


def _recorded_in(rule: Rule, table: TableCard) -> tuple[str, str] | None:
    """As the rule declares, or else a value of a small column that has the rule's own name."""
    if rule.stored_as:
        return rule.stored_as.column, rule.stored_as.value
    names = {name.casefold() for name in (rule.name, *rule.synonyms)}
    for column in table.columns:
        if column.values_complete and len(column.values) <= MAX_VERDICTS and column.name not in rule.sql:
            for value in column.values:
                if value.casefold() in names:
                    return column.name, value
    return None


def _names(text: str, verdict: VerdictColumn, workspace: Workspace) -> bool:
    try:
        tree = sqlglot.parse_one(text, dialect=workspace.dictionary.dialect)
    except (sqlglot.errors.SqlglotError, RecursionError):  # The guard will say what is wrong with it.
        return False
    return any(column.name.casefold() == verdict.column.name.casefold() for column in tree.find_all(exp.Column))


def _recomputed_table(verdict: VerdictColumn, dialect: str) -> exp.Select:
    columns = [
        exp.alias_(verdict.recomputed(dialect), card.name, quoted=True)
        if card is verdict.column
        else exp.column(card.name, quoted=True)
        for card in verdict.table.columns
    ]
    return exp.select(*columns).from_(exp.table_(verdict.table.name, quoted=True))


def _counting_sql(verdict: VerdictColumn, within: Iterable[Condition], workspace: Workspace) -> str:
    dialect = workspace.dictionary.dialect
    filters = [each.sql for each in within if each.table == verdict.table.name and verdict.column.name not in each.sql]
    stored, computed = exp.column(verdict.column.name, quoted=True), verdict.recomputed(dialect)
    counting = exp.select(stored, computed, "COUNT(*)").from_(exp.table_(verdict.table.name, quoted=True))
    return counting.where(*filters, dialect=dialect).group_by("1", "2").sql(dialect)


def _ask(workspace: Workspace, question: str, query: CheckedQuery, verdict: VerdictColumn, rows: list[list]) -> Outcome:
    def totals(side: int) -> str:
        return ", ".join(f"{value} {sum(row[2] for row in rows if row[side] == value):,}" for value in verdict.rules)

    conflict = _("The stored values of %(column)s disagree with today's rules.") % {"column": verdict.column.name}
    counts = _("Stored: %(stored)s. By the rules: %(computed)s. Which should this session use?")
    pending = Pending(
        PendingKind.CHOOSE_COLUMN,
        f"{conflict} {counts % {'stored': totals(0), 'computed': totals(1)}}",
        question=question,
        choices=(Choice("stored", _("Use the stored values")), Choice("computed", _("Use the rules"))),
        sql=query.sql,
        term=verdict.key,
    )
    return replace(ask_back(workspace, pending), actions=(ContextAction("rule_conflict", conflict),))
