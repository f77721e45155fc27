"""Simulates 90 days of machining cycles. The same row count always gives the same rows, shifted in time.

The story: nine worn devices, most of them at stations B02 and C05, slow down and spoil more parts week by
week. Their spindle and coolant faults come mostly at night.
"""

from datetime import datetime
from pathlib import Path

from analytics.sources.scratch import literal, open_scratch

TABLE = "works_cycles"
DEFAULT_ROWS = 120_000
FULL_ROWS = 8_600_000
DAYS = 90
DEVICES = 120
DEVICES_PER_STATION = 5
FAULT_CODES = 87
WORN_DEVICES = (36, 37, 39, 40, 81, 83, 84, 14, 107)
WEAR_FAULTS = (17, 17, 17, 23, 23, 41)  # Repeated by how common each is.


def cycles_query(rows: int, until: datetime) -> str:
    """DuckDB SQL for the cycles, oldest first. The last one ends before `until`, a local time."""

    def draw(purpose: str) -> str:
        """A repeatable number from 0 up to 1."""
        return f"(hash(hash(i, {literal(purpose)})) % 1000003 / 1000003)"

    return f"""
        WITH placed AS (
            SELECT i, i / {rows} AS age, 1 + floor({draw("device")} * {DEVICES})::BIGINT AS device,
                TIMESTAMP '{until:%Y-%m-%d %H:%M:%S}' - INTERVAL {DAYS} DAY - INTERVAL 10 MINUTE
                    + to_seconds(i * {DAYS * 86_400} // {rows}) AS started_at
            FROM range({rows}) AS numbers(i)
        ), set_up AS (
            SELECT *, (device - 1) // {DEVICES_PER_STATION} AS station, hour(started_at) < 6 AS at_night,
                device IN {WORN_DEVICES} AS is_worn, 45 + station * 7 % 6 * 15 AS target_seconds
            FROM placed
        ), run AS (
            SELECT *,
                round(target_seconds * CASE
                    WHEN is_worn THEN 0.95 + 0.3 * age + 0.35 * {draw("pace")} + 0.1 * at_night::INTEGER
                    WHEN {draw("stall")} < 0.02 THEN 1.2 + 0.25 * {draw("pace")}
                    ELSE 0.92 + 0.18 * {draw("pace")} END)::BIGINT AS runtime_seconds,
                24 + station % 4 * 8 + floor({draw("output")} * 12)::BIGINT AS output_count,
                CASE WHEN is_worn THEN 0.015 + 0.075 * pow(age, 6) ELSE 0.008 END AS defect_share,
                CASE WHEN is_worn AND {draw("wear")} < if(at_night, 0.45, 0.04)
                        THEN {list(WEAR_FAULTS)}[1 + floor({draw("code")} * {len(WEAR_FAULTS)})::BIGINT]
                    WHEN {draw("fault")} < 0.015 THEN 1 + floor({draw("code")} * {FAULT_CODES})::BIGINT END AS fault
            FROM set_up
        )
        SELECT i + 1 AS cycle_id,
            'D' || lpad(device::VARCHAR, 3, '0') AS device_id,
            chr((65 + station // 6)::INTEGER) || '0' || (station % 6 + 1) AS station_id,
            ['night', 'morning', 'afternoon', 'evening'][1 + hour(started_at) // 6] AS shift,
            started_at,
            started_at + to_seconds(runtime_seconds) AS ended_at,
            runtime_seconds, target_seconds, output_count,
            floor(output_count * defect_share * 2 * {draw("defects")} + {draw("rounding")})::BIGINT AS defect_count,
            'F' || lpad(fault::VARCHAR, 3, '0') AS fault_code,
            CASE WHEN runtime_seconds > 1.5 * target_seconds THEN 'abnormal'
                WHEN runtime_seconds > 1.2 * target_seconds THEN 'warning' ELSE 'normal' END AS cycle_status
        FROM run"""


def write_cycles(path: Path, rows: int, until: datetime) -> None:
    """Write the cycles as CSV or Parquet, by the path's extension."""
    with open_scratch(path.parent) as space:
        space.db.execute(f"COPY ({cycles_query(rows, until)}) TO {literal(path)}")
