"""Signs that a model's query is wrong. It is challenged once; if it insists, the analyst is told or asked.

A challenge costs a call and can talk a model out of a right answer, so each rests on the cards or on the data.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.engines import EngineError
from analytics.planners.model import schema
from analytics.planners.model.briefing import Base, Briefing, is_named
from analytics.planners.model.workbench import Workbench
from analytics.sql.conditions import other_tables
from analytics.sql.frames import field_of
from analytics.sql.guard import group_aggregates
from analytics.sql.interface import CheckedQuery, Refusal
from analytics.sql.syntax import own_columns, parse_expression, quoted, render
from knowledge.conflicts import DEFINING_KINDS
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.policy import ColumnRef
from knowledge.values import MAX_PHRASE_CHARACTERS, Closeness
from sessions_store.messages import Notice
from sessions_store.results import ResultInfo

MAX_PROBES = 4  # Queries for any one check.
NEAR_VALUES = 5


@dataclass(frozen=True)
class Challenge:
    told: str  # To the model. Empty if it meant this, and only the analyst needs to know.
    notice: Notice


def definition_differs(rule: Rule) -> Challenge:
    message = _("This answer does not compute %(rule)s as it is defined: %(sql)s.")
    return Challenge(
        f"The question names {rule.name}, which must be computed exactly as: {rule.sql}",
        Notice("definition_differs", message % {"rule": rule.name, "sql": rule.sql}),
    )


class Review:
    """One query, held against the session and the source."""

    def __init__(self, query: CheckedQuery, briefing: Briefing, bench: Workbench) -> None:
        self.query, self.briefing, self.bench = query, briefing, bench
        self.situation = briefing.situation
        self.dialect = self.situation.dictionary.dialect

    @cached_property
    def rules_followed(self) -> tuple[Rule, ...]:
        recalled = self.briefing.recall
        written = sql.followed_rules(self.query, dict.fromkeys((*recalled.rules, *recalled.named_rules)))
        return (*written, *(rule for rule in self._rules_named if rule not in written and self._gives_the_same(rule)))

    def of_filters(self, declared: Base, drops: Sequence[str]) -> Iterator[Challenge]:
        """`declared` and `drops` are what the model said of its query."""
        base, cues = self.briefing.base, self.situation.cues
        if base is Base.NEW:
            yield from self._kept_filters() if declared is not Base.FOLLOW_UP else ()
        elif Base.FOLLOW_UP in (base, declared) or drops:
            lost = sql.dropped_filters(self.situation.carried, self.query)
            is_meant = declared is Base.NEW or (cues.drops_filters and declared is Base.UNSTATED)
            unmeant = [each for each in lost if not is_meant and not self._is_declared(each, drops)]
            told = f"The query drops the carried filter {_listed(unmeant)}. Keep it, or list its column in drops."
            message = _("This answer no longer applies: %(filters)s.") % {"filters": _listed(lost)}
            yield from [Challenge(told if unmeant else "", Notice("filter_dropped", message))] if lost else ()

    def of_definitions(self) -> Iterator[Challenge]:
        for rule in self._rules_named:
            if rule not in self.rules_followed and not (self._is_only_a_word(rule) or self._follows_a_kind_of(rule)):
                yield definition_differs(rule)

    def of_names(self) -> Iterator[Challenge]:
        if unused := self.bench.names_passed_over(self.query):
            named = self.situation.cues.named
            meant = ", ".join(f'"{name}" is {named[name]}' if name in named else name for name in unused)
            message = _("This answer does not use %(names)s.") % {"names": ", ".join(f"“{name}”" for name in unused)}
            told = f"The question names an earlier result, which must be read: {meant}."
            yield Challenge(told, Notice("result_not_used", message))

    def of_results_read(self) -> Iterator[Challenge]:
        for result in self.bench.results_out_of_scope(self.query):
            told = f"{result.name} was made under other locks, so it covers other rows. Query the tables instead."
            yield Challenge(told, Notice("lock_ended", _("An earlier result does not cover the same rows.")))

    def of_joins(self) -> Iterator[Challenge]:
        for found in self.query.multiplied:
            said = sql.describe_multiplied(found)
            yield Challenge(f"{said} Aggregate each table before you join.", Notice("rows_repeated", said))

    def of_literals(self) -> Iterator[Challenge]:
        for column, value, near in self._lacking_values:
            is_asked_for = value.casefold() in self.situation.question.casefold()
            hint = f" It has {', '.join(map(schema.literal, near))}." if near and self.situation.with_values else ""
            told = f"{column.table}.{column.column} has no value {schema.literal(value)}.{hint}"
            message = _("No row has “%(value)s” in %(column)s.") % {"value": value, "column": column.column}
            yield Challenge("" if is_asked_for and not near else told, Notice("value_not_found", message))

    def of_result(self, result: ResultInfo) -> Iterator[Challenge]:
        """An empty result, where a condition that the model chose is met by no row at all."""
        is_empty = result.row_count == 0 or (result.row_count == 1 and not any(result.sample[0]))
        if not is_empty or self._lacking_values or self.query.reads_clock:  # A period is not moved to find rows.
            return
        for condition in [each for each in self.query.filters if not self._is_asked_for(each)][:MAX_PROBES]:
            if self._rows(f"SELECT 1 FROM {quoted(condition.table, self.dialect)} WHERE {condition.sql} LIMIT 1") == ():
                told = f"The result is empty because no row meets {condition.sql}. If that is right, repeat the query."
                message = _("No row meets %(filter)s.") % {"filter": condition.sql}
                yield Challenge(told, Notice("filter_empty", message))
                return

    # Filters.

    def _kept_filters(self) -> Iterator[Challenge]:
        locked = " ".join(lock.sql for lock in self.situation.locks)
        carried = [each for each in self.situation.state.memory.carried if each.sql not in locked]
        if kept := _listed(each for each in self.query.filters if each in carried and not self._is_asked_for(each)):
            yield Challenge(
                f"The topic has changed, but the query keeps the earlier filter {kept}. Remove it, unless asked for.",
                Notice("filter_kept", _("This answer still applies: %(filters)s.") % {"filters": kept}),
            )

    def _is_declared(self, condition: Condition, drops: Sequence[str]) -> bool:
        names = {name.casefold() for name in sql.condition_columns(condition, self.dialect)}
        declared = {drop.rpartition(".")[2].strip('"` ').casefold() for drop in drops}
        return condition.sql in drops or not names.isdisjoint(declared)

    def _is_asked_for(self, condition: Condition) -> bool:
        recalled = self.briefing.recall
        meanings = [*(term.value for term in recalled.terms), *(rule.sql for rule in recalled.named_rules)]
        said = " ".join([self.situation.question, *meanings]).replace(",", "").casefold()
        values = parse_expression(condition.sql, self.dialect).find_all(exp.Literal)
        return all(value.name.replace(",", "").strip("%").casefold() in said for value in values)

    # Values.

    @cached_property
    def _lacking_values(self) -> list[tuple[ColumnRef, str, list[str]]]:
        """Each text that is compared with a column which lacks it, with the values that come near."""
        of_rules = " ".join(rule.sql for rule in self.briefing.recall.rules)
        lacking = []
        for column, value in dict.fromkeys(self._compared_texts() if "'" in self.query.sql else ()):
            table = self.situation.dictionary.table(column.table)
            card = table and table.column(column.column)
            if not card or not card.is_text or card.masked or value in card.values or f"'{value}'" in of_rules:
                continue
            search = self.situation.find_values([value], {column})
            if search.unsearched:
                continue
            found = search[value]
            ignores_case = card.ignores_case or self.dialect != "duckdb"  # A live server's collation may.
            if not any(m.value == value or (ignores_case and m.closeness is Closeness.SAME) for m in found):
                lacking.append((column, value, [match.value for match in found[:NEAR_VALUES]]))
            if len(lacking) == MAX_PROBES:
                break
        return lacking

    def _compared_texts(self) -> Iterator[tuple[ColumnRef, str]]:
        for test in self._tree.find_all(exp.EQ, exp.NEQ, exp.In):
            sides = list(test.iter_expressions())
            origins = [field.origin for field in map(field_of, sides) if field and field.origin]
            texts = (side.name for side in sides if side.is_string and len(side.name) <= MAX_PHRASE_CHARACTERS)
            yield from ((origin, text) for text in texts if any(map(str.isalnum, text)) for origin in origins)

    # Rules. A formula can be written in many ways, so one that looks different is tried on the data.

    @cached_property
    def _rules_named(self) -> list[Rule]:
        return [rule for rule in self.briefing.recall.named_rules if rule.kind in DEFINING_KINDS]

    def _follows_a_kind_of(self, rule: Rule) -> bool:
        """By product, "revenue" may well mean the metric product_revenue, which another table defines."""
        elsewhere = (other for other in self.rules_followed if other.kind is rule.kind and other.table != rule.table)
        return any(is_named(rule, other.name) for other in elsewhere)

    def _is_only_a_word(self, rule: Rule) -> bool:
        """The word "fault" can name the metric fault_count, and also just the rows that have a fault."""
        if rule.kind is not RuleKind.METRIC:
            return False
        columns = self._columns_of(rule)
        aggregates = [each for select in self._tree.find_all(exp.Select) for each in group_aggregates(select)]
        counts_others = all((read := _origins(each)) and read.isdisjoint(columns) for each in aggregates)
        is_count = rule.sql.lstrip().upper().startswith("COUNT")
        return is_count and (not aggregates or (counts_others and not columns.isdisjoint(self.query.tested)))

    def _gives_the_same(self, rule: Rule) -> bool:
        return self._has_equal_column(rule) if rule.kind is RuleKind.METRIC else self._has_equal_test(rule)

    def _has_equal_column(self, rule: Rule) -> bool:
        """The rule is computed beside the query's own columns, over the same groups."""
        if other_tables(rule, self.situation.dictionary):
            return False  # Over one join, its totals could repeat rows.
        for scan in self._scans_of(rule.table)[:MAX_PROBES]:
            select = scan.parent_select
            if select is None or not group_aggregates(select):
                continue
            formula = parse_expression(rule.sql, self.dialect)
            for column in own_columns(formula):
                column.set("table", (scan.args.get("alias") or scan).this.copy())
            probe = select.select(exp.alias_(formula, "as_defined"))
            if select is not self._tree and (ctes := self._tree.args.get("with_")):
                before = [cte.copy() for cte in ctes.expressions if not any(node is select for node in cte.walk())]
                probe.set("with_", exp.With(expressions=before) if before else None)
            *own, defined = list(zip(*self._rows(render(probe, self.dialect)) or (), strict=True)) or [()]
            if any(
                all(map(_is_same_figure, column, defined, [scale] * len(defined)))
                for column in own
                for scale in (1, 100)
            ):
                return True
        return False

    def _has_equal_test(self, rule: Rule) -> bool:
        """Some test of the query picks just the rule's rows, or just the others."""
        columns = self._columns_of(rule)
        tests = self._tree.find_all(exp.Predicate, exp.And, exp.Or)
        own = [test for test in tests if (read := _origins(test)) & columns and {c.table for c in read} == {rule.table}]
        for test in [each.copy() for each in own[:MAX_PROBES]]:
            for column in own_columns(test):
                if (field := field_of(column)) and field.origin:
                    column.replace(exp.column(field.origin.column, quoted=True))
            theirs, ours = (f"CASE WHEN {text} THEN 1 ELSE 0 END" for text in (render(test, self.dialect), rule.sql))
            kinds = self._rows(f"SELECT DISTINCT ABS({theirs} - {ours}) FROM {quoted(rule.table, self.dialect)}")
            if kinds and len(kinds) == 1:
                return True
        return False

    def _columns_of(self, rule: Rule) -> set[ColumnRef]:
        names = sql.condition_columns(Condition(rule.table, rule.sql), self.dialect)
        table = self.situation.dictionary.table(rule.table)
        return {ColumnRef(table.name, card.name) for card in map(table.column, names) if card} if table else set()

    def _scans_of(self, table: str) -> list[exp.Table]:
        return [scan for scan in self._tree.find_all(exp.Table) if scan.meta.get("table") == table]

    @property
    def _tree(self) -> exp.Expr:
        return self.query.written()

    def _rows(self, probe: str) -> tuple[tuple[Any, ...], ...] | None:
        """None if it cannot be run, which proves nothing."""
        try:
            return self.bench.look(self.bench.check(probe)).sample
        except (Refusal, EngineError) as fault:
            if fault.code == "cancelled":
                raise
            return None


def _origins(node: exp.Expr) -> set[ColumnRef]:
    return {field.origin for field in map(field_of, own_columns(node)) if field and field.origin}


def _is_same_figure(given: Any, defined: Any, scale: int) -> bool:
    """Also if it is rounded to some decimals, or is 0 where the rule gives nothing."""
    try:
        own, wanted = float(given or 0), float(defined or 0) * scale
    except (TypeError, ValueError):
        return given == defined
    return math.isclose(own, wanted, rel_tol=1e-9) or any(own == round(wanted, places) != 0 for places in range(1, 7))


def _listed(conditions: Iterable[Condition]) -> str:
    return "; ".join(condition.sql for condition in conditions)
