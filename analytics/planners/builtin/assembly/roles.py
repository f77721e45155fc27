"""The part that each noun plays: counted, listed, an owner of something, or a mere reminder of the scope."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import COUNTS, NOUNS, RANKS, Question
from analytics.planners.builtin.grammar.measures import count_of
from analytics.planners.builtin.situation import Situation
from analytics.planners.builtin.symbols import Symbol, Symbols, misplaced

_PREDICATED = ("HAVE", "DO", "IN", "BE")
_OWNED = ("TABLE", "COLUMN", "MEASURE", "MOST", "AGGREGATE", "SHARE")


def assign_roles(words: Symbols, situation: Situation) -> Question:
    question = Question(Symbols(_every_value_of(symbol, words, situation) for symbol in words), situation)
    words = question.words
    if counted := _counted_noun(question) or _tallied_table(question):
        measure = counted.becomes("MEASURE", count_of(counted)).led_by("COUNTED")
        measure = measure.led_by("AMOUNT") if words.has("HOW_MANY") else measure
        kept = (measure if symbol is counted else symbol for symbol in words)
        question = Question(Symbols(s for s in kept if s.kind not in ("HOW_MANY", "COUNT")), situation)
    nouns = [noun for noun in question.words.of(*NOUNS) if not _restates_scope(noun, question)]
    subject = _subject(nouns, question)
    return replace(question, subject=subject, nouns=tuple(noun for noun in nouns if noun is not subject))


def _every_value_of(noun: Symbol, words: Symbols, situation: Situation) -> Symbol:
    """“Show all channels”, after a figure for one channel, is that figure for each."""
    previous = situation.previous
    if noun.kind != "COLUMN" or not noun.follows("ALL") or noun.follows("IN", "OF") or not words.marked("ASK"):
        return noun
    is_pinned = any(found.kind == "among" and found.field == noun.value for found in previous.filters)
    is_bare = len(words.of(*NOUNS, "MEASURE", "GROUP", "TOGETHER", *COUNTS)) == 1
    return noun.becomes("GROUP", noun.value) if previous.measures and is_pinned and is_bare else noun


def _counted_noun(question: Question) -> Symbol | None:
    """The noun that a distant "how many" is about, as in 异常周期一共有多少."""
    words = question.words
    if (
        "money" in words.values("HOW_MANY")
        or words.has("MEASURE", "OCCURRENCES")
        or not words.has(*COUNTS)
        or words.has(*RANKS)
    ):
        return None
    asked_at = words.of(*COUNTS)[0].start
    nouns = [noun for noun in words.of("TABLE", "COLUMN") if not noun.follows("ASKED")]
    nouns = [noun for noun in nouns if noun.kind == "TABLE" or not (question.each or _restates_scope(noun, question))]
    before = [noun for noun in nouns if noun.start < asked_at]
    after = [noun for noun in nouns if noun.start > asked_at and not noun.follows(*_PREDICATED)]
    noun = next(iter([*reversed(before), *after]), None)
    if noun and _is_only_the_topic(noun, question):
        raise misplaced(noun)
    return noun


def _is_only_the_topic(noun: Symbol, question: Question) -> bool:
    """The books in 借出的书，迟还的有多少笔, and the library in 馆里有多少册."""
    words, schema = question.words, question.schema
    if question.situation.language.head_last and words.after(noun).follows("IN") and not question.narrows:
        return True
    asked_at = words.of(*COUNTS)[0].start
    is_topic = noun.kind == "TABLE" and any(noun.start < s.start < asked_at for s in words.of("COMMA"))
    later = [s.value for s in words.of("FILTER") if noun.start < s.start < asked_at]
    return is_topic and any(not schema.describes(found, noun.value) for found in later)


def _tallied_table(question: Question) -> Symbol | None:
    """A table that is split, charted or shared out, as in "tickets by channel", is counted."""
    words, schema = question.words, question.schema
    tables = [noun for noun in words.of("TABLE") if not noun.follows("ASKED")]
    rates = [symbol.value.field.table for symbol in words.of("FILTER") if symbol.follows("PART")]
    tables = [noun for noun in tables if not (rates and words.has(*RANKS)) or noun.value.table in rates]
    listed = [noun for noun in tables if noun.plural and _is_listed_with_a_measure(noun, question)]
    if listed and words.has("GROUP", "WINDOW") and not words.has(*COUNTS, *RANKS):
        return listed[0]
    if words.has("MEASURE", *COUNTS) or not tables:
        return None
    of_a_column = any(schema.counted_column(measure) for measure in question.situation.previous.measures)
    is_another_kind = of_a_column and words[0].kind == "AND" and words.has("FILTER") and tables[-1].adjoins
    if words.marked("UNMEASURES") or (is_another_kind and any(f.kind == "written" for f in words.values("FILTER"))):
        return tables[-1]  # "Warning cycles instead of faults".
    compares = words.has("COMPARE", "VERSUS") and not words.has("COLUMN", "TEST", "DETAILS", *RANKS)
    if (
        compares
        and schema.holds_events(tables[-1].value.table)
        and (len(words.of("WINDOW")) > 1 or question.value_lists)
    ):
        return tables[-1]
    tests_rows = all(m.function == "value" and m.field.table == tables[0].value.table for m in question.tested)
    if words.has("SHARE", "TREND", "SPREAD", "CHANGE") and (not question.tested or (tests_rows and words.has("SHARE"))):
        bases = [noun for noun in tables if not (words.has("SHARE") and noun.follows("HAVE", "DO"))]
        return max(bases or tables, key=lambda noun: len(schema.joins.above(noun.value.table)))
    lists_each = all(group in question.in_each and not group.value.grain for group in words.of("GROUP"))
    if lists_each or words.has("COLUMN", *RANKS) or _restates_scope(tables[0], question):
        return None
    return tables[0]


def _is_listed_with_a_measure(noun: Symbol, question: Question) -> bool:
    """“Bookings and revenue by city”."""
    words, schema = question.words, question.schema
    sides = ((words.after(noun), words.after), (words.before(noun), words.before))
    others = [step(link) for link, step in sides if link.kind == "AND"]
    are_totals = [m for m in others if m.kind == "MEASURE" and (m.value.function != "value" or words.has("GROUP"))]
    return bool(are_totals) and schema.holds_events(noun.value.table) and not noun.follows("OF", "IN")


def _restates_scope(noun: Symbol, question: Question) -> bool:
    """As "across all shifts" and "at the station" do in a question about something else."""
    if noun.follows("ASKED") or noun.kind == "UNIT":
        return False
    words, previous, schema = question.words, question.situation.previous, question.schema
    field = schema.identity(noun.value)
    others = any(other is not noun for other in words.of(*NOUNS, "GROUP"))
    measured = words.has("MEASURE", "SHARE", "RUN", *COUNTS)
    pinned = {schema.identity(f) for f in (*question.situation.locked, *(found.field for found in previous.filters))}
    if noun.kind == "TABLE" and noun.follows("ALL"):
        about_more = measured and (others or words.has("REFERENCE", "RUN"))
        return field.table in previous.tables and (about_more or _amends(noun, question))
    if noun.kind == "TABLE":
        just_tables = words.has("ONLY") and not words.has("COLUMN", "UNIT", "GROUP") and not words.marked("ASK")
        only_narrows = question.narrows and not (
            measured or (others and not just_tables) or (field in previous.groups and not words.has("ONLY"))
        )
        return only_narrows and _amends(noun, question)
    if words.has("ONLY") and words.has("TEST") and previous.measures and field in previous.groups and not others:
        return True  # "Only the stations over 100 seconds" trims the last answer.
    if noun.follows("ALL"):
        was_in_play = field in pinned or field in previous.groups
        is_scope = measured and (not question.selects or ((others or words.has("REFERENCE")) and field in pinned))
        return is_scope or (was_in_play and _amends(noun, question))
    repeats_value = noun.follows("HAVE", "BE") and any(found.field == noun.value for found in words.values("FILTER"))
    is_place = noun.follows("IN", "OF") or words.after(noun).follows("POSSESSIVE")
    return (others or measured) and (repeats_value or (is_place and field in pinned))


def _amends(noun: Symbol, question: Question) -> bool:
    """Whether the question only adjusts the rows of the previous summary: "just for orders to France"."""
    words = question.words
    previous = question.situation.previous
    of_a_parent = (
        previous.columns
        and noun.value.table != previous.table
        and noun.value.table in question.schema.joins.above(previous.table)
    )
    if not (previous.measures or of_a_parent) or question.asks_which or words.has(*RANKS):
        return False
    joined = question.linked or words.has("TOGETHER", "REMOVE") or noun.follows("IN", "OF")
    joined = joined or (words.marked("DENIED", "EXCEPTED") and not words.marked("ASK"))
    return words.has("ONLY") or (joined and question.fragment)


def _subject(nouns: list[Symbol], question: Question) -> Symbol | None:
    words = question.words
    if asked := [noun for noun in nouns if noun.follows("ASKED")]:
        return asked[0]
    if words.has("WHEN") and words.has("TIME"):
        return None
    nouns = [noun for noun in nouns if not _is_complement(noun, words)]
    nouns = [noun for noun in nouns if noun.kind != "UNIT" or (question.selects and not noun.follows("IN"))]
    heads = [noun for noun in nouns if not _is_owner(noun, words)]
    if not heads and not words.has("MEASURE", "SHARE", "RUN", *COUNTS):
        heads = [
            noun
            for noun in nouns
            if noun.kind == "TABLE" and noun.value.table not in question.situation.previous.tables
        ]
    return heads[-1 if question.situation.language.head_last else 0] if heads else None


def _is_complement(noun: Symbol, words: Symbols) -> bool:
    """The orders in "those with orders", and the cycles in "how long did the longest cycle take"."""
    if noun.kind != "TABLE":
        return False
    if noun.follows("VERB"):
        return True
    extreme = words.after(noun)
    if extreme.kind == "MOST" and not extreme.lead and words.after(extreme).kind == "MEASURE" and words.has("WHAT"):
        return extreme.start == noun.end  # 周期最长耗时是多少.
    referred_before = any(s.start < noun.start and not s.follows("ENTITY") for s in words.of("REFERENCE"))
    amounts = [symbol.value.field.table for symbol in words.of("MEASURE") if symbol.follows("AMOUNT")]
    return (referred_before and noun.follows("HAVE", "DO", "IN")) or (words.has("MOST") and noun.value.table in amounts)


def _is_owner(noun: Symbol, words: Symbols) -> bool:
    """The singers in "names of singers", "singer names" and 歌手的名字."""
    if noun.kind != "TABLE":
        return False
    after = words.after(noun)
    if after.kind in _OWNED and after.follows("POSSESSIVE"):
        return True
    if any(symbol.start < noun.start for symbol in words.of(*_OWNED)):
        return noun.follows("OF", "IN")
    return noun.follows("QUALIFIER")
