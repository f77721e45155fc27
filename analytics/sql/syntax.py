"""SQL text to a tree and back, within one dialect and within stated limits."""

import logging
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache

from django.utils.translation import gettext as _
from sqlglot import Dialect, ErrorLevel, exp
from sqlglot.errors import ParseError, SqlglotError
from sqlglot.tokens import Token

from analytics.sql.interface import Refusal
from analytics.sql.tokens import tokenize, tokenize_within_limits, too_large

MAX_DEPTH = 600  # Of the tree, which a long run of OR, + or UNION also deepens.
NODES_PER_TOKEN = 8  # The parser backtracks, and on some short inputs would do so for years.

QUERY_STARTS = {"SELECT", "WITH", "FROM", "VALUES", "PIVOT", "UNPIVOT", "("}
UNIT_FIRST = {"timestampadd", "timestampdiff"}

# Its warnings quote the SQL, which must not reach a log.
logging.getLogger("sqlglot").disabled = True


@cache
def _dialect(name: str) -> Dialect:
    return Dialect.get_or_raise(name)


def parse_query(text: str, dialect: str) -> exp.Expr:
    tokens = tokenize_within_limits(text, _dialect(dialect))
    if tokens[0].text.upper() not in QUERY_STARTS:
        message = _("Only a SELECT query can run here, and this begins with %(word)s.")
        raise Refusal("not_a_query", message % {"word": tokens[0].text[:40]})
    return _parse(tokens, text, dialect)


# For those who only read the tree, and never change it.
shared_query = lru_cache(maxsize=256)(parse_query)


def parse_expression(text: str, dialect: str) -> exp.Expr:
    tree = _parse(tokenize_within_limits(text, _dialect(dialect)), text, dialect)
    if not isinstance(tree, exp.Condition | exp.Filter | exp.WithinGroup | exp.Subquery):
        raise Refusal("syntax", _("Write one SQL expression here, such as amount > 100."))
    return tree


def parse_rendered(text: str, dialect: str) -> exp.Expr:
    """For our own rendering of a query that was within the limits, which it may have outgrown."""
    return _parse(tokenize(text, _dialect(dialect)), text, dialect)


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
        raise too_deep() from None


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


def sources_of(node: exp.Expr, cte_bodies: Mapping[int, exp.Expr], *, filtering: bool = True) -> list[exp.Expr]:
    """The relations that one is made from. Without `filtering`, not those that only test its rows."""
    sources = [join.this for join in node.args.get("joins") or () if filtering or join.kind not in ("SEMI", "ANTI")]
    if isinstance(node, exp.Select) and node.args.get("from_"):
        return [node.args["from_"].this, *sources]
    if isinstance(node, exp.Subquery | exp.Lateral | exp.Pivot) or (isinstance(node, exp.Except) and not filtering):
        return [node.this, *sources]
    if isinstance(node, exp.SetOperation):
        return [node.this, node.expression]
    return [cte_bodies[id(node)], *sources] if id(node) in cte_bodies else sources


def _parse(tokens: list[Token], text: str, dialect: str) -> exp.Expr:
    parser = _dialect(dialect).parser(max_nodes=2_000 + NODES_PER_TOKEN * len(tokens))
    try:
        [tree] = parser.parse(tokens, text)
    except RecursionError:
        raise too_deep() from None
    except ParseError as error:
        raise _unreadable(error.errors[0] if error.errors else {}) from None
    except (SqlglotError, ValueError, TypeError, AttributeError, IndexError, KeyError, AssertionError):
        # The parser trips over some malformed input before it can report a position.
        raise _unreadable({}) from None
    if tree is None:
        raise _unreadable({})
    for node in reversed(_by_level(tree)):
        plain = _plain_call(node, dialect) or _plain_negation(node)
        if plain:
            node.replace(plain)
            tree = plain if node is tree else tree
    return tree


def _by_level(tree: exp.Expr) -> list[exp.Expr]:
    nodes = []
    level = [tree]
    for _depth in range(MAX_DEPTH):
        nodes += level
        level = [child for node in level for child in node.iter_expressions()]
        if not level:
            return nodes
    raise too_deep()


def _plain_call(node: exp.Expr, dialect: str) -> exp.Expr | None:
    """DuckDB's `x.f(y)` as `f(x, y)`, and a unit of time as a word and not a column."""
    if isinstance(node, exp.Column) and node.index == 0 and node.parent:
        return exp.var(node.name) if function_name(node.parent) in UNIT_FIRST else None
    if dialect != "duckdb" or not isinstance(node, exp.Dot) or not function_name(node.expression):
        return None
    subject = node.this
    parts = list(subject.flatten()) if isinstance(subject, exp.Dot) else [subject]
    if len(parts) <= 2 and all(isinstance(part, exp.Identifier) for part in parts):
        subject = exp.Column(this=parts[-1], table=parts[0] if len(parts) == 2 else None)
    return exp.Anonymous(this=node.expression.this, expressions=[subject, *node.expression.expressions])


def _plain_negation(node: exp.Expr) -> exp.Expr | None:
    """`x IS NOT NULL`, which would be written back as `NOT x IS NULL` and bind differently."""
    if not isinstance(node, exp.Not) or not isinstance(node.this, exp.Is):
        return None
    return exp.Is(this=node.this.this, expression=node.this.expression, negate=not node.this.args.get("negate"))


def _unreadable(fault: dict[str, object]) -> Refusal:
    if "Maximum number" in str(fault.get("description")):
        return Refusal("too_large", _("The SQL is too intricate to check. Write it with less nesting."))
    if not fault.get("highlight"):
        return Refusal("syntax", _("The SQL could not be read. Check its syntax."))
    place = {"word": str(fault["highlight"])[:60], "line": fault["line"]}
    return Refusal("syntax", _("The SQL has a syntax error near “%(word)s” on line %(line)s.") % place)


def too_deep() -> Refusal:
    return too_large(_("operators in a row"), MAX_DEPTH)
