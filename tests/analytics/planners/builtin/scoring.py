"""Plays labelled conversations against the built-in planner, in process, and counts how it does.

A turn is right, or offered (one of its choices is right, and the conversation goes on from that), or wrong, or
declined. A conversation ends at its first miss, since later turns depend on it.
"""

import json
import math
from collections import Counter
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from itertools import product
from pathlib import Path

import duckdb

from analytics.planners import builtin
from analytics.sources.assemble import Contents, assemble
from analytics.sources.files import read_files
from analytics.sources.options import Options
from analytics.sources.scratch import identifier, open_scratch, parquet
from knowledge import yaml_file
from knowledge.cards import overlay
from knowledge.curated import Curated, apply_edit
from knowledge.dictionary import Dictionary
from knowledge.edits import read_edit
from sessions_store.results import ResultColumn, ResultInfo

_HERE = Path(__file__).parent
LEARNED = sorted(path for path in (_HERE / "blind").iterdir() if path.is_dir())
HELD_OUT = sorted((_HERE / "held_out").iterdir())  # Nothing is learned from these, by a fit or by a reader.


def import_files(paths, db):
    """Imports the data files into `db` as an upload does, and gives their dictionary, with any knowledge file."""
    with open_scratch() as space:
        read = read_files(space, [(path, path.name) for path in paths if path.suffix != ".yaml"], Options())
        contents = assemble(space, read, Contents(), Options(), lambda *_: None)
        for name, files in contents.files.items():
            db.execute(f"CREATE TABLE {identifier(name)} AS FROM {parquet(files)}")
    imported, curated = Dictionary(contents.tables, contents.relationships), Curated()
    for path in paths:
        if path.name == "knowledge.yaml":
            curated = apply_edit(curated, read_edit(yaml_file.load(path.read_text())), imported)
    return overlay(imported, curated)


def read_chains(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


@dataclass
class Played:
    chain: dict
    case: dict
    outcome: str
    reply: builtin.Planned | builtin.Declined


def opening(chain, dictionary):
    return builtin.Context(dictionary, datetime.fromisoformat(chain.get("as_of", "2026-07-01T00:00:00Z")))


def play(chain, dictionary, db):
    context = opening(chain, dictionary)
    for case in chain["turns"]:
        if rule := builtin.read_definition(case["question"], context):
            context = remembering(context, [rule])
            if "rows" in case:
                yield Played(chain, case, "declined", builtin.Declined(f"Taken for a definition: {rule}"))
                return
            continue
        reply = builtin.plan(case["question"], context)
        is_answer = isinstance(reply, builtin.Planned)
        options = [builtin.Offer("", reply)] if is_answer else reply.offers
        tried = ((offer, *run(offer.planned, context, db)) for offer in options)
        right = next(
            ((offer, after) for offer, after, rows in tried if "rows" not in case or is_right(rows, case)), None
        )
        if "rows" in case:
            yield Played(chain, case, (("declined", "offered"), ("wrong", "right"))[is_answer][bool(right)], reply)
        if right:
            context = remembering(right[1], right[0].lessons)
        elif "rows" in case:
            return


def score(folder, player=play):
    """Plays a folder's chains.jsonl on the files beside it."""
    with duckdb.connect(config={"threads": 1}) as db:
        dictionary = import_files(sorted(path for path in folder.iterdir() if path.suffix != ".jsonl"), db)
        return [each for chain in read_chains(folder / "chains.jsonl") for each in player(chain, dictionary, db)]


def tally(played):
    count = Counter(each.outcome for each in played)
    everyday = [each for each in played if each.case.get("level") == "everyday"]
    reached = sum(each.outcome in ("right", "offered") for each in everyday)
    return count + Counter({"asked": len(played), "everyday": len(everyday), "everyday reached": reached})


def remembering(context, rules):
    kept = [old for old in context.definitions if old.name not in {rule.name for rule in rules}]
    return replace(context, definitions=(*kept, *rules))


def run(planned, context, db):
    name = f"ctx_table_{len(context.results) + 1}"
    try:
        db.execute(f"CREATE OR REPLACE TEMP TABLE {name} AS {planned.sql}")
    except duckdb.Error as error:
        raise AssertionError(f"{planned.reading}: {error}") from None
    table = db.table(name)
    rows = table.fetchall()
    columns = tuple(ResultColumn(column, str(kind)) for column, kind in zip(table.columns, table.types, strict=True))
    result = ResultInfo(name, "", planned.sql, columns, len(rows), plan=planned.plan, sample=tuple(rows[:20]))
    return replace(context, results={**context.results, name: result}, focus=name), rows


def is_right(rows, case):
    return any(_matches(rows, form["rows"]) for form in (case, *case.get("also", ())))


def _matches(got, expected):
    """Whether some choice of the answer's columns gives the expected rows, in any order."""
    if len(got) != len(expected) or not expected:
        return len(got) == len(expected)
    got, expected = ([[_plain(value) for value in row] for row in rows] for rows in (got, expected))
    columns = set(zip(*got, strict=True))
    choices = [[c for c in columns if _same_rows(zip(c), zip(wanted))] for wanted in zip(*expected, strict=True)]
    return any(_same_rows(zip(*choice, strict=True), expected) for choice in product(*choices))


def _same_rows(got, expected):
    left = list(got)
    for row in expected:
        if (found := next((other for other in left if all(map(_alike, other, row))), None)) is None:
            return False
        left.remove(found)
    return True


def _plain(value):
    if isinstance(value, date):
        value = value.isoformat()
    if isinstance(value, str):
        try:
            return float(value) if math.isfinite(float(value)) else value
        except ValueError:
            is_moment = value[:4].isdigit() and value[10:11] in ("T", " ")
            return f"{value[:10]}T{value[11:19]}".removesuffix("T00:00:00") if is_moment else value
    return float(value) if isinstance(value, int | Decimal) else value


def _alike(got, wanted):
    """A figure may be rounded, and a year may be its number."""
    if isinstance(got, float) and isinstance(wanted, float):
        is_rounded = any(round(got, n) == got and abs(got - wanted) <= 0.5001 / 10**n for n in (1, 2, 3, 4))
        return math.isclose(got, wanted, rel_tol=0.01 if is_rounded else 1e-6, abs_tol=1e-9)
    return got == wanted or (isinstance(got, float) and wanted == f"{got:.0f}-01-01")
