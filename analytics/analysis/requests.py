"""What can be asked of an analysis. The docstrings here are also the API's schema.

Wherever text is given, it is a column's name, a rule's name, or SQL over the columns of `table`. A node of a plan
can stand in its place.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, get_args

from django.utils.translation import gettext as _
from pydantic import ConfigDict, Discriminator, TypeAdapter, ValidationError

from analytics.plan import document
from analytics.plan.algebra import Expr, Filter
from knowledge.language.periods import Period, Unit
from portal.errors import PortalError

Term = str | Expr
Test = str | Filter


@dataclass(frozen=True, kw_only=True)
class Scoped:
    __pydantic_config__ = ConfigDict(extra="forbid")

    table: str = ""  # May be left out if the source has just one.
    where: str | tuple[Test, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Drivers(Scoped):
    """The segments that explain why a measure differs between `focus` and `baseline`.

    The baseline of a period is the period before, and that of any other focus is all other rows. With no focus,
    it is the latest period or, given a `grain`, the bucket that moved most. `expects` is the asker's premise.
    """

    measure: Term
    focus: Test | None = None
    baseline: Test | None = None
    dimensions: tuple[Term, ...] = ()
    grain: Unit | None = None
    expects: Literal["higher", "lower", "different"] | None = None
    kind: Literal["drivers"] = "drivers"


@dataclass(frozen=True, kw_only=True)
class Relation(Scoped):
    """Whether an outcome, which is a column, a measure or a condition, goes with a factor."""

    outcome: Term | Filter
    factor: Term
    kind: Literal["relation"] = "relation"


@dataclass(frozen=True, kw_only=True)
class Distribution(Scoped):
    """How a column's values are spread, in all or for each value of `by`."""

    of: Term
    by: Term | None = None
    kind: Literal["distribution"] = "distribution"


@dataclass(frozen=True, kw_only=True)
class Outliers(Scoped):
    """What is unusual: rows by their value `of` a column, groups `by` a column, or else buckets of time.

    Buckets are judged against all of the history, and reported only if they lie `during` the period.
    """

    measure: Term | None = None
    by: Term | None = None
    of: Term | None = None
    time: Term | None = None
    grain: Unit | None = None
    during: Period | None = None
    kind: Literal["outliers"] = "outliers"


@dataclass(frozen=True, kw_only=True)
class Cohorts(Scoped):
    """How many of the things with this `key` are active again, by when they began: at `start`, or at their first row.

    `new_and_returning` counts those two for each bucket instead.
    """

    key: Term
    time: Term | None = None
    start: Term | None = None
    grain: Literal["day", "week", "month", "quarter", "year"] = "month"
    new_and_returning: bool = False
    kind: Literal["cohorts"] = "cohorts"


@dataclass(frozen=True, kw_only=True)
class Profile(Scoped):
    """What a table holds or, `during` a period, how its measures compare with the period before."""

    during: Period | None = None
    kind: Literal["profile"] = "profile"


Request = Drivers | Relation | Distribution | Outliers | Cohorts | Profile
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Discriminator("kind")])


def request_schemas(prefix: str) -> dict[str, dict[str, Any]]:
    """JSON Schemas by name. They refer to those of `plan_schemas`."""
    found = REQUESTS.json_schema(ref_template=prefix + "Plan{model}")["$defs"]
    kinds = (kind.__name__ for kind in get_args(Request))
    return {f"{name}Analysis": found[name] | {"required": ["kind", *found[name].get("required", ())]} for name in kinds}


def to_json(request: Request) -> dict[str, Any]:
    return document.to_json(request)


def from_json(given: object) -> Request:
    if isinstance(given, dict):
        document.check_size(given)
    try:
        return REQUESTS.validate_python(given)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(["analysis", *(str(step)[:40] for step in fault["loc"][1:2])])
        message = _("The analysis cannot be read at %(path)s: %(fault)s.") % {
            "path": place,
            "fault": fault["msg"][:300],
        }
        raise PortalError("malformed_analysis", message) from None
