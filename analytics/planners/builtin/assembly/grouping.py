"""The groups of a summary: those that it names, those that it implies, and those that it keeps."""

from dataclasses import replace

from analytics.planners.builtin.assembly.measuring import is_extreme
from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.grammar.pointers import field_of
from analytics.planners.builtin.plans import Among, Field, InPlan, InResult, Measure, Plan, Present, bucket
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced

TREND = "trend"  # A grain that is settled once the period is known.
Measures = tuple[Measure, ...]
_JOINING = ("AND", "COMMA", "OWN")


def groups_of(plan: Plan, question: Question, measures: Measures) -> tuple[Field, ...]:
    stated = _stated(question, measures)
    compared = _compared(question, stated) if measures else []
    kept = _kept(plan, question, measures, stated) if question.edits or not compared else []
    if any(group.grain for group in stated):
        kept = [group for group in kept if not group.grain]
    kept = [group for group in kept if Present(group, negated=True) not in plan.filters]
    stated = [_by_day(group, question) for group in stated] if measures else stated
    groups = tuple(dict.fromkeys((*kept, *compared, *stated)))
    if keyless := [group.table for group in groups if group.table and not group.column]:
        raise Unclear("no_key", keyless)
    return groups


def _by_day(group: Field, question: Question) -> Field:
    """Nobody wants a row for each instant."""
    is_instant = group in question.groups and question.schema.card(group).type.startswith("TIMESTAMP")
    return replace(group, grain="day") if is_instant and not group.grain else group


def _stated(question: Question, measures: Measures) -> list[Field]:
    words, schema, subject = question.words, question.schema, question.subject
    divisors = {measure.per for measure in measures}
    if words.has("AGGREGATE") and not (subject or words.has("MEASURE")):
        divisors |= {schema.key(measure.field.table) for measure in measures}
    nouns = [noun for noun in question.nouns if _is_shown(noun, question, measures)]
    if subject and _subject_is_group(subject, question, measures):
        nouns.insert(0, subject)
    groups = [group for group in question.groups if group not in divisors]
    groups += [schema.identity(field_of(noun)) for noun in nouns]
    if words.has("WHEN") and words.has(*RANKS) and not words.has("TIME") and not question.previous.groups:
        if words.value("WHEN") and groups:
            raise misplaced(*words.of("WHEN"))
        groups.append(bucket("hour_of_day" if words.value("WHEN") else "day"))
    if words.has("TREND") and not any(group.grain for group in groups):
        groups.append(bucket(TREND))
    return groups


def _subject_is_group(subject: Symbol, question: Question, measures: Measures) -> bool:
    """Customers are the groups in "customers by revenue", and only the scope in "revenue from customers"."""
    words = question.words
    after_a_count = words.before(subject).kind == "AND" and words.before(words.before(subject)).follows("COUNTED")
    if subject.kind == "COLUMN" and subject.plural and after_a_count:
        raise misplaced(subject)  # "The number of cities and regions" may be two counts.
    if subject.follows("BE", "HAVE") and words.has("HOW_MANY") and words.of("HOW_MANY")[0].start < subject.start:
        raise misplaced(subject)  # "How many are official" tests a column that it gives no value for.
    if subject.kind != "TABLE":
        return not any(m.field == subject.value and m.function in ("min", "max") for m in measures)
    if subject.follows("ASKED") or not measures:
        return True
    is_of_a_group = subject.follows("POSSESSIVE") and words.before(subject).kind == "GROUP"
    if is_of_a_group and not (question.asks_which or words.has(*RANKS, "TEST")):
        return False  # 各等级的客人分别花了多少.
    if subject.follows("AUXILIARY") and not (question.selects or words.has("EACH", "COMPARE")):
        return False  # "What did guests pay?"
    if all(measure.field.table == subject.value.table for measure in measures):
        return words.has(*RANKS) and not words.has("GROUP")
    if question.value_lists and words.has("COMPARE", "VERSUS") and not (question.selects or question.asks_which):
        return False
    if words.after(subject).kind == "EACH" and words.after(subject).follows("IN") and not question.selects:
        return question.asks_which  # "Orders of customers in each of those countries".
    if question.selects or question.asks_which or words.has("INSTEAD", "COMPARE", "EACH"):
        return True
    opens = all(subject.start < other.start for other in words.of("MEASURE", "GROUP")) and not subject.follows("IN")
    opens = opens and not (subject.follows("ENTITY") or any(s.start < subject.start for s in words.of("HOW_MANY")))
    after = words.after(subject)
    is_listed = after.kind in _JOINING and words.after(after).kind not in ("STOP", "WINDOW", "FILTER")
    return is_listed or (subject.plural and opens)


def _is_shown(noun: Symbol, question: Question, measures: Measures) -> bool:
    """A second noun is shown when it is listed with the first. A column has no other use."""
    words = question.words
    if noun.follows("ASKED"):
        return True
    field = question.schema.identity(field_of(noun))
    is_used = field in question.groups or any(measure.field == noun.value for measure in measures)
    if noun.kind == "TABLE" or is_used or words.has("RELATED"):
        return False
    listed = words.before(noun).kind in _JOINING or words.after(noun).kind in _JOINING
    owns_measure = words.after(noun).follows("POSSESSIVE") and not question.subject
    if noun.kind == "UNIT" and not (listed and question.subject):
        raise misplaced(noun)
    if (listed and not noun.follows("OF", "IN")) or (owns_measure and not question.schema.is_time(field)):
        return True
    raise misplaced(noun)


