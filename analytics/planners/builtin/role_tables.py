"""A table that is referred to in two ways, as airports are by origin and destination, plays a role for each."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from knowledge.dictionary import Relationship, TableCard


@dataclass(frozen=True)
class Role:
    table: str  # The one that is stored.
    card: TableCard  # Its card under the role's name.
    link: Relationship  # To that name.


def roles_in(tables: Mapping[str, TableCard], links: Iterable[Relationship]) -> Iterator[Role]:
    links = list({(link.table, link.column, link.parent_table): link for link in links}.values())
    ways = Counter((link.table, link.parent_table) for link in links)
    taken = {name.casefold() for name in tables}
    for link in links:
        column, name = tables[link.table].column(link.column), f"{link.column}_{link.parent_table}"
        is_one_of_several = ways[link.table, link.parent_table] > 1 or link.table == link.parent_table
        if column and is_one_of_several and name.casefold() not in taken:
            taken.add(name.casefold())
            synonyms = (*column.synonyms, link.column.removesuffix("_id"))
            card = replace(tables[link.parent_table], name=name, synonyms=synonyms, time_column=None)
            yield Role(link.parent_table, card, replace(link, parent_table=name))
