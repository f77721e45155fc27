"""Drivers over six columns of the demo's 8.6M rows through the API, against one bare GROUP BY of those columns."""

from analytics.sources.demo.simulation import FULL_ROWS
from benchmarks.chain import bare_duckdb
from benchmarks.stage import median_ms, median_ratio, seconds, staged

ROUNDS = 5
COLUMNS = ["device_id", "station_id", "shift", "fault_code", "cycle_status", "target_seconds"]
SIDES = {"focus": "started_at >= '2026-06-01'", "baseline": "started_at < '2026-06-01'"}
MEASURES = {"defect_rate": "SUM(defect_count), SUM(output_count)", "SUM(defect_count)": "SUM(defect_count)"}


def main() -> None:
    with staged() as stage:
        member, cycles = stage.member(), stage.cycles(FULL_ROWS)
        source, connection = member.upload(cycles), bare_duckdb(cycles)
        turns = f"sessions/{member.converse(source, 'builtin').id}/turns/"

        def explain(measure: str) -> None:
            asked = {"kind": "drivers", "table": "works_cycles", "measure": measure, "dimensions": COLUMNS, **SIDES}
            assert member.post(turns, json={"analysis": asked})["analysis"]["drivers"]

        def group(sums: str) -> None:
            connection.sql(f"SELECT {', '.join(COLUMNS)}, {sums} FROM works_cycles GROUP BY ALL").to_arrow_table()

        for measure, sums in MEASURES.items():
            rounds = [(seconds(explain, measure), seconds(group, sums)) for _round in range(ROUNDS + 1)]
            ours, bare = map(list, zip(*rounds[1:], strict=True))  # The first round starts workers and loads SciPy.
            print(f"{measure}: portal {median_ms(ours)}, DuckDB {median_ms(bare)}, ratio {median_ratio(ours, bare)}")


if __name__ == "__main__":
    main()
