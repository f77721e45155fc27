"""What people call a source's tables, columns, values and rules, in the active language."""

import re

from django.utils.translation import get_language, pgettext
from django.utils.translation import gettext as _

from analytics.plan import algebra as a
from analytics.plan.context import PlanContext
from knowledge.dictionary import ColumnCard, TableCard, Thing
from knowledge.language.tokens import in_language, language_of, plural_name, singular_name

_CODE = re.compile(r"[A-Za-z]+-?\d+")
_HUMP = re.compile("(?<=[a-z]{2})(?=[A-Z])")


def language() -> str:
    return (get_language() or "en")[:2]


def in_own_language(*names: str) -> str:
    """The first that is in the active language, or else the first of all."""
    name = in_language(names, language())
    return _HUMP.sub(" ", name).lower() if " " not in name and _HUMP.search(name) else name.replace("_", " ")


def own_half(text: str, wanted: str = "") -> str:
    """A description can be written in two languages, as "English // 中文". Each reader gets their own."""
    halves = text.split(" // ")
    return in_language(halves, wanted or language()) if sorted(map(language_of, halves)) == ["en", "zh"] else text


class Labels:
    """A name that the source lacks is given as it stands, so that a faulty plan can be described too."""

    def __init__(self, context: PlanContext) -> None:
        self.context = context

    def table(self, name: str) -> TableCard:
        return self.context.dictionary.table(name) or TableCard(name, ())

    def card(self, column: a.Column) -> ColumnCard:
        return self.context.column(column) or ColumnCard(column.name, "")

    def row(self, table: str) -> str:
        """What one of its rows is called."""
        card = self.table(table)
        is_a_word = card.name.isalpha()
        names = (card.row.name, *card.synonyms) if is_a_word else (*card.synonyms, card.row.name)
        return singular_name(in_own_language(*names, *card.row.synonyms))

    def rows(self, table: str) -> str:
        return plural_name(self.row(table))

    def thing_keyed_by(self, column: a.Column) -> Thing | None:
        card = self.table(column.table)
        is_referred_to = any(k.parent_columns == (column.name,) for k in self.context.dictionary.links_to(card.name))
        keyed = (thing for thing in (card.row, *card.things) if thing.key == (column.name,))
        return next(keyed, card.row if is_referred_to and self.card(column).unique else None)

    def column(self, column: a.Column) -> str:
        """A key is called after its thing: "customer" and "order", not "customer id" and "order no"."""
        card, thing = self.card(column), self.thing_keyed_by(column)
        name = in_own_language(card.name, *card.synonyms)
        if thing and thing.is_row and (name.casefold().endswith("id") or language_of(name) != language()):
            name = self.row(column.table)
        elif name.casefold() == "name" and len(self.context.dictionary.tables) > 1:
            name = _("%(thing)s name") % {"thing": self.row(column.table)}
        elif thing and thing.name_column != column.name and name.casefold().startswith(thing.name.casefold()):
            name = name[: len(thing.name)]
        name = name[:-3] if name.casefold().endswith(" id") else name
        for link in column.via[::-1]:
            name = _("%(column)s of %(link)s") % {
                "column": name,
                "link": self.column(a.Column(*link.rpartition(".")[::2])),
            }
        return name

    def heading(self, column: a.Column) -> str:
        """Above a column of keys, "id" or "no" stays, since the thing's name may stand beside it."""
        card, short = self.card(column), self.column(column)
        name = in_own_language(card.name, *card.synonyms)
        return name if card.name.casefold().endswith("id") or name.startswith(short) else short

    def value(self, value: a.Scalar | None, of: a.Node | None = None) -> str:
        if value is None:
            return pgettext("reading", "blank")
        if isinstance(value, bool):
            return pgettext("reading", "yes") if value else pgettext("reading", "no")
        if not isinstance(value, str):
            return f"{value:.12g}" if isinstance(value, float) else str(value)
        return self.words(of).get(value, value) if isinstance(of, a.Column) else value

    def words(self, column: a.Column) -> dict[str, str]:
        """For each stored value that has one, the reader's word. A code, such as F017, reads the same to everyone."""
        known = dict(self.card(column).labels)
        for rule in self.context.dictionary.rules:
            if rule.stored_as and (rule.table, rule.stored_as.column) == (column.table, column.name):
                known.setdefault(rule.stored_as.value, rule.synonyms)
        return {
            value: in_language((value, *words), language())
            for value, words in known.items()
            if not _CODE.fullmatch(value)
        }

    def rule(self, name: str) -> str:
        rule = self.context.rule(name)
        return in_own_language(name, *(rule.synonyms if rule else ()))
