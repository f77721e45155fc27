"""Words that more than one rule defines, each in its own way."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from knowledge.dictionary import Dictionary, Rule, RuleKind
from knowledge.terms import lexicon, rule_lexicon

DEFINING_KINDS = (RuleKind.METRIC, RuleKind.CONDITION)


@dataclass(frozen=True)
class RuleConflict:
    term: str  # As the question has it.
    rules: tuple[Rule, ...]


def conflicting_rules(question: str, dictionary: Dictionary) -> tuple[RuleConflict, ...]:
    # This runs on every turn, and the lexicon of cards is worth building only once a shared word turns up.
    if all(len(mention.rules) < 2 for mention in rule_lexicon(dictionary).mentions(question)):
        return ()
    mentions = list(lexicon(dictionary).mentions(question))
    named_tables = {term.table for mention in mentions for term in mention.terms if not term.rule and not term.column}
    conflicts = {}
    for mention in mentions:
        rules = [rule for name in mention.rules if (rule := dictionary.rule(name))]
        # "Late orders" is not about the rule for late payments.
        for rivals in disagreements([rule for rule in rules if rule.table in named_tables] or rules):
            conflicts[rivals] = RuleConflict(mention.phrase, rivals)
    return tuple(conflicts.values())


def disagreements(rules: Iterable[Rule]) -> Iterator[tuple[Rule, ...]]:
    """Among rules that share a word, each set of one kind whose definitions differ."""
    rules = list(rules)
    for kind in DEFINING_KINDS:
        definitions = {(rule.table, "".join(rule.sql.split())): rule for rule in rules if rule.kind is kind}
        if len(definitions) > 1:
            yield tuple(definitions.values())
