from analytics.curation.grants import save_grant
from tests.fixtures.fleet import rows


def ok(response):
    assert response.status_code < 300, response.json()
    return response.json()


def get(client, path):
    return ok(client.get(f"/api/v1/{path}/"))


def send(client, path, method="post", **body):
    return getattr(client, method)(f"/api/v1/{path}/", body, format="json")


def ask(chat, model, question, sql):
    """With no question, the analyst types the SQL."""
    model.will_say(sql)
    return rows(chat.ask(question) if question else chat.sql(sql))


def distil(chat, **body):
    return chat.post("template", **body)


def run(client, template, **body):
    return ok(send(client, f"templates/{template['id']}/run", **body))


def last_rows(done):
    assert done["status"] == "done", done["message"]
    return done["steps"][-1]["result"]["rows"]


def make_report(chat, **settings):
    return ok(send(chat.client, "reports", template=distil(chat)["id"], **settings))


def limit_to_depot(member, source, depot):
    save_grant(None, source, member, row_filters=[{"table": "vans", "sql": f"depot = '{depot}'"}])
