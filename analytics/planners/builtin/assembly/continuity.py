"""Whether a question follows an earlier answer, and which."""

from dataclasses import replace

from analytics.planners.builtin.assembly.persons import with_person
from analytics.planners.builtin.assembly.pointing import with_referents
from analytics.planners.builtin.assembly.question import RANKS, Question
from analytics.planners.builtin.assembly.roles import assign_roles
from analytics.planners.builtin.grammar.pointers import field_of
from analytics.planners.builtin.plans import Plan
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbols, Unclear

_LINKS = ("REMOVE", "PLAIN", "ALSO", "ADD", "THRESHOLD", "ONLY")


def understand(words: Symbols, situation: Situation) -> Question:
    question = assign_roles(words, situation.focused_on(None) if words.has("NEW_TOPIC") else situation)
    question = with_referents(question)
    step = question.situation.focus if question.referents or _continues(question) else None
    if words.has("NEW_TOPIC") and all(referent.filter for referent in question.referents):
        step = None  # A named list brings its things to a new topic, and nothing else.
    if step and step.foreign and (question.edits or not (question.referents or _is_whole(question))):
        if question.edits or question.linked or question.subject:
            raise Unclear("foreign")
        step = None  # A bare measure stands on its own.
    return _with_group_of_each(with_person(replace(question, step=step)))


def _is_whole(question: Question) -> bool:
    """Whether it would make sense as a first question."""
    words = question.words
    if question.subject:
        return question.measures or not question.selects or words.has("TIME", "COMMON", "SORT_COLUMN", "RUN")
    return words.has("MEASURE") and bool(
        question.nouns or words.has("GROUP") or question.narrows or not question.fragment
    )


def _continues(question: Question) -> bool:
    """A whole question with no linking word keeps the thread only where it leaves its own scope unsaid."""
    words, previous = question.words, question.situation.previous
    if question.linked or words.has(*_LINKS) or not _is_whole(question) or _asks_about_parent(question):
        return True
    if question.each and previous.groups and not question.subject:
        return True
    in_each = [question.schema.identity(group.value) for group in words.of("GROUP") if group.follows("EACH")]
    if question.subject and words.has(*RANKS) and set(in_each) & set(previous.groups):
        return True  # The best in each of the groups just shown.
    if words.has("WINDOW", "EVER"):
        same = any(m.same_as(earlier) for m in words.values("MEASURE") for earlier in previous.measures)
        stays = previous.window and [w.periods for w in words.values("WINDOW")] == [previous.window.periods]
        if stays and words.marked("COUNTED") and words.marked("DO") and not words.has("FILTER", "WHOLE", "GROUP"):
            return True  # 6月涉及多少台设备, while June is being discussed.
        return same and words.has("CHANGE") and not words.has("FILTER", "WHOLE") and not question.subject
    if previous.row_filters and _shows_what_was_counted(question):
        return True
    if not _within_reach(question):
        return _counts_who_took_part(question)
    if previous.window:
        return (
            _shows_what_was_counted(question) or question.measures or question.asks_which or words.has("FILTER", *RANKS)
        )
    if words.has("FILTER") or words.marked("ALL"):
        return False
    if previous.measures:
        return (
            _shows_what_was_counted(question)
            or question.measures
            or (question.asks_which and (bool(previous.filters) or _was_an_extreme(previous)))
        )
    if words.has("TEST") or words.marked("COUNTED"):
        return False
    if (
        question.asks_which
        and words.has(*RANKS)
        and question.subject
        and question.subject.value == question.schema.subject_of(previous)
    ):
        return True  # "Which order is the oldest?" is asked of those just listed.
    tables = [symbol for symbol in words.of("TABLE", "GROUP") if symbol.value.table == previous.table]
    looks_up = all(measure.function == "value" for measure in words.values("MEASURE"))
    return not words.has("TABLE", "GROUP") or bool(tables and looks_up and words.has("COLUMN", "MEASURE"))


def _was_an_extreme(plan: Plan) -> bool:
    return not plan.groups and any(measure.function in ("min", "max") for measure in plan.measures)


def _shows_what_was_counted(question: Question) -> bool:
    """“List the order numbers” after a count of late orders."""
    words = question.words
    theirs = all(noun.value.table == question.counted_before and noun.follows("THE") for noun in words.of("TABLE"))
    return (
        bool(question.counted_before and words.has("COLUMN"))
        and theirs
        and not (words.marked("ALL") or question.narrows)
    )


def _counts_who_took_part(question: Question) -> bool:
    """“How many different customers?” after some orders."""
    words, previous = question.words, question.situation.previous
    counted = [symbol.value.field.table for symbol in words.of("MEASURE") if symbol.follows("COUNTED")]
    if question.subject and question.asks_which and not (question.nouns or question.measures or question.tested):
        counted = [field_of(question.subject).table]
    scoped = [found.field.table for found in previous.row_filters]
    joins, tables = question.schema.joins, [*scoped, *previous.tables]
    if question.situation.language.head_last and words.marked("DO"):  # The verb's subject is what went before.
        tables += [name for table in scoped if table for name in joins.below(table)]
    reached = counted and any(joins.reaches(table, *counted) for table in tables)
    if reached and question.asks_which and _was_an_extreme(previous):
        return True
    return (
        bool(scoped and reached)
        and (words.marked("DISTINCT", "DO", "IN") or words.has("TO", "COMMON", "QUANTITY"))
        and not words.has("FILTER", "GROUP", "NOT")
    )


def _asks_about_parent(question: Question) -> bool:
    """“What is the category?” after looking up a product."""
    subject, previous = question.subject, question.situation.previous
    if subject is None or subject.kind == "UNIT" or question.narrows or question.selects or question.measures:
        return False
    if subject.plural and (subject.follows("ASK", "ALL") or subject.value.table == previous.table):
        return False
    if subject.kind == "COLUMN" and any(not noun.follows("QUALIFIER") for noun in question.words.of("TABLE", "GROUP")):
        return False
    is_pinned = bool(previous.row_filters and previous.table)
    return is_pinned and question.schema.joins.reaches(previous.table, subject.value.table)


def _within_reach(question: Question) -> bool:
    """Whether the previous scope can be applied to the rows that this question is about."""
    words, joins = question.words, question.schema.joins
    measures = [*words.values("MEASURE", "FILTER"), *question.tested]
    tables = {field.table for field in (*words.values("TABLE", "COLUMN"), *(m.field for m in measures))}
    scoped = [found.field.table for found in question.situation.previous.row_filters]
    return any(joins.reaches(table, *scoped) for table in tables if table)


def _with_group_of_each(question: Question) -> Question:
    """In "the top customer in each", each is one of the things referred to, or one of the last answer's groups."""
    words, groups = question.words, question.previous.groups
    if not (question.each and question.subject and words.has("MOST", "TOP")):
        return question
    field = question.entities or (groups[0] if len(groups) == 1 else None)
    if field is None or field == question.subject_field:
        return question
    each = words.of("EACH")[0]
    group = each.becomes("GROUP", field).led_by("EACH")
    return replace(question, words=Symbols(group if symbol is each else symbol for symbol in words))
