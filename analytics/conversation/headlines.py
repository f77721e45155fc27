"""An answer's headline. Where nothing matched, one more query finds the condition that emptied it."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation.workspace import Workspace
from analytics.engines import EngineError
from analytics.engines.rows import json_rows, read_ipc
from analytics.plan import PlanError, compile_plan, describe_part
from analytics.plan import algebra as a
from analytics.plan.reading.wording import both
from analytics.results.headlines import MAX_ROWS, headline
from analytics.sql.interface import Refusal
from sessions_store.results import ResultInfo

MAX_CONDITIONS = 6


def headline_of(workspace: Workspace, result: ResultInfo, ipc: bytes, plan: a.Plan | None) -> str:
    found = headline(result, read_ipc(ipc, MAX_ROWS), plan, workspace.plan_context)
    is_nothing = result.row_count <= 1 and all(value in (None, 0) for row in result.sample for value in row)
    return f"{found} {_why_empty(workspace, result, plan)}".strip() if is_nothing and plan else found


def _why_empty(workspace: Workspace, result: ResultInfo, plan: a.Plan) -> str:
    def said(tests: Sequence[a.Filter]) -> str:
        return both(describe_part(test, workspace.plan_context, plan) for test in tests)

    where = plan.where
    without_each = [(*where[:n], *where[n + 1 :]) for n in range(len(where))]
    counts = _counts(workspace, result, plan, [(), where, *without_each, *((test,) for test in where)])
    if not counts:
        return ""
    in_all, matching, *rest = counts
    if matching:
        has_failed = plan.having and not result.row_count
        return _("None meets this: %(condition)s.") % {"condition": said(plan.having)} if has_failed else ""
    locks = [str(lock) for lock in workspace.memory.locks if lock.condition in result.lineage.locks]
    if not in_all:
        return _("The session's lock leaves no rows: %(condition)s.") % {"condition": both(locks)} if locks else ""
    alone = [test for test, count in zip(where, rest[len(where) :], strict=True) if not count]
    if alone:
        names = {"condition": said(alone[:1]), "lock": both(locks) if locks else ""}
        if locks:
            return _("Within the lock %(lock)s, no row meets this: %(condition)s.") % names
        return _("No row meets this: %(condition)s.") % names
    decisive = [(test, count) for test, count in zip(where, rest, strict=False) if count]
    if not decisive:
        return _("Each condition has rows, but no row meets them all.")
    test, count = decisive[-1]
    message = _("Rows that meet the other conditions: %(count)s. None of them meets this: %(condition)s.")
    return message % {"count": f"{count:,}", "condition": said([test])}


def _counts(
    workspace: Workspace, result: ResultInfo, plan: a.Plan, conditions: list[tuple[a.Filter, ...]]
) -> list[int] | None:
    """The rows that pass each set of conditions, or None where that cannot be asked as the answer itself was."""
    table = _table_of(plan, workspace)
    if table is None or len(plan.where) > MAX_CONDITIONS or workspace.policy.aggregate_only:
        return None
    show = (a.Named(f"count_{n}", a.Aggregate("count", where=tests, table=table)) for n, tests in enumerate(conditions))
    try:
        query = sql.check(compile_plan(a.Plan(show=tuple(show)), workspace.plan_context).sql, workspace.scope)
        # The answer's lineage decides who may read its headline, so this must read nothing more.
        is_covered = set(query.lineage.columns) <= set(result.lineage.columns)
        return json_rows(read_ipc(workspace.run(query).ipc))[0] if is_covered else None
    except (PlanError, Refusal, EngineError):
        return None


def _table_of(plan: a.Plan, workspace: Workspace) -> str | None:
    """That whose rows the plan measures or lists."""
    if isinstance(plan.source, a.Result | a.Plan):
        return None
    for node in (node for value in (*plan.show, *plan.by) for node in a.walk(value)):
        named = workspace.plan_context.rule(node.name) if isinstance(node, a.Metric) else node
        if table := getattr(named, "table", None):
            return table
    return plan.source.name if plan.source else None
