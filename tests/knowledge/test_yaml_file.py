import pytest

from knowledge import yaml_file
from knowledge.edits import read_edit
from portal.errors import PortalError

LAUGHS = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 9)
)


def labels(text):
    return read_edit(yaml_file.load(text)).tables["t"].columns["c"].values


def test_values_are_read_as_written():
    text = "tables: {t: {columns: {c: {values: {NO: Norway, 010: [on], 1.50: [2024-01-01]}}}}}"
    assert labels(text) == {"NO": ("Norway",), "010": ("on",), "1.50": ("2024-01-01",)}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(encoding):
    text = "tables:\r\n  t:\r\n    columns:\r\n      c: {values: {night: [夜班]}}\r\n"
    assert labels(text.encode(encoding)) == {"night": ("夜班",)}


@pytest.mark.parametrize("text", ["", "# nothing yet", "rules:\ntables:", "{}"])
def test_every_key_is_optional(text):
    assert read_edit(yaml_file.load(text)).rules == ()


def test_anchors_and_merges():
    rules = read_edit(yaml_file.load("rules: [&a {name: a, kind: metric, table: t}, {<<: *a, name: b}]")).rules
    assert [(rule.name, rule.table) for rule in rules] == [("a", "t"), ("b", "t")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("rules:\n  - name: a\n bad", "line 3"),
        ("rule: []", "Did you mean “rules”"),
        ("tables: {t: {columns: {c: {masked: true}}}}", "tables.t.columns.c: “masked” is not a key"),
        ("tables: {t: {columns: {c: {mask: maybe}}}}", "true or false"),
        ("rules: [{name: late, kind: metrik}]", "rules.late.kind"),
        ("rules: {a: b}", "Expected a list"),
        ("relationships: [{from: a.b}]", "relationships.1.to"),
        ("- a", "Expected keys"),
        ("tables: {t: {}, t: {}}", "repeated"),
        ('rules: [{name: "a\\0"}]', "NUL"),
        ("rules: []\n---\nrules: []", "single document"),
        ("rules: [{text: 夜班}]".encode("gbk"), "UTF-8"),
        pytest.param("- " * 100_000, "nested too deeply", id="deep"),
        pytest.param("&a [*a]", "too many items", id="circular"),
        pytest.param(LAUGHS, "too many items", id="aliases"),
        pytest.param("#" * (yaml_file.MAX_BYTES + 1), "5 MB", id="large"),
    ],
)
def test_a_fault_is_named(content, cause):
    with pytest.raises(PortalError, match=cause):
        read_edit(yaml_file.load(content))
