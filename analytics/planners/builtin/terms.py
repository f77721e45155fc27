"""The terms of one source, and how words match them: whole, inflected, translated or in part."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from itertools import islice, pairwise, permutations
from typing import Any, NamedTuple

from cachetools.func import lru_cache as shared_cache

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import WORDS, Filter, Loose, Noun
from analytics.planners.builtin.schema import Schema, mentions, trait
from knowledge.dictionary import ColumnCard, Dictionary, Role, Rule, RuleKind, TableCard
from knowledge.language.tokens import is_han, name_words, singular, stem

LONGEST_TERM = 14  # Tokens.
MOST_STATES = 30  # A column with more values holds names, whose words are not inflected.
_BRACKETED = re.compile(r"\s*[(（\[].*[)）\]]$")  # A unit, as in "Weight (kg)".
_CODED = ("country", "state")
Words = tuple[str, ...]
_Step = tuple[int, Words, float]


@dataclass(frozen=True)
class Sense:
    kind: str  # NOUN, MEASURE, TIME, EVENT, VALUE or COND, as the grammar knows them.
    value: Any
    table: str
    meaning: str = ""
    is_taught: bool = False


class Match(NamedTuple):
    end: int
    sense: Sense
    cost: float
    is_guess: bool = False


@dataclass(frozen=True, eq=False)
class _Name:
    words: Words
    sense: Sense
    optional: frozenset[int]  # Places of words that say little, such as "id" or the table's own name.
    light: frozenset[int]  # Places of a last word that is often left off, such as "amount".
    whole_only: bool = False

    @property
    def needed(self) -> list[int]:
        return [at for at in range(len(self.words)) if at not in self.optional]


class Terms:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.spellings: dict[str, str] = {}  # Lower case to as written, for completion and near matches.
        self.names: list[str] = []  # The spellings that are not values.
        self.values: dict[str, dict[a.Column, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self._inflected: dict[Words, list[a.Among]] = defaultdict(list)
        self._with_word: dict[str, list[tuple[Words, a.Column, Any]]] = defaultdict(list)
        self._names: dict[str, list[_Name]] = defaultdict(list)  # By the stem of each of their words.
        self._joined: dict[str, list[Sense]] = defaultdict(list)  # "tailnum", however it is spaced.
        for table in schema.tables.values():
            self._add_table(table)
        for rule in schema.rules.values():
            self._add_rule(rule)
        self._add_aliases()

    @cached_property
    def alphabetical(self) -> list[str]:
        return sorted(self.spellings)

    def matches(self, words: Sequence[str], start: int) -> Iterator[Match]:
        """Every term that begins at this word."""
        for end in range(start + 1, min(start + LONGEST_TERM, len(words)) + 1):
            joined = "".join(words[start:end])
            yield from (Match(end, sense, 0) for sense in self._joined.get(joined, ()))
            for other in _synonyms().get(stems((words[end - 1],)), ()) if end - start == 2 else ():
                yield from (Match(end, sense, costs.SYNONYM) for sense in self._joined.get(words[start] + other[0], ()))
            for column, values in self.values.get(joined, {}).items():
                yield from (Match(end, sense, 0) for sense in self.value_senses(column, values))
            for among in self._inflected.get(stems(tuple(words[start:end])), ()) if end - start < 5 else ():
                yield from (Match(end, sense, costs.SYNONYM) for sense in self.value_senses(among.of, among.values))
        steps = [list(_readings(words, at)) for at in range(start, min(start + LONGEST_TERM, len(words)))]
        for name in dict.fromkeys(name for _, said, _ in steps[0] for name in self._names.get(said[0], ())):
            yield from _matches(name, words, steps, start)

    def value_senses(self, column: Any, values: Iterable[Any]) -> Iterator[Sense]:
        values, card = tuple(values), self.schema.card(column)
        for each in self._ways(column):
            own = self.schema.card(_link_column(each)) if each.via else None
            if own and own.values_complete and self._called(each) == each.via[0] and values[0] not in own.values:
                continue
            among = a.Among(self.schema.canonical(each), values)
            meaning = f'{self._called(each)} "{values[0]}"' if len(values) == 1 else ""
            yield Sense("VALUE", among, self._home(each), meaning, bool(card.labels))

    def stand_ins(self, table: str) -> Iterator[Sense]:
        """What an unknown word might mean, in a question about this table."""
        for measure in self.schema.quantities(table):
            yield Sense("MEASURE", measure, table, self.meaning_of(measure))
        for noun in (*self.schema.events(table)[:1], *self.schema.groupings(table)):
            yield Sense("NOUN", noun, table, self.meaning_of(noun))
        for rule in self.schema.rules.values():
            if rule.kind == RuleKind.CONDITION and rule.table in self.schema.links.above(table):
                yield Sense("COND", a.Meets(rule.name), table, rule.name)
        for column in sorted(self.schema.columns(table), key=lambda each: not mentions(each.name, "status")):
            card = self.schema.card(column)
            for value in (
                card.values
                if mentions(card.name, "status") and card.is_text and len(card.values) < 7 and not card.masked
                else ()
            ):
                yield from (replace(sense, kind="COND") for sense in self.value_senses(column, [value]))
            if card.flag and card.flag.words and card.flag.opposites:
                yield Sense("COND", flag_test(column, card), table, card.flag.words[0])
                yield Sense("COND", flag_test(column, card, is_met=False), table, card.flag.opposites[0])

    def values_holding(self, text: str) -> Iterator[Sense]:
        """The values that have these words in them, as "Closed Won" has "won". Each column's are taken together."""
        words = stems(name_words(text.lower()))
        if not words or len("".join(words)) < (2 if is_han(text) else 3):
            return
        held: dict[a.Column, dict[Any, None]] = defaultdict(dict)
        for said in (words, *_synonyms().get(words, ())):
            for value_words, column, value in self._with_word.get(said[0], ()):
                if _places(value_words, [said]):
                    held[column][value] = None
        for column, values in islice(held.items(), 3):
            if self.schema.card(column).values_complete or len(values) == 1:
                yield from self.value_senses(column, values)
            else:
                yield Sense("COND", a.Contains(column, singular(text)), column.table)

    def meaning_of(self, value: Any) -> str:
        match value:
            case a.Metric(name):
                return name
            case Loose(a.Column() as column) | Noun(_, (a.Column() as column,)):
                return self._called(column)
        return ""

    def _called(self, column: a.Column) -> str:
        if column.via:
            link = column.via[0]
            own = _link_column(column)
            return link if self.schema.canonical(own) == column else f"{link} {column.name}"
        return column.name if len(self.schema.tables) == 1 else f"{column.table}.{column.name}"

    def _ways(self, column: a.Column) -> list[a.Column]:
        """A table that is referred to in two ways, as airports are, has its columns for each."""
        return [column, *(replace(column, via=via) for via in self.schema.links.ways_to(column.table))]

    def _home(self, column: a.Column) -> str:
        return self.schema.tables_in(column)[0]

    def _add(self, name: str, sense: Sense, own: Words = (), whole_only: bool = False) -> None:
        words, plain = name_words(name), name_words(_BRACKETED.sub("", name))
        if not words:
            return
        for spelled in {words, plain or words}:
            self._joined["".join(spelled)].append(sense)
        optional = (
            _places(plain, trait("generic") | {own}) | _ending(plain, trait("unit")) | {*range(len(plain), len(words))}
        )
        optional -= _ending(words, {("in",)})  # "Paid in" is not "paid".
        optional = optional if len(optional) < len(words) else frozenset()
        light = _ending(words[: max(set(range(len(words))) - optional) + 1], trait("light"))
        entry = _Name(stems(words), sense, optional, light, whole_only)
        for key in set(entry.words):
            self._names[key].append(entry)

    def _spell(self, *names: str) -> None:
        self.names += [name.replace("_", " ").casefold() for name in names]
        self.spellings.update((name.replace("_", " ").casefold(), name.replace("_", " ")) for name in names)

    def _add_table(self, table: TableCard) -> None:
        things = [each for each in table.things if not each.is_row]
        taken = {name_words(noun) for thing in things for noun in thing.nouns}
        rows = [name for name in (table.name, *table.synonyms, *table.row.nouns) if name_words(name) not in taken]
        for nouns, thing in ((rows, table.row), *((each.nouns, each) for each in things)):
            self._spell(*nouns)
            for via in ((), *self.schema.links.ways_to(table.name)):
                noun = self.schema.thing(table, thing, via)
                home = self.schema.tables_in(*noun.keys)[0]
                for name in dict.fromkeys(nouns):
                    self._add(name, Sense("NOUN", noun, home, self.meaning_of(noun) or name))
        for time in table.time_fields:
            card = table.column(time.name)
            self._add_time(a.Column(table.name, time.name), (time.name, *(card.synonyms if card else ())))
        for span in table.durations:
            elapsed = Loose(self.schema.elapsed(table, span.start, span.end, span.unit))
            for name in (span.name, *span.synonyms):
                self._add(name, Sense("MEASURE", elapsed, table.name, span.name), whole_only=True)
        for due, actual in _due_and_actual(table):
            unit = "day" if table.column(due).type == "DATE" else "minute"
            delay = Loose(self.schema.elapsed(table, due, actual, unit))
            self._add(f"{actual} delay", Sense("MEASURE", delay, table.name, f"{actual} delay"))
        for card in table.columns:
            self._add_column(table, card)
            self._add_values(a.Column(table.name, card.name), card)
            self._add_codes(a.Column(table.name, card.name), card)

    def _add_time(self, column: a.Column, names: Iterable[str]) -> None:
        for name in names:
            self._spell(name)
            self._add(name, Sense("TIME", column, column.table, self._called(column)), name_words(column.table))
            words = name_words(name)
            moment = _ending(words, trait("moment")) | _places(words, {("date",), ("year",), ("of",)})
            if verb := " ".join(word for at, word in enumerate(words) if at not in moment):
                self._add(verb, Sense("EVENT", column, column.table, self._called(column)))

    def _add_column(self, table: TableCard, card: ColumnCard) -> None:
        plain, role = a.Column(table.name, card.name), table.role_of(card.name)
        for is_met, said in (
            ((True, (*card.flag.words, *card.synonyms * bool(card.flag.yes))), (False, card.flag.opposites))
            if card.flag
            else ()
        ):
            for name in said:
                self._add(name, Sense("COND", flag_test(plain, card, is_met), table.name, name), whole_only=True)
        if table.time(card.name) and card.null_share != 0 and mentions(card.name, "ending"):
            for state, test in (("ongoing", a.Blank(plain)), ("ended", a.Not(a.Blank(plain)))):
                for name in WORDS.listed(state):
                    self._joined["".join(name_words(name))].append(Sense("COND", test, table.name, name))
        if table.time(card.name) or (role == Role.TIME and table.time_with(card.name)):
            return
        self._spell(card.name, *card.synonyms)
        is_taught = bool(card.description or card.labels)
        for column in self._ways(plain):
            senses = []
            if card.is_number and role not in (Role.IDENTIFIER, Role.FLAG):
                senses.append(Sense("MEASURE", Loose(column), self._home(column), self._called(column), is_taught))
            if role not in (Role.AMOUNT, Role.RATE, Role.BALANCE):
                senses.append(
                    Sense("NOUN", self.schema.noun(column), self._home(column), self._called(column), is_taught)
                )
            for sense in senses:
                self._joined[
                    "".join(name_words(f"{table.name} {card.name}" if not column.via else self._called(column)))
                ].append(sense)
                for name in _short_names(table, card) if not column.via else ():
                    self._joined[name].append(sense)
                for name in (card.name, *card.synonyms, *_shared_ending(card)):
                    self._add(name, sense, name_words(table.name))

    def _add_values(self, column: a.Column, card: ColumnCard) -> None:
        stored = card.values if card.is_text and not card.masked else ()
        named = [*zip(stored, stored, strict=True), *((value, value) for value in card.labels if value not in stored)]
        named += [(label, value) for value, labels in card.labels.items() for label in labels]
        for text, written in named:
            if len(text) > 120 or not any(map(str.isalpha, text)):
                continue
            words, value = name_words(text.lower()), _typed(written, card)
            self.spellings[text.casefold()] = text
            if value not in (same := self.values["".join(words)][column]):
                same.append(value)
            for word in set(stems(words)) if len(words) > 1 else ():
                self._with_word[word].append((stems(words), column, value))
            if len(named) <= MOST_STATES and 0 < len(words) < 5:
                said = words[1:] if words[0] == "已" else words
                self._inflected[stems(said)].append(a.Among(column, (value,)))

    def _add_rule(self, rule: Rule) -> None:
        self._spell(rule.name, *rule.synonyms)
        for name, sense in rule_senses(rule, self.schema):
            self._add(name, sense, whole_only=sense.kind == "COND")

    def _add_codes(self, column: a.Column, card: ColumnCard) -> None:
        """A column of countries or states may hold their codes."""
        for kind in filter(lambda each: mentions(card.name, each), _CODED):
            for code in card.values if card.is_text and not card.masked else ():
                for name in WORDS.listed("codes", kind, code):
                    self.values["".join(name_words(name.lower()))].setdefault(column, [code])

    def _add_aliases(self) -> None:
        """A value has the same other names in every column that holds it: "France", "French", 法国."""
        cards = (card for table in self.schema.tables.values() for card in table.columns)
        taught = [(value, *labels) for card in cards for value, labels in card.labels.items() if len(value) > 2]
        for names in (*taught, *((key, *others) for key, others in WORDS.lists("aliases").items())):
            keys = ["".join(name_words(name.lower())) for name in names]
            held = [(key, *each) for key in keys for each in self.values.get(key, {}).items()]
            for key, column, values in held:
                # An M may be a size or a grade, unless the column has only one other value.
                if len(key) > 1 or is_han(key) or len(self.schema.card(column).values) == 2:
                    for other in (other for other in keys if len(other) > 1 or is_han(other)):
                        self.values[other].setdefault(column, values)
                        self.values[other.removeprefix("已")].setdefault(column, values)


