"""A whole `portal up` in a temporary home, with every guard and durable write on, driven through the API."""

import json
import re
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx2
import yaml

from analytics.sources.demo import simulation
from benchmarks.scripted import ScriptedModel
from portal.launcher.processes import wait_for
from tests.fixtures.portal_up import Portal

AS_OF = datetime(2026, 7, 1)
DEMO_KNOWLEDGE = Path(simulation.__file__).with_name("knowledge.yaml")
TERMS = yaml.safe_load(Path(__file__).with_name("recall_rules.yaml").read_bytes())
IMPORT_SECONDS = 900
Document = dict[str, Any]


def notes(count: int) -> str:
    """A knowledge file of that many rules."""
    texts = [(f"{name}_{copy}", f"{text} ({copy})") for copy in range(10) for name, (text, *_) in TERMS.items()]
    return json.dumps({"rules": [{"name": name, "text": text} for name, text in texts[:count]]})


def at_as_of(sql: str) -> str:
    """Bare DuckDB would read the real clock."""
    return re.sub(r"(?i)\blocaltimestamp\b", f"TIMESTAMP '{AS_OF}'", sql).replace("current_date", f"DATE '{AS_OF:%F}'")


@dataclass(frozen=True)
class Member:
    name: str
    api: httpx2.Client
    model: ScriptedModel
    password: str = ""

    def log_in(self) -> httpx2.Client:
        """For the pages."""
        pages = httpx2.Client(base_url=self.api.base_url.join("/"), timeout=IMPORT_SECONDS, trust_env=False)
        pages.get("accounts/login/")
        form = {"login": self.name, "password": self.password, "csrfmiddlewaretoken": pages.cookies["csrftoken"]}
        assert pages.post("accounts/login/", data=form).is_redirect
        pages.headers["X-CSRFToken"] = pages.cookies["csrftoken"]
        return pages

    def post(self, path: str, **options: Any) -> Document:
        response = self.api.post(path, timeout=IMPORT_SECONDS, **options)
        assert response.is_success, response.text
        return response.json()

    def upload(self, *paths: Path) -> str:
        """With the demo's knowledge."""
        source = self.import_files(*paths)
        self.teach(source, DEMO_KNOWLEDGE.read_text())
        return source

    def import_files(self, *paths: Path) -> str:
        files = [("files", (path.name, path.read_bytes())) for path in paths]
        source = self.post("sources/", data={"name": f"source {time.time_ns()}"}, files=files)["id"]
        wait_for(lambda: self.api.get(f"sources/{source}/").json()["status"] != "importing", IMPORT_SECONDS)
        assert self.api.get(f"sources/{source}/").json()["status"] == "ready"
        return source

    def teach(self, source: str, knowledge: str) -> None:
        self.post(f"sources/{source}/knowledge/", files={"file": ("knowledge.yaml", knowledge.encode())})

    def converse(self, source: str, planner: str = "model") -> "Conversation":
        session = self.post("sessions/", json={"source": source, "planner": planner, "as_of": AS_OF.isoformat()})
        return Conversation(self, session["id"])


@dataclass(frozen=True)
class Conversation:
    member: Member
    id: str

    def say(self, words: str) -> Document:
        return self.member.post(f"sessions/{self.id}/turns/", json={"question": words})

    def ask(self, question: str, sql: str = "") -> Document:
        """`sql` is what the model will reply."""
        self.member.model.sql_for[question] = sql
        turn = self.say(question)
        assert turn["status"] == "answered", turn
        return turn


@dataclass(frozen=True)
class Stage:
    portal: Portal
    model: ScriptedModel
    folder: Path

    def member(self, tenant: str = "plant") -> Member:
        name = f"admin-of-{tenant}"
        told = self.portal.run("adduser", name, "--tenant", tenant, "--role", "admin").split()
        return Member(name, self.portal.client(told[-1]), self.model, told[told.index("Password:") + 1])

    def cycles(self, rows: int = simulation.DEFAULT_ROWS) -> Path:
        """The demo's data as a Parquet file."""
        path = self.folder / str(rows) / f"{simulation.TABLE}.parquet"
        if not path.exists():
            path.parent.mkdir()
            simulation.write_cycles(path, rows, AS_OF)
        return path


@contextmanager
def staged() -> Iterator[Stage]:
    with TemporaryDirectory() as name, ScriptedModel() as model:
        folder = Path(name)
        folder.chmod(0o711)  # As root, the servers run as another user.
        portal = Portal(folder / "home", PORTAL_MODEL="scripted", OPENAI_BASE_URL=model.url)
        try:
            portal.start()
            yield Stage(portal, model, folder)
        finally:
            portal.stop()
            model.shutdown()


def by_service(portal: Portal, measure: Callable[[int], float]) -> dict[str, float]:
    """Adds up a measure of each of the portal's processes. Query workers count with the service that has them."""
    services = {portal.pid(path.stem): path.stem for path in (portal.home / "run").glob("*.pid")}
    totals: dict[str, float] = defaultdict(float)

    def add(pid: int, name: str) -> None:
        with suppress(ProcessLookupError, FileNotFoundError):  # An import's process ends by itself.
            totals[name] += measure(pid)
            for listing in Path(f"/proc/{pid}/task").glob("*/children"):
                for child in map(int, listing.read_text().split()):
                    add(child, services.get(child, name))

    add(portal.process.pid, "launcher")
    return totals


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def median_ms(times: list[float]) -> str:
    return f"{1000 * statistics.median(times):.0f} ms"


def median_ratio(times: list[float], baselines: list[float]) -> str:
    """Of pairs measured side by side, so that a busy moment falls on both."""
    return f"{statistics.median(ours / base for ours, base in zip(times, baselines, strict=True)):.2f}"
