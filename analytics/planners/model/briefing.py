"""Gathers what a model needs for one question: how it relates to the last, and the rules, tables and values in play."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from itertools import groupby

from analytics.planners.model import schema
from knowledge.conflicts import conflicting_rules
from knowledge.dictionary import Condition, Dictionary, Role, Rule, RuleKind
from knowledge.keywords import is_ordinary
from knowledge.language.tokens import Token, mentions, name_words, tokenize
from knowledge.policy import ColumnRef
from knowledge.recall import Recall, recall
from knowledge.terms import Term
from knowledge.values import Closeness, ValueFinder, ValueMatch
from knowledge.warmup import profile
from portal.catalog.models import DataSource
from portal.connections import release_connection
from sessions_store.memory import Pending, State
from sessions_store.results import ResultInfo

VALUES_FOUND = 12
LONGEST_NAME = {"word": 4, "han": 6}  # In tokens.
FOUND_BY_SEARCH = 4
# These can stand for something earlier in their own sentence: "customers who changed their plan".
OWN_SENTENCE_PRONOUNS = ("their", "its", "they", "它们", "他们")


class Base(StrEnum):
    NEW = "new"
    FOLLOW_UP = "follow"
    REPLY = "reply"  # To the model's own question back.
    UNSTATED = ""


@dataclass(frozen=True)
class Cues:
    """What a question's steering words say. They decide only for a model that does not declare its base."""

    is_fresh: bool = False
    continues: bool = False
    drops_filters: bool = False
    is_reply: bool = False
    named: Mapping[str, str] = field(default_factory=dict)  # A result's name or number, to that result.
    pointers: tuple[tuple[int, int], ...] = ()  # Where words such as "these" stand.


@dataclass(frozen=True)
class Situation:
    """A question in its session. It holds nothing that the member may not see."""

    question: str
    dictionary: Dictionary
    source: DataSource
    knowledge_version: int
    as_of: datetime
    budget: int
    state: State
    results: Mapping[str, ResultInfo]  # Loaded on access. One that is withheld has no SQL.
    find_values: ValueFinder
    cues: Cues = Cues()
    locks: tuple[Condition, ...] = ()
    carried: tuple[Condition, ...] = ()
    asked: Pending | None = None  # The model's question back, which this may be the reply to.
    summary: str = ""
    findings: tuple[str, ...] = ()
    with_values: bool = True

    def result(self, name: str | None) -> ResultInfo | None:
        found = self.results.get(name) if name else None
        return found if found and found.sql else None


@dataclass(frozen=True)
class Note:
    """What came of one of the model's replies in this turn, fullest form first."""

    forms: tuple[str, ...]
    is_fault: bool = False


@dataclass(frozen=True)
class Briefing:
    situation: Situation
    recall: Recall
    base: Base  # As far as the question's words tell.
    referred: Mapping[str, str]  # Words of the question, to the result that they mean.
    values: Mapping[str, Sequence[ValueMatch]]  # Words of the question, to values that no card lists.
    profile: str = ""  # The warm-up, until the session has its first answer.
    work: tuple[Note, ...] = ()
    is_last_call: bool = False


def brief(situation: Situation) -> Briefing:
    release_connection()  # Indexing a wide source for its first question takes seconds.
    state, cues = situation.state, situation.cues
    wording = f"{situation.asked.question} {situation.question}" if situation.asked else situation.question
    recalled = _with_definitions(_recall(situation, wording), situation, wording)
    pointers = [span for span in cues.pointers if not _points_within(span, situation, recalled.terms)]
    base = _base(situation, bool(pointers))
    pointed = (found for span in pointers if (found := _pointed_at(span, situation, recalled.terms)))
    referred = cues.named or (dict(pointed) if base is Base.FOLLOW_UP else {})
    warm_up = (
        "" if state.results else profile(situation.dictionary, situation.source, with_values=situation.with_values)
    )
    return Briefing(situation, recalled, base, referred, _values_named(situation, recalled), warm_up)


