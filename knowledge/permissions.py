"""Today's policy for one member, fitted to the version of the data that they are reading."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from django.utils.translation import gettext as _

from knowledge.cards import links_in
from knowledge.dictionary import ColumnCard, Condition, Dictionary, Relationship, Rule, RuleKind, TableCard
from knowledge.policy import ColumnRef, Policy
from knowledge.taught import Taught
from knowledge.versions import current_dictionary, load_taught
from knowledge.visibility import columns_tested, narrowed_tables, visible_dictionary
from portal.catalog.access import can_manage, grants_of
from portal.catalog.models import DataSource, SourceGrant
from portal.documents import from_plain
from portal.errors import Forbidden
from portal.tenancy.models import Membership

__all__ = ["dictionary_for", "policy_for", "visible_dictionary"]


def policy_for(member: Membership, source: DataSource, dictionary: Dictionary | None = None) -> Policy:
    """Pass the `dictionary` that will be queried, unless it is the source's newest.

    Masks and aggregate-only rules bind admins too, because their questions also reach a model and shared reports.
    """
    today = current_dictionary(source)
    dictionary = dictionary or today
    policy = _taught_policy(load_taught(source.id, source.knowledge_version), dictionary, today)
    if can_manage(member, source):
        return policy
    grants = list(grants_of(member).filter(source=source).order_by("created_at"))
    if source.restricted and not grants and source.owner_id != member.id:
        raise Forbidden("no_access", _("You no longer have access to this source. Ask an admin of your team."))
    # A member's own grant is the more particular, and replaces those of their groups.
    grants = [grant for grant in grants if grant.member_id] or grants
    filters = _row_filters(grants)
    if not filters:
        return policy
    paths = _paths(grants, filters, today)
    missing = [each.table for each in filters if not dictionary.table(each.table)]
    if any(_stand_ins(name, dictionary, today) for name in missing) or broken_paths(paths, dictionary):
        message = _("Your row filter does not fit this version of the data. Ask an admin to update it.")
        raise Forbidden("policy", message)
    return replace(policy, row_filters=filters, relationships=paths)


def dictionary_for(member: Membership, source: DataSource) -> Dictionary:
    """The newest cards and rules, as this member may see them."""
    return visible_dictionary(current_dictionary(source), policy_for(member, source))


def saved_paths(grant: SourceGrant) -> list[Relationship]:
    """The relationships that its filters followed when it was saved."""
    return [from_plain(Relationship, link) for entry in grant.row_filters for link in entry.get("follows", ())]


def broken_paths(paths: Sequence[Relationship], dictionary: Dictionary) -> list[Relationship]:
    """Those that should filter a table of this dictionary, and cannot."""
    return [path for path in paths if dictionary.table(path.table) and not any(links_in(dictionary, [path]))]


@lru_cache(maxsize=256)
def _taught_policy(taught: Taught, dictionary: Dictionary, today: Dictionary) -> Policy:
    """What new data has broken fails closed: whatever might be the thing that it guarded is masked."""
    masks = {*_marked(taught, dictionary), *suspected_renames(taught, dictionary, today)}
    rules = []
    for rule in (rule for rule in taught.rules.values() if rule.kind is RuleKind.AGGREGATE_ONLY):
        names = _columns_of(rule, dictionary.dialect)
        if own := dictionary.table(rule.table):
            if all(map(own.column, names)):
                rules.append(replace(rule, table=own.name))
            else:
                masks.update(ColumnRef(own.name, column.name) for column in own.columns)
        else:
            others = _stand_ins(rule.table, dictionary, today)
            masks.update(ColumnRef(t.name, column.name) for t in others for column in map(t.column, names) if column)
    return Policy(masks=tuple(sorted(masks)), aggregate_only=tuple(rules))


def suspected_renames(taught: Taught, dictionary: Dictionary, today: Dictionary) -> dict[ColumnRef, str]:
    """Columns that might be a missing masked one under another name, and that nobody has ruled on."""
    return {
        ColumnRef(table.name, column.name): f"{table_name}.{name}"
        for table_name, card in taught.cards.items()
        for name, beside in card.masked_beside.items()
        for table, column in _successors(table_name, name, beside, dictionary, today)
        if taught.column_edit(table.name, column.name).mask is None
    }


def _successors(
    table_name: str, name: str, beside: Sequence[str], dictionary: Dictionary, today: Dictionary
) -> list[tuple[TableCard, ColumnCard]]:
    own = dictionary.table(table_name)
    if own is None:
        return [
            (table, column) for table in _stand_ins(table_name, dictionary, today) if (column := table.column(name))
        ]
    known = set(map(str.casefold, beside))
    return [] if own.column(name) else [(own, column) for column in own.columns if column.name.casefold() not in known]


def _marked(taught: Taught, dictionary: Dictionary) -> Iterator[ColumnRef]:
    for table_name, card in taught.cards.items():
        if table := dictionary.table(table_name):
            yield from (
                ColumnRef(table.name, column.name) for column in map(table.column, card.masked_beside) if column
            )


def _stand_ins(missing: str, dictionary: Dictionary, today: Dictionary) -> list[TableCard]:
    """The tables that might be the missing one under another name."""
    return [table for table in dictionary.tables if not (today.table(missing) and today.table(table.name))]


def _columns_of(rule: Rule, dialect: str) -> set[str]:
    return {*rule.protects, *columns_tested(rule.sql, dialect)}


def _row_filters(grants: Sequence[SourceGrant]) -> tuple[Condition, ...]:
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


def _paths(
    grants: Sequence[SourceGrant], filters: tuple[Condition, ...], today: Dictionary
) -> tuple[Relationship, ...]:
    """Those of today, and those of when each grant was saved: losing a relationship must not open a table."""
    reached = narrowed_tables(today, filters, ())
    current = (link for link in today.relationships if link.confirmed and link.parent_table in reached)
    return tuple(dict.fromkeys([*current, *(link for grant in grants for link in saved_paths(grant))]))
