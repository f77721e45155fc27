"""Tells commands from questions, by their words alone."""

import re
from dataclasses import dataclass, replace

from analytics.conversation import vocabulary as words

MAX_COMMAND_CHARACTERS = 300
# A full stop inside 1.5 or a name ends nothing.
_SENTENCE = re.compile(r"(?:[^.!?;。！？；\n]|\.(?=\S))+[.!?;。！？；\n]*")
_CLAUSE_BREAK = re.compile(r"[,，:：]|\s[-–—]\s")
_EDGES = " \t\r\n,，.。!！;；:：-–—"


@dataclass(frozen=True)
class Undo:
    several: bool = False


@dataclass(frozen=True)
class StartOver:
    pass


@dataclass(frozen=True)
class ChangeChart:
    kind: str


@dataclass(frozen=True)
class NameResult:
    name: str


@dataclass(frozen=True)
class SetScope:
    scope: str
    standing: bool  # Said to last, as against a bare "only …".
    replaces: bool = False
    question: str = ""  # What else the message asks.


@dataclass(frozen=True)
class LiftScope:
    target: str  # Empty if none was named.
    everything: bool = False
    says_lock: bool = False
    says_filter: bool = False
    widens: bool = False  # "All stations again" can only mean a lock on that column.
    question: str = ""


Intent = Undo | StartOver | ChangeChart | NameResult | SetScope | LiftScope


def read_command(text: str) -> Intent | None:
    end = change_of_topic(text)
    if end is None or words.is_empty(text[end:]) or not words.is_empty(words.without("fresh", text[:end])):
        return _command(text)
    command = _command(text[end:].lstrip(_EDGES))
    if isinstance(command, SetScope | LiftScope) and command.question:
        return replace(command, question=f"{text[:end]}: {command.question}")
    return None if isinstance(command, SetScope) and not command.standing else command


def bare_scope_in(text: str) -> str | None:
    """A sentence such as "only nights", which narrows the last question and locks nothing."""
    return next((each.strip(_EDGES) for each in _SENTENCE.findall(text) if words.has("only", each)), None)


def change_of_topic(text: str) -> int | None:
    """Where words such as "new question" end, if they open a sentence. In "each shift separately" they do not."""
    for found in words.find_all("fresh", text):
        before = re.split(r"[.!?;。！？；\n]", text[: found.start()])[-1]
        if words.is_empty(before) or text[found.end() :].startswith((":", "：")):
            return found.end()
    return None


def _command(text: str) -> Intent | None:
    sentences = [sentence for sentence in _SENTENCE.findall(text) if not words.is_empty(sentence)]
    if standing := _standing_scope(sentences):
        return standing
    if not sentences or len(sentences[0]) > MAX_COMMAND_CHARACTERS:
        return None
    if words.says_only("undo", text):
        return Undo()
    if words.has("several_steps", text) and words.says_only("undo", words.without("several_steps", text)):
        return Undo(several=True)
    if words.says_only("fresh", text):
        return StartOver()
    if lift := _lift(sentences):
        return lift
    if len(sentences) > 1:
        return None
    return _chart(text) or _name(text) or _bare_scope(text)


def _standing_scope(sentences: list[str]) -> SetScope | None:
    for at, sentence in enumerate(sentences):
        if not _opens_or_closes_with_standing_words(sentence):
            continue
        scope, asked = _split_off_question(words.without("standing", sentence).strip(_EDGES))
        rest = "".join([*sentences[:at], asked, *sentences[at + 1 :]]).strip()
        if _lift([scope]):  # "From now on, drop the lock."
            return None
        return SetScope(words.without("instead", scope), True, words.has("instead", scope), rest)
    return None


def _opens_or_closes_with_standing_words(sentence: str) -> bool:
    """In "which orders are due from now on?" the same words are part of a question."""
    return any(
        words.is_empty(sentence[: found.start()]) or not words.has("asks", sentence)
        for found in words.find_all("standing", sentence)
    )


def _split_off_question(sentence: str) -> tuple[str, str]:
    for found in _CLAUSE_BREAK.finditer(sentence):
        scope, rest = sentence[: found.start()], sentence[found.end() :]
        if not words.is_empty(scope) and words.has("asks", rest) and not words.has("only", rest):
            return scope, rest
    return sentence, ""


def _lift(sentences: list[str]) -> LiftScope | None:
    first = _skip_courtesy(words.without("standing", sentences[0]))
    cut = min(words.find_all("then", first), key=re.Match.start, default=None)
    order, rest = (first[: cut.start()], first[cut.end() :]) if cut else (first, "")
    for pattern in words.patterns("lift"):
        if found := pattern.match(order.strip(_EDGES)):
            parts = found.groupdict()
            if not words.is_empty(order.strip(_EDGES)[found.end() :]):
                continue
            said = " ".join(filter(None, map(parts.get, ("target", "widened", "after"))))
            target = words.without("articles", said)
            named = words.without("polite", words.without("everything", target)).strip(_EDGES + "?？")
            return LiftScope(
                target=named,
                everything=words.has("everything", target) and not named,
                says_lock=bool(parts.get("lock")),
                says_filter=bool(parts.get("filter")),
                widens="widened" in parts,
                question="".join([rest, *sentences[1:]]).strip(),
            )
    return None


def _skip_courtesy(text: str) -> str:
    text = text.lstrip(_EDGES)
    found = next(filter(None, (pattern.match(text) for pattern in words.patterns("polite"))), None)
    return _skip_courtesy(text[found.end() :]) if found else text


def _chart(text: str) -> ChangeChart | None:
    for kind in words.options("charts"):
        if words.has("charts", text, kind):
            rest = words.without("charts", text, kind)
            if words.is_empty(words.without("chart_request", rest)):
                return ChangeChart(kind)
    return None


def _name(text: str) -> NameResult | None:
    for pattern in words.patterns("name"):
        found = pattern.fullmatch(_skip_courtesy(text).strip(_EDGES))
        if found and not _reads_as_question(text, found["name"]):
            return NameResult(found["name"].strip(_EDGES + "\"'“”‘’「」"))
    return None


def _reads_as_question(text: str, name: str) -> bool:
    """A request such as "name those with the most faults" asks for names; it gives none."""
    is_quoted = name.strip()[0] in "\"'“‘「"
    return not is_quoted and (text.rstrip()[-1] in "?？" or bool(re.match(r"name (?!.* as )", text, re.IGNORECASE)))


def _bare_scope(text: str) -> SetScope | None:
    return SetScope(text.strip(_EDGES), standing=False) if words.has("only", text) else None
