from rest_framework import serializers

from analytics.curation.trial import MAX_QUESTION_CHARACTERS
from knowledge.dictionary import RuleKind
from knowledge.models import KnowledgeVersion, RuleRevision


def _texts(help_text: str | None = None) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text)


class KnowledgeFileSerializer(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True, help_text="The knowledge file, in YAML.")


class LearnedSerializer(serializers.Serializer):
    version = serializers.IntegerField(help_text="The knowledge version that new sessions use.")
    cards = _texts("The cards that changed.")
    rules = _texts("The rules that changed.")
    warnings = _texts()
    embedded = serializers.BooleanField(help_text="If false, rules are matched by words until the embedder is back.")


class KnowledgeVersionSerializer(serializers.ModelSerializer):
    cards = _texts()
    rules = _texts()

    class Meta:
        model = KnowledgeVersion
        fields = ["number", "author", "cards", "rules", "created_at"]


class ColumnCardSerializer(serializers.Serializer):
    name = serializers.CharField()
    type = serializers.CharField()
    description = serializers.CharField()
    synonyms = _texts()
    labels = serializers.DictField(child=_texts())
    masked = serializers.BooleanField()
    unique = serializers.BooleanField()
    null_share = serializers.FloatField(allow_null=True)
    distinct_count = serializers.IntegerField(allow_null=True)
    minimum = serializers.CharField(allow_null=True)
    maximum = serializers.CharField(allow_null=True)
    values = _texts()
    values_complete = serializers.BooleanField()


class CardSerializer(serializers.Serializer):
    name = serializers.CharField()
    description = serializers.CharField()
    synonyms = _texts()
    row_count = serializers.IntegerField(allow_null=True)
    primary_key = _texts()
    time_column = serializers.CharField(allow_null=True)
    name_column = serializers.CharField(allow_null=True)
    checks = _texts("Quality problems found on import.")
    columns = ColumnCardSerializer(many=True)


class RelationshipSerializer(serializers.Serializer):
    table = serializers.CharField()
    column = serializers.CharField()
    parent_table = serializers.CharField()
    parent_column = serializers.CharField()
    confirmed = serializers.BooleanField()


class RecordedValueSerializer(serializers.Serializer):
    column = serializers.CharField()
    value = serializers.CharField()


class RuleSerializer(serializers.Serializer):
    name = serializers.CharField()
    kind = serializers.CharField(help_text=", ".join(RuleKind))
    text = serializers.CharField()
    synonyms = _texts()
    table = serializers.CharField()
    sql = serializers.CharField()
    unit = serializers.CharField()
    protects = _texts()
    stored_as = RecordedValueSerializer(allow_null=True)


class RuleRevisionSerializer(serializers.ModelSerializer):
    rule = RuleSerializer()

    class Meta:
        model = RuleRevision
        fields = ["since", "until", "author", "created_at", "rule"]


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
    tables = serializers.ListField(child=serializers.CharField(), source="recall.tables")
    conflicts = RuleConflictSerializer(many=True)
    embedded = serializers.BooleanField()
