"""Other ways to look at a measure: side by side, as a share, as a change, or running."""

from dataclasses import replace
from itertools import islice
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.planners.builtin.conditions import add_conditions, add_threshold, is_threshold, row_condition
from analytics.planners.builtin.costs import CLOSE, LIKELY, UNLIKELY
from analytics.planners.builtin.draft import Draft, Said
from analytics.planners.builtin.forms import is_derived, is_time
from analytics.planners.builtin.fragments import (
    Amount,
    Beside,
    Change,
    Count,
    Expr,
    Filter,
    Narrowed,
    Part,
    Rank,
    Some,
    TheTime,
    Unfit,
    Within,
    holds,
    is_period,
    negated,
)
from analytics.planners.builtin.measures import is_descending, stored, topic
from analytics.planners.builtin.pointers import last_condition
from analytics.planners.builtin.roles import is_whole
from analytics.planners.builtin.timing import FITTING, bucket, clock, current_period, distance, placed
from knowledge.language import periods
from knowledge.language.chart import Phrase
from knowledge.language.periods import Period, Unit

# Side by side.


def set_side_by_side(draft: Draft) -> None:
    """Several values of one column are shown apart when they are compared, and perhaps when they are only listed."""
    schema = draft.schema
    for other in [each.value for each in draft.left if each.kind == "AGAINST" and not is_period(each.value)]:
        draft.left = [each for each in draft.left if each.value is not other]
        _set_against(draft, other)
    inherited = draft.base.plan.where if draft.base else ()
    gone = [test for test in inherited if test not in draft.plan.where and not is_period(test)]
    new = [test for test in draft.plan.where if test not in inherited and not is_period(test)]
    new = [test for test in new if not isinstance(test, a.Among) or holds(test, a.Bucket)]
    if draft.says("COMPARE") and len(gone) == len(new) == 1 and draft.plan.show:  # "Compare that with the rest".
        draft.edit(Remove("where", new[0]))
        _as_columns(draft, [*gone, *new])
    for test in [each for each in draft.plan.where if a.Not(each) in draft.plan.where and each not in inherited]:
        draft.edit(Remove("where", test), Remove("where", a.Not(test)))  # "Members and non-members".
        _as_columns(draft, [test, a.Not(test)])
    for test in draft.plan.where:
        values = [
            word.value
            for word in draft.words
            if word.kind in ("VALUE", "WEAK_VALUE") and word.value.of == getattr(test, "of", None)
        ]
        is_listed = (
            isinstance(test, a.Among) and len(test.values) > 1 and (len(values) > 1 or (values and draft.says("ALSO")))
        )
        is_asked = draft.says("COMPARE", "EACH") and isinstance(test, a.Among) and len(test.values) > 1
        if (
            isinstance(test, a.During)
            and len(test.periods) > 1
            and test not in inherited
            and not draft.says("CHANGED", "COMPARE")
        ):
            _show_periods_apart(draft, test)
        elif (is_listed or (is_asked and (values or not draft.plan.by))) and schema.identity(test.of) not in map(
            schema.identity, draft.plan.groups
        ):
            _show_values_apart(draft, test)


def _is_apart(draft: Draft) -> bool:
    if draft.says("COMPARE", "EACH") or "APART" in draft.hints:
        return True
    if draft.request.asked or not draft.plan.show:
        return False
    is_pooled = draft.says("TOGETHER", "SHARE") or draft.uses("OR") or (draft.plan.by and not draft.says("ALSO"))
    return draft.whether("shown apart", not is_pooled, UNLIKELY if is_pooled else CLOSE)


