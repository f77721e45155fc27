"""A run as its tiles, with titles, conditions and columns in the reader's language. Pages and mail both use it."""

from dataclasses import dataclass, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from analytics.plan import PlanContext, describe_condition, describe_part, sentence_of
from analytics.reports.alerts import condition
from analytics.reports.boards import Tile
from analytics.reports.models import Report, Run
from analytics.reports.parameters import plain_label, written
from analytics.reports.recipes import heading
from analytics.reports.results import StepResult
from analytics.reports.selecting import label_of
from analytics.results.columns import Labelled, labelled
from knowledge.permissions import dictionary_for
from portal.tenancy.models import Membership
from sessions_store.rows import StoredRows


@dataclass(frozen=True)
class ShownTile:
    tile: Tile
    title: str
    done: StepResult | None = None
    result: Labelled | None = None
    conditions: tuple[str, ...] = ()
    locks: tuple[str, ...] = ()


def context_of(member: Membership, run: Run) -> PlanContext:
    steps, recipe = run.record.steps, run.report.recipe
    return PlanContext(
        dictionary_for(member, run.report.source),
        run.as_of.astimezone(member.tenant.zone),
        {done.step.name: done.result for done in steps if done.result},
        recipe.definitions,
        {done.step.label: done.step.name for done in steps if done.step.label},
    )


def shown_tiles(report: Report, run: Run, context: PlanContext) -> list[ShownTile]:
    """The caller has passed `read_record`. An earlier run lacks the tiles that were pinned since."""
    steps = {done.step.name: done for done in run.record.steps}
    tiles = (tile for tile in report.layout.tiles or () if not tile.step or tile.step in steps)
    return [shown_tile(t, run, steps[t.step], context) if t.step else ShownTile(t, t.title) for t in tiles]


def shown_tile(tile: Tile, run: Run, done: StepResult, context: PlanContext) -> ShownTile:
    step = done.step
    locks = tuple(describe_condition(lock, context) for lock in step.locks)
    title = heading(done.number, step.question, step.label)
    if not done.result:
        return ShownTile(tile, tile.title or title, done, locks=locks)
    result = labelled(done.result, rows_of(run, done), context)
    if result.plan is None or step.analysis:
        return ShownTile(tile, tile.title or title, done, result, locks=locks)
    # A question such as "only nights" is no title, and one that says "last month" may no longer be true.
    conditions = tuple(describe_part(test, context, result.plan) for test in result.plan.where)
    reading = sentence_of(replace(result.plan, where=()), context).rstrip(".。")
    return ShownTile(tile, tile.title or step.label or reading, done, result, conditions, locks)


def rows_of(run: Run, done: StepResult) -> StoredRows:
    """The caller has passed `read_record`."""
    return StoredRows.in_row(run.rows.filter(name=done.step.name))


def settings_of(report: Report, run: Run, context: PlanContext) -> list[tuple[str, str]]:
    """What the run was narrowed to, and its parameters: each with its name."""
    record, recipe = run.record, report.recipe
    period = [(_("Period"), record.selection.period)] if record.selection.period else []
    filters = [(label_of(each.column, context), ", ".join(each.values)) for each in record.selection.filters]
    given = (each for each in recipe.parameters if each.name in record.values)
    values = [(plain_label(each), ", ".join(written(recipe, each, record.values[each.name]))) for each in given]
    return [*period, *filters, *values]


def alert_in_words(report: Report, tiles: list[ShownTile]) -> str:
    alert = report.board.alert
    titles = (each.title for each in tiles if alert and each.tile.step == alert.step)
    return capfirst(condition(alert, next(titles, report.title))) if alert else ""


def schedule_in_words(report: Report) -> str:
    wordings = {
        Report.Every.NEVER: _("Only by hand"),
        Report.Every.HOUR: _("Every hour"),
        Report.Every.DAY: _("Every day at %(time)s"),
        Report.Every.WEEK: _("Every %(weekday)s at %(time)s"),
        Report.Every.MONTH: _("On day %(day)s of every month at %(time)s"),
    }
    words = {"time": f"{report.at:%H:%M}", "weekday": report.get_weekday_display(), "day": report.day}
    return wordings[Report.Every(report.every)] % words
