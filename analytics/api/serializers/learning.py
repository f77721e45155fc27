from rest_framework import serializers


class NewFeedbackSerializer(serializers.Serializer):
    sql = serializers.CharField(default="", allow_blank=True, help_text="The right SQL, if the answer was wrong.")
    comment = serializers.CharField(default="", allow_blank=True)


class FeedbackSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    author = serializers.CharField()
    question = serializers.CharField()
    sql = serializers.CharField()
    corrected = serializers.BooleanField()
    comment = serializers.CharField()
    created_at = serializers.DateTimeField()


class ApprovalSerializer(serializers.Serializer):
    question = serializers.CharField(default="", allow_blank=True, help_text="A rewording of the question.")


class UnplacedWordSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    words = serializers.CharField()
    count = serializers.IntegerField()


class SynonymSerializer(serializers.Serializer):
    target = serializers.CharField(max_length=700, help_text="table, table.column, table.column=value or rule:name")
