"""Paths between tables. They lead only from many rows to one, so following one never repeats a row."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from django.utils.translation import gettext as _

from analytics.plan.context import PlanError
from knowledge.dictionary import Dictionary, Relationship

Path = tuple[Relationship, ...]


@dataclass(frozen=True)
class Place:
    """A table, and the links chosen on the way to it. The table is empty for a result or a plan that is read."""

    table: str
    via: Path = ()

    @property
    def start(self) -> str:
        """The table that a path here must pass through first."""
        return self.via[0].table if self.via else self.table


def link_name(link: Relationship) -> str:
    return f"{link.table}.{link.column}"


class Joins:
    def __init__(self, relationships: Iterable[Relationship]) -> None:
        links = list(relationships)
        self.named = {link_name(link).casefold(): link for link in sorted(links, key=lambda link: link.confirmed)}
        self._parents: dict[str, list[Relationship]] = defaultdict(list)
        self._children: dict[str, list[Relationship]] = defaultdict(list)
        self._above: dict[str, dict[str, list[Path]]] = {}
        declared = {frozenset((link.table, link.parent_table)) for link in links if link.confirmed}
        for link in links:
            if link.confirmed or frozenset((link.table, link.parent_table)) not in declared:
                self._parents[link.table].append(link)
                self._children[link.parent_table].append(link)

    def above(self, table: str) -> dict[str, list[Path]]:
        """The table and all that it refers to, nearest first, each with its shortest path, or with two that tie."""
        if table not in self._above:
            paths: dict[str, list[Path]] = {table: [()]}
            queue = [table]
            for name in queue:
                for link in self._parents.get(name, ()):
                    longer, known = [(*path, link) for path in paths[name]], paths.get(link.parent_table)
                    if known is None:
                        paths[link.parent_table] = longer
                        queue.append(link.parent_table)
                    elif len(known[0]) == len(longer[0]):
                        paths[link.parent_table] = [known[0], longer[0]]
            self._above[table] = paths
        return self._above[table]

    def below(self, table: str) -> list[str]:
        """The table and all that refer to it, nearest first."""
        found = [table]
        for name in found:
            found += {link.table: None for link in self._children.get(name, ()) if link.table not in found}
        return found

    def reaches(self, table: str, places: Iterable[Place]) -> bool:
        return all(place.start in self.above(table) for place in places)

    def path(self, table: str, place: Place) -> Path:
        steps: Path = ()
        for link in place.via:
            steps, table = (*steps, *self._only_path(table, link.table), link), link.parent_table
        return (*steps, *self._only_path(table, place.table))

    def roots(self, places: Iterable[Place]) -> list[str]:
        """The nearest tables whose rows each belong to one row of every given place."""
        wanted = list(dict.fromkeys(place.start for place in places))
        distances = {
            name: sum(len(self.above(name)[table][0]) for table in wanted)
            for name in self.below(wanted[0])
            if all(table in self.above(name) for table in wanted)
        }
        nearest = [name for name, distance in distances.items() if distance == min(distances.values())]
        return [name for name in wanted if name in distances][:1] or nearest

    def root(self, places: Iterable[Place]) -> str:
        places = list(places)
        match self.roots(places):
            case [root]:
                return root
            case []:
                raise unrelated(place.table for place in places)
            case roots:
                raise two_paths(places[0].table, places[-1].table, roots)

    def anchors(self, table: str, places: list[Place]) -> list[str]:
        """The tables at or above this one, nearest first, to whose rows these other places' rows belong."""
        return [name for name in self.above(table) if self.roots([Place(name), *places]) not in ([], [name])]

    def link_below(self, anchor: str, places: list[Place]) -> tuple[str, Relationship]:
        """The table whose rows tie these places to the anchor, and the last link on the way from it."""
        root = self.root([Place(anchor), *places])
        return root, self.path(root, Place(anchor))[-1]

    def _only_path(self, table: str, parent: str) -> Path:
        paths = self.above(table).get(parent)
        if not paths:
            raise unrelated((table, parent))
        if len(paths) > 1:
            fork = next(links for links in zip(*paths, strict=True) if links[0] != links[1])
            raise two_paths(table, parent, map(link_name, fork))
        return paths[0]


_JOINS: WeakKeyDictionary[Dictionary, Joins] = WeakKeyDictionary()


def joins_of(dictionary: Dictionary) -> Joins:
    if dictionary not in _JOINS:
        links = dictionary.relationships
        _JOINS[dictionary] = Joins(k for k in links if dictionary.table(k.table) and dictionary.table(k.parent_table))
    return _JOINS[dictionary]


def key_repeats(link: Relationship, dictionary: Dictionary) -> bool:
    """Whether the parent is known to have several rows for one key."""
    parent = dictionary.table(link.parent_table)
    key = parent and parent.column(link.parent_column)
    if not parent or not key or link.also or parent.primary_key == (key.name,):
        return not link.parent_unique
    return not link.parent_unique or (key.distinct_count is not None and not key.unique)


def unrelated(tables: Iterable[str]) -> PlanError:
    names = ", ".join(dict.fromkeys(table or _("the earlier result") for table in tables))
    return PlanError("unrelated", _("No link joins the rows of %(tables)s.") % {"tables": names})


def no_table() -> PlanError:
    return PlanError("no_table", _("The plan does not say whose rows are meant. Give it a source."))


def two_paths(table: str, other: str, ways: Iterable[str]) -> PlanError:
    message = _("%(table)s and %(other)s are linked in more than one way. Say which is meant: %(ways)s.")
    return PlanError("two_paths", message % {"table": table, "other": other, "ways": ", ".join(ways)})