def _has_all(draft: Draft, test: Any, parts: list[Filter]) -> bool:
    """ "Customers who bought A and B" may want those who bought both."""
    subject = next(
        filter(
            None,
            (
                *(each.noun for each in draft.request.asked),
                *(getattr(getattr(m, "things", None), "noun", None) for m in draft.measures),
            ),
        ),
        None,
    )
    if (
        not subject
        or draft.schema.determines(subject, test)
        or draft.uses("OR")
        or draft.says("COMPARE", "EACH")
        or draft.request.rank
    ):
        draft.take("BOTH")
        return False
    if not (draft.take("BOTH") or draft.whether("must have them all", usually=False)):
        return False
    others = tuple(each for each in draft.plan.where if each != test and is_period(each))
    each_one = (a.In(subject.keys, a.Plan(where=(*others, part), by=subject.keys)) for part in parts)
    draft.edit(Remove("where", test), *(Add("where", each) for each in each_one))
    return True


def _show_values_apart(draft: Draft, test: a.Among) -> None:
    if draft.uses("MORE") and not draft.says("AGAINST") and draft.take("CHANGED"):  # "Does A or B have more?"
        draft.hints = draft.hints | {"APART"}
    if _has_all(draft, test, [replace(test, values=(value,)) for value in test.values]) or not _is_apart(draft):
        return None
    said = [word.value for word in draft.words if word.kind == "DAYS"]
    if len(said) > 1:
        return _as_columns(draft, [replace(test, values=tuple(map(int, each.split()))) for each in said])
    return draft.set(by=(*draft.plan.by, test.of))


def _show_periods_apart(draft: Draft, test: a.During) -> None:
    parts: list[Filter] = [replace(test, periods=(each,)) for each in test.periods]
    if (
        draft.says("FROM_TO")
        or any(map(is_time, draft.plan.groups))
        or _has_all(draft, test, parts)
        or not _is_apart(draft)
    ):
        return
    units = {each.unit for each in test.periods}
    if len(units) == 1 and (unit := units.pop()) and not (draft.plan.by and draft.whether("periods as columns")):
        draft.set(by=(*draft.plan.by, a.Bucket(test.of, unit)))
    else:
        _as_columns(draft, parts)


def _as_columns(draft: Draft, sides: list[Filter]) -> None:
    measures = [item for item in draft.plan.show if isinstance(item, Part)] or draft.measures
    draft.set(show=tuple(Narrowed(measure, (side,)) for measure in measures for side in sides), order=())


def _set_against(draft: Draft, other: Any) -> None:
    schema = draft.schema
    if isinstance(other, Within):
        own = last_condition(draft, other.things.noun)
        draft.spent += other.things.noun.keys if other.things.noun else ()
        other = negated(own)
    else:
        other = row_condition(draft, other)
        own = next((each for each in draft.plan.where if topic(schema, each) == topic(schema, other)), None)
        if own is None:
            own = last_condition(draft)
            draft.doubt("set against something of another kind")
    draft.edit(Remove("where", own))
    if isinstance(own, a.Among) and isinstance(other, a.Among) and own.of == other.of and isinstance(own.of, a.Column):
        draft.edit(Add("where", replace(own, values=(*own.values, *other.values))), Add("by", own.of))
    else:
        draft.edit(
            *(Remove("by", group) for group in draft.plan.groups if schema.identity(group) == topic(schema, own))
        )
        _as_columns(draft, [own, other])


# Shares.


