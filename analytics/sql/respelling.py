"""DuckDB idioms that sqlglot would misread, spelled in an equal way that it reads correctly."""

import re
from collections import defaultdict

from sqlglot import Dialect
from sqlglot.tokens import Token, TokenType

CONSTRUCTORS = {"array", "list"}
BEFORE_ARGUMENT = {TokenType.L_PAREN, TokenType.L_BRACKET, TokenType.COMMA}
JSON_ARROWS = {TokenType.ARROW, TokenType.DARROW}
KEY_LIKE_A_PATH = re.compile(r"[^$/].*[.\[].*")
SPAN = re.compile(r"\s*-?[\d.]+\s*([a-z]+)\s*", re.IGNORECASE)
UNIT = re.compile(r"(year|quarter|month|week|day|hour|minute|(milli|micro)?second)s?", re.IGNORECASE)


def respelled(tokens: list[Token], dialect: Dialect) -> list[Token]:
    openings = _openings(tokens)
    closings = {start: end for end, start in openings.items()}
    before: dict[int, list[Token]] = defaultdict(list)
    after: dict[int, list[Token]] = defaultdict(list)
    dropped = set()

    def wrap(first: int, last: int, opening: str = "(", closing: str = ")") -> None:
        before[first] += dialect.tokenize(opening)
        after[last] += dialect.tokenize(closing)

    for at, token in enumerate(tokens[1:], 1):
        kind, previous = token.token_type, tokens[at - 1]
        if kind == TokenType.L_BRACKET and (start := _subscripted_constructor(tokens, at, openings)) is not None:
            wrap(start, at - 1)  # list(x)[1] would be read as the list [1].
        elif kind == TokenType.STAR and previous.token_type in BEFORE_ARGUMENT and at + 2 in closings:
            if tokens[at + 1].text.lower() == "columns":
                dropped.add(at)
                wrap(at + 1, closings[at + 2], "unpack(")  # The star of *COLUMNS(…) would be lost.
        elif kind == TokenType.STRING and previous.token_type in JSON_ARROWS and KEY_LIKE_A_PATH.fullmatch(token.text):
            wrap(at, at)
        elif kind == TokenType.STRING and previous.token_type == TokenType.INTERVAL and _is_abbreviated(token.text):
            dropped.add(at - 1)
            wrap(at, at, "CAST(", "AS INTERVAL)")  # Outside the quotes, the hrs of '2 hrs' would be an alias.
    return [
        each
        for at, token in enumerate(tokens)
        if at not in dropped
        for each in (*before.get(at, ()), token, *after.get(at, ()))
    ]


def _openings(tokens: list[Token]) -> dict[int, int]:
    """Where each round bracket opens, by where it closes."""
    unclosed, openings = [], {}
    for at, token in enumerate(tokens):
        if token.token_type == TokenType.L_PAREN:
            unclosed.append(at)
        elif token.token_type == TokenType.R_PAREN and unclosed:
            openings[at] = unclosed.pop()
    return openings


def _subscripted_constructor(tokens: list[Token], bracket: int, openings: dict[int, int]) -> int | None:
    """Where the call or column before this bracket starts, if it is called like a constructor of lists."""
    start = openings.get(bracket - 1, bracket) - 1
    if start < 0 or tokens[start].text.lower() not in CONSTRUCTORS:
        return None
    while start > 1 and tokens[start - 1].token_type == TokenType.DOT:
        start -= 2
    is_literal = start == bracket - 1 and tokens[start].token_type == TokenType.ARRAY
    return None if is_literal else start


def _is_abbreviated(span: str) -> bool:
    match = SPAN.fullmatch(span)
    return bool(match and not UNIT.fullmatch(match[1]))
