"""The data that a released portal is given, and a reading of all that it stored."""

from datetime import date, timedelta

AS_OF = "2025-07-01T00:00:00Z"
SHOPS = "shop_id,name,city,phone\n1,Quay,Bergen,555-01\n2,Hill,Bergen,555-02\n3,Park,Oslo,555-03\n4,Mill,Oslo,555-04\n"
SALES = "sale_id,shop_id,sold_on,product,channel,units,amount\n" + "".join(
    f"{n},{1 + n * n % 11 % 4},{date(2025, 1, 1) + timedelta(n * 3 // 4)},{['Tea', 'Rice', 'Salt'][n % 3]},"
    f"{['web', 'phone'][n % 5 % 2]},{1 + n * 7 % 11},{5 + n * 37 % 89}.25\n"
    for n in range(1, 241)
)


class Api:
    def __init__(self, client):
        self.client = client

    def get(self, path):
        return self._body(self.client.get(f"{path}/"))

    def post(self, path, files=None, **body):
        return self._body(self.client.post(f"{path}/", **({"files": files, "data": body} if files else {"json": body})))

    def _body(self, response):
        assert response.is_success, response.text
        return response.json() if response.content else None


def read_back(admin, analyst, paths):
    """Only what a later release must say alike: it may add fields, and word new answers in its own way."""
    source, template = paths["source"], paths["template"]
    return {
        "tables": {
            table["name"]: [table["row_count"], [pick(column, "name", "type") for column in table["columns"]]]
            for table in admin.get(source)["tables"]
        },
        "rules": [pick(rule, "name", "kind", "sql", "text") for rule in admin.get(f"{source}/rules")["results"]],
        "grants": [grant["row_filters"] for grant in admin.get(f"{source}/grants")["results"]],
        "feedback": [pick(each, "question", "sql", "comment") for each in admin.get(f"{source}/feedback")["results"]],
        "sessions": {name: read_session(admin, path) for name, path in paths["sessions"].items()},
        "filtered": read_session(analyst, paths["filtered"]),
        "template": [pick(each, "name", "default") for each in admin.get(template)["parameters"]],
        "template run": [
            sorted(step["result"]["rows"]) for step in admin.post(f"{template}/run", as_of=AS_OF)["steps"]
        ],
        "report run": [step["result"]["rows"] for step in admin.get(paths["run"])["steps"]],
        "finding": [pick(admin.get(paths["finding"]), "name", "text"), admin.get(f"{paths['finding']}/result")["rows"]],
        "action": pick(admin.get(paths["action"]), "stage", "slots", "missing"),
    }


def read_session(member, path):
    memory = member.get(f"{path}/memory")
    return {
        "locks": [pick(lock, "table", "sql") for lock in memory["locks"]],
        "memory": pick(memory, "focus", "labels", "pending"),
        "definitions": [pick(rule, "name", "sql") for rule in memory["definitions"]],
        "turns": [
            [*pick(turn, "status", "message", "sql"), turn["result"] and turn["result"]["rows"]]
            for turn in member.get(f"{path}/turns")["results"]
        ],
    }


def pick(body, *keys):
    return [body[key] for key in keys]
