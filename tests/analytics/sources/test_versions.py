import io
from datetime import datetime, time

import pytest
import xlsxwriter

from analytics.sources import operations
from analytics.sources.documents import report_of
from knowledge.dictionary import Relationship
from knowledge.versions import cards_of
from tests.fixtures.sources import finish_import, make_source, make_version, stored_rows

ORDERS = "order_id,customer_id,amount\n1,7,10\n2,8,20\n"
CUSTOMERS = "id,name\n7,Ann\n8,Bo\n"
OLD = [(1, 7, 10), (2, 8, 20)]


@pytest.fixture
def source(tenant_admin):
    return make_source(tenant_admin, {"orders.csv": ORDERS, "customers.csv": CUSTOMERS})


def orders(*rows):
    return {"week 2.csv": "\n".join(["order_id,customer_id,amount", *rows])}


def test_a_file_replaces_its_namesake_and_the_earlier_version_stays(source):
    first = source.current_version
    second = make_version(source, {"Orders.csv": "order_id,amount\n3,30\n"})
    assert (stored_rows(first, "orders"), stored_rows(second, "orders")) == (OLD, [(3, 30)])
    assert second.files()["customers"] == first.files()["customers"]
    assert "customer_id" in report_of(second).tables[0].notes[0]


def test_a_new_name_adds_a_table_and_points_out_its_twin(source):
    version = make_version(source, orders("3,7,30"))
    assert set(version.files()) == {"orders", "customers", "week 2"}
    assert "orders" in report_of(version).tables[0].notes[0]


def test_the_target_is_found_from_the_columns(source):
    assert stored_rows(make_version(source, orders("3,7,30"), action="append"), "orders") == [*OLD, (3, 7, 30)]
    assert stored_rows(make_version(source, orders("4,7,40"), action="replace"), "orders") == [(4, 7, 40)]


def test_a_file_like_no_table_is_not_appended_by_guess(source):
    version = make_version(source, {"x.csv": "colour\nred\n"}, action="append")
    assert (version.status, len(report_of(version).questions[0].choices)) == ("failed", 3)
    assert "lacks the columns" in make_version(source, {"x.csv": "colour\nred\n"}, action="append", into="orders").error


def test_several_files_make_up_one_table(tenant_admin):
    source = make_source(tenant_admin, {"jan.csv": "n\n1\n", "feb.csv": "n\n2\n"}, into="sales")
    assert stored_rows(source.current_version, "sales") == [(1,), (2,)]


def test_namesakes_in_one_upload_stay_apart(tenant_admin):
    version = make_source(tenant_admin, {"a.csv": "n\n1\n", "A.tsv": "n\n2\n"}).current_version
    assert (stored_rows(version, "a"), stored_rows(version, "A_2")) == ([(1,)], [(2,)])


def test_rows_sent_twice_are_kept_once_and_reported(source):
    version = make_version(source, orders("2,8,20", "3,7,30"), action="append")
    assert stored_rows(version, "orders") == [*OLD, (3, 7, 30)]
    assert "(1)" in report_of(version).tables[0].notes[0]


@pytest.mark.parametrize(("choice", "amounts"), [(0, [10, 25]), (1, [10, 20]), (2, [10, 20, 25])])
def test_a_key_with_other_values_is_the_users_to_resolve(source, choice, amounts):
    (question,) = report_of(make_version(source, orders("2,8,25"), action="append")).questions
    version = make_version(source, orders("2,8,25"), action="append", **question.choices[choice].options)
    assert [row[2] for row in stored_rows(version, "orders")] == amounts
    assert (cards_of(version).tables[0].primary_key == ("order_id",)) is (len(amounts) == 2)


def test_an_append_lines_up_columns_and_widens_numbers(source):
    version = make_version(source, {"orders.csv": "Amount,Order ID,note\n2.5,3,late\n"}, action="append")
    assert stored_rows(version, "orders") == [(1, 7, 10, None), (2, 8, 20, None), (3, None, 2.5, "late")]
    assert len(report_of(version).tables[0].notes) == 2


@pytest.mark.parametrize(
    ("choice", "amounts"), [(0, [10, 20, None, 5]), (1, [10, 20, 5]), (2, ["10", "20", "tbd", "5"])]
)
def test_an_odd_value_in_an_append_is_quoted_with_its_row(source, choice, amounts):
    files = orders("3,7,tbd", "4,7,5")
    (question,) = report_of(make_version(source, files, action="append")).questions
    assert ("row 2" in question.message, "tbd" in question.message) == (True, True)
    version = make_version(source, files, action="append", **question.choices[choice].options)
    assert [row[2] for row in stored_rows(version, "orders")] == amounts


def test_a_reading_named_after_an_append_is_for_the_whole_column(tenant_admin):
    source = make_source(tenant_admin, {"t.csv": "k,v\na,1\nb,soon\n"})
    make_version(source, {"t.csv": "k,V\nc,3\n"}, action="append")
    operations.import_again(None, source, {"tables": {"t": {"columns": {"V": "decimal_point"}}}})
    assert stored_rows(finish_import(source), "t") == [("a", 1), ("b", None), ("c", 3)]


def percent_sheet(value):
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["k", "b"])
        sheet.write_column("B1", ["v", value], book.add_format({"num_format": "0%"}))
    return {"t.xlsx": content.getvalue()}


