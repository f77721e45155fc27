"""Which table of a source an uploaded one replaces or extends."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from django.utils.translation import gettext as _

from analytics.sources import names
from analytics.sources.options import Ambiguous, Choice, Question, TableOptions, choice

MIN_SHARED_COLUMNS = 0.7
MAX_OFFERED = 10

Existing = Mapping[str, Collection[str]]  # Tables, and the names of their columns.


@dataclass(frozen=True)
class Target:
    table: str
    appends: bool = False


def find_target(name: str, columns: Collection[str], existing: Existing, options: TableOptions) -> Target:
    wanted = names.table_name(options.into or name)
    named = next((table for table in existing if table.casefold() == wanted.casefold()), None)
    if options.action == "add":
        return Target(names.unused(wanted, {table.casefold() for table in existing}))
    if options.action is None or not existing:
        return Target(named or wanted)
    candidates = [named] if named else [] if options.into else alike(columns, existing)
    if options.action == "ask" and not candidates:
        return Target(wanted)
    if options.action != "ask" and len(candidates) == 1:
        return Target(candidates[0], options.action == "append")
    raise Ambiguous([_ask(name, candidates or list(existing), options)])


def alike(columns: Collection[str], existing: Existing) -> list[str]:
    """The tables that share most of these columns: more than one only if they tie."""
    own = set(map(names.squeezed, columns))
    shares = {}
    for table, others in existing.items():
        theirs = set(map(names.squeezed, others))
        shares[table] = len(own & theirs) / len(own | theirs)
    best = max([MIN_SHARED_COLUMNS, *shares.values()])
    return [table for table, share in shares.items() if share == best]


def placements(name: str, candidates: list[str], wanted: str | None = "ask") -> list[Choice]:
    labels = {"replace": _("Replace %(table)s"), "append": _("Append to %(table)s")}
    return [
        choice(label % {"table": table}, name, action=action, into=table)
        for table in candidates[:MAX_OFFERED]
        for action, label in labels.items()
        if wanted in (action, "ask")
    ]


def _ask(name: str, candidates: list[str], options: TableOptions) -> Question:
    choices = placements(name, candidates, options.action)
    message = _("Where should %(name)s go? It could replace or extend %(tables)s, or be a new table.")
    details = {"name": name, "tables": ", ".join(candidates[:MAX_OFFERED])}
    return Question(name, message % details, (*choices, choice(_("Add it as a new table"), name, action="add")))