@shared_cache(maxsize=64)  # One thread builds them, and the others wait.
def terms_of(dictionary: Dictionary) -> Terms:
    return Terms(Schema(dictionary))


def rule_senses(rule: Rule, schema: Schema) -> Iterator[tuple[str, Sense]]:
    if rule.kind not in (RuleKind.METRIC, RuleKind.CONDITION) or rule.table not in schema.tables:
        return
    table = schema.tables[rule.table]
    nouns = [name_words(noun) for noun in (table.name, *table.synonyms, *(n for t in table.things for n in t.nouns))]
    for name in (rule.name, *rule.synonyms):
        if rule.kind == RuleKind.METRIC:
            yield name, Sense("MEASURE", a.Metric(rule.name), rule.table, rule.name, is_taught=True)
            continue
        # "Late order" is read as "late" and "order", so that the noun still says what to list or count.
        words = name_words(name)
        adjectives = [words[: -len(noun)] for noun in nouns if noun and words[-len(noun) :] == noun]
        said = min(filter(None, adjectives), key=len, default=words)
        yield " ".join(said), Sense("COND", a.Meets(rule.name), rule.table, rule.name, is_taught=True)


def flag_test(column: a.Column, card: ColumnCard, is_met: bool = True) -> Filter:
    if not (card.flag and card.flag.yes):
        return a.Not(a.Blank(column)) if is_met else a.Blank(column)
    met = a.Among(column, tuple(_typed(value, card) for value in card.flag.yes))
    return met if is_met else a.Not(met)


