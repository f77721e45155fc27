"""Questions that look rows up and add nothing together."""

from dataclasses import replace

from analytics.planners.builtin.assembly.roles import COUNTS, RANKS, Question, subject_field
from analytics.planners.builtin.plans import Among, Field, Measure, Plan
from analytics.planners.builtin.symbols import Symbol, misplaced

_SUMMARISES = ("AGGREGATE", "SHARE", "TREND", "SPREAD", "CHANGE", "RUN", "COMMON", "RELATED", "TOGETHER", *COUNTS)


def rows_to_list(plan: Plan, question: Question) -> str | None:
    """The table whose rows the question lists, or None if it summarises."""
    words, schema = question.words, question.schema
    tested = [test.measure for test in words.values("TEST") if test.measure]
    amounts: list[Measure] = [*words.values("MEASURE"), *tested]
    if words.has(*_SUMMARISES, "UNIT") or any(measure.function != "value" for measure in amounts):
        return None
    if words.has("WHEN") and words.has("TIME"):
        return None
    if words.has("DISTINCT") and question.edits:
        raise misplaced(*words.of("DISTINCT"))
    if words.has(*RANKS) and not (amounts or words.has("SORT_COLUMN", "TIME", "ALPHABETICAL")):
        if words.has("QUANTITY") or plan.measures:
            return None
    if words.has("MOST") and not (question.subject or words.has("WHICH", "WHO", "LIMIT")):
        if not (plan.columns and plan.limit and question.fragment):
            return None
    table = _table(plan, question, amounts)
    if table is None or not schema.joins.reaches(table, *(measure.field.table for measure in amounts)):
        return None
    loose = [g for g in words.of("GROUP") if not (g.follows("EACH") and g.value.table == table and g.follows("TABLE"))]
    if loose and not (words.has(*RANKS) and question.subject and all(g.follows("EACH") for g in loose)):
        return None
    return table


def _table(plan: Plan, question: Question, amounts: list[Measure]) -> str | None:
    words, schema, subject = question.words, question.schema, question.subject
    fields = [*words.values("COLUMN"), *(measure.field for measure in amounts)]
    if subject and subject.kind == "TABLE":
        regroups = plan.measures and words.has("INSTEAD") and not amounts
        entity = question.entity.field if question.each and question.entity else None
        pairs = [entity.table] if entity and schema.is_key(entity) and not amounts else []
        return None if regroups else schema.joins.root([subject.value.table, *pairs])
    owners = [g.value.table for g in words.of("GROUP") if g.follows("TABLE")]
    owners += [noun.value.table for noun in question.nouns if noun.kind == "TABLE" and not noun.follows("HAVE", "DO")]
    if subject:
        return _table_of_columns(plan, question, owners, fields)
    if question.edits:
        return plan.table or (None if plan.groups or plan.measures else _named_row(question))
    if words.has("WHEN"):
        return _named_row(question) or plan.table or None
    entity = question.entity.field if question.entity else None
    if entity and schema.is_key(entity) and not plan.measures or entity and schema.is_key(entity) and entity.table == fields[0].table:
        return entity.table
    if plan.table and schema.joins.reaches(plan.table, *(field.table for field in fields)):
        return plan.table
    if words.has("GROUP"):
        return owners[0] if owners else None
    named = _named_row(question)
    if named and schema.joins.reaches(named, *(field.table for field in fields)):
        return named
    table = schema.joins.root([field.table for field in fields])
    if all(schema.adds_up(measure) for measure in amounts):
        wants_total = any(s.follows("AMOUNT") for s in words.of("MEASURE")) or schema.tables[table].time_column
        return owners[0] if owners and not wants_total and not words.has("WINDOW") else None
    return owners[0] if owners else None if schema.tables[table].time_column or plan.measures else table


