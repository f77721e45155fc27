"""Pinning a session's answers to a report, and adding, changing and removing its tiles."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics.conversation.history import read_result, visible_results
from analytics.conversation.workspace import Workspace
from analytics.plan import algebra as a
from analytics.plan import from_document, to_document
from analytics.reports.boards import Board, Tile
from analytics.reports.library import draft_template
from analytics.reports.models import Report
from analytics.reports.operations import changing, save_new
from analytics.reports.recipes import Recipe, Step, leading_to
from analytics.results.provenance import Provenance
from analytics.sql.syntax import parse_rendered, render
from portal.errors import Conflict, Forbidden, PortalError
from portal.tenancy.models import Membership
from sessions_store.results import RESULT_PREFIX

MAX_TILES = 60
MAX_TEXT_CHARACTERS = 20_000


def draft_report(workspace: Workspace, names: Collection[str], title: str = "") -> Report:
    """Not yet saved: a tile for each of these answers, or with none named, for every answer of the branch."""
    session = workspace.session
    report = Report(owner=workspace.member, source=session.source, recipe=Recipe(()), board=Board(tiles=()))
    add_answers(report, workspace, names)
    report.title = title[:200] or session.title or _("Dashboard")
    return report


def pin(
    workspace: Workspace, names: Collection[str], report: Report | None, title: str = "", new_id: UUID | None = None
) -> Report:
    """To a report that the member may change, or else to a new one."""
    if report is None:
        draft = draft_report(workspace, names, title)
        draft.id = new_id or draft.id
        return save_new(workspace.member, draft, session=str(workspace.session.id))
    with changing(workspace.member, report.id) as stored:
        add_answers(stored, workspace, names)
    return stored


def add_answers(report: Report, workspace: Workspace, names: Collection[str]) -> None:
    """The results that they need come too, as steps with no tile. What is on the report already is passed over."""
    session, board, old = workspace.session, report.layout, report.recipe
    if report.source_id != session.source_id:
        raise Conflict("other_source", _("A report shows one source, and this answer comes from another."))
    origins = {name: f"{session.id}/{name}" for name in _checked(workspace, names)}
    wanted = [name for name in origins if all(tile.origin != origins[name] for tile in board.tiles or ())]
    template = draft_template(session, wanted, beside=old.parameters) if wanted else None
    if template is None:
        return
    new, last = template.recipe, _last_step(report)
    # A new report keeps the session's names, by which a write-up cites its results.
    renamed = {step.name: f"{RESULT_PREFIX}{at}" if last else step.name for at, step in enumerate(new.steps, last + 1)}
    steps = {step.name: _renamed(step, renamed, new.dialect) if last else step for step in new.steps}
    report.recipe = _joined(old, new, list(steps.values())) if last else new
    report.shared_rows = report.shared_rows | {renamed[name]: rows for name, rows in template.shared_rows.items()}
    tiles = (*(board.tiles or ()), *(Tile.of(steps[name], origins[name]) for name in wanted))
    report.board = board  # With its tiles spelled out, so that the new steps do not count among the old.
    _lay_out(report, replace(board, tiles=tiles))


def add_text(member: Membership, report: Report, position: int | None = None, **fields: Any) -> Tile:
    """Takes the fields of a tile. With an `id` that is there already, it adds no second one."""
    tile = Tile(**{"width": 12, **fields})
    with changing(member, report.id) as stored:
        _lay_out(stored, stored.layout.with_tile(tile, position))
    return tile


def change_tile(member: Membership, report: Report, tile_id: str, position: int | None = None, **changes: Any) -> Tile:
    """`report` is as the member sees it."""
    seen = report.layout.tile(tile_id)
    with changing(member, report.id) as stored:
        tile = stored.layout.tile(tile_id)
        if "text" in changes and tile.quotes_data and tile.text and not seen.text:
            raise Forbidden("policy", _("It is withheld: it quotes data that your access does not cover."))
        tile = replace(tile, **changes)
        _lay_out(stored, stored.layout.with_tile(tile, position))
    return replace(tile, text=changes.get("text", seen.text))


def remove_tile(member: Membership, report: Report, tile_id: str) -> None:
    """Its step goes too, unless another tile needs it."""
    with changing(member, report.id) as stored:
        board, recipe = stored.layout, stored.recipe
        gone = board.tile(tile_id)
        tiles = tuple(tile for tile in board.tiles or () if tile != gone)
        steps = leading_to(recipe.steps, (tile.step for tile in tiles))
        needed = {step.name for step in steps}
        if len(steps) < len(recipe.steps):  # The session's last locks may read a step that is gone.
            recipe = replace(recipe, steps=steps, locks=(), lock_parameters=())
        used = {name for step in steps for name in step.parameters}.union(recipe.lock_parameters)
        last = _last_step(stored)
        stored.recipe = replace(recipe, parameters=tuple(each for each in recipe.parameters if each.name in used))
        stored.values = {name: values for name, values in stored.values.items() if name in used}
        stored.shared_rows = {name: rows for name, rows in stored.shared_rows.items() if name in needed}
        alert = board.alert if board.alert and board.alert.step != gone.step else None
        if board.alert and not alert:  # Or its daily check would become a daily mail.
            stored.every, stored.next_run_at = Report.Every.NEVER, None
        stored.board = replace(board, tiles=tiles, alert=alert, last_step=last)


def _last_step(report: Report) -> int:
    return max([report.board.last_step, *(int(step.name.removeprefix(RESULT_PREFIX)) for step in report.recipe.steps)])


def _checked(workspace: Workspace, names: Collection[str]) -> list[str]:
    for name in names:
        if name not in workspace.results:
            message = _("This session has no result called %(name)s.") % {"name": name[:100]}
            raise PortalError("unknown_result", message)
        read_result(workspace, name)
    if not (found := list(names) or [result.name for result in visible_results(workspace)]):
        raise Conflict("nothing_to_keep", _("This session has no answer yet, so there is nothing to keep."))
    return found


def _lay_out(report: Report, board: Board) -> None:
    if len(board.tiles or ()) > max(MAX_TILES, len(report.layout.tiles or ())):
        raise PortalError("too_many_tiles", _("A report has at most %(count)s tiles.") % {"count": MAX_TILES})
    report.board = board


def _joined(old: Recipe, new: Recipe, steps: list[Step]) -> Recipe:
    """Each step keeps its own locks. Those that one session ended with do not hold for steps from another."""
    parameters = {each.name: each for each in (*new.parameters, *old.parameters)}
    joined = (*old.steps, *steps)
    used = dict.fromkeys(name for step in joined for name in step.parameters)
    return replace(
        old,
        steps=joined,
        parameters=tuple(parameters[name] for name in used),
        locks=(),
        lock_parameters=(),
        definitions=tuple(dict.fromkeys((*old.definitions, *new.definitions))),
        scope_quotes_data=old.scope_quotes_data or new.scope_quotes_data,
        provenance=_both(old.provenance, new.provenance),
    )


def _both(one: Provenance, other: Provenance) -> Provenance:
    columns: dict[str, tuple[str, ...]] = {}
    for table, names in (*one.outline, *other.outline):
        columns[table] = tuple(dict.fromkeys((*columns.get(table, ()), *names)))
    return Provenance(tuple(dict.fromkeys((*one.lineages, *other.lineages))), tuple(columns.items()))


def _renamed(step: Step, names: Mapping[str, str], dialect: str) -> Step:
    """The step with the report's names for the session's results."""

    def in_sql(text: str) -> str:
        tree = parse_rendered(text, dialect)
        for name in tree.find_all(exp.Identifier):
            is_table = isinstance(name.parent, exp.Table | exp.TableAlias) or name.arg_key == "table"
            name.set("this", names.get(name.name.lower(), name.name) if is_table else name.name)
        return render(tree, dialect, copy=False)

    def in_plan(node: a.Node) -> a.Node:
        if isinstance(node, a.Sql) and RESULT_PREFIX in node.sql.lower():
            return replace(node, sql=in_sql(node.sql))
        return a.Result(names[node.name]) if isinstance(node, a.Result) else node

    def in_request(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: in_request(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(in_request, value))
        reads_result = isinstance(value, str) and any(name in value.lower() for name in step.needs)
        return (names.get(value) or in_sql(value)) if reads_result else value

    step = replace(step, name=names[step.name], shared=step.shared and replace(step.shared, name=names[step.name]))
    if not step.needs:
        return step
    return replace(
        step,
        sql=step.sql and in_sql(step.sql),
        plan=to_document(a.rewrite(from_document(step.plan), in_plan)) if step.is_planned else None,
        analysis=in_request(step.analysis),
        locks=tuple(replace(lock, sql=in_sql(lock.sql)) for lock in step.locks),
        needs=tuple(names[name] for name in step.needs),
    )
