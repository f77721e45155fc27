"""Asking, and reading the answers.

Turns and results are built as plain dicts, because rows are many; their serializers describe them in the schema.
"""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.extensions import OpenApiSerializerFieldExtension
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.analysis.requests import request_schemas
from analytics.api.base import MemberViewSet, texts
from analytics.conversation import edits, history
from analytics.conversation.edits import CHART_KINDS
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.engines.rows import json_rows
from analytics.plan import plan_of, to_document
from analytics.plan.algebra import Plan
from analytics.plan.document import plan_schemas
from analytics.turns import take_turn
from portal.documents import to_plain
from sessions_store.access import access_session, read_session
from sessions_store.checkpoints import branch_turns
from sessions_store.messages import UserQuery
from sessions_store.models import Session, Turn
from sessions_store.results import ResultInfo
from sessions_store.rows import StoredRows

FIRST_ROWS = 200
MAX_PAGE_ROWS = 10_000
RESULT_PATH = r"results/(?P<name>[^/]+)"


class PlanField(serializers.JSONField):
    """The turn reads it, so that a fault gets the code and the place that the plan's own check gives."""


class PlanFieldSchema(OpenApiSerializerFieldExtension):
    target_class = PlanField

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        for name, schema in plan_schemas("#/components/schemas/").items():
            auto_schema.registry.register_on_missing(ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name))
        return {"allOf": [{"$ref": "#/components/schemas/Plan"}]}


class AnalysisField(serializers.JSONField):
    """The turn reads it, as it does a plan."""


class AnalysisFieldSchema(PlanFieldSchema):
    target_class = AnalysisField  # type: ignore[assignment]

    def map_serializer_field(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        super().map_serializer_field(auto_schema, direction)  # An analysis can hold a plan's nodes.
        kinds = request_schemas("#/components/schemas/")
        for name, schema in kinds.items():
            auto_schema.registry.register_on_missing(ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name))
        return {"oneOf": [{"$ref": f"#/components/schemas/{name}"} for name in kinds]}


class QuestionSerializer(serializers.Serializer):
    question = serializers.CharField(required=False)
    sql = serializers.CharField(required=False)
    plan = PlanField(required=False)
    analysis = AnalysisField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, UserQuery]:
        if len(attrs) != 1:
            raise serializers.ValidationError(
                _("Give exactly one of: %(fields)s.") % {"fields": ", ".join(self.fields)}
            )
        text = attrs.get("question") or attrs.get("sql", "")
        return {"query": UserQuery(text, is_sql="sql" in attrs, plan=attrs.get("plan"), analysis=attrs.get("analysis"))}


class RowPageSerializer(serializers.Serializer):
    offset = serializers.IntegerField(min_value=0, max_value=2**31, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_ROWS, default=1000)


class ResultChangeSerializer(serializers.Serializer):
    label = serializers.CharField(required=False)  # type: ignore[assignment]
    chart = serializers.ChoiceField(CHART_KINDS, required=False)


class ResultColumnSerializer(serializers.Serializer):
    name = serializers.CharField()
    type = serializers.CharField()


class ResultSummarySerializer(serializers.Serializer):
    name = serializers.CharField()
    columns = ResultColumnSerializer(many=True)
    row_count = serializers.IntegerField()
    complete = serializers.BooleanField(help_text="False if only a preview is stored.")
    derives_from = texts(source="lineage.results")


class ResultSerializer(ResultSummarySerializer):
    rows = serializers.ListField(child=serializers.ListField(child=serializers.JSONField(allow_null=True)))
    next = serializers.URLField(allow_null=True)


class NoticeSerializer(serializers.Serializer):
    code = serializers.CharField()
    message = serializers.CharField()


class UsageSerializer(serializers.Serializer):
    model_calls = serializers.IntegerField()
    prompt_tokens = serializers.IntegerField()
    completion_tokens = serializers.IntegerField()


class InvestigationStepSerializer(serializers.Serializer):
    result = serializers.CharField()
    title = serializers.CharField()
    sql = serializers.CharField()
    reading = serializers.CharField(allow_blank=True)


class TurnSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    status = serializers.ChoiceField(Turn.Status.choices)
    version = serializers.IntegerField()
    planner = serializers.CharField(allow_null=True)
    question = serializers.CharField(allow_null=True)
    headline = serializers.CharField(allow_blank=True, help_text="What was found. Empty unless answered.")
    message = serializers.CharField()
    steps = InvestigationStepSerializer(many=True, help_text="If it stored several results. The last is `result`.")
    sql = serializers.CharField(allow_null=True)
    plan = PlanField(allow_null=True, help_text="Sent back, it gives the same rows.")
    analysis = serializers.DictField(allow_null=True, help_text="Its `kind`, and what that kind found.")
    result = ResultSerializer(allow_null=True)
    notices = NoticeSerializer(many=True)
    choices = texts(help_text="Texts to send as the next question.")
    used = serializers.DictField(child=texts())
    usage = UsageSerializer()
    messages = serializers.ListField(child=serializers.DictField())
    context_changes = texts()


class PromptSerializer(serializers.Serializer):
    prompt = serializers.CharField(allow_blank=True)


