"""The columns of a result, and their names."""

from analytics.planners.builtin.plans import Field, Measure, Plan, Written
from analytics.planners.builtin.schema import Schema

_PREFIXES = {"sum": "total_", "avg": "avg_", "median": "median_", "min": "min_", "max": "max_", "value": ""}


def keys_of(plan: Plan, schema: Schema) -> tuple[Field, ...]:
    """The result's first columns. An entity is grouped by its key, since names repeat, and shown with its name."""
    if plan.columns:
        return plan.columns
    named = ([group, *(schema.names(group.table) if schema.is_key(group) else ())] for group in plan.groups)
    return tuple(dict.fromkeys(field for fields in (*named, plan.attributes) for field in fields))


def measure_name(measure: Measure) -> str:
    if measure.function in ("count", "distinct"):
        name = (measure.field.grain or measure.field.column or measure.field.table).removesuffix("_id") + "_count"
    else:
        name = measure.rule or _PREFIXES[measure.function] + measure.field.column
    if measure.unit:
        name = f"{_PREFIXES[measure.function]}{measure.unit}s_to_{measure.field.column}"
    elif measure.minus:
        name += f"_over_{measure.minus.column}"
    if measure.per:
        name += f"_per_{measure.per.grain or measure.per.column.removesuffix('_id')}"
    if measure.part:
        first = measure.part[0]
        name = first.rule if isinstance(first, Written) and first.rule else f"{first.field.column}_matches"
    return f"{name}_pct" if measure.share else name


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
