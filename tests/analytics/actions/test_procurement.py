"""Eighteen turns in Chinese with no model. Half way, all is lost but what PostgreSQL holds."""

from analytics.actions import outbox
from analytics.actions.models import Delivery
from sessions_store import cache
from sessions_store.models import Session
from tests.fixtures.actions import define
from tests.fixtures.fleet import Chat
from tests.fixtures.sources import make_source

STOCK = """仓库,批号,物料,供应商,库存,单价
华东二号仓,2026-B,轴承,甲厂,40,200
华东二号仓,2026-B,皮带,乙厂,300,35
华东二号仓,2026-A,轴承,乙厂,120,210
华南一号仓,2026-B,轴承,甲厂,500,205
华南一号仓,2026-A,滤芯,丙厂,80,60
"""
PURCHASE = {
    "title": "采购单",
    "type": "object",
    "required": ["warehouse", "batch", "item", "quantity", "amount", "address"],
    "properties": {
        "warehouse": {"title": "仓库", "type": "string"},
        "batch": {"title": "批号", "type": "string"},
        "item": {"title": "物料", "type": "string"},
        "quantity": {"title": "采购数量", "type": "integer", "minimum": 1},
        "amount": {"title": "采购金额", "type": "number"},
        "address": {"title": "收货地址", "type": "string"},
    },
}
IN_STOCK = {
    "sql": "SELECT 1 FROM stock WHERE 仓库 = :warehouse AND 批号 = :batch AND 物料 = :item",
    "message": "无此批次。",
}
BEFORE = [
    ("各仓库的库存总和", "answered"),
    ("限定华东二号仓、指定批号 2026-B、单笔金额不得超 5 万", "noted"),
    ("各物料的库存总和", "answered"),
    ("各供应商的平均单价", "answered"),
    ("华南一号仓的库存总和", "answered"),
    ("轴承的平均单价是多少？", "answered"),
    ("各批号的库存总和", "answered"),
    ("帮我创建一张采购单", "noted"),
    ("轴承", "noted"),
    ("数量两百件，收货地址是上海市浦东新区张江路 88 号", "noted"),
    ("各供应商的库存总和", "answered"),
    ("改用华南一号仓", "clarify"),
]
AFTER = [
    ("保持不变", "noted"),
    ("金额 4 万元", "noted"),
    ("收货地址改为苏州市工业园区星湖街 328 号", "clarify"),
    ("更改", "noted"),
    ("审批通过", "noted"),
]


def test_a_purchase_keeps_what_was_said_at_turn_two(tenant_admin, hook):
    define(tenant_admin, name="purchase", schema=PURCHASE, checks=[IN_STOCK], url=hook.url)
    chat = Chat.start(tenant_admin, make_source(tenant_admin, {"stock.csv": STOCK}), "auto")

    def say(script):
        for question, status in script:
            turn = chat.ask(question)
            assert (turn["status"], turn["usage"]["model_calls"]) == (status, 0), (question, turn["message"])
        return chat.get("actions")["results"][0]

    action = say(BEFORE)
    assert (action["stage"], action["missing"], chat.locks()) == ("COLLECTING", ["amount"], [])

    cache.drop(Session.objects.get())
    too_much = chat.client.patch(f"/api/v1/actions/{action['id']}/", {"slots": {"amount": 60_000}}, format="json")
    assert too_much.json()["code"] == "slot_locked"
    assert (say(AFTER)["stage"], Delivery.objects.count()) == ("READY_TO_COMMIT", 0)
    assert say([("确认提交", "noted")])["stage"] == "COMMITTED"

    assert len(chat.turns()) == 18
    outbox.attempt(Delivery.objects.get().id)
    slots = {"warehouse": "华东二号仓", "batch": "2026-B", "item": "轴承", "quantity": 200, "amount": 40_000}
    assert [call.json["slots"] for call in hook.calls] == [slots | {"address": "苏州市工业园区星湖街 328 号"}]
