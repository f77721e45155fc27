"""What every reading must meet, and the signs on which one is offered but not answered."""

from itertools import pairwise
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.draft import Draft
from analytics.planners.builtin.following import is_whole
from analytics.planners.builtin.fragments import (
    WORDS,
    Beside,
    Count,
    Filter,
    Noun,
    Some,
    Things,
    Unfit,
    Word,
    holds,
    is_article,
)
from knowledge.language.tokens import is_han
from knowledge.language.word_files import keys_of

# Fragments that some step must take. Any other kind is a cue, which steps only consult.
CONTENT = {
    "SHARE",
    "RUNNING",
    "MOVING",
    "CHANGED",
    "AGAINST",
    "FROM_TO",
    "TREND",
    "AVERAGED",
    "NUMBER",
    "AMOUNT",
    "THAN_NORM",
    "ENDS",
    "BOTH",
    "GOING_BY",
    "IN_UNIT",
}
_LISTING = ("WHICH", "WHO", "LIST", "WHAT", "WHEN", "WHERE", "DETAILS", "THEIR", "ITS")


def check(draft: Draft) -> None:
    """Raises `Unfit` for a plan that breaks an invariant."""
    if left := [each for each in draft.left if each.kind in CONTENT]:
        raise Unfit("misplaced", next((word.text for word in left[0].walk() if isinstance(word, Word)), ""))
    _check_it_asks_something(draft)
    check_every_term_is_used(draft)
    _check_it_can_be_met(draft)
    for sign in _DOUBTFUL:
        if sign(draft):
            draft.doubt("sign" + sign.__name__)


def _check_it_asks_something(draft: Draft) -> None:
    plan = draft.plan
    said = [each for each in draft.cover if not draft.is_link(each)]
    only_points = all(each.kind == "THINGS" and each.value.pointer and not each.value.rank for each in said)
    only_points &= "NAMES" not in draft.hints
    if not (plan.by or plan.show) or (only_points and not draft.uses("SHOW", "WHAT", "AND", "REST")):
        raise Unfit("no_subject")
    if draft.says("COUNT", "HOW_MANY", "HOW_MUCH") and not plan.show:
        raise draft.misplaced("COUNT", "HOW_MANY", "HOW_MUCH")
    if draft.base and plan == draft.base.plan and not is_whole(draft) and not draft.says("AGAIN", "SHARE", "CHANGED"):
        raise Unfit("no_change")
    # Each of these would give the same figure in every row, or only repeat the question.
    counted = [each.things.noun for each in draft.measures if isinstance(each, Count)]
    if any(noun and set(noun.keys) <= set(plan.by) for noun in counted):
        raise Unfit("no_measure")
    if plan.limit and plan.by and set(plan.limit.within) >= set(plan.by):
        raise Unfit("no_subject")


def _check_it_can_be_met(draft: Draft) -> None:
    where = draft.plan.where
    if any(_contradict(test, other) for at, test in enumerate(where) for other in where[:at]):
        raise Unfit("contradiction")


def check_every_term_is_used(draft: Draft) -> None:
    """Each word of the source owns a node of the plan, unless it named something to remove or to point at."""
    schema = draft.schema
    nodes = [node for part in (draft.plan, *draft.spent) for node in a.walk(part)]
    nodes += [key for node in nodes if isinstance(node, Count) and node.things.noun for key in node.things.noun.keys]
    leaves = (node for node in nodes if isinstance(node, a.Column | a.Metric | a.Meets | a.Sql))
    columns = {column for node in leaves for column in schema.columns_in(node)}
    columns |= {schema.canonical(column) for column in columns}
    values = {(node.of, value) for node in nodes if isinstance(node, a.Among) for value in node.values}
    for word in draft.words:
        if word.kind == "PERIOD":
            is_used = any(isinstance(node, a.During) for node in nodes)
        elif word.kind in ("VALUE", "WEAK_VALUE"):
            is_used = all((word.value.of, value) in values for value in word.value.values)
        else:
            is_used = word.kind not in ("MEASURE", "COND", "TIME") or schema.columns_in(word.value) <= columns
        if not is_used:
            raise Unfit("misplaced", word.text)


