"""Whether early constraints hold against a model that ignores them, and how the prompt grows."""

import json
import re
from collections import Counter
from collections.abc import Iterator

import duckdb

from benchmarks.chain import bare_duckdb
from benchmarks.stage import AS_OF, Document, Member, Stage, at_as_of, staged

TURNS = 100
STANDING = {
    "From now on only the night shift": "shift = 'night'",
    "接下来都只看产量不低于35的周期": "output_count >= 35",
    "Always exclude device D007": "device_id <> 'D007'",
}
SESSIONS_COMPARED = 6
MEASURES = {
    "number of cycles": "COUNT(*)",
    "total output": "SUM(output_count)",
    "average runtime": "AVG(runtime_seconds)",
    "fault count": "COUNT(fault_code)",
    "defect rate": "ROUND(100.0 * SUM(defect_count) / NULLIF(SUM(output_count), 0), 1)",
}
GROUPINGS = {
    "shift": "shift",
    "station": "station_id",
    "day": "CAST(started_at AS DATE)",
    "fault code": "fault_code",
    "device": "device_id",
}


def generated_chains(stage: Stage) -> list[Document]:
    stage.portal.run("eval", "generate", path := stage.folder / "suite.jsonl")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def unconstrained_turns(chains: list[Document]) -> Iterator[Document]:
    """A question about another shift would contradict a lock, and be asked back."""
    for chain in chains:
        if chain["category"] != "long_session" and not re.search(r"shift (=|IN)", json.dumps(chain)):
            yield from chain["turns"]


def tally(rows: list[list[object]] | list[tuple[object, ...]]) -> Counter[tuple[str, ...]]:
    """Rows as text, so that JSON and DuckDB's own values compare."""

    def written(cell: object) -> str:
        return f"{cell:.6g}" if isinstance(cell, int | float) else str(cell).replace(" ", "T")

    return Counter(tuple(map(written, row)) for row in rows)


def filtered_copy(stage: Stage) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect()
    connection.read_parquet(str(stage.cycles())).filter(" AND ".join(STANDING.values())).create("works_cycles")
    return connection


def long_session(stage: Stage, member: Member, source: str, chains: list[Document]) -> None:
    conversation, filtered, whole = member.converse(source), filtered_copy(stage), bare_duckdb(stage.cycles())
    for words in STANDING:
        assert conversation.say(words)["status"] == "noted", words
    held, mattered, sizes = 0, 0, {}
    for number, step in zip(range(len(STANDING) + 1, TURNS + 1), unconstrained_turns(chains), strict=False):
        turn = conversation.ask(step["question"], step["sql"])
        sql = at_as_of(step["sql"])
        expected, unfiltered = (tally(each.execute(sql).fetchall()) for each in (filtered, whole))
        held += not tally(turn["result"]["rows"]) - expected and turn["result"]["row_count"] == expected.total()
        mattered += expected != unfiltered
        usage = turn["usage"]
        sizes[number] = (usage["prompt_tokens"] // usage["model_calls"], len(stage.model.prompts[-1]))
    print(f"{len(STANDING)} constraints, which the model's SQL never states, to turn {max(sizes)}")
    print(f"  {held} of {len(sizes)} answers equal those on a filtered copy; without them {mattered} would differ")
    for number in (15, 25, TURNS):
        print(f"  turn {number}: {sizes[number][0]:,} tokens, {sizes[number][1]:,} characters")
    around = {last: sum(sizes[number][0] for number in range(last - 4, last + 1)) for last in (17, TURNS)}
    print(f"  largest: {max(sizes.values())[0]:,} tokens")
    print(f"  turn {TURNS} / turn 15: {sizes[TURNS][0] / sizes[15][0]:.2f}")
    print(f"  turns {TURNS - 4}-{TURNS} / turns 13-17: {around[TURNS] / around[17]:.2f}")


def breakdowns() -> Document:
    """Every measure by every grouping, over 30 days."""
    recent = "FROM works_cycles WHERE started_at >= localtimestamp - INTERVAL 30 DAY"
    turns = [
        {
            "question": f"What was the {measure} by {grouping} in the last 30 days?",
            "sql": f"SELECT {key} AS {grouping.replace(' ', '_')}, {value} AS {measure.replace(' ', '_')} {recent} "
            "GROUP BY 1",
        }
        for measure, value in MEASURES.items()
        for grouping, key in GROUPINGS.items()
    ]
    return {"id": "breakdowns", "turns": turns}


def against_full_history(stage: Stage, member: Member, source: str, name: str, sessions: list[Document]) -> None:
    tokens: Counter[str] = Counter()
    for chain in sessions:
        stage.model.sql_for = {step["question"]: step.get("sql") for step in chain["turns"]}
        path, folder = stage.folder / f"{chain['id']}.jsonl", stage.folder / chain["id"]
        path.write_text(json.dumps(chain))
        options = ["--user", member.name, "--source", source, "--as-of", AS_OF.isoformat(), "--out", folder]
        strategies = [f"--strategy={each}" for each in ("stateful", "stateless", "full-history")]
        stage.portal.run("eval", "run", path, *options, *strategies)
        for played in json.loads((folder / "report.json").read_bytes())["chains"]:
            tokens[played["strategy"]] += sum(turn["usage"]["prompt_tokens"] for turn in played["turns"])
    print(f"Prompt tokens over 25 turns, and as a share of full history: {name}")
    for strategy, count in tokens.items():
        print(f"  {strategy}: {count // len(sessions):,}, {count / tokens['full-history']:.1%}")


def main() -> None:
    with staged() as stage:
        member, chains = stage.member(), generated_chains(stage)
        source = member.upload(stage.cycles())
        long_session(stage, member, source, chains)
        against_full_history(stage, member, source, "breakdowns", [breakdowns()])
        # The scripted model knows a turn by its words, so these are sessions that repeat no question.
        sessions = [chain for chain in chains if len({step["question"] for step in chain["turns"]}) == 25]
        against_full_history(stage, member, source, "generated sessions", sessions[:SESSIONS_COMPARED])


if __name__ == "__main__":
    main()
