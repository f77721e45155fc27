"""Splits SQL into tokens, and refuses what is too large or too deep before the parser can choke on it."""

import re
from itertools import pairwise

from django.utils.translation import gettext as _
from sqlglot import Dialect, exp
from sqlglot.errors import SqlglotError
from sqlglot.tokens import Token, TokenType

from analytics.sql.interface import Refusal
from analytics.sql.respelling import respelled

MAX_CHARACTERS = 100_000
MAX_TOKENS = 20_000
MAX_NESTING = 40  # Of brackets and CASE.
MAX_SOURCES = 200  # Each FROM, JOIN and PIVOT takes the compiled parser deeper into the C stack.
MAX_SUBSCRIPTS = 200  # The parser works out the type of all that comes before each one.

OPENERS = {TokenType.L_PAREN, TokenType.L_BRACKET, TokenType.L_BRACE, TokenType.CASE}
CLOSERS = {TokenType.R_PAREN, TokenType.R_BRACKET, TokenType.R_BRACE, TokenType.END}
PIVOTS = {TokenType.PIVOT, TokenType.UNPIVOT}
SOURCES = {TokenType.FROM, TokenType.JOIN, TokenType.WITH, *PIVOTS}
UNWRITABLE = re.compile("[\0\ud800-\udfff]")
DECIMAL = re.compile(r"(-?)([0-9]+\.[0-9]+)")
# sqlglot writes IGNORE NULLS and WITHIN GROUP correctly only for calls that it has recognised.
RECOGNISED = {"first_value", "lag", "last_value", "lead", "nth_value", "percentile_cont", "percentile_disc"}


def tokenize(text: str, dialect: Dialect) -> list[Token]:
    if UNWRITABLE.search(text):
        raise Refusal("syntax", _("The SQL holds a character that is not text."))
    try:
        tokens = dialect.tokenize(text)
    except SqlglotError:
        raise Refusal("syntax", _("The SQL has an unclosed quote or comment, or a malformed value.")) from None
    while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
        tokens.pop()
    if not tokens:
        raise Refusal("syntax", _("The SQL is empty."))
    if any(token.token_type == TokenType.SEMICOLON for token in tokens):
        raise Refusal("not_a_query", _("Only one statement can run at a time."))
    if dialect in ("duckdb", "postgres"):
        tokens = respelled(tokens, dialect)
    _keep_calls_as_written(tokens)
    return _with_plain_decimals(tokens) if dialect == "trino" else tokens


def tokenize_within_limits(text: str, dialect: Dialect) -> list[Token]:
    if len(text) > MAX_CHARACTERS:
        raise too_large(_("characters"), MAX_CHARACTERS)
    tokens = tokenize(text, dialect)
    if len(tokens) > MAX_TOKENS:
        raise too_large(_("words and signs"), MAX_TOKENS)
    kinds = [token.token_type for token in tokens]
    if max(_depths(tokens)) > MAX_NESTING:
        raise too_large(_("levels of nesting"), MAX_NESTING)
    if sum(kind in SOURCES for kind in kinds) > MAX_SOURCES:
        raise too_large(_("tables and subqueries"), MAX_SOURCES)
    if kinds.count(TokenType.L_BRACKET) > MAX_SUBSCRIPTS:
        raise too_large(_("lists and subscripts"), MAX_SUBSCRIPTS)
    return _with_pivots_bracketed(tokens, dialect) if PIVOTS.intersection(kinds) else tokens


def too_large(things: str, limit: int) -> Refusal:
    message = _("The SQL has more than the limit of %(limit)s %(things)s.")
    return Refusal("too_large", message % {"limit": f"{limit:,}", "things": things})


def _depths(tokens: list[Token]) -> list[int]:
    """How deeply the text is nested after each token."""
    depths, depth = [], 0
    for token in tokens:
        depth = max(0, depth + (token.token_type in OPENERS) - (token.token_type in CLOSERS))
        depths.append(depth)
    return depths


def _keep_calls_as_written(tokens: list[Token]) -> None:
    """sqlglot translates a function's name and arguments, not always faithfully, unless a comment forbids it."""
    called = []
    for token in tokens:
        token.comments = []  # The writer's own could steer the parser in the same way.
    for before, token in pairwise(tokens):
        if token.token_type == TokenType.L_PAREN:
            called.append(before.text.lower())
        elif token.token_type == TokenType.R_PAREN and called and called.pop() not in RECOGNISED:
            token.comments = [exp.SQLGLOT_ANONYMOUS]


def _with_plain_decimals(tokens: list[Token]) -> list[Token]:
    """DECIMAL '1.5' would be written back as a cast, which Trino rounds to 2."""
    plain: list[Token] = []
    for token in tokens:
        typed = plain and plain[-1].token_type == TokenType.DECIMAL and token.token_type == TokenType.STRING
        if typed and (number := DECIMAL.fullmatch(token.text)):
            plain[-1:] = [Token(TokenType.DASH, "-")] * bool(number[1]) + [Token(TokenType.NUMBER, number[2])]
        else:
            plain.append(token)
    return plain


def _with_pivots_bracketed(tokens: list[Token], dialect: Dialect) -> list[Token]:
    """The parser knows no ORDER BY or LIMIT after a PIVOT statement, so select from the statement."""
    depths = _depths(tokens)
    for start, token in enumerate(tokens):
        if token.token_type not in PIVOTS:
            continue
        seen = set()
        for end in range(start + 1, len(tokens)):
            kind = tokens[end].token_type
            if depths[end] < depths[start]:
                break
            if depths[end] == depths[start]:
                seen.add(kind)
            ends_statement = depths[end] == depths[start] and kind in (TokenType.ORDER_BY, TokenType.LIMIT)
            if ends_statement and TokenType.ON in seen and TokenType.JOIN not in seen:
                *opening, closing = dialect.tokenize("SELECT * FROM ()")
                rest = _with_pivots_bracketed(tokens[end:], dialect)
                return [*tokens[:start], *opening, *tokens[start:end], closing, *rest]
    return tokens