def turn_body(turn: Turn, result: dict[str, Any] | None, plan: Plan | None = None) -> dict[str, Any]:
    record = turn.record
    return {
        "number": turn.number,
        "status": turn.status,
        "version": turn.version,
        "planner": turn.planner or None,
        "question": None if record.query.is_sql else record.query.text,
        "headline": record.headline,
        "message": record.message,
        "steps": [to_plain(step) for step in record.steps],
        "sql": record.sql and record.sql.sql,
        "plan": plan and to_document(plan),
        "analysis": record.analysis,
        "result": result,
        "notices": [to_plain(notice) for notice in record.notices],
        "choices": record.choices,
        "used": to_plain(record.used),
        "usage": to_plain(record.usage),
        "messages": [to_plain(message) for message in record.messages],
        "context_changes": record.context_changes,
    }


def result_body(
    result: ResultInfo, rows: StoredRows, url: str | None = None, offset: int = 0, limit: int = FIRST_ROWS
) -> dict[str, Any]:
    has_more = url and offset + limit < rows.num_rows
    return {
        "name": result.name,
        "columns": [{"name": column.name, "type": column.type} for column in result.columns],
        "row_count": result.row_count,
        "complete": result.complete,
        "derives_from": result.lineage.results,
        "rows": json_rows(rows.slice(offset, limit)),
        "next": f"{url}?offset={offset + limit}&limit={limit}" if has_more else None,
    }


class TurnViewSet(MemberViewSet):
    exploring = ("turns", "change_result")
    queryset: QuerySet[Session] = Session.objects.none()

    @extend_schema(
        request=QuestionSerializer,
        responses=TurnSerializer,
        parameters=[
            OpenApiParameter("Idempotency-Key", location="header", description="A repeat gives the first turn.")
        ],
    )
    @action(["POST"], detail=True)
    def turns(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        query = self.validated(QuestionSerializer)["query"]
        turn = take_turn(self.member, session, query, request.headers.get("Idempotency-Key", ""))
        return Response(self._turn_body(open_workspace(self.member, session), turn))

    @extend_schema(responses=TurnSerializer(many=True))
    @turns.mapping.get
    def list_turns(self, request: Request, pk: str) -> Response:
        """The turns of the current branch, oldest first."""
        workspace = self._workspace(pk)
        page = self.paginate_queryset(branch_turns(workspace.session, workspace.state)) or []
        return self.get_paginated_response([self._turn_body(workspace, turn) for turn in page])

    @extend_schema(responses=PromptSerializer)
    @action(detail=True, url_path=r"turns/(?P<number>\d{1,9})/prompt")
    def prompt(self, request: Request, pk: str, number: str) -> Response:
        """What the model saw."""
        return Response({"prompt": history.turn_at(self._workspace(pk), int(number)).prompt})

    @extend_schema(responses=ResultSummarySerializer(many=True), operation_id="sessions_results_list")
    @action(detail=True)
    def results(self, request: Request, pk: str) -> Response:
        return self.page_of(history.visible_results(self._workspace(pk)), ResultSummarySerializer)

    @extend_schema(parameters=[RowPageSerializer], responses=ResultSerializer)
    @action(detail=True, url_path=RESULT_PATH)
    def result(self, request: Request, pk: str, name: str) -> Response:
        page = self.validated_query(RowPageSerializer)
        result, rows = history.read_result(self._workspace(pk), name)
        return Response(result_body(result, rows, self._result_url(name), **page))

    @extend_schema(request=ResultChangeSerializer, responses={204: None})
    @result.mapping.patch
    def change_result(self, request: Request, pk: str, name: str) -> Response:
        """Give the result a name that questions can use, or choose its chart."""
        session, changes = access_session(self.member, pk), self.validated(ResultChangeSerializer)
        if "label" in changes:
            edits.name_result(self.member, session, name, changes["label"])
        if "chart" in changes:
            edits.set_chart(self.member, session, name, changes["chart"])
        return Response(status=204)

    @extend_schema(
        parameters=[OpenApiParameter("as", enum=["csv", "xlsx"], default="csv")],
        responses={(200, "*/*"): OpenApiTypes.BINARY},
    )
    @action(detail=True, url_path=f"{RESULT_PATH}/export")
    def export(self, request: Request, pk: str, name: str) -> HttpResponseBase:
        return history.export_result(self._workspace(pk), name, request.query_params.get("as", "csv"))

    def _workspace(self, session_id: str) -> Workspace:
        return open_workspace(self.member, read_session(self.member, session_id))

    def _turn_body(self, workspace: Workspace, turn: Turn) -> dict[str, Any]:
        turn = history.as_seen(workspace, turn)
        name = turn.record.result and turn.record.result.name
        if name not in workspace.results:  # No answer, or one that has been undone since.
            return turn_body(turn, None)
        result, rows = history.read_result(workspace, name)
        plan = plan_of(result, workspace.plan_context)
        return turn_body(turn, result_body(result, rows, self._result_url(name)), plan)

    def _result_url(self, name: str) -> str:
        return self.request.build_absolute_uri(reverse("api:turn-result", args=[self.kwargs["pk"], name]))
