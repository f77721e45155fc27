"""One clause as a statement about one slot. It is read only if every word of it is accounted for."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, IntEnum, auto
from typing import Any, cast

from analytics.actions.fields import Field
from analytics.actions.reading import values
from analytics.actions.reading import vocabulary as words
from analytics.actions.reading.lexicon import Lexicon
from knowledge.language.tokens import language_of
from sessions_store.drafts import Operator

AROUND = ("courtesy", "firm", "plain", "filler")
MAX_CLOSED_CHARACTERS = 120  # Of a clause that holds no free text.


class Force(IntEnum):
    """How surely the words are an instruction, and no follow-up question."""

    BARE = 0  # "colour red"
    PLAIN = 1  # "the colour is red"
    FIRM = 2  # "the colour must be red"


class Verb(Enum):
    SET = auto()
    SET_FROM_RESULT = auto()  # `value` names the result, or is empty for the latest that fits.
    ADD = auto()  # To a list.
    REMOVE = auto()
    CLEAR = auto()
    LIFT_LIMIT = auto()


@dataclass(frozen=True)
class Statement:
    field: Field | None  # None for "them": whichever slot the result has.
    value: Any = None
    force: Force = Force.BARE
    verb: Verb = Verb.SET
    operator: Operator = "="
    names_slot: bool = True
    is_free_text: bool = False
    count: int | None = None  # Of "these three parts".


@dataclass(frozen=True)
class ClauseReader:
    lexicon: Lexicon
    today: date
    results: Mapping[str, str]  # Words of the message, to the result that they name.
    is_open: bool = False  # An action of the type.

    def read(self, clause: str) -> Statement | None:
        said = self._read(clause)
        is_doubtful = said is None or (said.field and said.verb is Verb.SET and said.field.fault(said.value))
        return (is_doubtful and self._of_the_action(clause)) or said

    def _of_the_action(self, clause: str) -> Statement | None:
        """A clause that names the action too: "add P7 to the order"."""
        name = self.lexicon.type_words.search(clause)
        said = name and self._read(words.cut(name))
        is_firm = said and self.is_open and self.lexicon.type_in(clause)
        return replace(said, force=Force.FIRM) if said and is_firm and said.names_slot else said

    def _read(self, clause: str) -> Statement | None:
        named = self.lexicon.slot_in(clause)
        if len(clause) > MAX_CLOSED_CHARACTERS:
            return named and self._free_text(*named)
        if named and named[0].is_list and words.pattern("counted").search(clause[: named[1].start()]):
            return self._reference(named[0], words.cut(named[1]))  # In "the 3 parts", 3 is no part.
        return (
            (named and self._about(named[0], words.cut(named[1])))
            or self._unnamed(clause)
            or self._list_edit(clause)
            or (named and self._free_text(*named))
            or self._place(clause)
        )

    def value_of(self, field: Field, text: str, *, is_named: bool = True) -> Statement | None:
        if field.is_number and words.has("difference", text):
            return None
        for rest in words.peeled(text, *AROUND) if len(text) <= MAX_CLOSED_CHARACTERS else [text]:
            value = rest and values.read(field, rest, self.lexicon.known[field], self.today, is_named=is_named)
            if rest and value is not None:
                return Statement(field, value, _force(text.replace(rest, " ")), names_slot=is_named)
        return None

    def _about(self, field: Field, rest: str) -> Statement | None:
        """`rest` is the clause without the slot's name."""
        return (
            self._limit(field, rest)
            or self.value_of(field, rest)
            or self._reference(field, rest)
            or _flag(field, rest)
            or _lifting(field, rest)
        )

    def _limit(self, field: Field, text: str, *, is_named: bool = True) -> Statement | None:
        if field.is_list or not (field.is_number or field.type == "date"):
            return None
        for operator in words.table("limits"):
            found = words.pattern("limits", operator).search(text)
            limit = found and self.value_of(field, words.cut(found), is_named=is_named)
            # "cannot" is one of the firm words, so it must have been read as part of the comparison.
            if limit and (operator in "≤≥" or not words.has("forbids", text)):
                force = max(limit.force, _force(text))
                return Statement(field, limit.value, force, operator=cast(Operator, operator), names_slot=is_named)
        return None

    def _reference(self, field: Field | None, text: str) -> Statement | None:
        phrase = next((phrase for phrase in self.results if phrase.casefold() in text.casefold()), "")
        rest = re.sub(re.escape(phrase), " ", text, flags=re.IGNORECASE) if phrase else text
        if not (phrase or words.has("pointer", text)) or words.bare(rest, *AROUND, "pointer"):
            return None
        name, count = self.results.get(phrase, ""), values.count_in(rest)
        return Statement(field, name, _force(rest), Verb.SET_FROM_RESULT, names_slot=False, count=count)

    def _unnamed(self, clause: str) -> Statement | None:
        fields = list(self.lexicon.definition.fields.values())
        readings = [
            self._limit(each, clause, is_named=False) or self.value_of(each, clause, is_named=False) for each in fields
        ]
        is_spending = words.has("spending", clause)
        if is_spending or (not any(readings) and _force(clause) is Force.FIRM):  # "Must not exceed 500"
            readings += [self._limit(each, clause) for each in fields if each.type == "number"]
        found = list({each.field: each for each in readings if each}.values())
        if len(found) != 1:
            return None if found else self._reference(None, clause)
        if is_spending and found[0].operator == "≤":
            return replace(found[0], force=max(found[0].force, Force.PLAIN), names_slot=True)
        return replace(found[0], names_slot=False)

    def _list_edit(self, clause: str) -> Statement | None:
        for kind, verb in (("add", Verb.ADD), ("lift", Verb.REMOVE)):
            said = (found := words.pattern(kind).search(clause)) and self._read(words.cut(found))
            if said and said.verb is Verb.SET and said.field and said.field.is_list and isinstance(said.value, list):
                return replace(said, verb=verb)
        return None

    def _place(self, clause: str) -> Statement | None:
        """A Chinese name says what it is a name of: a 南山店 is a 门店, a 二号仓 a 仓库."""
        verb = words.pattern("firm").search(clause) or words.pattern("plain").search(clause)
        if not verb or words.bare(self.lexicon.type_words.sub(" ", clause[: verb.start()]), *AROUND):
            return None
        place = words.pattern("place").fullmatch(words.bare(clause[verb.end() :], "firm", "plain"))
        fields = [each for each in self.lexicon.definition.fields.values() if place and self._is_a(place["name"], each)]
        if not place or len(fields) != 1:
            return None
        return Statement(fields[0], place["name"], _force(clause), names_slot=False)

    def _is_a(self, name: str, field: Field) -> bool:
        takes_any_name = field.takes_text and not field.is_list and not self.lexicon.known[field]
        return takes_any_name and any(name[-1] in each[-2:] for each in field.names)

    def _free_text(self, field: Field, name: re.Match[str]) -> Statement | None:
        before, after = name.string[: name.start()], name.string[name.end() :]
        link = words.pattern("link").match(after.strip())
        text = after.strip()[link.end() if link else 0 :].strip(words.EDGES)
        quoted = values.unquoted(text)
        is_set_off = link or quoted or _force(before) or (after[:1] == " " and language_of(name[0]) == "zh")
        is_set_off = is_set_off or words.has("leads_in", name[0])
        if len(before) > MAX_CLOSED_CHARACTERS or words.bare(before, *AROUND) or not text or not is_set_off:
            return None
        is_literal = quoted or (link and link[0][-1] in ":：")
        if not is_literal and words.has("question", text):
            return None
        force = _force(f"{before} {link[0] if link else ''}")
        return as_written(field, quoted or text, force)


def as_written(field: Field, text: str, force: Force = Force.BARE) -> Statement:
    """For a slot that takes no free text, this is a mistake that its schema will name."""
    takes_text = field.takes_text
    value = values.split_list(text) if field.is_list else text
    return Statement(field, value, force if takes_text or force is Force.FIRM else Force.BARE, is_free_text=takes_text)


def _force(around: str) -> Force:
    return Force.FIRM if words.has("firm", around) else Force.PLAIN if words.has("plain", around) else Force.BARE


def _lifting(field: Field, rest: str) -> Statement | None:
    is_lifted = words.has("lift", rest) or words.has("negation", rest)
    if not is_lifted or words.bare(rest, *AROUND, "lift", "negation", "limit_noun"):
        return None
    return Statement(field, force=Force.FIRM, verb=Verb.LIFT_LIMIT if words.has("limit_noun", rest) else Verb.CLEAR)


def _flag(field: Field, rest: str) -> Statement | None:
    if field.type != "boolean" or field.is_list or words.bare(rest, *AROUND, "negation", "forbids"):
        return None
    return Statement(field, not (words.has("negation", rest) or words.has("forbids", rest)), _force(rest))
