"""Conditions on values: literals, lists and text matches."""

from dataclasses import replace

from analytics.planners.builtin.grammar.patterns import Rewritten, Rules, Span
from analytics.planners.builtin.plans import (
    Among,
    Contains,
    Either,
    Field,
    Written,
)
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.symbols import Symbol

rules = Rules()
_APPOSED = {"BE", "OF", "NAMED", "THE"}
_PLACED = ("TABLE", "COLUMN", "CLOCK", "FILTER", "MEASURE", "WINDOW")
_NOT_A_VALUE = "(?!UNIT|TIMES|OR_MORE|IN_A_ROW|MOST)"


@rules.on("PEOPLE")
def people(span: Span) -> Rewritten:
    """The one table of people that the rest of the question is about, or that there is."""
    schema = span.situation.schema
    named = [s.value if s.kind in ("TABLE", "COLUMN", "CLOCK") else s.value.field for s in span.sentence.of(*_PLACED)]
    tables = [field.table for field in named if field.table] or span.situation.previous.tables
    everyone = [table.name for table in schema.stored if schema.is_people(table.name)]
    listed = [group.table for group in span.situation.previous.groups if group.table in everyone]
    near = (
        listed or [name for name in everyone if any(schema.joins.reaches(table, name) for table in tables)] or everyone
    )
    if span[0].value == "unsaid" and (
        (len(near) != 1 and not span.sentence.marked("ACTS")) or span.sentence.has("TABLE", "THEY", "THESE", "MEASURE")
    ):
        return []
    if len(near) > 1:
        near = [name for name in near if schema.is_called(name, "staff") == span.sentence.marked("SERVES")]
    return span[0].becomes("TABLE", schema.key(near[0])) if len(near) == 1 else span[0].becomes("UNKNOWN")


@rules.on("COLUMN NOT? CONTAINS (QUOTED|UNKNOWN|FILTER)", "COLUMN BY (QUOTED|UNKNOWN|FILTER) CONTAINS")
def text_match(span: Span) -> Rewritten:
    [literal] = span.of("QUOTED", "UNKNOWN", "FILTER")
    if not span.situation.schema.is_text(span[0].value):
        return None
    text = literal.text.strip("\"'“”‘’「」")
    return span.make("FILTER", Contains(span[0].value, text, span.value("CONTAINS"), span.has("NOT")))


@rules.on(f"(COLUMN|TABLE) NOT? (QUOTED|UNKNOWN|NUMBER) ((COMMA|AND|OR)+ (QUOTED|UNKNOWN|NUMBER))* {_NOT_A_VALUE}")
def literal_value(span: Span) -> Rewritten:
    """A number after its column, or text that the card does not list because it lists only some."""
    noun, literals, schema = span[0], span.of("QUOTED", "UNKNOWN", "NUMBER"), span.situation.schema
    counts = span.right.follows("CLASSIFIER") or (span.right.plural and span.right.adjoins)
    if not literals[0].lead <= _APPOSED or (span.has("NUMBER") and counts):
        return None
    field = noun.value
    if noun.kind == "TABLE" and not span.has("NUMBER"):
        field = next(iter(schema.names(field.table)), field)
    if not all(_may_hold(field, literal, schema) for literal in literals):
        return None
    values = [_spelling(literal) for literal in literals]
    found = span.make("FILTER", Among(field, tuple(dict.fromkeys(values)), span.has("NOT")))
    return [noun, found] if span.left.kind in ("WHICH", "HOW_MANY") else found


@rules.on("UNIT COLUMN")
def unit_as_a_value(span: Span) -> Rewritten:
    """“The day shift”, where no shift is called so."""
    names_one = span[0].follows("THE") and not span[1].lead and not span[0].plural
    return [span[0].becomes("UNKNOWN"), span[1]] if names_one else None


@rules.on("UNKNOWN COLUMN")
def code_before_column(span: Span) -> Rewritten:
    if span[1].adjoins and span[0].text.isascii() and _may_hold(span[1].value, span[0], span.situation.schema):
        return span.make("FILTER", Among(span[1].value, (_spelling(span[0]),)))
    return None


def _may_hold(field: Field, literal: Symbol, schema: Schema) -> bool:
    card = schema.card(field)
    if literal.kind == "NUMBER":
        return (
            schema.is_number(field)
            or literal.text in card.values
            or (schema.is_text(field) and not card.values_complete)
        )
    code_like = literal.text.isascii() and any(character.isdigit() for character in literal.text)
    written_as_one = literal.kind == "QUOTED" or code_like
    return schema.is_text(field) and not card.values_complete and written_as_one


