"""JSON and JSON Lines: a row for each object, and a column for each key, nested ones included."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from django.utils.translation import gettext as _

from analytics.sources import limits, names
from analytics.sources.files.column import Column, TextTable
from analytics.sources.files.convert import convert
from analytics.sources.files.delimited import Text, decoding
from analytics.sources.files.encoding import detect_encoding
from analytics.sources.files.formats import FORMATS
from analytics.sources.files.grid import BATCH_CELLS, open_grid
from analytics.sources.files.header import Row
from analytics.sources.options import Options
from analytics.sources.scratch import ScratchSpace
from analytics.sources.tables import ReadTable, TableReport
from portal.errors import PortalError

MAX_DEPTH = 5  # Objects nested deeper stay JSON text, as lists do.
Records = Callable[[], Iterable[Any]]  # They are gone through twice: first for their keys.


@dataclass(frozen=True)
class JsonFile:
    text: Text

    def parse(self, content: str, line: int = 1) -> Any:
        try:
            return json.loads(content, parse_float=Decimal, parse_constant=str, strict=False)
        except (ValueError, ArithmeticError, RecursionError) as error:
            message = _("%(file)s is not valid JSON at line %(line)s, or is nested too deeply.")
            details = {"file": self.text.name, "line": line + getattr(error, "lineno", 1) - 1}
            raise PortalError("unreadable_file", message % details) from None

    def lines(self) -> Iterator[Any]:
        with self.text.open() as file:
            for number, line in enumerate(iter(partial(file.readline, limits.MAX_JSON_BYTES), ""), 1):
                if line.strip():
                    yield self.parse(line.rstrip(), number)

    def has_lines(self) -> bool:
        """Whether a second value follows one that fills the first line, whatever the file is called."""
        with self.text.open() as file:
            lines = (line.strip() for line in iter(partial(file.readline, limits.MAX_JSON_BYTES), ""))
            first = list(islice(filter(None, lines), 2))
        if not first:
            raise PortalError("empty_file", _("%(file)s is empty.") % {"file": self.text.name})
        return len(first) == 2 and first[0][0] + first[0][-1] in ("{}", "[]") and first[1][0] in "{["

    def whole(self) -> Any:
        subject = _("The size of %(file)s") % {"file": self.text.name}
        limits.require_bytes_at_most(self.text.path.stat().st_size, limits.MAX_JSON_BYTES, subject)
        with self.text.open() as file:
            return self.parse(file.read())


def read_json(space: ScratchSpace, path: Path, name: str, options: Options) -> list[ReadTable]:
    stem = names.table_name(Path(name).stem)
    with decoding(name):
        file = JsonFile(Text(path, name, options.for_table(stem).encoding or detect_encoding(path, stem) or "utf-8"))
        if file.has_lines():
            return [_read(space, stem, name, file.lines, options)]
        lists = dict(_lists(file.whole(), ()))
    limits.require_tables(len(lists))
    titles = [stem] if len(lists) == 1 else names.column_names(names.table_name(keys[-1]) for keys in lists)
    return [
        _read(space, title, " / ".join([name, *keys]), records.__iter__, options)
        for title, (keys, records) in zip(titles, lists.items(), strict=True)
    ]


def _lists(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], list[Any]]]:
    """The lists of records in a document, by the keys that lead to them. One with none is itself a record."""
    if isinstance(value, list):
        if not keys or (value and all(isinstance(item, dict | list) for item in value)):
            yield keys, value
        return
    has_keys = isinstance(value, dict) and len(keys) < MAX_DEPTH
    if inner := [found for key in (value if has_keys else ()) for found in _lists(value[key], (*keys, key))]:
        yield from inner
    elif not keys:
        yield keys, _as_records(value)


def _as_records(value: Any) -> list[Any]:
    """A data frame is often saved column by column, and a collection record by record under its ids."""
    parts = list(value.values()) if isinstance(value, dict) else []
    if parts and all(isinstance(part, list) and len(part) == len(parts[0]) for part in parts):
        return [dict(zip(value, cells, strict=True)) for cells in zip(*parts, strict=True)]
    if len(parts) < 2 or not all(isinstance(part, dict) and part.keys() & parts[0].keys() for part in parts):
        return [value]
    if all(key.isdigit() for key in parts[0]):
        return [{column: part.get(row) for column, part in value.items()} for row in parts[0]]
    return [{"key": key} | part for key, part in value.items()]


def _read(space: ScratchSpace, name: str, origin: str, records: Records, all_options: Options) -> ReadTable:
    options, report = all_options.for_table(name), TableReport(origin)
    if all(isinstance(record, list) for record in records()):
        rows = (Row(at, [_text(cell) or "" for cell in record]) for at, record in enumerate(records(), 1))
        if grid := open_grid(name, rows, options, report):
            return convert(space, grid.stage(space), options)
    fractions: dict[tuple[str, ...], bool] = {}  # By the keys that lead to each column.
    for record in records():
        for keys, value in _flat(record, ()):
            fractions[keys] = fractions.get(keys, False) or isinstance(value, Decimal)
        limits.require_columns(len(fractions), name)
    if not fractions:
        raise PortalError("empty_file", _("%(file)s is empty.") % {"file": origin})
    cells = (
        [_text(flat.get(keys)) for keys in fractions] for flat in map(dict, map(partial(_flat, keys=()), records()))
    )
    schema = pa.schema([(f"c{at}", pa.string()) for at in range(len(fractions))])
    relation = space.stage(schema, iter(lambda: list(islice(cells, BATCH_CELLS // len(fractions))), []))
    titles = names.column_names("_".join(keys) or "value" for keys in fractions)
    # A key that is null where other records have an object gives no column of its own.
    groups = {keys[:depth] for keys in fractions for depth in range(len(keys))}
    columns = [
        Column(title, f"c{at}", FORMATS, is_named=keys not in groups, has_true_fractions=fractions[keys])
        for at, (title, keys) in enumerate(zip(titles, fractions, strict=True))
    ]
    return convert(space, TextTable(name, relation, columns, report), options)


def _flat(value: Any, keys: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Any]]:
    if isinstance(value, dict) and len(keys) < MAX_DEPTH:
        for key, inner in value.items():
            yield from _flat(inner, (*keys, key))
    else:
        yield keys, value


def _text(value: Any) -> str | None:
    if value is None:
        return None
    if isinstance(value, Decimal):
        return f"{value:f}" if abs(value.adjusted()) < 18 else repr(float(value))
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=float)
    return text.encode(errors="replace").decode()  # JSON can escape half a character.
