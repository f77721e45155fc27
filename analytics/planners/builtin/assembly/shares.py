"""Percentages: of the total over all groups, or of the rows that pass a condition."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import Question
from analytics.planners.builtin.plans import Among, Compare, Field, Filter, InPlan, InResult, Plan, Present, count_rows
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced

_VERBS = ("BE", "DO", "HAVE")


def add_share(plan: Plan, question: Question) -> Plan:
    words = question.words
    if words.has("RELATED"):
        return _counts_and_rates(plan, question)
    if words.has("CHANGE") or plan.baseline or any(measure.share for measure in plan.measures):
        return plan
    if not (words.has("SHARE") or _repeats_share(plan, question)):
        return plan
    if len(plan.measures) != 1 or not question.schema.adds_up(plan.measures[0]):
        raise Unclear("which_share")
    [whole] = plan.measures
    if any(group.follows("BUYS", "EARNS") for group in words.of("GROUP")) and not whole.rule and words.marked("TOTAL"):
        raise Unclear("which_share")  # "What share of the amount claimed did we pay" divides two amounts.
    if part := _part(plan, question) if words.has("SHARE") else ():
        others = tuple(group for group in plan.groups if not any(question.schema.is_about(f, group) for f in part))
        plan = plan if others == plan.groups else replace(plan.unselected(), groups=others, attributes=(), order=None)
        return plan.with_measure(whole, replace(whole, share=True, part=part)).without_filters(part)
    if any(test.measure and test.measure.function == "count" for test in words.values("TEST")):
        raise Unclear("which_share")  # The share that "had at least one claim" is not a share of the total.
    if any(symbol.follows("DO") for symbol in words.of("REFERENCE")):
        raise Unclear("which_share")  # What "came from these" is one figure.
    narrowed = [question.schema.identity(found.field) for found in plan.filters if not _leaves_a_whole(found, question)]
    if len(plan.groups) != 1 or plan.groups[0] in narrowed:
        raise Unclear("which_share")
    return replace(plan, measures=(replace(whole, share=True), whole))


def _leaves_a_whole(found: Filter, question: Question) -> bool:
    """Whether a filter on the groups still leaves only one total that they can be shares of."""
    return isinstance(found, Present) or found.negated or question.schema.lists_all(found)


def _repeats_share(plan: Plan, question: Question) -> bool:
    """“The same for defects” after a percentage of the total is again a percentage of the total."""
    previous = question.previous
    was_share = any(measure.share and not measure.part for measure in previous.measures)
    is_new = len(plan.measures) == 1 and plan.measures[0] not in previous.measures
    is_new = is_new and not question.words.marked("SET_ASIDE")
    return was_share and is_new and question.fragment and question.linked and plan.groups == previous.groups


def _is_condition(found: Filter) -> bool:
    return not isinstance(found, Among | InResult | InPlan)


def _part(plan: Plan, question: Question) -> tuple[Filter, ...]:
    """The filters that the percentage counts; none if it is each group's share of the total."""
    words = question.words
    stated = [symbol for symbol in _placed_filters(plan, question) if symbol.value in plan.filters]
    base = [symbol.value for symbol in stated if _describes_base(symbol, question)]
    candidates = [
        symbol for symbol in stated if symbol.value not in base and not question.schema.lists_all(symbol.value)
    ]
    if predicate := _predicate(candidates, question):
        return predicate
    found = [symbol.value for symbol in candidates]
    names_one = len(found) == 1 and len(getattr(found[0], "values", ())) == 1 and question.edits
    if names_one and any(question.schema.is_about(found[0], group) for group in plan.groups):
        return (found[0],)  # One of the groups just shown, as a share of them all.
    within_groups = _of_each_group(question) or all(group.grain for group in plan.groups)
    if not found and (not plan.groups or _of_each_group(question)):
        inherited = [f for f in plan.filters if f not in base and f.field.column]
        of_the_same = [f for f in inherited if f.field.table == plan.measures[0].field.table]
        if (
            len(of_the_same) > 1
            and words.marked("ALL")
            and not question.schema.holds_events(of_the_same[0].field.table)
        ):
            return tuple(inherited)  # Women under 30, as a share of all members.
        if len(inherited) > 1 and any(isinstance(f, InPlan) for f in inherited) and words.marked("TOTAL"):
            raise Unclear("which_share")
        conditions = list(filter(_is_condition, inherited))
        if conditions and words.marked("ALL") and len(of_the_same) > len(conditions):
            raise Unclear("which_share")  # Are the values part of "all", or of what is counted?
        found = conditions or inherited[-1:]
    conditions = list(filter(_is_condition, found))
    totals = [symbol for symbol in words.of("AGGREGATE", "WHOLE") if words.after(symbol).kind != "COMMA"]
    if not within_groups and (not conditions or totals):
        return ()
    if len(set(conditions or found)) > 1:
        raise Unclear("which_share")
    return tuple((conditions or found)[:1])


