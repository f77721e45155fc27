"""Tokens to symbols: the fewest known phrases that cover the question."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from analytics.planners.builtin.lexing.terms import Fit, Sense, Terms, rule_terms, terms_of
from analytics.planners.builtin.lexing.tokens import Token, language_of, name_words, singular, stem, tokenize, value_key
from analytics.planners.builtin.lexing.vocabulary import Entry, entries, name_parts
from analytics.planners.builtin.plans import Field
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol
from analytics.planners.builtin.values import Context
from sessions_store.results import RESULT_PREFIX

LONGEST_QUESTION_CHARS = 500
LONGEST_PHRASE = 14
UNKNOWN_COST = 100.0
# Words that say nothing themselves give way to any term of the source that is spelled the same.
_YIELDING = {
    "DO",
    "WHOLE",
    "CLASSIFIER",
    "LIST",
    "DETAILS",
    "FILTER_WORD",
    "THRESHOLD",
    "SCALE",
    "TIMES",
    "ROWS",
    "OTHER",
    "STRETCH",
    "RELATED",
    "SPREAD",
    "WHERE",
    "ASIDE",
}
_OPERATORS = {"AGGREGATE", "COUNT", "MOST", "SHARE", "RATE", "TOP", "SORT", "CHANGE"}
_DEGREES = {"OPERATOR", "OVER", "MORE", "THAN", "NUMBER", "MOST"}
_BEFORE_UNIT = {"LAST", "PAST", "THIS", "EARLIER", "NUMBER", "NUMERAL"}


@dataclass(frozen=True)
class Match:
    tokens: Sequence[Token]
    entry: Entry = ()
    senses: tuple[Sense, ...] = ()

    @property
    def kind(self) -> str:
        return self.entry[0][0] if self.entry else self.tokens[0].kind.upper()

    @property
    def cost(self) -> float:
        if self.senses:
            if len(self.tokens) > 1 and ("IN", None) in entries().get(self.tokens[-1].key, ()):
                return 1.2  # "Opened at least" is not about the column opened_at.
            return 0.9 if any(sense.fit == Fit.EXACT for sense in self.senses) else 1.1
        return 1.0 if self.entry or self.kind in ("NUMBER", "DATE", "QUOTED") else UNKNOWN_COST


def match(text: str, terms: Terms, context: Context) -> list[Symbol]:
    """A term of the source becomes a TERM, whose value is everything that it may mean."""
    matches = _cover(tokenize(text), terms, _session_terms(terms, context))
    symbols: list[Symbol] = []
    for at, found in enumerate(matches):
        start, end = found.tokens[0].start, found.tokens[-1].end
        plural = any(singular(token.key) != token.key for token in found.tokens)
        symbol = Symbol("UNKNOWN", None, text[start:end], start, end, plural=plural)
        heads = terms.heads.get(symbol.text) if at and _is_counted(matches, at) else None
        if heads and not found.entry and all(sense.fit == Fit.HINTED for sense in found.senses):
            symbols.append(symbol.becomes("TERM", tuple(heads)))
        elif found.senses and not (_is_everyday_word(matches, at) or _counts_rows(matches, at, terms.schema)):
            symbols.append(symbol.becomes("TERM", found.senses).led_by(*_as_a_verb(found)))
        elif found.entry and not (at and symbol.text == "A" and matches[at - 1].kind != "STOP"):
            symbols += [symbol.becomes(kind, value) for kind, value in found.entry]
        elif not found.entry and found.kind in ("NUMBER", "DATE", "QUOTED"):
            symbols.append(_literal(symbol, found.kind))
        elif found.kind == "HAN" and symbols and symbols[-1].end == start and _starts_a_word(symbols[-1]):
            symbols[-1] = Symbol("UNKNOWN", None, symbols[-1].text + symbol.text, symbols[-1].start, end)
        else:
            symbols.append(symbol)
    return symbols


def language_asked_in(text: str, context: Context) -> str:
    """An English question may name Chinese values."""
    if text.isascii() or len(text) > LONGEST_QUESTION_CHARS or language_of(text) == "en":
        return language_of(text)
    symbols = match(text, terms_of(context.dictionary), context)
    words = [s.text for s in symbols if s.kind not in ("TERM", "UNKNOWN", "QUOTED") and s.text[0].isalpha()]
    return "en" if words and all(word.isascii() for word in words) else "zh"


def _as_a_verb(found: Match) -> list[str]:
    """The marks of a verb that names a table, as "ordered" and "flew" do."""
    is_verb = found.tokens[0].key.endswith("ed") or (
        found.kind == "DO" and not found.tokens[0].key.endswith(("s", "ing"))
    )
    names_table = all(sense.fit < Fit.EXACT for sense in found.senses) and any(s.kind == "TABLE" for s in found.senses)
    is_short = found.tokens[0].text.isascii() or len(found.tokens) == 1
    return ["DO", "VERB", *(kind for kind, _ in found.entry)] if is_verb and names_table and is_short else []


def _is_counted(matches: Sequence[Match], at: int) -> bool:
    """After a counting word or a value, the first character of a table's name stands for it: 三门课, 初级课."""
    before, after = matches[at - 1], matches[at + 1 : at + 2]
    ends_phrase = before.kind in ("WHAT", "POSSESSIVE") and all(other.entry for other in after)
    return (
        ends_phrase or before.kind in ("CLASSIFIER", "WHICH") or any(sense.kind == "VALUE" for sense in before.senses)
    )


