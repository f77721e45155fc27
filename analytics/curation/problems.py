"""What a source was taught that no longer fits its newest data."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from analytics import sql
from knowledge.curated import Curated
from knowledge.dictionary import Dictionary, Rule, RuleKind
from knowledge.masking import suspected_renames
from knowledge.policy import ColumnRef
from knowledge.versions import current_dictionary, load_curated
from portal.catalog.models import DataSource


@dataclass(frozen=True)
class Problem:
    message: str
    rule: str = ""  # The rule to mend, or
    mask: ColumnRef | None = None  # the column to rule on.


def problems_of(source: DataSource) -> tuple[Problem, ...]:
    return _problems(load_curated(source.id, source.knowledge_version), current_dictionary(source), get_language())


@lru_cache(maxsize=32)
def _problems(curated: Curated, dictionary: Dictionary, _language: str) -> tuple[Problem, ...]:
    broken = (problem for rule in curated.rules.values() if (problem := _broken(rule, dictionary)))
    return (*_lost_masks(curated, dictionary), *broken)


def _lost_masks(curated: Curated, dictionary: Dictionary) -> Iterator[Problem]:
    for column, lost in suspected_renames(curated, dictionary, dictionary).items():
        message = _(
            "The masked column %(lost)s has left the data. %(column)s is masked in case it is the same, renamed."
        )
        yield Problem(message % {"lost": lost, "column": f"{column.table}.{column.column}"}, mask=column)


def _broken(rule: Rule, dictionary: Dictionary) -> Problem | None:
    try:
        sql.check_rule(rule, dictionary)
    except sql.Refusal as refusal:
        message = _("The rule %(rule)s no longer fits the data. %(fault)s") % {"rule": rule.name, "fault": refusal}
        if rule.kind is RuleKind.AGGREGATE_ONLY:
            message += " " + _("What it guards is masked until you mend or remove it.")
        return Problem(message, rule=rule.name)
    return None
