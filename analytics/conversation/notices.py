"""What an analyst should know about an answer besides its rows."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

from django.utils.translation import gettext as _

from analytics import sql
from analytics.conversation import vocabulary as words
from analytics.conversation.drift import columns_of, own_filters
from analytics.conversation.sessions import staleness
from analytics.conversation.workspace import Workspace
from analytics.plan.algebra import Column
from analytics.plan.reading.labels import Labels
from analytics.plan.reading.wording import listed
from analytics.sql.interface import CheckedQuery
from knowledge.dictionary import Dictionary, Grain
from portal.catalog.models import DataSource
from sessions_store.messages import Notice
from sessions_store.results import ResultInfo


def about(workspace: Workspace, query: CheckedQuery, result: ResultInfo, *, dates_stated: bool) -> Iterator[Notice]:
    labels = Labels(workspace.plan_context)
    if query.rows_withheld:
        message = _("Some rows are left out, because they may be shown in totals only (%(rules)s).")
        yield Notice("rows_withheld", message % {"rules": listed(map(labels.rule, query.rows_withheld))})
    if masked := [
        Column(column.table, column.column) for column in query.lineage.columns if column in query.scope.policy.masks
    ]:
        message = _("%(names)s is masked for you. The query saw *** or a blank in place of each value.")
        yield Notice("masked", message % {"names": listed(map(labels.column, masked))})
    for found in query.multiplied:
        yield Notice("rows_repeated", sql.describe_multiplied(found))
    if not result.complete:
        message = _(
            "The result has %(rows)s rows, which is over the storage limit. Only a preview and a summary are kept, "
            "and later questions cannot build on it. Narrow or aggregate it."
        )
        yield Notice("result_too_large", message % {"rows": f"{result.row_count:,}"})
    yield from _about_locks(workspace, query)
    for name in query.lineage.results:
        yield from about_ended_locks(workspace, workspace.results[name])
    if result.question:
        yield from _about_last_answer(workspace, query, result)
    if query.reads_clock:
        yield from _about_time(workspace, query, dates_stated)
    if workspace.session.source.mode == DataSource.Mode.LIVE:
        yield from _about_live_data(query)
    if reasons := staleness(workspace.session):
        yield Notice("stale", " ".join([*reasons, _("This session keeps what it started with.")]))


def data_end(dictionary: Dictionary, tables: Iterable[str]) -> date | None:
    """The last day on which any of these tables has a row."""
    cards = filter(None, map(dictionary.table, tables))
    times = (time for card in cards if (time := card.time()) and time.grain is not Grain.YEAR)
    days = [_day(time.last) for time in times if time.last]
    return max(filter(None, days), default=None)


def _about_locks(workspace: Workspace, query: CheckedQuery) -> Iterator[Notice]:
    if query.unreached:
        message = _("Not every lock applies to: %(names)s.")
        yield Notice(
            "lock_not_reached", message % {"names": listed(_called(workspace, name) for name in query.unreached)}
        )
    for condition in query.contradicted_locks:
        message = _("Rows that this question asks for are outside the lock %(lock)s, and are left out.")
        yield Notice("lock_kept", message % {"lock": workspace.in_words([condition])})
    if workspace.memory.unresolved_scope:
        message = _("“%(words)s” was not understood, so it does not limit this answer. Rephrase it, or lift it.")
        yield Notice("scope_pending", message % {"words": workspace.memory.unresolved_scope})


def ended_locks(workspace: Workspace, result: ResultInfo) -> list[str]:
    """A result keeps the rows that its locks let through, whatever has become of those locks."""
    in_force = {(lock.table, lock.sql) for lock in workspace.locks}
    return [workspace.in_words([lock]) for lock in result.lineage.locks if (lock.table, lock.sql) not in in_force]


def about_ended_locks(workspace: Workspace, result: ResultInfo) -> Iterator[Notice]:
    if ended := ended_locks(workspace, result):
        message = _(
            "%(result)s was made under the lock %(locks)s, which does not hold now. It still covers only those "
            "rows. To cover all, ask its question again."
        )
        yield Notice("lock_ended", message % {"result": _called(workspace, result.name), "locks": "; ".join(ended)})


def _about_last_answer(workspace: Workspace, query: CheckedQuery, result: ResultInfo) -> Iterator[Notice]:
    memory, dialect = workspace.memory, workspace.dictionary.dialect
    last = workspace.results.get(memory.focus or "")
    if last is None or words.has("fresh", result.question):
        return
    if sql.is_withheld(last.lineage, workspace.policy):
        yield Notice("filter_dropped", _("The last answer is withheld from you, so no filter is carried on from it."))
    # A model sees the last query, and may copy a filter from it that is no longer carried.
    ended = [each for each in last.filters if memory.dropped and columns_of([each], dialect) <= set(memory.dropped)]
    copied = [each for each in own_filters(query) if each in ended]
    if copied and not result.plan:
        yield Notice(
            "filter_kept", _("This answer still applies: %(filters)s.") % {"filters": workspace.in_words(copied)}
        )


def _about_time(workspace: Workspace, query: CheckedQuery, dates_stated: bool) -> Iterator[Notice]:
    as_of = workspace.session.local_as_of
    if not dates_stated:
        yield Notice("as_of", _("Dates count from %(time)s.") % {"time": f"{as_of:%Y-%m-%d %H:%M %Z}"})
    end = data_end(workspace.dictionary, query.lineage.tables)
    is_live = workspace.session.source.mode == DataSource.Mode.LIVE
    if end and not is_live and end < as_of.date() - timedelta(days=1):
        message = _("The data ends on %(end)s, but dates count from %(day)s. You can move the as-of time there.")
        yield Notice("past_data_end", message % {"end": end.isoformat(), "day": as_of.date().isoformat()})


def _about_live_data(query: CheckedQuery) -> Iterator[Notice]:
    pinned = {watermark.table for watermark in query.scope.watermarks}
    if live := [table for table in query.lineage.tables if table not in pinned]:
        message = _("This is live data (%(tables)s): the same question may give another answer later.")
        yield Notice("live", message % {"tables": ", ".join(live)})


def _called(workspace: Workspace, name: str) -> str:
    """A result or a table."""
    return workspace.quoted(name) if name in workspace.results else Labels(workspace.plan_context).rows(name)


def _day(text: str) -> date | None:
    try:
        return date.fromisoformat(text[:10])
    except ValueError:  # A time column can hold infinity.
        return None