def searched(briefing: Briefing, words: str) -> tuple[Briefing, str]:
    """The briefing with the tables and rules that these words find, and what to tell the model of that."""
    situation, known = briefing.situation, briefing.recall
    found = recall(
        words, (), situation.dictionary, source_id=situation.source.id, knowledge_version=situation.knowledge_version
    )
    tables, rules = found.tables[:FOUND_BY_SEARCH], found.rules[: 2 * FOUND_BY_SEARCH]
    widened = replace(
        known,
        tables=tuple(dict.fromkeys([*tables, *known.tables])),
        rules=tuple(dict.fromkeys([*rules, *known.rules])),
        columns=known.columns | found.columns,
    )
    phrases = [
        words,
        *(token.text for token in tokenize(words) if token.kind == "word" and not is_ordinary(token.text)),
    ]
    matches = situation.find_values(phrases) if situation.with_values else {}
    values = sorted({match for each in matches.values() for match in each})[:VALUES_FOUND]
    told = {"tables, given above": tables, "rules": [rule.name for rule in rules], "values": map(value_text, values)}
    return replace(briefing, recall=widened), " ".join(
        f"Nearest {k}: {', '.join(v) or 'none'}." for k, v in told.items()
    )


def value_text(match: ValueMatch) -> str:
    return f"{match.table}.{match.column} {schema.literal(match.value)}"


def is_named(rule: Rule, text: str) -> bool:
    return rule.kind is not RuleKind.NOTE and any(mentions(text, name) for name in (rule.name, *rule.synonyms))


def is_settled(term: str, definitions: Sequence[Rule]) -> bool:
    return any(is_named(rule, term) for rule in definitions)


def _recall(situation: Situation, wording: str) -> Recall:
    memory, is_fresh = situation.state.memory, situation.cues.is_fresh
    last = None if is_fresh else situation.result(memory.focus)
    return recall(
        wording,
        () if is_fresh else memory.thread,
        situation.dictionary,
        source_id=situation.source.id,
        knowledge_version=situation.knowledge_version,
        rules_in_use=() if is_fresh else memory.rules,
        tables_in_use=[name for name in last.lineage.tables if situation.dictionary.table(name)] if last else (),
    )


def _with_definitions(recalled: Recall, situation: Situation, wording: str) -> Recall:
    """The session's own definitions outrank the dictionary's, and displace the readings that were turned down."""
    own = situation.state.memory.definitions
    if not own:
        return recalled
    named = tuple(rule for rule in own if is_named(rule, wording))
    settled = (each for each in conflicting_rules(wording, situation.dictionary) if is_settled(each.term, named))
    displaced = {rule.name for rule in own} | {rule.name for conflict in settled for rule in conflict.rules}
    return replace(
        recalled,
        rules=(*own, *(rule for rule in recalled.rules if rule.name not in displaced)),
        named_rules=(*named, *(rule for rule in recalled.named_rules if rule.name not in displaced)),
        terms=tuple(term for term in recalled.terms if term.rule not in displaced),
    )


# How the question relates to earlier turns.


def _base(situation: Situation, points_back: bool) -> Base:
    cues, focus = situation.cues, situation.state.memory.focus
    if focus is None or (cues.is_fresh and not cues.named):
        return Base.NEW
    if cues.named:  # An earlier list brings its own conditions; the latest query's do not apply to it.
        return Base.FOLLOW_UP if focus in cues.named.values() else Base.UNSTATED
    return Base.FOLLOW_UP if points_back or cues.continues else Base.UNSTATED


def _points_within(span: tuple[int, int], situation: Situation, terms: Sequence[Term]) -> bool:
    question = situation.question.casefold()
    before = question[: span[0]]
    things = (term for term in terms if _keys_of(term, situation.dictionary))
    return question[slice(*span)] in OWN_SENTENCE_PRONOUNS and any(term.phrase.casefold() in before for term in things)


