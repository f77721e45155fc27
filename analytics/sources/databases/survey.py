"""Makes a live version: the cards of its tables and its watermarks. No rows are kept."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from analytics.engines.live.address import parse_url
from analytics.engines.live.binding import Binding, LiveTable
from analytics.engines.live.connection import Connection, Terms, connect, fetch
from analytics.sources.assemble import READING_SHARE, Contents, Progress, assemble
from analytics.sources.databases.catalog import SourceColumn, SourceTable, read_catalog
from analytics.sources.databases.copying import reading
from analytics.sources.databases.measuring import Gauge, Sample
from analytics.sources.databases.selection import chosen_tables, declared, selection_of, watermark_column
from analytics.sources.meaning.links import find_links
from analytics.sources.options import Options
from analytics.sources.scratch import ScratchSpace, parquet
from analytics.sql.syntax import quoted
from knowledge.dictionary import Condition, Dictionary, Relationship
from portal.catalog.models import DataVersion
from portal.documents import to_plain

CATALOG_SECONDS = 300


def survey_live(version: DataVersion, space: ScratchSpace, progress: Progress) -> Contents:
    address, selection = parse_url(version.source.url), selection_of(version.source)
    with connect(address, Terms(CATALOG_SECONDS, is_survey=True)) as connection:
        tables = chosen_tables(read_catalog(connection, address, selection.schema, selection.tables), selection)
    tables = list(map(Gauge(address, space).without_zero_dates, tables))
    marks: dict[str, Condition] = {}
    # Read in one snapshot, so that a pinned row's parents are pinned too.
    with connect(address, Terms(CATALOG_SECONDS)) as connection:
        for table in tables:
            if column := watermark_column(table, selection):
                with reading(table):
                    marks[table.name] = _read_watermark(connection, table, column)

    gauge, samples = Gauge(address, space), []
    for done, table in enumerate(tables):
        progress(READING_SHARE * done / len(tables), _("Sampling %(name)s") % {"name": table.name})
        samples.append(gauge.sample(table, marks.get(table.name), declared(table, tables)))
    sampled = assemble(space, [sample.read for sample in samples], Contents(), Options(), progress)
    links = _links(gauge, sampled, {sample.table.name: sample for sample in samples})
    cards, live_tables = [], {}
    for sample, card in zip(samples, sampled.tables, strict=True):
        progress(1, _("Measuring %(name)s") % {"name": card.name})
        cards.append(sample.table.completed(gauge.corrected(card, sample)))
        collations = {column.name: column.collation for column in sample.table.columns if column.collation}
        live_tables[card.name] = LiveTable(sample.table.select, collations, gauge.fingerprint(cards[-1], sample))

    binding = Binding(live_tables, tuple(marks.values()))
    DataVersion.objects.filter(id=version.id, attempts=version.attempts).update(binding=to_plain(binding))
    return replace(sampled, tables=tuple(cards), relationships=links, files={}, dialect=address.dialect)


def _links(gauge: Gauge, sampled: Contents, samples: Mapping[str, Sample]) -> tuple[Relationship, ...]:
    """Rows come and go, so no link claims that all of them match."""
    links = sampled.relationships
    if not all(sample.staged.is_whole for sample in samples.values()):
        relations = {name: parquet(files) for name, files in sampled.files.items()}
        given = [link for link in links if link.confirmed]
        links = find_links(gauge.space, Dictionary(sampled.tables), relations, given, partial(gauge.matches, samples))
    return tuple(replace(link, match_share=None) if link.matches_all else link for link in links)


def _read_watermark(connection: Connection, table: SourceTable, column: SourceColumn) -> Condition:
    """Pins a table to the rows that it has now. One with no value in the column cannot be placed, and stays."""
    name = quoted(column.name, table.dialect)
    top, pattern = _notation(table.dialect, column.type)
    [(mark,)] = fetch(connection, f"SELECT {top.format(f'max({name})')} FROM ({table.select}) AS _rows")
    tests = [] if mark is None else [f"{name} <= {pattern.format(mark)}"]
    if column.nullable or not tests:
        tests.append(f"{name} IS NULL")
    return Condition(table.name, " OR ".join(tests))


def _notation(dialect: str, kind: str) -> tuple[str, str]:
    """How to read the mark as text, and how to write that so that it means the same in every time zone."""
    if dialect == "trino":
        return "CAST({} AS varchar)", f"CAST('{{}}' AS {kind})"
    if (dialect, kind) == ("mysql", "timestamp"):
        return "UNIX_TIMESTAMP({})", "FROM_UNIXTIME({})"
    return "{}", "'{}'" if dialect == "postgres" or kind.startswith("date") else "{}"
