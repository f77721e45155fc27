from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.knowledge_serializers import KnowledgeFileSerializer, LearnedSerializer
from analytics.curation import teaching
from knowledge.yaml_file import MAX_BYTES
from portal.catalog.access import access_source_to_manage
from portal.catalog.models import DataSource


class KnowledgeViewSet(MemberViewSet):
    queryset = DataSource.objects.none()

    @extend_schema(responses={(200, "application/yaml"): OpenApiTypes.STR})
    @action(detail=True)
    def knowledge(self, request: Request, pk: str) -> HttpResponse:
        """All that the source has been taught, as a knowledge file."""
        text = teaching.export_file(access_source_to_manage(self.member, pk))
        return HttpResponse(text, content_type="application/yaml; charset=utf-8")

    @extend_schema(request=KnowledgeFileSerializer, responses={200: LearnedSerializer, 202: LearnedSerializer})
    @knowledge.mapping.post
    def import_knowledge(self, request: Request, pk: str) -> Response:
        """Merge a knowledge file by name. 202 means that it is saved and in use, but not yet embedded."""
        source = access_source_to_manage(self.member, pk)
        content = self.validated(KnowledgeFileSerializer)["file"].read(MAX_BYTES + 1)
        learned = teaching.once_embedded(source, teaching.import_file(self.member, source, content))
        return Response(LearnedSerializer(learned).data, status.HTTP_200_OK if learned.embedded else 202)
