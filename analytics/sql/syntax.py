"""SQL text to a tree and back, within one dialect and within stated limits."""

import logging
import re
from collections.abc import Iterator
from functools import cache

from django.utils.translation import gettext as _
from sqlglot import Dialect, ErrorLevel, exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.tokens import Token, TokenType

from analytics.sql.values import Refusal

MAX_CHARACTERS = 100_000
MAX_NESTING = 40  # Of brackets and CASE.
MAX_DEPTH = 300  # Of the tree, which a long run of AND, + or UNION also deepens.

OPENERS = {TokenType.L_PAREN, TokenType.L_BRACKET, TokenType.L_BRACE, TokenType.CASE}
CLOSERS = {TokenType.R_PAREN, TokenType.R_BRACKET, TokenType.R_BRACE, TokenType.END}
QUERY_STARTS = {"SELECT", "WITH", "FROM", "VALUES", "PIVOT", "UNPIVOT", "("}
UNIT_FIRST = {"timestampadd", "timestampdiff"}
UNWRITABLE = re.compile("[\0\ud800-\udfff]")

# Its warnings quote the SQL, which must not reach a log.
logging.getLogger("sqlglot").disabled = True


@cache
def _dialect(name: str) -> Dialect:
    return Dialect.get_or_raise(name)


def parse_query(text: str, dialect: str, max_characters: int = MAX_CHARACTERS) -> exp.Expr:
    tokens = _tokenize(text, dialect, max_characters)
    if tokens[0].text.upper() not in QUERY_STARTS:
        message = _("Only a SELECT query can run here, and this begins with %(word)s.")
        raise Refusal("not_a_query", message % {"word": tokens[0].text[:40]})
    return _parse(tokens, text, dialect)


def parse_expression(text: str, dialect: str) -> exp.Expr:
    tree = _parse(_tokenize(text, dialect, MAX_CHARACTERS), text, dialect)
    if not isinstance(tree, exp.Condition | exp.Filter | exp.WithinGroup | exp.Subquery):
        raise Refusal("syntax", _("Write one SQL expression here, such as amount > 100."))
    return tree


def render(tree: exp.Expr, dialect: str, *, copy: bool = True) -> str:
    generator = _dialect(dialect).generator(
        comments=False, normalize_functions=False, unsupported_level=ErrorLevel.RAISE
    )
    try:
        return generator.generate(tree, copy=copy)
    except SqlglotError as error:
        message = _("This SQL is not supported: %(reason)s") % {"reason": error}
        raise Refusal("not_allowed", message) from None
    except RecursionError:
        raise _too_deep() from None


def quoted(name: str, dialect: str) -> str:
    mark = "`" if dialect == "mysql" else '"'
    return mark + name.replace(mark, mark * 2) + mark


def identifier(name: str, dialect: str) -> exp.Identifier:
    """A column's name as a person would write it: in quotes only where it may need them."""
    plain = name.isidentifier() and name.upper() not in _keywords(dialect)
    return exp.Identifier(this=name, quoted=not plain or (dialect == "postgres" and name != name.lower()))


@cache
def _keywords(dialect: str) -> frozenset[str]:
    phrases = _dialect(dialect).tokenizer_class.KEYWORDS
    reserved = _dialect(dialect).generator_class.RESERVED_KEYWORDS
    return frozenset(word.upper() for phrase in (*phrases, *reserved, "user") for word in phrase.split())


def function_name(node: exp.Expr) -> str:
    """The name under which a function was called, in lower case; empty for any other node."""
    return node.name.lower() if isinstance(node, exp.Anonymous) else ""


def conjuncts(test: exp.Expr) -> Iterator[exp.Expr]:
    pending = [test]
    while pending:
        node = pending.pop()
        if isinstance(node, exp.And):
            pending += [node.expression, node.this]
        elif isinstance(node, exp.Paren):
            pending.append(node.this)
        else:
            yield node


def own_nodes(root: exp.Expr) -> Iterator[exp.Expr]:
    """An expression's nodes outside its subqueries."""
    return root.walk(prune=lambda node: isinstance(node, exp.Query))


