"""From a pinned data version to the engine that queries it."""

from functools import lru_cache
from uuid import UUID

from analytics.engines import DuckDBEngine, Engine
from knowledge.dictionary import Condition
from portal.catalog.models import DataSource, DataVersion


def engine_for(source: DataSource, version_id: UUID) -> Engine:
    return _file_engine(version_id)


def watermarks_of(version_id: UUID) -> tuple[Condition, ...]:
    return ()


@lru_cache(maxsize=256)
def _file_engine(version_id: UUID) -> DuckDBEngine:
    return DuckDBEngine(DataVersion.objects.defer("cards").get(id=version_id).files())
