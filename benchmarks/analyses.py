"""How often the search for drivers names a planted cause exactly, and how often it names one that is not there."""

# ruff: noqa: E402 (Django must be set up before its models are imported)
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

import numpy as np
import pyarrow as pa

from tests.analytics.analysis.sales import SIDES, VALUES, Runner, Sales

TRIALS = 20
ROWS = 60_000
SHAPES = {"one column": [1], "two columns": [2], "three columns": [3], "two causes": [1, 2], "none": []}
MEASURES = {"fewer sales": "SUM(amount)", "more are late": "AVG(late)", "higher amounts": "AVG(amount)"}


def causes(sales: Sales, widths: list[int]) -> list[dict[str, str]]:
    """In different columns, so that neither lies within the other."""
    columns = iter(sales.chance.permutation(list(VALUES)))
    return [
        {str(name): str(sales.chance.choice(VALUES[name])) for name in [next(columns) for _ in range(width)]}
        for width in widths
    ]


def plant(sales: Sales, change: str, planted: list[dict[str, str]]) -> None:
    """With nothing planted, every other trial changes all rows alike."""
    everywhere = sales.in_june & bool(sales.chance.integers(2))
    for rows in [sales.where(**cause) & sales.in_june for cause in planted] or [everywhere]:
        if change == "fewer sales":
            sales.lose(rows, 0.7 if planted else 0.2)
        elif change == "more are late":
            sales.late[sales.some(rows, 0.25 if planted else 0.02)] = 1
        else:
            sales.amount[rows] *= 1.6 if planted else 1.2


def share_right(folder: Path, change: str, widths: list[int], first_seed: int) -> int:
    trials, expected = [], []
    for number in range(TRIALS):
        sales = Sales(first_seed + number, ROWS)
        expected.append(causes(sales, widths))
        plant(sales, change, expected[-1])
        trials.append(sales.table.append_column("trial", pa.array(np.full(sales.kept.sum(), number))))
    runner, right = Runner.over(folder, sales=pa.concat_tables(trials)), 0
    for number, planted in enumerate(expected):
        asked = {"measure": MEASURES[change], "where": f"trial = {number}", "dimensions": list(VALUES), **SIDES}
        named = [driver["segment"] for driver in runner.ask("drivers", **asked)["drivers"]]
        right += len(named) == len(planted) and all(cause in named for cause in planted)
    return right


def main() -> None:
    with TemporaryDirectory() as folder:
        for at, (shape, widths) in enumerate(SHAPES.items()):
            right = {
                change: share_right(Path(folder), change, widths, 1_000 * at + 100 * each)
                for each, change in enumerate(MEASURES)
            }
            print(f"{shape}: {sum(right.values())} of {TRIALS * len(right)} exactly right {right}")


if __name__ == "__main__":
    main()
