"""Access to a source by member or group."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import UUID_PATTERN, texts
from analytics.api.knowledge import TeachingViewSet
from analytics.curation import grants
from portal.catalog.models import SourceGrant
from portal.tenancy.team import access_colleague


class RowFilterSerializer(serializers.Serializer):
    table = serializers.CharField(max_length=200)
    sql = serializers.CharField(max_length=10_000)


class GrantSerializer(serializers.Serializer):
    id = serializers.UUIDField(read_only=True)
    member = serializers.UUIDField(source="member_id", allow_null=True, default=None)
    group = serializers.CharField(max_length=100, allow_blank=True, default="")
    # Required, so that a misspelt key cannot grant every row.
    row_filters = RowFilterSerializer(many=True, help_text="Empty for all rows.")
    open_tables = texts(read_only=True, help_text="The tables that its row filters do not reach.")
    warnings = texts(read_only=True)

    def to_representation(self, grant: SourceGrant) -> dict[str, Any]:
        return super().to_representation(vars(grant) | vars(grants.coverage(grant)))


class GrantViewSet(TeachingViewSet):
    @extend_schema(responses=GrantSerializer(many=True))
    @action(detail=True, url_path="grants")
    def list_grants(self, request: Request, pk: str) -> Response:
        return self.page_of(grants.grants_on(self.managed(pk)), GrantSerializer)

    @extend_schema(request=GrantSerializer, responses={201: GrantSerializer})
    @list_grants.mapping.post
    def save_grant(self, request: Request, pk: str) -> Response:
        """Give a member or a group access, in place of any grant that they have."""
        source, given = self.managed(pk), self.validated(GrantSerializer)
        member = given["member_id"] and access_colleague(self.member, given["member_id"])
        grant = grants.save_grant(self.member, source, member, given["group"], given["row_filters"])
        return Response(GrantSerializer(grant).data, status.HTTP_201_CREATED)

    @extend_schema(responses={204: None})
    @action(["DELETE"], detail=True, url_path=f"grants/(?P<grant>{UUID_PATTERN})")
    def delete_grant(self, request: Request, pk: str, grant: str) -> Response:
        grants.delete_grant(self.member, grants.access_grant(self.managed(pk), grant))
        return Response(status=status.HTTP_204_NO_CONTENT)
