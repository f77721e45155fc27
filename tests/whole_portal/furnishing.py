"""One of everything that a tenant can have, made as its members would make it."""

from dataclasses import dataclass

from analytics.actions.models import ActionType, Alert
from analytics.curation.grants import save_grant
from analytics.reports.models import Channel
from knowledge.models import UnplacedWord
from portal.tenancy.invitations import invite
from portal.tenancy.models import Membership
from portal.tenancy.tokens import create_token
from portal.tenancy.usage import record_use
from tests.analytics.reports.calls import distil, ok, send
from tests.fixtures.actions import COMPLETE, Booking, define
from tests.fixtures.fleet import KNOWLEDGE, Chat, fleet_files, rows, teach
from tests.fixtures.members import new_member
from tests.fixtures.sources import make_source

MARK = "Zanzibar"  # In every name that a member gives, so that a leak can be seen.


@dataclass(frozen=True)
class Furnished:
    admin: Membership
    owner: Membership
    chat: Chat
    ids: dict[str, str]


def furnish(tenant):
    """A new admin's source and a new analyst's work on it. Only the source and the finding are shared."""
    admin, owner = new_member(tenant, "admin"), new_member(tenant, "analyst")
    source = make_source(admin, fleet_files(), name=f"{MARK} fleet")
    teach(admin, source, KNOWLEDGE)
    chat = Chat.start(owner, source, "builtin")
    ids = {"tenant": tenant.id, "member": owner.id, "source": source.id, "session": chat.id}
    ids |= add_work(admin, owner, source, chat) | add_access(admin, owner, source)
    return Furnished(admin, owner, chat, {kind: str(id) for kind, id in ids.items()})


def add_work(admin, owner, source, chat):
    number = len(chat.turns()) + 1
    turn = chat.ask("total km by slot")
    assert rows(turn)
    name = f"{MARK} {chat.id[:8]} {number}"
    ok(chat.client.patch(chat.path, {"title": name}, format="json"))
    template = distil(chat, title=name)
    report = ok(send(chat.client, "reports", template=template["id"]))
    finding = {"session": chat.id, "result": turn["result"]["name"], "name": name, "text": name}
    ids = {
        "template": template["id"],
        "report": report["id"],
        "tile": report["tiles"][0]["id"],
        "channel": Channel.objects.create(name=name, service="slack", url="http://127.0.0.1:9/").id,
        "run": ok(send(chat.client, f"reports/{report['id']}/runs"))["id"],
        "finding": ok(send(chat.client, "findings", **finding))["id"],
        "feedback": chat.post(f"turns/{turn['number']}/feedback", comment=name)["id"],
        "word": UnplacedWord.objects.create(source=source, words=name, digest=number).id,
        "lock": chat.lock("trips", f"km <> -{number}")["id"],
    }
    return ids | _add_actions(admin, owner, chat)


def add_access(admin, owner, source):
    record_use(admin.tenant, 1, 100, 10)
    grantee = new_member(admin.tenant, "analyst")
    invitation, link, _mailed = invite(admin, "viewer", "", "")
    return {
        "grant": save_grant(admin, source, grantee, row_filters=[{"table": "vans", "sql": "depot = 'N01'"}]).id,
        "token": create_token(owner, MARK)[0].id,
        "invitation": invitation.id,
        "secret": link.rstrip("/").rpartition("/")[2],
    }


def _add_actions(admin, owner, chat):
    types = ActionType.objects
    ok(define(admin, name=f"service_{types.count()}" if types.exists() else "service"))
    committed = Booking(chat, **COMPLETE, remark=MARK)
    ok(committed.confirm())
    return {
        "type": types.get(name="service").id,
        "committed": committed.id,
        "action": Booking(chat, **COMPLETE, remark=MARK).id,
        "alert": Alert.objects.create(action_id=committed.id, member=owner, reason=Alert.Reason.DELIVERY).id,
    }
