"""Clauses to a plan. A follow-up starts from the previous plan, and each pass edits one aspect of it."""

from analytics.planners.builtin.assembly.nesting import add_absence, nest
from analytics.planners.builtin.assembly.ranking import add_order
from analytics.planners.builtin.assembly.roles import Question
from analytics.planners.builtin.assembly.scope import add_filters, inherit, lift
from analytics.planners.builtin.assembly.shape import shape
from analytics.planners.builtin.assembly.shares import add_share, follow_share
from analytics.planners.builtin.assembly.testing import add_group_tests, add_row_tests, add_run
from analytics.planners.builtin.assembly.timing import add_window, set_clock
from analytics.planners.builtin.plans import Plan

# A share or a run may take over a row test, and a threshold or a ranking may be of a share or a change.
PASSES = (
    lift,
    add_filters,
    shape,
    add_row_tests,
    add_run,
    follow_share,
    add_share,
    add_group_tests,
    add_window,
    add_order,
    set_clock,
    add_absence,
    nest,
)


def assemble(question: Question) -> Plan:
    plan = inherit(question)
    for step in PASSES:
        plan = step(plan, question)
    return plan
