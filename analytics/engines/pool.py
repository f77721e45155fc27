"""The warm worker processes of one web or Celery process."""

import os
import socket
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from pathlib import Path

import analytics
from analytics.engines.slots import Slots
from analytics.engines.worker.messages import Limits

CORES = os.cpu_count() or 1
MAX_WORKERS = max(6, min(CORES, 16))
IDLE_SECONDS = 300
PATIENCE_SECONDS = 0.5  # About what a new worker takes to start.


class Worker:
    def __init__(self, file_bytes: int = 0) -> None:
        ours, theirs = socket.socketpair()
        # The portal's own environment holds its keys and passwords.
        environment = {
            "PYTHONPATH": str(Path(analytics.__file__).parent.parent),
            "ARROW_DEFAULT_MEMORY_POOL": "system",  # The others reserve enough to upset the memory limit.
            "OPENBLAS_NUM_THREADS": "1",
            "DUCKDB_JE_MALLOC_CONF": "dirty_decay_ms:60000",  # Or each query maps its hash tables' pages anew.
        } | {name: os.environ[name] for name in ("HOME", "LD_LIBRARY_PATH") if name in os.environ}
        with theirs:
            self.process = subprocess.Popen(
                [
                    sys.executable,
                    "-m",
                    "analytics.engines.worker",
                    str(theirs.fileno()),
                    str(os.getpid()),
                    str(file_bytes),
                ],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                env=environment,
                cwd="/",
            )
        self.connection = Connection(ours.detach())
        self.served: deque[str] = deque(maxlen=64)  # Tenants, whose files it may still have open.
        self.idle_since = time.monotonic()
        self.busy = False  # True from a request until its reply, and for good once it is worn out.

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()
        self.connection.close()


class Pool:
    def __init__(self, size: int) -> None:
        self.slots = Slots(size, per_tenant=size // 2)
        self._lock = threading.Condition()
        self._idle: list[Worker] = []
        self._lent: set[Worker] = set()

    @contextmanager
    def worker(self, tenant: str, wait_seconds: float, cancelled: Callable[[], bool]) -> Iterator[Worker]:
        with self.slots.hold(tenant, wait_seconds, cancelled):
            worker = self._take(tenant)
            self._lent.add(worker)
            try:
                yield worker
            finally:
                self._lent.remove(worker)
                if worker.busy:
                    worker.stop()
                    self.warm_up()
                else:
                    self._give_back(worker, tenant)

    @contextmanager
    def spilling_worker(self, tenant: str, limits: Limits, cancelled: Callable[[], bool]) -> Iterator[Worker]:
        """For one query, since it may write files."""
        with self.slots.hold(tenant, limits.timeout_seconds, cancelled):
            worker = Worker(file_bytes=limits.spill_mb << 20)
            try:
                yield worker
            finally:
                worker.stop()

    def warm_up(self) -> None:
        with self._lock:
            if not self._idle:
                self._idle.append(Worker())
                self._lock.notify()

    def _take(self, tenant: str) -> Worker:
        with self._lock:
            if len(self._lent) >= CORES:  # Starting another would only slow the queries that are about to free one.
                self._lock.wait_for(lambda: self._idle, PATIENCE_SECONDS)
            while self._idle:
                worker = max(self._idle, key=lambda idle: (tenant in idle.served, idle.idle_since))
                self._idle.remove(worker)
                if worker.process.poll() is None:
                    return worker
                worker.stop()
        return Worker()

    def _give_back(self, worker: Worker, tenant: str) -> None:
        worker.served.append(tenant)
        worker.idle_since = time.monotonic()
        with self._lock:
            stale = [idle for idle in self._idle if worker.idle_since - idle.idle_since > IDLE_SECONDS]
            self._idle = [*(idle for idle in self._idle if idle not in stale), worker]
            self._lock.notify()
        for idle in stale:
            idle.stop()


_pools: dict[int, Pool] = {}


def shared_pool() -> Pool:
    """A forked process must not speak to its parent's workers."""
    return _pools.get(os.getpid()) or _pools.setdefault(os.getpid(), Pool(MAX_WORKERS))


def warm_up() -> None:
    """Start a worker now, so that the first query does not wait for one."""
    shared_pool().warm_up()
