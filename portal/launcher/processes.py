"""Long-running child processes: supervising them, and clearing those that a killed launcher left.

Each child inherits the lock on a file that names its process group. While that lock is held the group is
alive and ours, so a process id that the system has since reused is never signalled.
"""

import fcntl
import os
import runpy
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any, NoReturn

from portal.errors import PortalError
from portal.home import Home

POLL_SECONDS = 0.05
START_SECONDS = 180
STOP_SECONDS = 20
RECORD_BYTES = 16
LONGEST_PAUSE_SECONDS = 30
# A service that has run this long is taken to have recovered, and its next restart is immediate.
STEADY_SECONDS = 60
LOG_BYTES = 20_000_000


def try_lock(file: IO[str]) -> bool:
    """Take the file's lock if it is free. It lasts until every copy of the descriptor is closed."""
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def wait_for(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(POLL_SECONDS)
    return True


@dataclass(frozen=True)
class Service:
    name: str
    command: Sequence[str | Path]
    is_ready: Callable[[], bool] = lambda: True
    stop_signal: signal.Signals = signal.SIGTERM
    # Configuration that holds a password goes here, where `ps` does not show it.
    stdin: str = ""
    popen_options: Mapping[str, Any] = field(default_factory=dict)
    # The command is `python -m …`, and runs in a copy of this process, sharing the memory of what that has loaded.
    is_forked: bool = False


class Fork:
    """As much of Popen as a Process needs."""

    def __init__(self, command: Sequence[str | Path], folder: Path, log: IO[bytes]) -> None:
        self._status: int | None = None
        sys.stdout.flush()
        self.pid = os.fork()
        if self.pid:
            return
        try:
            self._become(list(map(str, command[2:])), folder, log)
        except SystemExit as end:
            os._exit(end.code if isinstance(end.code, int) else int(end.code is not None))
        except BaseException:
            sys.excepthook(*sys.exc_info())
        finally:
            os._exit(1)  # Never back into the launcher's own code.

    @staticmethod
    def _become(arguments: list[str], folder: Path, log: IO[bytes]) -> NoReturn:
        os.setsid()
        os.chdir(folder)
        for descriptor, source in enumerate((os.open(os.devnull, os.O_RDONLY), log.fileno(), log.fileno())):
            os.dup2(source, descriptor)
        for handled in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(handled, signal.SIG_DFL)
        sys.argv = arguments
        runpy.run_module(arguments[0], run_name="__main__", alter_sys=True)
        sys.exit()

    def poll(self) -> int | None:
        return self.wait(os.WNOHANG)

    def wait(self, options: int = 0) -> int | None:
        if self._status is None:
            ended, status = os.waitpid(self.pid, options)
            self._status = status if ended else None
        return self._status


class Process:
    def __init__(self, home: Home, service: Service) -> None:
        self.service = service
        self.log = home.logs / f"{service.name}.log"
        self.record = home.run / f"{service.name}.pid"
        self._child: subprocess.Popen[str] | Fork | None = None

    @property
    def is_running(self) -> bool:
        return self._child is not None and self._child.poll() is None

    def start(self) -> None:
        self.stop()
        with self.record.open("w") as record, self.log.open("ab") as log:
            try_lock(record)
            os.pwrite(record.fileno(), b" " * RECORD_BYTES, 0)  # On a full disk, fail before there is a child.
            child = self._child = self._spawn(record, log)
            record.write(f"{child.pid} {self.service.stop_signal.value}")
        if isinstance(child, subprocess.Popen) and child.stdin:
            with suppress(BrokenPipeError), child.stdin as stdin:
                stdin.write(self.service.stdin)

    def _spawn(self, record: IO[str], log: IO[bytes]) -> subprocess.Popen[str] | Fork:
        if self.service.is_forked:
            return Fork(self.service.command, self.service.popen_options["cwd"], log)
        return subprocess.Popen(
            self.service.command,
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            text=True,
            pass_fds=[record.fileno()],
            start_new_session=True,
            **self.service.popen_options,
        )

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
