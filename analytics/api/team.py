"""The tenant of the caller's token: its settings, model, token use and audit log."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers.team import (
    AuditEventSerializer,
    AuditFilterSerializer,
    ModelTestSerializer,
    TeamModelSerializer,
    TeamSerializer,
    TokenUseSerializer,
)
from analytics.planners.model.trial import try_model
from portal.tenancy import endpoints, team
from portal.tenancy.models import Role


class TeamViewSet(MemberViewSet):
    serializer_class = TeamSerializer
    write_role = Role.ADMIN

    def retrieve(self, request: Request) -> Response:
        return Response(TeamSerializer(self.member.tenant).data)

    def partial_update(self, request: Request) -> Response:
        return Response(TeamSerializer(team.change_settings(self.member, **self.validated(TeamSerializer))).data)


class TeamModelViewSet(MemberViewSet):
    serializer_class = TeamModelSerializer
    read_role = write_role = Role.ADMIN

    def retrieve(self, request: Request) -> Response:
        """The tenant's own model; 404 while it uses the operator's, or none."""
        endpoint = endpoints.own_endpoint(self.member)
        if endpoint is None:
            raise Http404
        return Response(TeamModelSerializer(endpoint).data)

    def update(self, request: Request) -> Response:
        endpoint = endpoints.set_endpoint(self.member, **self.validated(TeamModelSerializer))
        return Response(TeamModelSerializer(endpoint).data)

    def destroy(self, request: Request) -> Response:
        endpoints.clear_endpoint(self.member)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=None, responses=ModelTestSerializer)
    def test(self, request: Request) -> Response:
        """Make one small call to the model in use; 400 with the reason if it fails."""
        return Response({"message": try_model(self.member)})


class TokenUseViewSet(MemberViewSet):
    serializer_class = TokenUseSerializer
    read_role = Role.ADMIN

    def list(self, request: Request) -> Response:
        return self.page_of(team.token_use(self.member), TokenUseSerializer)


class AuditViewSet(MemberViewSet):
    serializer_class = AuditEventSerializer
    read_role = Role.ADMIN

    @extend_schema(parameters=[AuditFilterSerializer])
    def list(self, request: Request) -> Response:
        """Newest first."""
        filters = self.validated_query(AuditFilterSerializer)
        return self.page_of(team.audit_log(self.member, **filters), AuditEventSerializer)
