"""Whether words that can be read as a slot's value were meant so.

"Switch to station B02" could also narrow a question or set a lock, and those come first.
"""

from collections.abc import Iterable

from analytics.actions.definitions import Definition
from analytics.actions.reading.clauses import Force, Statement, Verb
from analytics.actions.reading.lexicon import lexicon_of
from analytics.actions.reading.messages import Reading, may_state
from analytics.conversation.intents import SetScope, read_command
from analytics.conversation.workspace import Workspace
from analytics.planners import builtin
from sessions_store.drafts import Draft


def may_be_meant(workspace: Workspace, definitions: Iterable[Definition], text: str) -> bool:
    """Spares an ordinary question the reading, in a session that has had nothing to do with actions."""
    memory = workspace.memory
    if memory.drafts or memory.bounds or memory.committed_in or may_state(text):
        return True
    return any(lexicon_of(each, workspace.dictionary).type_words.search(text) for each in definitions)


def is_meant(
    workspace: Workspace, definition: Definition, draft: Draft | None, reading: Reading, *, is_engaged: bool
) -> bool:
    """`is_engaged` if the last message was about an action."""
    if reading.opens:
        return True
    bound = {each.slot for each in workspace.memory.bounds}.intersection(definition.fields)
    if not reading.statements or not all(_applies(each, draft, bound) for each in reading.statements):
        return False
    in_data = lexicon_of(definition, workspace.dictionary).in_data
    own = [each for each in reading.statements if each.field not in in_data]
    if not own and _sets_a_scope(reading):
        return False
    named = {each.field.name for each in reading.statements if each.field}
    if draft is None and not named & bound:
        return _stands_alone(workspace, reading, own)
    if reading.force is Force.FIRM or (is_engaged and draft and not reading.unread):
        return True
    is_pointed = bool(named & bound.union(draft.slots if draft else ())) or any(
        each.names_slot or (each.field and each.verb is Verb.SET_FROM_RESULT) for each in reading.statements
    )
    return not reading.unread and (
        (is_pointed and reading.force is Force.PLAIN) or not is_about_data(workspace, reading.said)
    )


def is_about_data(workspace: Workspace, text: str) -> bool:
    """Whether the words also make sense as a question or a lock."""
    readings = (read(text, workspace.context) for read in (builtin.read_scope, builtin.plan))
    return any(not isinstance(reading, builtin.Declined) for reading in readings)


def _applies(said: Statement, draft: Draft | None, bound: set[str]) -> bool:
    """There is nothing to clear where nothing is held, and no list to edit outside an action."""
    name = said.field.name if said.field else ""
    match said.verb:
        case Verb.SET:
            return True
        case Verb.LIFT_LIMIT:
            return name in bound
        case Verb.CLEAR:
            return name in bound or bool(draft and name in draft.slots)
    return draft is not None


def _sets_a_scope(reading: Reading) -> bool:
    """Nothing is lost by leaving it to become a lock, which binds the slot too."""
    command = read_command(reading.said)
    is_scope = isinstance(command, SetScope) and (command.standing or reading.force is not Force.FIRM)
    return is_scope and all(each.operator == "=" for each in reading.statements)


def _stands_alone(workspace: Workspace, reading: Reading, own: list[Statement]) -> bool:
    """With no action under way, the words must say what they are about: "make it 10" does not."""
    if reading.force is Force.FIRM:
        return any(map(_says_whose, reading.statements))
    is_stated = any((each.force or each.operator == "≤") and _says_whose(each) for each in own)
    return is_stated and not reading.unread and not is_about_data(workspace, reading.said)


def _says_whose(said: Statement) -> bool:
    """A name such as 二号仓 does so by itself. A number, a date or a listed word such as "high" does not."""
    return said.names_slot or bool(said.field and said.field.type == "string" and not said.field.options)
