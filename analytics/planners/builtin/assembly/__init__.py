"""Clauses to a plan. A follow-up starts from the previous plan, and each pass edits one aspect of it."""

from analytics.planners.builtin.assembly.absence import (
    add_absence,
    add_outer_measures,
    refuse_unclear_totals,
)
from analytics.planners.builtin.assembly.audit import audit
from analytics.planners.builtin.assembly.clock import add_running_total, set_clock
from analytics.planners.builtin.assembly.inheritance import inherit
from analytics.planners.builtin.assembly.measuring import convert_units
from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.assembly.ranking import add_order
from analytics.planners.builtin.assembly.renumbering import renumber
from analytics.planners.builtin.assembly.runs import add_run
from analytics.planners.builtin.assembly.scope import add_filters, remove, swap_inner_filters, widen
from analytics.planners.builtin.assembly.sets import refuse_sets
from analytics.planners.builtin.assembly.shape import shape
from analytics.planners.builtin.assembly.shares import add_share
from analytics.planners.builtin.assembly.slips import refuse_slips
from analytics.planners.builtin.assembly.thresholds import add_group_tests, add_row_tests, skip_empty_groups
from analytics.planners.builtin.assembly.timing import add_window
from analytics.planners.builtin.plans import Plan

# A run or a share may take over a row test, and a threshold or a ranking may be of a share or a change.
PASSES = (
    remove,
    widen,
    add_filters,
    shape,
    add_row_tests,
    swap_inner_filters,
    add_run,
    add_share,
    add_group_tests,
    renumber,
    add_window,
    add_running_total,
    add_order,
    convert_units,
    set_clock,
    add_absence,
    refuse_sets,
    add_outer_measures,
    refuse_unclear_totals,
    skip_empty_groups,
    audit,
    refuse_slips,
)


def assemble(question: Question) -> Plan:
    plan = inherit(question)
    for step in PASSES:
        plan = step(plan, question)
    return plan
