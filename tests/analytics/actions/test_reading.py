from datetime import date

import pytest

from analytics.actions.definitions import Definition
from analytics.actions.models import ActionType
from analytics.actions.reading.clauses import ClauseReader, Verb
from analytics.actions.reading.lexicon import lexicon_of
from analytics.actions.reading.messages import read_message
from knowledge.dictionary import Dictionary

SHIPMENT = {
    "title": "发货申请",
    "x-synonyms": ["shipping request"],
    "properties": {
        "port": {"title": "港口", "type": "string"},
        "carrier": {"oneOf": [{"const": "SEA", "title": "海运"}, {"const": "AIR", "title": "空运"}]},
        "lotNumber": {"title": "批次号", "type": "string", "pattern": r"^\d{4}-[A-Z]$"},
        "total_price": {"title": "合同金额", "type": "number", "x-units": ["元"]},
        "reserve": {"title": "保证金", "type": "integer", "x-units": ["万元"]},
        "rebate_pct": {"type": "integer"},
        "quantity": {"title": "数量", "type": "integer"},
        "delivery_address": {"title": "收货地址", "type": "string"},
        "due_date": {"title": "交货日期", "type": "string", "format": "date"},
        "insured": {"title": "保价", "type": "boolean"},
        "crates": {"title": "货箱", "type": "array", "items": {"type": "string", "pattern": r"^C\d+$"}},
    },
}
DEFINITION = Definition.of(ActionType(tenant_id=None, name="shipment", schema=SHIPMENT))
READER = ClauseReader(lexicon_of(DEFINITION, Dictionary(())), date(2026, 12, 20), {})


