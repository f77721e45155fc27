"""Answers questions about the session and its dictionary, which need no query and change nothing."""

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics.conversation import vocabulary as words
from analytics.conversation.drift import joined_by_column
from analytics.conversation.outcome import Outcome
from analytics.conversation.workspace import Workspace
from analytics.plan.reading.labels import own_half
from analytics.planners import builtin
from knowledge.conflicts import DEFINING_KINDS
from knowledge.dictionary import Dictionary, Rule
from knowledge.language.tokens import name_words
from knowledge.terms import Term, lexicon
from knowledge.warmup import profile
from sessions_store.models import Turn
from sessions_store.results import Lineage

MEANINGS_TOLD = 5


def explain(workspace: Workspace, text: str) -> Outcome | None:
    """None if the text asks about the data."""
    for found in words.find_all("what_it_means", text):
        if meanings := _meanings(workspace, found["term"]):
            return Outcome(Turn.Status.NOTED, " ".join(meanings[:MEANINGS_TOLD]))
    wants_help, wants_scope = words.says_only("help", text), words.says_only("what_is_set", text)
    if not (wants_help or wants_scope) or any(lexicon(workspace.dictionary).mentions(text)):
        return None
    return _introduction(workspace) if wants_help else _scope(workspace)


def _meanings(workspace: Workspace, phrase: str) -> list[str]:
    key = name_words(phrase)
    own = [rule for rule in workspace.memory.definitions if key in map(name_words, (rule.name, *rule.synonyms))]
    if own:
        return [_definition(rule) for rule in own]
    terms = (Term(phrase, *meaning) for meaning in lexicon(workspace.dictionary).meanings.get(key, ()))
    return list(filter(None, (_described(term, workspace.dictionary) for term in terms)))


def _described(term: Term, dictionary: Dictionary) -> str:
    if rule := dictionary.rule(term.rule):
        return _definition(rule)
    table = dictionary.table(term.table)
    card = table and (table.column(term.column) if term.column else table)
    if not card or term.value:
        return ""
    description = own_half(card.description) or _("No description has been written yet.")
    return f"{term.meaning}: {description}"


def _definition(rule: Rule) -> str:
    formula = _("It is computed as %(sql)s.") % {"sql": rule.sql} if rule.kind in DEFINING_KINDS else ""
    return " ".join(filter(None, (f"{rule.name}:", own_half(rule.text), formula)))


def _introduction(workspace: Workspace) -> Outcome:
    data = profile(workspace.dictionary, workspace.session.source)
    starters = builtin.starters(workspace.context, str(get_language())[:2])
    return Outcome(Turn.Status.CLARIFY, data + "\n" + _("Ask a question about it."), choices=tuple(starters))


def _scope(workspace: Workspace) -> Outcome:
    memory = workspace.memory
    locks, carried = (
        "; ".join(map(str, memory.locks)),
        workspace.in_words(joined_by_column(memory.carried, workspace.dictionary.dialect)),
    )
    lines = (
        _("Locked: %(lock)s.") % {"lock": locks} if locks else _("This session has no locks."),
        carried and _("Follow-ups carry: %(filters)s.") % {"filters": carried},
    )
    quoted = workspace.results[memory.focus].lineage if carried and memory.focus else Lineage()
    return Outcome(Turn.Status.NOTED, " ".join(filter(None, lines)), lineage=quoted)
