"""Many first questions at once, many sessions with a slow model, and a quiet tenant beside a heavy one."""

import os
import statistics
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from analytics.sources.demo.simulation import DEVICES, FULL_ROWS
from benchmarks.stage import Member, Stage, by_service, median_ms, seconds, staged

TENANTS = 10
SESSIONS_EACH = 20
TURNS = 8
MODEL_SECONDS = 2
COLD_SESSIONS, COLD_TABLES = 60, 150
HEAVY_SESSIONS = 12
HEAVY = "SELECT device_id, median(runtime_seconds), COUNT(DISTINCT cycle_id) FROM works_cycles GROUP BY 1"


@dataclass(frozen=True)
class Analyst:
    member: Member
    source: str
    number: int

    def converse(self, turns: int = TURNS) -> list[float]:
        """Each has a lock and a mark of their own, which every answer must show, so that crossed state fails."""
        conversation, device = self.member.converse(self.source), f"D{self.number % DEVICES + 1:03}"
        lock = {"table": "works_cycles", "sql": f"device_id = '{device}'"}
        self.member.post(f"sessions/{conversation.id}/locks/", json=lock)
        times = []
        for turn in range(turns):
            mark = f"(SELECT mark + 1 FROM ctx_table_{turn})" if turn else 1000 * self.number
            sql = f"SELECT device_id, {mark} AS mark, SUM(defect_count) FROM works_cycles GROUP BY 1"
            start = time.perf_counter()
            rows = conversation.ask(f"Defects per device, take {self.number}.{turn}", sql)["result"]["rows"]
            times.append(time.perf_counter() - start)
            assert [row[:2] for row in rows] == [[device, 1000 * self.number + turn]], rows
        return times


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def processor_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def at_once(stage: Stage, analysts: list[Analyst]) -> None:
    for analyst in analysts[::SESSIONS_EACH]:
        analyst.converse(1)
    stage.model.delay_seconds = MODEL_SECONDS
    alone = analysts[0].converse()
    before, start = by_service(stage.portal, processor_seconds), time.perf_counter()
    with ThreadPoolExecutor(len(analysts)) as pool:
        together = [took for times in pool.map(Analyst.converse, analysts) for took in times]
    rate, after = len(together) / (time.perf_counter() - start), by_service(stage.portal, processor_seconds)
    stage.model.delay_seconds = 0
    print(f"{len(analysts)} sessions in {TENANTS} tenants: {len(together)} turns, no error, no crossed state")
    print(f"  p95 {p95(together):.2f} s, alone {p95(alone):.2f} s, ratio {p95(together) / p95(alone):.2f}")
    print(f"  median {statistics.median(together):.2f} s, {rate:.0f} turns a second")
    costs = (f"{name} {1000 * (after[name] - before[name]) / len(together):.1f} ms" for name in ("web", "postgres"))
    print(f"  processor time for each turn, query workers included: {', '.join(costs)}")


def beside_a_heavy_tenant(stage: Stage, quiet: Analyst) -> None:
    heavy, done = stage.member("heavy"), threading.Event()
    source = heavy.upload(stage.cycles(FULL_ROWS))

    def hammer() -> list[float]:
        conversation, times = heavy.converse(source), []
        while not done.is_set():
            times.append(seconds(conversation.ask, "The heavy question", HEAVY))
        return times

    alone = quiet.converse(40)
    with ThreadPoolExecutor(HEAVY_SESSIONS) as pool:
        running = [pool.submit(hammer) for _ in range(HEAVY_SESSIONS)]
        time.sleep(3)
        try:
            beside = quiet.converse(40)
        finally:
            done.set()
    theirs = [took for each in running for took in each.result()]
    print(f"Beside {HEAVY_SESSIONS} sessions of another tenant whose turns take {median_ms(theirs)}")
    print(f"  a turn takes {median_ms(beside)} (p95 {p95(beside):.2f} s), alone {median_ms(alone)}")


def first_questions(stage: Stage) -> None:
    """On a source that no process has loaded, half to the model and half to the built-in planner."""
    member, folder = stage.member("cold"), stage.folder / "many"
    folder.mkdir()
    for table in range(COLD_TABLES):
        rows = "".join(f"{row},{row % 7},Part {table}-{row},{row * 1.5}\n" for row in range(200))
        (folder / f"stock_{table}.csv").write_text(f"id,depot_id,name,weight_{table}\n{rows}")
    source = member.import_files(*folder.iterdir())
    sessions = [member.converse(source, ("model", "builtin")[at % 2]) for at in range(COLD_SESSIONS)]

    def ask(at: int) -> float:
        return seconds(sessions[at].ask, f"Total weight {at}", f"SELECT SUM(weight_{at}) FROM stock_{at}")

    with ThreadPoolExecutor(COLD_SESSIONS) as pool:
        times = list(pool.map(ask, range(COLD_SESSIONS)))
    print(f"{COLD_SESSIONS} first questions at once on {COLD_TABLES} new tables: all answered in {max(times):.1f} s")


def main() -> None:
    with staged() as stage:
        first_questions(stage)
        analysts: list[Analyst] = []
        for tenant in range(TENANTS):
            member = stage.member(f"tenant-{tenant}")
            source = member.upload(stage.cycles())
            analysts += [Analyst(member, source, tenant * SESSIONS_EACH + at) for at in range(SESSIONS_EACH)]
        at_once(stage, analysts)
        beside_a_heavy_tenant(stage, analysts[0])


if __name__ == "__main__":
    main()
