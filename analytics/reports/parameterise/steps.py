"""Walks the answered turns of a branch, and rewrites each query so that it holds on another day."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _
from sqlglot import exp

from analytics import sql
from analytics.conversation.visibility import derived_conditions, words_made_up
from analytics.plan import PlanContext, plan_of, to_document
from analytics.plan.algebra import Plan
from analytics.reports.parameterise.copies import Copies, Earlier
from analytics.reports.parameterise.dates import MOMENT, Dates
from analytics.reports.parameterise.literals import MIRRORED, join_alternatives, tests_of, values_in
from analytics.reports.parameterise.question import Words
from analytics.reports.parameterise.typed import TypedValues
from analytics.reports.parameters import bound_step, checked_values, markers
from analytics.reports.recipes import Caveat, Figure, Parameter, Recipe, Step, leading_to
from analytics.results.provenance import Provenance
from analytics.sql.syntax import parse_query, parse_rendered, render
from knowledge.dictionary import Condition, Rule
from knowledge.language.tokens import clip, name_words
from knowledge.versions import load_dictionary
from portal.errors import PortalError
from sessions_store.checkpoints import branch_turns, checkpoint_at
from sessions_store.memory import WorkingMemory
from sessions_store.models import Planner, Session, Turn
from sessions_store.results import Lineage, ResultInfo
from sessions_store.session_results import SessionResults

MAX_FIGURES = 3
FIGURE_CHARACTERS = 60


def distil(session: Session, conclusions: Collection[str] = (), beside: Sequence[Parameter] = ()) -> Recipe:
    """Keeps the named results and all that they need; with none named, every answer of the branch.

    `beside` are the parameters of a report that the steps will join.
    """
    distiller = _Distiller(session, beside)
    for name in set(conclusions) - distiller.results.keys():
        raise PortalError("unknown_result", _("This session has no result called %(name)s.") % {"name": name[:100]})
    turns = branch_turns(session, distiller.state).filter(status=Turn.Status.ANSWERED).defer("prompt")
    steps = tuple(distiller.step(turn, name) for turn in turns for name in turn.record.results)
    return distiller.recipe(leading_to(steps, conclusions) if conclusions else steps)


class _Distiller:
    def __init__(self, session: Session, beside: Sequence[Parameter]) -> None:
        self.session = session
        self.state = checkpoint_at(session, session.version).state
        self.results = SessionResults(session, self.state.results)
        self.dictionary = load_dictionary(session.data_version_id, session.knowledge_version)
        self.dialect = self.dictionary.dialect
        self.dates = Dates(session.local_as_of, self.dictionary)
        self.copies = Copies(self.dictionary)
        self.typed = TypedValues(self.dictionary, beside)
        self.on_cards = {value for table in self.dictionary.tables for card in table.columns for value in card.values}
        self.said: set[str] = set()
        self.locks: dict[Condition, Condition] = {}  # As the session held each, to its general form.

    def step(self, turn: Turn, name: str) -> Step:
        result, memory = self.results[name], self.state.memory
        step = Step(
            result.name,
            result.question,
            turn.record.sql.sql if name == turn.record.result.name else result.sql,
            turn.planner,
            label=memory.label_of(result.name),
            chart=memory.charts.get(result.name, ""),
            row_count=result.row_count,
            figures=_key_figures(result),
            is_sent=result.is_sent,
        )
        step = replace(step, shared=result, quotes_data=True) if result.citation else self._general(step, turn, result)
        self.copies.results.append(Earlier(result, self.results.ipc))
        return step

    def recipe(self, steps: tuple[Step, ...]) -> Recipe:
        names = {step.name for step in steps}
        last_locks = [self._lock(lock.condition) for lock in self.state.memory.locks]
        locks = tuple(lock for lock in last_locks if self._results_in(self._trees("", [lock])) <= names)
        lock_parameters = _parameters_in(self._trees("", locks))
        used = {name for step in steps for name in step.parameters}.union(lock_parameters)
        # A value that a step quotes may have come from a result that is not kept.
        origins = self.results if any(step.quotes_data for step in steps) else names
        lineages = [self.results[name].lineage for name in sorted(origins)]
        scope_quotes_data = bool(derived_conditions(self.state))
        if scope_quotes_data:
            lineages.append(self.state.lineage or Lineage(quotes=True))
        return Recipe(
            steps=steps,
            parameters=tuple(parameter for parameter in self.typed.found if parameter.name in used),
            locks=locks,
            lock_parameters=lock_parameters,
            definitions=self.state.memory.definitions,
            dialect=self.dialect,
            scope_quotes_data=scope_quotes_data,
            provenance=Provenance.of(lineages, self.dictionary),
        )

    def _general(self, step: Step, turn: Turn, result: ResultInfo) -> Step:
        state = checkpoint_at(self.session, turn.version).state
        then = state.memory
        context = PlanContext(self.dictionary, self.session.local_as_of, self.results, then.definitions)
        rules = tuple(filter(None, map(context.rule, result.rules)))
        locks = self._own_locks(turn, result, then)
        in_force = {*(lock.sql for lock in locks), *(rule.sql for rule in rules)}
        quotes_data = bool(in_force & derived_conditions(state)) or (
            result.lineage.quotes and not result.lineage.tables
        )
        step = replace(step, rules=rules, locks=tuple(map(self._lock, locks)), quotes_data=quotes_data)
        if result.analysis:
            return self._analysed(step, result.analysis)
        # SQL that reads recomputed values is no longer what its plan compiles to.
        if result.plan and step.sql == result.sql and (plan := plan_of(result, context)):
            return self._planned(step, plan, context)
        try:
            general = self._linked(self._rewritten(step, result))
            self._check(general)
        except sql.Refusal:
            return self._linked(replace(step, caveat=Caveat.AS_WRITTEN, quotes_data=True))
        return general

    def _analysed(self, step: Step, request: dict[str, Any]) -> Step:
        """Its query holds what it found, and is written anew on each run. So only the request is kept."""
        words, texts = Words("" if step.is_sent else step.question), set(_texts_in(request)) - self.said
        has_unsaid = any(not words.says_text(text, self.dictionary) for text in texts)
        quotes_data = step.quotes_data or has_unsaid or step.is_sent or step.planner != Planner.BUILTIN
        parameters = _parameters_in(self._trees("", step.locks))
        return replace(self._linked(step), sql="", analysis=request, parameters=parameters, quotes_data=quotes_data)

    def _planned(self, step: Step, plan: Plan, context: PlanContext) -> Step:
        """A plan holds on another day as it is: it reads the clock and earlier results by itself."""
        tree, words, of_rules = parse_query(step.sql, self.dialect), Words(step.question), self._values_of(step.rules)
        self.copies.note_given(tree)
        has_clicked = step.is_sent and _picks_values(tree, of_rules)
        quotes_data = step.quotes_data or has_clicked or self._quotes_cards(tree, words, of_rules)
        step = self._linked(replace(step, plan=to_document(plan), quotes_data=quotes_data))
        own = self.typed.note_plan(plan, context, words)
        return replace(step, parameters=tuple(dict.fromkeys((*own, *step.parameters))))

    def _rewritten(self, step: Step, result: ResultInfo) -> Step:
        tree, words = parse_query(step.sql, self.dialect), Words(step.question) if step.question else None
        outputs = [output.copy() for output in tree.expressions]
        of_rules = self._values_of(step.rules)
        self.copies.given |= {value for values in of_rules for value in values}
        join_alternatives(tree)
        if words:
            self.dates.make_relative(tree, words)
        picked = self.copies.derive_again(tree, words)
        is_copied = bool(picked) or self._has_a_value_as_name(step, tree)
        quotes_data = step.quotes_data or is_copied or self._quotes_cards(tree, words, of_rules)
        self.copies.note_given(tree, picked)
        self.typed.mark(tree, words, of_rules | {test.values for test in tests_of(tree) if picked & set(test.values)})
        _keep_column_names(tree, outputs, result)
        caveat = Caveat.PICKED_VALUES if picked else None
        return replace(step, sql=render(tree, self.dialect), caveat=caveat, quotes_data=quotes_data)

    def _quotes_cards(self, tree: exp.Expr, words: Words | None, of_rules: set[tuple[str, ...]]) -> bool:
        """A planner can turn "the northern depots" into codes that a policy hides from another reader."""
        tested = {value for test in tests_of(tree) if test.is_text for value in test.values}
        texts = {node.name for node in values_in(tree) if node.is_string and (node.name,) not in of_rules}
        self.said |= {text for text in texts if words is None or words.says_text(text.strip("%"), self.dictionary)}
        return any((text in self.on_cards or text in tested) and not MOMENT.match(text) for text in texts - self.said)

    def _has_a_value_as_name(self, step: Step, tree: exp.Expr) -> bool:
        """A model can call a column after a value that it was shown."""
        names = (name.name for name in tree.find_all(exp.Identifier)) if step.planner == Planner.MODEL else ()
        made_up = words_made_up(names, step.question, self.dictionary)
        return bool(made_up) and any(not made_up.isdisjoint(name_words(value)) for value in self.on_cards)

    def _check(self, step: Step) -> None:
        recipe = Recipe((step,), tuple(self.typed.found), dialect=self.dialect)
        text = bound_step(recipe, step, checked_values(recipe, {})).sql
        sql.check(text, sql.Scope(self.dictionary, self.session.local_as_of, results=self.results))

    def _linked(self, step: Step) -> Step:
        trees = self._trees(step.sql, step.locks)
        needs = self._results_in(trees) - {step.name}
        return replace(step, needs=tuple(n for n in self.results if n in needs), parameters=_parameters_in(trees))

    def _own_locks(self, turn: Turn, result: ResultInfo, then: WorkingMemory) -> list[Condition]:
        """A result's lineage also lists the locks that only shaped the earlier results that it read."""
        inherited = {lock for name in result.lineage.results for lock in self.results[name].lineage.locks}
        aside = " ".join(action.text for action in turn.record.actions if action.kind == "lock_set_aside")
        held = {lock.condition for lock in then.locks if str(lock) not in aside}
        return [lock for lock in result.lineage.locks if lock in held or lock not in inherited]

    def _lock(self, condition: Condition) -> Condition:
        if condition not in self.locks:
            tree = exp.Where(this=parse_rendered(condition.sql, self.dialect))
            self.copies.derive_again(tree, None)
            self.copies.note_given(tree)
            self.typed.mark(tree, None, set())
            self.locks[condition] = replace(condition, sql=render(tree.this, self.dialect))
        return self.locks[condition]

    def _values_of(self, rules: Iterable[Rule]) -> set[tuple[str, ...]]:
        trees = [parse_rendered(rule.sql, self.dialect) for rule in rules if rule.sql]
        listed = {test.values for tree in trees for test in tests_of(tree)}
        return listed | {(literal.name,) for tree in trees for literal in tree.find_all(exp.Literal)}

    def _trees(self, query: str, locks: Iterable[Condition]) -> list[exp.Expr]:
        return [parse_rendered(text, self.dialect) for text in (query, *(lock.sql for lock in locks)) if text]

    def _results_in(self, trees: list[exp.Expr]) -> set[str]:
        return {table.name.lower() for tree in trees for table in tree.find_all(exp.Table)} & self.results.keys()


