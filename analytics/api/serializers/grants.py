from typing import Any

from rest_framework import serializers

from analytics.curation import grants
from portal.catalog.models import SourceGrant


class RowFilterSerializer(serializers.Serializer):
    table = serializers.CharField(max_length=200)
    sql = serializers.CharField(max_length=10_000)


class GrantSerializer(serializers.Serializer):
    id = serializers.UUIDField(read_only=True)
    member = serializers.UUIDField(source="member_id", allow_null=True, default=None)
    group = serializers.CharField(max_length=100, allow_blank=True, default="")
    # Required, so that a misspelt key cannot grant every row.
    row_filters = RowFilterSerializer(many=True, help_text="Empty for all rows.")
    open_tables = serializers.ListField(
        child=serializers.CharField(), read_only=True, help_text="The tables that its row filters do not reach."
    )
    warnings = serializers.ListField(child=serializers.CharField(), read_only=True)

    def to_representation(self, grant: SourceGrant) -> dict[str, Any]:
        return super().to_representation(vars(grant) | vars(grants.coverage(grant)))
