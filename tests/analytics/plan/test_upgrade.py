"""Plans of format 1 give the rows that its compiler gave.

format_1.jsonl holds what the released planner stored for the questions of its tests and of the manual, with the
queries of any earlier results that they read, and a digest of the rows.
"""

import hashlib
import json
from dataclasses import replace
from pathlib import Path

import pytest

from analytics.plan import PlanContext, compile_plan, describe, read_stored
from portal.errors import Conflict
from tests.analytics.plan import shop
from tests.analytics.planners.builtin.conftest import demo, ferries, hotels  # noqa: F401
from tests.analytics.planners.builtin.sources import AS_OF

RECORDED = [json.loads(line) for line in Path(__file__).with_name("format_1.jsonl").read_text().splitlines()]


def digest(rows, ordered):
    def plain(value):
        if isinstance(value, str):
            return value.removesuffix("T00:00:00")
        return None if value is None else round(float(value), 6) + 0.0

    lines = [json.dumps(list(map(plain, row))) for row in rows]
    return hashlib.sha256("\n".join(lines if ordered else sorted(lines)).encode()).hexdigest()[:12]


@pytest.mark.parametrize("case", RECORDED, ids=lambda case: case["questions"][0])
def test_a_stored_plan_gives_the_rows_that_it_gave(request, case):
    talk = request.getfixturevalue(case["source"]).talk()
    for name, sql in case.get("reads", {}).items():
        skipped = {f"ctx_table_{number}": b"" for number in range(1, int(name.rpartition("_")[2]))}
        talk = replace(talk, stored=skipped | talk.stored).run(sql)
    context = PlanContext(talk.context.dictionary, AS_OF, talk.context.results)
    plan = read_stored(case["stored"], context)
    sql = compile_plan(plan, context).sql
    rows = talk.run(sql).rows
    assert (len(rows), digest(rows, case["ordered"])) == (case["rows"], case["digest"]), (sql, rows[:1], case["first"])
    assert "ctx_table" not in describe(plan, context).text


def test_a_later_format_is_never_read_around():
    with pytest.raises(Conflict, match="format 3"):
        read_stored({"format": 3}, shop.CONTEXT)


def test_one_that_no_longer_fits_the_source_is_left_to_its_sql(hotels):  # noqa: F811
    [stored] = [case["stored"] for case in RECORDED if "Top 4 guests by revenue" in case["questions"]]
    assert read_stored(stored, PlanContext(hotels.dictionary, AS_OF))
    assert read_stored(stored, PlanContext(replace(hotels.dictionary, relationships=()), AS_OF)) is None
