"""A parsed question, with the roles of its nouns and the answer that it builds on."""

from dataclasses import dataclass

from analytics.planners.builtin.assembly.references import Referent
from analytics.planners.builtin.grammar.pointers import field_of
from analytics.planners.builtin.plans import Among, Field, Filter, Measure, Plan
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.situation import Situation, Step
from analytics.planners.builtin.symbols import Symbol, Symbols
from knowledge.language.tokens import value_key

NOUNS = ("TABLE", "COLUMN", "UNIT")
RANKS = ("MOST", "TOP", "SORT", "DIRECTION", "LIMIT")
COUNTS = ("HOW_MANY", "COUNT", "OCCURRENCES")


@dataclass(frozen=True)
class Question:
    words: Symbols
    situation: Situation
    subject: Symbol | None = None  # The noun that is listed or ranked.
    nouns: tuple[Symbol, ...] = ()  # The others.
    referents: tuple[Referent, ...] = ()
    step: Step | None = None  # The answer that it builds on.

    @property
    def schema(self) -> Schema:
        return self.situation.schema

    @property
    def previous(self) -> Plan:
        return self.step.plan if self.step else Plan()

    @property
    def subject_field(self) -> Field | None:
        return self.schema.identity(field_of(self.subject)) if self.subject else None

    @property
    def counted_before(self) -> str | None:
        """The table whose rows the last answer only counted."""
        previous = self.situation.previous
        counted = None if previous.columns or previous.groups else self.schema.subject_of(previous)
        return counted.table if counted and self.schema.is_key(counted) else None

    @property
    def groups(self) -> list[Field]:
        return [self.schema.identity(field) for field in self.words.values("GROUP")]

    @property
    def in_each(self) -> list[Symbol]:
        """The groups after "each", which a "per" might only divide by."""
        return [group for group in self.words.of("GROUP") if group.follows("EACH") and not group.follows("PER")]

    @property
    def tested(self) -> list[Measure]:
        return [test.measure for test in self.words.values("TEST") if test.measure]

    @property
    def value_lists(self) -> list[Symbol]:
        """Filters that name several values of one column."""
        filters = [symbol for symbol in self.words.of("FILTER") if isinstance(symbol.value, Among)]
        # Oslo and OSLO are one value.
        return [s for s in filters if len(set(map(value_key, s.value.values))) > 1 and not s.value.negated]

    @property
    def referent(self) -> Referent | None:
        """Its main reference to things, as opposed to an earlier answer as a whole."""
        things = [referent for referent in self.referents if referent.field]
        return max(things, key=lambda referent: (referent.plural, referent.listed), default=None)

    @property
    def entity(self) -> Field | None:
        return self.referent.field if self.referent else None

    @property
    def entities(self) -> Field | None:
        """What it refers to in the plural."""
        return self.entity if self.referent and self.referent.plural else None

    @property
    def referred_filters(self) -> list[Filter]:
        return [referent.filter for referent in self.referents if referent.filter]

    @property
    def measures(self) -> bool:
        return self.words.has("MEASURE", *COUNTS) or bool(self.tested)

    @property
    def selects(self) -> bool:
        return self.words.has("TEST", "RUN", "CHANGE", *RANKS)

    @property
    def narrows(self) -> bool:
        return self.words.has("FILTER", "TEST", "WINDOW")

    @property
    def edits(self) -> bool:
        """Whether it has no shape of its own, and only changes the previous one."""
        return not (self.subject or self.words.has("MEASURE", "WHEN", *COUNTS))

    @property
    def adds(self) -> bool:
        """In "which of those also sold in May", "also" only narrows."""
        narrows_them = self.narrows and self.entities and (self.subject or self.asks_which)
        return self.words.has("ADD") or (self.words.has("ALSO") and not narrows_them)

    @property
    def linked(self) -> bool:
        return self.words.has("AGAIN", "INSTEAD") or self.words[0].kind == "AND"

    @property
    def asks_which(self) -> bool:
        return self.words.has("WHICH", "WHO") or self.words.marked("ASKED")

    @property
    def fragment(self) -> bool:
        """Whether it is a bare phrase, such as "revenue" or "and by shift?", and not a whole question."""
        asks = self.words.has("WHAT", "WHEN", "HOW_MANY") or self.words.marked("ASK", "AMOUNT") or self.asks_which
        return self.words.has("INSTEAD") or not asks

    @property
    def each(self) -> bool:
        """Whether it has an "each" that none of its own groups, periods or lists of values accounts for."""
        own = [*self.words.of("GROUP"), *(() if self.words.has("CHANGE") else self.words.of("WINDOW")[1:])]
        loose = any(all(each.start < other.start for other in own) for each in self.words.of("EACH"))
        return loose and not self.value_lists

    @property
    def pools(self) -> bool:
        """Whether it wants one figure for all. In "each one's combined output" it does not."""
        together = self.words.of("TOGETHER")
        return bool(together) and not (self.each and self.words.of("EACH")[0].start < together[0].start)
