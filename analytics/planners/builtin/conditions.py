"""Puts the sentence's conditions into the plan: on rows or on groups, beside the earlier ones or in their place."""

from dataclasses import replace
from typing import Any

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Remove
from analytics.plan.lifting import lift_fragment
from analytics.planners.builtin.costs import CLOSE, UNLIKELY
from analytics.planners.builtin.draft import Draft, Earlier, Said
from analytics.planners.builtin.forms import is_picking
from analytics.planners.builtin.fragments import (
    Amount,
    Beside,
    Count,
    Expr,
    Filter,
    Happened,
    Lacking,
    Loose,
    Narrowed,
    Norm,
    Noun,
    Part,
    Row,
    Some,
    Streak,
    Summary,
    ThatFigure,
    Things,
    Unfit,
    Within,
    all_of,
    holds,
    is_period,
    negated,
)
from analytics.planners.builtin.measures import named, resolved, stored, topic
from analytics.planners.builtin.nouns import rows_meant
from analytics.planners.builtin.pointers import referent, within
from analytics.planners.builtin.roles import is_continuing, is_whole
from analytics.planners.builtin.terms import flag_test
from analytics.planners.builtin.timing import clock, current_period, placed, timed
from knowledge.language.periods import Period

_MEASURED = (Loose, Some, Count, Summary, a.Metric, Part)


def is_threshold(test: a.Node) -> bool:
    return holds(test, *_MEASURED) and not isinstance(test, Within)


def row_condition(draft: Draft, test: Any) -> Any:
    """A condition on each row, with its holes filled. None if every row passes it."""
    match test:
        case a.During(of, periods):
            time = timed(draft, of)
            return a.During(time, tuple(placed(draft, each, time, _beside(draft, each, periods)) for each in periods))
        case Happened(time):
            is_below = any(time.table in draft.schema.links.below(table) for table in draft.tables()[:1])
            return a.Not(a.Blank(time)) if is_below or draft.schema.card(time).null_share != 0 else None
        case Lacking(inner) | a.Not(inner):
            return _opposite(draft, row_condition(draft, inner) or a.Not(a.Blank(inner.time)))
        case a.And(parts) | a.Or(parts):
            return replace(test, of=tuple(filter(None, (row_condition(draft, each) for each in parts))))
        case Within(things):
            return _belonging(draft, things)
        case a.Compare() | a.Between() if is_threshold(test):
            if isinstance(test, a.Compare) and test.left == Some():
                test = replace(test, left=_like_its_benchmark(draft, test) or test.left)
            return _compared(draft, named(draft, test), of_rows=True)
    return timed(draft, test)


def filled(draft: Draft, measure: Expr) -> Expr:
    """A measure with no hole left, in it or in its own conditions."""

    def conditions(node: Any) -> Any:
        if isinstance(node, Narrowed | Part):
            return replace(
                node,
                of=conditions(node.of),
                where=tuple(filter(None, (row_condition(draft, each) for each in node.where))),
            )
        return a.map_children(node, conditions)

    return timed(draft, resolved(draft, conditions(measure)))


def _opposite(draft: Draft, test: Filter) -> Filter:
    """A condition on a row's children fails when none of them passes, and not as soon as one fails."""
    tables, measured = draft.schema.tables_in(test), draft.schema.tables_in(*draft.plan.show)[:1]
    is_of_children = measured and len(tables) == 1 and tables[0] in draft.schema.links.below(measured[0])
    is_counted = any(noun.table in tables for noun in draft.nouns)
    if not is_of_children or is_counted or holds(test, a.Exists):
        return negated(test)
    others = [*draft.plan.where, *(s.test for s in draft.request.conditions if not isinstance(s.test, Lacking | a.Not))]
    are_tested = not set(draft.schema.tables_in(*others)) <= set(draft.schema.links.above(measured[0]))
    return a.Not(a.Exists(tables[0], (test,))) if draft.whether("none of their rows", not are_tested) else negated(test)


