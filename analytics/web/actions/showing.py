"""An action as a card shows it."""

import json
from dataclasses import dataclass
from functools import cached_property

from analytics.actions.access import Seen
from analytics.actions.definitions import Definition
from analytics.actions.fields import shown
from sessions_store.drafts import Slot


@dataclass(frozen=True)
class Row:
    name: str
    title: str
    slot: Slot | None
    text: str = ""


@dataclass(frozen=True)
class Card:
    seen: Seen

    @cached_property
    def rows(self) -> list[Row]:
        definition, draft = Definition.of(self.seen.action.type), self.seen.draft
        filled = [
            Row(name, definition.title_of(name), slot, shown(slot.value, most=None))
            for name, slot in draft.slots.items()
        ]
        return filled + [Row(name, definition.title_of(name), None) for name in draft.missing]

    @property
    def values(self) -> str:
        """What a confirmation sends back: the very values on the card."""
        return json.dumps(self.seen.draft.values)

    @property
    def payload(self) -> str:
        return json.dumps(self.seen.action.payload, indent=2, ensure_ascii=False)
