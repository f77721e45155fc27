"""The shape of an Ossie model, and its expressions in and out of a source's own dialect."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any

import sqlglot
from django.utils.translation import gettext as _
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from sqlglot import ErrorLevel, exp
from sqlglot.errors import SqlglotError

from analytics.sql.guard import node_types
from analytics.sql.tokens import tokenize_within_limits
from knowledge.edits import Name, Names, invalid, validated

VERSION = "0.1.1"
# That version allows only a few vendors' names, so what is ours goes under a key of the common one.
VENDOR, OWN_KEY = "COMMON", "stateful_analytics"

# The parsers to try for each dialect, best first. Models that say ANSI often use DATEDIFF as Snowflake has it.
PARSERS = {
    "ANSI_SQL": ("", "snowflake"),
    "SNOWFLAKE": ("snowflake",),
    "BIGQUERY": ("bigquery",),
    "DATABRICKS": ("databricks",),
}
# The functions that mean the same in all of them. Weekdays, formats and patterns do not.
STANDARD = node_types("""
    Abs And Avg Case Cast Ceil Coalesce Concat Corr Count CovarPop CovarSamp CurrentDate CurrentTimestamp Exp Extract
    Floor If Length Ln Lower Max Min Nullif Or PercentileCont PercentileDisc Pow Round Sign Sqrt StddevPop StddevSamp
    Substring Sum Trim Upper
""")
COMMON = STANDARD + node_types("""
    CountIf Date DateDiff DateTrunc Day Hour Left Median Month Quarter Replace Right SafeDivide Stddev TimestampTrunc
    TryCast TsOrDsToDate Variance VariancePop Year
""")
UNITS = {"YEAR", "QUARTER", "MONTH", "DAY", "HOUR", "MINUTE"}


class Part(BaseModel):
    """Keys that are not declared are kept, so that they can be listed as not carried over."""

    model_config = ConfigDict(frozen=True, extra="allow", coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class Context(Part):
    synonyms: Names = ()
    instructions: str = ""


class Extension(Part):
    vendor_name: str
    data: str


class Spelling(Part):
    dialect: str
    expression: str


class Expression(Part):
    dialects: Annotated[tuple[Spelling, ...], Field(min_length=1)]


class Named(Part):
    name: Name
    description: str = ""
    ai_context: Annotated[
        Context, BeforeValidator(lambda given: {"instructions": given} if isinstance(given, str) else given)
    ] = Context()
    custom_extensions: tuple[Extension, ...] = ()


class Dimension(Part):
    is_time: bool | None = None


class ModelField(Named):
    expression: Expression
    dimension: Dimension = Dimension()

    @property
    def is_time(self) -> bool:
        """Where the model does not say, it goes by the field's type."""
        is_dated = getattr(self, "datatype", "") in ("Date", "DateTime", "DateTimeTz")
        return is_dated if self.dimension.is_time is None else self.dimension.is_time


class Metric(Named):
    expression: Expression


class Dataset(Named):
    source: str
    primary_key: Names = ()
    unique_keys: tuple[Names, ...] = ()
    fields: tuple[ModelField, ...] = ()
    metrics: tuple[Metric, ...] = ()


class Link(Named):
    many: Name = Field(alias="from")
    one: Name = Field(alias="to")
    from_columns: Annotated[Names, Field(min_length=1)]
    to_columns: Annotated[Names, Field(min_length=1)]


class Model(Named):
    version: str = ""
    datasets: Annotated[tuple[Dataset, ...], Field(min_length=1)]
    relationships: tuple[Link, ...] = ()
    metrics: tuple[Metric, ...] = ()


class Document(Part):
    version: str = ""
    semantic_model: Annotated[tuple[Model, ...], Field(min_length=1)]


def is_ossie(document: object) -> bool:
    return isinstance(document, Mapping) and ("semantic_model" in document or "datasets" in document)


