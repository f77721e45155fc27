"""The names of an answer's columns. Stored plans refer to them, so they depend on the plan alone."""

import re

from analytics.plan import algebra as a
from knowledge.language.tokens import singular

_PREFIXES = {"sum": "total", "distinct": "distinct"}
_JOINERS = {"+": "plus", "-": "minus", "*": "times", "/": "per"}
_LONGEST_BYTES = 56  # PostgreSQL cuts a name at 63 bytes, and a number may follow.


def names(plan: a.Plan) -> tuple[str, ...]:
    """One for each group and then each thing shown, no two alike."""
    listed = (*plan.by, *plan.show)
    taken = {item.name.casefold() for item in listed if isinstance(item, a.Named)}
    found = []
    for item in listed:
        name = item.name if isinstance(item, a.Named) else unique(_suggested(item, taken), taken)
        taken.add(name.casefold())
        found.append(name)
    return tuple(found)


def name_of(value: a.Expr, plan: a.Plan) -> str:
    return names(plan)[plan.columns.index(value)] if value in plan.columns else _name(value)


def unique(name: str, taken: set[str]) -> str:
    numbered = (f"{name}_{number}" if number > 1 else name for number in range(1, len(taken) + 2))
    return next(option for option in numbered if option.casefold() not in taken)


def _suggested(value: a.Expr, taken: set[str]) -> str:
    if isinstance(value, a.Column | a.Output) and value.name.casefold() not in taken:
        return value.name
    name = _name(value)
    if isinstance(value, a.Column):
        name = f"{value.via[-1].rpartition('.')[2] if value.via else value.table}_{name}"
    return name.encode()[:_LONGEST_BYTES].decode(errors="ignore")


def _name(value: a.Node | None) -> str:
    match value:
        case a.Column() | a.Output():
            return value.name
        case a.Bucket():
            return value.grain
        case a.Bin():
            return f"{_name(value.of)}_range"
        case a.Elapsed():
            return f"{value.unit}s_to_{_name(value.end)}"
        case a.Aggregate() | a.Metric():
            return "_".join((*map(_test_name, value.where[:1]), _measure_name(value)))
        case a.Arithmetic() | a.Percent():
            return _calculation_name(value)
        case a.Call():
            return _name(value.arguments[0]) if value.arguments else value.function
        case a.Lookup():
            return names(value.plan)[-1] if value.plan.show else "value"
        case a.Overall():
            return f"overall_{_name(value.of)}"
        case a.Shifted():
            return f"{_name(value.of)}_before"
        case a.Window():
            return _window_name(value)
        case a.Case():
            return "category"
    return "value"


def _measure_name(measure: a.Aggregate | a.Metric) -> str:
    if isinstance(measure, a.Metric):
        return measure.name
    if measure.of is None:
        return f"{singular((measure.table or 'row').rpartition('_')[2])}_count"
    if measure.function in ("count", "distinct"):
        return f"{_name(measure.of).removesuffix('_id')}_count"
    if measure.fraction is not None:
        return f"p{measure.fraction * 100:g}_{_name(measure.of)}".replace(".", "_")
    return f"{_PREFIXES.get(measure.function, measure.function)}_{_name(measure.of)}"


def _calculation_name(value: a.Arithmetic | a.Percent) -> str:
    match value:
        case a.Percent():
            return f"{_name(value.part)}_pct"
        case a.Arithmetic(left, "-", a.Shifted() | a.Window("previous")):
            return f"{_name(left)}_change"
        case a.Arithmetic(kept, _, a.Value()) | a.Arithmetic(a.Value(), _, kept):
            return _name(kept)
    return f"{_name(value.left)}_{_JOINERS[value.operator]}_{_name(value.right)}"


def _window_name(window: a.Window) -> str:
    if window.of is None:
        return window.function
    if window.function in ("previous", "next") or not window.order:
        return f"{window.function}_{_name(window.of)}"
    return f"{_name(window.of)}_{'moving' if window.last else 'running'}_{window.function}".removesuffix("_sum")


def _test_name(test: a.Filter) -> str:
    match test:
        case a.Not():
            return f"not_{_test_name(test.of)}"
        case a.Meets():
            return test.rule
        case a.Among(values=(str(word),)) if re.fullmatch(r"\w{1,20}", word):
            return word.lower()
    return "matching"
