"""Whether an outcome goes with a factor: a verdict, the size of the effect, and a check for a third column."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from django.utils.translation import gettext as _
from scipy import special

from analytics.analysis.measures import CannotSplit, Parts, Sums, counts_rows, fetch_cube, parts_of, per_row
from analytics.analysis.requests import Relation
from analytics.analysis.study import MOST_CODES, MOST_VALUES, Conclusion, Study, Unanswerable, equals, finite
from analytics.plan import algebra as a
from analytics.results.formats import estimated_share
from knowledge.dictionary import Role
from knowledge.language.tokens import plural_name

SIGNIFICANCE = 0.01
Z_95, Z_99 = special.ndtri(0.975), special.ndtri(0.995)
FEWEST_ROWS = 8
FEWEST_EXPECTED = 5  # In the average cell of a row or column of a table of counts. Rarer values are pooled.
MOST_THIRD_COLUMNS = 6
VANISHED = 0.25  # Of the difference.
WEAK, STRONG = 0.1, 0.5


@dataclass(frozen=True)
class Verdict:
    chance: float  # That unrelated columns would look this related.
    strength: float

    @property
    def is_related(self) -> bool:
        return self.chance < SIGNIFICANCE


@dataclass(frozen=True)
class Contrast:
    """The group that stands out most, against all others."""

    test: a.Filter
    inside: float
    outside: float
    error: float  # The standard error of their difference.


def conclude(request: Relation, study: Study) -> Conclusion:
    outcome: Any = study.node(request.outcome)
    factor: Any = study.node(request.factor)
    factor = factor.of if isinstance(factor, a.Aggregate) and factor.of else factor
    if study.is_test(factor):
        named = (a.Value(study.words.test(test)) for test in (factor, a.Not(factor)))
        factor = a.Case((a.When(factor, next(named)),), next(named))
    if _is_category(study, outcome) and study.is_quantity(factor):
        outcome, factor = factor, outcome
    [groups] = study.binned([factor])
    if study.value_count(groups) > 10 * MOST_VALUES:
        raise Unanswerable(_("%(column)s has too many values to compare.") % {"column": study.name_of(factor)})
    if not study.is_test(outcome) and study.is_measure(outcome) and counts_rows(outcome, study):
        return _evenness(study, groups)
    names = {"outcome": _quoted(study, outcome) if study.is_test(outcome) else study.name_of(outcome)}
    names["factor"] = study.name_of(factor)
    verdict, asked = None, outcome
    if _is_category(study, outcome):
        verdict, outcome = _association(study, outcome, groups)
    measure = _per_row(study, outcome)
    parts = parts_of(measure, study)
    if not study.is_test(outcome) and study.is_measure(outcome):
        names["outcome"] = study.name_of(measure)
    if parts.counts_distinct:
        raise CannotSplit(names["outcome"])
    spread, contrast, rows = _compare_groups(study, parts, groups, names["outcome"])
    correlation = _correlation(study, measure, factor) if study.is_quantity(factor) else None
    verdict = verdict or _either(spread, correlation, rows)
    sentences = [_verdict(verdict, names, rows)]
    third = None
    if verdict.is_related:
        third = _third_column(study, parts, contrast, study.columns_in(asked, factor))
        sentences += [_trend(correlation, rows, names), *_effect(study, measure, contrast)]
        sentences += [_warning(study, *third)] if third else []
    facts = _facts(verdict, rows) | {
        "correlation": correlation,
        "effect": _effect_facts(study, contrast),
        "third_column": third and {"column": third[0].name, "reverses": third[1]},
    }
    reading = _("Whether %(outcome)s goes with %(factor)s, over %(count)s rows.") % (names | {"count": f"{rows:,}"})
    return Conclusion(sentences, reading, study.plan([groups], [measure, study.count]), facts)


def _quoted(study: Study, test: a.Filter) -> str:
    if isinstance(test, a.Meets):
        return study.words.labels.rule(test.rule)
    return _had(study, test) or f"“{study.words.test(test)}”"


def _had(study: Study, test: a.Filter) -> str:
    """What a row has if it passes the test, where that reads better than the test does."""
    match test:
        case a.In([key]):
            return _("one of these %(things)s") % {"things": plural_name(study.name_of(key))}
        case a.Not(a.Blank(of)):
            return _("some %(column)s") % {"column": study.name_of(of)}
    return ""


def _is_category(study: Study, node: Any) -> bool:
    if study.is_test(node) or study.is_measure(node):
        return False
    column = study.column(node)
    is_averaged = column and column.is_number and study.role(node) in (Role.FLAG, Role.ORDINAL)
    return not (is_averaged or study.is_quantity(node))


def _per_row(study: Study, outcome: Any) -> a.Expr:
    """Groups differ in size, so what is compared is a share or an average."""
    if study.is_test(outcome):
        return a.Percent(a.only(study.count, outcome), study.count)
    if not study.is_measure(outcome):
        return a.Aggregate("avg", outcome)
    return per_row(outcome, study)


def _association(study: Study, outcome: a.Expr, groups: a.Expr) -> tuple[Verdict, a.Filter]:
    """Pearson's test and Cramér's V for two categories, with the outcome's value that is tied most."""
    cube = fetch_cube(study, parts_of(study.count, study), [outcome, groups])
    _require_variety(study, groups, cube.values[1], cube.sums)
    _require_variety(study, outcome, cube.values[0], cube.sums)
    counts, total = cube.sums.rows, cube.sums.rows.sum()
    margins = [np.bincount(codes, counts)[codes] for codes in cube.codes]
    expected = margins[0] * margins[1] / total
    is_named = np.array([value is not None for value in cube.values[0]])[cube.codes[0]]
    is_common = margins[0] >= FEWEST_EXPECTED * len(cube.values[1])
    ties = special.kl_div(counts, expected) * np.sign(counts - expected)
    tied = int(np.lexsort((ties, is_common, is_named))[-1])
    pooled = []
    for codes, margin, others in zip(cube.codes, margins, cube.values[::-1], strict=True):
        is_rare = (margin < FEWEST_EXPECTED * min(len(others), 10)) & (codes.max() > 1)
        pooled.append(np.unique(np.where(is_rare, -1, codes), return_inverse=True)[1])
    table = np.zeros([codes.max() + 1 for codes in pooled])
    np.add.at(table, tuple(pooled), counts)
    even = np.outer(table.sum(axis=1), table.sum(axis=0)) / total
    statistic, freedom = ((table - even) ** 2 / even).sum(), math.prod(size - 1 for size in table.shape)
    test = equals(outcome, cube.values[0][cube.codes[0][tied]])
    if not freedom:
        return Verdict(1.0, 0.0), test
    strength = math.sqrt(max(statistic - freedom, 0) / total / (min(table.shape) - 1))
    return Verdict(float(special.chdtrc(freedom, statistic)), strength), test