def take_claims(draft: Draft) -> list[Said]:
    """The conditions that a percentage counts, as opposed to those that say what it is a percentage of."""
    request = draft.request
    has_part = any(isinstance(item, Part) for item in draft.plan.show)
    if (
        draft.uses("RELATED", "BY_AFTER")
        and len(request.conditions) == 1
        and all(isinstance(each, Count) for each in draft.measures)
    ):
        draft.left.append(Phrase("SHARE", 0, 0))  # Groups of different sizes are compared by their rates.
        return [request.conditions.pop()]
    if (
        not draft.says("SHARE")
        or draft.says("CHANGED", "AGAINST")
        or any(holds(each, Part) for each in request.measures)
    ):
        return []
    conditions = [said for said in request.conditions if not is_period(said.test)]
    if not conditions and not (draft.plan.by or has_part or draft.plan.where):
        conditions = request.conditions[-1:]
    firmest = [said for said in conditions if said.claim == max(each.claim for each in conditions)]
    is_of_groups = draft.plan.by and not any(map(is_time, draft.plan.groups)) and not has_part
    if not firmest:
        return []
    is_listed = (
        isinstance(firmest[-1].test, a.Among)
        and sum(word.kind == "VALUE" for word in draft.words) >= len(firmest[-1].test.values) > 1
    )
    if (
        is_listed
        and not draft.says("TOGETHER")
        and not draft.uses("OR")
        and (draft.says("EACH") or draft.whether("a share for each value", usually=False))
    ):
        draft.hints = draft.hints | {"APART"}
        return []
    is_that = "IT" in draft.hints and draft.plan.where and not has_part
    is_the_whole = firmest[-1].test in draft.plan.where or is_that or (is_of_groups and firmest[0].claim == 0)
    options = {
        "none": ([], LIKELY if is_the_whole else UNLIKELY),
        "the last": (firmest[-1:], UNLIKELY * bool(is_the_whole)),
    }
    others = {"all": firmest, "the first": firmest[:1], "the other": [s for s in conditions if s not in firmest][-1:]}
    claims = draft.pick("the part", options | {name: (each, UNLIKELY) for name, each in others.items()})
    request.conditions = [said for said in request.conditions if said not in claims]
    return claims


def show_share(draft: Draft, claims: list[Said]) -> None:
    if draft.says("CHANGED") or any(holds(item, a.Shifted) for item in draft.plan.show) or not draft.take("SHARE"):
        return None
    draft.take("TOTAL")
    measures = draft.measures
    if not measures or not all(map(draft.schema.adds_up, measures)):
        if any(draft.schema.percent_scale(each) == 100 for each in measures) and not claims:
            return None
        raise Unfit("which_share")
    earlier = [
        each for each in (draft.base.plan.show if draft.base else ()) if not is_derived(each) and each not in measures
    ]
    if earlier and draft.request.measures and not claims and draft.whether("a share of another measure", usually=False):
        return draft.set(show=(earlier[0], measures[0], a.Percent(earlier[0], measures[0])), order=())  # Of that.
    sides = [item.where for item in draft.plan.show if isinstance(item, Narrowed)]
    if claims:
        part = _as_a_part(draft, claims)
    elif len(sides) > 1:
        part = sides[0]
    elif any(isinstance(item, Part) for item in draft.plan.show):
        return None
    elif draft.plan.by and not _is_of_a_condition(draft):
        within = _share_within(draft)
        listed = [test for test in draft.plan.where if isinstance(test, a.Among) and test.of in draft.plan.groups]
        if any(len(test.values) != draft.schema.card(test.of).distinct_count for test in listed):
            draft.doubt("of these alone, or of all")
        return draft.edit(*(Add("show", a.share(each, within)) for each in measures))
    else:
        part = (last_condition(draft),)
        draft.edit(Remove("where", part[0]))
    draft.set(show=(*measures, *(Part(each, part) for each in measures)))
    return None


def _is_of_a_condition(draft: Draft) -> bool:
    """After "late flights by carrier", a percentage is each carrier's part of those, or of its own flights."""
    states = [test for test in draft.plan.where if not is_period(test)]
    if not states or (is_whole(draft) and not draft.uses("THEIR", "ITS", "EACH") and "IT" not in draft.hints):
        return False
    is_listed = any(topic(draft.schema, states[-1]) == draft.schema.identity(group) for group in draft.plan.groups)
    if is_listed and isinstance(states[-1], a.In) and draft.whether("a list's share of all", not draft.uses("EACH")):
        draft.set(by=(), order=())
        return True
    return not is_listed and draft.whether("a share of its own rows", usually=False)


def _share_within(draft: Draft) -> tuple[Expr, ...]:
    nouns = draft.nouns
    if len(nouns) < 2:
        return ()
    outer = next((noun for noun in nouns if is_time(noun.keys[0])), nouns[0])
    return draft.one_of("a share within", [outer.columns, (), *(noun.columns for noun in nouns)], CLOSE)


