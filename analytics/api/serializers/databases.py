from typing import Any

from rest_framework import serializers

from analytics.ingest.databases.connections import MAX_REFRESH_MINUTES, MIN_REFRESH_MINUTES, MODES
from analytics.ingest.limits import MAX_TABLES


def _url(**options: Any) -> serializers.CharField:
    return serializers.CharField(write_only=True, help_text="scheme://account:password@host:port/database", **options)


class DatabaseSerializer(serializers.Serializer):
    url = _url()
    schema = serializers.CharField(max_length=200, required=False, allow_blank=True)


class DatabaseChoicesSerializer(serializers.Serializer):
    tables = serializers.ListField(
        child=serializers.CharField(trim_whitespace=False),
        max_length=MAX_TABLES,
        required=False,
        help_text="With none, every table of the schema. Write schema.table for one in another schema.",
    )
    watermarks = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="For live tables that only grow: a rising column."
    )
    refresh_minutes = serializers.IntegerField(
        min_value=MIN_REFRESH_MINUTES, max_value=MAX_REFRESH_MINUTES, required=False, allow_null=True
    )


class NewDatabaseSourceSerializer(DatabaseSerializer, DatabaseChoicesSerializer):
    name = serializers.CharField(max_length=200)
    mode = serializers.ChoiceField(MODES)
    restricted = serializers.BooleanField(default=False)


class ConnectionSerializer(DatabaseChoicesSerializer):
    url = _url(required=False)
    password = serializers.CharField(write_only=True, required=False, trim_whitespace=False)
    address = serializers.CharField(read_only=True, help_text="The URL without its account and password.")
    schema = serializers.CharField(read_only=True)


class DatabaseColumnSerializer(serializers.Serializer):
    name = serializers.CharField()
    type = serializers.CharField()
    can_be_watermark = serializers.BooleanField()


class DatabaseTableSerializer(serializers.Serializer):
    id = serializers.CharField()
    comment = serializers.CharField()
    estimated_rows = serializers.IntegerField(allow_null=True)
    columns = DatabaseColumnSerializer(many=True)


class DatabaseCatalogSerializer(serializers.Serializer):
    schema = serializers.CharField()
    tables = DatabaseTableSerializer(many=True)
