"""Keeps a set of services running."""

import shutil
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from portal.home import Home
from portal.launcher.processes import Process, Service, stop_all

LONGEST_PAUSE_SECONDS = 30
# A service that has run this long is taken to have recovered, and its next restart is immediate.
STEADY_SECONDS = 60
LOG_BYTES = 20_000_000


class Supervisor:
    def __init__(self, home: Home) -> None:
        self.home = home
        self._stages: list[list[Process]] = []
        # For each service that has failed: when it was last restarted, and the least wait after that.
        self._restarts: dict[str, tuple[float, float]] = {}

    @property
    def _processes(self) -> list[Process]:
        return [process for stage in self._stages for process in stage]

    def start(self, services: Sequence[Service]) -> None:
        """Start these together. They will be stopped before those that were started earlier."""
        stage = [Process(self.home, service) for service in services]
        self._stages.append(stage)
        for process in stage:
            process.start()
        for process in stage:
            process.wait_until_ready(needs=self._processes)

    def watch(self) -> NoReturn:
        while True:
            # On a full disk any of these can fail, which must not stop the services that still run.
            with suppress(OSError):
                self.home.tend_reserve()
            for process in self._processes:
                with suppress(OSError):
                    _rotate(process.log)
                if not process.is_running:
                    with suppress(OSError):
                        self._restart(process)
            time.sleep(0.5)

    def stop(self) -> None:
        # A second Ctrl-C would leave half of the services running.
        for impatience in (signal.SIGINT, signal.SIGTERM):
            signal.signal(impatience, signal.SIG_IGN)
        while self._stages:
            stop_all(self._stages.pop())

    def _restart(self, process: Process) -> None:
        name, now = process.service.name, time.monotonic()
        last, pause = self._restarts.get(name, (-STEADY_SECONDS, 0))
        if now - last < pause:
            return
        pause = 1 if now - last > STEADY_SECONDS else min(2 * pause, LONGEST_PAUSE_SECONDS)
        self._restarts[name] = now, pause
        process.start()
        print(f"{name} stopped and is being restarted; see {process.log}", flush=True)


def _rotate(log: Path) -> None:
    """Copied and emptied in place, since the service keeps the file open."""
    if log.exists() and log.stat().st_size > LOG_BYTES:
        shutil.copyfile(log, log.with_suffix(".log.1"))
        log.write_bytes(b"")
