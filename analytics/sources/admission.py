"""Keeps what an import newly brings from readers whom masks, row filters or aggregate-only rules restrict.

A policy names tables and columns, so it says nothing of a new one, which may hold the very values that it hides.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.assemble import Contents
from analytics.sources.options import Ambiguous, Choice, Options, Question, choice
from analytics.sources.tables import TableReport
from analytics.sources.targets import alike, placements
from knowledge.cards import links_in, overlay
from knowledge.curated import Curated, apply_edit
from knowledge.dictionary import Dictionary, TableCard
from knowledge.edits import ColumnEdit, KnowledgeEdit, TableEdit
from knowledge.embedding.jobs import embed_later
from knowledge.masking import curated_policy
from knowledge.policy import ColumnRef
from knowledge.versions import add_version, current_dictionary, load_curated
from portal.catalog.models import DataSource

MAX_RENAMES_OFFERED = 5


@dataclass(frozen=True)
class Newcomer:
    """A new table, or the columns that a known one newly shows."""

    card: TableCard
    columns: tuple[str, ...]
    earlier: TableCard | None
    report: TableReport


def guarded_tables(source: DataSource) -> frozenset[str]:
    """Those with a mask or an aggregate-only rule, which bind the source's managers too."""
    if not (source.current_version_id and source.knowledge_version):
        return frozenset()
    today = current_dictionary(source)
    policy = curated_policy(load_curated(source.id, source.knowledge_version), today, today)
    return frozenset(mask.table for mask in policy.masks) | {rule.table for rule in policy.aggregate_only}


def admit(source: DataSource, contents: Contents, options: Options, author: str) -> tuple[Contents, list[Question]]:
    """What may be published, and the questions about the rest. The caller holds the lock on the source's row.

    An upload waits for its answers. A database is refreshed with nobody watching, so there a new column
    arrives masked, and a new table stays out until the manager answers.
    """
    curated = load_curated(source.id, source.knowledge_version)
    if not _is_restricted(source, curated):
        return contents, []
    today, waits = current_dictionary(source), source.mode == DataSource.Mode.FILES
    questions: list[Question] = []
    masks, left_out = {}, set()
    for new in _newcomers(contents, curated, today):
        given = options.for_table(new.report.name)
        default = given.new_data or (None if waits or not new.earlier else "masked")
        answers = {column: given.new_columns.get(column, default) for column in new.columns}
        if unanswered := [column for column, answer in answers.items() if answer is None]:
            questions += _ask_of_columns(new, unanswered) if new.earlier else [_ask_of_table(new, today, waits)]
            left_out.add(new.card.name)
        elif masked := [column for column, answer in answers.items() if answer == "masked"]:
            masks[new.card.name] = TableEdit(columns=dict.fromkeys(masked, ColumnEdit(mask=True)))
            note = _("These new columns are masked until you lift their masks in the catalog: %(columns)s.")
            new.report.notes.append(note % {"columns": ", ".join(masked)})
    contents = _without(contents, left_out)
    if questions and (waits or not contents.tables):
        raise Ambiguous(questions)
    if masks:
        add_version(source, curated, apply_edit(curated, KnowledgeEdit(tables=masks), _imported(contents)), author)
        embed_later(source.id, source.knowledge_version)
    return contents, questions


def _is_restricted(source: DataSource, curated: Curated) -> bool:
    if source.current_version_id is None:
        return False
    has_masks = any(card.masked_beside for card in curated.cards.values())
    has_secrets = any(rule.protects for rule in curated.rules.values())
    return has_masks or has_secrets or source.grants.exclude(row_filters=[]).exists()


def _imported(contents: Contents) -> Dictionary:
    return Dictionary(contents.tables, contents.relationships, dialect=contents.dialect)


def _newcomers(contents: Contents, curated: Curated, today: Dictionary) -> Iterator[Newcomer]:
    coming = overlay(_imported(contents), curated)
    hidden_now, hidden_then = (set(curated_policy(curated, each, each).masks) for each in (today, coming))
    reports = {report.table: report for report in contents.reports}
    for card in contents.tables:
        report = reports.get(card.name) or TableReport(name=card.name)
        earlier = today.table(card.name)
        # With none of its columns left it is another table, and its column names may well be a row of data.
        if not (earlier and any(card.column(column.name) for column in earlier.columns)):
            yield Newcomer(card, tuple(column.name for column in card.columns), None, report)
            continue
        stored = (column for column in earlier.columns if not column.sql)
        shown = {c.name.casefold() for c in stored if ColumnRef(earlier.name, c.name) not in hidden_now}
        columns = tuple(
            column.name
            for column in card.columns
            if column.name.casefold() not in shown
            and ColumnRef(card.name, column.name) not in hidden_then
            and curated.column_edit(card.name, column.name).mask is None
        )
        if columns:
            yield Newcomer(card, columns, earlier, report)


def _without(contents: Contents, left_out: set[str]) -> Contents:
    if not left_out:
        return contents
    tables = tuple(card for card in contents.tables if card.name not in left_out)
    kept = Dictionary(tables)
    return replace(
        contents,
        tables=tables,
        relationships=tuple(link for link in contents.relationships if any(links_in(kept, [link]))),
        files={name: paths for name, paths in contents.files.items() if name not in left_out},
        reports=tuple(report for report in contents.reports if report.table not in left_out),
    )


def _ask_of_table(new: Newcomer, today: Dictionary, is_upload: bool) -> Question:
    name = new.report.name
    existing = {card.name: [column.name for column in card.columns] for card in today.tables}
    message = _(
        "%(table)s is new, so the source's masks, row filters and rules do not cover it. "
        "Nobody can read it until you say who may."
    )
    choices = (
        *placements(name, alike(new.columns, existing) if is_upload and new.report.columns else []),
        choice(_("Add it with every column masked, until I lift the masks"), name, new_data="masked"),
        choice(_("Add it, open to everyone who can use the source"), name, new_data="open"),
    )
    return Question(name, message % {"table": new.card.name}, choices)


def _ask_of_columns(new: Newcomer, columns: Sequence[str]) -> Iterator[Question]:
    name = new.report.name
    message = _("“%(column)s” is new in %(table)s, so the source's masks and rules do not cover it.")
    for column in columns:
        choices = (
            *_renames(new, column),
            choice(_("Mask it"), name, new_columns={column: "masked"}),
            choice(_("It is open to everyone who can read the table"), name, new_columns={column: "open"}),
        )
        yield Question(name, message % {"column": column, "table": new.card.name}, choices, column)


def _renames(new: Newcomer, column: str) -> list[Choice]:
    sent = set(map(names.squeezed, new.report.columns))
    earlier = new.earlier.columns if new.earlier and sent else ()
    lacking = [other.name for other in earlier if names.squeezed(other.name) not in sent]
    return [
        choice(_("It is “%(column)s” under another name") % {"column": other}, new.report.name, rename={column: other})
        for other in lacking[:MAX_RENAMES_OFFERED]
    ]
