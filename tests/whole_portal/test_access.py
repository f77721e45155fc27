"""Every route, as every kind of caller. A route that `audiences.yaml` does not name fails."""

from pathlib import Path

import pytest
import yaml
from django.contrib import admin
from django.test import Client
from django.urls import reverse
from rest_framework.test import APIClient

from analytics.conversation.edits import editing
from analytics.reports.models import Report, Run, Template
from sessions_store.drafts import Bound
from sessions_store.models import Session
from tests.fixtures.members import api_client
from tests.whole_portal.furnishing import MARK
from tests.whole_portal.routes import routes, undone

ANALYSTS = {"owner", "analyst", "admin", "outsider"}
PEOPLE = {
    "anyone": ANALYSTS | {"viewer", "anonymous"},
    "members": ANALYSTS | {"viewer"},
    "analysts": ANALYSTS,
    "admins": {"admin", "outsider"},
    "owner and admins": {"owner", "admin"},
    "owner": {"owner"},
}
AUDIENCES = {
    (method, f"{namespace}:{name}".lstrip(":")): audience
    for audience, namespaces in yaml.safe_load(Path(__file__).with_name("audiences.yaml").read_text()).items()
    for namespace, names in namespaces.items()
    for method, _colon, name in (entry.rpartition(":") for entry in names.split())
}
OWN_ROUTES = [route for route in routes() if not route.pattern.startswith(("admin/", "accounts/"))]
OPERATORS_APPS = ("account", "auth", "socialaccount")


class Caller:
    def __init__(self, member=None):
        self.pages, self.api = Client(), api_client(member) if member else APIClient()
        if member:
            self.pages.force_login(member.user)

    def send(self, method, address, fields=None):
        client = self.api if address.startswith("/api/") else self.pages
        with undone():
            return getattr(client, method.lower())(address, fields)


@pytest.fixture
def callers(furnished, fence, analyst, viewer, outsider):
    with editing(furnished.owner, Session.objects.get(id=furnished.chat.id)) as edit:  # Things to lift.
        edit.apply(edit.workspace.remembering(unresolved_scope=MARK, bounds=(Bound("cost", "cost", "≤", 5000),)), ())
    fence()
    members = {"owner": furnished.owner, "admin": furnished.admin, "analyst": analyst, "viewer": viewer}
    return {name: Caller(member) for name, member in (members | {"outsider": outsider, "anonymous": None}).items()}


def audience_of(method, route):
    return AUDIENCES.get((method, route.name)) or AUDIENCES.get(("", route.name))


def is_let_in(response):
    """A complaint about what was sent counts: it comes after the door."""
    sent_to = response.get("Location", "")
    return response.status_code not in (401, 403, 404, 405) and not sent_to.startswith(("/accounts/", "/admin/login/"))


def shows_content(response):
    return MARK.casefold().encode() in response.getvalue().lower()


def fields_for(method, route, ids):
    """For the routes that find their object in what is sent."""
    return {
        ("POST", "api:report-list"): {"template": ids["template"]},
        ("POST", "api:finding-list"): {"session": ids["session"], "result": "ctx_table_1", "name": "A", "text": "B"},
        ("POST", "api:finding-use"): {"session": ids["session"]},
        ("POST", "actions:lift"): {"slot": "cost", "operator": "≤"},
        ("GET", "api:source-preview"): {"table": "trips"},
        ("GET", "sources:preview"): {"table": "trips"},
    }.get((method, route.name))


def faults_of(method, route, expected, callers, ids):
    address, fields = route.address(ids), fields_for(method, route, ids)
    if fields or set(route.parameters) - {"secret"} or (method, route.name) == ("GET", "api:team-model"):
        expected = expected - {"outsider"}
    first = callers[min(expected)].send(method, address, fields)
    for name, caller in callers.items() if first.status_code != 405 else ():
        response = first if name == min(expected) else caller.send(method, address, fields)
        if is_let_in(response) != (name in expected) or response.status_code >= 500:
            yield f"{method} {route.name} gave {name} {response.status_code}"
        if name in ("outsider", "anonymous") and shows_content(response):
            yield f"{method} {route.name} showed content to {name}"


def test_every_route_has_an_audience():
    assert not [route.name for route in OWN_ROUTES for method in route.methods if not audience_of(method, route)]
    assert {name for _method, name in AUDIENCES} == {route.name for route in OWN_ROUTES}


def test_each_page_and_api_route_lets_in_just_its_audience(callers, furnished):
    calls = [(method, route, audience_of(method, route)) for route in OWN_ROUTES for method in route.methods]
    faults = []
    for method, route, audience in calls:
        faults += faults_of(method, route, PEOPLE.get(audience, {"owner"}), callers, furnished.ids)

    for model in (Session, Template, Report):
        model.objects.update(shared=True)
    Run.objects.update(scheduled=True)  # A run made by hand stays its maker's.
    team = {name: callers[name] for name in ("owner", "analyst", "viewer", "outsider")}
    for method, route, audience in calls:
        if audience == "owner" or audience.endswith("shared"):
            expected = PEOPLE[audience.removesuffix(", once shared")] & set(team)
            faults += (f"Shared: {fault}" for fault in faults_of(method, route, expected, team, furnished.ids))
    assert not faults, "\n".join(faults)


def test_the_admin_is_for_a_tenants_own_admins_and_the_operator(callers, furnished, admin_client, tenant):
    admin_client.post(reverse("switch_tenant", args=[tenant.id]))
    models = {f"admin:{model._meta.app_label}_{model._meta.model_name}_": model for model in admin.site._registry}
    faults = []
    for route in (route for route in routes() if route.pattern.startswith("admin/")):
        model = next((model for prefix, model in models.items() if route.name.startswith(prefix)), None)
        row = model and model.objects.filter(**own_rows(model, tenant)).first()
        if route.name in ("admin:login", "admin:logout") or (model and route.parameters and not row):
            continue
        address = reverse(route.name, args=[row.pk if row else "tenancy" for _parameter in route.parameters])
        answers = {name: caller.send("GET", address) for name, caller in callers.items()}
        # The admin sends whoever asks for a row that it cannot find to its start page.
        opened = {name for name, answer in answers.items() if answer.status_code == 200}
        is_operators = model and (model._meta.app_label in OPERATORS_APPS or model is type(tenant))
        allowed = set() if is_operators else {"admin"} if row and route.parameters else PEOPLE["admins"]
        must_open = route.name.endswith(("_changelist", "_change", "_history"))
        if opened - allowed or (must_open and opened != allowed) or shows_content(answers["outsider"]):
            faults.append(f"{route.name} opened for {sorted(opened)}")
        if must_open and admin_client.get(address).status_code != 200:
            faults.append(f"{route.name} did not open for the operator")
    assert not faults, "\n".join(faults)


def own_rows(model, tenant):
    fields = {field.name for field in model._meta.fields}
    return {"tenant": tenant} if "tenant" in fields else {"member__tenant": tenant} if "member" in fields else {}


def test_the_login_routes_answer_everyone_and_show_no_content(callers):
    for route in (route for route in routes() if route.pattern.startswith("accounts/")):
        address = reverse(route.name, args=["x"] * len(route.parameters))
        for name in ("anonymous", "viewer"):
            response = callers[name].send("GET", address)
            assert response.status_code < 500, route.name
            assert not shows_content(response)
