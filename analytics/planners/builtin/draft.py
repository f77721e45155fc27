"""One reading while it is being built, and the conversation that it is built in."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from analytics.plan import PlanContext, plan_of
from analytics.plan import algebra as a
from analytics.plan.edits import Continue, Edit, apply
from analytics.planners.builtin.costs import CLOSE, LIKELY, UNLIKELY
from analytics.planners.builtin.forms import is_derived, opened
from analytics.planners.builtin.fragments import (
    LINKS,
    Count,
    Expr,
    Filter,
    Narrowed,
    Noun,
    OpenPlan,
    Rank,
    Things,
    Unfit,
    Word,
)
from analytics.planners.builtin.schema import Schema
from analytics.planners.builtin.terms import terms_of
from analytics.planners.builtin.values import Context
from knowledge.language.chart import Phrase
from sessions_store.results import RESULT_PREFIX, ResultInfo

LOOKS_BACK = 10  # Results.
MOST_OPTIONS = 4
T = TypeVar("T")


@dataclass(frozen=True)
class Earlier:
    """An earlier answer. It is `foreign` if others wrote its query, and only its filters and columns are known."""

    result: ResultInfo
    plan: OpenPlan
    columns: dict[Expr, str]  # The result's column for each group and measure.
    nouns: list[Noun]
    stored: a.Plan | None = None  # As it was run.

    @property
    def is_foreign(self) -> bool:
        return self.stored is None

    @property
    def selects(self) -> bool:
        """Whether it names some things and leaves others out, as opposed to dividing a whole."""
        return bool(self.nouns and (self.plan.limit or self.plan.having or not self.plan.show))

    @property
    def is_single(self) -> bool:
        return self.selects and self.result.row_count == 1

    @property
    def counted(self) -> Noun | None:
        return next((each.things.noun for item in self.plan.show for each in a.find(item, Count)), None)


class Scene:
    """What a question is read against: the source, the clock and the results that led up to it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.schema: Schema = terms_of(context.dictionary).schema.with_rules(context.definitions)
        self.now = context.as_of.replace(tzinfo=None)
        self.calendar = context.dictionary.calendar
        self.plans = PlanContext(context.dictionary, context.as_of, context.results, context.definitions)
        self._earlier: dict[str, Earlier | None] = {}

    @cached_property
    def focus(self) -> Earlier | None:
        focus = self.earlier(self.context.focus or "")
        dropped = {self.schema.canonical(a.Column(each.table, each.column)) for each in self.context.dropped}
        if not (focus and dropped):
            return focus
        kept = tuple(test for test in focus.plan.where if dropped.isdisjoint(self.schema.columns_in(test)))
        return replace(focus, plan=replace(focus.plan, where=kept))

    @cached_property
    def locked(self) -> set[a.Column]:
        return {column for lock in self.context.locks for column in self.schema.columns_in(a.Sql(lock.table, lock.sql))}

    def thread(self) -> Iterator[Earlier]:
        """The focus, and then the results before it."""
        if self.focus:
            yield self.focus
            last = self.focus.result.number
            found = (
                self.earlier(f"{RESULT_PREFIX}{number}") for number in range(last - 1, max(last - LOOKS_BACK, 0), -1)
            )
            yield from filter(None, found)

    def earlier(self, name: str) -> Earlier | None:
        if name not in self._earlier:
            result = self.context.results.get(name) if name else None
            self._earlier[name] = self._read(result) if result else None
        return self._earlier[name]

    def _read(self, result: ResultInfo) -> Earlier:
        schema, stored = self.schema, plan_of(result, self.plans)
        origins = [
            (each.origin, each.name) for each in result.columns if each.origin and each.origin.table in schema.tables
        ]
        columns: dict[Expr, str] = {schema.canonical(a.Column(o.table, o.column)): name for o, name in origins}
        plan: OpenPlan = stored and opened(stored, schema)
        if stored and plan:
            if stored.by:
                columns = dict(zip(plan.groups, (each.name for each in result.columns), strict=False))
                columns |= {
                    item: each.name
                    for item, each in zip(reversed(plan.columns), reversed(result.columns), strict=False)
                    if item not in columns
                }
            else:
                listed = dict(zip(stored.columns, (each.name for each in result.columns), strict=False))
                listed |= {schema.canonical(each): listed[each] for each in listed if isinstance(each, a.Column)}
                columns = listed | columns | {m: listed[m.of] for m in plan.show if getattr(m, "of", None) in listed}
            return Earlier(result, plan, columns, schema.nouns(plan.groups), stored)
        groups = tuple(column for column in columns if not schema.adds_up(column))
        where = tuple(a.Sql(each.table, each.sql) for each in result.filters if each.table in schema.tables)
        return Earlier(result, a.Plan(where=where, by=groups), columns, schema.nouns(groups))


@dataclass
class Said:
    """A condition of the sentence, with the things that it describes and how firmly it is claimed of them."""

    test: Filter
    subject: Noun | None = None
    claim: int = 1  # 0 sets the scene ("in the West"), 2 is asserted ("were returned").


@dataclass
class Request:
    """The fragments of a sentence, each in its role."""

    measures: list[Expr] = field(default_factory=list)
    asked: list[Things] = field(default_factory=list)  # Which, list, top.
    groups: list[Things] = field(default_factory=list)  # By, each.
    mentioned: list[Things] = field(default_factory=list)  # They only say whose rows are meant.
    conditions: list[Said] = field(default_factory=list)
    rank: Rank | None = None


class Step(NamedTuple):
    """What a draft decided, where it had a choice."""

    question: str
    option: str
    is_usual: bool


