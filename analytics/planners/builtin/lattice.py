"""Text to a lattice: every sense of every stretch of words, each with its cost. Nothing is chosen yet."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from decimal import Decimal
from difflib import get_close_matches
from functools import cache
from itertools import pairwise
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import WORDS, Happened, Noun, Things, Word
from analytics.planners.builtin.grammar import presence
from analytics.planners.builtin.rivals import (
    NUMBERS_AND_PERIODS,
    SMALL_WORDS,
    Span,
    columns_named,
    weigh_everyday_words,
    weigh_rivals,
)
from analytics.planners.builtin.schema import Schema, mentions, trait
from analytics.planners.builtin.terms import Sense, is_common_noun, rule_senses, stems, terms_of
from analytics.planners.builtin.values import Context
from knowledge.dictionary import Rule, RuleKind
from knowledge.language.dates import time_phrases
from knowledge.language.periods import Period
from knowledge.language.tokens import is_han, name_words, singular, tokenize, verb_forms
from knowledge.policy import ColumnRef
from knowledge.values import Closeness, on_cards

_SIGNS = re.compile(r"[+#-]*(?![A-Za-z0-9])")
_INFIXES = {"了"}  # May stand inside a word: 付了款.
_COUNTING = {"HOW_MANY", "CLASSIFIER", "NUMBER", "EACH", "PER", "OWNS", "THESE", "THAT", "WHICH"}
LONGEST_VALUE = 8  # Tokens of a value that is looked up.
_FIRM = {"VALUE", "COND", "NUMBER", "PERCENT", "PERIOD", "NOT", "NO", "EXCEPT", "RESULT", "BEYOND"}
_ANTECEDENTS = {"NOUN", "VALUE", "THESE", "ONES", "MEASURE", "PEOPLE", "ROWS", "WHOLE", "IN", "OF"}
_HINTS = {"OUTFLOW", "INFLOW", "NAMES", "GO_BACK", "HOW_MUCH_HINT", "EVERY_ONE", "JUST_ONE"}  # They explain no word.
MOST_UNKNOWN = 6
MOST_STAND_INS = 8  # Of each kind.
Reworder = Callable[[str], Iterable[tuple[str, Any, bool]]]


@cache
def _verbs() -> set[str]:
    return {form for verb in WORDS.listed("verbs") for form in verb_forms(verb)}


@cache
def _rewordings() -> dict[tuple[str, ...], str]:
    return {name_words(said): meant for meant, phrases in WORDS.lists("rewordings").items() for said in phrases}


class Lattice:
    def __init__(self, text: str, context: Context, schema: Schema, in_play: Iterable[a.Node] = ()) -> None:
        """`in_play` are the parts of the last answer."""
        text = re.sub(r"(?i)(?<![a-z])(top|bottom)(?=\d)", r"\1 ", text)
        self.text, self.context, self.schema = text, context, schema
        self.terms = terms_of(context.dictionary)
        self.tokens = tokenize(text, signs=True)
        self.in_play = {column for part in in_play for column in schema.columns_in(part)}
        self.near = schema.tables_in(*in_play)[:1]  # The tables that the sentence is about.
        self.unknown: list[Span] = []
        self.hints: set[str] = set()  # The kinds of all its words, however they come to be read.
        self._places = [
            at
            for at, token in enumerate(self.tokens)
            if token.kind not in ("mark", "sign") and token.key not in _INFIXES
        ]
        self._keys = [self._key(at) for at in self._places]
        self.words = [*self._everyday_words(), *self._terms()]

    def read(self, reworder: Reworder) -> list[Word]:
        """`reworder` gives the senses of the words that a defined term stands for."""
        self._add_definitions(reworder)
        self.hints = {word.kind for word in self.words}
        self._add_recalled_lists()
        self.words = [word for word in self.words if word.kind not in _HINTS]
        self._add_result_names()
        self._settle_by_neighbours()
        self._look_up_values()
        self._add_numbered_values()
        self._add_families()
        self.words = [each for word in self.words for each in self._in_its_place(word)]
        self.near = weigh_rivals(self.words, self.schema, self.near, self.in_play)
        self._weigh_ends()
        weigh_everyday_words(self.words, self.schema)
        self._pass_over_asides()
        self.unknown = self._unknown_spans()
        guesses = [word for span in self.unknown[:MOST_UNKNOWN] for word in self._guesses(span)]
        self.words += guesses
        return _absorbing_fillers(self.words, len(self.tokens))

    def leniently(self) -> list[Word]:
        """Also with guesses that leave out a known word or a whole clause, but never a value, a number or a denial."""
        firm = {
            at
            for word in self.words
            if word.kind in _FIRM and not word.is_guess and word.cost < costs.BROKEN_WORD
            for at in range(word.start, word.end)
        }
        stops = [
            -1,
            *sorted({word.start for word in self.words if word.kind in ("STOP", "COMMA", "OPEN", "CLOSE")}),
            len(self.tokens),
        ]
        clauses = {(before + 1, after) for before, after in pairwise(stops) if after > before + 1 and len(stops) > 2}
        known = {
            (word.start, word.end) for word in self.words if not word.is_guess and word.kind not in ("FILLER", "STOP")
        }
        spans = [(span, 0.0) for span in known] + [(span, costs.UNLIKELY) for span in clauses - known]
        left_out = [
            self._word("FILLER", span, "", costs.PASSED_OVER + cost, True)
            for span, cost in spans
            if firm.isdisjoint(range(*span))
        ]
        return _absorbing_fillers([*self.words, *left_out], len(self.tokens))

    def masked_columns(self) -> list[str]:
        """Those that the text names. Their values cannot be looked up."""
        columns = (column for word in self.words if word.table and not word.is_guess for column in columns_named(word))
        return [column.name for column in columns if self.schema.card(column).masked]

    def said(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def _key(self, at: int) -> str:
        token = self.tokens[at]
        return singular(token.key) if token.kind != "quoted" else "".join(name_words(token.text[1:-1].lower()))

    def _word(self, kind: str, span: Span, value: Any = None, cost: float = 0, is_guess: bool = False) -> Word:
        return Word(kind, *span, value, cost, text=self.said(*span), is_guess=is_guess)

    def _term(self, sense: Sense, span: Span, cost: float = 0, is_guess: bool = False) -> Word:
        word = self._word(sense.kind, span, sense.value, cost, is_guess)
        word.table, word.meaning, word.is_taught = sense.table, sense.meaning, sense.is_taught
        return word

    def _spans_of(self, words: tuple[str, ...]) -> Iterator[Span]:
        for at in range(len(self._keys)) if words else ():
            if self._keys[at] == "".join(words):
                yield self._places[at], self._places[at] + 1
            elif stems(tuple(self._keys[at : at + len(words)])) == stems(words):
                yield self._places[at], self._places[at + len(words) - 1] + 1

    # Senses.

    def _everyday_words(self) -> Iterator[Word]:
        common = [each for each in time_phrases(self.tokens, self.context.as_of) if each.kind in NUMBERS_AND_PERIODS]
        wrong = [each for each in common if each.kind == "NO_SUCH_DATE"]
        for each in (*common, *WORDS.phrases(self.tokens)):
            if each in wrong or not any(bad.start <= each.start < bad.end for bad in wrong):
                yield self._word(each.kind, (each.start, each.end), each.value, each.cost)
        for at, token in enumerate(self.tokens):
            if token.key in _verbs():
                yield self._word("DO", (at, at + 1), "")
            elif token.kind == "quoted":
                yield self._word("TEXT", (at, at + 1), token.text[1:-1])

    def _terms(self) -> Iterator[Word]:
        for first in range(len(self._keys)):
            best: dict[tuple[int, str, Any], Word] = {}
            for match in self.terms.matches(self._keys, first):
                span = self._places[first], self._places[match.end - 1] + 1
                pauses = re.search(r"[,?!;、。]|\. | [-/] ", self.said(*span))
                is_denial = match.cost and any(kind == "NO" for kind, _ in WORDS.meanings((self._keys[first],)))
                is_two = is_denial or self._begins_with_its_things(match.sense, span)
                if not is_two and not (pauses and (match.cost or match.sense.kind != "VALUE")):
                    word = self._with_its_signs(self._term(match.sense, span, match.cost, match.is_guess))
                    word.is_part = match.is_guess
                    key = word.end, word.kind, word.value
                    best[key] = min(best.get(key, word), word, key=lambda each: each.cost)
            yield from best.values()

    def _begins_with_its_things(self, sense: Sense, span: Span) -> bool:
        """ "Film title" is a column, while "films directed by" are films."""
        first, column = self.tokens[span[0]].key, name_words(sense.meaning.rpartition(".")[2])
        is_their_table = singular(first) != first and name_words(sense.table)[-1:] == (singular(first),)
        return is_their_table and sense.kind == "NOUN" and span[1] > span[0] + 1 and singular(first) not in column

    def _with_its_signs(self, word: Word) -> Word:
        """Marks are passed over in a value, but a closing one belongs to it and tells A+ from A-."""
        if word.kind != "VALUE":
            return word
        end = self.tokens[word.end - 1].end
        signs = found[0] if (found := _SIGNS.match(self.text, end)) else ""
        alike = tuple(
            value for value in word.value.values if str(value).removeprefix(str(value).rstrip("+#-")) == signs
        )
        if not alike:
            return replace(word, is_guess=word.is_guess or bool(signs) or str(word.value.values[0])[-1] in "+#-")
        marks = sum(end <= token.start < end + len(signs) for token in self.tokens[word.end :][:3])
        return replace(word, value=replace(word.value, values=alike), end=word.end + marks)

    def _add_definitions(self, reworder: Reworder) -> None:
        """The session's own terms outrank the source's, and the language's rewordings give way to both."""
        taken = {(word.start, word.end) for word in self.words if word.table and word.cost < costs.WORD_LEFT_OUT}
        for said, meant in _rewordings().items():
            for span in set(self._spans_of(said)) - taken:
                self.words += [
                    self._word(kind, span, value, costs.SYNONYM, guess) for kind, value, guess in reworder(meant)
                ]
        own = {rule.name for rule in self.context.definitions}
        for rule in self.schema.rules.values():
            senses: Iterable[tuple[str, Sense | None]] = rule_senses(rule, self.schema) if rule.name in own else ()
            if meant := meaning_in(rule):
                senses = ((name, None) for name in (rule.name, *rule.synonyms))
            for name, sense in senses:
                for span in self._spans_of(name_words(name)):
                    found = (
                        [self._term(sense, span)]
                        if sense
                        else [self._word(k, span, v, 0, g) for k, v, g in reworder(meant)]
                    )
                    self.words = [w for w in self.words if not (found and (w.start, w.end) == span)] + found

    def _add_recalled_lists(self) -> None:
        """In "back to the four by units: …", the clause only says which earlier list is meant."""
        stops = [word.start for word in self.words if word.kind in ("STOP", "COMMA")]
        for back in [word for word in self.words if word.kind == "GO_BACK"]:
            if end := min((at for at in stops if back.end < at < len(self.tokens) - 1), default=0):
                inside = [word for word in self.words if back.end <= word.start < end and not word.is_guess]
                clues = {each for word in inside for each in _clues_in(word.value)}
                things = Things(pointer="original", clues=frozenset(clues))
                self.words.append(self._word("THINGS", (back.start, end), things, costs.CLOSE))

    def _add_result_names(self) -> None:
        """The name of a result is matched before any other word."""
        numbered = {name: name for name in re.findall(r"ctx_table_\d+", self.text.lower())}
        for label, result in sorted({**numbered, **self.context.labels}.items(), key=lambda each: len(each[0])):
            for start, end in self._spans_of(name_words(label)):
                self.words = [word for word in self.words if word.end <= start or word.start >= end]
                self.words.append(self._word("RESULT", (start, end), result))

    def _settle_by_neighbours(self) -> None:
        """After a counting word, 单 is 订单. After a noun, "who" and "which" ask nothing."""
        ends: dict[int, set[str]] = defaultdict(set)
        for word in self.words:
            ends[word.end].add(word.kind if not word.is_guess else "")
        placed = {
            at for word in self.words if not word.is_guess and len(word.text) > 1 for at in range(word.start, word.end)
        }
        for word in self.words:
            word.is_guess |= word.kind == "VALUE" and word.cost > 0 and "BY" in ends[word.start]  # "By shop".
            if self._is_the_only_one(word, placed):
                word.is_guess, word.cost = False, costs.WORD_LEFT_OUT + costs.SYNONYM
            is_lone = word.is_guess and word.kind == "NOUN" and len(word.text) == 1
            if word.kind == "MEASURE" and word.meaning.endswith(f"{word.text}数") and "HOW_MANY" in ends[word.start]:
                word.is_guess, word.cost = False, 0  # 几杯 asks for 杯数.
            if (
                is_lone
                and self._is_last_character(word)
                and ends[word.start] & _COUNTING
                and self._ends_a_word(word.end)
            ):
                word.is_guess, word.cost = False, costs.SYNONYM
            elif (
                word.kind in ("NOUN", "MEASURE")
                and word.cost >= costs.WORD_LEFT_OUT
                and word.text.lower() in self._verbs_said()
            ):
                word.is_guess = word.kind == "NOUN" or not presence(self.schema, word.value)
            elif word.kind == "RELATIVE" and ends[word.start] & _ANTECEDENTS:
                word.kind = "FILLER"
            elif word.kind in ("WHO", "WHEN", "WHERE") and ends[word.start] & _ANTECEDENTS - {"IN", "OF"}:
                word.cost += costs.REMOTE * (not is_han(word.text))
        falls = {
            word.start
            for word in self.words
            if word.kind == "CHANGE" and ends[word.start] & {"MEASURE", "NOUN", "IT", "THEY"}
        }
        self.words = [
            word for word in self.words if word.kind != "RELATIVE" and not (word.kind == "DROP" and word.start in falls)
        ]

    def _is_the_only_one(self, word: Word, placed: set[int]) -> bool:
        """Words that mean nothing else, and are part of one quantity's name alone, are that quantity."""
        rivals = {
            each.meaning
            for each in self.words
            if (each.start, each.end) == (word.start, word.end) and each.cost < word.cost + costs.MARGIN
        }
        is_whole = (
            len(word.text) > 1
            and placed.isdisjoint(range(word.start, word.end))
            and word.text.lower() not in self._verbs_said()
        )
        return (
            word.is_guess
            and word.kind == "MEASURE"
            and is_whole
            and len(rivals) == 1
            and word.cost < costs.PART_OF_A_NAME + costs.CLOSE
        )

    def _is_last_character(self, word: Word) -> bool:
        table = self.schema.tables[word.table]
        thing = table.row if word.value.is_row else table.thing_known_by(getattr(word.value.keys[0], "name", ""))
        names = (
            *(thing.nouns if thing else ()),
            *self.schema.names_of(word.value.keys[0]),
            *(table.synonyms if word.value.is_row else ()),
        )
        if not word.value.is_thing and any(each.kind == "CLASSIFIER" and each.text == word.text for each in self.words):
            # A counting word stands for things, unless the one before it completes a column's name: 种票 for 票种.
            return word.text + self.tokens[word.start - 1].text in names
        return any(name.endswith(word.text) or (len(name) == 2 and name.startswith(word.text)) for name in names)

    def _verbs_said(self) -> set[str]:
        return {
            token.key for token in self.tokens if token.key.endswith("ed") or token.key in WORDS.listed("past_forms")
        }

    def _ends_a_word(self, at: int) -> bool:
        return at == len(self.tokens) or any(word.start == at and not word.is_guess for word in self.words)

    def _look_up_values(self) -> None:
        """Words that nothing else explains may be values. So may a value's namesake in a column that is not listed."""
        find = self.context.find_values or on_cards(self.context.dictionary)
        placed = {
            at for word in self.words if word.kind != "TEXT" and not word.is_guess for at in range(word.start, word.end)
        }
        placed -= {
            word.start
            for word in self.words
            if not word.table
            and word.start
            and word.text.istitle()
            and word.kind not in NUMBERS_AND_PERIODS
            and len(word.text) > 2
        }
        labels = {
            word.end
            for word in self.words
            if word.kind == "NOUN" and isinstance(word.value, Noun) and self.schema.card(word.value.columns[-1]).is_text
        }
        placed -= {
            word.start for word in self.words if word.kind == "NUMBER" and word.start in labels
        }  # "Customer 17".
        unplaced = [at for at in self._places if at not in placed]
        spans = {
            (start, end): self.said(start, end).strip("\"'“”‘’「」")
            for at in unplaced[:12]
            for start in range(max(at - 3, 0), at + 1)
            for end in range(at + 1, min(start + LONGEST_VALUE, len(self.tokens)) + 1)
            if {start, end - 1} <= set(self._places) and (end - start <= 4 or is_han(self.tokens[start].text))
        }
        self._add_values(spans, find(spans.values(), up_to=Closeness.SHORT) if spans else {})
        values = [word for word in self.words if word.kind == "VALUE" and not word.cost]
        names = {word.value.of.name for word in values}
        tables = self.schema.tables.values() if names else ()
        unlisted = [
            ColumnRef(t.name, n)
            for t in tables
            for n in names
            if (c := t.column(n)) and c.is_text and not c.values_complete
        ]
        if spans := {(word.start, word.end): word.text for word in values if unlisted}:
            self._add_values(spans, find(spans.values(), unlisted, Closeness.SAME))

    def _add_values(self, spans: dict[Span, str], found: Any, cost: float = costs.SHORT_VALUE) -> None:
        known = {(word.start, word.end, word.value.of) for word in self.words if word.kind == "VALUE"}
        for span, text in spans.items():
            matches = defaultdict(list)
            for match in found.get(text, ()):
                matches[a.Column(match.table, match.column), match.closeness].append(match.value)
            for (column, closeness), values in matches.items():
                is_same = closeness == Closeness.SAME
                for each in [values] if is_same else [[value] for value in values[:4]]:
                    is_guess = closeness > Closeness.SHORT or (
                        not is_same and (len(values) > 4 or is_common_noun(text))
                    )
                    senses = (s for s in self.terms.value_senses(column, each) if (*span, s.value.of) not in known)
                    # The more values a column has, the likelier it is that one begins with these words by chance.
                    chance = costs.GAP * math.log10(self.schema.card(column).distinct_count or 1) + costs.GAP * (
                        len(values) > 1
                    )
                    self.words += [
                        self._term(sense, span, 0 if is_same else cost + chance, is_guess) for sense in senses
                    ]

    def _add_numbered_values(self) -> None:
        """A number and one character, such as 3班 or 2号, are the one value that ends with them."""
        for at, (number, unit) in enumerate(pairwise(self.tokens)):
            is_taken = any(word.start == at and word.end > at + 1 for word in self.words)
            if number.kind == "number" and unit.kind == "han" and not is_taken:
                ending = re.compile(rf".*\D{number.text}{unit.text}")
                held = [
                    each for key, each in self.terms.values.items() if key[-1:] == unit.text and ending.fullmatch(key)
                ]
                for column, values in held[0].items() if len(held) == 1 else ():
                    self.words += [
                        self._term(sense, (at, at + 2), costs.SYNONYM)
                        for sense in self.terms.value_senses(column, values)
                    ]

    def _add_families(self) -> None:
        """Beside a column whose codes are A01, A02 and so on, A may stand for all of those."""
        for noun in [
            word for word in self.words if word.kind == "NOUN" and not word.is_guess and isinstance(word.value, Noun)
        ]:
            card = self.schema.card(noun.value.keys[0])
            for at in (at for at in (noun.start - 1, noun.end) if 0 <= at < len(self.tokens) and card.values_complete):
                is_a_prefix = (
                    re.fullmatch(r"[A-Z]{1,3}\d?", prefix := self.tokens[at].text) and prefix not in card.values
                )
                if is_a_prefix and (
                    family := sorted(each for each in card.values if re.fullmatch(rf"{prefix}[-_ ]?\d+", each))
                ):
                    self.words = [word for word in self.words if (word.start, word.end) != (at, at + 1)]
                    self.words.append(
                        self._term(
                            Sense("VALUE", a.Among(noun.value.keys[0], tuple(family)), noun.table),
                            (at, at + 1),
                            is_guess=True,
                        )
                    )

    # Weighing.

    def _in_its_place(self, word: Word) -> Iterator[Word]:
        """A term's kind depends on its form: "orders" are things, "ordered" is a verb, and "in" is hardly a value."""
        last = self.tokens[word.end - 1]
        rivals = {
            each.kind for each in self.words if (each.start, each.end) == (word.start, word.end) and not each.is_guess
        }
        is_plural = last.kind == "word" and singular(last.key) != last.key
        is_verb = word.end - word.start == 1 and (last.key.endswith(("ed", "ing")) or "DO" in rivals)
        if isinstance(word.value, Things):
            yield replace(
                word,
                value=replace(word.value, marks=word.value.marks - {"plural"} | ({"plural"} if is_plural else set())),
            )
        elif word.kind == "NOUN" and is_verb and word.cost and not is_plural and self.schema.is_event(word.value):
            yield from [replace(word, kind="ACT", cost=0)] if rivals.isdisjoint({"COND", "VALUE"}) else []
        elif word.kind == "NOUN":
            is_label = (
                word.value.is_thing and (self._key(word.end - 1),) in trait("label") and word.end - word.start > 1
            )
            marks = frozenset(mark for mark, holds in (("plural", is_plural), ("listed", is_label)) if holds)
            yield replace(
                word, value=Things(word.value, marks=marks), cost=word.cost + costs.OUTMATCHED * ("COND" in rivals)
            )
        elif word.kind == "UNIT":
            yield from (word, replace(word, kind="GRAINS" if is_plural else "GRAIN"))
        elif word.kind == "EVENT" and word.is_part and len(word.text) == 1:  # 检 of 检验 is a verb.
            yield from (word, replace(word, kind="DO", value="", table="", meaning=""))
        elif word.kind == "EVENT" and is_plural:
            things = Things(self.schema.row(word.table), (Happened(word.value),), marks=frozenset({"plural"}))
            yield from (
                [replace(word, kind="NOUN", value=things, cost=word.cost + costs.UNLIKELY)]
                if "NOUN" not in rivals
                else []
            )
        elif word.kind == "EVENT" and not is_verb and not is_han(last.text) and "NOUN" in rivals:
            yield replace(word, kind="STAGE")
        elif word.kind in ("VALUE", "COND") and is_plural and word.table and rivals <= {"VALUE", "COND"}:
            things = Things(where=(word.value,), marks=frozenset({"event", "plural"}))  # "Late deliveries".
            yield from (word, replace(word, kind="THINGS", value=things, cost=word.cost + costs.CLOSE, table=""))
        elif word.kind == "VALUE" and self._is_everyday(word, rivals):
            is_grammar = rivals & {"BE", "AND", "HAVE", "FILLER"} and len(word.text) > 2  # "Are" is no code ARE.
            yield from [] if is_grammar and str(word.value.values[0]).isupper() else [replace(word, kind="WEAK_VALUE")]
        else:
            yield word

    def _is_everyday(self, value: Word, rivals: set[str]) -> bool:
        """A value that is also a word of the language needs its column beside it, or its own capitals."""
        is_as_stored = (
            (value.text in value.value.values or value.text.isupper())
            and not value.text.islower()
            and not is_han(value.text)
        )
        is_marked = is_as_stored and (value.start > 0 or (value.text.isupper() and len(value.text) > 1))
        is_brief = len(value.text) == 1 and self.tokens[value.start].kind != "han"
        is_code = str(value.value.values[0]).isupper() and not value.text.isupper()
        is_common = rivals & {*SMALL_WORDS, "NO", "NOT", "ALL", "NUMBER", "IT", "PEOPLE"} or (
            is_code and rivals - {"VALUE"}
        )
        return not is_marked and (is_brief or bool(is_common))

    def _weigh_ends(self) -> None:
        """In "start zone" and "arrivals at the pier", a word says by which of two links a table is reached."""
        ends = [word for word in self.words if word.kind == "END"]
        self.words = [word for word in self.words if word.kind != "END"]
        routed = [
            (word, column.via[0]) for word in self.words if word.table for column in columns_named(word) if column.via
        ]
        for end in ends if len({each.value for each in ends}) == 1 else ():
            apart = [
                (word, mentions(link, end.value))
                for word, link in routed
                if word.end <= end.start or word.start >= end.end
            ]
            if any(agrees for _, agrees in apart):
                self.words.append(self._word("FILLER", (end.start, end.end), cost=costs.SYNONYM))
                for word, agrees in apart:
                    word.cost += 0 if agrees else costs.REMOTE

    def _pass_over_asides(self) -> None:
        """A remark such as "I'm preparing a talk" is passed over, unless it holds a value, a number or a period."""
        stops = sorted(word.start for word in self.words if word.kind in ("STOP", "COMMA"))
        for aside in [word for word in self.words if word.kind == "ASIDE"]:
            end = next((at for at in stops if at >= aside.end), len(self.tokens))
            inside = {word.kind for word in self.words if aside.start <= word.start < end}
            names = any(token.text[0].isupper() and len(token.text) > 1 for token in self.tokens[aside.end : end])
            if not names and inside.isdisjoint({"VALUE", "COND", "NUMBER", "PERIOD", "HOW_MANY", "WHICH"}):
                self.words.append(self._word("FILLER", (aside.start, end), cost=costs.SHADOWED * ("MEASURE" in inside)))
            self.words.append(self._word("FILLER", (aside.start, aside.end)))
        self.words = [word for word in self.words if word.kind != "ASIDE"]

    # Unknown words.

    def _unknown_spans(self) -> list[Span]:
        placed = {
            at
            for word in self.words
            if word.kind != "WEAK_VALUE" and not word.is_guess
            for at in range(word.start, word.end)
        }
        placed |= {word.start for word in self.words if word.kind == "WEAK_VALUE"}
        spans: list[Span] = []
        for at in (at for at in range(len(self.tokens)) if at not in placed):
            if self.tokens[at].kind in ("mark", "sign"):
                self.words.append(self._word("FILLER", (at, at + 1)))
            elif spans and spans[-1][1] == at:
                spans[-1] = spans[-1][0], at + 1
            else:
                spans.append((at, at + 1))
        whole = [self._whole_word(span) for span in spans]
        self.words += [self._word("FILLER", span, "", costs.LEFT_OUT, True) for span in spans if span not in whole]
        return whole

    def _whole_word(self, span: Span) -> Span:
        """One unknown character is most likely half of a word, as 标 is of 超标."""
        start, end = span
        if end - start > 1 or not is_han(self.tokens[start].text):
            return span
        longer = {
            at
            for word in self.words
            if word.end - word.start > 1 and not word.is_guess
            for at in range(word.start, word.end)
        }
        small = {
            word.start
            for word in self.words
            if word.kind in ("OWNS", "AND", "BE", "HAVE", "EACH", "PER", "BY", "CLASSIFIER")
        }
        free = [
            at
            for at in (start - 1, end)
            if 0 <= at < len(self.tokens) and at not in longer | small and is_han(self.tokens[at].text)
        ]
        return (min(free[0], start), max(free[0] + 1, end)) if free else span

    def _guesses(self, span: Span) -> list[Word]:
        text, find = self.said(*span), self.context.find_values or on_cards(self.context.dictionary)
        if len(text) > 40:
            return []
        self._add_values({span: text}, find([text]), costs.MISSPELLED)
        found = [self._word("FILLER", span, "", costs.LEFT_OUT, is_guess=True)]
        found.append(self._word("TEXT", span, text))
        if text.endswith("est"):
            found += [
                self._word("MOST", span, end, costs.MISSPELLED + costs.CLOSE * (end == "asc"), True)
                for end in ("desc", "asc")
            ]
        for name in get_close_matches(text.casefold(), self.terms.names, 2, 0.75 if text.isascii() else 0.5):
            keys = name_words(name)
            senses = (match.sense for match in self.terms.matches(keys, 0) if match.end == len(keys) and not match.cost)
            found += [self._term(sense, span, costs.MISSPELLED, is_guess=True) for sense in senses]
        for sense in self.terms.values_holding(text):
            found.append(replace(self._term(sense, span, costs.PART_OF_A_NAME, is_guess=True), is_part=True))
        taken: dict[str, int] = defaultdict(int)
        root = self.schema.links.root(self.near) or self.near[0]
        below = [
            table for table in self.schema.main_tables[:1] if table != root and root in self.schema.links.above(table)
        ]
        is_measured = any(
            word.kind in ("MEASURE", "HOW_MANY", "COUNT") and word.cost < costs.PART_OF_A_NAME for word in self.words
        )
        stand_ins = [sense for table in (root, *below) for sense in self.terms.stand_ins(table)]
        named = {word.meaning for word in self.words if word.meaning and not word.is_guess and not word.cost}
        stand_ins = [each for each in stand_ins if each.meaning not in named]  # It would only repeat another word.
        for sense in sorted(stand_ins, key=lambda each: -_likeness(text, each.meaning)):
            taken[sense.kind] += 1
            cost = (
                costs.STAND_IN
                + 0.02 * taken[sense.kind]
                - _likeness(text, sense.meaning)
                + costs.CLOSE * (is_measured and sense.kind == "MEASURE")
            )
            if taken[sense.kind] <= MOST_STAND_INS // len(self.unknown):
                found.append(self._term(sense, span, cost, is_guess=True))
        return [replace(word, value=Things(word.value)) if word.kind == "NOUN" else word for word in found]


