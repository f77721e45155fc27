"""A plan in plain words: as one sentence, as parts that can be edited, and with notes on how rows were counted."""

from dataclasses import dataclass, replace
from typing import Literal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext
from analytics.plan.edits import Add, Remove, Replace, Slot, difference, items
from analytics.plan.joins import joins_of, key_repeats
from analytics.plan.lifting import from_sql, lift_fragment
from analytics.plan.reading.headings import Heading, column_headings, is_measure
from analytics.plan.reading.labels import Labels
from analytics.plan.reading.wording import Wording, listed
from analytics.sql.syntax import quoted
from knowledge.dictionary import Condition, Role

PartRole = Literal["source", "measure", "column", "group", "filter", "period", "threshold", "order", "limit"]
_ROLES: dict[Slot, PartRole] = {
    "source": "source",
    "show": "column",
    "by": "group",
    "where": "filter",
    "having": "threshold",
    "order": "order",
    "limit": "limit",
}


@dataclass(frozen=True)
class Part:
    """What a page shows as one chip. To remove it, remove all its `items`: a thing's key and its name go together."""

    slot: Slot
    role: PartRole
    items: tuple[a.Node, ...]
    text: str


@dataclass(frozen=True)
class Reading:
    text: str
    parts: tuple[Part, ...]
    columns: tuple[Heading, ...]
    notes: tuple[str, ...]


def describe(plan: a.Plan, context: PlanContext) -> Reading:
    """In the active language."""
    wording = Wording(context, plan)
    return Reading(_sentence(wording.clauses()), _parts(wording), column_headings(wording), notes_on(plan, context))


def sentence_of(plan: a.Plan, context: PlanContext) -> str:
    """The reading's text alone."""
    return _sentence(Wording(context, plan).clauses())


def headings_of(plan: a.Plan, context: PlanContext) -> tuple[Heading, ...]:
    return column_headings(Wording(context, plan))


def describe_part(node: a.Node, context: PlanContext, plan: a.Plan | None = None) -> str:
    """`plan` is the one that it is a part of, which a limit or an inner plan's column needs."""
    plan = plan or a.Plan()
    wording = Wording(context, plan)
    match node:
        case a.Sort():
            return wording.sort(node)
        case a.Limit():
            return wording.limit(node)
        case a.Table() | a.Result() | a.Plan():
            return wording.source(node)
    is_test = isinstance(node, a.TESTS) and (node not in plan.columns)
    return wording.test(node) if is_test else wording.item(node)  # type: ignore[arg-type]


def describe_condition(condition: Condition, context: PlanContext, *, exactly: bool = False) -> str:
    """A lock or a filter that is held as SQL. Where words can only name its columns, `exactly` gives the SQL."""
    held = a.Sql(condition.table, condition.sql)
    lifted = lift_fragment(held, context, is_test=True)
    tests = (lifted,) if lifted else _tests_of_query(condition, context)
    if exactly and not tests:
        return condition.sql
    return Wording(context, a.Plan()).tests(tests or (held,))


def _tests_of_query(condition: Condition, context: PlanContext) -> tuple[a.Filter, ...]:
    """Only a whole query can be lifted where the condition reads an earlier result."""
    table = quoted(condition.table, context.dictionary.dialect)
    plan = from_sql(f"SELECT COUNT(*) FROM {table} WHERE {condition.sql}", context)
    return plan.where if plan and not any(a.find(plan, a.Sql)) else ()


def title_of(name: str, context: PlanContext) -> str:
    """What people call a result: the name that they gave it, or else what it holds."""
    wording = Wording(context, a.Plan())
    return wording.given_name(name) or capfirst(wording.contents(name) or wording.numbered(name))


def describe_change(before: a.Plan, after: a.Plan, context: PlanContext) -> str:
    """Which conditions were kept, and all that was replaced or dropped. Empty if there is nothing to tell."""
    changed = difference(_as_seen(before, context), _as_seen(after, context))

    def old(node: a.Node) -> str:
        return describe_part(node, context, before)

    kept = [old(item) for slot, item in changed.kept if slot in ("where", "having", "limit")]
    edits = [edit for edit in changed.edits if not isinstance(edit, Add) and edit.slot not in ("order", "source")]
    if _earlier_answers(after) - _earlier_answers(before):  # Their limit or threshold still picks the rows.
        edits = [edit for edit in edits if not (isinstance(edit, Remove) and edit.slot in ("having", "limit"))]
    replaced = [f"{old(e.old)} → {describe_part(e.new, context, after)}" for e in edits if isinstance(e, Replace)]
    dropped = [old(edit.old) for edit in edits if isinstance(edit, Remove)]
    told = ((_("Kept: %(parts)s."), kept), (_("Replaced: %(parts)s."), replaced), (_("Dropped: %(parts)s."), dropped))
    return " ".join(text % {"parts": listed(parts)} for text, parts in told if parts)


def _earlier_answers(plan: a.Plan) -> set[a.Result]:
    return set(a.find(plan, a.Result))


def _as_seen(plan: a.Plan, context: PlanContext) -> a.Plan:
    return replace(plan, by=tuple(group[0] for group in Wording(context, plan).groups()))


def _sentence(text: str) -> str:
    return _("%(text)s.") % {"text": capfirst(text)}


def _parts(wording: Wording) -> tuple[Part, ...]:
    plan, parts = wording.plan, []
    for slot, usual in _ROLES.items():
        for held in wording.groups() if slot == "by" else [(item,) for item in items(plan, slot)]:
            role = "period" if isinstance(held[0], a.During) and slot == "where" else usual
            role = "measure" if slot == "show" and is_measure(a.bare(held[0]), wording) else role
            parts.append(Part(slot, role, held, describe_part(held[0], wording.context, plan)))
    return tuple(parts)


def notes_on(plan: a.Plan, context: PlanContext) -> tuple[str, ...]:
    """What a reader would not guess about how the rows were counted."""
    labels, dictionary = Labels(context), context.dictionary
    notes = []
    for measure in a.find(plan, a.Aggregate):
        if not isinstance(measure.of, a.Column) or measure.function not in ("sum", "avg"):
            continue
        table, words = labels.table(measure.of.table), {"column": labels.column(measure.of)}
        if (thing := table.repeated_for(measure.of.name)) and not measure.table:
            notes.append(_("%(column)s is taken once for each %(thing)s.") % (words | {"thing": thing.name}))
        if measure.function == "sum" and labels.card(measure.of).role == Role.BALANCE:
            notes.append(_("%(column)s is a balance, so its total means something only at one time.") % words)
    read = {column.table for column in a.find(plan, a.Column)}
    for link in joins_of(dictionary).named.values():
        if {link.table, link.parent_table} <= read and key_repeats(link, dictionary):
            text = _("Some %(things)s are listed more than once. Where their rows disagree, the value is left empty.")
            notes.append(text % {"things": labels.rows(link.parent_table)})
    return tuple(dict.fromkeys(map(capfirst, notes)))
