"""Words that are not a whole question: a standing scope, a definition, and what an analysis is to be about."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from analytics.plan import PlanError, compile_condition, compile_measure, describe_part
from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.answering import explanation, read
from analytics.planners.builtin.conditions import add_conditions, add_threshold, filled, is_threshold, row_condition
from analytics.planners.builtin.draft import Draft, Said, Scene
from analytics.planners.builtin.following import choose_base
from analytics.planners.builtin.forms import finished, is_derived, settled
from analytics.planners.builtin.fragments import (
    WORDS,
    Count,
    Expr,
    Filter,
    Loose,
    Things,
    Unfit,
    Within,
    all_of,
    during,
    holds,
    is_period,
)
from analytics.planners.builtin.invariants import CONTENT, check_every_term_is_used
from analytics.planners.builtin.lattice import Lattice, note_on
from analytics.planners.builtin.measures import named as named_measure
from analytics.planners.builtin.roles import assign_roles
from analytics.planners.builtin.search import search, senses_of
from analytics.planners.builtin.timing import clock, timed
from analytics.planners.builtin.values import Context, Declined, ScopeReading, Subject
from knowledge.dictionary import Condition, Rule, RuleKind
from knowledge.language.chart import longest
from knowledge.language.tokens import tokenize

LONGEST_TERM = 40  # Characters.
LONGEST_DEFINITION = 400
LONGEST_NEW_TERM = 5  # Tokens, where no firm verb says that a term is being defined.
_IN_A_SCOPE = {"ONLY", "AGAIN", "ALL", "TOGETHER", "WHOLE", "INSTEAD", "ALSO"}
_ASKING = {"WHICH", "WHAT", "HOW_MANY", "WHO", "WHERE", "WHEN", "SHOW", "LIST", "AGAIN", "ONLY", "BY", "THEY", "IT"}
_QUOTES = "\"'“”‘’「」 ,:"


def _conditions(draft: Draft) -> tuple[Filter, ...]:
    request = draft.request
    pointed = [
        each
        for each in request.mentioned + request.asked
        if each.pointer and (each.noun or draft.scene.focus or draft.uses("RESULT"))
    ]
    request.conditions += [Said(Within(replace(each, where=()))) for each in pointed]
    fragments = {each.kind for each in draft.left if not draft.is_link(each)}
    asks = draft.uses("WHICH", "WHAT", "HOW_MANY", "LIST", "WHO") or draft.cover[0].kind == "DO"
    if asks or request.groups or request.rank or fragments - _IN_A_SCOPE or not request.conditions:
        raise Unfit("not_a_scope")
    add_conditions(draft, [said for said in request.conditions if not is_threshold(said.test)])
    for said in request.conditions:
        if is_threshold(said.test):
            add_threshold(draft, said)
    return draft.plan.where


def _scope(draft: Draft) -> tuple[tuple[Condition, ...], tuple[Filter, ...]]:
    is_measured = any(each.kind == "MEASURE" for each in draft.cover)
    assign_roles(draft, is_question=False)
    if is_measured or not (tests := _conditions(draft)):
        raise Unfit("not_a_scope")
    try:
        return tuple(compile_condition(test, draft.scene.plans) for test in tests), tests
    except PlanError as problem:
        raise Unfit("problem", problem.message) from None


def scope_of(text: str, scene: Scene) -> ScopeReading | Declined:
    """A reading that is only likely, such as a code's prefix for its family, is to be confirmed."""
    outcome = search(text, scene, _scope)
    best = next(iter(outcome.readings), None)
    is_likely = best and all(word.kind == "VALUE" and not word.meaning for word in best.guesses)
    if not (best and is_likely):
        return Declined(explanation(outcome), tuple(outcome.lattice.said(*span) for span in outcome.lattice.unknown))
    conditions, tests = best.made
    return ScopeReading(conditions, describe_part(all_of(tests), scene.plans), needs_confirmation=not outcome.clear)


# Definitions.


def definition_of(text: str, context: Context, waiting: str | None = None) -> Rule | None:
    """The meaning alone defines the one unknown word of a question that is `waiting`, if that settles the question."""
    scene = Scene(replace(context, focus=None))
    for term, meaning in _splits(text, scene):
        if 0 < len(term) <= LONGEST_TERM and (rule := _rule(term, meaning.strip(" .。,:"), text, scene)):
            return rule
    lattice = read(waiting, Scene(context)).lattice if waiting else None
    rule = (
        _rule(lattice.said(*lattice.unknown[0]), text, text, scene) if lattice and len(lattice.unknown) == 1 else None
    )
    if not (waiting and rule) or text.endswith("?"):
        return None
    return rule if read(waiting, Scene(replace(context, definitions=(*context.definitions, rule)))).clear else None


