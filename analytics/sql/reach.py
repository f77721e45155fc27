"""Which tables a condition filters: its own, and those that refer to it through confirmed relationships."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from sqlglot import exp

from analytics.sql.syntax import conjuncts, identifier, own_columns, parse_expression
from knowledge.dictionary import Condition, Dictionary, Relationship
from knowledge.policy import ColumnRef


@dataclass(frozen=True)
class Link:
    """A foreign key, of one column or several."""

    table: str
    columns: tuple[str, ...]
    parent: str
    parent_columns: tuple[str, ...]

    @property
    def name(self) -> str:
        return f"{self.table}.{'+'.join(self.columns)}"


class Links:
    """Confirmed relationships between different tables, spelled as on the cards."""

    def __init__(self, dictionary: Dictionary, relationships: Iterable[Relationship]) -> None:
        self.up: dict[str, list[Link]] = defaultdict(list)
        self.down: dict[str, list[Link]] = defaultdict(list)
        pairs: dict[tuple[str, str], dict[tuple[str, str], None]] = defaultdict(dict)
        for r in relationships:
            child = column_ref(dictionary, r.table, r.column)
            parent = column_ref(dictionary, r.parent_table, r.parent_column)
            if r.confirmed and child.table != parent.table:
                pairs[child.table, parent.table][child.column, parent.column] = None
        for (table, parent_table), keys in pairs.items():
            columns, parent_columns = zip(*keys, strict=True)
            card = dictionary.table(parent_table)
            if card and len(keys) > 1 and sorted(parent_columns) == sorted(card.primary_key):
                links = [Link(table, columns, parent_table, parent_columns)]
            else:
                links = [Link(table, (own,), parent_table, (key,)) for own, key in keys]
            self.up[table] += links
            self.down[parent_table] += links

    def parent_key(self, column: ColumnRef) -> ColumnRef | None:
        """The column that a foreign key refers to, if it is its table's only path to that parent."""
        links = self.up.get(column.table, [])
        for link in links:
            if link.columns == (column.column,) and sum(other.parent == link.parent for other in links) == 1:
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


_links: WeakKeyDictionary[Dictionary, Links] = WeakKeyDictionary()


def links_of(dictionary: Dictionary) -> Links:
    if dictionary not in _links:
        _links[dictionary] = Links(dictionary, dictionary.relationships)
    return _links[dictionary]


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
