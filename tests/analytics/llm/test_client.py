"""The client against a server on loopback that answers as providers are reported to."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from analytics.llm.client import Endpoint, Model, ModelError, Prompt, current_endpoint
from analytics.llm.diagnosis import check_operators_model, try_model
from portal.errors import PortalError
from portal.tenancy import targets
from portal.tenancy.endpoints import set_endpoint
from portal.tenancy.models import TokenUse
from tests.fixtures.model import Scripted

HELLO = Prompt("Be brief.", "Hello")


@pytest.fixture
def ask(tenant, model, settings):
    settings.PORTAL_ALLOWED_TARGETS = ["127.0.0.1"]
    return lambda prompt=HELLO, endpoint=None: Model(tenant, endpoint or current_endpoint()).complete(prompt)


def error(status, message="", **fields):
    return Scripted(status=status, body={"error": {"message": message, **fields}})


def test_each_failure_is_named_and_only_a_passing_one_is_tried_again(ask, model):
    cases = [
        (error(402, "Insufficient Balance"), "model_credit", 1),
        (error(429, code="insufficient_quota"), "model_credit", 1),
        (error(429, "slow down"), "model_rate_limit", 2),
        (error(503), "model_failed", 2),
        (error(400, "The supported API model names are a and b"), "model_unknown", 1),
        (error(400, code="content_filter"), "model_filtered", 1),
        (error(403, "Your input was flagged by moderation"), "model_filtered", 1),
        (error(400, "API key not valid"), "model_key", 1),
        (error(400, "The prompt is longer than the maximum model length"), "model_context", 1),
        (error(400, "top_k is out of range"), "model_request", 1),
        (error(200, "No credit", code=402), "model_credit", 1),
        (Scripted(body={"choices": [{"message": {"refusal": "No."}, "finish_reason": "stop"}]}), "model_filtered", 1),
        (Scripted(body={"welcome": "to a web site"}), "model_protocol", 1),
        (Scripted("SELECT 1 WHERE", finish_reason="content_filter"), "model_filtered", 1),
        (Scripted("SELECT 1 WHERE", finish_reason="insufficient_system_resource"), "model_cut_off", 1),
        (Scripted("SELECT 1 WHERE", finish_reason=None), "model_cut_off", 1),
    ]
    for reply, code, calls in cases:
        model.will_say(reply)
        with pytest.raises(ModelError) as raised:
            ask()
        assert (raised.value.code, len(model.prompts)) == (code, calls), reply


def test_a_reply_is_read_streamed_in_parts_or_whole(ask, model):
    parts = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "A whole reply"}]
    model.will_say(
        "<thought>Hm.</thought>A streamed reply", Scripted(body={"choices": [{"message": {"content": parts}}]})
    )
    assert [ask().text, ask().text] == ["A streamed reply", "A whole reply"]
    model.will_say(error(400, "Unknown field stream_options"), "Not streamed")
    assert ask().text == "Not streamed"
    assert [request.get("stream") for request in model.requests] == [True, True, True, None]


def test_an_endpoint_adds_and_removes_request_parameters(ask, model, tenant_admin):
    set_endpoint(tenant_admin, "own", model.url, parameters={"temperature": 0, "stream_options": None})
    ask()
    assert model.requests[0] | {"messages": []} == {"model": "own", "messages": [], "stream": True, "temperature": 0}
    for address, parameters in [(f"{model.url}?api-version=1", {}), (model.url, {"messages": []}), (model.url, [1])]:
        with pytest.raises(PortalError, match=r"\?|parameters"):
            set_endpoint(tenant_admin, "own", address, parameters=parameters)


def test_the_time_limit_holds_against_blank_lines_and_the_call_is_counted(ask, model, settings):
    ask()
    settings.PORTAL_MODEL_TIMEOUT_SECONDS = 0.2
    model.will_say(Scripted("Too late", delay_seconds=5))
    with pytest.raises(ModelError, match="did not answer within"):
        ask()
    assert (len(model.prompts), TokenUse.objects.get().model_calls) == (1, 2)


def test_reasoning_counts_towards_the_cap(ask, model, tenant):
    tenant.monthly_token_cap = 900
    model.will_say(Scripted("OK", usage={"prompt_tokens": 400, "completion_tokens": 24, "total_tokens": 996}))
    ask()
    assert TokenUse.objects.get().tokens == 996
    with pytest.raises(ModelError, match="cap"):
        ask()


def test_a_prompt_that_the_server_cut_is_noticed(ask, model):
    model.will_say(*(Scripted("OK", usage={"prompt_tokens": count}) for count in (3100, 2048)))
    assert [ask(Prompt("", "word " * 3000)).prompt_was_cut for _ in range(2)] == [False, True]


def test_the_operators_key_reaches_only_the_operators_endpoint(ask, model, settings):
    settings.OPENAI_API_KEY = "secret-key"
    ask()
    ask(endpoint=Endpoint("own", model.url, ""))
    assert [headers["Authorization"] for headers in model.headers] == ["Bearer secret-key", "Bearer none"]


def test_a_teams_public_endpoint_is_reached_through_the_proxy(ask, model, settings, monkeypatch):
    settings.PORTAL_OUTBOUND_PROXY, settings.PORTAL_ALLOWED_TARGETS = model.url.removesuffix("/v1"), []
    endpoint = Endpoint("own", "http://localhost:9/v1", "")
    with pytest.raises(ModelError, match="private address"):
        ask(endpoint=endpoint)
    monkeypatch.setattr(targets, "_is_public", lambda address: True)
    ask(endpoint=replace(endpoint, model="again"))
    assert [headers["Host"] for headers in model.headers] == ["localhost:9"]


@pytest.mark.usefixtures("ask")
def test_the_test_button_quotes_only_the_teams_own_provider(model, tenant_admin):
    model.will_say(error(400, "enable_thinking must be false for sk-own"))
    with pytest.raises(ModelError) as operators:
        try_model(tenant_admin)
    set_endpoint(tenant_admin, "own", model.url, "sk-own")
    with pytest.raises(ModelError, match="enable_thinking must be false for …"):
        try_model(tenant_admin)
    assert "enable_thinking" not in operators.value.message


def test_the_doctor_notices_a_model_that_is_retired_or_about_to_be(model):
    model.listed = [{"id": "scripted", "shutdown_date": str(date.today() + timedelta(days=400))}]
    assert "offers scripted until" in check_operators_model()
    model.listed[0]["shutdown_date"] = str(date.today() + timedelta(days=12))
    with pytest.raises(PortalError, match="retires scripted"):
        check_operators_model()
    model.listed = [{"id": "scripted-2"}]
    model.will_say(error(400, "The supported API model names are scripted-2"))
    with pytest.raises(PortalError, match=r"retired.*Did you mean “scripted-2”"):
        check_operators_model()


def test_no_cookie_is_sent_back(ask, model):
    ask()
    ask()
    assert ["Cookie" in headers for headers in model.headers] == [False, False]