def _due_and_actual(table: TableCard) -> Iterator[tuple[str, str]]:
    """Pairs of times such as "scheduled departure" and "actual departure", between which lies a delay."""
    times = [card.name for card in table.columns if card.is_moment]
    for due, actual in permutations(times, 2):
        if mentions(due, "benchmark") and mentions(actual, "actual") and name_words(due)[-1] == name_words(actual)[-1]:
            yield due, actual


def _link_column(column: a.Column) -> a.Column:
    table, _, name = column.via[0].rpartition(".")
    return a.Column(table, name)


def _short_names(table: TableCard, card: ColumnCard) -> list[str]:
    """ "Artist name" is the "name" of artists, in a source where another table may have a column of just that name."""
    words = name_words(card.name)
    is_own = (
        card.name in (*table.row.key, table.row.name_column) or words[:-1] == name_words(table.name)[1 - len(words) :]
    )
    return [words[-1]] if is_own and len(words) > 1 and words[-1:] in trait("identifying") else []


def _shared_ending(card: ColumnCard) -> list[str]:
    """Values that mostly end in 省 or 店 say what their column holds."""
    endings = Counter(value[-1] for value in card.values[:50] if len(value) > 2 and is_han(value[-1]))
    return [ending for ending, count in endings.items() if count >= 3 and count > len(card.values[:50]) / 2]