def _splits(text: str, scene: Scene) -> Iterator[tuple[str, str]]:
    """Each way to part the text into a term and its meaning."""
    text = re.sub(r"^[^:=]{2,24}:\s*", "", text)  # A few words of introduction.
    kinds_meant = {(each.kind, each.value) for each in WORDS.phrases(tokenize(text, signs=True))}
    kinds = {kind for kind, _ in kinds_meant}
    if text.endswith("?") or "WHAT" in kinds or ("HOW_MANY", "asks") in kinds_meant or len(text) > LONGEST_DEFINITION:
        return
    text = re.split(r"\. |。|;", WORDS.pattern("definitions", "openings").sub("", text, 1))[0].strip(" .,")
    for strength in ("firm", "loose"):
        for frame in WORDS.listed("definitions", strength):
            if not (found := re.fullmatch(frame, text, re.IGNORECASE)):
                continue
            term = re.sub(r"(?i)^(an?|the) ", "", found["term"].strip(_QUOTES)).strip(_QUOTES)
            if term and _may_be_defined(
                term, scene, is_firm=strength == "firm", has_sum="=" in text and "SIGN" in kinds
            ):
                owner = found.groupdict().get("owner") or _noun_in(term, found["meaning"], scene)
                yield term, f"{owner} {found['meaning']}".strip()


def _noun_in(term: str, meaning: str, scene: Scene) -> str:
    """In "a big order is over 400", what is said is said of orders."""
    noun = term.rpartition(" ")[2]
    is_thing = any(
        each.kind == "NOUN" and each.value.is_thing for each in Lattice(noun, scene.context, scene.schema).words
    )
    return noun if is_thing and noun != term and noun.lower() not in meaning.lower() else ""


def _may_be_defined(term: str, scene: Scene, is_firm: bool, has_sum: bool) -> bool:
    """Without a firm verb the term must be new: "region = West" is a condition, and "rate = a / b" a definition."""
    if is_firm or any(each.name == term for each in scene.context.definitions):
        return True
    lattice = Lattice(term, scene.context, scene.schema)
    words = longest(each for each in lattice.read(lambda _: ()) if not each.is_guess)
    kinds = {each.kind for each in words}
    is_a_term = len(words) == 1 and words[0].table and words[0].is_exact
    if is_a_term or len(lattice.tokens) > LONGEST_NEW_TERM or kinds & _ASKING or "RELATIVE" in lattice.hints:
        return False
    is_a_phrase = kinds & {"OWNS", "PERIOD", "NUMBER"} or (
        kinds & {"VALUE", "FUNCTION", "MOST"} and not lattice.unknown
    )
    return has_sum or (not is_a_phrase and (len(words) > 1 or bool(lattice.unknown)))


def _rule(term: str, meaning: str, text: str, scene: Scene) -> Rule | None:
    """A condition or a metric where one table's SQL can say it, and otherwise a note that keeps the words."""

    meaning, is_a_percentage = WORDS.pattern("definitions", "percentages").subn("", meaning)
    meaning = WORDS.pattern("definitions", "closings").sub("", meaning)

    def defined(draft: Draft) -> Rule:
        assign_roles(draft, is_question=False)
        request = draft.request
        is_beside = request.measures and draft.says("THINGS")  # They would be passed over.
        is_of_groups = draft.says("TOGETHER") and not request.measures
        if any(each.pointer for each in request.mentioned) or draft.says("ACT") or is_beside or is_of_groups:
            raise Unfit("unsupported")
        with suppress(PlanError):
            if not request.measures:
                made = compile_condition(all_of(_conditions(draft)), scene.plans)
                check_every_term_is_used(draft)
                return Rule(term, RuleKind.CONDITION, text, table=made.table, sql=made.sql)
            is_plain = len(request.measures) == 1 and not (request.groups or request.rank)
            is_bare = isinstance(request.measures[0], Loose) and not request.conditions
            if is_plain and not is_bare and all(draft.is_link(each) or each.kind in _IN_A_SCOPE for each in draft.left):
                measure = filled(draft, request.measures[0])
                add_conditions(draft, request.conditions)
                measure = a.only(finished(a.Plan(show=(measure,)), draft.schema).columns[-1], *draft.plan.where)
                if is_a_percentage and getattr(measure, "operator", "") == "/":
                    measure = a.Percent(measure.left, measure.right)
                if not holds(measure, a.Output) and len(draft.schema.tables_in(measure)) == 1:
                    made = compile_measure(measure, scene.plans)
                    return Rule(term, RuleKind.METRIC, text, table=made.table, sql=made.sql)
        raise Unfit("unsupported")

    # A term is used without another look at it, so no word of its meaning may be a loose match.
    clear = search(meaning, scene, defined).clear
    if clear and clear.strain < costs.MISSPELLED:
        return clear.made
    meaning = f"100 * ({meaning})" if is_a_percentage else meaning
    return note_on(term, meaning) if any(senses_of(meaning, scene)) else None


