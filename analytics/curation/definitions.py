"""A term that was defined in a session, kept for the team as a rule or a synonym.

The offer is a choice that is a whole command, so no question waits for a reply, and it can be taken up at any time.
"""

import re
from dataclasses import dataclass, replace
from functools import partial

from django.utils.translation import gettext as _

from analytics.conversation import vocabulary as words
from analytics.conversation.edits import term_of
from analytics.conversation.outcome import Outcome
from analytics.conversation.workspace import Workspace
from analytics.curation import synonyms, teaching
from analytics.curation.warnings import warnings_for
from knowledge.dictionary import Dictionary, Rule
from knowledge.edits import KnowledgeEdit, read_edit
from knowledge.examples import values_held
from knowledge.language.tokens import as_a_word, name_words
from knowledge.terms import Term, lexicon
from knowledge.versions import current_dictionary, load_curated
from portal.catalog.access import can_manage, has_row_filters
from portal.errors import Conflict, Forbidden, PortalError
from sessions_store.checkpoints import branch_turns
from sessions_store.messages import ContextAction, Notice
from sessions_store.models import Turn

_QUOTED_VALUE = re.compile(r'(?P<place>.+) "(?P<value>.+)"')  # As the built-in planner notes a chosen value.


@dataclass(frozen=True)
class KeepTerm:
    rule: Rule


@dataclass(frozen=True)
class Offer:
    command: str  # Sent as the next question, it keeps the term.
    obstacle: str  # Why it would be refused, if it would.


def offers(workspace: Workspace) -> dict[str, Offer]:
    """By the name of each of the session's definitions. Empty for a member who cannot change the source."""
    found = {}
    for rule in workspace.memory.definitions if _may_keep(workspace) else ():
        command, obstacle = _("Keep “%(term)s” for the team") % {"term": term_of(rule)}, _obstacle(workspace, rule)
        found[rule.name] = Offer(command, obstacle.message if obstacle else "")
    return found


def with_offers(workspace: Workspace, outcome: Outcome) -> Outcome:
    """Offers what this turn defined, unless the turn has a question of its own."""
    if outcome.state is None or outcome.state.memory.pending:
        return outcome
    new = {rule.name for rule in outcome.state.memory.definitions if rule not in workspace.memory.definitions}
    offered = offers(replace(workspace, state=outcome.state)) if new else {}
    commands = (offer.command for name, offer in offered.items() if name in new and not offer.obstacle)
    return replace(outcome, choices=(*outcome.choices, *commands))


def read_keep_term(workspace: Workspace, text: str) -> KeepTerm | None:
    """None unless the text names one of the session's definitions, or points to one that was just made."""
    definitions = workspace.memory.definitions
    for found in words.find_all("keep_for_team", text) if definitions else ():
        if not words.is_empty(text[: found.start()] + text[found.end() :]):
            continue
        said = name_words(found["term"].strip("“”\"'「」 "))
        if named := [rule for rule in definitions if name_words(term_of(rule)) == said]:
            return KeepTerm(named[-1])
        if words.says_only("that_term", found["term"]) and _has_just_defined_one(workspace):
            return KeepTerm(definitions[-1])
    return None


def keep_term(workspace: Workspace, rule: Rule) -> Outcome:
    """It is no step of the session, since undoing one would not take the rule back."""
    source = workspace.session.source
    if not can_manage(workspace.member, source):
        message = _("Only an admin, or the analyst who uploaded the source, can keep a term for the team.")
        raise Forbidden("role_too_low", message)
    if not _may_keep(workspace):
        raise Forbidden("needs_a_person", _("Terms cannot be kept for the team from here. Do that in the portal."))
    change, before = _as_edit(workspace, rule), load_curated(source.id, source.knowledge_version)
    after, dictionary = teaching.rehearse(source, change)
    warnings = warnings_for(change, after.rules_changed_since(before), before, dictionary)
    message = _("“%(term)s” is now in the catalog, and holds in everyone's new sessions.") % {"term": term_of(rule)}
    return Outcome(
        Turn.Status.NOTED,
        message,
        actions=(ContextAction("term_kept", message),),
        notices=tuple(Notice("rule_warning", warning) for warning in warnings),
        effects=(partial(_save, workspace, rule),),
    )


def _save(workspace: Workspace, rule: Rule) -> None:
    """The edit is made again under the lock, as someone may have taken the name meanwhile."""
    teaching.lock_knowledge(workspace.session.source)
    teaching.teach(workspace.member, workspace.session.source, _as_edit(workspace, rule))


