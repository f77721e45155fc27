"""How words join into fragments: things, measures, conditions, groups and rankings.

No rule knows the conversation or spans a sentence, and one grammar serves both languages: where they differ in
word order, a rule has a pattern for each.
"""

from analytics.planners.builtin.grammar import comparisons, conditions, edits, measures, things, times
from analytics.planners.builtin.grammar.edits import sorted_by
from analytics.planners.builtin.grammar.measures import summary
from analytics.planners.builtin.grammar.rules import FEW_VALUES, grammar, presence

# Each module adds its rules as it is imported.
__all__ = [
    "FEW_VALUES",
    "comparisons",
    "conditions",
    "edits",
    "grammar",
    "measures",
    "presence",
    "sorted_by",
    "summary",
    "things",
    "times",
]
