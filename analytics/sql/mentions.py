"""The tables and earlier results that a query names, and the names under which it will read them."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.sql.frames import Field, Relation, unknown_table
from analytics.sql.interface import Refusal, Scope
from knowledge.dictionary import ColumnCard, TableCard
from knowledge.policy import ColumnRef
from sessions_store.results import RESULT_PREFIX, ResultInfo

DEFAULT_SCHEMAS = ("main", "public")


@dataclass
class Mentions:
    scope: Scope
    tables: dict[str, TableCard] = field(default_factory=dict)
    results: dict[str, ResultInfo] = field(default_factory=dict)
    renames: list[tuple[exp.Expr, str]] = field(default_factory=list)
    _derived: dict[ColumnRef, tuple[ColumnRef, ...]] = field(default_factory=dict)

    def scan(self, node: exp.Table) -> Relation:
        name = ".".join(part.name for part in node.parts)
        if name.lower().startswith(RESULT_PREFIX) and (result := self.scope.results.get(name.lower())):
            return self._result(node, result)
        dictionary = self.scope.dictionary
        card = dictionary.table(name)
        if not card and node.db.lower() in DEFAULT_SCHEMAS and not node.catalog:
            card = dictionary.table(node.name)
        if not card:
            raise unknown_table(name, [*(table.name for table in dictionary.tables), *self.scope.results])
        self.tables[card.name] = card
        self.renames.append((node, view_name(card.name)))
        node.meta["table"] = card.name
        return Relation(tuple(_field(card.name, column, node) for column in card.columns))

    def _result(self, node: exp.Table, result: ResultInfo) -> Relation:
        if not result.complete:
            message = _(
                "%(name)s was too large to store, so only a preview of it was kept and it cannot be queried. "
                "Query the source tables, or narrow that result first."
            )
            raise Refusal("result_too_large", message % {"name": result.name})
        self.results[result.name] = result
        self._derived |= {ColumnRef(result.name, c.name): c.derives_from for c in result.columns}
        self.renames.append((node, result.name))
        node.meta["result"] = result.name
        return Relation(
            tuple(
                Field(c.name, frozenset([ColumnRef(result.name, c.name)]), c.origin, node, type=c.type)
                for c in result.columns
            )
        )

    def sources(self, inputs: Iterable[ColumnRef]) -> set[ColumnRef]:
        """The source columns behind these, some of which may be a result's."""
        return {source for column in inputs for source in self._derived.get(column, (column,))}

    def rename(self) -> None:
        """Leave none of the writer's text where an engine looks for a table, or for a file."""
        for node, name in self.renames:
            if isinstance(node, exp.Table):
                alias = node.args.get("alias") or exp.TableAlias()
                alias.set("this", alias.this or node.this)
                node.set("alias", alias)
                node.set("db", None)
                node.set("catalog", None)
            node.set("this", exp.Identifier(this=name, quoted=False))


def _field(table: str, column: ColumnCard, scan: exp.Table) -> Field:
    """To read a computed field is to read the columns beneath it, so that their policies hold."""
    own = ColumnRef(table, column.name)
    inputs = frozenset([own, *(ColumnRef(table, name) for name in column.inputs)])
    return Field(column.name, inputs, own, scan, type=column.type)


def view_name(table: str) -> str:
    return "_view_" + hashlib.sha256(table.encode()).hexdigest()[:16]