def _starts_a_word(symbol: Symbol) -> bool:
    """An unknown character belongs with the one before it, as 标 does with 超, unless that is a particle."""
    is_lone = len(symbol.text) == 1 and symbol.kind in ("OPERATOR", "MORE", "SCALE", "DO", "NUMERAL")
    return not symbol.text.isascii() and (symbol.kind == "UNKNOWN" or is_lone)


def _literal(symbol: Symbol, kind: str) -> Symbol:
    if kind == "NUMBER":
        digits = symbol.text.replace(",", "")
        return symbol.becomes(kind, float(digits) if "." in digits else int(digits))
    return symbol.becomes("ISO_DATE") if kind == "DATE" else symbol.becomes(kind, symbol.text[1:-1])


def _session_terms(terms: Terms, context: Context) -> dict[str, list[Sense]]:
    found = defaultdict(list)
    for rule in context.definitions:
        for words, sense in rule_terms(rule, terms.schema):
            found["".join(words)] = [sense]
    for label, result in context.labels.items():
        found["".join(name_words(label))] = [Sense("RESULT", Field("", ""), value=result)]
    return found


def _cover(tokens: Sequence[Token], terms: Terms, own: Mapping[str, list[Sense]]) -> list[Match]:
    best: dict[int, tuple[float, list[Match]]] = {len(tokens): (0.0, [])}
    for start in reversed(range(len(tokens))):
        options = []
        for found in _matches_from(tokens[start : start + LONGEST_PHRASE], terms, own):
            is_named = start and tokens[start - 1].kind == "word" and tokens[start].key in terms.names
            if is_named and found.kind == "SORT" and len(found.tokens) > 1:
                continue  # "The biggest order by value" names an order.
            cost, rest = best[start + len(found.tokens)]
            options.append((round(cost + found.cost, 1), [found, *rest]))
        best[start] = min(reversed(options), key=lambda option: option[0])
    return best[0][1]