def _beside(draft: Draft, period: Period | Beside, listed: tuple[Period, ...]) -> Period | None:
    said = [each for s in draft.request.conditions for test in a.find(s.test, a.During) for each in test.periods]
    others = [each for each in (*listed, *said) if isinstance(each, Period) and each is not period]
    dated = [each for each in others if not each.yearless]
    if isinstance(period, Beside) and others and not dated:
        return placed(draft, others[0], clock(draft), current_period(draft))
    return dated[0] if dated else current_period(draft)


def _belonging(draft: Draft, things: Things) -> Filter:
    schema = draft.schema
    if things.pointer:
        earlier, noun = referent(draft, things)
        if earlier is None:
            raise Unfit("no_referent")
        draft.spent += noun.keys if noun else ()
        return within(draft, things, earlier, [noun] if noun else earlier.nouns[:1])
    noun = things.noun or rows_meant(draft)
    tests = [found for each in things.where if (found := row_condition(draft, each))]
    key = timed(draft, noun.keys[0])
    key = key.of if isinstance(key, a.Bucket) else key
    if isinstance(key, a.Column) and (card := schema.card(key)).flag and card.flag.yes and not tests:
        return flag_test(key, card)
    if not noun.is_row:
        return all_of((*tests, a.Not(a.Blank(key)))) if not tests else all_of(tuple(tests))
    if tests and noun in draft.nouns:
        return all_of(tuple(tests))
    root = schema.links.root(table for table in draft.tables() if table != noun.table)
    if root and root != noun.table and noun.table in schema.links.above(root):
        return all_of(tuple(tests)) if tests else a.Not(a.Blank(schema.reference_to(key, root)))
    return a.Exists(noun.table, tuple(tests))


def _compared(draft: Draft, test: Any, of_rows: bool) -> Filter:
    """A comparison with its numbers in the measure's unit, and its average worked out."""
    schema, left = draft.schema, test.left if isinstance(test, a.Compare) else test.of
    measure = left if of_rows else resolved(draft, left)

    def of_the_measure(node: Any) -> Any:
        if node is left:
            return _of_one_row(draft, left) if of_rows else measure
        if isinstance(node, Amount):
            value = stored(draft, node, measure)
            if of_rows and isinstance(test, a.Compare) and not schema.spans(_of_one_row(draft, left), value.value):
                draft.doubt("a bound outside the column's values")
            return value
        if isinstance(node, ThatFigure):
            return _that_figure(draft)
        if isinstance(node, Norm):
            if of_rows:
                return a.Overall(a.Aggregate("avg", _of_one_row(draft, left)))
            if draft.uses("WHOLE") and any(not is_period(each) for each in draft.plan.where):
                draft.doubt("the average may be of all rows")
            return a.Window("avg", measure) if schema.adds_up(measure) else a.Overall(measure)
        if isinstance(node, Loose | a.Metric | Count):
            is_like = isinstance(measure, a.Aggregate) and isinstance(node, Loose)
            return (
                _of_one_row(draft, node)
                if of_rows
                else replace(measure, of=node.of)
                if is_like
                else resolved(draft, node)
            )
        return a.map_children(node, of_the_measure)

    return timed(draft, a.map_children(test, of_the_measure))


def _that_figure(draft: Draft) -> a.Lookup:
    if not (focus := draft.focus) or focus.result.row_count != 1:
        raise Unfit("no_referent")
    own = [noun.keys for noun in focus.nouns if noun.is_thing]  # Others are compared with it.
    draft.edit(*(Remove("where", test) for test in draft.plan.where if topic(draft.schema, test) in own))
    last = focus.plan.columns[-1] if focus.plan.by else None
    name = focus.columns.get(last, focus.result.columns[0].name)
    return a.Lookup(a.Plan(a.Result(focus.result.name), show=(a.Aggregate("max", a.Output(name)),)))


def _of_one_row(draft: Draft, node: Any) -> Any:
    if isinstance(node, Loose | a.Aggregate) and node.of:
        return node.of
    if isinstance(node, a.Metric) and not draft.schema.is_tally(node) and (inside := draft.schema.inside(node)):
        return inside
    if isinstance(node, a.Metric | Count | Summary | Part):
        raise Unfit("per_what")
    return a.map_children(node, lambda child: _of_one_row(draft, child))


