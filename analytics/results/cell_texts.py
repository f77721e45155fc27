"""A column's cells as texts, for files of a million rows. Arrow writes the plain figures, and Python all else."""

from collections.abc import Callable
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from analytics.engines.rows import json_column

# Arrow and Python write these alike: no exponent, and few enough digits for a double to hold.
_FRACTION = r"^-?([1-9]\d*\.\d+|0\.0{0,3}[1-9]\d*)$"
_MOMENT = r"^[12]\d{3}-\d\d-\d\d( [\d:.]+)?$"
MOST_CHARACTERS = 16


def plain_figures(values: pa.Array) -> pa.Array:
    """Numbers, dates and local times as `json_column` gives them, with a space for the T. Null for any other value."""
    kind = values.type
    if pa.types.is_integer(kind) or (pa.types.is_decimal(kind) and not kind.scale):
        return values.cast(pa.string())
    if pa.types.is_float64(kind):
        return _matching(values.cast(pa.string()), _FRACTION)
    if pa.types.is_decimal(kind):
        texts = pc.ascii_rtrim(values.cast(pa.string()), "0")
        return _matching(only(texts, pc.less_equal(pc.binary_length(texts), MOST_CHARACTERS)), _FRACTION)
    if kind in (pa.date32(), pa.timestamp("us")):
        return _matching(pc.replace_substring(values.cast(pa.string()), ".000000", ""), _MOMENT)
    return pa.nulls(len(values), pa.string())


def completed(texts: pa.Array, values: pa.Array, write: Callable[[Any], str]) -> pa.Array:
    """Where a text is null, `write` makes it from the JSON value. Values that repeat are written once."""
    if not texts.null_count:
        return texts
    rest = values.filter(texts.is_null())
    try:
        distinct = rest.unique()
        places = pc.index_in(rest, distinct)
    except (pa.ArrowNotImplementedError, pa.ArrowTypeError):  # Lists, enums and the like.
        distinct, places = rest, pa.arange(0, len(rest))
    written = pa.array(map(write, json_column(distinct)), pa.string()).take(places)
    return pc.replace_with_mask(texts, texts.is_null(), written)


def only(values: pa.Array, wanted: pa.Array) -> pa.Array:
    return pc.if_else(wanted, values, None)


def concatenated(*parts: pa.Array | str) -> pa.Array:
    """Row by row. Null where any part is."""
    return pc.binary_join_element_wise(*parts, "")


def as_bytes(lines: pa.Array) -> bytes:
    return pc.binary_join(pa.ListArray.from_arrays([0, len(lines)], lines), "")[0].as_buffer().to_pybytes()


def _matching(texts: pa.Array, pattern: str) -> pa.Array:
    return only(texts, pc.match_substring_regex(texts, pattern))
