"""A plan in plain words: as one sentence, as parts that can be edited, and as the headings of its columns."""

from dataclasses import dataclass, replace
from typing import Literal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext
from analytics.plan.edits import Add, Remove, Replace, Slot, difference, items
from analytics.plan.joins import joins_of, key_repeats
from analytics.plan.lifting import from_sql, lift_fragment
from analytics.plan.naming import names
from analytics.plan.reading.labels import Labels
from analytics.plan.reading.wording import Wording, listed
from analytics.sql.syntax import quoted
from knowledge.dictionary import Condition, Role, Unit, UnitKind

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
_PERCENT = Unit(UnitKind.PERCENT, "%")
_UNIT_FORMATS = {UnitKind.CURRENCY: "money", UnitKind.PERCENT: "percent", UnitKind.DURATION: "duration"}


@dataclass(frozen=True)
class Part:
    """What a page shows as one chip. To remove it, remove all its `items`: a thing's key and its name go together."""

    slot: Slot
    role: PartRole
    items: tuple[a.Node, ...]
    text: str


@dataclass(frozen=True)
class Heading:
    """`format` is text, code, boolean, integer, number, money, percent, duration, date, datetime, or a grain."""

    name: str
    label: str
    role: Literal["group", "time", "measure", "column"]
    format: str
    unit: Unit | None = None  # A value times the unit's scale is in its symbol.
    adds_up: bool = False  # Whether a total of the column means anything.


@dataclass(frozen=True)
class Reading:
    text: str
    parts: tuple[Part, ...]
    columns: tuple[Heading, ...]
    notes: tuple[str, ...]


def describe(plan: a.Plan, context: PlanContext) -> Reading:
    """In the active language."""
    wording = Wording(context, plan)
    return Reading(_sentence(wording.clauses()), _parts(wording), _headings(wording), notes_on(plan, context))


def sentence_of(plan: a.Plan, context: PlanContext) -> str:
    """The reading's text alone."""
    return _sentence(Wording(context, plan).clauses())


def headings_of(plan: a.Plan, context: PlanContext) -> tuple[Heading, ...]:
    return _headings(Wording(context, plan))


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
            role = "measure" if slot == "show" and _is_measure(a.bare(held[0]), wording) else role
            parts.append(Part(slot, role, held, describe_part(held[0], wording.context, plan)))
    return tuple(parts)


def _is_measure(value: a.Expr, wording: Wording) -> bool:
    kinds = (a.Aggregate, a.Metric, a.Window, a.Overall)
    is_summed_sql = isinstance(value, a.Sql) and (wording.plan.by or not wording.plan.source)
    return bool(is_summed_sql) or any(isinstance(node, kinds) for node in a.walk(value, a.Plan))


def _headings(wording: Wording) -> tuple[Heading, ...]:
    plan, headings = wording.plan, []
    for name, item in zip(names(plan), (*plan.by, *plan.show), strict=True):
        value = a.bare(item)
        label = wording.heading(item)
        kind = _kind(value, wording)
        role: Literal["group", "time", "measure", "column"] = "measure" if _is_measure(value, wording) else "column"
        if item in plan.by:
            role = "time" if wording.is_time(value) else "group"
        headings.append(Heading(name, capfirst(label), role, kind.format, kind.unit, kind.adds_up and role != "group"))
    return tuple(headings)


@dataclass(frozen=True)
class Kind:
    format: str = "number"
    unit: Unit | None = None
    adds_up: bool = False


def _measured_in(unit: Unit | None, adds_up: bool = False, plain: str = "number") -> Kind:
    return Kind(_UNIT_FORMATS.get(unit.kind, plain) if unit else plain, unit, adds_up)


