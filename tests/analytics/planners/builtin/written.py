"""The conversations that were written with the planner in view: those in cases/, and the manual's examples."""

import re
from importlib.resources import files
from pathlib import Path

import yaml

from analytics.sources.demo.simulation import TABLE, cycles_query
from tests.analytics.planners.builtin.sources import AS_OF, Source

HERE = Path(__file__).parent
ROOT = HERE.parents[3]
SOURCES = ("demo", "hotels", "ferries")
PROMISED = 25  # How many other questions one of the manual's counts for.
ASKS_BACK = "asks back"
ANSWERED, _, DECLINED = (ROOT / "docs/asking.md").read_text().partition("## What is declined")
MANUAL = yaml.safe_load((HERE / "manual.yaml").read_bytes())
CASES = [
    (next((name for name in SOURCES if path.stem.endswith(name)), "hotels"), f"{path.stem}: {title}", turns)
    for path in sorted((HERE / "cases").glob("*.yaml"))
    for title, turns in yaml.load(path.read_bytes(), yaml.CSafeLoader).items()
]
# Views in which the expected rows are short to write.
_SHORTHANDS = {
    "hotels": """CREATE VIEW wide AS
        SELECT stays.*, hotels.name AS hotel, city, country, rooms, guests.name AS guest, tier, age,
            year(arrived_at) AS y, strftime(arrived_at, '%Y-%m') AS ym, arrived_at::DATE AS d
        FROM stays JOIN hotels USING (hotel_id) JOIN guests USING (guest_id)""",
    "ferries": """CREATE VIEW wide AS
        SELECT Trips.*, month(StartedAt) AS m, a.PortName AS origin, a.City AS from_city, b.City AS to_city
        FROM Trips JOIN Ports a ON a.PortId = OriginId JOIN Ports b ON b.PortId = DestinationId""",
    "demo": """CREATE VIEW c AS SELECT *, started_at::DATE AS day FROM works_cycles;
        CREATE VIEW top_5 AS SELECT device_id FROM c GROUP BY 1 ORDER BY count(fault_code) DESC, 1 LIMIT 5;
        CREATE MACRO rate(part, whole) AS round(100.0 * sum(part) / sum(whole), 1)""",
}


def source(name, folder):
    if name == "demo":
        script = f"CREATE TABLE {TABLE} AS {cycles_query(30_000, AS_OF)}"
        knowledge = (files("analytics.sources.demo") / "knowledge.yaml").read_text()
    else:
        script, knowledge = ((HERE / f"{name}.{kind}").read_text() for kind in ("sql", "yaml"))
    made = Source(folder, script, knowledge)
    made.db.execute(_SHORTHANDS[name])
    return made


def is_promised(title):
    """Whether the conversation must need no choice."""
    return title.partition(":")[0].startswith("at_once")


def examples(text):
    """Each table row's examples. Those joined by an arrow are one conversation."""
    cells = (line.split("|")[2] for line in text.splitlines() if line.startswith("| "))
    return [re.findall("`(.+?)`", chain) for cell in cells for chain in cell.split("<br>") if "`" in chain]


def _with_their_sql(example):
    return {question: MANUAL[" → ".join(example[:asked])] for asked, question in enumerate(example, 1)}


def chains(name, db):
    """In the form of the blind conversations. The manual promises that its examples are answered at once."""
    talks = [(turns, PROMISED if is_promised(title) else 1) for of, title, turns in CASES if of == name]
    if name == "demo":
        talks += [(_with_their_sql(each), PROMISED) for each in examples(ANSWERED)]
        talks += [({question: ASKS_BACK}, PROMISED) for [question] in examples(DECLINED)]
    for at, (turns, emphasis) in enumerate(talks):
        labelled = [
            (wordings.split(" | "), sql, None if sql == ASKS_BACK else db.sql(sql).fetchall())
            for wordings, sql in turns.items()
        ]
        for nth in range(max(len(wordings) for wordings, _, _ in labelled)):
            asked = [{"question": said[nth % len(said)], "sql": sql, "rows": rows} for said, sql, rows in labelled]
            yield {"id": f"{name}-{at}-{nth}", "as_of": AS_OF.isoformat(), "turns": asked, "emphasis": emphasis}
