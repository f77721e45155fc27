"""Runs an action's checks: on the source's newest data, under the member's policy, and free of the session's locks."""

import json
import uuid
from collections.abc import Iterator, Mapping
from typing import Any

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.actions import calls
from analytics.actions.definitions import Call, Definition, Exists, Query, bound_sql, slots_read
from analytics.actions.fields import shown
from analytics.conversation.sessions import pinned_session
from analytics.conversation.workspace import Workspace, workspace_at
from analytics.engines.rows import json_rows, read_ipc
from portal.errors import PortalError
from sessions_store.drafts import Draft
from sessions_store.memory import State

MAX_MESSAGE_CHARACTERS = 300


def failures(workspace: Workspace, definition: Definition, draft: Draft) -> Iterator[str]:
    """A check that cannot run has failed. One that reads an empty slot does not apply."""
    values = draft.values
    for check in definition.checks:
        if not slots_read(check).issubset(values):
            continue
        try:
            match check:
                case Exists():
                    yield from _absent(_today(workspace), check, definition.title_of(check.slot), values[check.slot])
                case Query():
                    yield from _unexpected(_today(workspace), check, values)
                case Call():
                    yield from _objection(check, definition, draft)
        except PortalError as error:
            yield _("A check could not run: %(reason)s") % {"reason": error.message}


def _today(workspace: Workspace) -> Workspace:
    member, source = workspace.member, workspace.session.source
    source.refresh_from_db()
    return workspace_at(member, pinned_session(member, source, None), State(), workspace.lease)


def _rows(today: Workspace, text: str) -> list[list[Any]]:
    return json_rows(read_ipc(today.run(sql.check(text, today.scope)).ipc))


def _absent(today: Workspace, check: Exists, title: str, value: Any) -> Iterator[str]:
    wanted = value if isinstance(value, list) else [value]
    column = exp.column(check.column, quoted=True)
    select = exp.select(column).distinct().from_(exp.table_(check.table, quoted=True))
    rows = _rows(today, select.where(column.isin(*wanted or [None])).sql(today.dictionary.dialect))
    found = [form for (cell,) in rows for form in (cell, str(cell))]
    if absent := [each for each in wanted if each not in found and str(each) not in found]:
        yield _("%(slot)s: %(values)s was not found in the data.") % {"slot": title, "values": shown(absent)}


def _unexpected(today: Workspace, check: Query, values: Mapping[str, Any]) -> Iterator[str]:
    query = sql.check(bound_sql(check, values, today.dictionary.dialect), today.scope)
    if bool(today.run(query).row_count) != (check.expect == "rows"):
        yield check.message


def _objection(check: Call, definition: Definition, draft: Draft) -> Iterator[str]:
    # Under other keys than a delivery's, so that no receiver can take this signed call for one.
    body = {"check": {"id": draft.id, "type": draft.type, "slots": draft.values}}
    reply = calls.post(check.url, calls.signed(definition.type.secret, f"check-{uuid.uuid4()}", body))
    verdict = _verdict(reply.text)
    if reply.status is None:
        raise PortalError("check_unreachable", reply.text)
    if not reply.is_success or verdict.get("ok", verdict.get("valid", True)) is not True:
        refused = _("The validation address did not accept it (HTTP %(status)s).") % {"status": reply.status}
        yield str(verdict.get("message") or refused)[:MAX_MESSAGE_CHARACTERS].encode(errors="replace").decode()


def _verdict(text: str) -> dict[str, Any]:
    """A reply that cannot be read, such as a login page, is no approval."""
    try:
        verdict = json.loads(text or "{}")
    except (ValueError, RecursionError):
        verdict = None
    return verdict if isinstance(verdict, dict) else {"ok": False}
