"""Guesses, from names and measurements alone, which columns identify, date and name a table's rows."""

import re

from analytics.sources import names
from knowledge.dictionary import ColumnCard, TableCard

_IDENTIFIER = re.compile(r"(^| )(id|key|code|no|nr|number|uuid|guid|sku|ref)$|(编号|编码|代码|号)$|^[a-z]{3,}id$")
_NOT_IDENTIFIER = re.compile(r"(^| )(paid|unpaid|prepaid|valid|invalid|liquid|fluid|solid|hybrid|rapid|humid)$")
_NAME = re.compile(r"(name|title|label|名称|姓名|名字|标题|品名)$")
_MAIN_TIME = re.compile(r"\b(start|started|begin|created|occurred|timestamp)\b|^(date|time|日期|时间)$|开始|创建|发生")
_SIDE_TIME = re.compile(
    r"\b(birth\w*|born|dob|updated?|modified|deleted|end|ended|due|expir\w+|required|last)\b|出生|更新|修改|结束|到期"
)


def is_text(column: ColumnCard) -> bool:
    return column.type == "VARCHAR"


def is_whole(column: ColumnCard) -> bool:
    return column.type.endswith(("INT", "INTEGER"))


def is_moment(column: ColumnCard) -> bool:
    return column.type.startswith(("DATE", "TIMESTAMP")) and not column.type.endswith("]")


def has_range(column: ColumnCard) -> bool:
    is_scalar = not column.type.endswith("]")
    return is_whole(column) or (is_scalar and column.type.startswith(("DOUBLE", "FLOAT", "DECIMAL", "DATE", "TIME")))


def is_identifier(column: ColumnCard) -> bool:
    spaced = _spaced(column.name)
    can_be_key = is_text(column) or is_whole(column) or column.type == "UUID"
    return can_be_key and bool(_IDENTIFIER.search(spaced)) and not _NOT_IDENTIFIER.search(spaced)


def own_identifier(card: TableCard) -> ColumnCard | None:
    """The column whose name says that it identifies this table's rows, whatever its values."""
    table = names.singular(card.name)
    for column in filter(is_identifier, card.columns):
        stem = re.sub(r"(id|key|no|number|uuid|编号)$", "", names.squeezed(column.name), count=1)
        if stem in ("", table) or (column is card.columns[0] and table.endswith(stem)):
            return column
    return None


def primary_key(card: TableCard) -> tuple[str, ...]:
    for column in (own_identifier(card), card.columns[0]):
        if column and is_identifier(column) and column.unique and column.null_share == 0:
            return (column.name,)
    return ()


def time_column(card: TableCard) -> str | None:
    """When a row happened: preferably named after the table or a beginning, and always filled."""
    table = names.singular(card.name)

    def rank(column: ColumnCard) -> tuple[bool, bool, bool, bool]:
        spaced = _spaced(column.name)
        is_own = any(len(word) > 2 and table.endswith(word) for word in spaced.split())
        is_sparse = (column.null_share or 0) > 0.2
        return bool(_SIDE_TIME.search(spaced)), is_sparse, not is_own, not _MAIN_TIME.search(spaced)

    best = min(filter(is_moment, card.columns), key=rank, default=None)
    return best.name if best else None


def name_column(card: TableCard) -> str | None:
    """What people call a row by: a name or title that nearly every row has to itself."""
    own = {f"{names.singular(card.name)}{word}" for word in ("", "name", "title", "名称")} | {"name", "title"}
    for column in filter(is_text, card.columns):
        if names.squeezed(column.name) in own and _share_distinct(column, card) > 0.5:
            return column.name
    named = (column for column in card.columns if is_text(column) and _NAME.search(_spaced(column.name)))
    return next((column.name for column in named if _share_distinct(column, card) > 0.8), None)


def _share_distinct(column: ColumnCard, card: TableCard) -> float:
    return (column.distinct_count or 0) / (card.row_count or 1)


def _spaced(name: str) -> str:
    return " ".join(names.words(name))
