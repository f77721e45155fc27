from django.db import transaction
from django.utils.translation import gettext as _

from portal.errors import Forbidden
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store import timeline
from sessions_store.checkpoints import head_state
from sessions_store.models import Session


@transaction.atomic
def fork_session(member: Membership, session: Session, version: int | None = None) -> Session:
    require_role(member, Role.ANALYST)
    is_visible = version is None or version == session.version or version in head_state(session).steps
    if session.owner_id != member.id and not is_visible:
        raise Forbidden("not_shared", _("Steps that the owner has undone are not shared."))
    fork = timeline.fork(session, member, version)
    audit(member, "session.forked", fork, origin=str(session.id))
    return fork
