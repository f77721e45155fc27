"""The folder that holds all of one portal's state. Reading it never creates anything."""

import json
import os
import secrets
import shutil
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

APPLICATION = "stateful-analytics"
# PostgreSQL stops when it cannot write its log, and reads stop with it. So changes are refused while some
# room is left, and a reserve is given up if something else takes that. The reserve alone lets no changes in.
LEAST_FREE_BYTES = 64 << 20
RESERVE_BYTES = 40 << 20


def is_root() -> bool:
    return os.geteuid() == 0


@dataclass(frozen=True, repr=False)
class Keys:
    """Blank until the home is created, so that whatever needs a key fails and none is made up."""

    secret_key: str = ""
    # Newest first. The others are those that a rotation has just replaced.
    master_keys: list[str] = field(default_factory=list)
    database_password: str = ""
    superuser_password: str = ""
    redis_password: str = ""
    format: int = 1

    @classmethod
    def generate(cls) -> Self:
        return cls(
            secret_key=secrets.token_urlsafe(48),
            master_keys=[secrets.token_hex(32)],
            database_password=secrets.token_hex(24),
            superuser_password=secrets.token_hex(24),
            redis_password=secrets.token_hex(24),
        )


@dataclass(frozen=True)
class Home:
    path: Path

    @classmethod
    def from_environment(cls) -> Self:
        if chosen := os.environ.get("PORTAL_HOME"):
            return cls(Path(chosen).expanduser().resolve())
        if is_root():
            return cls(Path("/var/lib") / APPLICATION)
        return cls(Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state") / APPLICATION)

    @property
    def data(self) -> Path:
        return self.path / "data"

    @property
    def logs(self) -> Path:
        return self.path / "logs"

    @property
    def run(self) -> Path:
        return self.path / "run"

    @property
    def postgres(self) -> Path:
        return self.path / "postgres"

    @property
    def keys_file(self) -> Path:
        return self.path / "keys.json"

    @property
    def address_file(self) -> Path:
        """Holds the portal's address from when `portal up` is ready until it stops."""
        return self.run / "address"

    def create(self) -> None:
        """Make whatever is missing. Safe to run from two processes at once."""
        for folder in (self.path, self.data, self.logs, self.run):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.keys_file.exists():
            _write(self.keys_file, asdict(Keys.generate()), replace=False)

    def free_bytes(self) -> int:
        return min(shutil.disk_usage(folder).free for folder in (self.path, self.data))

    def has_room(self, wanted: int = 0) -> bool:
        return self.free_bytes() >= LEAST_FREE_BYTES + wanted

    def tend_reserve(self) -> None:
        reserve = self.run / "reserve"
        if shutil.disk_usage(self.run).free < LEAST_FREE_BYTES - RESERVE_BYTES:
            reserve.unlink(missing_ok=True)
        elif not reserve.exists() and self.has_room(2 * RESERVE_BYTES):
            with reserve.open("wb") as file:  # Zeros would take no room on a disk that compresses.
                file.writelines(os.urandom(1 << 20) for _ in range(RESERVE_BYTES >> 20))

    def keys(self) -> Keys:
        return Keys(**_read(self.keys_file))

    def save_keys(self, keys: Keys) -> None:
        _write(self.keys_file, asdict(keys))

    def ports(self) -> dict[str, int]:
        """Where the embedded servers listen, by name."""
        return _read(self.run / "ports.json")

    def save_ports(self, ports: dict[str, int]) -> None:
        _write(self.run / "ports.json", ports)

    def database_url(self, *, superuser: bool = False) -> str | None:
        """The embedded PostgreSQL's address, once it has been given one."""
        if not (port := self.ports().get("postgres")):
            return None
        keys = self.keys()
        login = f"postgres:{keys.superuser_password}" if superuser else f"portal:{keys.database_password}"
        return f"postgresql://{login}@127.0.0.1:{port}/portal"

    def redis_url(self) -> str | None:
        """The embedded Redis's address, once it has been given one."""
        port = self.ports().get("redis")
        return f"redis://:{self.keys().redis_password}@127.0.0.1:{port}/0" if port else None


def _read(path: Path) -> dict[str, Any]:
    return json.loads(path.read_text()) if path.exists() else {}


def _write(path: Path, document: dict[str, Any], *, replace: bool = True) -> None:
    """Whole or not at all, on disk before it has its name, and readable by its owner alone."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        json.dump(document, file, indent=2)
        file.flush()
        os.fsync(file.fileno())
    draft = Path(file.name)
    if replace:
        draft.replace(path)
        return
    try:
        path.hardlink_to(draft)
    except FileExistsError:
        pass  # Another process was first, and its document stands.
    finally:
        draft.unlink()
