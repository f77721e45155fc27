"""Asking, and reading the answers."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers import turns as bodies
from analytics.conversation import edits, reading
from analytics.conversation.turn import take_turn
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.exports import export_result
from sessions_store.access import access_session, read_session
from sessions_store.checkpoints import branch_turns
from sessions_store.models import Session, Turn

RESULT_PATH = r"results/(?P<name>[^/]+)"


class TurnViewSet(MemberViewSet):
    queryset: QuerySet[Session] = Session.objects.none()  # Tells the schema the type of the id.

    @extend_schema(
        request=bodies.QuestionSerializer,
        responses=bodies.TurnSerializer,
        parameters=[
            OpenApiParameter("Idempotency-Key", location="header", description="A repeat gives the first turn.")
        ],
    )
    @action(["POST"], detail=True)
    def turns(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        query = self.validated(bodies.QuestionSerializer)["query"]
        turn = take_turn(self.member, session, query, request.headers.get("Idempotency-Key", ""))
        return Response(self._turn_body(open_workspace(self.member, session), turn))

    @extend_schema(responses=bodies.TurnSerializer(many=True))
    @turns.mapping.get
    def list_turns(self, request: Request, pk: str) -> Response:
        """The turns of the current branch, oldest first."""
        workspace = self._workspace(pk)
        page = self.paginate_queryset(branch_turns(workspace.session, workspace.state)) or []
        return self.get_paginated_response([self._turn_body(workspace, turn) for turn in page])

    @extend_schema(responses=bodies.PromptSerializer)
    @action(detail=True, url_path=r"turns/(?P<number>\d{1,9})/prompt")
    def prompt(self, request: Request, pk: str, number: str) -> Response:
        """What the model saw."""
        workspace = self._workspace(pk)
        turn = get_object_or_404(branch_turns(workspace.session, workspace.state), number=number)
        return Response({"prompt": reading.as_seen(workspace, turn).prompt})

    @extend_schema(responses=bodies.ResultSummarySerializer(many=True), operation_id="sessions_results_list")
    @action(detail=True)
    def results(self, request: Request, pk: str) -> Response:
        return self.page_of(reading.visible_results(self._workspace(pk)), bodies.ResultSummarySerializer)

    @extend_schema(parameters=[bodies.RowPageSerializer], responses=bodies.ResultSerializer)
    @action(detail=True, url_path=RESULT_PATH)
    def result(self, request: Request, pk: str, name: str) -> Response:
        page = self.validated_query(bodies.RowPageSerializer)
        result, rows = reading.read_result(self._workspace(pk), name)
        return Response(bodies.result_body(result, rows, self._result_url(name), **page))

    @extend_schema(request=bodies.ResultChangeSerializer, responses={204: None})
    @result.mapping.patch
    def change_result(self, request: Request, pk: str, name: str) -> Response:
        """Give the result a name that questions can use, or choose its chart."""
        session, changes = access_session(self.member, pk), self.validated(bodies.ResultChangeSerializer)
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
        return export_result(self._workspace(pk), name, request.query_params.get("as", "csv"))

    def _workspace(self, session_id: str) -> Workspace:
        return open_workspace(self.member, read_session(self.member, session_id))

    def _turn_body(self, workspace: Workspace, turn: Turn) -> dict[str, Any]:
        turn = reading.as_seen(workspace, turn)
        name = turn.record.result and turn.record.result.name
        if name not in workspace.shelf:  # No answer, or one that has been undone since.
            return bodies.turn_body(turn, None)
        return bodies.turn_body(turn, bodies.result_body(*reading.read_result(workspace, name), self._result_url(name)))

    def _result_url(self, name: str) -> str:
        return self.request.build_absolute_uri(reverse("api:turn-result", args=[self.kwargs["pk"], name]))
