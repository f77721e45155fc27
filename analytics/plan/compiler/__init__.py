"""A plan to SQL in the source's own dialect.

`resolve` checks the plan and looks its names up, and `queries` builds the SELECTs from what is left.
"""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.compiler.expressions import as_text
from analytics.plan.compiler.layers import Rows, Scan, groups_of
from analytics.plan.compiler.queries import Writer
from analytics.plan.compiler.resolve import Problems, resolve
from analytics.plan.compiler.resolved import Query, Resolved, has, places
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.joins import Place, link_name
from knowledge.dictionary import Condition


@dataclass(frozen=True)
class Compiled:
    sql: str  # Its periods are dates, so compile the plan again for another time.
    names: tuple[str, ...]
    rules: tuple[str, ...]  # The metrics and named conditions that it uses.


def compile_plan(plan: a.Plan, context: PlanContext) -> Compiled:
    """Raises the plan's first problem, if it has any."""
    query, rules = resolve(plan, context)
    return Compiled(as_text(Writer(context).select(query, is_answer=True)), query.names, rules)


def validate(plan: a.Plan, context: PlanContext) -> tuple[PlanError, ...]:
    """A problem for each part that has one. A plan without any compiles."""
    try:
        Writer(context).select(resolve(plan, context)[0], is_answer=True)
    except Problems as problems:
        return tuple(problems.found)
    except PlanError as problem:
        return (problem,)
    return ()


def compile_condition(test: a.Filter, context: PlanContext) -> Condition:
    """A condition on one table's own columns, as a lock or a definition holds it. It moves with the clock."""
    query, _rules = resolve(a.Plan(where=(test,), show=(a.Value(1),)), context, keeps_clock=True)
    read = places(*query.where)
    reads_tables = any(places(*inner.parts) != [Place("")] for inner in a.find(query.where[0], Query))
    if len(read) != 1 or reads_tables:
        raise PlanError("not_one_table", _("This condition must test the columns of one table."), test)
    [place] = read

    def without_links(node: Resolved) -> Resolved:
        return replace(node, place=Place(place.table)) if getattr(node, "place", None) == place else node

    own = a.rewrite(query, without_links)
    sql = Rows(Writer(context).target, own, place.table, ()).test(own.where[0])
    return Condition(place.table, as_text(sql), tuple(map(link_name, place.via)))


def compile_measure(measure: a.Expr, context: PlanContext) -> Condition:
    """A measure of one table's own columns, as the table and the SQL of a metric."""
    query, _rules = resolve(a.Plan(show=(measure,)), context, keeps_clock=True)
    scans = set(map(Scan.of, query.measures))
    root = next((scan.root for scan in scans), "")
    groups = groups_of(Writer(context).target, replace(query, names=("",)), Scan(root), query.measures)
    is_one_select = isinstance(groups.rows, Rows) and not has(query.show[0], (a.Plan, a.Window))
    if scans != {Scan(root)} or not is_one_select or set(places(*query.show)) - {Place(root)}:
        raise PlanError("not_one_table", _("A metric must be an aggregate of one table's own rows."), measure)
    return Condition(root, as_text(groups.write(query.show[0])))
