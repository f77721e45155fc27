"""What a person confirms or corrects of a table's meaning: checking it, and laying it over the guesses.

An entry that names a fact confirms it. Its keys replace those of the guess, and `remove` denies it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from django.utils.translation import gettext as _

from knowledge.dictionary import (
    QUANTITIES,
    ColumnCard,
    Direction,
    Duration,
    Flag,
    Grain,
    Role,
    TableCard,
    Thing,
    TimeField,
    TimeForm,
    Unit,
    UnitKind,
)
from knowledge.edits import (
    ColumnEdit,
    DirectionEdit,
    DurationEdit,
    FactEdit,
    FlagEdit,
    RowEdit,
    TableEdit,
    ThingEdit,
    TimeEdit,
    UnitEdit,
    find_column,
    invalid,
)
from knowledge.time_sql import DIGIT_GRAINS, PART_GRAINS

Edit = TypeVar("Edit", bound=FactEdit)
Named = TypeVar("Named", Thing, TimeField, Duration)
DURATION_UNITS = ("second", "minute", "hour", "day")
TABLE_FACTS = ("row", "things", "times", "durations")
COLUMN_FACTS: dict[str, Any] = {"unit": Unit, "flag": Flag, "direction": Direction}


def corrected(table: TableCard, edit: TableEdit) -> TableCard:
    """A fact whose columns the data has lost is left out."""
    edits = {name.casefold(): each for name, each in edit.columns.items()}
    times = _laid_over(table.times, {name: _time(table, name, each) for name, each in edit.times.items()})
    denied = {column.name for column in table.columns if _role_given(edits, column) not in (None, Role.TIME)}
    times = tuple(time for time in times if time.confirmed or denied.isdisjoint(time.columns))
    timed = {name for time in times for name in time.columns}
    columns = tuple(
        _column(table, c, edits.get(c.name.casefold(), ColumnEdit()), c.name in timed) for c in table.columns
    )
    others = [thing for thing in table.things if not thing.is_row]
    things = _laid_over(others, {name: _thing(table, name, each) for name, each in edit.things.items()})
    row = replace(table.row, **edit.row.given(), confirmed=True) if edit.row else table.row
    table = replace(
        table, columns=columns, times=times, things=(row, *things) if table.things or edit.row or things else ()
    )
    durations = _laid_over(table.durations, {name: _duration(name, each) for name, each in edit.durations.items()})
    durations = tuple(each for each in durations if table.time(each.start) and table.time(each.end))
    return replace(table, durations=durations)


def merged_facts(old: TableEdit, edit: TableEdit, imported: TableCard) -> dict[str, Any]:
    """The table's own facts after the edit, each one checked, and filled in from what it replaces."""
    table = corrected(imported, old)
    facts: dict[str, Any] = {"row": _filled(edit.row, table.row) if edit.row else old.row}
    things = {name: _checked_thing(each, name, table, imported) for name, each in edit.things.items()}
    times = {name: _checked_time(each, name, table, imported) for name, each in edit.times.items()}
    facts |= {"things": _merged(old.things, things), "times": _merged(old.times, times)}
    table = corrected(imported, old.updated(times=facts["times"]))
    durations = {name: _checked_duration(each, name, table, imported) for name, each in edit.durations.items()}
    return facts | {"durations": _merged(old.durations, durations)}


def merged_column_facts(old: ColumnEdit, edit: ColumnEdit, table: TableCard, name: str) -> dict[str, Any]:
    given = {kind: each for kind in COLUMN_FACTS if (each := getattr(edit, kind))}
    if not given and edit.role is None:
        return {}
    column = find_column(table, name)
    facts = {kind: _filled(each, _present(getattr(old, kind)) or getattr(column, kind)) for kind, each in given.items()}
    if (edit.role in QUANTITIES or _present(edit.unit) or _present(edit.direction)) and not _can_be_measure(column):
        message = _("%(name)s holds %(type)s, so it cannot be added up or averaged, or have a unit.")
        raise invalid(message % {"name": column.name, "type": column.type})
    if unit := _present(facts.get("unit")):
        _require(unit, column.name, "kind")
        if unit.kind is UnitKind.DURATION and unit.symbol not in (None, "", *DURATION_UNITS):
            raise invalid(_("A duration is in one of: %(units)s.") % {"units": ", ".join(DURATION_UNITS)})
    if direction := _present(facts.get("direction")):
        _require(direction, column.name, "column", "inflow", "outflow")
        facts["direction"] = direction.updated(column=find_column(table, direction.column).name)
    return facts


def find_time(table: TableCard, name: str) -> TimeField:
    if time := table.time(name) or table.time_with(find_column(table, name).name):
        return time
    message = _("%(name)s cannot be the time column: it holds %(type)s, not dates or times.")
    raise invalid(message % {"name": name, "type": find_column(table, name).type})


