"""What the report says about how one column was read."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from analytics.sources.files.column import Column, Conversion
from analytics.sources.tables import quote
from analytics.sources.workspace import Workspace

EXAMPLES = 3


def remarks(space: Workspace, relation: str, column: Column, way: Conversion | None) -> Iterator[str]:
    if way is None:
        yield from _nearly_typed(column)
    elif way.format is None:
        if not column.is_named and not column.missing:
            yield _("%(column)s has no name and no values, and was set aside.") % {"column": column.name}
    elif way.missing or way.is_forced:
        yield from _left_blank(space, relation, column, way)
    if way and way.unit:
        details = {"column": column.name, "unit": way.unit}
        yield _("“%(column)s” was read as numbers, without the unit %(unit)s.") % details


def _nearly_typed(column: Column) -> Iterator[str]:
    with_digits = sum(any(map(str.isdigit, value[:2])) for value in column.seen)
    if not column.formats or with_digits * 2 < len(column.seen) or not column.seen:
        return
    _format, misfits = column.closest()
    are_codes = any(map(str.isdigit, misfits))
    if len(misfits) * 2 <= len(column.seen) and not are_codes:
        examples = ", ".join(f"“{quote(value[:40])}”" for value in sorted(misfits)[:EXAMPLES])
        yield _("“%(column)s” is text, because some values are not numbers or dates like the rest: %(examples)s.") % {
            "column": column.name,
            "examples": examples,
        }


def _left_blank(space: Workspace, relation: str, column: Column, way: Conversion) -> Iterator[str]:
    count, examples = space.row(
        f"SELECT count(*), approx_top_k({way.text}[:40], {EXAMPLES}) FROM {relation} "
        f"WHERE {way.text} IS NOT NULL AND {way.value} IS NULL"
    )
    if count:
        details = {"column": column.name, "count": count, "examples": quote(", ".join(sorted(examples)))}
        yield _("In “%(column)s”, values such as %(examples)s were read as blank (%(count)s).") % details
