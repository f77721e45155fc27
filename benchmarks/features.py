"""What each feature takes, once, on a small and a large table: `python -m benchmarks.features [ROWS ...]`."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import httpx2

from benchmarks.stage import Conversation, Member, median_ms, seconds, staged

SIZES = (5_000, 1_000_000)
TURNS = 500
COLUMNS = 1_000
ROUNDS = 15
DELIVERIES = """
    SELECT i AS delivery_id, 'Customer ' || hash(i, 1) % ({rows} // 20) AS customer,
        ['North', 'South', 'East', 'West', '华东'][1 + (hash(i, 2) % 5)::INT] AS region,
        'Depot ' || hash(i, 3) % 40 AS depot, ['van', 'bike', 'truck'][1 + (hash(i, 4) % 3)::INT] AS vehicle,
        TIMESTAMP '2024-07-01' + to_seconds(i * 63_072_000 // {rows}) AS shipped_at,
        hash(i, 5) % 9_000 / 100 AS weight_kg, hash(i, 6) % 20_000 / 100 AS fee, hash(i, 7) % 9 = 0 AS is_late
    FROM range({rows}) AS numbers(i)"""
GROUPS = ("region", "depot", "vehicle", "date_trunc('month', shipped_at)")
MEASURES = ("SUM(fee)", "AVG(weight_kg)", "COUNT(DISTINCT customer)")
ANALYSES = {
    "drivers": {"measure": "SUM(fee)"},
    "relation": {"outcome": "is_late", "factor": "depot"},
    "distribution": {"of": "weight_kg", "by": "vehicle"},
    "outliers": {"measure": "SUM(fee)"},
    "cohorts": {"key": "customer"},
    "profile": {},
}


@contextmanager
def timed(feature: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"  {feature}: {1000 * (time.perf_counter() - start):,.0f} ms")


def written(path: Path, query: str) -> Path:
    duckdb.sql(query).write_csv(str(path))
    return path


def answer(conversation: Conversation, **asked: object) -> str:
    """The name of its result."""
    turn = conversation.member.post(f"sessions/{conversation.id}/turns/", json=asked)
    assert turn["status"] == "answered", turn
    return turn["result"]["name"]


def summaries(count: int) -> list[dict[str, str]]:
    texts = [f"SELECT {by} AS part, {of} AS figure FROM deliveries" for by in GROUPS for of in MEASURES]
    return [{"sql": f"{texts[at % len(texts)]} WHERE delivery_id >= {at} GROUP BY 1"} for at in range(count)]


def asking(member: Member, pages: httpx2.Client, source: str) -> None:
    conversation = member.converse(source, "builtin")
    page = f"sessions/{conversation.id}"
    with timed("A source's first question"):
        name = answer(conversation, question="Total fee by depot last month")
    with timed("A follow-up"):
        answer(conversation, question="Only for vans")
    with timed("An answer's chart and table"):
        pages.get(f"{page}/results/{name}/").raise_for_status()
    with timed("Completion"):
        pages.post(f"{page}/complete/", data={"text": "average weight for Custom"}).raise_for_status()
    with timed("The editor's form"):
        pages.post(f"{page}/editor/", data={"result": name, "role": "filter", "on": "customer"}).raise_for_status()
    for kind, request in ANALYSES.items():
        conversation = member.converse(source, "builtin")
        with timed(f"Analysis: {kind}"):
            answer(conversation, analysis={"kind": kind, **request})


def reporting(member: Member, pages: httpx2.Client, source: str) -> None:
    conversation = member.converse(source)
    for asked in summaries(12):
        answer(conversation, **asked)
    with timed("Making a report of 12 tiles"):
        template = member.post(f"sessions/{conversation.id}/template/", json={})["id"]
        report = member.post("reports/", json={"template": template})["id"]
    with timed("Running it"):
        run = member.post(f"reports/{report}/runs/", json={})["id"]
    with timed("Opening it"):
        pages.get(f"reports/{report}/runs/{run}/").raise_for_status()


def exporting(member: Member, pages: httpx2.Client, source: str) -> None:
    conversation = member.converse(source)
    with timed("Storing every row as a result"):
        name = answer(conversation, sql="SELECT * FROM deliveries")
    path = f"sessions/{conversation.id}/results/{name}"
    with timed("Showing it, sorted"):
        pages.get(f"{path}/?sort=-2").raise_for_status()
    for way, client in {"API": member.api, "page": pages}.items():
        with timed(f"CSV, by the {way}"):
            client.get(f"{path}/export/?as=csv").raise_for_status()
    with timed("XLSX, by the page"):
        pages.get(f"{path}/export/?as=xlsx").raise_for_status()


def ways_in(member: Member, pages: httpx2.Client, source: str) -> None:
    """The same questions to the built-in planner, by turns. The page also fetches its answer's chart and table."""
    sessions = [member.converse(source, "builtin") for _way in range(3)]

    def by_mcp(question: str, _number: int) -> None:
        call = {"name": "ask", "arguments": {"session": sessions[1].id, "question": question}}
        message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
        reply = member.api.post(member.api.base_url.join("/mcp"), json=message).raise_for_status().json()
        assert reply["result"]["structuredContent"]["status"] == "answered", reply

    def by_page(question: str, number: int) -> None:
        form = {"text": question, "key": number, "seen": number}
        pages.post(f"sessions/{sessions[2].id}/ask/", data=form, headers={"HX-Request": "true"}).raise_for_status()
        pages.get(f"sessions/{sessions[2].id}/results/ctx_table_{number + 1}/").raise_for_status()

    ways: dict[str, Callable[[str, int], object]] = {
        "the API": lambda question, _number: answer(sessions[0], question=question),
        "MCP": by_mcp,
        "the page": by_page,
    }
    questions = [f"Total fee by vehicle for Depot {number}" for number in range(ROUNDS)]
    times = [[seconds(ask, question, at) for ask in ways.values()] for at, question in enumerate(questions)]
    for way, own in zip(ways, zip(*times, strict=True), strict=True):
        print(f"  A turn by {way}: {median_ms(list(own))}")


def long_session(member: Member, pages: httpx2.Client, source: str) -> None:
    conversation = member.converse(source)
    for asked in summaries(TURNS):
        answer(conversation, **asked)
    with timed(f"Opening a session of {TURNS} turns"):
        for part in ("", "memory/", "suggestions/"):
            pages.get(f"sessions/{conversation.id}/{part}").raise_for_status()
    with timed("Listing 100 of its turns by the API"):
        member.api.get(f"sessions/{conversation.id}/turns/").raise_for_status()


def wide_table(member: Member, folder: Path) -> None:
    kinds = ("hash(i, {0}) % 1000 AS count_{0}", "hash(i, {0}) % 9000 / 100 AS score_{0}", "'k' || i % {0} AS code_{0}")
    columns = ", ".join(kinds[at % len(kinds)].format(at + 1) for at in range(COLUMNS))
    file = written(folder / "survey.csv", f"SELECT {columns} FROM range(2_000) AS numbers(i)")
    with timed(f"Importing {COLUMNS:,} columns of 2,000 rows"):
        source = member.import_files(file)
    with timed("Its first question"):
        answer(member.converse(source, "builtin"), question="Average score 500 by code 3")


def main(*sizes: int) -> None:
    with staged() as stage:
        member = stage.member()
        pages, sources = member.log_in(), []
        for rows in sizes or SIZES:
            print(f"{rows:,} rows")
            file = written(stage.folder / "deliveries.csv", DELIVERIES.format(rows=rows))
            with timed("Import"):
                sources.append(member.import_files(file))
            for features in (asking, ways_in, reporting, exporting):
                features(member, pages, sources[-1])
        print("Long and wide")
        long_session(member, pages, sources[0])
        wide_table(member, stage.folder)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