def _compared(question: Question, stated: list[Field]) -> list[Field]:
    """Several values of one column are shown side by side, unless the question pools them."""
    words, lists = question.words, question.value_lists
    if question.pools:
        return []
    if not words.has("COMPARE", "VERSUS"):
        if words.has("EACH", "WHICH", "WHO"):
            lists = lists if all(group.grain for group in stated) else []
        elif words.has("SHARE") and not stated and any(question.schema.lists_all(symbol.value) for symbol in lists):
            lists = [symbol for symbol in lists if question.schema.lists_all(symbol.value)]  # 男女比例.
        elif stated or question.edits or words.has("ONLY", "SHARE") or words.marked("TOTAL"):
            lists = []
        else:
            lists = [symbol for symbol in lists if not symbol.follows("EITHER") and not symbol.value.field.grain]
    return [question.schema.identity(symbol.value.field) for symbol in lists]


def _kept(plan: Plan, question: Question, measures: Measures, stated: list[Field]) -> list[Field]:
    words, entity = question.words, question.entity
    if question.pools:
        return _left_after_pooling(plan, question) if question.edits and not stated else []
    are_rows = (
        entity and entity not in plan.groups and any(question.schema.counts_rows_of(m, [entity]) for m in plan.measures)
    )
    each_of_others = question.each and (are_rows or not question.entities) and plan.groups
    if entity and not each_of_others and (stated or not (question.edits and plan.measures)):
        return [entity] if _one_row_each(entity, question, measures, stated) else []
    earlier = [group for group in plan.groups if not _is_counted(group, measures, question)]
    if question.each or (words.has("SPLIT", "COMPARE") and not stated):
        chosen = _chosen(plan, question)[-1:]
        return [*earlier, *chosen] if (question.edits and not words.has("SHARE")) or not earlier else earlier
    if plan.order and plan.order.within and set(stated) <= set(earlier) and (question.fragment or question.linked):
        return earlier
    if not stated:
        return earlier if _carries_on(plan, question) else []
    if not question.edits or (words.has("INSTEAD") and not all(group.grain for group in stated)):
        return []
    changes_grain = all(group.grain for group in stated) and any(group.grain for group in earlier)
    if words.has("SPLIT") or question.adds or (changes_grain and words.has("INSTEAD")):
        return earlier
    return [group for group in earlier if group in _chosen(plan, question)] if all(g.grain for g in stated) else []


def _left_after_pooling(plan: Plan, question: Question) -> list[Field]:
    """Pooling named values, or the lines of a chart, leaves the other groups."""
    if "single" in question.words.values("TOGETHER"):
        return []
    if pooled := [question.schema.identity(found.field) for found in question.words.values("FILTER")]:
        return [group for group in plan.groups if group not in pooled]
    return [group for group in plan.groups if group.grain and len(plan.groups) > 1]


def _carries_on(plan: Plan, question: Question) -> bool:
    """Whether a question that names no groups means the previous ones."""
    words = question.words
    if words.has("WHOLE") and not words.has("SHARE", "TEST"):
        return question.edits and (words.has("REMOVE") or all(group.grain for group in plan.groups))
    if words.has("SHARE") and question.entities not in (None, *plan.groups) and words.has("FILTER"):
        return False  # "Of these orders, what share was late?"
    if question.edits:
        return words.value("AGGREGATE") != "sum" or words.has("SHARE", "INSTEAD")
    if "total" in words.values("COUNT"):
        return False
    if words.marked("TOTAL"):
        return question.fragment and question.linked
    if question.situation.language.head_last and {symbol.kind for symbol in words} == {"MEASURE", "STOP"}:
        return not words.marked("AMOUNT")  # 看销售额吧.
    ranks = question.selects and not is_extreme(question)
    return question.fragment or question.linked or question.adds or question.asks_which or ranks


def _is_counted(group: Field, measures: Measures, question: Question) -> bool:
    return any(
        group == measure.per
        or (group.grain and measure.per and measure.per.grain and not question.fragment)
        or (measure.function == "distinct" and question.schema.identity(measure.field) == group)
        or question.schema.counts_rows_of(measure, (group,))
        for measure in measures
    )


def _chosen(plan: Plan, question: Question) -> list[Field]:
    """The columns that are filtered to a list of values."""
    lists = [
        f for f in plan.filters if isinstance(f, InResult | InPlan) or (isinstance(f, Among) and len(f.values) > 1)
    ]
    return [question.schema.identity(found.field) for found in lists if not found.negated]


def _one_row_each(entity: Field, question: Question, measures: Measures, stated: list[Field]) -> bool:
    """Whether "their revenue" is a figure for each of them, or one for all."""
    words = question.words
    if _is_counted(entity, measures, question):
        return False
    if not question.entities:
        return not stated and (question.each or not measures)
    if question.each or words.has("COMPARE") or (question.edits and question.previous.selects and bool(stated)):
        return True
    if stated:
        return False
    if question.asks_which or words.has("TEST", "RUN", "TOP", "SORT", "CHANGE") or not measures:
        return True
    if not (question.previous.groups or question.previous.columns or question.referred_filters):
        return False  # They were only counted, never shown.
    own_rows = question.schema.is_key(entity) and all(measure.field.table == entity.table for measure in measures)
    of_a_whole = words.has("SHARE") and words.has("OUT_OF", "WHOLE")
    return not (own_rows or of_a_whole or words.marked("TOTAL") or words.has("AGGREGATE"))
