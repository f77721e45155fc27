from rest_framework import serializers


class KnowledgeFileSerializer(serializers.Serializer):
    file = serializers.FileField(allow_empty_file=True, help_text="The knowledge file, in YAML.")


class LearnedSerializer(serializers.Serializer):
    version = serializers.IntegerField(help_text="The knowledge version that new sessions use.")
    cards = serializers.ListField(child=serializers.CharField(), help_text="The cards that changed.")
    rules = serializers.ListField(child=serializers.CharField(), help_text="The rules that changed.")
    warnings = serializers.ListField(child=serializers.CharField())
    embedded = serializers.BooleanField(help_text="If false, rules are matched by words until the embedder is back.")
