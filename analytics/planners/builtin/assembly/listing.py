"""Questions that look rows up and add nothing together."""

from dataclasses import replace

from analytics.planners.builtin.assembly.question import COUNTS, RANKS, Question
from analytics.planners.builtin.lexing.vocabulary import entries
from analytics.planners.builtin.plans import Among, Field, InResult, Measure, Plan
from analytics.planners.builtin.symbols import Symbol, Unclear, misplaced
from knowledge.language.tokens import name_words

FEW_COLUMNS = 5
FEW_ROWS = 20
_SUMMARISES = ("AGGREGATE", "SHARE", "TREND", "SPREAD", "CHANGE", "RUN", "COMMON", "RELATED", "UNIT")


def rows_to_list(plan: Plan, question: Question) -> str | None:
    """The table whose rows the question lists, or None if it summarises."""
    amounts: list[Measure] = [*question.words.values("MEASURE"), *question.tested]
    if _summarises(plan, question, amounts):
        return None
    table = _table(plan, question, amounts)
    if table is None or not question.schema.joins.reaches(table, *(measure.field.table for measure in amounts)):
        return None
    others = [group for group in question.words.of("GROUP") if group.value != question.schema.key(table)]
    in_each = question.subject and all(group.follows("EACH") and not group.value.grain for group in others)
    totals = amounts and all(map(question.schema.adds_up, amounts)) and not (question.selects or question.asks_which)
    return table if (in_each and not totals) or not others else None


def _summarises(plan: Plan, question: Question, amounts: list[Measure]) -> bool:
    words = question.words
    pools_periods = len(words.of("WINDOW")) > 1 and question.subject and not amounts
    if (
        words.has(*_SUMMARISES, *COUNTS)
        or (words.has("TOGETHER") and not pools_periods)
        or any(measure.function != "value" or measure.minus for measure in amounts)
    ):
        return True
    if any(test.unit == "times" and not test.measure for test in words.values("TEST")):
        return True
    spent = [s.value for s in words.of("MEASURE") if s.follows("AMOUNT") and s.follows("EARNS")]
    if (
        spent
        and all(map(question.schema.adds_up, spent))
        and not (question.asks_which or question.each or question.selects)
    ):
        return True  # 空运的订单花了多少运费.
    if plan.measures and question.subject_field in plan.groups and any(not t.measure for t in words.values("TEST")):
        return True  # "Which warehouses are above the overall level?" goes by the figure just shown.
    ranks_unsaid = words.has(*RANKS) and not (amounts or words.has("SORT_COLUMN", "TIME", "ALPHABETICAL"))
    if ranks_unsaid and (
        (words.has("QUANTITY") and not (plan.columns and plan.order and question.edits)) or plan.measures
    ):
        return True
    if words.has("DISTINCT") and question.edits:
        raise misplaced(*words.of("DISTINCT"))
    if words.has("WHEN") and words.has("TIME"):
        return True
    if words.has("TIME") and question.subject and question.subject.kind == "TABLE":
        dated = [*words.values("CLOCK"), *(noun.value for noun in question.nouns if noun.follows("DO"))]
        if not question.schema.joins.reaches(question.subject.value.table, *(f.table for f in dated if f.table)):
            return True  # Who "ordered most recently" goes by each one's latest order.
    names_no_row = words.has("MOST") and not (question.subject or question.asks_which or words.has("LIMIT"))
    return names_no_row and not (plan.columns and question.fragment and (plan.limit or not amounts))


def _table(plan: Plan, question: Question, amounts: list[Measure]) -> str | None:
    subject = question.subject
    if subject and subject.kind == "TABLE":
        if plan.measures and question.words.has("INSTEAD") and not amounts:
            return None
        one_for_each = question.entities and (subject.follows("ENTITY") or not subject.plural) and not question.selects
        is_parent = any(
            question.schema.joins.reaches(table, subject.value.table) for table in _referred_table(question)
        )
        if is_parent and "beside" in question.words.values("ALSO"):
            return _referred_table(question)[0]  # "The customer next to each of those orders".
        were_shown = not (question.counted_before and subject.plural)
        is_paired = (question.each and were_shown) or (one_for_each and is_parent)
        paired = _referred_table(question) if is_paired and not amounts else []
        return question.schema.joins.root([subject.value.table, *paired])
    if subject:
        return _table_of_columns(plan, question, subject, amounts)
    if question.edits:
        described = [measure.field.table for measure in amounts if question.asks_which]
        fresh = next(
            iter([*_named_table(question), *described, *(_owners(question) if question.words.has("DETAILS") else ())]),
            None,
        )
        return plan.table or (None if plan.groups or plan.measures else fresh)
    if not amounts:
        return next(iter([*_named_table(question), *_owners(question)]), plan.table or None)
    return _table_of_amounts(plan, question, amounts)


