from datetime import timedelta

from django.utils import timezone
from rest_framework.test import APIClient

from portal.tenancy.models import ApiToken
from portal.tenancy.tokens import issue_token
from tests.fixtures.fleet import Chat, rows
from tests.whole_portal.routes import routes


def client_with(member, **options):
    return APIClient(headers={"Authorization": f"Bearer {issue_token(member, 'tests', **options)}"})


def test_a_token_works_until_it_expires_and_notes_its_use(analyst):
    client = client_with(analyst, expires_at=timezone.now() + timedelta(hours=1))
    assert analyst.tokens.get().last_used_at is None
    assert client.get("/api/v1/tokens/").json()["results"][0]["last_used_at"]
    ApiToken.objects.update(expires_at=timezone.now())
    assert client.get("/api/v1/tokens/").status_code == 401


def test_a_token_cannot_make_one_that_outlives_it(analyst):
    soon = timezone.now() + timedelta(hours=1)
    client = client_with(analyst, expires_at=soon)
    made = client.post("/api/v1/tokens/", {"name": "longer"}, format="json").json()
    assert ApiToken.objects.get(id=made["id"]).expires_at == soon
    past = client.post("/api/v1/tokens/", {"name": "past", "expires_at": "2020-01-01T00:00:00Z"}, format="json")
    assert past.status_code == 400


def test_a_read_only_token_asks_but_changes_nothing_else(tenant_admin, fleet):
    client = client_with(tenant_admin, read_only=True)
    chat = Chat(client, client.post("/api/v1/sessions/", {"source": fleet.id}, format="json").json()["id"])
    assert rows(chat.sql("SELECT COUNT(*) > 0 FROM vans")) == [[True]]
    refused = [client.delete(chat.path), client.delete(f"/api/v1/sources/{fleet.id}/"), client.post("/api/v1/tokens/")]
    assert [response.json()["code"] for response in refused] == ["read_only_token"] * 3
    allowed = [r.pattern for r in routes() if r.is_api and getattr(getattr(r.view, "cls", None), "exploring", ())]
    assert {pattern.split("/")[2] for pattern in allowed} == {"sessions", "templates"}
