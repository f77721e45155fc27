"""Starting, changing and deleting sessions, and the context version that each one pins."""

import functools
from datetime import datetime
from importlib.metadata import version
from typing import Any
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from analytics.llm.client import current_endpoint
from analytics.planners.model.prompt import PROMPT_VERSION
from portal.catalog.models import DataSource
from portal.errors import Conflict, Forbidden, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store import cache, timeline
from sessions_store.checkpoints import head_state
from sessions_store.lease import hold
from sessions_store.memory import State
from sessions_store.models import Budget, Checkpoint, Planner, Session

AS_OF_YEARS = range(1900, 2200)
COPIED_TITLE_CHARACTERS = 180


@transaction.atomic
def start_session(
    member: Membership,
    source: DataSource,
    planner: str = "",
    budget: int = Budget.DEFAULT,
    as_of: datetime | None = None,
) -> Session:
    require_role(member, Role.ANALYST)
    planner = planner or member.tenant.default_planner
    endpoint = None if planner == Planner.BUILTIN else current_endpoint()
    session = pinned_session(member, source, as_of)
    session.planner, session.budget = planner, budget
    session.started_with = _unpinned_context(budget, endpoint.model if endpoint else "")
    session.save(force_insert=True)
    session.checkpoints.create(version=0, parent=None, kind=Checkpoint.Kind.START, state=State())
    cache.put(session, State())  # Not on commit: by then the caller may have added steps.
    audit(member, "session.started", session, source=str(source.id))
    return session


def pinned_session(member: Membership, source: DataSource, as_of: datetime | None) -> Session:
    """Not yet saved: the source's newest data and knowledge, and the clock."""
    if source.current_version_id is None:
        raise Conflict("source_not_ready", _("This source has no imported data yet."))
    if as_of and as_of.year not in AS_OF_YEARS:
        raise PortalError("invalid_as_of", _("The as-of time must lie between the years 1900 and 2199."))
    return Session(
        owner=member,
        source=source,
        data_version_id=source.current_version_id,
        knowledge_version=source.knowledge_version,
        as_of=as_of or timezone.now().replace(microsecond=0),
        as_of_given=as_of is not None,
        time_zone=member.tenant.time_zone,
    )


def change_session(member: Membership, session: Session, **changes: Any) -> None:
    """An analyst may change `title`, `budget` and `planner`."""
    require_role(member, Role.ANALYST)
    for name, value in changes.items():
        setattr(session, name, value)
    session.save(update_fields=changes)


def delete_session(member: Membership, session: Session) -> None:
    with hold(session), transaction.atomic():
        audit(member, "session.deleted", session)
        Session.objects.filter(id=session.id).delete()
    cache.drop(session)


def context_version(session: Session) -> dict[str, Any]:
    return {
        "data_version": session.data_version_number,
        "knowledge_version": session.knowledge_version,
        "as_of": session.local_as_of.isoformat(),
        "time_zone": session.time_zone,
        **session.started_with,
    }


def context_changes(session: Session, model: str) -> tuple[str, ...]:
    """Where this turn's context differs from the session's first. `model` is empty if none was asked."""
    started = session.started_with
    now = _unpinned_context(session.budget, model or started["model"])
    return tuple(f"{name}: {started[name]} → {value}" for name, value in now.items() if value != started[name])


def staleness(session: Session) -> tuple[str, ...]:
    source, today = session.source, timezone.localdate(timezone=ZoneInfo(session.time_zone))
    reasons = {
        _("The source has newer data."): source.current_version_id != session.data_version_id,
        _("The rules or the dictionary have changed."): source.knowledge_version != session.knowledge_version,
        _("A new day has begun."): not session.as_of_given and session.local_as_of.date() != today,
    }
    return tuple(reason for reason, applies in reasons.items() if applies)


def _unpinned_context(budget: int, model: str) -> dict[str, Any]:
    return {
        "model": model,
        "prompt_version": PROMPT_VERSION,
        "budget": int(budget),
        "portal_version": _portal_version(),
    }


@functools.cache
def _portal_version() -> str:
    return version("stateful-analytics")


@transaction.atomic
def fork_session(member: Membership, session: Session, version: int | None = None) -> Session:
    require_role(member, Role.ANALYST)
    is_visible = version is None or version == session.version or version in head_state(session).steps
    if session.owner_id != member.id and not is_visible:
        raise Forbidden("not_shared", _("Steps that the owner has undone are not shared."))
    fork = timeline.fork(session, member, version)
    if fork.title:
        fork.title = _("Copy of %(title)s") % {"title": fork.title[:COPIED_TITLE_CHARACTERS]}
        fork.save(update_fields=["title"])
    audit(member, "session.forked", fork, origin=str(session.id))
    return fork
