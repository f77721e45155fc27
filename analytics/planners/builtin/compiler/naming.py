"""The columns of a result, and their names."""

from analytics.planners.builtin.plans import Field, Filter, Measure, Plan, Present, Written
from analytics.planners.builtin.schema import Schema
from knowledge.language.tokens import singular

_PREFIXES = {"sum": "total_", "avg": "avg_", "median": "median_", "min": "min_", "max": "max_", "value": ""}


def keys_of(plan: Plan, schema: Schema) -> tuple[Field, ...]:
    """The result's first columns. An entity is grouped by its key, since names repeat, and shown with its name."""
    if plan.columns:
        return plan.columns
    named = ([group, *(schema.names(group.table) if schema.is_key(group) else ())] for group in plan.groups)
    return tuple(dict.fromkeys(field for fields in (*named, plan.attributes) for field in fields))


def measure_name(measure: Measure) -> str:
    if measure.function in ("count", "distinct"):
        name = (
            measure.field.grain or measure.field.column.removesuffix("_id") or _row_name(measure.field.table)
        ) + "_count"
    else:
        name = measure.rule or _PREFIXES[measure.function] + measure.field.column
    if measure.unit and not measure.minus:
        name += f"_in_{measure.unit}s"
    elif measure.unit:
        name = f"{_PREFIXES[measure.function]}{measure.unit}s_to_{measure.field.column}"
    elif measure.minus:
        name += f"_over_{measure.minus.column}"
    if measure.per:
        name += f"_per_{measure.per.grain or measure.per.column.removesuffix('_id')}"
    if measure.part:
        name = _part_name(measure.part[0]) + ("" if measure.share else "_count")
    return f"{name}_pct" if measure.share else name


def _row_name(table: str) -> str:
    return singular(table.rpartition("_")[2])


def _part_name(found: Filter) -> str:
    if isinstance(found, Written) and found.rule:
        name = found.rule
    else:
        name = f"with_{found.field.column}" if isinstance(found, Present) else f"matching_{found.field.column}"
    return f"not_{name}" if found.negated else name


class Names:
    def __init__(self) -> None:
        self._taken: set[str] = set()

    def of(self, field: Field) -> str:
        name = field.grain or field.column
        return self.unique(f"{field.table}_{name}" if name.casefold() in self._taken else name)

    def unique(self, name: str) -> str:
        while name.casefold() in self._taken:
            name += "_2"
        self._taken.add(name.casefold())
        return name
