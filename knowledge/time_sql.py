"""A time field as SQL, whatever form it is stored in."""

from sqlglot import exp

from knowledge.dictionary import Grain, TableCard, TimeField, TimeForm

PART_GRAINS = (Grain.YEAR, Grain.MONTH, Grain.DAY, Grain.HOUR, Grain.MINUTE, Grain.SECOND)
DIGIT_GRAINS = {4: Grain.YEAR, 6: Grain.MONTH, 8: Grain.DAY}  # By how many digits there are.
EPOCHS = (TimeForm.EPOCH_SECONDS, TimeForm.EPOCH_MILLISECONDS)
_START = ("1", "1", "1", "0", "0", "0")  # What a year, month, day, hour, minute and second start from.
_FIRST_MATCH = {
    "duckdb": "NULLIF(REGEXP_EXTRACT({text}, '{pattern}'), '')",
    "postgres": "SUBSTRING({text} FROM '{pattern}')",
    "mysql": "NULLIF(REGEXP_SUBSTR({text}, '{pattern}'), '')",
    "trino": "REGEXP_EXTRACT({text}, '{pattern}')",
}


def time_type(table: TableCard, field: TimeField) -> str:
    """The type of `time_sql`, by DuckDB's name for it."""
    if field.form is TimeForm.NATIVE and (column := table.column(field.columns[0])):
        return column.type
    if field.form in EPOCHS:
        return "TIMESTAMP WITH TIME ZONE"
    return "TIMESTAMP" if field.resolves(Grain.HOUR) else "DATE"


def time_sql(table: TableCard, field: TimeField, dialect: str, alias: str | None = None) -> str:
    """The moment at which each row's period starts: 202605 gives 1 May 2026. `alias` qualifies the columns."""
    columns = [exp.column(name, alias, quoted=True).sql(dialect) for name in field.columns]
    if field.form is TimeForm.NATIVE:
        return columns[0]
    if field.form in EPOCHS:
        seconds = f"NULLIF({columns[0]}, 0)" + (" / 1000.0" if field.form is TimeForm.EPOCH_MILLISECONDS else "")
        return f"{'TO_TIMESTAMP' if dialect in ('duckdb', 'postgres') else 'FROM_UNIXTIME'}({seconds})"
    is_text = [bool((column := table.column(name)) and column.is_text) for name in field.columns]
    reader = _Reader(field, dialect)
    if field.form is TimeForm.PARTS:
        return _moment(reader.parts(columns, is_text), dialect)
    if field.form is TimeForm.DIGITS:
        return _moment(reader.digits(columns[0], is_text[0]), dialect)
    if field.resolves(Grain.DAY):
        return _written_out(columns[0], field.grain, dialect)
    return _moment(reader.text(columns[0]), dialect)


class _Reader:
    """Reads the year, month, day and so on out of the stored columns, as whole numbers."""

    def __init__(self, field: TimeField, dialect: str) -> None:
        self.field, self.dialect = field, dialect

    def parts(self, columns: list[str], is_text: list[bool]) -> list[str]:
        numbers = [
            self._number_in(column) if text else self._whole(column)
            for column, text in zip(columns, is_text, strict=True)
        ]
        return [self._month(number, columns[1]) if at == 1 else number for at, number in enumerate(numbers)]

    def digits(self, column: str, is_text: bool) -> list[str]:
        number = f"NULLIF({self._number_in(column) if is_text else column}, 0)"
        year, *rest = (
            f"FLOOR({number} / {100**at})" if at else number
            for at in range(PART_GRAINS.index(self.field.grain) + 1)[::-1]
        )
        return [self._whole(year), *(f"{self._whole(part)} % 100" for part in rest)]

    def text(self, column: str) -> list[str]:
        year = self._number_in(column, "[0-9]{4}")
        if self.field.grain is Grain.YEAR:
            return [year]
        if self.field.form is TimeForm.YEAR_FIRST:
            return [year, self._month(self._number_in(f"SUBSTR({column}, 5)"), column)]
        short_year = f"2000 + {self._number_in(column, '[0-9]{2}$')}"  # May-26
        return [f"COALESCE({year}, {short_year})", self._month(self._number_in(column), column)]

    def _month(self, number: str, column: str) -> str:
        if self.field.grain is Grain.QUARTER:
            return f"{number} * 3 - 2"
        if not self.field.month_names:
            return number
        # From December back, because 十二月 holds 二月.
        marks = [
            (month, exp.Literal.string(f"%{name.lower()}%")) for month, name in enumerate(self.field.month_names, 1)
        ]
        tests = (f"WHEN LOWER({column}) LIKE {mark.sql(self.dialect)} THEN {month}" for month, mark in marks[::-1])
        return f"CASE {' '.join(tests)} END"

    def _number_in(self, text: str, pattern: str = "[0-9]+") -> str:
        return self._whole(_FIRST_MATCH[self.dialect].format(text=text, pattern=pattern))

    def _whole(self, value: str) -> str:
        return f"CAST({value} AS {'SIGNED' if self.dialect == 'mysql' else 'INTEGER'})"


def _written_out(column: str, grain: Grain, dialect: str) -> str:
    """Text as in ISO 8601, with no zone."""
    if grain is Grain.DAY:
        return f"CAST({column} AS DATE)"
    return f"CAST(REPLACE({column}, 'T', ' ') AS {_timestamp(dialect)})"


def _timestamp(dialect: str) -> str:
    return "DATETIME" if dialect == "mysql" else "TIMESTAMP"


def _moment(parts: list[str], dialect: str) -> str:
    is_date = len(parts) <= 3
    parts = [*parts, *_START[len(parts) : 3 if is_date else None]]
    if dialect in ("duckdb", "postgres"):
        return f"{'MAKE_DATE' if is_date else 'MAKE_TIMESTAMP'}({', '.join(parts)})"
    texts = [f"CAST({part} AS VARCHAR)" if dialect == "trino" else part for part in parts]
    written = texts[0] + "".join(f", '{mark}', {text}" for mark, text in zip("-- ::", texts[1:], strict=False))
    return f"CAST(CONCAT({written}) AS {'DATE' if is_date else _timestamp(dialect)})"