def note_on(term: str, words: str) -> Rule:
    return Rule(term, RuleKind.NOTE, f"{term} = {words}")


def meaning_in(rule: Any) -> str:
    """The words that a note such as "revenue = Net Sales" gives for its name."""
    opening = f"{rule.name} = "
    return rule.text.removeprefix(opening) if rule.kind == "note" and rule.text.startswith(opening) else ""


def _clues_in(value: Any) -> Iterator[Any]:
    if isinstance(value, a.Among):
        yield from value.values
    elif isinstance(value, Decimal):
        yield float(value)
    elif isinstance(value, a.Node | Period):
        yield getattr(value, "of", value)


def _likeness(text: str, meaning: str) -> float:
    """The share of the word's characters that the name has too. Letters say too little."""
    return sum(each in meaning.rpartition(".")[2] for each in text) / len(text) if is_han(text) else 0


def _absorbing_fillers(words: list[Word], length: int) -> list[Word]:
    """Each word takes in the fillers after it, so that the grammar never sees one."""
    fillers = defaultdict(list)
    for word in words:
        if word.kind == "FILLER":
            fillers[word.start].append(word)
    starts = {word.start for word in words if word.kind != "FILLER"} | {length}
    runs: dict[int, dict[int, tuple[Word, ...]]] = {}  # From each place, the cheapest fillers up to each later one.
    for at in range(length, -1, -1):
        runs[at] = {at: ()} if at in starts else {}
        for filler in fillers[at]:
            for end, rest in list(runs[filler.end].items())[:4]:
                options = (runs[at].get(end), (filler, *rest))
                runs[at][end] = min((each for each in options if each is not None), key=_cost)
    opening = [Word("OPENING", 0, end, cost=_cost(run), parts=run) for end, run in runs[0].items() if end]
    return opening + [
        replace(word, end=end, cost=word.cost + _cost(run), parts=run) if run else word
        for word in words
        if word.kind != "FILLER"
        for end, run in runs[word.end].items()
    ]


def _cost(fillers: tuple[Word, ...]) -> float:
    return sum(filler.cost + costs.LINK for filler in fillers)
