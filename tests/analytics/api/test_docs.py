import re
from pathlib import Path

from drf_spectacular.drainage import GENERATOR_STATS
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.validation import validate_schema

PAGE = Path(__file__).parents[3] / "docs" / "api.md"


def test_the_examples_run(portal_up, monkeypatch):
    token = portal_up.run("adduser", "reader", "--tenant", "docs", "--role", "admin").split()[-1]
    monkeypatch.setenv("PORTAL_ADDRESS", portal_up.url)
    monkeypatch.setenv("PORTAL_TOKEN", token)
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text(), re.DOTALL)
    assert len(examples) == 5
    exec("\n".join(examples), {})


def test_the_schema_is_valid_and_guesses_nothing(db):
    GENERATOR_STATS.reset()
    validate_schema(SchemaGenerator().get_schema(public=True))
    assert not GENERATOR_STATS
