"""What the planner needs to know of a source: its nouns, links, clocks and quantities."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache, wraps
from typing import Any, TypeVar, cast

import sqlglot
from sqlglot import exp

from analytics.plan import algebra as a
from analytics.planners.builtin.fragments import WORDS, Count, Expr, Loose, Noun, Part, Row, Summary
from knowledge.dictionary import (
    QUANTITIES,
    ColumnCard,
    Dictionary,
    Relationship,
    Role,
    Rule,
    RuleKind,
    TableCard,
    Thing,
    UnitKind,
)
from knowledge.language.periods import SECONDS_IN
from knowledge.language.tokens import is_han, name_words

FAR = 9  # The distance between tables that nothing links.
MOST_GROUPS = 200
Method = TypeVar("Method", bound=Callable[..., Any])


@cache
def trait(name: str) -> frozenset[tuple[str, ...]]:
    return frozenset(map(name_words, WORDS.listed("traits", name)))


@lru_cache(maxsize=20_000)
def mentions(name: str, kind: str) -> bool:
    """Whether a name holds one of the trait's words. A single Chinese character counts only at the end."""
    words = name_words(name)
    runs = ((start, end) for start in range(len(words)) for end in range(start + 1, min(start + 4, len(words)) + 1))
    return any(
        words[start:end] in trait(kind) and (end - start > 1 or end == len(words) or not is_han(words[start]))
        for start, end in runs
    )


@lru_cache(maxsize=4096)
def parsed(sql: str, dialect: str) -> exp.Expr:
    """Shared between callers, so never to be changed."""
    try:
        return sqlglot.parse_one(sql, read=dialect)
    except sqlglot.errors.SqlglotError:
        return exp.Null()


def _remembering(store: str) -> Callable[[Method], Method]:
    """For what is asked again for every reading. Callers must not change what they get."""

    def decorate(method: Method) -> Method:
        @wraps(method)
        def remembering(schema: "Schema", *arguments: Hashable) -> Any:
            known, key = getattr(schema, store), (method, arguments)
            if (found := known.get(key, key)) is key:
                found = known[key] = method(schema, *arguments)
            return found

        return cast(Method, remembering)

    return decorate


_for_the_source = _remembering("of_the_source")  # It follows from the tables alone.
_for_the_question = _remembering("of_the_question")  # It depends on the session's terms, or on what was typed.


class Links:
    """How the tables refer to each other."""

    def __init__(self, relationships: Iterable[Relationship]) -> None:
        self.parents: dict[str, list[Relationship]] = defaultdict(list)
        self.children: dict[str, list[Relationship]] = defaultdict(list)
        for link in relationships:
            self.parents[link.table].append(link)
            self.children[link.parent_table].append(link)
        self._reached: dict[tuple[str, bool], dict[str, int]] = {}

    def above(self, table: str) -> dict[str, int]:
        """The table and all that it refers to, with how many links away each is."""
        return self._reach(table, downwards=False)

    def distance(self, table: str, other: str) -> int:
        return self._reach(table, downwards=True).get(other, FAR)

    def below(self, table: str) -> list[str]:
        return [name for name in self._reach(table, downwards=True) if name != table and table in self.above(name)]

    def root(self, tables: Iterable[str]) -> str | None:
        """The nearest table each of whose rows belongs to one row of all of these."""
        wanted = list(dict.fromkeys(tables))
        candidates = [*wanted, *self.below(wanted[0])] if wanted else []
        return next((name for name in candidates if self.above(name).keys() >= set(wanted)), None)

    def via(self, link: Relationship) -> tuple[str, ...]:
        """How a plan names this link, where it has to."""
        rivals = sum(other.parent_table == link.parent_table for other in self.parents[link.table])
        return (f"{link.table}.{link.column}",) if rivals > 1 or link.table == link.parent_table else ()

    def ways_to(self, table: str) -> list[tuple[str, ...]]:
        return [via for link in self.children[table] if link.table != table and (via := self.via(link))]

    def _reach(self, table: str, downwards: bool) -> dict[str, int]:
        if (table, downwards) not in self._reached:
            steps, queue = {table: 0}, [table]
            for name in queue:
                near = [link.parent_table for link in self.parents.get(name, ())]
                near += [link.table for link in self.children.get(name, ()) if downwards]
                for other in near:
                    if other not in steps:
                        steps[other] = steps[name] + 1
                        queue.append(other)
            self._reached[table, downwards] = steps
        return self._reached[table, downwards]


