"""Named texts, searched by their words and by their meaning together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from uuid import UUID

from cachetools.func import lru_cache

from knowledge.dictionary import Dictionary, Rule, RuleKind, TableCard
from knowledge.embedding import vectors
from knowledge.keywords import KeywordIndex

TOP_RULES = 16  # A source with no more has them all sent, and needs no embedder for them.
TOP_TABLES = 8
# Cosine similarity that the best match by keywords is worth.
KEYWORD_WEIGHT = 0.1
# A question whose best keyword score is under this shares only a stray word, which should count for less.
FULL_KEYWORD_SCORE = 8.0
COLUMNS_DESCRIBED = 30


class Passages:
    """Anything that can be put as text is recalled through one of these."""

    def __init__(
        self, texts: Mapping[str, str], keywords: Mapping[str, str] = {}, gists: Mapping[str, str] = {}
    ) -> None:
        """`keywords` are matched in place of a text's own words. A gist is embedded too, and the nearer counts."""
        self.texts = texts
        self.to_embed = [*texts.items(), *gists.items()]
        self._keywords = keywords or texts

    def by_keywords(self, question: str) -> dict[str, float]:
        return self._keyword_index.scores(question)

    def by_meaning(self, source_id: UUID, question_vector: Sequence[float]) -> dict[str, float] | None:
        """Cosine similarities of the nearest passages. None until all have been embedded."""
        return vectors.nearest(source_id, self._digests, question_vector)

    @cached_property
    def _keyword_index(self) -> KeywordIndex:
        return KeywordIndex(self._keywords)

    @cached_property
    def _digests(self) -> vectors.Digests:
        return vectors.Digests(self.to_embed)


def fused(by_keywords: Mapping[str, float], by_meaning: Mapping[str, float]) -> Counter[str]:
    """There is no cut-off: right matches and wrong ones overlap in similarity, so only the order means anything."""
    floor = min(by_meaning.values(), default=0)
    scale = KEYWORD_WEIGHT / max(FULL_KEYWORD_SCORE, *by_keywords.values(), 0)
    scores: Counter[str] = Counter({name: similarity - floor for name, similarity in by_meaning.items()})
    scores.update({name: scale * score for name, score in by_keywords.items()})
    return scores


@lru_cache(maxsize=128)
def rule_passages(dictionary: Dictionary) -> Passages:
    # A name helps where it is a real term and misleads where it is a code, so the text is embedded alone too.
    gists = {rule.name: rule.text for rule in dictionary.rules if rule.text}
    return Passages({rule.name: _rule_text(rule) for rule in dictionary.rules}, gists=gists)


@lru_cache(maxsize=128)
def table_passages(dictionary: Dictionary) -> Passages:
    texts = {table.name: _table_text(table) for table in dictionary.tables}
    return Passages(texts, {table.name: _table_keywords(table) for table in dictionary.tables})


def texts_to_embed(dictionary: Dictionary) -> list[str]:
    """Where all would be recalled anyway, none needs a vector."""
    collections = ((rule_passages(dictionary), TOP_RULES), (table_passages(dictionary), TOP_TABLES))
    return [text for passages, top in collections if len(passages.texts) > top for _name, text in passages.to_embed]


def _rule_text(rule: Rule) -> str:
    if rule.kind is RuleKind.EXAMPLE:
        return rule.text
    return f"{_spoken(rule.name, *rule.synonyms)}: {rule.text}"


def _table_text(table: TableCard) -> str:
    """With no data values, since an embedder may be another company's."""
    columns = _spoken(*(column.name for column in table.columns[:COLUMNS_DESCRIBED]))
    return f"{_spoken(table.name, *table.synonyms)}: {table.description} {columns}"


def _table_keywords(table: TableCard) -> str:
    columns = (word for column in table.columns for word in (column.name, column.description, *column.synonyms))
    return " ".join((table.name, table.name, *table.synonyms, table.description, *columns))


def _spoken(*names: str) -> str:
    return ", ".join(names).replace("_", " ")
