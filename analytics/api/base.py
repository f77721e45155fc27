"""What every endpoint shares."""

from typing import Any

from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role

UUID_PATTERN = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


class MemberViewSet(viewsets.GenericViewSet):
    lookup_value_regex = UUID_PATTERN
    read_role = Role.VIEWER
    write_role = Role.ANALYST

    @property
    def member(self) -> Membership:
        assert isinstance(self.request.auth, Membership)
        return self.request.auth

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        require_role(self.member, self.read_role if request.method in ("GET", "HEAD") else self.write_role)

    def validated(self, serializer: type[serializers.Serializer]) -> dict[str, Any]:
        # Unless it is partial, a PATCH sent as a form would set every flag that it leaves out to false.
        form = serializer(data=self.request.data, partial=self.request.method == "PATCH")
        form.is_valid(raise_exception=True)
        return form.validated_data

    def validated_query(self, serializer: type[serializers.Serializer]) -> dict[str, Any]:
        form = serializer(data=self.request.query_params)
        form.is_valid(raise_exception=True)
        return form.validated_data

    def one(self, item: Any, serializer: type[serializers.Serializer], status: int = 200) -> Response:
        return Response(serializer(item, context={"member": self.member}).data, status)

    def page_of(self, items: Any, serializer: type[serializers.Serializer]) -> Response:
        page = self.paginate_queryset(items)
        return self.get_paginated_response(serializer(page, many=True, context={"member": self.member}).data)
