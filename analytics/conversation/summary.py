"""The rolling summary, built by code. Turns age from `recent` into one line each, and lines into bare facts."""

import re
from collections.abc import Iterator
from dataclasses import replace

from knowledge.language.tokens import clip
from sessions_store.memory import Exchange, State, Summary

RECENT_TURNS = 10
MAX_LINES = 7
LINES_REDUCED_AT_ONCE = 5  # In batches, so that the facts last several turns.
LINE_CHARACTERS = 100
NOTE_CHARACTERS = 200
MAX_FACT_CHARACTERS = 360

_DATE = r"\d{4}[-/.]\d{1,2}(?:[-/.]\d{1,2})?|\d{4}年(?:\d{1,2}月)?(?:\d{1,2}[日号])?|\d{1,2}月(?:\d{1,2}[日号])?"
_NAME = r"[A-Za-z]+[-_]?\d[\w-]*|\d+-[A-Za-z][\w-]*|(?<=[\"“「])[^\"”」]{1,30}(?=[\"”」])"
_NUMBER = r"\d+(?:[.,]\d+)*%?"
# A number keeps the word on each side that says what it is.
_UNIT = r" [a-z]+|小时|分钟|季度|万元|个?[\u4e00-\u9fff]"
_QUANTITY = rf"(?:[A-Za-z]+ |[\u4e00-\u9fff]{{1,4}})?{_NUMBER}(?:{_UNIT})?"
_DATE_OR_NAME = re.compile(f"{_DATE}|{_NAME}", re.ASCII)
_DECISION = "» "


def with_exchange(state: State, exchange: Exchange) -> State:
    recent = (*state.recent, replace(exchange, note=clip(exchange.note, NOTE_CHARACTERS)))
    summary = state.summary
    for aged in recent[:-RECENT_TURNS]:
        summary = _with_line(summary, aged)
    return replace(state, recent=recent[-RECENT_TURNS:], summary=summary)


def with_note(state: State, turn: int, note: str) -> State:
    return with_exchange(state, Exchange(turn, "", note=note))


def facts_text(summary: Summary) -> str:
    return "; ".join(fact.removeprefix(_DECISION) for fact in summary.facts)


def summary_text(summary: Summary) -> str:
    lines = [_line(exchange) for exchange in summary.lines]
    if summary.facts:
        lines.insert(0, f"First {summary.turns_reduced} turns: {facts_text(summary)}")
    return "\n".join(lines)


def _line(exchange: Exchange) -> str:
    question = clip(exchange.question, LINE_CHARACTERS)
    cut_facts = [fact for fact in _facts(replace(exchange, note="")) if fact not in question]
    parts = [
        f"Turn {exchange.turn}:",
        question,
        *cut_facts[:5],
        exchange.note,
        exchange.result and f"=> {exchange.result}",
    ]
    return " ".join(filter(None, parts))


def _with_line(summary: Summary, exchange: Exchange) -> Summary:
    lines = (*summary.lines, exchange)
    if len(lines) <= MAX_LINES:
        return replace(summary, lines=lines)
    aged, kept = lines[:LINES_REDUCED_AT_ONCE], lines[LINES_REDUCED_AT_ONCE:]
    facts = list(dict.fromkeys([*summary.facts, *(fact for each in aged for fact in _facts(each))]))
    while sum(len(fact) + 2 for fact in facts) > MAX_FACT_CHARACTERS:
        # Of the least important kind, the middle goes first: early turns set the terms, late ones are in play.
        least = [fact for fact in facts if _importance(fact) == min(map(_importance, facts))]
        facts.remove(least[len(least) // 2])
    return Summary(kept, tuple(facts), summary.turns_reduced + len(aged))


def _facts(exchange: Exchange) -> Iterator[str]:
    if exchange.note:
        yield _DECISION + clip(exchange.note, LINE_CHARACTERS)
    yield from _DATE_OR_NAME.findall(exchange.question)
    yield from re.findall(_QUANTITY, _DATE_OR_NAME.sub("|", exchange.question))


def _importance(fact: str) -> int:
    return 2 if fact.startswith(_DECISION) else 1 if _DATE_OR_NAME.fullmatch(fact) else 0
