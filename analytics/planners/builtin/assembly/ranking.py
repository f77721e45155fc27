"""Order, top and bottom N, and the top N in each group."""

from dataclasses import replace

from analytics.planners.builtin.assembly.roles import RANKS, Question, subject_field
from analytics.planners.builtin.assembly.shape import is_extreme
from analytics.planners.builtin.plans import Field, Measure, Order, Plan, bucket
from analytics.planners.builtin.symbols import Unclear, misplaced
from analytics.planners.builtin.tokens import name_words
from analytics.planners.builtin.vocabulary import mentions


def add_order(plan: Plan, question: Question) -> Plan:
    words = question.words
    if not words.has(*RANKS) or (is_extreme(question) and not plan.columns):
        return plan
    if len(words.of("MOST")) > 1 or len(set(words.values("LIMIT"))) > 1 or len(words.of("TOP")) > 1 or not (plan.columns or plan.groups):
        raise misplaced(*words.of(*RANKS))
    key = _key(plan, question)
    if key and key.function != "value" and key not in plan.measures:
        plan = replace(plan, measures=(*plan.measures, key))
    percent = words.has("SHARE") or bool(question.previous.baseline and question.step and question.step.percent_change)
    order = Order(key, _descending(key, plan, question), _limit(plan, question), _within(plan, question), percent)
    return replace(plan, order=order)


def _key(plan: Plan, question: Question) -> Measure | None:
    words, schema = question.words, question.schema
    if len(words.of("SORT_COLUMN")) + sum(s.follows("KEY") for s in words.of("MEASURE")) > 1:
        if len({m.field for s in words.of("MEASURE") if s.follows("KEY") for m in [s.value]}) != 1:
            raise misplaced(*words.of(*RANKS))
    if words.has("SORT_COLUMN", "ALPHABETICAL"):
        named = words.value("SORT_COLUMN") or words.value("COLUMN") or next(iter(schema.names(plan.table)), None) if plan.columns else words.value("SORT_COLUMN")
        if plan.columns and named:
            return Measure("value", named)
        if plan.columns or (named and schema.identity(named) not in plan.groups and not (schema.is_time(named) and plan.groups[0].grain)):
            raise misplaced(*words.of("SORT_COLUMN", "ALPHABETICAL"))
        return None
    if words.has("TIME"):
        dates = [field for field in words.values("COLUMN") if schema.is_time(field) or schema.is_year(field)]
        if plan.columns:
            return Measure("value", dates[0] if dates else schema.clock([plan.table]))
        function = "max" if words.value("MOST") == "desc" else "min"
        return None if any(group.grain for group in plan.groups) else Measure(function, dates[0] if dates else bucket(None))
    stated = [s.value for s in words.of("MEASURE") if s.follows("KEY")] or words.values("MEASURE")
    if plan.columns:
        amounts = [Measure("value", f) for f in plan.columns if schema.is_amount(f)] if question.edits else []
        candidates = stated or ([plan.order.measure] if plan.order else amounts)
        if not candidates and not words.has("MOST", "DIRECTION", "SORT") and words.value("TOP") in (None, "first"):
            return None
    else:
        candidates = [m for m in plan.measures if any((m.field, m.rule) == (s.field, s.rule) for s in stated)]
        candidates = [m for m in candidates if m in stated or m.share] or candidates
        if words.has("SHARE") or not candidates:
            earlier = question.previous.order.measure if question.previous.order else None
            candidates = [earlier] if earlier in plan.measures and not words.has("SHARE", "COUNT") else list(plan.measures[-1:] if words.has("COUNT") else plan.measures)
            candidates = [m for m in candidates if m and m.share] or candidates
    if len(set(candidates)) != 1:
        raise Unclear("no_measure")
    return candidates[0]


def _descending(key: Measure | None, plan: Plan, question: Question) -> bool:
    words = question.words
    most, top = words.value("MOST"), words.value("TOP")
    if most in ("best", "worst"):
        most = "desc" if _more_is_better(key, question) == (most == "best") else "asc"
    if most and words.value("DIRECTION") not in (None, most):
        raise misplaced(*words.of("MOST", "DIRECTION"))
    earlier = question.previous.order
    if not most and earlier and earlier.measure == key and (top == "first" or (top == "desc" and not earlier.limit and words.has("ONLY"))):
        return earlier.descending
    direction = most or words.value("DIRECTION") or (top if top != "first" else None)
    if direction is None:
        direction = "asc" if key is None or (key.function == "value" and not words.has("LIMIT")) else "desc"
    falls = plan.baseline is not None and words.value("CHANGE") == "<"
    return (direction == "desc") != falls


def _more_is_better(key: Measure | None, question: Question) -> bool:
    schema = question.schema
    names = [key.rule, key.field.column, *schema.card(key.field).synonyms] if key else []
    names += [found.rule for found in (*question.words.values("FILTER"), *(key.part if key else ())) if found.kind == "written"]
    bad, good = (any(mentions(name_words(name), trait) for name in names) for trait in ("bad", "good"))
    if bad == good:
        raise Unclear("which_direction", [symbol.text for symbol in question.words.of("MEASURE")])
    return good


def _limit(plan: Plan, question: Question) -> int | None:
    words, subject = question.words, question.subject
    if words.has("LIMIT"):
        return int(words.value("LIMIT"))
    if not words.has("MOST", "TOP") or (words.has("SORT") and not words.has("WHICH", "WHO", "TOP") and question.edits):
        return plan.limit
    if question.fragment and plan.limit and not words.has("WHICH", "WHO") and not (subject and not subject.plural and plan.limit > 1 and not question.situation.language.head_last):
        return plan.limit
    return None if subject and subject.plural and subject.kind != "COLUMN" or subject and subject.plural and not plan.columns else 1


def _within(plan: Plan, question: Question) -> tuple[Field, ...]:
    """"For each station, which device…" ranks devices inside each station."""
    words, subject = question.words, subject_field(question)
    if plan.columns:
        return tuple(group for group in words.values("GROUP") if group != question.schema.key(plan.table))
    if len(plan.groups) < 2:
        return ()
    if subject is None:
        if plan.order and plan.order.within:
            return plan.order.within
        stated = [g for g in plan.groups if g in [question.schema.identity(s.value) for s in words.of("GROUP") if s.follows("EACH")]]
        return tuple(stated) if len(stated) < len(plan.groups) else ()
    others = tuple(group for group in plan.groups if group != subject and not (subject.grain and group.grain))
    each = words.has("EACH", "GROUP") or (plan.order and plan.order.within)
    return others if each else ()