def _kind(node: a.Expr, wording: Wording) -> Kind:
    match node:
        case a.Column():
            return _column_kind(node, wording)
        case a.Output():
            inner = wording.output(node)
            return _kind(a.bare(inner[1]), inner[0]) if inner else _stored_kind(node, wording)
        case a.Value():
            return Kind("text" if isinstance(node.value, str) else "number")
        case a.Now():
            return Kind("datetime")
        case a.Bucket():
            return Kind(node.grain)
        case a.Bin():
            return Kind("text") if node.edges else _kind(node.of, wording)
        case a.Elapsed():
            return _measured_in(Unit(UnitKind.DURATION, node.unit), adds_up=True)
        case a.Percent():
            return _measured_in(_PERCENT, isinstance(node.whole, a.Overall) and _kind(node.part, wording).adds_up)
        case a.Arithmetic():
            return _arithmetic_kind(node, wording)
        case a.Call() if node.function in ("abs", "round", "coalesce", "lower", "upper", "trim") and node.arguments:
            return _kind(node.arguments[0], wording)
        case a.Case() if node.cases:
            return _kind(node.cases[0].then, wording)
        case a.Lookup() if node.plan.show:
            return replace(_kind(node.plan.columns[-1], wording.inside(node.plan)), adds_up=False)
        case a.Sql() if lifted := lift_fragment(node, wording.context, is_test=False):
            return _kind(lifted, wording)
    return _measure_kind(node, wording)


def _measure_kind(node: a.Expr, wording: Wording) -> Kind:
    match node:
        case a.Aggregate("count" | "distinct") | a.Window("count" | "rank" | "dense_rank" | "row_number"):
            return Kind("integer", adds_up=isinstance(node, a.Aggregate) and node.function == "count")
        case a.Aggregate(function, of) | a.Window(function, of) if of and function != "variance":
            inner = _kind(of, wording)
            keeps_format = function in ("sum", "min", "max", "previous", "next")
            kind = inner if keeps_format else _measured_in(inner.unit)
            return replace(kind, adds_up=isinstance(node, a.Aggregate) and function == "sum")
        case a.Shifted():
            return _kind(node.of, wording)
        case a.Overall():
            return replace(_kind(node.of, wording), adds_up=False)
        case a.Metric() if rule := wording.context.rule(node.name):
            kind = _kind(a.Sql(rule.table, rule.sql), wording)
            unit = _PERCENT if rule.unit == "%" else Unit(UnitKind.OTHER, rule.unit)
            return (
                _measured_in(unit, kind.adds_up, "integer" if kind.format == "integer" else "number")
                if rule.unit
                else kind
            )
    return Kind()


def _column_kind(node: a.Column, wording: Wording) -> Kind:
    table, card = wording.labels.table(node.table), wording.labels.card(node)
    if not card.type:
        span = next((each for each in table.durations if each.name == node.name), None)
        return _measured_in(Unit(UnitKind.DURATION, span.unit)) if span else Kind("date")
    if card.is_moment:
        return Kind("date" if card.type == "DATE" else "datetime")
    if not card.is_number:
        return Kind("boolean" if card.type == "BOOLEAN" else "text")
    role = table.role_of(card.name)
    if role in (Role.IDENTIFIER, Role.TIME):
        return Kind("code")
    adds_up = role == Role.AMOUNT and not table.repeated_for(card.name)
    return _measured_in(card.unit, adds_up, "integer" if card.is_whole else "number")


def _stored_kind(node: a.Output, wording: Wording) -> Kind:
    source = wording.plan.source
    result = wording.context.results.get(source.name) if isinstance(source, a.Result) else None
    column = next((column for column in result.columns if column.name == node.name), None) if result else None
    if column and column.origin:
        return _column_kind(a.Column(column.origin.table, column.origin.column), wording)
    formats = {"VARCHAR": "text", "DATE": "date", "TIMESTAMP": "datetime", "BOOLEAN": "boolean"}
    return Kind(formats.get(column.type.split()[0], "number") if column else "number")


def _arithmetic_kind(node: a.Arithmetic, wording: Wording) -> Kind:
    left, right = _kind(node.left, wording), _kind(node.right, wording)
    if node.operator in "+-":
        return replace(left, adds_up=left.adds_up and right.adds_up) if left.unit == right.unit else Kind()
    if isinstance(node.left, a.Value) or isinstance(node.right, a.Value):
        return Kind()  # The factor may change the unit, as from seconds to hours.
    if node.operator == "/":
        return _measured_in(None if right.unit else left.unit)
    # A price times a discount is money, but only a fraction stored as one leaves its size alone.
    units = [unit for unit in (left.unit, right.unit) if unit and (unit.kind, unit.scale) != (UnitKind.PERCENT, 100)]
    return _measured_in(units[0] if len(units) == 1 else None)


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
