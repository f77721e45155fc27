"""What the cards imply about a source: keys, names, clocks, and which columns can be added up."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import lru_cache

import sqlglot
from sqlglot import exp

from analytics.planners.builtin.joins import Joins
from analytics.planners.builtin.lexing.vocabulary import mentions, without_ending
from analytics.planners.builtin.plans import Among, Compare, Field, Filter, InPlan, InResult, Measure, Plan, Written
from analytics.planners.builtin.role_tables import roles_in
from analytics.planners.builtin.symbols import Unclear
from knowledge.dictionary import ColumnCard, Dictionary, Rule, RuleKind, TableCard
from knowledge.language.tokens import name_words

_NUMBER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)?INT(EGER)?$|DECIMAL|NUMERIC|DOUBLE|FLOAT|REAL")
SECONDS_IN = {"second": 1, "minute": 60, "hour": 3600, "day": 86400, "week": 604800}
OFTEN_EMPTY = 0.05


@lru_cache(maxsize=4096)
def parsed(sql: str, dialect: str) -> exp.Expr:
    """Shared between callers: copy it before changing it."""
    try:
        return sqlglot.parse_one(sql, read=dialect)
    except sqlglot.errors.SqlglotError as error:
        raise Unclear("unsupported") from error


def _with_stored_time(table: TableCard) -> TableCard:
    moments = [column.name for column in table.columns if column.is_moment]
    if table.time_column is None or table.time_column in moments:
        return table
    return replace(table, time_column=next(iter(moments), None))


class Schema:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dialect = dictionary.dialect
        # This planner reads only times that are stored as such, and joins only on one column to a unique key.
        self.tables = {table.name: _with_stored_time(table) for table in dictionary.tables}
        self.only_table = list(self.tables) if len(self.tables) == 1 else []
        self.stored = dictionary.tables
        links = [link for link in dictionary.relationships if {link.table, link.parent_table} <= self.tables.keys()]
        links = [link for link in links if not link.also and (link.parent_unique or link.confirmed)]
        self.roles = {role.card.name: role for role in roles_in(self.tables, links)}
        self.tables |= {name: role.card for name, role in self.roles.items()}
        self.joins = Joins([*links, *(role.link for role in self.roles.values())])
        self.rules = {rule.name: rule for rule in dictionary.rules}
        self.rules_of: dict[str, list[Rule]] = {}
        for rule in dictionary.rules:
            self.rules_of.setdefault(rule.table, []).append(rule)

    def card(self, field: Field) -> ColumnCard:
        table = self.tables.get(field.table)
        return (table and table.column(field.column)) or ColumnCard(field.column, "")

    def fields(self, table: str) -> list[Field]:
        return [Field(table, column.name) for column in self.tables[table].columns]

    def is_number(self, field: Field) -> bool:
        return bool(_NUMBER.match(self.card(field).type))

    def is_time(self, field: Field) -> bool:
        return self.card(field).type.startswith(("DATE", "TIMESTAMP"))

    def is_text(self, field: Field) -> bool:
        return self.card(field).type.startswith("VARCHAR")

    def is_year(self, field: Field) -> bool:
        card = self.card(field)
        plausible = re.fullmatch(r"(1[5-9]|20)\d\d(\.0)?", card.maximum or "2000")
        return self.is_number(field) and bool(plausible) and mentions(name_words(card.name), "year")

    def is_code(self, field: Field) -> bool:
        """Whether the column identifies something, whatever its type."""
        links = self.joins.parents.get(field.table, ())
        return (
            field == self.key(field.table)
            or any(link.column == field.column for link in links)
            or without_ending(name_words(field.column), "code") is not None
        )

    def is_amount(self, field: Field) -> bool:
        return self.is_number(field) and not self.is_code(field) and not self.is_year(field)

    def is_nullable(self, field: Field) -> bool:
        return self.card(field).null_share != 0

    def has_trait(self, field: Field, trait: str) -> bool:
        card = self.card(field)
        return any(mentions(name_words(name), trait) for name in (card.name, *card.synonyms))

    def adds_up(self, measure: Measure) -> bool:
        """Whether its values over groups sum to its value over the whole, as a price's do not."""
        if measure.share or measure.per or measure.unit:
            return False
        if measure.function == "rule":
            tree = parsed(measure.sql, self.dialect).unnest()
            is_scaled = isinstance(tree, exp.Div | exp.Mul) and tree.expression.is_number
            return isinstance(tree.this if is_scaled else tree, exp.Sum | exp.Count)
        if measure.function == "value":
            return self.is_amount(measure.field) and not self.has_trait(measure.field, "level")
        return measure.function in ("count", "distinct", "sum")

    def is_tally(self, measure: Measure) -> bool:
        tree = parsed(measure.sql, self.dialect) if measure.function == "rule" else None
        return measure.function in ("count", "distinct") or bool(
            tree and isinstance(tree.unnest(), exp.Count | exp.Filter)
        )

    def time_unit(self, field: Field) -> str | None:
        card = self.card(field)
        for words in (name_words(card.name), name_words(card.description)[-1:]):
            if unit := next((unit for unit in SECONDS_IN if mentions(words, unit)), None):
                return unit
        return None

    def key(self, table: str) -> Field:
        """The column that identifies a row; its name is empty if there is none."""
        card = self.tables[table]
        referred_to = [link.parent_column for link in self.joins.children.get(table, ())]
        declared = card.primary_key if len(card.primary_key) == 1 else ()
        return Field(table, next(iter((*declared, *referred_to)), None) or _unique_column(card))

    def is_key(self, field: Field) -> bool:
        return field.table in self.tables and field == self.key(field.table)

    def names(self, table: str) -> list[Field]:
        """The columns that people know a row by: its name, or both parts of a person's."""
        name = self.tables[table].name_column
        parts = [f for f in self.fields(table) if without_ending(name_words(f.column), "name_part") == ()]
        if name and Field(table, name) not in parts:
            return [Field(table, name)]
        return parts

    def identity(self, field: Field) -> Field:
        """The key of what the column stands for: its own table's for a name, the parent's for a reference."""
        if field.grain or not field.table:
            return field
        if field in self.names(field.table) and self.key(field.table).column:
            return self.key(field.table)
        return self.referred(field)

    def referred(self, field: Field) -> Field:
        """The parent's column, if this one is the only way to that parent."""
        for link in self.joins.parents.get(field.table, ()):
            if link.column == field.column and not self.joins.above(field.table)[link.parent_table].ambiguous:
                return Field(link.parent_table, link.parent_column)
        return field

    def is_people(self, table: str) -> bool:
        return self.is_called(table, "person")

    def is_called(self, table: str, trait: str) -> bool:
        return any(mentions(name_words(name), trait) for name in (table, *self.tables[table].synonyms))

    def holds_events(self, table: str) -> bool:
        """Whether its rows are things that happened, as opposed to things that they happened to."""
        is_dated_child = self.tables[table].time_column and self.joins.parents.get(table)
        return bool(is_dated_child or not self.joins.children.get(table))

    def are_apart(self, table: str, other: str) -> bool:
        """Whether both hold dated events, and no row of any table belongs to one of each."""
        are_dated = all(name in self.tables and self.tables[name].time_column for name in (table, other))
        are_events = are_dated and self.holds_events(table) and self.holds_events(other)
        return are_events and set(self.joins.below(table)).isdisjoint(self.joins.below(other))

    def is_about(self, found: Filter, field: Field) -> bool:
        """Whether the filter picks among this column's values, as a named rule does not."""
        picks = isinstance(found, Among | InResult | InPlan | Compare) or (
            isinstance(found, Written) and not found.rule
        )
        return picks and self.identity(found.field) == self.identity(field)

    def lists_all(self, found: Filter) -> bool:
        return isinstance(found, Among) and len(found.values) == self.card(found.field).distinct_count

    def sets_the_time(self, found: Filter) -> bool:
        """Days picked from a result, or the date range of a query that others wrote."""
        is_written = isinstance(found, Written) and not found.rule
        return (is_written or isinstance(found, InResult)) and self.is_time(found.field)

    def describes(self, found: Filter, entity: Field) -> bool:
        """Whether the filter is of the entity itself, and not of the rows that belong to it."""
        if self.is_key(entity):
            return self.joins.reaches(entity.table, found.field.table)
        return self.identity(found.field) == entity

    def subject_of(self, plan: Plan) -> Field | None:
        """What the plan lists or counts, if that is all it does."""
        if plan.columns:
            return self.key(plan.table)
        if plan.outer or not plan.measures:
            return plan.groups[0] if len(plan.groups) == 1 else None
        [measure, *others] = plan.measures
        if others or measure.share or measure.per or measure.part:
            return None
        if measure.function == "distinct":
            return self.identity(measure.field)
        return self.key(measure.field.table) if self.counts_rows_of(measure, [self.key(measure.field.table)]) else None

    def counts_rows_of(self, measure: Measure, keys: Collection[Field]) -> bool:
        key = self.key(measure.field.table) if measure.field.table else None
        tree = parsed(measure.sql, self.dialect) if measure.function == "rule" else None
        by_rule = isinstance(tree, exp.Count) and self.columns_in(measure.field.table, measure.sql) in ([], [key])
        return (measure.function == "count" or by_rule) and key in keys

    def counted_column(self, measure: Measure) -> Field | None:
        """The column of a rule such as COUNT(fault_code), whose rows are those where it is filled."""
        return self._column_of(measure, exp.Count)

    def summed_column(self, measure: Measure) -> Field | None:
        return self._column_of(measure, exp.Sum)

    def _column_of(self, measure: Measure, function: type[exp.Func]) -> Field | None:
        tree = parsed(measure.sql, self.dialect) if measure.function == "rule" else None
        if isinstance(tree, function) and isinstance(tree.this, exp.Column):
            return self.columns_in(measure.field.table, measure.sql)[0]
        return None

    def date_required_by(self, found: Filter) -> Field | None:
        """The column of a rule such as closed_on IS NOT NULL."""
        if not (isinstance(found, Written) and self.is_time(found.field)):
            return None
        tree = parsed(found.sql, self.dialect)
        test = tree.this if isinstance(tree, exp.Not) else tree if tree.args.get("negate") else None
        return found.field if isinstance(test, exp.Is) and isinstance(test.expression, exp.Null) else None

    def events_of(self, table: str) -> list[str]:
        """The dated tables that tell what happened to its rows, as orders do for products through their lines."""
        related = (name for child in self.joins.below(table)[1:] for name in self.joins.above(child))
        own = self.joins.above(table)
        return [
            n for n in dict.fromkeys(related) if n not in own and self.tables[n].time_column and self.holds_events(n)
        ]

    def clock(self, tables: Iterable[str]) -> Field:
        """The column that dates the rows of a question about these tables."""
        root = self.joins.root(tables)
        above = {name: len(path.steps) for name, path in self.joins.above(root).items()}
        below = {name: len(self.joins.above(name)[root].steps) for name in self.joins.below(root)}
        for distances in (above, below, dict.fromkeys(self.events_of(root), 0)):
            clocks = {field: distances[name] for name in distances for field in self._clocks(name)}
            nearest = [field for field in clocks if clocks[field] == min(clocks.values())]
            if len(nearest) > 1:
                raise Unclear("which_date", options=(field.column for field in nearest))
            if nearest:
                return nearest[0]
        raise Unclear("no_dates", [root])

    def columns_in(self, table: str, sql: str) -> list[Field]:
        names = (column.name for column in parsed(sql, self.dialect).find_all(exp.Column, bfs=False))
        return [Field(table, self.card(Field(table, name)).name) for name in dict.fromkeys(names)]

    def written(self, table: str, sql: str, rule: str = "") -> Written:
        return Written(next(iter(self.columns_in(table, sql)), Field(table, "")), sql, rule)

    def metric(self, rule: Rule) -> Measure:
        return Measure("rule", Field(rule.table, ""), rule.name, rule.sql)

    def metrics(self, table: str) -> list[Measure]:
        return [self.metric(rule) for rule in self.rules_of.get(table, ()) if rule.kind == RuleKind.METRIC]

    def amounts(self, table: str) -> list[Measure]:
        return [Measure("value", field) for field in self.fields(table) if self.is_amount(field)]

    def is_on_scale(self, measure: Measure, scale: str) -> bool:
        """Whether its names show it to be a duration, a price and so on, and not just a target for one."""
        card = self.rules.get(measure.rule) or self.card(measure.field)
        names = [name_words(name) for name in (card.name, *card.synonyms)]
        unlike = ("benchmark", "side") if scale == "money" and not measure.rule else ("benchmark",)
        return any(mentions(words, scale) for words in names) and not any(mentions(w, t) for w in names for t in unlike)

    def _clocks(self, table: str) -> list[Field]:
        if table in self.roles:
            return []
        if column := self.tables[table].time_column:
            return [] if self._is_later_step(Field(table, column)) else [Field(table, column)]
        return [field for field in self.fields(table) if self.is_time(field) or self.is_year(field)]

    def _is_later_step(self, clock: Field) -> bool:
        """A guessed date that many rows lack, such as a line's delivery, gives way to that of the line's order."""
        if self.tables[clock.table].time_column_confirmed or (self.card(clock).null_share or 0) < OFTEN_EMPTY:
            return False
        parents = [link.parent_table for link in self.joins.parents.get(clock.table, ())]
        return any(self.tables[name].time_column_confirmed and self.holds_events(name) for name in parents)


def _unique_column(table: TableCard) -> str:
    unique = [column.name for column in table.columns if column.unique and not column.null_share]
    codes = (name for name in unique if without_ending(name_words(name), "code") is not None)
    return next(codes, table.name_column if table.name_column in unique else None) or ""
