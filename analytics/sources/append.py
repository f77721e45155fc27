"""Appends rows to a table: lines up the columns, and resolves the keys that both sides have."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from pathlib import Path

from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.files.column import Column, TextTable
from analytics.sources.files.convert import ask_about_misfits, convert, convert_again
from analytics.sources.files.formats import CURRENCY, MEASURE, unit_of
from analytics.sources.files.long_form import is_long_form_of
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.scratch import ScratchSpace, identifier, literal, parquet
from analytics.sources.tables import ReadTable
from knowledge.dictionary import ColumnCard, TableCard, Unit, UnitKind
from portal.errors import PortalError

_NUMBERS = ("INT", "DOUBLE", "FLOAT", "DECIMAL")
_ZONED = "TIMESTAMP WITH TIME ZONE"
_STATED_UNIT = re.compile(rf"[ ：]({CURRENCY}|{MEASURE}|%)$")
_SAME_CURRENCY = [{"$", "US$", "USD", "美元"}, {"€", "EUR"}, {"£", "GBP"}, {"¥", "￥", "元", "CNY", "RMB"}]
ALIKE = 5  # Percentages whose averages differ by less than this factor are written in the same way.


def read_like(
    space: ScratchSpace, card: TableCard, old: str, new: ReadTable, options: TableOptions, *, appends: bool
) -> ReadTable:
    """The new table, read so that its columns mean what they do in the one that it replaces or extends."""
    if new.text and not options.layout and is_long_form_of([column.name for column in card.columns], new.text):
        options = options.model_copy(update={"layout": "long"})
        new = convert_again(space, new, options)
    if appends:
        new = replace(_typed_like(space, card, old, new, options), offers=())
    return _in_the_same_percent(space, card, old, new, options, appends=appends)


def stated_unit(column: ColumnCard) -> Unit | None:
    """What the column's own file showed. The first release noted that only in its description."""
    if column.unit and column.unit.confirmed:
        return column.unit
    stated = _STATED_UNIT.search(column.description)
    return unit_of(stated[1]) if stated else None


def append(space: ScratchSpace, card: TableCard, old: str, new: ReadTable, options: TableOptions) -> Path:
    """A file with the rows of `old`, which `card` describes, and then those of `new`."""
    card, old = _as_told(space, card, old, new, options)
    pairs = list(_line_up(space, card, old, new, options))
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


def _pairs(space: ScratchSpace, card: TableCard, new: ReadTable) -> Iterator[tuple[ColumnCard, str, str]]:
    """The columns that both have: each one's card, and its name and type in the new table."""
    types = space.types(parquet([new.path]))
    return ((column, match, types[match]) for column in card.columns if (match := _match(card, column, types)))


def _as_told(
    space: ScratchSpace, card: TableCard, old: str, new: ReadTable, options: TableOptions
) -> tuple[TableCard, str]:
    """A reading that the user names is for the whole column, so earlier rows that are text get it too."""
    told = {c.name: options.columns.get(match, "text") for c, match, _kind in _pairs(space, card, new) if c.is_text}
    readings = {name: reading for name, reading in told.items() if reading != "text"}
    if not readings:
        return card, old
    columns = [Column(column.name, identifier(column.name), (), keeps_padding=True) for column in card.columns]
    own = TableOptions(time_zone=options.time_zone).with_readings(readings)
    typed = parquet([convert(space, TextTable(card.name, old, columns, new.report), own).path])
    types = space.types(typed)
    return replace(card, columns=tuple(replace(column, type=types[column.name]) for column in card.columns)), typed


def _typed_like(space: ScratchSpace, card: TableCard, old: str, new: ReadTable, options: TableOptions) -> ReadTable:
    """This week's codes may all look like numbers, and 1.50 must not join a column of text as 1.5."""
    if new.text is None:
        return new
    readings, questions = {}, []
    for column, match, kind in _pairs(space, card, new):
        unit = stated_unit(column)
        if kind == column.type or match in options.columns or not _has(space, old, column.name, "IS NOT NULL"):
            continue
        if column.type in ("VARCHAR", "TIME"):
            readings[match] = "text" if column.is_text else "time"
        elif kind == "TIME" and unit and unit.kind is UnitKind.DURATION:
            readings[match] = "duration"
        elif kind == "VARCHAR" and _has(space, parquet([new.path]), match, "IS NOT NULL"):
            questions.append(ask_about_misfits(space, new.text, match, options, column))
    if questions:
        raise Ambiguous(questions)
    return convert_again(space, new, options.with_readings(readings)) if readings else new


