"""A team's settings, model and audit log, and who can get in: members, invitations and API tokens."""

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.curation.teaching import change_team_settings
from analytics.llm.diagnosis import try_model
from portal.tenancy import endpoints, invitations, team, tokens
from portal.tenancy.models import ApiToken, AuditEvent, Invitation, Membership, ModelEndpoint, Role, Tenant, TokenUse


class TeamSerializer(serializers.ModelSerializer):
    class Meta:
        model = Tenant
        fields = ["id", "slug", *team.SETTINGS]
        read_only_fields = ["slug"]


class MemberSerializer(serializers.ModelSerializer):
    username = serializers.CharField(source="user.username", read_only=True)
    groups = serializers.ListField(child=serializers.RegexField("^[^,，]+$", max_length=100), max_length=100)

    class Meta:
        model = Membership
        fields = ["id", "username", "role", "groups", "created_at"]


class InvitationSerializer(serializers.ModelSerializer):
    role = serializers.ChoiceField(Role.choices)
    email = serializers.EmailField(max_length=254, allow_blank=True, default="")
    invited_by = serializers.CharField(read_only=True)

    class Meta:
        model = Invitation
        fields = ["id", "role", "email", "invited_by", "expires_at"]
        read_only_fields = ["expires_at"]


class NewInvitationSerializer(InvitationSerializer):
    link = serializers.CharField(help_text="Shown only here. It works once.")
    mailed = serializers.BooleanField()

    class Meta(InvitationSerializer.Meta):
        fields = [*InvitationSerializer.Meta.fields, "link", "mailed"]


class TokenSerializer(serializers.ModelSerializer):
    member = serializers.CharField(read_only=True)

    class Meta:
        model = ApiToken
        fields = ["id", "name", "member", "read_only", "expires_at", "last_used_at", "created_at"]


class NewTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown only here.")

    class Meta(TokenSerializer.Meta):
        fields = [*TokenSerializer.Meta.fields, "token"]


class TeamModelSerializer(serializers.ModelSerializer):
    api_key = serializers.CharField(
        write_only=True,
        required=False,
        allow_blank=True,
        max_length=4000,
        help_text="If left out, the stored key stays, unless the address changes.",
    )
    parameters = serializers.DictField(required=False, help_text="Added to each request. If left out, they stay.")
    has_key = serializers.BooleanField(read_only=True)

    class Meta:
        model = ModelEndpoint
        fields = ["model", "base_url", "api_key", "has_key", "parameters"]


class ModelTestSerializer(serializers.Serializer):
    message = serializers.CharField()


class TokenUseSerializer(serializers.ModelSerializer):
    class Meta:
        model = TokenUse
        fields = ["month", "model_calls", "prompt_tokens", "completion_tokens"]


class AuditEventSerializer(serializers.ModelSerializer):
    class Meta:
        model = AuditEvent
        fields = ["id", "created_at", "actor", "action", "object_type", "object_id", "details"]


class AuditFilterSerializer(serializers.Serializer):
    actor = serializers.CharField(required=False, help_text="A username.")
    action = serializers.CharField(required=False, help_text="An action, or its start, such as `member.`.")
    object_id = serializers.CharField(required=False)


class TeamViewSet(MemberViewSet):
    serializer_class = TeamSerializer
    write_role = Role.ADMIN

    def retrieve(self, request: Request) -> Response:
        return Response(TeamSerializer(self.member.tenant).data)

    def partial_update(self, request: Request) -> Response:
        return Response(TeamSerializer(change_team_settings(self.member, **self.validated(TeamSerializer))).data)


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
        """The new token expires no later than the one that asks for it."""
        wanted = self.validated(TokenSerializer)
        wanted["expires_at"] = min(filter(None, (wanted.get("expires_at"), self.token.expires_at)), default=None)
        row, token = tokens.create_token(self.member, **wanted)
        return Response({**TokenSerializer(row).data, "token": token}, status.HTTP_201_CREATED)

    def destroy(self, request: Request, pk: str) -> Response:
        tokens.revoke_token(self.member, pk)
        return Response(status=status.HTTP_204_NO_CONTENT)
