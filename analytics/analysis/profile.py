"""A first look at a table: what its rows are, what they add up to, and what is missing or odd."""

from typing import Any

from django.utils.translation import gettext as _

from analytics.analysis.requests import Profile
from analytics.analysis.study import Conclusion, Study
from analytics.plan import algebra as a
from analytics.plan.reading.labels import in_own_language
from analytics.plan.reading.wording import first_of, listed
from analytics.results.formats import estimated_share
from knowledge.language.periods import Period

MOST_MEASURES = 4
MOST_NAMED = 6
MOST_COLUMNS = 60
NOTABLE_BLANKS = 0.01


def conclude(request: Profile, study: Study) -> Conclusion:
    measures = study.usual_measures(MOST_MEASURES)
    return (
        _against_before(study, [study.count, *measures], request.during) if request.during else _look(study, measures)
    )


def _look(study: Study, measures: list[a.Expr]) -> Conclusion:
    """Every figure is measured afresh, since the cards know nothing of locks and filters."""
    columns = [a.Column(study.table, each.name) for each in study.card.columns[:MOST_COLUMNS] if not each.masked]
    filled = [a.Aggregate("count", column, table=study.table) for column in columns]
    rows, *figures = study.one_row([study.count, *measures, *filled])
    if not rows:
        raise study.no_rows()
    totals = dict(zip(measures, figures, strict=False))
    blanks = {column: 1 - (count or 0) / rows for column, count in zip(columns, figures[len(measures) :], strict=True)}
    gaps = sorted((each for each in blanks if blanks[each] >= NOTABLE_BLANKS), key=lambda each: -blanks[each])
    dates = _dates(study)
    groups = [column for column in study.dimensions(set()) if not study.is_quantity(column)]
    names = {table.name: in_own_language(table.name, *table.synonyms) for table in study.dictionary.tables}
    others = [name for table, name in names.items() if table != study.table]
    words = {"table": names[study.table], "count": f"{int(rows):,}", "thing": study.words.labels.row(study.table)}
    lists = {
        _("In all: %(list)s."): [f"{study.name_of(each)} {study.figure(totals[each], each)}" for each in measures],
        _("It can be split by %(list)s."): list(map(study.name_of, groups)),
        _("Often blank: %(list)s."): [f"{study.name_of(each)} ({estimated_share(blanks[each])})" for each in gaps],
        _("The other tables: %(list)s."): others,
    }
    sentences = [
        _("The table %(table)s has %(count)s rows, one for each %(thing)s.") % words,
        _("They run from %(first)s to %(last)s.") % dates if dates else "",
        *(text % {"list": first_of(items, MOST_NAMED)} for text, items in lists.items() if items),
        *study.card.checks[:2],
    ]
    facts: dict[str, Any] = {
        "table": study.table,
        "rows": int(rows),
        "dates": dates,
        "measures": [{"label": study.name_of(each), "value": value} for each, value in totals.items()],
        "columns": [{"name": column.name, "blank": round(share, 6)} for column, share in blanks.items()],
    }
    plan = study.plan((), [study.count, *measures])
    return Conclusion(sentences, _("An overview of the table %(table)s.") % words, plan, facts)


def _dates(study: Study) -> dict[str, str] | None:
    time = study.time()
    if time is None or ((column := study.column(time)) and column.masked):
        return None
    day = a.Bucket(time, "day" if study.finest(time) == "hour" else study.finest(time))
    first, last = study.rows(study.plan((), [a.Aggregate("min", day), a.Aggregate("max", day)]))[0]
    return {"first": first, "last": last} if first else None


def _against_before(study: Study, measures: list[a.Expr], period: Period) -> Conclusion:
    time = study.required_time()
    before = study.period_before(period, study.extent(time))
    sides = [a.During(time, (each,)) for each in (period, before)]
    now, then = (study.one_row(measures, [side]) for side in sides)
    if not now[0]:
        raise study.no_rows(sides[0])
    words = {"period": study.period_name(period), "before": study.period_name(before)}
    changes = listed(
        _change(study, *each) for each in zip(measures, now, then if then[0] else [None] * len(now), strict=True)
    )
    text = _("%(period)s, against %(before)s: %(list)s.") if then[0] else _("%(period)s: %(list)s.")
    figures = zip(map(study.name_of, measures), now, then, strict=True)
    facts = {"measures": [{"label": label, "value": value, "before": old} for label, value, old in figures]}
    reading = _("The main measures of %(table)s, against the period before.") % {"table": study.table}
    return Conclusion([text % (words | {"list": changes})], reading, study.plan((), measures, sides[:1]), facts)


def _change(study: Study, measure: a.Expr, now: float | None, before: float | None) -> str:
    text = f"{study.name_of(measure)} {study.figure(now, measure)}"
    if now is None or not before:
        return text
    return f"{text} ({'+' * (now >= before)}{estimated_share((now - before) / abs(before))})"
