"""Where words have several senses, what each costs beside the others."""

from collections import defaultdict
from collections.abc import Iterator

from analytics.plan import algebra as a
from analytics.planners.builtin import costs
from analytics.planners.builtin.fragments import Things, Word
from analytics.planners.builtin.schema import Schema
from knowledge.language.tokens import is_han

SMALL_WORDS = {"FILLER", "OF", "IN", "AMONG", "FROM", "TO", "BE", "HAVE", "OWNS", "AND", "OR", "SHOW", "CLASSIFIER"}
# What the shared reader of numbers and periods gives.
NUMBERS_AND_PERIODS = {
    "NUMBER",
    "PERCENT",
    "ORDINAL",
    "PERIOD",
    "NO_SUCH_DATE",
    "UNIT",
    "LENGTH",
    "WEEKDAY",
    "EDGE",
    "EDGE_AFTER",
}
_UNBROKEN = {"PERIOD", "NUMBER", "PERCENT"}
Span = tuple[int, int]


def weigh_rivals(found: list[Word], schema: Schema, near: list[str], in_play: set[a.Column]) -> list[str]:
    """Where words have several senses in the source, the rest of the sentence and the conversation lean to one.

    Gives the tables that the sentence is about."""
    by_span: dict[Span, list[Word]] = defaultdict(list)
    for word in found:
        if word.table and word.kind not in ("WEAK_VALUE", "STAGE"):
            by_span[word.start, word.end].append(word)
    sure = {span: known for span, words in by_span.items() if (known := [each for each in words if not each.is_guess])}
    homes = [
        {word.table for word in _cheapest(sure[span])}
        for span in sure
        if not any(_is_inside(span, other) for other in sure)
    ]
    anchors = [table for tables in homes if len(tables) == 1 for table in tables]
    for word in found if not (anchors or near) else ():  # "The airports", with no flight in sight.
        word.cost += costs.REMOTE * bool(word.table and any(column.via for column in columns_named(word)))
    near = anchors or near or schema.main_tables[:1]
    for span, rivals in by_span.items():
        owners = _owners(found, span) & {each.table for each in _cheapest(rivals) if not each.is_guess}
        owned = [costs.REMOTE * (each.table not in owners) for each in rivals]
        is_settled = owners and len({each.table for each in _cheapest(rivals)}) > 1
        for word, cost in zip(
            rivals, owned if is_settled else [*_handicaps(rivals, schema, anchors, near, in_play)], strict=True
        ):
            word.cost += cost
    return near


def _owners(found: list[Word], span: Span) -> set[str]:
    """The tables of the things that the words are said of: "the names of their teams", "the team's name"."""

    def ends(places: set[int], *kinds: str) -> set[int]:
        return {word.end for word in found if word.start in places and word.kind in kinds}

    after = ends({span[1]}, "OF")
    for _ in range(2):
        after |= ends(after, "FILLER", "THEIR", "ITS", "THESE", "THAT", "ALL", "EACH")
    return {
        word.table
        for word in found
        if isinstance(word.value, Things) and word.value.noun and word.value.noun.is_row and not word.is_guess
        if word.start in after or span[0] in ends({word.end}, "OWNS")
    }


def _handicaps(
    rivals: list[Word], schema: Schema, anchors: list[str], near: list[str], in_play: set[a.Column]
) -> Iterator[float]:
    best = _cheapest(rivals)

    def steps(each: Word) -> int:
        return min(schema.links.distance(each.table, table) for table in near)

    def is_in_play(each: Word) -> bool:
        parts = each.value.noun.keys if isinstance(each.value, Things) and each.value.noun else [each.value]
        return any(isinstance(part, a.Node) and schema.columns_in(part) & in_play for part in parts)

    nearest, best_ids, any_in_play = min(map(steps, best)), set(map(id, best)), any(map(is_in_play, best))
    has_its_owner = any(each.table in anchors and not schema.is_event(schema.row(each.table)) for each in best)
    prefers_taught = any(each.is_taught for each in best) and not has_its_owner
    for word in rivals:
        is_best = id(word) in best_ids
        cost = costs.FURTHER_TABLE * min(max(steps(word) - nearest, 0), 3) + costs.OUTMATCHED * (not is_best)
        word.is_outmatched = not is_best
        if word.kind == "MEASURE" and word.cost >= costs.WORD_LEFT_OUT:  # "Amount" is seldom "discount amount".
            cost += costs.UNLIKELY * schema.is_an_aside(word.value)
        if any(_outranks(each, word) for each in best):
            cost += costs.OUTMATCHED
        elif any_in_play:
            cost = 0 if is_best and is_in_play(word) else cost + costs.NOT_IN_PLAY
        elif prefers_taught and not word.is_taught and word.kind != "ACT":
            cost += costs.UNTAUGHT * (not isinstance(word.value, Things) or not word.value.noun.is_thing)
        yield cost