def _as_a_part(draft: Draft, claims: list[Said]) -> tuple[Filter, ...]:
    """The claims as conditions of their own, taken out of the plan's."""
    schema, before = draft.schema, draft.plan
    old = next((item.where for item in before.show if isinstance(item, Part)), ())
    draft.set(where=(*before.where, *old))
    start = draft.plan
    for said in claims:
        add_threshold(draft, said) if is_threshold(said.test) else add_conditions(draft, [said])
    part = tuple(test for test in draft.plan.where if test not in start.where or (test in old and len(old) > 1))
    part = part or tuple(test for test in before.where if test in [row_condition(draft, said.test) for said in claims])
    if not part or draft.plan.having != before.having:
        raise Unfit("which_share")
    topics = [topic(schema, test) for test in part]
    draft.plan = replace(before, where=tuple(test for test in before.where if topic(schema, test) not in topics))
    draft.edit(*(Remove("by", group) for group in before.groups if schema.identity(group) in topics))
    return part


# Change.


def show_change(draft: Draft) -> Change | None:
    """Sets each measure against an earlier period. Gives what the sentence says of the change, if anything."""
    changes, against = draft.take("CHANGED"), draft.take("AGAINST")
    compared = next((test for test in draft.plan.where if isinstance(test, a.During) and len(test.periods) == 2), None)
    is_shown = any(holds(item, a.Shifted) for item in draft.plan.show)
    if is_shown and draft.take("SHARE"):
        changes.append(Change(is_percent=True))
    if not (changes or against or draft.says("FROM_TO") or (compared and draft.says("COMPARE"))):
        return None
    if not draft.measures:
        raise Unfit("no_measure")
    merged = {
        name: next((found for each in changes if (found := getattr(each, name)) not in (None, False)), None)
        for name in ("step", "bound")
    }
    is_percent = bool(draft.take("SHARE")) or any(each.is_percent for each in changes)
    change = Change(next((each.direction for each in changes if each.direction), ""), is_percent, **merged)
    sides = _two_sides(draft) if change.step is None and not (against or draft.request.rank) else []
    sides = sides or [item for item in draft.plan.show if isinstance(item, Narrowed)]
    if len(sides) == 2 and all(isinstance(side, Narrowed) and all(map(is_period, side.where)) for side in sides):
        draft.set(show=(sides[0].of,))
    elif len(sides) == 2 and not against:
        draft.edit(Add("show", a.change(*sides)), Add("show", a.percent_change(*sides)))
        return None
    if is_shown and not (against or change.step or compared or draft.says("FROM_TO")):
        return change
    time, step = _baseline(draft, change, against, compared)
    if step is None:
        return None
    plain = [item for item in draft.plan.show if not holds(item, a.Shifted)]
    for measure in [item for item in plain if isinstance(item, Part)] or draft.measures:
        old = a.Shifted(measure, time, step[1], step[0])
        plain += [old, a.change(measure, old), a.percent_change(measure, old)]
    draft.set(show=tuple(plain))
    return change


def _two_sides(draft: Draft) -> list[Expr]:
    """What "by how much?" sets against each other after an answer with two figures."""
    plan, base = draft.plan, draft.base.plan if draft.base else a.Plan()
    if len(draft.measures) == 2 == len(plan.show) and not any(map(is_time, plan.groups)):
        return draft.measures if draft.whether("the difference of two measures") else []
    pairs = [
        test for test in base.where if isinstance(test, a.Among) and len(test.values) == 2 and base.by == (test.of,)
    ]
    if not pairs or not draft.whether("the difference of two groups"):
        return []
    named = [
        value for test in plan.where if isinstance(test, a.Among) and test.of == pairs[0].of for value in test.values
    ]
    draft.set(where=base.where, by=())
    _as_columns(draft, [replace(pairs[0], values=(value,)) for value in dict.fromkeys((*named, *pairs[0].values))][:2])
    return list(draft.plan.show[:2])