def models_in(document: Mapping[str, Any]) -> tuple[Model, ...]:
    """A document has a list of models or, in later drafts of the format, is one model itself."""
    if "semantic_model" in document:
        return validated(Document, document).semantic_model
    return (validated(Model, document),)


def read_expression(expression: Expression) -> exp.Expr:
    """The first of its spellings that means the same everywhere."""
    faults = []
    for dialect, parsers in PARSERS.items():
        for spelling in (each for each in expression.dialects if each.dialect.upper() == dialect):
            for parser in parsers:
                tree = _parse(spelling.expression, parser)
                if tree is not None and tree.find(exp.Window):
                    raise invalid(_("It holds a window function. Ask for a running total, a rank or a change instead."))
                if tree is not None and not _own_to_its_engine(tree, parser, COMMON):
                    return tree
                faults.append(tree and _own_to_its_engine(tree, parser, COMMON))
    if not faults:
        names = ", ".join(each.dialect for each in expression.dialects)
        raise invalid(_("It is written only in %(dialects)s, which cannot be read as SQL.") % {"dialects": names})
    if part := next(filter(None, faults), None):
        raise invalid(_("%(sql)s may mean something else here.") % {"sql": part})
    raise invalid(_("The SQL could not be read. Check its syntax."))


def in_dialect(tree: exp.Expr, dialect: str) -> str:
    try:
        return tree.sql(dialect, comments=False, unsupported_level=ErrorLevel.RAISE)
    except SqlglotError as error:
        raise invalid(_("This SQL is not supported: %(reason)s") % {"reason": error}) from None


def written_expression(sql: str, dialect: str, table: str = "") -> Spelling | None:
    """In standard SQL if that can say it, or else in Snowflake's. Its bare columns are given the table's name."""
    tree = _parse(sql, dialect)
    if tree is None or tree.find(exp.Query):
        return None
    for column in tree.find_all(exp.Column):
        if table and not column.table:
            column.set("table", exp.to_identifier(table))
    for quotient in tree.find_all(exp.Div):
        quotient.set("typed", False)  # A rule's quotient is a fraction on every engine.
        quotient.set("safe", not isinstance(quotient.expression, exp.Nullif))
    for name, writer, known in (("ANSI_SQL", "", STANDARD), ("SNOWFLAKE", "snowflake", COMMON)):
        if not _own_to_its_engine(tree, dialect, known):
            return Spelling(dialect=name, expression=tree.sql(writer, comments=False))
    return None


def _parse(text: str, parser: str) -> exp.Expr | None:
    dialect = sqlglot.Dialect.get_or_raise(parser)
    tokenize_within_limits(text, dialect)
    try:
        tree = dialect.parser(max_nodes=2_000 + 8 * len(text)).parse(dialect.tokenize(text), text)[0]
    except (SqlglotError, RecursionError, ValueError, TypeError, AttributeError, IndexError, KeyError):
        return None
    return tree


def _own_to_its_engine(tree: exp.Expr, parser: str, known: Collection[type]) -> str:
    """The first part that another engine might compute differently, or nothing."""
    found = (node for node in tree.walk() if not _is_portable(node, parser, known))
    return next((node.sql(parser)[:80] for node in found), "")


def _is_portable(node: exp.Expr, parser: str, known: Collection[type]) -> bool:
    if isinstance(node, exp.Window | exp.IntDiv | exp.Bracket):
        return False
    if not isinstance(node, exp.Func):
        return True
    if type(node) not in known:
        return False
    if isinstance(node, exp.DateDiff):  # Databricks counts whole days, and the others midnights.
        return node.text("unit").upper() == "DAY" and parser != "databricks"
    if isinstance(node, exp.Cast):  # It also cuts off a fraction that the others round.
        return parser != "databricks" or not node.to.is_type(*exp.DataType.INTEGER_TYPES)
    if isinstance(node, exp.DateTrunc | exp.TimestampTrunc | exp.Extract):
        return node.text("this" if isinstance(node, exp.Extract) else "unit").upper() in UNITS
    return True
