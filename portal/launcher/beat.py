"""Beat only sends task names, so it does without Django's apps, and the time and memory that they take."""

import logging.config
from typing import Any

from celery import Celery, signals
from django.conf import settings

app = Celery("portal", fixups=[])
app.config_from_object(settings, namespace="CELERY")
app.conf.update(CELERY_IMPORTS=[])


@signals.setup_logging.connect
def use_the_portals_logging(**_: Any) -> None:
    logging.config.dictConfig(settings.LOGGING)
