"""Summary templates, and the reports that are made from them."""

from collections.abc import Callable
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponseBase
from django.urls import reverse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, extend_schema_field
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import UUID_PATTERN, MemberViewSet, texts
from analytics.api.sessions import AsOfSerializer, SessionSerializer
from analytics.api.turns import MAX_PAGE_ROWS, NoticeSerializer, ResultSerializer, RowPageSerializer, result_body
from analytics.conversation.workspace import open_workspace
from analytics.reports import library, operations, runs, showing, tiles
from analytics.reports.access import access, read, read_run, readable, readable_runs
from analytics.reports.boards import HEADLINE, HEIGHTS, WIDTHS, Selection
from analytics.reports.continuing import continue_from
from analytics.reports.models import Analysis, Channel, Report, Run, Template
from analytics.reports.parameters import as_json, bound_steps, plain_label
from analytics.reports.recipes import Recipe, Values, ValueType
from analytics.reports.results import RunRecord, StepResult
from analytics.reports.selecting import key_of
from analytics.results.charts import KINDS
from analytics.results.provenance import Reader
from portal.documents import to_plain
from portal.tenancy.members import require_role
from portal.tenancy.models import Role
from portal.tenancy.team import colleagues
from sessions_store.access import access_session
from sessions_store.rows import StoredRows

RUN_PATH = f"runs/(?P<run_id>{UUID_PATTERN})"
RUN_ID = OpenApiParameter("run_id", OpenApiTypes.UUID, OpenApiParameter.PATH)
TILE_ID = OpenApiParameter("tile_id", OpenApiTypes.STR, OpenApiParameter.PATH)


class ParameterSerializer(serializers.Serializer):
    name = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    title = serializers.CharField(help_text="The label in plain words.")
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
    needs = texts()
    parameters = texts()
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
        return [
            to_plain(each) | {"default": defaults[each.name], "title": plain_label(each)}
            for each in analysis.recipe.parameters
        ]

    @extend_schema_field(StepSerializer(many=True))
    def get_steps(self, analysis: Analysis) -> Any:
        return StepSerializer(bound_steps(analysis.recipe, analysis.defaults), many=True).data


_SHARED_FIELDS = ("id", "title", "source", "owner", "shared", "created_at", "parameters", "steps")


class TemplateSerializer(AnalysisSerializer):
    summary = serializers.CharField(source="recipe.summary", allow_blank=True)

    class Meta:
        model = Template
        fields = [*_SHARED_FIELDS, "session", "data_version", "summary"]


class TileChangeSerializer(serializers.Serializer):
    title = serializers.CharField(max_length=200, allow_blank=True, required=False)
    text = serializers.CharField(max_length=tiles.MAX_TEXT_CHARACTERS, required=False)
    chart = serializers.RegexField(f"^({'|'.join([HEADLINE, *KINDS])})$", allow_blank=True, required=False)
    width = serializers.ChoiceField(WIDTHS, required=False, help_text="In twelfths of the page.")
    height = serializers.ChoiceField(HEIGHTS, required=False)
    position = serializers.IntegerField(min_value=1, max_value=1000, write_only=True, required=False)


class NewTileSerializer(TileChangeSerializer):
    text = serializers.CharField(max_length=tiles.MAX_TEXT_CHARACTERS)


class TileSerializer(TileChangeSerializer):
    id = serializers.CharField()
    step = serializers.CharField(allow_blank=True, help_text="The name of its step. Empty for a text.")
    text = serializers.CharField(allow_blank=True)


class ReportAlertSerializer(serializers.Serializer):
    step = serializers.CharField()
    test = serializers.CharField(help_text="above, below, at_least, at_most, rises, falls or changes.")
    amount = serializers.FloatField()
    is_percent = serializers.BooleanField()


class SelectionSerializer(serializers.Serializer):
    filters = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField(trim_whitespace=False)),
        required=False,
        help_text="For “table.column”, the values to keep.",
    )
    period = serializers.CharField(allow_blank=True, required=False, help_text="In words, such as “last 30 days”.")