class Schema:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dialect = dictionary.dialect
        self.tables = {table.name: table for table in dictionary.tables}
        self.rules = {rule.name: rule for rule in dictionary.rules}
        self.of_the_source: dict[Hashable, Any] = {}
        self.of_the_question: dict[Hashable, Any] = {}
        self.links = Links(
            each for each in dictionary.relationships if {each.table, each.parent_table} <= {*self.tables}
        )

    def with_rules(self, rules: tuple[Rule, ...]) -> "Schema":
        """As one question of a session sees it, with the session's own terms."""
        seen = copy(self)
        seen.rules, seen.of_the_question = self.rules | {rule.name: rule for rule in rules}, {}
        return seen

    @property
    @_for_the_source
    def main_tables(self) -> list[str]:
        """The likeliest subjects first: tables with metrics, then the largest."""
        metrics = Counter(rule.table for rule in self.rules.values() if rule.kind == RuleKind.METRIC)
        return sorted(
            self.tables,
            key=lambda name: (not metrics[name], -(self.tables[name].row_count or 0), -len(self.links.above(name))),
        )

    @property
    @_for_the_source
    def years(self) -> set[int]:
        """Those that a bare number is likely to mean."""
        times = [time for table in self.tables.values() for time in table.time_fields]
        ranges = (
            range(int(t.first[:4]) - 1, int(t.last[:4]) + 4) if t.first and t.last else range(1990, 2040) for t in times
        )
        return {year for each in ranges for year in each}

    def is_curated(self, table: str) -> bool:
        """Whether someone has written down what the table holds, so that its names are the team's own words."""
        return bool(self.tables[table].description)

    # Columns.

    def card(self, column: a.Node | None) -> ColumnCard:
        """An empty card for anything that is no stored column."""
        if not isinstance(column, a.Column):
            return ColumnCard("", "")
        table = self.tables.get(column.table)
        return (table and table.column(column.name)) or ColumnCard(column.name, "")

    def role(self, column: a.Node | None) -> Role | None:
        if not isinstance(column, a.Column) or column.table not in self.tables:
            return None
        table = self.tables[column.table]
        if table.time(column.name):
            return Role.TIME
        return table.role_of(column.name) if table.column(column.name) else None

    @_for_the_source
    def columns(self, table: str) -> list[a.Column]:
        return [a.Column(table, card.name) for card in self.tables[table].columns]

    def blank_share(self, column: Expr, plan: a.Plan) -> float:
        """Of the plan's rows, at least: a parent's column is blank too where no parent matches."""
        links = self.links.children.get(getattr(column, "table", ""), ())
        measured = self.tables_in(*plan.show)
        unmatched = (
            1 - (link.match_share or 1)
            for link in links
            if link.table in measured
            and getattr(column, "name", "") not in link.parent_columns
            and link.table != link.parent_table
        )
        return max([self.card(column).null_share or 0, *unmatched])

    @_for_the_source
    def canonical(self, column: a.Column) -> a.Column:
        """A reference stands for the key that it refers to, unless most of its rows refer to nothing."""
        for link in self.links.parents.get(column.table, ()):
            is_whole = link.columns == (column.name,) and not column.via
            blank = self.card(column).null_share or 0
            if is_whole and (link.match_share is None or link.match_share >= (1 - blank) / 2):
                return a.Column(link.parent_table, link.parent_column, self.links.via(link))
        return column

    def reference_to(self, column: Expr, root: str) -> Expr:
        """The column on the way from `root` that holds this key, which is filled even where no parent matches."""
        if not isinstance(column, a.Column):
            return column
        own = (
            a.Column(link.table, link.column)
            for link in self.links.children.get(column.table, ())
            if link.parent_unique and link.table in self.links.above(root) and not self.links.ways_to(link.table)
        )
        found = [each for each in own if self.canonical(each) == column]
        found.sort(key=lambda each: self.links.above(root)[each.table])
        return found[0] if found and (root != column.table or column.via) else column

    def columns_in(self, node: a.Node) -> set[a.Column]:
        """Those of rules too, but not those of inner plans."""
        found = set()
        for each in a.walk(node, (a.Plan, a.Exists) if not isinstance(node, a.Plan | a.Exists) else ()):
            if isinstance(each, a.Column):
                found.add(each)
            elif written := self._written(each):
                names = (column.name for column in parsed(written.sql, self.dialect).find_all(exp.Column))
                found |= {
                    self.canonical(a.Column(written.table, self.card(a.Column(written.table, n)).name)) for n in names
                }
        return found

    def tables_in(self, *nodes: a.Node) -> list[str]:
        parts = (part for node in nodes for part in (a.children(node) if isinstance(node, a.Plan) else [node]))
        return list(dict.fromkeys(table for part in parts for table in self._tables_in(part)))

    @_for_the_question
    def _tables_in(self, part: a.Node) -> list[str]:
        found: list[str | None] = []
        for each in a.walk(part, (a.Plan, a.Exists)):
            if isinstance(each, a.Column) and each.via:
                found.append(each.via[0].rpartition(".")[0])
            elif isinstance(each, Count) and each.things.noun:
                found += self.tables_in(*each.things.noun.keys)
            else:
                found.append(getattr(self._written(each) or each, "table", None))
        return [name for name in found if name and name in self.tables]

    def _written(self, node: a.Node) -> Rule | a.Sql | None:
        if isinstance(node, a.Metric | a.Meets):
            return self.rules.get(node.name if isinstance(node, a.Metric) else node.rule)
        return node if isinstance(node, a.Sql) else None

    @_for_the_question
    def has_trait(self, node: a.Node, kind: str) -> bool:
        return any(mentions(name, kind) for name in self.names_of(node))

    def names_of(self, node: a.Node) -> Iterator[str]:
        for each in a.walk(node, a.Plan):
            if isinstance(each, a.Column):
                yield from (each.name, *self.card(each).synonyms)
                yield from (step.rpartition(".")[2] for step in each.via)
            elif isinstance(rule := self._written(each), Rule):
                yield from (rule.name, *rule.synonyms)
            elif isinstance(each, a.Among):
                yield from map(str, each.values)

    # Nouns.

    @_for_the_source
    def row(self, table: str, via: tuple[str, ...] = ()) -> Noun:
        return self.thing(self.tables[table], self.tables[table].row, via)

    def thing(self, table: TableCard, thing: Thing, via: tuple[str, ...] = ()) -> Noun:
        referred = [link.parent_columns for link in self.links.children.get(table.name, ()) if link.parent_unique]
        key = thing.key or (referred[0] if referred else ())
        parts = [card.name for card in table.columns if name_words(card.name) in trait("name_part")]
        name = thing.name_column or (table.name_column if thing.is_row else None)
        named = [
            each.name_column
            for each in table.things
            if each.key == (each.name_column,) and each.name_column in thing.attributes
        ]
        name = name or (named[0] if named and not thing.is_row and len(thing.attributes) < 4 else None)
        called = parts if thing.is_row and parts and name in (None, *parts) else [name] if name else []
        keys = tuple(a.Column(table.name, column, via) for column in key) or (Row(table.name),)
        if not thing.is_row and len(keys) == 1 and (parent := self.canonical(keys[0])) != keys[0]:
            return self.noun(parent)
        names = tuple(a.Column(table.name, column, via) for column in called if column not in key)
        return Noun(table.name, keys, names, is_thing=True, is_row=thing.is_row)

    @_for_the_source
    def things(self, table: str, via: tuple[str, ...] = ()) -> list[Noun]:
        card = self.tables[table]
        return [self.row(table, via), *(self.thing(card, each, via) for each in card.things if not each.is_row)]

    def noun(self, value: Expr) -> Noun:
        """The thing whose key this is, or else the value itself."""
        if isinstance(value, Row):
            return self.row(value.table)
        if not isinstance(value, a.Column) or value.table not in self.tables:
            return Noun(next(iter(self.tables_in(value)), ""), (value,))
        return self._keyed_by(self.canonical(value))

    @_for_the_source
    def _keyed_by(self, key: a.Column) -> Noun:
        keyed = (noun for noun in self.things(key.table, key.via) if noun.keys == (key,))
        noun = next(keyed, Noun(key.table, (key,)))
        return replace(noun, names=()) if self._speaks_for_itself(key) else noun

    def _speaks_for_itself(self, key: Expr) -> bool:
        """A key such as "West" needs no name beside it, as "W1" does."""
        values = self.card(key).values[:5]
        return self.role(key) == Role.CATEGORY and any(value.isalpha() and not value.isupper() for value in values)

    @_for_the_question
    def identity(self, value: Expr) -> tuple[Expr, ...]:
        """The keys of the thing that a column names, so that a name and its key are known to be about the same."""
        if isinstance(value, a.Column) and value.table in self.tables:
            named = (noun.keys for noun in self.things(value.table, value.via) if value in noun.names)
            return next(named, self.noun(value).keys)
        return (value,)

    @_for_the_question
    def nouns(self, values: tuple[Expr, ...]) -> list[Noun]:
        """A plan's groups, with the key and the name of one thing taken together."""
        left, found = list(values), []
        while left:
            table = getattr(left[0], "table", None)
            things = self.things(table, getattr(left[0], "via", ())) if table in self.tables else []
            whole = (noun for noun in things if left[0] in noun.columns and set(noun.keys) <= set(left))
            noun = next(whole, None) or Noun(self.noun(left[0]).table, (left[0],))
            found.append(
                replace(noun, names=())
                if self._speaks_for_itself(noun.keys[0]) and noun.columns[-1] not in left
                else noun
            )
            left = [value for value in left if value not in found[-1].columns]
        return found

    @_for_the_question
    def determines(self, noun: Noun, node: a.Node) -> bool:
        """Whether everything that the node reads has one value for each of these things."""
        if noun.is_row:
            return self.links.above(noun.table).keys() >= set(self.tables_in(node))
        own, above = self._facts_of(noun)
        columns = self.columns_in(node)
        return bool(columns) and all(column in own or column.table in above for column in columns)

    @_for_the_source
    def _facts_of(self, noun: Noun) -> tuple[set[Expr], set[str]]:
        """The columns that describe such a thing, and the tables that they refer to."""
        own = set(noun.columns)
        if noun.is_thing:
            card = self.tables[noun.table]
            thing = next(each for each in card.things if self.thing(card, each).keys == self._plain(noun.keys))
            times = [time.name for time in card.time_fields if set(time.columns) <= set(thing.attributes)]
            own |= {a.Column(noun.table, name) for name in (*thing.attributes, *times)}
        names = {column.name for column in own if isinstance(column, a.Column)}
        links = (link for link in self.links.parents.get(noun.table, ()) if set(link.columns) <= names)
        return own, {table for link in links for table in self.links.above(link.parent_table)}

    @_for_the_source
    def is_event(self, noun: Noun | None) -> bool:
        """Whether these are things that happen, such as orders, and not things that they happen to."""
        if not (noun and noun.is_thing) or noun.names:
            return False
        clock = self.own_clock(noun.table)
        if noun.is_row:
            dated = [self.tables[name] for name in self.links.below(noun.table) if self.own_clock(name)]
            is_outnumbered = any((each.row_count or 0) > 2 * (self.tables[noun.table].row_count or 0) for each in dated)
            return (
                (bool(clock) and not is_outnumbered) or not self.links.below(noun.table) or self._are_lines(noun.table)
            )
        return bool(clock and self.determines(noun, clock))

    def _are_lines(self, table: str) -> bool:
        return any(self.is_event(noun) for noun in self.things(table)[1:])

    @_for_the_source
    def events(self, table: str) -> list[Noun]:
        """What happens in a table or in those that it refers to: the orders first, and then their lines."""
        nouns = [noun for name in self.links.above(table) for noun in self.things(name)]
        found = [
            noun
            for noun in dict.fromkeys(nouns)
            if self.is_event(noun) and (noun.table == table or self.own_clock(noun.table))
        ]
        return sorted(found, key=lambda noun: (noun == self.row(table), noun.table != table)) or [self.row(table)]

    @_for_the_source
    def is_person(self, noun: Noun) -> bool:
        table = self.tables[noun.table]
        names = [
            *self.names_of(noun.keys[0]),
            *((table.name, *table.synonyms, *table.row.nouns) if noun.is_row else ()),
        ]
        thing = table.thing_known_by(getattr(noun.keys[0], "name", ""))
        is_described = noun.is_row and any(mentions(card.name, "personal") for card in table.columns) and noun.names
        return bool(is_described) or any(mentions(name, "person") for name in (*names, *(thing.nouns if thing else ())))

    @_for_the_source
    def groupings(self, table: str) -> list[Noun]:
        """What the table's rows can usefully be grouped by, a handful of groups first."""
        sizes: dict[Noun, int] = {}
        for column in (column for name in self.links.above(table) for column in self.columns(name)):
            card, noun = self.card(column), self.noun(column)
            is_label = self.role(column) in (Role.CATEGORY, Role.IDENTIFIER) and self.identity(column) == noun.keys
            if is_label and not card.masked and not self.is_event(noun) and noun != self.row(table):
                sizes.setdefault(noun, card.distinct_count or MOST_GROUPS)
        usable = [
            noun
            for noun, size in sizes.items()
            if size > 1 and not (self.links.ways_to(noun.table) and not getattr(noun.keys[0], "via", ()))
        ]
        return sorted(usable, key=lambda noun: (sizes[noun] > MOST_GROUPS, sizes[noun] < 3, sizes[noun]))

    @staticmethod
    def _plain(keys: tuple[Expr, ...]) -> tuple[Expr, ...]:
        return tuple(replace(key, via=()) if isinstance(key, a.Column) else key for key in keys)

    # Time.

    def is_a_year(self, time: Expr) -> bool:
        """Whether it is stored as the number of a year, which reads better than the year's first day."""
        return self.card(time).is_number and str(self.tables[time.table].time(time.name).grain) == "year"

    @_for_the_source
    def own_clock(self, table: str) -> a.Column | None:
        time = self.tables[table].time() if table in self.tables else None
        return a.Column(table, time.name) if time else None

    @_for_the_source
    def clocks(self, table: str) -> list[a.Column]:
        """What dates the table's rows: its own time, or else that of the nearest table that it refers to."""
        for name in self.links.above(table):
            if clock := self.own_clock(name):
                return [clock]
            if times := self.tables[name].time_fields:
                return [a.Column(name, time.name) for time in times]
        return []

    # Quantities.

    @_for_the_question
    def quantities(self, table: str) -> list[Expr]:
        card = self.tables[table]
        metrics = [
            a.Metric(rule.name) for rule in self.rules.values() if (rule.kind, rule.table) == (RuleKind.METRIC, table)
        ]
        numbers = [Loose(column) for column in self.columns(table) if self.role(column) in QUANTITIES]
        spans = [Loose(self.elapsed(card, each.start, each.end, each.unit)) for each in card.durations]
        return [*metrics, *numbers, *spans]

    @staticmethod
    def elapsed(table: TableCard, start: str, end: str, unit: Any) -> a.Elapsed:
        return a.Elapsed(a.Column(table.name, start), a.Column(table.name, end), unit)

    @_for_the_question
    def is_on_scale(self, measure: Expr, scale: str) -> bool:
        """Whether it is a duration, a price and so on, and not just a target for one."""
        if scale in ("duration", "length") and self.time_unit(measure) is not None:
            return not self.has_trait(measure, "benchmark")
        if any(isinstance(each, a.Elapsed) for each in a.walk(measure)):
            return False
        unlike = ["benchmark", *["aside"] * (scale == "money"), *["price"] * (scale in ("sold", "weight", "distance"))]
        return self.has_trait(measure, scale) and not any(self.has_trait(measure, kind) for kind in unlike)

    def is_an_aside(self, measure: Expr) -> bool:
        """Whether it is a tax, a target or the like. A refund is none in a table of refunds."""
        is_what_rows_are = any(mentions(table, "aside") for table in self.tables_in(measure))
        return self.has_trait(measure, "benchmark") or (self.has_trait(measure, "aside") and not is_what_rows_are)

    def spans(self, value: Expr, number: Any) -> bool:
        """Whether the number lies between its lowest and highest, if those are known."""
        card = self.card(value)
        return not (card.is_number and card.minimum and card.maximum) or float(card.minimum) <= number <= float(
            card.maximum
        )

    @_for_the_question
    def is_money(self, measure: Expr) -> bool:
        unit = self.card(getattr(measure, "of", None)).unit
        return bool(unit and unit.kind == UnitKind.CURRENCY) and self.adds_up(measure)

    @_for_the_question
    def time_unit(self, measure: Expr) -> str | None:
        """None if it is no duration, and empty if it is one of an unknown unit."""
        for each in a.walk(measure):
            if isinstance(each, a.Elapsed):
                return each.unit
            if isinstance(each, a.Metric) and (rule := self.rules.get(each.name)):
                return next((unit for unit in SECONDS_IN if rule.unit.startswith(unit)), None)
            if isinstance(each, a.Column):
                unit = self.card(each).unit
                return unit.symbol if unit and unit.kind == UnitKind.DURATION and unit.scale == 1 else None
        return None

    def adds_up(self, measure: a.Node) -> bool:
        """Whether its values over groups sum to its value over the whole, as a price's do not."""
        match measure:
            case a.Column():
                return self.role(measure) in (Role.AMOUNT, Role.BALANCE)
            case Loose(of):
                return self.adds_up(of)
            case a.Arithmetic(left, "+" | "-", right):
                return self.adds_up(left) and self.adds_up(right)
            case a.Arithmetic(left, "*", right) | a.Arithmetic(left, "/", a.Value() as right):
                return self.adds_up(left) or self.adds_up(right)
            case a.Aggregate(function) | Summary(function):
                return function in ("sum", "count", "distinct")
            case a.Metric():
                return isinstance(self._formula(measure), exp.Sum | exp.Count | exp.Filter)
        return isinstance(measure, Count)

    def is_tally(self, measure: a.Node) -> bool:
        if isinstance(measure, a.Metric):
            return isinstance(self._formula(measure), exp.Count | exp.Filter)
        return isinstance(measure, Count) or (
            isinstance(measure, a.Aggregate) and measure.function in ("count", "distinct")
        )

    @_for_the_question
    def inside(self, metric: a.Metric) -> Expr | None:
        """What a metric such as SUM(amount) or COUNT(fault_code) takes of each row."""
        formula, table = self._formula(metric), self.rules[metric.name].table
        if not isinstance(formula, exp.Sum | exp.Count) or isinstance(formula.this, exp.Star | exp.Distinct):
            return None
        if isinstance(formula.this, exp.Column):
            return a.Column(table, self.card(a.Column(table, formula.this.name)).name)
        return a.Sql(table, formula.this.sql(self.dialect))

    def percent_scale(self, measure: Expr) -> float | None:
        """What 100% is as this measure holds it: 100 or 1. None if it is no percentage."""
        match measure:
            case Loose(of) | a.Aggregate("avg" | "min" | "max" | "median" | "percentile", of) if of:
                return self.percent_scale(of)
            case a.Column():
                card = self.card(measure)
                if card.unit:
                    return 100 / card.unit.scale if card.unit.kind == UnitKind.PERCENT else None
                return 1 if card.is_number and card.maximum and float(card.maximum) <= 1 else None
            case a.Metric(name):
                rule = self.rules[name]
                if rule.unit == "%" or "100" in rule.sql:
                    return 100
                return None if self.adds_up(measure) else 1
            case a.Arithmetic(_, "/", _):
                return 1
        return 100 if isinstance(measure, a.Percent | Part) else None

    @_for_the_question
    def _formula(self, metric: a.Metric) -> exp.Expr:
        rule = self.rules.get(metric.name)
        return parsed(rule.sql, self.dialect).unnest() if rule else exp.Null()
