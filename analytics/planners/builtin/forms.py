"""A plan has two forms. It is edited in the open one, where everything is a set of groups with their measures.

`finished` turns that into what is run: it lists rows where the groups are rows, nests what needs nesting, and adds
what goes without saying, such as an order. `opened` undoes exactly that, so a follow-up edits only what was asked.
"""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.naming import names
from analytics.planners.builtin.fragments import (
    Count,
    Expr,
    Filter,
    Narrowed,
    Noun,
    Part,
    Row,
    Summary,
    Things,
    Unfit,
    holds,
    is_period,
)
from analytics.planners.builtin.schema import Schema
from knowledge.dictionary import Role

MOSTLY_BLANK = 0.5
MOST_LISTED_COLUMNS = 40
_DERIVED = (a.Shifted, a.Window, a.Overall, Part)


def is_derived(measure: a.Node) -> bool:
    """Whether it is a view of another measure: its share, its change or its running total."""
    return holds(measure, *_DERIVED)


def is_picking(test: a.Node) -> bool:
    """Whether it keeps the things that pass a threshold or rank, which is judged within the plan's other conditions."""
    inner = test.source if isinstance(test, a.In) else None
    return isinstance(inner, a.Plan) and inner.source is None and bool(inner.having or inner.limit)


def is_time(group: a.Node) -> bool:
    return isinstance(group, a.Bucket) and "_of_" not in group.grain and group.grain != "weekday"


def kind_of(schema: Schema, things: Things) -> str:
    noun = things.noun
    if noun is None:
        return "a pronoun" if things.pointer else "unnamed"
    if not noun.is_thing:
        return "a time" if isinstance(noun.keys[0], a.Bucket) else "a column"
    return "events" if schema.is_event(noun) else "things"


def settled(schema: Schema, value: Expr) -> a.Aggregate:
    """What a quantity comes to when no function is named."""
    return a.Aggregate("sum" if schema.adds_up(value) else "avg", value)


# Finishing.


def finished(plan: a.Plan, schema: Schema) -> a.Plan:
    plan = _mapped(plan, lambda node: _with_its_scope(node, plan, schema))
    plan = replace(plan, where=tuple(sorted(plan.where, key=is_period)))
    if rows := _listed_rows(plan, schema):
        return _listing(plan, rows, schema)
    plan = replace(
        plan,
        source=plan.source or _with_idle_groups(plan, schema),
        where=tuple(dict.fromkeys((*plan.where, *_without_blank_groups(plan, schema)))),
        show=tuple(dict.fromkeys(_spelled_out(plan))),
        order=plan.order or _usual_order(plan, schema),
    )
    if any(each.per for item in plan.show for each in a.find(item, Summary)):
        return _nested(plan, schema)
    if any(isinstance(group, Row) for group in plan.by):
        raise Unfit("no_key")
    return _localised(_mapped(plan, lambda node: _lowered(node, plan, schema)), schema)


def _mapped(plan: a.Plan, change: Any) -> a.Plan:
    """Every node of the plan but those of inner plans, innermost first."""

    def visit(node: Any) -> Any:
        return node if isinstance(node, a.Plan) else change(a.map_children(node, visit))

    return a.map_children(plan, visit)


def _with_its_scope(test: Any, plan: a.Plan, schema: Schema) -> Filter:
    if not (isinstance(test, a.In) and isinstance(test.source, a.Plan) and test.source.source is None):
        return test
    inner = test.source
    if is_picking(test):
        own = {column for each in inner.where for column in schema.columns_in(each)}
        shared = (
            each
            for each in plan.where
            if not is_picking(getattr(each, "of", each)) and own.isdisjoint(schema.columns_in(each))
        )
        inner = replace(inner, where=(*inner.where, *shared))
    inner = finished(inner, schema) if inner.by else inner
    return replace(test, source=inner)


