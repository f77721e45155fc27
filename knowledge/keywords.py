"""Ranks texts by the words that they share with a question (BM25)."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from heapq import nlargest
from itertools import pairwise

from knowledge.language.tokens import is_han, name_words

SATURATION, LENGTH_WEIGHT = 1.2, 0.75
# A word in more texts than this says little, and walking its list would make cost grow with the source.
LONGEST_POSTING = 100
STOP_WORDS = frozenset(
    name_words(
        "a all an and any are as at be by can did do does each for from has have how i if in is it its many me much "
        "my of on or our show than that the their them there these this those to us was we were what when where "
        "which who why will with"
    )
)


class KeywordIndex:
    def __init__(self, texts: Mapping[str, str]) -> None:
        counts = {name: Counter(keywords(text)) for name, text in texts.items()}
        mean_length = sum(count.total() for count in counts.values()) / max(len(counts), 1) or 1
        postings: dict[str, list[tuple[float, str]]] = defaultdict(list)
        for name, count in counts.items():
            damping = SATURATION * (1 - LENGTH_WEIGHT + LENGTH_WEIGHT * count.total() / mean_length)
            for word, times in count.items():
                postings[word].append((times * (SATURATION + 1) / (times + damping), name))
        self._postings = {
            word: [
                (_rarity(len(found), len(texts)) * weight, name) for weight, name in nlargest(LONGEST_POSTING, found)
            ]
            for word, found in postings.items()
        }

    def scores(self, question: str) -> dict[str, float]:
        scores: dict[str, float] = defaultdict(float)
        for word in dict.fromkeys(keywords(question)):
            for weight, name in self._postings.get(word, ()):
                scores[name] += weight
        return scores


def is_ordinary(phrase: str) -> bool:
    """Too common to be taken for a value that happens to look the same, such as "on", "vs" or 是. "ON" is not."""
    if len(phrase) > 1 and (phrase.isupper() or any(map(str.isdigit, phrase))):
        return False
    shortest = 2 if is_han(phrase) else 3
    return len(phrase) < shortest or STOP_WORDS.issuperset(name_words(phrase))


def keywords(text: str) -> list[str]:
    """Words, and pairs of Chinese characters, which is the length of most Chinese words."""
    key = name_words(text)
    pairs = [first + second for first, second in pairwise(key) if is_han(first) and is_han(second)]
    return [word for word in key if not is_han(word) and word not in STOP_WORDS] + pairs


def _rarity(holding: int, total: int) -> float:
    return math.log(1 + (total - holding + 0.5) / (holding + 0.5))