# Conditions on rows.


def add_conditions(draft: Draft, conditions: list[Said]) -> None:
    inherited, added = draft.plan.where, []
    absent = [said for said in conditions if isinstance(said.test, Lacking) and _is_absence(draft, said)]
    present = [said for said in conditions if said not in absent]
    present = _with_months_in_their_year(present)
    for said in absent:
        added.append(_absence(draft, said, present))
    for said in present:
        if draft.says("ONLY") and is_whole(draft) and _only_splits_the_clause(draft, said):
            draft.doubt("only may mean never otherwise")
        if test := row_condition(draft, said.test):
            same = [each for each in added if _can_merge(each, test)]
            added = [each for each in added if each not in same] + [_merged(same[0], test) if same else test]
    for test in added:
        _put(draft, test, [each for each in inherited if each in draft.plan.where])


def _only_splits_the_clause(draft: Draft, said: Said) -> bool:
    """ "Guests who only booked online" may mean that they never booked otherwise."""
    kinds = [each.kind for each in draft.cover if not draft.is_link(each)]
    is_inside = 0 < kinds.index("ONLY") < len(kinds) - 1
    return bool(
        is_inside and said.subject and not is_period(said.test) and not draft.schema.determines(said.subject, said.test)
    )


def _with_months_in_their_year(conditions: list[Said]) -> list[Said]:
    """In "2024 sales in March", the year only says which March."""
    periods = [(said, each) for said in conditions if isinstance(said.test, a.During) for each in said.test.periods]
    years = [said for said, each in periods if getattr(each, "unit", "") == "year" and not isinstance(each, Beside)]
    is_refined = len(years) == 1 and any(getattr(each, "yearless", False) for _, each in periods)
    return [said for said in conditions if not (is_refined and said is years[0])]


def _can_merge(old: Filter, new: Filter) -> bool:
    return isinstance(new, a.Among | a.During) and type(old) is type(new) and old.of == new.of


def _merged(old: Any, new: Any) -> Filter:
    name = "values" if isinstance(new, a.Among) else "periods"
    return replace(new, **{name: tuple(dict.fromkeys((*getattr(old, name), *getattr(new, name))))})


def _put(draft: Draft, test: Any, inherited: list[Any]) -> None:
    schema = draft.schema
    parts = [each for item in draft.plan.show if isinstance(item, Part) for each in item.where]
    if same := [each for each in parts if topic(schema, each) == topic(schema, test) and not draft.says("SHARE")]:
        draft.plan = a.substitute(draft.plan, same[0], test)  # "And the share of the other one?"
        return
    rivals = [
        each
        for each in inherited
        if topic(schema, each) == topic(schema, test)
        or (is_period(each) and is_period(test) and _is_moved_clock(draft, each))
    ]
    narrows = any(each.pointer in ("these", "their") for each in draft.request.mentioned) or draft.says("ONLY")
    if not rivals and not is_period(test) and _reopens_a_list(draft, test, narrows):
        return
    if not rivals:
        others = [
            each for each in inherited if not is_period(each) and not is_period(test) and not isinstance(each, a.In)
        ]
        is_swap = (
            others and is_continuing(draft) and not narrows and not draft.says("ALSO") and not isinstance(test, a.Not)
        )
        if is_swap and draft.whether("swaps a condition", False, CLOSE if draft.says("INSTEAD") else UNLIKELY):
            draft.edit(Remove("where", others[-1]))
        # "Cancelled ones too" adds rows that were never left out.
        is_added = draft.says("ALSO") and not (is_period(test) or isinstance(test, a.Not) or narrows)
        if is_added and draft.whether("was never left out", usually=is_whole(draft)):
            draft.spent.append(test)
            return
        draft.edit(Add("where", test))
    for old in rivals:
        new = _in_place_of(draft, old, test, narrows)
        draft.edit(Remove("where", old), *(Add("where", each) for each in new))
        picked = [listed for listed, earlier in lists_in_force(draft) if old in earlier.plan.where]
        for listed in picked if old not in new and not narrows else ():
            draft.edit(*[Remove("where", listed)] * draft.whether("a swap ends a list", not is_period(old), UNLIKELY))


