"""Approved examples: finding the one that a question asks, and the values of the data that each one holds."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

import sqlglot
from sqlglot import exp

from knowledge.dictionary import Dictionary, Rule, RuleKind
from knowledge.policy import ColumnRef

_DATE = re.compile(r"\d{4}-\d\d")


def example_asked(question: str, dictionary: Dictionary) -> Rule | None:
    """Only letter case, spacing and the closing mark may differ: one changed word or sign is another question."""
    return _by_wording(dictionary).get(_wording(question))


@lru_cache(maxsize=4096)
def values_held(example: Rule, dictionary: Dictionary) -> tuple[tuple[exp.Literal, tuple[ColumnRef, ...]], ...]:
    """Each text, or number that picks out rows, with the columns that it may be a value of."""
    tree = sqlglot.parse_one(example.sql, dialect=dictionary.dialect)
    tables = [card for table in tree.find_all(exp.Table) if (card := dictionary.table(table.name))]
    held = []
    for literal, names in _tested(tree):
        columns = (ColumnRef(table.name, card.name) for table in tables for card in map(table.column, names) if card)
        # A value tested against an alias can be of any column.
        every = (ColumnRef(table.name, card.name) for table in tables for card in table.columns)
        held.append((literal, tuple(dict.fromkeys(columns)) or tuple(every)))
    return tuple(held)


def _tested(tree: exp.Expr) -> Iterator[tuple[exp.Literal, list[str]]]:
    for literal in tree.find_all(exp.Literal):
        test = literal.find_ancestor(exp.Predicate, exp.RegexpLike, exp.StartsWith, exp.Contains, exp.Case, exp.Select)
        if test is None or isinstance(test, exp.Select) or isinstance(literal.parent, exp.Interval):
            continue
        is_text = literal.is_string and not _DATE.match(literal.name)
        if is_text or isinstance(literal.parent, exp.EQ | exp.NEQ | exp.In):
            yield literal, [column.name for column in test.find_all(exp.Column)]


@lru_cache(maxsize=128)
def _by_wording(dictionary: Dictionary) -> Mapping[str, Rule]:
    return {_wording(rule.text): rule for rule in dictionary.rules if rule.kind is RuleKind.EXAMPLE}


def _wording(question: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", question).casefold().split()).rstrip("?.!。 ")
