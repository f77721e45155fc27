"""Problems in a table that an analyst should know of before trusting an answer."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from analytics.sources import names, roles
from analytics.sources.workspace import Workspace, identifier
from knowledge.dictionary import ColumnCard, TableCard

_STARTS = re.compile(r"\b(start|started|begin|began|from|opened|created|departure|in)\b|开始|起始")
_ENDS = re.compile(r"\b(end|ended|finish|finished|stop|stopped|to|until|closed|completed|arrival|out)\b|结束|截止|完成")


def quality_checks(space: Workspace, relation: str, card: TableCard) -> tuple[str, ...]:
    if not card.row_count:
        return (_("The table has no rows."),)
    empty = (column.name for column in card.columns if column.null_share == 1)
    return (
        *_duplicate_keys(space, relation, card),
        *_ends_before_starts(space, relation, card),
        *(_("“%(column)s” is empty.") % {"column": name} for name in empty),
    )


def _duplicate_keys(space: Workspace, relation: str, card: TableCard) -> Iterator[str]:
    named = roles.own_identifier(card)
    key = [column for name in card.primary_key if (column := card.column(name))] or ([named] if named else [])
    if not key or any(column.unique for column in key):
        return
    values = [identifier(column.name) for column in key]
    filled = " AND ".join(f"{value} IS NOT NULL" for value in values)
    (count,) = space.row(f"SELECT count(*) - count(DISTINCT ({', '.join(values)})) FROM {relation} WHERE {filled}")
    if count:
        message = _("“%(column)s” looks like the table's key, but rows repeat an earlier value (%(count)s).")
        yield message % {"column": ", ".join(column.name for column in key), "count": count}


def _ends_before_starts(space: Workspace, relation: str, card: TableCard) -> Iterator[str]:
    moments = list(filter(roles.is_moment, card.columns))
    ends = {rest: column.name for column in moments if (rest := _without(_ENDS, column)) is not None}
    for start in moments:
        if end := ends.get(_without(_STARTS, start) or ""):
            # A day without a time ends at its close, not at its first second.
            kind = "DATE" if any(column.name == end and column.type == "DATE" for column in moments) else "TIMESTAMP"
            test = f"{identifier(end)}::{kind} < {identifier(start.name)}::{kind}"
            (count,) = space.row(f"SELECT count(*) FROM {relation} WHERE {test}")
            if count:
                message = _("“%(end)s” is before “%(start)s” in some rows (%(count)s).")
                yield message % {"end": end, "start": start.name, "count": count}


def _without(marker: re.Pattern[str], column: ColumnCard) -> str | None:
    """The column's name with its start or end word replaced by a placeholder, if it has such a word."""
    rest, found = marker.subn("*", " ".join(names.words(column.name)), count=1)
    return rest if found else None