def _texts_in(part: Any, key: str = "") -> Iterator[str]:
    """Those in a request that can be values of the data."""
    if isinstance(part, dict):
        yield from (text for name, inner in part.items() for text in _texts_in(inner, name))
    elif isinstance(part, list | tuple):
        yield from (text for inner in part for text in _texts_in(inner, key))
    elif isinstance(part, str) and key in ("value", "values", "text", "sql", "where", "focus", "baseline"):
        yield part


def _parameters_in(trees: list[exp.Expr]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for tree in trees for name, _node in markers(tree)))


def _keep_column_names(tree: exp.Expr, before: list[exp.Expr], result: ResultInfo) -> None:
    """A column with no alias is named after its SQL, and later steps know it by that name."""
    if isinstance(tree, exp.Select) and len(before) == len(result.columns):
        for output, old, column in zip(list(tree.expressions), before, result.columns, strict=True):
            if output != old and not isinstance(output, exp.Alias):
                output.replace(exp.alias_(output, column.name, quoted=True))


def _picks_values(tree: exp.Expr, of_rules: set[tuple[str, ...]]) -> bool:
    tests = (test for test in tests_of(tree) if test.sign not in MIRRORED and test.values not in of_rules)
    return any(not MOMENT.match(value) for test in tests if test.column for value in test.values)


