from dataclasses import replace

from analytics.plan import algebra as a
from analytics.plan.edits import Add, Continue, Fresh, Remove, Replace, SameScope, These, apply, difference
from tests.analytics.plan import shop as s
from tests.analytics.plan.generated import ORDERS, Generator

REVENUE, WEB = a.Metric("revenue"), a.Among(s.CHANNEL, ("web",))
LARGE = a.Compare(REVENUE, ">", a.Value(10))
TOP = a.Plan(None, (WEB,), (s.CITY,), (a.Named("sales", REVENUE),), (LARGE,), (a.Sort(REVENUE, True),), a.Limit(2))


def test_a_base_says_what_carries_over():
    counted = [Add("show", ORDERS)]
    assert apply(Fresh(), counted) == a.Plan(show=(ORDERS,))
    assert apply(SameScope("ctx_table_1", TOP), counted) == a.Plan(where=(WEB,), show=(ORDERS,))
    assert apply(Continue("ctx_table_1", TOP), counted) == replace(TOP, show=(*TOP.show, ORDERS))


def test_these_are_exactly_the_rows_that_were_shown(run):
    shown = run(replace(TOP, where=(WEB, a.Not(a.Blank(s.CITY)))))
    these = apply(These("ctx_table_1", TOP, (s.CITY,)), [Add("by", s.CITY), Add("show", REVENUE)])
    assert run(these) == sorted(shown)


def test_a_measure_is_replaced_in_its_order_and_threshold_too():
    edited = apply(Continue("ctx_table_1", TOP), [Replace("show", REVENUE, ORDERS)])
    assert edited == replace(TOP, show=(ORDERS,), having=(replace(LARGE, left=ORDERS),), order=(a.Sort(ORDERS, True),))


def test_what_rests_on_a_part_goes_with_it():
    base = Continue("ctx_table_1", TOP)
    assert apply(base, [Remove("show", REVENUE)]) == a.Plan(where=(WEB,), by=(s.CITY,))
    assert apply(base, [Remove("by", s.CITY)]) == a.Plan(where=(WEB,), show=TOP.show)


def test_an_edit_of_what_is_not_there_changes_nothing():
    edits = [Remove("by", s.CHANNEL), Replace("by", s.CHANNEL, s.AGE), Add("show", REVENUE)]
    assert apply(Continue("ctx_table_1", TOP), edits) == TOP


def test_a_condition_is_replaced_only_by_one_on_the_same_column():
    phone, young = a.Among(s.CHANNEL, ("phone",)), a.Compare(s.AGE, "<", a.Value(30))
    assert difference(TOP, replace(TOP, where=(phone,))).edits == (Replace("where", WEB, phone),)
    assert difference(TOP, replace(TOP, where=(young,))).edits == (Remove("where", WEB), Add("where", young))


def test_a_difference_accounts_for_every_condition():
    for seed in range(50):
        before, after = Generator(seed).summary(), Generator(seed + 50).summary()
        edits = [edit for edit in difference(before, after).edits if edit.slot == "where"]
        assert set(apply(Continue("ctx_table_1", before), edits).where) == set(after.where)
