"""Long-running child processes: starting, stopping, and clearing those that a killed launcher left.

Each child inherits the lock on a file that names its process group. While that lock is held the group is
alive and ours, so a process id that the system has since reused is never signalled.
"""

import os
import signal
import subprocess
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from portal.errors import PortalError
from portal.home import Home
from portal.launcher.locks import try_lock, wait_for

START_SECONDS = 180
STOP_SECONDS = 20
RECORD_BYTES = 16


@dataclass(frozen=True)
class Service:
    name: str
    command: Sequence[str | Path]
    is_ready: Callable[[], bool] = lambda: True
    stop_signal: signal.Signals = signal.SIGTERM
    # Configuration that holds a password goes here, where `ps` does not show it.
    stdin: str = ""
    popen_options: Mapping[str, Any] = field(default_factory=dict)


class Process:
    def __init__(self, home: Home, service: Service) -> None:
        self.service = service
        self.log = home.logs / f"{service.name}.log"
        self.record = home.run / f"{service.name}.pid"
        self._child: subprocess.Popen[str] | None = None

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        self.stop()
        with self.record.open("w") as record, self.log.open("ab") as log:
            try_lock(record)
            os.pwrite(record.fileno(), b" " * RECORD_BYTES, 0)  # On a full disk, fail before there is a child.
            self._child = subprocess.Popen(
                self.service.command,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                text=True,
                pass_fds=[record.fileno()],
                start_new_session=True,
                **self.service.popen_options,
            )
            record.write(f"{self._child.pid} {self.service.stop_signal.value}")
        assert self._child.stdin
        with suppress(BrokenPipeError), self._child.stdin as stdin:
            stdin.write(self.service.stdin)

    def wait_until_ready(self, needs: Sequence["Process"] = ()) -> None:
        """Gives up as soon as this process stops, or one that it needs."""
        watched = [*needs, self]
        wait_for(lambda: not all(each.is_running for each in watched) or self.service.is_ready(), START_SECONDS)
        for each in watched:
            if not each.is_running:
                raise each.failure("stopped as it started")
        if not self.service.is_ready():
            raise self.failure(f"was not ready after {START_SECONDS} seconds")

    def failure(self, what: str) -> PortalError:
        ending = "\n".join(self.log.read_text(errors="replace").splitlines()[-10:])
        return PortalError("start_failed", f"{self.service.name} {what}. {self.log} ends:\n{ending}")

    def stop(self) -> None:
        stop_recorded([self.record])
        if self._child:
            self._child.wait()
            self._child = None


def stop_all(processes: Sequence[Process]) -> None:
    stop_recorded([process.record for process in processes])
    for process in processes:
        process.stop()


def stop_recorded(records: Sequence[Path]) -> None:
    """Ask these processes, all at once, to finish; then kill whatever remains of their groups."""
    groups = {record: found for record in records if (found := _living_group(record))}
    for leader, stop_signal in groups.values():
        try:
            os.kill(leader, stop_signal)
        except ProcessLookupError:
            _kill_group(leader)
    wait_for(lambda: not any(map(_living_group, groups)), STOP_SECONDS)
    for leader, _signal in groups.values():
        _kill_group(leader)
    wait_for(lambda: not any(map(_living_group, groups)), STOP_SECONDS)
    for record in records:
        record.unlink(missing_ok=True)


def _living_group(record: Path) -> tuple[int, ...]:
    """The leader's id and the signal that stops it, or nothing if all of the group has gone."""
    with suppress(FileNotFoundError), record.open() as file:
        if not try_lock(file):
            return tuple(map(int, file.read().split()))
    return ()


def _kill_group(leader: int) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group of zombies.
        os.killpg(leader, signal.SIGKILL)
