"""DuckDB and PostgreSQL idioms that sqlglot would misread, spelled in an equal way that it reads correctly."""

import re
from collections import defaultdict

from sqlglot import Dialect
from sqlglot.tokens import Token, TokenType

CONSTRUCTORS = {"array", "list"}
BEFORE_ARGUMENT = {TokenType.L_PAREN, TokenType.L_BRACKET, TokenType.COMMA}
JSON_ARROWS = {TokenType.ARROW, TokenType.DARROW}
KEY_LIKE_A_PATH = re.compile(r"[^$/].*[.\[].*")
PLAIN_SPAN = re.compile(
    r"[^a-z]*|-?[\d.]+ (year|quarter|month|week|day|hour|minute|(milli|micro)?second)s?", re.IGNORECASE
)


def respelled(tokens: list[Token], dialect: Dialect) -> list[Token]:
    openings = _openings(tokens)
    closings = {start: end for end, start in openings.items()}
    before: dict[int, list[Token]] = defaultdict(list)
    after: dict[int, list[Token]] = defaultdict(list)
    dropped, is_duckdb = set(), dialect == "duckdb"

    def wrap(first: int, last: int, opening: str = "(", closing: str = ")") -> None:
        before[first] += dialect.tokenize(opening)
        after[last] += dialect.tokenize(closing)

    for at, token in enumerate(tokens[1:], 1):
        kind, previous = token.token_type, tokens[at - 1]
        string_after = previous.token_type if kind == TokenType.STRING else None
        if string_after == TokenType.INTERVAL and not PLAIN_SPAN.fullmatch(token.text):
            dropped.add(at - 1)
            wrap(at, at, "CAST(", "AS INTERVAL)")  # Only the first two words of '3 days ago' would be kept.
        elif not is_duckdb:
            continue
        elif string_after in JSON_ARROWS and KEY_LIKE_A_PATH.fullmatch(token.text):
            wrap(at, at)
        elif kind == TokenType.L_BRACKET and (start := _subscripted_constructor(tokens, at, openings)) is not None:
            wrap(start, at - 1)  # list(x)[1] would be read as the list [1].
        elif at + 2 in closings and _unpacks_columns(previous, token, tokens[at + 1]):
            dropped.add(at)
            wrap(at + 1, closings[at + 2], "unpack(")  # The star of *COLUMNS(…) would be lost.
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


def _unpacks_columns(previous: Token, token: Token, following: Token) -> bool:
    is_leading_star = token.token_type == TokenType.STAR and previous.token_type in BEFORE_ARGUMENT
    return is_leading_star and following.text.lower() == "columns"
