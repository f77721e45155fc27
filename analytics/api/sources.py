from typing import Any

from django.core.exceptions import TooManyFilesSent
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet, texts
from analytics.api.databases import NewDatabaseSourceSerializer
from analytics.engines.rows import json_rows
from analytics.sources import operations
from analytics.sources.databases.connections import create_database_source
from analytics.sources.limits import MAX_FILES
from analytics.sources.overview import overview, overviews, preview, version_overview
from analytics.sources.uploads import require_upload_size
from portal.catalog.access import access_source, access_source_to_manage, visible_sources
from portal.catalog.models import DataSource, DataVersion
from portal.errors import PortalError


class ImportOptionsSerializer(serializers.Serializer):
    options = serializers.JSONField(default=dict, help_text="How to read the files and where their tables go.")

    def validate_options(self, options: Any) -> dict[str, Any]:
        if not isinstance(options, dict):
            raise serializers.ValidationError(_("Send a JSON object."))
        return options


class NewVersionSerializer(ImportOptionsSerializer):
    files = serializers.ListField(child=serializers.FileField(), default=list)


class NewFileSourceSerializer(NewVersionSerializer):
    name = serializers.CharField(max_length=200)
    restricted = serializers.BooleanField(default=False)


class SourceChangeSerializer(serializers.Serializer):
    name = serializers.CharField(max_length=200, required=False)
    restricted = serializers.BooleanField(required=False)


class SourceColumnSerializer(serializers.Serializer):
    name = serializers.CharField()
    type = serializers.CharField()


class SourceTableSerializer(serializers.Serializer):
    name = serializers.CharField()
    row_count = serializers.IntegerField(allow_null=True)
    columns = SourceColumnSerializer(many=True)


class ImportChoiceSerializer(serializers.Serializer):
    label = serializers.CharField()  # type: ignore[assignment]
    options = serializers.JSONField()


class ImportQuestionSerializer(serializers.Serializer):
    table = serializers.CharField()
    column = serializers.CharField(allow_null=True)
    message = serializers.CharField()
    choices = ImportChoiceSerializer(many=True)
    optional = serializers.BooleanField(help_text="The import went ahead without an answer.")


class SetAsideRowSerializer(serializers.Serializer):
    row = serializers.IntegerField()
    reason = serializers.CharField()
    text = serializers.CharField()


class ImportReportSerializer(serializers.Serializer):
    origin = serializers.CharField()
    name = serializers.CharField()
    table = serializers.CharField()
    set_aside_count = serializers.IntegerField()
    set_aside = SetAsideRowSerializer(many=True)
    notes = texts()


class SourceSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    mode = serializers.CharField(help_text=", ".join(DataSource.Mode.values))
    restricted = serializers.BooleanField()
    created_at = serializers.DateTimeField()
    can_manage = serializers.BooleanField()
    version = serializers.IntegerField(allow_null=True)
    tables = SourceTableSerializer(many=True)
    status = serializers.CharField(help_text=", ".join(DataVersion.Status.values))
    progress = serializers.IntegerField()
    step = serializers.CharField()
    error = serializers.CharField(allow_null=True)
    questions = ImportQuestionSerializer(many=True)
    reports = ImportReportSerializer(many=True)


class DataVersionSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    status = serializers.CharField(help_text=", ".join(DataVersion.Status.values))
    error = serializers.CharField()
    files = texts()
    row_count = serializers.IntegerField(allow_null=True, help_text="Of all its tables.")
    author = serializers.CharField()
    restores = serializers.IntegerField(allow_null=True, help_text="The earlier version whose tables it has.")
    created_at = serializers.DateTimeField()
    superseded_at = serializers.DateTimeField(allow_null=True)


class RestoreVersionSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=1, max_value=2**31 - 1)


class TablePreviewSerializer(serializers.Serializer):
    rows = serializers.ListField(child=serializers.ListField(child=serializers.JSONField(allow_null=True)))


