"""A question's plan if one reading clearly leads, and otherwise what to ask back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from analytics.plan import Compiled, PlanError, compile_plan, describe, describe_change, to_document
from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.building import build
from analytics.planners.builtin.draft import Draft, Scene
from analytics.planners.builtin.forms import finished
from analytics.planners.builtin.fragments import Loose, Unfit, Word
from analytics.planners.builtin.lattice import note_on
from analytics.planners.builtin.messages import differences, why
from analytics.planners.builtin.search import MOST_CHOICES, Outcome, Reading, search
from analytics.planners.builtin.terms import terms_of
from analytics.planners.builtin.values import Declined, Offer, Planned
from knowledge.dictionary import Rule


@dataclass(frozen=True)
class Runnable:
    plan: a.Plan
    compiled: Compiled = field(compare=False)

    def __eq__(self, other: object) -> bool:
        """Plans that differ only in the order of their columns or conditions are one reading."""
        return isinstance(other, Runnable) and _essence(self.plan) == _essence(other.plan)


def _essence(plan: a.Plan) -> tuple[object, ...]:
    ranked = (plan.order, plan.limit) if plan.limit else ()
    return plan.source, *map(frozenset, (plan.where, plan.by, plan.show, plan.having)), *ranked


def read(text: str, scene: Scene) -> Outcome:
    compiled: dict[a.Plan, Compiled] = {}

    def runnable(draft: Draft) -> Runnable:
        plan = finished(build(draft), draft.schema)
        try:
            return Runnable(plan, compiled.get(plan) or compiled.setdefault(plan, compile_plan(plan, scene.plans)))
        except PlanError as problem:
            raise Unfit("problem", problem.message) from None

    return search(text, scene, runnable, is_lenient=True)


def answer(text: str, scene: Scene) -> Planned | Declined:
    outcome = read(text, scene)
    return _planned(outcome.sure, scene) if outcome.sure else declined(outcome, scene)


def _planned(reading: Reading, scene: Scene) -> Planned:
    plan, compiled, base = reading.made.plan, reading.made.compiled, reading.draft.base
    said = describe(plan, scene.plans).text
    if scene.focus and scene.focus.stored and (base or not reading.draft.says("NEW_TOPIC")):
        before = base.stored if base and base.stored else scene.focus.stored
        change = describe_change(before if base else a.Plan(where=before.where), plan, scene.plans)
        said = f"{said} {change}".strip()
    return Planned(compiled.sql, to_document(plan), said, base.result.name if base else None, compiled.rules)


def declined(outcome: Outcome, scene: Scene) -> Declined:
    unknown = tuple(outcome.lattice.said(*span) for span in outcome.lattice.unknown)
    message = explanation(outcome)
    readings = [each for each in outcome.readings if each.cost < outcome.readings[0].cost + costs.OFFERED_WITHIN][
        :MOST_CHOICES
    ]
    if not readings or _refusal(outcome):
        return Declined(message, unknown)
    labels = differences([each.made.plan for each in readings], scene.plans)
    offers = {
        label: Offer(label, _planned(each, scene), tuple(_lessons(each, readings)))
        for label, each in reversed([*zip(labels, readings, strict=True)])
    }
    term = unknown[0] if len(unknown) == 1 else None
    asks = (
        _("Choose a reading, or define it: “%(term)s means …”.") % {"term": term}
        if term
        else _("Choose a reading, or ask again in other words.")
    )
    return Declined(f"{message} {asks}", unknown, offers=tuple(offers[label] for label in dict.fromkeys(labels)))


def _refusal(outcome: Outcome) -> Unfit | None:
    """A failure that no other reading should paper over."""
    first = outcome.failures[0] if outcome.failures else None
    is_first = first and not any(each.cost < first[0] for each in outcome.readings)
    return first[1] if first and is_first and first[1].reason in ("beyond", "locked", "bad_date", "foreign") else None


def explanation(outcome: Outcome) -> str:
    lattice, best = outcome.lattice, next(iter(outcome.readings), None)
    if unfit := _refusal(outcome):
        return why(unfit.reason, unfit.words)
    if beyond := [word.text for word in lattice.words if word.kind == "BEYOND"]:
        return why("beyond", beyond[0])
    if lattice.unknown and (masked := lattice.masked_columns()):
        return why("masked", masked[0])
    if lattice.unknown:
        return why("unknown", "”, “".join(lattice.said(*span)[:40] for span in lattice.unknown[:3]))
    if best is None:
        unfit = outcome.failures[0][1] if outcome.failures else Unfit("no_subject")
        return (
            why(unfit.reason, unfit.words)
            if unfit.words or "%(words)s" not in why(unfit.reason, "%(words)s")
            else why("no_subject")
        )
    if passed := [word.text for word in best.guesses if word.kind == "FILLER"]:
        return why("left_out", "”, “".join(text[:40] for text in passed[:3]))
    reasons = [why(*doubt) for doubt in best.draft.doubts if doubt[0]]
    return reasons[0] if reasons else why("ambiguous" if len(outcome.readings) > 1 else "unsure")


def _lessons(reading: Reading, readings: list[Reading]) -> Iterator[Rule]:
    """What choosing this reading says of the question's words, so that they are not asked about again."""
    yield from _measure_meant(reading.draft)
    for word in reading.draft.words:
        if word.meaning and (word.is_guess or (word.kind != "VALUE" and any(_rivals(word, each) for each in readings))):
            yield note_on(word.text, word.meaning)


def _measure_meant(draft: Draft) -> Iterator[Rule]:
    """An unknown word after "total" names the measure that was supplied in its place."""
    if ("no_measure", "") not in draft.doubts or len(draft.measures) != 1:
        return
    column = getattr(draft.measures[0], "of", None)
    measure = Loose(column) if isinstance(column, a.Column) else draft.measures[0]
    meaning = terms_of(draft.scene.context.dictionary).meaning_of(measure)
    for function, word in pairwise(draft.words):
        if meaning and (function.kind, word.kind) == ("FUNCTION", "FILLER") and word.is_guess:
            yield note_on(word.text, meaning)


def _rivals(word: Word, other: Reading) -> bool:
    return any(each.text == word.text and each.meaning and each.meaning != word.meaning for each in other.draft.words)
