"""Builds the contents of a version from newly read tables and the version before it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.append import append, is_alike, read_like, stated_unit
from analytics.sources.meaning.links import find_links
from analytics.sources.meaning.things import is_unique_key
from analytics.sources.options import Ambiguous, Options, Question, TableOptions
from analytics.sources.profile import profile_table
from analytics.sources.scratch import ScratchSpace, parquet
from analytics.sources.tables import Declared, ReadTable, TableReport
from analytics.sources.targets import alike, find_target
from knowledge.cards import links_in
from knowledge.dictionary import Dictionary, Relationship, TableCard
from portal.errors import PortalError

Progress = Callable[[float, str], None]  # The share that is done, and what is happening now.
READING_SHARE = 0.7


@dataclass(frozen=True)
class Contents:
    tables: tuple[TableCard, ...] = ()
    relationships: tuple[Relationship, ...] = ()
    files: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    reports: tuple[TableReport, ...] = ()
    dialect: str = "duckdb"
    offers: tuple[Question, ...] = ()


def assemble(
    space: ScratchSpace, read: Sequence[ReadTable], base: Contents, options: Options, progress: Progress
) -> Contents:
    draft = _Draft(space, {card.name: card for card in base.tables}, dict(base.files))
    draft.declared = [link for link in base.relationships if link.confirmed]
    for name in options.remove:
        draft.remove(name)
    existing = {name: [column.name for column in card.columns] for name, card in draft.cards.items()}
    limits.require_tables(len(existing.keys() | {table.name for table in read}))
    questions: list[Question] = []
    for done, table in enumerate(read):
        progress(READING_SHARE + (1 - READING_SHARE) * done / len(read), _("Measuring %(name)s") % {"name": table.name})
        try:
            draft.take(table, existing, options.for_table(table.name))
        except Ambiguous as error:
            questions += error.questions
    if questions:
        raise Ambiguous(questions)
    if not draft.cards:
        raise PortalError("no_tables", _("A source needs at least one table. Delete the source instead."))
    reports = tuple(table.report for table in read)
    return Contents(
        tuple(draft.cards.values()), draft.relationships(), draft.files, reports, offers=tuple(draft.offers)
    )


@dataclass
class _Draft:
    space: ScratchSpace
    cards: dict[str, TableCard]
    files: dict[str, Sequence[Path]]
    declared: list[Relationship] = field(default_factory=list)
    written: dict[str, str] = field(default_factory=dict)  # This upload's tables, by their case-folded names.
    offers: list[Question] = field(default_factory=list)

    def remove(self, name: str) -> None:
        if name not in self.cards:
            raise PortalError("unknown_table", _("The source has no table called %(name)s.") % {"name": name})
        del self.cards[name], self.files[name]

    def take(self, table: ReadTable, existing: Mapping[str, list[str]], options: TableOptions) -> None:
        columns = list(self.space.types(parquet([table.path])))
        target = find_target(table.name, columns, existing, options)
        name, appends = target.table, target.appends
        if name.casefold() in self.written:
            # Several files sent to one table make it up together; namesakes by chance stay apart.
            appends = options.action in ("replace", "append") or (bool(options.into) and options.action != "add")
            taken = {other.casefold() for other in self.cards}
            name = self.written[name.casefold()] if appends else names.unused(name, taken)
        earlier = self.cards.get(name)
        if earlier:
            table = read_like(self.space, earlier, parquet(self.files[name]), table, options, appends=appends)
            columns = list(self.space.types(parquet([table.path])))
        path, declared = table.path, table.declared
        if earlier and appends:
            path = append(self.space, earlier, parquet(self.files[name]), table, options)
            declared = self._as_declared(earlier, path, declared)
        elif earlier:
            table.report.notes += _lost_columns(earlier, columns)
        elif options.action is None and (similar := alike(columns, existing)):
            note = _("It has the columns of %(table)s. To replace or extend that table, import it with an action.")
            table.report.notes.append(note % {"table": similar[0]})
        self.cards[name], self.files[name] = profile_table(self.space, name, parquet([path]), declared), [path]
        self.declared += [replace(link, table=name) for link in table.declared.relationships]
        self.written[name.casefold()] = name
        self.offers += table.offers
        table.report.name, table.report.table, table.report.columns = table.name, name, columns

    def relationships(self) -> tuple[Relationship, ...]:
        tables = Dictionary(tuple(self.cards.values()))
        declared = tuple(dict.fromkeys(links_in(tables, self.declared)))
        relations = {name: parquet(files) for name, files in self.files.items()}
        return find_links(self.space, tables, relations, declared)

    def _as_declared(self, card: TableCard, extended: Path, new: Declared) -> Declared:
        """What was known of a table still holds after an append, except a key that now repeats."""
        is_key = card.primary_key and is_unique_key(self.space, parquet([extended]), card.primary_key)
        descriptions = {column.name: column.description for column in card.columns}
        units = {column.name: unit for column in card.columns if (unit := stated_unit(column))}
        for name, unit in new.units.items():
            units.setdefault(next((known for known in descriptions if is_alike(known, name)), name), unit)
        return Declared(card.description, descriptions, card.primary_key if is_key else (), units=units)


def _lost_columns(earlier: TableCard, columns: list[str]) -> list[str]:
    kept = {name.casefold() for name in columns}
    lost = ", ".join(column.name for column in earlier.columns if column.name.casefold() not in kept)
    return [_("These columns of the earlier table are gone: %(columns)s.") % {"columns": lost}] if lost else []
