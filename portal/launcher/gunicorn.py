"""Gunicorn's configuration."""

import gc
import os
import shutil
import socket

from django.utils.module_loading import import_string

from portal.home import Home
from portal.settings import LOGGING, PORTAL_WEB_WORKERS

wsgi_app = "portal.wsgi:application"
# A turn waits on a query worker or a model, so threads serve many at little cost.
worker_class = "gthread"
workers = PORTAL_WEB_WORKERS
threads = 64
timeout = 120
graceful_timeout = 15
control_socket_disable = True
logconfig_dict = LOGGING


def on_starting(server: object) -> None:
    """Give this server's workers a folder in which their metrics add up."""
    address = str(server.cfg.bind[0]).replace("/", "_")  # type: ignore[attr-defined]
    folder = Home.from_environment().run / f"metrics-{socket.gethostname()}-{address}"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(folder)


def post_worker_init(worker: object) -> None:
    # By name, as this package may not import the one above it.
    import_string("analytics.engines.warm_up")()
    gc.freeze()  # A full collection would otherwise walk every module, in the middle of a turn.