def _reopens_a_list(draft: Draft, test: Filter, narrows: bool) -> bool:
    """After the total of "those" from Kent, "and Devon?" is not asked of the list from Kent."""
    about = topic(draft.schema, test)
    for listed, earlier in lists_in_force(draft):
        plan = earlier.plan
        old = [each for each in plan.where if topic(draft.schema, each) == about and each not in draft.plan.where]
        is_a_rival = old and test not in old and not (narrows or plan.limit or plan.having or isinstance(test, a.Not))
        if is_a_rival and draft.whether("a condition reopens a list", otherwise=UNLIKELY):
            kept = (each for each in plan.where if each not in old and not is_period(each))
            draft.edit(Remove("where", listed), *(Add("where", each) for each in (*kept, test)))
            return True
    return False


def lists_in_force(draft: Draft) -> list[tuple[a.In, Earlier]]:
    lists = [each for each in draft.plan.where if isinstance(each, a.In) and isinstance(each.source, a.Result)]
    return [(each, found) for each in lists if (found := draft.scene.earlier(each.source.name))]


def _is_moved_clock(draft: Draft, old: a.During) -> bool:
    """Whether an earlier period dated events, so that a new period takes its place whatever column it goes by."""
    return any(
        draft.schema.is_event(draft.schema.row(table)) for table in draft.schema.tables_in(old.of)
    ) and not draft.uses("EVENT", "TIME")


def _in_place_of(draft: Draft, old: Any, new: Any, narrows: bool) -> tuple[Filter, ...]:
    is_compared = draft.says("COMPARE") and not is_whole(draft) and not holds(new, a.Bucket)
    is_put_back = draft.says("AGAIN") and old == negated(new) and draft.whether("puts back what was left out")
    adds = draft.says("ALSO", "REPLACED") or is_compared or is_put_back
    if draft.says("SHARE") and "IT" in draft.hints and not is_period(new) and draft.whether("the whole is wider"):
        return new, old  # "What percentage of rated stays is that?"
    match old, new:
        case a.Not(a.During()), a.During() if draft.uses("REST"):
            return old, new
        case (a.Among(), a.Among()) | (a.During(), a.During()) if adds and old.of == new.of:
            return (_merged(old, new) if draft.whether("adds a value", otherwise=UNLIKELY) else new,)
        case a.Among(values=(_, _, *_)), a.Among() if draft.says("AND") and old.of == new.of:
            return (_merged(old, new) if draft.whether("a value joins several") else new,)
        case a.Meets(), a.Meets() if adds and old != new and draft.whether("either rule"):
            return (a.Or((old, new)),)
        case a.Not(a.Among() as out), a.Among() if adds:
            rest = tuple(value for value in out.values if value not in new.values)
            draft.spent.append(new)
            return (a.Not(replace(out, values=rest)),) if rest else ()
        case a.Not(out), _ if adds and out == new:
            draft.spent.append(new)
            return ()
        case _ if draft.says("ALSO") and not isinstance(new, a.Not):  # "Bring the others back in".
            draft.spent.append(new)
            return () if draft.whether("also lifts a condition") else (new,)
        case a.Among(), a.Not(a.Among() as out) if old.of == out.of and set(old.values) - set(out.values):
            draft.spent.append(out)
            return (replace(old, values=tuple(value for value in old.values if value not in out.values)),)
        case (a.Not() | a.In() | a.During(), a.Not()) if old != negated(new) and not draft.says("INSTEAD"):
            return old, new
        case a.In(), _:
            return (old, new) if narrows else (new,)
        case a.Compare(), a.Compare() if old.operator[0] != new.operator[0] and not draft.says("INSTEAD"):
            return (old, new) if draft.whether("both bounds", narrows) else (new,)
        case (a.Meets(), _) | (_, a.Meets() | a.Exists()) if narrows and old != negated(new):
            return (old, new) if draft.whether("both conditions") else (new,)
    return (new,)


