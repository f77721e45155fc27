"""Which tables a condition filters: its own, and those that refer to it through relationships.

A relationship that is only suggested counts: a wrong guess then hides too much, where a missed one would leak.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from weakref import WeakKeyDictionary

from sqlglot import exp

from analytics.sql.syntax import conjuncts, identifier, own_columns, parse_expression
from knowledge.dictionary import Condition, Dictionary, Relationship
from knowledge.policy import ColumnRef, Policy


@dataclass(frozen=True)
class Link:
    """A foreign key, of one column or several."""

    table: str
    columns: tuple[str, ...]
    parent: str
    parent_columns: tuple[str, ...]
    confirmed: bool = True

    @property
    def name(self) -> str:
        return f"{self.table}.{'+'.join(self.columns)}"


class Links:
    """Relationships between different tables, spelled as on the cards."""

    def __init__(self, dictionary: Dictionary, relationships: Iterable[Relationship]) -> None:
        self.up: dict[str, list[Link]] = defaultdict(list)
        self.down: dict[str, list[Link]] = defaultdict(list)
        between: dict[tuple[str, str], dict[Link, bool]] = defaultdict(dict)
        for r in relationships:
            own = [column_ref(dictionary, r.table, name) for name in r.columns]
            keys = [column_ref(dictionary, r.parent_table, name) for name in r.parent_columns]
            link = Link(own[0].table, tuple(c.column for c in own), keys[0].table, tuple(c.column for c in keys))
            if link.table != link.parent:
                known = between[link.table, link.parent]
                known[link] = known.get(link) or r.confirmed
        for (table, parent), known in between.items():
            links = _as_one_key([replace(link, confirmed=sure) for link, sure in known.items()], dictionary)
            self.up[table] += links
            self.down[parent] += links

    def parent_key(self, column: ColumnRef) -> ColumnRef | None:
        """The column that a foreign key refers to, if its table has no other path to that parent that is as sure."""
        links = self.up.get(column.table, [])
        for link in links:
            rivals = sum(other.parent == link.parent and other.confirmed >= link.confirmed for other in links)
            if link.columns == (column.column,) and rivals == 1:
                return ColumnRef(link.parent, link.parent_columns[0])
        return None

    def ancestry(self, column: ColumnRef) -> list[ColumnRef]:
        """The column, then each key that it is a copy of."""
        chain = [column]
        while (parent := self.parent_key(chain[-1])) and parent not in chain:
            chain.append(parent)
        return chain

    def below(self, tables: Iterable[str]) -> set[str]:
        """The tables, and all that refer to them."""
        found = set(tables)
        pending = list(found)
        while pending:
            children = {link.table for link in self.down.get(pending.pop(), ())} - found
            found |= children
            pending += children
        return found

    def anchors(self, table: str, test: exp.Expr, dialect: str) -> dict[str, list[exp.Expr]]:
        """The tests by table. One on a foreign key alone also stands on the parent's key."""
        found = {table: [test]}
        for part in conjuncts(test):
            names = {column.name for column in own_columns(part)}
            if len(names) != 1 or part.find(exp.Is):
                continue
            for key in self.ancestry(ColumnRef(table, names.pop()))[1:]:
                if key.table != table:
                    lifted = exp.Paren(this=part.copy())
                    for column in own_columns(lifted):
                        column.replace(exp.Column(this=identifier(key.column, dialect)))
                    found.setdefault(key.table, []).append(lifted)
        return found


def _as_one_key(links: list[Link], dictionary: Dictionary) -> list[Link]:
    """Links to one parent. Those of single columns that make up its primary key are one link."""
    single = [link for link in links if link.confirmed and len(link.columns) == 1]
    keys = tuple(link.parent_columns[0] for link in single)
    card = dictionary.table(links[0].parent)
    if not card or len(keys) < 2 or sorted(keys) != sorted(card.primary_key):
        return links
    whole = Link(single[0].table, tuple(link.columns[0] for link in single), card.name, keys)
    return list(dict.fromkeys([whole, *(link for link in links if link not in single)]))


_links: WeakKeyDictionary[Dictionary, Links] = WeakKeyDictionary()


def links_of(dictionary: Dictionary) -> Links:
    if dictionary not in _links:
        _links[dictionary] = Links(dictionary, dictionary.relationships)
    return _links[dictionary]


def links_under(dictionary: Dictionary, policy: Policy) -> Links:
    """Those of a session's cards, and those that the policy has learned of since."""
    if set(policy.relationships) <= set(dictionary.relationships):
        return links_of(dictionary)
    return Links(dictionary, dictionary.relationships + policy.relationships)


def column_ref(dictionary: Dictionary, table: str, column: str) -> ColumnRef:
    """The column as the cards spell it, or as given if they lack it."""
    card = dictionary.table(table)
    known = card.column(column) if card else None
    return ColumnRef(card.name if card else table, known.name if known else column)


def filtered_tables(conditions: Sequence[Condition], dictionary: Dictionary) -> set[str]:
    links = links_of(dictionary)
    anchors: set[str] = set()
    for condition in conditions:
        if card := dictionary.table(condition.table):
            test = parse_expression(condition.sql, dictionary.dialect)
            for column in own_columns(test):
                column.this.set("this", column_ref(dictionary, card.name, column.name).column)
            anchors |= links.anchors(card.name, test, dictionary.dialect).keys()
    return links.below(anchors)