def _in_the_same_percent(
    space: ScratchSpace, card: TableCard, old: str, new: ReadTable, options: TableOptions, *, appends: bool
) -> ReadTable:
    """A column keeps its way of writing 20%, as 20 or as 0.2, since its rules and reports depend on that."""
    scaled, units, descriptions = [], dict(new.declared.units), dict(new.declared.column_descriptions)
    for column, match, kind in _pairs(space, card, new):
        before, now = stated_unit(column), units.get(match)
        kinds = {unit.kind for unit in (before, now) if unit}
        if kinds != {UnitKind.PERCENT} or not column.is_number or not any(word in kind for word in _NUMBERS):
            continue
        if before and now:
            scales = before.scale, now.scale
        elif before and not appends:
            continue
        elif before:
            bare = _mean(space, parquet([new.path]), match), _mean(space, old, column.name) * before.scale
            scales = before.scale, _bare_scale(new.name, match, *bare, options)
        else:
            bare = _mean(space, old, column.name), _mean(space, parquet([new.path]), match)
            scales = _bare_scale(new.name, match, *bare, options), 1
        units[match] = replace(unit_of("%"), scale=scales[0])
        if scales[0] != 1:
            descriptions.pop(match, None)
        if scales[0] != scales[1]:
            scaled.append(f"round({identifier(match)}::DOUBLE * {scales[1]} / {scales[0]}, 13) AS {identifier(match)}")
            note = _("In “%(column)s”, 20%% is stored as %(number)s, as it was before.")
            new.report.note_once(note % {"column": column.name, "number": f"{20 / scales[0]:g}"})
    path = space.write(f"SELECT * REPLACE ({', '.join(scaled)}) FROM {parquet([new.path])}") if scaled else new.path
    return replace(new, path=path, declared=replace(new.declared, units=units, column_descriptions=descriptions))


def _mean(space: ScratchSpace, relation: str, column: str) -> float:
    return space.row(f"SELECT coalesce(avg(abs(nullif({identifier(column)}, 0)::DOUBLE)), 0) FROM {relation}")[0]


def _bare_scale(table: str, column: str, bare: float, percent: float, options: TableOptions) -> float:
    """What makes percentages of numbers that have no sign, judged by their average and that of the signed ones."""
    if told := options.bare_percent.get(column):
        return 100 if told == "fraction" else 1
    if not bare or (bare > 1 and 1 / ALIKE < percent / bare < ALIKE):
        return 1
    if bare <= 1 and 1 / ALIKE < percent / (100 * bare) < ALIKE:
        return 100
    message = _(
        "In %(table)s, “%(column)s” has a percent sign in only the earlier or the new rows. Without it, what is 0.5?"
    )
    choices = (
        choice("50%", table, bare_percent={column: "fraction"}),
        choice("0.5%", table, bare_percent={column: "percent"}),
    )
    raise Ambiguous([Question(table, message % {"table": table, "column": column}, choices, column)])


def _match(card: TableCard, column: ColumnCard, candidates: Collection[str]) -> str | None:
    loosely = (name for name in candidates if not card.column(name) and is_alike(name, column.name))
    return next((name for name in candidates if card.column(name) is column), None) or next(loosely, None)


def _has(space: ScratchSpace, relation: str, column: str, test: str) -> bool:
    return bool(space.rows(f"SELECT 1 FROM {relation} WHERE {identifier(column)} {test} LIMIT 1"))


def _is_same(unit: Unit, other: Unit) -> bool:
    symbols = {unit.symbol, other.symbol}
    return unit.scale == other.scale and (len(symbols) == 1 or any(symbols <= same for same in _SAME_CURRENCY))


