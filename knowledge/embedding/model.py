"""The local model: downloaded and loaded only when first asked for. Run as a program, it downloads one."""

import json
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
# The weights come last and appear only when whole, so they show that the rest is there.
FILES = ("config.json", "tokenizer.json", "model.safetensors")


class NotReady(Exception):
    def __init__(self, *, downloading: bool) -> None:
        super().__init__()
        self.downloading = downloading


class LocalModel:
    """`name` is a repository on Hugging Face, or the absolute path of a folder with the same files."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._lock = threading.Lock()
        self._encoder: Any = None
        self._download: threading.Thread | None = None
        self._retry_at = 0.0

    def embed(self, texts: list[str]) -> list[list[float]]:
        with self._lock:
            if self._encoder is None:
                folder = self._require_files()
                # Half of the cores, so that embedding a large source leaves some for queries.
                os.environ.setdefault("OPENBLAS_NUM_THREADS", str(max(1, (os.cpu_count() or 2) // 2)))
                from knowledge.embedding.bert import Bert

                self._encoder = Bert(folder)
            return list(map(self._encoder.encode, texts))

    def _require_files(self) -> Path:
        if folder := _files(self.name):
            return folder
        if not (self._download and self._download.is_alive()):
            if time.monotonic() < self._retry_at:
                raise NotReady(downloading=False)
            self._download = threading.Thread(target=self._fetch, daemon=True)
            self._download.start()
        raise NotReady(downloading=True)

    def _fetch(self) -> None:
        """In another process, which takes the hub's client and its memory away with it."""
        print(f"Downloading {self.name} into {_hub_cache()}", flush=True)
        try:
            subprocess.run([sys.executable, "-m", __name__, self.name], check=True, timeout=DOWNLOAD_SECONDS)
        except subprocess.SubprocessError:
            print("The download failed and will be tried again. Until then rules are matched by words.", flush=True)
            self._retry_at = time.monotonic() + RETRY_SECONDS


def _files(name: str) -> Path | None:
    """Found without the hub's client, which would ask the network first."""
    if Path(name).is_absolute():
        return Path(name)
    repository = _hub_cache() / f"models--{name.replace('/', '--')}"
    return next((weights.parent for weights in repository.glob(f"snapshots/*/{FILES[-1]}")), None)


def _hub_cache() -> Path:
    return cache_folder() / "models" / "hub"


def _download(name: str) -> None:
    from huggingface_hub import hf_hub_download

    for file in FILES:
        path = Path(hf_hub_download(name, file, cache_dir=_hub_cache()))
        if file == FILES[0] and (kind := json.loads(path.read_text()).get("model_type")) != "bert":
            sys.exit(f"{name} is of the type {kind}, and only BERT runs here. Serve it at PORTAL_EMBEDDING_URL.")


if __name__ == "__main__":
    _download(sys.argv[1])
