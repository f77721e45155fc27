"""Why a question was not answered, and how its readings differ."""

from collections import Counter
from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from analytics.plan import PlanContext, describe
from analytics.plan.algebra import Plan
from analytics.plan.reading.wording import listed

REASONS = {
    "unknown": gettext_lazy("I do not know what “%(words)s” means in this data."),
    "misplaced": gettext_lazy(
        "I know “%(words)s”, but not how it fits here. Try a shorter question, then build on it."
    ),
    "left_out": gettext_lazy("I can read that only by leaving out “%(words)s”."),
    "ambiguous": gettext_lazy("That can be read in more than one way."),
    "unsure": gettext_lazy("I am not sure that I read that rightly."),
    "beyond": gettext_lazy(
        "I can say what the data holds, but not answer “%(words)s”: I make no forecasts and give no advice."
    ),
    "bad_date": gettext_lazy("There is no such date as “%(words)s”."),
    "outside": gettext_lazy("That period lies outside the data, which covers %(words)s."),
    "no_dates": gettext_lazy("%(words)s has no date to go by."),
    "no_period": gettext_lazy("Say which periods to compare."),
    "no_subject": gettext_lazy("I could not tell what to list or measure. Name a table, a column or a metric."),
    "no_measure": gettext_lazy("You did not say what to measure."),
    "no_key": gettext_lazy("These rows have no column that tells them apart. Name a column to group by."),
    "no_referent": gettext_lazy("I could not tell what “%(words)s” refers to. Name it, or ask for that list first."),
    "no_change": gettext_lazy("That would give the same answer again. Say what to change."),
    "not_in_force": gettext_lazy("The last answer has no such condition or grouping."),
    "locked": gettext_lazy("That is a lock of this session. Remove the lock first, then ask again."),
    "foreign": gettext_lazy("The last query was not mine, and I cannot safely change it. Ask the whole question."),
    "per_what": gettext_lazy("Say for each of what, as in “per order” or “per day”."),
    "which_share": gettext_lazy("Say which rows the percentage is of, and which it counts."),
    "two_steps": gettext_lazy("That takes more than one step. Ask them in turn."),
    "contradiction": gettext_lazy("No row can meet all of those conditions."),
    "masked": gettext_lazy("%(words)s is masked for you, so it cannot be tested or calculated with."),
    "balance": gettext_lazy("That is a balance, which does not add up over time."),
    "direction": gettext_lazy("These amounts go both in and out, as %(words)s says."),
    "all_at_once": gettext_lazy("I can find what any of them has, but not what all of them have in common."),
    "not_a_number": gettext_lazy("%(words)s holds text, so it cannot be compared with a number."),
    "not_a_scope": gettext_lazy("A standing scope can only be made of conditions, such as a column and a value."),
    "too_involved": gettext_lazy("That is too involved for me to read at once. Ask it in shorter steps."),
    "unsupported": gettext_lazy("I understood the words, but cannot build that query. Try it in smaller steps."),
    "problem": "%(words)s",
}


def why(reason: str, words: str = "") -> str:
    return str(REASONS[reason]) % {"words": words}


def differences(plans: Sequence[Plan], context: PlanContext) -> list[str]:
    """A label for each plan that says only what sets it apart, or all of it where that would say nothing."""
    readings = [describe(plan, context) for plan in plans]
    parts = [
        [_labelled(part.role, part.text) for part in reading.parts if part.role not in ("order", "source")]
        for reading in readings
    ]
    held = Counter(text for each in parts for text in set(each))
    labels = []
    measures = {part.text for reading in readings for part in reading.parts if part.role == "measure"}
    for own in parts:
        has = [text for text in own if held[text] < len(plans)]
        lacks = [text for text in held if text not in own]
        has = has or ([text for text in own if text in measures] if measures.issuperset(lacks) else [])
        labels.append(listed(has) if has else _("Without “%(parts)s”") % {"parts": listed(lacks)} if lacks else "")
    if (
        all(labels)
        and len(set(labels)) == len(labels)
        and max(map(len, labels)) < min(len(each.text) for each in readings)
    ):
        return [label[:1].upper() + label[1:] for label in labels]
    return [reading.text for reading in readings]


def _labelled(role: str, text: str) -> str:
    return _("by %(group)s") % {"group": text} if role == "group" else text
