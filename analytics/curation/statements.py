"""What a table means, in plain sentences, each with the edit that confirms it and those that correct it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _

from analytics.plan.reading.wording import first_of, sentences
from knowledge.cards import overlay
from knowledge.corrections import DURATION_UNITS
from knowledge.curated import Curated
from knowledge.dictionary import (
    QUANTITIES,
    ColumnCard,
    Dictionary,
    Grain,
    Relationship,
    Role,
    TableCard,
    Thing,
    TimeField,
    TimeForm,
    Unit,
    UnitKind,
)
from knowledge.permissions import policy_for
from knowledge.versions import current_imported
from knowledge.visibility import visible_dictionary
from knowledge.yaml_file import link_entry
from portal.catalog.models import DataSource
from portal.tenancy.models import Membership

Edit = dict[str, Any]  # In the shape of the knowledge file.
NAMES_SHOWN = 6
REMOVE = {"remove": True}


@dataclass(frozen=True)
class Statement:
    text: str
    confirmed: bool
    confirmation: Edit
    corrections: tuple[tuple[str, Edit], ...] = ()  # A label, and what choosing it does.
    names_row: bool = False  # It is corrected by typing another noun.
    is_deniable: bool = True  # Its last correction rules it out.

    @property
    def denial(self) -> Edit | None:
        return self.corrections[-1][1] if self.is_deniable and self.corrections else None


@dataclass(frozen=True)
class Account:
    """All that is understood of one table, under headings."""

    table: TableCard
    sections: tuple[tuple[str, tuple[Statement, ...]], ...]
    denied: tuple[Statement, ...] = ()  # Guesses that someone has ruled out.

    @property
    def statements(self) -> list[Statement]:
        return [statement for _heading, statements in self.sections for statement in statements]

    @property
    def guesses(self) -> list[Statement]:
        return [statement for statement in self.statements if not statement.confirmed]

    @property
    def confirmation(self) -> Edit:
        return merged(guess.confirmation for guess in self.guesses)


def first_guesses(member: Membership, source: DataSource) -> Dictionary:
    """The source as the import understood it, before any correction."""
    return visible_dictionary(_uncorrected(current_imported(source)), policy_for(member, source))


@lru_cache(maxsize=16)
def _uncorrected(imported: Dictionary) -> Dictionary:
    return overlay(imported, Curated())


def account_of(dictionary: Dictionary, table: TableCard, guessed: Dictionary | None = None) -> Account:
    links = dictionary.links_from(table.name)
    writer = _Writer(table, frozenset(name for link in links for name in link.columns))
    sections = {
        _("Rows"): writer.things(),
        _("Links"): map(_link, links),
        _("Time"): writer.times(),
        _("Numbers"): writer.numbers(),
        _("Values"): writer.values(),
    }
    listed = ((heading, tuple(statements)) for heading, statements in sections.items())
    account = Account(table, tuple(section for section in listed if section[1]))
    if not (guessed and (before := guessed.table(table.name))):
        return account
    standing = [statement.denial for statement in account.statements]
    first = account_of(guessed, before).statements
    return replace(account, denied=tuple(each for each in first if each.denial and each.denial not in standing))


def merged(edits: Iterable[Edit]) -> Edit:
    """One edit that makes them all."""
    whole: Edit = {}
    for edit in edits:
        for key, value in edit.items():
            if isinstance(value, dict) and isinstance(whole.get(key), dict):
                value = merged([whole[key], value])
            elif isinstance(value, list) and isinstance(whole.get(key), list):
                value = [*whole[key], *value]
            whole[key] = value
    return whole


@dataclass(frozen=True)
class _Writer:
    table: TableCard
    linked: frozenset[str]  # The columns that refer to other tables, of which the links tell.

    def edit(self, **facts: Any) -> Edit:
        return {"tables": {self.table.name: facts}}

    def column_edit(self, column: ColumnCard, **facts: Any) -> Edit:
        return self.edit(columns={column.name: facts})

    def things(self) -> Iterator[Statement]:
        row = self.table.row
        text = _("Each row is one %(noun)s.") % {"noun": _quoted(row.name)}
        yield Statement(sentences(text, _how_many(row)), row.confirmed, self.edit(row={}), names_row=True)
        for thing in self.table.things:
            if not thing.is_row and (self._measures_of(thing) or self.linked.isdisjoint(thing.key)):
                yield self._thing(thing)

    def _measures_of(self, thing: Thing) -> list[str]:
        numbers = (column.name for column in self.table.columns if column.role in QUANTITIES)
        return [name for name in numbers if self.table.repeated_for(name) is thing]

    def _thing(self, thing: Thing) -> Statement:
        words = {"noun": _quoted(thing.name), "key": _listed(thing.key), "columns": _listed(thing.attributes)}
        text = sentences(
            _("Rows with the same %(key)s are of one %(noun)s.") % words,
            _how_many(thing),
            _("Each has just one %(columns)s.") % words if thing.attributes else "",
        )
        denial = (_("Do not count these"), self.edit(things={thing.name: REMOVE}))
        return Statement(text, thing.confirmed, self.edit(things={thing.name: {}}), (denial,))

    def times(self) -> Iterator[Statement]:
        fields, main = self.table.time_fields, self.table.time()
        if fields:
            text = _("Rows are dated by %(time)s.") % {"time": _quoted(main.name)} if main else _("Rows have no date.")
            others = [(_("Date them by %(time)s") % {"time": _quoted(f.name)}, f.name) for f in fields if f is not main]
            choices = [*others, (_("They have no date"), "")] if main else others
            yield Statement(
                sentences(text, _range(main)),
                self.table.time_column_confirmed,
                self.edit(time_column=main.name if main else ""),
                tuple((label, self.edit(time_column=name)) for label, name in choices),
                is_deniable=False,
            )
        for field in (field for field in fields if field.form is not TimeForm.NATIVE):
            denial = (_("This is not a time"), self.edit(times={field.name: REMOVE}))
            yield Statement(_stored_time(field), field.confirmed, self.edit(times={field.name: {}}), (denial,))
        for duration in self.table.durations:
            words = {"start": _quoted(duration.start), "end": _quoted(duration.end), "unit": _span(duration.unit)}
            units = [(_in(_span(unit)), {"unit": unit}) for unit in DURATION_UNITS if unit != duration.unit]
            edits: list[tuple[str, Edit]] = [*units, (_("This is not a duration"), REMOVE)]
            yield Statement(
                _("The time from %(start)s to %(end)s is a duration, in %(unit)s.") % words,
                duration.confirmed,
                self.edit(durations={duration.name: {}}),
                tuple((label, self.edit(durations={duration.name: edit})) for label, edit in edits),
            )

    def numbers(self) -> Iterator[Statement]:
        keys = {*self.linked, *(name for thing in self.table.things for name in thing.key)}
        for column in self.table.columns:
            role = self.table.role_of(column.name)
            if column.is_number and role in _roles() and (column.name not in keys or role is not Role.IDENTIFIER):
                yield self._number(column, role)

    def _number(self, column: ColumnCard, role: Role) -> Statement:
        owner = self.table.repeated_for(column.name) if role in QUANTITIES else None
        once = _("It is repeated on the rows of each %(noun)s, so it counts once for each.")
        text = sentences(
            _roles()[role][0] % {"column": _quoted(column.name)},
            _unit(column.unit),
            once % {"noun": _quoted(owner.name)} if owner else "",
        )
        corrections = [
            (label, self.column_edit(column, role=other))
            for other, (_text, label) in _roles().items()
            if other is not role
        ]
        if role in QUANTITIES:
            corrections += [(label, self.column_edit(column, unit=unit)) for label, unit in _other_units(column.unit)]
            corrections += self._other_owners(column, owner)
        confirmation = self.column_edit(column, role=role, **({"unit": {}} if column.unit else {}))
        confirmed = column.role_confirmed and (not column.unit or column.unit.confirmed)
        return Statement(text, confirmed, confirmation, tuple(corrections), is_deniable=False)

    def _other_owners(self, column: ColumnCard, owner: Thing | None) -> list[tuple[str, Edit]]:
        things = [thing for thing in self.table.things if not thing.is_row]
        if owner:
            holders = (thing for thing in things if column.name in thing.attributes)
            edits = {t.name: {"attributes": [name for name in t.attributes if name != column.name]} for t in holders}
            return [(_("It counts on every row"), self.edit(things=edits))]
        label = _("It counts once for each %(noun)s")
        edits = {thing.name: {"attributes": [*thing.attributes, column.name]} for thing in things}
        return [(label % {"noun": _quoted(noun)}, self.edit(things={noun: edit})) for noun, edit in edits.items()]

    def values(self) -> Iterator[Statement]:
        for column in self.table.columns:
            name = _quoted(column.name)
            if flag := column.flag:
                words = {"column": name, "yes": _listed(flag.yes), "word": _listed(flag.words[:1]) or name}
                text = _("In %(column)s, %(yes)s means %(word)s.") % words
                if not flag.yes:
                    text = _("A row with no %(column)s is %(word)s.") % (words | {"word": _listed(flag.opposites[:1])})
                denial = (_("It does not say that"), self.column_edit(column, flag=REMOVE))
                yield Statement(text, flag.confirmed, self.column_edit(column, flag={}), (denial,))
            if way := column.direction:
                words = {
                    "column": name,
                    "by": _quoted(way.column),
                    "in": _listed(way.inflow),
                    "out": _listed(way.outflow),
                }
                swapped = self.column_edit(column, direction={"inflow": way.outflow, "outflow": way.inflow})
                denial = (_("It has no direction"), self.column_edit(column, direction=REMOVE))
                text = _("%(column)s comes in where %(by)s is %(in)s, and goes out where it is %(out)s.") % words
                corrections = ((_("It is the other way round"), swapped), denial)
                yield Statement(text, way.confirmed, self.column_edit(column, direction={}), corrections)
            if order := column.order:
                text = _("%(column)s goes in the order %(values)s.") % {"column": name, "values": _listed(order, 12)}
                reverse = (_("It is the other way round"), self.column_edit(column, order=order[::-1]))
                denial = (_("It has no order"), self.column_edit(column, order=()))
                yield Statement(text, column.order_confirmed, self.column_edit(column, order=order), (reverse, denial))


def _link(link: Relationship) -> Statement:
    words = {
        "columns": _listed(link.columns),
        "keys": _listed(link.parent_columns),
        "table": _quoted(link.parent_table),
    }
    matching = ""
    if link.matches_all:
        matching = _("Every row finds a match.")
    elif link.match_share is not None:
        share = f"{min(link.match_share, 0.999):.1%}"
        matching = _("%(share)s of rows find a match, and the others are kept.") % {"share": share}
    text = sentences(
        _("%(columns)s refers to %(keys)s in %(table)s.") % words,
        matching,
        "" if link.parent_unique else _("Several rows there can share one."),
    )
    denial = (_("They are not related"), {"relationships": [link_entry(link) | REMOVE]})
    return Statement(text, link.confirmed, {"relationships": [link_entry(link)]}, (denial,))


def _roles() -> dict[Role, tuple[str, str]]:
    """What is said of a number in each role, and the label for choosing that role."""
    return {
        Role.AMOUNT: (_("%(column)s adds up."), _("It adds up")),
        Role.RATE: (_("%(column)s is averaged, not added up."), _("It is averaged")),
        Role.BALANCE: (_("%(column)s is a balance, which does not add up over time."), _("It is a balance")),
        Role.ORDINAL: (_("%(column)s is a rank or a step, to group and sort by."), _("It is a rank or a step")),
        Role.IDENTIFIER: (_("%(column)s is a label, not a quantity."), _("It is a label")),
    }


def _unit(unit: Unit | None) -> str:
    if unit is None:
        return ""
    if unit.kind is UnitKind.PERCENT:
        return _("It is a percentage: %(stored)s means %(shown)s.") % {"stored": f"{20 / unit.scale:g}", "shown": "20%"}
    symbol = _span(unit.symbol) if unit.kind is UnitKind.DURATION and unit.symbol else unit.symbol
    kind = {UnitKind.CURRENCY: _("It is money."), UnitKind.DURATION: _("It is a length of time.")}.get(unit.kind, "")
    if unit.scale != 1:
        worth = f"{unit.scale:,f}".rstrip("0").rstrip(".")
        return sentences(kind, _("1 means %(worth)s.") % {"worth": f"{worth} {symbol}".strip()})
    return _("It is in %(unit)s.") % {"unit": symbol} if symbol else kind


def _other_units(unit: Unit | None) -> Iterator[tuple[str, Edit]]:
    symbol = unit.symbol if unit and unit.kind is UnitKind.CURRENCY else ""
    choices = {
        Unit(UnitKind.CURRENCY, symbol): _("It is money"),
        Unit(UnitKind.CURRENCY, symbol, 0.01): _("It is money in cents"),
        Unit(UnitKind.PERCENT, "%", 100): _("%(stored)s means %(shown)s") % {"stored": "0.2", "shown": "20%"},
        Unit(UnitKind.PERCENT, "%"): _("%(stored)s means %(shown)s") % {"stored": "20", "shown": "20%"},
        **{Unit(UnitKind.DURATION, each): _in(_span(each)) for each in DURATION_UNITS},
    }
    for other, label in choices.items():
        if not unit or (other.kind, other.symbol, other.scale) != (unit.kind, unit.symbol, unit.scale):
            yield label, {"kind": other.kind, "symbol": other.symbol, "scale": other.scale}
    if unit:
        yield _("It has no unit"), REMOVE


def _stored_time(field: TimeField) -> str:
    words = {"columns": _listed(field.columns), "name": _quoted(field.name)}
    if field.form is TimeForm.PARTS:
        return _("%(columns)s together make up one time, %(name)s.") % words
    if field.form is TimeForm.EPOCH_SECONDS:
        return _("%(name)s is a moment, in seconds since 1970.") % words
    if field.form is TimeForm.EPOCH_MILLISECONDS:
        return _("%(name)s is a moment, in milliseconds since 1970.") % words
    texts = {
        Grain.YEAR: _("%(name)s holds years."),
        Grain.QUARTER: _("%(name)s holds quarters."),
        Grain.MONTH: _("%(name)s holds months."),
    }
    return texts.get(field.grain, _("%(name)s holds dates.")) % words


def _range(field: TimeField | None) -> str:
    if not (field and field.first and field.last):
        return ""
    shown = {Grain.YEAR: len("2026"), Grain.QUARTER: len("2026-05"), Grain.MONTH: len("2026-05")}
    size = shown.get(field.grain, len("2026-05-01"))
    return _("They run from %(first)s to %(last)s.") % {"first": field.first[:size], "last": field.last[:size]}


def _how_many(thing: Thing) -> str:
    return "" if thing.count is None else _("The table has %(count)s of them.") % {"count": f"{thing.count:,}"}


def _span(unit: str) -> str:
    return {"second": _("seconds"), "minute": _("minutes"), "hour": _("hours"), "day": _("days")}.get(unit, unit)


def _in(unit: str) -> str:
    return _("It is in %(unit)s") % {"unit": unit}


def _quoted(name: str) -> str:
    return f"“{name}”"


def _listed(names: Sequence[str], most: int = NAMES_SHOWN) -> str:
    return first_of(names, most, _quoted)
