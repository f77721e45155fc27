"""Turns an Ossie model into an edit. What does not fit the source is left out, and listed with the reason."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.curation.checks import try_rule, type_of_field, with_types
from analytics.curation.ossie.format import (
    OWN_KEY,
    Dataset,
    Link,
    Metric,
    Model,
    ModelField,
    Named,
    in_dialect,
    models_in,
    read_expression,
)
from analytics.sql.syntax import identifier
from knowledge.cards import overlay
from knowledge.computed import DEEPEST_FIELD, LONGEST_FIELD, computed_column
from knowledge.curated import Curated, CuratedCard, apply_edit, checked_key, find_link
from knowledge.dictionary import Dictionary, Relationship, Rule, RuleKind, TableCard
from knowledge.edits import KnowledgeEdit, LinkEdit, RuleEdit, find_column, invalid, read_edit
from knowledge.masking import curated_policy
from knowledge.policy import ColumnRef
from knowledge.versions import current_dictionary, current_imported, load_curated
from knowledge.yaml_file import link_entry
from portal.catalog.models import DataSource
from portal.errors import PortalError

LONGEST_TEXT = 2000
_NAME = r"""(?:"[^"]+"|`[^`]+`|\[[^\]]+\]|[^\s."`\[()]+)"""
_TABLE = re.compile(rf"\s*(?:select\s+\*\s+from\s+)?({_NAME}(?:\.{_NAME})*)\s*", re.IGNORECASE)
Entry = dict[str, Any]


def read(source: DataSource, document: Mapping[str, Any]) -> tuple[KnowledgeEdit, list[str]]:
    """The edit, and what it leaves out."""
    first, *others = models_in(document)
    reader = _Reader(source, first)
    for model in others:
        reader.leave_out(model.name, _("Only the first model of a file is read."))
    change = reader.edit()
    return change, [f"{', '.join(names)}: {reason}" for reason, names in reader.left_out.items()]


@dataclass
class _Table:
    """A dataset, and the table that it stands for."""

    dataset: Dataset
    card: TableCard  # With only its stored columns.
    values: dict[str, exp.Expr] = field(default_factory=dict)  # What each field is here, by its name, case-folded.

    def field_called(self, name: str) -> ModelField | None:
        return next((each for each in self.dataset.fields if each.name.casefold() == name.casefold()), None)


class _Reader:
    def __init__(self, source: DataSource, model: Model) -> None:
        self.source, self.model = source, model
        self.imported, self.today = current_imported(source), current_dictionary(source)
        self.curated = load_curated(source.id, source.knowledge_version)
        self.dialect = self.imported.dialect
        self.tables: dict[str, _Table] = {}  # By the dataset's name, case-folded.
        self.left_out: dict[str, list[str]] = defaultdict(list)  # By the reason.
        self.notes: list[Entry] = []
        self.own = _own_data(model)

    def edit(self) -> KnowledgeEdit:
        self._match_datasets()
        self._note(self.model, self.model.name, self.model.description)
        self._list_the_rest(self.model, self.model.name)
        cards = {table.card.name: self._card(table) for table in self.tables.values()}
        links = [entry for link in self.model.relationships for entry in self._link(link)]
        kept = read_edit(self.own.get("knowledge")).model_dump(mode="json", by_alias=True, exclude_defaults=True)
        change = read_edit(_merged(kept, {"tables": cards, "relationships": links, "rules": self.notes}))
        change = self._without_lifting(change)
        # Metrics are checked against the computed fields that come with them.
        typed = with_types(self.source, change.updated(rules=()), self.curated, self.imported)
        dictionary = overlay(self.imported, apply_edit(self.curated, typed, self.imported))
        return self._without_replacing(change.updated(rules=(*self._metrics(dictionary), *change.rules)))

    def leave_out(self, name: str, reason: str) -> None:
        self.left_out[reason].append(name)

    @contextmanager
    def _or_left_out(self, name: str) -> Iterator[None]:
        try:
            yield
        except PortalError as error:
            self.leave_out(name, error.message)

    # Datasets and fields

    def _match_datasets(self) -> None:
        for dataset in self.model.datasets:
            with self._or_left_out(dataset.name):
                card = _table_of(dataset, self.imported)
                if dataset.name.casefold() in self.tables or any(card is each.card for each in self.tables.values()):
                    raise invalid(_("Another dataset has the same name, or stands for the same table."))
                self.tables[dataset.name.casefold()] = _Table(dataset, card)
        if not self.tables:
            names = ", ".join(table.name for table in self.imported.tables[:20])
            raise invalid(
                _("No dataset of the model is a table of this source, which has: %(names)s.") % {"names": names}
            )

    def _card(self, table: _Table) -> Entry:
        dataset, known = table.dataset, self.today.table(table.card.name) or table.card
        taught = self.curated.cards.get(known.name.casefold(), CuratedCard()).edit
        entry = self._words(dataset, dataset.name, known.name, known.description, taught.synonyms)
        entry["columns"] = {}
        for each in dataset.fields:
            with self._or_left_out(f"{dataset.name}.{each.name}"):
                self._add_field(table, each, entry["columns"])
        with self._or_left_out(f"{dataset.name}.primary_key"):
            key = [self._stored_name(table, name) for name in dataset.primary_key]
            if key and tuple(key) != known.primary_key:
                entry["primary_key"] = checked_key(table.card, key)
        for names in dataset.unique_keys:
            is_known = len(names) == 1 and (column := known.column(names[0])) and column.unique
            if not is_known and set(names) != set(dataset.primary_key):
                self.leave_out(
                    f"{dataset.name}.{'+'.join(names)}", _("A table has one key, and no further unique keys.")
                )
        return entry | self._time_column(table, known, entry["columns"])

    def _add_field(self, table: _Table, given: ModelField, columns: dict[str, Entry]) -> None:
        card, subject = table.card, f"{table.dataset.name}.{given.name}"
        if table.field_called(given.name) is not given:
            raise invalid(_("Its name is already in use."))
        value = self._over_stored_columns(table, given)
        table.values[given.name.casefold()] = value
        namesake, entry = card.column(given.name), {}
        name = value.name if isinstance(value, exp.Column) else given.name
        if namesake and not (isinstance(value, exp.Column) and name == namesake.name):
            raise invalid(_("A column with other values has this name. Metrics that use the field keep its meaning."))
        if not isinstance(value, exp.Column):
            entry = self._as_it_was(given) or {"sql": in_dialect(value, self.dialect)}
            try:
                column = computed_column(card, name, {name.casefold(): in_dialect(value, self.dialect)}, self.dialect)
                type_of_field(self.source, self.imported, card, column, entry.get("type"))
            except PortalError:
                del table.values[given.name.casefold()]
                raise
            table.values[given.name.casefold()] = exp.Column(this=identifier(name, self.dialect))
        known = (self.today.table(card.name) or card).column(name)
        synonyms = columns.get(name, {}).get("synonyms") or self.curated.column_edit(card.name, name).synonyms
        words = self._words(given, subject, name, known.description if known else "", synonyms)
        columns[name] = columns.get(name, {}) | entry | words

    def _over_stored_columns(self, table: _Table, given: ModelField, depth: int = 0) -> exp.Expr:
        """In a field's expression, a name is a column's before it is another field's."""

        def resolved(node: exp.Expr) -> exp.Expr:
            if not isinstance(node, exp.Column):
                return node
            if node.table.casefold() not in ("", table.dataset.name.casefold(), table.card.name.casefold()):
                raise invalid(_("A computed field has one value for a row, made from that row alone."))
            other = table.field_called(node.name)
            if table.card.column(node.name) or other is None or other is given:
                return exp.Column(this=identifier(find_column(table.card, node.name).name, self.dialect))
            return _bracketed(self._over_stored_columns(table, other, depth + 1))

        tree = read_expression(given.expression).unnest().copy()
        if depth <= DEEPEST_FIELD and len((tree := tree.transform(resolved)).sql()) <= LONGEST_FIELD:
            return tree
        raise invalid(_("It is made of itself, or of too many other fields."))

    def _stored_name(self, table: _Table, name: str) -> str:
        """Keys and links name stored columns, or fields that only rename them."""
        value = table.values.get(name.casefold())
        is_renamed = isinstance(value, exp.Column) and not table.card.column(name)
        return find_column(table.card, value.name if value and is_renamed else name).name

    def _time_column(self, table: _Table, known: TableCard, columns: Mapping[str, Entry]) -> Entry:
        """The time that dates a row gives way only where the model names one other, and not that one."""
        times = set()
        for given in table.dataset.fields:
            value = table.values.get(given.name.casefold())
            if not (given.is_time and isinstance(value, exp.Column)):
                continue
            if time := known.time_with(value.name):
                times.add(time.name)
            elif not self._is_computed_time(table.card, value.name, columns):
                reason = _("It is marked as a time, but holds no whole date. It stays an ordinary column.")
                self.leave_out(f"{table.dataset.name}.{given.name}", reason)
        is_settled = self.own or known.time_column_confirmed or known.time_column in times
        return {"time_column": times.pop()} if len(times) == 1 and not is_settled else {}

    def _is_computed_time(self, card: TableCard, name: str, columns: Mapping[str, Entry]) -> bool:
        formulas = {each.casefold(): entry["sql"] for each, entry in columns.items() if "sql" in entry}
        if name.casefold() not in formulas:
            return False
        column = computed_column(card, name, formulas, self.dialect)
        kind = type_of_field(self.source, self.imported, card, column, columns[name].get("type"))
        return replace(column, type=kind).is_moment

    # Links

    def _link(self, link: Link) -> Iterator[Entry]:
        with self._or_left_out(link.name):
            many, one = self._dataset(link.many), self._dataset(link.one)
            own = [self._stored_name(many, name) for name in link.from_columns]
            keys = [self._stored_name(one, name) for name in link.to_columns]
            entry = {"from": f"{many.card.name}.{'+'.join(own)}", "to": f"{one.card.name}.{'+'.join(keys)}"}
            found = find_link(LinkEdit.model_validate(entry), self.imported)
            self._note(link, link.name, link.description)
            self._list_the_rest(link, link.name)
            if link.ai_context.synonyms:
                self.leave_out(link.name, _("A relationship has no synonyms here."))
            if found not in self.today.relationships:
                yield link_entry(found)

    def _dataset(self, name: str) -> _Table:
        if table := self.tables.get(name.casefold()):
            return table
        raise invalid(_("It needs the dataset %(name)s, which was not carried over.") % {"name": name})

    # Metrics

    def _metrics(self, dictionary: Dictionary) -> Iterator[RuleEdit]:
        scoped = [(metric, table) for table in self.tables.values() for metric in table.dataset.metrics]
        for metric, home in [*scoped, *((metric, None) for metric in self.model.metrics)]:
            with self._or_left_out(metric.name):
                tree = self._with_metrics_spelled_out(metric)
                text, table = self._metric_sql(tree, home or self._home_of(metric))
                rule = Rule(metric.name, RuleKind.METRIC, table=table, sql=text)
                sql.check_rule(rule, dictionary)
                try_rule(self.source, dictionary, rule)
                old = self.curated.rules.get(metric.name, rule)
                words = self._words(metric, metric.name, metric.name, "", old.synonyms)
                entry: Entry = {"name": rule.name, "kind": rule.kind, "table": table, "sql": text}
                entry |= {"text": words.get("description"), "synonyms": words.get("synonyms")}
                yield read_edit({"rules": [entry | self._as_it_was(metric)]}).rules[0]

    def _home_of(self, metric: Metric) -> _Table | None:
        """COUNT(*) names no dataset, so our own export says which is meant."""
        return self.tables.get(str(_own_data(metric).get("dataset", "")).casefold())

    def _with_metrics_spelled_out(self, metric: Metric, depth: int = 0) -> exp.Expr:
        others = {each.name.casefold(): each for each in self.model.metrics if each is not metric}

        def resolved(node: exp.Expr) -> exp.Expr:
            is_loose = isinstance(node, exp.Column) and not node.table and node.name.casefold() in others
            if is_loose and not node.find_ancestor(exp.AggFunc, exp.Filter, exp.WithinGroup):
                return _bracketed(self._with_metrics_spelled_out(others[node.name.casefold()], depth + 1))
            return node

        tree = read_expression(metric.expression)
        if depth <= DEEPEST_FIELD and len((tree := tree.transform(resolved)).sql()) <= LONGEST_FIELD:
            return tree
        raise invalid(_("The metric %(name)s is made of itself.") % {"name": metric.name})

    def _metric_sql(self, tree: exp.Expr, home: _Table | None) -> tuple[str, str]:
        """Its SQL over our columns, and its table. Only the columns of other tables are named with theirs."""
        owners = [(column, self._owner(column, home)) for column in tree.find_all(exp.Column, bfs=False)]
        named = list({table.card.name: table for _column, table in owners}.values()) or list(self.tables.values())
        counts_rows = any(not call.find(exp.Column) for call in tree.find_all(exp.AggFunc))
        if home is None and counts_rows and len(named) > 1:
            raise invalid(_("It counts rows, and does not say of which dataset."))
        home = home or named[0]
        for column, table in owners:
            value = self._value_in_metric(table, column.name)
            for part in value.find_all(exp.Column) if table is not home else ():
                part.set("table", identifier(table.card.name, self.dialect))
            column.replace(value)
        return in_dialect(tree, self.dialect), home.card.name

    def _owner(self, column: exp.Column, home: _Table | None) -> _Table:
        if column.table:
            return self._dataset(column.table)
        tables = [home] if home else list(self.tables.values())
        owners = [table for table in tables if table.field_called(column.name)]
        owners = owners or [table for table in tables if table.card.column(column.name)]
        if len(owners) != 1:
            raise invalid(_("“%(name)s” is not a field of exactly one dataset.") % {"name": column.name})
        return owners[0]

    def _value_in_metric(self, table: _Table, name: str) -> exp.Expr:
        """Here a name is a field's before it is a column's."""
        if not table.field_called(name):
            return exp.Column(this=identifier(find_column(table.card, name).name, self.dialect))
        if value := table.values.get(name.casefold()):
            return _bracketed(value.copy())
        raise invalid(_("It needs the field %(name)s, which was not carried over.") % {"name": name})

    # What every part of a model can have

    def _words(self, given: Named, subject: str, name: str, described: str, taught: Sequence[str] | None) -> Entry:
        """Synonyms join those that were taught here, and so does a name that differs from ours."""
        self._note(given, subject)
        self._list_the_rest(given, subject)
        alias = [given.name] if given.name.casefold() != name.casefold() else []
        synonyms = list(dict.fromkeys((*(taught or ()), *given.ai_context.synonyms, *alias)))
        description = self._shortened(given.description, subject) if given.description != described else ""
        return {key: value for key, value in (("description", description), ("synonyms", synonyms)) if value}

    def _note(self, given: Named, subject: str, description: str = "") -> None:
        if text := " ".join(filter(None, (description, given.ai_context.instructions))):
            name = "about_" + re.sub(r"\W+", "_", subject)[:190]
            text = self._shortened(f"{subject}: {text}", subject)
            self.notes.append({"name": name, "kind": RuleKind.NOTE, "text": text})

    def _shortened(self, text: str, subject: str) -> str:
        if len(text) > LONGEST_TEXT:
            self.leave_out(subject, _("Its text was cut off after %(count)d characters.") % {"count": LONGEST_TEXT})
        return text[:LONGEST_TEXT]

    def _list_the_rest(self, given: Named, subject: str) -> None:
        parts = {"": given, "ai_context.": given.ai_context, "dimension.": getattr(given, "dimension", None)}
        keys = [prefix + key for prefix, part in parts.items() if part for key in part.model_extra or ()]
        keys += [
            f"custom_extensions: {each.vendor_name}" for each in given.custom_extensions if OWN_KEY not in each.data
        ]
        for key in keys:
            self.leave_out(subject, _("“%(key)s” has no counterpart here.") % {"key": key})

    def _as_it_was(self, given: ModelField | Metric) -> Entry:
        """The keys that our own export kept aside. Its SQL is used only if nobody has edited the expression since."""
        data = _own_data(given)
        entry = dict(data["entry"]) if isinstance(data.get("entry"), dict) else {}
        is_unchanged = data.get("written") == [each.expression for each in given.expression.dialects]
        if is_unchanged and data.get("dialect") == self.dialect:
            return {key: value for key, value in entry.items() if key in ("sql", "type", "unit")}
        return {key: value for key, value in entry.items() if key == "unit"}

    # Policies

    def _without_lifting(self, change: KnowledgeEdit) -> KnowledgeEdit:
        """Masks, secrets and row filters also follow relationships, so none that is in use may go."""
        policy, reason = curated_policy(self.curated, self.today, self.today), _lifts_a_policy()
        tables = {}
        for name, card in change.tables.items():
            unmasked = [column for column, edit in card.columns.items() if edit.mask is False]
            for column in (column for column in unmasked if ColumnRef(name, column) in policy.masks):
                self.leave_out(f"{name}.{column}", reason)
            tables[name] = card.updated(
                columns=card.columns | {c: card.columns[c].updated(mask=None) for c in unmasked}
            )
        is_guarded = policy.masks or policy.aggregate_only or self.source.grants.exclude(row_filters=[]).exists()
        links = []
        for edit in change.relationships:
            if is_guarded and _displaces(find_link(edit, self.imported), edit.remove, self.today):
                self.leave_out(f"{edit.many} → {edit.one}", reason)
            else:
                links.append(edit)
        return change.updated(tables=tables, relationships=tuple(links))

    def _without_replacing(self, change: KnowledgeEdit) -> KnowledgeEdit:
        """A rule replaces only one of its own kind, and never a policy."""
        rules: dict[str, RuleEdit] = {}
        for edit in change.rules:
            name = edit.name or ""
            old = _rule_called(name, self.curated)
            if old and old.kind is RuleKind.AGGREGATE_ONLY and _changes(edit, old):
                self.leave_out(name, _lifts_a_policy())
            elif name.casefold() in rules or (old and edit.kind is not old.kind):
                self.leave_out(name, _("Its name is already in use."))
            else:
                rules[name.casefold()] = edit
        return change.updated(rules=tuple(rules.values()))


def _lifts_a_policy() -> str:
    return _("It could lift a mask or a policy, which a model never does. Make this change in the catalog.")


def _displaces(link: Relationship, removes: bool, today: Dictionary) -> bool:
    """A link that is confirmed takes the place of a suggested one from the same columns."""
    known = {replace(each, confirmed=True): each for each in today.links_from(link.table)}
    if removes:
        return link in known
    return any(not each.confirmed and set(each.columns) & set(link.columns) for k, each in known.items() if k != link)


def _rule_called(name: str, curated: Curated) -> Rule | None:
    return next((rule for rule in curated.rules.values() if rule.name.casefold() == name.casefold()), None)


def _changes(edit: RuleEdit, rule: Rule) -> bool:
    return edit.remove or any(getattr(rule, key) != value for key, value in edit.given("remove").items())


def _table_of(dataset: Dataset, imported: Dictionary) -> TableCard:
    """By the longest ending of its source's name that is a table's, or else by its own name."""
    found = _TABLE.fullmatch(dataset.source)
    if not (found or imported.table(dataset.source)):
        raise invalid(_("Its source is a query, and only a table can be described."))
    parts = re.sub(r'["`\[\]]', "", found[1]).split(".") if found else []
    names = (dataset.source, *(".".join(parts[start:]) for start in range(len(parts))), dataset.name)
    if card := next(filter(None, map(imported.table, names)), None):
        return card
    raise invalid(_("The source has no table “%(name)s”.") % {"name": dataset.source})


def _own_data(given: Named) -> Entry:
    for extension in (each for each in given.custom_extensions if OWN_KEY in each.data):
        try:
            return dict(json.loads(extension.data)[OWN_KEY])
        except (ValueError, TypeError, KeyError, RecursionError):
            raise invalid(_("The custom extension of %(name)s cannot be read.") % {"name": given.name}) from None
    return {}


def _bracketed(value: exp.Expr) -> exp.Expr:
    return exp.Paren(this=value) if isinstance(value, exp.Binary | exp.Predicate | exp.Unary) else value


def _merged(under: Entry, over: Entry) -> Entry:
    """Mappings merge at every depth, and the two lists of a knowledge file are joined."""
    merged = dict(under)
    for key, value in over.items():
        if isinstance(value, dict):
            merged[key] = _merged(under.get(key, {}), value)
        else:
            merged[key] = [*under.get(key, ()), *value] if key in ("relationships", "rules") else value
    return merged
