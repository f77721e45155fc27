"""Sessions, with their locks, memory and timeline."""

from datetime import datetime
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet, texts
from analytics.conversation import edits, history, locks, sessions
from analytics.conversation.replay import continue_on_new_data
from analytics.conversation.sessions import context_version, fork_session, staleness
from analytics.conversation.workspace import open_workspace
from knowledge.dictionary import Condition
from portal.catalog.access import access_source
from portal.documents import to_plain
from sessions_store import timeline
from sessions_store.access import access_session, read_session, readable_sessions
from sessions_store.archive import expires_at, with_expiry
from sessions_store.lease import request_cancel, steps_so_far
from sessions_store.models import Budget, Checkpoint, DriftEvent, Planner, Session

MAX_VERSION = 2**31 - 1


class NewSessionSerializer(serializers.Serializer):
    source = serializers.UUIDField()  # type: ignore[assignment]
    planner = serializers.ChoiceField(Planner.choices, required=False, help_text="By default, the team's.")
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
    steps_so_far = serializers.SerializerMethodField(help_text="Titles of the steps that a running turn has taken.")

    class Meta(SessionSummarySerializer.Meta):
        fields = [*SessionSummarySerializer.Meta.fields, "locks", "context_version", "steps_so_far"]

    @extend_schema_field(LockSerializer(many=True))
    def get_locks(self, session: Session) -> Any:
        return LockSerializer(history.visible_locks(self.context["member"], session), many=True).data

    def get_steps_so_far(self, session: Session) -> list[str]:
        return steps_so_far(session) if session.owner_id == self.context["member"].id else []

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
    rules = texts()
    labels = serializers.DictField(child=serializers.CharField())
    charts = serializers.DictField(child=serializers.CharField())
    definitions = serializers.SerializerMethodField()
    pending = serializers.CharField(allow_null=True)

    def get_definitions(self, memory: dict[str, Any]) -> list[dict[str, Any]]:
        return [to_plain(rule) for rule in memory["definitions"]]


class SessionViewSet(MemberViewSet):
    exploring = ("create", "add_lock", "lift_lock", "undo", "restore", "fork", "replay", "cancel")
    queryset: QuerySet[Session] = Session.objects.none()

    @extend_schema(responses=SessionSummarySerializer(many=True))
    def list(self, request: Request) -> Response:
        """Your sessions and those shared with your team, the latest first."""
        listed = with_expiry(readable_sessions(self.member), self.member.tenant)
        return self.page_of(listed.order_by("-last_active_at"), SessionSummarySerializer)

    @extend_schema(request=NewSessionSerializer, responses={201: SessionSerializer})
    def create(self, request: Request) -> Response:
        options = self.validated(NewSessionSerializer)
        source = access_source(self.member, options.pop("source"))
        return self._session(sessions.start_session(self.member, source, **options), status.HTTP_201_CREATED)

    @extend_schema(responses=SessionSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self._session(read_session(self.member, pk))

    @extend_schema(request=SessionChangeSerializer, responses=SessionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        sessions.change_session(self.member, session, **self.validated(SessionChangeSerializer))
        return self._session(session)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        sessions.delete_session(self.member, access_session(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=ConditionSerializer, responses={201: LockSerializer})
    @action(["POST"], detail=True, url_path="locks")
    def add_lock(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        lock = locks.add_lock(self.member, session, Condition(**self.validated(ConditionSerializer)))
        return Response(LockSerializer(lock).data, status.HTTP_201_CREATED)

    @extend_schema(responses=LockSerializer(many=True))
    @add_lock.mapping.get
    def list_locks(self, request: Request, pk: str) -> Response:
        return self.page_of(history.visible_locks(self.member, read_session(self.member, pk)), LockSerializer)

    @extend_schema(responses={204: None})
    @action(["DELETE"], detail=True, url_path=r"locks/(?P<lock_id>[^/]+)")
    def lift_lock(self, request: Request, pk: str, lock_id: str) -> Response:
        locks.lift_lock(self.member, access_session(self.member, pk), lock_id)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=ConditionSerializer, responses={204: None})
    @action(["POST"], detail=True, url_path="carried/remove")
    def remove_filter(self, request: Request, pk: str) -> Response:
        """Stop carrying a filter that the memory lists, and any other on its column."""
        session = access_session(self.member, pk)
        edits.remove_filter(self.member, session, Condition(**self.validated(ConditionSerializer)))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=MemorySerializer)
    @action(detail=True)
    def memory(self, request: Request, pk: str) -> Response:
        workspace = open_workspace(self.member, access_session(self.member, pk))
        seen = vars(workspace.memory) | {"pending": history.pending_message(workspace)}
        return Response(MemorySerializer(seen).data)

    @extend_schema(responses=CheckpointSerializer(many=True))
    @action(detail=True)
    def checkpoints(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        return self._log(session, session.checkpoints.defer("state").order_by("version"), CheckpointSerializer)

    @extend_schema(responses=DriftEventSerializer(many=True))
    @action(detail=True, url_path="drift-log")
    def drift_log(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        return self._log(session, session.drift_events.order_by("created_at"), DriftEventSerializer)

    @extend_schema(request=None, responses=SessionSerializer)
    @action(["POST"], detail=True)
    def undo(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        timeline.undo(session)
        return self._session(session)

    @extend_schema(request=VersionSerializer, responses=SessionSerializer)
    @action(["POST"], detail=True)
    def restore(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        timeline.restore(session, **self.validated(VersionSerializer))
        return self._session(session)

    @extend_schema(request=ForkSerializer, responses={201: SessionSerializer})
    @action(["POST"], detail=True)
    def fork(self, request: Request, pk: str) -> Response:
        fork = fork_session(self.member, read_session(self.member, pk), **self.validated(ForkSerializer))
        return self._session(fork, status.HTTP_201_CREATED)

    @extend_schema(request=AsOfSerializer, responses={201: ReplaySerializer})
    @action(["POST"], detail=True)
    def replay(self, request: Request, pk: str) -> Response:
        """Run this session's steps and locks again in a new session, on the newest data and rules."""
        session = access_session(self.member, pk)
        replay = continue_on_new_data(self.member, session, **self.validated(AsOfSerializer))
        return self.one(replay, ReplaySerializer, status.HTTP_201_CREATED)

    @extend_schema(request=None, responses={204: None})
    @action(["POST"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """Stop the turn that is running, if any."""
        request_cancel(access_session(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _log(self, session: Session, events: QuerySet[Any], serializer: type[serializers.Serializer]) -> Response:
        page = history.logged(open_workspace(self.member, session), self.paginate_queryset(events) or [])
        return self.get_paginated_response(serializer(page, many=True).data)

    def _session(self, session: Session, code: int = status.HTTP_200_OK) -> Response:
        return self.one(session, SessionSerializer, code)
