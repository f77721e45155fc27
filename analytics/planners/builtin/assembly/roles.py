"""Who does what in a question: its subject, the nouns around it, and the answer that it builds on."""

from dataclasses import dataclass, replace

from analytics.planners.builtin.assembly.references import Referent, resolve
from analytics.planners.builtin.grammar.discourse import Reference, field_of
from analytics.planners.builtin.plans import Field, Plan
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation, Step
from analytics.planners.builtin.symbols import Symbol, Symbols, Unclear
from analytics.planners.builtin.tokens import name_words
from analytics.planners.builtin.vocabulary import mentions

RANKS = ("MOST", "TOP", "SORT", "DIRECTION", "LIMIT")
COUNTS = ("HOW_MANY", "COUNT", "OCCURRENCES")
_CONTINUES = ("REFERENCE", "REMOVE", "AGAIN", "INSTEAD", "ALSO", "ADD", "THRESHOLD")


@dataclass(frozen=True)
class Question:
    words: Symbols
    situation: Situation
    subject: Symbol | None  # The noun that is listed or ranked.
    nouns: tuple[Symbol, ...]  # The others.
    referents: tuple[Referent, ...] = ()
    step: Step | None = None  # The answer that it builds on.

    @property
    def schema(self) -> Schema:
        return self.situation.schema

    @property
    def previous(self) -> Plan:
        return self.step.plan if self.step else Plan()

    @property
    def measures(self) -> bool:
        """Whether it names something to measure or count."""
        return self.words.has("MEASURE", *COUNTS) or any(test.measure for test in self.words.values("TEST"))

    @property
    def selects(self) -> bool:
        return self.words.has("TEST", "RUN", "CHANGE", *RANKS)

    @property
    def edits(self) -> bool:
        """Whether it has no shape of its own, and only changes the previous one."""
        return not (self.subject or self.words.has("MEASURE", "WHEN", *COUNTS))

    @property
    def entity(self) -> Referent | None:
        """The first reference to things that a result lists."""
        found = [referent for referent in self.referents if referent.field]
        return max(found, key=lambda referent: (referent.plural, referent.listed), default=None)

    @property
    def each(self) -> bool:
        """Whether it has an "each" that none of its own groups or lists of values accounts for."""
        lists = [s for s in self.words.of("FILTER") if len(getattr(s.value, "values", ())) > 1 and not s.value.negated]
        own = [symbol.start for symbol in (*self.words.of("GROUP"), *lists, *self.words.of("WINDOW")[1:])]
        return any(all(each.start < start for start in own) and not lists for each in self.words.of("EACH"))

    @property
    def fragment(self) -> bool:
        """Whether it is a bare phrase, such as "revenue" or "and by shift?", and not a whole question."""
        words = self.words
        asks = words.has("WHAT", "WHICH", "WHO", "HOW_MANY") or any(s.follows("ASK", "AMOUNT", "COUNTED") for s in words)
        return words.has("INSTEAD") or not asks


def understand(words: Symbols, situation: Situation) -> Question:
    nouns = [noun for noun in words.of("TABLE", "COLUMN", "UNIT") if not _restates_scope(noun, words, situation)]
    subject = _subject(nouns, words, situation)
    question = Question(words, situation, subject, tuple(noun for noun in nouns if noun is not subject))
    if words.has("NEW_TOPIC"):
        situation = situation.focused_on(None)
    symbols = words.of("REFERENCE")
    if not any(symbol.value.plural for symbol in symbols):
        symbols += _implied_reference(question, situation)
    returns = [symbol for symbol in symbols if symbol.follows("BACK") or symbol.value.result]
    if returns and (target := resolve(returns[0], situation, asks_anew=not question.edits)):
        situation = situation.focused_on(target.step.result.name)
    found = [resolve(symbol, situation, asks_anew=not question.edits) for symbol in symbols]
    referents = tuple(referent for referent in found if referent)
    question = replace(question, situation=situation, referents=referents)
    step = situation.focus if referents or _continues(question) else None
    if step and step.foreign and (question.edits or not (referents or _is_whole(question))):
        raise Unclear("foreign")
    return _with_person(replace(question, step=step))


def _restates_scope(noun: Symbol, words: Symbols, situation: Situation) -> bool:
    """As "all shifts" or "at the station" do in a question about something else."""
    if noun.follows("ASKED") or noun.kind == "UNIT":
        return False
    field, previous = situation.schema.identity(noun.value), situation.previous
    filtered = {situation.schema.identity(f) for f in (*situation.locked, *(f.field for f in previous.filters))}
    others = [s for s in words.of("TABLE", "COLUMN", "UNIT", "GROUP") if s is not noun]
    measured = words.has("MEASURE", "SHARE", "RUN", *COUNTS)
    asks = words.has("WHICH", "WHO", "WHAT") or any(symbol.follows("ASK", "ASKED") for symbol in words)
    linked = words.has("AGAIN", "INSTEAD", "TOGETHER", "ONLY", "REMOVE") or noun.follows("IN", "OF") or words[0].kind == "AND"
    amends = bool(previous.measures) and linked and not asks and not words.has(*RANKS)
    if noun.follows("ALL"):
        if noun.kind == "TABLE":
            return noun.value.table in previous.tables and (amends or (measured and bool(others or words.has("REFERENCE", "RUN"))))
        return (measured and not words.has("TEST", *RANKS)) or (amends and (field in filtered or field in previous.groups))
    if noun.kind == "TABLE":
        narrows = words.has("FILTER", "TEST", "WINDOW") or words.has("REMOVE")
        return amends and narrows and not measured and not others and field not in previous.groups
    if any(found.field == noun.value for found in words.values("FILTER")) and (others or measured) and noun.follows("HAVE", "BE"):
        return True
    return field in filtered and (noun.follows("IN", "OF") or words[words.index(noun) + 1].follows("POSSESSIVE")) and bool(others or measured)


