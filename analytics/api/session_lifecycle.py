"""What becomes of a session: ending, keeping, sharing, handing over, distilling and saving it."""

from django.db.models import QuerySet
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet, texts
from analytics.api.reports import TemplateSerializer
from analytics.api.sessions import SessionSerializer
from analytics.evaluation.saving import MEDIA_TYPE, download_chain
from analytics.findings import sharing
from analytics.reports.library import make_template
from sessions_store import archive
from sessions_store.access import access_session
from sessions_store.models import Session


class KeepSerializer(serializers.Serializer):
    keep = serializers.BooleanField(default=True)


class ShareSerializer(serializers.Serializer):
    shared = serializers.BooleanField(default=True)


class HandOverSerializer(serializers.Serializer):
    to = serializers.CharField(help_text="The user name of an analyst or admin.")


class NewTemplateSerializer(serializers.Serializer):
    title = serializers.CharField(max_length=200, default="")
    results = texts(default=list, help_text="The conclusions. Empty: every answer.")


class SessionLifecycleViewSet(MemberViewSet):
    queryset: QuerySet[Session] = Session.objects.none()

    @extend_schema(request=None, responses=SessionSerializer)
    @action(["POST"], detail=True)
    def end(self, request: Request, pk: str) -> Response:
        """Archive it now. A turn resumes it."""
        session = access_session(self.member, pk)
        archive.end_session(self.member, session)
        return self.one(session, SessionSerializer)

    @extend_schema(request=KeepSerializer, responses=SessionSerializer)
    @action(["POST"], detail=True)
    def keep(self, request: Request, pk: str) -> Response:
        """Exempt it from expiry, or no longer."""
        session = access_session(self.member, pk)
        archive.set_keep(self.member, session, **self.validated(KeepSerializer))
        return self.one(session, SessionSerializer)

    @extend_schema(request=ShareSerializer, responses=SessionSerializer)
    @action(["POST"], detail=True)
    def share(self, request: Request, pk: str) -> Response:
        """Let your team read and fork it, or no longer."""
        session = access_session(self.member, pk)
        sharing.share_session(self.member, session, **self.validated(ShareSerializer))
        return self.one(session, SessionSerializer)

    @extend_schema(request=HandOverSerializer, responses={204: None})
    @action(["POST"], detail=True, url_path="hand-over")
    def hand_over(self, request: Request, pk: str) -> Response:
        session = sharing.session_to_hand_over(self.member, pk)
        sharing.hand_over(self.member, session, **self.validated(HandOverSerializer))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=NewTemplateSerializer, responses={201: TemplateSerializer})
    @action(["POST"], detail=True)
    def template(self, request: Request, pk: str) -> Response:
        """Distil it into a summary template now."""
        template = make_template(self.member, access_session(self.member, pk), **self.validated(NewTemplateSerializer))
        return self.one(template, TemplateSerializer, status.HTTP_201_CREATED)

    @extend_schema(responses={(200, MEDIA_TYPE): OpenApiTypes.BINARY})
    @action(detail=True)
    def chain(self, request: Request, pk: str) -> HttpResponse:
        """Its questions and answers as one line for `portal eval`."""
        return download_chain(self.member, access_session(self.member, pk))
