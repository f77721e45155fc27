from functools import cache

import pytest

from analytics import sql
from analytics.plan import compile_plan
from tests.analytics.plan import shop
from tests.analytics.sql.shop import Analysis, parquet_engine
from tests.fixtures.databases import live_analysis, new_database


class ShopAnalysis(Analysis):
    def check(self, text, **scope):
        return sql.check(text, sql.Scope(self.dictionary, shop.NOW, results=self.results, **scope))


class Runner:
    """Runs plans over the shop through the check and an engine."""

    def __init__(self, analysis):
        self.analysis = ShopAnalysis(analysis.engine, analysis.dictionary)
        self.context = shop.context_in(analysis.dictionary.dialect, results=self.analysis.results)

    def __call__(self, plan, **scope):
        return self.sql(compile_plan(plan, self.context).sql, **scope)

    def sql(self, text, **scope):
        return self.analysis.rows(text, **scope)


@pytest.fixture(scope="session")
def shop_files(tmp_path_factory):
    return parquet_engine(tmp_path_factory.mktemp("shop"), shop.TABLES)


@pytest.fixture
def run(shop_files):
    return Runner(Analysis(shop_files, shop.DICTIONARY))


@cache
def _loaded(server):
    return new_database(server).load(shop.TABLES)


@pytest.fixture(params=["duckdb", "postgres", "mysql", pytest.param("trino", marks=pytest.mark.trino)])
def run_anywhere(request):
    if request.param == "duckdb":
        return request.getfixturevalue("run")
    request.getfixturevalue("loopback_allowed")
    return Runner(live_analysis(_loaded(request.getfixturevalue(f"{request.param}_host")), shop.DICTIONARY))
