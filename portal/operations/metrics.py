"""Prometheus metrics. Labels name routes, queues and parts, never a tenant or its content."""

import os
from collections.abc import Iterator
from contextlib import suppress

from prometheus_client import REGISTRY, CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector
from redis import RedisError

from portal.connections import broker
from portal.operations.health import QUEUES, all_health

REQUEST_SECONDS = Histogram(
    "portal_request_seconds",
    "Time taken to answer a request.",
    ["view", "method", "status"],
    buckets=(0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120),
)


class PartsCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        parts = GaugeMetricFamily("portal_part_up", "Whether a part answers.", labels=["part"])
        for part, is_up in all_health().items():
            parts.add_metric([part], is_up)
        waiting = GaugeMetricFamily("portal_tasks_waiting", "Tasks in a queue.", labels=["queue"])
        with suppress(RedisError):
            for queue in QUEUES:
                waiting.add_metric([queue], broker().llen(queue))
        yield from (parts, waiting)


def exposition() -> bytes:
    registry = CollectorRegistry()
    registry.register(PartsCollector())
    # Several web workers write to one folder.
    registry.register(MultiProcessCollector(None) if "PROMETHEUS_MULTIPROC_DIR" in os.environ else REGISTRY)
    return generate_latest(registry)