def _table_of_amounts(plan: Plan, question: Question, amounts: list[Measure]) -> str | None:
    """“The price of tea” is looked up; “the output of night cycles” is added up."""
    words, schema = question.words, question.schema
    tables = [measure.field.table for measure in amounts]
    for table in (*_referred_table(question), plan.table, *(() if words.has("GROUP") else _named_table(question))):
        if table and schema.joins.reaches(table, *tables):
            return table
    owner, root = next(iter(_owners(question)), None), schema.joins.root(tables)
    if words.has("GROUP"):
        return owner
    is_event = bool(schema.tables[root].time_column)
    if all(map(schema.adds_up, amounts)):
        return None if is_event or words.marked("AMOUNT") or words.has("WINDOW") or _says_total(question) else owner
    return owner or (None if is_event or plan.measures else root)


def _says_total(question: Question) -> bool:
    """A column may have the word in its name, as total_spent does."""
    firsts = (name_words(symbol.text)[:1] for symbol in question.words.of("MEASURE"))
    return any(first and entries().get(first[0]) == (("AGGREGATE", "sum"),) for first in firsts)


def _table_of_columns(plan: Plan, question: Question, subject: Symbol, amounts: list[Measure]) -> str | None:
    """Columns of named rows are listed row by row; a column on its own gives its different values."""
    words, schema = question.words, question.schema
    tables = [field.table for field in (*words.values("COLUMN"), *(measure.field for measure in amounts))]
    identity, owners = schema.identity(subject.value), _owners(question)
    names_row = schema.is_key(identity) and identity.table == subject.value.table
    if not names_row and (words.has("DISTINCT") or (plan.measures and words.has("INSTEAD"))):
        return None
    if not names_row and amounts and (question.selects or words.has("GROUP")):
        of_rows = owners and not subject.follows("ASKED") and schema.joins.reaches(owners[0], *tables)
        return owners[0] if of_rows else None
    are_few = question.referent and question.referent.step.result.row_count <= FEW_ROWS
    are_few = are_few and not any(map(schema.holds_events, _referred_table(question)))
    of_each = (are_few or not subject.plural) and any(
        schema.joins.reaches(table, *tables) for table in _referred_table(question)
    )
    if question.asks_which and not (question.each or _named_table(question) or (of_each and not question.selects)):
        return identity.table if names_row else None
    near = [
        t
        for t in (
            *_referred_table(question),
            plan.table,
            question.step and question.counted_before,
            *_named_table(question),
        )
        if t and schema.joins.reaches(t, *tables)
    ]
    candidates = [*near[: bool(question.referent or question.adds)], *owners, *_referred_table(question), *near]
    if candidates:
        root = schema.joins.root([candidates[0], *tables])
        return root if root in (*candidates, *tables) or not schema.tables[root].time_column else None
    if names_row and len(tables) == 1 and not question.narrows:
        _refuse_partly_used_codes(subject, question)
    return schema.joins.root(tables) if names_row or _rarely_repeats(subject.value, question) else None


def _refuse_partly_used_codes(subject: Symbol, question: Question) -> None:
    """“List the type codes” may be all that are defined, or only those in use."""
    schema, key = question.schema, subject.value
    for link in schema.joins.children.get(key.table, ()) if schema.is_text(key) else ():
        used = schema.card(Field(link.table, link.column))
        if used.name == key.column and used.distinct_count != schema.card(key).distinct_count:
            raise Unclear("ambiguous", [subject.text], (f"{table}.{key.column}" for table in (key.table, link.table)))


def _rarely_repeats(field: Field, question: Question) -> bool:
    schema = question.schema
    rows, different = schema.tables[field.table].row_count, schema.card(field).distinct_count
    return schema.is_time(field) or bool(
        rows and different and 2 * different > rows and field == schema.identity(field)
    )


