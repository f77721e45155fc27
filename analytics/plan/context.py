"""What a plan is read against, and the problems that it can have there."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime

from analytics.plan.algebra import Column, Node
from knowledge.dictionary import ColumnCard, Dictionary, Role, Rule
from portal.error_codes import ErrorCode
from portal.errors import PortalError
from sessions_store.results import ResultInfo


@dataclass(frozen=True)
class PlanContext:
    dictionary: Dictionary
    now: datetime  # In the session's time zone.
    results: Mapping[str, ResultInfo] = field(default_factory=dict)  # Loaded on access: look names up.
    definitions: tuple[Rule, ...] = ()  # The session's own terms, which outrank the source's.
    labels: Mapping[str, str] = field(default_factory=dict)  # A name that the analyst gave, to its result.

    def rule(self, name: str) -> Rule | None:
        own = (rule for rule in reversed(self.definitions) if rule.name == name)
        return next(own, None) or self.dictionary.rule(name)

    def column(self, node: Node) -> ColumnCard | None:
        """The card of a node that is a column of the source."""
        return (
            card.column(node.name) if isinstance(node, Column) and (card := self.dictionary.table(node.table)) else None
        )

    def role(self, node: Node) -> Role | None:
        if isinstance(node, Column) and (card := self.dictionary.table(node.table)) and card.column(node.name):
            return card.role_of(node.name)
        return None


class PlanError(PortalError):
    """A problem with a plan. `part` is the node at fault, and `path` where it stands, as in "show[1]"."""

    def __init__(self, code: ErrorCode, message: str, part: Node | None = None, path: str = "") -> None:
        super().__init__(code, message)
        self.part = part
        self.path = path

    @property
    def located(self) -> str:
        return f"{self.path}: {self.message}" if self.path else self.message