def _compare_groups(study: Study, parts: Parts, groups: a.Expr, name: str) -> tuple[Verdict, Contrast, int]:
    """A score test of equal rates, and the share of the variance that lies between the groups."""
    cube = fetch_cube(study, parts, [groups])
    filled = cube.sums.x != 0
    sums, values = cube.sums.only(filled), cube.values[0]
    _require_variety(study, groups, [value for value, has in zip(values, filled, strict=True) if has], sums)
    gaps, squares = (sums.y - sums.rate * sums.x)[filled], sums.squares_about(sums.rate)[filled]
    rows, freedom = sums.rows.sum(), int(filled.sum()) - 1
    if not (total := squares.sum()):
        raise _one_value(name)
    scores = gaps / np.sqrt(np.maximum(squares, total * sums.rows[filled] / rows))
    between = ((sums.rates[filled] - sums.rate) ** 2).dot(sums.xx[filled]) / total
    strength = math.sqrt(min(max(between - freedom / rows, 0), 1))
    # Of two groups, each is the other's opposite, and the higher one reads better.
    standout = cube.codes[0][filled][np.argmax(scores if freedom == 1 else np.abs(scores))]
    own, others = sums.only(cube.codes[0] == standout), sums.only(cube.codes[0] != standout)
    error = math.sqrt(sum(side.squares_about(side.rate).sum() / side.x.sum() ** 2 for side in (own, others)))
    contrast = Contrast(equals(groups, values[standout]), own.rate, others.rate, error)
    return Verdict(float(special.chdtrc(freedom, (scores**2).sum())), strength), contrast, int(rows)