def _owners(question: Question) -> list[str]:
    tables = [group.value.table for group in question.words.of("GROUP") if group.follows("TABLE")]
    return tables + [
        noun.value.table for noun in question.nouns if noun.kind == "TABLE" and not noun.follows("HAVE", "DO")
    ]


def _referred_table(question: Question) -> list[str]:
    return [question.entity.table] if question.entity and question.schema.is_key(question.entity) else []


def _named_table(question: Question) -> list[str]:
    """The table of a row that the question picks by its name or key."""
    schema, filters = question.schema, question.words.values("FILTER")
    named = [schema.identity(found.field) for found in filters if isinstance(found, Among) and not found.negated]
    return [field.table for field in named if schema.is_key(field)][:1]


def listing(plan: Plan, question: Question, table: str) -> Plan:
    schema, same_rows = question.schema, plan.table == table
    asked = _columns_asked(question, table, same_rows)
    table = schema.joins.root([table, *(field.table for field in asked)])
    earlier = [field for field in plan.columns if schema.joins.reaches(table, field.table)]
    columns = dict.fromkeys((schema.key(table), *schema.names(table), *earlier, *asked))
    kept = (
        plan if same_rows and (question.edits or question.fragment) else Plan(filters=plan.filters, window=plan.window)
    )
    if any(isinstance(found, InResult) and found.field == schema.key(table) for found in kept.filters):
        # They are all listed, whatever else the last answers counted of them.
        earlier_filters = question.previous.filters
        kept = kept.without_filters([f for f in earlier_filters if not schema.describes(f, schema.key(table))])
    return replace(kept, table=table, columns=tuple(column for column in columns if column.column))


def _columns_asked(question: Question, table: str, same_rows: bool) -> list[Field]:
    words, schema, subject = question.words, question.schema, question.subject
    asked = [field for symbol in words for field in _shown(symbol, question, table)]
    if words.has("WHEN") and not any(map(schema.is_time, asked)):
        asked.append(schema.clock([table]))
    only_sorts = all(symbol.follows("KEY") for symbol in words.of("MEASURE")) and not words.has("COLUMN", "WHEN")
    if words.has("DETAILS", "WHO"):
        fields = [*asked, *words.values("TABLE"), *(measure.field for measure in question.tested)]
        fields += [subject.value] if subject and subject.kind == "TABLE" else []
        tables = dict.fromkeys([table, *(f.table for f in fields if schema.joins.reaches(table, f.table))])
        return [*asked, *(field for name in tables for field in schema.fields(name)), *_named_parents(question, table)]
    whole_rows = (subject and subject.kind == "TABLE") or (only_sorts and not same_rows)
    whole_rows = whole_rows or set(schema.fields(table)) <= set(question.previous.columns)
    return [*asked, *schema.fields(table), *_named_parents(question, table)] if whole_rows else asked


def _named_parents(question: Question, table: str) -> list[Field]:
    """Rows that are picked by what they refer to show it too: all of it, if that is little."""
    schema, shown = question.schema, []
    for found in question.words.values("FILTER"):
        parent = found.field.table
        if isinstance(found, Among) and parent and parent != table and schema.joins.reaches(table, parent):
            shown += schema.fields(parent) if len(schema.fields(parent)) <= FEW_COLUMNS else [found.field]
    return shown


def _shown(symbol: Symbol, question: Question, table: str) -> list[Field]:
    schema = question.schema
    if symbol.kind == "MEASURE":
        return [symbol.value.field]
    if symbol.kind not in ("COLUMN", "SORT_COLUMN", "GROUP", "TABLE") or symbol.value == schema.key(table):
        return []
    if symbol.kind == "TABLE" and not schema.joins.reaches(table, symbol.value.table):
        if question.words.before(symbol).kind in ("AND", "COMMA", "OWN") and symbol.adjoins:
            raise misplaced(symbol)
        return []
    if symbol.kind == "COLUMN" and symbol.follows("DO") and symbol is not question.subject and not question.referents:
        raise misplaced(symbol)
    parent = schema.referred(symbol.value)
    names = schema.names(parent.table) if schema.is_key(parent) else []
    return names if names and symbol.kind == "TABLE" else [symbol.value, *names]
