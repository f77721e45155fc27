"""How the built-in planner does on labelled conversations: `python -m benchmarks.reading FOLDER…`.

A folder holds data files, perhaps a knowledge.yaml, and a chains.jsonl like those of the planner's tests. With none,
the held-out sets are scored. With `--fit`, the planner's weights are fitted anew, to its sets and to these folders.
"""

# ruff: noqa: E402 (Django must be set up before its models are imported)
import os
import sys
from collections import Counter
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.analytics.planners.builtin import fitting, scoring


def line(name: str, count: Counter[str]) -> str:
    shares = (f"{kind} {count[kind]} ({count[kind] / count['asked']:.1%})" for kind in ("right", "offered", "wrong"))
    everyday = f"everyday {count['everyday reached']} of {count['everyday']}"
    return f"{name}: {', '.join(shares)} of {count['asked']}; {everyday}"


def main() -> None:
    folders = [Path(each) for each in sys.argv[1:] if each != "--fit"]
    if "--fit" in sys.argv:
        fitting.fit([*scoring.LEARNED, *folders])
        return
    total: Counter[str] = Counter()
    for folder in folders or scoring.HELD_OUT:
        count = scoring.tally(scoring.score(folder))
        print(line(folder.name, count))
        total += count
    print(line("All", total))


if __name__ == "__main__":
    main()