def weigh_everyday_words(found: list[Word], schema: Schema) -> None:
    """A word costs more where it is a term of the source too, or lies inside a longer word."""
    sure = [word for word in found if not word.is_guess and word.kind not in ("WEAK_VALUE", "STAGE", "ACT", "TEXT")]
    whole = {
        (word.start, word.end)
        for word in sure
        if word.kind in _UNBROKEN or (word.cost < costs.WORD_LEFT_OUT and word.kind not in NUMBERS_AND_PERIODS)
    }
    terms = {
        (word.start, word.end)
        for word in sure
        if word.table and (word.cost < costs.WORD_LEFT_OUT or word.kind == "VALUE")
    }
    weak = {(word.start, word.end) for word in found if word.kind == "WEAK_VALUE" and len(word.text) > 3}
    periods = {(word.start, word.end) for word in sure if word.kind == "PERIOD"}
    whole = {span for span in whole if span in terms or not any(_straddles(span, term) for term in terms)}
    cues = {(word.start, word.end) for word in sure if word.kind in ("RATE", "SHARE", "COUNT", "FUNCTION")}
    years = {(word.start, word.end): word for word in sure if word.kind == "PERIOD" and word.text.isdigit()}
    for word in found:
        span = word.start, word.end
        if any(_is_inside(span, other) for other in (periods if word.kind == "PERIOD" else whole)):
            word.cost += costs.BROKEN_WORD
            if is_han(word.text) and len(word.text) == 1 and word.kind not in (*SMALL_WORDS, "WHICH"):
                word.is_guess = word.is_part = True
        if word.table:
            if word.cost and word.kind == "MEASURE" and span in cues:  # "Rate" has the stem of "rating".
                word.cost += costs.REMOTE if schema.has_trait(word.value, "rating") else costs.OUTMATCHED
            continue
        if span in years:
            word.cost += costs.UNLIKELY * ((word.kind == "PERIOD") != (int(word.text) in schema.years))
        elif word.kind == "DISTINCT" and (word.start, word.end - 1) in terms:  # "Types of", where there is a Type.
            word.cost += costs.REMOTE
        elif word.kind == "FILLER" and span in weak:
            word.cost += costs.SHADOWED
        elif span in terms and word.kind not in ("GRAIN", "GRAINS", "UNIT"):
            word.cost += costs.SHADOWED if word.kind in (*SMALL_WORDS, "DO", "SOME") else costs.CLOSE
        if word.kind == "SOME":
            word.cost += costs.BY_KIND


def _outranks(word: Word, other: Word) -> bool:
    """A rule outranks a value of its name, and a table's things outrank a column or a metric of theirs."""
    if isinstance(word.value, a.Meets | a.Metric) and not word.cost:
        return not isinstance(other.value, a.Meets | a.Metric)
    if word.kind == "VALUE" and not word.cost:
        return other.kind == "COND" and not isinstance(other.value, a.Meets)
    is_thing = [isinstance(each.value, Things) and each.value.noun.is_thing for each in (word, other)]
    if is_thing[0] and word.value.noun.is_row and not word.cost and other.cost:
        return True
    return (
        is_thing == [True, False]
        and other.kind in ("NOUN", "MEASURE")
        and word.table == other.table
        and word.cost <= other.cost
    )


def _cheapest(words: list[Word]) -> list[Word]:
    least = min(word.cost for word in words)
    return [word for word in words if word.cost < least + costs.AS_GOOD]


def _straddles(span: Span, other: Span) -> bool:
    """As 单数 does 订单 in 订单数, where it is no word."""
    return other[0] < span[0] < other[1] < span[1] or span[0] < other[0] < span[1] < other[1]


def _is_inside(span: Span, other: Span) -> bool:
    return span != other and other[0] <= span[0] and span[1] <= other[1]


def columns_named(word: Word) -> list[a.Column]:
    parts = word.value.noun.keys if isinstance(word.value, Things) and word.value.noun else [word.value]
    return [column for part in parts if isinstance(part, a.Node) for column in a.find(part, a.Column)]