def _may_keep(workspace: Workspace) -> bool:
    member, session = workspace.member, workspace.session
    return can_manage(member, session.source) and member.may_commit_actions and not session.is_evaluation


def _has_just_defined_one(workspace: Workspace) -> bool:
    last = branch_turns(workspace.session, workspace.state).last()
    return last is not None and [action.kind for action in last.record.actions].count("term_defined") == 1


def _as_edit(workspace: Workspace, rule: Rule) -> KnowledgeEdit:
    if obstacle := _obstacle(workspace, rule):
        raise obstacle
    source = workspace.session.source
    dictionary = current_dictionary(source)
    if target := _target(rule, dictionary):
        return read_edit(synonyms.with_word(rule.name, target, dictionary))
    teaching.require_new_name(source, rule.name)
    # The words around the SQL may quote the data, as a model's can.
    text = "" if rule.sql and has_row_filters(source) else rule.text
    entry = {key: getattr(rule, key) for key in ("name", "kind", "table", "sql", "unit", "synonyms")} | {"text": text}
    return read_edit({"rules": [{key: value for key, value in entry.items() if value}]})


def _target(rule: Rule, dictionary: Dictionary) -> str:
    """If a note's words name just one table, column, value or rule: that, in the form that a synonym takes."""
    meaning = _words_of(rule)
    quoted = _QUOTED_VALUE.fullmatch(meaning)
    place = quoted["place"] if quoted else meaning
    columns = (Term(place, table.name, column.name) for table in dictionary.tables for column in table.columns)
    terms = [column for column in columns if column.meaning == place] or _terms_called(place, dictionary)
    if len(terms) != 1 or (quoted and not terms[0].column):
        return ""
    return _as_target(replace(terms[0], value=quoted["value"]) if quoted else terms[0])


def _as_target(term: Term) -> str:
    return synonyms.RULE_PREFIX + term.rule if term.rule else term.meaning


def _words_of(rule: Rule) -> str:
    """A definition that has no SQL is a note, which reads "term = words"."""
    return "" if rule.sql else rule.text.removeprefix(f"{rule.name} = ")


def _terms_called(phrase: str, dictionary: Dictionary) -> list[Term]:
    return [Term(phrase, *meaning) for meaning in lexicon(dictionary).meanings.get(name_words(phrase), ())]


def _obstacle(workspace: Workspace, rule: Rule) -> PortalError | None:
    source = workspace.session.source
    dictionary = current_dictionary(source)
    if _is_kept(rule, dictionary):
        return Conflict(
            "name_taken", _("The team already has this definition of “%(term)s”.") % {"term": term_of(rule)}
        )
    for name in (*rule.synonyms, rule.name):
        if taken := _terms_called(name, dictionary):
            return _name_taken(taken[0])
    for other in workspace.memory.definitions:
        is_used = other != rule and as_a_word(term_of(other)).search(_words_of(rule))
        if is_used and not _is_kept(other, dictionary):
            message = _("It builds on this session's meaning of “%(term)s”. Keep that first.")
            return PortalError("invalid", message % {"term": term_of(other)})
    if _holds_a_value(rule, dictionary) and has_row_filters(source):
        message = _(
            "It names a value that a row filter may hide from a colleague. If everyone may read it, add it as a rule "
            "in the catalog."
        )
        return Forbidden("policy", message)
    return None


def _is_kept(rule: Rule, dictionary: Dictionary) -> bool:
    """Whether the word means to the team just what it means in the session."""
    terms = _terms_called(term_of(rule), dictionary)
    if len(terms) != 1:
        return False
    theirs = dictionary.rule(terms[0].rule)
    is_same_rule = theirs and (theirs.table, theirs.sql, _words_of(theirs)) == (rule.table, rule.sql, _words_of(rule))
    return is_same_rule or _as_target(terms[0]) == _target(rule, dictionary)


def _name_taken(term: Term) -> Conflict:
    meaning = _("the rule “%(name)s”") % {"name": term.rule} if term.rule else term.meaning
    message = _("For the team, “%(term)s” already means %(meaning)s. Change that in the catalog, or use another word.")
    return Conflict("name_taken", message % {"term": term.phrase, "meaning": meaning})


def _holds_a_value(rule: Rule, dictionary: Dictionary) -> bool:
    if rule.sql:
        return bool(values_held(rule, dictionary))
    mentioned = (term for mention in lexicon(dictionary).mentions(_words_of(rule)) for term in mention.terms)
    return '"' in rule.text or any(term.value for term in mentioned)