def _listed_rows(plan: a.Plan, schema: Schema) -> Noun | None:
    parts = (*plan.show, *plan.having, *plan.order)
    if plan.source or any(holds(part, Count, Summary, Narrowed, a.Shifted, a.Window, Part) for part in parts):
        return None
    for noun in schema.nouns(plan.groups):
        is_plain = noun.is_row and not getattr(noun.keys[0], "via", ())
        if is_plain and all(schema.determines(noun, part) for part in (*plan.by, *parts)):
            metrics = [each for part in parts for each in a.find(part, a.Metric)]
            return noun if all(schema.inside(each) and not schema.is_tally(each) for each in metrics) else None
    return None


def _listing(plan: a.Plan, rows: Noun, schema: Schema) -> a.Plan:
    def of_one_row(node: Any) -> Any:
        if isinstance(node, a.Overall):
            return node
        if isinstance(node, a.Aggregate | a.Metric):
            return schema.inside(node) if isinstance(node, a.Metric) else node.of
        return a.map_children(node, of_one_row)

    shown = [*(group for group in plan.by if not isinstance(group, Row)), *map(of_one_row, plan.show)]
    if set(plan.by) == set(rows.columns):
        tested = [each.left for each in plan.where if isinstance(each, a.Compare) and isinstance(each.left, a.Column)]
        shown += [each for each in tested if schema.determines(rows, each)]
        if not rows.names:
            shown = [*_all_columns(rows, schema), *shown]
        elif _asks_for_no_column(plan, rows):
            shown += _all_columns(rows, schema)
    limit = plan.limit and replace(plan.limit, within=tuple(map(of_one_row, plan.limit.within)))
    listing = a.Plan(
        a.Table(rows.table),
        (*plan.where, *map(of_one_row, plan.having)),
        show=tuple(dict.fromkeys(shown)),
        order=tuple(map(of_one_row, plan.order)),
        limit=limit,
    )
    return _localised(listing, schema)


def _asks_for_no_column(plan: a.Plan, rows: Noun) -> bool:
    """Such things are shown whole. A ranking of several keeps to its figure."""
    judged = {each for part in (*plan.order, *plan.having) for each in a.walk(part)}
    return plan.by == rows.columns and set(plan.show) <= judged and (not plan.limit or plan.limit.count == 1)


def _all_columns(rows: Noun, schema: Schema) -> list[a.Column]:
    return [schema.canonical(each) if each not in rows.keys else each for each in schema.columns(rows.table)][
        :MOST_LISTED_COLUMNS
    ]


def _with_idle_groups(plan: a.Plan, schema: Schema) -> a.Table | None:
    """Those with the fewest of something include those that have none."""
    nouns = schema.nouns(plan.groups)
    low = [sort.by for sort in plan.order[:1] if not sort.descending]
    low += [test.left for test in plan.having if isinstance(test, a.Compare) and test.operator in ("<", "<=", "=")]
    is_parent = len(nouns) == 1 and nouns[0].is_row and not getattr(nouns[0].keys[0], "via", ())
    counts = any(
        schema.is_tally(measure) and nouns[0].table not in schema.tables_in(measure) for measure in low if is_parent
    )
    return a.Table(nouns[0].table) if counts else None


def _without_blank_groups(plan: a.Plan, schema: Schema) -> list[Filter]:
    """A code that most rows lack makes no group of blanks, and no blank is the answer to "which".

    Each test is wrapped, which tells it from the same test when that was asked for, and must outlast the groups."""
    least = 0 if plan.limit or plan.having or not plan.show else MOSTLY_BLANK
    keys = [noun.keys[0] for noun in schema.nouns(plan.groups)]
    blank = [key for key in keys if schema.blank_share(key, plan) > least and (least or len(keys) == 1 or plan.limit)]
    match plan.show:
        case (a.Aggregate("sum", a.Column() as amount),) if keys and schema.card(amount).null_share:
            blank.append(amount)  # Nor is there a group for rows that have no amount to add.
    return [a.And((a.Not(a.Blank(each)),)) for each in blank if a.Not(a.Blank(each)) not in plan.where]


def _usual_order(plan: a.Plan, schema: Schema) -> tuple[a.Sort, ...]:
    has_own_order = any(isinstance(group, a.Bucket | a.Bin) or schema.card(group).order for group in plan.by)
    return (a.Sort(a.bare(plan.show[0]), descending=True),) if plan.by and plan.show and not has_own_order else ()