def _table_of_columns(plan: Plan, question: Question, owners: list[str], fields: list[Field]) -> str | None:
    """Columns of named rows are listed row by row; a column on its own gives its different values."""
    words, schema, subject = question.words, question.schema, question.subject
    assert subject is not None
    identity, tables = schema.identity(subject.value), [field.table for field in fields]
    names_row = schema.is_key(identity) and identity.table == subject.value.table
    if not names_row and (words.has("DISTINCT") or (plan.measures and words.has("INSTEAD"))):
        return None
    if not names_row and words.has("MOST", "TOP", "LIMIT") and words.has("MEASURE"):
        return schema.joins.root([*owners, *tables]) if owners and not subject.follows("ASKED") else None
    if (subject.follows("ASKED") or words.has("WHICH")) and not (question.each or _named_row(question)):
        return identity.table if names_row else None
    entity = question.entity.field if question.entity else None
    if entity and schema.is_key(entity):
        owners.insert(0 if schema.joins.reaches(entity.table, *tables) else len(owners), entity.table)
    if plan.table and words.has("ALSO", "ADD"):
        owners.insert(0, plan.table)
    owners += [name for name in (plan.table, _named_row(question)) if name and schema.joins.reaches(name, *tables)]
    if owners:
        return schema.joins.root([owners[0], *tables])
    size, card = schema.tables[subject.value.table].row_count, schema.card(subject.value)
    rarely_repeats = size and card.distinct_count and 2 * card.distinct_count > size and subject.value == identity
    return schema.joins.root(tables) if names_row or rarely_repeats or schema.is_time(subject.value) else None


def _named_row(question: Question) -> str | None:
    schema = question.schema
    named = [schema.identity(f.field) for f in question.words.values("FILTER") if isinstance(f, Among) and not f.negated]
    return next((field.table for field in named if schema.is_key(field)), None)


def listing(plan: Plan, question: Question, table: str) -> Plan:
    words, schema, subject = question.words, question.schema, question.subject
    asked = [field for symbol in words for field in _shown(symbol, question, table)]
    if words.has("WHEN") and not asked:
        asked = [schema.clock([table])]
    same_rows = plan.table == table
    sorts = all(symbol.follows("KEY") for symbol in words.of("MEASURE")) and not words.has("COLUMN")
    if words.has("DETAILS", "WHO") or (subject and subject.kind == "TABLE") or (not same_rows and sorts):
        asked += schema.fields(table)
    if words.has("DETAILS", "WHO"):
        parents = dict.fromkeys(f.table for f in (*asked, *words.values("TABLE"), *(t.measure.field for t in words.values("TEST") if t.measure)))
        asked += [field for name in parents if schema.joins.reaches(table, name) for field in schema.fields(name)]
    if strays := [field.table for field in asked if not schema.joins.reaches(table, field.table)]:
        table = schema.joins.root([table, *strays])
    earlier = [field for field in plan.columns if schema.joins.reaches(table, field.table)]
    columns = [schema.key(table), *schema.names(table), *earlier, *asked]
    keeps_order = same_rows and (not subject or question.fragment)
    return Plan(
        table=table,
        columns=tuple(dict.fromkeys(column for column in columns if column.column)),
        filters=plan.filters,
        window=plan.window,
        order=plan.order if keeps_order else None,
    )


def _shown(symbol: Symbol, question: Question, table: str) -> list[Field]:
    schema = question.schema
    if symbol.kind == "COLUMN":
        if symbol.follows("DO") and symbol is not question.subject and not question.referents:
            raise misplaced(symbol)
        parent = schema.referred(symbol.value)
        return [symbol.value, *(schema.names(parent.table) if parent != symbol.value else ())]
    if symbol.kind == "MEASURE":
        return [symbol.value.field]
    if symbol.kind == "TABLE" and symbol.value.table != table:
        if not schema.joins.reaches(table, symbol.value.table):
            if question.words[question.words.index(symbol) - 1].kind in ("AND", "COMMA", "OWN") and symbol.adjoins:
                raise misplaced(symbol)
            return []
        return [field for field in schema.names(symbol.value.table) or [symbol.value] if field.column]
    return [replace(symbol.value)] if symbol.kind == "SORT_COLUMN" else []
