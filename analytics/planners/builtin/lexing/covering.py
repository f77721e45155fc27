"""The fewest known phrases that cover a question's tokens."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.terms import Sense, Terms
from analytics.planners.builtin.lexing.vocabulary import Entry, entries, name_parts
from analytics.planners.builtin.plans import Field
from knowledge.language.tokens import Token, name_words, singular, stem, value_key
from sessions_store.results import RESULT_PREFIX

LONGEST_PHRASE = 14
UNKNOWN_COST = 100.0
_DEGREES = {"OPERATOR", "OVER", "MORE", "THAN", "NUMBER", "MOST"}


@dataclass(frozen=True)
class Match:
    tokens: Sequence[Token]
    entry: Entry = ()
    senses: tuple[Sense, ...] = ()

    @property
    def kind(self) -> str:
        return self.entry[0][0] if self.entry else self.tokens[0].kind.upper()

    @property
    def cost(self) -> float:
        if any(sense.kind == "RESULT" for sense in self.senses):
            return -1.0  # A name is matched before any other word.
        if self.senses:
            if len(self.tokens) > 1 and ("IN", None) in entries().get(self.tokens[-1].key, ()):
                return 1.2  # "Opened at least" is not about the column opened_at.
            return 0.9 if any(sense.fit == Fit.EXACT for sense in self.senses) else 1.1
        return 1.0 if self.entry or self.kind in ("NUMBER", "DATE", "QUOTED") else UNKNOWN_COST


def cover(tokens: Sequence[Token], terms: Terms, own: Mapping[str, list[Sense]]) -> list[Match]:
    best: dict[int, tuple[float, list[Match]]] = {len(tokens): (0.0, [])}
    for start in reversed(range(len(tokens))):
        options = []
        for found in _matches_from(tokens[start : start + LONGEST_PHRASE], terms, own):
            is_named = start and tokens[start - 1].kind == "word" and tokens[start].key in terms.names
            if is_named and found.kind == "SORT" and len(found.tokens) > 1:
                continue  # "The biggest order by value" names an order.
            cost, rest = best[start + len(found.tokens)]
            options.append((round(cost + found.cost, 1), [found, *rest]))
        best[start] = min(reversed(options), key=lambda option: option[0])
    return best[0][1]


def _matches_from(tokens: Sequence[Token], terms: Terms, own: Mapping[str, list[Sense]]) -> Iterator[Match]:
    if tokens[0].kind == "quoted":
        quoted = terms.values.get(value_key(tokens[0].text[1:-1]), ())
        name = "".join(name_words(tokens[0].text[1:-1]))
        named = own.get(name) or _result(name)
        yield Match(tokens[:1], senses=tuple(named or (sense for sense in quoted if sense.fit == Fit.EXACT)))
        return
    phrase = name = value = ""
    for size, token in enumerate(tokens, 1):
        phrase = f"{phrase} {token.key}".lstrip()
        entry, senses = entries().get(phrase, ()), []
        if size == 2 and (token.key,) in name_parts("aspect") and not _goes_on(name + token.key, terms):
            pass  # 打了折 is 打折.
        elif token.kind != "mark" and tokens[0].kind != "mark":
            name += "".join(name_words(token.text))
            singular_value, value = f"{value} {singular(token.key)}".lstrip(), f"{value} {token.key}".lstrip()
            values = terms.values.get(value) or terms.values.get(singular_value, [])
            values = values or (terms.values.get(value.removesuffix("s"), []) if size > 1 else [])
            senses = own.get(name) or [*terms.names.get(name, ()), *_written_as_names(values, tokens[0])]
            senses = senses or _result(name) or (_by_stem(tokens, entry, terms) if size == 1 else [])
        elif token.key in ",;?":
            name += token.key  # A value may hold such a mark; a name may not.
        if size == 1 or entry or senses:
            is_name = any(sense.kind == "RESULT" for sense in senses)
            yield Match(tokens[:size], () if is_name else entry, tuple(senses))


def _goes_on(start: str, terms: Terms) -> bool:
    return next(terms.starting_with(start), None) is not None


def _written_as_names(values: list[Sense], first: Token) -> list[Sense]:
    """Part of a name counts only with its capital letter."""
    return [sense for sense in values if sense.fit == Fit.EXACT or first.text[0].isupper()]


def _result(name: str) -> list[Sense]:
    number = name.removeprefix(RESULT_PREFIX.replace("_", ""))
    named = number != name and number.isdigit()
    return [Sense("RESULT", Field("", ""), value=RESULT_PREFIX + number)] if named else []


def _by_stem(tokens: Sequence[Token], entry: Entry, terms: Terms) -> list[Sense]:
    token = tokens[0]
    if token.kind != "word" or (entry and entry[0][0] != "DO"):
        return []
    senses = terms.stems.get(stem(token.key.removesuffix("ment"))) or terms.stems.get(stem(token.key), [])
    if entry:  # An everyday verb may name an event, but an amount only as in "scored over 90".
        amounts = [sense for sense in senses if terms.schema.is_amount(sense.field) and _is_only_a_degree(tokens[1:])]
        return amounts or [sense for sense in senses if sense.kind in ("EVENT", "TABLE", "VALUE")]
    is_verb = token.key.endswith(("ed", "ing", "ment"))
    return [sense for sense in senses if not (is_verb and sense.kind == "COLUMN" and terms.schema.is_text(sense.field))]


def _is_only_a_degree(tokens: Sequence[Token]) -> bool:
    """Whether they open with a bound or a superlative that has no noun after it."""
    kinds = [entries()[t.key][0][0] if t.key in entries() else t.kind.upper() for t in tokens if t.key != "the"]
    size = len(list(takewhile(_DEGREES.__contains__, kinds)))
    return size > 0 and "WORD" not in kinds[size : size + 1]
