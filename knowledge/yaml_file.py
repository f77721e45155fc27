"""The knowledge file."""

from collections.abc import Iterator
from itertools import count
from typing import Any

import yaml
from django.utils.translation import gettext as _

from knowledge.curated import Curated
from knowledge.dictionary import Dictionary, Relationship, Rule
from knowledge.edits import CalendarEdit, invalid
from portal.documents import to_plain

MAX_BYTES = 5_000_000
MAX_DEPTH = 12
MAX_ITEMS = 500_000  # With aliases expanded.


def load(content: bytes | str) -> Any:
    if len(content) > MAX_BYTES:
        raise invalid(_("A knowledge file can be at most %(size)d MB. Split it.") % {"size": MAX_BYTES // 10**6})
    try:
        _check_depth(content)
        return _plain(yaml.compose(content, yaml.CSafeLoader), count())
    except yaml.reader.ReaderError as error:
        raise invalid(_("The knowledge file is not UTF-8 text. Save it as YAML in UTF-8.")) from error
    except yaml.MarkedYAMLError as error:
        problem = " ".join(filter(None, (error.context, error.problem)))
        message = _("The knowledge file is not valid YAML at line %(line)d: %(problem)s.")
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise invalid(message % {"line": line, "problem": problem}) from error


def document(curated: Curated, dictionary: Dictionary) -> dict[str, Any]:
    """Only of the tables that the data still has, as edits of others would not import again."""
    cards = {table.name: card for key, card in curated.cards.items() if (table := dictionary.table(key))}
    tables = {name: card.edit.model_dump(mode="json", exclude_defaults=True) for name, card in cards.items()}
    return {
        **({"calendar": CalendarEdit.of(curated.calendar).model_dump()} if curated.calendar else {}),
        "tables": {name: edit for name, edit in tables.items() if edit},
        "relationships": [link_entry(link) for card in cards.values() for link in card.confirmed]
        + [link_entry(link) | {"remove": True} for card in cards.values() for link in card.rejected],
        "rules": [rule_entry(rule) for rule in curated.rules.values()],
    }


def dump(content: dict[str, Any]) -> str:
    return yaml.dump(content, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=120)


def link_entry(link: Relationship) -> dict[str, Any]:
    return {"from": link.many, "to": link.one}


def rule_entry(rule: Rule) -> dict[str, Any]:
    return {key: value for key, value in to_plain(rule).items() if value}


def _check_depth(content: bytes | str) -> None:
    """On the stream of events, because composing recurses in C."""
    depth = 0
    for event in yaml.parse(content, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise invalid(_("The knowledge file is nested too deeply."))


def _plain(node: yaml.Node | None, items: Iterator[int], depth: int = 0) -> Any:
    """Scalars stay as written: YAML would read the country NO as false and the code 010 as 8."""
    if next(items) > MAX_ITEMS or depth > MAX_DEPTH:
        raise invalid(_("The knowledge file has too many items once its aliases are expanded."))
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, items, depth + 1) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        return _mapping(node, items, depth + 1)
    return None if node is None or node.tag.endswith(":null") else node.value


def _mapping(node: yaml.MappingNode, items: Iterator[int], depth: int) -> dict[str, Any]:
    own: dict[str, Any] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.value in own:
            message = _("The key at line %(line)d of the knowledge file is repeated, or is not text.")
            raise invalid(message % {"line": key.start_mark.line + 1})
        own[key.value] = _plain(value, items, depth)
    return own.pop("<<") | own if isinstance(own.get("<<"), dict) else own