# What an analysis is about.


def subject_of(text: str, scene: Scene) -> Subject | Declined:
    outcome = search(text or ".", scene, _subject)
    unknown = tuple(outcome.lattice.said(*span) for span in outcome.lattice.unknown)
    return outcome.clear.made if outcome.clear else Declined(explanation(outcome), unknown)


def _subject(draft: Draft) -> Subject:
    assign_roles(draft, is_question=False)
    choose_base(draft)
    request, schema = draft.request, draft.schema
    if unused := [each for each in draft.left if each.kind in CONTENT - {"CHANGED", "AGAINST", "FROM_TO", "TREND"}]:
        raise draft.misplaced(*(each.kind for each in unused[0].walk()))
    sides = [Said(each) for each in draft.take("AGAINST") if not isinstance(each, Within)]
    sides += [Said(during(*ends)) for ends in draft.take("FROM_TO") if draft.says("CHANGED")]
    if draft.says("FROM_TO") and not draft.says("CHANGED"):
        raise draft.misplaced("TO")
    said = [test for each in (*request.conditions, *sides) if (test := row_condition(draft, each.test))]
    add_conditions(draft, [each for each in request.conditions if not is_period(each.test)])
    counted = [
        Count(each) for each in request.mentioned if each.noun and schema.is_event(each.noun) and not each.pointer
    ]
    named = request.measures or (counted if not (draft.base and draft.base.plan.show) or draft.says("CHANGED") else [])
    measures = [_as_before(draft, each) for each in named] or [
        each for each in (draft.base.plan.show if draft.base else ()) if not is_derived(each)
    ]
    where = tuple(test for test in draft.plan.where if not is_period(test))
    done = [finished(a.Plan(where=where, show=(each,)), schema) for each in measures]
    dated = [test for test in said if isinstance(test, a.During)] or [
        test for test in draft.plan.where if isinstance(test, a.During)
    ]
    try:
        time = dated[0].of if dated else clock(draft)
    except Unfit:
        time = None
    return Subject(
        tuple(_unnested_measure(each) for each in done),
        _named_columns(draft),
        finished(a.Plan(where=where), schema).where,
        tuple(each for test in said if not is_period(test) for each in _one_value_each(draft, test)),
        time,
        tuple(each for test in dated for each in test.periods),
        next((each.direction for each in draft.take("CHANGED") if each.direction in ("<", ">")), ""),
        draft.base.result.name if draft.base else None,
    )


def _as_before(draft: Draft, measure: Expr) -> Expr:
    """An analysis needs no choice between a total and an average."""
    if not isinstance(measure, Loose):
        return filled(draft, measure)
    earlier = (
        each
        for each in (draft.base.plan.show if draft.base else ())
        if isinstance(each, a.Aggregate) and each.of == measure.of
    )
    return next(earlier, None) or settled(draft.schema, measure.of)


def _unnested_measure(plan: a.Plan) -> Expr:
    """An average of totals is a total over a count."""
    inner, measure = plan.source, plan.columns[-1]
    if not isinstance(inner, a.Plan):
        return measure
    if getattr(measure, "function", "") != "avg" or len(inner.by) != 1:
        raise Unfit("unsupported")
    return a.Arithmetic(inner.columns[-1], "/", a.Aggregate("distinct", inner.groups[0]))


def _named_columns(draft: Draft) -> tuple[Expr, ...]:
    found: list[Expr] = []
    for phrase in draft.cover:
        for value in phrase.value if isinstance(phrase.value, tuple) else [phrase.value]:
            if isinstance(value, Things) and value.noun and not draft.schema.is_event(value.noun):
                found.append(timed(draft, value.noun.keys[0]))
            elif phrase.kind in ("MEASURE", "BASIS"):
                found += [each.of for each in a.find(named_measure(draft, value), Loose)]
    return tuple(dict.fromkeys(found))


def _one_value_each(draft: Draft, test: Filter) -> list[Filter]:
    is_listed = (
        isinstance(test, a.Among) and sum(word.kind == "VALUE" and word.value.of == test.of for word in draft.words) > 1
    )
    return [replace(test, values=(value,)) for value in test.values] if is_listed else [test]
