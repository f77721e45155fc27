"""Conclusions that analysts have shared with their team."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.turns import ResultSerializer, ResultSummarySerializer, RowPageSerializer, result_body
from analytics.findings import sharing
from analytics.findings.access import read_finding, readable_findings
from analytics.findings.borrowing import borrow
from analytics.findings.models import Finding
from sessions_store.access import access_session


class FindingSerializer(serializers.ModelSerializer):
    name = serializers.CharField()
    text = serializers.CharField()
    author = serializers.CharField()
    question = serializers.CharField(source="evidence.result.question", allow_blank=True)
    result = ResultSummarySerializer(source="evidence.result")

    class Meta:
        model = Finding
        fields = ["id", "name", "text", "author", "source", "data_version", "created_at", "question", "result"]


class InSessionSerializer(serializers.Serializer):
    session = serializers.UUIDField()


class NewFindingSerializer(InSessionSerializer):
    result = serializers.CharField(help_text="Such as ctx_table_2.")
    name = serializers.CharField(help_text="What later questions call the result.")
    text = serializers.CharField(max_length=sharing.MAX_TEXT_CHARACTERS, help_text="The conclusion.")


class CopySerializer(serializers.Serializer):
    name = serializers.CharField(help_text="Its name in that session, such as ctx_table_3.")
    row_count = serializers.IntegerField()


class FindingViewSet(MemberViewSet):
    queryset: QuerySet[Finding] = Finding.objects.none()

    @extend_schema(responses=FindingSerializer(many=True))
    def list(self, request: Request) -> Response:
        """Those that your permissions let you see, the latest first."""
        return self.page_of(readable_findings(self.member), FindingSerializer)

    @extend_schema(request=NewFindingSerializer, responses={201: FindingSerializer})
    def create(self, request: Request) -> Response:
        given = self.validated(NewFindingSerializer)
        finding = sharing.share_finding(self.member, access_session(self.member, given.pop("session")), **given)
        return self.one(finding, FindingSerializer, status.HTTP_201_CREATED)

    @extend_schema(responses=FindingSerializer)
    def retrieve(self, request: Request, pk: str) -> Response:
        return self.one(read_finding(self.member, pk), FindingSerializer)

    @extend_schema(responses={204: None})
    def destroy(self, request: Request, pk: str) -> Response:
        sharing.remove_finding(self.member, read_finding(self.member, pk))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(parameters=[RowPageSerializer], responses=ResultSerializer)
    @action(detail=True)
    def result(self, request: Request, pk: str) -> Response:
        finding, url = read_finding(self.member, pk), request.build_absolute_uri(request.path)
        page = self.validated_query(RowPageSerializer)
        return Response(result_body(finding.evidence.result, finding.rows, url, **page))

    @extend_schema(request=InSessionSerializer, responses={201: CopySerializer})
    @action(["POST"], detail=True)
    def use(self, request: Request, pk: str) -> Response:
        """Copy its result into one of your sessions. A question that names it does the same."""
        session = access_session(self.member, self.validated(InSessionSerializer)["session"])
        turn = borrow(self.member, session, read_finding(self.member, pk))
        return self.one(turn.record.result, CopySerializer, status.HTTP_201_CREATED)
