import pytest
import xlsxwriter

from analytics.curation.teaching import import_file
from analytics.sources import operations
from analytics.sources.documents import report_of
from analytics.sources.importing import run_import
from portal.catalog.models import SourceGrant
from tests.fixtures.databases import connect_source
from tests.fixtures.members import api_client
from tests.fixtures.sources import finish_import, make_source, make_version, uploads

STAFF = "staff_id,name,region,phone\n1,Nora,North,SECRET-1\n2,Sam,South,SECRET-2\n"
MOBILE = {"more.csv": "staff_id,name,region,mobile\n4,Nia,North,SECRET-4\n"}
MASK = "tables: {staff: {columns: {phone: {mask: true}}}}"
RULE = "rules: [{name: r, kind: aggregate_only, table: staff, sql: \"region = 'South'\", protects: [name]}]"


@pytest.fixture
def source(tenant_admin):
    return make_source(tenant_admin, {"staff.csv": STAFF})


@pytest.fixture
def masked(source):
    import_file(None, source, MASK)
    return source


def everything_shown(member, source):
    client, url = api_client(member), f"/api/v1/sources/{source.id}/"
    about = client.get(url)
    previews = [client.get(f"{url}preview/", {"table": table["name"]}).text for table in about.json()["tables"]]
    return " ".join([about.text, client.get(f"{url}versions/").text, *previews])


def answer(source, label):
    (question,) = report_of(source.latest_version()).questions
    operations.import_again(None, source, next(each.options for each in question.choices if label in each.label))
    assert finish_import(source).status == "ready"


@pytest.mark.parametrize("guard", ["mask", "rule", "row filter", None])
def test_a_new_table_waits_for_the_manager_wherever_a_reader_is_restricted(source, analyst, guard):
    if guard == "row filter":
        SourceGrant.objects.create(source=source, member=analyst, row_filters=[{"table": "staff", "sql": "1 = 0"}])
    elif guard:
        import_file(None, source, MASK if guard == "mask" else RULE)
    make_version(source, {"staff (1).csv": STAFF})
    assert ("staff (1)" in everything_shown(analyst, source)) is (guard is None)


@pytest.mark.parametrize(
    ("label", "shows"), [("Replace staff", ["Nia"]), ("every column masked", []), ("open to", ["Nia", "SECRET"])]
)
def test_the_manager_says_what_a_new_table_is(masked, analyst, label, shows):
    make_version(masked, {"staff (1).csv": STAFF.replace("Nora", "Nia")})
    answer(masked, label)
    assert [text for text in ("Nia", "SECRET") if text in everything_shown(analyst, masked)] == shows


@pytest.mark.parametrize(("label", "is_shown"), [("“phone” under", False), ("Mask it", False), ("open to", True)])
def test_an_append_that_renames_a_masked_column_asks(masked, analyst, label, is_shown):
    assert make_version(masked, MOBILE, action="append", into="staff").status == "failed"
    answer(masked, label)
    shown = everything_shown(analyst, masked)
    assert ("Nia" in shown, "SECRET" in shown, "mobile" in shown) == (True, is_shown, "phone" not in label)


def test_a_renamed_column_stays_hidden_when_the_old_name_comes_back(masked, analyst):
    assert make_version(masked, MOBILE, action="replace", into="staff").status == "ready"
    make_version(masked, {"staff.csv": STAFF}, action="append")
    assert "SECRET" not in everything_shown(analyst, masked)


def test_a_row_of_data_does_not_become_column_names_unasked(masked, analyst):
    make_version(masked, {"staff.csv": "Nora,SECRET-1\nSam,SECRET-2\n"})
    assert "SECRET" not in everything_shown(analyst, masked)


def test_an_earlier_version_does_not_bring_back_an_open_copy(source, analyst):
    make_version(source, {"copy.csv": STAFF})
    make_version(source, {}, remove=["copy"])
    import_file(None, source, MASK)
    operations.restore_version(None, source, 2)
    assert (finish_import(source).status, "SECRET" in everything_shown(analyst, source)) == ("failed", False)
    answer(source, "every column masked")
    assert "SECRET" not in everything_shown(analyst, source)


def test_a_mask_set_while_the_import_runs_counts(source, analyst):
    version = operations.add_version(None, source, uploads({"copy.csv": STAFF}), {})
    import_file(None, source, MASK)
    run_import(version.id)
    assert "SECRET" not in everything_shown(analyst, source)


@pytest.mark.parametrize("mode", ["extract", "live"])
def test_a_refresh_masks_new_columns_and_leaves_new_tables_out(tenant_admin, analyst, postgres, mode):
    postgres.run("CREATE TABLE staff AS SELECT 'Nora' AS name, 'SECRET-1' AS phone")
    source = connect_source(tenant_admin, postgres, mode)
    import_file(None, source, MASK)
    postgres.run("""CREATE TABLE backup AS TABLE staff; ALTER TABLE staff ADD mobile text;
                    UPDATE staff SET mobile = phone, name = 'Nia'""")
    assert make_version(source, {}).status == "ready"
    shown = everything_shown(analyst, source)
    assert [text for text in ("Nia", "mobile", "backup", "SECRET") if text in shown] == ["Nia", "mobile"]
    answer(source, "open to")
    assert "SECRET" in everything_shown(analyst, source)


def test_a_report_stops_quoting_a_table_once_it_has_a_mask(tenant_admin):
    source = make_source(tenant_admin, {"staff.csv": "name,phone\nNora,1\nSam,2,SECRET\n"}, long_rows="set_aside")
    assert "SECRET" in everything_shown(tenant_admin, source)
    import_file(None, source, MASK)
    assert "SECRET" not in everything_shown(tenant_admin, source)


def test_an_open_table_does_not_quote_a_masked_one_on_its_sheet(tenant_admin, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet("S")
        sheet.add_table("A1:A2", {"name": "staff", "columns": [{"header": "phone"}], "data": [["SECRET"]]})
        sheet.add_table("C1:C2", {"name": "sites", "columns": [{"header": "city"}], "data": [["Oslo"]]})
    source = make_source(tenant_admin, {"book.xlsx": tmp_path / "book.xlsx"})
    import_file(None, source, MASK.replace("staff", "S_staff"))
    assert "SECRET" not in everything_shown(tenant_admin, source)


@pytest.mark.parametrize("text", ["name,phone\nNora,03/04/1987\n", "Nora,1987.5\nSam,3\nBo,4\n"])
def test_questions_and_errors_quote_nothing_on_a_source_with_masks(source, tenant_admin, text):
    assert report_of(make_version(source, {"new.csv": text})).questions
    assert "1987" in everything_shown(tenant_admin, source)
    import_file(None, source, MASK)
    assert "1987" not in everything_shown(tenant_admin, source)


def test_a_report_whose_quotes_are_not_marked_is_hidden_whole(masked, tenant_admin):
    masked.versions.update(report={"tables": [{"table": "staff", "notes": ["Such as SECRET-1."]}]})
    assert "SECRET" not in everything_shown(tenant_admin, masked)


def test_only_managers_see_the_steps_of_an_import(source, tenant_admin, analyst):
    operations.add_version(None, source, uploads({"staff.csv": STAFF}), {})
    source.versions.filter(status="importing").update(step="Copying staff (12,345 rows)")
    assert ["12,345" in everything_shown(member, source) for member in (tenant_admin, analyst)] == [True, False]