def _spelled_out(plan: a.Plan) -> list[Expr]:
    """A percentage comes with its part. In a single row it is the answer, and comes first."""
    parts = [item for item in plan.show if isinstance(item, Part) and not plan.by]
    shown = (
        each
        for item in plan.show
        for each in ((Narrowed(item.of, item.where), item) if isinstance(item, Part) else (item,))
    )
    return [*parts, *shown]


def _lowered(node: Any, plan: a.Plan, schema: Schema) -> Any:
    match node:
        case Count(Things(noun)) if noun:
            return _counted(noun, plan, schema)
        case a.Arithmetic(left, "/" | "-", right) | a.Percent(left, right) if left == right:
            raise Unfit("no_measure")
        case Narrowed(of, where):
            return a.only(of, *where)
        case Part(of, where):
            return a.Percent(a.only(of, *where), of)
    return node


def _counted(noun: Noun, plan: a.Plan, schema: Schema) -> a.Aggregate:
    """Things are counted in their own table, unless the question is about the rows that refer to them."""
    key = noun.keys[0]
    tests = [test for test in plan.where if not holds(test, a.Exists)]
    below = set(schema.tables_in(*tests, *plan.by)) & set(schema.links.below(noun.table))
    if noun.is_row and (isinstance(key, Row) or len(noun.keys) > 1 or not (below or key.via)):
        return a.count_rows(noun.table)
    if len(noun.keys) > 1:
        raise Unfit("no_key")
    root = schema.links.root(sorted(below)) if noun.is_row else None
    return a.Aggregate("distinct", schema.reference_to(key, root) if root and isinstance(key, a.Column) else key)


def _nested(plan: a.Plan, schema: Schema) -> a.Plan:
    summaries = [each for item in plan.show for each in a.find(item, Summary)]
    if len({each.per for each in summaries}) > 1 or any(not holds(item, Summary) for item in plan.show):
        raise Unfit("unsupported")
    keys = tuple(key for key in summaries[0].per if key not in plan.by)
    measures = tuple(dict.fromkeys(each.of for each in summaries))
    inner = a.Plan(None, plan.where, (*plan.by, *keys), measures)
    inner = _localised(_mapped(inner, lambda node: _lowered(node, inner, schema)), schema)
    outputs = dict(zip((*plan.by, *keys, *measures), map(a.Output, names(inner)), strict=True))

    def outside(node: Any) -> Any:
        if isinstance(node, Summary):
            return a.Aggregate(node.function, outputs[node.of], fraction=node.fraction)
        return outputs.get(node) or a.map_children(node, outside)

    return replace(a.map_children(replace(plan, where=(), source=None), outside), source=inner)


def _localised(plan: a.Plan, schema: Schema) -> a.Plan:
    """A parent's key is read from the rows that refer to it, which needs no join and loses no row."""
    listed = [plan.source.name] if isinstance(plan.source, a.Table) else []
    root = schema.links.root(listed or schema.tables_in(*plan.show) or schema.tables_in(*plan.by, *plan.where))
    if root is None:
        return plan
    return _mapped(plan, lambda node: schema.reference_to(node, root) if isinstance(node, a.Column) else node)


# Opening.


def opened(plan: a.Plan, schema: Schema) -> a.Plan | None:
    """None for a plan that words cannot edit."""
    if isinstance(plan.source, a.Plan):
        return _unnested(plan, plan.source, schema)
    if isinstance(plan.source, a.Result):
        return None
    is_listing = not plan.by and not any(
        holds(item, a.Aggregate, a.Metric) or _is_written_measure(item) for item in plan.show
    )
    table = plan.source.name if plan.source else schema.links.root(schema.tables_in(*plan.show))
    plan = _mapped(replace(plan, source=None), lambda node: _raised(node, schema))
    plan = _mapped(plan, lambda node: _without_its_scope(node, plan, schema))
    if is_listing:
        return _unlisted(plan, schema.row(table), schema) if table else None
    parts = [Narrowed(item.of, item.where) for item in plan.show if isinstance(item, Part)]
    shown = plan.show if plan.by else sorted(plan.show, key=lambda item: isinstance(item, Part))
    blanks = _without_blank_groups(plan, schema)
    plan = replace(
        plan,
        where=tuple(test for test in plan.where if test not in blanks),
        show=tuple(item for item in shown if item not in parts),
    )
    return replace(plan, order=()) if plan.order == _usual_order(plan, schema) and not plan.limit else plan


