"""One grammar for both languages: symbols in, clauses out."""

from analytics.planners.builtin.grammar import (
    aggregates,
    amendments,
    compared,
    comparisons,
    conditions,
    dates,
    directions,
    edits,
    events,
    implied,
    intervals,
    measures,
    negation,
    nouns,
    numbers,
    pointers,
    pronouns,
    scales,
    structure,
    superlatives,
    units,
    windows,
)
from analytics.planners.builtin.grammar.patterns import Rules, set_aside
from analytics.planners.builtin.lexing.asides import without_asides
from analytics.planners.builtin.lexing.doubts import doubt_small_words
from analytics.planners.builtin.lexing.matching import match
from analytics.planners.builtin.lexing.senses import absorb_small_words, choose_senses
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbols, Unclear, misplaced

_TIME = Rules([*numbers.rules, *pointers.opening_rules, *dates.rules, *windows.rules, *intervals.rules, *events.rules])
_CONDITIONS = Rules([*directions.rules, *conditions.rules, *nouns.rules, *negation.rules])
_CONVERSATION = Rules([*pointers.rules, *pronouns.rules, *edits.rules, *amendments.rules])
_IMPLIED = Rules([*superlatives.rules, *units.rules, *implied.rules, *scales.rules])
_FIGURES = Rules([*measures.rules, *aggregates.rules, *comparisons.rules, *compared.rules, *structure.rules])

# What assembly knows how to use, and what may be left over. Any other symbol was not accounted for.
CLAUSES = {
    *("TABLE", "COLUMN", "UNIT", "MEASURE", "GROUP", "FILTER", "TEST", "WINDOW", "CLOCK", "EVER", "SO_FAR", "RUN"),
    *("WHICH", "WHO", "WHAT", "WHEN", "HOW_MANY", "COUNT", "OCCURRENCES", "AGGREGATE", "DISTINCT", "DETAILS"),
    *("MOST", "QUANTITY", "COMMON", "TIME", "TOP", "LIMIT", "SORT", "SORT_COLUMN", "DIRECTION", "ALPHABETICAL"),
    *("EACH", "TOGETHER", "WHOLE", "SPLIT", "SPREAD", "COMPARE", "VERSUS", "TREND", "RELATED", "SKIP_EMPTY"),
    *("SHARE", "OUT_OF", "CUMULATIVE", "CHANGE", "STEP", "THAN", "POINTS", "IN_UNIT", "NUMBER", "PERCENT", "THRESHOLD"),
    *("NOT", "PLAIN", "REFERENCE", "REMOVE", "UNLIMITED", "AGAIN", "INSTEAD", "ALSO", "ADD", "ONLY", "NEW_TOPIC"),
}
_HARMLESS = {"STOP", "COMMA", "AND", "OWN", "ALL", "TO"}


def parse(text: str, situation: Situation) -> Symbols:
    symbols = doubt_small_words(without_asides(match(text, situation.terms, situation.context)), situation.schema)
    words = choose_senses(absorb_small_words(symbols), situation)
    words = set_aside(_TIME.apply(words, situation), "WINDOW", "CLOCK")
    words = _CONDITIONS.apply(words, situation)
    _refuse_unknown(words, situation)
    words = set_aside(_CONVERSATION.apply(words, situation), "FILTER", "REFERENCE", "REMOVE")
    words = _FIGURES.apply(_IMPLIED.apply(words, situation), situation)
    if stray := [symbol for symbol in words if symbol.kind not in CLAUSES and symbol.kind not in _HARMLESS]:
        raise misplaced(*stray)
    return words


def _refuse_unknown(words: Symbols, situation: Situation) -> None:
    """Beside a column, an unknown word is probably a value that the column does not have."""
    if unknown := words.of("UNKNOWN", "QUOTED"):
        word, after = unknown[0], words.after(unknown[0])
        beside = Symbols(
            other for other, second in ((words.before(word), word), (after, after)) if not second.lead
        ).values("COLUMN")
        values = [value for field in beside[:1] for value in sorted(situation.schema.card(field).values[:8])]
        raise Unclear("unplaced", (symbol.value or symbol.text for symbol in unknown), values)