def _predicate(candidates: list[Symbol], question: Question) -> tuple[Filter, ...]:
    """In "what share of cycles were abnormal", what comes after the verb."""
    share = question.words.of("SHARE")[0]
    marked = [s for s in candidates if s.follows("PART")]
    marked = marked or [s for s in candidates if s.follows(*_VERBS) and s.start > share.start][:1]
    adjoining = [s for s in candidates if marked and s.adjoins and 0 <= s.start - marked[0].end <= 1]
    return tuple(symbol.value for symbol in (*marked, *adjoining))


def _placed_filters(plan: Plan, question: Question) -> list[Symbol]:
    """The question's filters at the place of their words, including those from references and comparisons."""
    referred = [r.symbol.becomes("FILTER", r.filter) for r in question.referents if r.filter]
    compared = [
        symbol.becomes("FILTER", found)
        for symbol in question.words.of("TEST")
        for found in plan.filters
        if isinstance(found, Compare) and symbol.value.measure and found.field == symbol.value.measure.field
    ]
    mentioned = [noun.becomes("FILTER", Present(Field(noun.value.table, ""))) for noun in _having(question)]
    return [*question.words.of("FILTER"), *referred, *compared, *mentioned]


def _having(question: Question) -> list[Symbol]:
    """The claims in "what share of shipments had claims". A period would be theirs alone, and not the whole's."""
    nouns = [noun for noun in question.words.of("TABLE") if noun.follows("HAVE", "DO")]
    counted = [symbol.value.field.table for symbol in question.words.of("MEASURE")]
    if nouns and question.words.has("WINDOW") and not all(map(question.schema.holds_events, counted)):
        raise Unclear("which_share")
    return [] if question.words.has("FILTER") else nouns


def _of_each_group(question: Question) -> bool:
    """“As a percentage of each device's cycles” divides within a group, not by the total."""
    words = question.words
    share = words.of("SHARE")[0]
    after = any(g.follows("EACH") and not g.follows("DO") and g.start > share.start for g in words.of("GROUP"))
    of_its_own = any(s.follows("ENTITY") and s.start > share.start for s in words.of("REFERENCE")) and words.has(
        "GROUP"
    )
    opens = any(g.follows("EACH") and g.start < share.start for g in words.of("GROUP")) and words.has("OUT_OF")
    is_inside = opens and any(s.follows("IN") and s.start < words.of("OUT_OF")[0].start for s in words.of("COMMA"))
    is_inside = is_inside or any(s.start > o.start for s in words.of("EACH") for o in words.of("OUT_OF"))  # 占各自.
    return of_its_own or is_inside or (after and words.has("REFERENCE", "AGAIN"))


def _describes_base(symbol: Symbol, question: Question) -> bool:
    """The base follows 占, or lies between "percentage of" and the verb."""
    words = question.words
    share = words.of("SHARE")[0]
    among = [s.start for s in words if s.follows("IN") and s.start < share.start and s.kind not in ("STOP", "WINDOW")]
    if question.situation.language.head_last and among and symbol.start < max(among) and symbol.kind == "FILTER":
        later = [s for s in words.of("FILTER", "TEST", "GROUP") if s.start >= max(among)]
        if later:
            return True  # What stands before 里 or 中.
    if words.has("OUT_OF"):
        return symbol.start > words.of("OUT_OF")[0].start
    verbs = [s.start for s in words if s.start > share.start and s.follows(*_VERBS) and s.kind != "STOP"]
    if not verbs and symbol.start > share.start and any(s.follows("ASK") for s in words.of("REFERENCE")):
        return not question.situation.language.head_last  # "That as a percentage of rated rentals".
    nouns = [noun.start for noun in words.of("MEASURE", "TABLE") if noun.start > share.start]
    is_the_doer = nouns and nouns[0] < symbol.start and not symbol.lead  # "What share of revenue did tea bring?"
    return bool(verbs) and not is_the_doer and share.start < symbol.start < min(verbs)


def _counts_and_rates(plan: Plan, question: Question) -> Plan:
    """Whether one thing is related to another is shown by its count and its rate in each group."""
    words, schema = question.words, question.schema
    nouns = sorted(words.of("COLUMN", "TABLE"), key=lambda noun: noun.start)
    if not nouns or plan.columns:
        raise misplaced(*words.of("RELATED"))
    plan = replace(plan, groups=(schema.identity(nouns[-1].value),), order=None)
    if measures := [measure for measure in plan.measures if measure.function not in ("count", "distinct")]:
        return replace(plan, measures=(*measures, count_rows(measures[0].field.table)))
    columns = [noun.value for noun in nouns[:-1] if noun.kind == "COLUMN"]
    columns += [measure.field for measure in words.values("MEASURE") if measure.function == "distinct"]
    part = (*map(Present, columns), *filter(_is_condition, words.values("FILTER")))
    if not part or not all(schema.card(column).null_share for column in columns):
        raise misplaced(*words.of("RELATED"))
    rows = count_rows(part[0].field.table)
    counted = (replace(rows, part=part), rows, replace(rows, share=True, part=part))
    return replace(plan.without_filters(part), measures=counted)
