from rest_framework import serializers

from portal.tenancy import team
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
        fields = ["id", "name", "member", "created_at"]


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
    has_key = serializers.BooleanField(read_only=True)

    class Meta:
        model = ModelEndpoint
        fields = ["model", "base_url", "api_key", "has_key"]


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
