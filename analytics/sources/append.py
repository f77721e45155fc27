"""Appends rows to a table: lines up the columns, and resolves the keys that both sides have."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.files.formats import CURRENCY, MEASURE
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.tables import ReadTable
from analytics.sources.workspace import Workspace, identifier, parquet
from knowledge.dictionary import ColumnCard, TableCard
from portal.errors import PortalError

_NUMBERS = ("INT", "DOUBLE", "FLOAT", "DECIMAL")
_STATED_UNIT = re.compile(rf"[ ：]({CURRENCY}|{MEASURE}|%)$")


def append(space: Workspace, card: TableCard, old: str, new: ReadTable, options: TableOptions) -> Path:
    """A file with the rows of `old`, which `card` describes, and then those of `new`."""
    new = _with_text_as_written(space, card, old, new)
    pairs = list(_line_up(space, card, old, new))
    added = parquet([new.path])
    old = f"(SELECT {', '.join(f'{earlier} AS {identifier(name)}' for name, earlier, _later in pairs)} FROM {old})"
    added = f"(SELECT {', '.join(f'{later} AS {identifier(name)}' for name, _earlier, later in pairs)} FROM {added})"
    everything = _same([name for name, _earlier, _later in pairs])
    same_key = _same(list(card.primary_key)) if card.primary_key else everything
    (repeated,) = space.row(f"SELECT count(*) FROM {added} a SEMI JOIN {old} b ON {same_key}")
    if repeated:
        resolution = options.duplicates or _resolve(space, card, new.name, (old, added), everything, repeated)
        if resolution == "keep_new":
            old = f"(FROM {old} a ANTI JOIN {added} b ON {same_key})"
        elif resolution == "keep_old":
            added = f"(FROM {added} a ANTI JOIN {old} b ON {same_key})"
        new.report.notes.append(_outcome(resolution) % {"count": repeated, "table": card.name})
    if card.primary_key:
        key = ", ".join(map(identifier, card.primary_key))
        (count,) = space.row(f"SELECT count(*) - count(DISTINCT row({key})) FROM {added}")
        if count:
            note = _("Some new rows repeat each other's %(key)s, and were all kept (%(count)s).")
            new.report.notes.append(note % {"key": ", ".join(card.primary_key), "count": count})
    return space.write(f"FROM {old} UNION ALL FROM {added}", len(pairs))


def _same(columns: list[str]) -> str:
    return " AND ".join(f"a.{name} IS NOT DISTINCT FROM b.{name}" for name in map(identifier, columns))


def _with_text_as_written(space: Workspace, card: TableCard, old: str, new: ReadTable) -> ReadTable:
    """This week's codes may all look like numbers, and 1.50 must not join a column of text as 1.5."""
    types = space.types(parquet([new.path]))
    matches = {column.name: _match(card, column, types) for column in card.columns if column.type == "VARCHAR"}
    retyped = [
        match
        for name, match in matches.items()
        if match and types[match] != "VARCHAR" and _has(space, old, name, "IS NOT NULL")
    ]
    return new.with_text(retyped) if retyped and new.with_text else new


def _match(card: TableCard, column: ColumnCard, candidates: Collection[str]) -> str | None:
    loosely = (name for name in candidates if not card.column(name) and _is_alike(name, column.name))
    return next((name for name in candidates if card.column(name) is column), None) or next(loosely, None)


def _has(space: Workspace, relation: str, column: str, test: str) -> bool:
    return bool(space.rows(f"SELECT 1 FROM {relation} WHERE {identifier(column)} {test} LIMIT 1"))


def _require_same_unit(card: TableCard, column: ColumnCard, new: ReadTable, unit: str | None) -> None:
    stated = _STATED_UNIT.search(column.description)
    if unit and stated and stated[1] != unit:
        message = _("“%(column)s” is in %(old)s in %(table)s, but in %(new)s in %(name)s. Convert it first.")
        details = {"column": column.name, "old": stated[1], "table": card.name, "new": unit, "name": new.name}
        raise PortalError("column_mismatch", message % details)


