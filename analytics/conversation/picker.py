"""What one can pick when editing a plan by hand: measures, groups, columns and values, all from the member's view."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from analytics.conversation.workspace import Workspace
from analytics.plan import algebra as a
from analytics.plan import describe, describe_part
from analytics.plan.joins import joins_of, link_name
from analytics.plan.naming import names
from analytics.plan.reading.labels import Labels
from knowledge.dictionary import Role, RuleKind, TableCard
from knowledge.policy import ColumnRef

MAX_VALUES = 50
GRAINS = ("year", "quarter", "month", "week", "day", "hour")
Kind = Literal["text", "number", "time", "flag"]
_KINDS: dict[str, Kind] = {"text": "text", "boolean": "flag", "date": "time", "datetime": "time"}


@dataclass(frozen=True)
class Option:
    node: a.Node
    text: str
    section: str = ""


@dataclass(frozen=True)
class Field:
    """A value of one row."""

    node: a.Column | a.Output
    kind: Kind
    role: Role
    section: str


class Picker:
    def __init__(self, workspace: Workspace, plan: a.Plan) -> None:
        self.workspace, self.plan, self.context = workspace, plan, workspace.plan_context
        self.labels = Labels(self.context)

    def option(self, node: a.Node, section: str = "") -> Option:
        return Option(node, capfirst(describe_part(node, self.context, self.plan)), section)

    def field(self, node: a.Node | None) -> Field | None:
        return next((field for field in self.fields if field.node == node), None)

    def columns(self, *kinds: Kind) -> list[Option]:
        return [self.option(field.node, field.section) for field in self.fields if field.kind in kinds or not kinds]

    def measures(self) -> list[Option]:
        """A column among them has yet to be totalled, averaged or the like."""
        found = [self.option(a.Metric(name), _("Defined measures")) for name in self._rules(RuleKind.METRIC)]
        for table in self.tables:
            keys = (thing.key[0] for thing in table.things if not thing.is_row and len(thing.key) == 1)
            counts = [a.count_rows(table.name), *(a.Aggregate("distinct", a.Column(table.name, key)) for key in keys)]
            found += [self.option(count, self._section(table)) for count in counts]
        found += [] if self.tables else [self.option(a.Aggregate("count"))]
        numbers = (
            each for each in self.fields if each.kind == "number" and each.role not in (Role.IDENTIFIER, Role.TIME)
        )
        return found + [self.option(field.node, field.section) for field in numbers]

    def groups(self) -> list[Option]:
        found = []
        for field in sorted(self.fields, key=lambda field: (field.role is not Role.CATEGORY, field.kind != "time")):
            if field.kind == "time":
                found += [self.option(a.Bucket(field.node, grain), field.section) for grain in self._grains(field)]
            elif (
                field.role not in (Role.AMOUNT, Role.RATE, Role.BALANCE) and self.grouping(field.node)[0] == field.node
            ):
                found.append(self.option(field.node, field.section))
        return [option for option in found if option.node not in self.plan.groups]

    def grouping(self, node: a.Expr) -> tuple[a.Expr, ...]:
        """Two things may share a name, so one is grouped by its key, with its name beside that."""
        thing = self.labels.table(node.table).thing_known_by(node.name) if isinstance(node, a.Column) else None
        if not (isinstance(node, a.Column) and thing and thing.name_column and len(thing.key) == 1):
            return (node,)
        return tuple(replace(node, name=name) for name in dict.fromkeys((*thing.key, thing.name_column)))

    def rules(self) -> list[Option]:
        return [
            Option(a.Meets(name), capfirst(self.labels.rule(name)), _("Defined conditions"))
            for name in self._rules(RuleKind.CONDITION)
        ]

    def values(self, node: a.Node, typed: str) -> list[str]:
        """All or the commonest, or else those that match what was typed, by themselves or by the words for them."""
        column = self.origin(node)
        if column is None:
            return [typed] if typed else []
        card, wanted = self.labels.card(column), typed.casefold()
        listed = [
            value
            for value in card.order or (sorted(card.values) if card.values_complete else card.values)
            if any(wanted in text.casefold() for text in (value, *card.labels.get(value, ())))
        ]
        matches = self.workspace.find_values([typed], [ColumnRef(column.table, column.name)])[typed] if typed else ()
        return list(dict.fromkeys([*listed, *(match.value for match in matches)]))[:MAX_VALUES]

    def origin(self, node: a.Node) -> a.Column | None:
        """The source's column whose values it holds."""
        source = self.plan.source
        if isinstance(node, a.Output) and isinstance(source, a.Result):
            origins = (each.origin for each in self.workspace.results[source.name].columns if each.name == node.name)
            return next((a.Column(origin.table, origin.column) for origin in origins if origin), None)
        return node if isinstance(node, a.Column) else None

    @cached_property
    def tables(self) -> list[TableCard]:
        """Those that the plan reads, and then those that are linked to them."""
        dictionary, joins = self.context.dictionary, joins_of(self.context.dictionary)
        if isinstance(self.plan.source, a.Result | a.Plan):
            return []
        read = tables_read(self.plan, self.workspace)
        linked = [name for table in read for child in joins.below(table) for name in joins.above(child)]
        return list(filter(None, map(dictionary.table, dict.fromkeys(read + linked)))) or list(dictionary.tables)

    @cached_property
    def fields(self) -> list[Field]:
        if isinstance(source := self.plan.source, a.Result | a.Plan):
            return self._outputs(source)
        return [field for table in self.tables for via in self._ways_to(table) for field in self._fields(table, via)]

    def _fields(self, table: TableCard, via: tuple[str, ...]) -> list[Field]:
        found: dict[str, tuple[Kind, Role]] = {time.name: ("time", Role.TIME) for time in table.time_fields}
        for card in table.columns:
            kind: Kind = "number" if card.is_number else "flag" if card.type == "BOOLEAN" else "text"
            if not card.masked and (kind != "text" or card.is_text):
                found.setdefault(card.name, (kind, table.role_of(card.name)))
        for duration in table.durations:
            found.setdefault(duration.name, ("number", Role.RATE))
        return [Field(a.Column(table.name, name, via), *found[name], self._section(table)) for name in found]

    def _outputs(self, source: a.Result | a.Plan) -> list[Field]:
        fields = []
        for output in outputs_of(source, self.workspace):
            [heading] = describe(a.Plan(source, show=(output,)), self.context).columns
            kind = _KINDS.get(heading.format, "time" if heading.format in GRAINS else "number")
            is_amount = kind == "number" and heading.format != "code"
            role = (Role.AMOUNT if heading.adds_up else Role.RATE) if is_amount else Role.CATEGORY
            fields.append(Field(output, kind, role, ""))
        return fields

    def _ways_to(self, table: TableCard) -> list[tuple[str, ...]]:
        """An airport is a flight's origin or its destination."""
        links = [link for link in self.context.dictionary.links_to(table.name) if link.table == self.tables[0].name]
        return [(link_name(link),) for link in links] if len(links) > 1 else [()]

    def _grains(self, field: Field) -> list[Any]:
        node = field.node
        time = self.labels.table(node.table).time(node.name) if isinstance(node, a.Column) else None
        grains = [grain for grain in GRAINS if time is None or time.resolves(grain)]
        return grains + ["weekday"] * ("day" in grains)

    def _rules(self, kind: RuleKind) -> list[str]:
        tables = {table.name for table in self.tables}
        rules = (*self.context.definitions, *self.context.dictionary.rules)
        return list(dict.fromkeys(rule.name for rule in rules if rule.kind is kind and rule.table in tables))

    def _section(self, table: TableCard) -> str:
        return capfirst(self.labels.rows(table.name))


def tables_read(node: a.Node, workspace: Workspace) -> list[str]:
    """Those that are listed or measured come first."""
    parts = (*filter(None, [node.source]), *node.show, *node.by, *node.where) if isinstance(node, a.Plan) else (node,)
    found = []
    for each in (inner for part in parts for inner in a.walk(part, a.Plan)):
        named = workspace.plan_context.rule(each.name) if isinstance(each, a.Metric) else each
        found.append(each.name if isinstance(each, a.Table) else getattr(named, "table", None))
    return list(dict.fromkeys(filter(None, found)))


def outputs_of(source: a.Result | a.Plan, workspace: Workspace) -> list[a.Output]:
    if isinstance(source, a.Plan):
        return list(map(a.Output, names(source)))
    return [a.Output(column.name) for column in workspace.results[source.name].columns]


def in_usual_order(plan: a.Plan) -> a.Plan:
    """Times run forward, and other groups come largest first. A limit keeps the order that it rests on."""
    if plan.limit or not (plan.by and plan.show):
        return plan
    if any(isinstance(group, a.Bucket | a.Bin) for group in plan.groups):
        return replace(plan, order=())
    return replace(plan, order=plan.order or (a.Sort(a.bare(plan.show[0]), descending=True),))
