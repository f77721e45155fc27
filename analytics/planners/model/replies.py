"""Finds the SQL, or whatever else is asked for, in whatever form a model replies."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from analytics.llm.text import without_thinking
from analytics.planners.model.briefing import Base
from knowledge.dictionary import Condition

MAX_REPLY_CHARACTERS = 200_000
MAX_OBJECTS_TRIED = 50
MAX_TEXT_CHARACTERS = 1000
MAX_ANSWER_CHARACTERS = 4000
MAX_CHOICES = 4
_NEVER_SQL = ("clarify", "look", "step", "search", "title", "answer", "assumes", "analysis")
_SQL_ANSWER = re.compile(r"```|SELECT\b|WITH\s+\S+\s+AS\s*\(")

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
class ModelReply:
    sql: str = ""
    confidence: float | None = None
    base: Base = Base.UNSTATED
    drops: tuple[str, ...] = ()
    assumes: str = ""
    clarify: str = ""
    choices: tuple[str, ...] = ()
    search: str = ""
    look: str = ""
    step: str = ""
    analysis: dict[str, Any] = field(default_factory=dict)
    title: str = ""
    answer: str = ""
    lock: Condition | None = None
    lift: tuple[str, ...] = ()
    define: dict[str, str] = field(default_factory=dict)
    resume: bool = False

    @property
    def asks_for_something(self) -> bool:
        requests = (self.sql, self.clarify, self.search, self.look, self.step, self.analysis, self.answer)
        return any((*requests, self.lock, self.lift, self.define))


def read_reply(text: str) -> ModelReply:
    text = without_thinking(text)[:MAX_REPLY_CHARACTERS]
    if _STATEMENT.match(text) and "```" not in text:  # Bare SQL can hold JSON of its own.
        return ModelReply(_bare_sql(text))
    after_drafts = text.rpartition("```")[2]
    if final := next((each for each in _json_replies(after_drafts) if each.asks_for_something), None):
        return final
    if sql := _fenced_sql(text, outside_json=True):
        return replace(next(_json_replies(_FENCED.sub("", text)), ModelReply()), sql=sql)
    for reply in _json_replies(text):
        if reply.asks_for_something:
            return reply
    start = _STATEMENT_IN_PROSE.search(text)
    # An open fence, or an object that could not be read, means that the reply was cut.
    if start is None or text.count("```") % 2 or _OBJECT_START.search(text, 0, start.start()):
        return ModelReply()
    sql = text[start.start() :]
    return ModelReply(_bare_sql(sql.partition("`")[0] if text[: start.start()].endswith("`") else sql))


def _fenced_sql(text: str, *, outside_json: bool = False) -> str:
    if outside_json and text.startswith("{"):
        return ""
    blocks = [(found[1] or found[2] or "", found[3].strip()) for found in _FENCED.finditer(text)]
    queries = [body for language, body in blocks if language.lower() == "sql" or _STATEMENT.match(body)]
    return queries[-1] if queries else ""  # A model that shows drafts ends with its answer.


def _bare_sql(text: str) -> str:
    found = _UP_TO_PROSE.match(text)
    return found[0].strip() if found else ""


def _json_replies(text: str) -> Iterator[ModelReply]:
    decoder = json.JSONDecoder(strict=False)  # Models put real line breaks inside strings.
    for brace in list(_OBJECT_START.finditer(text))[:MAX_OBJECTS_TRIED]:
        try:
            fields = decoder.raw_decode(text, brace.start())[0]
        except (ValueError, RecursionError):
            if text[: brace.start()].rstrip().endswith(("```json", "```")) or brace.start() == 0:
                return  # The reply itself is broken, so an object inside it is only a part.
            continue
        yield _reply_of({key.lower(): value for key, value in fields.items()})


def _reply_of(fields: dict[str, Any]) -> ModelReply:
    look, step, answer = (_text(fields.get(key)) for key in ("look", "step", "answer"))
    look, step = (_fenced_sql(text) or text for text in (look, step))
    others = {key: value for key, value in fields.items() if key not in _NEVER_SQL}
    if _SQL_ANSWER.match(answer):  # A small model may put its query there.
        others["answer"], answer = answer, ""
    given = fields.get("analysis")
    analysis = given if isinstance(given, dict) and "kind" in given else {}  # Some models put their reasoning there.
    base, lock = _text(fields.get("base")).lower(), _fields(fields.get("lock"))
    return ModelReply(
        sql="" if _STATEMENT.match(step or look) else _sql_among(others),
        confidence=_confidence(fields.get("confidence")),
        base=next((each for each in Base if base.startswith(each)), Base.UNSTATED),
        drops=_texts(fields.get("drops")),
        assumes=" ".join(_texts(fields.get("assumes")))[:MAX_TEXT_CHARACTERS],
        clarify=_text(fields.get("clarify"))[:MAX_TEXT_CHARACTERS],
        choices=_texts(fields.get("choices"))[:MAX_CHOICES],
        search=" ".join(_texts(fields.get("search")))[:MAX_TEXT_CHARACTERS],
        look=look,
        step=step,
        analysis=analysis,
        title=_text(fields.get("title"))[:MAX_TEXT_CHARACTERS],
        answer=answer if len(answer) <= MAX_ANSWER_CHARACTERS else answer[:MAX_ANSWER_CHARACTERS].rpartition(". ")[0],
        lock=Condition(lock.get("table", ""), lock.get("sql", "")) if lock else None,
        lift=_texts(fields.get("lift")),
        define=_fields(fields.get("define")),
        resume=fields.get("resume") is True or bool(_sql_among(others) and (lock or fields.get("lift"))),
    )


def _text(value: Any) -> str:
    """JSON can spell characters that no database stores."""
    return value.replace("\0", "").encode(errors="replace").decode().strip() if isinstance(value, str) else ""


def _texts(value: Any) -> tuple[str, ...]:
    items = value if isinstance(value, list) else [value]
    texts = (str(item) if type(item) is int else _text(item)[:MAX_TEXT_CHARACTERS] for item in items)
    return tuple(dict.fromkeys(text for text in texts if text.lower() not in ("", "none", "n/a", "无")))


def _fields(value: Any) -> dict[str, str]:
    return {key: text for key, item in value.items() if (text := _text(item))} if isinstance(value, dict) else {}


def _sql_among(fields: dict[str, Any]) -> str:
    texts = {key: _text(_fenced_sql(value) or value) for key, value in fields.items() if isinstance(value, str)}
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
