"""What a piece of derived content was made from, which decides who may see it after its session has gone."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from analytics import sql
from knowledge.dictionary import ColumnCard, Dictionary, TableCard
from knowledge.permissions import policy_for
from knowledge.policy import Policy
from portal.catalog.access import grants_of
from portal.catalog.models import DataSource
from portal.errors import Forbidden
from portal.tenancy.models import Membership
from sessions_store.results import Lineage

Outline = tuple[tuple[str, tuple[str, ...]], ...]  # Each table, with its columns if it was read.


@dataclass(frozen=True)
class Provenance:
    lineages: tuple[Lineage, ...] = ()
    # The names of that day. A policy is fitted to them, so renaming a column later uncovers nothing.
    outline: Outline = ()

    @classmethod
    def of(cls, lineages: Iterable[Lineage], dictionary: Dictionary) -> Self:
        derived = (each for each in lineages if each.tables or each.quotes)
        distinct = tuple(dict.fromkeys(replace(each, results=(), locks=()) for each in derived))
        read = {table for lineage in distinct for table in lineage.tables}
        if any(lineage.quotes for lineage in distinct):  # Words can quote any table.
            read = {table.name for table in dictionary.tables}
        outline = ((t.name, tuple(c.name for c in t.columns if t.name in read)) for t in dictionary.tables)
        return cls(distinct, tuple(outline))


class Reader:
    """One member's policies of today, looked up once for a whole list."""

    def __init__(self, member: Membership) -> None:
        self.member, self._grants = member, grants_of(member)
        self._policies: dict[tuple[DataSource, Dictionary], Policy | None] = {}

    def may_see(self, source: DataSource, provenance: Provenance) -> bool:
        if not provenance.lineages:
            return True
        policy = self._policy(source, _dictionary(provenance.outline, provenance.lineages[0].dialect))
        return policy is not None and not any(sql.is_withheld(lineage, policy) for lineage in provenance.lineages)

    def _policy(self, source: DataSource, dictionary: Dictionary) -> Policy | None:
        if (source, dictionary) not in self._policies:
            try:
                self._policies[source, dictionary] = policy_for(self.member, source, dictionary, self._grants)
            except Forbidden:
                self._policies[source, dictionary] = None
        return self._policies[source, dictionary]


@lru_cache(maxsize=256)
def _dictionary(outline: Outline, dialect: str) -> Dictionary:
    tables = (TableCard(table, tuple(ColumnCard(name, "") for name in columns)) for table, columns in outline)
    return Dictionary(tuple(tables), dialect=dialect)
