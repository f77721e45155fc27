"""A plan for a query that the model or the analyst wrote, where the query is simple enough to have one."""

from sqlglot import exp

from analytics.planners.builtin.plans import Among, Field, Filter, Measure, Plan
from analytics.planners.builtin.schema import Schema, parsed
from analytics.planners.builtin.symbols import Unclear
from sessions_store.results import ResultInfo

_PLAIN_CLAUSES = {"expressions", "from_", "where", "group", "order"}
_FUNCTIONS: dict[type[exp.Expr], str] = {exp.Sum: "sum", exp.Avg: "avg", exp.Min: "min", exp.Max: "max"}


def plan_of(result: ResultInfo, schema: Schema) -> Plan | None:
    """None unless it is one grouped SELECT from one table that keeps all of its groups."""
    try:
        query = parsed(result.sql, schema.dialect).copy()
    except Unclear:
        return None
    table = _only_table(query, schema)
    if table is None or len(query.expressions) != len(result.columns):
        return None
    for column in query.find_all(exp.Column):
        column.set("table", None)
    groups, measures = [], []
    for projection, output in zip(query.expressions, result.columns, strict=True):
        value = projection.unalias()
        if field := _field(value, table, schema):
            groups.append(schema.identity(field))
        elif value.find(exp.AggFunc):
            measures.append(_measure(value, output.name, table, schema))
        else:
            return None
    grouping = query.args.get("group")
    if not measures or (grouping and grouping.expressions and len(grouping.expressions) != len(groups)):
        return None
    where = query.args.get("where")
    conditions = [] if not where else list(where.this.flatten()) if isinstance(where.this, exp.And) else [where.this]
    filters = tuple(_filter(condition, table, schema) for condition in conditions)
    return Plan(groups=tuple(groups), measures=tuple(measures), filters=filters)


def _only_table(query: exp.Expr, schema: Schema) -> str | None:
    is_plain = isinstance(query, exp.Select) and {name for name, part in query.args.items() if part} <= _PLAIN_CLAUSES
    tables = list(query.find_all(exp.Table))
    if not is_plain or len(tables) != 1 or query.find(exp.Window, exp.Subquery, exp.Filter, exp.Rollup, exp.Cube):
        return None
    return tables[0].name if tables[0].name in schema.tables else None


def _field(value: exp.Expr, table: str, schema: Schema) -> Field | None:
    card = schema.tables[table].column(value.name) if isinstance(value, exp.Column) else None
    return Field(table, card.name) if card else None


def _measure(value: exp.Expr, name: str, table: str, schema: Schema) -> Measure:
    if type(value) in _FUNCTIONS and (field := _field(value.this, table, schema)):
        return Measure(_FUNCTIONS[type(value)], field)
    if isinstance(value, exp.Count) and isinstance(value.this, exp.Star):
        return Measure("count", Field(table, ""))
    return Measure("rule", Field(table, ""), name, value.sql(schema.dialect))


def _filter(condition: exp.Expr, table: str, schema: Schema) -> Filter:
    if isinstance(condition, exp.EQ | exp.In) and (field := _field(condition.this, table, schema)):
        values = condition.expressions or [condition.expression]
        if schema.is_text(field) and all(value and value.is_string for value in values):
            return Among(field, tuple(value.name for value in values))
    return schema.written(table, condition.sql(schema.dialect))
