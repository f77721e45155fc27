"""What is allowed in an edit, but is probably not meant."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from django.utils.translation import gettext as _

from analytics.curation.overlap import overlaps
from knowledge.conflicts import disagreements
from knowledge.curated import Curated, find_path
from knowledge.dictionary import Dictionary, Rule
from knowledge.edits import KnowledgeEdit
from knowledge.language.tokens import name_words
from portal.errors import did_you_mean

MOST_WARNINGS = 20


def warnings_for(
    change: KnowledgeEdit, changed: Sequence[Rule], before: Curated, dictionary: Dictionary
) -> Iterator[str]:
    found = chain(
        _shared_words(changed, dictionary),
        _overlapping_thresholds(changed, dictionary),
        _texts_left_behind(changed, before),
        _labels_of_absent_values(change, dictionary),
        _doubtful_links(change, dictionary),
    )
    return islice(found, MOST_WARNINGS)


def _shared_words(changed: Sequence[Rule], dictionary: Dictionary) -> Iterator[str]:
    by_word: dict[tuple[str, ...], dict[str, Rule]] = defaultdict(dict)
    for rule in dictionary.rules:
        for word in (rule.name, *rule.synonyms):
            by_word[name_words(word)][rule.name] = rule
    words = {name_words(word): word for rule in changed for word in (rule.name, *rule.synonyms)}
    for key, word in words.items():
        for rivals in disagreements(by_word[key].values()):
            message = _(
                "“%(word)s” now has several definitions (%(rules)s), so analysts will be asked which they mean."
            )
            yield message % {"word": word, "rules": ", ".join(rule.name for rule in rivals)}


def _overlapping_thresholds(changed: Sequence[Rule], dictionary: Dictionary) -> Iterator[str]:
    for rule, other in overlaps(changed, dictionary):
        message = _("The thresholds of %(rule)s and %(other)s overlap: a row can meet both.")
        yield message % {"rule": rule.name, "other": other.name}


def _texts_left_behind(changed: Sequence[Rule], before: Curated) -> Iterator[str]:
    for rule in changed:
        old = before.rules.get(rule.name)
        if old and old.sql != rule.sql and old.text == rule.text and any(map(str.isdigit, rule.text)):
            yield _("The SQL of %(rule)s changed but its text did not. Check that they agree.") % {"rule": rule.name}


def _labels_of_absent_values(change: KnowledgeEdit, dictionary: Dictionary) -> Iterator[str]:
    for table in filter(None, map(dictionary.table, change.tables)):
        for column in (column for column in table.columns if column.values_complete and not column.masked):
            for value in (value for value in column.labels if value not in column.values):
                message = _("%(table)s.%(column)s has a label for “%(value)s”, a value that it does not hold.")
                place = {"table": table.name, "column": column.name, "value": value}
                yield message % place + did_you_mean(value, column.values)


def _doubtful_links(change: KnowledgeEdit, dictionary: Dictionary) -> Iterator[str]:
    for link in (link for link in change.relationships if not link.remove):
        parent, key = find_path(dictionary, link.one)
        _table, column = find_path(dictionary, link.many)
        if (column.type == "VARCHAR") != (key.type == "VARCHAR"):
            message = _("%(many)s holds %(own)s and %(one)s holds %(other)s, so rows may not match.")
            yield message % {"many": link.many, "own": column.type, "one": link.one, "other": key.type}
        elif key.distinct_count and not key.unique and key.name not in parent.primary_key:
            message = _("Values repeat in %(one)s, so a join from %(many)s can count a row twice. Are they swapped?")
            yield message % {"one": link.one, "many": link.many}
