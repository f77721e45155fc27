"""The words of one source: every name, synonym, label and value, with what it may mean."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product, takewhile
from weakref import WeakKeyDictionary

from analytics.planners.builtin.lexing.names import (
    Fit,
    described,
    event,
    filled_when,
    shared_ending,
    shortenings,
    truth,
    without_start,
)
from analytics.planners.builtin.lexing.vocabulary import (
    Words,
    aliases,
    entries,
    name_parts,
    other_names,
    without_ending,
)
from analytics.planners.builtin.plans import Field
from analytics.planners.builtin.schema import Schema
from knowledge.dictionary import ColumnCard, Dictionary, Rule, RuleKind, TableCard
from knowledge.language.tokens import name_words, stem, value_key

LONGEST_VALUE_CHARS = 120
MOST_STATES = 12
_BRACKETED = re.compile(r"\s*[(（\[].*[)）\]]$")  # A unit, as in "Weight (kg)".


@dataclass(frozen=True)
class Sense:
    kind: str  # TABLE, COLUMN, EVENT (a date by its verb), VALUE, METRIC, CONDITION, RESULT, FILLED, UNFILLED.
    field: Field
    fit: Fit = Fit.EXACT
    value: str = ""
    rule: Rule | None = None


class Terms:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.names: dict[str, list[Sense]] = defaultdict(list)  # Keyed by singular words, run together.
        self.stems: dict[str, list[Sense]] = defaultdict(list)
        self.values: dict[str, list[Sense]] = defaultdict(list)
        self.spellings: dict[str, str] = {}  # Lower case to as written, for completion and near matches.
        self.heads: dict[str, list[Sense]] = defaultdict(list)  # 课 for 课程.
        self._likenesses: dict[Words, list[Sense]] = defaultdict(list)
        self._shorter_states: list[tuple[str, Sense]] = []
        self._labelled: list[tuple[str, ...]] = []
        self._synonyms: dict[str, list[str]] = defaultdict(list)  # Translations, for every column of that name.
        for column in (column for table in schema.stored for column in table.columns):
            self._synonyms[column.name] += [text for text in column.synonyms[-1:] if not text.isascii()]
        for table in schema.stored:
            self._add_table(table)
        self._add_aliases()
        for rule in schema.rules.values():
            for words, sense in rule_terms(rule, schema):
                self._add(words, sense)
            self._spell(rule.name.replace("_", " "), *rule.synonyms)
        self._add_likenesses()

    def starting_with(self, prefix: str) -> Iterator[str]:
        """Lower-case spellings, in alphabetical order."""
        first = bisect_left(self._alphabetical, prefix)
        following = (self._alphabetical[at] for at in range(first, len(self._alphabetical)))
        return takewhile(lambda text: text.startswith(prefix), following)

    @cached_property
    def _alphabetical(self) -> list[str]:
        return sorted(self.spellings)

    def _add(self, words: Words, sense: Sense) -> None:
        if words:
            self.names["".join(words)].append(sense)
        if len(words) == 1 and words[0].isascii():
            self.stems[stem(words[0])].append(replace(sense, fit=min(sense.fit, Fit.SHORTENED)))

        for other in other_names(words) if sense.fit > Fit.HINTED and sense.kind != "VALUE" else ():
            self._likenesses[other].append(replace(sense, fit=Fit.SHORTENED))

    def _add_likenesses(self) -> None:
        """The language's synonyms give way to every word that the source itself uses."""
        for words, senses in list(self._likenesses.items()):
            name = "".join(words)
            if any(sense.kind == "EVENT" for sense in senses):
                senses = [sense for sense in senses if sense.kind != "COLUMN" or self.schema.is_code(sense.field)]
            if not any(sense.fit > Fit.HINTED for sense in self.names.get(name, ())):
                self.names[name] += dict.fromkeys(senses)
                if len(words) == 1 and name.isascii() and stem(name) not in self.stems:
                    self.stems[stem(name)] += dict.fromkeys(s for s in senses if s.kind in ("TABLE", "EVENT"))

    def _spell(self, *texts: str) -> None:
        self.spellings.update((text.casefold(), text) for text in texts)

    def _add_table(self, table: TableCard) -> None:
        sense = Sense("TABLE", self.schema.key(table.name))
        self._spell(table.name.replace("_", " "), *table.synonyms)
        for name in (table.name, *table.synonyms):
            words = name_words(name)
            self._add(words, sense)
            if len(words) > 1 and (name.isascii() or len(words) == 2):
                self._add(words[1:], replace(sense, fit=Fit.HINTED))
            if len(words) == 4 and not name.isascii():
                self._add(words[2:], replace(sense, fit=Fit.HINTED))
            if shorter := without_ending(words, "generic"):
                self._add(shorter, replace(sense, fit=Fit.SHORTENED))
            if len(words) == 2 and not name.isascii():
                self.heads[words[0]].append(sense)
        for field, words in product(self.schema.names(table.name)[:1], name_parts("name")):
            self._add(words, Sense("COLUMN", field, Fit.HINTED))
        for column in table.columns:
            self._add_column(table, column)
            self._add_values(Field(table.name, column.name), column)

    def _add_column(self, table: TableCard, column: ColumnCard) -> None:
        field = Field(table.name, column.name)
        self._spell(column.name.replace("_", " "), *column.synonyms)
        for name in dict.fromkeys((column.name, _BRACKETED.sub("", column.name), *column.synonyms)):
            words = name_words(name)
            self._add(words, Sense("COLUMN", field))
            for shorter, fit in shortenings(words, name_words(table.name)):
                self._add(shorter, Sense("COLUMN", field, fit))
            if (
                self.schema.is_amount(field)
                and (lasting := without_ending(words, "lasting"))
                and " ".join(lasting) not in entries()
            ):
                self._add(lasting, Sense("COLUMN", field, Fit.SHORTENED))
            if self.schema.is_time(field) or self.schema.is_year(field):
                self._add_event(event(words), field)
            elif yes := truth(column, words):
                stated = without_ending(words, "flag_after") or without_start(words, "flag")
                self._add(stated, Sense("VALUE", field, value=yes))
            elif len(words) > 1 and words[-1:] in name_parts("measure_unit"):
                self._add(words[-1:], Sense("COLUMN", field, Fit.SHORTENED))
        for name in self._synonyms[column.name] if not column.synonyms else ():
            self._add(name_words(name), Sense("COLUMN", field, Fit.SHORTENED))
        for words in shared_ending(column):
            self._add(words, Sense("COLUMN", field, Fit.HINTED))
        for words in described(column.description):
            self._add(words, Sense("COLUMN", field, Fit.HINTED))

        if column.null_share and (verb := filled_when(column, self.schema.is_time(field))):
            self._add((f"un{verb}",), Sense("UNFILLED", field, Fit.HINTED))
            if not self.schema.is_time(field):
                self.names[verb].append(Sense("FILLED", field, Fit.HINTED))

    def _add_event(self, verb: Words, field: Field) -> None:
        """A "hire date" is also a "hire time"."""
        self._add(verb, Sense("EVENT", field, Fit.SHORTENED))
        for noun in name_parts("moment") if verb else ():
            if noun[0].isascii() == verb[0].isascii():
                self._likenesses[verb + noun].append(Sense("COLUMN", field, Fit.SHORTENED))

    def _add_values(self, field: Field, column: ColumnCard) -> None:
        stored = column.values if self.schema.is_text(field) and not column.masked else ()
        labels = [(label, value) for value, texts in column.labels.items() for label in texts]
        self._labelled += [
            tuple(map(value_key, (value, *texts))) for value, texts in column.labels.items() if len(value) > 2
        ]
        known = dict.fromkeys((*stored, *column.labels))
        for text, value in (*zip(known, known, strict=True), *labels):
            if len(text) <= LONGEST_VALUE_CHARS and any(character.isalpha() for character in text):
                self.values[value_key(text)].append(Sense("VALUE", field, value=value))
                self._spell(text)
                if len(known) <= MOST_STATES:
                    self._add_state(name_words(text), Sense("VALUE", field, value=value))
        if field.column == self.schema.tables[field.table].name_column:
            self._add_first_words(field, stored)

    def _add_state(self, words: Words, sense: Sense) -> None:
        """“Cancellations” are what is cancelled, and 退款 is said of what is 已退款."""
        if len(words) == 1 and words[0].endswith("ed"):
            self.stems[stem(words[0])].append(replace(sense, fit=Fit.SHORTENED))
        elif len(words) > 2 and words[:1] in name_parts("done"):
            self._shorter_states.append((" ".join(words[1:]), sense))

    def _add_aliases(self) -> None:
        """A value has the same other names in every column that holds it: "France", "French", 法国."""
        for names in (*self._labelled, *aliases()):
            senses = [sense for name in names for sense in self.values.get(name, ()) if sense.fit == Fit.EXACT]
            same = [sense for sense in senses if value_key(sense.value) in names and self._is_telling(sense)]
            for name in (name for name in names if same and not (len(name) == 1 and name.isascii())):
                own = {sense.field for sense in self.values[name]}
                for sense in dict.fromkeys(sense for sense in same if sense.field not in own):
                    self.values[name].append(sense)
                    self._add_state(tuple(name.split()), sense)
        for name, sense in dict.fromkeys(self._shorter_states):
            if sense not in self.values[name]:
                self.values[name].append(sense)

    def _is_telling(self, sense: Sense) -> bool:
        """An M may be a size or a grade, unless the column has only one other value."""
        return len(sense.value) > 1 or not sense.value.isascii() or len(self.schema.card(sense.field).values) == 2

    def _add_first_words(self, field: Field, names: Iterable[str]) -> None:
        """A name's opening words stand for it, as "Acme" does for "Acme Trading Ltd"."""
        for name in names:
            words = value_key(name).split() if name.isascii() else []
            for size in range(1, min(len(words), 4)):
                self.values[" ".join(words[:size])].append(Sense("VALUE", field, Fit.HINTED, name))


