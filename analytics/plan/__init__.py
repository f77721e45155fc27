"""The typed plan, which words, the page's editor, analyses, reports and API clients all make.

`algebra` has its nodes, `edits` makes one plan of another, and `document` is its JSON. `compiler` writes its SQL
once `resolve` has checked it, `reading` puts it into words, and `lifting` gets one back from SQL.
"""

from analytics.plan.compiler import Compiled, compile_condition, compile_measure, compile_plan, validate
from analytics.plan.context import PlanContext, PlanError
from analytics.plan.document import from_document, to_document
from analytics.plan.lifting import from_sql
from analytics.plan.reading import (
    Heading,
    Part,
    Reading,
    describe,
    describe_change,
    describe_condition,
    describe_part,
    headings_of,
    notes_on,
    sentence_of,
    title_of,
)
from analytics.plan.stored import plan_of, read_stored

__all__ = [
    "Compiled",
    "Heading",
    "Part",
    "PlanContext",
    "PlanError",
    "Reading",
    "compile_condition",
    "compile_measure",
    "compile_plan",
    "describe",
    "describe_change",
    "describe_condition",
    "describe_part",
    "from_document",
    "from_sql",
    "headings_of",
    "notes_on",
    "plan_of",
    "read_stored",
    "sentence_of",
    "title_of",
    "to_document",
    "validate",
]