def own_columns(root: exp.Expr) -> list[exp.Column]:
    return [node for node in own_nodes(root) if isinstance(node, exp.Column)]


def _tokenize(text: str, dialect: str, max_characters: int) -> list[Token]:
    if len(text) > max_characters:
        message = _("The SQL is longer than the limit of %(limit)s characters.")
        raise Refusal("too_long", message % {"limit": f"{max_characters:,}"})
    if UNWRITABLE.search(text):
        raise Refusal("syntax", _("The SQL holds a character that is not text."))
    try:
        tokens = _dialect(dialect).tokenize(text)
    except SqlglotError:
        raise Refusal("syntax", _("The SQL has an unclosed quote or comment, or a malformed literal.")) from None
    while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
        tokens.pop()
    if not tokens:
        raise Refusal("syntax", _("The SQL is empty."))
    nesting = 0
    for token in tokens:
        kind = token.token_type
        if kind == TokenType.SEMICOLON:
            raise Refusal("not_a_query", _("Only one statement can run at a time."))
        nesting = max(0, nesting + (kind in OPENERS) - (kind in CLOSERS))
        if nesting > MAX_NESTING:
            raise _too_deep()
        # Comments can steer the parser, so the writer's are dropped. Ours keeps each call under its
        # written name and arguments, which sqlglot would otherwise translate, not always faithfully.
        token.comments = [exp.SQLGLOT_ANONYMOUS] if kind == TokenType.R_PAREN else []
    return tokens


def _parse(tokens: list[Token], text: str, dialect: str) -> exp.Expr:
    try:
        [tree] = _dialect(dialect).parser().parse(tokens, text)
    except RecursionError:
        raise _too_deep() from None
    except ParseError as error:
        raise _unreadable(error.errors[0] if error.errors else {}) from None
    except (SqlglotError, ValueError, TypeError, AttributeError, IndexError, KeyError, AssertionError):
        # The parser trips over some malformed input before it can report a position.
        raise _unreadable({}) from None
    if tree is None:
        raise _unreadable({})
    for call in reversed(_calls(tree)):
        tree = _plain_call(call, tree, dialect)
    return tree


def _calls(tree: exp.Expr) -> list[exp.Anonymous]:
    calls = []
    level = [tree]
    for _depth in range(MAX_DEPTH):
        calls += [node for node in level if isinstance(node, exp.Anonymous)]
        level = [child for node in level for child in node.iter_expressions()]
        if not level:
            return calls
    raise _too_deep()


def _plain_call(call: exp.Anonymous, tree: exp.Expr, dialect: str) -> exp.Expr:
    """Rewrite DuckDB's `x.f(y)` as `f(x, y)`, and keep a unit of time from passing for a column."""
    arguments = call.expressions
    if function_name(call) in UNIT_FIRST and arguments and isinstance(arguments[0], exp.Column):
        arguments[0].replace(exp.var(arguments[0].name))
    dot = call.parent
    if dialect != "duckdb" or not isinstance(dot, exp.Dot) or call.arg_key != "expression":
        return tree
    subject = dot.this
    parts = list(subject.flatten()) if isinstance(subject, exp.Dot) else [subject]
    if len(parts) <= 2 and all(isinstance(part, exp.Identifier) for part in parts):
        subject = exp.Column(this=parts[-1], table=parts[0] if len(parts) == 2 else None)
    plain = exp.Anonymous(this=call.this, expressions=[subject, *arguments])
    dot.replace(plain)
    return plain if dot is tree else tree


def _unreadable(fault: dict[str, object]) -> Refusal:
    if not fault.get("highlight"):
        return Refusal("syntax", _("The SQL could not be read. Check its syntax."))
    place = {"word": str(fault["highlight"])[:60], "line": fault["line"]}
    return Refusal("syntax", _("The SQL has a syntax error near “%(word)s” on line %(line)s.") % place)


def _too_deep() -> Refusal:
    message = _("The SQL is nested too deeply: the limits are %(nesting)s brackets and %(depth)s operators.")
    return Refusal("too_deep", message % {"nesting": MAX_NESTING, "depth": MAX_DEPTH})
