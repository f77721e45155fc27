"""A source's cards and rules. Members read them through their policy; whoever manages the source changes them."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet
from analytics.api.serializers import knowledge as bodies
from analytics.curation import teaching
from analytics.curation.trial import try_question
from knowledge.dictionary import Dictionary
from knowledge.lesson import LinkEdit, RuleEdit, TableEdit, invalid, read_lesson
from knowledge.permissions import dictionary_for
from knowledge.versions import rule_history
from knowledge.yaml_file import MAX_BYTES
from portal.catalog.access import access_source, access_source_to_manage
from portal.catalog.models import DataSource

NAME = r"(?P<name>[^\x00]+)"
LEARNED = {200: bodies.LearnedSerializer, 202: bodies.LearnedSerializer}


class TeachingViewSet(MemberViewSet):
    queryset = DataSource.objects.none()  # Tells the schema what an id is.

    def managed(self, pk: str) -> DataSource:
        return access_source_to_manage(self.member, pk)

    def dictionary(self, pk: str) -> Dictionary:
        return dictionary_for(self.member, access_source(self.member, pk))

    def teach(self, source: DataSource, **lesson: Any) -> Response:
        return self.once_embedded(source, teaching.teach(self.member, source, read_lesson(lesson)))

    def once_embedded(self, source: DataSource, learned: teaching.Learned) -> Response:
        learned = teaching.once_embedded(source, learned)
        code = status.HTTP_200_OK if learned.embedded else status.HTTP_202_ACCEPTED
        return Response(bodies.LearnedSerializer(learned).data, code)


class KnowledgeViewSet(TeachingViewSet):
    @extend_schema(responses={(200, "application/yaml"): OpenApiTypes.OBJECT})
    @action(detail=True)
    def knowledge(self, request: Request, pk: str) -> HttpResponse:
        """All that the source has been taught, as a knowledge file."""
        return HttpResponse(teaching.export_file(self.managed(pk)), content_type="application/yaml; charset=utf-8")

    @extend_schema(request=bodies.KnowledgeFileSerializer, responses=LEARNED)
    @knowledge.mapping.post
    def import_knowledge(self, request: Request, pk: str) -> Response:
        """Merge a knowledge file by name. 202 means that it is saved and in use, but not yet embedded."""
        source = self.managed(pk)
        content = self.validated(bodies.KnowledgeFileSerializer)["file"].read(MAX_BYTES + 1)
        return self.once_embedded(source, teaching.import_file(self.member, source, content))

    @extend_schema(responses=bodies.KnowledgeVersionSerializer(many=True))
    @action(detail=True, url_path="knowledge/versions")
    def knowledge_versions(self, request: Request, pk: str) -> Response:
        versions = self.managed(pk).knowledge_versions.order_by("-number")
        return self.page_of(versions, bodies.KnowledgeVersionSerializer)

    @extend_schema(request=bodies.TrialQuestionSerializer, responses=bodies.TrialSerializer)
    @action(["POST"], detail=True)
    def recall(self, request: Request, pk: str) -> Response:
        """The terms, rules and tables that a new session would recall for a question."""
        source = access_source(self.member, pk)
        question = self.validated(bodies.TrialQuestionSerializer)["question"]
        return Response(
            bodies.TrialSerializer(try_question(source, dictionary_for(self.member, source), question)).data
        )


class CardViewSet(TeachingViewSet):
    @extend_schema(responses=bodies.CardSerializer(many=True), operation_id="sources_cards_list")
    @action(detail=True)
    def cards(self, request: Request, pk: str) -> Response:
        return self.page_of(self.dictionary(pk).tables, bodies.CardSerializer)

    @extend_schema(responses=bodies.CardSerializer)
    @action(detail=True, url_path=f"cards/{NAME}")
    def card(self, request: Request, pk: str, name: str) -> Response:
        return Response(bodies.CardSerializer(_found(self.dictionary(pk).table(name))).data)

    @extend_schema(request=TableEdit, responses=LEARNED)
    @card.mapping.patch
    def edit_card(self, request: Request, pk: str, name: str) -> Response:
        return self.teach(self.managed(pk), tables={name: _body(request)})

    @extend_schema(responses=bodies.RelationshipSerializer(many=True))
    @action(detail=True)
    def relationships(self, request: Request, pk: str) -> Response:
        return self.page_of(self.dictionary(pk).relationships, bodies.RelationshipSerializer)

    @extend_schema(request=LinkEdit, responses=LEARNED)
    @relationships.mapping.post
    def edit_relationship(self, request: Request, pk: str) -> Response:
        """Add or confirm a relationship; with `remove`, reject it."""
        return self.teach(self.managed(pk), relationships=[_body(request)])


class RuleViewSet(TeachingViewSet):
    @extend_schema(responses=bodies.RuleSerializer(many=True), operation_id="sources_rules_list")
    @action(detail=True)
    def rules(self, request: Request, pk: str) -> Response:
        return self.page_of(self.dictionary(pk).rules, bodies.RuleSerializer)

    @extend_schema(request=RuleEdit, responses=LEARNED)
    @rules.mapping.post
    def save_rule(self, request: Request, pk: str) -> Response:
        """Add a rule, or change the given keys of the one with this name."""
        return self.teach(self.managed(pk), rules=[_body(request)])

    @extend_schema(responses=bodies.RuleSerializer)
    @action(detail=True, url_path=f"rules/{NAME}")
    def rule(self, request: Request, pk: str, name: str) -> Response:
        return Response(bodies.RuleSerializer(_found(self.dictionary(pk).rule(name))).data)

    @extend_schema(responses={204: None})
    @rule.mapping.delete
    def remove_rule(self, request: Request, pk: str, name: str) -> Response:
        source = self.managed(pk)
        teaching.remove_rule(self.member, source, teaching.access_rule(source, name).name)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=bodies.RuleRevisionSerializer(many=True))
    @action(detail=True, url_path=f"rule-history/{NAME}")
    def history(self, request: Request, pk: str, name: str) -> Response:
        return self.page_of(rule_history(self.managed(pk), name), bodies.RuleRevisionSerializer)


def _body(request: Request) -> dict[str, Any]:
    if not isinstance(request.data, Mapping):
        raise invalid(_("Expected keys with values."))
    return dict(request.data.items())


def _found(item: object) -> object:
    if item is None:
        raise Http404
    return item
