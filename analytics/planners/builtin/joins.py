"""Paths between tables. They lead only from many rows to one, so a join never repeats a row."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from analytics.planners.builtin.symbols import Unclear
from knowledge.dictionary import Relationship


@dataclass(frozen=True)
class Path:
    steps: tuple[Relationship, ...] = ()
    ambiguous: bool = False  # Another path is as short.


class Joins:
    def __init__(self, relationships: Iterable[Relationship]) -> None:
        self.parents: dict[str, list[Relationship]] = defaultdict(list)
        self.children: dict[str, list[Relationship]] = defaultdict(list)
        self._paths: dict[str, dict[str, Path]] = {}
        links = [link for link in relationships if link.table != link.parent_table]
        declared = {frozenset((link.table, link.parent_table)) for link in links if link.confirmed}
        for link in links:
            if link.confirmed or frozenset((link.table, link.parent_table)) not in declared:
                self.parents[link.table].append(link)
                self.children[link.parent_table].append(link)

    def above(self, table: str) -> dict[str, Path]:
        """The table and all that it refers to, nearest first."""
        if table not in self._paths:
            self._paths[table] = self._walk_up(table)
        return self._paths[table]

    def below(self, table: str) -> list[str]:
        """The table and all that refer to it, nearest first."""
        found = [table]
        for name in found:
            found += {link.table: None for link in self.children.get(name, ()) if link.table not in found}
        return found

    def reaches(self, table: str, *others: str) -> bool:
        return all(other in self.above(table) for other in others)

    def path(self, table: str, parent: str) -> tuple[Relationship, ...]:
        path = self.above(table).get(parent)
        if path is None or path.ambiguous:
            raise Unclear("two_paths" if path else "unrelated", (table, parent))
        return path.steps

    def root(self, tables: Iterable[str]) -> str:
        """The nearest table whose rows each belong to one row of every given table."""
        wanted = list(dict.fromkeys(tables))
        if not wanted:
            raise Unclear("no_subject")
        distances = {
            name: sum(len(self.above(name)[table].steps) for table in wanted)
            for name in self.below(wanted[0])
            if self.reaches(name, *wanted)
        }
        nearest = [name for name in distances if name in wanted] or [
            name for name, distance in distances.items() if distance == min(distances.values())
        ]
        if len(nearest) != 1:
            raise Unclear("two_paths" if nearest else "unrelated", wanted)
        return nearest[0]

    def _walk_up(self, table: str) -> dict[str, Path]:
        paths = {table: Path()}
        queue = [table]
        for name in queue:
            for link in self.parents.get(name, ()):
                steps, known = (*paths[name].steps, link), paths.get(link.parent_table)
                if known is None:
                    paths[link.parent_table] = Path(steps, paths[name].ambiguous)
                    queue.append(link.parent_table)
                elif len(known.steps) == len(steps):
                    paths[link.parent_table] = Path(steps, ambiguous=True)
        return paths