# Absence.


def subject_of(draft: Draft, said: Said) -> Noun | None:
    request = draft.request
    counted = [each.things.noun for item in draft.plan.show for each in a.find(item, Count)]
    asked = [each.noun for each in request.asked]
    return next(filter(None, (said.subject, *asked, *(counted if not holds(said.test, Count) else ()))), None)


def _is_absence(draft: Draft, said: Said) -> bool:
    """Whether "not" is said of things that each have many rows, of which none may pass."""
    schema, subject, test = draft.schema, subject_of(draft, said), said.test.test
    if draft.says("IN_UNIT") or (subject and isinstance(subject.keys[0], a.Bucket)):
        raise Unfit("unsupported")  # Days that have no rows.
    if subject is None or isinstance(subject.keys[0], Row):
        return False
    if isinstance(test, Within):
        noun = test.things.noun
        return not (
            noun
            and schema.determines(
                subject, noun.keys[0] if not isinstance(noun.keys[0], a.Bucket) else timed(draft, noun.keys[0])
            )
        )
    return not schema.determines(subject, timed(draft, test))


def _absence(draft: Draft, said: Said, others: list[Said]) -> Filter:
    """The period and the conditions on the same rows go inside: "no faults last week" is not said of all time."""
    schema, subject, test = draft.schema, subject_of(draft, said), said.test.test
    assert subject
    things = test.things if isinstance(test, Within) else Things(where=(test,))
    tests = [found for each in things.where if (found := row_condition(draft, each))]
    if things.noun and not things.noun.is_thing:
        tests.append(a.Not(a.Blank(things.noun.keys[0])))
    later = others[
        len([each for each in others if draft.request.conditions.index(each) < draft.request.conditions.index(said)]) :
    ]
    has_period = any(map(is_period, tests))
    for other in list(others):
        is_inside = (is_period(other.test) and not has_period) or (
            other in later and other.subject in (subject, things.noun)
        )
        if (
            is_inside
            and not isinstance(other.test, Lacking)
            and not schema.determines(subject, timed(draft, other.test))
        ):
            others.remove(other)
            tests += filter(None, [row_condition(draft, other.test)])
    kept = [each for each in draft.plan.where if is_period(each) and not schema.determines(subject, each)]
    if kept and not any(map(is_period, tests)) and not draft.says("EVER"):
        tests += kept
        draft.edit(*(Remove("where", each) for each in kept))
    rows = [things.noun.table] if things.noun and things.noun.is_thing else [] if tests else [rows_meant(draft).table]
    table = schema.links.root([*rows, *schema.tables_in(*tests), *schema.tables_in(*subject.keys)])
    if table is None or (table == subject.table and not tests):
        raise Unfit("unsupported")
    if getattr(subject.keys[0], "via", ()):
        raise Unfit("unsupported")  # Things reached through a link all have a row.
    is_linked = subject.is_row and table != subject.table
    keys = tuple(schema.reference_to(key, table) if isinstance(key, a.Column) else key for key in subject.keys)
    return a.Not(a.Exists(table, tuple(tests), () if is_linked else keys))


# Thresholds.


def add_threshold(draft: Draft, said: Said) -> None:
    test: Any = said.test
    is_denied = isinstance(test, Lacking | a.Not)
    test = test.test if isinstance(test, Lacking) else test.of if is_denied else test
    if not isinstance(test, a.Compare | a.Between):
        return add_conditions(draft, [said])
    slot = "left" if isinstance(test, a.Compare) else "of"
    if (
        (isinstance(getattr(test, slot), Some) or getattr(test, slot) == Count())
        and not (is_denied or holds(test, ThatFigure))
        and _amends(draft, test, slot)
    ):
        return None
    test = replace(test, **{slot: _tested(draft, said, getattr(test, slot), test)})
    test = named(draft, test)
    subject = _group_tested(draft, said, getattr(test, slot))
    if subject is None:
        return add_conditions(draft, [replace(said, test=a.Not(test) if is_denied else test)])
    threshold = _compared(draft, test, of_rows=False)
    measure, threshold = getattr(threshold, slot), a.Not(threshold) if is_denied else threshold
    keys = tuple(timed(draft, key) for key in subject.keys)
    if set(keys) <= set(draft.plan.groups):
        old = [
            each
            for each in draft.plan.having
            if _is_same_side(each, threshold) or (draft.says("INSTEAD") and topic(draft.schema, each) == (measure,))
        ]
        draft.edit(*(Remove("having", each) for each in old), Add("having", threshold), Add("show", measure))
    else:
        new = a.In(keys, a.Plan(by=keys, having=(threshold,)))
        old = [
            each
            for each in draft.plan.where
            if topic(draft.schema, each) == topic(draft.schema, new) and draft.base and each in draft.base.plan.where
        ]
        draft.edit(*(Remove("where", each) for each in old), Add("where", new))
    return None


