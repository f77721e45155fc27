from collections.abc import Callable
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from analytics.api.serializers.sessions import AsOfSerializer
from analytics.api.serializers.turns import NoticeSerializer, ResultSerializer
from analytics.provenance import Reader
from analytics.reports.models import Analysis, Report, Run, Template
from analytics.reports.parameters import as_json, bound_steps
from analytics.reports.recipes import Recipe, Values, ValueType
from analytics.reports.results import RunRecord, StepResult
from portal.documents import to_plain


class ParameterSerializer(serializers.Serializer):
    name = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    type = serializers.ChoiceField([kind.value for kind in ValueType])
    many = serializers.BooleanField(help_text="It takes a list.")  # type: ignore[assignment]
    default = serializers.JSONField()


class FigureSerializer(serializers.Serializer):
    name = serializers.CharField()
    value = serializers.CharField()


class StepSerializer(serializers.Serializer):
    name = serializers.CharField()
    question = serializers.CharField(allow_blank=True)
    sql = serializers.CharField(allow_blank=True, help_text="With the parameters' values.")
    needs = serializers.ListField(child=serializers.CharField())
    parameters = serializers.ListField(child=serializers.CharField())
    locks = serializers.SerializerMethodField()
    rules = serializers.SerializerMethodField()
    figures = FigureSerializer(many=True)
    caveat = serializers.CharField(source="caveat.message", allow_null=True, default=None)

    def get_locks(self, step: Any) -> list[str]:
        return [lock.sql for lock in step.locks]

    def get_rules(self, step: Any) -> list[str]:
        return [rule.name for rule in step.rules]


class AnalysisSerializer(serializers.ModelSerializer):
    title = serializers.CharField()
    owner = serializers.CharField()
    parameters = serializers.SerializerMethodField()
    steps = serializers.SerializerMethodField()

    def to_representation(self, analysis: Analysis) -> dict[str, Any]:
        reader = self.context.setdefault("reader", Reader(self.context["member"]))  # type: ignore[attr-defined]
        return super().to_representation(analysis.seen_by(reader))

    @extend_schema_field(ParameterSerializer(many=True))
    def get_parameters(self, analysis: Analysis) -> list[dict[str, Any]]:
        defaults = _values_body(analysis.recipe, analysis.defaults)
        return [to_plain(each) | {"default": defaults[each.name]} for each in analysis.recipe.parameters]

    @extend_schema_field(StepSerializer(many=True))
    def get_steps(self, analysis: Analysis) -> Any:
        return StepSerializer(bound_steps(analysis.recipe, analysis.defaults), many=True).data


_SHARED_FIELDS = ("id", "title", "source", "owner", "shared", "created_at", "parameters", "steps")


class TemplateSerializer(AnalysisSerializer):
    summary = serializers.CharField(source="recipe.summary", allow_blank=True)

    class Meta:
        model = Template
        fields = [*_SHARED_FIELDS, "session", "data_version", "summary"]


class ReportSerializer(AnalysisSerializer):
    class Meta:
        model = Report
        fields = [*_SHARED_FIELDS, "every", "at", "weekday", "day", "next_run_at"]


class NewTemplateSerializer(serializers.Serializer):
    title = serializers.CharField(max_length=200, default="")
    results = serializers.ListField(
        child=serializers.CharField(), default=list, help_text="The conclusions. Empty: every answer."
    )


class TemplateChangeSerializer(serializers.Serializer):
    title = serializers.CharField(max_length=200, required=False)
    shared = serializers.BooleanField(required=False)


class ReportChangeSerializer(TemplateChangeSerializer, serializers.ModelSerializer):
    parameters = serializers.DictField(required=False)

    class Meta:
        model = Report
        fields = ["title", "shared", "parameters", "every", "at", "weekday", "day"]


class NewReportSerializer(ReportChangeSerializer):
    template = serializers.UUIDField()

    class Meta(ReportChangeSerializer.Meta):
        fields = ["template", *ReportChangeSerializer.Meta.fields]


class NewRunSerializer(AsOfSerializer):
    parameters = serializers.DictField(default=dict)


class StepResultSerializer(serializers.Serializer):
    question = serializers.CharField(allow_blank=True)
    sql = serializers.CharField(allow_blank=True)
    result = ResultSerializer(allow_null=True)
    error = NoticeSerializer(allow_null=True)
    notices = NoticeSerializer(many=True)


class OutcomeSerializer(serializers.Serializer):
    status = serializers.ChoiceField(Run.Status.choices)
    message = serializers.CharField(allow_blank=True, help_text="Names the first step that does not run.")
    parameters = serializers.DictField()
    steps = StepResultSerializer(many=True)


class RunSummarySerializer(serializers.ModelSerializer):
    member = serializers.CharField(help_text="Whose permissions it ran under.")
    data_version = serializers.IntegerField(source="data_version_number", allow_null=True)

    class Meta:
        model = Run
        fields = ["id", "status", "member", "scheduled", "as_of", "data_version", "unchanged", "unread", "created_at"]


class RunSerializer(RunSummarySerializer, OutcomeSerializer):
    class Meta(RunSummarySerializer.Meta):
        fields = [*RunSummarySerializer.Meta.fields, "message", "parameters", "steps"]


def outcome_body(recipe: Recipe, record: RunRecord, result_body: Callable[[StepResult], Any]) -> dict[str, Any]:
    return {
        "status": Run.Status.BROKEN if record.message else Run.Status.DONE,
        "message": record.message,
        "parameters": _values_body(recipe, record.values),
        "steps": [
            {
                "question": each.step.question,
                "sql": each.step.sql,
                "result": each.result and result_body(each),
                "error": each.error and to_plain(each.error),
                "notices": [to_plain(notice) for notice in each.notices],
            }
            for each in record.steps
        ],
    }


def _values_body(recipe: Recipe, values: Values) -> dict[str, Any]:
    return {each.name: as_json(each, values[each.name]) for each in recipe.parameters if each.name in values}
