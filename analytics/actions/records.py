"""The encrypted documents of an action."""

from dataclasses import dataclass
from datetime import datetime

from analytics.results.provenance import Provenance
from portal.documents import Document
from sessions_store.drafts import Draft
from sessions_store.fields import DocumentField


@dataclass(frozen=True)
class Event:
    at: datetime
    kind: str
    text: str


@dataclass(frozen=True)
class Record(Document):
    draft: Draft
    provenance: Provenance = Provenance()  # Of the values that came from results.
    drift_log: tuple[Event, ...] = ()  # The session's, copied on commit.
    format: int = 1


@dataclass(frozen=True)
class CallReply(Document):
    """What came of one call. With no status, `text` says why nothing answered."""

    status: int | None
    text: str
    format: int = 1

    @property
    def is_success(self) -> bool:
        return self.status is not None and 200 <= self.status < 300

    @property
    def may_pass(self) -> bool:
        """Whether the same call could get another answer later."""
        return self.status is None or self.status >= 500 or self.status in (408, 425, 429)


class RecordField(DocumentField):
    document = Record


class ReplyField(DocumentField):
    document = CallReply