class ReportSerializer(AnalysisSerializer):
    tiles = TileSerializer(source="layout.tiles", many=True)
    alert = ReportAlertSerializer(source="board.alert", allow_null=True)
    period = serializers.CharField(source="board.selection.period", allow_blank=True)
    filters = serializers.SerializerMethodField()
    filter_columns = serializers.SerializerMethodField(help_text="Null: the columns that the tiles are grouped by.")
    recipients = serializers.SerializerMethodField()
    channels = serializers.SerializerMethodField()
    next_run_at = serializers.SerializerMethodField(help_text="Null while the schedule rests.")

    class Meta:
        model = Report
        fields = [
            *_SHARED_FIELDS,
            *("tiles", "filter_columns", "filters", "period", "alert"),
            *("every", "at", "weekday", "day", "next_run_at", "recipients", "channels"),
        ]

    def get_filters(self, report: Report) -> dict[str, list[str]]:
        return _filters_body(report.board.selection)

    def get_filter_columns(self, report: Report) -> list[str] | None:
        return None if report.board.filters is None else list(map(key_of, report.board.filters))

    def get_recipients(self, report: Report) -> list[str]:
        owner = [str(report.owner)] * report.mails_owner
        return owner + [name for key, name in self._members.items() if str(key) in report.recipients]

    def get_channels(self, report: Report) -> list[str]:
        return [name for key, name in self._channels.items() if str(key) in report.channels]

    @extend_schema_field(serializers.DateTimeField(allow_null=True))
    def get_next_run_at(self, report: Report) -> str | None:
        due = None if report.is_resting else report.next_run_at
        return serializers.DateTimeField().to_representation(due) if due else None

    @cached_property
    def _members(self) -> dict[UUID, str]:
        return dict(colleagues(self.context["member"]).values_list("id", "user__username"))

    @cached_property
    def _channels(self) -> dict[UUID, str]:
        return dict(Channel.objects.order_by("name").values_list("id", "name"))


class TemplateChangeSerializer(serializers.Serializer):
    title = serializers.CharField(max_length=200, required=False)
    shared = serializers.BooleanField(required=False)


class ReportChangeSerializer(TemplateChangeSerializer, SelectionSerializer, serializers.ModelSerializer):
    parameters = serializers.DictField(required=False)
    owner = serializers.CharField(required=False, help_text="A user name.")
    filter_columns = texts(required=False)
    recipients = texts(required=False, help_text="User names.")
    channels = texts(required=False, help_text="Their names.")

    class Meta:
        model = Report
        fields = [
            *("title", "shared", "owner", "parameters", "filter_columns", "filters", "period"),
            *("every", "at", "weekday", "day", "recipients", "channels"),
        ]


class NewReportSerializer(ReportChangeSerializer):
    template = serializers.UUIDField()

    class Meta(ReportChangeSerializer.Meta):
        fields = ["template", *ReportChangeSerializer.Meta.fields]


class NewRunSerializer(AsOfSerializer):
    parameters = serializers.DictField(default=dict)


class NewReportRunSerializer(NewRunSerializer, SelectionSerializer):
    pass


class PinSerializer(serializers.Serializer):
    session = serializers.UUIDField()
    results = texts(default=list, help_text="Empty: every answer.")
    report = serializers.UUIDField(default=None, help_text="Left out: a new one.")
    title = serializers.CharField(max_length=200, default="", help_text="Of the new report.")


class StepResultSerializer(serializers.Serializer):
    name = serializers.CharField()
    headline = serializers.CharField(allow_blank=True)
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


class RunSerializer(RunSummarySerializer, OutcomeSerializer, SelectionSerializer):
    crossings = texts(help_text="Where its alert's condition holds.")

    class Meta(RunSummarySerializer.Meta):
        fields = [*RunSummarySerializer.Meta.fields, "message", "parameters", "filters", "period", "crossings", "steps"]


def outcome_body(recipe: Recipe, record: RunRecord, result_body: Callable[[StepResult], Any]) -> dict[str, Any]:
    return {
        "status": Run.Status.BROKEN if record.message else Run.Status.DONE,
        "message": record.message,
        "parameters": _values_body(recipe, record.values),
        "steps": [
            {
                "name": each.step.name,
                "headline": each.headline,
                "question": each.step.question,
                "sql": each.step.sql,
                "result": each.result and result_body(each),
                "error": each.error and to_plain(each.error),
                "notices": [to_plain(notice) for notice in each.notices],
            }
            for each in record.steps
        ],
    }


def _filters_body(selection: Selection) -> dict[str, list[str]]:
    return {key_of(each.column): list(each.values) for each in selection.filters}


def _values_body(recipe: Recipe, values: Values) -> dict[str, Any]:
    return {each.name: as_json(each, values[each.name]) for each in recipe.parameters if each.name in values}


