from rest_framework import serializers

from analytics.api.serializers.turns import ResultSummarySerializer
from analytics.findings import sharing
from analytics.findings.models import Finding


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
