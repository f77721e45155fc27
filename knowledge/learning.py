"""Merges a lesson, by name, into what a source has been taught. Every name is checked against the cards."""

import hashlib
from collections import Counter
from dataclasses import replace

from django.utils.translation import gettext as _

from knowledge.dictionary import ColumnCard, Dictionary, Relationship, Rule, RuleKind, TableCard
from knowledge.lesson import ColumnEdit, Lesson, LinkEdit, RuleEdit, TableEdit, invalid
from knowledge.names import find_column, find_path, find_table
from knowledge.taught import Taught, TaughtCard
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


def learn(taught: Taught, lesson: Lesson, imported: Dictionary) -> Taught:
    cards = dict(taught.cards)
    for name, edit in lesson.tables.items():
        key = name.casefold()
        cards[key] = _edited_card(cards.get(key, TaughtCard()), edit, find_table(imported, name))
    for link_edit in lesson.relationships:
        link = _link(link_edit, imported)
        key = link.table.casefold()
        cards[key] = _with_link(cards.get(key, TaughtCard()), link, remove=link_edit.remove)
    cards = {key: card for key, card in cards.items() if card != TaughtCard()}
    return Taught(cards, _edited_rules(taught, lesson, imported))


def _edited_card(card: TaughtCard, edit: TableEdit, table: TableCard) -> TaughtCard:
    changes = edit.given("columns")
    for role in ("time_column", "name_column"):
        if changes.get(role):
            changes[role] = find_column(table, changes[role]).name
    if changes.get("time_column"):
        _require_moment(find_column(table, changes["time_column"]))
    columns, beside = dict(card.edit.columns), dict(card.masked_beside)
    spelled = {name.casefold(): name for name in columns}
    for given, column_edit in edit.columns.items():
        # A column that has left the data is still known by its edits, and older versions may have it.
        name = spelled.get(given.casefold()) or find_column(table, given).name
        columns[name] = _edited_column(columns.get(name, ColumnEdit()), column_edit)
        if not columns[name].mask:
            beside.pop(name, None)
        elif name not in beside:
            beside[name] = tuple(column.name for column in table.columns)
    columns = {name: column for name, column in columns.items() if column != ColumnEdit()}
    return replace(card, edit=card.edit.updated(**changes, columns=columns), masked_beside=beside)


def _edited_column(old: ColumnEdit, edit: ColumnEdit) -> ColumnEdit:
    labels = {value: words for value, words in (old.values | edit.values).items() if words}
    return old.updated(**edit.given("values"), values=labels)


def _require_moment(column: ColumnCard) -> None:
    if not column.type.startswith(("DATE", "TIMESTAMP")):
        message = _("%(name)s cannot be the time column: it holds %(type)s, not dates or times.")
        raise invalid(message % {"name": column.name, "type": column.type})


def _link(edit: LinkEdit, imported: Dictionary) -> Relationship:
    (table, column), (parent, key) = find_path(imported, edit.many), find_path(imported, edit.one)
    if column is key:
        raise invalid(_("%(name)s cannot refer to itself.") % {"name": edit.many})
    return Relationship(table.name, column.name, parent.name, key.name)


def _with_link(card: TaughtCard, link: Relationship, *, remove: bool) -> TaughtCard:
    if link in (card.rejected if remove else card.confirmed):
        return card
    confirmed, rejected = (tuple(each for each in links if each != link) for links in (card.confirmed, card.rejected))
    if remove:
        return replace(card, confirmed=confirmed, rejected=(*rejected, link))
    return replace(card, confirmed=(*confirmed, link), rejected=rejected)


def _edited_rules(taught: Taught, lesson: Lesson, imported: Dictionary) -> dict[str, Rule]:
    rules = dict(taught.rules)
    spelled = {name.casefold(): name for name in rules}
    names = [edit.name or _name_for(edit) for edit in lesson.rules]
    for name, times in Counter(name.casefold() for name in names).items():
        if times > 1:
            raise invalid(_("The rule %(name)s is given more than once.") % {"name": name})
    for given, edit in zip(names, lesson.rules, strict=True):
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
