"""What working memory holds for actions: those that are open, and the values and limits that bind them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from sessions_store.results import Lineage

Operator = Literal["=", "≤", "<", "≥", ">"]


class Stage(TextChoices):
    COLLECTING = "COLLECTING", _("Collecting")
    VALIDATING = "VALIDATING", _("Checks not passed")  # Nothing is missing.
    READY_TO_COMMIT = "READY_TO_COMMIT", _("Ready to commit")
    COMMITTED = "COMMITTED", _("Committed")
    CANCELLED = "CANCELLED", _("Cancelled")


OPEN_STAGES = (Stage.COLLECTING, Stage.VALIDATING, Stage.READY_TO_COMMIT)


class Origin(TextChoices):
    WORDS = "words", _("You said it")
    FORM = "form", _("From the form")
    RESULT = "result", _("From a result")
    LOCK = "lock", _("From a lock")
    MODEL = "model", _("Proposed by the model")
    DEFAULT = "default", _("Default")


@dataclass(frozen=True)
class Slot:
    value: Any
    origin: Origin
    locked: bool = False  # Confirmed by the analyst, who is asked before it changes.
    result: str = ""
    lineage: Lineage = Lineage()  # Of that result.


@dataclass(frozen=True)
class Bound:
    """A value or limit that the analyst stated. It binds the slot of that name in every action, until lifted."""

    slot: str
    title: str = field(compare=False)  # In the language of whoever stated it.
    operator: Operator
    value: Any


@dataclass(frozen=True)
class Draft:
    id: str
    type: str
    slots: Mapping[str, Slot] = field(default_factory=dict)
    stage: Stage = Stage.COLLECTING
    missing: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()

    @property
    def values(self) -> dict[str, Any]:
        return {name: slot.value for name, slot in self.slots.items()}