def _matches_from(tokens: Sequence[Token], terms: Terms, own: Mapping[str, list[Sense]]) -> Iterator[Match]:
    if tokens[0].kind == "quoted":
        quoted = terms.values.get(value_key(tokens[0].text[1:-1]), ())
        yield Match(tokens[:1], senses=tuple(sense for sense in quoted if sense.fit == Fit.EXACT))
        return
    phrase = name = value = ""
    for size, token in enumerate(tokens, 1):
        phrase = f"{phrase} {token.key}".lstrip()
        entry, senses = entries().get(phrase, ()), []
        if size == 2 and (token.key,) in name_parts("aspect") and not _goes_on(name + token.key, terms):
            pass  # 打了折 is 打折.
        elif token.kind != "mark" and tokens[0].kind != "mark":
            name += "".join(name_words(token.text))
            singular_value, value = f"{value} {singular(token.key)}".lstrip(), f"{value} {token.key}".lstrip()
            values = terms.values.get(value) or terms.values.get(singular_value, [])
            values = values or (terms.values.get(value.removesuffix("s"), []) if size > 1 else [])
            senses = own.get(name) or [*terms.names.get(name, ()), *_written_as_names(values, tokens[0])]
            senses = senses or _result(name) or (_by_stem(tokens, entry, terms) if size == 1 else [])
        elif token.key in ",;?":
            name += token.key  # A value may hold such a mark; a name may not.
        if size == 1 or entry or senses:
            yield Match(tokens[:size], entry, tuple(senses))


def _goes_on(start: str, terms: Terms) -> bool:
    return next(terms.starting_with(start), None) is not None


def _written_as_names(values: list[Sense], first: Token) -> list[Sense]:
    """Part of a name counts only with its capital letter."""
    return [sense for sense in values if sense.fit == Fit.EXACT or first.text[0].isupper()]


def _result(name: str) -> list[Sense]:
    number = name.removeprefix(RESULT_PREFIX.replace("_", ""))
    named = number != name and number.isdigit()
    return [Sense("RESULT", Field("", ""), value=RESULT_PREFIX + number)] if named else []


def _by_stem(tokens: Sequence[Token], entry: Entry, terms: Terms) -> list[Sense]:
    token = tokens[0]
    if token.kind != "word" or (entry and entry[0][0] != "DO"):
        return []
    senses = terms.stems.get(stem(token.key.removesuffix("ment"))) or terms.stems.get(stem(token.key), [])
    if entry:  # An everyday verb may name an event, but an amount only as in "scored over 90".
        amounts = [sense for sense in senses if terms.schema.is_amount(sense.field) and _is_only_a_degree(tokens[1:])]
        return amounts or [sense for sense in senses if sense.kind in ("EVENT", "TABLE", "VALUE")]
    is_verb = token.key.endswith(("ed", "ing", "ment"))
    return [sense for sense in senses if not (is_verb and sense.kind == "COLUMN" and terms.schema.is_text(sense.field))]


def _is_only_a_degree(tokens: Sequence[Token]) -> bool:
    """Whether they open with a bound or a superlative that has no noun after it."""
    kinds = [entries()[t.key][0][0] if t.key in entries() else t.kind.upper() for t in tokens if t.key != "the"]
    size = len(list(takewhile(_DEGREES.__contains__, kinds)))
    return size > 0 and "WORD" not in kinds[size : size + 1]


