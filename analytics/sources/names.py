"""Names of tables and columns: as written, trimmed, and unique whatever their case."""

import re
from collections.abc import Iterable
from itertools import count

_RESULT_NAME = re.compile(r"ctx_table_\d+", re.IGNORECASE)
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_a-zA-Z]+")


def tidy(name: str) -> str:
    """A header that wraps in its cell is one line."""
    return re.sub(r"\s*[\x00-\x1f]+\s*", " ", name).strip()


def table_name(written: str) -> str:
    name = tidy(written)[:200] or "data"
    # An exported result comes back under the name of a result, which sessions keep for their own.
    return f"{name}_data" if _RESULT_NAME.fullmatch(name) else name


def column_names(written: Iterable[str]) -> list[str]:
    """Repeats get a number and blanks their position, never a name that another column has."""
    tidied = [tidy(name) for name in written]
    taken, seen, names = {name.casefold() for name in tidied}, set(), []
    for position, name in enumerate(tidied, 1):
        if not name or name.casefold() in seen:
            name = unused(name or f"column_{position}", taken)
        seen.add(name.casefold())
        taken.add(name.casefold())
        names.append(name)
    return names


def unused(name: str, taken: set[str]) -> str:
    """`name`, numbered if `taken` holds its case-folded form."""
    numbered = (name if n == 1 else f"{name}_{n}" for n in count(1))
    return next(candidate for candidate in numbered if candidate.casefold() not in taken)


def is_chinese(written: Iterable[str]) -> bool:
    """A column that an import adds is named in the table's language, whoever uploads it."""
    return bool(re.search("[一-鿿]", "".join(written)))


def words(name: str) -> list[str]:
    """OrderDate, order_date and "Order date" are all ["order", "date"]."""
    return [word.casefold() for word in _WORD.findall(name)]


def squeezed(name: str) -> str:
    """What two spellings of one name have in common."""
    return "".join(words(name)) or name
