from rest_framework import serializers

from analytics.actions.models import ActionType, Alert, Delivery
from analytics.actions.receiver import ADDRESS
from portal.catalog.models import DataSource
from sessions_store.drafts import Origin, Stage


class ActionTypeSerializer(serializers.ModelSerializer):
    schema = serializers.JSONField(help_text="A JSON Schema of the slots.")
    checks = serializers.JSONField(required=False, help_text="Admins only.")
    url = serializers.CharField(max_length=2000, help_text=f"The webhook, or `{ADDRESS}`. Admins only.")
    secret = serializers.CharField(read_only=True, help_text="Signs each call. Admins only.")
    source = serializers.PrimaryKeyRelatedField(  # type: ignore[assignment]
        queryset=DataSource.objects.all(), pk_field=serializers.UUIDField(), required=False, allow_null=True
    )

    class Meta:
        model = ActionType
        fields = ["id", "name", "schema", "checks", "url", "secret", "source", "enabled"]

    def to_representation(self, instance: ActionType) -> dict[str, object]:
        hidden = () if self.context["member"].is_admin else ("checks", "url", "secret")
        return {name: value for name, value in super().to_representation(instance).items() if name not in hidden}


class ChangesSerializer(serializers.Serializer):
    slots = serializers.DictField(required=False, help_text="Merged into the action's. Null clears a slot.")
    results = serializers.DictField(
        child=serializers.CharField(), required=False, help_text="A slot, to the result whose column fills it."
    )
    lock = serializers.ListField(child=serializers.CharField(), required=False, max_length=100)
    overrule = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Slots whose locked value or stated limit gives way."
    )


class NewActionSerializer(ChangesSerializer):
    type = serializers.CharField(max_length=64)


class ConfirmationSerializer(serializers.Serializer):
    slots = serializers.DictField(help_text="Exactly as the person saw them.")


class SlotDetailSerializer(serializers.Serializer):
    origin = serializers.ChoiceField(Origin.choices)
    locked = serializers.BooleanField()
    result = serializers.CharField()


class DeliverySerializer(serializers.ModelSerializer):
    status = serializers.IntegerField(source="reply.status", allow_null=True, help_text="Of the last reply.")

    class Meta:
        model = Delivery
        fields = ["state", "attempts", "next_attempt_at", "status"]


class ActionSerializer(serializers.Serializer):
    id = serializers.UUIDField(source="action.id")
    type = serializers.CharField(source="action.type.name")
    session = serializers.UUIDField(source="action.session_id", allow_null=True)
    stage = serializers.ChoiceField(Stage.choices, source="action.stage")
    slots = serializers.DictField(source="draft.values")
    details = serializers.DictField(source="draft.slots", child=SlotDetailSerializer())
    missing = serializers.ListField(source="draft.missing", child=serializers.CharField())
    problems = serializers.ListField(source="draft.problems", child=serializers.CharField())
    withheld = serializers.BooleanField(help_text="It quotes data that your access does not cover.")
    confirmer = serializers.CharField(source="action.confirmer", allow_null=True)
    committed_at = serializers.DateTimeField(source="action.committed_at", allow_null=True)
    delivery = DeliverySerializer(source="action.delivery", allow_null=True)
    reply = serializers.CharField(allow_null=True)


class LoggedEventSerializer(serializers.Serializer):
    at = serializers.DateTimeField()
    kind = serializers.CharField()
    text = serializers.CharField()


class AlertSerializer(serializers.ModelSerializer):
    member = serializers.CharField()
    message = serializers.CharField(source="get_reason_display")

    class Meta:
        model = Alert
        fields = ["id", "action", "member", "reason", "message", "created_at"]
