import json
import re
from pathlib import Path

import pytest

from analytics.plan import describe, from_document
from analytics.plan.document import plan_schemas
from tests.analytics.plan import shop
from tests.analytics.plan.evaluation import evaluate

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/plans.md").read_text()


def test_the_examples_are_what_the_page_says(run):
    top, usual = (from_document(json.loads(text)) for text in re.findall(r"```json\n(.*?)```", PAGE, re.DOTALL))
    assert describe(top, shop.CONTEXT).text == (
        "Revenue by city; where channel is web; from 2025-05-01 to 2025-05-31 (by placed); the top 3 by revenue."
    )
    assert run(top) == evaluate(top) != []
    totals = [total for _order, total in evaluate(usual.source) if total is not None]
    assert run(usual) == [[pytest.approx(sum(totals) / len(totals))]]


def test_it_names_every_node():
    kinds = {schema.get("properties", {}).get("kind", {}).get("const") for schema in plan_schemas("").values()} - {None}
    assert {"column", "window", "exists"} <= kinds
    assert {kind for kind in kinds if f"`{kind}`" not in PAGE} == set()
