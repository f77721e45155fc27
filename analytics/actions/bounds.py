"""What restricts a slot besides its schema: the analyst's stated values and limits, and the session's locks."""

import operator
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import sqlglot
from sqlglot import exp

from analytics import sql
from analytics.actions.fields import Field, columns_of, shown
from analytics.actions.schemas import same
from analytics.conversation.workspace import Workspace
from knowledge.dictionary import Condition
from sessions_store.drafts import Bound
from sessions_store.memory import Lock

_COMPARISONS = {"≤": operator.le, "<": operator.lt, "≥": operator.ge, ">": operator.gt}
_SIDES = {"=": "=", "≤": "top", "<": "top", "≥": "bottom", ">": "bottom"}


def described(bound: Bound) -> str:
    return f"{bound.title} {bound.operator} {shown(bound.value)}"


def allows(bound: Bound, value: Any) -> bool:
    if bound.operator == "=":
        return same(bound.value, value)
    with suppress(TypeError):
        return _COMPARISONS[bound.operator](value, bound.value)
    return False


def rivals(old: Bound, new: Bound) -> bool:
    """Whether the new one would take the old one's place, or leave no value possible."""
    if old.slot != new.slot or old == new:
        return False
    if _SIDES[old.operator] == _SIDES[new.operator]:
        return True
    return not (allows(new, old.value) if old.operator == "=" else allows(old, new.value))


def broken_bounds(workspace: Workspace, field: Field, value: Any) -> list[Bound]:
    return [bound for bound in workspace.memory.bounds if bound.slot == field.name and not allows(bound, value)]


def broken_lock(workspace: Workspace, field: Field, value: Any) -> Lock | None:
    dialect = workspace.dictionary.dialect
    for lock, column in _locks_on(workspace, field):
        for each in value if isinstance(value, list) else [value]:
            test = exp.column(column, quoted=True).eq(exp.convert(each)).sql(dialect)
            if sql.conflicts(lock.condition, Condition(lock.condition.table, test), dialect):
                return lock
    return None


def locked_values(workspace: Workspace, field: Field) -> list[str]:
    """The values that the locks spell out for the slot's column, and that all of them allow."""
    named: list[str] = []
    for lock, column in _locks_on(workspace, field):
        tree = sqlglot.parse_one(lock.condition.sql, dialect=workspace.dictionary.dialect)
        for test in tree.flatten() if isinstance(tree, exp.And) else [tree.unnest()]:
            if isinstance(test, exp.EQ | exp.In) and test.this.name.casefold() == column.casefold():
                listed = test.expressions if isinstance(test, exp.In) else [test.expression]
                named += [each.name for each in listed if isinstance(each, exp.Literal)]
    return [value for value in dict.fromkeys(named) if not broken_lock(workspace, field, field.cast(value))]


def _locks_on(workspace: Workspace, field: Field) -> Iterator[tuple[Lock, str]]:
    for lock in workspace.memory.locks:
        tested = {name.casefold() for name in sql.condition_columns(lock.condition, workspace.dictionary.dialect)}
        for table, card in columns_of(field, workspace.dictionary):
            if table.casefold() == lock.condition.table.casefold() and card.name.casefold() in tested:
                yield lock, card.name
