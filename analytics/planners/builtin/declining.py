"""Saying why a question cannot be answered, and what could be asked instead."""

from dataclasses import replace

from analytics.planners.builtin.definitions import undefined_term
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.suggestions import answerable, near_matches, opening_questions
from analytics.planners.builtin.symbols import Unclear
from analytics.planners.builtin.values import Declined
from knowledge.dictionary import Rule, RuleKind

SUGGESTIONS = 3
MOST_CANDIDATE_RULES = 6


def decline(text: str, unclear: Unclear, situation: Situation, suggest: bool = True) -> Declined:
    language = situation.language
    words = language.join(language.say("quoted", text=word) for word in unclear.words)
    message = language.say(unclear.reason, words=words, options=language.join(unclear.options, "or"))
    unplaced = unclear.words if unclear.reason == "unplaced" else ()
    if not suggest:
        return Declined(message, unplaced)
    near = {word: near_matches(word, situation) for word in unplaced[:SUGGESTIONS]}
    corrected = (text.replace(word, match) for word, matches in near.items() for match in matches)
    suggestions = answerable(corrected, situation, SUGGESTIONS)
    term = undefined_term(text, situation) if unplaced else None
    rules = _candidate_rules(text, term, situation) if term else ()
    if term and not (rules or _definable(text, term, situation)):
        term = None
    if term:
        message = language.say("undefined", words=words, term=term)
    if options := [match for matches in near.values() for match in matches]:
        message += language.say("near", options=language.join(options, "or"))
    return Declined(message, unplaced, tuple(suggestions or opening_questions(situation, SUGGESTIONS)), term, rules)


def _candidate_rules(text: str, term: str, situation: Situation) -> tuple[str, ...]:
    rules = [rule for rule in situation.schema.rules.values() if rule.kind == RuleKind.CONDITION]
    return tuple(
        rule.name
        for rule in rules[: 2 * MOST_CANDIDATE_RULES]
        if _answerable_with(text, replace(rule, name=term, synonyms=()), situation)
    )[:MOST_CANDIDATE_RULES]


def _definable(text: str, term: str, situation: Situation) -> bool:
    """Whether some condition in the word's place would make the question answerable."""
    tables = list(situation.schema.tables)[:MOST_CANDIDATE_RULES]
    keys = (situation.schema.fields(table)[0] for table in tables)
    trials = (Rule(term, RuleKind.CONDITION, table=key.table, sql="TRUE") for key in keys)
    return any(_answerable_with(text, rule, situation) for rule in trials)


def _answerable_with(text: str, rule: Rule, situation: Situation) -> bool:
    context = replace(situation.context, definitions=(*situation.context.definitions, rule))
    return bool(answerable([text], replace(situation, context=context), 1))