class SourceViewSet(MemberViewSet):
    queryset = DataSource.objects.none()
    serializer_class = SourceSerializer

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        require_upload_size(int(request.META.get("CONTENT_LENGTH") or 0))

    def handle_exception(self, error: Exception) -> Response:
        if isinstance(error, TooManyFilesSent):
            message = _("One upload takes at most %(limit)s files.") % {"limit": MAX_FILES}
            error = PortalError("too_large", message)
        return super().handle_exception(error)

    def list(self, request: Request) -> Response:
        page = self.paginate_queryset(visible_sources(self.member).order_by("-created_at")) or []
        return self.get_paginated_response(SourceSerializer(overviews(self.member, page), many=True).data)

    @extend_schema(
        request={"multipart/form-data": NewFileSourceSerializer, "application/json": NewDatabaseSourceSerializer},
        responses={202: SourceSerializer},
    )
    def create(self, request: Request) -> Response:
        """Make a source from uploaded files, or from a database's URL."""
        if isinstance(request.data, dict) and "url" in request.data:
            source = create_database_source(self.member, **self.validated(NewDatabaseSourceSerializer))
        else:
            source = operations.create_file_source(self.member, **self.validated(NewFileSourceSerializer))
        return self.show(source, status.HTTP_202_ACCEPTED)

    def retrieve(self, request: Request, pk: str) -> Response:
        return self.show(access_source(self.member, pk))

    @extend_schema(request=SourceChangeSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        source = access_source_to_manage(self.member, pk)
        changes = self.validated(SourceChangeSerializer)
        name, restricted = changes.get("name", source.name), changes.get("restricted", source.restricted)
        operations.update_source(self.member, source, name=name, restricted=restricted)
        return self.show(source)

    @extend_schema(parameters=[OpenApiParameter("with_dependents", bool, description="Delete its sessions too.")])
    def destroy(self, request: Request, pk: str) -> Response:
        confirmed = request.query_params.get("with_dependents") == "true"
        operations.delete_source(self.member, access_source_to_manage(self.member, pk), with_dependents=confirmed)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=DataVersionSerializer(many=True))
    @action(detail=True)
    def versions(self, request: Request, pk: str) -> Response:
        source = access_source_to_manage(self.member, pk)
        page = self.paginate_queryset(source.versions.defer("cards").order_by("-number")) or []
        shown = [version_overview(source, version) for version in page]
        return self.get_paginated_response(DataVersionSerializer(shown, many=True).data)

    @extend_schema(request=NewVersionSerializer, responses={202: SourceSerializer})
    @versions.mapping.post
    def add_version(self, request: Request, pk: str) -> Response:
        """Replace or extend tables with files; with none, read the source's database again."""
        source = access_source_to_manage(self.member, pk)
        operations.add_version(self.member, source, **self.validated(NewVersionSerializer))
        return self.show(source, status.HTTP_202_ACCEPTED)

    @extend_schema(request=ImportOptionsSerializer, responses={202: SourceSerializer})
    @action(detail=True, methods=["post"])
    def reimport(self, request: Request, pk: str) -> Response:
        """Repeat the latest import with more options, such as those of a question's choice."""
        source = access_source_to_manage(self.member, pk)
        operations.import_again(self.member, source, **self.validated(ImportOptionsSerializer))
        return self.show(source, status.HTTP_202_ACCEPTED)

    @extend_schema(request=RestoreVersionSerializer, responses={202: SourceSerializer})
    @action(detail=True, methods=["post"])
    def restore(self, request: Request, pk: str) -> Response:
        """Make an earlier version current again, as a new version with its tables."""
        source = access_source_to_manage(self.member, pk)
        operations.restore_version(self.member, source, self.validated(RestoreVersionSerializer)["version"])
        return self.show(source, status.HTTP_202_ACCEPTED)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def dismiss(self, request: Request, pk: str) -> Response:
        """Stop showing a failed import, or the questions that an import left open."""
        source = access_source_to_manage(self.member, pk)
        operations.dismiss_import(self.member, source)
        return self.show(source)

    @extend_schema(request=None)
    @action(detail=True, methods=["post"])
    def cancel(self, request: Request, pk: str) -> Response:
        source = access_source_to_manage(self.member, pk)
        operations.cancel_import(self.member, source)
        return self.show(source)

    @extend_schema(parameters=[OpenApiParameter("table", str, required=True)], responses=TablePreviewSerializer)
    @action(detail=True)
    def preview(self, request: Request, pk: str) -> Response:
        """A table's first rows, as the member's policy shows them."""
        source = access_source(self.member, pk)
        return Response({"rows": json_rows(preview(self.member, source, request.query_params.get("table", "")))})

    def show(self, source: DataSource, code: int = status.HTTP_200_OK) -> Response:
        return Response(SourceSerializer(overview(self.member, source)).data, code)