def _baseline(draft: Draft, change: Change, against: list[Any], compared: Any) -> tuple[Expr, tuple[int, Unit] | None]:
    held = next((test for test in draft.plan.where if isinstance(test, a.During)), None)
    series = next((group for group in draft.plan.groups if is_time(group)), None)
    time = held.of if held else series.of if series else clock(draft)
    current = current_period(draft)
    if ends := draft.take("FROM_TO"):
        is_a_series = any(is_time(each.noun.keys[0]) for each in draft.request.groups)
        if change.step is not None or is_a_series or not draft.says("CHANGED"):
            raise draft.misplaced("PERIOD")
        last = placed(draft, ends[0][1], time, ends[0][0] if not ends[0][0].yearless else current)
        pair = [placed(draft, ends[0][0], time, last), last]
    elif against and series and _is_a_step(step := against[0].periods[0], series, current):
        return time, (step.count, step.unit or series.grain)
    elif against:
        other = against[0].periods[0]
        if current is None:
            if isinstance(other, Beside) or not other.unit:
                raise Unfit("no_period")
            draft.doubt("the later period is not said")
            current = placed(draft, other, time, None).earlier(-1, other.unit)
        pair = [current, placed(draft, other, time, current)]
    elif compared:
        pair = list(compared.periods)
    elif current and (other := _period_before(draft, current)) and draft.whether("against the last period asked"):
        pair = [current, other]
    else:
        return time, _step(draft, change, series, current)
    start = [each.bounds(draft.scene.now, draft.scene.calendar)[0] or draft.scene.now for each in pair]
    earlier, later = pair if start[0] < start[1] else reversed(pair)
    step = distance(draft, later, earlier)
    draft.edit(*([Remove("where", held)] if held else []))
    if series and later.unit == series.grain:
        draft.set(by=tuple(group for group in draft.plan.by if group != series), order=(), limit=None)
    if step is None:
        _as_columns(draft, [a.During(time, (later,)), a.During(time, (earlier,))])
        draft.edit(Add("show", a.change(*draft.plan.show[:2])), Add("show", a.percent_change(*draft.plan.show[:2])))
        if draft.request.rank or change.direction:
            draft.doubt("the periods differ in length")
        return time, None
    draft.edit(Add("where", a.During(time, (later,))))
    return time, step


def _is_a_step(period: Period | Beside, series: a.Bucket, current: Period | None) -> bool:
    """Whether "the month before" is said of each month in turn."""
    return isinstance(period, Beside) and (not current or period.unit == series.grain != current.unit)


def _period_before(draft: Draft, current: Period) -> Period | None:
    """Of the last answer or, where the sentence names none, of the one before it."""
    recent = (
        [each.plan for each in islice(draft.scene.thread(), 2) if each.plan.by == draft.plan.by] if draft.base else []
    )
    asked = (test.periods[-1] for plan in recent for test in plan.where if is_period(test))
    return next((each for each in asked if each != current), None)


def _step(draft: Draft, change: Change, series: Any, current: Period | None) -> tuple[int, Unit]:
    unit: Any = change.step
    if series:
        return 1, unit or series.grain
    before = periods.preceding(current, draft.scene.now, draft.scene.calendar) if current else None
    is_finer = (
        unit and current and (current.unit is None or periods.UNITS.index(current.unit) > periods.UNITS.index(unit))
    )
    if unit and (current is None or (is_finer and unit != "year")):
        draft.set(by=(*draft.plan.by, a.Bucket(clock(draft), unit)), order=())
        return 1, unit
    step = (1, unit) if unit else distance(draft, current, before) if current and before else None
    if step is None:
        raise Unfit("no_period")
    if change.step is None:
        draft.doubt("the earlier period is not said")
    return step


