from analytics.reports.recipes import Recipe
from analytics.reports.results import RunRecord
from sessions_store.fields import DocumentField


class RecipeField(DocumentField):
    document = Recipe


class RunRecordField(DocumentField):
    document = RunRecord
