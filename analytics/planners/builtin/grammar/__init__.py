"""One grammar for both languages: symbols in, clauses out."""

from analytics.planners.builtin.grammar import (
    comparisons,
    conditions,
    dates,
    discourse,
    measures,
    numbers,
    structure,
    windows,
)
from analytics.planners.builtin.grammar.patterns import set_aside
from analytics.planners.builtin.matching import match
from analytics.planners.builtin.senses import absorb_small_words, choose_senses
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbols, Unclear, misplaced

# Each stage, with the kinds that are set aside once it has run.
STAGES = (
    (numbers.rules, ()),
    (discourse.opening_rules, ()),
    (dates.rules, ()),
    (windows.rules, ("WINDOW", "CLOCK")),
    (conditions.rules, ()),
    (discourse.rules, ("FILTER", "REFERENCE", "REMOVE")),
    (measures.rules, ()),
    (comparisons.rules, ()),
    (structure.rules, ()),
)


def parse(text: str, situation: Situation) -> Symbols:
    symbols = absorb_small_words(match(text, situation.terms, situation.context))
    sentence = Symbols(choose_senses(symbols, situation))
    for rules, aside in STAGES:
        sentence = set_aside(rules.apply(sentence, situation), *aside) if aside else rules.apply(sentence, situation)
        if rules is conditions.rules and (unknown := sentence.of("UNKNOWN", "QUOTED")):
            raise Unclear("unplaced", (symbol.value or symbol.text for symbol in unknown))
    if stray := [symbol for symbol in sentence if symbol.kind not in CLAUSES | HARMLESS]:
        raise misplaced(*stray)
    return sentence


# What assembly knows how to use. A symbol of any other kind was not accounted for.
CLAUSES = {
    *("TABLE", "COLUMN", "UNIT", "MEASURE", "GROUP", "FILTER", "TEST", "WINDOW", "CLOCK", "EVER", "RUN", "NOT"),
    *("WHICH", "WHO", "WHEN", "HOW_MANY", "COUNT", "OCCURRENCES", "AGGREGATE", "DISTINCT", "DETAILS"),
    *("MOST", "QUANTITY", "COMMON", "TIME", "TOP", "LIMIT", "SORT", "SORT_COLUMN", "DIRECTION", "ALPHABETICAL"),
    *("EACH", "TOGETHER", "WHOLE", "SPLIT", "SPREAD", "COMPARE", "VERSUS", "TREND", "RELATED", "SKIP_EMPTY"),
    *("SHARE", "OUT_OF", "CUMULATIVE", "CHANGE", "STEP", "THAN", "POINTS", "NUMBER", "PERCENT", "THRESHOLD"),
    *("REFERENCE", "REMOVE", "AGAIN", "INSTEAD", "ALSO", "ADD", "ONLY", "NEW_TOPIC"),
}
HARMLESS = {"STOP", "COMMA", "AND", "OWN", "WHAT", "ALL", "SO_FAR", "TO"}
