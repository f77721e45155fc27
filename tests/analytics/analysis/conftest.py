import pytest

from tests.analytics.analysis.sales import Runner


@pytest.fixture
def over(tmp_path):
    return lambda links=(), **tables: Runner.over(tmp_path, links, **tables)
