"""Remarks about why the question is asked: "I'm preparing a talk", 老板要看."""

from collections.abc import Sequence

from analytics.planners.builtin.symbols import Symbol

_BREAKS = ("STOP", "COMMA")
# A remark with any of these may narrow the question, so it has to be understood like the rest.
_TELLING = {
    *("NUMBER", "NUMERAL", "NTH", "QUOTED", "ISO_DATE", "MONTH", "HALF", "WEEKDAY", "LAST", "PAST", "EARLIER"),
    *("NOT", "EXCEPT", "DROP", "ONLY", "OPERATOR", "OVER", "MORE", "MOST", "TOP", "BY", "EACH", "NEW"),
    *("WHICH", "WHAT", "WHO", "HOW_MANY", "COUNT", "AGGREGATE", "SHARE", "TREND"),
}


def without_asides(symbols: Sequence[Symbol]) -> list[Symbol]:
    """An aside runs from its opening words to the end of its clause."""
    kept = list(symbols)
    for opener in (symbol for symbol in symbols if symbol.kind == "ASIDE"):
        start = kept.index(opener)
        end = next((at for at in range(start, len(kept)) if kept[at].kind in _BREAKS), len(kept))
        rest = [*kept[:start], *kept[end:]]
        is_idle = not any(map(_tells, kept[start:end])) and any(symbol.kind not in _BREAKS for symbol in rest)
        kept = rest if is_idle else [*kept[:start], *kept[start + 1 :]]
    return kept


def _tells(symbol: Symbol) -> bool:
    if symbol.kind == "TERM":
        return any(sense.kind in ("VALUE", "CONDITION", "METRIC") for sense in symbol.value)
    if symbol.kind == "UNKNOWN":
        return symbol.text.isascii() and not symbol.text.islower()  # A name or a code.
    is_a_period = symbol.kind in ("UNIT", "DATE_UNIT") and symbol.value != "day"
    return symbol.kind in _TELLING or is_a_period or (symbol.kind == "BACK" and symbol.value != "0")
