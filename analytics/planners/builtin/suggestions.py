"""Questions to offer. Each is read first, so whatever is offered can be answered."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from analytics.plan import algebra as a
from analytics.planners.builtin.answering import read, weighed
from analytics.planners.builtin.draft import Scene
from analytics.planners.builtin.forms import is_derived, is_time
from analytics.planners.builtin.fragments import WORDS, Expr, Loose, Noun, is_period
from analytics.planners.builtin.terms import terms_of
from knowledge.dictionary import RuleKind
from knowledge.language.tokens import is_han, plural_name, singular_name, tokenize
from knowledge.values import Closeness

MOST_TABLES = 3
MOST_TRIES = 12
MOST_COMPLETIONS = 8


class Suggester:
    def __init__(self, scene: Scene, language: str) -> None:
        self.scene, self.schema = scene, scene.schema
        self.language = language if language in WORDS.languages else "en"

    def openings(self, count: int) -> list[str]:
        questions = (text for table in self.schema.main_tables[:MOST_TABLES] for text in self._about(table))
        return self._answerable((text[0].upper() + text[1:] for text in questions), count)

    def follow_ups(self, count: int) -> list[str]:
        return self._answerable(self._next(), count)

    def _answerable(self, questions: Iterable[str], count: int) -> list[str]:
        tried = dict.fromkeys(islice(questions, MOST_TRIES))
        return list(islice((text for text in tried if weighed(read(text, self.scene))[1]), count))

    def _about(self, table: str) -> Iterator[str]:
        groups, rows = self.schema.groupings(table), self._plural(self.schema.events(table)[0])
        measures = [self._measure(each) for each in self._measures(table)]
        rules = [rule for rule in self.schema.rules.values() if (rule.kind, rule.table) == (RuleKind.CONDITION, table)]
        if groups:
            coarse, fine = self._noun(groups[0]), self._plural(groups[-1])
            for rule in rules[:1]:
                yield self._say(
                    "ask_condition", groups=fine, condition=self._in_language(*rule.synonyms, rule.name), table=rows
                )
            yield from (self._say("ask_by", measure=measure, group=coarse) for measure in measures[:1])
            yield from (self._say("ask_top", measure=measure, groups=fine) for measure in measures[-1:])
        yield from (self._say("ask_trend", measure=measure) for measure in measures[:1])
        yield from (self._say("ask_count_by", table=rows, group=self._noun(group)) for group in groups[1:2] or groups)
        yield self._say("ask_count", table=rows)

    def _next(self) -> Iterator[str]:
        focus = self.scene.focus
        if not (focus and (tables := self.schema.tables_in(*focus.plan.show, focus.plan))):
            return
        plan, shown = focus.plan, {column for item in focus.plan.show for column in self.schema.columns_in(item)}
        if focus.selects:
            others = [each for each in self._measures(tables[0]) if self.schema.columns_in(each) != shown]
            yield from (self._say("then_measure", measure=self._measure(each)) for each in others)
        elif plan.by and focus.result.row_count > 3:
            yield self._say("then_top")
        if not plan.show or focus.is_foreign:
            return
        used = self.scene.locked.union(*map(self.schema.columns_in, (*plan.by, *plan.where)))
        unused = [noun for noun in self.schema.groupings(tables[0]) if used.isdisjoint(noun.columns)]
        yield from (self._say("then_by", group=self._noun(noun)) for noun in unused[:1])
        fitting = {
            "then_trend": not any(map(is_time, plan.by)) and not focus.selects,
            "then_earlier": any(map(is_period, plan.where)),
            "then_share": plan.by and not focus.selects and not any(map(is_derived, plan.show)),
        }
        yield from (self._say(name) for name, fits in fitting.items() if fits)

    def _measures(self, table: str) -> list[Expr]:
        found = [each for each in self.schema.quantities(table) if not self.schema.has_trait(each, "benchmark")]
        named = [each for each in found if isinstance(getattr(each, "of", each), a.Metric | a.Column)]
        return sorted(named, key=lambda each: isinstance(each, Loose) and not self.schema.is_on_scale(each, "money"))[
            :2
        ]

    def _measure(self, measure: Expr) -> str:
        name = self._in_language(*self.schema.names_of(measure))
        return (
            name
            if isinstance(measure, a.Metric)
            else self._say("total" if self.schema.adds_up(measure) else "average", name=name)
        )

    def _noun(self, noun: Noun) -> str:
        table = self.schema.tables[noun.table]
        if noun.is_row and not getattr(noun.keys[0], "via", ()):
            return singular_name(self._in_language(*table.row.nouns, table.name, *table.synonyms))
        key: Any = noun.keys[0]
        if key.via:
            return self._in_language(key.via[0].rpartition(".")[2]).removesuffix(" id")
        thing = table.thing_known_by(key.name) if noun.is_thing else None
        return self._in_language(*(thing.nouns if thing else ()), *self.schema.names_of(key)).removesuffix(" id")

    def _plural(self, noun: Noun) -> str:
        return plural_name(self._noun(noun))

    def _in_language(self, *names: str) -> str:
        own = (name for name in names if is_han(name) == (self.language == "zh"))
        return next(own, names[0]).replace("_", " ")

    def _say(self, template: str, **parts: str) -> str:
        return WORDS.languages[self.language]["suggestions"][template].format(**parts)


def completions(text: str, scene: Scene) -> list[str]:
    """The text with its last few words completed to a term or a value."""
    terms, find = terms_of(scene.context.dictionary), scene.context.find_values
    typed = {text[token.start :].casefold(): text[: token.start] for token in tokenize(text)[-4:]}
    looked_up = find(typed, up_to=Closeness.PREFIX) if find else {}
    found = []
    for ending, before in typed.items():
        following = terms.alphabetical[(at := bisect_left(terms.alphabetical, ending)) : at + 200]
        known = [terms.spellings[each] for each in following if each.startswith(ending)]
        known += [match.value for match in looked_up.get(ending, ()) if match.value.casefold().startswith(ending)]
        found += [before + each for each in sorted(known, key=len) if each.casefold() != ending]
    return list(dict.fromkeys(found))[:MOST_COMPLETIONS]
