"""What would be recalled for a question, without asking it."""

from dataclasses import dataclass

from knowledge.conflicts import RuleConflict, conflicting_rules
from knowledge.dictionary import Dictionary
from knowledge.embedding.jobs import is_embedded
from knowledge.recall import Recall, recall
from portal.catalog.models import DataSource

MAX_QUESTION_CHARACTERS = 2000


@dataclass(frozen=True)
class Trial:
    recall: Recall
    conflicts: tuple[RuleConflict, ...]
    embedded: bool


def try_question(source: DataSource, dictionary: Dictionary, question: str) -> Trial:
    recalled = recall(question, (), dictionary, source_id=source.id, knowledge_version=source.knowledge_version)
    return Trial(recalled, conflicting_rules(question, dictionary), is_embedded(source))