def _is_same_side(old: Any, new: Any) -> bool:
    both = isinstance(old, a.Compare) and isinstance(new, a.Compare)
    return both and (old.left, old.operator[0]) == (new.left, new.operator[0])


def thresholds_in(plan: a.Plan) -> list[Any]:
    inner = [each for test in plan.where if is_picking(test) for each in test.source.having]
    parts = [
        test
        for item in plan.show
        if isinstance(item, Part)
        for each in item.where
        for test in (each, *(each.source.having if is_picking(each) else ()))
    ]
    tests = (*plan.where, *parts, *inner, *plan.having)
    return [each for each in tests if isinstance(each, a.Compare | a.Between) and holds(each, a.Value)]


def _amends(draft: Draft, test: Any, slot: str) -> bool:
    """ "Make it over 60" changes the threshold that is in force."""
    plan = a.rewrite(draft.plan, lambda node: _spelled_out(draft, node))
    held = thresholds_in(plan)
    is_about_groups = plan.by and plan.show and not plan.having
    if not held or is_whole(draft) or (is_about_groups and not draft.whether("amends a bound", draft.says("INSTEAD"))):
        return False
    old = draft.one_of("which bound", held[::-1], CLOSE)
    left = old.left if isinstance(old, a.Compare) else old.of
    new = a.rewrite(
        replace(test, **{slot: left}), lambda node: stored(draft, node, left) if isinstance(node, Amount) else node
    )
    if holds(new, Norm, Loose):
        return False
    draft.plan = a.substitute(plan, old, new)
    return True


def _spelled_out(draft: Draft, node: Any) -> Any:
    """A term of the session's own as the comparison that it stands for."""
    own = [rule for rule in draft.scene.context.definitions if isinstance(node, a.Meets) and rule.name == node.rule]
    lifted = lift_fragment(a.Sql(own[-1].table, own[-1].sql), draft.scene.plans, is_test=True) if own else None
    return lifted if isinstance(lifted, a.Compare) else node


def _tested(draft: Draft, said: Said, left: Expr, test: Any) -> Expr:
    """What an unnamed side is: the measure named on the other side, or the like of a target."""
    if not isinstance(left, Some):
        return left
    if holds(test, ThatFigure) and draft.focus and (figure := next(iter(draft.focus.plan.show), None)):
        return (
            figure.of
            if isinstance(figure, Summary)
            else Loose(figure.of)
            if isinstance(figure, a.Aggregate)
            else figure
        )
    if again := [each.of for each in a.find(test, Norm) if each.of and not isinstance(each.of, Some)]:
        return again[0]
    if not left.scale and not (draft.plan.by and draft.plan.show) and (alike := _like_its_benchmark(draft, test)):
        return alike
    schema, subject = draft.schema, subject_of(draft, said)
    own = schema.quantities(subject.table) if subject and subject.is_thing and not schema.is_event(subject) else []
    own = [each for each in own if subject and schema.determines(subject, each) and isinstance(each, Loose)]
    own = [each for each in own if not left.scale or schema.is_on_scale(each, left.scale)]
    is_counted = all(map(schema.is_tally, draft.measures))
    if own and draft.whether("tests a quantity of their own", left.scale or (is_counted and not draft.base), UNLIKELY):
        return draft.one_of("which of their quantities", own)
    is_of_the_groups = draft.plan.by and (not said.subject or timed(draft, said.subject.keys[0]) in draft.plan.groups)
    return Some("size") if is_counted and not left.scale and not (is_of_the_groups and draft.measures) else left


