"""One message's or one request's work on actions. Nothing is written until its `effects` run, with the checkpoint."""

import uuid
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _

from analytics import sql
from analytics.actions import bounds, checks
from analytics.actions.definitions import Definition, definition_named
from analytics.actions.fields import Field, shown
from analytics.actions.models import Action
from analytics.actions.records import Record
from analytics.actions.schemas import require_small, same
from analytics.conversation.history import withheld_message
from analytics.conversation.visibility import derived_conditions
from analytics.conversation.workspace import Workspace
from analytics.plan.reading.wording import Wording
from analytics.results.provenance import Provenance
from knowledge.versions import load_dictionary
from portal.errors import Conflict, Forbidden, PortalError
from portal.tenancy.audit import audit
from sessions_store.drafts import OPEN_STAGES, Bound, Draft, Origin, Slot, Stage
from sessions_store.memory import State
from sessions_store.messages import ContextAction
from sessions_store.models import Session
from sessions_store.results import Lineage

MAX_OPEN = 20


def save_open_drafts(session: Session, drafts: Iterable[Draft]) -> None:
    """Keeps the rows of open actions equal to working memory, so that lists and expiry can see them.

    A draft that has left memory is cancelled, and one that returns is open again. A committed one never is.
    """
    by_id = {draft.id: draft for draft in drafts}
    rows = Action.objects.filter(Q(stage__in=OPEN_STAGES) | Q(id__in=by_id), session=session)
    for action in rows.exclude(stage=Stage.COMMITTED):
        draft = by_id.get(str(action.id)) or replace(action.record.draft, stage=Stage.CANCELLED)
        if draft != action.record.draft:
            action.stage, action.record = draft.stage, record_of(session, draft)
            action.save(update_fields=["stage", "record"])


def follow_timeline(session: Session, state: State, **_signal: Any) -> None:
    save_open_drafts(session, state.memory.drafts)


def record_of(session: Session, draft: Draft) -> Record:
    dictionary = load_dictionary(session.data_version_id, session.knowledge_version)
    return Record(draft, Provenance.of((slot.lineage for slot in draft.slots.values()), dictionary))


class Clash(Conflict):
    """A value or limit differs from what the analyst has confirmed. Only they can overrule that."""

    def __init__(self, held: str, wanted: str) -> None:
        message = _("You have confirmed %(held)s, but this asks for %(wanted)s.") % {"held": held, "wanted": wanted}
        super().__init__("slot_locked", message)


