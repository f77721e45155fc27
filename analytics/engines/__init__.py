"""Where checked queries run.

The names here load on first use, since the worker imports this package and must never import Django.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from analytics.engines import rows
    from analytics.engines.duck import DuckDBEngine
    from analytics.engines.interface import Engine, EngineError, Output, never
    from analytics.engines.pool import warm_up
    from analytics.engines.worker.messages import Limits

__all__ = ["DuckDBEngine", "Engine", "EngineError", "Limits", "Output", "never", "rows", "warm_up"]
_MODULES = {"DuckDBEngine": "duck", "warm_up": "pool"}


def __getattr__(name: str) -> Any:
    if name not in __all__:
        raise AttributeError(name)
    if name == "rows":
        return import_module(f"{__name__}.rows")
    return getattr(import_module(f"{__name__}.{_MODULES.get(name, 'interface')}"), name)