def _spelled(unit: Unit) -> str:
    return unit.symbol if unit.scale == 1 else f"{unit.scale:g} {unit.symbol}".strip()


def _require_same_unit(card: TableCard, column: ColumnCard, new: ReadTable, unit: Unit | None) -> None:
    stated = stated_unit(column)
    if unit and stated and not _is_same(stated, unit):
        message = _("“%(column)s” is in %(old)s in %(table)s, but in %(new)s in %(name)s. Convert it first.")
        details = {
            "column": column.name,
            "old": _spelled(stated),
            "table": card.name,
            "new": _spelled(unit),
            "name": new.name,
        }
        raise PortalError("column_mismatch", message % details)


def _line_up(
    space: ScratchSpace, card: TableCard, old: str, new: ReadTable, options: TableOptions
) -> Iterator[tuple[str, str, str]]:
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
        _require_same_unit(card, column, new, new.declared.units.get(match))
        value, kind = identifier(match), unmatched.pop(match)
        if column.is_moment and kind.startswith(("DATE", "TIMESTAMP")) and (kind == _ZONED) != (column.type == _ZONED):
            # Times without a zone are local time, and this one function converts either way.
            moment = value if kind == _ZONED else f"{value}::TIMESTAMP"
            value = f"timezone({literal(options.time_zone or 'UTC')}, {moment})"
            kind = "TIMESTAMP" if kind == _ZONED else _ZONED
        is_told_text = options.columns.get(match) == "text"
        common = (
            "VARCHAR" if is_told_text else _common_type(space, (old, column.name, column.type), (added, match, kind))
        )
        if common is None:
            message = _(
                "“%(column)s” is %(type)s in %(table)s, but %(name)s has other values in it. "
                "Correct them, or name the column's reading."
            ) % {"column": column.name, "type": column.type, "table": card.name, "name": new.name}
            raise PortalError("column_mismatch", message)
        yield column.name, f"{identifier(column.name)}::{common}", f"{value}::{common}"
    if len(lacking) * 2 > len(card.columns) or set(lacking) & set(card.primary_key):
        message = _("%(name)s cannot be appended to %(table)s, as it lacks the columns %(columns)s.")
        details = {"name": new.name, "table": card.name, "columns": ", ".join(lacking)}
        raise PortalError("column_mismatch", message % details)
    for name in lacking:
        new.report.notes.append(_("“%(column)s” is missing, and is blank in the new rows.") % {"column": name})
    for name, kind in unmatched.items():
        new.report.notes.append(_("“%(column)s” is new, and is blank in the earlier rows.") % {"column": name})
        yield name, f"NULL::{kind}", identifier(name)


def is_alike(name: str, other: str) -> bool:
    return names.squeezed(name) == names.squeezed(other)


def _common_type(space: ScratchSpace, old: tuple[str, str, str], new: tuple[str, str, str]) -> str | None:
    """A type that holds both sides' values with their meaning. Each side is a relation, column and type."""

    def has(side: tuple[str, str, str], test: str) -> bool:
        return _has(space, side[0], side[1], test)

    kinds = (old[2], new[2])
    if old[2] in (new[2], "VARCHAR") and has(old, "IS NOT NULL"):
        return old[2]
    if not has(new, "IS NOT NULL"):
        return old[2]
    if not has(old, "IS NOT NULL"):
        return new[2]
    are_numbers = all(any(word in kind for word in _NUMBERS) and kind != "INTERVAL" for kind in kinds)
    are_times = all(kind.startswith(("DATE", "TIMESTAMP")) for kind in kinds)
    whole = [side for side in (old, new) if "INT" in side[2]]
    if are_numbers and "DOUBLE" in kinds and any(has(side, f"NOT BETWEEN -{2**53} AND {2**53}") for side in whole):
        return None  # A double would change them.
    if are_numbers or are_times:
        return space.types(f"(SELECT NULL::{old[2]} AS value UNION ALL SELECT NULL::{new[2]})")["value"]
    return None


def _resolve(
    space: ScratchSpace, card: TableCard, name: str, sides: tuple[str, str], everything: str, repeated: int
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
