"""A text column's distinct values in a sorted file beside its table's, for a column with more than a card holds.

Each value is there twice: under its key, and under its key backwards. A slip of spelling leaves one end of a name
whole, so the name lies close to the slip in one of the two orders.
"""

import hashlib
import string
from bisect import bisect_left
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING
from uuid import uuid4

import pyarrow as pa
from rapidfuzz import process
from rapidfuzz.distance import OSA

from analytics.sql.syntax import quoted
from knowledge.values import MATCHES_PER_COLUMN, MAX_PHRASE_CHARACTERS, Closeness, Phrase, search_key

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

SUFFIX = ".values"
FORWARDS, BACKWARDS = ">", "<"
MOST_CANDIDATES = 200  # Of those that start or end with the phrase.
NEIGHBOURS = 500  # On each side of where a misspelled phrase would stand.
_NARROW = string.ascii_letters + string.digits
_WIDE = "".join(chr(ord(letter) + 0xFEE0) for letter in _NARROW)


def index_path(table_file: Path, column: str) -> Path:
    return table_file.with_suffix(f".{hashlib.sha256(column.encode()).hexdigest()[:16]}{SUFFIX}")


def write_index(db: "DuckDBPyConnection", table_file: Path, column: str) -> None:
    """The keys are those of `search_key`, computed by DuckDB."""
    name = quoted(column, "duckdb")
    plain = f"CASE WHEN strlen(v) = length(v) THEN v ELSE translate(strip_accents(v), '{_WIDE}', '{_NARROW}') END"
    batches = db.sql(
        f"WITH listed AS (SELECT DISTINCT {name} AS v FROM read_parquet(?, hive_partitioning = false) "
        f"WHERE length({name}) <= {MAX_PHRASE_CHARACTERS}), "
        f"keyed AS (SELECT regexp_replace(lower({plain}), '[^\\pL\\pN]+', '', 'g') AS k, v FROM listed) "
        f"SELECT unnest(['{FORWARDS}' || k, '{BACKWARDS}' || reverse(k)]) AS key, v AS value FROM keyed ORDER BY key",
        params=[str(table_file)],
    ).to_arrow_reader()
    unfinished = table_file.with_name(uuid4().hex)
    try:
        with pa.ipc.new_file(str(unfinished), batches.schema) as writer:
            for batch in batches:
                writer.write_batch(batch)
        unfinished.rename(index_path(table_file, column))
    finally:
        unfinished.unlink(missing_ok=True)


class ValueIndex:
    """The file is mapped, not read: a search touches a few pages of it."""

    def __init__(self, path: Path) -> None:
        with pa.memory_map(str(path)) as file:
            self._keys, self._values = pa.ipc.open_file(file).read_all().columns

    def candidates(self, phrase: Phrase) -> Iterator[str]:
        yield from self._around(FORWARDS + phrase.key, phrase)
        if phrase.bare:
            bare = FORWARDS + search_key(phrase.bare)
            yield from self._between(self._position(bare), self._position(bare + "\0"))
        if phrase.up_to >= Closeness.PREFIX:
            yield from self._around(BACKWARDS + phrase.key[::-1], phrase)

    def _around(self, key: str, phrase: Phrase) -> list[str]:
        start = self._position(key)
        stop = min(self._position(key + "\U0010ffff"), start + MOST_CANDIDATES)
        if start == stop and phrase.slips:
            return self._neighbours(key, start, phrase.slips)
        return self._between(start, stop)

    def _neighbours(self, key: str, at: int, slips: int) -> list[str]:
        """Those around the position whose keys, or the starts of them, are spelled much like this one."""
        start = max(at - NEIGHBOURS, 0)
        keys = [each[: len(key)] for each in self._keys[start : at + NEIGHBOURS].to_pylist()]
        close = process.extract(key, keys, scorer=OSA.distance, score_cutoff=2 * slips, limit=MATCHES_PER_COLUMN * 2)
        return [self._values[start + position].as_py() for _key, _distance, position in close]

    def _between(self, start: int, stop: int) -> list[str]:
        return self._values[start:stop].to_pylist()

    def _position(self, key: str) -> int:
        return bisect_left(self._keys, key, key=lambda stored: stored.as_py())