def _spelling(literal: Symbol) -> str:
    if literal.kind == "NUMBER":
        return literal.text if literal.text.isdigit() else str(literal.value)
    return literal.value if literal.kind == "QUOTED" else literal.text


@rules.on("(COLUMN|TABLE) NOT? FILTER", "FILTER (COLUMN|TABLE)")
def value_beside_its_column(span: Span) -> Rewritten:
    [noun], found, schema = span.of("COLUMN", "TABLE"), span.value("FILTER"), span.situation.schema
    if (
        not isinstance(found, Among)
        or not span[1].lead <= _APPOSED
        or (span.left.kind in ("WHICH", "WHAT") and span[0].adjoins)
    ):
        return None
    names_row = noun.kind == "TABLE" and schema.identity(found.field) == noun.value
    if not names_row and (noun.kind == "TABLE" or schema.referred(noun.value) != schema.identity(found.field)):
        if noun is span[0] and noun.text.lower().endswith((" to", " by")):
            return span.make("UNRELATED")  # "Reports to Ada" needs a relationship from that column.
        return span.without("COLUMN") if noun.kind == "COLUMN" and noun.value == found.field else None
    return span.without(noun.kind)


@rules.on("FILTER (TABLE|UNIT) (COMMA|AND|OR|VERSUS) FILTER (TABLE|UNIT)")
def repeated_noun(span: Span) -> Rewritten:
    """“Gold members and silver members”."""
    first, second = span.values("FILTER")
    is_repeated = span[1].value == span[4].value and not (span[1].lead or span[4].lead)
    return [span[0], *span[2:]] if is_repeated and first.field == second.field else None


@rules.on("FILTER (COMMA (AND|OR)|COMMA|AND|OR|VERSUS|TO)? FILTER")
def listed_values(span: Span) -> Rewritten:
    first, second = span.values("FILTER")
    if isinstance(first, Among) and isinstance(second, Among) and first.field == second.field:
        swaps = span.left.kind in ("SWAP", "INSTEAD") or span.has("TO")
        if swaps or first.negated != second.negated or (len(span) == 2 and span[1].lead):
            return None
        merged = span.make("FILTER", replace(first, values=tuple(dict.fromkeys(first.values + second.values))))
        return [merged.led_by("EITHER") if span.has("OR") else merged, *span.of("VERSUS")]
    if span.has("OR") and first.field.table == second.field.table:
        return span.make("FILTER", Either(first.field, (first, second)))
    rivals = isinstance(first, Written) and isinstance(second, Written) and first.field == second.field
    return span.make("RIVALS") if rivals else None


@rules.on("(THESE|THAT) NUMBER? (COLUMN|TABLE)? STOP? FILTER", "FILTER (THESE|THAT) NUMBER (COLUMN|TABLE)?")
def values_spelled_out(span: Span) -> Rewritten:
    """“These stations: A01, B02” points at its own list."""
    found, schema = span.value("FILTER"), span.situation.schema
    if not isinstance(found, Among) or len(found.values) < 2 or span.value("NUMBER") not in (None, len(found.values)):
        return None
    noun = span.value("COLUMN", "TABLE")
    matches = schema.identity(noun) == schema.identity(found.field) if noun else span.has("NUMBER")
    return (
        span.without("THESE", "THAT", "NUMBER", "COLUMN", "TABLE", "STOP")
        if matches and not span[-1].follows("IN")
        else None
    )


@rules.on("FILTER NUMBER (COLUMN|TABLE)")
def values_counted(span: Span) -> Rewritten:
    """A01和B02两个工位."""
    found, schema = span[0].value, span.situation.schema
    if not isinstance(found, Among) or len(found.values) != span[1].value or span[1].lead:
        return None
    return span[0] if schema.identity(span[2].value) == schema.identity(found.field) else None


@rules.on("BY FILTER")
def by_listed_values(span: Span) -> Rewritten:
    """分男女看 sets them side by side."""
    is_split = span.situation.language.head_last and len(getattr(span[1].value, "values", ())) > 1
    return [span[0].becomes("COMPARE"), span[1]] if is_split else None


@rules.on("(?<=ADD) NUMBER FILTER")
def one_more(span: Span) -> Rewritten:
    return span[1] if span[0].value == len(getattr(span[1].value, "values", ())) else None