def as_confirmed(table: TableCard) -> TableEdit:
    """The edit that says all that is known of the table's meaning."""

    def entry(kind: type[Edit], fact: object) -> Edit | None:
        return _filled(kind(), fact) if fact else None

    def column_edit(column: ColumnCard) -> ColumnEdit:
        facts = {"unit": entry(UnitEdit, column.unit), "flag": entry(FlagEdit, column.flag)}
        direction = entry(DirectionEdit, column.direction)
        return ColumnEdit().updated(role=column.role, order=column.order or None, direction=direction, **facts)

    return TableEdit().updated(
        row=_filled(RowEdit(), table.row),
        time_column=table.time_column,
        things={thing.name: entry(ThingEdit, thing) for thing in table.things if not thing.is_row},
        times={time.name: entry(TimeEdit, time) for time in table.times if time.form is not TimeForm.NATIVE},
        durations={duration.name: entry(DurationEdit, duration) for duration in table.durations},
        columns={column.name: column_edit(column) for column in table.columns if column.role},
    )


def _laid_over(guesses: Iterable[Named], given: Mapping[str, Named | None]) -> tuple[Named, ...]:
    facts: dict[str, Named | None] = {guess.name.casefold(): guess for guess in guesses}
    return tuple(filter(None, (facts | {name.casefold(): fact for name, fact in given.items()}).values()))


def _role_given(edits: Mapping[str, ColumnEdit], column: ColumnCard) -> Role | None:
    return edits.get(column.name.casefold(), ColumnEdit()).role


def _column(table: TableCard, column: ColumnCard, edit: ColumnEdit, is_timed: bool) -> ColumnCard:
    facts = {name: getattr(column, name) for name in COLUMN_FACTS}
    if edit.role and edit.role is not column.role:
        # What was guessed for another role goes with it.
        facts = {name: fact if edit.role in QUANTITIES and name != "flag" else None for name, fact in facts.items()}
    for name, kind in COLUMN_FACTS.items():
        if each := getattr(edit, name):
            facts[name] = None if each.remove else kind(**each.given("remove"), confirmed=True)
    if facts["direction"] and not table.column(facts["direction"].column):
        facts["direction"] = None
    role = edit.role or _implied_role(column, facts["flag"], is_timed)
    column = replace(column, **facts, role=role, role_confirmed=edit.role is not None)
    return column if edit.order is None else replace(column, order=edit.order, order_confirmed=True)


def _implied_role(column: ColumnCard, flag: Flag | None, is_timed: bool) -> Role | None:
    if is_timed:
        return Role.TIME
    if flag and flag.yes:
        return Role.FLAG
    was_implied = column.role is Role.FLAG or (column.role is Role.TIME and (column.is_number or column.is_text))
    return (Role.AMOUNT if column.is_number else Role.CATEGORY) if was_implied else column.role


def _thing(table: TableCard, name: str, edit: ThingEdit) -> Thing | None:
    key = _spelled(table, edit.key or ())
    if edit.remove or len(key) != len(edit.key or ()):
        return None
    # What was measured of a key holds under any name.
    guess = next((thing for thing in table.things if thing.key == key and not thing.is_row), Thing(name, key))
    thing = replace(guess, **edit.given("remove", "key"), name=name, confirmed=True)
    name_column = next(iter(_spelled(table, [thing.name_column or ""])), None)
    return replace(thing, name_column=name_column, attributes=_spelled(table, thing.attributes))


def _time(table: TableCard, name: str, edit: TimeEdit) -> TimeField | None:
    columns = _spelled(table, edit.columns or ())
    if edit.remove or len(columns) != len(edit.columns or ()):
        return None
    time = TimeField(name, columns, **edit.given("remove", "columns"), confirmed=True)
    for guess in table.times:
        if (guess.columns, guess.form, guess.grain) == (time.columns, time.form, time.grain):
            return replace(time, first=guess.first, last=guess.last)
    # New data may store the column as a true date, and then there is nothing to work out.
    return next((each for each in table.time_fields if each.columns == columns and each.form is TimeForm.NATIVE), time)


def _duration(name: str, edit: DurationEdit) -> Duration | None:
    return None if edit.remove else Duration(name, **edit.given("remove"), confirmed=True)


def _spelled(table: TableCard, names: Iterable[str]) -> tuple[str, ...]:
    return tuple(column.name for column in map(table.column, names) if column)


def _merged(old: Mapping[str, Edit], new: Mapping[str, Edit]) -> dict[str, Edit]:
    replaced = set(map(str.casefold, new))
    return {name: edit for name, edit in old.items() if name.casefold() not in replaced} | dict(new)


