"""What a name can stand for at one place in a query."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.interface import Refusal
from knowledge.policy import ColumnRef

MAX_NAMES_OFFERED = 12


@dataclass(frozen=True, eq=False)
class Field:
    """One column of a table, an earlier result or a subquery."""

    name: str
    inputs: frozenset[ColumnRef] = frozenset()  # The columns of tables and results that feed it.
    origin: ColumnRef | None = None  # The source column whose values it holds unchanged.
    scan: exp.Table | None = None  # The mention of a table or result that those values come from.
    formula: exp.Expr | None = None  # What computes it, if it has no origin.
    type: str = ""

    def __deepcopy__(self, memo: Any) -> "Field":
        return self  # Copies of a tree share what its names stand for.


@dataclass(frozen=True)
class Relation:
    fields: tuple[Field, ...]
    alias: str = ""
    open: bool = False  # It may have columns that only the engine can name, as a PIVOT does.

    def named(self, name: str) -> list[Field]:
        return self._by_name.get(name.casefold(), [])

    @cached_property
    def _by_name(self) -> dict[str, list[Field]]:
        found: dict[str, list[Field]] = {}
        for column in self.fields:
            found.setdefault(column.name.casefold(), []).append(column)
        return found


@dataclass
class Frame:
    """The relations of one FROM clause, inside those of the queries around it."""

    outer: "Frame | None" = None
    relations: list[Relation] = field(default_factory=list)
    star: list[Field] = field(default_factory=list)  # What `*` gives.
    aliases: dict[str, Field] = field(default_factory=dict)
    select: exp.Select | None = None  # Whose FROM clause it is.

    def rows(self) -> Relation:
        return Relation(tuple(self.star), open=any(relation.open for relation in self.relations))

    def outwards(self) -> Iterator["Frame"]:
        frame: Frame | None = self
        while frame:
            yield frame
            frame = frame.outer

    def holder(self, column: Field) -> "Frame | None":
        """The frame whose relations have the column."""
        return next((f for f in self.outwards() if any(column in r.named(column.name) for r in f.relations)), None)

    def relations_called(self, alias: str) -> list[Relation]:
        wanted = alias.casefold()
        return [r for frame in self.outwards() for r in frame.relations if r.alias.casefold() == wanted]

    def candidates(self, name: str) -> list[Field]:
        """All that an unqualified name may stand for, likeliest first. Engines differ on aliases."""
        found: list[Field] = []
        for frame in self.outwards():
            if columns := [column for relation in frame.relations for column in relation.named(name)]:
                return found + columns
            if alias := frame.aliases.get(name.casefold()):
                found.append(alias)
        return found


def field_of(node: exp.Expr) -> Field | None:
    """What a column in a resolved tree stands for."""
    return node.meta.get("field") if isinstance(node, exp.Column) else None


def inputs_of(fields: Iterable[Field]) -> frozenset[ColumnRef]:
    return frozenset().union(*(column.inputs for column in fields))


def unknown_column(name: str, relations: Iterable[Relation]) -> Refusal:
    known = [column.name for relation in relations for column in relation.fields if column.name]
    message = _("There is no column called %(name)s.") % {"name": name[:200]}
    return Refusal("unknown_column", message + _offer(name.rpartition(".")[2], known))


def unknown_table(name: str, known: Iterable[str]) -> Refusal:
    message = _("There is no table called %(name)s.") % {"name": name[:200]}
    return Refusal("unknown_table", message + _offer(name, known))


def _offer(name: str, known: Iterable[str]) -> str:
    names = {candidate.casefold(): candidate for candidate in known}
    wanted = name.casefold()[:200]
    near = get_close_matches(wanted, names) or [key for key in names if wanted in key][:3]
    if near:
        return " " + _("Did you mean %(names)s?") % {"names": ", ".join(names[key] for key in near)}
    if 0 < len(names) <= MAX_NAMES_OFFERED:
        return " " + _("The choices are %(names)s.") % {"names": ", ".join(names.values())}
    return ""
