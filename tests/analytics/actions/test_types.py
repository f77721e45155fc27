import json

import pytest

from analytics.actions import schemas
from analytics.actions.models import ActionType
from tests.fixtures.actions import SERVICE, define
from tests.fixtures.members import api_client


def with_slot(slot, **more):
    return {"properties": {"a": slot}, **more}


DOUBLING = {f"d{n}": {"allOf": [{"$ref": f"#/$defs/d{n + 1}"}] * 4} for n in range(5)} | {"d5": {}}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"schema": with_slot({"$ref": "other.json"})}, "own $defs"),
        ({"schema": with_slot({"$ref": "#/$defs/a"}, **{"$defs": {"a": {"$ref": "#/$defs/a"}}})}, "refers to itself"),
        ({"schema": with_slot({"$ref": "#/$defs/d0"}, **{"$defs": DOUBLING})}, "300 parts"),
        ({"schema": with_slot({"pattern": "(?=a)"})}, "RE2"),
        ({"schema": with_slot({"patternProperties": {}})}, "patternProperties"),
        ({"schema": with_slot({"type": "text"})}, "$.properties.a.type"),
        ({"schema": with_slot({"x-synonyms": 5})}, "x-synonyms"),
        ({"schema": {"type": "string"}}, "an object"),
        ({"schema": []}, "JSON object"),
        ({"checks": [{"sql": "DELETE FROM vans", "message": "m"}]}, "one SELECT"),
        ({"checks": [{"sql": "SELECT :colour", "message": "m"}]}, "colour"),
        ({"checks": [{"table": "vans"}]}, "Each has slot"),
        ({"url": "mailto:someone"}, "http://"),
    ],
)
def test_an_unusable_type_is_refused_with_the_cause(tenant_admin, fields, cause):
    response = define(tenant_admin, **fields)
    assert response.status_code == 400
    assert cause in response.json()["message"]


def test_a_private_address_needs_the_operator(tenant_admin, hook, settings):
    settings.PORTAL_ALLOWED_TARGETS = []
    for fields in ({"url": hook.url}, {"checks": [{"url": hook.url}]}):
        assert define(tenant_admin, **fields).json()["code"] == "private_target"


def test_patterns_never_backtrack_and_decimals_are_exact():
    nested = {"$schema": "http://json-schema.org/draft-07/schema#", "pattern": "^(a+)+$", "multipleOf": 0.01}
    schema = schemas.expanded(with_slot({"$ref": "#/$defs/a"}, **{"$defs": {"a": nested}}))
    verdicts = [not any(schemas.faults(schema, {"a": value})) for value in ("a" * 5000 + "!", "aa", 19.99, 19.999)]
    assert verdicts == [False, True, True, False]


def test_analysts_see_neither_address_nor_secret_and_define_nothing(service, analyst, outsider):
    [listed] = api_client(analyst).get("/api/v1/action-types/").json()["results"]
    assert set(service) - set(listed) == {"url", "secret", "checks"}
    assert define(analyst, name="mine").status_code == 403
    assert api_client(outsider).get(f"/api/v1/action-types/{service['id']}/").status_code == 404


def test_the_admin_form_checks_a_type_and_sessions_get_it_at_once(client, tenant_admin, plain_chat):
    client.force_login(tenant_admin.user)
    form = {"name": "service", "enabled": "on", "url": "portal:receiver", "checks": ""}
    assert "own $defs" in client.post("/admin/actions/actiontype/add/", form | {"schema": '{"$ref": "x"}'}).text
    assert client.post("/admin/actions/actiontype/add/", form | {"schema": json.dumps(SERVICE)}).status_code == 302
    saved = ActionType.objects.get()
    assert saved.secret in client.get(f"/admin/actions/actiontype/{saved.id}/change/").text
    assert "Still needed" in plain_chat.ask("Open a service booking")["message"]