def _contradict(test: Filter, other: Filter) -> bool:
    if isinstance(test, a.Among) and isinstance(other, a.Among):
        return test.of == other.of and set(test.values).isdisjoint(other.values)
    if isinstance(test, a.Compare) and isinstance(other, a.Compare) and test.left == other.left:
        low, high = sorted((test, other), key=lambda each: each.operator[0] == "<")
        bounds: list[Any] = [getattr(each.right, "value", None) for each in (low, high)]
        is_range = (low.operator[0], high.operator[0]) == (">", "<") and all(
            isinstance(each, int | float) for each in bounds
        )
        return is_range and bounds[0] > bounds[1]
    return test == a.Not(other) or other == a.Not(test)


# Signs of a misreading.


def _gives_up_a_figure_for_a_list(draft: Draft) -> bool:
    focus = None if draft.says("NEW_TOPIC") else draft.scene.focus
    return bool(focus and focus.plan.show and not draft.plan.show and not draft.uses(*_LISTING))


def _counts_where_an_amount_was_asked(draft: Draft) -> bool:
    """ "How much", "total" and "paid" say more than that there are rows."""
    said = {(word.kind, word.value) for word in draft.words if word.kind in ("DO", "FUNCTION")}
    is_total = ("FUNCTION", "sum") in said and not draft.uses("HOW_MANY", "COUNT", "OFTEN", "MEASURE")
    is_either = any(each.kind == "HOW_MANY" and is_han(getattr(each, "text", "")[:1]) for each in draft.cover)
    is_total |= is_either and draft.says("TOGETHER") and not draft.uses("CLASSIFIER", "OFTEN", "MEASURE")
    wants_an_amount = ("DO", "money") in said or (
        (is_total or draft.says("HOW_MUCH")) and not draft.says("CHANGED", "SHARE")
    )
    return wants_an_amount and all(map(draft.schema.is_tally, draft.measures))


def _leaves_a_cue_idle(draft: Draft) -> bool:
    request, plan = draft.request, draft.plan
    asks_which = draft.says("WHICH") and not (request.asked or request.rank or plan.having)
    splits = draft.says("SPLIT", "EACH") and not plan.by and len(plan.show) < 2
    return asks_which or splits or (draft.says("TIMES", "FROM", "TO") and not draft.uses("PERIOD", "VALUE", "COND"))


def _may_ask_for_all_at_once(draft: Draft) -> bool:
    """ "Who stayed in every month", "who bought all five types"."""
    request = draft.request
    has_groups = any("kept" not in each.marks for each in request.groups) or any(
        each.count for each in request.mentioned
    )
    return bool(request.asked and has_groups and not (draft.plan.show or request.rank))


def _lists_what_was_given(draft: Draft) -> bool:
    given = [test.of for test in draft.plan.where if isinstance(test, a.Among) and len(test.values) == 1]
    rows = any(noun.is_row for noun in draft.nouns)
    return not draft.plan.show and not rows and all(set(noun.columns) & set(given) for noun in draft.nouns)


def _names_things_that_play_no_part(draft: Draft) -> bool:
    schema, plan = draft.schema, draft.plan

    def plays_a_part(noun: Noun) -> bool:
        parts = (*plan.where, *plan.by, *plan.show)
        return schema.is_event(noun) or any(
            schema.determines(noun, part) for part in parts if not isinstance(part, a.During)
        )

    named = [each for each in draft.request.mentioned if each.noun and not each.pointer and "all" not in each.marks]
    return not all(plays_a_part(each.noun) for each in named if each.noun and each.noun.is_thing)


def _changes_everything(draft: Draft) -> bool:
    """A few words that could not stand alone seldom replace both what is measured and how it is divided."""
    before = draft.base.plan if draft.base and not is_whole(draft) else None
    if not (before and before.show and draft.plan.show):
        return False
    return set(before.show).isdisjoint(draft.plan.show) and set(before.by) != set(draft.plan.by)


def _swaps_the_measure_on_a_loose_match(draft: Draft) -> bool:
    is_loose = any(word.kind == "MEASURE" and word.cost >= costs.WORD_LEFT_OUT for word in draft.words)
    return is_loose and bool(draft.base and draft.base.plan.show and draft.request.conditions)


