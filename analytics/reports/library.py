"""Making, changing, running and deleting summary templates."""

import base64
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from analytics.llm.client import current_endpoint
from analytics.reports.execution import Execution, execute
from analytics.reports.models import Template
from analytics.reports.parameterise import distil
from analytics.reports.parameters import checked_values
from analytics.reports.recipes import Parameter
from analytics.reports.wording import word_template
from portal.errors import Conflict
from portal.tenancy.audit import audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.models import Planner, Session
from sessions_store.session_results import SessionResults


def make_template(member: Membership, session: Session, results: Collection[str] = (), title: str = "") -> Template:
    require_role(member, Role.ANALYST)
    template = draft_template(session, results, title)
    if template is None:
        raise Conflict("nothing_to_keep", _("This session has no answer yet, so there is nothing to keep."))
    save_template(member, template, session, is_titled=bool(title))
    return template


def draft_template(
    session: Session, results: Collection[str] = (), title: str = "", beside: Sequence[Parameter] = ()
) -> Template | None:
    """Not yet saved. None for a session with no answer."""
    recipe = distil(session, results, beside)
    if not recipe.steps:
        return None
    copied = [step.shared for step in recipe.steps if step.shared]
    stored = SessionResults(session, (result.number for result in copied))
    return Template(
        owner=session.owner,
        source=session.source,
        title=title or session.title,
        recipe=recipe,
        shared_rows={name: base64.b64encode(stored.ipc(name)).decode() for name in stored},
        session=session.id,
        session_version=None if results else session.version,
        data_version=session.data_version_number,
    )


@transaction.atomic
def save_template(actor: Membership | None, template: Template, session: Session, *, is_titled: bool) -> None:
    template.save(force_insert=True)
    audit(actor, "template.created", template, session=str(session.id), steps=len(template.recipe.steps))
    if session.planner != Planner.BUILTIN and current_endpoint():
        word_template.delay_on_commit(str(template.tenant_id), str(template.id), not is_titled)


@transaction.atomic
def change_template(member: Membership, template: Template, **changes: Any) -> None:
    """Takes `title` and `shared`."""
    for name, value in changes.items():
        setattr(template, name, value)
    template.save(update_fields=changes)
    if template.shared or "shared" in changes:
        template.source.note_findings_changed()
    audit(member, "template.changed", template, shared=template.shared)


@transaction.atomic
def delete_template(member: Membership, template: Template) -> None:
    audit(member, "template.deleted", template)
    if template.shared:
        template.source.note_findings_changed()
    template.delete()


def run_template(
    member: Membership, template: Template, parameters: Mapping[str, Any], as_of: datetime | None = None
) -> Execution:
    """Nothing is stored. A report keeps its runs."""
    execution = execute(member, template, checked_values(template.recipe, parameters), as_of)
    audit(member, "template.run", template, broken=bool(execution.record.message))
    return execution
