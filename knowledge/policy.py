"""What one member may see of one source. Policies are never pinned: each read uses today's."""

from dataclasses import dataclass

from knowledge.dictionary import Condition, Relationship, Rule


@dataclass(frozen=True, order=True)
class ColumnRef:
    table: str
    column: str


@dataclass(frozen=True)
class Policy:
    row_filters: tuple[Condition, ...] = ()
    masks: tuple[ColumnRef, ...] = ()
    aggregate_only: tuple[Rule, ...] = ()
    # Today's relationships, which row filters follow as well as those that a session pinned.
    relationships: tuple[Relationship, ...] = ()