def _only_requires_rows(draft: Draft) -> bool:
    inherited = draft.base.plan.where if draft.base else ()
    return any(
        isinstance(test, a.Exists) and not test.where and test not in inherited for test in draft.plan.where
    ) and not draft.says("ACT", "HAVE")


def _splits_an_unknown_word(draft: Draft) -> bool:
    """发票 is not 发 and 票."""
    verbs = {word.end for word in draft.words if word.kind == "DO" and len(word.text) == 1}
    return any(word.kind == "CLASSIFIER" and word.start in verbs for word in draft.words)


def _lists_where_a_figure_was_asked(draft: Draft) -> bool:
    """ "What do they add up to", "what did each of them use"."""
    rows = any(noun.is_row and draft.schema.is_event(noun) for noun in draft.nouns)
    return rows and not draft.plan.show and draft.uses("TOGETHER", "EACH")


def _narrows_nothing(draft: Draft) -> bool:
    before, plan = draft.base.plan if draft.base else None, draft.plan
    is_as_wide = before and (plan.where, plan.having, plan.limit) == (before.where, before.having, before.limit)
    return bool(is_as_wide and draft.says("ONLY") and not set(plan.columns) <= set(before.columns))


def _passes_over_what_to_go_by(draft: Draft) -> bool:
    """ "By how they booked"."""
    return any(by.kind == "BY" and word.kind == "FILLER" and not is_article(word) for by, word in pairwise(draft.words))


def _dates_by_another_time(draft: Draft) -> bool:
    """Of those who opted out, "in 2026" may be when they did."""
    where = draft.plan.where
    given = {each.of for test in where if isinstance(test, a.Not) for each in a.find(test, a.Blank)}
    times = {each for each in given if isinstance(each, a.Column) and draft.schema.card(each).is_moment}
    dated = {test.of for test in where if isinstance(test, a.During)}
    return bool(times and dated and draft.uses("PERIOD") and times.isdisjoint(dated))


def _counts_a_loose_match(draft: Draft) -> bool:
    is_loose = any(word.kind == "MEASURE" and not word.is_exact for word in draft.words)
    return is_loose and any(getattr(each, "function", "") == "count" for each in draft.measures)


def _may_lift_a_bound(draft: Draft) -> bool:
    """ "Any amount", after "amounts over 100"."""
    if not draft.base or draft.plan.show == draft.base.plan.show or draft.uses("FUNCTION", "HOW_MUCH", "WHAT"):
        return False
    bounded = [test for test in draft.base.plan.where if isinstance(test, a.Compare | a.Between)]
    named = [word.value for word in draft.words if word.kind == "MEASURE"]
    columns_in = draft.schema.columns_in
    return not draft.request.conditions and any(
        columns_in(one) == columns_in(each) for one in bounded for each in named
    )


def _leaves_its_noun_unsaid(draft: Draft) -> bool:
    """每一家 and 哪家 do not say which kind of thing."""
    ends = {word.end for word in draft.words if word.kind in ("PER", "WHICH")}
    is_bare = any(word.kind == "CLASSIFIER" and word.start in ends for word in draft.words)
    return is_bare and bool(draft.base) and not draft.uses("NOUN", "GRAIN", "MOST", "MEASURE")


def _everyday_senses(word: Word) -> set[str]:
    return {kind for kind, _value in WORDS.meanings(keys_of(word.text))}


def _supplies_one_amount_of_several(draft: Draft) -> bool:
    """ "What did we spend" does not say which of a table's sums of money is meant."""
    schema, inherited = draft.schema, draft.base.plan.show if draft.base else ()
    supplied = [each for each in draft.measures if each not in inherited and schema.is_money(each)]
    supplied = [each for each in supplied if not schema.card(each.of).direction]
    sums = [a.Aggregate("sum", column) for table in schema.tables_in(*supplied) for column in schema.columns(table)]
    main = [each for each in sums if schema.has_trait(each, "outlay") or not schema.has_trait(each, "aside")]
    rivals = filter(schema.is_money, main)
    return not draft.uses("MEASURE") and len({*rivals, *supplied}) > 1


