"""A whole message: what it opens, states and orders, and what in it is about something else."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice

from analytics.actions.reading import vocabulary as words
from analytics.actions.reading.clauses import AROUND, MAX_CLOSED_CHARACTERS, ClauseReader, Force, Statement, Verb
from analytics.actions.reading.lexicon import Lexicon, Naming

MAX_CLAUSES = 60
MAX_ORDER_CHARACTERS = 60

_QUOTED = r"\"[^\"]*\"|“[^”]*”|「[^」]*」"
# A full stop inside 1.5, or after an abbreviation such as "St." or "No. 5", ends nothing.
_SENTENCE = re.compile(rf"(?:{_QUOTED}|[^.!?;。！？；\n]|\.(?=\S| [\d,])|(?<=\b[A-Z][a-z])\.)+[.!?;。！？；\n]*")
_UNBROKEN = f"{_QUOTED}|{words.pattern('correction').pattern}"
_BREAK = re.compile(rf"{_UNBROKEN}|(?P<mark>[，、]|(?<!\d),|,(?!\d{{3}}\b)|{words.pattern('joiners').pattern})", re.I)


@dataclass
class Reading:
    opens: bool = False
    naming: Naming = Naming.LOOSE  # Of the type that it opens.
    is_another: bool = False
    statements: list[Statement] = field(default_factory=list)
    order: str = ""  # One of the vocabulary's `orders`.
    said: str = ""  # The sentences that the above come from.
    unread: list[str] = field(default_factory=list)  # Clauses among those that were not understood.
    rest: str = ""  # Other sentences, and questions.
    follows_rest: bool = False  # Some of those came first.

    @property
    def force(self) -> Force:
        return Force.FIRM if self.opens else max((each.force for each in self.statements), default=Force.BARE)

    @property
    def fit(self) -> tuple[int, ...]:
        """Higher for the type that the message is more likely to be about."""
        return (self.opens, self.naming, -len(self.unread), len(self.statements))


def read_message(reader: ClauseReader, text: str) -> Reading:
    reading = Reading()
    for at, sentence in enumerate(_SENTENCE.findall(text)):
        if at < MAX_CLAUSES and (order := order_in(reader.lexicon, sentence)):
            reading.order = order
        elif at >= MAX_CLAUSES or not _read_sentence(reader, sentence, reading):
            reading.rest += sentence
    return reading


def may_state(text: str) -> bool:
    """A glance, before any reading: without such words, nothing is stated for an action that is yet to be opened."""
    statements = (each for each in _SENTENCE.findall(text) if not _is_question(each))
    return words.has("firm", text) or any(
        words.has("plain", each) or words.pattern("limits", "≤").search(each) for each in statements
    )


def order_in(lexicon: Lexicon, sentence: str) -> str:
    """The order that the sentence gives, if it says nothing else. One that names no action means the open one."""
    if len(sentence) > MAX_ORDER_CHARACTERS:
        return ""
    rest, given = sentence.strip(words.EDGES + "?？"), []
    for order in reversed(words.table("orders")):
        rest, count = words.pattern("orders", order).subn(" ", rest)
        given += [order] * bool(count)
    if not given and lexicon.type_in(rest):
        rest, count = words.pattern("looking").subn(" ", rest)
        given = ["review"] * bool(count)
    if not given or words.bare(lexicon.type_words.sub(" ", rest), "courtesy", "the_action"):
        return ""
    return "review" if _is_question(sentence) else "commit" if given == ["approve", "commit"] else given[0]


def _read_sentence(reader: ClauseReader, sentence: str, reading: Reading) -> bool:
    opening, naming = _without_opening(reader.lexicon, sentence) or (None, Naming.LOOSE)
    is_question = _is_question(sentence)
    text = _with_commas(reader, opening or sentence) if opening or reader.is_open else sentence
    statements, unread, question = _read_clauses(reader, text, is_question)
    if opening is not None and naming is Naming.LOOSE and (unread or question):  # "Start the order from the highest."
        return False
    is_firm = opening is not None or any(each.force is Force.FIRM for each in statements)
    if not is_firm and (not statements or question or is_question):
        return False
    if opening is not None:
        reading.opens, reading.naming, reading.is_another = True, naming, words.has("another", sentence)
    if orders := [clause for clause in unread if order_in(reader.lexicon, clause)]:
        reading.order = order_in(reader.lexicon, orders[-1])
    reading.statements += statements
    reading.unread += [clause for clause in unread if clause not in orders]
    reading.said += sentence
    reading.follows_rest = bool(reading.rest)
    reading.rest += question
    return True


def _is_question(sentence: str) -> bool:
    return sentence.rstrip().endswith(("?", "？"))


def _without_opening(lexicon: Lexicon, sentence: str) -> tuple[str, Naming] | None:
    """The rest of a sentence that asks for an action of this type, with commas where the request stood."""
    for name in lexicon.type_words.finditer(sentence):
        before, after = sentence[: name.start()], sentence[name.end() :].lstrip()
        if after and after[0] not in words.EDGES + "?？:：(（" and not _starts_a_clause(after):
            continue
        for verb in words.pattern("open").finditer(before):
            lead, between = before[: verb.start()], before[verb.end() :].strip()
            article = words.pattern("article").match(between)
            if name[0].casefold().endswith("s") and not between and words.pattern("describing").fullmatch(verb[0]):
                continue
            if (article or not between) and _may_lead_to_a_request(lead, verb[0]):
                lead = words.pattern("another").sub("", lead)
                rest = f"{lead}，{between[article.end() if article else 0 :]}，{after.lstrip(':：')}"
                return rest.rstrip("?？"), lexicon.naming(name[0])
    return None


def _with_commas(reader: ClauseReader, text: str) -> str:
    """Parts "for these vans at Northgate", which as a whole is about no one slot."""
    for start, end in reversed(list(islice(_clause_spans(text), MAX_CLAUSES))):
        clause = text[start:end]
        if len(clause) > MAX_CLOSED_CHARACTERS or reader.read(clause.strip(words.EDGES)):
            continue
        cuts = (found.start() for found in words.pattern("phrase").finditer(clause))
        if cut := next((at for at in cuts if reader.read(clause[:at].strip(words.EDGES))), 0):
            text = f"{text[: start + cut]}，{_with_commas(reader, clause[cut:])}{text[end:]}"
    return text


def _starts_a_clause(text: str) -> bool:
    return any(words.pattern(kind).match(text) for kind in ("after_type", "courtesy"))


def _may_lead_to_a_request(lead: str, verb: str) -> bool:
    """In English the verb opens its clause. In Chinese, whom it is for comes first."""
    clause = re.split("[,，、]", lead)[-1][-MAX_ORDER_CHARACTERS:]
    if words.has("question", clause) or words.has("refusal", clause):
        return False
    return not verb.isascii() or not words.bare(clause, "courtesy")


def _read_clauses(reader: ClauseReader, sentence: str, is_question: bool) -> tuple[list[Statement], list[str], str]:
    statements: list[Statement] = []
    unread: list[str] = []
    began = None  # Where the latest statement began, while the next clause could go on with its text or list.
    for at, (start, end) in enumerate(_clause_spans(sentence)):
        clause = sentence[start:end].strip(words.EDGES)
        statement = reader.read(clause) if at < MAX_CLAUSES else None
        is_done = at >= MAX_CLAUSES or (statement and statement.names_slot) or order_in(reader.lexicon, clause)
        if not statement and words.has("question", clause) and (is_question or began is None):
            return statements, unread, sentence[start:]
        if (
            began is not None
            and not is_done
            and (longer := _longer(reader, statements[-1], sentence[began:end], statement))
        ):
            statements[-1] = longer
        elif statement:
            statements.append(statement)
            began = start
        elif at >= MAX_CLAUSES or len(clause) > MAX_ORDER_CHARACTERS or words.bare(clause, *AROUND):
            unread.append(clause)
            began = None
    return statements, unread, ""


def _longer(reader: ClauseReader, last: Statement, text: str, following: Statement | None) -> Statement | None:
    """The statement again, with the clause after it: a comma inside an address or a list ends nothing."""
    if last.verb not in (Verb.SET, Verb.ADD, Verb.REMOVE) or last.field is None:
        return None
    if following and following.field is last.field and last.field.is_list and following.verb is Verb.SET:
        return replace(last, value=list(dict.fromkeys([*last.value, *following.value])))
    if following and (following.force or not last.is_free_text):
        return None
    longer = reader.read(text.strip(words.EDGES))
    return longer if longer and longer.field is last.field and longer.is_free_text == last.is_free_text else None


def _clause_spans(sentence: str) -> Iterator[tuple[int, int]]:
    start = 0
    for found in _BREAK.finditer(sentence):
        if found["mark"]:
            yield start, found.start()
            start = found.end()
    yield start, len(sentence)
