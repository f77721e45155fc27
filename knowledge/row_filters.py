"""The row filters that a member's grants add up to, and the relationships that those follow."""

from collections import defaultdict
from collections.abc import Sequence

from knowledge.cards import links_in
from knowledge.dictionary import Condition, Dictionary, Relationship
from knowledge.visibility import narrowed_tables
from portal.catalog.models import SourceGrant
from portal.documents import from_plain


def combined_filters(grants: Sequence[SourceGrant]) -> tuple[Condition, ...]:
    """Grants that filter the same one table are alternatives. Any others all apply, which never shows too much."""
    alternatives: dict[str, list[str]] = defaultdict(list)
    required = []
    for grant in grants:
        conditions = [Condition(entry["table"], entry["sql"]) for entry in grant.row_filters]
        if len({condition.table for condition in conditions}) == 1:
            alternatives[conditions[0].table].append(_joined("AND", [condition.sql for condition in conditions]))
        else:
            required += conditions
    return (*(Condition(table, _joined("OR", tests)) for table, tests in alternatives.items()), *required)


def _joined(operator: str, tests: list[str]) -> str:
    return tests[0] if len(tests) == 1 else f" {operator} ".join(f"({test})" for test in tests)


def paths_followed(
    grants: Sequence[SourceGrant], filters: tuple[Condition, ...], today: Dictionary
) -> tuple[Relationship, ...]:
    """Those of today, and those of when each grant was saved: losing a relationship must not open a table."""
    reached = narrowed_tables(today, filters, ())
    current = (link for link in today.relationships if link.parent_table in reached)
    return tuple(dict.fromkeys([*current, *(link for grant in grants for link in saved_paths(grant))]))


def saved_paths(grant: SourceGrant) -> list[Relationship]:
    """The relationships that its filters followed when it was saved."""
    return [from_plain(Relationship, link) for entry in grant.row_filters for link in entry.get("follows", ())]


def broken_paths(paths: Sequence[Relationship], dictionary: Dictionary) -> list[Relationship]:
    """Those that should filter a table of this dictionary, and cannot."""
    return [path for path in paths if dictionary.table(path.table) and not any(links_in(dictionary, [path]))]
