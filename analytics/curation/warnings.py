"""What is allowed in an edit, but is probably not meant."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from itertools import chain, islice

import sqlglot
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.satisfiability import can_hold_together
from analytics.sql.syntax import conjuncts
from knowledge.conflicts import disagreements
from knowledge.curated import Curated
from knowledge.dictionary import Dictionary, Rule, RuleKind, TableCard
from knowledge.edits import KnowledgeEdit, find_key
from knowledge.language.tokens import name_words
from portal.errors import did_you_mean

MOST_WARNINGS = 20
INEQUALITIES = (exp.GT, exp.GTE, exp.LT, exp.LTE)
MIRRORED: dict[type[exp.Expr], type[exp.Expr]] = {exp.GT: exp.LT, exp.GTE: exp.LTE, exp.LT: exp.GT, exp.LTE: exp.GTE}
MOST_COMPARED = 50

# A product of columns, each with its power: `a > 1.5 * b` and `a / b > 1.5` both bound a¹·b⁻¹.
Quantity = tuple[tuple[str, int], ...]


def warnings_for(
    change: KnowledgeEdit, changed: Sequence[Rule], before: Curated, dictionary: Dictionary
) -> Iterator[str]:
    found = chain(
        _shared_words(changed, dictionary),
        _overlapping_thresholds(changed, dictionary),
        _texts_left_behind(changed, before),
        _labels_of_absent_values(change, dictionary),
        _doubtful_links(change, dictionary),
    )
    return islice(found, MOST_WARNINGS)


def _shared_words(changed: Sequence[Rule], dictionary: Dictionary) -> Iterator[str]:
    by_word: dict[tuple[str, ...], dict[str, Rule]] = defaultdict(dict)
    for rule in dictionary.rules:
        for word in (rule.name, *rule.synonyms):
            by_word[name_words(word)][rule.name] = rule
    words = {name_words(word): word for rule in changed for word in (rule.name, *rule.synonyms)}
    for key, word in words.items():
        for rivals in disagreements(by_word[key].values()):
            message = _(
                "“%(word)s” now has several definitions (%(rules)s), so analysts will be asked which they mean."
            )
            yield message % {"word": word, "rules": ", ".join(rule.name for rule in rivals)}


def _overlapping_thresholds(changed: Sequence[Rule], dictionary: Dictionary) -> Iterator[str]:
    for rule, other in overlaps(changed, dictionary):
        message = _("The thresholds of %(rule)s and %(other)s overlap: a row can meet both.")
        yield message % {"rule": rule.name, "other": other.name}


def _texts_left_behind(changed: Sequence[Rule], before: Curated) -> Iterator[str]:
    for rule in changed:
        old = before.rules.get(rule.name)
        if old and old.sql != rule.sql and old.text == rule.text and any(map(str.isdigit, rule.text)):
            yield _("The SQL of %(rule)s changed but its text did not. Check that they agree.") % {"rule": rule.name}


def _labels_of_absent_values(change: KnowledgeEdit, dictionary: Dictionary) -> Iterator[str]:
    for table in filter(None, map(dictionary.table, change.tables)):
        for column in (column for column in table.columns if column.values_complete and not column.masked):
            for value in (value for value in column.labels if value not in column.values):
                message = _("%(table)s.%(column)s has a label for “%(value)s”, a value that it does not hold.")
                place = {"table": table.name, "column": column.name, "value": value}
                yield message % place + did_you_mean(value, column.values)


def _doubtful_links(change: KnowledgeEdit, dictionary: Dictionary) -> Iterator[str]:
    for link in (link for link in change.relationships if not link.remove):
        parent, (key, *others) = find_key(dictionary, link.one)
        _table, (column, *_others) = find_key(dictionary, link.many)
        if column.is_text != key.is_text:
            message = _("%(many)s holds %(own)s and %(one)s holds %(other)s, so rows may not match.")
            yield message % {"many": link.many, "own": column.type, "one": link.one, "other": key.type}
        elif key.distinct_count and not (key.unique or others or _is_known_key(parent, key.name)):
            message = _("Values repeat in %(one)s, so a join from %(many)s can count a row twice. Are they swapped?")
            yield message % {"one": link.one, "many": link.many}


def _is_known_key(table: TableCard, column: str) -> bool:
    """An order's number is a key, although each of its lines repeats it."""
    thing = table.thing_known_by(column)
    return column in table.primary_key or bool(thing and thing.attributes)


Bounds = dict[Quantity, list[exp.Expr]]


def overlaps(changed: Sequence[Rule], dictionary: Dictionary) -> Iterator[tuple[Rule, Rule]]:
    """Conditions with thresholds on one quantity that a row can meet together. Scales are taken to be positive."""
    tables = {rule.table for rule in changed if rule.kind is RuleKind.CONDITION}
    names = {rule.name for rule in changed}
    alike: dict[object, list[tuple[Rule, Bounds]]] = defaultdict(list)
    for rule in dictionary.rules:
        if rule.kind is RuleKind.CONDITION and rule.table in tables:
            bounds, others = _split(sqlglot.parse_one(rule.sql, dialect=dictionary.dialect))
            rivals = alike[rule.table, frozenset(bounds), others] if bounds else []
            for rival, its_bounds in rivals[-MOST_COMPARED:]:
                if names & {rule.name, rival.name} and _meet(bounds, its_bounds):
                    yield rival, rule
            rivals.append((rule, bounds))


def _meet(first: Bounds, second: Bounds) -> bool:
    return all(can_hold_together(first[quantity] + second[quantity], lambda _column: True) for quantity in first)


def _split(condition: exp.Expr) -> tuple[Bounds, frozenset[str]]:
    """The thresholds, each as a test of one stand-in column, and the rest as text."""
    bounds: Bounds = defaultdict(list)
    others = set()
    for test in _inequalities(condition):
        if isinstance(test, INEQUALITIES) and (found := _threshold(test)):
            bounds[found[0]].append(found[1])
        else:
            others.add(test.sql(normalize=True))
    return bounds, frozenset(others)


def _inequalities(condition: exp.Expr) -> Iterator[exp.Expr]:
    for test in conjuncts(condition):
        if isinstance(test, exp.Between):
            yield exp.GTE(this=test.this.copy(), expression=test.args["low"].copy())
            yield exp.LTE(this=test.this.copy(), expression=test.args["high"].copy())
        else:
            yield test


def _threshold(test: exp.Expr) -> tuple[Quantity, exp.Expr] | None:
    factors = [*_factors(test.this, 1), *_factors(test.expression, -1)]
    quantity = sorted((node.sql(normalize=True), power) for node, power in factors if not node.is_number)
    numbers = [(Decimal(str(node.to_py())), power) for node, power in factors if node.is_number]
    if not quantity or (not numbers and len(quantity) < 2):
        return None
    comparison, side = (type(test), 1) if quantity[0][1] > 0 else (MIRRORED[type(test)], -1)
    with suppress(ArithmeticError):
        limit = Decimal(1)
        for number, power in numbers:
            limit *= number ** (-power * side)
        bound = comparison(this=exp.column("quantity"), expression=exp.Literal.number(limit))
        return tuple((name, power * side) for name, power in quantity), bound
    return None


def _factors(node: exp.Expr, power: int) -> Iterator[tuple[exp.Expr, int]]:
    node = node.unnest()
    if isinstance(node, exp.Mul | exp.Div):
        yield from _factors(node.this, power)
        yield from _factors(node.expression, -power if isinstance(node, exp.Div) else power)
    else:
        yield node, power
