import re
from pathlib import Path

from analytics.evaluation.chains import Chain, ChainTurn, Suite
from analytics.evaluation.running import Setup, evaluate
from analytics.evaluation.strategies import Strategy
from analytics.sources.demo.source import add_demo
from tests.analytics.evaluation.conftest import verdicts

PAGE = (Path(__file__).parents[3] / "docs" / "evaluation.md").read_text()


def test_the_example_chain_is_answered_rightly_on_the_demo(tenant_admin):
    chain = Chain.model_validate_json(re.search(r"```json\n(.*?)```", PAGE, re.DOTALL)[1])
    source = add_demo(tenant_admin, 2000)
    assert verdicts(evaluate(tenant_admin, source, Suite("example", (chain,)), Setup())) == ["unscored", "right"]


def test_every_field_and_strategy_is_described():
    names = [*Chain.model_fields, *ChainTurn.model_fields, *Strategy]
    assert not [name for name in names if not re.search(f"`{name}[`:]", PAGE)]
