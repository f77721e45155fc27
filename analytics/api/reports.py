"""Reports and their runs."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import UUID_PATTERN, MemberViewSet
from analytics.api.serializers import reports as bodies
from analytics.api.serializers.sessions import SessionSerializer
from analytics.api.serializers.turns import ResultSerializer, RowPageSerializer, result_body
from analytics.reports import reports, runs
from analytics.reports.access import access, read, read_run, readable, readable_runs
from analytics.reports.continuing import continue_from
from analytics.reports.models import Report, Run, Template
from portal.tenancy.models import Role

RUN_PATH = f"runs/(?P<run_id>{UUID_PATTERN})"
RUN_ID = OpenApiParameter("run_id", OpenApiTypes.UUID, OpenApiParameter.PATH)


class ReportViewSet(MemberViewSet):
    queryset: QuerySet[Report] = Report.objects.none()  # Tells the schema the type of the id.
    write_role = Role.VIEWER  # Whoever can read one can run it. `access` guards changes.

    @extend_schema(responses=bodies.ReportSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Yours and those shared with your team, the latest first."""
        return self.page_of(readable(Report, self.member), bodies.ReportSerializer)

    @extend_schema(request=bodies.NewReportSerializer, responses={201: bodies.ReportSerializer})
    def create(self, request: Request) -> Response:
        settings = self.validated(bodies.NewReportSerializer)
        report = reports.make_report(self.member, read(Template, self.member, settings.pop("template")), **settings)
        return self.one(report, bodies.ReportSerializer, status.HTTP_201_CREATED)

    @extend_schema(responses=bodies.ReportSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(read(Report, self.member, pk), bodies.ReportSerializer)

    @extend_schema(request=bodies.ReportChangeSerializer, responses=bodies.ReportSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        report = access(Report, self.member, pk)
        reports.change_report(self.member, report, **self.validated(bodies.ReportChangeSerializer))
        return self.one(report, bodies.ReportSerializer)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        reports.delete_report(self.member, access(Report, self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=bodies.NewRunSerializer, responses={201: bodies.RunSerializer})
    @action(["POST"], detail=True, url_path="runs")
    def add_run(self, request: Request, pk: str) -> Response:
        """Run it now, under your own permissions."""
        run = runs.run_report(self.member, read(Report, self.member, pk), **self.validated(bodies.NewRunSerializer))
        return Response(self._run_body(run), status.HTTP_201_CREATED)

    @extend_schema(responses=bodies.RunSummarySerializer(many=True), operation_id="reports_runs_list")
    @add_run.mapping.get
    def list_runs(self, request: Request, pk: str) -> Response:
        """Yours and the scheduled ones, the latest first."""
        listed = readable_runs(self.member, read(Report, self.member, pk)).defer("record")
        return self.page_of(listed, bodies.RunSummarySerializer)

    @extend_schema(parameters=[RUN_ID], responses=bodies.RunSerializer)
    @action(detail=True, url_path=RUN_PATH)
    def run(self, request: Request, pk: str, run_id: str) -> Response:
        return Response(self._run_body(read_run(self.member, pk, run_id)))

    @extend_schema(parameters=[RUN_ID, RowPageSerializer], responses=ResultSerializer)
    @action(detail=True, url_path=rf"{RUN_PATH}/steps/(?P<number>\d{{1,9}})")
    def step(self, request: Request, pk: str, run_id: str, number: str) -> Response:
        run, page = read_run(self.member, pk, run_id), self.validated_query(RowPageSerializer)
        return Response(self._result_body(run, runs.read_step(self.member, run, int(number)), **page))

    @extend_schema(
        parameters=[RUN_ID, OpenApiParameter("as", enum=["xlsx", "csv"], default="xlsx")],
        responses={(200, "*/*"): OpenApiTypes.BINARY},
    )
    @action(detail=True, url_path=f"{RUN_PATH}/export")
    def export(self, request: Request, pk: str, run_id: str) -> HttpResponseBase:
        return runs.export_run(self.member, read_run(self.member, pk, run_id), request.query_params.get("as", "xlsx"))

    @extend_schema(parameters=[RUN_ID], request=None, responses={201: SessionSerializer})
    @action(["POST"], detail=True, url_path=f"{RUN_PATH}/continue")
    def continue_run(self, request: Request, pk: str, run_id: str) -> Response:
        """Open a session with this run's results in place."""
        session = continue_from(self.member, read_run(self.member, pk, run_id))
        return self.one(session, SessionSerializer, status.HTTP_201_CREATED)

    def _run_body(self, run: Run) -> dict[str, Any]:
        record = runs.read_record(self.member, run)
        outcome = bodies.outcome_body(run.report.recipe, record, lambda done: self._result_body(run, done))
        return {**bodies.RunSummarySerializer(run).data, **outcome}

    def _result_body(self, run: Run, done: Any, **page: int) -> dict[str, Any]:
        url = self.request.build_absolute_uri(reverse("api:report-step", args=[run.report_id, run.id, done.number]))
        return result_body(done.result, runs.rows_of(run, done), url, **page)
