"""What one run of a recipe came to, apart from its rows."""

from dataclasses import dataclass, field

from analytics.reports.boards import Selection
from analytics.reports.recipes import Step, Values
from analytics.results.provenance import Provenance
from portal.documents import Document
from sessions_store.messages import Notice, Used
from sessions_store.results import ResultInfo


@dataclass(frozen=True)
class StepResult:
    number: int
    step: Step  # With its parameters filled in.
    result: ResultInfo | None = None
    error: Notice | None = None
    notices: tuple[Notice, ...] = ()
    used: Used = Used()
    headline: str = ""


@dataclass(frozen=True)
class Crossing:
    """Where an alert's condition holds."""

    key: str  # The same for as long as it is the same crossing.
    text: str


@dataclass(frozen=True)
class RunRecord(Document):
    steps: tuple[StepResult, ...] = ()
    values: Values = field(default_factory=dict)
    message: str = ""  # Why it is broken, if it is.
    provenance: Provenance = Provenance()
    selection: Selection = Selection()
    crossings: tuple[Crossing, ...] = ()
    language: str = ""  # Of its headlines and notices.
    format: int = 1
