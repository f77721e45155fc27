"""The local model: downloaded and loaded only when first asked for. Run as a program, it downloads one."""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

from portal.launcher.binaries import cache_folder

DOWNLOAD_SECONDS = 3600
RETRY_SECONDS = 300


class NotReady(Exception):
    def __init__(self, *, downloading: bool) -> None:
        super().__init__()
        self.downloading = downloading


class LocalModel:
    def __init__(self, name: str) -> None:
        self.name = name
        self._lock = threading.Lock()
        self._loaded: Any = None
        self._download: threading.Thread | None = None
        self._retry_at = 0.0

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._lock:
            if self._loaded is None:
                self._require_files()
                self._loaded = _load(self.name)
            from embed_anything import embed_query

            return [each.embedding for each in embed_query(texts, self._loaded)]

    def _require_files(self) -> None:
        if _marker(self.name).exists():
            return
        if not (self._download and self._download.is_alive()):
            if time.monotonic() < self._retry_at:
                raise NotReady(downloading=False)
            self._download = threading.Thread(target=self._fetch, daemon=True)
            self._download.start()
        raise NotReady(downloading=True)

    def _fetch(self) -> None:
        """In another process, because the library holds the interpreter's lock while it downloads."""
        print(f"Downloading {self.name} into {_folder()}", flush=True)
        try:
            subprocess.run([sys.executable, "-m", __name__, self.name], check=True, timeout=DOWNLOAD_SECONDS)
        except subprocess.SubprocessError:
            print("The download failed and will be tried again. Until then rules are matched by words.", flush=True)
            self._retry_at = time.monotonic() + RETRY_SECONDS


def _load(name: str) -> Any:
    os.environ["HF_HOME"] = str(_folder())
    # Half of the cores, so that embedding a large source leaves some for queries.
    for pool in ("RAYON_NUM_THREADS", "OMP_NUM_THREADS"):
        os.environ.setdefault(pool, str(max(1, (os.cpu_count() or 2) // 2)))
    os.environ.setdefault("KMP_BLOCKTIME", "0")  # Idle threads would spin for 200 ms, just as the query runs.
    from embed_anything import EmbeddingModel

    return EmbeddingModel.from_pretrained_hf(name)


def _folder() -> Path:
    return cache_folder() / "models"


def _marker(name: str) -> Path:
    return _folder() / f"{name.replace('/', '--')}.complete"


if __name__ == "__main__":
    _load(sys.argv[1])
    _marker(sys.argv[1]).touch()