def judge_change(draft: Draft, change: Change) -> None:
    """ "Grew the most" ranks by the change, and "which fell" keeps those that did."""
    request = draft.request
    changes = [item for item in draft.plan.show if isinstance(item, a.Arithmetic) and isinstance(item.right, a.Shifted)]
    amount = changes[0]
    bound_in_percent = change.bound and any(each.unit == "%" for each in a.find(change.bound, Amount))
    was_percent = draft.base and any(isinstance(sort.by, a.Percent) for sort in draft.base.plan.order)
    percent = a.percent_change(amount.left, amount.right)
    measure: Expr = (
        percent if change.is_percent or bound_in_percent or (was_percent and not draft.uses("CURRENCY")) else amount
    )
    rises = change.direction == ">" if change.direction in ("<", ">") else None
    if change.direction in ("best", "worst"):
        rises = is_descending(draft, Rank(change.direction), amount.left)
    if request.rank:
        most = request.rank.direction != "asc"
        by_size = (
            a.Call("abs", (measure,)) if rises is None and most and draft.whether("a change either way") else measure
        )
        request.rank = replace(
            request.rank, measure=by_size, direction="desc" if most == (rises is not False) else "asc", scale="final"
        )
    is_asked = request.asked or draft.says("WHICH") or (draft.says("ONLY") and not request.measures)
    is_asked = is_asked and draft.plan.by
    if change.bound and draft.says("HOW_MANY", "HOW_MUCH"):
        draft.doubt("a bound on a change that is asked for")
    if change.bound:
        sized = (
            measure
            if rises
            else a.Arithmetic(a.Value(0), "-", measure)
            if rises is False
            else a.Call("abs", (measure,))
        )
        test = a.substitute(change.bound, next(a.find(change.bound, Some)), sized)
        draft.edit(
            Add(
                "having",
                a.rewrite(test, lambda node: stored(draft, node, measure) if isinstance(node, Amount) else node),
            )
        )
    elif is_asked and rises is not None and not request.rank:
        limit = None if draft.base and draft.base.is_single else draft.plan.limit
        draft.set(having=(a.Compare(amount, ">" if rises else "<", a.Value(0)),), limit=limit)


# Running.


def show_running(draft: Draft) -> None:
    running, moving = draft.take("RUNNING"), draft.take("MOVING")
    series = next((group for group in draft.plan.groups if is_time(group)), None)
    if not (running or moving) or (series is None and running == ["or_total"]):
        return
    length = next((each for each in moving if each), None)
    if moving and length is None:
        raise draft.misplaced("MOVING")
    wanted = a.Bucket(series.of if series else TheTime(), length[1] if length else FITTING)
    if series is None or (length and series.grain != length[1]):
        draft.set(by=(*(group for group in draft.plan.by if group != series), series := bucket(draft, wanted)))
    if running and not all(map(draft.schema.adds_up, draft.measures)):
        raise draft.misplaced("RUNNING")
    windows = [
        a.Window("avg" if length else "sum", each, (a.Sort(series),), last=length and length[0])
        for each in draft.measures
    ]
    draft.set(
        show=(*(item for item in draft.plan.show if not isinstance(item, a.Window)), *windows), order=(), limit=None
    )


def keep_views_true(draft: Draft) -> None:
    """A running total follows the groups as they now are, and goes when its time does."""
    plan = draft.plan
    series = next((group for group in plan.groups if is_time(group)), None)
    has_period = any(map(is_period, plan.where))

    def kept(item: Any) -> Any:
        if isinstance(item, a.Window) and item.order:
            return series and replace(
                item, order=(a.Sort(series),), within=tuple(g for g in plan.groups if g != series)
            )
        if holds(item, a.Shifted) and not (series or has_period):
            return None
        shares = list(a.find(item, a.Overall)) if is_derived(item) else []
        return (
            None
            if shares and (not plan.by or any(not set(each.within) < set(plan.groups) for each in shares))
            else item
        )

    draft.set(show=tuple(filter(None, map(kept, plan.show))))