def _pointed_at(span: tuple[int, int], situation: Situation, terms: Sequence[Term]) -> tuple[str, str] | None:
    """The words "these orders" mean the latest result that lists orders. A count or a total lists nothing."""
    pointer, after = situation.question[slice(*span)], situation.question[span[1] :].lstrip().casefold()
    nouns = [term for term in terms if after.startswith(term.phrase.casefold())]
    if keys := {key for noun in nouns for key in _keys_of(noun, situation.dictionary)}:
        results = filter(None, (situation.result(exchange.result) for exchange in reversed(situation.state.recent)))
        listing = next((each for each in results if any(column.origin in keys for column in each.columns)), None)
        return (f"{pointer} {nouns[0].phrase}", listing.name) if listing else None
    last = situation.result(situation.state.memory.focus)
    return (pointer, last.name) if last and any(column.origin for column in last.columns) else None


def _keys_of(term: Term, dictionary: Dictionary) -> set[ColumnRef]:
    """The columns by which a result can list the things that a term names. Empty for a measure, a value or a rule."""
    table = dictionary.table(term.table)
    if table is None or term.value or term.rule:
        return set()
    if term.column and table.role_of(term.column) not in (Role.IDENTIFIER, Role.CATEGORY, Role.TEXT):
        return set()
    thing = table.thing_known_by(term.column) if term.column else table.row
    unique = () if term.column else (column.name for column in table.columns if column.unique)
    names = {term.column, *unique, *((*thing.key, thing.name_column) if thing else ())}
    keys = {ColumnRef(table.name, name) for name in names if name}
    ends = [
        (ColumnRef(k.table, k.column), ColumnRef(k.parent_table, k.parent_column)) for k in dictionary.relationships
    ]
    return keys.union(*(pair for pair in ends if keys.intersection(pair)))


# The values that the question names.


def _values_named(situation: Situation, recalled: Recall) -> dict[str, Sequence[ValueMatch]]:
    """Only in columns whose values the prompt does not list. The others the model can match for itself."""
    tables = filter(None, map(situation.dictionary.table, recalled.tables if situation.with_values else ()))
    texts = ((table, column) for table in tables for column in table.columns if column.is_text and not column.masked)
    within = {ColumnRef(table.name, column.name) for table, column in texts if not schema.lists_every_value(column)}
    placed = {name_words(term.phrase) for term in recalled.terms if not term.value}
    phrases = {text: is_name for text, is_name in _phrases(situation.question) if name_words(text) not in placed}
    if not within or not phrases:
        return {}
    found = situation.find_values(phrases, within, Closeness.SHORT)
    # "Delta" may be short for Delta Air Lines, but "good" is not short for Good Foods.
    kept = {
        text: [m for m in found[text] if is_name or m.closeness is Closeness.SAME] for text, is_name in phrases.items()
    }
    named = [text for text in kept if kept[text]]
    return {text: kept[text][:VALUES_FOUND] for text in named if not any(text in other != text for other in named)}


def _phrases(question: str) -> Iterator[tuple[str, bool]]:
    """Each run of words that could be a value, and whether it is written like a name."""
    tokens = tokenize(question)
    yield from ((token.text[1:-1], True) for token in tokens if token.kind == "quoted")
    for kind, group in groupby(tokens, lambda token: "word" if token.kind == "number" else token.kind):
        run = list(group)
        for start in range(len(run)):
            for last in run[start : start + LONGEST_NAME.get(kind, 0)]:
                text = question[run[start].start : last.end]
                if _can_be_a_value(text, run[start], last):
                    yield text, kind == "han" or (run[start].start > 0 and not text.islower())


def _can_be_a_value(text: str, first: Token, last: Token) -> bool:
    if first.kind == "han":
        return not is_ordinary(text)
    ends = (token.text for token in (first, last) if token.kind == "word")
    return any(map(str.isalpha, text)) and not any(map(is_ordinary, ends))
