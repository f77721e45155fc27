"""Sessions, with their locks, memory and timeline."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers import sessions as bodies
from analytics.conversation import locks, reading, sessions
from analytics.conversation.branching import fork_session
from analytics.conversation.replay import continue_on_new_data
from analytics.conversation.workspace import open_workspace
from knowledge.dictionary import Condition
from portal.catalog.access import access_source
from sessions_store import timeline
from sessions_store.access import access_session, read_session, readable_sessions
from sessions_store.checkpoints import head_state
from sessions_store.expiry import with_expiry
from sessions_store.lease import request_cancel
from sessions_store.models import Session


class SessionViewSet(MemberViewSet):
    queryset: QuerySet[Session] = Session.objects.none()  # Tells the schema the type of the id.

    @extend_schema(responses=bodies.SessionSummarySerializer(many=True))
    def list(self, request: Request) -> Response:
        """Your sessions and those shared with your team, the latest first."""
        listed = with_expiry(readable_sessions(self.member), self.member.tenant)
        return self.page_of(listed.order_by("-last_active_at"), bodies.SessionSummarySerializer)

    @extend_schema(request=bodies.NewSessionSerializer, responses={201: bodies.SessionSerializer})
    def create(self, request: Request) -> Response:
        options = self.validated(bodies.NewSessionSerializer)
        source = access_source(self.member, options.pop("source"))
        return self._session(sessions.start_session(self.member, source, **options), status.HTTP_201_CREATED)

    @extend_schema(responses=bodies.SessionSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self._session(read_session(self.member, pk))

    @extend_schema(request=bodies.SessionChangeSerializer, responses=bodies.SessionSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        sessions.change_session(self.member, session, **self.validated(bodies.SessionChangeSerializer))
        return self._session(session)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        sessions.delete_session(self.member, access_session(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=bodies.ConditionSerializer, responses={201: bodies.LockSerializer})
    @action(["POST"], detail=True, url_path="locks")
    def add_lock(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        lock = locks.add_lock(self.member, session, Condition(**self.validated(bodies.ConditionSerializer)))
        return Response(bodies.LockSerializer(lock).data, status.HTTP_201_CREATED)

    @extend_schema(responses=bodies.LockSerializer(many=True))
    @add_lock.mapping.get
    def list_locks(self, request: Request, pk: str) -> Response:
        return self.page_of(head_state(read_session(self.member, pk)).memory.locks, bodies.LockSerializer)

    @extend_schema(responses={204: None})
    @action(["DELETE"], detail=True, url_path=r"locks/(?P<lock_id>[^/]+)")
    def lift_lock(self, request: Request, pk: str, lock_id: str) -> Response:
        locks.lift_lock(self.member, access_session(self.member, pk), lock_id)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=bodies.MemorySerializer)
    @action(detail=True)
    def memory(self, request: Request, pk: str) -> Response:
        workspace = open_workspace(self.member, access_session(self.member, pk))
        seen = vars(workspace.memory) | {"pending": reading.pending_message(workspace)}
        return Response(bodies.MemorySerializer(seen).data)

    @extend_schema(responses=bodies.CheckpointSerializer(many=True))
    @action(detail=True)
    def checkpoints(self, request: Request, pk: str) -> Response:
        checkpoints = access_session(self.member, pk).checkpoints.defer("state").order_by("version")
        return self.page_of(checkpoints, bodies.CheckpointSerializer)

    @extend_schema(responses=bodies.DriftEventSerializer(many=True))
    @action(detail=True, url_path="drift-log")
    def drift_log(self, request: Request, pk: str) -> Response:
        events = access_session(self.member, pk).drift_events.order_by("created_at")
        return self.page_of(events, bodies.DriftEventSerializer)

    @extend_schema(request=None, responses=bodies.SessionSerializer)
    @action(["POST"], detail=True)
    def undo(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        timeline.undo(session)
        return self._session(session)

    @extend_schema(request=bodies.VersionSerializer, responses=bodies.SessionSerializer)
    @action(["POST"], detail=True)
    def restore(self, request: Request, pk: str) -> Response:
        session = access_session(self.member, pk)
        timeline.restore(session, **self.validated(bodies.VersionSerializer))
        return self._session(session)

    @extend_schema(request=bodies.ForkSerializer, responses={201: bodies.SessionSerializer})
    @action(["POST"], detail=True)
    def fork(self, request: Request, pk: str) -> Response:
        fork = fork_session(self.member, read_session(self.member, pk), **self.validated(bodies.ForkSerializer))
        return self._session(fork, status.HTTP_201_CREATED)

    @extend_schema(request=bodies.AsOfSerializer, responses={201: bodies.ReplaySerializer})
    @action(["POST"], detail=True)
    def replay(self, request: Request, pk: str) -> Response:
        """Run this session's steps and locks again in a new session, on the newest data and rules."""
        session = access_session(self.member, pk)
        replay = continue_on_new_data(self.member, session, **self.validated(bodies.AsOfSerializer))
        return self.one(replay, bodies.ReplaySerializer, status.HTTP_201_CREATED)

    @extend_schema(request=None, responses={204: None})
    @action(["POST"], detail=True)
    def cancel(self, request: Request, pk: str) -> Response:
        """Stop the turn that is running, if any."""
        request_cancel(access_session(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    def _session(self, session: Session, code: int = status.HTTP_200_OK) -> Response:
        return self.one(session, bodies.SessionSerializer, code)
