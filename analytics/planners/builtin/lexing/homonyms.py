"""Phrases that are both an everyday word and a term of the source."""

from collections.abc import Sequence

from analytics.planners.builtin.lexing.covering import Match
from analytics.planners.builtin.lexing.names import Fit
from analytics.planners.builtin.lexing.terms import Sense
from analytics.planners.builtin.schema import Schema
from knowledge.language.tokens import Token, singular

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
_BEFORE_UNIT = {"LAST", "PAST", "THIS", "EARLIER", "NUMBER", "NUMERAL"}


def is_everyday_word(matches: Sequence[Match], at: int) -> bool:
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


def counts_rows(matches: Sequence[Match], at: int, schema: Schema) -> bool:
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
