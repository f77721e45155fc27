"""Problems in a table that an analyst should know of before trusting an answer."""

from collections.abc import Iterator
from itertools import permutations

from django.utils.translation import gettext as _

from analytics.sources.meaning.columns import currency_column
from analytics.sources.meaning.things import own_identifier
from analytics.sources.meaning.times import is_start_and_end
from analytics.sources.meaning.vocabulary import name_of
from analytics.sources.workspace import Workspace, identifier
from knowledge.dictionary import TableCard

FEW_REPEATS = 0.95  # With a greater share of distinct keys, the repeats look like mistakes.


def quality_checks(space: Workspace, relation: str, card: TableCard) -> tuple[str, ...]:
    if not card.row_count:
        return (_("The table has no rows."),)
    empty = (column.name for column in card.columns if column.null_share == 1)
    return (
        *_duplicate_keys(space, relation, card),
        *_ends_before_starts(space, relation, card),
        *_mixed_currencies(card),
        *(_("“%(column)s” is empty.") % {"column": name} for name in empty),
    )


def _duplicate_keys(space: Workspace, relation: str, card: TableCard) -> Iterator[str]:
    named = own_identifier(card)
    key = [column for name in card.primary_key if (column := card.column(name))] or ([named] if named else [])
    # An order's number is meant to repeat on its lines.
    if not key or any(column.unique or _has_lines(card, column.name) for column in key):
        return
    values = [identifier(column.name) for column in key]
    filled = " AND ".join(f"{value} IS NOT NULL" for value in values)
    (count,) = space.row(f"SELECT count(*) - count(DISTINCT ({', '.join(values)})) FROM {relation} WHERE {filled}")
    if count:
        message = _("“%(column)s” looks like the table's key, but rows repeat an earlier value (%(count)s).")
        yield message % {"column": ", ".join(column.name for column in key), "count": count}


def _has_lines(card: TableCard, key: str) -> bool:
    thing = card.thing_known_by(key)
    return bool(thing and thing.attributes and (thing.count or 0) < FEW_REPEATS * (card.row_count or 0))


def _ends_before_starts(space: Workspace, relation: str, card: TableCard) -> Iterator[str]:
    for start, end in permutations([column for column in card.columns if column.is_moment], 2):
        if is_start_and_end(name_of(start.name), name_of(end.name)):
            # A day without a time ends at its close, not at its first second.
            kind = "DATE" if end.type == "DATE" else "TIMESTAMP"
            test = f"{identifier(end.name)}::{kind} < {identifier(start.name)}::{kind}"
            (count,) = space.row(f"SELECT count(*) FROM {relation} WHERE {test}")
            if count:
                message = _("“%(end)s” is before “%(start)s” in some rows (%(count)s).")
                yield message % {"end": end.name, "start": start.name, "count": count}


def _mixed_currencies(card: TableCard) -> Iterator[str]:
    if (currency := currency_column(card)) and (currency.distinct_count or 0) > 1:
        message = _("“%(column)s” names several currencies, so amounts add up only within one of them.")
        yield message % {"column": currency.name}
