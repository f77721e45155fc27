"""How long `portal up` takes to start, and the memory of all its processes. Linux only."""

import re
from collections import Counter
from pathlib import Path

from benchmarks.chain import MORE_RULES, ask_chain, steps
from benchmarks.stage import by_service, notes, seconds, staged
from tests.fixtures.portal_up import Portal


def megabytes(pid: int) -> float:
    """Proportional set size, in which shared pages count once over all processes."""
    found = re.search(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.MULTILINE)
    return int(found[1]) / 1024 if found else 0


def report(title: str, portal: Portal) -> None:
    used = Counter({name: round(size) for name, size in by_service(portal, megabytes).items()})
    print(f"{title}: {used.total():,} MB (" + ", ".join(f"{name} {size}" for name, size in used.most_common()) + ")")


def main() -> None:
    with staged() as stage:
        first = Portal(stage.folder / "first")
        try:
            print(f"First start, with the demo, the servers already downloaded: {seconds(first.start, True):.1f} s")
            first.stop()
            print(f"Later starts: {seconds(first.start, True):.1f} s")
        finally:
            first.stop()
        report("Idle, with no data", stage.portal)
        member = stage.member()
        source = member.upload(stage.cycles())
        ask_chain(member, source, steps(0))
        report("After an import and a chain of questions", stage.portal)
        member.teach(source, notes(MORE_RULES))
        ask_chain(member, source, steps(1))
        report(f"With {MORE_RULES} more rules", stage.portal)


if __name__ == "__main__":
    main()