def _is_everyday_word(matches: Sequence[Match], at: int) -> bool:
    """Settle a phrase that is both an everyday word and a term of the source."""
    found = matches[at]
    if not found.entry:
        return False
    if found.kind in _YIELDING:
        weakest = Fit.SHORTENED if found.kind == "WHOLE" else Fit.HINTED
        return found.kind != "DO" and all(sense.fit <= weakest for sense in found.senses)
    exact = [sense for sense in found.senses if sense.fit == Fit.EXACT]
    before = matches[at - 1] if at else None
    if found.kind == "FILLER" and any(sense.fit > Fit.HINTED and sense.kind != "VALUE" for sense in found.senses):
        return before is None and len(matches) > 1 and matches[1].kind in ("STOP", "COMMA")
    if found.kind == "VAGUE":
        return not exact and before is not None and any(sense.kind != "TABLE" for sense in before.senses)
    opens = before is None or before.kind in ("STOP", "FILLER", "AGAIN", "ALSO")
    if all(sense.kind == "VALUE" for sense in exact):
        if exact and _stands_as_a_value(matches, at, exact):
            return False
        text = "".join(token.text for token in found.tokens[: 1 if found.tokens[0].text.isascii() else None])
        reach = 2 if before and before.kind in ("BE", "NOT") else 1
        beside = {s.field for other in matches[max(at - reach, 0) : at + 2] for s in other.senses if not s.value}
        is_marked = not text.islower() if text.isascii() else len(found.tokens) > 1
        as_stored = not opens and is_marked and any(sense.value == text for sense in exact)
        following = {s.field for other in matches[at + 1 : at + 2] for s in other.senses if not s.value}
        labels_next = not text.isascii() and any(sense.field in following for sense in exact)
        spelled_so = as_stored or labels_next or (bool(exact) and text.isupper() and len(text) > 1)
        return not (spelled_so or any(sense.field in beside and sense.value == text for sense in exact))
    if found.kind in _OPERATORS:
        after = next((other for other in matches[at + 1 :] if other.kind not in ("OF", "THE")), None)
        operand = after and (after.kind in ("THEY", "THESE") or any(s.kind != "VALUE" for s in after.senses))
        return bool(operand) and not (before and before.kind in _OPERATORS)
    if found.kind in ("UNIT", "DATE_UNIT"):
        return before is not None and before.kind in _BEFORE_UNIT
    return found.kind == "ASK" and opens


def _counts_rows(matches: Sequence[Match], at: int, schema: Schema) -> bool:
    """数量 may name a column, but 客户数量 is the number of customers."""
    found = matches[at]
    if found.kind != "COUNT" or not found.entry or found.tokens[0].text.isascii() or not at:
        return False
    is_parted = matches[at - 1].kind == "POSSESSIVE"
    own = {sense.field.table for sense in found.senses}
    return any(
        (sense.kind == "TABLE" and not is_parted) or schema.holds_events(sense.field.table)
        for sense in matches[at - 1 - is_parted].senses
        if sense.kind in ("TABLE", "COLUMN") and sense.fit == Fit.EXACT and sense.field.table not in own
    )


def _stands_as_a_value(matches: Sequence[Match], at: int, senses: Sequence[Sense]) -> bool:
    """“Full members”, “annual only” and “gold and single”, where those words are values."""
    found = matches[at]
    text = "".join(token.text for token in found.tokens)
    if len(text) < (4 if text.isascii() else 2):
        return False
    fields = {sense.field for sense in senses}
    edge = Match([Token("mark", ".", ".", 0, 0)], (("STOP", None),))
    first, before, _, after, last = [edge, edge, *matches, edge, edge][at : at + 5]
    tables = {sense.field.table for sense in after.senses if sense.kind == "TABLE"}
    listed = [
        other for link, other in ((before, first), (after, last)) if link.kind in ("AND", "OR", "COMMA", "VERSUS")
    ]
    is_remark = before.kind in ("STOP", "COMMA") and after.kind in ("STOP", "COMMA", "FILLER", "AGAIN", "ASK")
    is_content = not (is_remark or after.kind in ("DO", "BE", "HAVE", "NOT") or singular(text.lower()) != text.lower())
    return (
        (found.kind == "FILLER" and is_content)  # It would be dropped in silence.
        or (any(field.table in tables for field in fields) and found.kind not in _OPERATORS)
        or (found.kind == "DROP" and after.kind in ("FILLER", "POSSESSIVE", "RATE", "COUNT"))
        or (before.kind == "BE" and text.endswith("ed"))
        or after.kind in ("ONES", "ONLY")
        or (before.kind in ("ONLY", "EXCEPT", "BE") and after.kind in ("STOP", "COMMA"))
        or any(sense.kind == "VALUE" and sense.field in fields for other in listed for sense in other.senses)
    )
