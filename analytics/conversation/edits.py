"""Changes to working memory: names, charts, definitions and carried filters.

Each `with_…` and `without_…` gives a `Change`, for a turn to commit. `editing` commits one outside a turn, as a
step that can be undone.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from django.http import Http404
from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation.drift import columns_of, on_other_columns
from analytics.conversation.names import checked_name, result_called
from analytics.conversation.outcome import Change
from analytics.conversation.summary import with_note
from analytics.conversation.visibility import stamped
from analytics.conversation.workspace import Workspace, open_workspace
from analytics.plan import PlanContext
from analytics.plan.algebra import Column, Plan, Sql
from analytics.plan.reading import describe_condition, describe_part
from analytics.plan.reading.labels import Labels
from analytics.plan.reading.wording import listed
from analytics.results import charts
from knowledge.dictionary import Condition, Rule, RuleKind
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.checkpoints import writing
from sessions_store.lease import hold
from sessions_store.messages import ContextAction
from sessions_store.models import Checkpoint, Session

CHART_KINDS = tuple(charts.KINDS)
MAX_DEFINITIONS = 50


@dataclass
class Edit:
    workspace: Workspace
    actions: tuple[ContextAction, ...] = ()
    effects: tuple[Callable[[], object], ...] = ()  # Further writes, made in the step's transaction.

    def apply(self, workspace: Workspace, actions: tuple[ContextAction, ...]) -> None:
        self.workspace, self.actions = workspace, self.actions + actions


@contextmanager
def editing(member: Membership, session: Session) -> Iterator[Edit]:
    require_role(member, Role.ANALYST)
    with hold(session) as lease:
        opened = open_workspace(member, session, lease)
        edit = Edit(opened)
        yield edit
        label = " ".join(action.text for action in edit.actions)
        said = None if any(action.kind == "lock_added" for action in edit.actions) else ""
        state = stamped(edit.workspace.state, opened.state, opened.policy, opened.dictionary, said)
        with writing(lease) as writer:
            writer.add_step(with_note(state, session.turn_count, label), Checkpoint.Kind.EDIT, label)
            writer.log_drift(edit.actions)
            audit(member, "session.edited", session, changes=[action.kind for action in edit.actions])
            for effect in edit.effects:
                effect()


def name_result(member: Membership, session: Session, name: str, label: str) -> None:
    with editing(member, session) as edit:
        edit.apply(*with_label(edit.workspace, name, label))


def set_chart(member: Membership, session: Session, name: str, kind: str) -> None:
    with editing(member, session) as edit:
        edit.apply(*with_chart(edit.workspace, name, kind))


def remove_filter(member: Membership, session: Session, condition: Condition) -> None:
    with editing(member, session) as edit:
        workspace, actions = without_filters(edit.workspace, [sql.check_condition(condition, edit.workspace.scope)])
        if not actions:
            raise PortalError("not_carried", _("Follow-ups carry no filter on that column."))
        edit.apply(workspace, actions)


def without_filters(workspace: Workspace, conditions: Sequence[Condition]) -> Change:
    """Follow-ups stop carrying every filter on the columns of these conditions."""
    memory, dialect = workspace.memory, workspace.dictionary.dialect
    kept = on_other_columns(memory.carried, conditions, dialect)
    ended = sorted(columns_of(memory.carried, dialect) - columns_of(kept, dialect))
    if kept == memory.carried:
        return workspace, ()
    # It names columns only, since a filter can quote data that a later reader may not see.
    text = _("Follow-ups no longer carry the filter on %(columns)s.")
    columns = (Labels(workspace.plan_context).column(Column(each.table, each.column)) for each in ended)
    action = ContextAction("filter_removed", text % {"columns": listed(columns)})
    return workspace.remembering(carried=kept, dropped=(*memory.dropped, *ended)), (action,)


def with_new_topic(workspace: Workspace) -> Change:
    action = ContextAction("new_topic", _("The next question starts a new topic. Locks and results stay."))
    return workspace.remembering(focus=None, carried=(), dropped=(), thread=(), rules=()), (action,)


def with_definition(workspace: Workspace, rule: Rule) -> Change:
    terms = {rule.name, *rule.synonyms[:1]}
    others = [old for old in workspace.memory.definitions if not terms & {old.name, *old.synonyms[:1]}]
    if len(others) == MAX_DEFINITIONS:
        message = _("A session holds at most %(count)s definitions. Save some as rules.")
        raise PortalError("too_many_definitions", message % {"count": MAX_DEFINITIONS})
    text = _("For this session, “%(term)s” means %(meaning)s.")
    names = {"term": term_of(rule), "meaning": _meaning(rule, workspace.plan_context)}
    return workspace.remembering(definitions=(*others, rule)), (ContextAction("term_defined", text % names),)


def term_of(rule: Rule) -> str:
    """The analyst's word for a definition."""
    return next(iter(rule.synonyms), rule.name)


def _meaning(rule: Rule, context: PlanContext) -> str:
    if not rule.sql:
        return rule.text.removeprefix(f"{rule.name} = ")
    if rule.kind == RuleKind.CONDITION:
        return describe_condition(Condition(rule.table, rule.sql), context)
    measure = Sql(rule.table, rule.sql)
    return describe_part(measure, context, Plan(show=(measure,)))


def with_label(workspace: Workspace, name: str, label: str) -> Change:
    _require_result(workspace, name)
    label = checked_name(workspace, label)
    if result_called(workspace, label) not in (None, name):
        raise name_taken(label)
    others = {other: result for other, result in workspace.memory.labels.items() if result != name}
    text = _("%(result)s is now called “%(label)s”.") % {"result": workspace.quoted(name), "label": label}
    return workspace.remembering(labels=others | {label: name}), (ContextAction("result_named", text),)


def name_taken(name: str) -> Conflict:
    return Conflict("name_taken", _("This session already has a result called “%(name)s”.") % {"name": name})


def with_chart(workspace: Workspace, name: str, kind: str) -> Change:
    _require_result(workspace, name)
    if kind not in CHART_KINDS:
        raise PortalError("invalid_chart", _("A chart is one of: %(kinds)s.") % {"kinds": ", ".join(CHART_KINDS)})
    text = _("Changed the chart of %(result)s.") % {"result": workspace.quoted(name)}
    return workspace.remembering(charts={**workspace.memory.charts, name: kind}), (ContextAction("chart", text),)


def _require_result(workspace: Workspace, name: str) -> None:
    if name not in workspace.results:
        raise Http404
