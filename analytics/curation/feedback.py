"""Analysts mark an answer right or correct it; whoever manages the source approves it as an example rule."""

from collections.abc import Mapping
from dataclasses import replace
from uuid import UUID

import sqlglot
from django.db import transaction
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.conversation.history import turn_at
from analytics.conversation.visibility import visible_state
from analytics.conversation.workspace import open_workspace
from analytics.curation.teaching import Learned, teach
from knowledge.dictionary import RuleKind
from knowledge.edits import read_edit
from knowledge.examples import example_asked
from knowledge.models import Feedback
from knowledge.versions import current_dictionary
from portal.catalog.models import DataSource
from portal.errors import Conflict, PortalError
from portal.tenancy.audit import Actor, audit
from portal.tenancy.members import require_role
from portal.tenancy.models import Membership, Role
from sessions_store.checkpoints import checkpoint_at
from sessions_store.models import Session
from sessions_store.results import ResultInfo

MAX_COMMENT_CHARACTERS = 2000


def give_feedback(
    member: Membership, session: Session, turn_number: int, corrected_sql: str = "", comment: str = ""
) -> Feedback:
    """This shows the question and its SQL to the source's managers. Giving it again replaces it."""
    require_role(member, Role.ANALYST)
    workspace = open_workspace(member, session)
    turn = turn_at(workspace, turn_number)
    record, corrected_sql = turn.record, corrected_sql.strip()
    text = corrected_sql or (record.sql.sql if record.sql and record.result else "")
    if record.query.is_sql:
        raise PortalError("no_question", _("Typed SQL has no question for it to be an example of."))
    if record.result and not (record.is_one_query or corrected_sql):
        raise PortalError("no_answer", _("An investigation is more than one query, so it cannot become an example."))
    if not text:
        raise PortalError("no_answer", _("This turn has no answer to mark as right. Give the SQL that answers it."))
    if len(comment) > MAX_COMMENT_CHARACTERS:
        raise PortalError(
            "too_long", _("A comment is at most %(count)d characters.") % {"count": MAX_COMMENT_CHARACTERS}
        )
    query = sql.check(text, replace(workspace.scope, locks=()))
    steps = _results_behind(query.lineage.results, workspace.results)
    # After a clarification the turn's own text is only the reply.
    asked = workspace.results[record.result.name].question if record.result else record.query.text
    # A follow-up means nothing alone, and must not become the verified answer to its bare words.
    thread = visible_state(session, checkpoint_at(session, turn.version).state, workspace.policy).memory.thread
    before = [*(step.question for step in steps), *(thread[:-1] if record.result else ())]
    fields = {
        "question": " → ".join(filter(None, dict.fromkeys([*before, asked]))),
        "sql": _standing_alone(text, steps, workspace.dictionary.dialect),
        "corrected": bool(corrected_sql),
        "comment": comment,
        "status": Feedback.Status.PENDING,
    }
    feedback, _new = Feedback.objects.update_or_create(fields, source=session.source, author=member, turn=turn.id)
    audit(member, "feedback.given", feedback, source=str(session.source_id))
    return feedback


def pending_feedback(source: DataSource) -> QuerySet[Feedback]:
    return source.feedback.filter(status=Feedback.Status.PENDING).select_related("author__user")


def access_feedback(source: DataSource, feedback_id: UUID | str) -> Feedback:
    return get_object_or_404(source.feedback, id=feedback_id)


@transaction.atomic
def approve(actor: Actor, feedback: Feedback, question: str = "") -> Learned:
    """`question` rewords it, as a follow-up needs if it is to make sense alone."""
    _settle(actor, feedback, Feedback.Status.APPROVED)
    question = question or feedback.question
    earlier = example_asked(question, current_dictionary(feedback.source))  # A question has one verified answer.
    name = earlier.name if earlier else f"example_{feedback.id.hex[:8]}"
    rule = {"name": name, "kind": RuleKind.EXAMPLE, "text": question, "sql": feedback.sql}
    return teach(actor, feedback.source, read_edit({"rules": [rule]}))


@transaction.atomic
def reject(actor: Actor, feedback: Feedback) -> None:
    _settle(actor, feedback, Feedback.Status.REJECTED)


def _settle(actor: Actor, feedback: Feedback, status: Feedback.Status) -> None:
    if not Feedback.objects.filter(id=feedback.id, status=Feedback.Status.PENDING).update(status=status):
        raise Conflict("already_reviewed", _("This feedback has already been reviewed."))
    audit(actor, f"feedback.{status}", feedback)


def _results_behind(names: tuple[str, ...], results: Mapping[str, ResultInfo]) -> list[ResultInfo]:
    """Oldest first, through the results that they read in turn."""
    found: dict[str, ResultInfo] = {}
    pending = list(names)
    while pending:
        if (name := pending.pop()) not in found:
            found[name] = results[name]
            pending += found[name].lineage.results
    return sorted(found.values(), key=lambda result: result.number)


def _standing_alone(text: str, steps: list[ResultInfo], dialect: str) -> str:
    """Other sessions lack these results, so the queries that made them are written in."""
    if not steps:
        return text
    renamed = {step.name: f"step_{at}" for at, step in enumerate(steps, 1)}

    def parsed(query: str) -> exp.Expr:
        tree = sqlglot.parse_one(query, dialect=dialect)
        for table in (table for table in list(tree.find_all(exp.Table)) if table.name.lower() in renamed):
            table.set("alias", table.args.get("alias") or exp.TableAlias(this=table.this.copy()))
            table.set("this", exp.to_identifier(renamed[table.name.lower()]))
        return tree

    def definition(step: ResultInfo) -> exp.CTE:
        columns = [exp.to_identifier(column.name, quoted=True) for column in step.columns]
        alias = exp.TableAlias(this=exp.to_identifier(renamed[step.name]), columns=columns)
        return exp.CTE(this=parsed(step.sql), alias=alias)

    tree = parsed(text).unnest()
    own = tree.args.get("with_") or exp.With(expressions=[])
    own.set("expressions", [*map(definition, steps), *own.expressions])
    tree.set("with_", own)
    return tree.sql(dialect)
