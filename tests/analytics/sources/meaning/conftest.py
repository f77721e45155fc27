import pytest

from analytics.sources.assemble import Contents, assemble
from analytics.sources.options import Options
from analytics.sources.tables import ReadTable
from knowledge.cards import overlay
from knowledge.curated import Curated
from knowledge.dictionary import Dictionary


@pytest.fixture
def understood(space):
    """The dictionary of tables given as (select list, rows), where `i` counts the rows from 0."""

    def understood(**tables):
        read = [
            ReadTable(name, space.write(f"SELECT {columns} FROM (SELECT range::INTEGER AS i FROM range({rows}))"))
            for name, (columns, rows) in tables.items()
        ]
        contents = assemble(space, read, Contents(), Options(), lambda share, step: None)
        return overlay(Dictionary(contents.tables, contents.relationships), Curated())

    return understood


@pytest.fixture
def card_of(understood):
    return lambda columns, rows=60, name="t": understood(**{name: (columns, rows)}).tables[0]
