"""`python -m benchmarks [NAME ...]` runs all, or those named. Each has a process of its own. Keep the machine idle."""

import os
import platform
import subprocess
import sys

NAMES = (
    "chain",
    "planning",
    "analyses",
    "drivers",
    "rival",
    "memory",
    "growth",
    "features",
    "load",
    "footprint",
    "recall",
    "imports",
    "meaning",
    "databases",
)


def main(*names: str) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"No benchmark is called {', '.join(unknown)}. There are: {', '.join(NAMES)}.")
    print(f"{os.cpu_count()} cores, {platform.system()} {platform.machine()}, Python {platform.python_version()}")
    failed = []
    for name in names or NAMES:
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-u", "-m", f"benchmarks.{name}"], check=False).returncode:
            failed.append(name)
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
