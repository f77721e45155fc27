"""Who can get in: members, invitations and API tokens."""

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers.team import (
    InvitationSerializer,
    MemberSerializer,
    NewInvitationSerializer,
    NewTokenSerializer,
    TokenSerializer,
)
from portal.tenancy import invitations, team, tokens
from portal.tenancy.models import ApiToken, Invitation, Membership, Role


class MembersViewSet(MemberViewSet):
    queryset = Membership.objects.none()
    serializer_class = MemberSerializer
    write_role = Role.ADMIN

    def list(self, request: Request) -> Response:
        return self.page_of(team.colleagues(self.member), MemberSerializer)

    @action(detail=False)
    def me(self, request: Request) -> Response:
        """The member whom the token names."""
        return Response(MemberSerializer(self.member).data)

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(MemberSerializer(team.access_colleague(self.member, pk)).data)

    def partial_update(self, request: Request, pk: str) -> Response:
        colleague = team.access_colleague(self.member, pk)
        team.change_member(self.member, colleague, **self.validated(MemberSerializer))
        return Response(MemberSerializer(colleague).data)

    def destroy(self, request: Request, pk: str) -> Response:
        team.remove_member(self.member, team.access_colleague(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)


class InvitationViewSet(MemberViewSet):
    queryset = Invitation.objects.none()
    serializer_class = InvitationSerializer
    read_role = write_role = Role.ADMIN

    def list(self, request: Request) -> Response:
        return self.page_of(invitations.open_invitations(self.member), InvitationSerializer)

    @extend_schema(responses={201: NewInvitationSerializer})
    def create(self, request: Request) -> Response:
        origin = request.build_absolute_uri("/")
        invitation, link, mailed = invitations.invite(
            self.member, **self.validated(InvitationSerializer), origin=origin
        )
        shown = {**InvitationSerializer(invitation).data, "link": link, "mailed": mailed}
        return Response(shown, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: str) -> Response:
        invitations.revoke_invitation(self.member, pk)
        return Response(status=status.HTTP_204_NO_CONTENT)


class TokenViewSet(MemberViewSet):
    queryset = ApiToken.objects.none()
    serializer_class = TokenSerializer
    write_role = Role.VIEWER

    def list(self, request: Request) -> Response:
        """A member's own tokens; for an admin, everyone's."""
        return self.page_of(tokens.visible_tokens(self.member), TokenSerializer)

    @extend_schema(responses={201: NewTokenSerializer})
    def create(self, request: Request) -> Response:
        row, token = tokens.create_token(self.member, **self.validated(TokenSerializer))
        return Response({**TokenSerializer(row).data, "token": token}, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: str) -> Response:
        tokens.revoke_token(self.member, pk)
        return Response(status=status.HTTP_204_NO_CONTENT)
