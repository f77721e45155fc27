"""A slot's values from a stored result: "for these devices"."""

from django.utils.translation import gettext as _

from analytics.actions.fields import Field, columns_of
from analytics.actions.names import noun
from analytics.actions.schemas import MAX_VALUES
from analytics.conversation.reading import read_result
from analytics.conversation.workspace import Workspace
from analytics.engines.rows import json_rows
from knowledge.policy import ColumnRef
from portal.errors import PortalError
from sessions_store.drafts import Origin, Slot
from sessions_store.results import ResultColumn, ResultInfo


def column_for(workspace: Workspace, field: Field, result: ResultInfo) -> ResultColumn | None:
    origins = {ColumnRef(table, card.name) for table, card in columns_of(field, workspace.dictionary)}
    from_source = [column for column in result.columns if column.origin in origins]
    by_name = [column for column in from_source or result.columns if noun(column.name) in map(noun, field.names)]
    found = by_name or from_source
    return found[0] if len(found) == 1 else None


def latest_with(workspace: Workspace, field: Field) -> str:
    """The words "these parts" mean the latest result that lists parts, which need not be the latest result."""
    for name in reversed(list(workspace.shelf)):
        if column_for(workspace, field, workspace.shelf[name]):
            return name
    raise PortalError("no_such_result", _("No result in this session lists %(slot)s.") % {"slot": field.title})


def slot_from(workspace: Workspace, field: Field, name: str) -> Slot:
    names = {"result": name, "slot": field.title}
    column = column_for(workspace, field, workspace.shelf[name]) if name in workspace.shelf else None
    if column is None:
        raise PortalError("no_such_result", _("%(result)s has no column for %(slot)s.") % names)
    result, table = read_result(workspace, name)
    if {column.origin, *column.derives_from} & set(result.lineage.policy.masks):
        raise PortalError("masked", _("%(slot)s is masked in %(result)s, so its values are not known.") % names)
    cells = table.column(column.name).drop_null().unique()
    most = MAX_VALUES if field.is_list else 1
    if not result.complete or not 1 <= len(cells) <= most:
        message = _("%(result)s has %(count)s values for %(slot)s, which takes %(most)s at most. Say which you mean.")
        count = len(cells) if result.complete else f"{len(cells)}+"
        raise PortalError("wrong_count", message % (names | {"count": count, "most": most}))
    values = [field.cast(cell) for (cell,) in json_rows(table.from_arrays([cells], [column.name]))]
    return Slot(values if field.is_list else values[0], Origin.RESULT, True, name, result.lineage)
