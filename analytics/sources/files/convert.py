"""Gives each column of text the type that all of its values fit, and asks where that is in doubt.

A sample proposes the types, and the query that writes the table checks every value against them. A value
that does not fit joins the sample, and the table is written again, so a regular file is read only once.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import duckdb
from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.files.column import MISFIT, Column, Conversion, TextTable, is_called
from analytics.sources.files.formats import DEBIT_OR_CREDIT, LOCAL_ZONE, unit_of
from analytics.sources.files.long_form import lengthened, offer_long_form
from analytics.sources.options import Ambiguous, Question, TableOptions, choice
from analytics.sources.scratch import ScratchSpace, identifier, literal
from analytics.sources.tables import Declared, ReadTable, quote
from knowledge.dictionary import ColumnCard

SAMPLE_ROWS = 1_000
EXAMPLES = 3
NEARLY_ALL = 0.8  # With this share of numbers or dates, a column becomes text only if the user says so.
YEARS_AHEAD = 10  # A two-digit year that lies further ahead may belong to the last century.
ROW = "row_in_file"


def reading_labels() -> dict[str, str]:
    return {
        "decimal_point": _("Number, like 1,234.5"),
        "decimal_comma": _("Number, like 1.234,5"),
        "day_first": _("Date: day, month, year"),
        "month_first": _("Date: month, day, year"),
        "year_first": _("Date: year, month, day"),
        "serial_date": _("Date: a spreadsheet's count of days"),
        "time": _("Time of day"),
        "duration": _("Duration: 1:30 is an hour and a half"),
        "minutes_seconds": _("Duration: 1:30 is a minute and a half"),
        "text": _("Text, as written"),
    }


def convert(space: ScratchSpace, table: TextTable, options: TableOptions) -> ReadTable:
    space.db.execute(f"SET VARIABLE {LOCAL_ZONE} = {literal(options.time_zone or 'UTC')}")
    typist = _Typist.of(space, table, options)
    typist.set_misfit_rows_aside()
    path, chosen = typist.write()
    remarks = tuple(note for column in typist.columns for note in typist.remarks(column, chosen.get(column.name)))
    remarks += (*typist.blanked_text(chosen), *_dropped_units(chosen))
    table.report.notes += remarks
    signs = {column.name: sign for column in typist.columns if (sign := _sign(column, chosen.get(column.name)))}
    declared = Declared(
        column_descriptions={name: _("In %(unit)s") % {"unit": sign} for name, sign in signs.items()},
        units={name: unit_of(sign) for name, sign in signs.items()},
    )
    figures = [name for name, way in chosen.items() if way.format is None or way.format.is_number]
    offers = (*typist.offers, *offer_long_form(table, figures, options))
    return ReadTable(table.name, path, declared, table.report, offers, remarks, table)


def convert_again(space: ScratchSpace, read: ReadTable, options: TableOptions) -> ReadTable:
    if read.text is None:
        return read
    read.report.notes = [note for note in read.report.notes if note not in read.remarks]
    again = convert(space, read.text, options)
    return replace(again, declared=replace(read.declared, units=again.declared.units))


def ask_about_misfits(
    space: ScratchSpace, table: TextTable, name: str, options: TableOptions, like: ColumnCard
) -> Question:
    """The question for a column that came out as text, although it is to join one that is not."""
    typist = _Typist.of(space, table, options)
    column = next(column for column in typist.columns if column.name == name)
    column.formats = [f for f in column.formats if (f.is_date and like.is_moment) or (f.is_number and like.is_number)]
    ways = typist.closest(column)
    has_misfits = ways and space.rows(f"SELECT 1 FROM {typist.table.relation} WHERE {ways[0].misfits} LIMIT 1")
    return typist.ask_about_misfit(column, ways if has_misfits else [Conversion(column.source, None)])


def _dropped_units(chosen: dict[str, Conversion]) -> Iterator[str]:
    for unit in dict.fromkeys(way.unit for way in chosen.values() if way.unit):
        columns = ", ".join(name for name, way in chosen.items() if way.unit == unit)
        yield _("Read as numbers, without the unit %(unit)s: %(columns)s.") % {"unit": unit, "columns": columns}


def _sign(column: Column, way: Conversion | None) -> str:
    if not (way and way.format):
        return ""
    return "s" if way.format.is_duration else (way.unit or column.stated_unit) if way.format.is_number else ""


@dataclass
class _Typist:
    space: ScratchSpace
    table: TextTable
    options: TableOptions
    columns: Sequence[Column]
    offers: list[Question] = field(default_factory=list)

    @classmethod
    def of(cls, space: ScratchSpace, table: TextTable, options: TableOptions) -> "_Typist":
        table = lengthened(table, options) if options.layout == "long" else table
        renamed = names.column_names(options.rename.get(column.name, column.name) for column in table.columns)
        columns = [
            replace(column, name=name).for_reading(options.columns.get(name))
            for column, name in zip(table.columns, renamed, strict=True)
        ]
        typist = cls(space, table, options, columns)
        typist.sample()
        return typist

    @property
    def numbered(self) -> str:
        return f"(SELECT *, {self.table.row_number} AS {ROW} FROM {self.table.relation})"

    def sample(self) -> None:
        if open_columns := [column for column in self.columns if column.formats]:
            sources = ", ".join(column.source for column in open_columns)
            rows = self.space.rows(f"SELECT {sources} FROM {self.table.relation} LIMIT {SAMPLE_ROWS}")
            for position, column in enumerate(open_columns):
                column.see(row[position] for row in rows)

    def set_misfit_rows_aside(self) -> None:
        strict = [c for c in self.columns if c.name in self.options.misfits and c.name in self.options.columns]
        if not (tests := [f"({ways[0].misfits})" for column in strict if (ways := self.closest(column))]):
            return
        is_misfit, report = " OR ".join(tests), self.table.report
        cells = ", ".join(f"{column.source}::VARCHAR" for column in self.columns)
        listed = {row.row for row in report.set_aside}  # It may be typed twice.
        for number, *texts in self.space.rows(f"SELECT {ROW}, {cells} FROM {self.numbered} WHERE {is_misfit}"):
            if number not in listed:
                report.set_row_aside(number, _("A value does not fit its column"), texts)
        self.table = replace(self.table, relation=f"(FROM {self.numbered} WHERE NOT ({is_misfit}))", row_number=ROW)
        for column in self.columns:
            column.forget()
        self.sample()

    def write(self) -> tuple[Path, dict[str, Conversion]]:
        while True:
            chosen = self.choose()
            try:
                return self._write(chosen), chosen
            except duckdb.InvalidInputException as error:
                unforced = (c for c in self.columns if c.name in chosen and not chosen[c.name].is_forced)
                if MISFIT not in str(error) or not sum(self.learn(c, chosen[c.name]) for c in unforced):
                    raise

    def _write(self, chosen: dict[str, Conversion]) -> Path:
        selected = []
        for column in self.columns:
            way = chosen.get(column.name)
            if way is None and (markers := self.blank_markers(column, chosen)):
                value = f"CASE WHEN {column.text} NOT IN ({', '.join(map(literal, markers))}) THEN {column.text} END"
            elif way is None:
                value = column.text
            elif way.format is None and not column.is_named and not column.missing:
                continue
            elif way.format is None:
                value = f"CASE WHEN {way.is_blank} THEN {column.text} ELSE error('{MISFIT}') END"
            else:
                value = way.value if way.is_forced else way.checked
            selected.append(f"{value} AS {identifier(column.name)}")
        return self.space.write(f"SELECT {', '.join(selected)} FROM {self.table.relation}", len(selected))

    def blank_markers(self, column: Column, chosen: dict[str, Conversion]) -> list[str]:
        """What means blank in the table's numbers and dates does in its text too, unless it could be a value there."""
        if not column.formats or column.keeps_padding or column.name in self.options.columns:
            return []
        markers = {marker for way in chosen.values() if way.format for marker in way.missing}
        return sorted(marker for marker in markers if not column.may_hold(marker))

    def learn(self, column: Column, way: Conversion) -> bool:
        """Look through the whole column for values against this conversion. True if there are any."""
        query = f"SELECT DISTINCT {way.text} FROM {self.table.relation} WHERE {way.misfits} LIMIT {SAMPLE_ROWS}"
        found = [text for (text,) in self.space.rows(query)]
        column.see(found)
        if found and replace(way, is_past=False) in column.conversions():
            column.ruled_out.add(way.format)  # Such as 30 February, which has the pattern of a date.
        return bool(found)

    def closest(self, column: Column) -> list[Conversion]:
        """The conversions that fit most of the whole column."""
        tried: list[Conversion] = []
        while (ways := column.closest()) and ways[0] not in tried:
            tried.append(ways[0])
            self.learn(column, ways[0])
        return [way for way in ways if way.reading in self.favoured][:1] or ways

    @cached_property
    def favoured(self) -> set[str | None]:
        return {self.options.date_order, self.options.decimal or self._decimal_mark()}

    def _decimal_mark(self) -> str | None:
        """How to read 1.234 and 1,234: as the file's clear columns do, or else as its kind of file usually does."""
        shown = set()
        marked = (column for column in self.columns if any("." in value or "," in value for value in column.seen))
        for column in (column for column in marked if not column.has_true_fractions):
            readings = {way.reading for way in column.conversions() if way.format and way.format.is_number}
            if len(readings) == 1:
                shown |= readings
        if not shown:
            return None if self.table.delimiter == ";" else "decimal_point"
        # Between commas, "1,2" may well be a list, which says nothing about the other columns.
        is_doubtful = len(shown) > 1 or (self.table.delimiter == "," and "decimal_comma" in shown)
        return None if is_doubtful else shown.pop()

    def choose(self) -> dict[str, Conversion]:
        """The conversion of each column that is not text."""
        chosen = {}
        questions: list[Question] = []
        self.offers.clear()
        for column in self.columns:
            try:
                if way := self._conversion(column):
                    chosen[column.name] = self._in_its_century(column, way)
            except Ambiguous as error:
                questions += error.questions
        if questions:
            raise Ambiguous(questions)
        return chosen

    def _conversion(self, column: Column) -> Conversion | None:
        ways, is_told = column.rivals(self.favoured), column.name in self.options.columns
        while _is_open(ways, column) and any(self.learn(column, way) for way in ways):
            ways = column.rivals(self.favoured)
        if len(ways) > 1 and (example := self._read_differently(ways)):
            raise Ambiguous([self._ask_which(column, example, [way.reading for way in ways])])
        if ways and not is_told and (example := column.version_number()):
            raise Ambiguous([self._ask_which(column, example, [ways[0].reading])])
        if ways and not is_told and column.may_count_days():
            readings = ["serial_date", ways[0].reading]
            self.offers.append(replace(self._ask_which(column, min(column.seen), readings), optional=True))
        if ways or not column.formats:
            return next(iter(ways), None)
        if is_told:
            return next((replace(way, is_forced=True) for way in self.closest(column)), None)
        if column.may_be_figures():
            self._question_text(column)
        return None

    def _read_differently(self, ways: list[Conversion]) -> str | None:
        kinds = {(way.format.is_date, way.reading == "time") for way in ways if way.format}
        cast = "::VARCHAR" if len(kinds) > 1 else ""
        differ = " OR ".join(f"{ways[0].value}{cast} <> {way.value}{cast}" for way in ways[1:])
        found = self.space.rows(f"SELECT {ways[0].text} FROM {self.table.relation} WHERE {differ} LIMIT 1")
        return found[0][0] if found else None

    def _ask_which(self, column: Column, example: str, readings: list[str]) -> Question:
        table, labels = self.table.name, reading_labels()
        message = _(
            "In %(table)s, column “%(column)s” can be read in more than one way: %(example)s is an example. "
            "Choose how to read it."
        ) % {"table": table, "column": column.name, "example": quote(example)}
        readings = [*readings, "text"]
        choices = tuple(choice(labels[reading], table, columns={column.name: reading}) for reading in readings)
        return Question(table, message, choices, column.name)

    def _question_text(self, column: Column) -> None:
        """As text, a column can be neither added up nor compared, so a few odd values must not decide that."""
        ways = self.closest(column)
        filled, misfits = self.space.row(
            f"SELECT count_if(NOT {ways[0].is_blank}), count_if({ways[0].misfits}) FROM {self.table.relation}"
        )
        if misfits and filled - misfits >= NEARLY_ALL * filled:
            raise Ambiguous([self.ask_about_misfit(column, ways)])
        if misfits and misfits * 2 < filled:
            self.offers.append(replace(self.ask_about_misfit(column, ways), optional=True))

    def ask_about_misfit(self, column: Column, ways: list[Conversion]) -> Question:
        table, labels, way = self.table.name, reading_labels(), ways[0]
        row, value, count = self.space.row(
            f"SELECT min({ROW}), arg_min({way.text}, {ROW}), count(*) FROM {self.numbered} WHERE {way.misfits}"
        )
        message = _(
            "In %(table)s, row %(row)s has “%(value)s” in “%(column)s”, which otherwise holds numbers or dates. "
            "Values that do not fit: %(count)s."
        ) % {"table": table, "row": row, "value": quote(value), "column": column.name, "count": count}
        choices = []
        for reading in filter(None, (way.reading for way in ways)):
            kind, columns = {"kind": labels[reading]}, {column.name: reading}
            blank, drop = _("%(kind)s. Leave such values blank") % kind, _("%(kind)s. Set such rows aside") % kind
            choices.append(choice(blank, table, columns=columns))
            choices.append(choice(drop, table, columns=columns, misfits={column.name: "set_aside"}))
        as_text = choice(labels["text"], table, columns={column.name: "text"})
        return Question(table, message, (*choices, as_text), column.name)

    def _in_its_century(self, column: Column, way: Conversion) -> Conversion:
        """DuckDB takes '65 to be 2065."""
        is_date = way.format and way.format.is_date and way.reading != "serial_date"
        if not is_date or all(re.match(r"[^:]*\d{4}", value) for value in column.seen):
            return way
        named = next((side for side in ("past", "future") if is_called(side, column.name)), None)
        if side := self.options.centuries.get(column.name, named):
            return replace(way, is_past=side == "past")
        is_far = f"{way.has_short_year} AND {way.value} > current_date + to_years({YEARS_AHEAD})"
        for example, year in self.space.rows(
            f"SELECT {way.text}, year({way.value}) FROM {self.table.relation} WHERE {is_far} LIMIT 1"
        ):
            table = self.table.name
            message = _("In %(table)s, “%(column)s” has years of two digits. Which year is %(example)s in?")
            choices = (
                choice(quote(year - 100), table, centuries={column.name: "past"}),
                choice(quote(year), table, centuries={column.name: "future"}),
            )
            details = {"table": table, "column": column.name, "example": quote(example)}
            raise Ambiguous([Question(table, message % details, choices, column.name)])
        return way

    def remarks(self, column: Column, way: Conversion | None) -> Iterator[str]:
        """What the report says about how one column was read."""
        name = {"column": column.name}
        if way is None:
            if offers := [offer.message for offer in self.offers if offer.column == column.name]:
                yield from offers
            elif column.formats and column.looks_like_figures():
                example = {"example": quote(next(iter(column.sample)))}
                yield _("“%(column)s” is text, with values such as %(example)s.") % (name | example)
        elif way.format is None:
            if not column.is_named and not column.missing:
                yield _("%(column)s has no name and no values, and was set aside.") % name
        else:
            if way.missing or way.is_forced:
                yield from self._left_blank(column, way)
            if way.format == DEBIT_OR_CREDIT:
                yield _("In “%(column)s”, amounts marked DR were read as negative.") % name
            if way.format.is_duration:
                yield _("“%(column)s” was read as durations, in seconds.") % name

    def blanked_text(self, chosen: dict[str, Conversion]) -> Iterator[str]:
        markers = {c.name: self.blank_markers(c, chosen) for c in self.columns if c.name not in chosen}
        columns = [column for column in self.columns if markers.get(column.name)]
        tallies = (
            f"histogram({c.text}) FILTER ({c.text} IN ({', '.join(map(literal, markers[c.name]))}))" for c in columns
        )
        found = self.space.row(f"SELECT {', '.join(tallies)} FROM {self.table.relation}") if columns else ()
        for column, counts in zip(columns, found, strict=True):
            if counts:
                yield _read_as_blank(column, sum(counts.values()), counts)

    def _left_blank(self, column: Column, way: Conversion) -> Iterator[str]:
        count, examples = self.space.row(
            f"SELECT count(*), approx_top_k({way.text}[:40], {EXAMPLES}) FROM {self.table.relation} "
            f"WHERE {way.text} IS NOT NULL AND {way.value} IS NULL"
        )
        if count:
            yield _read_as_blank(column, count, examples)


def _read_as_blank(column: Column, count: int, examples: Iterable[str]) -> str:
    details = {"column": column.name, "count": count, "examples": quote(", ".join(sorted(examples)))}
    return _("In “%(column)s”, values such as %(examples)s were read as blank (%(count)s).") % details


def _is_open(ways: list[Conversion], column: Column) -> bool:
    """Whether the sample is too little to go by: it fits several readings, or would drop the column."""
    return len(ways) > 1 or (len(ways) == 1 and not column.is_named and not column.seen)
