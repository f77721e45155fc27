from typing import Any

from analytics.reports.boards import Board
from analytics.reports.recipes import Recipe
from analytics.reports.results import RunRecord
from sessions_store.fields import DocumentField


class RecipeField(DocumentField):
    document = Recipe


class BoardField(DocumentField):
    document = Board

    def from_db_value(self, value: Any, *context: Any) -> Board:
        """A report that was stored without one has a tile for each step."""
        return super().from_db_value(value, *context) or Board()


class RunRecordField(DocumentField):
    document = RunRecord
