from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from analytics.sources.overview import error_for_manager
from portal.catalog.models import DataSource, DataVersion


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
    notes = serializers.ListField(child=serializers.CharField())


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
    error = serializers.SerializerMethodField()
    created_at = serializers.DateTimeField()
    superseded_at = serializers.DateTimeField(allow_null=True)

    def get_error(self, version: DataVersion) -> str:
        return error_for_manager(version.source, version)


class TablePreviewSerializer(serializers.Serializer):
    rows = serializers.ListField(child=serializers.ListField(child=serializers.JSONField(allow_null=True)))
