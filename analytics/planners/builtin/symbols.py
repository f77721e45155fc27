"""What stages pass to each other between tokens and the plan, and how any of them declines."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any


@dataclass(frozen=True)
class Symbol:
    kind: str
    value: Any = None
    text: str = ""
    start: int = 0
    end: int = 0
    # The small words just before it (OF, HAVE, BE...), and the marks that rules leave (ASKED, KEY, DENIED...).
    lead: frozenset[str] = frozenset()
    plural: bool = False

    def follows(self, *kinds: str) -> bool:
        return not self.lead.isdisjoint(kinds)

    @property
    def adjoins(self) -> bool:
        """Whether nothing but an article or a counting word parts it from the symbol before."""
        return self.lead <= {"THE", "CLASSIFIER"}

    def led_by(self, *kinds: str) -> "Symbol":
        return replace(self, lead=self.lead.union(kinds))

    def becomes(self, kind: str, value: Any = None) -> "Symbol":
        return replace(self, kind=kind, value=value)


class Symbols(tuple[Symbol, ...]):
    def of(self, *kinds: str) -> list[Symbol]:
        return [symbol for symbol in self if symbol.kind in kinds]

    def has(self, *kinds: str) -> bool:
        return any(symbol.kind in kinds for symbol in self)

    def marked(self, *kinds: str) -> bool:
        return any(symbol.follows(*kinds) for symbol in self)

    def before(self, symbol: Symbol) -> Symbol:
        return self[self.index(symbol) - 1] if symbol in self else self[-1]

    def after(self, symbol: Symbol) -> Symbol:
        return self[self.index(symbol) + 1] if symbol in self[:-1] else self[-1]

    def values(self, *kinds: str) -> list[Any]:
        return [symbol.value for symbol in self if symbol.kind in kinds]

    def value(self, *kinds: str) -> Any:
        return next((symbol.value for symbol in self if symbol.kind in kinds), None)


class Unclear(Exception):
    """The question has no reading, or several. `reason` names a message in the language files."""

    def __init__(self, reason: str, words: Iterable[str] = (), options: Iterable[str] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.words = tuple(dict.fromkeys(words))
        self.options = tuple(dict.fromkeys(options))


def misplaced(*symbols: Symbol) -> Unclear:
    return Unclear("misplaced", (symbol.text for symbol in symbols))
