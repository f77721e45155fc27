"""Schemathesis makes requests from the OpenAPI document, valid and not, against real objects."""

import os
import socket

import pytest
import schemathesis
from django.core import signals
from django.core.handlers.wsgi import WSGIHandler
from django.db import close_old_connections
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from portal.tenancy.tokens import issue_token
from tests.whole_portal.routes import undone, value_for

# For a longer search: FUZZ_EXAMPLES=100 FUZZ_SEED=2 pytest tests/whole_portal/test_generated_requests.py
EXAMPLES, SEED = int(os.environ.get("FUZZ_EXAMPLES", 5)), int(os.environ.get("FUZZ_SEED", 1))
QUICK = settings(phases=[Phase.generate], database=None, deadline=None, suppress_health_check=list(HealthCheck))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


@pytest.fixture
def application():
    """Like Django's test client, it leaves the test's connection open."""
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield WSGIHandler()
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


def test_the_fence_stops_connections_and_look_ups(fence, hook, redis_server):
    socket.create_connection(hook.server_address).close()
    fence()
    with socket.socket() as plain, pytest.raises(OSError, match="allows no connection"):
        plain.connect(hook.server_address)
    with pytest.raises(OSError, match="allows no connection"):
        socket.getaddrinfo(*hook.server_address)


def test_no_request_brings_a_server_error_or_an_undescribed_answer(furnished, fence, application):
    # One caller who may do everything: an admin who owns the work.
    furnished.owner.role = "admin"
    furnished.owner.save()
    headers = {"Authorization": f"Bearer {issue_token(furnished.owner, 'tests')}"}
    fence()
    schema = schemathesis.openapi.from_wsgi("/api/v1/schema/?format=json", application)
    faults, succeeded = {}, set()
    named = {kind: furnished.ids[kind] for kind in ("source", "session", "template")}
    named |= {"table": "trips", "type": "service", "result": "ctx_table_1"}

    def attempt(case):
        if isinstance(case.body, dict):
            case.body |= {key: real for key, real in named.items() if isinstance(case.body.get(key), str)}
        with undone():
            response = case.call(headers=headers)
        if response.status_code < 300:
            succeeded.add(case.operation.label)
        try:
            case.validate_response(response, checks=CHECKS)
        except BaseExceptionGroup as failures:
            sent = f"{case.formatted_path} {case.query!r} {case.headers!r} {case.body!r}"
            faults.setdefault(case.operation.label, f"{failures.exceptions[0]}\n{sent}")

    operations = [result.ok() for result in schema.get_all_operations()]
    for operation in operations:
        for cases, count in strategies_for(operation, furnished.ids):
            seed(SEED)(settings(QUICK, max_examples=count)(given(cases)(attempt)))()
    assert not faults, "\n\n".join(f"{label}: {fault}" for label, fault in faults.items())
    assert len(succeeded) > 0.7 * len(operations)


def strategies_for(operation, ids):
    """Made-up ids would all end in 404, so only names and numbers are ever made up."""
    path = {each.name: value_for(each.name, operation.path, ids) for each in operation.path_parameters}
    if len(operation.body) or len(operation.query):
        yield from ((operation.as_strategy(mode, path_parameters=path), EXAMPLES) for mode in GenerationMode)
    else:
        yield operation.as_strategy(path_parameters=path), 1
    real = {name: value for name, value in path.items() if name not in ("name", "number", "lock_id")}
    if real != path:
        yield operation.as_strategy(path_parameters=real), EXAMPLES
