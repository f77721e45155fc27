"""PostgreSQL, pgvector and Redis from conda-forge, installed once for all of a user's homes."""

import asyncio
import fcntl
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from portal.errors import PortalError
from portal.home import APPLICATION, is_root

PACKAGES = ("postgresql 18.*", "pgvector", "redis-server")


def cache_folder() -> Path:
    if chosen := os.environ.get("PORTAL_CACHE"):
        return Path(chosen).expanduser().resolve()
    if is_root():  # The servers drop root, and could not run a program that lies in root's home.
        return Path("/var/cache") / APPLICATION
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / APPLICATION


def program(name: str) -> Path:
    """The path of an embedded server or one of its tools."""
    return installed("servers-18", PACKAGES) / "bin" / name


def installed(folder: str, packages: Sequence[str]) -> Path:
    """The prefix that holds these packages, which the first call installs."""
    prefix = cache_folder() / folder
    if not (prefix / "complete").exists():
        umask = os.umask(0o022)
        try:
            _install_once(prefix, packages)
        finally:
            os.umask(umask)
    return prefix


def _install_once(prefix: Path, packages: Sequence[str]) -> None:
    names = ", ".join(package.split()[0] for package in packages)
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with (prefix.parent / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if (prefix / "complete").exists():
            return
        print(f"Downloading {names} into {prefix} (only this once)", flush=True)
        shutil.rmtree(prefix, ignore_errors=True)
        downloads = prefix.with_name("downloads")
        try:
            asyncio.run(_download(packages, prefix, downloads))
        except Exception as error:  # Rattler's errors share no base class.
            raise PortalError(
                "download_failed",
                f"{names} could not be installed from conda-forge: {error}\n"
                "Check the network (HTTPS_PROXY is honoured) and run this again, name a mirror in "
                "PORTAL_CONDA_CHANNEL, or set DATABASE_URL and REDIS_URL to use servers of your own.",
            ) from error
        (prefix / "complete").touch()
        shutil.rmtree(downloads)


async def _download(packages: Sequence[str], prefix: Path, downloads: Path) -> None:
    from rattler import Gateway, VirtualPackage, install, solve

    records = await solve(
        [os.environ.get("PORTAL_CONDA_CHANNEL") or "conda-forge"],
        packages,
        gateway=Gateway(cache_dir=downloads / "index"),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=downloads / "packages", show_progress=os.isatty(2))
