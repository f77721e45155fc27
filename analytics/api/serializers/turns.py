"""The bodies that turn and result endpoints take and give.

Turns and results are built as plain dicts, because rows are many; their serializers describe them in the schema.
"""

from typing import Any

import pyarrow as pa
from django.utils.translation import gettext as _
from rest_framework import serializers

from analytics.conversation.edits import CHART_KINDS
from analytics.engines.rows import json_rows
from portal.documents import to_plain
from sessions_store.messages import UserQuery
from sessions_store.models import Turn
from sessions_store.results import ResultInfo

FIRST_ROWS = 200
MAX_PAGE_ROWS = 10_000


class QuestionSerializer(serializers.Serializer):
    question = serializers.CharField(required=False)
    sql = serializers.CharField(required=False)

    def validate(self, attrs: dict[str, str]) -> dict[str, UserQuery]:
        if len(attrs) != 1:
            raise serializers.ValidationError(_("Give either question or sql."))
        return {"query": UserQuery(attrs.get("question") or attrs["sql"], is_sql="sql" in attrs)}


class RowPageSerializer(serializers.Serializer):
    offset = serializers.IntegerField(min_value=0, max_value=2**31, default=0)
    limit = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_ROWS, default=1000)


class ResultChangeSerializer(serializers.Serializer):
    label = serializers.CharField(required=False)  # type: ignore[assignment]
    chart = serializers.ChoiceField(CHART_KINDS, required=False)


class ResultColumnSerializer(serializers.Serializer):
    name = serializers.CharField()
    type = serializers.CharField()


class ResultSummarySerializer(serializers.Serializer):
    name = serializers.CharField()
    columns = ResultColumnSerializer(many=True)
    row_count = serializers.IntegerField()
    complete = serializers.BooleanField(help_text="False if only a preview is stored.")
    derives_from = serializers.ListField(source="lineage.results", child=serializers.CharField())


class ResultSerializer(ResultSummarySerializer):
    rows = serializers.ListField(child=serializers.ListField(child=serializers.JSONField(allow_null=True)))
    next = serializers.URLField(allow_null=True)


class NoticeSerializer(serializers.Serializer):
    code = serializers.CharField()
    message = serializers.CharField()


class UsageSerializer(serializers.Serializer):
    model_calls = serializers.IntegerField()
    prompt_tokens = serializers.IntegerField()
    completion_tokens = serializers.IntegerField()


class TurnSerializer(serializers.Serializer):
    number = serializers.IntegerField()
    status = serializers.ChoiceField(Turn.Status.choices)
    version = serializers.IntegerField()
    planner = serializers.CharField(allow_null=True)
    question = serializers.CharField(allow_null=True)
    message = serializers.CharField()
    sql = serializers.CharField(allow_null=True)
    result = ResultSerializer(allow_null=True)
    notices = NoticeSerializer(many=True)
    choices = serializers.ListField(child=serializers.CharField(), help_text="Texts to send as the next question.")
    used = serializers.DictField(child=serializers.ListField(child=serializers.CharField()))
    usage = UsageSerializer()
    messages = serializers.ListField(child=serializers.DictField())
    context_changes = serializers.ListField(child=serializers.CharField())


class PromptSerializer(serializers.Serializer):
    prompt = serializers.CharField(allow_blank=True)


def turn_body(turn: Turn, result: dict[str, Any] | None) -> dict[str, Any]:
    record = turn.record
    return {
        "number": turn.number,
        "status": turn.status,
        "version": turn.version,
        "planner": turn.planner or None,
        "question": None if record.query.is_sql else record.query.text,
        "message": record.message,
        "sql": record.sql and record.sql.sql,
        "result": result,
        "notices": [to_plain(notice) for notice in record.notices],
        "choices": record.choices,
        "used": to_plain(record.used),
        "usage": to_plain(record.usage),
        "messages": [to_plain(message) for message in record.messages],
        "context_changes": record.context_changes,
    }


def result_body(
    result: ResultInfo, rows: pa.Table, url: str | None = None, offset: int = 0, limit: int = FIRST_ROWS
) -> dict[str, Any]:
    has_more = url and offset + limit < rows.num_rows
    return {
        "name": result.name,
        "columns": [{"name": column.name, "type": column.type} for column in result.columns],
        "row_count": result.row_count,
        "complete": result.complete,
        "derives_from": result.lineage.results,
        "rows": json_rows(rows.slice(offset, limit)),
        "next": f"{url}?offset={offset + limit}&limit={limit}" if has_more else None,
    }
