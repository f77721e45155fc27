"""The measures of a summary: those that it names, keeps from before, or implies."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import COUNTS, RANKS, Question
from analytics.planners.builtin.grammar.scales import EXTREMES
from analytics.planners.builtin.lexing.vocabulary import mentions
from analytics.planners.builtin.plans import Field, Measure, Plan, bucket, count_rows
from analytics.planners.builtin.symbols import Symbol, Symbols, Unclear, misplaced
from knowledge.language.tokens import name_words


def measures_of(plan: Plan, question: Question) -> tuple[Measure, ...]:
    words = question.words
    function = _loose_function(question)
    stated = [_aggregated(symbol, function, question) for symbol in words.of("MEASURE")]
    if words.has("TIME") and is_extreme(question):
        stated = [Measure(function or "max", _date_asked(plan, question))]
    tallied = any(measure.function in ("count", "distinct") or "COUNT(" in measure.sql.upper() for measure in stated)
    if (words.has("OCCURRENCES", "COUNT") and not tallied) or (
        words.has("HOW_MANY") and not (stated or words.has("CHANGE") or (function and plan.measures))
    ):
        stated.append(_count(plan, question))
    if words.has("AGGREGATE") and words.has(*COUNTS) and words.has("AND") and not words.has("MEASURE") and stated:
        stated.append(_reaggregated(plan, words.value("AGGREGATE"), question))  # "How many, and their total?"
    if not stated and not function:
        return _implied(plan, question)
    stated = stated or [_reaggregated(plan, function, question)]
    resorts = words.has(*RANKS) and not question.subject and set(stated) <= set(plan.measures)
    return tuple(dict.fromkeys((*(plan.measures if question.adds or resorts else ()), *stated)))


def total(measure: Measure, question: Question, text: str) -> Measure:
    """A bare column is summed, unless that would be nonsense, as for a price."""
    if measure.function != "value":
        return measure
    if question.schema.adds_up(measure):
        return replace(measure, function="sum")
    steps = question.situation.thread() if question.step else ()
    earlier = (m for step in steps for m in step.plan.measures if m.field == measure.field and not m.share)
    if found := next(earlier, None):
        return found
    raise Unclear("which_aggregate", [text])


def is_extreme(question: Question) -> bool:
    """“The highest price” is a value; “the product with the highest price” is a ranking."""
    words, previous = question.words, question.previous
    if words.has("WHEN") and words.has("TIME"):
        return True
    if question.subject or question.asks_which or not words.has("MOST") or words.has("LIMIT", "QUANTITY", "COMMON"):
        return False
    if stated := words.values("MEASURE"):
        return all(measure.function == "value" for measure in stated) and not (question.fragment and previous.limit)
    if words.has("TIME") and words.has("COLUMN"):
        return True
    functions = {measure.function for measure in previous.measures if measure.field.column}
    is_function = functions and words.has("INSTEAD") and mentions(name_words(words.of("MOST")[0].text), "extreme")
    return not previous.limit and bool(is_function or functions & {"min", "max"} or (functions and not previous.groups))


def _date_asked(plan: Plan, question: Question) -> Field:
    fields = [*question.words.values("CLOCK", "COLUMN"), *(measure.field for measure in plan.measures)]
    return next(filter(question.schema.is_time, fields), bucket(None))


def _loose_function(question: Question) -> str | None:
    """An aggregate that stands apart from its column: "on average", "what is the highest?"."""
    words = question.words
    if is_extreme(question):
        return EXTREMES.get(words.value("MOST"))
    if len(words.of("AGGREGATE")) > 1:
        raise misplaced(*words.of("AGGREGATE"))
    names_the_whole = words.value("AGGREGATE") == "sum" and words.has("SHARE", *COUNTS)
    return None if names_the_whole else words.value("AGGREGATE")


def _aggregated(symbol: Symbol, function: str | None, question: Question) -> Measure:
    measure = symbol.value
    if measure.function == "value":
        function = function or ("sum" if question.pools else None)
        extremes = [m for m in question.previous.measures if m.same_as(measure) and m.function in ("min", "max")]
        if extremes and not function and question.words.has("MOST") and question.schema.adds_up(measure):
            raise Unclear("which_aggregate", [symbol.text])  # The highest one just shown, or the highest total?
        return replace(measure, function=function) if function else total(measure, question, symbol.text)
    is_average = measure.function == "avg" or (measure.function == "rule" and not question.schema.adds_up(measure))
    if function in (None, "sum") or (function == "avg" and is_average):
        return measure
    return _average_of_totals(measure, function, question)


def _average_of_totals(measure: Measure, function: str | None, question: Question) -> Measure:
    """It needs to know what they are totals of: the groups just named, or those of the last answer."""
    groups = question.groups or question.previous.groups
    by_group = question.groups and not (
        question.words.marked("PER") or question.situation.language.head_last or question.edits
    )
    if function != "avg" or len(groups) != 1 or by_group or not question.schema.adds_up(measure):
        raise misplaced(*question.words.of("AGGREGATE", "MOST"))
    return replace(measure, per=groups[0])


def _reaggregated(plan: Plan, function: str | None, question: Question) -> Measure:
    """“Median instead”, “average per order?”, “and the total?”."""
    schema = question.schema
    earlier = list(plan.measures) or [Measure("value", field) for field in plan.columns if schema.is_amount(field)]
    if not earlier or not all(earlier[0].same_as(measure) for measure in earlier):
        raise Unclear("no_measure")
    measure = earlier[0]
    if function == "sum" and measure.function != "value" and schema.adds_up(measure):
        return measure
    per_row = question.groups == [schema.key(measure.field.table)]
    of_totals = measure.function == "sum" and plan.groups and not question.words.has("INSTEAD")
    if (
        function
        and measure.field.column
        and measure.function != "distinct"
        and (per_row or not (question.groups or of_totals))
    ):
        return replace(measure, function=function)
    return _average_of_totals(measure, function, question)


def _count(plan: Plan, question: Question) -> Measure:
    """What a "how many" with no noun of its own counts."""
    words, schema = question.words, question.schema
    if words.has("OCCURRENCES") or (question.subject and (words.has("COUNT") or not question.entities)):
        return _rows(plan, question)
    totals = [measure for measure in plan.measures if schema.adds_up(measure)]
    if words.value("HOW_MANY"):  # How much.
        return _only([measure for measure in totals if not schema.is_tally(measure)])
    if words.of(*COUNTS)[0].follows("DO"):
        return _only(totals)
    entities = question.entities
    of_their_rows = (
        entities
        and schema.is_key(entities)
        and any(group.table and not schema.joins.reaches(entities.table, group.table) for group in question.groups)
    )
    is_code = entities and not schema.is_key(entities) and schema.card(entities).null_share
    if entities and is_code and words.has("COUNT") and words.has("GROUP"):
        raise Unclear("no_measure")  # "Count those fault codes by shift": the codes, or their occurrences?
    if question.entities and not (question.each or (of_their_rows and totals)):
        return _count_of(question.entities, question)
    if words.has("COUNT") and not all(map(schema.is_tally, totals)) and not question.situation.language.head_last:
        if plan.selects:
            raise Unclear("no_measure")
        return _rows(plan, question)
    if totals and (question.narrows or words.has("EACH", "GROUP", "TOGETHER") or question.entity or not plan.groups):
        return totals[0]
    if question.each:
        return _rows(plan, question)
    if plan.columns:
        shown = set(plan.columns) - {schema.key(plan.table), *schema.names(plan.table)}
        if len(shown) == 1 and schema.is_text(shown.pop()) and not (question.narrows or question.groups):
            raise Unclear("no_measure")  # The rows, or the different values?
        asked = set(plan.columns) - {found.field for found in plan.filters}
        if question.pools and len(plan.columns) <= 3 and any(map(schema.is_amount, asked)):
            raise Unclear("no_measure")  # The rows, or the total of what they show?
        return count_rows(plan.table)
    return _count_of(plan.groups[0], question) if len(plan.groups) == 1 else _rows(plan, question)


def _tells_of_events(words: Symbols) -> bool:
    """Who "handled the most" has the most rows; who "sold the most" may not."""
    return words.marked("SERVES", "ACTS") and not words.marked("TRADES", "EARNS")


def _only(measures: list[Measure]) -> Measure:
    if len(measures) != 1:
        raise Unclear("no_measure")
    return measures[0]


def _count_of(field: Field, question: Question) -> Measure:
    return count_rows(field.table) if question.schema.is_key(field) else Measure("distinct", field)


def _rows(plan: Plan, question: Question) -> Measure:
    """The number of the most detailed rows that the question touches."""
    words, schema = question.words, question.schema
    parts = [*plan.row_filters, *question.tested, *(words.values("MEASURE") or plan.measures)]
    fields = [*words.values("TABLE", "COLUMN", "GROUP", "CLOCK"), *(part.field for part in parts)]
    locked = [field.table for field in question.situation.locked if schema.holds_events(field.table)]
    root = schema.joins.root(
        [field.table for field in fields if field.table] or plan.tables or locked or schema.only_table
    )
    if schema.key(root) in (
        question.subject_field,
        *question.groups,
        question.entity if question.each and not question.subject else None,
    ):
        return _only([count_rows(name) for name in {link.table for link in schema.joins.children.get(root, ())}])
    return count_rows(root)


def _implied(plan: Plan, question: Question) -> tuple[Measure, ...]:
    words, subject, entities = question.words, question.subject, question.entities
    if words.has("COMMON") or (words.has("QUANTITY") and words.marked("OCCURS")):
        of_before = _tallies(plan, question)
        return of_before if of_before and not words.has("TABLE", "FILTER") else (_rows(plan, question),)
    if words.has("RUN") or (subject and question.tested) or (words.has("TIME") and not plan.groups):
        return ()
    if (subject or question.asks_which) and not (question.selects or words.has("INSTEAD", "SHARE", "SPREAD")):
        spreads_them = entities and subject and not question.each and question.subject_field != entities
        if spreads_them and question.referent and question.referent.step.result.row_count == 1:
            return tuple(measure for measure in plan.measures if question.schema.counted_column(measure))
        return (_count_of(entities, question),) if entities and spreads_them else ()
    shown = [Measure("sum", field) for field in plan.columns if question.schema.is_amount(field)]
    if question.pools and not plan.measures and not words.has("COUNT"):
        return (_only([measure for measure in shown if question.schema.adds_up(replace(measure, function="value"))]),)
    counts_times = any(test.unit == "times" and not test.measure for test in words.values("TEST"))
    if counts_times and not words.has("FILTER", "TABLE") and (counted := _tallies(plan, question)):
        return counted
    if counts_times and plan.groups and not plan.measures:
        return (_rows(plan, question),)
    other_table = any(noun.kind == "TABLE" for noun in question.nouns)
    if plan.measures and (question.edits or not (other_table or counts_times)):
        return plan.measures
    if plan.columns and plan.limit == 1 and plan.order and plan.order.measure and question.edits:
        return (replace(plan.order.measure, function="max" if plan.order.descending else "min"),)
    if words.has("QUANTITY") and words.of("MOST")[0].follows("DO") and not (question.nouns or _tells_of_events(words)):
        raise Unclear("no_measure")
    if len(plan.groups) == 1 and question.edits and words.has("GROUP", "SHARE") and not plan.selects:
        return (_count_of(plan.groups[0], question),)
    tallies = words.has("QUANTITY", "GROUP", "SPREAD", "TREND", "COMPARE", "SHARE", "CHANGE") and not question.tested
    if tallies and words.marked("TRADES", "EARNS", "MAKES") and not words.has("TABLE"):
        raise Unclear("no_measure")  # What was sold is not told by a number of rows.
    return (_rows(plan, question),) if tallies or counts_times else ()


def _tallies(plan: Plan, question: Question) -> tuple[Measure, ...]:
    """The last answer's count of something that happens, such as faults."""
    return tuple(measure for measure in plan.measures if question.schema.counted_column(measure))[:1]


def convert_units(plan: Plan, question: Question) -> Plan:
    unit, schema = question.words.value("IN_UNIT"), question.schema
    for measure in plan.measures if unit else ():
        own_unit = not measure.minus and schema.time_unit(measure.field)
        if own_unit and measure.function in ("sum", "avg", "median", "min", "max"):
            plan = plan.with_measure(measure, replace(measure, unit="" if unit == own_unit else unit))
    converted = {measure.unit or schema.time_unit(measure.field) for measure in plan.measures}
    listed = {schema.time_unit(field) for field in plan.columns}
    if unit and (unit not in converted | listed or any(threshold.measure.unit for threshold in plan.thresholds)):
        raise misplaced(*question.words.of("IN_UNIT"))
    return plan
