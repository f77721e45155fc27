"""What every endpoint shares."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers, viewsets
from rest_framework.request import Request
from rest_framework.response import Response

from portal.errors import Forbidden
from portal.tenancy.members import require_role
from portal.tenancy.models import ApiToken, Membership, Role

UUID_PATTERN = "[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"


def texts(help_text: str | None = None, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text, **options)


class MemberViewSet(viewsets.GenericViewSet):
    # A subclass's `queryset` is never read. It only tells the schema the type of the id in its addresses.
    lookup_value_regex = UUID_PATTERN
    read_role = Role.VIEWER
    write_role = Role.ANALYST
    exploring: tuple[str, ...] = ()  # The writes that a read-only token may make, as they only ask about the data.

    @property
    def token(self) -> ApiToken:
        assert isinstance(self.request.auth, ApiToken)
        return self.request.auth

    @property
    def member(self) -> Membership:
        return self.token.member

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        reads = request.method in ("GET", "HEAD")
        require_role(self.member, self.read_role if reads else self.write_role)
        if self.token.read_only and not reads and self.action not in self.exploring:
            raise Forbidden(
                "read_only_token", _("This token is read-only: it can read and ask, and change nothing else.")
            )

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