@pytest.mark.parametrize("action", ["append", "replace"])
@pytest.mark.parametrize(("first", "stored"), [("20%", 30), ("20", 30), ("0.2", 0.3)])
def test_a_column_keeps_its_way_of_writing_percent(tenant_admin, action, first, stored):
    source = make_source(tenant_admin, {"t.csv": f"k,v\na,{first}\n"})
    assert stored_rows(make_version(source, percent_sheet(0.3), action=action), "t")[-1] == ("b", stored)
    assert stored_rows(make_version(source, {"t.csv": "k,v\nc,30%\n"}, action=action), "t")[-1] == ("c", stored)


def test_a_percentage_that_only_its_description_names_is_kept_as_one(tenant_admin):
    source = make_source(tenant_admin, {"t.csv": "k,v\na,0.3%\n"})
    version = source.current_version
    version.cards["tables"][0]["columns"][1]["unit"] = None  # As the first release stored it.
    version.save()
    assert stored_rows(make_version(source, percent_sheet(0.3), action="append"), "t") == [("a", 0.3), ("b", 30)]


def test_a_bare_number_that_may_be_either_kind_of_percent_is_asked_about(tenant_admin):
    source, files = make_source(tenant_admin, {"t.csv": "k,v\na,2%\n"}), {"t.csv": "k,v\nb,0.5\n"}
    (question,) = report_of(make_version(source, files, action="append")).questions
    version = make_version(source, files, action="append", **question.choices[0].options)
    assert (question.choices[0].label, stored_rows(version, "t")) == ("50%", [("a", 2), ("b", 50)])


def test_appended_times_take_the_form_of_the_earlier_ones(tenant, tenant_admin):
    tenant.time_zone = "Asia/Shanghai"
    tenant.save()
    first = {"t.csv": "duration,seen\n1:30:00,2026-01-02 08:00:00\n"}
    source = make_source(tenant_admin, first, columns={"duration": "time"})
    version = make_version(source, {"t.csv": "duration,seen\n2:00:00,2026-01-02T01:00:00Z\n"}, action="append")
    assert stored_rows(version, "t")[1] == (time(2), datetime(2026, 1, 2, 9))


def test_more_months_join_a_table_that_has_a_row_for_each(tenant_admin):
    source = make_source(tenant_admin, {"t.csv": "k,2026-01,2026-02\na,1,2\n"}, layout="long")
    version = make_version(source, {"t.csv": "k,2026-03,2026-04\na,3,4\n"}, action="append")
    assert [(month.month, value) for _k, month, value in stored_rows(version, "t")] == [(n, n) for n in (1, 2, 3, 4)]


def test_appended_text_stays_as_written_even_if_it_looks_like_numbers(tenant_admin):
    source = make_source(tenant_admin, {"t.csv": "id,code,memo\n1,A1,x\n2,B2,y\n"})
    version = make_version(source, {"t.csv": "id,Code,memo\n3,1.50,13/01/2026\n4,100,n/a\n"}, action="append")
    assert stored_rows(version, "t")[2:] == [(3, "1.50", "13/01/2026"), (4, "100", "n/a")]
    assert report_of(version).tables[0].notes == []


@pytest.mark.parametrize(
    ("old", "same", "other"), [("5 kg", "6 kg", "500 g"), ("5万元", "6万元", "500元"), ("9007199254740993", "6", "0.5")]
)
def test_an_append_that_would_change_what_numbers_mean_is_refused(tenant_admin, old, same, other):
    source = make_source(tenant_admin, {"t.csv": f"k,weight\na,{old}\n"})
    assert "weight" in make_version(source, {"t.csv": f"k,weight\nb,{other}\n"}, action="append").error
    assert make_version(source, {"t.csv": f"k,weight\nb,{same}\n"}, action="append").status == "ready"


def test_keys_that_repeat_within_the_new_rows_are_reported(source):
    version = make_version(source, orders("3,7,30", "3,7,31"), action="append")
    assert (len(stored_rows(version, "orders")), "order_id" in report_of(version).tables[0].notes[0]) == (4, True)


def test_the_encoding_of_a_file_with_several_tables_can_be_answered(source):
    files = {"t.json": '{"a": [{"city": "Muğla"}], "b": [{"n": 1}]}'.encode("cp1254")}
    (question,) = report_of(make_version(source, files)).questions
    turkish = next(choice for choice in question.choices if "Muğla" in choice.label)
    assert stored_rows(make_version(source, files, **turkish.options), "a") == [("Muğla",)]


def test_a_misspelt_table_in_the_options_changes_nothing(source):
    version = make_version(source, {"orders.csv": ORDERS}, tables={"order": {"action": "append"}})
    assert (version.status, source.current_version.number) == ("failed", 1)


def test_a_table_can_be_removed_but_not_the_last(source):
    version = make_version(source, {}, remove=["customers"])
    assert (list(version.files()), cards_of(version).relationships) == (["orders"], ())
    assert "at least one table" in make_version(source, {}, remove=["orders"]).error


def test_a_relationship_is_suggested_only_where_the_values_agree(source):
    suggested = Relationship("orders", "customer_id", "customers", "id", confirmed=False)
    assert cards_of(source.current_version).relationships == (suggested,)
    assert cards_of(make_version(source, orders("1,99,10"), action="replace")).relationships == ()
