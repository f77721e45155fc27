"""Questions to offer. Each is planned first, so whatever is offered can be answered."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from difflib import get_close_matches
from heapq import nsmallest
from itertools import islice

from analytics.planners.builtin.planning import answer
from analytics.planners.builtin.plans import Field, Measure
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Unclear
from knowledge.dictionary import RuleKind
from knowledge.language.tokens import language_of, plural_name, singular_name, tokenize

FEWEST_GROUPS = 4
MOST_GROUPS = 200
MOST_TABLES = 3
MOST_TRIES = 12
MOST_COMPLETIONS = 8


class Reader:
    """The source's terms, as a question would say them."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        self.schema = situation.schema
        self.say = situation.language.say

    def table(self, name: str) -> str:
        """What one of its rows is called."""
        synonyms = self.schema.tables[name].synonyms
        is_technical = "_" in name and synonyms and language_of(synonyms[0]) == self.situation.language.code
        return singular_name(self._in_own_language(synonyms[0] if is_technical else name, synonyms))

    def field(self, field: Field) -> str:
        if field.grain:
            return self.say(field.grain)
        if not field.column or self.schema.is_key(field):
            return self.table(field.table)
        name = self._in_own_language(field.column, self.schema.card(field).synonyms).removesuffix(" id")
        return (
            self.say("columns", columns=name, table=self.table(field.table))
            if field.table in self.schema.roles
            else name
        )

    def things(self, field: Field) -> str:
        return plural_name(self.field(field))

    def rule(self, name: str) -> str:
        rule = self.schema.rules.get(name)
        return self._in_own_language(name, rule.synonyms if rule else ())

    def adjective(self, rule: str, table: str) -> str:
        """“Late” for the rule “late order”."""
        name, noun = self.rule(rule), self.table(table)
        return (name.removesuffix(noun) if noun in name else name.removesuffix(noun.split()[-1])).strip() or name

    def measure(self, measure: Measure) -> str:
        return self.rule(measure.rule) if measure.rule else self.say(measure.function, field=self.field(measure.field))

    def _in_own_language(self, name: str, synonyms: tuple[str, ...]) -> str:
        code = self.situation.language.code
        return next((text for text in (name, *synonyms) if language_of(text) == code), name).replace("_", " ")


def answerable(questions: Iterable[str], situation: Situation, count: int) -> list[str]:
    tried = dict.fromkeys(islice(questions, MOST_TRIES))
    return list(islice((text for text in tried if _plans(text, situation)), count))


def _plans(text: str, situation: Situation) -> bool:
    try:
        return answer(text, situation).plan["plan"] != (
            situation.focus and (situation.focus.result.plan or {}).get("plan")
        )
    except Unclear:
        return False


def opening_questions(situation: Situation, count: int) -> list[str]:
    situation = situation.focused_on(None)
    return answerable(_openings(situation), situation, count)


def _openings(situation: Situation) -> Iterator[str]:
    schema = situation.schema
    tables = nsmallest(MOST_TABLES, schema.stored, key=lambda t: (not schema.metrics(t.name), -(t.row_count or 0)))
    for table in tables:
        yield from (text[0].upper() + text[1:] for text in _about(table.name, situation))


def _about(table: str, situation: Situation) -> Iterator[str]:
    schema, reader, say = situation.schema, Reader(situation), situation.language.say
    groups, rows = _groups(table, situation), reader.things(Field(table, ""))
    measures = [reader.measure(measure) for measure in _measures(table, situation)]
    rules = [rule.name for rule in schema.rules_of.get(table, ()) if rule.kind == RuleKind.CONDITION]
    if groups:
        entities = [group for group in groups if schema.is_code(group)] or groups
        coarse, fine = reader.field(groups[0]), reader.things(entities[-1])
        yield from (
            say("ask_condition", groups=fine, condition=reader.adjective(r, table), table=rows) for r in rules[-1:]
        )
        yield from (say("ask_by", measure=measure, group=coarse) for measure in measures[:1])
        yield from (say("ask_top", measure=measure, groups=fine) for measure in measures[-1:])
    yield from (say("ask_trend", measure=measure) for measure in measures[:1])
    yield from (say("ask_count_by", table=rows, group=reader.field(group)) for group in groups[1:2] or groups)
    yield say("ask_count", table=rows)


def next_questions(situation: Situation, count: int) -> list[str]:
    return answerable(_next(situation), situation, count) if situation.focus else []


def _next(situation: Situation) -> Iterator[str]:
    plan, reader, say = situation.previous, Reader(situation), situation.language.say
    if not plan.tables:
        return
    table = plan.measures[0].field.table if plan.measures else plan.tables[0]
    if plan.selects or not plan.measures:
        others = [measure for measure in _measures(table, situation) if measure not in plan.measures]
        yield from (say("then_measure", measure=reader.measure(measure)) for measure in others[:2])
    elif plan.groups and situation.focus and situation.focus.result.row_count > 3:
        yield say("then_top")
    if plan.measures:
        used = {*plan.groups, *(found.field for found in plan.filters), *situation.locked}
        unused = [field for field in _groups(table, situation) if field not in used]
        yield from (say("then_by", group=reader.field(field)) for field in unused[:1])
        yield from [say("then_trend")] if not any(group.grain for group in plan.groups) and not plan.selects else []
        yield from [say("then_earlier")] if plan.window else []
        yield from [say("then_share")] if plan.groups and not plan.selects else []


def _measures(table: str, situation: Situation) -> list[Measure]:
    schema = situation.schema
    amounts = [m for m in schema.amounts(table) if not schema.has_trait(m.field, "benchmark")]
    return [*schema.metrics(table), *(replace(m, function="sum" if schema.adds_up(m) else "avg") for m in amounts)][:2]


def _groups(table: str, situation: Situation) -> list[Field]:
    """What the table's rows can usefully be grouped by: a handful of groups is best."""
    schema = situation.schema
    sizes = {schema.key(name): schema.tables[name].row_count for name in schema.joins.above(table) if name != table}
    for field in schema.fields(table):
        card = schema.card(field)
        if (
            schema.is_text(field)
            and not (card.unique or card.masked or card.null_share)
            and schema.referred(field) == field
        ):
            sizes[field] = card.distinct_count or MOST_GROUPS
    usable = {field: size for field, size in sizes.items() if field.column and size and 1 < size <= MOST_GROUPS}
    return sorted(usable, key=lambda field: (usable[field] < FEWEST_GROUPS, usable[field]))


def near_matches(word: str, situation: Situation) -> list[str]:
    spellings, typed = situation.terms.spellings, word.casefold()
    alike = [text for text in situation.terms.starting_with(typed[0]) if abs(len(text) - len(typed)) <= 3]
    cutoff = 0.75 if typed.isascii() else 0.5
    return [spellings[text] for text in get_close_matches(typed, alike[:2000], 3, cutoff) if text != typed]


def completions(text: str, situation: Situation) -> list[str]:
    """The text with its last few words completed to a term or a value."""
    terms = situation.terms
    found: dict[str, None] = {}
    for token in tokenize(text)[-4:]:
        typed = text[token.start :].casefold()
        longer = (spelling for spelling in terms.starting_with(typed) if spelling != typed)
        for spelling in sorted(islice(longer, 200), key=len):
            found[text[: token.start] + terms.spellings[spelling]] = None
    return list(found)[:MOST_COMPLETIONS]