def _is_written_measure(item: Expr) -> bool:
    return any(
        word in each.sql.lower() for each in a.find(item, a.Sql) for word in ("sum(", "count(", "avg(", "min(", "max(")
    )


def _raised(node: Any, schema: Schema) -> Any:
    match node:
        case a.Named(_, of):
            return of
        case a.Column() if node.table in schema.tables:
            return schema.canonical(node)
        case a.Aggregate(where=where) | a.Metric(where=where) if where:
            return Narrowed(_raised(replace(node, where=()), schema), where)
        case a.Aggregate("count", None, _, table) if table in schema.tables:
            return Count(Things(schema.row(table)))
        case a.Aggregate("distinct", of) if of:
            return Count(Things(schema.noun(of)))
        case a.Percent(Narrowed(of, where), whole) if of == whole:
            return Part(of, where)
    return node


def _without_its_scope(test: Any, plan: a.Plan, schema: Schema) -> Filter:
    source = test.source if isinstance(test, a.In) else None
    if not isinstance(source, a.Plan) or not source.by or isinstance(source.source, a.Plan | a.Result):
        return test
    inner = opened(source, schema) or source
    own = tuple(each for each in inner.where if each not in plan.where or not (inner.having or inner.limit))
    return replace(test, source=replace(inner, where=own))


def _unlisted(plan: a.Plan, rows: Noun, schema: Schema) -> a.Plan:
    def as_a_measure(value: Expr) -> Expr:
        is_number = schema.role(value) in (Role.AMOUNT, Role.RATE, Role.BALANCE) or holds(
            value, a.Arithmetic, a.Elapsed
        )
        return settled(schema, value) if is_number else value

    everything = _all_columns(rows, schema)
    is_whole = set(everything) <= set(plan.show) and (not rows.names or plan.show[0] in rows.keys)
    shown = [as_a_measure(value) for value in plan.columns if not (is_whole and value in everything)]
    order = tuple(replace(sort, by=as_a_measure(sort.by)) for sort in plan.order)
    measures = [value for value in (*shown, *(sort.by for sort in order)) if isinstance(value, a.Aggregate)]
    groups = (*rows.columns, *(value for value in shown if value not in measures))
    return replace(plan, by=tuple(dict.fromkeys(groups)), show=tuple(dict.fromkeys(measures)), order=order)


def _unnested(plan: a.Plan, source: a.Plan, schema: Schema) -> a.Plan | None:
    if source.source or source.having or source.limit or plan.where or not source.by:
        return None
    inner = _mapped(source, lambda node: _raised(node, schema))
    inner = _mapped(inner, lambda node: _without_its_scope(node, inner, schema))
    held = dict(zip(names(source), inner.columns, strict=True))
    groups = [held.get(getattr(group, "name", "")) for group in plan.groups]
    per = tuple(group for group in inner.groups if group not in groups)

    def inside(node: Any) -> Any:
        if isinstance(node, a.Aggregate) and isinstance(node.of, a.Output):
            return Summary(node.function, held[node.of.name], node.fraction, per)
        return (
            held[node.name]
            if isinstance(node, a.Output)
            else inside(node.of)
            if isinstance(node, a.Named)
            else a.map_children(node, inside)
        )

    outer = a.map_children(replace(plan, source=None), inside)
    if not per or not all(holds(item, Summary) for item in outer.show):
        return None
    is_usual = outer.order == _usual_order(outer, schema) and not outer.limit
    return replace(outer, where=inner.where, order=() if is_usual else outer.order)
