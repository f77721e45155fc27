"""A run's context version: everything besides the strategy that can change its figures."""

import hashlib
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from analytics.conversation.sessions import context_version
from analytics.conversation.workspace import Workspace
from analytics.evaluation.chains import Suite
from analytics.evaluation.strategies import Switches
from knowledge.embedding import client
from knowledge.policy import Policy
from portal.documents import to_json
from sessions_store.models import Planner


@dataclass(frozen=True)
class RunContext:
    chains: str  # A digest, as is the policy.
    source: str
    data_version: int
    knowledge_version: int
    policy: str
    as_of: str  # For the chains that state none.
    time_zone: str
    planner: str
    model: str
    embedder: str
    budget: int
    values_sent: bool
    normalisation: bool
    rule_recall: bool
    warm_up: bool
    prompt_version: int
    portal_version: str


class Difference(NamedTuple):
    name: str
    before: Any
    after: Any

    def __str__(self) -> str:
        return f"{self.name}: {self.before!r} → {self.after!r}"


def context_of(workspace: Workspace, suite: Suite, switches: Switches) -> RunContext:
    session = workspace.session
    # Without a portal running there is no embedder, and rules are recalled by their words alone.
    embeds = session.planner != Planner.BUILTIN and client.embed_questions(["ready"])
    return RunContext(
        chains=suite.digest,
        source=f"{session.source.name} ({session.source_id.hex[:8]})",
        policy=_digest(workspace.policy),
        planner=str(session.planner),
        embedder=client.embedder_name() if embeds else "",
        values_sent=workspace.member.tenant.send_values_to_model,
        **asdict(switches),
        **context_version(session),
    )


def differences(before: RunContext, after: RunContext) -> list[Difference]:
    pairs = (Difference(name, value, getattr(after, name)) for name, value in asdict(before).items())
    return [pair for pair in pairs if pair.before != pair.after]


def _digest(policy: Policy) -> str:
    is_open = not (policy.row_filters or policy.masks or policy.aggregate_only)
    return "none" if is_open else hashlib.sha256(to_json(policy)).hexdigest()[:12]
