"""From a pinned data version to the engine that queries it. A ready version never changes, so it is cached."""

from functools import lru_cache
from uuid import UUID

from analytics.engines import DuckDBEngine, Engine
from analytics.engines.live.address import parse_url
from analytics.engines.live.binding import Binding
from knowledge.dictionary import Condition
from portal.catalog.models import DataSource, DataVersion
from portal.documents import from_plain


def engine_for(source: DataSource, version_id: UUID) -> Engine:
    files, binding = _location(version_id)
    if source.mode != DataSource.Mode.LIVE:
        return files
    from analytics.engines.live.engine import LiveEngine  # A portal with no live source never loads it.

    # Credentials are not pinned: a changed password reaches open sessions too.
    return LiveEngine(parse_url(source.url), binding)


def watermarks_of(version_id: UUID) -> tuple[Condition, ...]:
    return _location(version_id)[1].watermarks


@lru_cache(maxsize=256)
def _location(version_id: UUID) -> tuple[DuckDBEngine, Binding]:
    version = DataVersion.objects.only("table_files", "binding").get(id=version_id)
    return DuckDBEngine(version.files()), from_plain(Binding, version.binding)
