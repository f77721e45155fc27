"""Picks the rules, tables, columns and values that a question needs."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from uuid import UUID

from knowledge.dictionary import Dictionary, Rule, TableCard
from knowledge.embedding import client
from knowledge.embedding.jobs import embed_later
from knowledge.keywords import is_ordinary, keywords
from knowledge.language.tokens import name_words
from knowledge.passages import TOP_RULES, TOP_TABLES, Passages, fused, rule_passages, table_passages
from knowledge.policy import ColumnRef
from knowledge.terms import Mention, Term, lexicon

EARLIER_QUESTIONS = 3
EARLIER_WEIGHT = 0.4  # Of the question before, against this one; each step back multiplies by it again.
# A phrase with more meanings than this, such as "id" in a large source, points to no table.
MOST_MEANINGS = 20
MOST_ALIKE = 4  # Rules that differ only in their numbers would crowd out all others.


@dataclass(frozen=True)
class Recall:
    terms: tuple[Term, ...] = ()
    rules: tuple[Rule, ...] = ()  # Those named, those in use, then the likeliest others.
    named_rules: tuple[Rule, ...] = ()
    tables: tuple[str, ...] = ()  # Most relevant first.
    columns: frozenset[ColumnRef] = frozenset()
    values: Mapping[ColumnRef, tuple[str, ...]] = field(default_factory=dict)


def recall(
    question: str,
    earlier_questions: Sequence[str],
    dictionary: Dictionary,
    *,
    source_id: UUID,
    knowledge_version: int,
    rules_in_use: Sequence[str] = (),
    tables_in_use: Sequence[str] = (),
) -> Recall:
    """`earlier_questions` are oldest first. A follow-up may name nothing, so their words count too, for less."""
    asked = [question, *reversed(earlier_questions[-EARLIER_QUESTIONS:])]
    search = _Search(asked, source_id, knowledge_version)
    mentions = [_mentions(text, dictionary) for text in asked]
    named = _rules(dictionary, (name for mention in mentions[0] for name in mention.rules))
    certain = _rules(dictionary, [*(rule.name for rule in named), *rules_in_use])
    ranked = _rules(dictionary, search.ranked(rule_passages(dictionary), TOP_RULES))
    likely = list(islice(_varied(ranked, all_fit=len(dictionary.rules) <= TOP_RULES), TOP_RULES))
    rules = tuple(dict.fromkeys([*certain, *likely]))
    tables = _tables(dictionary, search, mentions, certain, tables_in_use)
    terms = [_terms_within(tables, found) for found in mentions]
    thread = [term for found in terms for term in found]
    values: dict[ColumnRef, tuple[str, ...]] = defaultdict(tuple)
    for term in (term for term in thread if term.value):
        values[ColumnRef(term.table, term.column)] += (term.value,)
    cards = [card for name in tables if (card := dictionary.table(name))]
    columns = {ColumnRef(term.table, term.column) for term in thread if term.column}
    columns.update(column for card in cards for column in _columns_in_play(card, question, (*certain, *likely[:2])))
    return Recall(tuple(terms[0]), rules, named, tables, frozenset(columns), dict(values))


@dataclass
class _Search:
    asked: list[str]  # Newest first.
    source_id: UUID
    knowledge_version: int

    def ranked(self, passages: Passages, count: int) -> list[str]:
        """Best first. Where no more than `count` exist, all are wanted, and none is embedded."""
        by_keywords: Counter[str] = Counter()
        for age, text in enumerate(self.asked):
            by_keywords.update(
                {name: EARLIER_WEIGHT**age * score for name, score in passages.by_keywords(text).items()}
            )
        if len(passages.texts) <= count:
            return sorted(passages.texts, key=lambda name: -by_keywords[name])
        return [name for name, _score in fused(by_keywords, self._by_meaning(passages)).most_common(MOST_ALIKE * count)]

    def _by_meaning(self, passages: Passages) -> dict[str, float]:
        found = passages.by_meaning(self.source_id, self._vector) if self._vector else None
        if found is None:
            embed_later(self.source_id, self.knowledge_version)
        return found or {}

    @cached_property
    def _vector(self) -> list[float]:
        embedded = client.embed_questions(self.asked[:2])
        return [sum(EARLIER_WEIGHT**age * x for age, x in enumerate(axis)) for axis in zip(*embedded, strict=True)]


@lru_cache(maxsize=1024)  # A question is looked up again for each of its follow-ups.
def _mentions(question: str, dictionary: Dictionary) -> list[Mention]:
    """A word such as "on" is not taken for a value, unless it is one that somebody listed as its label."""
    found = []
    for mention in lexicon(dictionary).mentions(question):
        spelled = mention.phrase.casefold() if is_ordinary(mention.phrase) else None
        if meanings := tuple(meaning for meaning in mention.meanings if meaning[2].casefold() != spelled):
            found.append(Mention(mention.phrase, meanings))
    return found


def _varied(rules: Sequence[Rule], *, all_fit: bool) -> Iterator[Rule]:
    seen: Counter[str] = Counter()
    for rule in rules:
        pattern = re.sub(r"\d+", "", rule.text or rule.name)
        seen[pattern] += 1
        if seen[pattern] <= MOST_ALIKE or all_fit:
            yield rule


def _rules(dictionary: Dictionary, names: Iterable[str]) -> tuple[Rule, ...]:
    return tuple(rule for name in dict.fromkeys(names) if (rule := dictionary.rule(name)))


def _tables(
    dictionary: Dictionary, search: _Search, mentions: list[list[Mention]], rules: Sequence[Rule], in_use: Sequence[str]
) -> tuple[str, ...]:
    """Those that the thread names or last read, then what joins them, then the likeliest others."""
    votes: Counter[str] = Counter({rule.table: 1 for rule in rules if rule.table})
    for age, found in enumerate(mentions):
        for mention in (mention for mention in found if len(mention.meanings) <= MOST_MEANINGS):
            for term in (term for term in mention.terms if term.table):
                weight = (1 if term.column else 3) / len(mention.meanings)
                votes.update({term.table: EARLIER_WEIGHT**age * weight})
    named = list(dict.fromkeys([*(name for name, _votes in votes.most_common(TOP_TABLES // 2)), *in_use]))
    likely = search.ranked(table_passages(dictionary), TOP_TABLES)[:TOP_TABLES]
    neighbours = _neighbours(dictionary)
    beside = Counter(other for name in named or likely[:1] for other in neighbours.get(name, ()))
    bridges = [name for name, links in beside.most_common(TOP_TABLES // 4) if links > 1]
    ordered = (*named, *bridges, *likely[:2], *(name for name, _ in votes.most_common()), *beside, *likely)
    return tuple(dict.fromkeys(ordered))[:TOP_TABLES]


@lru_cache(maxsize=128)
def _neighbours(dictionary: Dictionary) -> Mapping[str, Iterable[str]]:
    neighbours: dict[str, dict[str, None]] = defaultdict(dict)
    for link in dictionary.relationships:
        neighbours[link.table][link.parent_table] = neighbours[link.parent_table][link.table] = None
    return neighbours


def _terms_within(tables: Sequence[str], mentions: Iterable[Mention]) -> list[Term]:
    return [
        Term(mention.phrase, *meaning)
        for mention in mentions
        for meaning in mention.meanings
        if meaning[0] in tables or meaning[3]
    ]


@lru_cache(maxsize=16_384)
def _hints(*names: str) -> frozenset[str]:
    return frozenset(keywords(" ".join(names)))


def _columns_in_play(table: TableCard, question: str, rules: Sequence[Rule]) -> Iterator[ColumnRef]:
    """Besides those named outright: the time column, those that rules read, and those that a word hints at."""
    words = set(keywords(question)) - set(name_words(table.name))
    definitions = " ".join(rule.sql for rule in rules if rule.table == table.name).casefold()
    for column in table.columns:
        is_hinted = not words.isdisjoint(_hints(column.name, *column.synonyms))
        if is_hinted or column.name == table.time_column or column.name.casefold() in definitions:
            yield ColumnRef(table.name, column.name)