def _like_its_benchmark(draft: Draft, test: Filter) -> Expr | None:
    """What is held against a target time is the time that is stored beside it, in the same unit."""
    schema = draft.schema
    targets = [each.of for each in a.find(test, Loose) if schema.has_trait(each, "benchmark")]
    if not targets or not (unit := schema.time_unit(targets[0])):
        return Some("size") if targets else None
    beside = (each for table in schema.tables_in(targets[0]) for each in schema.columns(table))
    alike = [each for each in beside if schema.time_unit(each) == unit and schema.is_on_scale(each, "duration")]
    return Loose(alike[0]) if len(alike) == 1 else Some("duration")


def _group_tested(draft: Draft, said: Said, measure: Expr) -> Noun | None:
    """The things whose totals a threshold tests, or None if it tests each row."""
    schema, subject = draft.schema, subject_of(draft, said)
    grouped = draft.nouns[-1] if draft.nouns else None
    by_row = not holds(measure, Count, Summary, Part) and all(
        schema.inside(each) and not schema.is_tally(each) for each in a.find(measure, a.Metric)
    )
    is_said = draft.uses("FUNCTION") and holds(measure, a.Aggregate)
    if not by_row or is_said:
        subject = grouped if subject is None or (subject.is_row and schema.determines(subject, measure)) else subject
        if subject is None or isinstance(subject.keys[0], Row):
            raise Unfit("per_what")
        return subject
    if subject and schema.determines(subject, measure):
        return None
    is_shown = any(schema.columns_in(item) == schema.columns_in(measure) for item in draft.plan.show)
    if (not (said.subject or draft.request.asked) and grouped and is_shown and not grouped.is_row) or (
        subject and subject == grouped and is_shown
    ):
        return grouped if draft.whether("tests the groups", otherwise=UNLIKELY) else None
    if subject is None or isinstance(subject.keys[0], Row):
        return None
    is_total = schema.adds_up(measure) and schema.time_unit(measure) is None
    return subject if draft.whether("tests their totals", is_total) else None


def add_streak(draft: Draft, conditions: list[Said]) -> list[Said]:
    """Things with so many rows in a row that pass the conditions. Gives back the conditions that it did not use."""
    streaks = [said for said in conditions if isinstance(said.test, Streak)]
    if not streaks:
        return conditions
    length = streaks[0].test.length
    if old := [each for each in a.find(draft.plan, a.Window) if each.last and each.function == "count"]:
        return _with_streak_length(draft, old[0], length, [said for said in conditions if said not in streaks])
    subject = next((noun for noun in draft.nouns if not draft.schema.is_event(noun)), None)
    passing = [
        s
        for s in conditions
        if s not in streaks and not is_period(s.test) and not (subject and draft.schema.determines(subject, s.test))
    ]
    passing = [said for said in passing if not isinstance(said.test, a.Among)] or passing
    if not (subject and passing):
        raise draft.misplaced("IN_A_ROW")
    test = all_of(tuple(row_condition(draft, said.test) for said in passing))
    draft.edit(Remove("where", test))
    passed = a.Case((a.When(test, a.Value(1)),))
    run = a.Window("count", passed, (a.Sort(clock(draft)),), subject.keys, length)
    draft.edit(
        Add("where", a.In(subject.keys, a.Plan(show=subject.keys, having=(a.Compare(run, "=", a.Value(length)),))))
    )
    return [said for said in conditions if said not in (*streaks, *passing)]


def _with_streak_length(draft: Draft, old: a.Window, length: int, rest: list[Said]) -> list[Said]:
    test = next(each for each in a.find(draft.plan, a.Compare) if each.left == old)
    draft.plan = a.substitute(draft.plan, test, a.Compare(replace(old, last=length), "=", a.Value(length)))
    return rest