def _typed(value: str, card: ColumnCard) -> a.Scalar:
    if card.type == "BOOLEAN":
        return value.lower() in ("true", "1")
    return int(value) if card.is_whole and value.lstrip("-").isdigit() else value


@lru_cache(maxsize=50_000)
def stems(words: Words) -> Words:
    return tuple(stem(word) if word.isascii() else word for word in words)


def _places(words: Words, listed: Iterable[Words]) -> frozenset[int]:
    spans = ((at, each) for each in listed for at in range(len(words)) if each and words[at : at + len(each)] == each)
    return frozenset(place for at, each in spans for place in range(at, at + len(each)))


def _ending(words: Words, listed: Iterable[Words]) -> frozenset[int]:
    size = max((len(each) for each in listed if words[-len(each) :] == each and len(each) < len(words)), default=0)
    return frozenset(range(len(words) - size, len(words)))


@cache
def _counts() -> set[Words]:
    return {stems(words) for words in trait("count")}


@cache
def _labels() -> set[Words]:
    return {stems(words[-1:]) for words in trait("generic")}


@cache
def _synonyms() -> dict[Words, list[Words]]:
    found: dict[Words, list[Words]] = defaultdict(list)
    for key, others in WORDS.lists("synonyms").items():
        group = [stems(name_words(word)) for word in (key, *others)]
        for word in group:
            found[word] += [other for other in group if other != word and other not in found[word]]
    return dict(found)


