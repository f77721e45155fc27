from datetime import datetime
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from analytics.conversation.sessions import context_version, staleness
from portal.documents import to_plain
from sessions_store.checkpoints import head_state
from sessions_store.expiry import expires_at
from sessions_store.models import Budget, Checkpoint, DriftEvent, Planner, Session

MAX_VERSION = 2**31 - 1


class NewSessionSerializer(serializers.Serializer):
    source = serializers.UUIDField()  # type: ignore[assignment]
    planner = serializers.ChoiceField(Planner.choices, default=Planner.AUTO)
    budget = serializers.ChoiceField(Budget.choices, default=Budget.DEFAULT)
    as_of = serializers.DateTimeField(default=None, allow_null=True, help_text="Without a zone, the tenant's time.")


class SessionChangeSerializer(serializers.Serializer):
    title = serializers.CharField(max_length=200, required=False)
    planner = serializers.ChoiceField(Planner.choices, required=False)
    budget = serializers.ChoiceField(Budget.choices, required=False)


class ConditionSerializer(serializers.Serializer):
    table = serializers.CharField(max_length=300)
    sql = serializers.CharField(max_length=20_000)


class LockSerializer(serializers.Serializer):
    id = serializers.CharField()
    table = serializers.CharField(source="condition.table")
    sql = serializers.CharField(source="condition.sql")
    reading = serializers.CharField(allow_blank=True)


class SessionSummarySerializer(serializers.ModelSerializer):
    title = serializers.CharField(allow_blank=True)
    stale = serializers.SerializerMethodField()
    expires_at = serializers.SerializerMethodField()

    class Meta:
        model = Session
        fields = [
            *("id", "title", "source", "status", "version", "planner", "budget", "stale", "keep", "shared"),
            *("expires_at", "created_at", "last_active_at"),
        ]

    def get_stale(self, session: Session) -> bool:
        return bool(staleness(session))

    def get_expires_at(self, session: Session) -> datetime | None:
        return expires_at(session, self.context["member"].tenant)


class SessionSerializer(SessionSummarySerializer):
    locks = serializers.SerializerMethodField()
    context_version = serializers.SerializerMethodField()

    class Meta(SessionSummarySerializer.Meta):
        fields = [*SessionSummarySerializer.Meta.fields, "locks", "context_version"]

    @extend_schema_field(LockSerializer(many=True))
    def get_locks(self, session: Session) -> Any:
        return LockSerializer(head_state(session).memory.locks, many=True).data

    def get_context_version(self, session: Session) -> dict[str, Any]:
        return context_version(session)


class VersionSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=0, max_value=MAX_VERSION)


class ForkSerializer(serializers.Serializer):
    version = serializers.IntegerField(min_value=0, max_value=MAX_VERSION, default=None, allow_null=True)


class AsOfSerializer(serializers.Serializer):
    as_of = serializers.DateTimeField(default=None, allow_null=True)


class StepChangeSerializer(serializers.Serializer):
    question = serializers.CharField()
    rows_before = serializers.IntegerField()
    rows_after = serializers.IntegerField(allow_null=True)
    message = serializers.CharField()


class ReplaySerializer(serializers.Serializer):
    session = SessionSerializer()
    changes = StepChangeSerializer(many=True)


class CheckpointSerializer(serializers.ModelSerializer):
    label = serializers.CharField(allow_blank=True)  # type: ignore[assignment]

    class Meta:
        model = Checkpoint
        fields = ["version", "parent", "kind", "label", "created_at"]


class DriftEventSerializer(serializers.ModelSerializer):
    text = serializers.CharField()

    class Meta:
        model = DriftEvent
        fields = ["turn", "kind", "text", "created_at"]


class MemorySerializer(serializers.Serializer):
    locks = LockSerializer(many=True)
    unresolved_scope = serializers.CharField(allow_blank=True)
    carried = ConditionSerializer(many=True)
    focus = serializers.CharField(allow_null=True)
    rules = serializers.ListField(child=serializers.CharField())
    labels = serializers.DictField(child=serializers.CharField())
    charts = serializers.DictField(child=serializers.CharField())
    definitions = serializers.SerializerMethodField()
    pending = serializers.CharField(allow_null=True)

    def get_definitions(self, memory: dict[str, Any]) -> list[dict[str, Any]]:
        return [to_plain(rule) for rule in memory["definitions"]]


class KeepSerializer(serializers.Serializer):
    keep = serializers.BooleanField(default=True)


class ShareSerializer(serializers.Serializer):
    shared = serializers.BooleanField(default=True)


class HandOverSerializer(serializers.Serializer):
    to = serializers.CharField(help_text="The user name of an analyst or admin.")