def _subject(nouns: list[Symbol], words: Symbols, situation: Situation) -> Symbol | None:
    if asked := [noun for noun in nouns if noun.follows("ASKED")]:
        return asked[0]
    pointed = [symbol.start for symbol in words.of("REFERENCE") if not symbol.follows("ENTITY")]
    described = [n for n in nouns if n.kind == "TABLE" and n.follows("HAVE", "DO", "IN") and pointed and pointed[0] < n.start]
    amounts = {s.value.field.table for s in words.of("MEASURE") if s.follows("AMOUNT") and words.has("MOST")}
    nouns = [noun for noun in nouns if noun not in described and not (noun.kind == "TABLE" and noun.value.table in amounts)]
    if words.has("WHEN") and words.has("TIME"):
        return None
    heads = [noun for noun in nouns if not _is_owner(noun, words)]
    if not heads and not words.has("MEASURE", "SHARE", "RUN", *COUNTS):
        heads = [noun for noun in nouns if noun.kind != "TABLE" or noun.value.table not in situation.previous.tables]
    return heads[-1 if situation.language.head_last else 0] if heads else None


def _is_owner(noun: Symbol, words: Symbols) -> bool:
    at = words.index(noun)
    after = words[at + 1]
    owns = after.follows("POSSESSIVE") and after.kind in ("TABLE", "COLUMN", "MEASURE", "MOST", "AGGREGATE")
    opens = not any(s.kind in ("TABLE", "COLUMN", "MEASURE", "MOST", "SHARE", "AGGREGATE") for s in words[:at])
    if noun.kind == "TABLE" and opens and noun.follows("OF") and after.kind == "COLUMN" and not after.lead:
        return True
    return (noun.kind == "TABLE" and owns) or (noun.follows("OF", "IN") and not opens and noun.kind == "TABLE")


def _implied_reference(question: Question, situation: Situation) -> list[Symbol]:
    """"For each?", "who is highest?" and a new measure after a screening are about those just listed."""
    words, previous = question.words, situation.previous
    if situation.focus is None or words.has("REMOVE", "TOGETHER", "WHOLE"):
        return []
    subject, pronoun = question.subject, [Symbol("REFERENCE", Reference(), words[0].text)]
    if question.each and not question.edits:
        is_event = subject and subject.kind == "TABLE" and situation.schema.tables[subject.value.table].time_column
        return pronoun if not subject or is_event or subject.start > words.of("EACH")[0].start else []
    if subject or words.has("GROUP", "REFERENCE"):
        return []
    screened = (previous.thresholds or previous.run) and not words.has("TEST", "RUN", "FILTER", "ALSO", "ADD")
    counts = words.has(*COUNTS) and not words.has("MEASURE", "FILTER", "WINDOW") and previous.selects
    chosen = words.has("WHICH", "WHO") and not question.nouns and (previous.selects or question.measures)
    return pronoun if counts or chosen or (screened and words.has("MEASURE") and question.fragment) else []


def _is_whole(question: Question) -> bool:
    words = question.words
    if question.subject is None:
        return words.has("MEASURE") and bool(question.nouns or words.has("GROUP", "WINDOW", "FILTER") or not question.fragment)
    return question.measures or not question.selects


def _continues(question: Question) -> bool:
    """A whole question with no linking word keeps the thread only where it leaves its own scope unsaid."""
    words, previous, schema = question.words, question.situation.previous, question.schema
    if words.has(*_CONTINUES) or words[0].kind in ("AND", "ONLY") or not _is_whole(question):
        return True
    if words.has("WINDOW", "EVER"):
        return False
    fields = [*(field_of(s) for s in words.of("TABLE", "COLUMN")), *(m.field for m in words.values("MEASURE"))]
    tables = {field.table for field in fields} | {test.measure.field.table for test in words.values("TEST") if test.measure}
    scoped = [found.field.table for found in previous.row_filters]
    in_reach = any(schema.joins.reaches(table, *scoped) for table in tables)
    if previous.window:
        return in_reach and (question.measures or words.has("FILTER", *RANKS))
    if previous.table in tables and not words.has("FILTER", "TEST", "GROUP") | any(s.follows("ALL") for s in words):
        return words.has("COLUMN", "MEASURE")
    lone_column = not words.has("TABLE", "FILTER", "TEST", "GROUP") and not any(s.follows("COUNTED") for s in words)
    return in_reach and not words.has("FILTER") and (lone_column or bool(previous.measures and question.measures))


def _with_person(question: Question) -> Question:
    """"Who", with nothing listed before, asks for the people that the measured rows refer to."""
    words, schema = question.words, question.schema
    if not words.has("WHO") or question.subject or question.entity or question.previous.groups:
        return question
    if question.previous.columns and not question.measures:
        return question
    named = [m.field.table for m in words.values("MEASURE")] + [f.field.table for f in words.values("FILTER")]
    near = dict.fromkeys(name for table in named or question.previous.tables for name in schema.joins.above(table))
    people = [name for name in near if any(mentions(name_words(n), "person") for n in (name, *schema.tables[name].synonyms))]
    if len(people) > 1:
        raise Unclear("ambiguous", [words.of("WHO")[0].text], people)
    if not people:
        return question
    return replace(question, subject=words.of("WHO")[0].becomes("TABLE", schema.key(people[0])).led_by("ASKED"))


def subject_field(question: Question) -> Field | None:
    return question.schema.identity(field_of(question.subject)) if question.subject else None
