"""A source's cards and rules. Members read them through their policy; whoever manages the source changes them."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import MemberViewSet, texts
from analytics.curation import teaching
from analytics.curation.drafts import draft_for
from analytics.curation.trial import MAX_QUESTION_CHARACTERS, try_question
from knowledge.dictionary import Dictionary, Grain, Role, RuleKind, TimeForm, UnitKind
from knowledge.edits import LinkEdit, RuleEdit, TableEdit, invalid, read_edit
from knowledge.models import KnowledgeVersion, RuleRevision
from knowledge.permissions import dictionary_for
from knowledge.versions import rule_history
from knowledge.yaml_file import MAX_BYTES
from portal.catalog.access import access_source, access_source_to_manage
from portal.catalog.models import DataSource

NAME = r"(?P<name>[^\x00]+)"


class KnowledgeFileSerializer(serializers.Serializer):
    file = serializers.FileField(
        allow_empty_file=True, help_text="A knowledge file or an Apache Ossie model, in YAML or JSON."
    )


class LearnedSerializer(serializers.Serializer):
    version = serializers.IntegerField(help_text="The knowledge version that new sessions use.")
    cards = texts("The cards that changed.")
    rules = texts("The rules that changed.")
    warnings = texts()
    left_out = texts("What an Ossie model has, and could not be carried over.")
    embedded = serializers.BooleanField(help_text="If false, rules are matched by words until the embedder is back.")


class KnowledgeVersionSerializer(serializers.ModelSerializer):
    cards = texts()
    rules = texts()

    class Meta:
        model = KnowledgeVersion
        fields = ["number", "author", "cards", "rules", "created_at"]


class FactSerializer(serializers.Serializer):
    confirmed = serializers.BooleanField(help_text="If false, it is a guess made on import.")


class UnitSerializer(FactSerializer):
    kind = serializers.CharField(help_text=", ".join(UnitKind))
    symbol = serializers.CharField()
    scale = serializers.FloatField(help_text="A stored number times this is in the unit.")


class FlagSerializer(FactSerializer):
    words = texts()
    opposites = texts()
    yes = texts("The values that mean yes. With none, any value does, and a blank means no.")
    no = texts()


class DirectionSerializer(FactSerializer):
    column = serializers.CharField()
    inflow = texts()
    outflow = texts()


class ThingSerializer(FactSerializer):
    name = serializers.CharField()
    synonyms = texts()
    key = texts()
    name_column = serializers.CharField(allow_null=True)
    attributes = texts("The columns that have one value for each.")
    count = serializers.IntegerField(allow_null=True)
    is_row = serializers.BooleanField()


class TimeFieldSerializer(FactSerializer):
    name = serializers.CharField()
    columns = texts()
    form = serializers.CharField(help_text=", ".join(TimeForm))
    grain = serializers.CharField(help_text=", ".join(Grain))
    first = serializers.CharField(allow_null=True)
    last = serializers.CharField(allow_null=True)


class DurationSerializer(FactSerializer):
    name = serializers.CharField()
    synonyms = texts()
    start = serializers.CharField()
    end = serializers.CharField()
    unit = serializers.CharField()


class ColumnCardSerializer(serializers.Serializer):
    name = serializers.CharField()
    type = serializers.CharField()
    description = serializers.CharField()
    synonyms = texts()
    sql = serializers.CharField(help_text="What computes it. Empty for a stored column.")
    labels = serializers.DictField(child=texts())
    masked = serializers.BooleanField()
    unique = serializers.BooleanField()
    null_share = serializers.FloatField(allow_null=True)
    distinct_count = serializers.IntegerField(allow_null=True)
    minimum = serializers.CharField(allow_null=True)
    maximum = serializers.CharField(allow_null=True)
    values = texts()
    values_complete = serializers.BooleanField()
    role = serializers.CharField(allow_null=True, help_text=", ".join(Role))
    role_confirmed = serializers.BooleanField()
    unit = UnitSerializer(allow_null=True)
    flag = FlagSerializer(allow_null=True)
    direction = DirectionSerializer(allow_null=True)
    order = texts("Its values from first to last.")


class CardSerializer(serializers.Serializer):
    name = serializers.CharField()
    description = serializers.CharField()
    synonyms = texts()
    row_count = serializers.IntegerField(allow_null=True)
    primary_key = texts()
    time_column = serializers.CharField(allow_null=True)
    name_column = serializers.CharField(allow_null=True)
    checks = texts("Quality problems found on import.")
    things = ThingSerializer(many=True)
    times = TimeFieldSerializer(many=True, source="time_fields")
    durations = DurationSerializer(many=True)
    columns = ColumnCardSerializer(many=True)


class RelationshipSerializer(serializers.Serializer):
    table = serializers.CharField()
    column = serializers.CharField()
    parent_table = serializers.CharField()
    parent_column = serializers.CharField()
    confirmed = serializers.BooleanField()
    match_share = serializers.FloatField(allow_null=True, help_text="The share of all rows that find a parent.")
    parent_unique = serializers.BooleanField(help_text="If false, a join repeats rows.")

    def get_fields(self) -> dict[str, serializers.Field]:
        ends = {"from": "many", "to": "one"}
        help_text = "`table.column`, or `table.one+other` for a key of several columns."
        return {
            key: serializers.CharField(source=end, help_text=help_text) for key, end in ends.items()
        } | super().get_fields()


class ExportSerializer(serializers.Serializer):
    guesses = serializers.BooleanField(
        default=False, help_text="Add what was only guessed. Importing that confirms it."
    )
    ossie = serializers.ChoiceField(["yaml", "json"], required=False, help_text="Write an Apache Ossie model instead.")


class RecordedValueSerializer(serializers.Serializer):
    column = serializers.CharField()
    value = serializers.CharField()


class RuleSerializer(serializers.Serializer):
    name = serializers.CharField()
    kind = serializers.CharField(help_text=", ".join(RuleKind))
    text = serializers.CharField()
    synonyms = texts()
    table = serializers.CharField()
    sql = serializers.CharField()
    unit = serializers.CharField()
    protects = texts()
    stored_as = RecordedValueSerializer(allow_null=True)


class RuleRevisionSerializer(serializers.ModelSerializer):
    rule = RuleSerializer()

    class Meta:
        model = RuleRevision
        fields = ["since", "until", "author", "created_at", "rule"]


class DraftSerializer(serializers.Serializer):
    subject = serializers.CharField()
    kind = serializers.CharField()
    text = serializers.CharField()
    sql = serializers.CharField()
    edit = serializers.DictField(help_text="To approve the draft, import this as a knowledge file.")


class TrialQuestionSerializer(serializers.Serializer):
    question = serializers.CharField(max_length=MAX_QUESTION_CHARACTERS)


class TermSerializer(serializers.Serializer):
    phrase = serializers.CharField()
    table = serializers.CharField()
    column = serializers.CharField()
    value = serializers.CharField()
    rule = serializers.CharField()


class RuleConflictSerializer(serializers.Serializer):
    term = serializers.CharField()
    rules = RuleSerializer(many=True)


class TrialSerializer(serializers.Serializer):
    terms = TermSerializer(many=True, source="recall.terms")
    rules = RuleSerializer(many=True, source="recall.rules")
    tables = texts(source="recall.tables")
    conflicts = RuleConflictSerializer(many=True)
    embedded = serializers.BooleanField()


EXPORTED = {(200, "application/yaml"): OpenApiTypes.OBJECT, (200, "application/json"): OpenApiTypes.OBJECT}
LEARNED = {200: LearnedSerializer, 202: LearnedSerializer}


class TeachingViewSet(MemberViewSet):
    queryset = DataSource.objects.none()

    def managed(self, pk: str) -> DataSource:
        return access_source_to_manage(self.member, pk)

    def dictionary(self, pk: str) -> Dictionary:
        return dictionary_for(self.member, access_source(self.member, pk))

    def teach(self, source: DataSource, **change: Any) -> Response:
        return self.once_embedded(source, teaching.teach(self.member, source, read_edit(change)))

    def once_embedded(self, source: DataSource, learned: teaching.Learned) -> Response:
        learned = teaching.once_embedded(source, learned)
        code = status.HTTP_200_OK if learned.embedded else status.HTTP_202_ACCEPTED
        return Response(LearnedSerializer(learned).data, code)


class KnowledgeViewSet(TeachingViewSet):
    @extend_schema(parameters=[ExportSerializer], responses=EXPORTED)
    @action(detail=True)
    def knowledge(self, request: Request, pk: str) -> HttpResponse:
        """All that the source has been taught, as a knowledge file."""
        source, options = self.managed(pk), self.validated_query(ExportSerializer)
        with_guesses, ossie = options["guesses"], options.get("ossie")
        if ossie:
            content, _left_out = teaching.export_ossie(source, with_guesses=with_guesses, as_json=ossie == "json")
        else:
            content = teaching.export_file(source, with_guesses=with_guesses)
        return HttpResponse(content, content_type=f"application/{ossie or 'yaml'}; charset=utf-8")

    @extend_schema(request=KnowledgeFileSerializer, responses=LEARNED)
    @knowledge.mapping.post
    def import_knowledge(self, request: Request, pk: str) -> Response:
        """Merge a knowledge file by name. 202 means that it is saved and in use, but not yet embedded."""
        source = self.managed(pk)
        content = self.validated(KnowledgeFileSerializer)["file"].read(MAX_BYTES + 1)
        return self.once_embedded(source, teaching.import_file(self.member, source, content))

    @extend_schema(responses=KnowledgeVersionSerializer(many=True))
    @action(detail=True, url_path="knowledge/versions")
    def knowledge_versions(self, request: Request, pk: str) -> Response:
        versions = self.managed(pk).knowledge_versions.order_by("-number")
        return self.page_of(versions, KnowledgeVersionSerializer)

    @extend_schema(request=TrialQuestionSerializer, responses=TrialSerializer)
    @action(["POST"], detail=True)
    def recall(self, request: Request, pk: str) -> Response:
        """The terms, rules and tables that a new session would recall for a question."""
        source = access_source(self.member, pk)
        question = self.validated(TrialQuestionSerializer)["question"]
        return Response(TrialSerializer(try_question(source, dictionary_for(self.member, source), question)).data)


class CardViewSet(TeachingViewSet):
    @extend_schema(responses=CardSerializer(many=True), operation_id="sources_cards_list")
    @action(detail=True)
    def cards(self, request: Request, pk: str) -> Response:
        return self.page_of(self.dictionary(pk).tables, CardSerializer)

    @extend_schema(responses=CardSerializer)
    @action(detail=True, url_path=f"cards/{NAME}")
    def card(self, request: Request, pk: str, name: str) -> Response:
        return Response(CardSerializer(_found(self.dictionary(pk).table(name))).data)

    @extend_schema(request=TableEdit, responses=LEARNED)
    @card.mapping.patch
    def edit_card(self, request: Request, pk: str, name: str) -> Response:
        return self.teach(self.managed(pk), tables={name: _body(request)})

    @extend_schema(request=None, responses=DraftSerializer(many=True))
    @action(["POST"], detail=True, url_path=f"drafts/{NAME}")
    def drafts(self, request: Request, pk: str, name: str) -> Response:
        """The model's drafts of a table's descriptions, synonyms and metrics. Nothing is saved."""
        return self.page_of(draft_for(self.member, self.managed(pk), name), DraftSerializer)

    @extend_schema(responses=RelationshipSerializer(many=True))
    @action(detail=True)
    def relationships(self, request: Request, pk: str) -> Response:
        return self.page_of(self.dictionary(pk).relationships, RelationshipSerializer)

    @extend_schema(request=LinkEdit, responses=LEARNED)
    @relationships.mapping.post
    def edit_relationship(self, request: Request, pk: str) -> Response:
        """Add or confirm a relationship; with `remove`, reject it."""
        return self.teach(self.managed(pk), relationships=[_body(request)])


class RuleViewSet(TeachingViewSet):
    @extend_schema(responses=RuleSerializer(many=True), operation_id="sources_rules_list")
    @action(detail=True)
    def rules(self, request: Request, pk: str) -> Response:
        return self.page_of(self.dictionary(pk).rules, RuleSerializer)

    @extend_schema(request=RuleEdit, responses=LEARNED)
    @rules.mapping.post
    def save_rule(self, request: Request, pk: str) -> Response:
        """Add a rule, or change the given keys of the one with this name."""
        return self.teach(self.managed(pk), rules=[_body(request)])

    @extend_schema(responses=RuleSerializer)
    @action(detail=True, url_path=f"rules/{NAME}")
    def rule(self, request: Request, pk: str, name: str) -> Response:
        return Response(RuleSerializer(_found(self.dictionary(pk).rule(name))).data)

    @extend_schema(responses={204: None})
    @rule.mapping.delete
    def remove_rule(self, request: Request, pk: str, name: str) -> Response:
        source = self.managed(pk)
        teaching.remove_rule(self.member, source, teaching.access_rule(source, name).name)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=RuleRevisionSerializer(many=True))
    @action(detail=True, url_path=f"rule-history/{NAME}")
    def history(self, request: Request, pk: str, name: str) -> Response:
        return self.page_of(rule_history(self.managed(pk), name), RuleRevisionSerializer)


def _body(request: Request) -> dict[str, Any]:
    if not isinstance(request.data, Mapping):
        raise invalid(_("Expected keys with values."))
    return dict(request.data.items())


def _found(item: object) -> object:
    if item is None:
        raise Http404
    return item
