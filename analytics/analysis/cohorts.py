"""Who comes back: things grouped by when they began, and how many of them are active in each later period."""

from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from analytics.analysis.requests import Cohorts
from analytics.analysis.study import Conclusion, Study, finite, moment
from analytics.plan import algebra as a
from analytics.plan.reading.wording import span, unit_name
from analytics.results.formats import estimated_share
from knowledge.language.periods import length
from knowledge.language.tokens import plural_name
from sessions_store.results import Figure

MOST_COHORTS = 36  # The latest, in the facts. The stored result has all.


def conclude(request: Cohorts, study: Study) -> Conclusion:
    key, time = study.node(request.key), study.required_time(request.time)
    periods = [test for test in study.where if isinstance(test, a.During) and test.of == time]
    # A thing began with its first row ever, and not with its first one in the period that is asked about.
    study.where = tuple(test for test in study.where if test not in periods)
    first = a.Lookup(study.plan([key], [a.Aggregate("min", a.Bucket(time, request.grain))]))
    start = study.node(request.start) if request.start else None
    cohort = a.Bucket(start, request.grain) if start else first
    counter = Counter(study, key, time, cohort, request.grain)
    if request.new_and_returning:
        return counter.new_and_returning(periods)
    return counter.retention([a.During(cohort, test.periods) for test in periods], start)


class Counter:
    def __init__(self, study: Study, key: a.Expr, time: a.Expr, cohort: a.Expr, grain: Any) -> None:
        self.study, self.cohort, self.grain = study, cohort, grain
        self.bucket, self.count = a.Bucket(time, grain), a.Aggregate("distinct", key)
        self.end = study.extent(time)[1]
        self.words = {"things": plural_name(study.name_of(key)), "unit": unit_name(grain)}

    def retention(self, where: list[a.Filter], start: a.Expr | None) -> Conclusion:
        study, age = self.study, a.Elapsed(self.cohort, self.bucket, self.grain)
        by = [a.Named("cohort", self.cohort, _("Cohort")), a.Named("periods_later", age, _("Periods later"))]
        since_start = [a.Compare(age, ">=", a.Value(0))] if start else []  # Nothing comes before a first row.
        plan = study.plan(by, [self.count], [*where, *since_start])
        active = {(cohort, round(later)): count for cohort, later, count in study.rows(plan) if count}
        sizes = {cohort: count for (cohort, later), count in active.items() if not later}
        if isinstance(start, a.Column):  # Those who began and never came count too.
            everyone = self.count if start.table == study.table else a.count_rows(start.table)
            tests = (*study.where, *where, a.Not(a.Blank(start)))
            began = study.rows(a.Plan(where=tests, by=(self.cohort,), show=(everyone,)))
            sizes = {cohort: size for cohort, size in began if size}
        if not active:
            raise study.no_rows()
        cohorts = [self._cohort(cohort, size, active) for cohort, size in sizes.items()]
        sentences = [self._kept(cohorts, 1), self._kept(cohorts, 3)]
        words = self.words | {"count": f"{sum(sizes.values()):,}", "cohorts": str(len(sizes))}
        opening = _("%(count)s %(things)s began in %(cohorts)s cohorts.") % words
        too_soon = _("No whole %(unit)s has passed since, so it is too soon to say who comes back.") % words
        reading = _("How many %(things)s are active again, by the %(unit)s in which they began.") % words
        facts: dict[str, Any] = {"grain": self.grain, "cohorts": cohorts[-MOST_COHORTS:]}
        return Conclusion(
            [opening, *(sentences if any(sentences) else [too_soon])],
            reading,
            plan,
            facts,
            _heat_map(facts["cohorts"], reading),
        )

    def _cohort(self, cohort: str, size: int, active: dict[tuple[str, int], int]) -> dict[str, Any]:
        """Only periods that are over are given, as one that has just begun would look like a loss."""
        ages = [0, *(age for age in range(1, MOST_COHORTS) if self._is_over(moment(cohort), age))]
        counts = [active.get((cohort, age), 0) for age in ages]
        label = self.study.bucket_name(cohort, self.grain)
        shares = [finite(count / size) for count in counts]
        return {"cohort": cohort, "label": label, "size": size, "active": counts, "retention": shares}

    def _is_over(self, start: datetime, later: int) -> bool:
        slack = length(0 if self.grain == "day" else 1, "day")
        return start + length(later + 1, self.grain) <= self.end + slack

    def _kept(self, cohorts: list[dict[str, Any]], later: int) -> str:
        grown = [cohort for cohort in cohorts if len(cohort["active"]) > later]
        if not grown:
            return ""
        share = sum(cohort["active"][later] for cohort in grown) / sum(cohort["size"] for cohort in grown)
        return _("%(share)s were active %(span)s later.") % {
            "share": estimated_share(share),
            "span": span(later, self.grain),
        }

    def new_and_returning(self, where: list[a.During]) -> Conclusion:
        study, is_new = self.study, a.Compare(self.cohort, "=", self.bucket)
        show = [
            a.Named("new", a.only(self.count, is_new), _("New")),
            a.Named("returning_count", a.only(self.count, a.Not(is_new)), _("Returning")),
        ]
        plan = study.plan([self.bucket], show, where)
        rows = [[bucket, new, back] for bucket, new, back in study.rows(plan) if bucket and new + back]
        if not rows:
            raise study.no_rows()
        bucket, new, back = ([row for row in rows if self._is_over(moment(row[0]), 0)] or rows)[-1]
        words = self.words | {"time": study.bucket_name(bucket, self.grain), "new": f"{new:,}", "back": f"{back:,}"}
        text = _("%(time)s had %(new)s new %(things)s and %(back)s returning ones, so %(share)s had been seen before.")
        reading = _("New and returning %(things)s in each %(unit)s.") % words
        buckets = [dict(zip(("bucket", "new", "returning"), row, strict=True)) for row in rows[-MOST_COHORTS:]]
        sentence = text % (words | {"share": estimated_share(back / (new + back))})
        return Conclusion([sentence], reading, plan, {"grain": self.grain, "buckets": buckets})


def _heat_map(cohorts: list[dict[str, Any]], title: str) -> Figure:
    cells = tuple(tuple(cohort["retention"]) for cohort in cohorts)
    ages = tuple(map(str, range(max(map(len, cells)))))
    starts = tuple(cohort["label"].partition(" – ")[0] for cohort in cohorts)  # A week goes by its first day.
    return Figure("heatmap", title, ages, rows=starts, cells=cells)
