"""The typed plan, which words, the page's editor, analyses, reports and API clients all make."""

from analytics.plan.compiler import Compiled, compile_condition, compile_plan, validate
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.document import from_document, to_document

__all__ = [
    "Compiled",
    "PlanContext",
    "PlanError",
    "compile_condition",
    "compile_plan",
    "from_document",
    "to_document",
    "validate",
]
