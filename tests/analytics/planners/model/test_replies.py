import json

import pytest

from analytics.planners.model.replies import ModelReply, read_reply

SQL = "WITH late AS (SELECT * FROM trips WHERE note = 'a; b')\nSELECT COUNT(*) FROM late"


@pytest.mark.parametrize(
    "text",
    [
        SQL,
        f"{SQL};",
        f"```sql\n{SQL}\n```",
        f"```\n{SQL}\n```",
        f"```duckdb\r\n{SQL}\r\n```",
        f"First a draft:\n```sql\nSELECT 1\n```\nBetter:\n```sql\n{SQL}\n```\nHope that helps.",
        f"Here is the query:\n\n{SQL};\n\nIt counts the late trips.",
        f"{SQL}\n\nThis counts them, with no duplicates.",
        f"查询如下：{SQL}",
        f"<think>SELECT 2 would not do</think>{SQL}",
        f"Perhaps ```sql\nSELECT 2\n```</think>\n{SQL}",
        "<thought>```sql\nSELECT 2\n```</thought>" + json.dumps({"sql": SQL}),
        "<|channel>thought SELECT 2 <channel|>" + SQL,
        "A draft: ```sql\nSELECT 2\n```\nMy answer: " + json.dumps({"sql": SQL}),
        json.dumps({"sql": SQL}),
        json.dumps({"SQL": f"```sql\n{SQL}\n```", "clarify": None}),
        json.dumps({"explanation": "Select the late ones.", "query": SQL}),
        json.dumps({"result": {"sql": SQL}}),
        f'Sure {{no}}! ```json\n{{"sql": "{SQL}"}}\n``` Done.',
    ],
)
def test_the_sql_is_found(text):
    assert read_reply(text) == ModelReply(SQL)


def test_a_blank_line_inside_bare_sql_does_not_cut_it():
    text = "WITH a AS (SELECT 1 AS n),\n\nb AS (SELECT 2 AS n)\n\nSELECT * FROM a\n\nWHERE n > 0"
    assert read_reply(text).sql == text


def test_json_inside_sql_is_not_the_reply():
    text = """SELECT '{"sql": "SELECT 2"}' AS doc"""
    assert read_reply(text).sql == text


@pytest.mark.parametrize(
    "text",
    [
        '{"sql": "SELECT a FROM t WHERE b = 1',
        "",
        "I cannot help with that.",
        f"<think>{SQL}</think>",
        f"<think>{SQL}",
        "```sql\nSELECT a FROM t WHERE",
    ],
)
def test_no_sql_is_invented(text):
    assert read_reply(text) == ModelReply()


@pytest.mark.parametrize(("given", "read"), [(0.3, 0.3), ("0.9", 0.9), ("40%", 0.4), (85, 0.85), ("high", None)])
def test_confidence(given, read):
    assert read_reply(json.dumps({"sql": "SELECT 1", "confidence": given})).confidence == read


def test_a_question_back():
    assert read_reply('{"clarify": "Which year?"}') == ModelReply(clarify="Which year?")
