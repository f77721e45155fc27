"""Writes a source's knowledge as an Ossie model. What the format has no place for goes in its custom extensions."""

import json
import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from analytics.curation.ossie.format import OWN_KEY, VENDOR, VERSION, Spelling, written_expression
from analytics.sql.syntax import identifier
from knowledge import yaml_file
from knowledge.curated import Curated
from knowledge.dictionary import QUANTITIES, ColumnCard, Dictionary, Relationship, RuleKind, TableCard

Entry = dict[str, Any]


def write(name: str, dictionary: Dictionary, curated: Curated) -> tuple[Entry, list[str]]:
    """The document, and what other tools will not find in it."""
    writer = _Writer(dictionary, curated)
    model = {
        "name": _slug(name),
        "datasets": [writer.dataset(table) for table in dictionary.tables],
        "relationships": [writer.link(link) for link in dictionary.relationships if link.confirmed],
        "metrics": list(writer.metrics()),
    }
    left_out = list(writer.left_out())
    model["custom_extensions"] = _extension(knowledge=writer.rest, left_out=left_out)
    return {"version": VERSION, "semantic_model": [_filled(model)]}, left_out


class _Writer:
    """Starts from our own knowledge file, and takes out of it whatever finds a place in the model."""

    def __init__(self, dictionary: Dictionary, curated: Curated) -> None:
        self.dictionary = dictionary
        self.rest = yaml_file.document(curated, dictionary)
        self.unwritten: set[str] = set()  # Computed fields, as `table.field`.

    def dataset(self, table: TableCard) -> Entry:
        taught = self.rest["tables"].get(table.name, {})
        columns = taught.get("columns", {})
        fields = [self._field(table, column, columns.get(column.name, {})) for column in table.columns]
        taught["columns"] = _filled(columns)
        source = table.name if re.fullmatch(r"[\w.]+", table.name) else _quoted(table.name)
        dataset = {"name": table.name, "source": source, "primary_key": list(table.primary_key)}
        return _filled(dataset | _words(table, taught) | {"fields": list(filter(None, fields))})

    def _field(self, table: TableCard, column: ColumnCard, taught: Entry) -> Entry | None:
        spelling: Spelling | None = Spelling(dialect="ANSI_SQL", expression=_quoted(column.name))
        if column.sql:
            spelling = written_expression(column.sql, self.dictionary.dialect)
        if spelling is None:
            self.unwritten.add(f"{table.name}.{column.name}")
            return None
        field: Entry = {"name": column.name, "expression": {"dialects": [spelling.model_dump()]}}
        field |= _words(column, taught)
        if table.role_of(column.name) not in QUANTITIES:  # A field that is no dimension is taken for a measure.
            field["dimension"] = {"is_time": bool(table.time_with(column.name))}
        if column.sql:
            field["custom_extensions"] = self._as_it_is(spelling, _taken(taught, "sql", "type"))
        return field

    def link(self, link: Relationship) -> Entry:
        if (entry := yaml_file.link_entry(link)) in self.rest["relationships"]:
            self.rest["relationships"].remove(entry)
        return {
            "name": _slug(f"{link.many} to {link.parent_table}"),
            "from": link.table,
            "to": link.parent_table,
            "from_columns": list(link.columns),
            "to_columns": list(link.parent_columns),
        }

    def metrics(self) -> Iterator[Entry]:
        for taught in list(self.rest["rules"]):
            rule = self.dictionary.rule(taught["name"])
            if rule is None or rule.kind is not RuleKind.METRIC:
                continue
            spelling = written_expression(rule.sql, self.dictionary.dialect, rule.table)
            if spelling is None or any(name in spelling.expression.replace('"', "") for name in self.unwritten):
                continue
            self.rest["rules"].remove(taught)
            metric: Entry = {"name": rule.name, "expression": {"dialects": [spelling.model_dump()]}}
            metric["description"] = rule.text
            metric["ai_context"] = _filled({"synonyms": list(rule.synonyms)})
            metric["custom_extensions"] = self._as_it_is(spelling, _taken(taught, "sql", "unit"), dataset=rule.table)
            yield _filled(metric)

    def _as_it_is(self, spelling: Spelling, entry: Entry, **more: str) -> list[Entry]:
        return _extension(entry=entry, dialect=self.dictionary.dialect, written=[spelling.expression], **more)

    def left_out(self) -> Iterator[str]:
        """Call it last, when `rest` holds only what found no place."""
        names = ["calendar"] if "calendar" in self.rest else []
        for table, taught in self.rest["tables"].items():
            names += [f"{table}.{key}" for key in taught if key not in ("columns", "primary_key")]
            names += [f"{table}.{name}.{key}" for name, column in taught["columns"].items() for key in column]
        names += [f"{link['from']} → {link['to']} (remove)" for link in self.rest["relationships"]]
        names += [f"{rule['name']} ({rule['kind']})" for rule in self.rest["rules"]]
        if names:
            message = _("Other tools will not see or enforce these, which are only in custom_extensions: %(names)s.")
            yield message % {"names": ", ".join(names)}
        if links := [f"{link.many} → {link.one}" for link in self.dictionary.relationships if not link.confirmed]:
            yield _("These relationships are only suggested, and are left out: %(names)s.") % {
                "names": ", ".join(links)
            }


def _words(card: TableCard | ColumnCard, taught: Entry) -> Entry:
    """A description may also come from the database. Synonyms are only those that people gave."""
    words = _taken(taught, "description", "synonyms")
    return _filled({"description": card.description, "ai_context": _filled({"synonyms": words.get("synonyms")})})


def _taken(entry: Entry, *keys: str) -> Entry:
    """A key that was cleared stays behind, since Ossie cannot say that."""
    return {key: entry.pop(key) for key in keys if entry.get(key)}


def _extension(**data: object) -> list[Entry]:
    return [{"vendor_name": VENDOR, "data": json.dumps({OWN_KEY: data}, ensure_ascii=False)}]


def _filled(entry: Entry) -> Entry:
    return {key: value for key, value in entry.items() if value}


def _quoted(name: str) -> str:
    return identifier(name, "duckdb").sql()


def _slug(text: str) -> str:
    return re.sub(r"\W+", "_", text).strip("_").lower() or "model"
