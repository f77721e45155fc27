"""Sharing conclusions and sessions with the team, and handing a session over."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from analytics.conversation import history
from analytics.conversation.names import checked_name
from analytics.conversation.workspace import open_workspace
from analytics.findings.access import can_remove
from analytics.findings.index import finding_entry
from analytics.findings.models import Evidence, Finding
from analytics.results.provenance import Provenance
from knowledge.digests import digest_of
from knowledge.language.tokens import name_words
from knowledge.models import Embedding
from portal.catalog.access import can_open
from portal.errors import Conflict, Forbidden, PortalError
from portal.tenancy.audit import audit
from portal.tenancy.members import possible_owners, require_role
from portal.tenancy.models import Membership, Role
from sessions_store import cache
from sessions_store.access import access_session
from sessions_store.checkpoints import writing
from sessions_store.lease import hold
from sessions_store.messages import ContextAction
from sessions_store.models import Session

MAX_TEXT_CHARACTERS = 2_000


@transaction.atomic
def share_finding(member: Membership, session: Session, result: str, name: str, text: str) -> Finding:
    require_role(member, Role.ANALYST)
    workspace = open_workspace(member, session)
    name = checked_name(workspace, name)
    info, _rows = history.read_result(workspace, result)
    session.source.note_findings_changed()  # It also locks the source, so that two cannot take one name.
    taken = Finding.objects.filter(source=session.source).values_list("name", flat=True)
    if name_words(name) in map(name_words, taken):
        raise Conflict("name_taken", _("A finding on this source already has that name. Choose another."))
    seen = (each.lineage for each in history.visible_results(workspace))
    finding = Finding.objects.create(
        author=member,
        source=session.source,
        data_version=session.data_version_number,
        name=name,
        text=text,
        evidence=Evidence(info, Provenance.of(seen, workspace.dictionary), workspace.memory.charts.get(result, "")),
        ipc=workspace.results.ipc(result),
    )
    audit(member, "finding.shared", finding, session=str(session.id), result=result)
    return finding


@transaction.atomic
def remove_finding(member: Membership, finding: Finding) -> None:
    """Sessions that have already used its result keep their copies."""
    if not can_remove(member, finding):
        raise Forbidden("not_owner", _("Only its author or an admin can remove a finding."))
    audit(member, "finding.removed", finding)
    Embedding.objects.filter(source=finding.source, digest=digest_of(finding_entry(finding).passage)).delete()
    finding.source.note_findings_changed()
    finding.delete()


@transaction.atomic
def share_session(member: Membership, session: Session, shared: bool) -> None:
    require_role(member, Role.ANALYST)
    session.shared = shared
    session.save(update_fields=["shared"])
    audit(member, "session.shared" if shared else "session.unshared", session)


def session_to_hand_over(member: Membership, session_id: UUID | str) -> Session:
    """An admin can hand over anyone's, as when its owner has left."""
    require_role(member, Role.ANALYST)
    return get_object_or_404(Session, id=session_id) if member.is_admin else access_session(member, session_id)


def possible_heirs(session: Session) -> QuerySet[Membership]:
    members = possible_owners().filter(tenant=session.tenant_id)
    return members.exclude(id=session.owner_id).order_by("user__username")


def hand_over(member: Membership, session: Session, to: str) -> None:
    """`to` is a user name. All of the session goes with it, and is then read under its new owner's policy."""
    heir = next((each for each in possible_heirs(session) if each.user.username == to), None)
    if heir is None:
        raise PortalError("unknown_member", _("No other analyst or admin of your team has that user name."))
    if not can_open(heir, session.source):
        raise PortalError("no_access", _("%(name)s has no access to this session's source.") % {"name": heir})
    with hold(session) as lease, writing(lease) as writer:
        Session.objects.filter(id=session.id).update(owner=heir)
        text = _("Handed over from %(giver)s to %(heir)s.") % {"giver": session.owner, "heir": heir}
        writer.log_drift([ContextAction("handed_over", text)])
        audit(member, "session.handed_over", session, giver=str(session.owner_id), heir=str(heir.id))
    cache.drop(session)
    session.owner = heir
