"""The words by which an analyst points to a result or a condition."""

import re
from collections.abc import Iterator, Mapping

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.conversation import vocabulary as words
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from analytics.sql.interface import CheckedQuery
from analytics.sql.syntax import parse_rendered
from knowledge.dictionary import Condition, Dictionary
from knowledge.language.tokens import mentions, name_words
from knowledge.terms import lexicon
from portal.errors import PortalError
from sessions_store.memory import State
from sessions_store.results import RESULT_PREFIX, ResultInfo

MAX_NAME_CHARACTERS = 60
_STORED_NAME = re.compile(rf"{RESULT_PREFIX}\d+", re.IGNORECASE)
_POINTING_WORDS = ("refers", "result_number", "result_position")


def checked_name(workspace: Workspace, name: str) -> str:
    """A name is matched before any other word, so it must not already mean something."""
    name = name.strip()
    if not 2 <= len(name) <= MAX_NAME_CHARACTERS or not re.search(r"[^\W\d]", name):
        message = _("A result's name has 2 to %(count)s characters, with at least one letter.")
        raise PortalError("invalid_name", message % {"count": MAX_NAME_CHARACTERS})
    if _has_a_meaning(workspace, name):
        message = _("“%(name)s” already means something in questions about this source. Choose another name.")
        raise PortalError("invalid_name", message % {"name": name})
    return name


def _has_a_meaning(workspace: Workspace, name: str) -> bool:
    """A description such as "late orders" may be a name. A term, a single known word or a period may not."""
    terms = lexicon(workspace.dictionary)
    if name_words(name) in terms.meanings or any(words.says_only(kind, name) for kind in _POINTING_WORDS):
        return True
    context = workspace.remembering(labels={}).context
    known = builtin.known_words(name, context)
    if len(known) > 1 and not any(terms.mentions(name)):
        return isinstance(builtin.read_scope(name, context), builtin.ScopeReading)
    return len(known) == 1


def result_called(workspace: Workspace, name: str) -> str | None:
    labels = workspace.memory.labels
    return next((labels[label] for label in labels if name_words(label) == name_words(name)), None)


def results_named_in(text: str, labels: Mapping[str, str]) -> dict[str, str]:
    """Each name in the text, to its result. In "old watch list", "watch list" is no name of its own."""
    found = [label for label in labels if mentions(text, label)]
    whole = [label for label in found if not any(other != label and mentions(other, label) for other in found)]
    return {label: labels[label] for label in whole} | {name: name.lower() for name in _STORED_NAME.findall(text)}


def results_meant(question: str, state: State, results: Mapping[str, ResultInfo]) -> dict[str, str]:
    """By name, by number, or by position, as in "the first list"."""
    named = results_named_in(question, state.memory.labels)
    for found in words.find_all("result_number", question):
        named[found[0]] = f"{RESULT_PREFIX}{int(found['number'])}"
    for found in words.find_all("result_position", question):
        word = found["position"].lower()
        position = int(word) if word.isdigit() else words.options("positions")[word]
        if 0 < position <= len(state.results):
            named[found[0]] = f"{RESULT_PREFIX}{state.results[position - 1]}"
    return {phrase: name for phrase, name in named.items() if name in results}


def names_passed_over(workspace: Workspace, question: str, query: CheckedQuery) -> list[str]:
    """The names in the question whose results play no part in the query."""
    named, results = results_named_in(question, workspace.memory.labels), workspace.results
    steps = [result.name for result, _rows in workspace.unsaved if not result.citation]  # Those of this very turn.
    read = [*query.results, *steps] if named else []
    for name in read:
        if name in results:
            read += [earlier for earlier in results[name].lineage.results if earlier not in read]
    return [name for name, result in named.items() if result not in read]


def value_names(condition: Condition, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(condition.table)
    literals = parse_rendered(condition.sql, dictionary.dialect).find_all(exp.Literal)
    for value in (literal.name for literal in literals if literal.name):
        yield value
        yield from (label for column in (table.columns if table else ()) for label in column.labels.get(value, ()))
    for rule in dictionary.rules:
        if rule.sql and rule.sql in condition.sql:
            yield from (rule.name, *rule.synonyms)


def column_names(condition: Condition, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(condition.table)
    for name in sql.condition_columns(condition, dictionary.dialect):
        card = table and table.column(name)
        yield from filter(None, (name, *name.split("_"), *(card.synonyms if card else ())))
        if card and card.type.startswith(("DATE", "TIMESTAMP")):
            yield from words.listed("time_column")


def table_names(condition: Condition, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(condition.table)
    yield from (condition.table, *(table.synonyms if table else ()))
