"""Whether a question lists rows or summarises them, and with which columns, measures and groups."""

from dataclasses import replace

from analytics.planners.builtin.assembly.grouping import groups_of
from analytics.planners.builtin.assembly.listing import listing, rows_to_list
from analytics.planners.builtin.assembly.roles import COUNTS, RANKS, Question, subject_field
from analytics.planners.builtin.grammar.measures import EXTREMES, count_of
from analytics.planners.builtin.plans import Field, Measure, Plan, Present, bucket, count_rows
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced


def shape(plan: Plan, question: Question) -> Plan:
    question = _without_counted_subject(question)
    if table := rows_to_list(plan, question):
        return _with_mentions(listing(plan, question, table), question)
    measures = _measures(plan, question)
    groups = groups_of(plan, question, measures)
    if not (measures or groups or question.words.has("SHARE", "TEST")):
        raise Unclear("no_subject")
    words = question.words
    if len(measures) == 1 and measures[0].function == "count" and not measures[0].part and question.schema.key(measures[0].field.table) in groups:
        raise Unclear("no_measure")  # Each row would count itself.
    restates = question.subject and not words.has("INSTEAD")
    reranks = question.fragment and not restates and not words.has("TOGETHER") and bool(groups) and len(groups) == len(plan.groups)
    if not (question.edits or reranks or (words.has("ALSO", "ADD") and groups == plan.groups)) or not groups:
        plan = replace(plan, thresholds=(), order=None, run=None, cumulative=False, stepwise=False)
        plan = replace(plan, baseline=None if question.measures and not words.has("CHANGE") else plan.baseline)
    if plan.order and plan.order.measure not in (*measures, None):
        plan = replace(plan, order=replace(plan.order, measure=measures[0]) if measures else None)
    if plan.order and not set(plan.order.within) <= set(groups):
        plan = replace(plan, order=replace(plan.order, within=()))
    groups, attributes = _split_attributes(groups, plan, question)
    summary = replace(plan, table="", columns=(), groups=groups, attributes=attributes, measures=measures)
    return _with_mentions(summary, question)


def _split_attributes(groups: tuple[Field, ...], plan: Plan, question: Question) -> tuple[tuple[Field, ...], tuple[Field, ...]]:
    """A column of a grouped entity, such as a customer's city, is shown beside it and groups nothing."""
    schema, named = question.schema, question.words.values("GROUP")
    entities = [group.table for group in groups if schema.is_key(group)]
    earlier = (*plan.attributes, *(plan.columns if question.words.has("ALSO", "ADD") else ()))
    attributes = [
        field
        for field in (*earlier, *groups)
        if not (field.grain or field in named or schema.is_key(field) or field == subject_field(question))
        and any(schema.joins.reaches(entity, field.table) for entity in entities)
    ]
    return tuple(group for group in groups if group not in attributes), tuple(dict.fromkeys(attributes))


def total(measure: Measure, question: Question, text: str) -> Measure:
    """A bare column is summed, unless that would be nonsense, as for a price."""
    if measure.function != "value":
        return measure
    earlier = [m for m in question.situation.previous.measures if m.field == measure.field and not m.share]
    if earlier and question.step and not question.schema.adds_up(measure):
        return earlier[0]
    if not question.schema.adds_up(measure):
        raise Unclear("which_aggregate", [text])
    return replace(measure, function="sum")


def is_extreme(question: Question) -> bool:
    """"The highest price" is a value; "the product with the highest price" is a ranking."""
    words, previous = question.words, question.previous
    if words.has("WHEN") and words.has("TIME"):
        return True
    if question.subject or not words.has("MOST") or words.has("WHICH", "WHO", "LIMIT", "QUANTITY", "COMMON"):
        return False
    stated = words.values("MEASURE")
    if not stated:
        has_extreme = any(m.function in ("min", "max") for m in previous.measures)
        return words.has("TIME") and words.has("WHEN", "COLUMN") or has_extreme and not previous.limit
    return all(measure.function == "value" for measure in stated) and not (question.fragment and previous.limit)


def _without_counted_subject(question: Question) -> Question:
    """In 异常周期有多少 the only noun is what is counted, not what is listed."""
    subject, words = question.subject, question.words
    counts = words.has("HOW_MANY", "COUNT") and not words.has("MEASURE")
    described = subject and subject.follows("HAVE", "DO", "IN", "BE") and subject.start > words.of("HOW_MANY", "COUNT", "STOP")[0].start
    if subject and counts and not subject.follows("ASKED") and (described or not question.each or subject.kind == "TABLE") and (subject.kind == "TABLE" or not subject.plural):
        if not (words.has("COUNT") and words.has(*RANKS)):
            return replace(question, subject=None, nouns=(subject, *question.nouns))
    return question