def _require_variety(study: Study, of: a.Expr, values: list[Any], sums: Sums) -> None:
    if not sums.rows.sum():
        raise study.no_rows()
    if len(values) < 2:
        raise _one_value(study.name_of(of))
    if sums.rows.sum() < FEWEST_ROWS:
        message = _("There are only %(count)s rows, which is too few to tell.")
        raise Unanswerable(message % {"count": int(sums.rows.sum())})


def _one_value(name: str) -> Unanswerable:
    message = _("%(column)s has only one value in these rows, so there is nothing to compare.")
    return Unanswerable(message % {"column": name})


def _correlation(study: Study, measure: a.Expr, factor: a.Expr) -> float | None:
    """Pearson's, where the outcome is a value of each row."""
    if not (isinstance(measure, a.Aggregate) and measure.of):
        return None
    pair, where = (measure.of, factor), [*measure.where, a.Not(a.Blank(measure.of)), a.Not(a.Blank(factor))]
    product = a.Arithmetic(a.Arithmetic(pair[0], "/", a.Value(1)), "*", pair[1])
    shown = [*(a.Aggregate("avg", each) for each in (*pair, product)), *(a.Aggregate("stddev", each) for each in pair)]
    y, x, xy, dy, dx, rows = (value or 0.0 for value in study.one_row([*shown, study.count], where))
    return finite(max(-1, min(1, (xy - x * y) * rows / (rows - 1) / (dx * dy)))) if dx and dy else None


def _line_chance(correlation: float | None, rows: int) -> float:
    if correlation is None:
        return 1.0
    return float(
        2 * special.stdtr(rows - 2, -abs(correlation) * math.sqrt((rows - 2) / max(1 - correlation**2, 1e-15)))
    )


def _either(spread: Verdict, correlation: float | None, rows: int) -> Verdict:
    """Ranges find a curve, and a correlation finds a line sooner. Two tries double the chance."""
    if correlation is None:
        return spread
    chance = min(1.0, 2 * min(spread.chance, _line_chance(correlation, rows)))
    return Verdict(chance, max(spread.strength, abs(correlation)))


def _third_column(
    study: Study, parts: Parts, contrast: Contrast, besides: set[tuple[str, str]]
) -> tuple[a.Column, bool] | None:
    """One within whose values the difference is reversed (True) or all but gone (False)."""
    small = [c for c in study.dimensions(besides) if not study.needs_bins(c) and study.value_count(c) <= MOST_CODES]
    columns = small[:MOST_THIRD_COLUMNS]
    if not columns:
        return None
    cube = fetch_cube(study, parts, [*columns, a.Case((a.When(contrast.test, a.Value(1)),), a.Value(0))])
    is_inside = np.array(cube.values[-1])[cube.codes[-1]] == 1
    raw, found = contrast.inside - contrast.outside, []
    for column, codes in zip(columns, cube.codes, strict=False):
        own, others = cube.sums.only(is_inside).by(codes), cube.sums.only(~is_inside).by(codes)
        both = (own.x > 0) & (others.x > 0)
        if not raw or own.x[both].sum() < own.x.sum() / 2:
            continue
        weights = 1 / (1 / own.x[both] + 1 / others.x[both])
        weights /= weights.sum()
        kept = weights.dot((own.rates - others.rates)[both]) / raw
        variances = sum(side.squares_about(side.rates)[both] / side.x[both] ** 2 for side in (own, others))
        margin = Z_99 * math.sqrt((weights**2).dot(variances)) / abs(raw)
        if kept < VANISHED and kept + margin < 1:
            found.append((kept, column, bool(kept + margin < 0)))
    return min(found, key=lambda each: each[0])[1:] if found else None


