"""Whom "who" asks for."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.symbols import Symbol, Unclear


def with_person(question: Question) -> Question:
    """“Who”, with nothing listed before, asks for the people that the rows refer to."""
    words, previous, schema = question.words, question.previous, question.schema
    subject = question.subject
    if words.has("WHO") and subject and _is_what_they_did(subject, question):
        question = replace(question, subject=None, nouns=(*question.nouns, subject))
    if not words.has("WHO") or question.subject:
        return question
    listed = [field.table for field in (question.entity, *previous.groups) if field] or [previous.table]
    picks_among_them = not words.marked("DO") and any(listed) and (question.selects or question.measures)
    if picks_among_them or any(name and _may_be_who(name, question) for name in listed):
        return question
    fields = [field for name in listed[:1] if name in schema.tables for field in schema.fields(name)]
    in_charge = [f for f in fields if schema.is_text(f) and not schema.is_code(f) and schema.has_trait(f, "in_charge")]
    if len(in_charge) == 1 and words.marked("SERVES"):
        return replace(question, subject=words.of("WHO")[0].becomes("COLUMN", in_charge[0]).led_by("ASKED"))
    named = [
        *(part.field.table for part in words.values("MEASURE", "FILTER")),
        *(n.table for n in words.values("TABLE")),
    ]
    named = named or list(previous.tables) or schema.only_table
    near = dict.fromkeys(name for table in named if table for name in schema.joins.above(table))
    people = [name for name in near if schema.is_people(name) and name not in schema.roles]
    people = [name for name in people if _may_be_who(name, question)] or people
    if len(people) > 1:
        raise Unclear("ambiguous", [words.of("WHO")[0].text], people)
    if not people:
        return question
    return replace(question, subject=words.of("WHO")[0].becomes("TABLE", schema.key(people[0])).led_by("ASKED"))


def _is_what_they_did(subject: Symbol, question: Question) -> bool:
    """The rentals in "who is renting them?"."""
    table = subject.value.table if subject.kind == "TABLE" else None
    is_event = table and question.schema.holds_events(table) and not question.schema.is_people(table)
    is_after = question.words.of("WHO")[0].start < subject.start
    return bool(is_event) and is_after and not subject.follows("ASKED") and not question.words.has(*RANKS)


def _may_be_who(table: str, question: Question) -> bool:
    """Staff handle and sell; others order and buy."""
    words, schema = question.words, question.schema
    fits_verb = not words.marked("SERVES", "BUYS") or schema.is_called(table, "staff") == words.marked("SERVES")
    return schema.is_people(table) and fits_verb
