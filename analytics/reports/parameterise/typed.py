"""Values that the analyst gave become parameters. The same value for the same column is one parameter."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.plan import PlanContext
from analytics.plan.algebra import Plan
from analytics.plan.naming import unique
from analytics.reports.parameterise.copies import DERIVED
from analytics.reports.parameterise.dates import MOMENT, compares_text
from analytics.reports.parameterise.literals import Test, tests_of
from analytics.reports.parameterise.question import Words
from analytics.reports.parameters import canonical, marker
from analytics.reports.plan_parameters import openings
from analytics.reports.recipes import Parameter, ValueType, parameter_name
from analytics.sql.syntax import function_name, render
from knowledge.dictionary import Dictionary
from knowledge.language.tokens import clip

LABEL_CHARACTERS = 48
SUFFIXES = {">": "from", "≥": "from", "<": "to", "≤": "to"}


class TypedValues:
    def __init__(self, dictionary: Dictionary, taken: Sequence[Parameter] = ()) -> None:
        """`taken` are those of the report that the steps will join."""
        self.dictionary, self.taken = dictionary, taken
        self.parameters: dict[Parameter, str] = {}  # Each with no label and no number in its name, to its name.
        self.found: list[Parameter] = []

    def mark(self, tree: exp.Expr, words: Words | None, fixed: set[tuple[str, ...]]) -> None:
        """Without `words`, the analyst typed the SQL. `fixed` holds values that are not theirs, such as a rule's."""
        for test in tests_of(tree):
            with suppress(ArithmeticError, ValueError):  # No parameter can hold it, so it stays as written.
                self._mark_test(test, words, fixed)
        for node in list(tree.find_all(exp.Limit)):
            count = node.expression
            # One row is "the worst", and not a number that was asked for.
            if count and count.is_int and count.name != "1" and DERIVED not in count.meta:
                self._mark(Parameter("top", "", ValueType.COUNT, (count.name,)), _("Top"), (count,), words)
        for product in list(tree.find_all(exp.Mul)) if words else ():
            self._mark_factor(product, words, fixed)

    def _mark_factor(self, product: exp.Expr, words: Words | None, fixed: set[tuple[str, ...]]) -> None:
        """In `runtime > 1.2 * target`. In `100 * share > 20` it is only a change of unit."""
        test = product.parent
        if isinstance(test, exp.Predicate) and all(side.find(exp.Column) for side in test.iter_expressions()):
            for factor in (product.this, product.expression):
                if isinstance(factor, exp.Literal) and factor.is_number and (factor.name,) not in fixed:
                    other = product.expression if factor is product.this else product.this
                    bare = Parameter("factor", "", ValueType.NUMBER, (factor.name,))
                    self._mark(bare, f"{self._shown(other)} ×", (factor,), words)

    def _shown(self, subject: exp.Expr) -> str:
        text = subject.name if isinstance(subject, exp.Column) else render(subject, self.dictionary.dialect)
        return clip(re.sub(r"\b[^\W\d]\w*\.", "", text), LABEL_CHARACTERS)

    def _mark_test(self, test: Test, words: Words | None, fixed: set[tuple[str, ...]]) -> None:
        is_said = bool(words and not test.is_text and words.says_number(test.values[0]))
        if (test.values in fixed and not is_said) or _names_its_column(test):
            return
        kind = self._type_of(test)
        values = tuple(canonical(kind, value) for value in test.values)
        many = test.sign == "IN"
        if many and any(literal.parent is not test.node for literal in test.literals) and kind is ValueType.TEXT:
            return
        is_plain = len(list(test.subject.find_all(exp.Column, exp.Star))) == 1
        subject = (test.column or function_name(test.subject)) if is_plain else "threshold"
        is_range = test.sign in SUFFIXES and (kind is not ValueType.NUMBER or isinstance(test.node, exp.Between))
        name = parameter_name(f"{subject}_{SUFFIXES[test.sign]}" if is_range else subject)
        label = f"{self._shown(test.subject)} {test.sign}"
        places = tuple(test.node.expressions) if many else (_with_its_cast(test.literals[0], kind),)
        self._mark(Parameter(name, "", kind, values, many), label, places, words)

    def note_plan(self, plan: Plan, context: PlanContext, words: Words) -> tuple[str, ...]:
        """The names of the plan's parameters."""
        found = (self._declared(each.parameter, each.label(context, plan), words) for each in openings(plan))
        return tuple(dict.fromkeys(filter(None, found)))

    def _mark(self, bare: Parameter, label: str, places: tuple[exp.Expr, ...], words: Words | None) -> None:
        if name := self._declared(bare, label, words):
            for other in places[1:]:
                other.pop()
            places[0].replace(marker(name))

    def _declared(self, bare: Parameter, label: str, words: Words | None) -> str | None:
        """The parameter's name. A number is one only if the analyst said it, here or earlier."""
        is_number = bare.type in (ValueType.NUMBER, ValueType.COUNT)
        if bare not in self.parameters:
            if is_number and words and not all(map(words.says_number, bare.default)):
                return None
            same = next((each.name for each in self.taken if each.stands_for(bare)), None)
            names = {*self.parameters.values(), *(each.name for each in self.taken)}
            self.parameters[bare] = same or unique(bare.name, names)
            self.found.append(replace(bare, name=self.parameters[bare], label=label))
        return self.parameters[bare]

    def _type_of(self, test: Test) -> ValueType:
        if not test.is_text:
            return ValueType.NUMBER
        if not all(map(MOMENT.fullmatch, test.values)) or compares_text(test, self.dictionary):
            return ValueType.TEXT
        return ValueType.DATE if max(map(len, test.values)) == len("2026-01-31") else ValueType.TIMESTAMP


def _names_its_column(test: Test) -> bool:
    """In `SUM(km) FILTER (slot = 'night') AS night_km`, another value would leave the column misnamed."""
    alias = test.node.find_ancestor(exp.Alias, exp.Select)
    if not isinstance(alias, exp.Alias):
        return False
    name = alias.alias.casefold()
    return name == test.column.casefold() or any(value.casefold() in name for value in test.values)


def _with_its_cast(literal: exp.Expr, kind: ValueType) -> exp.Expr:
    """A date is bound with a cast of its own."""
    cast = literal.parent
    is_doubled = kind is ValueType.DATE and isinstance(cast, exp.Cast) and cast.to.is_type("date")
    return cast if cast and is_doubled else literal
