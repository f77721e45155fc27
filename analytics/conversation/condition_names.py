"""The words by which an analyst may point to a condition: its values, its columns or its table."""

import re
from collections.abc import Iterator

from analytics import sql
from analytics.conversation.drift import literals
from knowledge.dictionary import Condition, Dictionary


def value_names(condition: Condition, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(condition.table)
    for value in filter(None, literals(condition, dictionary.dialect)):
        yield value
        yield from (label for column in (table.columns if table else ()) for label in column.labels.get(value, ()))
    for rule in dictionary.rules:
        if rule.sql and rule.sql in condition.sql:
            yield from (rule.name, *rule.synonyms)


def column_names(condition: Condition, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(condition.table)
    for name in sql.condition_columns(condition, dictionary.dialect):
        card = table and table.column(name)
        yield from filter(None, (name, *name.split("_"), *(card.synonyms if card else ())))


def table_names(condition: Condition, dictionary: Dictionary) -> Iterator[str]:
    table = dictionary.table(condition.table)
    yield from (condition.table, *(table.synonyms if table else ()))


def as_a_word(name: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z0-9]){re.escape(name)}s?(?![a-z0-9])", re.IGNORECASE)