def stated(text):
    reading = read_message(READER, text)
    assert not reading.unread
    return {
        each.field.name + each.operator.strip("="): each.value if each.verb is Verb.SET else each.verb
        for each in reading.statements
    }


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "限定宁波北仑港、指定批次 2026-b、单笔金额不得超 5 万",
            {"port": "宁波北仑港", "lotNumber": "2026-B", "total_price≤": 50_000},
        ),
        ("金额控制在三万五以内", {"total_price≤": 35_000}),
        ("单笔不能超过8000元", {"total_price≤": 8000}),
        ("数量两百件，金额是４.８万元，走空运", {"quantity": 200, "total_price": 48_000, "carrier": "AIR"}),
        ("保证金 5 万", {"reserve": 5}),
        ("300件", {"quantity": 300}),
        ("把收货地址改为苏州市星湖街328号，3号楼", {"delivery_address": "苏州市星湖街328号，3号楼"}),
        ("地址是上海市浦东新区，数量 20", {"delivery_address": "上海市浦东新区", "quantity": 20}),
        ("交货日期 1月5日，不需要保价", {"due_date": "2027-01-05", "insured": False}),
        ("货箱 C1、C2 和 C3", {"crates": ["C1", "C2", "C3"]}),
        ("取消金额上限", {"total_price": Verb.LIFT_LIMIT}),
        ("Use lot 2026-B and the price must not exceed 50,000", {"lotNumber": "2026-B", "total_price≤": 50_000}),
        ("The price cannot exceed ¥1.5k.", {"total_price≤": 1500}),
        ("From now on only port Ningbo", {"port": "Ningbo"}),
        ("总价4.8万，送到北京市朝阳区建国路1号", {"total_price": 48_000, "delivery_address": "北京市朝阳区建国路1号"}),
        ("地址写错了，应该是北京市海淀区", {"delivery_address": "北京市海淀区"}),
        ("把发货申请的数量改成150", {"quantity": 150}),
        ("下周五之前到货", {"due_date": "2026-12-25"}),
        ("两周内", {"due_date": "2027-01-03"}),
        ("预算30000", {"total_price≤": 30_000}),
        ("due next Sunday", {"due_date": "2026-12-27"}),
        ("港口就定宁波港，一共8000元", {"port": "宁波港", "total_price": 8000}),
        ("地址改一下，改成深圳市福华路1号", {"delivery_address": "深圳市福华路1号"}),
        ("C2不用了", {"crates": Verb.REMOVE}),
        ("We can spend at most 2,500", {"total_price≤": 2500}),
        ("It should be done by Wednesday", {"due_date": "2026-12-23"}),
        ("air is fine", {"carrier": "AIR"}),
        ("15%", {"rebate_pct": 15}),
        ("by Monday", {"due_date": "2026-12-21"}),
        ("no due date", {"due_date": Verb.CLEAR}),
        ("not insured", {"insured": False}),
        ("Ship it to 12 Harbour Road, Ningbo", {"delivery_address": "12 Harbour Road, Ningbo"}),
        ("bump the quantity to 250", {"quantity": 250}),
        ("set the quantity of the shipping request to 9", {"quantity": 9}),
        ("take C2 off the list", {"crates": Verb.REMOVE}),
        ("Cap the price at 900", {"total_price≤": 900}),
        ("quantity must be at least twenty", {"quantity≥": 20}),
        ("keep the quantity under 30 pcs", {"quantity<": 30}),
        (
            "Set the address to 5 Mill St., Leeds and quantity to 7",
            {"delivery_address": "5 Mill St., Leeds", "quantity": 7},
        ),
        ('address: "Unit 2, which is behind the mill"', {"delivery_address": "Unit 2, which is behind the mill"}),
        ("due tomorrow, by air, insured", {"due_date": "2026-12-21", "carrier": "AIR", "insured": True}),
        ("The due date is Jan 5", {"due_date": "2027-01-05"}),
        ("crates C1, C2 and c3", {"crates": ["C1", "C2", "C3"]}),
        ("use these crates", {"crates": Verb.SET_FROM_RESULT}),
    ],
)
def test_statements(text, expected):
    assert stated(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "What is the total price by port?",
        "Which crates have a price over 500?",
        "quantity by carrier",
        "only lot 2026-B",
        "How many open shipping requests are there?",
        "open shipments by port",
        "Don't open a shipping request",
        "show the open shipment count",
        "只看空运",
        "预算3万",  # Either of two sums.
        "金额超过5万的批次有哪些",
        "收货地址是什么",
        "创建发货申请的人有几个",
        "不要改成空运",
        "先别创建发货申请",
        "金额是5万吗",
    ],
)
def test_questions_and_locks_say_nothing_about_an_action(text):
    reading = read_message(READER, text)
    assert (reading.opens, reading.statements, reading.order) == (False, [], "")


@pytest.mark.parametrize(
    "text", ["the price is $500", "保证金是50000元", "the due date is 03/04/27", "change the quantity by 5"]
)
def test_another_unit_a_difference_or_an_ambiguous_date_is_left_for_the_schema_to_refuse(text):
    [statement] = read_message(READER, text).statements
    assert statement.field.fault(statement.value)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Can you open a shipping request for those crates?", {"crates": Verb.SET_FROM_RESULT}),
        ("Create an air shipment with quantity 5", {"carrier": "AIR", "quantity": 5}),
        ("请给这些货箱开一张发货申请，走海运", {"crates": Verb.SET_FROM_RESULT, "carrier": "SEA"}),
        ("发起发货", {}),
    ],
)
def test_requests_to_open(text, expected):
    assert read_message(READER, text).opens
    assert stated(text) == expected


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("Yes, commit it", "commit"),
        ("确认提交", "commit"),
        ("审批通过", "approve"),
        ("可以提交吗？", ""),
        ("Commit?", "review"),
        ("don't commit", ""),
        ("先不要提交", ""),
        ("取消提交", "cancel"),
        ("cancel the shipping request", "cancel"),
        ("还缺什么？", "review"),
        ("never mind, cancel it", "cancel"),
        ("领导已经批准了", "approve"),
        ("show me the shipping request", "review"),
        ("show me", ""),
    ],
)
def test_orders(text, order):
    assert read_message(READER, text).order == order
