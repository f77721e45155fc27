"""Aggregate-only rules, and whether a stored result may still be read under today's policy."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.conditions import condition_columns, frozen_condition
from analytics.sql.interface import RefersTo, Refusal, Rows, Scope
from analytics.sql.names import Resolver
from analytics.sql.reach import Links, column_ref, links_under
from analytics.sql.syntax import render
from analytics.sql.totals import Totals, counts_distinct
from knowledge.dictionary import Condition, Relationship, Rule
from knowledge.policy import ColumnRef, Policy
from sessions_store.results import Lineage, ResultInfo


class Secret:
    """An aggregate-only rule, fitted to the cards.

    Its rows are either all in a query or all left out of it, and no query that has them can tell one protected
    value from another. So no difference between two answers says which protected value such a row has.
    """

    def __init__(self, rule: Rule, table: str, scope: Scope, links: Links) -> None:
        self.rule, self.table, self.scope, self.links = rule, table, scope, links
        self.tables = links.below([table])  # A row that refers to a sensitive row would give it away.
        tested = condition_columns(Condition(table, rule.sql), scope.dictionary.dialect)
        self.sensitive = {column_ref(scope.dictionary, table, name) for name in tested}
        self.protected = {column_ref(scope.dictionary, table, name) for name in rule.protects}

    def identifies(self, columns: Collection[ColumnRef]) -> bool:
        """Whether any is a protected column, or a copy of one in a related table."""
        names = {column.column.casefold() for column in self.protected}
        keys = {self.links.ancestry(column)[-1] for column in self.protected}
        namesakes = {column for column in columns if column.table in self.tables and column.column.casefold() in names}
        return bool(namesakes) or any(self.links.ancestry(column)[-1] in keys for column in columns)

    def allows(self, tree: exp.Expr, resolver: Resolver, lineage: Lineage) -> bool:
        """Whether the query may have the sensitive rows."""
        valued = _valued(lineage)
        if self.identifies(valued):
            return False
        # Whether a known row adds to the number of different devices tells which devices the others have.
        if self.identifies(counts_distinct(tree)) and not valued <= self.sensitive:
            return False
        return Totals(self.scope.dictionary, resolver.cte_bodies, self.tables, self.sensitive).is_all(tree)

    def exclusions(self, table: str) -> Iterator[str | RefersTo]:
        for mark in self._marks(table, frozenset()):
            yield f"NOT COALESCE(({mark}), FALSE)" if isinstance(mark, str) else replace(mark, negated=True)

    def _marks(self, table: str, seen: frozenset[str]) -> Iterator[str | RefersTo]:
        """Each test that makes a row of the table sensitive."""
        if table == self.table:
            yield self._test()
            return
        for link in self.links.up.get(table, ()):
            if link.parent in self.tables and link.parent not in seen:
                for mark in self._marks(link.parent, seen | {table}):
                    yield RefersTo(link.columns, link.parent_columns, Rows(link.parent, tests=(mark,)))

    def _test(self) -> str:
        try:
            bound = frozen_condition(Condition(self.table, self.rule.sql), self.scope)
        except Refusal:
            message = _("The rule %(rule)s does not fit this version of the data. Start a new session.")
            raise Refusal("policy", message % {"rule": self.rule.name}) from None
        return render(bound.expression, self.scope.dictionary.dialect)


@dataclass(frozen=True)
class Withholding:
    rules: tuple[str, ...]
    tests: dict[str, tuple[str | RefersTo, ...]]  # By table.
    blanked: frozenset[ColumnRef]


def withhold(
    tree: exp.Expr, resolver: Resolver, scope: Scope, lineage: Lineage, results: Mapping[str, ResultInfo]
) -> Withholding:
    """What the views must leave out, so that sensitive rows appear only in totals."""
    names: list[str] = []
    tests: dict[str, tuple[str | RefersTo, ...]] = {}
    blanked: set[ColumnRef] = set()
    for secret in _secrets(scope):
        if secret.tables.isdisjoint(lineage.tables):
            continue
        _refuse_listed_rows(secret, results.values())
        inherited = any(secret.rule.name in (result.lineage.left_out or ()) for result in results.values())
        if inherited or not secret.allows(tree, resolver, lineage):
            names.append(secret.rule.name)
            for table in secret.tables.intersection(lineage.tables):
                tests[table] = (*tests.get(table, ()), *secret.exclusions(table))
        else:
            # The query does not read these. Should that be a mistake, it finds nothing in them.
            blanked |= secret.protected - set(lineage.columns)
    return Withholding(tuple(names), tests, frozenset(blanked))


def _secrets(scope: Scope) -> Iterator[Secret]:
    for rule in scope.policy.aggregate_only:
        if card := scope.dictionary.table(rule.table):
            yield Secret(rule, card.name, scope, links_under(scope.dictionary, scope.policy))


def _refuse_listed_rows(secret: Secret, results: Iterable[ResultInfo]) -> None:
    """No view can take the sensitive rows out of a stored result that has them beside protected values."""
    for result in results:
        lineage = result.lineage
        has_them = lineage.left_out is None and secret.sensitive.isdisjoint(lineage.columns)
        if has_them and not secret.tables.isdisjoint(lineage.tables) and secret.identifies(_valued(lineage)):
            message = _(
                "The rule %(rule)s allows totals only, and %(result)s may hold the rows that it covers. "
                "Ask that question again, and build on the new answer."
            )
            raise Refusal("policy", message % {"rule": secret.rule.name, "result": result.name})


def is_withheld(lineage: Lineage, policy_today: Policy) -> bool:
    """True if today's policy hides something that shaped a result, and the policy of its day did not."""
    then = lineage.policy
    if lineage.quotes and _is_stricter(policy_today, then):
        return True
    if not lineage.tables or policy_today == then:
        return False
    if set(policy_today.row_filters) - set(then.row_filters):
        return True
    tables = {table.casefold() for table in lineage.tables}
    new_paths = _paths(policy_today) - _paths(then)
    if policy_today.row_filters and any(path.table.casefold() in tables for path in new_paths):
        return True
    if (_folded(policy_today.masks) - _folded(then.masks)) & _folded(lineage.columns):
        return True
    return not all(_was_obeyed(rule, lineage) for rule in policy_today.aggregate_only)


def _was_obeyed(rule: Rule, lineage: Lineage) -> bool:
    same_rows = [old for old in lineage.policy.aggregate_only if (old.table, old.sql) == (rule.table, rule.sql)]
    return any(old.name in (lineage.left_out or ()) or set(rule.protects) <= set(old.protects) for old in same_rows)


def _paths(policy: Policy) -> set[Relationship]:
    """Confirming one changes nothing, as filters follow suggestions too."""
    return {replace(link, confirmed=True) for link in policy.relationships}


def _is_stricter(today: Policy, then: Policy) -> bool:
    paths = _paths(today) if today.row_filters else ()
    limits = (*today.row_filters, *paths, *today.masks, *today.aggregate_only)
    return not set(limits) <= {*then.row_filters, *_paths(then), *then.masks, *then.aggregate_only}


def _valued(lineage: Lineage) -> frozenset[ColumnRef]:
    """The columns whose values shaped the rows, beyond being counted."""
    return frozenset(lineage.columns) - frozenset(lineage.counted)


def _folded(columns: Iterable[ColumnRef]) -> frozenset[ColumnRef]:
    return frozenset(ColumnRef(column.table.casefold(), column.column.casefold()) for column in columns)
