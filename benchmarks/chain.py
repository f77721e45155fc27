"""Four dependent questions on 8.6M rows through the API, against the same SQL on bare DuckDB."""

from pathlib import Path

import duckdb

from analytics.sources.demo.simulation import DEFAULT_ROWS, FULL_ROWS
from benchmarks.stage import Member, at_as_of, median_ms, median_ratio, notes, seconds, staged

ROUNDS = 15
MORE_RULES = 100
WINDOW = "started_at >= TIMESTAMP '2026-06-01' AND cycle_id > {round}"
CHAIN = {
    "Which devices had an average cycle time more than 20% over target in the last 30 days?": f"""
        SELECT device_id FROM works_cycles WHERE {WINDOW}
        GROUP BY device_id HAVING AVG(runtime_seconds) > 1.2 * AVG(target_seconds)""",
    "Which stations are these devices concentrated in?": f"""
        SELECT station_id, COUNT(DISTINCT device_id) AS devices FROM works_cycles
        WHERE {WINDOW} AND device_id IN (SELECT device_id FROM ctx_table_1) GROUP BY station_id""",
    "What are the common fault codes at these stations?": f"""
        SELECT fault_code, COUNT(fault_code) AS faults FROM works_cycles
        WHERE {WINDOW} AND fault_code IS NOT NULL AND station_id IN (SELECT station_id FROM ctx_table_2)
        GROUP BY fault_code ORDER BY faults DESC, fault_code LIMIT 3""",
    "Is the fault count related to the shift?": f"""
        SELECT shift, COUNT(fault_code) AS faults FROM works_cycles
        WHERE {WINDOW} AND fault_code IN (SELECT fault_code FROM ctx_table_3) GROUP BY shift""",
}


def steps(round_number: int) -> dict[str, str]:
    """No two rounds share a question or a query, so that no cache can help."""
    return {f"{question} ({round_number})": sql.format(round=round_number) for question, sql in CHAIN.items()}


def ask_chain(member: Member, source: str, chain: dict[str, str], planner: str = "model") -> tuple[float, list[str]]:
    """The time for all its turns, and the SQL that ran."""
    conversation, ran = member.converse(source, planner), []
    took = seconds(lambda: ran.extend(conversation.ask(*step)["sql"] for step in chain.items()))
    return took, ran


def bare_duckdb(cycles: Path) -> duckdb.DuckDBPyConnection:
    connection = duckdb.connect()
    connection.read_parquet(str(cycles)).create_view("works_cycles")
    return connection


def run_bare(connection: duckdb.DuckDBPyConnection, queries: list[str]) -> None:
    for number, sql in enumerate(queries, 1):
        [(rows,)] = connection.execute(f"CREATE OR REPLACE TABLE ctx_table_{number} AS {at_as_of(sql)}").fetchall()
        assert rows, f"An empty result measures nothing: {sql}"


def compare(name: str, member: Member, source: str, cycles: Path, planner: str = "model") -> None:
    connection, ours, bare = bare_duckdb(cycles), [], []
    for number in range(ROUNDS + 1):
        chain = steps(number) if planner == "model" else dict.fromkeys(CHAIN, "")
        took, ran = ask_chain(member, source, chain, planner)
        ours.append(took)
        bare.append(seconds(run_bare, connection, ran))
    ours, bare = ours[1:], bare[1:]  # The first round starts workers and opens files.
    print(f"{name}: portal {median_ms(ours)}, DuckDB {median_ms(bare)}, ratio {median_ratio(ours, bare)}")


def main() -> None:
    with staged() as stage:
        member, small, large = stage.member(), stage.cycles(), stage.cycles(FULL_ROWS)
        compare(f"On {DEFAULT_ROWS:,} rows, where little but the fixed cost shows", member, member.upload(small), small)
        source = member.upload(large)
        compare("A model", member, source, large)
        compare("The built-in planner", member, source, large, "builtin")
        member.teach(source, notes(MORE_RULES))  # Too many to send, so that each question is embedded.
        compare(f"A model, {MORE_RULES} more rules", member, source, large)


if __name__ == "__main__":
    main()
