"""JSON, and files inside archives."""

import gzip
import io
import zipfile

import pytest

from analytics.sources import limits
from portal.errors import PortalError

CSV = b"id,who_name\n1,Ann\n2,\n"
ROWS = [("1", "Ann"), ("2", None)]


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.json", '[{"id": 1, "who": {"name": "Ann"}}, {"id": 2, "who": null}]'),
        ("t.json", '{"page": {"n": 1}, "data": [{"id": 1, "who_name": "Ann"}, {"id": 2}]}'.encode("utf-8-sig")),
        ("t.json", '{"id": {"0": 1, "1": 2}, "who_name": {"0": "Ann", "1": null}}'),
        ("t.json", '{"id": [1, 2], "who_name": ["Ann", null]}'),
        ("t.json", '[["id", "who_name"], [1, "Ann"], [2, null]]'),
        ("t.json", '{"id": 1, "who_name": "Ann"}\n{"id": 2}\n'),
        ("t.jsonl.gz", gzip.compress(b'{"id": 1, "who_name": "Ann"}\r\n\r\n{"id": 2}')),
        ("t.CSV.GZ", gzip.compress(CSV)),
        ("any.zip", zipped({"out/t.csv": CSV, "__MACOSX/out/._t.csv": b"\0", "README.txt": "Hello"})),
    ],
    ids=range(9),
)
def test_records_and_packed_files_give_the_same_table(read, name, content):
    table = read(content, name)
    assert (table.name, table.types, table.rows) == ("t", {"id": "BIGINT", "who_name": "VARCHAR"}, ROWS)


def test_json_values_keep_their_digits_and_lists_stay_text(read):
    table = read('[{"amount": 0.10, "zip": "007", "big": 9007199254740993, "tags": ["é", 1.5], "e": 1e3}]', "t.json")
    assert table.rows == [("0.10", "007", "9007199254740993", '["é", 1.5]', "1000")]


def test_each_list_of_records_and_each_packed_file_is_a_table(read_all):
    assert [table.name for table in read_all('{"a": [{"n": 1}], "b": [{"n": 2}]}', "t.json")] == ["a", "b"]
    windows = zipped({"12345678.csv": CSV, "b.pdf": ""}).replace(b"12345678", "销售明细".encode("gbk"))
    (table,) = read_all(windows, "t.zip")
    assert (table.name, "b.pdf" in table.report.notes[0]) == ("销售明细", True)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("t.jsonl", '{"a": 1}\n{"a":\n', "line 2"),
        ("t.json", "[" * 100_000, "nested too deeply"),
        ("t.json", "[]", "is empty"),
        ("t.csv.gz", gzip.compress(CSV)[:-9], "damaged"),
        ("t.zip", CSV, "damaged"),
        ("t.zip", zipped({"inner.zip": zipped({"t.csv": CSV})}), "no file that can be imported"),
        ("t.zip", zipped({"t.csv": CSV}).replace(b"\x14\x00\x00\x00\x08", b"\x14\x00\x01\x00\x08"), "password"),
        ("t.zip", zipped({"t.csv": CSV * 100_000}), "unpacked size"),
        ("t.csv.gz", gzip.compress(CSV * 100_000), "unpacked size"),
        ("t.pdf.gz", gzip.compress(CSV), "not a kind of file"),
    ],
    ids=range(10),
)
def test_a_bad_file_names_the_cause(read, monkeypatch, name, content, cause):
    monkeypatch.setattr(limits, "UNPACKING_ALLOWANCE", 1000)
    with pytest.raises(PortalError, match=cause):
        read(content, name)
