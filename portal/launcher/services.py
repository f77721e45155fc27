"""The portal's own programs. `portal up` supervises them all, and `portal serve` runs one."""

import http.client
import sys

from portal.home import Home
from portal.launcher.processes import Service

_WORKER = ("-m", "celery", "--quiet", "--app=portal.celery", "worker", "--without-mingle", "--without-gossip")
# Arguments to Python, which runs in the home's `run` folder.
PROGRAMS: dict[str, tuple[str, ...]] = {
    "worker": (*_WORKER, "--queues=default", "--hostname=default@%h", "--pool=threads", "--concurrency=8"),
    # A process for each import gives its memory back, and keeps a crash to that import.
    "imports": (*_WORKER, "--queues=imports", "--hostname=imports@%h", "-c2", "--max-tasks-per-child=1"),
    # This scheduler keeps no file, which a full disk would stop.
    "beat": ("-m", "celery", "--quiet", "--app=portal.launcher.beat", "beat", "--scheduler=celery.beat.Scheduler"),
    "embedder": ("-m", "knowledge.embedding.server"),
    "web": ("-m", "gunicorn", "--config=python:portal.launcher.gunicorn"),
}


def background_services(home: Home) -> list[Service]:
    return [
        Service(name, [sys.executable, *arguments], popen_options={"cwd": home.run})
        for name, arguments in PROGRAMS.items()
        if name != "web"
    ]


def web_service(home: Home, host: str, port: int) -> Service:
    command = [sys.executable, *PROGRAMS["web"], f"--bind={host}:{port}"]
    return Service("web", command, lambda: _is_healthy(host, port), popen_options={"cwd": home.run})


def _is_healthy(host: str, port: int) -> bool:
    connection = http.client.HTTPConnection(host, port, timeout=5)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