_terms: WeakKeyDictionary[Dictionary, Terms] = WeakKeyDictionary()


def terms_of(dictionary: Dictionary) -> Terms:
    if dictionary not in _terms:
        _terms[dictionary] = Terms(Schema(dictionary))
    return _terms[dictionary]


def rule_terms(rule: Rule, schema: Schema) -> Iterator[tuple[Words, Sense]]:
    if rule.kind not in (RuleKind.METRIC, RuleKind.CONDITION) or rule.table not in schema.tables:
        return
    table = schema.tables[rule.table]
    nouns = [name_words(noun) for noun in (table.name, *table.synonyms)]
    sense = Sense(rule.kind.upper(), Field(rule.table, ""), rule=rule)
    for name in (rule.name, *rule.synonyms):
        words = name_words(name)
        if rule.kind == RuleKind.METRIC:
            yield words, sense
            if (counted := without_ending(words, "count")) and counted not in nouns:
                key = schema.key(rule.table)
                names_rows = schema.counts_rows_of(schema.metric(rule), [key])  # 票数 makes 票 a word for the table.
                yield counted, Sense("TABLE", key, Fit.SHORTENED) if names_rows else replace(sense, fit=Fit.SHORTENED)
        else:
            # "Late order" is read as "late" and "order", so that the noun still says what to list or count.
            adjectives = [words[: -len(noun)] for noun in nouns if words[-len(noun) :] == noun]
            yield min(filter(None, adjectives), key=len, default=words), sense
