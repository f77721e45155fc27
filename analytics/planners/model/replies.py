"""Finds the SQL, or the question back, in whatever form a model replies."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from analytics.llm.text import without_thinking

MAX_REPLY_CHARACTERS = 200_000
MAX_OBJECTS_TRIED = 50

_OBJECT_START = re.compile(r'\{\s*"')
_FENCED = re.compile(r"```(?:([\w-]*)[ \t]*\r?\n|(sql)[ \t])?(.*?)```", re.DOTALL | re.IGNORECASE)
_COMMENTS = r"(?:\s*+(?:--[^\n]*+\n|/\*.*?\*/))*+[\s(]*+"
_WITH = r"WITH\s+(?:RECURSIVE\s+)?\S+?\s*(?:\([^()]*\)\s*)?\s+AS\s*(?:NOT\s+)?(?:MATERIALIZED\s*)?\("
# Writing statements count as SQL too, so that the guard refuses them by name.
_WRITES = r"(?:DELETE\s+FROM|INSERT\s+INTO|UPDATE\s+\S+\s+SET|(?:DROP|CREATE|ALTER)\s+(?:TABLE|VIEW)|COPY\s+\S+\s+TO)"
_STATEMENT = re.compile(rf"{_COMMENTS}(?:SELECT\b|{_WITH}|{_WRITES}\b|(?-i:FROM|PIVOT)\b)", re.DOTALL | re.IGNORECASE)
_STATEMENT_IN_PROSE = re.compile(rf"(?:^|(?<=[:：`]))[ \t]*(?i:SELECT\b|{_WITH})|\b(?:SELECT\b|{_WITH})", re.MULTILINE)
_CLAUSE = r"SELECT|FROM|WHERE|GROUP|HAVING|ORDER|LIMIT|UNION|INTERSECT|EXCEPT|QUALIFY|JOIN|LEFT|INNER|AND|OR"
# Quoted text and comments are stepped over. A blank line ends the SQL unless more of it follows.
_UP_TO_PROSE = re.compile(
    rf"""(?:'[^']*'|"[^"]*"|--[^\n]*|;(?=\s*(?:SELECT\b|{_WRITES}))|[^;\n]
        |\n(?![ \t]*\r?\n)|\n(?=\s*(?:(?:{_CLAUSE})\b|[(),]|--|\w+\s+AS\s*\()|\s*\n[ \t]+\S))*+""",
    re.IGNORECASE | re.VERBOSE,
)


@dataclass(frozen=True)
class Reply:
    sql: str = ""
    confidence: float | None = None
    clarify: str = ""


def read_reply(text: str) -> Reply:
    text = without_thinking(text)[:MAX_REPLY_CHARACTERS]
    if _STATEMENT.match(text) and "```" not in text:  # Bare SQL can hold JSON of its own.
        return Reply(_bare_sql(text))
    after_drafts = text.rpartition("```")[2]
    if final := next((each for each in _json_replies(after_drafts) if each.sql or each.clarify), None):
        return final
    if sql := _fenced_sql(text, outside_json=True):
        return Reply(sql, next((r.confidence for r in _json_replies(_FENCED.sub("", text))), None))
    for reply in _json_replies(text):
        if reply.sql or reply.clarify:
            return reply
    start = _STATEMENT_IN_PROSE.search(text)
    # An open fence, or an object that could not be read, means that the reply was cut.
    if start is None or text.count("```") % 2 or _OBJECT_START.search(text, 0, start.start()):
        return Reply()
    sql = text[start.start() :]
    return Reply(_bare_sql(sql.partition("`")[0] if text[: start.start()].endswith("`") else sql))


def _fenced_sql(text: str, *, outside_json: bool = False) -> str:
    if outside_json and text.startswith("{"):
        return ""
    blocks = [(found[1] or found[2] or "", found[3].strip()) for found in _FENCED.finditer(text)]
    queries = [body for language, body in blocks if language.lower() == "sql" or _STATEMENT.match(body)]
    return queries[-1] if queries else ""  # A model that shows drafts ends with its answer.


def _bare_sql(text: str) -> str:
    found = _UP_TO_PROSE.match(text)
    return found[0].strip() if found else ""


def _json_replies(text: str) -> Iterator[Reply]:
    decoder = json.JSONDecoder(strict=False)  # Models put real line breaks inside strings.
    for brace in list(_OBJECT_START.finditer(text))[:MAX_OBJECTS_TRIED]:
        try:
            fields = decoder.raw_decode(text, brace.start())[0]
        except (ValueError, RecursionError):
            continue
        fields = {key.lower(): value for key, value in fields.items()}
        clarify = fields.pop("clarify", None)
        clarify = clarify.strip() if isinstance(clarify, str) else ""
        yield Reply(_sql_among(fields), _confidence(fields.get("confidence")), clarify)


def _sql_among(fields: dict[str, Any]) -> str:
    texts = {key: (_fenced_sql(value) or value).strip() for key, value in fields.items() if isinstance(value, str)}
    named = [text for key, text in texts.items() if key == "sql" and text]
    # "Select the slow devices" under "explanation" must lose to the query under a likelier key.
    likely_first = sorted(texts, key=lambda key: not re.search("sql|query|statement|code", key))
    return next(iter(named + [texts[key] for key in likely_first if _STATEMENT.match(texts[key])]), "")


def _confidence(value: Any) -> float | None:
    text = str(value).strip().lower()
    try:
        number = float(text.removesuffix("%"))
    except ValueError:
        return 0.0 if text == "low" else None
    return number / 100 if number > 1 or text.endswith("%") else number
