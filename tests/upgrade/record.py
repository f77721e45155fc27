"""Has a released portal store one of everything, and keeps its backup beside what its API then said.

    python -m tests.upgrade.record RELEASE/.venv/bin/portal tests/upgrade/format_N

Run it once for each released format. The keys and tokens in the backup guard nothing but this invented data.
"""

import json
import sys
import tempfile
from pathlib import Path

from portal.launcher.processes import wait_for
from tests.fixtures import portal_up
from tests.fixtures.model import ScriptedModel
from tests.upgrade.stored import AS_OF, SALES, SHOPS, Api, read_back

KNOWLEDGE = """
tables:
  shops: {columns: {phone: {mask: true}}}
  sales:
    time_column: sold_on
    columns: {channel: {description: How it was ordered, values: {web: [online]}}}
relationships: [{from: sales.shop_id, to: shops.shop_id}]
rules:
  - {name: revenue, kind: metric, table: sales, sql: SUM(amount), text: The sum of amounts.}
  - {name: bulk, kind: condition, table: sales, sql: units >= 7, text: Seven units or more.}
"""
ORDER = {
    "type": "object",
    "required": ["shop", "budget"],
    "properties": {"shop": {"type": "string"}, "budget": {"type": "number"}},
}
# Each leaves a stored plan of another shape.
PLANNED = [
    "Share of revenue by channel",
    "Revenue by month in 2025",
    "Revenue by city last month compared with the month before",
    "Shops with revenue above average",
    "Top 2 products by units in each city",
    "Show the 5 sales with the highest amount",
    "How many bulk sales were online?",
    "Average units per day in March",
    "Which shops had no sales yesterday?",
    "Cumulative revenue by month",
]


def upload(admin, path, **files):
    source = admin.post(path, files=[("files", (f"{name}.csv", text)) for name, text in files.items()], name="Shops")
    assert wait_for(lambda: admin.get(f"sources/{source['id']}")["status"] == "ready", 90)
    return source["id"]


def talk(member, source, *questions, planner="builtin"):
    session = "sessions/" + member.post("sessions", source=source, planner=planner, as_of=AS_OF)["id"]
    for question in questions:
        print(question, "->", member.post(f"{session}/turns", question=question)["message"])
    return session


def store_everything(admin, analyst, model):
    source = upload(admin, "sources", shops=SHOPS, sales="\n".join(SALES.splitlines()[:50]))
    upload(admin, f"sources/{source}/versions", sales=SALES)
    admin.post(f"sources/{source}/knowledge", files={"file": ("knowledge.yaml", KNOWLEDGE)})
    only_bergen = [{"table": "shops", "sql": "city = 'Bergen'"}]
    admin.post(f"sources/{source}/grants", member=analyst.get("members/me")["id"], row_filters=only_bergen)

    locked = talk(
        admin,
        source,
        "From now on only the web channel",
        "Top 2 shops by revenue",
        'Call this list "leaders"',
        "Units by product for these shops last month",
    )
    template = admin.post(f"{locked}/template")
    report = admin.post("reports", template=template["id"], shared=True)
    run = admin.post(f"reports/{report['id']}/runs", as_of=AS_OF)
    finding = admin.post("findings", session=locked[9:], result="ctx_table_1", name="best shops", text="Two lead.")

    asking = talk(admin, source, "From now on only the web channel", "Revenue for the phone channel")
    acting = talk(admin, source, "large means amount over 60", "How many large sales?")
    admin.post("action-types", name="order", schema=ORDER, url=f"{model.url}/hook")
    action = admin.post(f"{acting}/actions", type="order", slots={"shop": "Quay"})

    model.will_say("SELECT product, SUM(units) AS units FROM sales WHERE channel = 'phone' GROUP BY 1")
    written = talk(admin, source, "What do callers buy?", planner="model")
    admin.post(f"{written}/turns", sql="SELECT MAX(units) FROM ctx_table_1")
    admin.post(f"{written}/turns/1/feedback", sql="SELECT product FROM sales GROUP BY 1", comment="Names only.")
    admin.post(f"{written}/end")

    sessions = {"locked": locked, "asking": asking, "acting": acting, "written": written}
    sessions |= {question: talk(admin, source, question) for question in PLANNED}
    return {
        "source": f"sources/{source}",
        "sessions": sessions,
        "filtered": talk(analyst, source, "Revenue by city"),
        "template": f"templates/{template['id']}",
        "report": f"reports/{report['id']}",
        "run": f"reports/{report['id']}/runs/{run['id']}",
        "finding": f"findings/{finding['id']}",
        "action": f"actions/{action['id']}",
    }


def main(command, folder):
    portal_up.COMMAND = command
    with tempfile.TemporaryDirectory() as scratch, ScriptedModel() as model:
        settings = {"PORTAL_MODEL": "scripted", "OPENAI_BASE_URL": model.url, "PORTAL_ALLOWED_TARGETS": "127.0.0.1"}
        portal = portal_up.Portal(Path(scratch, "home"), PORTAL_EMBEDDING_MODEL="none", **settings)
        portal.start()
        try:
            roles = ("admin", "analyst")
            tokens = {r: portal.run("adduser", r, "--tenant", "shops", "--role", r).split()[-1] for r in roles}
            admin, analyst = (Api(portal.client(tokens[role])) for role in roles)
            paths = store_everything(admin, analyst, model)
            recorded = {"tokens": tokens, "paths": paths, "said": read_back(admin, analyst, paths)}
            folder.mkdir(exist_ok=True)
            portal.run("backup", folder / "backup.tar.gz")
            (folder / "recorded.json").write_text(json.dumps(recorded, ensure_ascii=False) + "\n")
        finally:
            portal.stop()


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]).resolve())
