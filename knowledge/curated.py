"""All that people have said of a source, kept apart from the imported cards, and how an edit is merged into it."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from knowledge.computed import with_computed
from knowledge.corrections import COLUMN_FACTS, TABLE_FACTS, corrected, find_time, merged_column_facts, merged_facts
from knowledge.dictionary import Dictionary, Relationship, Rule, RuleKind, TableCard
from knowledge.edits import (
    ColumnEdit,
    KnowledgeEdit,
    LinkEdit,
    RuleEdit,
    TableEdit,
    find_column,
    find_key,
    find_table,
    invalid,
)
from knowledge.language.periods import Calendar
from portal.errors import PortalError

MAX_RULES = 5000
# The keys that each kind of rule must have, and those that it may have besides.
REQUIRED = {
    RuleKind.METRIC: ("table", "sql"),
    RuleKind.CONDITION: ("table", "sql"),
    RuleKind.NOTE: ("text",),
    RuleKind.EXAMPLE: ("text", "sql"),
    RuleKind.AGGREGATE_ONLY: ("table", "sql", "protects"),
}
OPTIONAL = {RuleKind.CONDITION: ("stored_as",)}


@dataclass(frozen=True)
class CuratedCard:
    edit: TableEdit = TableEdit()
    confirmed: tuple[Relationship, ...] = ()
    rejected: tuple[Relationship, ...] = ()
    # For each masked column, the table's columns at the time: should it vanish, any newcomer may be it renamed.
    masked_beside: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Curated:
    cards: Mapping[str, CuratedCard] = field(default_factory=dict)  # By the table's name, case-folded.
    rules: Mapping[str, Rule] = field(default_factory=dict)
    calendar: Calendar | None = None  # With none, that of the team when the data was imported.

    def rules_changed_since(self, before: "Curated") -> list[Rule]:
        return [rule for name, rule in self.rules.items() if rule != before.rules.get(name)]

    def column_edit(self, table: str, column: str) -> ColumnEdit:
        edits = self.cards.get(table.casefold(), CuratedCard()).edit.columns
        return next((edit for name, edit in edits.items() if name.casefold() == column.casefold()), ColumnEdit())


def apply_edit(curated: Curated, change: KnowledgeEdit, imported: Dictionary) -> Curated:
    cards = dict(curated.cards)
    for name, edit in change.tables.items():
        key = name.casefold()
        cards[key] = _edited_card(cards.get(key, CuratedCard()), edit, find_table(imported, name), imported.dialect)
    for link_edit in change.relationships:
        link = find_link(link_edit, imported)
        key = link.table.casefold()
        cards[key] = _with_link(cards.get(key, CuratedCard()), link, remove=link_edit.remove)
    cards = {key: card for key, card in cards.items() if card != CuratedCard()}
    calendar = change.calendar.over(curated.calendar or imported.calendar) if change.calendar else curated.calendar
    return Curated(cards, _edited_rules(curated, change, imported), calendar)


def _edited_card(card: CuratedCard, edit: TableEdit, stored: TableCard, dialect: str) -> CuratedCard:
    table = with_computed(stored, computed_fields(card.edit, edit), dialect)
    changes = edit.given("columns", *TABLE_FACTS) | merged_facts(card.edit, edit, table)
    if edit.primary_key:
        changes["primary_key"] = checked_key(stored, edit.primary_key)
    if edit.name_column:
        changes["name_column"] = find_column(table, edit.name_column).name
    columns, beside = dict(card.edit.columns), dict(card.masked_beside)
    spelled = {name.casefold(): name for name in columns}
    for given, column_edit in edit.columns.items():
        if column_edit.sql == "":
            columns = {name: old for name, old in columns.items() if name.casefold() != given.casefold() or not old.sql}
            continue
        # A column that has left the data is still known by its edits, and older versions may have it.
        name = spelled.get(given.casefold()) or find_column(table, given).name
        columns[name] = _edited_column(columns.get(name, ColumnEdit()), column_edit, table, name)
        if columns[name].sql and columns[name].mask:
            raise invalid(_("%(name)s is computed. Mask the columns that it is made of.") % {"name": name})
        if columns[name].type and not columns[name].sql:
            raise invalid(_("%(name)s is not computed, so its type comes from the data.") % {"name": name})
        if not columns[name].mask:
            beside.pop(name, None)
        elif name not in beside:
            beside[name] = tuple(column.name for column in stored.columns)
    columns = {name: column for name, column in columns.items() if column != ColumnEdit()}
    merged = card.edit.updated(**changes, columns=columns)
    if edit.time_column:
        merged = merged.updated(time_column=find_time(corrected(table, merged), edit.time_column).name)
    return replace(card, edit=merged, masked_beside=beside)


def computed_fields(old: TableEdit, edit: TableEdit) -> dict[str, ColumnEdit]:
    """The SQL and type of each computed field that the table has after the edit."""
    fields = {name.casefold(): (name, each) for name, each in old.columns.items() if each.sql}
    for given, each in edit.columns.items():
        name, before = fields.get(given.casefold(), (given, ColumnEdit()))
        fields[given.casefold()] = name, before.updated(**each.given())
    return {name: ColumnEdit().updated(sql=each.sql, type=each.type) for name, each in fields.values() if each.sql}


def checked_key(table: TableCard, names: Sequence[str]) -> tuple[str, ...]:
    first, *others = columns = [find_column(table, name) for name in names]
    if not others and first.distinct_count and not first.unique:
        raise invalid(_("%(name)s cannot be the key, because its values repeat.") % {"name": first.name})
    return tuple(column.name for column in columns)


def _edited_column(old: ColumnEdit, edit: ColumnEdit, table: TableCard, name: str) -> ColumnEdit:
    labels = {value: words for value, words in (old.values | edit.values).items() if words}
    return old.updated(
        **edit.given("values", *COLUMN_FACTS), **merged_column_facts(old, edit, table, name), values=labels
    )


def find_link(edit: LinkEdit, imported: Dictionary) -> Relationship:
    (table, columns), (parent, keys) = find_key(imported, edit.many), find_key(imported, edit.one)
    if table is parent and columns == keys:
        raise invalid(_("%(name)s cannot refer to itself.") % {"name": edit.many})
    if len(columns) != len(keys):
        raise invalid(_("%(many)s and %(one)s must name as many columns.") % {"many": edit.many, "one": edit.one})
    return Relationship.on(
        table.name, parent.name, ((own.name, key.name) for own, key in zip(columns, keys, strict=True))
    )


def _with_link(card: CuratedCard, link: Relationship, *, remove: bool) -> CuratedCard:
    if link in (card.rejected if remove else card.confirmed):
        return card
    confirmed, rejected = (tuple(each for each in links if each != link) for links in (card.confirmed, card.rejected))
    if remove:
        return replace(card, confirmed=confirmed, rejected=(*rejected, link))
    return replace(card, confirmed=(*confirmed, link), rejected=rejected)


def _edited_rules(curated: Curated, change: KnowledgeEdit, imported: Dictionary) -> dict[str, Rule]:
    rules = dict(curated.rules)
    spelled = {name.casefold(): name for name in rules}
    names = [edit.name or _name_for(edit) for edit in change.rules]
    for name, times in Counter(name.casefold() for name in names).items():
        if times > 1:
            raise invalid(_("The rule %(name)s is given more than once.") % {"name": name})
    for given, edit in zip(names, change.rules, strict=True):
        name = spelled.get(given.casefold(), given)
        try:
            if edit.remove:
                rules.pop(name, None)
            else:
                rules[name] = _resolved(_edited_rule(name, rules.get(name), edit, imported), imported)
        except PortalError as error:
            raise rule_fault(name, error) from error
    if len(rules) > MAX_RULES:
        raise invalid(_("A source can have at most %(count)d rules.") % {"count": MAX_RULES})
    return rules


def rule_fault(name: str, error: PortalError) -> PortalError:
    return invalid(_("Rule %(name)s: %(fault)s") % {"name": name, "fault": error.message})


def _name_for(edit: RuleEdit) -> str:
    """From its text, so that importing the file again makes no second copy."""
    digest = hashlib.sha256((edit.text or edit.sql or "").encode()).hexdigest()
    return f"{edit.kind or RuleKind.NOTE}_{digest[:8]}"


def _edited_rule(name: str, old: Rule | None, edit: RuleEdit, imported: Dictionary) -> Rule:
    if old is None or edit.kind not in (None, old.kind):
        if edit.kind is None and edit.sql:
            raise invalid(_("Give its kind, one of: %(kinds)s.") % {"kinds": ", ".join(RuleKind)})
        old = Rule(name, edit.kind or RuleKind.NOTE)
    rule = replace(old, **edit.given("name", "remove", "stored_as"))
    if edit.stored_as:
        rule = replace(rule, stored_as=edit.stored_as.frozen())
    if not rule.table and "table" in REQUIRED[rule.kind] and len(imported.tables) == 1:
        rule = replace(rule, table=imported.tables[0].name)
    _require_keys(rule)
    return rule


def _require_keys(rule: Rule) -> None:
    for key in REQUIRED[rule.kind]:
        if not getattr(rule, key):
            raise invalid(_("A rule of kind %(kind)s needs “%(key)s”.") % {"kind": rule.kind, "key": key})
    for key in ("sql", "protects", "stored_as"):
        if getattr(rule, key) and key not in (*REQUIRED[rule.kind], *OPTIONAL.get(rule.kind, ())):
            raise invalid(_("A rule of kind %(kind)s takes no “%(key)s”.") % {"kind": rule.kind, "key": key})


def _resolved(rule: Rule, imported: Dictionary) -> Rule:
    """With names spelled as the cards spell them."""
    if not rule.table:
        return rule
    table = find_table(imported, rule.table)
    stored_as = rule.stored_as and replace(rule.stored_as, column=find_column(table, rule.stored_as.column).name)
    protects = tuple(find_column(table, name.removeprefix(f"{rule.table}.")).name for name in rule.protects)
    return replace(rule, table=table.name, protects=protects, stored_as=stored_as)
