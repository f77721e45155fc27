import os
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connection

pytest.register_assert_rewrite("tests.fixtures")  # Some import others before pytest loads those.
pytest_plugins = [
    f"tests.fixtures.{module.stem}" for module in sorted(Path(__file__).with_name("fixtures").glob("[!_]*.py"))
]

# A process that a test starts shares this run's home and servers, and must not make its own.
os.environ["DJANGO_SETTINGS_MODULE"] = "portal.settings"


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker, postgres_server, redis_server):
    """The cluster is this run's own, so tests use the portal's real database and role."""
    with django_db_blocker.unblock():
        call_command("migrate", verbosity=0, skip_checks=True)
    yield
    connection.close_pool()
