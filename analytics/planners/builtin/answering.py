"""A question's plan if one reading is sure enough, and otherwise what to ask back."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from django.utils.translation import gettext as _

from analytics.plan import PlanError, compile_plan, describe, describe_change, to_document
from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.building import build
from analytics.planners.builtin.draft import Draft, Scene
from analytics.planners.builtin.forms import finished
from analytics.planners.builtin.fragments import Loose, Unfit, Unsaid, Word, holds
from analytics.planners.builtin.lattice import note_on
from analytics.planners.builtin.messages import REASONS, differences, why
from analytics.planners.builtin.search import Outcome, Reading, search
from analytics.planners.builtin.terms import terms_of
from analytics.planners.builtin.values import Declined, Offer, Planned
from analytics.planners.builtin.weighing import chances, evidence
from knowledge.dictionary import Rule

MOST_CHOICES = 4
_MUST_ASK = {"outside", "balance", "direction", "all_at_once", "no_referent"}


@dataclass(frozen=True)
class Finished:
    """Plans that differ only in the order of their columns or conditions are one reading."""

    plan: a.Plan = field(compare=False)
    rows: tuple[object, ...]  # All that decides which rows the answer has.
    columns: frozenset[a.Node]

    def holds(self, other: "Finished") -> bool:
        """Whether its answer has all that the other's has, and perhaps more columns."""
        return self.rows == other.rows and self.columns >= other.columns


def read(text: str, scene: Scene) -> Outcome:
    return search(text, scene, _finished, is_lenient=True)


def _finished(draft: Draft) -> Finished:
    schema, asked = draft.schema, build(draft)
    if any(a.find(plan := finished(asked, schema), Unsaid)):
        raise Unfit("unsupported")
    things = [noun for noun in draft.nouns if noun.is_thing]
    grain = (n.keys for n in draft.nouns if not any(o != n and schema.determines(o, n.keys[0]) for o in things))
    ranked = (asked.order, asked.limit) if asked.limit else ()
    tests = (test for test in asked.where if not holds(test, a.Exists, a.In))
    root = schema.links.root(schema.tables_in(*asked.by, *asked.show, *tests))
    rows = root, frozenset(asked.where), frozenset(grain), frozenset(asked.having), *ranked
    is_listing = isinstance(plan.source, a.Table) and not plan.by
    return Finished(plan, rows, frozenset(plan.show if is_listing else asked.columns))


def answer(text: str, scene: Scene) -> Planned | Declined:
    outcome = read(text, scene)
    ranked, sure = weighed(outcome)
    offered: list[tuple[Reading, Planned]] = []
    for reading in dict.fromkeys(filter(None, (sure, *ranked))):
        try:
            made = planned(reading, scene)
        except PlanError as problem:
            outcome.failures.append((reading.cost, Unfit("problem", problem.message)))
            continue
        if reading is sure:
            return made
        offered.append((reading, made))
        if len(offered) == MOST_CHOICES:
            break
    outcome.readings = [reading for reading, _ in offered]
    return _declined(outcome, [made for _, made in offered], scene)


def weighed(outcome: Outcome) -> tuple[list[Reading], Reading | None]:
    """The readings, the likeliest first, and the one that is sure enough to be answered, if any.

    Where the only doubt is over which columns to show, that is the one that shows them all."""
    found = dict(zip(outcome.readings, chances([evidence(each, outcome) for each in outcome.readings]), strict=True))
    ranked = sorted(found, key=lambda each: -found[each])
    likely = (each for each in ranked if found[each] >= costs.PLAUSIBLE and may_be_answered(each))
    wider = (each for each in likely if each.made.holds(ranked[0].made))
    sure = (each for each in wider if sum(found[o] for o in ranked if each.made.holds(o.made)) >= costs.SURE)
    return ranked, next(sure, None)


def may_be_answered(reading: Reading) -> bool:
    """However likely it is, a reading that guesses at a word or has something to ask is only offered."""
    return all(word.is_part for word in reading.guesses) and _MUST_ASK.isdisjoint(
        reason for reason, _ in reading.draft.doubts
    )


def planned(reading: Reading, scene: Scene) -> Planned:
    plan, base = reading.made.plan, reading.draft.base
    compiled, said = compile_plan(plan, scene.plans), describe(plan, scene.plans).text
    if scene.focus and scene.focus.stored and (base or not reading.draft.says("NEW_TOPIC")):
        before = base.stored if base and base.stored else scene.focus.stored
        change = describe_change(before if base else a.Plan(where=before.where), plan, scene.plans)
        said = f"{said} {change}".strip()
    return Planned(compiled.sql, to_document(plan), said, base.result.name if base else None, compiled.rules)


def _declined(outcome: Outcome, plans: list[Planned], scene: Scene) -> Declined:
    unknown = tuple(outcome.lattice.said(*span) for span in outcome.lattice.unknown)
    readings = outcome.readings
    if not readings or _refusal(outcome):
        return Declined(explanation(outcome), unknown)
    offers: dict[str, Offer] = {}
    labels = differences([each.made.plan for each in readings], scene.plans)
    for label, reading, made in zip(labels, readings, plans, strict=True):
        offers.setdefault(label, Offer(label, made, tuple(lessons_of(reading, readings))))
    outcome.readings = readings[: len(offers)]  # Two plans may be said in the same words.
    term = unknown[0] if len(unknown) == 1 else None
    asks = (
        _("Choose a reading, or define it: “%(term)s means …”.") % {"term": term}
        if term
        else _("Choose a reading, or ask again in other words.")
    )
    return Declined(f"{explanation(outcome)} {asks}", unknown, offers=tuple(offers.values()))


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
    reasons = [why(*doubt) for doubt in best.draft.doubts if doubt[0] in REASONS]
    return reasons[0] if reasons else why("ambiguous" if len(outcome.readings) > 1 else "unsure")


def lessons_of(reading: Reading, readings: list[Reading]) -> Iterator[Rule]:
    """What choosing this reading says of the question's words, so that they are not asked about again."""
    yield from _measure_meant(reading.draft)
    for word in reading.draft.words:
        if word.text in reading.draft.schema.rules:
            continue  # A note of that name would take the rule's place.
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
