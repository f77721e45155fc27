"""Names each computed output after its SQL as written, and not as rewritten or as the engine sees it."""

from sqlglot import exp

from analytics.sql.clock import clock_readers
from analytics.sql.columns import spreads
from analytics.sql.syntax import render

MAX_LABEL_BYTES = 63  # PostgreSQL's limit.


def label_outputs(tree: exp.Expr, dialect: str) -> None:
    for select in list(tree.find_all(exp.Select)):
        for item in list(select.expressions):
            if _needs_label(item, dialect):
                words = render(item, dialect).encode()[:MAX_LABEL_BYTES].decode(errors="ignore")
                alias = exp.Alias(alias=exp.Identifier(this=words.strip(), quoted=True))
                item.replace(alias)
                alias.set("this", item)


def _needs_label(item: exp.Expr, dialect: str) -> bool:
    if isinstance(item, exp.Alias | exp.Dot) or isinstance(item.unnest(), exp.Column) or spreads(item):
        return False
    if item.find(exp.Table) or clock_readers(item, dialect):
        return True
    # PostgreSQL's queries rely on its own labels, as in ORDER BY count.
    return dialect != "postgres" and not item.find_ancestor(exp.Subquery, exp.Predicate)
