"""Where checked queries run."""

from analytics.engines import rows
from analytics.engines.duck import DuckDBEngine
from analytics.engines.interface import Engine, EngineError, Output, never
from analytics.engines.pool import warm_up
from analytics.query_worker.messages import Limits

__all__ = ["DuckDBEngine", "Engine", "EngineError", "Limits", "Output", "never", "rows", "warm_up"]
