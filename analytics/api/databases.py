from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.sources.databases import connections
from analytics.sources.databases.connections import MAX_REFRESH_MINUTES, MIN_REFRESH_MINUTES, MODES
from analytics.sources.databases.selection import selection_of
from analytics.sources.limits import MAX_TABLES
from portal.catalog.access import access_source
from portal.catalog.models import DataSource
from portal.tenancy.models import Role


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


class DatabaseViewSet(MemberViewSet):
    queryset = DataSource.objects.none()
    serializer_class = ConnectionSerializer
    read_role = write_role = Role.ADMIN

    @extend_schema(request=DatabaseSerializer, responses=DatabaseCatalogSerializer)
    @action(detail=False, methods=["post"])
    def inspect(self, request: Request) -> Response:
        """Test a database's URL, and list the tables that its account may read. Nothing is stored."""
        catalog = connections.inspect_database(self.member, **self.validated(DatabaseSerializer))
        return Response(DatabaseCatalogSerializer(catalog).data)

    @action(detail=True)
    def connection(self, request: Request, pk: str) -> Response:
        return self.show(access_source(self.member, pk))

    @connection.mapping.patch
    def change_connection(self, request: Request, pk: str) -> Response:
        """Change the credentials, tables, watermarks or schedule. A change of data starts a refresh."""
        source = access_source(self.member, pk)
        connections.change_connection(self.member, source, **self.validated(ConnectionSerializer))
        return self.show(source)

    def show(self, source: DataSource) -> Response:
        shown = {"address": str(connections.address_of(source)), "refresh_minutes": source.refresh_minutes}
        return Response(ConnectionSerializer(asdict(selection_of(source)) | shown).data)