def _takes_an_everyday_word_for_a_measure(draft: Draft) -> bool:
    """ "Lines" need not mean Line Total, nor "take" takings."""
    inexact = [word for word in draft.words if word.kind == "MEASURE" and word.cost > 0]
    return any(_everyday_senses(word) & {"ROWS", "DO"} for word in inexact)


def _takes_a_measure_for_a_verb(draft: Draft) -> bool:
    """ "Spend by campaign"."""
    schema = draft.schema
    has_money = any(schema.is_money(each) or schema.is_on_scale(each, "money") for each in draft.measures)
    verbs = [word for word in draft.words if word.kind == "DO"]
    return not has_money and any(("SOME", "money") in WORDS.meanings(keys_of(word.text)) for word in verbs)


def _loses_its_rhythm(draft: Draft) -> bool:
    """ "Daily" can be part of a table's name, and still ask for days."""
    return any("REGULARLY" in _everyday_senses(word) for word in draft.words if word.kind == "NOUN")


def _bounds_a_column_of_text(draft: Draft) -> bool:
    """ "Amount over 15" tests no count, even where the amounts are kept as text."""
    said = [each for each in draft.cover if each.kind != "BE"]
    return any(
        draft.schema.card(column.value.noun.keys[0]).is_text and holds(bound.value, Some)
        for column, bound in pairwise(said)
        if (column.kind, bound.kind) == ("THINGS", "COND") and _is_one_column(column.value)
    )


def _is_one_column(things: Things) -> bool:
    return bool(things.noun and not things.noun.is_thing and "plural" not in things.marks)


def _shows_measures_that_are_not_listed(draft: Draft) -> bool:
    """What follows a measure directly, or after "on" or "in", describes it and is seldom a second one."""
    kinds = [each.kind for each in draft.cover]
    is_inside = any(kinds[at : at + 3] == ["MEASURE", "IN", "MEASURE"] for at in range(len(kinds)))
    return (is_inside or ("MEASURE", "MEASURE") in pairwise(kinds)) and len(draft.measures) > 1


def _moves_to_its_baseline(draft: Draft) -> bool:
    """ "The change on the month before" is not asked of that month."""
    return draft.says("CHANGED") and any(
        isinstance(period, Beside)
        for said in draft.request.conditions
        for test in a.find(said.test, a.During)
        for period in test.periods
    )


def _ranks_within_one_value(draft: Draft) -> bool:
    plan, identity = draft.plan, draft.schema.identity
    given = {identity(test.of) for test in plan.where if isinstance(test, a.Among) and len(test.values) == 1}
    return bool(plan.limit and given & set(map(identity, plan.limit.within)))


def _takes_a_doer_for_a_group(draft: Draft) -> bool:
    """ "Seen by the senior staff" may only narrow the rows."""
    return [each.kind for each in draft.cover[:2]] == ["DO", "GROUP"] and not draft.uses("MEASURE")


def _adds_a_count_to_an_amount(draft: Draft) -> bool:
    sums = (each for item in draft.plan.show for each in a.find(item, a.Arithmetic) if each.operator == "+")
    return any(holds(each, Count) and holds(each, a.Aggregate) for each in sums)


_DOUBTFUL = (
    _adds_a_count_to_an_amount,
    _ranks_within_one_value,
    _takes_a_doer_for_a_group,
    _bounds_a_column_of_text,
    _shows_measures_that_are_not_listed,
    _moves_to_its_baseline,
    _supplies_one_amount_of_several,
    _takes_an_everyday_word_for_a_measure,
    _takes_a_measure_for_a_verb,
    _loses_its_rhythm,
    _lists_where_a_figure_was_asked,
    _narrows_nothing,
    _passes_over_what_to_go_by,
    _dates_by_another_time,
    _counts_a_loose_match,
    _may_lift_a_bound,
    _leaves_its_noun_unsaid,
    _splits_an_unknown_word,
    _gives_up_a_figure_for_a_list,
    _counts_where_an_amount_was_asked,
    _leaves_a_cue_idle,
    _may_ask_for_all_at_once,
    _lists_what_was_given,
    _names_things_that_play_no_part,
    _changes_everything,
    _swaps_the_measure_on_a_loose_match,
    _only_requires_rows,
)