def _evenness(study: Study, groups: a.Expr) -> Conclusion:
    """For a bare count: whether the groups differ in size by more than chance."""
    cube = fetch_cube(study, parts_of(study.count, study), [groups])
    counts = cube.sums.rows
    _require_variety(study, groups, cube.values[0], cube.sums)
    rows, freedom = int(counts.sum()), len(counts) - 1
    statistic = ((counts - counts.mean()) ** 2).sum() / counts.mean()
    verdict = Verdict(
        float(special.chdtrc(freedom, statistic)), math.sqrt(max(statistic - freedom, 0) / rows / freedom)
    )
    names = {"outcome": study.name_of(study.count), "factor": study.name_of(groups)}
    words = {
        "group": study.condition_name(equals(groups, cube.values[0][cube.codes[0][counts.argmax()]])),
        "share": estimated_share(counts.max() / rows),
        "even": estimated_share(1 / len(counts)),
    }
    largest = _("%(share)s of the rows are where %(group)s, and an even split would give %(even)s.") % words
    reading = _("Whether %(outcome)s goes with %(factor)s, over %(count)s rows.") % (names | {"count": f"{rows:,}"})
    sentences = [_verdict(verdict, names, rows), largest]
    return Conclusion(sentences, reading, study.plan([groups], [study.count]), _facts(verdict, rows))


def _verdict(verdict: Verdict, names: dict[str, str], rows: int) -> str:
    if not verdict.is_related:
        text = _(
            "No link to %(factor)s shows in these %(count)s rows: the differences are no more than chance would give."
        )
    elif verdict.strength < WEAK:
        text = _("Yes, it goes with %(factor)s, though weakly.")
    elif verdict.strength < STRONG:
        text = _("Yes, it goes with %(factor)s.")
    else:
        text = _("Yes, it goes with %(factor)s, and strongly.")
    return text % (names | {"count": f"{rows:,}"})


def _trend(correlation: float | None, rows: int, names: dict[str, str]) -> str:
    if correlation is None or _line_chance(correlation, rows) >= SIGNIFICANCE:
        return ""
    if correlation > 0:
        text = _("The higher %(factor)s, the higher %(outcome)s (a correlation of %(size)s).")
    else:
        text = _("The higher %(factor)s, the lower %(outcome)s (a correlation of %(size)s).")
    return text % (names | {"size": f"{correlation:.2f}"})


def _effect(study: Study, measure: a.Expr, contrast: Contrast) -> list[str]:
    words = {
        "group": study.condition_name(contrast.test),
        "inside": study.figure(contrast.inside, measure),
        "outside": study.figure(contrast.outside, measure),
        "margin": _as_a_gap(study.figure(Z_95 * contrast.error, measure)),
        "things": study.things,
    }
    is_share = isinstance(measure, a.Percent) and measure.whole == study.count
    tests = next(a.find(measure, a.Aggregate)).where if is_share else ()
    if len(tests) == 1 and _had(study, tests[0]):
        words["outcome"] = _had(study, tests[0])
        text = _("Where %(group)s, %(inside)s of %(things)s have %(outcome)s, against %(outside)s of the others.")
    elif tests:
        words["outcome"] = study.words.tests(tests)
        text = _("Where %(group)s, %(outcome)s in %(inside)s of %(things)s, against %(outside)s of the others.")
    else:
        words["outcome"] = study.name_of(measure)
        text = _("Where %(group)s, %(outcome)s is %(inside)s, against %(outside)s for the others.")
    return [text % words, _("The gap is known to within %(margin)s, with 95%% confidence.") % words]


def _as_a_gap(figure: str) -> str:
    """Between two percentages, "2%" would read as a fiftieth of the gap."""
    return _("%(number)s percentage points") % {"number": figure[:-1]} if figure.endswith("%") else figure


def _warning(study: Study, column: a.Column, reverses: bool) -> str:
    if reverses:
        text = _("Take care: among rows with the same %(column)s, the difference goes the other way.")
    else:
        text = _("Take care: among rows with the same %(column)s, the difference all but vanishes.")
    return text % {"column": study.name_of(column)}


def _facts(verdict: Verdict, rows: int) -> dict[str, Any]:
    strength = finite(min(verdict.strength, 1.0))
    return {"related": verdict.is_related, "strength": strength, "p_value": finite(verdict.chance), "rows": rows}


def _effect_facts(study: Study, contrast: Contrast) -> dict[str, Any]:
    figures = {"value": contrast.inside, "others": contrast.outside, "margin": Z_95 * contrast.error}
    return {"group": study.condition_name(contrast.test)} | {name: finite(value) for name, value in figures.items()}
