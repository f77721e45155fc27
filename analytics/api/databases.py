from dataclasses import asdict

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers.databases import ConnectionSerializer, DatabaseCatalogSerializer, DatabaseSerializer
from analytics.ingest.databases import connections
from analytics.ingest.databases.selection import selection_of
from portal.catalog.access import access_source
from portal.catalog.models import DataSource
from portal.tenancy.models import Role


class DatabaseViewSet(MemberViewSet):
    queryset = DataSource.objects.none()  # Tells the schema what an id is.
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
