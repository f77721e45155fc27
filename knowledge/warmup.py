"""What a new session is told about its source."""

from collections.abc import Iterable

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from knowledge.conflicts import DEFINING_KINDS
from knowledge.dictionary import ColumnCard, Dictionary, Rule, TableCard
from knowledge.language.tokens import in_language
from knowledge.models import Topic
from knowledge.tallies import tally
from portal.catalog.models import DataSource

TABLES_NAMED = 3
TOPICS_NAMED = 5


def profile(dictionary: Dictionary, source: DataSource, *, with_values: bool = True) -> str:
    """Two lines with no row-level detail. Pass the dictionary as the member may see it."""
    return "\n".join(filter(None, (_data_line(dictionary, source, with_values), _topics_line(dictionary, source))))


def note_topics(source: DataSource, tables: Iterable[str], rules: Iterable[str]) -> None:
    tally(Topic, source, [*rules, *tables])


def _data_line(dictionary: Dictionary, source: DataSource, with_values: bool) -> str:
    largest = sorted(dictionary.tables, key=lambda table: -(table.row_count or 0))[:TABLES_NAMED]
    count = len(dictionary.tables)
    listed = _("; ").join(_described(table, with_values) for table in largest) + ("…" if count > TABLES_NAMED else "")
    line = ngettext("%(source)s has %(count)d table: %(tables)s", "%(source)s has %(count)d tables: %(tables)s", count)
    return line % {"source": source.title, "count": count, "tables": listed}


def _described(table: TableCard, with_values: bool) -> str:
    facts = []
    if table.row_count is not None:
        facts.append(ngettext("%(count)s row", "%(count)s rows", table.row_count) % {"count": f"{table.row_count:,}"})
    clock = table.time()
    if with_values and clock and clock.first and clock.last:
        facts.append(_("%(first)s to %(last)s") % {"first": clock.first[:10], "last": clock.last[:10]})
    listed = _(", ").join(facts)
    name = _called(table)
    return _("%(text)s (%(detail)s)") % {"text": name, "detail": listed} if facts else name


def _topics_line(dictionary: Dictionary, source: DataSource) -> str:
    # Only names in the dictionary: a definition made within someone's session is their own.
    counted = Topic.objects.filter(source=source).values_list("words", flat=True)[: 4 * TOPICS_NAMED]
    topics = [_called(found) for name in counted if (found := dictionary.rule(name) or dictionary.table(name))]
    if topics:
        return _("Your team often asks about: %(topics)s") % {"topics": _spoken(topics)}
    if defined := [_called(rule) for rule in dictionary.rules if rule.kind in DEFINING_KINDS]:
        return _("Defined terms include: %(topics)s") % {"topics": _spoken(defined)}
    columns = [_called(column) for table in dictionary.tables[:1] for column in table.columns if not column.unique]
    return _("You can ask about: %(topics)s") % {"topics": _spoken(columns)} if columns else ""


def _called(named: TableCard | ColumnCard | Rule) -> str:
    return in_language((named.name, *named.synonyms), str(get_language())[:2])


def _spoken(names: list[str]) -> str:
    return _(", ").join(name.replace("_", " ") for name in names[:TOPICS_NAMED])
