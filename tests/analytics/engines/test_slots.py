import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from analytics.engines import EngineError, never
from analytics.engines.slots import Slots


def test_a_tenant_at_its_cap_waits_while_another_runs():
    slots = Slots(total=3, per_tenant=2)
    with slots.hold("heavy", 0, never), slots.hold("heavy", 0, never):
        with pytest.raises(EngineError, match="Too many"), slots.hold("heavy", 0, never):
            pass
        with pytest.raises(EngineError, match="cancelled"), slots.hold("heavy", 60, lambda: True):
            pass
        with slots.hold("light", 0, never):
            pass


def test_a_freed_slot_goes_to_the_tenant_that_holds_fewest():
    slots, order = Slots(total=2, per_tenant=2), []

    def run(tenant, waiting):
        with slots.hold(tenant, 60, lambda: bool(waiting.set())):
            order.append(tenant)

    with ThreadPoolExecutor(2) as threads, slots.hold("heavy", 0, never):
        with slots.hold("heavy", 0, never):
            turns = []
            for tenant in ("heavy", "light"):
                waiting = threading.Event()
                turns.append(threads.submit(run, tenant, waiting))
                waiting.wait(60)
        for turn in turns:
            turn.result()
    assert order == ["light", "heavy"]


def test_concurrent_queries_get_their_own_rows(shop):
    def ask(number):
        return type(shop)(shop.engine).rows(f"SELECT order_id FROM orders WHERE order_id = {number}")

    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(ask, range(1, 41))) == [[[number]] for number in range(1, 41)]


def test_a_tenants_cap_holds_across_the_slots_of_several_processes():
    ours, theirs = Slots(total=3, per_tenant=2), Slots(total=3, per_tenant=2)
    with ours.hold("heavy", 0, never):
        with theirs.hold("heavy", 0, never), pytest.raises(EngineError, match="Too many"), ours.hold("heavy", 0, never):
            pass
        with theirs.hold("heavy", 0, never):
            pass
