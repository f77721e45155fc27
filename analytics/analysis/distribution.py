"""How a column's values are spread: a count for each range, and percentiles, in all and by group."""

import math
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from analytics.analysis.requests import Distribution
from analytics.analysis.study import MOST_CODES, Conclusion, Study, equals, finite, multiples, round_step, sorted_by
from analytics.plan import algebra as a
from analytics.plan.reading.wording import listed
from analytics.results.formats import estimated_share
from sessions_store.results import Figure

FRACTIONS = {
    "min": 0,
    "p1": 0.01,
    "p5": 0.05,
    "p25": 0.25,
    "median": 0.5,
    "p75": 0.75,
    "p95": 0.95,
    "p99": 0.99,
    "max": 1,
}
FEWEST_BINS, MOST_BINS = 5, 30
MOST_GROUPS = 12
NAMED_IN_WORDS = 3


def conclude(request: Distribution, study: Study) -> Conclusion:
    of = study.node(request.of)
    of = of.of if isinstance(of, a.Aggregate) and of.of else of
    by = study.binned([study.node(request.by)]) if request.by else []
    reading = _("The distribution of %(value)s.") % {"value": study.name_of(of)}
    column = study.column(of)
    if not (study.is_quantity(of) or (column and column.is_number and (column.distinct_count or 0) > MOST_CODES)):
        return _of_category(study, study.binned([of])[0], by, reading)
    spread = spread_of(study, of)
    is_whole = bool(column and column.is_whole)
    edges = _edges(spread, is_whole)
    ranges = a.Bin(of, edges=edges) if edges else of
    filled = [a.Not(a.Blank(of))] if spread["blank"] else []
    counts = dict(map(tuple, study.rows(study.plan([ranges], [study.count], filled))))
    bins = [{"label": str(label), "count": counts.get(label, 0)} for label in _labels(edges, counts)]
    groups = _groups(study, of, by[0]) if by else []
    words = {name: study.figure(spread[name], of) for name in ("min", "p25", "median", "p75", "p95", "max", "mean")}
    words |= {"value": study.name_of(of), "count": f"{int(spread['count']):,}", "blank": f"{int(spread['blank']):,}"}
    sentences = [
        _("The median %(value)s of %(count)s rows is %(median)s, and half lie between %(p25)s and %(p75)s.") % words,
        _("They run from %(min)s to %(max)s, with 95%% up to %(p95)s and a mean of %(mean)s.") % words,
        _("Another %(blank)s have no value.") % words if spread["blank"] else "",
        _extremes(study, of, groups) if len(groups) > 1 else "",
    ]
    facts = {**spread, "bins": bins, "groups": groups}
    return Conclusion(
        sentences, reading, study.plan([*by, ranges], [study.count], filled), facts, _histogram(words["value"], bins)
    )


def _histogram(title: str, bins: list[dict[str, Any]]) -> Figure:
    return Figure("histogram", title, tuple(each["label"] for each in bins), tuple(each["count"] for each in bins))


def spread_of(study: Study, of: a.Expr) -> dict[str, Any]:
    """Its count, mean and percentiles."""
    names = ("rows", "count", "mean", *FRACTIONS)
    ends = {0: a.Aggregate("min", of), 1: a.Aggregate("max", of)}
    places = [ends.get(fraction) or a.Aggregate("percentile", of, fraction=fraction) for fraction in FRACTIONS.values()]  # type: ignore[call-overload]
    shown = [study.count, a.Aggregate("count", of, table=study.table), a.Aggregate("avg", of), *places]
    found: dict[str, Any] = dict(zip(names, study.one_row(shown), strict=True))
    if not found["count"] or found["min"] is None or found["max"] is None:
        raise study.no_rows(a.Not(a.Blank(of)))
    blank = int(found.pop("rows") - found["count"])
    return found | {"count": int(found["count"]), "blank": blank}


def _edges(spread: dict[str, Any], is_whole: bool) -> tuple[int | float, ...]:
    """Round ones, about as wide as Freedman and Diaconis advise. Long tails get one open range each."""
    if spread["min"] == spread["max"] or (is_whole and spread["max"] - spread["min"] < MOST_BINS):
        return ()
    reach = spread["p99"] - spread["p1"]
    low = spread["min"] if not reach or spread["p1"] - spread["min"] <= reach / 4 else spread["p1"]
    high = spread["max"] if not reach or spread["max"] - spread["p99"] <= reach / 4 else spread["p99"]
    advised = 2 * (spread["p75"] - spread["p25"]) / spread["count"] ** (1 / 3)
    step = max(round_step(min(max(advised, (high - low) / MOST_BINS), (high - low) / FEWEST_BINS)), is_whole)
    return tuple(multiples(step, range(math.floor(low / step), math.floor(high / step) + 2)))


def _labels(edges: tuple[int | float, ...], counts: dict[Any, int]) -> list[Any]:
    """Every range in order, the empty ones too, as a plan's bins are named."""
    if not edges:
        are_whole = all(isinstance(value, int) for value in counts)
        return list(range(min(counts), max(counts) + 1)) if are_whole else list(counts)
    below, above = ([label for label in counts if label.startswith(sign)] for sign in "<≥")
    return [*below, *(f"{low:.12g}–{high:.12g}" for low, high in pairwise(edges)), *above]


def _groups(study: Study, of: a.Expr, by: a.Expr) -> list[dict[str, Any]]:
    """The quartiles of the largest ones."""
    count = a.Aggregate("count", of, table=study.table)
    quartiles = [a.Aggregate("percentile", of, fraction=fraction) for fraction in (0.25, 0.5, 0.75)]
    rows = study.rows(sorted_by(study.plan([by], [count, *quartiles], [a.Not(a.Blank(of))]), count))
    return [
        {"group": value, "label": study.condition_name(equals(by, value)), "count": size}
        | {name: finite(float(figure)) for name, figure in zip(("p25", "median", "p75"), figures, strict=True)}
        for value, size, *figures in rows[:MOST_GROUPS]
    ]


def _extremes(study: Study, of: a.Expr, groups: list[dict[str, Any]]) -> str:
    low, *_others, high = sorted(groups, key=lambda group: group["median"] or 0)
    words = {"high": high["label"], "low": low["label"]}
    words |= {"most": study.figure(high["median"], of), "least": study.figure(low["median"], of)}
    return _("The median is highest where %(high)s (%(most)s), and lowest where %(low)s (%(least)s).") % words


def _of_category(study: Study, of: a.Expr, by: list[a.Expr], reading: str) -> Conclusion:
    rows = study.rows(sorted_by(study.plan([of], [study.count]), study.count))
    total = sum(count for _value, count in rows)
    if not total:
        raise study.no_rows()
    named = [(study.words.labels.value(value, of), count) for value, count in rows[:MOST_BINS]]
    leaders = listed(f"{label} ({estimated_share(count / total)})" for label, count in named[:NAMED_IN_WORDS])
    words = {"value": study.name_of(of), "values": f"{len(rows):,}", "count": f"{total:,}", "leaders": leaders}
    sentence = _("%(value)s has %(values)s values in %(count)s rows. The most common: %(leaders)s.") % words
    bins = [{"label": label, "count": count} for label, count in named]
    plan = study.plan([*by, of], [study.count])
    facts = {"count": total, "bins": bins}
    return Conclusion([sentence], reading, plan if by else sorted_by(plan, study.count), facts)