def _readings(words: Sequence[str], at: int) -> Iterator[_Step]:
    """What the words from here may be in a name: how many are used, their stems there, and the cost."""
    yield 1, stems((words[at],)), 0
    for length in range(3, min(len(words[at]) - 1, 7)) if words[at].isascii() else ():
        yield 1, (words[at][:length],), costs.ABBREVIATED
    for size in range(1, min(5, len(words) - at + 1)):
        for other in _synonyms().get(stems(tuple(words[at : at + size])), ()):
            yield size, other, costs.SYNONYM


def _matches(name: _Name, words: Sequence[str], steps: list[list[_Step]], start: int) -> Iterator[Match]:
    """Follows the question through the name's words: in any order, but Chinese characters in theirs."""
    waiting: list[tuple[int, tuple[int, ...], float]] = [(0, (), costs.INFLECTED)]
    while waiting:
        used, covered, cost = waiting.pop()
        for size, said, extra in steps[used] if used < len(steps) else ():
            first = covered[-1] + 1 if covered and is_han(said[0]) else 0
            free = (at for at in range(first, len(name.words)) if at not in covered)
            at = next((at for at in free if name.words[at : at + len(said)] == said), None)
            if at is None:
                continue
            places, total = (
                (*covered, *range(at, at + len(said))),
                cost + extra + costs.REORDERED * (at < max(covered, default=0)),
            )
            waiting.append((used + size, places, total))
            is_lone = used + size == 1 and is_han(words[start]) and not extra
            if fit := (_fit_of_a_character if is_lone else _fit)(name, places):
                is_a_stub = used + size == 1 and extra == costs.ABBREVIATED
                yield Match(
                    start + used + size,
                    name.sense,
                    total + fit[0] + costs.WORD_LEFT_OUT * is_a_stub,
                    fit[1] or is_a_stub,
                )


def _fit(name: _Name, places: tuple[int, ...]) -> tuple[float, bool] | None:
    """The cost of having said only these of a name's words, and whether that is a guess."""
    needed, last = name.needed, len(name.words) - 1
    missing = [at for at in needed if at not in places]
    if not missing:
        return costs.LABEL_LEFT_OUT * (name.words[-1:] in _labels() and last not in places), False
    if name.whole_only:
        return None
    if len(missing) == len(needed):  # Only "name" or "code" was said.
        is_telling = name.words[-1:] in _labels() or (name.sense.kind == "MEASURE" and name.words[-1].isalpha())
        return (costs.WORD_LEFT_OUT, False) if max(places) == last and is_telling else None
    head = max((at for at in needed if at not in name.light), default=needed[-1])
    gaps = sum(later - earlier > 1 for earlier, later in pairwise(places)) if is_han(name.words[places[0]]) else 0
    if head in places or (needed[-1] in places and name.words[needed[-1] :][:1] not in _counts()):
        return costs.WORD_LEFT_OUT + costs.GAP * (gaps + (needed[-1] not in places)), bool(gaps) and len(places) < 3
    return costs.PART_OF_A_NAME + costs.GAP * gaps, True


def _fit_of_a_character(name: _Name, places: tuple[int, ...]) -> tuple[float, bool] | None:
    """One character is only ever a guess, at a name that it begins or ends."""
    if name.needed == list(places):
        return 0, False
    return (
        (costs.PART_OF_A_NAME, True) if places[0] in (name.needed[0], name.needed[-1]) and not name.whole_only else None
    )


def is_common_noun(text: str) -> bool:
    return stems(name_words(text)) in _synonyms() and not text.endswith("ed")
