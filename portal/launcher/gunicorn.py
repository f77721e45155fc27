"""Gunicorn's configuration."""

import gc
import os
import shutil
import tempfile
from typing import Any

from django.utils.module_loading import import_string

from portal.settings import LOGGING, PORTAL_WEB_WORKERS

METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

wsgi_app = "portal.wsgi:application"
# A turn waits on a query worker or a model, so threads serve many at little cost.
worker_class = "gthread"
workers = PORTAL_WEB_WORKERS
# More than `limit_requests` admits, so that a probe always finds one. They start only as they are needed.
threads = 1000
worker_connections = 2000
timeout = 120
graceful_timeout = 15
control_socket_disable = True
logconfig_dict = LOGGING
# In memory where the system allows: a write to a mapped file on a full disk kills the process.
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None


def on_starting(server: Any) -> None:
    """Several workers need a folder in which their metrics add up."""
    if server.cfg.workers > 1:
        os.environ[METRICS_FOLDER] = tempfile.mkdtemp(prefix="portal-metrics-", dir=worker_tmp_dir)


def on_exit(server: Any) -> None:
    if server.cfg.workers > 1:
        shutil.rmtree(os.environ[METRICS_FOLDER], ignore_errors=True)


def post_worker_init(worker: object) -> None:
    # By name, as this package may not import the one above it.
    import_string("analytics.engines.warm_up")()
    gc.freeze()  # A full collection would otherwise walk every module, in the middle of a turn.
    gc.set_threshold(10_000)  # A turn makes thousands of nodes, most of which are gone by its end.