def _key_figures(result: ResultInfo) -> tuple[Figure, ...]:
    """What is remembered once the rows are gone: a single row's values, or the leading rows with their numbers."""
    if result.row_count == 1:
        cells = zip(result.columns, result.sample[0], strict=True)
        return tuple(Figure(column.name, _written(cell)) for column, cell in cells)[: 2 * MAX_FIGURES]
    rows = result.sample[:MAX_FIGURES]
    numbers = [at for at in range(1, len(result.columns)) if rows and all(type(r[at]) in (int, float) for r in rows)]
    if not numbers:
        return tuple(Figure(result.columns[0].name, _written(row[0])) for row in rows)
    at = next((at for at in numbers if _is_sorted([row[at] for row in result.sample])), numbers[0])
    return tuple(Figure(f"{_written(row[0])} · {result.columns[at].name}", _written(row[at])) for row in rows)


def _is_sorted(cells: list[Any]) -> bool:
    numbers = [cell for cell in cells if type(cell) in (int, float)]
    return sorted(numbers) in (numbers, numbers[::-1])


def _written(cell: Any) -> str:
    if isinstance(cell, float):
        return f"{cell:.2f}".rstrip("0").rstrip(".") if abs(cell) >= 1 else f"{cell:.4g}"
    return "–" if cell is None else clip(str(cell).removesuffix("T00:00:00"), FIGURE_CHARACTERS)