def _present(edit: Edit | None) -> Edit | None:
    return edit if edit and not edit.remove else None


def _filled(edit: Any, fact: object) -> Any:
    """With the fact's own values for the keys that the edit leaves out."""
    if getattr(edit, "remove", False):
        return type(edit)().updated(remove=True)
    missing = (name for name, value in edit if value is None)
    return edit.updated(**{name: getattr(fact, name, None) for name in missing})


def _called(name: str, *lists: Iterable[Named]) -> Named | None:
    return next((fact for facts in lists for fact in facts if fact.name.casefold() == name.casefold()), None)


def _require(edit: FactEdit, name: str, *keys: str) -> None:
    for key in keys:
        if not getattr(edit, key):
            raise invalid(_("%(name)s needs “%(key)s”.") % {"name": name, "key": key})


def _can_be_measure(column: ColumnCard) -> bool:
    return column.is_number or column.type == "INTERVAL"


def _checked_thing(edit: ThingEdit, name: str, table: TableCard, imported: TableCard) -> ThingEdit:
    known = _called(name, table.things, imported.things)
    if edit.remove:
        return _filled(edit, None)
    if known and known.is_row:
        raise invalid(_("A row is already called “%(name)s”. Give the row another name first.") % {"name": name})
    filled = _filled(edit, known if known and edit.key in (None, known.key) else None)
    # Unless a person has listed them, its attributes go on following the data.
    guess = next((thing for thing in imported.things if thing.key == filled.key), None)
    if edit.attributes is None and guess and filled.attributes == guess.attributes:
        filled = filled.updated(attributes=None)
    _require(filled, name, "key")
    for column in (*filled.key, *(filled.attributes or ()), *filter(None, [filled.name_column])):
        find_column(table, column)
    return filled


def _checked_time(edit: TimeEdit, name: str, table: TableCard, imported: TableCard) -> TimeEdit:
    known = _called(name, table.times, imported.times)
    is_same = known and edit.columns in (None, known.columns) and edit.form in (None, known.form)
    edit = _filled(edit, known if is_same else None)
    if edit.remove:
        return edit
    columns = [find_column(table, column) for column in edit.columns or (known.columns if known else (name,))]
    form = edit.form or (TimeForm.PARTS if len(columns) > 1 else TimeForm.NATIVE if columns[0].is_moment else None)
    edit = edit.updated(columns=tuple(column.name for column in columns), form=form)
    _require(edit, name, "form")
    grains = _possible_grains(edit.form, columns)
    if not grains or edit.grain not in (None, *grains):
        message = _("%(columns)s cannot be read as a time of the form %(form)s.")
        raise invalid(message % {"columns": ", ".join(edit.columns or ()), "form": form})
    if table.column(name) and [table.column(name)] != columns:
        raise invalid(_("%(name)s is a column. Give this time another name.") % {"name": name})
    return edit.updated(grain=edit.grain or grains[0])


def _possible_grains(form: TimeForm | None, columns: list[ColumnCard]) -> tuple[Grain, ...]:
    """The likeliest first. None at all if the columns cannot hold that form."""
    first = columns[0]
    if form is TimeForm.PARTS:
        is_readable = 1 < len(columns) <= len(PART_GRAINS) and all(c.is_number or c.is_text for c in columns)
        return (PART_GRAINS[len(columns) - 1], *[Grain.QUARTER][: len(columns) == 2]) if is_readable else ()
    if len(columns) > 1 or first.is_moment != (form is TimeForm.NATIVE):
        return ()
    if form is TimeForm.NATIVE:
        return (Grain.DAY if first.type == "DATE" else Grain.SECOND, *Grain)
    if form is TimeForm.DIGITS:
        example = (first.values[0] if first.values else first.maximum or "").partition(".")[0]
        return tuple(grain for size, grain in DIGIT_GRAINS.items() if len(example) in (0, size))
    if form in (TimeForm.YEAR_FIRST, TimeForm.YEAR_LAST):
        in_full = (Grain.DAY, Grain.SECOND) if form is TimeForm.YEAR_FIRST else ()
        return (Grain.MONTH, Grain.QUARTER, Grain.YEAR, *in_full) if first.is_text else ()
    return (Grain.SECOND,) if first.is_number else ()


def _checked_duration(edit: DurationEdit, name: str, table: TableCard, imported: TableCard) -> DurationEdit:
    edit = _filled(edit, _called(name, table.durations, imported.durations))
    if edit.remove:
        return edit
    _require(edit, name, "start", "end")
    return edit.updated(start=find_time(table, edit.start or "").name, end=find_time(table, edit.end or "").name)
