import json
import logging

import psycopg
import pytest
from django.db import DataError, connection, transaction

from portal.logs import ContentFreeFormatter
from tests.fixtures.members import api_client

SECRET = "salary-of-" + "someone"


@pytest.fixture
def lines(caplog):
    caplog.set_level(logging.INFO)
    return lambda: [json.loads(ContentFreeFormatter().format(record)) for record in caplog.records]


def test_an_exception_leaves_its_type_and_stack_but_not_its_message(lines):
    try:
        try:
            int(SECRET)
        except ValueError as error:
            raise RuntimeError(SECRET) from error
    except RuntimeError as error:
        logging.getLogger("analytics.turns").exception("Turn %s failed: %s", 7, error)
    [line] = lines()
    assert line["message"] == "Turn 7 failed: RuntimeError"
    assert [error["type"] for error in line["exceptions"]] == ["builtins.RuntimeError", "builtins.ValueError"]
    assert "test_an_exception_leaves" in line["exceptions"][0]["stack"][0]
    assert SECRET not in str(line)


def test_a_library_cannot_quote_its_input(lines):
    logging.getLogger("trino").warning(f"'{SECRET}' contains unsupported syntax")
    logging.getLogger("celery.app.trace").error("Task raised %(exc)s", {"exc": SECRET})
    assert [line.get("template") for line in lines()] == [None, "Task raised %(exc)s"]
    assert SECRET not in str(lines())


def test_a_request_is_logged_by_view_and_member_without_its_address(lines, tenant_admin):
    api_client(tenant_admin).get("/api/v1/audit/", {"actor": SECRET})
    [line] = [line for line in lines() if line["logger"] == "portal.requests"]
    assert (line["view"], line["status"], line["member"]) == ("api:audit-list", 200, str(tenant_admin.id))
    assert SECRET not in str(lines())


def test_postgresql_logs_neither_statements_nor_their_errors(db, postgres_server, postgres_superuser_url):
    with pytest.raises(DataError, match=SECRET), transaction.atomic():
        connection.cursor().execute("SELECT %s::text::integer", [SECRET])
    with psycopg.connect(postgres_superuser_url) as superuser:
        superuser.execute("DO $$ BEGIN RAISE LOG 'the log is live'; END $$")
    log = postgres_server.log.read_text()
    assert "the log is live" in log
    assert SECRET not in log
