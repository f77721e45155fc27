"""All that people have taught a source. It is kept apart from the imported cards, so it outlives them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from knowledge.dictionary import Relationship, Rule
from knowledge.lesson import ColumnEdit, TableEdit


@dataclass(frozen=True)
class TaughtCard:
    edit: TableEdit = TableEdit()
    confirmed: tuple[Relationship, ...] = ()
    rejected: tuple[Relationship, ...] = ()
    # For each masked column, the table's columns at the time: should it vanish, any newcomer may be it renamed.
    masked_beside: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Taught:
    cards: Mapping[str, TaughtCard] = field(default_factory=dict)  # By the table's name, case-folded.
    rules: Mapping[str, Rule] = field(default_factory=dict)

    def rules_changed_since(self, before: "Taught") -> list[Rule]:
        return [rule for name, rule in self.rules.items() if rule != before.rules.get(name)]

    def column_edit(self, table: str, column: str) -> ColumnEdit:
        edits = self.cards.get(table.casefold(), TaughtCard()).edit.columns
        return next((edit for name, edit in edits.items() if name.casefold() == column.casefold()), ColumnEdit())
