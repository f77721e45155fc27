"""The rolling summary, built by code. Turns age from `recent` into one line each, and lines into bare facts."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import takewhile

from knowledge.language.dates import read_periods
from knowledge.language.numbers import read_numbers
from knowledge.language.tokens import Token, clip, tokenize
from sessions_store.memory import Exchange, State, Summary

RECENT_TURNS = 10
MAX_LINES = 7
LINES_REDUCED_AT_ONCE = 5  # In batches, so that the facts last several turns.
LINE_CHARACTERS = 100
NOTE_CHARACTERS = 200
MAX_FACT_CHARACTERS = 360
NAME_CHARACTERS = 32
HAN_BESIDE_A_NUMBER = 3
ANY_DAY = datetime(2000, 1, 1)  # Only the words of a period are kept, so any day will do to count from.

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
    cut_facts = [] if question == exchange.question else [f for f in _facts_in(exchange.question) if f not in question]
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
        lowest = min(map(_importance, facts))
        least = [fact for fact in facts if _importance(fact) == lowest]
        facts.remove(least[len(least) // 2])
    return Summary(kept, tuple(facts), summary.turns_reduced + len(aged))


def _facts(exchange: Exchange) -> Iterator[str]:
    if exchange.note:
        yield _DECISION + clip(exchange.note, LINE_CHARACTERS)
    yield from _facts_in(exchange.question)


@lru_cache(maxsize=1024)
def _facts_in(question: str) -> Mapping[str, bool]:
    """Its dates, names and numbers, each with whether it is a date or a name."""
    tokens = tokenize(question)
    codes = (token for token in tokens if token.kind == "word" and any(map(str.isdigit, token.text)))
    quoted = (token for token in tokens if token.kind == "quoted" and len(token.text) <= NAME_CHARACTERS)
    spans = [(period.start, period.end) for period in read_periods(question, ANY_DAY)]
    spans += [(token.start, token.end) for token in (*codes, *quoted)]
    facts = {question[start:end]: True for start, end in spans}
    for number in read_numbers(question):
        if not any(start <= number.start < end for start, end in spans):
            # A number keeps the word on each side that says what it is.
            before = _words([token for token in reversed(tokens) if token.end <= number.start])
            after = _words([token for token in tokens if token.start >= number.end])
            start, end = before[-1].start if before else number.start, after[-1].end if after else number.end
            facts.setdefault(question[start:end], False)
    return facts


def _words(nearest_first: list[Token]) -> list[Token]:
    characters = list(takewhile(lambda token: token.kind == "han", nearest_first[:HAN_BESIDE_A_NUMBER]))
    return characters or [token for token in nearest_first[:1] if token.text.isalpha()]


def _importance(fact: str) -> int:
    return 2 if fact.startswith(_DECISION) else int(_facts_in(fact).get(fact, False))
