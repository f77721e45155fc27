"""Claiming a job. Each is a row, so a lost message or a killed worker only delays it."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Generic, TypeVar
from uuid import UUID

from django.db.models import F, Model, Q, QuerySet
from django.utils import timezone

Job = TypeVar("Job", bound=Model)


@dataclass(frozen=True)
class Jobs(Generic[Job]):
    """The jobs of one model, which counts its claims in `attempts`. The latest claim is the one that holds."""

    model: type[Job]
    unfinished: Q
    stalled_after: timedelta
    clock: str  # The field that says when a worker last showed life.
    clock_is_due_time: bool = False  # It says instead when the next attempt may begin, which a retry can set.

    def unattended(self) -> QuerySet[Job]:
        """Those that no worker has begun, or whose worker has gone silent."""
        silent = Q((self.clock, None)) | Q((f"{self.clock}__lte", self._clock_value() - self.stalled_after))
        return self.model._default_manager.filter(self.unfinished, silent)

    def claim(self, job_id: UUID | str) -> bool:
        """Of several callers, one gets it."""
        claimed = {self.clock: self._clock_value(), "attempts": F("attempts") + 1}
        return bool(self.unattended().filter(pk=job_id).update(**claimed))

    def still_held(self, job: Job) -> QuerySet[Job]:
        """The row as it was claimed, unless it has since been taken over, finished or cancelled."""
        return self.model._default_manager.filter(self.unfinished, pk=job.pk, attempts=vars(job)["attempts"])

    def renew(self, job: Job) -> None:
        self.still_held(job).update(**{self.clock: self._clock_value()})

    def _clock_value(self) -> datetime:
        return timezone.now() + self.stalled_after * self.clock_is_due_time