@dataclass
class DraftEditor:
    workspace: Workspace
    notes: tuple[ContextAction, ...] = ()
    writes: tuple[Callable[[], object], ...] = ()

    def __post_init__(self) -> None:
        """Forgets the drafts that a restore has brought back after their commit, or that a fork has copied."""
        if drafts := self.drafts:
            own = Action.objects.filter(session=self.workspace.session, id__in=[draft.id for draft in drafts])
            live = set(map(str, own.exclude(stage=Stage.COMMITTED).values_list("id", flat=True)))
            self.remember(drafts=tuple(draft for draft in drafts if draft.id in live))

    @property
    def drafts(self) -> tuple[Draft, ...]:
        """The one that was changed last is last."""
        return self.workspace.memory.drafts

    @property
    def effects(self) -> tuple[Callable[[], object], ...]:
        return (*self.writes, partial(save_open_drafts, self.workspace.session, self.drafts))

    def remember(self, **slots: object) -> None:
        self.workspace = self.workspace.remembering(**slots)

    def note(self, kind: str, text: str) -> None:
        self.notes += (ContextAction(kind, text),)

    def audit(self, event: str, draft: Draft, **details: object) -> None:
        self.writes += (partial(audit, self.workspace.member, event, Action(id=draft.id), **details),)

    def definition(self, name: str) -> Definition:
        return definition_named(self.workspace.member.tenant, self.workspace.session.source_id, name)

    def require_visible(self, draft: Draft) -> None:
        if any(sql.is_withheld(slot.lineage, self.workspace.policy) for slot in draft.slots.values()):
            raise Forbidden("policy", withheld_message())

    def open(self, definition: Definition) -> Draft:
        if len(self.drafts) >= MAX_OPEN:
            raise Conflict("too_many_actions", _("A session has at most %(count)s open actions.") % {"count": MAX_OPEN})
        draft, session = Draft(str(uuid.uuid4()), definition.type.name), self.workspace.session
        row = {"type": definition.type, "session": session, "source_id": session.source_id}
        self.writes += (partial(Action.objects.create, id=draft.id, record=record_of(session, draft), **row),)
        self.audit("action.opened", draft, type=str(definition.type.id))
        self.note("action_opened", _("Opened: %(action)s.") % {"action": definition.type.title})
        return self._bound(definition, draft)

    def cancel(self, draft: Draft) -> None:
        self.put_away(draft)
        self.audit("action.cancelled", draft)
        self.note("action_cancelled", _("The action was cancelled. Nothing was sent."))

    def put_away(self, draft: Draft) -> None:
        self.remember(drafts=tuple(each for each in self.drafts if each.id != draft.id))

    def keep(self, draft: Draft) -> Draft:
        self.put_away(draft)
        self.remember(drafts=(*self.drafts, draft))
        return draft

    def fill(self, draft: Draft, field: Field, slot: Slot, *, overrule: bool = False, told: str = "") -> Draft:
        """Raises Clash, unless the analyst overrules what they had confirmed, or PortalError for an invalid value."""
        require_small(draft.values | {field.name: slot.value})
        self._require_allowed(field, slot.value)
        held, wanted = draft.slots.get(field.name), _described(field, slot)
        broken = bounds.broken_bounds(self.workspace, field, slot.value)
        if held and same(held.value, slot.value):
            slot = replace(held if held.locked or held.result else slot, locked=held.locked or slot.locked)
        elif held and held.locked and not overrule:
            raise Clash(_at_stake(field, held, broken), wanted)
        self._lift_rivals(broken, wanted, overrule)
        self.note("slot_set", told or f"{wanted}.")
        return replace(draft, slots={**draft.slots, field.name: slot})

    def clear(self, draft: Draft, field: Field, *, overrule: bool = False) -> Draft:
        held = draft.slots.get(field.name)
        if held is None:
            return draft
        if held.locked and not overrule:
            raise Clash(_described(field, held), _("no value"))
        self.lift([each for each in self.workspace.memory.bounds if (each.slot, each.operator) == (field.name, "=")])
        self.note("slot_cleared", _("Cleared: %(slot)s.") % {"slot": field.title})
        return replace(draft, slots={name: slot for name, slot in draft.slots.items() if name != field.name})

    def bind(self, draft: Draft | None, field: Field, bound: Bound, *, overrule: bool = False) -> Draft | None:
        """Keeps a value or limit for every action of this session."""
        if bound.operator == "=":
            require_small(bound.value)
            self._require_allowed(field, bound.value)
        held, wanted = draft.slots.get(field.name) if draft else None, bounds.described(bound)
        is_excluded = held and not bounds.allows(bound, held.value)
        rivals = [old for old in self.workspace.memory.bounds if bounds.rivals(old, bound)]
        if held and is_excluded and not overrule:
            raise Clash(_at_stake(field, held, rivals), wanted)
        self._lift_rivals(rivals, wanted, overrule)
        if draft and is_excluded:
            draft = self.clear(draft, field, overrule=True)
        self.remember(bounds=(*(old for old in self.workspace.memory.bounds if old != bound), bound))
        self.note("bound_added", _("Noted for actions: %(bound)s.") % {"bound": wanted})
        return draft

    def lift(self, lifted: Collection[Bound]) -> None:
        self.remember(bounds=tuple(each for each in self.workspace.memory.bounds if each not in lifted))
        for bound in lifted:
            self.note("bound_lifted", _("Lifted: %(lock)s.") % {"lock": bounds.described(bound)})

    def settle(self, draft: Draft, *, recheck: bool = False) -> Draft:
        """Works out the stage, which runs the checks once nothing is missing, and keeps the draft in memory."""
        definition = self.definition(draft.type)
        draft = self._bound(definition, draft)
        missing, problems = definition.review(draft.values)
        problems += tuple(self.breaches(definition, draft))
        has_passed = any(
            (each.id, each.stage) == (draft.id, Stage.READY_TO_COMMIT) and same(each.values, draft.values)
            for each in self.drafts
        )
        if not missing and not problems and (recheck or not has_passed):
            problems = tuple(checks.failures(self.workspace, definition, draft))
        stage = Stage.COLLECTING if missing else Stage.VALIDATING if problems else Stage.READY_TO_COMMIT
        return self.keep(replace(draft, stage=stage, missing=missing, problems=problems))

    def breaches(self, definition: Definition, draft: Draft) -> Iterator[str]:
        """Values that a limit or lock excludes. It was set after them."""
        message = _("%(slot)s goes against %(bound)s.")
        for name, field in definition.fields.items():
            if slot := draft.slots.get(name):
                broken = map(bounds.described, bounds.broken_bounds(self.workspace, field, slot.value))
                for rule in filter(None, (*broken, bounds.broken_lock(self.workspace, field, slot.value))):
                    yield message % {"slot": field.title, "bound": rule}

    def _bound(self, definition: Definition, draft: Draft) -> Draft:
        """With what memory and the schema supply for the slots that nobody has filled."""
        own = {
            name: slot
            for name, slot in draft.slots.items()
            if slot.locked or slot.origin not in (Origin.LOCK, Origin.DEFAULT)
        }
        slots = {name: own.get(name) or self._supplied(field) for name, field in definition.fields.items()}
        return replace(draft, slots={name: slot for name, slot in slots.items() if slot})

    def _supplied(self, field: Field) -> Slot | None:
        stated = (each for each in self.workspace.memory.bounds if (each.slot, each.operator) == (field.name, "="))
        offers = [Slot(bound.value, Origin.WORDS, locked=True) for bound in stated]
        locked = [field.cast(value) for value in bounds.locked_values(self.workspace, field)]
        if len(locked) == 1 or (locked and field.is_list):
            lineage = Lineage(policy=self.workspace.policy, quotes=bool(derived_conditions(self.workspace.state)))
            offers.append(Slot(locked if field.is_list else locked[0], Origin.LOCK, lineage=lineage))
        if "default" in field.schema:
            offers.append(Slot(field.schema["default"], Origin.DEFAULT))
        return next((slot for slot in offers if not field.fault(slot.value)), None)

    def _require_allowed(self, field: Field, value: object) -> None:
        if fault := field.fault(value):
            raise PortalError("invalid_slot", fault)
        if lock := bounds.broken_lock(self.workspace, field, value):
            message = _("This session is locked to %(lock)s, which excludes this %(slot)s. Lift the lock first.")
            raise Conflict("lock_conflict", message % {"lock": lock, "slot": field.title})

    def _lift_rivals(self, rivals: Collection[Bound], wanted: str, overrule: bool) -> None:
        if rivals and not overrule:
            raise Clash("; ".join(map(bounds.described, rivals)), wanted)
        self.lift(rivals)


def _at_stake(field: Field, held: Slot, lifted: Collection[Bound]) -> str:
    """Agreeing to a new value lifts the limits in its way, so the question must name them too."""
    return "; ".join(dict.fromkeys([_described(field, held), *map(bounds.described, lifted)]))


def _described(field: Field, slot: Slot) -> str:
    """The drift log outlives a policy, so it names a result in place of quoting it."""
    return f"{field.title} = {Wording.numbered(slot.result) if slot.result else shown(slot.value)}"
