"""Aggregate-only rules, and whether a stored result may still be read under today's policy."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from analytics.sql.conditions import condition_columns, frozen_condition
from analytics.sql.reach import column_ref, links_of
from analytics.sql.syntax import render
from analytics.sql.values import Refusal, Scope
from knowledge.dictionary import Condition, Rule
from knowledge.policy import ColumnRef, Policy
from sessions_store.results import Lineage, ResultInfo


@dataclass(frozen=True)
class Secret:
    """The two sides that an aggregate-only rule keeps apart."""

    rule: Rule
    sensitive: frozenset[ColumnRef]
    protected: frozenset[ColumnRef]

    @classmethod
    def of(cls, rule: Rule, dialect: str) -> "Secret":
        sensitive = condition_columns(Condition(rule.table, rule.sql), dialect)
        return cls(
            rule,
            _folded(ColumnRef(rule.table, name) for name in sensitive),
            _folded(ColumnRef(rule.table, name) for name in rule.protects),
        )

    def is_read(self, lineage: Lineage) -> bool:
        return bool(self.sensitive & _folded(lineage.columns))

    def identifies(self, lineage: Lineage) -> bool:
        return bool(self.protected & _valued(lineage))

    def is_tied(self, lineage: Lineage) -> bool:
        return self.is_read(lineage) and self.identifies(lineage)


@dataclass(frozen=True)
class Withholding:
    rules: tuple[str, ...]
    tests: dict[str, tuple[str, ...]]  # By table.
    blanked: frozenset[ColumnRef]


def withhold(scope: Scope, lineage: Lineage, results: Mapping[str, ResultInfo], read: set[ColumnRef]) -> Withholding:
    """What the views must leave out, so that a query of this lineage ties nothing to a sensitive row."""
    names: list[str] = []
    tests: dict[str, tuple[str, ...]] = {}
    blanked: set[ColumnRef] = set()
    for rule in scope.policy.aggregate_only:
        card = scope.dictionary.table(rule.table)
        if not card or card.name not in lineage.tables:
            continue
        secret = Secret.of(rule, lineage.dialect)
        if secret.is_tied(lineage):
            _refuse_stored_ties(secret, results.values(), read)
            names.append(rule.name)
            tests[card.name] = (*tests.get(card.name, ()), _excluding(rule, scope))
        else:
            # The query does not read these. Should that be a mistake, it finds nothing in them.
            unread = (secret.sensitive | secret.protected) - _folded(lineage.columns)
            blanked |= {column_ref(scope.dictionary, column.table, column.column) for column in unread}
    return Withholding(tuple(names), tests, frozenset(blanked))


def with_related_keys(scope: Scope, columns: set[ColumnRef]) -> set[ColumnRef]:
    """The columns, and each protected column of which one of them is a copy in a related table."""
    if not scope.policy.aggregate_only:
        return columns
    links = links_of(scope.dictionary)
    keys = {links.ancestry(column)[-1] for column in columns}
    protected = [
        column_ref(scope.dictionary, rule.table, name) for rule in scope.policy.aggregate_only for name in rule.protects
    ]
    return columns | {column for column in protected if links.ancestry(column)[-1] in keys}


def _refuse_stored_ties(secret: Secret, results: Iterable[ResultInfo], read: set[ColumnRef]) -> None:
    """No view can take the sensitive rows out of a stored result that was computed with them."""
    untied = [result for result in results if not secret.is_tied(result.lineage)]
    names_stored = any(secret.identifies(result.lineage) for result in untied)
    for result in untied:
        if secret.is_read(result.lineage) and (names_stored or _singles_out(secret, result, read)):
            message = _(
                "The rule %(rule)s allows totals only. %(result)s was computed from the rows that it "
                "covers, so it cannot be combined with %(columns)s."
            )
            words = {"rule": secret.rule.name, "result": result.name, "columns": ", ".join(secret.rule.protects)}
            raise Refusal("policy", message % words)


def _singles_out(secret: Secret, result: ResultInfo, read: set[ColumnRef]) -> bool:
    """Mere counts cannot, and a list of the sensitive values picks only rows that the view withholds."""
    if not secret.sensitive & _valued(result.lineage):
        return False
    used = [column.origin for column in result.columns if ColumnRef(result.name, column.name) in read]
    return not used or not all(origin and _folded([origin]) == secret.sensitive for origin in used)


def _excluding(rule: Rule, scope: Scope) -> str:
    try:
        bound = frozen_condition(Condition(rule.table, rule.sql), scope)
    except Refusal:
        message = _("The rule %(rule)s does not fit this version of the data. Start a new session.")
        raise Refusal("policy", message % {"rule": rule.name}) from None
    return f"NOT COALESCE(({render(bound.expression, scope.dictionary.dialect)}), FALSE)"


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
    new_paths = set(policy_today.relationships) - set(then.relationships)
    if policy_today.row_filters and any(path.table.casefold() in tables for path in new_paths):
        return True
    if (_folded(policy_today.masks) - _folded(then.masks)) & _folded(lineage.columns):
        return True
    secrets_then = [Secret.of(rule, lineage.dialect) for rule in then.aggregate_only]
    left_out = {(secret.sensitive, secret.rule.sql) for secret in secrets_then if secret.is_tied(lineage)}
    secrets = [Secret.of(rule, lineage.dialect) for rule in policy_today.aggregate_only]
    return any(s.is_tied(lineage) and (s.sensitive, s.rule.sql) not in left_out for s in secrets)


def _is_stricter(today: Policy, then: Policy) -> bool:
    paths = today.relationships if today.row_filters else ()
    limits = (*today.row_filters, *paths, *today.masks, *today.aggregate_only)
    return not set(limits) <= {*then.row_filters, *then.relationships, *then.masks, *then.aggregate_only}


def _valued(lineage: Lineage) -> frozenset[ColumnRef]:
    """The columns whose values shaped the rows, beyond being counted."""
    return _folded(lineage.columns) - _folded(lineage.counted)


def _folded(columns: Iterable[ColumnRef]) -> frozenset[ColumnRef]:
    return frozenset(ColumnRef(column.table.casefold(), column.column.casefold()) for column in columns)