def _line_up(space: Workspace, card: TableCard, old: str, new: ReadTable) -> Iterator[tuple[str, str, str]]:
    """Each column of the result: its name, and SQL for it on the old side and on the new."""
    added = parquet([new.path])
    unmatched = space.types(added)
    lacking = []
    for column in card.columns:
        match = _match(card, column, unmatched)
        if match is None:
            lacking.append(column.name)
            yield column.name, identifier(column.name), f"NULL::{column.type}"
            continue
        _require_same_unit(card, column, new, new.units.get(match))
        kind = _common_type(space, (old, column.name, column.type), (added, match, unmatched.pop(match)))
        if kind is None:
            message = _(
                "“%(column)s” is %(type)s in %(table)s, but %(name)s has other values in it. "
                "Correct them, or name the column's reading."
            ) % {"column": column.name, "type": column.type, "table": card.name, "name": new.name}
            raise PortalError("column_mismatch", message)
        yield column.name, f"{identifier(column.name)}::{kind}", f"{identifier(match)}::{kind}"
    if len(lacking) * 2 > len(card.columns) or set(lacking) & set(card.primary_key):
        message = _("%(name)s cannot be appended to %(table)s, as it lacks the columns %(columns)s.")
        details = {"name": new.name, "table": card.name, "columns": ", ".join(lacking)}
        raise PortalError("column_mismatch", message % details)
    for name in lacking:
        new.report.notes.append(_("“%(column)s” is missing, and is blank in the new rows.") % {"column": name})
    for name, kind in unmatched.items():
        new.report.notes.append(_("“%(column)s” is new, and is blank in the earlier rows.") % {"column": name})
        yield name, f"NULL::{kind}", identifier(name)


def _is_alike(name: str, other: str) -> bool:
    return names.squeezed(name) == names.squeezed(other)


def _common_type(space: Workspace, old: tuple[str, str, str], new: tuple[str, str, str]) -> str | None:
    """A type that holds both sides' values with their meaning. Each side is a relation, column and type."""

    def has(side: tuple[str, str, str], test: str) -> bool:
        return _has(space, side[0], side[1], test)

    kinds = (old[2], new[2])
    if old[2] in (new[2], "VARCHAR") and has(old, "IS NOT NULL"):
        return old[2]
    if not has(new, "IS NOT NULL"):
        return old[2]
    are_codes = kinds == ("BIGINT", "VARCHAR") and not has(new, "NOT SIMILAR TO '[A-Za-z-]*[0-9]+[A-Z]?'")
    if are_codes or not has(old, "IS NOT NULL"):
        return new[2]
    are_numbers = all(any(word in kind for word in _NUMBERS) and kind != "INTERVAL" for kind in kinds)
    # A time with a zone and one without are not comparable until a session supplies the zone.
    are_zoned = {"ZONE" in kind or "TZ" in kind for kind in kinds}
    are_times = all(kind.startswith(("DATE", "TIMESTAMP")) for kind in kinds) and len(are_zoned) == 1
    whole = [side for side in (old, new) if "INT" in side[2]]
    if are_numbers and "DOUBLE" in kinds and any(has(side, f"NOT BETWEEN -{2**53} AND {2**53}") for side in whole):
        return None  # A double would change them.
    if are_numbers or are_times:
        return space.types(f"(SELECT NULL::{old[2]} AS value UNION ALL SELECT NULL::{new[2]})")["value"]
    return None


def _resolve(
    space: Workspace, card: TableCard, name: str, sides: tuple[str, str], everything: str, repeated: int
) -> str:
    """A row sent twice is kept once. Where rows differ, or have no key, only the user knows."""
    old, added = sides
    (identical,) = space.row(f"SELECT count(*) FROM {added} a SEMI JOIN {old} b ON {everything}")
    if card.primary_key and identical == repeated:
        return "keep_old"
    details = {"name": name, "table": card.name, "key": ", ".join(card.primary_key)}
    choices = [
        choice(_("Keep the earlier rows"), name, duplicates="keep_old"),
        choice(_("Keep both"), name, duplicates="keep_both"),
    ]
    if card.primary_key:
        message = _("Rows of %(name)s have the same %(key)s as rows of %(table)s, but other values (%(count)s).")
        choices.insert(0, choice(_("Let the new rows replace them"), name, duplicates="keep_new"))
        details["count"] = str(repeated - identical)
    else:
        message = _("Rows of %(name)s are already in %(table)s, which has no key to tell them apart (%(count)s).")
        details["count"] = str(repeated)
    raise Ambiguous([Question(name, message % details, tuple(choices))])


def _outcome(resolution: str) -> str:
    return {
        "keep_new": _("Duplicate rows replaced the earlier ones in %(table)s (%(count)s)."),
        "keep_old": _("Duplicate rows were set aside, as %(table)s already has them (%(count)s)."),
        "keep_both": _("Duplicate rows were added beside the earlier ones in %(table)s (%(count)s)."),
    }[resolution]
