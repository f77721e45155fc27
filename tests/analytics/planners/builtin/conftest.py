import pytest

from tests.analytics.planners.builtin.written import source


@pytest.fixture(scope="session")
def hotels(tmp_path_factory):
    return source("hotels", tmp_path_factory.mktemp("hotels"))


@pytest.fixture(scope="session")
def ferries(tmp_path_factory):
    return source("ferries", tmp_path_factory.mktemp("ferries"))


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    return source("demo", tmp_path_factory.mktemp("demo"))


@pytest.fixture
def talk(hotels):
    return hotels.talk()
