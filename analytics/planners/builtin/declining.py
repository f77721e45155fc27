"""Saying why a question cannot be answered, and what could be asked instead."""

from dataclasses import replace
from itertools import islice

from analytics.planners.builtin.definitions import undefined_term
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.suggestions import answerable, near_matches, opening_questions
from analytics.planners.builtin.symbols import Unclear
from analytics.planners.builtin.values import Declined
from knowledge.dictionary import Rule, RuleKind

SUGGESTIONS = 3
MOST_TRIALS = 8


def explain(unclear: Unclear, situation: Situation) -> Declined:
    language = situation.language
    words = language.join(language.say("quoted", text=word) for word in unclear.words)
    options = language.join(unclear.options, "or")
    message = language.say(unclear.reason, words=words, options=options)
    if unclear.reason != "unplaced":
        return Declined(message)
    return Declined(message + (language.say("values", options=options) if options else ""), unclear.words)


def decline(text: str, unclear: Unclear, situation: Situation) -> Declined:
    """The explanation, with near matches, a word to define, and questions that do work."""
    declined, language = explain(unclear, situation), situation.language
    near = {word: near_matches(word, situation) for word in declined.unplaced[:SUGGESTIONS]}
    corrected = (text.replace(word, match) for word, matches in near.items() for match in matches)
    suggestions = answerable(corrected, situation, SUGGESTIONS)
    if declined.unplaced and not (suggestions or unclear.options):
        declined = _asking_for_definition(text, declined, situation)
    options = language.join((match for matches in near.values() for match in matches), "or")
    return replace(
        declined,
        message=declined.message + (language.say("near", options=options) if options else ""),
        suggestions=tuple(suggestions or opening_questions(situation, SUGGESTIONS)),
    )


def _asking_for_definition(text: str, declined: Declined, situation: Situation) -> Declined:
    """Only if some condition in the unknown word's place would make the question answerable."""
    term, schema = undefined_term(text, situation), situation.schema
    if term is None:
        return declined
    conditions = islice((rule for rule in schema.rules.values() if rule.kind == RuleKind.CONDITION), MOST_TRIALS)
    fitting = [rule.name for rule in conditions if _answerable_with(text, replace(rule, name=term), situation)]
    stand_ins = (
        Rule(term, RuleKind.CONDITION, table=table, sql="TRUE") for table in islice(schema.tables, MOST_TRIALS)
    )
    if not fitting and not any(_answerable_with(text, rule, situation) for rule in stand_ins):
        return declined
    message = situation.language.say("undefined", term=term)
    return replace(declined, message=message, undefined_term=term, candidate_rules=tuple(fitting))


def _answerable_with(text: str, rule: Rule, situation: Situation) -> bool:
    context = replace(situation.context, definitions=(*situation.context.definitions, rule))
    return bool(answerable([text], replace(situation, context=context), 1))
