"""The Celery application. A task goes to the `default` queue unless CELERY_TASK_ROUTES says otherwise."""

import gc
import logging
import os
import threading
from typing import Any

from celery import Celery, signals
from celery.contrib.django.task import DjangoTask
from kombu.exceptions import OperationalError

from portal.logs import log_uncaught_errors
from portal.operations.health import keep_beating

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "portal.settings")
# The checks would import every view into each worker.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")
logger = logging.getLogger(__name__)


class JobTask(DjangoTask):
    """Every job is also a row, which beat enqueues again: a broker that is down delays it, no more."""

    def apply_async(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().apply_async(*args, **kwargs)
        except OperationalError:
            logger.warning("Redis is down, so %s waits to be enqueued again", self.name)
            return None


app = Celery("portal", task_cls=JobTask)
app.set_default()
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()


@signals.setup_logging.connect
def keep_djangos_logging(**_: Any) -> None:
    """With a receiver here, Celery installs no handlers of its own, which would print exception messages."""
    log_uncaught_errors()


@signals.worker_before_create_process.connect
def share_memory_with_children(**_: Any) -> None:
    """A child's garbage collector would otherwise touch, and so copy, every page that it inherits."""
    gc.freeze()


@signals.worker_ready.connect
def start_heartbeat(**_: Any) -> None:
    queues = list(app.amqp.queues.consume_from)
    threading.Thread(target=keep_beating, args=[queues], daemon=True).start()
