"""The four-question chain against Vanna 2, on the same file and the same scripted model.

Vanna runs as a library, with no server, login, guard or durable store, and with its SQL tool alone. It keeps no
result tables, so its queries list the earlier result's values.
"""

import json
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import duckdb

from analytics.sources.demo.simulation import FULL_ROWS
from analytics.sources.scratch import literal
from benchmarks.chain import ask_chain, bare_duckdb, run_bare, steps
from benchmarks.scripted import ScriptedModel
from benchmarks.stage import Member, median_ms, median_ratio, staged

ROUNDS = 7
PACKAGES = ("vanna[openai,duckdb]==2.0.2", f"duckdb=={duckdb.__version__}")
MODEL_DELAYS_SECONDS = (0, 0.3)


def install(folder: Path) -> Path:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    subprocess.run([folder / "bin/pip", "install", "--quiet", "--disable-pip-version-check", *PACKAGES], check=True)
    return folder / "bin/python"


def with_values_listed(connection: duckdb.DuckDBPyConnection, chain: dict[str, str]) -> dict[str, str]:
    def values(subquery: re.Match[str]) -> str:
        return ", ".join(literal(value) for (value,) in connection.execute(subquery[0]).fetchall())

    run_bare(connection, list(chain.values()))
    return {question: re.sub(r"SELECT \w+ FROM ctx_table_\d", values, sql) for question, sql in chain.items()}


def ask_vanna(agent: subprocess.Popen[str], model: ScriptedModel, chain: dict[str, str]) -> float:
    assert agent.stdin
    assert agent.stdout
    model.sql_for |= chain
    print(json.dumps(list(chain)), file=agent.stdin, flush=True)
    took = float(agent.stdout.readline())
    assert model.prompts[-1].count("Results saved to file") == len(chain), "One of Vanna's queries failed."
    return took


def ask_portal(member: Member, source: str, chain: dict[str, str]) -> float:
    return ask_chain(member, source, chain)[0]


def main() -> None:
    with staged() as stage:
        member, cycles, model = stage.member(), stage.cycles(FULL_ROWS), stage.model
        source, connection = member.upload(cycles), bare_duckdb(cycles)
        command = [install(stage.folder / "vanna"), Path(__file__).with_name("vanna_agent.py")]
        arguments = [model.url, cycles, stage.folder / "results"]
        with subprocess.Popen(
            [*command, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as agent:
            for at, model.delay_seconds in enumerate(MODEL_DELAYS_SECONDS):
                times: dict[str, list[float]] = {"portal": [], "Vanna": []}
                prompts: dict[str, list[str]] = {}
                for number in range(ROUNDS + 1):
                    chain = steps(100 * at + number)
                    askers = {
                        "portal": partial(ask_portal, member, source, chain),
                        "Vanna": partial(ask_vanna, agent, model, with_values_listed(connection, chain)),
                    }
                    for name, ask in askers.items():
                        prompts[name] = model.prompts = []
                        times[name].append(ask())
                print(f"Each model call takes {model.delay_seconds * 1000:.0f} ms")
                for name, sent in prompts.items():
                    size = sum(map(len, sent))
                    print(f"  {name}: {median_ms(times[name][1:])}, {len(sent)} calls, {size:,} prompt characters")
                print(f"  portal / Vanna: {median_ratio(times['portal'][1:], times['Vanna'][1:])}")


if __name__ == "__main__":
    main()
