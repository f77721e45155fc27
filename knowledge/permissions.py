"""Today's policy for one member: what their grants add up to, fitted to the version of the data that they read."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from knowledge.cards import links_in
from knowledge.dictionary import Condition, Dictionary, Relationship
from knowledge.masking import curated_policy, stand_ins
from knowledge.policy import Policy
from knowledge.versions import current_dictionary, load_curated
from knowledge.visibility import narrowed_tables, visible_dictionary
from portal.catalog.access import can_manage, grants_on
from portal.catalog.models import DataSource, SourceGrant
from portal.documents import from_plain
from portal.errors import Forbidden
from portal.tenancy.models import Membership


def policy_for(
    member: Membership,
    source: DataSource,
    dictionary: Dictionary | None = None,
    held: Iterable[SourceGrant] | None = None,
) -> Policy:
    """Pass the `dictionary` that will be queried, unless it is the source's newest. A list of several sources
    passes one `held = grants_of(member)` for them all, which is then read once.

    Masks and aggregate-only rules bind admins too, because their questions also reach a model and shared reports.
    """
    today = current_dictionary(source)
    dictionary = dictionary or today
    policy = curated_policy(load_curated(source.id, source.knowledge_version), dictionary, today)
    if can_manage(member, source):
        return policy
    held = grants_on(member, source) if held is None else held
    grants = sorted((grant for grant in held if grant.source_id == source.id), key=lambda grant: grant.created_at)
    if source.restricted and not grants and source.owner_id != member.id:
        raise Forbidden("no_access", _("You no longer have access to this source. Ask an admin of your team."))
    # A member's own grant is the more particular, and replaces those of their groups.
    grants = [grant for grant in grants if grant.member_id] or grants
    filters = combined_filters(grants)
    if not filters:
        return policy
    paths = paths_followed(grants, filters, today)
    missing = [each.table for each in filters if not dictionary.table(each.table)]
    if any(stand_ins(name, dictionary, today) for name in missing) or broken_paths(paths, dictionary):
        message = _("Your row filter does not fit this version of the data. Ask an admin to update it.")
        raise Forbidden("policy", message)
    return replace(policy, row_filters=filters, relationships=paths)


def dictionary_for(member: Membership, source: DataSource) -> Dictionary:
    """The newest cards and rules, as this member may see them."""
    return visible_dictionary(current_dictionary(source), policy_for(member, source))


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
