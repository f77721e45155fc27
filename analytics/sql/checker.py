"""The steps of the check, in order."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql import lineage
from analytics.sql.clock import clock_readers, freeze_clock
from analytics.sql.conditions import bind_rule
from analytics.sql.contradictions import contradicted_locks
from analytics.sql.fan_out import multiplied_aggregates
from analytics.sql.filters import row_filters, tested_columns
from analytics.sql.guard import guard
from analytics.sql.interface import CheckedQuery, Refusal, Scope
from analytics.sql.labels import label_outputs
from analytics.sql.masks import masks_computed_on, refuse_joins_on_masks
from analytics.sql.mentions import Mentions
from analytics.sql.names import Resolver
from analytics.sql.policies import is_withheld, withhold
from analytics.sql.portable import MAY_DIFFER, as_rule, differs_by_engine, follow_value_order, type_dates
from analytics.sql.reach import column_ref, links_of
from analytics.sql.restrictions import Lock, locks_of, row_filters_of
from analytics.sql.shapes import Shapes
from analytics.sql.syntax import parse_rendered, render, shared_query, too_deep
from analytics.sql.views import ViewBuilder
from knowledge.conflicts import DEFINING_KINDS
from sessions_store.results import ResultInfo


def check(text: str, scope: Scope) -> CheckedQuery:
    try:
        return _check(text, scope)
    except RecursionError:
        raise too_deep() from None


def _check(text: str, scope: Scope) -> CheckedQuery:
    dialect = scope.dictionary.dialect
    tree = shared_query(text, dialect).copy()
    guard(tree, dialect)
    resolver = Resolver(scope)
    output = resolver.resolve(tree)
    mentions = resolver.mentions

    masks = frozenset(column_ref(scope.dictionary, mask.table, mask.column) for mask in scope.policy.masks)
    refuse_joins_on_masks(tree, resolver, masks)
    member_filters = row_filters_of(scope) if mentions.tables else []
    locks = locks_of(scope, masks) if mentions.tables or mentions.results else []
    applied = [lock for lock in locks if not lock.reached.isdisjoint(mentions.tables)]
    results = mentions.results | {name: result for lock in applied for name, result in lock.results.items()}
    _refuse_withheld(results.values(), scope)
    traced = lineage.trace(scope, resolver, member_filters, applied, results)
    withheld = withhold(tree, resolver, scope, traced, results)
    builder = ViewBuilder(scope, member_filters, applied, masks, withheld.tests, withheld.blanked, traced.columns)
    views = tuple(map(builder.view, mentions.tables.values()))

    # Filters and labels keep the writer's words, so they are read before the tree is rewritten.
    filters, tested = row_filters(tree, resolver), tested_columns(tree)
    computed = masks_computed_on(tree, resolver, masks).union(*(lock.read & masks for lock in applied))
    multiplied = multiplied_aggregates(tree, resolver, scope)
    label_outputs(tree, dialect)
    _divide_as_rules_do(tree, scope, traced.tables)
    reads_clock = freeze_clock(tree, scope.as_of, dialect)
    type_dates(tree, dialect)
    follow_value_order(tree, scope.dictionary)
    contradicted = contradicted_locks(tree, applied, scope)
    mentions.rename()
    runnable = render(tree, dialect, copy=False)
    _check_again(runnable, dialect, {*(view.name for view in views), *results, *resolver.cte_names})

    return CheckedQuery(
        sql=text,
        runnable=runnable,
        scope=scope,
        lineage=replace(traced, left_out=withheld.rules),
        written=cache(partial(_as_written, text, scope)),
        filters=filters,
        contradicted_locks=contradicted,
        unreached=_unreached(mentions, locks),
        rows_withheld=withheld.rules,
        reads_clock=reads_clock or any(lock.reads_clock for lock in applied),
        outputs=lineage.outputs(output, mentions),
        views=views,
        results=tuple(results),
        tested=tested,
        masks_computed_on=tuple(sorted(column.column for column in computed)),
        multiplied=multiplied,
    )


def _as_written(text: str, scope: Scope) -> exp.Expr:
    tree = shared_query(text, scope.dictionary.dialect).copy()
    Resolver(scope).resolve(tree)
    return tree


def _divide_as_rules_do(tree: exp.Expr, scope: Scope, tables: tuple[str, ...]) -> None:
    """Where a query computes a rule's quotient, it has the rule's meaning. Its other divisions are the engine's."""
    dialect = scope.dictionary.dialect
    quotients = [node for node in tree.walk() if differs_by_engine(node, dialect)]
    if not quotients:
        return
    shapes, defined = Shapes(links_of(scope.dictionary)), set()
    for rule in scope.dictionary.rules:
        if rule.kind in DEFINING_KINDS and rule.table in tables and MAY_DIFFER.search(rule.sql):
            with suppress(Refusal):  # It names a column that this version lacks.
                nodes = bind_rule(rule, rule.sql, scope).expression.walk()
                defined |= {shapes.of(node) for node in nodes if differs_by_engine(node, dialect)}
    for node in [node for node in quotients if shapes.of(node) in defined]:
        as_rule(node, dialect)


def _refuse_withheld(results: Iterable[ResultInfo], scope: Scope) -> None:
    for result in results:
        if is_withheld(result.lineage, scope.policy):
            message = _(
                "%(name)s is withheld, because your access has become stricter since it was computed. "
                "Ask that question again."
            )
            raise Refusal("policy", message % {"name": result.name})


def _check_again(runnable: str, dialect: str, relations: set[str]) -> None:
    """Read back the very text that will run, so that no fault in writing it can let anything through."""
    tree = parse_rendered(runnable, dialect)
    guard(tree, dialect)
    named = {t.name for t in tree.find_all(exp.Table) if isinstance(t.this, exp.Identifier)}
    if not named <= relations or clock_readers(tree, dialect):
        raise Refusal("not_allowed", _("This form of query is not supported. Write it more plainly."))


def _unreached(mentions: Mentions, locks: list[Lock]) -> tuple[str, ...]:
    tables = [table for table in mentions.tables if any(table not in lock.reached for lock in locks)]
    results = [
        result.name
        for result in mentions.results.values()
        if any(lock.condition not in result.lineage.locks and result.name not in lock.results for lock in locks)
    ]
    return (*tables, *results)
