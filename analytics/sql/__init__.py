"""The check that SQL from every origin passes before an engine runs it."""

from analytics.sql.checker import check
from analytics.sql.conditions import check_condition, condition_columns
from analytics.sql.contradictions import conflicts
from analytics.sql.fan_out import describe_multiplied
from analytics.sql.filters import dropped_filters
from analytics.sql.interface import AmbiguousLock, CheckedQuery, Refusal, Scope
from analytics.sql.masks import require_no_computing_on_masks
from analytics.sql.policies import is_withheld
from analytics.sql.reach import filtered_tables
from analytics.sql.rules import check_rule, followed_rules

__all__ = [
    "AmbiguousLock",
    "CheckedQuery",
    "Refusal",
    "Scope",
    "check",
    "check_condition",
    "check_rule",
    "condition_columns",
    "conflicts",
    "describe_multiplied",
    "dropped_filters",
    "filtered_tables",
    "followed_rules",
    "is_withheld",
    "require_no_computing_on_masks",
]
