"""An analyst's own terms: "slow means runtime over 100"."""

from analytics.planners.builtin.assembly.thresholds import row_filter
from analytics.planners.builtin.grammar import parse
from analytics.planners.builtin.lexing.matching import match
from analytics.planners.builtin.planning import conditions_of
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbols, Unclear
from knowledge.dictionary import Rule, RuleKind

LONGEST_TERM_CHARS = 40
_IN_A_DEFINITION = {"FILTER", "TEST", "TABLE", "STOP", "COMMA", "AND"}


def definition_of(text: str, situation: Situation, pending: str | None) -> Rule | None:
    """With a pending question, the meaning alone defines the word that it was waiting for."""
    situation = situation.focused_on(None)
    symbols = Symbols(match(text, situation.terms, situation.context))
    if verbs := symbols.of("MEANS"):
        named = [s for s in symbols if s.end <= verbs[0].start and s.kind not in ("DEFINE", "BY", "FILLER", "COMMA")]
        term = text[named[0].start : named[-1].end].strip("\"'“”‘’「」") if named else None
        meaning = text[verbs[0].end :]
    else:
        term, meaning = undefined_term(pending, situation) if pending else None, text
    if not term or len(term) > LONGEST_TERM_CHARS:
        return None
    try:
        return _rule(term, text, parse(meaning, situation), situation)
    except Unclear:
        return None


def _rule(term: str, text: str, words: Symbols, situation: Situation) -> Rule | None:
    metrics = [measure for measure in words.values("MEASURE") if measure.rule]
    if len(metrics) == 1 and all(symbol.kind in ("MEASURE", "STOP") for symbol in words):
        return Rule(term, RuleKind.METRIC, text, table=metrics[0].field.table, sql=metrics[0].sql)
    filters = [*words.values("FILTER"), *(row_filter(symbol, situation.schema) for symbol in words.of("TEST"))]
    tables = {found.field.table for found in filters}
    if len(tables) != 1 or "" in tables or any(symbol.kind not in _IN_A_DEFINITION for symbol in words):
        return None
    conditions = [condition.sql for condition in conditions_of(filters, situation)[0]]
    sql = conditions[0] if len(conditions) == 1 else " AND ".join(f"({condition})" for condition in conditions)
    return Rule(term, RuleKind.CONDITION, text, table=tables.pop(), sql=sql)


def undefined_term(text: str, situation: Situation) -> str | None:
    """The question's one unknown word, if it stands where a condition would."""
    symbols = match(text, situation.terms, situation.context)
    unknown = [at for at, symbol in enumerate(symbols) if symbol.kind == "UNKNOWN"]
    if len(unknown) != 1 or not symbols[unknown[0]].text.isalpha():
        return None
    [at] = unknown
    before, after = symbols[at - 1].kind if at else None, [symbol.kind for symbol in symbols[at + 1 : at + 3]]
    describes_next = after[:1] == ["TERM"] or after == ["POSSESSIVE", "TERM"]
    predicate = before in ("BE", "DO", "TERM", "HAVE") and at > 1
    opens = at == 0 and situation.language.head_last is False
    return symbols[at].text if (describes_next and before not in ("BY", "EACH") and not opens) or predicate else None
