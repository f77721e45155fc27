"""No list costs more queries for being longer."""

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from portal.catalog.models import DataSource
from tests.analytics.reports.calls import ok, send
from tests.fixtures.fleet import fleet_files, teach
from tests.fixtures.members import api_client
from tests.fixtures.sources import make_version
from tests.whole_portal.furnishing import add_access, add_work, furnish
from tests.whole_portal.routes import routes


def grow(made):
    """Lengthens the tenant's lists, and those within its first source, session and report."""
    furnish(made.admin.tenant)
    source = DataSource.objects.get(id=made.ids["source"])
    add_work(made.admin, made.owner, source, made.chat)
    add_access(made.admin, made.owner, source)
    ok(send(made.chat.client, f"reports/{made.ids['report']}/runs"))
    number = source.versions.count()
    make_version(source, {f"vans_{number}.csv": fleet_files()["vans.csv"]})
    teach(made.admin, source, f"rules: [{{name: note_{number}, kind: note, text: Note {number}.}}]")


def test_no_page_or_api_list_takes_more_queries_as_the_tenant_grows(tenant):
    made = furnish(tenant)
    clients = {}
    for member in (made.admin, made.owner):
        clients[member.role, True], clients[member.role, False] = api_client(member), Client()
        clients[member.role, False].force_login(member.user)
    readable = [route for route in routes() if "GET" in route.methods and is_measured(route)]

    def counts():
        found = {}
        for route in readable:
            address = route.address(made.ids)
            for role in ("admin", "analyst"):
                client = clients[role, route.is_api]
                if client.get(address).status_code == 200:  # It also fills the caches.
                    with CaptureQueriesContext(connection) as queries:
                        client.get(address)
                    found[route.name, role] = len(queries)
        return found

    grow(made)
    before = counts()
    grow(made)
    after = counts()
    assert {("sources:list", "analyst"), ("api:turn-turns", "analyst"), ("api:audit-list", "admin")} <= set(before)
    grown = [f"{key}: {count} to {after[key]}" for key, count in before.items() if after[key] > count]
    assert not grown, "\n".join(grown)


def is_measured(route):
    if route.pattern.startswith("admin/"):
        return route.name.endswith("_changelist")
    return (
        not route.pattern.startswith("accounts/") and "/connection/" not in route.pattern and route.name != "api:schema"
    )