class Draft:
    """Steps take fragments from the cover and edit the plan. Where a step has options, it calls `pick`.

    A draft follows the picks that it is given, and takes the cheapest option after those. The options that it
    passed over are left in `others`, so that the search can run a draft for each.
    """

    def __init__(self, scene: Scene, cover: Sequence[Phrase], hints: set[str], picks: tuple[int, ...]) -> None:
        self.scene, self.schema, self.cover = scene, scene.schema, cover
        self.hints = hints  # The kinds of all the sentence's words, however they are read.
        self.words = [each for phrase in cover for each in phrase.walk() if isinstance(each, Word)]
        self._kinds, self._word_kinds = {each.kind for each in cover}, {word.kind for word in self.words}
        self.focus = None if self.says("NEW_TOPIC") else scene.focus
        self.request = Request()
        self.base: Earlier | None = None
        self.plan: OpenPlan = a.Plan()
        self.clock: Expr | None = None
        self.cost = 0.0
        self.steps: list[Step] = []
        self.doubts: list[tuple[str, str]] = []
        self.others: list[tuple[float, tuple[int, ...]]] = []
        self.left = list(cover)
        self.placed: list[tuple[Phrase, str]] = []  # Each noun that stood alone, with the role that it was given.
        self.spent: list[a.Node] = []  # What words named in order to remove or point at it.
        self._given, self._made = picks, ()  # type: tuple[int, ...], tuple[int, ...]

    def pick(self, step: str, options: Mapping[str, tuple[T, float]]) -> T:
        """One of the named options, each a value with its cost."""
        unique: list[tuple[str, T, float]] = []
        for name, (value, cost) in sorted(options.items(), key=lambda each: each[1][1]):
            if all(value != other for _, other, _ in unique):
                unique.append((name, value, cost))
        if len(self._made) < len(self._given):
            at = self._given[len(self._made)]
        else:
            at = 0
            self.others += [(self.cost + cost, (*self._made, n)) for n, (_, _, cost) in enumerate(unique) if n]
        name, value, cost = unique[at]
        self._made += (at,)
        self.cost += cost
        self.steps += [Step(step, name, is_usual=not at)] if len(unique) > 1 else []
        return value

    def choose(self, step: str, usual: str, *others: str, otherwise: float = UNLIKELY) -> str:
        return self.pick(step, {name: (name, otherwise * (name != usual)) for name in (usual, *others)})

    def whether(self, step: str, usually: object = True, otherwise: float = CLOSE) -> bool:
        return self.choose(step, "yes" if usually else "no", "yes", "no", otherwise=otherwise) == "yes"

    def one_of(self, step: str, values: Sequence[T], later: float = LIKELY) -> T:
        """`later` is the cost of any but the first."""
        return self.pick(step, {str(at): (value, later * bool(at)) for at, value in enumerate(values[:MOST_OPTIONS])})

    def doubt(self, reason: str, words: str = "") -> None:
        """Something that speaks against the reading. Its weight says how much."""
        self.doubts.append((reason, words))

    def take(self, *kinds: str) -> list[Any]:
        taken = [each.value for each in self.left if each.kind in kinds]
        self.left = [each for each in self.left if each.kind not in kinds]
        return taken

    def says(self, *kinds: str) -> bool:
        return not self._kinds.isdisjoint(kinds)

    @staticmethod
    def is_link(phrase: Phrase) -> bool:
        return phrase.kind in LINKS

    def beside(self, phrase: Phrase, step: int) -> str:
        """The kind of the fragment or small word just before (-1) or after (1)."""
        at = self.cover.index(phrase) + step
        return self.cover[at].kind if 0 <= at < len(self.cover) else ""

    def uses(self, *kinds: str) -> bool:
        """Whether such a word is anywhere in the sentence as it is read."""
        return not self._word_kinds.isdisjoint(kinds)

    def means(self, kind: str, *values: object) -> bool:
        """Whether it has such a word with one of these values, as "spent" is a DO of "money"."""
        return any(word.kind == kind and word.value in values for word in self.words)

    def forget(self, kind: str) -> None:
        """Such fragments have turned out to be part of something else."""
        self.take(kind)
        self._kinds.discard(kind)

    def edit(self, *edits: Edit) -> None:
        self.plan = apply(Continue("", self.plan), edits)

    def set(self, **slots: Any) -> None:
        self.plan = replace(self.plan, **slots)

    @property
    def measures(self) -> list[Expr]:
        """The plan's own measures, without the views of them."""
        plain = [item for item in self.plan.show if not is_derived(item)]
        return list(dict.fromkeys(item.of if isinstance(item, Narrowed) and len(plain) > 1 else item for item in plain))

    @property
    def nouns(self) -> list[Noun]:
        return self.schema.nouns(self.plan.groups)

    def tables(self) -> list[str]:
        """Those that the question is about, that of its measure first."""
        request = self.request
        nouns = [each.noun for each in (*request.asked, *request.groups, *request.mentioned) if each.noun]
        acts = [each.value for each in self.cover if each.kind == "ACT"]
        ranked = [request.rank.measure] if request.rank and request.rank.measure else []
        said = (*request.measures, *ranked, *self.plan.show, *(key for noun in (*acts, *nouns) for key in noun.keys))
        found = self.schema.tables_in(
            *said, *(each.test for each in request.conditions), *self.plan.by, *self.plan.where
        )
        return (
            found
            or (self.base and self.schema.tables_in(*self.base.plan.show, self.base.plan))
            or self.schema.main_tables[:1]
        )

    def misplaced(self, *kinds: str) -> Unfit:
        said = [word.text for word in self.words if word.kind in kinds]
        return Unfit("misplaced", said[0] if said else "")
