"""Which outputs of a query are rounded by nature. PostgreSQL and MySQL write these as long decimals."""

from sqlglot import exp

from analytics.sql.syntax import function_name, parse_rendered
from analytics.sql.values import CheckedQuery

ROUNDING = {"avg", "exp", "extract", "ln", "log", "log10", "pow", "power", "sqrt", "std", "stddev", "variance"} | {
    f"{statistic}_{of}" for statistic in ("stddev", "var") for of in ("pop", "samp")
}


def is_quotient(query: CheckedQuery, names: list[str], position: int) -> bool:
    """`names` are those of the outputs. Inner outputs are followed by name."""
    tree = parse_rendered(query.runnable, query.scope.dictionary.dialect)
    rounded: set[str] = set()

    def rounds(item: exp.Expr) -> bool:
        return any(
            isinstance(node, exp.Div | exp.Pow | exp.Avg)
            or function_name(node) in ROUNDING
            or (isinstance(node, exp.Column) and node.name.casefold() in rounded)
            for node in item.walk()
        )

    items = [item for select in tree.find_all(exp.Select) for item in select.expressions]
    while found := {_label(item) for item in items if rounds(item)} - rounded:
        rounded |= found
    outputs = tree.selects if isinstance(tree, exp.Query) else []
    if len(outputs) == len(names) and not any(item.is_star for item in outputs):
        return rounds(outputs[position])
    return names[position].casefold() in rounded


def _label(item: exp.Expr) -> str:
    return (item.alias_or_name or item.key).casefold()
