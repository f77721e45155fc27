"""Makes a live version: the cards of its tables and its watermarks. No rows are kept."""

from dataclasses import replace

from django.utils.translation import gettext as _

from analytics.engines.live.address import parse_url
from analytics.engines.live.binding import Binding, LiveTable
from analytics.engines.live.connection import Terms, connect
from analytics.ingest.assemble import READING_SHARE, Contents, Progress, assemble
from analytics.ingest.databases.catalog import SourceTable, read_catalog
from analytics.ingest.databases.copying import reading
from analytics.ingest.databases.measuring import Gauge
from analytics.ingest.databases.selection import chosen_tables, declared, selection_of, watermark_column
from analytics.ingest.databases.watermarks import read_watermark
from analytics.ingest.options import Options
from analytics.ingest.workspace import Workspace
from knowledge.dictionary import Condition
from portal.catalog.models import DataVersion
from portal.documents import to_plain

CATALOG_SECONDS = 300


def survey_live(version: DataVersion, space: Workspace, progress: Progress) -> Contents:
    address, selection = parse_url(version.source.url), selection_of(version.source)
    marks: dict[str, Condition] = {}
    # Read in one snapshot, so that a pinned row's parents are pinned too.
    with connect(address, Terms(CATALOG_SECONDS)) as connection:
        tables = chosen_tables(read_catalog(connection, address, selection.schema, selection.tables), selection)
        for table in tables:
            if column := watermark_column(table, selection):
                with reading(table):
                    marks[table.name] = read_watermark(connection, table, column)

    gauge, samples = Gauge(address, space), []
    for done, table in enumerate(tables):
        progress(READING_SHARE * done / len(tables), _("Sampling %(name)s") % {"name": table.name})
        samples.append(gauge.sample(table, marks.get(table.name), declared(table, tables)))
    sampled = assemble(space, [sample.read for sample in samples], Contents(), Options(), progress)
    cards = []
    for sample, card in zip(samples, sampled.tables, strict=True):
        progress(1, _("Measuring %(name)s") % {"name": card.name})
        cards.append(gauge.corrected(card, sample))

    binding = Binding({table.name: _live_table(table) for table in tables}, tuple(marks.values()))
    DataVersion.objects.filter(id=version.id, attempts=version.attempts).update(binding=to_plain(binding))
    return replace(sampled, tables=tuple(cards), files={}, dialect=address.dialect)


def _live_table(table: SourceTable) -> LiveTable:
    return LiveTable(table.select, {column.name: column.collation for column in table.columns if column.collation})