class TemplateViewSet(MemberViewSet):
    exploring = ("run",)
    queryset: QuerySet[Template] = Template.objects.none()
    write_role = Role.VIEWER  # Whoever can read one can run it. `access` guards changes.

    @extend_schema(responses=TemplateSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Yours and those shared with your team, the latest first."""
        return self.page_of(readable(Template, self.member), TemplateSerializer)

    @extend_schema(responses=TemplateSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(read(Template, self.member, pk), TemplateSerializer)

    @extend_schema(request=TemplateChangeSerializer, responses=TemplateSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        template = access(Template, self.member, pk)
        library.change_template(self.member, template, **self.validated(TemplateChangeSerializer))
        return self.one(template, TemplateSerializer)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        library.delete_template(self.member, access(Template, self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=NewRunSerializer, responses=OutcomeSerializer)
    @action(["POST"], detail=True)
    def run(self, request: Request, pk: str) -> Response:
        """On the newest data, with no model. Each result has its first 10,000 rows; a report's run keeps them all."""
        template = read(Template, self.member, pk)
        execution = library.run_template(self.member, template, **self.validated(NewRunSerializer))

        def body(done: Any) -> dict[str, Any]:
            return result_body(done.result, StoredRows.of(execution.rows[done.result.name]), limit=MAX_PAGE_ROWS)

        return Response(outcome_body(template.recipe, execution.record, body))


class ReportViewSet(MemberViewSet):
    queryset: QuerySet[Report] = Report.objects.none()
    write_role = Role.VIEWER  # Whoever can read one can run it. `access` guards changes.

    @extend_schema(responses=ReportSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Yours and those shared with your team, the latest first."""
        return self.page_of(readable(Report, self.member), ReportSerializer)

    @extend_schema(request=NewReportSerializer, responses={201: ReportSerializer})
    def create(self, request: Request) -> Response:
        settings = self.validated(NewReportSerializer)
        report = operations.make_report(self.member, read(Template, self.member, settings.pop("template")), **settings)
        return self.one(report, ReportSerializer, status.HTTP_201_CREATED)

    @extend_schema(responses=ReportSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(read(Report, self.member, pk), ReportSerializer)

    @extend_schema(request=ReportChangeSerializer, responses=ReportSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        report = access(Report, self.member, pk)
        changed = operations.change_report(self.member, report, **self.validated(ReportChangeSerializer))
        return self.one(changed, ReportSerializer)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        operations.delete_report(self.member, access(Report, self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=PinSerializer, responses={200: ReportSerializer, 201: ReportSerializer})
    @action(["POST"], detail=False)
    def pin(self, request: Request) -> Response:
        """Add a session's answers to a report, or to a new one."""
        require_role(self.member, Role.ANALYST)
        given = self.validated(PinSerializer)
        workspace = open_workspace(self.member, access_session(self.member, given["session"]))
        known = given["report"] and access(Report, self.member, given["report"])
        report = tiles.pin(workspace, given["results"], known, given["title"])
        return self.one(report, ReportSerializer, status.HTTP_200_OK if known else status.HTTP_201_CREATED)

    @extend_schema(request=NewTileSerializer, responses={201: TileSerializer})
    @action(["POST"], detail=True, url_path="tiles")
    def add_tile(self, request: Request, pk: str) -> Response:
        """A text."""
        tile = tiles.add_text(self.member, access(Report, self.member, pk), **self.validated(NewTileSerializer))
        return self.one(tile, TileSerializer, status.HTTP_201_CREATED)

    @extend_schema(parameters=[TILE_ID], request=TileChangeSerializer, responses=TileSerializer)
    @action(["PATCH"], detail=True, url_path=r"tiles/(?P<tile_id>[\w-]+)")
    def tile(self, request: Request, pk: str, tile_id: str) -> Response:
        report = access(Report, self.member, pk)
        changed = tiles.change_tile(self.member, report, tile_id, **self.validated(TileChangeSerializer))
        return self.one(changed, TileSerializer)

    @extend_schema(parameters=[TILE_ID], responses={204: None})
    @tile.mapping.delete
    def remove_tile(self, request: Request, pk: str, tile_id: str) -> Response:
        tiles.remove_tile(self.member, access(Report, self.member, pk), tile_id)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=NewReportRunSerializer, responses={201: RunSerializer})
    @action(["POST"], detail=True, url_path="runs")
    def add_run(self, request: Request, pk: str) -> Response:
        """Run it now, under your own permissions."""
        run = runs.run_report(self.member, read(Report, self.member, pk), **self.validated(NewReportRunSerializer))
        return Response(self._run_body(run), status.HTTP_201_CREATED)

    @extend_schema(responses=RunSummarySerializer(many=True), operation_id="reports_runs_list")
    @add_run.mapping.get
    def list_runs(self, request: Request, pk: str) -> Response:
        """Yours and its owner's, the latest first."""
        listed = readable_runs(self.member, read(Report, self.member, pk)).defer("record")
        return self.page_of(listed, RunSummarySerializer)

    @extend_schema(parameters=[RUN_ID], responses=RunSerializer)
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
        outcome = outcome_body(run.report.recipe, record, lambda done: self._result_body(run, done))
        selection = {"filters": _filters_body(record.selection), "period": record.selection.period}
        crossings = [each.text for each in record.crossings]
        return {**RunSummarySerializer(run).data, **outcome, **selection, "crossings": crossings}

    def _result_body(self, run: Run, done: Any, **page: int) -> dict[str, Any]:
        url = self.request.build_absolute_uri(reverse("api:report-step", args=[run.report_id, run.id, done.number]))
        return result_body(done.result, showing.rows_of(run, done), url, **page)