def _measures(plan: Plan, question: Question) -> tuple[Measure, ...]:
    words = question.words
    function = _loose_function(question)
    stated = [_aggregate(symbol, function, question) for symbol in words.of("MEASURE")]
    if words.has("TIME") and is_extreme(question):
        dates = [field for field in words.values("COLUMN") if question.schema.is_time(field)]
        dates += [m.field for m in plan.measures if question.schema.is_time(m.field)]
        stated = [Measure(function or "max", dates[0] if dates else bucket(None))]
    tallied = any(m.function in ("count", "distinct") or "COUNT(" in m.sql.upper() for m in stated)
    if (words.has("OCCURRENCES", "COUNT") and not tallied) or (words.has("HOW_MANY") and not stated and not words.has("CHANGE")):
        stated.append(_count(plan, question))
    if not stated and function:
        stated = [_reaggregated(plan, function, question)]
    if stated:
        adds = words.has("ALSO", "ADD") or (words.has(*RANKS) and not question.subject and not question.fragment and bool(question.entity))
        return tuple(dict.fromkeys((*(plan.measures if adds else ()), *stated)))
    return _implied_measures(plan, question)


def _loose_function(question: Question) -> str | None:
    """An aggregate that stands apart from its column: "on average", "what is the highest?"."""
    words = question.words
    if is_extreme(question):
        return EXTREMES.get(words.value("MOST"))
    if len(words.of("AGGREGATE")) > 1:
        raise misplaced(*words.of("AGGREGATE"))
    totals = words.value("AGGREGATE") == "sum" and words.has("SHARE", *COUNTS)
    return None if totals else words.value("AGGREGATE")


def _aggregate(symbol: Symbol, function: str | None, question: Question) -> Measure:
    measure = symbol.value
    if function and measure.function == "value":
        return replace(measure, function=function)
    is_ratio = measure.function == "rule" and not question.schema.adds_up(measure)
    if function not in (None, "sum") and not (function == "avg" and (is_ratio or measure.function == "avg")):
        return _for_each_group(measure, function, question)
    sums = question.words.has("TOGETHER") and measure.function == "value"
    return replace(measure, function="sum") if sums else total(measure, question, symbol.text)


def _for_each_group(measure: Measure, function: str | None, question: Question) -> Measure:
    """An average of totals needs to know what they are totals of."""
    groups = [group for group in question.words.values("GROUP")] or question.previous.groups
    if function != "avg" or len(groups) != 1 or not question.schema.adds_up(measure):
        raise misplaced(*question.words.of("AGGREGATE", "MOST"))
    if question.words.has("GROUP") and not (question.situation.language.head_last or question.edits):
        raise misplaced(*question.words.of("AGGREGATE"))
    return replace(measure, per=question.schema.identity(groups[0]))


def _reaggregated(plan: Plan, function: str, question: Question) -> Measure:
    amounts = [Measure("value", field) for field in plan.columns if question.schema.is_amount(field)]
    earlier = list(plan.measures) or amounts
    if len({(measure.field, measure.rule) for measure in earlier}) != 1:
        raise Unclear("no_measure")
    measure, groups = earlier[0], question.words.values("GROUP")
    if function == "sum" and (measure.function != "value" and question.schema.adds_up(measure)):
        return measure
    over_rows = not groups or groups == [question.schema.key(measure.field.table)]
    if measure.field.column and measure.function != "distinct" and over_rows:
        if groups or measure.function != "sum" or question.words.has("INSTEAD") or not plan.groups:
            return replace(measure, function=function)
    return _for_each_group(measure, function, question)


