"""Works out what a source means, from its names and its values: times, roles, things and links.

Names and a few rows suggest each fact. One that could change a figure is then tested on the whole table.
"""

from collections.abc import Mapping
from dataclasses import replace

from analytics.sources.meaning import columns, things, times
from analytics.sources.scratch import ScratchSpace, identifier
from knowledge.dictionary import TableCard, Unit

SAMPLE_ROWS = 300


def understand(space: ScratchSpace, relation: str, card: TableCard, units: Mapping[str, Unit]) -> TableCard:
    """`card` has its measurements, and any key that was declared. `units` are those that the file gave."""
    sample = _numbers(space, relation, card)
    card = replace(card, times=times.find_times(space, relation, card))
    card = columns.with_roles(replace(card, time_column=times.main_time(card)), sample, units)
    card = replace(card, primary_key=card.primary_key or things.primary_key(space, relation, card))
    card = replace(card, name_column=things.name_column(card), durations=times.find_durations(space, relation, card))
    return replace(card, things=things.find_things(space, relation, card, sample))


def _numbers(space: ScratchSpace, relation: str, card: TableCard) -> columns.Sample:
    names = [column.name for column in card.columns if column.is_number]
    if not names:
        return {}
    rows = space.rows(
        f"SELECT {', '.join(f'{identifier(name)}::DOUBLE' for name in names)} FROM {relation} LIMIT {SAMPLE_ROWS}"
    )
    return dict(zip(names, zip(*rows, strict=True), strict=False))