def _count(plan: Plan, question: Question) -> Measure:
    words, schema, entity = question.words, question.schema, question.entity
    subject = subject_field(question)
    if words.has("OCCURRENCES") or (words.has("COUNT") and subject):
        return _rows(plan, question)
    asked_at = words.of(*COUNTS)[0].start
    nouns = [n for n in question.nouns if n.kind != "UNIT" and (n.start < asked_at or not n.follows("HAVE", "DO", "IN", "BE"))]
    if nouns:
        before = [noun for noun in nouns if noun.start < asked_at]
        return count_of(max(before, key=lambda noun: noun.start) if before else nouns[0])
    counts = [m for m in plan.measures if not m.share and schema.adds_up(m)]
    if words.of(*COUNTS)[0].follows("DO") and not counts:
        raise Unclear("no_measure")
    if entity and entity.field and entity.plural and not words.of(*COUNTS)[0].follows("DO") and not (words.has("EACH") and not words.has("GROUP")):
        return _count_of(entity.field, question)
    if counts and (words.has("FILTER", "WINDOW", "EACH", "GROUP", "TOGETHER") or not plan.groups or entity):
        return counts[0]
    if plan.columns and not words.has("EACH"):
        shown = set(plan.columns) - {schema.key(plan.table), *schema.names(plan.table)}
        if len(shown) == 1 and schema.is_text(shown.pop()) and not words.has("FILTER", "TEST", "WINDOW", "GROUP"):
            raise Unclear("no_measure")  # The rows, or the different values?
        return count_rows(plan.table)
    if len(plan.groups) == 1 and not words.has("EACH"):
        return _count_of(plan.groups[0], question)
    return _rows(plan, question)


def _count_of(field: Field, question: Question) -> Measure:
    return count_rows(field.table) if question.schema.is_key(field) else Measure("distinct", field)


def _rows(plan: Plan, question: Question) -> Measure:
    """The number of the most detailed rows that the question touches."""
    words, subject = question.words, subject_field(question)
    fields = [*words.values("TABLE", "COLUMN", "GROUP"), *(found.field for found in plan.row_filters)]
    fields += [m.field for m in words.values("MEASURE") or plan.measures]
    tables = [field.table for field in fields if field.table] or list(plan.tables)
    schema = question.schema
    root = schema.joins.root(tables or (schema.tables if len(schema.tables) == 1 else ()))
    if any(field == schema.key(root) for field in (subject, *words.values("GROUP")) if field):
        children = {link.table for link in schema.joins.children.get(root, ())}
        if len(children) != 1:
            raise Unclear("no_measure")
        return count_rows(children.pop())
    return count_rows(root)


def _implied_measures(plan: Plan, question: Question) -> tuple[Measure, ...]:
    words, entity, subject = question.words, question.entity, subject_field(question)
    if words.has("COMMON") or (words.has("QUANTITY") and any(symbol.follows("OCCURS") for symbol in words)):
        return (_rows(plan, question),)
    if words.has("QUANTITY") and not plan.measures and words.of("MOST")[0].follows("DO") and not question.nouns:
        raise Unclear("no_measure")
    if plan.columns and plan.limit == 1 and plan.order and plan.order.measure and question.edits:
        return (replace(plan.order.measure, function="max" if plan.order.descending else "min"),)
    if any(test.unit == "times" and not test.measure for test in words.values("TEST")) and not (plan.measures and question.edits):
        return (_rows(plan, question),)
    tested = any(test.measure for test in words.values("TEST"))
    lists = (subject or words.has("WHICH")) and not (question.selects or words.has("INSTEAD", "SHARE", "SPREAD"))
    if not lists and not words.has("RUN") and not (tested and subject) and not (words.has("TIME") and not plan.groups):
        counted = [noun for noun in question.nouns if noun.kind == "TABLE"]
        if plan.measures and not (counted and not question.edits):
            return plan.measures
        if words.has("QUANTITY", "GROUP", "SPREAD", "TREND", "COMPARE", "SHARE", "CHANGE") and not tested:
            if len(plan.groups) == 1 and words.has("GROUP", "SHARE") and question.edits and not plan.selects:
                return (_count_of(plan.groups[0], question),)
            return (_rows(plan, question),)
    spreads = entity and entity.field and entity.plural and subject and not words.has("EACH")
    if spreads and entity and entity.field and not question.selects and subject != entity.field:
        return (_count_of(entity.field, question),)
    return ()


def _with_mentions(plan: Plan, question: Question) -> Plan:
    """A table that is only mentioned, as in "students who have pets", must have a matching row."""
    schema = question.schema
    about = [field.table for field in (*plan.columns, *plan.groups, *(m.field for m in plan.measures)) if field.table]
    mentioned = [noun.value.table for noun in (question.subject, *question.nouns) if noun and noun.kind == "TABLE"]
    beyond = [name for name in mentioned if not any(schema.joins.reaches(table, name) for table in about)]
    return replace(plan, filters=tuple(dict.fromkeys((*plan.filters, *(Present(Field(name, "")) for name in beyond)))))
